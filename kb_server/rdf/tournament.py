"""Conversion of a tournament document to triples."""

from collections.abc import Iterator

from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.tournament import TournamentDocument
from kb_server.rdf.namespaces import Source, make_iri
from kb_server.rdf.ntriples import (
    Properties,
    Triple,
    describe_resource,
    format_date,
    format_integer,
    format_iri,
    format_literal,
    format_name,
)


def generate_tournament_triples(source: Source, document: TournamentDocument) -> Iterator[Triple]:
    iri = make_iri("document", document.abbreviation.lower(), document.date)
    properties: Properties = {
        "rdf:type": format_name("mtg:TournamentDocument"),
        "skos:prefLabel": format_literal(document.title, SOURCE_LANGUAGE),
        "skos:notation": format_literal(document.abbreviation),
        "dct:issued": format_date(document.date),
        "dct:source": format_iri(source.iri),
    }
    yield from describe_resource(iri, properties)
    for position, section in enumerate(document.sections, 1):
        properties = {
            "rdf:type": format_name("mtg:DocumentSection"),
            "mtg:inDocument": format_iri(iri),
            "mtg:position": format_integer(position),
            "skos:notation": format_literal(section.number),
            "skos:prefLabel": format_literal(section.format_label(document.abbreviation), SOURCE_LANGUAGE),
            "dct:title": format_literal(section.title, SOURCE_LANGUAGE),
            "mtg:wording": format_literal(section.text, SOURCE_LANGUAGE),
            "mtg:penalty": format_literal(section.penalty, SOURCE_LANGUAGE),
        }
        yield from describe_resource(f"{iri}/{section.number}", properties)
