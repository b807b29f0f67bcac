"""Benchmarks the reasoner against the same rules on rdflib, with 200 rules, and on a long scenario."""

import re
import shutil
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import rdflib
from pyoxigraph import Literal, NamedNode
from rdflib.plugins.sparql import prepareQuery

from benchmarks.harness import Row, measure_time, print_table
from kb_server.ingest.base import Base
from kb_server.reasoner import runner
from kb_server.reasoner.engine.inference import Agenda
from kb_server.reasoner.engine.rules import RULES_DIRECTORY, load_rules
from kb_server.reasoner.engine.working_memory import WorkingMemory
from kb_server.reasoner.relation_probes import generate_end_condition_triples
from kb_server.reasoner.runner import run_scenario

START = {
    "players": ["Ana", "Ben"],
    "objects": {
        "bear": {"types": ["creature"], "abilities": ["soulbond"]},
        "elf": {"types": ["creature"]},
        "ox": {"types": ["creature"]},
        "sword": {"types": ["artifact", "equipment"]},
        "spell": {"types": ["sorcery"], "abilities": ["cipher"], "zone": "exile"},
        "ghost": {"types": ["creature"], "abilities": ["haunt"], "zone": "exile"},
    },
    "links": [{"kind": "encoded", "from": "spell", "to": "bear"}, {"kind": "haunts", "from": "ghost", "to": "bear"}],
}
TEN_EVENTS = [
    {"attach": {"object": "sword", "to": "bear"}},
    {"damage": {"source": "bear", "to": "Ben", "amount": 2, "combat": True}},
    {"resolve": {"trigger": "cipher", "copy": "k", "cast": True}},
    {"resolve": "k"},
    {"move": {"object": "elf", "to": "exile"}},
    {"move": {"object": "elf", "to": "battlefield"}},
    {"resolve": {"trigger": "soulbond", "choose": "elf"}},
    {"apply": {"id": "e", "object": "bear", "control": "Ben"}},
    {"expire": "e"},
    {"attach": {"object": "sword", "to": "ox"}},
]

prepare_query = cache(prepareQuery)


@cache
def to_rdflib(term):
    if isinstance(term, NamedNode):
        return rdflib.URIRef(term.value)
    return rdflib.Literal(term.value, datatype=None if term == Literal(term.value) else term.datatype.value)


@cache
def from_rdflib(term):
    return NamedNode(str(term)) if isinstance(term, rdflib.URIRef) else Literal(term.toPython())


class RdflibWorkingMemory(WorkingMemory):
    """The same engine and scheduling, with prepared queries on an rdflib graph."""

    def __init__(self, *_):
        super().__init__()
        self._graph = rdflib.Graph()

    def _record_change(self, fact, difference):
        super()._record_change(fact, difference)
        (self._graph.add if difference > 0 else self._graph.remove)(tuple(map(to_rdflib, fact)))

    def _execute_query(self, query):
        rows = self._graph.query(prepare_query(query))
        return [{name: from_rdflib(term) for name, term in sorted(row.asdict().items())} for row in rows]


def list_all_rules(_, stage):
    return sorted((rule for rule in load_rules(RULES_DIRECTORY) if rule.stage == stage), key=lambda rule: rule.name)


def make_scenario(event_count):
    return START | {"events": TEN_EVENTS * (event_count // 10)}


def summarize_outcome(outcome):
    return [
        (step.zones, step.links, step.triggers, {conclusion.text for conclusion in step.conclusions})
        for step in outcome.steps
    ]


def copy_rules_with_padding(directory, count):
    """Copy the rules to `directory`, padded to `count` with rules that the scenario does not use."""
    shutil.copytree(RULES_DIRECTORY, directory)
    originals = sorted((directory / "cipher").glob("*.ru"))
    for index in range(count - len(load_rules(RULES_DIRECTORY))):
        text = originals[index % len(originals)].read_text("utf-8")
        renamed = re.sub(r"term:cipher|mtg:encode\w+", rf"\g<0>{index // len(originals)}", text)
        (directory / f"more-{index}.ru").write_text(renamed, "utf-8")
    return directory


def run_benchmark():
    with TemporaryDirectory(ignore_cleanup_errors=True) as directory:
        snapshot = Base(Path(directory) / "home").get_snapshot()

        def measure_best_run(event_count, run_count, **options):
            results = [
                measure_time(lambda: run_scenario(snapshot, make_scenario(event_count), **options))
                for _ in range(run_count)
            ]
            return min(results, key=lambda result: result[0])

        for event_count, run_count in ((10, 5), (100, 2)):
            seconds, outcome = measure_best_run(event_count, run_count)
            with patch.object(runner, "WorkingMemory", RdflibWorkingMemory):
                peer_seconds, peer_outcome = measure_best_run(event_count, run_count)
            if summarize_outcome(outcome) != summarize_outcome(peer_outcome):
                raise RuntimeError("rdflib derives different conclusions")
            label = f"{event_count} events with proofs, {len(load_rules(RULES_DIRECTORY))} rules"
            ratio = peer_seconds / seconds
            yield Row(
                label,
                f"{seconds * 1000:.0f} ms",
                f"rdflib {peer_seconds * 1000:.0f} ms",
                f"{ratio:.1f}×",
                "10×",
                ratio >= 10,
            )

        with (
            patch.object(runner, "WorkingMemory", RdflibWorkingMemory),
            patch.object(Agenda, "list_due_rules", list_all_rules),
        ):
            unscheduled_seconds, _ = measure_best_run(10, 2)
        seconds, _ = measure_best_run(10, 5)
        peer_result = f"rdflib {unscheduled_seconds * 1000:.0f} ms"
        yield Row(
            "10 events, the peer skipping no rule",
            f"{seconds * 1000:.0f} ms",
            peer_result,
            f"{unscheduled_seconds / seconds:.0f}×",
        )

        padded_seconds, _ = measure_best_run(
            10, 5, rule_directory=copy_rules_with_padding(Path(directory) / "rules", 200)
        )
        yield Row(
            "10 events, 200 rules", f"{padded_seconds * 1000:.0f} ms", target="under 100 ms", met=padded_seconds < 0.1
        )

        short_seconds, long_seconds = measure_best_run(100, 3)[0], measure_best_run(1000, 2)[0]
        growth = long_seconds / short_seconds
        yield Row(
            "1,000 events",
            f"{long_seconds:.2f} s",
            f"100: {short_seconds:.2f} s",
            f"{growth:.1f}×",
            "under 13×",
            growth < 13,
        )

        load_rules.cache_clear()
        probe_seconds, _ = measure_time(lambda: list(generate_end_condition_triples()))
        yield Row(
            "What ends each relation, in a fresh build",
            f"{probe_seconds:.2f} s",
            target="under 1 s",
            met=probe_seconds < 1,
        )


if __name__ == "__main__":
    print_table(run_benchmark())
