"""The first rows of a query result, as the query editor displays them."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from pyoxigraph import Literal, NamedNode, QueryBoolean, QueryResultsFormat, RdfFormat, parse, parse_query_results

from kb_server.rdf.namespaces import PREFIXES
from kb_server.sparql.formats import N_TRIPLES, TSV, QueryResult, ResultFormats

# Both formats are line-based, so rows past `MAX_ROWS` are counted without being parsed.
TABLE_FORMATS = ResultFormats(TSV, N_TRIPLES)
MAX_ROWS = 500


class Cell(NamedTuple):
    text: str
    iri: str | None = None
    language: str | None = None


class Table(NamedTuple):
    columns: list[str]
    rows: list[list[Cell]]
    total: int
    is_graph: bool = False


def build_result_table(result: QueryResult) -> Table:
    line_count = result.body.count(b"\n")
    if result.media_type == N_TRIPLES:
        triples = (quad.triple for quad in parse(result.body, RdfFormat.N_TRIPLES, lenient=True))
        return Table(["subject", "predicate", "object"], _format_rows(triples), line_count, is_graph=True)
    solutions = parse_query_results(result.body, QueryResultsFormat.TSV)
    if isinstance(solutions, QueryBoolean):
        return Table(["ASK"], [[Cell(str(bool(solutions)).lower())]], 1)
    return Table([variable.value for variable in solutions.variables], _format_rows(solutions), line_count - 1)


def _format_rows(rows: Iterable[Iterable[object]]) -> list[list[Cell]]:
    return [[_format_cell(term) for term in row] for row in islice(rows, MAX_ROWS)]


def _format_cell(term: object) -> Cell:
    if isinstance(term, Literal):
        return Cell(term.value, language=term.language)
    if isinstance(term, NamedNode):
        iri = term.value
        names = (f"{prefix}:{iri.removeprefix(base)}" for prefix, base in PREFIXES.items() if iri.startswith(base))
        return Cell(next(names, iri), iri)
    return Cell("" if term is None else str(term))
