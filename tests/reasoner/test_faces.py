import json

import pytest

from kb_server.ingest.base import Base
from kb_server.ingest.importer import import_files
from kb_server.models.documents import ReadOptions
from kb_server.reasoner.runner import run_scenario

pytestmark = pytest.mark.slow

BANISH = "When this enchantment enters, exile target creature until this enchantment leaves the battlefield."
CARDS = [
    ("adventure", [("Ogre", "Creature — Ogre", "Ogres nap."), ("Trip", "Instant — Adventure", "Trips end.")]),
    ("adventure", [("Drake", "Creature — Dragon", ""), ("Sign", "Sorcery — Omen", "")]),
    ("modal_dfc", [("Yak", "Creature — Yak", ""), ("Pasture", "Land", "")]),
    ("modal_dfc", [("Call", "Sorcery", ""), ("Ruin", "Land", "")]),
    ("transform", [("Knife", "Artifact — Equipment", ""), ("Fiend", "Creature — Demon", "")]),
    ("transform", [("Cub", "Creature — Wolf", "Pups have shroud."), ("Wolf", "Creature — Wolf", "Shroud")]),
    ("flip", [("Monk", "Creature — Monk", ""), ("Essence", "Enchantment", "")]),
    ("split", [("Hot", "Instant", "Heat rises."), ("Cold", "Sorcery", "Frost falls.")]),
    ("split", [("Salt", "Sorcery", "Salt it.\nFuse"), ("Pepper", "Sorcery", "Pepper it.\nFuse")]),
    ("aftermath", [("Now", "Sorcery", ""), ("Later", "Sorcery", "Aftermath")]),
    ("split", [("Cell", "Enchantment — Room", BANISH), ("Attic", "Enchantment — Room", "")]),
    ("prepare", [("Pupil", "Creature — Human", ""), ("Retort", "Sorcery", "")]),
    ("prepare", [("Tutor", "Creature — Human", ""), ("Spark", "Instant", "")]),
    ("normal", [("Spark", "Instant", "")]),
    ("meld", [("Fort", "Land", "")]),
    ("meld", [("Guard", "Creature — Human", "")]),
    ("meld", [("Township", "Creature — Ooze", "")]),
]


def build_mtgjson_rows(layout, faces):
    for side, (name, type_line, text) in zip("ab", faces, strict=False):
        types, _, subtypes = type_line.partition(" — ")
        row = {"name": " // ".join(face[0] for face in faces), "faceName": name, "layout": layout, "text": text}
        row |= {"types": [types], "subtypes": subtypes.split(), "keywords": list_keywords([text]), "side": side}
        yield row | ({"side": "b", "cardParts": ["Fort", "Guard", "Township"]} if name == "Township" else {})


def build_scryfall_card(layout, faces):
    card_faces = [{"name": name, "type_line": type_line, "oracle_text": text} for name, type_line, text in faces]
    card = {"object": "card", "layout": layout.replace("aftermath", "split")}
    card["keywords"] = list_keywords(text for _, _, text in faces)
    if layout == "meld":
        parts = {"Fort": "meld_part", "Guard": "meld_part", "Township": "meld_result"}
        card["all_parts"] = [{"object": "related_card", "name": name, "component": parts[name]} for name in parts]
    if len(faces) == 1:
        return card | card_faces[0]
    return card | {"name": " // ".join(face[0] for face in faces), "card_faces": card_faces}


def list_keywords(texts):
    return [line for text in texts for line in text.splitlines() if " " not in line]


@pytest.fixture(scope="module", params=["mtgjson", "scryfall"])
def snapshot(request, tmp_path_factory):
    directory = tmp_path_factory.mktemp("faces")
    if request.param == "mtgjson":
        document = {"data": {"cards": [row for card in CARDS for row in build_mtgjson_rows(*card)], "code": "AAA"}}
    else:
        document = [build_scryfall_card(*card) for card in CARDS]
    (directory / "cards.json").write_text(json.dumps(document))
    base = Base(directory / "home")
    import_files(base, [directory / "cards.json"], ReadOptions())
    return base.get_snapshot()


def run_face_scenario(snapshot, card, zone, actions, objects=None, events=()):
    """Each of `actions` is `resolve` or a destination zone for the object `it`."""
    moves = [
        {"resolve": "it"} if action == "resolve" else {"move": {"object": "it", "to": action}}
        for action in actions.split()
    ]
    objects = {"it": {"card": card, "zone": zone}, **(objects or {})}
    return run_scenario(snapshot, {"players": ["Ana"], "objects": objects, "events": [*moves, *events]})


def can_encode(snapshot, card, zone, actions, events=(), creature="it"):
    spell = {"spell": {"card": "Last Thoughts", "zone": "stack"}}
    events = [*events, {"resolve": {"object": "spell", "choose": creature}}]
    return bool(run_face_scenario(snapshot, card, zone, actions, spell, events).steps[-1].links)


def can_exile(snapshot, card):
    events = [{"move": {"object": "ring", "to": "battlefield"}}, {"resolve": {"trigger": "enter", "target": "it"}}]
    ring = {"ring": {"card": "Oblivion Ring", "zone": "hand"}}
    return run_face_scenario(snapshot, card, "battlefield", "", ring, events).steps[-1].zones["it"] == "exile"


@pytest.mark.parametrize(
    ("card", "zone", "actions", "expected_zone"),
    [
        ("Ogre", "stack", "resolve", "battlefield"),
        ("Ogre // Trip", "stack", "resolve", "battlefield"),
        ("Trip", "stack", "resolve", "exile"),
        ("Trip", "stack", "graveyard", "graveyard"),
        ("Trip", "hand", "stack resolve", "exile"),
        ("Trip", "stack", "resolve stack resolve", "battlefield"),
        ("Trip", "graveyard", "battlefield", "battlefield"),
        ("Sign", "stack", "resolve", "library"),
        ("Drake", "stack", "resolve", "battlefield"),
        ("Call", "stack", "resolve", "graveyard"),
        ("Call", "hand", "battlefield", "hand"),
        ("Ruin", "hand", "battlefield", "battlefield"),
        ("Ruin", "battlefield", "exile battlefield", "exile"),
        ("Now", "stack", "resolve", "graveyard"),
        ("Now", "stack", "resolve stack resolve", "exile"),
        ("Now // Later", "hand", "stack resolve", "graveyard"),
        ("Later", "stack", "hand", "exile"),
        ("Retort", "stack", "resolve", "gone"),
        ("Retort", "hand", "stack resolve", "battlefield"),
        ("Spark", "stack", "resolve", "graveyard"),
    ],
)
def test_final_zone_depends_on_face(snapshot, card, zone, actions, expected_zone):
    assert run_face_scenario(snapshot, card, zone, actions).steps[-1].zones["it"] == expected_zone


@pytest.mark.parametrize(
    ("card", "zone", "actions", "is_creature"),
    [
        ("Yak", "battlefield", "", True),
        ("Pasture", "battlefield", "", False),
        ("Pasture", "hand", "battlefield", False),
        ("Pasture", "graveyard", "battlefield", True),
        ("Pasture", "battlefield", "exile battlefield", True),
        ("Fiend", "battlefield", "", True),
        ("Fiend", "stack", "resolve", True),
        ("Fiend", "hand", "battlefield", False),
        ("Fiend", "battlefield", "exile battlefield", False),
        ("Knife", "battlefield", "", False),
        ("Essence", "battlefield", "", False),
        ("Essence", "stack", "resolve", True),
        ("Essence", "battlefield", "exile battlefield", True),
        ("Trip", "battlefield", "", True),
        ("Township", "battlefield", "", True),
        ("Township", "battlefield", "exile battlefield", False),
    ],
)
def test_card_type_depends_on_face(snapshot, card, zone, actions, is_creature):
    assert can_encode(snapshot, card, zone, actions) == is_creature


@pytest.mark.parametrize(("card", "is_creature"), [("Fiend", True), ("Pasture", False), ("Essence", True)])
def test_token_copies_face_but_not_flipped_status(snapshot, card, is_creature):
    events = [{"create": {"object": "token", "copy_of": "it"}}]
    assert can_encode(snapshot, card, "battlefield", "", events, "token") == is_creature


@pytest.mark.parametrize(("card", "is_legal"), [("Yak", True), ("Pasture", False), ("Cub", True), ("Wolf", False)])
def test_target_legality_depends_on_face(snapshot, card, is_legal):
    assert can_exile(snapshot, card) == is_legal


@pytest.mark.parametrize(
    ("card", "actions", "trigger_count"),
    [("Cell", "stack resolve", 1), ("Attic", "stack resolve", 0), ("Cell", "battlefield", 0)],
)
def test_room_has_abilities_of_cast_half_only(snapshot, card, actions, trigger_count):
    outcome = run_face_scenario(snapshot, card, "hand", actions, {"bear": {"types": "creature"}})
    assert len(outcome.steps[-1].triggers) == trigger_count


@pytest.mark.parametrize(
    ("card", "zone", "expected_lines"),
    [
        ("Ogre", "battlefield", {"Ogres nap."}),
        ("Cold", "stack", {"Frost falls."}),
        ("Cold", "graveyard", {"Heat rises.", "Frost falls."}),
        ("Salt // Pepper", "stack", {"Salt it.", "Pepper it.", "fuse"}),
    ],
)
def test_unmodelled_lists_used_faces_only(snapshot, card, zone, expected_lines):
    assert set(run_face_scenario(snapshot, card, zone, "").unmodelled["it"]) == expected_lines


def test_adventure_without_legal_target_goes_to_graveyard(snapshot):
    objects = {"it": {"card": "Trip", "zone": "stack", "targets": "bear"}, "bear": {"types": "creature"}}
    events = [{"move": {"object": "bear", "to": "hand"}}, {"resolve": "it"}]
    assert run_face_scenario(snapshot, "Trip", "stack", "", objects, events).steps[-1].zones["it"] == "graveyard"


def test_face_change_cites_its_rule(snapshot):
    (step,) = run_face_scenario(snapshot, "Fiend", "battlefield", "exile").steps
    assert ("712.8a",) in [conclusion.rules for conclusion in step.conclusions]
