import pytest

from kb_server.reasoner.runner import run_scenario

CREATURE = {"types": "creature"}
ENTER = {"move": {"object": "it", "to": "battlefield", "target": "other"}}
RESOLVE = {"resolve": {"trigger": "enter"}}
DECLINE = {"resolve": {"trigger": "enter", "choose": "none"}}


def run_to_last_step(snapshot, subject, other, *events):
    objects = {"it": {"zone": "hand", **subject}, "other": other}
    return run_scenario(snapshot, {"players": ["Ana", "Ben"], "objects": objects, "events": list(events)}).steps[-1]


def get_conclusion_kinds(step):
    return {conclusion.kind for conclusion in step.conclusions}


@pytest.mark.parametrize(
    ("ability", "owner", "is_legal"),
    [("shroud", "Ana", False), ("shroud", "Ben", False), ("hexproof", "Ana", True), ("hexproof", "Ben", False)],
)
def test_shroud_blocks_all_players_and_hexproof_opponents(starter, ability, owner, is_legal):
    other = CREATURE | {"abilities": ability, "owner": owner}
    by_trigger = run_to_last_step(starter, {"abilities": "linked_exile"}, other, ENTER, RESOLVE)
    by_spell = run_to_last_step(
        starter, {"types": "aura", "zone": "stack", "targets": "other"}, other, {"resolve": "it"}
    )
    assert bool(by_trigger.links) == bool(by_spell.links) == is_legal


@pytest.mark.parametrize(
    ("event", "is_assumed"),
    [(ENTER, True), ({"damage": {"source": "it", "to": "other"}}, True), ({"untap": "Ana"}, False)],
)
def test_protection_is_reported_as_assumption(starter, event, is_assumed):
    other = CREATURE | {"abilities": "protection from white"}
    assert (
        "assumed" in get_conclusion_kinds(run_to_last_step(starter, {"abilities": "linked_exile"}, other, event))
    ) == is_assumed


@pytest.mark.parametrize(
    ("card", "other", "is_exiled"),
    [
        ("Mirror Golem", CREATURE | {"zone": "graveyard", "owner": "Ben"}, True),
        ("Mirror Golem", CREATURE, False),
        ("Chrome Mox", CREATURE | {"zone": "hand"}, True),
        ("Chrome Mox", CREATURE | {"zone": "hand", "owner": "Ben"}, False),
        ("Chrome Mox", {"types": "land", "zone": "hand"}, False),
        ("Isochron Scepter", {"types": "instant", "zone": "hand"}, True),
        ("Isochron Scepter", CREATURE | {"zone": "hand"}, False),
    ],
)
def test_imprint_exiles_only_matching_card(starter, card, other, is_exiled):
    assert bool(run_to_last_step(starter, {"card": card}, other, ENTER, RESOLVE).links) == is_exiled


@pytest.mark.parametrize(("card", "zone"), [("Fiend Hunter", "battlefield"), ("Oblivion Ring", "exile")])
def test_only_optional_exile_can_be_declined(starter, card, zone):
    assert run_to_last_step(starter, {"card": card}, CREATURE, ENTER, DECLINE).zones["other"] == zone


@pytest.mark.parametrize(("ability", "trigger"), [("champion", "enter"), ("soulbond", "soulbond")])
def test_move_target_is_default_choice(starter, ability, trigger):
    subject = CREATURE | {"abilities": ability}
    assert run_to_last_step(starter, subject, CREATURE, ENTER, {"resolve": {"trigger": trigger}}).links
    assert not run_to_last_step(
        starter, subject, CREATURE, ENTER, {"resolve": {"trigger": trigger, "choose": "none"}}
    ).links


def test_declined_champion_target_goes_to_haunt(starter):
    events = {"resolve": DECLINE["resolve"] | {"target": "other"}}, {"resolve": "haunt"}
    step = run_to_last_step(starter, CREATURE | {"abilities": ["champion", "haunt"]}, CREATURE, ENTER, *events)
    assert step.links == ({"kind": "haunts", "from": "it", "to": "other"},)


def test_repeated_moved_target_is_not_refused(starter):
    events = {"move": {"object": "other", "to": "hand"}}, {"resolve": {"trigger": "enter", "choose": "other"}}
    assert get_conclusion_kinds(run_to_last_step(starter, {"abilities": "linked_exile"}, CREATURE, ENTER, *events)) == {
        "not-resolved"
    }


@pytest.mark.slow
def test_imported_text_sets_zone_and_restricts_hexproof(build_card_snapshot):
    imprint = "Imprint — When this artifact enters, you may exile {}."
    faces = {
        "Urn": {"types": ["Artifact"], "text": imprint.format("target land card from your graveyard")},
        "Vial": {"types": ["Artifact"], "text": imprint.format("a noncreature, nonland card from your hand")},
        "Squire": {"types": ["Creature"], "text": "Hexproof from blue", "keywords": ["Hexproof", "Hexproof from"]},
    }
    snapshot = build_card_snapshot(faces)

    def list_exiled_cards(card):
        others = ((kind, zone) for kind in ("land", "creature", "instant") for zone in ("graveyard", "hand"))
        steps = {
            (card_type, card_zone): run_to_last_step(
                snapshot, {"card": card}, {"types": card_type, "zone": card_zone}, ENTER, RESOLVE
            )
            for card_type, card_zone in others
        }
        return [other for other, step in steps.items() if step.links]

    assert (list_exiled_cards("Urn"), list_exiled_cards("Vial")) == ([("land", "graveyard")], [("instant", "hand")])
    step = run_to_last_step(snapshot, {"abilities": "linked_exile"}, {"card": "Squire", "owner": "Ben"}, ENTER)
    assert {"targeted", "assumed"} <= get_conclusion_kinds(step)
