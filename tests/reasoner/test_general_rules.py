import pytest

from kb_server.errors import BadInput
from kb_server.reasoner.runner import run_scenario

OBJECTS = {
    "bear": {"types": "creature"},
    "field": {"types": "land"},
    "walker": {"types": "planeswalker"},
    "spell": {"types": "sorcery", "abilities": "cipher", "zone": "exile"},
    "echo": {"types": "creature", "kind": "copy", "zone": "stack"},
    "stake": {"types": "land", "zone": "ante", "owner": "Ben"},
}
HIT = {"source": "bear", "to": "Ben", "amount": 2, "combat": True}


def run_to_last_step(starter, *events):
    links = {"kind": "encoded", "from": "spell", "to": "bear"}
    scenario = {"players": ["Ana", "Ben", "Cy"], "objects": OBJECTS, "links": links, "events": list(events)}
    return run_scenario(starter, scenario).steps[-1]


def get_cited_rules(step, kind):
    return {number for conclusion in step.conclusions if conclusion.kind == kind for number in conclusion.rules}


def test_simultaneous_damage_triggers_once(starter):
    assert len(run_to_last_step(starter, {"damage": [HIT, HIT]}).triggers) == 1


@pytest.mark.parametrize(("prevented", "triggers"), [(True, 0), (False, 1), (1, 1), (2, 0)])
def test_prevented_accepts_amount_or_boolean(starter, prevented, triggers):
    assert len(run_to_last_step(starter, {"damage": HIT | {"prevented": prevented}}).triggers) == triggers


def test_damage_to_land_is_refused(starter):
    step = run_to_last_step(starter, {"damage": HIT | {"to": "field", "dies": "field"}})
    assert (step.zones["field"], get_cited_rules(step, "refused")) == ("battlefield", {"120.1"})


def test_planeswalker_dies_without_loyalty(starter):
    step = run_to_last_step(starter, {"damage": HIT | {"to": "walker", "dies": "walker"}})
    assert (step.zones["walker"], get_cited_rules(step, "destroyed")) == ("graveyard", {"704.5i", "704.5v"})


def test_permanent_spell_copy_becomes_token(starter):
    step = run_to_last_step(starter, {"resolve": "echo"}, {"move": {"object": "echo", "to": "hand"}})
    assert "704.5d" in get_cited_rules(step, "gone")


def test_token_cannot_copy_sorcery(starter):
    assert run_to_last_step(starter, {"create": {"object": "twin", "copy_of": "spell"}}).zones["twin"] == "gone"


def test_ante_card_remains_after_owner_leaves(starter):
    assert run_to_last_step(starter, {"leave": "Ben"}).zones["stake"] == "ante"


def test_phasing_in_cites_departed_player_rule(starter):
    theft = {"apply": {"object": "bear", "control": "Ben"}}
    step = run_to_last_step(starter, theft, {"phase_out": "bear"}, {"leave": "Ben"}, {"untap": "Cy"})
    assert (step.phased_out, get_cited_rules(step, "phased-in")) == ({}, {"702.26n"})


@pytest.mark.parametrize(("to", "zone"), [("walker", "graveyard"), ("Ben", "graveyard"), ("field", "battlefield")])
def test_batch_death_survives_refused_entry(starter, to, zone):
    step = run_to_last_step(starter, {"damage": [HIT | {"to": "field"}, HIT | {"to": to}], "dies": "walker"})
    assert step.zones["walker"] == zone


def test_refused_damage_causes_no_death(starter):
    step = run_to_last_step(starter, {"damage": [HIT, HIT | {"source": "field", "to": "walker"}], "dies": "walker"})
    assert step.zones["walker"] == "battlefield"


def test_trailing_deaths_add_to_entry_deaths(starter):
    step = run_to_last_step(starter, {"damage": [HIT | {"to": "walker", "dies": "walker"}, {"dies": "bear"}]})
    assert step.zones["walker"] == step.zones["bear"] == "graveyard"


def test_identical_effects_may_share_id(starter):
    thefts = [{"id": "e", "object": name, "control": "Ben"} for name in ("bear", "field")]
    assert run_to_last_step(starter, {"apply": thefts}).controllers["field"] == "Ben"
    assert "Ben" not in run_to_last_step(starter, {"apply": thefts}, {"expire": "e"}).controllers.values()
    with pytest.raises(BadInput, match="'e' is already in force"):
        run_to_last_step(starter, {"apply": [thefts[0], thefts[1] | {"control": "Cy"}]})
