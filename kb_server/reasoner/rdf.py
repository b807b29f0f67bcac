"""Converts an outcome to RDF (PROV and ontology/proofs.ttl), and queries it together with the base."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from pyoxigraph import RdfFormat, Store, parse, serialize

from kb_server.catalog.names import find_cards_by_name
from kb_server.rdf.namespaces import PREFIXES, make_version_iri
from kb_server.rdf.ntriples import (
    Triple,
    describe_resource,
    format_boolean,
    format_integer,
    format_iri,
    format_literal,
    format_name,
)
from kb_server.rdf.snapshot import Snapshot
from kb_server.reasoner.engine.rules import RULES_DIRECTORY
from kb_server.reasoner.explanation.outcome import GONE, Conclusion, Outcome, Step
from kb_server.reasoner.scenario.vocabulary import ScenarioVocabulary
from kb_server.sparql.formats import QueryResult
from kb_server.sparql.pool import QueryPool

OUTCOME_GRAPH = "urn:mtgkb:outcome"


def serialize_outcome(snapshot: Snapshot, outcome: Outcome, media_type: str = "text/turtle") -> bytes:
    text = "".join(f"{triple} .\n" for triple in generate_outcome_triples(snapshot, outcome))
    triples = (quad.triple for quad in parse(text, RdfFormat.N_TRIPLES))
    return serialize(triples, format=RdfFormat.from_media_type(media_type), prefixes=PREFIXES) or b""


def generate_outcome_triples(snapshot: Snapshot, outcome: Outcome) -> Iterator[Triple]:
    vocabulary = ScenarioVocabulary(snapshot, RULES_DIRECTORY)
    yield from describe_resource(
        _make_outcome_iri("step", 0),
        {"rdf:type": _format_types("Step", "Activity"), "mtg:stepNumber": format_integer(0)},
    )
    names: dict[str, None] = {}
    states: dict[tuple[str | None, ...], str] = {}
    for number, step in enumerate(outcome.steps, 1):
        yield from _describe_step(number, step, vocabulary)
        for name, zone in step.zones.items():
            # Steps share an unchanged state, which keeps the graph of a long scenario small.
            state = (name, zone, owner := step.owners.get(name), controller := step.controllers.get(name))
            if state not in states:
                states[state] = _make_outcome_iri("state", len(states) + 1)
                names |= dict.fromkeys(filter(None, (name, owner, controller)))
                yield from describe_resource(
                    states[state],
                    {
                        "rdf:type": _format_types("PieceState", "Entity"),
                        "prov:specializationOf": _format_name_iri(name),
                        "mtg:stateZone": None if zone == GONE else str(vocabulary.resolve_word("zone", zone)),
                        "mtg:stateOwner": owner and _format_name_iri(owner),
                        "mtg:stateController": controller and _format_name_iri(controller),
                    },
                )
            yield f"<{_make_outcome_iri('step', number)}> {format_name('mtg:leavesState')} <{states[state]}>"
        for conclusion in step.conclusions:
            yield from _describe_conclusion(number, conclusion, outcome.language)
    for name in names:
        cards = find_cards_by_name(snapshot, outcome.cards[name]) if name in outcome.cards else ()
        yield from describe_resource(
            _make_outcome_iri("name", name),
            {"rdfs:label": format_literal(name), "mtg:playsCard": map(format_iri, cards)},
        )


def query_outcome(snapshot: Snapshot, outcome: Outcome, sparql: str, format: str | None = None) -> QueryResult:
    """Run `sparql` on a temporary copy of `snapshot` with `outcome` added. The data directory is not modified."""
    with TemporaryDirectory(prefix="mtgkb-", ignore_cleanup_errors=True) as directory:
        destination = Path(directory) / snapshot.store_directory.name
        shutil.copytree(snapshot.store_directory, destination, copy_function=_link_or_copy)
        destination.chmod(0o700)
        triples = generate_outcome_triples(snapshot, outcome)
        _load_quads(destination, "".join(f"{triple} .\n{triple} <{OUTCOME_GRAPH}> .\n" for triple in triples))
        with QueryPool(snapshot.settings) as pool:
            return pool.query(Snapshot(Path(directory)), sparql, format)


def _describe_step(number: int, step: Step, vocabulary: ScenarioVocabulary) -> Iterator[Triple]:
    links = {_make_outcome_iri("link", number, index): link for index, link in enumerate(step.links, 1)}
    yield from describe_resource(
        _make_outcome_iri("step", number),
        {
            "rdf:type": _format_types("Step", "Activity"),
            "mtg:stepNumber": format_integer(number),
            "rdfs:label": format_literal(step.event),
            "prov:wasInformedBy": format_iri(_make_outcome_iri("step", number - 1)),
            "mtg:leavesLink": map(format_iri, links),
        },
    )
    for iri, link in links.items():
        yield from describe_resource(
            iri,
            {
                "rdf:type": format_name("rdf:Statement"),
                "rdf:subject": _format_name_iri(link["from"]),
                "rdf:predicate": str(vocabulary.resolve_word("link", link["kind"])),
                "rdf:object": _format_name_iri(link["to"]),
            },
        )
    for index, trigger in enumerate(step.triggers, 1):
        yield from describe_resource(
            _make_outcome_iri("trigger", number, index),
            {
                "rdf:type": _format_types("Trigger", "Entity"),
                "prov:wasGeneratedBy": format_iri(_make_outcome_iri("step", number)),
                "mtg:triggerKind": str(vocabulary.resolve_word("trigger", trigger.kind)),
                "mtg:triggerSource": _format_name_iri(trigger.source),
                "mtg:controller": _format_name_iri(trigger.controller),
            },
        )


def _describe_conclusion(number: int, conclusion: Conclusion, language: str) -> Iterator[Triple]:
    premises = {
        _make_outcome_iri("premise", conclusion.id, index): premise
        for index, premise in enumerate(conclusion.premises, 1)
    }
    origins = dict.fromkeys(premise.conclusion for premise in conclusion.premises if premise.conclusion)
    yield from describe_resource(
        _make_outcome_iri("conclusion", conclusion.id),
        {
            "rdf:type": _format_types("Conclusion", "Entity"),
            "prov:value": format_literal(conclusion.text, language),
            "prov:wasGeneratedBy": format_iri(_make_outcome_iri("step", number)),
            "prov:wasDerivedFrom": (format_iri(_make_outcome_iri("conclusion", origin)) for origin in origins),
            "mtg:premise": map(format_iri, premises),
            "mtg:conclusionKind": format_literal(conclusion.kind),
            "mtg:drawnBy": format_literal(conclusion.rule),
            "mtg:cites": (
                format_iri(make_version_iri(conclusion.edition, rule_number)) for rule_number in conclusion.rules
            ),
            "mtg:contested": format_boolean(conclusion.contested),
            "mtg:otherReading": format_literal(conclusion.other_reading, language),
        },
    )
    for iri, premise in premises.items():
        yield from describe_resource(
            iri,
            {
                "rdf:type": _format_types("Premise", "Entity"),
                "prov:value": format_literal(premise.text, language),
                "mtg:holds": format_boolean(premise.holds),
                "prov:wasGeneratedBy": None
                if premise.step is None
                else format_iri(_make_outcome_iri("step", premise.step)),
                "prov:wasDerivedFrom": premise.conclusion
                and format_iri(_make_outcome_iri("conclusion", premise.conclusion)),
            },
        )


def _format_types(mtg_class: str, prov_class: str) -> list[str]:
    return [format_name(f"mtg:{mtg_class}"), format_name(f"prov:{prov_class}")]


def _format_name_iri(name: str) -> str:
    return format_iri(_make_outcome_iri("name", name))


def _make_outcome_iri(*path: object) -> str:
    return ":".join((OUTCOME_GRAPH, *(quote(str(part), safe="") for part in path)))


def _link_or_copy(source: str, destination: str) -> None:
    """Link `source` if it is an immutable table. Otherwise, or if links fail (other disk, Windows), copy it."""
    if source.endswith(".sst"):
        for make_link in (Path(destination).hardlink_to, Path(destination).symlink_to):
            try:
                return make_link(Path(source).absolute())
            except OSError:
                continue
    shutil.copyfile(source, destination)
    return None


def _load_quads(directory: Path, quads: str) -> None:
    store = Store(directory)
    store.load(quads, RdfFormat.N_QUADS)
    store.flush()
