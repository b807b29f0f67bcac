"""Serialization to N-Triples text, the fastest form to compare and to bulk load."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from kb_server.rdf.namespaces import to_named_node

type Triple = str  # subject, predicate and object, without the final period
type Properties = Mapping[str, str | Iterable[str | None] | None]  # formatted objects by prefixed predicate


def format_iri(iri: str) -> str:
    return f"<{iri}>"


@cache
def format_name(prefixed_name: str) -> str:
    return str(to_named_node(prefixed_name))


def format_literal(text: str | None, language: str | None = None) -> str | None:
    if not text:
        return None
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("\r", "\\r")
    return f'"{escaped}"@{language.lower()}' if language else f'"{escaped}"'


def format_literals(by_language: Mapping[str, str]) -> list[str | None]:
    return [format_literal(text, language) for language, text in by_language.items()]


def format_integer(value: int) -> str:
    return f'"{value}"^^{format_name("xsd:integer")}'


def format_boolean(value: bool) -> str:
    return f'"{str(value).lower()}"^^{format_name("xsd:boolean")}'


def format_date(iso_date: str | None) -> str | None:
    return iso_date and f'"{iso_date}"^^{format_name("xsd:date")}'


def describe_resource(iri: str, properties: Properties) -> Iterator[Triple]:
    """Generate one triple for each object in `properties`, skipping None."""
    for name, objects in properties.items():
        if isinstance(objects, str):
            yield f"<{iri}> {format_name(name)} {objects}"
        elif objects:
            prefix = f"<{iri}> {format_name(name)} "
            yield from (prefix + term for term in objects if term)
