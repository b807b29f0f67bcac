"""Export a base: select the writer for a format, and write the RDF formats."""

from collections.abc import Callable, Iterator
from typing import IO

from msgspec.structs import replace
from pyoxigraph import DefaultGraph, RdfFormat, parse, serialize

from kb_server.errors import BadInput
from kb_server.language.profiles import list_target_languages, parse_primary_language
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.terms import MODEL_WRITTEN_MARKER
from kb_server.rdf.namespaces import BASE_IRI, PREFIXES, STARTER_IRI, make_iri, make_term_iri
from kb_server.rdf.ntriples import Triple, describe_resource, format_iri, format_literal, format_name
from kb_server.rdf.snapshot import Snapshot
from kb_server.rdf.terms import generate_term_triples
from kb_server.translation.export.termbase import write_csv, write_omegat, write_tbx, write_tmx, write_xlsx
from kb_server.translation.terminology.matching import load_terms

_SCHEME_IRI = make_iri("term")
# Excludes resource prefixes, whose names need escapes, as in edition:2026-08-07\/702.99, which Virtuoso misreads.
VOCABULARY_PREFIXES = {
    prefix: iri for prefix, iri in PREFIXES.items() if prefix == "mtg" or not iri.startswith(BASE_IRI)
}


def export_base(snapshot: Snapshot, format: str, stream: IO[bytes], language: str | None = None) -> None:
    """Write `snapshot` to `stream` in `format`. `language` restricts the output to English and that language."""
    if format not in _WRITERS:
        raise BadInput(f"no export format {format!r}; there are {', '.join(_WRITERS)}")
    if language and format in ("turtle", "nquads"):
        raise BadInput(f"{format} holds the whole base, in every language; for the terms in one, use skos")
    languages = sorted({tag for term in load_terms(snapshot) for tag in term.labels} - {SOURCE_LANGUAGE})
    if format == "tmx":
        languages = sorted({*languages, *list_target_languages()})
    if language:
        if (tag := parse_primary_language(language)) not in languages:
            raise BadInput(f"no translations into {language!r}; there are {', '.join(languages)}")
        languages = [tag]
    _WRITERS[format](snapshot, languages, stream)


def _write_turtle(snapshot: Snapshot, _: list[str], stream: IO[bytes]) -> None:
    snapshot.store.dump(stream, RdfFormat.TURTLE, from_graph=DefaultGraph(), prefixes=VOCABULARY_PREFIXES)


def _write_nquads(snapshot: Snapshot, _: list[str], stream: IO[bytes]) -> None:
    """Write the named graphs. The default graph only repeats them."""
    for graph in sorted(snapshot.store.named_graphs(), key=str):
        serialize(snapshot.store.quads_for_pattern(None, None, None, graph), stream, RdfFormat.N_QUADS)


def _write_skos(snapshot: Snapshot, languages: list[str], stream: IO[bytes]) -> None:
    triples = dict.fromkeys(_generate_scheme_triples(snapshot, {SOURCE_LANGUAGE, *languages}))
    text = "".join(f"{triple} .\n" for triple in triples)
    serialize(parse(text, RdfFormat.N_TRIPLES), stream, RdfFormat.TURTLE, prefixes=VOCABULARY_PREFIXES)


def _generate_scheme_triples(snapshot: Snapshot, languages: set[str]) -> Iterator[Triple]:
    title = format_literal("Terms of Magic: The Gathering", SOURCE_LANGUAGE)
    yield from describe_resource(_SCHEME_IRI, {"rdf:type": format_name("skos:ConceptScheme"), "dct:title": title})
    for term in load_terms(snapshot):
        labels = {tag: labels for tag, labels in term.labels.items() if tag in languages}
        definition = {tag: text for tag, text in term.definition.items() if tag in languages}
        editorial_note = (
            format_literal(f"Definition by {MODEL_WRITTEN_MARKER}", SOURCE_LANGUAGE) if definition else None
        )
        iri = make_term_iri(term)
        yield from describe_resource(
            iri, {"skos:inScheme": format_iri(_SCHEME_IRI), "skos:editorialNote": editorial_note}
        )
        source_iri = snapshot.get_value(iri, "dct:source") or STARTER_IRI
        yield from generate_term_triples(replace(term, labels=labels, definition=definition), source_iri)


# Each writer takes the snapshot, the target languages and the output stream.
_WRITERS: dict[str, Callable[[Snapshot, list[str], IO[bytes]], None]] = {
    "tbx": write_tbx,
    "tmx": write_tmx,
    "xlsx": write_xlsx,
    "csv": write_csv,
    "omegat": write_omegat,
    "skos": _write_skos,
    "turtle": _write_turtle,
    "nquads": _write_nquads,
}
