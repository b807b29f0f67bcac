"""Determines which changes end each relation, by running the probes in ontology/probes."""

from collections.abc import Iterator
from typing import Any

import yaml
from pyoxigraph import NamedNode, RdfFormat, Store

from kb_server.errors import BadInput
from kb_server.rdf.graphs import load_term_triples
from kb_server.rdf.namespaces import make_iri, make_version_iri
from kb_server.rdf.ntriples import (
    Triple,
    describe_resource,
    format_boolean,
    format_integer,
    format_iri,
    format_literal,
    format_literals,
    format_name,
)
from kb_server.rdf.snapshot import Snapshot
from kb_server.reasoner.engine.game import Game
from kb_server.reasoner.engine.inference import Firing
from kb_server.reasoner.engine.rules import BOOKKEEPING, RULES_DIRECTORY, collect_referenced_iris, load_rules
from kb_server.reasoner.engine.working_memory import FactProvenance, WorkingMemory
from kb_server.reasoner.explanation.formatter import MessageFormatter
from kb_server.reasoner.explanation.report import LINKS
from kb_server.reasoner.scenario.document import parse_scenario_document
from kb_server.reasoner.scenario.reader import ScenarioReader
from kb_server.reasoner.scenario.vocabulary import ScenarioVocabulary
from kb_server.resources import BUNDLED_ONTOLOGY

END_CONDITIONS_GRAPH = make_iri("derived", "endings")
PROBES_DIRECTORY = BUNDLED_ONTOLOGY / "probes"


class _TermLabelSnapshot(Snapshot):
    """An in-memory snapshot with only the term labels, because the probes run while the real one is being built."""

    def __init__(self) -> None:
        self.store = Store()
        triples = (triple for triple in load_term_triples() if "core#prefLabel> " in triple)
        self.store.load("".join(f"{triple} .\n" for triple in triples), RdfFormat.N_TRIPLES)


def generate_end_condition_triples() -> Iterator[Triple]:
    snapshot = _TermLabelSnapshot()
    vocabulary = ScenarioVocabulary(snapshot, RULES_DIRECTORY)
    changes, relations = (
        yaml.safe_load((PROBES_DIRECTORY / f"{name}.yaml").read_text("utf-8")) for name in ("changes", "relations")
    )
    for index, (name, change) in enumerate(changes.items(), 1):
        yield from describe_resource(
            make_iri("change", name),
            {
                "rdf:type": format_name("mtg:ProbedChange"),
                "rdfs:label": format_literals(change["label"]),
                "mtg:position": format_integer(index),
            },
        )
    for word, setup in relations.items():
        for name, change in changes.items():
            if name in setup.get("not_applicable", ()):
                continue
            scenario = {
                "players": ["P", "Q"],
                "objects": setup["objects"],
                "links": [{"kind": word, "from": "A", "to": "B"}],
                "events": [change["event"]],
            }
            relation = vocabulary.resolve_word("link", word)
            try:
                result = _run_probe(snapshot, vocabulary, relation, scenario)
            except BadInput as error:
                raise BadInput(
                    f"{PROBES_DIRECTORY}: the probe {name!r} failed for the relation {word!r}: {error}"
                ) from None
            yield from describe_resource(
                make_iri("ending", word, name),
                {
                    "rdf:type": format_name("mtg:Ending"),
                    "rdfs:label": format_literals(setup.get("labels", {}).get(name, {})),
                    "mtg:ofRelation": str(relation),
                    "mtg:onChange": format_iri(make_iri("change", name)),
                    "mtg:shownWith": (format_iri(make_iri("term", term)) for term in setup["terms"]),
                    **result,
                },
            )


def _run_probe(
    snapshot: Snapshot, vocabulary: ScenarioVocabulary, relation: NamedNode, scenario: dict[str, Any]
) -> dict[str, Any]:
    rules = load_rules(RULES_DIRECTORY)
    document = parse_scenario_document(scenario, "scenario")
    parsed = ScenarioReader(snapshot, vocabulary, collect_referenced_iris(rules)).read_scenario(document)
    game = Game(rules, WorkingMemory())
    game.load_scenario(vocabulary.declarations, parsed)
    game.facts.provenance = FactProvenance(1)
    firings = [firing for firing in game.run_step(parsed.events[0]) if firing.rule.kind != BOOKKEEPING]
    # If no firing matched the link, report all consequences of the event.
    relevant = [firing for firing in firings if _matches_relation(firing, relation)] or firings
    formatters = [MessageFormatter(snapshot, vocabulary, game, language) for language in rules[0].explanation]

    def format_in_all_languages(templates: list[tuple[dict[str, str], Firing]]) -> Iterator[str | None]:
        for formatter in formatters:
            sentences = dict.fromkeys(
                formatter.fill_template(template, firing.row) for template, firing in templates if template
            )
            yield format_literal(" ".join(sentences), formatter.language)

    cited_iris = {make_version_iri(firing.rule.edition, number) for firing in relevant for number in firing.rule.cites}
    return {
        "mtg:ends": format_boolean(not any(row["kind"] == relation for row in game.facts.select(LINKS))),
        "mtg:contested": format_boolean(any(firing.rule.other_reading for firing in relevant)),
        "mtg:account": format_in_all_languages([(firing.rule.explanation, firing) for firing in relevant]),
        "mtg:otherReading": format_in_all_languages([(firing.rule.other_reading, firing) for firing in relevant]),
        "mtg:cites": map(format_iri, sorted(cited_iris)),
    }


def _matches_relation(firing: Firing, relation: NamedNode) -> bool:
    return any(premise.holds and premise.patterns[0][1] == relation for premise in firing.premises)
