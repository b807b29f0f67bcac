"""A user's program that follows the manual of commit 10cd502. It prints JSON: `python program.py BASE_DIRECTORY`."""

import json
import os
import subprocess
import sys

import kb_server

SCENARIO = {
    "players": ["Ana", "Ben"],
    "objects": {"bear": {"types": ["creature"]}, "spell": {"card": "Last Thoughts", "zone": "stack"}},
    "events": [{"resolve": {"object": "spell", "choose": "bear"}}, {"move": {"object": "bear", "to": "exile"}}],
}
PAIRS = [("Tap target creature.", "Dégagez la créature ciblée."), ("Exile your graveyard.", "Exilez votre tombeau.")]
TRIPLES_BY_SOURCE = """SELECT ?graph ?text { GRAPH ?graph { ?s ?p ?text }
    FILTER(STRSTARTS(STR(?graph), STR(source:)) && ?graph != source:starter
        && isLiteral(?text) && !isNumeric(?text)) }"""


def run_command(*arguments):
    command = [sys.executable, "-m", "kb_server", *arguments, "--json"]
    process = subprocess.run(command, env=os.environ | {"MTGKB_HOME": sys.argv[1]}, capture_output=True)
    return process.returncode, json.loads(process.stdout)


def get_error_name(function, *arguments):
    try:
        function(*arguments)
    except kb_server.NotFound:
        return "NotFound"
    except kb_server.BadInput:
        return "BadInput"


with kb_server.open_base(folder=sys.argv[1]) as base:
    outcome = base.reason(SCENARIO, language="fr", why="encoded")
    status, report = run_command("check", "--source", PAIRS[0][0], "--target", PAIRS[0][1], "--messages", "en")
    results = {
        "sources": [[it.name, it.kind, it.edition, it.rules, it.cards] for it in base.sources().sources],
        "literals": sorted({f"{row.graph.rpartition('/')[2]}: {row.text}" for row in base.query(TRIPLES_BY_SOURCE)}),
        "lookup": base.lookup("暗号", limit=3).results[0].iri,
        "term": base.term("cryptage").labels,
        "card": base.card("Sleepy Vole").iri,
        "rule": base.rule("100.2", edition="2023-11-17").text,
        "diff": [[it.old, it.new, it.change] for it in base.diff("2023-11-17", "2026-01-16").rules],
        "library": len(base.query("cards-by-keyword", keyword="cipher")),
        "zones": [step.zones for step in outcome.steps],
        "why": [reason.step for reason in outcome.why[0].reasons],
        "outcome_graph": len(base.outcome_graph(outcome)) > 0,
        "examples": "cipher/flicker" in [it.id for it in base.examples().examples],
        "check": [[it.segment, it.kind, it.term] for it in base.check(PAIRS, "fr", reader_language="ja").findings],
        "audit": base.audit("ja", edition="2026-01-16", reader_language="fr").language,
        "concordance": base.concordance("pebble", "ja", page=1).language,
        "export": "tapis de jeu" in base.export("tbx", language="fr").decode(),
        "errors": [get_error_name(base.term, "no such term"), get_error_name(base.query, "SELEKT")],
        "command_check": [status, report["language"], [it["kind"] for it in report["findings"]]],
        "command_rule": run_command("rule", "702.97a", "--edition", "2013-02-01")[1]["number"],
    }
print(json.dumps(results, indent=1))
