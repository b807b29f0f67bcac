import pytest

from kb_server.errors import BadInput
from kb_server.reasoner.runner import run_scenario

ENTER = {"move": {"object": "it", "to": "battlefield"}}
DIE = {"move": {"object": "it", "to": "graveyard"}}


def run_enter_scenario(starter, subject, other, *events):
    objects = {"it": {"zone": "hand", **subject}, "other": other}
    return run_scenario(starter, {"players": ["Ana", "Ben"], "objects": objects, "events": [ENTER, *events]})


def is_other_exiled(starter, subject, other):
    outcome = run_enter_scenario(starter, subject, other, {"resolve": {"trigger": "enter", "choose": "other"}})
    return outcome.steps[-1].zones["other"] == "exile"


@pytest.mark.parametrize(
    "subject",
    [
        {"abilities": "champion a Faerie"},
        {"abilities": "champion_faerie"},
        {"abilities": [{"champion": ["goblin", "faerie"]}]},
        {"card": "Mistbind Clique"},
    ],
)
def test_champion_requires_its_type(starter, subject):
    assert is_other_exiled(starter, subject, {"types": "creature faerie"})
    assert is_other_exiled(starter, subject, {"card": "Changeling Hero"})
    assert not is_other_exiled(starter, subject, {"types": "creature elf"})


@pytest.mark.parametrize(
    ("subject", "returns"),
    [
        ({"abilities": "linked_exile"}, True),
        ({"abilities": "linkedExileWithReturn"}, True),
        ({"abilities": [{"linked_exile": {"return": True}}]}, True),
        ({"card": "Oblivion Ring"}, True),
        ({"abilities": "imprint"}, False),
        ({"abilities": [{"linked_exile": {"return": False}}]}, False),
        ({"card": "Chrome Mox"}, False),
    ],
)
def test_linked_exile_return_is_optional(starter, subject, returns):
    steps = run_enter_scenario(starter, subject, {"types": "creature"}, DIE).steps
    assert [[trigger.kind for trigger in step.triggers] for step in steps] == [["enter"], ["return"] * returns]


def test_card_text_restricts_target(starter):
    assert is_other_exiled(starter, {"card": "Banisher Priest"}, {"types": "creature", "owner": "Ben"})
    assert not is_other_exiled(starter, {"card": "Banisher Priest"}, {"types": "land", "owner": "Ben"})


def test_copy_keeps_ability_type(starter):
    events = {"create": {"object": "twin", "copy_of": "it"}}, {"resolve": {"trigger": "enter", "choose": "other"}}
    steps = run_enter_scenario(starter, {"abilities": "champion land"}, {"types": "land"}, *events).steps
    assert steps[-1].links == ({"kind": "exiled_with", "from": "other", "to": "twin"},)


def test_misspelled_detail_suggests_type(starter):
    with pytest.raises(BadInput, match="unknown type 'creture'; did you mean 'creature'"):
        run_enter_scenario(starter, {"abilities": "enchant_creture"}, {})


@pytest.mark.parametrize(("host", "holds"), [("artifact", True), ("planeswalker", True), ("land", False)])
def test_aura_accepts_listed_types(starter, host, holds):
    aura = {"types": "aura", "abilities": [{"enchant": ["artifact", "creature", "planeswalker"]}], "zone": "stack"}
    scenario = {"players": "Ana", "objects": {"aura": aura, "host": {"types": host}}}
    steps = run_scenario(starter, scenario | {"events": {"resolve": {"object": "aura", "choose": "host"}}}).steps
    assert bool(steps[0].links) == holds


def test_aura_with_restrictions_accepts_its_type(starter):
    aura = {"types": "aura", "abilities": "enchant nonland permanent"}
    links = {"kind": "attached", "from": "aura", "to": "key"}
    scenario = {"players": "Ana", "objects": {"aura": aura, "key": {"types": "artifact"}}, "links": links}
    assert run_scenario(starter, scenario | {"events": {"untap": "Ana"}}).steps[0].links == (links,)


def make_paired_scenario(*pairs):
    links = [{"kind": "paired", "from": one, "to": other} for one, other in pairs]
    objects = {name: {"types": "creature"} for name in "abc"}
    return {"players": ["Ana"], "objects": objects, "links": links, "events": [{"untap": "Ana"}]}


def test_symmetric_link_is_deduplicated(starter):
    assert len(run_scenario(starter, make_paired_scenario("ab", "ba")).steps[0].links) == 1


def test_second_initial_pair_is_rejected(starter):
    with pytest.raises(BadInput, match="'b' can have only one link"):
        run_scenario(starter, make_paired_scenario("ab", "cb"))


HOSTS = {
    "bear": {"types": "creature"},
    "golem": {"types": "artifact creature", "owner": "Ben"},
    "field": {"types": "land"},
}


@pytest.mark.parametrize(
    ("ability", "expected_hosts"),
    [
        ("enchant player", {"Ana", "Ben"}),
        ("enchant opponent", {"Ben"}),
        ("enchant permanent", {"bear", "golem", "field"}),
        ("enchant nonland permanent", {"bear", "golem"}),
        ("enchant artifact creature", {"golem"}),
        ("enchant tapped creature you control", {"bear"}),
        ("enchanter : joueur", {"Ana", "Ben"}),
        ("enchanter : terrain", {"field"}),
        ("enchanter : une créature que vous contrôlez", {"bear"}),
        ("エンチャント（対戦相手）", {"Ben"}),
        ("エンチャント（土地）", {"field"}),
        ("エンチャント（対戦相手がコントロールするクリーチャー）", {"golem"}),
    ],
)
def test_aura_attaches_only_to_legal_hosts(starter, ability, expected_hosts):
    def list_links(host):
        objects = HOSTS | {"aura": {"abilities": ability, "zone": "stack", "targets": host}}
        scenario = {"players": ["Ana", "Ben"], "objects": objects, "events": {"resolve": "aura"}}
        return run_scenario(starter, scenario).steps[0].links

    assert set(filter(list_links, ["Ana", "Ben", *HOSTS])) == expected_hosts


@pytest.mark.parametrize("ability", ["appui de terrain", "覇権（土地）"])
def test_champion_type_is_read_in_any_language(starter, ability):
    assert is_other_exiled(starter, {"abilities": ability}, {"types": "land"})


@pytest.mark.slow
def test_imported_text_restricts_target(build_card_snapshot):
    legal = {
        "another target creature": {"bear", "golem"},
        "up to one target nonland permanent an opponent controls": {"golem"},
        "target artifact or land": {"golem", "field"},
        "target tapped creature with power 9 or more you control": {"it", "bear"},
        "target creature or Goat": {"it", *HOSTS},
    }
    text = "When this creature enters, exile {} until this creature leaves the battlefield."
    cards = {
        f"Jailer {index}": {"types": ["Creature"], "text": text.format(limit)} for index, limit in enumerate(legal)
    }
    snapshot = build_card_snapshot(cards)

    def find_targets(card):
        enter = {"move": {"object": "it", "to": "battlefield", "targets": ["it", *HOSTS]}}
        scenario = {
            "players": ["Ana", "Ben"],
            "objects": HOSTS | {"it": {"card": card, "zone": "hand"}},
            "events": enter,
        }
        (step,) = run_scenario(snapshot, scenario).steps
        return {conclusion.bindings["target"] for conclusion in step.conclusions if conclusion.kind == "targeted"}

    assert list(map(find_targets, cards)) == list(legal.values())
