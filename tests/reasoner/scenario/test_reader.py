import json

import pytest
import yaml

from kb_server.errors import BadInput, InputTooLargeError
from kb_server.reasoner.runner import run_scenario

START = """\
players: [Zoé, Ben]
objects:
  bear: {types: [creature]}
  spell: {types: [sorcery], abilities: [cipher], zone: stack}
events:
"""
CLEAN = (
    START
    + """\
  - resolve: {object: spell, choose: bear}
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
"""
)

EQUIVALENT_INPUTS = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "json": json.dumps(yaml.safe_load(CLEAN), indent="\t"),
    "json escapes": json.dumps(yaml.safe_load(CLEAN) | {"title": "𠮷"}),
    "mapping": yaml.safe_load(CLEAN),
    "yes": CLEAN.replace("true", "Yes"),
    "one value for a list": CLEAN.replace("[creature]", "Creature"),
    "a list for one value": CLEAN.replace("choose: bear", "choose: [bear]"),
    "french words": CLEAN.replace("creature", "créature").replace("cipher", "cryptage").replace("stack", "pile"),
    "synonyms": CLEAN.replace("choose:", "choice:").replace("source:", "from:"),
    "card name": CLEAN.replace("types: [sorcery], abilities: [cipher]", "card: last thoughts"),
    "type line": CLEAN.replace("[creature]", "Artifact Creature — Bear"),
    "merge key": CLEAN.replace("{types: [creature]}", "{<<: &base {types: [creature]}}"),
}


@pytest.mark.parametrize("variant", EQUIVALENT_INPUTS)
def test_equivalent_input_gives_same_outcome(starter, variant):
    assert run_scenario(starter, EQUIVALENT_INPUTS[variant]).steps == run_scenario(starter, CLEAN).steps


@pytest.mark.parametrize(
    "body", ["spell", "{object: spell}", "{object: spell, choose: null}", "{object: spell, choose: no}"]
)
def test_missing_choice_declines(starter, body):
    assert run_scenario(starter, f"{START}  - resolve: {body}").steps[0].zones["spell"] == "graveyard"


@pytest.mark.parametrize("name", ["No", "007", '"} DROP ALL #{player}"'])
def test_name_is_preserved(starter, name):
    (trigger,) = run_scenario(starter, CLEAN.replace("Zoé", name)).steps[1].triggers
    assert trigger.controller == name.strip('"')


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("choose: bear", "choose: baer", "line 6: unknown player or object 'baer'; did you mean 'bear'"),
        ("choose:", "chose:", "line 6: unknown key 'chose'; did you mean 'choose'"),
        ("stack", "stak", "line 4: unknown zone 'stak'; did you mean 'stack'"),
        ("cipher", "cypher", "line 4: unknown ability 'cypher'; did you mean 'cipher'"),
        ("types: [sorcery]", "card: Nothing Much", "line 4: no card named"),
        ("types: [sorcery]", "card: Last Thougts", "line 4: no card named .* did you mean 'Last Thoughts'"),
        ("amount: 2", "amount: -2", "line 7: expected a whole number"),
        ("true", "maybe", "line 7: expected true or false"),
        ("to: Ben, ", "", "line 7: 'to' is missing"),
        ("  spell:", "  bear:", "line 4: 'bear' is given twice"),
        ("  bear:", "  Ben:", "line 3: 'Ben' is already the name of a player"),
        ("  bear:", "\tbear:", "line 3: not valid YAML or JSON: .* a tab"),
        ("Ben]", "Ben", "line 2: not valid YAML or JSON"),
        ("events:", "links: [{kind: encoded, from: bear, to: spell}]\nevents:", "line 5: this link .* cannot hold"),
        ("events:", "events:\n  - expire: e1", "line 6: unknown effect in force 'e1'"),
        ("events:", "events:\n  - create: {object: bear}", "line 6: 'bear' still exists"),
    ],
)
def test_error_has_location_and_cause(starter, old, new, message):
    with pytest.raises(BadInput, match=f"^game.yaml, {message}[^\n]*$"):
        run_scenario(starter, CLEAN.replace(old, new), name="game.yaml")


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
TOO_LARGE = {
    "aliases": ALIAS_BOMB,
    "nesting": "[" * 100 + "]" * 100,
    "nesting through aliases": START.replace("events:", "notes:\n  - &a0 {resolve: spell}")
    + "".join(f"  - &a{n + 1} {{resolve: {{object: spell, during: *a{n}}}}}\n" for n in range(300))
    + "events: *a300",
    "events": START + "  - resolve: spell\n" * 2001,
    "objects": {"players": ["Ana"], "objects": {f"o{n}": {} for n in range(501)}},
}


@pytest.mark.parametrize("kind", TOO_LARGE)
@pytest.mark.slow
def test_input_over_limit_is_rejected(starter, kind):
    with pytest.raises(InputTooLargeError):
        run_scenario(starter, TOO_LARGE[kind])


def test_duplicate_conclusions_are_merged(starter):
    events = "  - apply: {id: e, object: bear, add_type: [artifact, land]}\n  - expire: e"
    texts = [conclusion.text for conclusion in run_scenario(starter, START + events).steps[1].conclusions]
    assert texts == ["The effect e ends.", "bear loses a type: artifact.", "bear loses a type: land."]


def test_unmodelled_ability_is_reported(starter):
    outcome = run_scenario(starter, CLEAN.replace("[creature]", "[creature], abilities: [banding]"))
    assert outcome.unmodelled == {"bear": ("banding",)}


@pytest.mark.parametrize("zone", ["追放領域", "zone d'exil", "exile zone"])
def test_zone_accepts_alternative_labels(starter, zone):
    scenario = CLEAN.replace("zone: stack", f"zone: {zone}")
    assert run_scenario(starter, scenario).start.zones["spell"] == "exile"
