"""Result formats, content negotiation, and the messages exchanged with query workers.

Each worker imports this module at startup, so it uses named tuples: `dataclasses` is slow to import.
"""

from collections.abc import Mapping
from typing import NamedTuple

from kb_server.errors import BadInput


class Dataset(NamedTuple):
    """Graph IRIs that override the query's FROM and FROM NAMED clauses."""

    default_graphs: tuple[str, ...] = ()
    named_graphs: tuple[str, ...] = ()


class ResultFormats(NamedTuple):
    """One media type per result kind, which is unknown until the query is parsed. None if not acceptable."""

    solutions: str | None
    graph: str | None


class QueryTask(NamedTuple):
    store_directory: str
    text: str
    dataset: Dataset | None
    solutions_type: str | None
    graph_type: str | None


class QueryResult(NamedTuple):
    body: bytes
    media_type: str


# Tasks and results cross the pipe as plain tuples: pickling a class by name costs a tenth of a small query.
SerializedResult = tuple[bytes, str]

JSON = "application/sparql-results+json"
XML = "application/sparql-results+xml"
CSV = "text/csv"
TSV = "text/tab-separated-values"
TURTLE = "text/turtle"
N_TRIPLES = "application/n-triples"
JSON_LD = "application/ld+json"
RDF_XML = "application/rdf+xml"

DEFAULT_FORMATS = ResultFormats(JSON, TURTLE)
FORMATS_BY_NAME = {
    "json": ResultFormats(JSON, JSON_LD),
    "xml": ResultFormats(XML, RDF_XML),
    "csv": ResultFormats(CSV, None),
    "tsv": ResultFormats(TSV, None),
    "turtle": ResultFormats(None, TURTLE),
    "ntriples": ResultFormats(None, N_TRIPLES),
    "jsonld": ResultFormats(None, JSON_LD),
    "rdfxml": ResultFormats(None, RDF_XML),
}

# Media types in order of preference, each with the aliases that clients send.
SOLUTION_TYPES = {JSON: ("application/json",), XML: ("application/xml", "text/xml"), CSV: (), TSV: ()}
GRAPH_TYPES = {
    TURTLE: ("application/x-turtle",),
    N_TRIPLES: ("text/plain",),
    JSON_LD: ("application/json",),
    RDF_XML: ("application/xml", "text/xml"),
}


def get_formats_by_name(name: str | None) -> ResultFormats:
    if name is None:
        return DEFAULT_FORMATS
    if formats := FORMATS_BY_NAME.get(name.lower().replace("-", "")):
        return formats
    raise BadInput(f"no result format is named {name!r}: choose from {', '.join(FORMATS_BY_NAME)}")


def negotiate_formats(accept: str) -> ResultFormats:
    weights = parse_quality_values(accept)
    return (
        ResultFormats(_select_best_type(SOLUTION_TYPES, weights), _select_best_type(GRAPH_TYPES, weights))
        if weights
        else DEFAULT_FORMATS
    )


def select_media_type(offers: Mapping[str, tuple[str, ...]], accept: str) -> str | None:
    return _select_best_type(offers, parse_quality_values(accept))


def parse_quality_values(accept: str) -> dict[str, float]:
    return dict(_parse_media_range(part) for part in accept.lower().split(",") if part.strip())


def _parse_media_range(part: str) -> tuple[str, float]:
    media_range, *parameters = part.replace(" ", "").replace("\t", "").split(";")
    try:
        return media_range, next((float(parameter[2:]) for parameter in parameters if parameter.startswith("q=")), 1.0)
    except ValueError:
        raise BadInput(f"Accept header: the weight in {part.strip()!r} is not a number") from None


def _select_best_type(offers: Mapping[str, tuple[str, ...]], weights: dict[str, float]) -> str | None:
    def compute_rank(media_type: str) -> tuple[float, bool]:
        """Use the weight of the most specific range. At equal weight, an explicit type outranks a wildcard."""
        ranges = (media_type, *offers[media_type], media_type.split("/")[0] + "/*", "*/*")
        return next(((weights[name], "*" not in name) for name in ranges if name in weights), (0, False))

    best = max(offers, key=compute_rank)
    return best if compute_rank(best)[0] > 0 else None
