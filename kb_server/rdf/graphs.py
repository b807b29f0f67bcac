"""The named graphs of a snapshot: one per source, one for the ontology, and two derived from all sources."""

from collections.abc import Iterator
from functools import cache

from pyoxigraph import parse

from kb_server.rdf.cards import generate_card_source_triples
from kb_server.rdf.namespaces import Source, make_iri
from kb_server.rdf.ntriples import (
    Triple,
    describe_resource,
    format_boolean,
    format_integer,
    format_iri,
    format_literal,
    format_name,
)
from kb_server.rdf.rules import generate_rulebook_triples
from kb_server.rdf.terms import generate_detail_triples, generate_term_triples, generate_termbase_triples
from kb_server.rdf.tournament import generate_tournament_triples
from kb_server.resources import BUNDLED_DATA, BUNDLED_ONTOLOGY
from kb_server.starter import load_starter_document, load_starter_terms, load_term_details

ONTOLOGY_GRAPH = make_iri("ontology")
RULES_GRAPH = make_iri("derived", "rules")
CARDS_GRAPH = make_iri("derived", "cards")


def load_starter_source() -> Source:
    return Source("starter", load_starter_document())


def generate_ontology_triples() -> Iterator[Triple]:
    files = [file for file in sorted(BUNDLED_ONTOLOGY.glob("*.ttl")) if file.stem != "shapes"]
    return (str(quad.triple) for file in files for quad in parse(path=file))


def generate_source_triples(source: Source) -> Iterator[Triple]:
    """Generate the graph of `source`. It depends on no other source, so an import leaves other graphs unchanged."""
    yield from _describe_source(source)
    for rulebook in source.document.rulebooks:
        yield from generate_rulebook_triples(source, rulebook)
    if source.document.tournament:
        yield from generate_tournament_triples(source, source.document.tournament)
    yield from generate_card_source_triples(source)
    yield from generate_termbase_triples(source)
    if not source.is_official:
        yield from load_term_triples()


def iter_starter_citations() -> Iterator[tuple[str, str]]:
    """Yield the IRIs of each starter resource that cites a rule, and of the cited version."""
    for triple in load_term_triples():
        subject, predicate, version = triple.split(" ", 2)
        if predicate == format_name("mtg:cites"):
            yield subject.strip("<>"), version.strip("<>")


def _describe_source(source: Source) -> Iterator[Triple]:
    document, rulebooks = source.document, source.document.rulebooks
    rules = [rule for rulebook in rulebooks for rule in rulebook.rules]
    rulings = [*(rule.rulings for rule in rules), *(card.rulings for card in document.cards)]
    properties = {
        "rdf:type": format_name("mtg:Source"),
        "dct:title": format_literal(source.name),
        "mtg:sourceKind": format_literal(document.kind),
        "dct:language": map(format_literal, document.languages),
        "mtg:inEdition": [format_iri(make_iri("edition", book.edition)) for book in rulebooks if book.edition],
        "mtg:official": format_boolean(source.is_official and not document.terms),
        "mtg:modelWritten": format_boolean(not source.is_official),
        "mtg:ruleCount": format_integer(max((book.rule_count for book in rulebooks), default=0)),
        "mtg:exampleCount": format_integer(sum(len(rule.examples) for rule in rules)),
        "mtg:glossaryCount": format_integer(sum(len(book.glossary) for book in rulebooks) + len(document.terms)),
        "mtg:cardCount": format_integer(len(document.cards)),
        "mtg:rulingCount": format_integer(sum(map(len, [*rulings, *document.card_rulings.values()]))),
    }
    return describe_resource(source.iri, properties)


@cache
def load_term_triples() -> list[Triple]:
    files = sorted((BUNDLED_DATA / "mechanics").glob("*.ttl"))
    return [
        *(triple for term in load_starter_terms() for triple in generate_term_triples(term)),
        *(triple for item in load_term_details().items() for triple in generate_detail_triples(*item)),
        *(str(quad.triple) for file in files for quad in parse(path=file)),
    ]
