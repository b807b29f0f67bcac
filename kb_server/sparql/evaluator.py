"""Evaluate one query in a worker process: resolve its dataset, run it and serialize the result."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from io import BytesIO
from typing import Any
lazy from pathlib import Path

import pyoxigraph as ox

from kb_server.errors import BadInput, LimitExceededError, Message, NotAcceptableError
from kb_server.sparql.formats import GRAPH_TYPES, SOLUTION_TYPES, TURTLE, Dataset, QueryTask, SerializedResult
from kb_server.sparql.validation import Predeclared, explain_syntax_error, reject_deep_nesting, reject_service
lazy from kb_server.rdf.namespaces import expand_name
lazy from kb_server.rdf.snapshot import Snapshot
lazy from kb_server.search.index import SearchResult
lazy from kb_server.search.lookup import DEFAULT_LIMIT, MAX_RESULTS, search_base

# A comment, IRI, string, variable, language tag, prefixed name or keyword. Punctuation is skipped.
_TOKEN = re.compile(
    r"""#[^\r\n]*+|<[^<>"{}|^`\x00-\x20]*+>|(?P<quote>"{3}|'{3}|"|')(?:\\.|(?!(?P=quote))[^\\])*+(?P=quote)?"""
    r"""|[?$@]?(?:[-\w:.%\x80-\U0010ffff]|\\.)++""",
    re.DOTALL,
)
_QUERY_FORMS = {"SELECT", "ASK", "CONSTRUCT", "DESCRIBE"}
_SHARED_TRIPLE_QUERY = "ASK { SELECT ?s { ?s ?p ?o } GROUP BY ?s ?p ?o HAVING(COUNT(*) > 1) }"
_SEARCH_CALL = re.compile(r"[:#]search")

# The store stays open until a task names another snapshot.
open_store = lru_cache(maxsize=1)(ox.Store.read_only)


class LimitedBuffer(BytesIO):
    def __init__(self, limit_mb: int) -> None:
        self.limit_mb = limit_mb

    def write(self, data: Any, /) -> int:
        if self.tell() + len(data) > self.limit_mb << 20:
            raise LimitExceededError.from_setting(
                Message("result size limit of {limit_mb} MB", limit_mb=self.limit_mb), "query_result_limit_mb"
            )
        return super().write(data)


class QueryEvaluator:
    """The callable that a query worker runs on the fields of a `QueryTask`."""

    def __init__(self, predeclared: Predeclared, nesting_limit: int, result_limit_mb: int) -> None:
        """Take plain values: importing the settings and namespaces would double a worker's startup time."""
        self._predeclared = predeclared
        self._nesting_limit = nesting_limit
        self._result_limit_mb = result_limit_mb

    def __call__(self, *fields: Any) -> SerializedResult:
        task = QueryTask(*fields)
        reject_deep_nesting(task.text, self._nesting_limit)
        try:
            reject_service(task.text, self._predeclared)
            return self._evaluate_task(task)
        except SyntaxError as error:
            raise explain_syntax_error(task.text, error, self._predeclared) from None
        except UnicodeEncodeError as error:
            raise BadInput(f"the query is not valid Unicode at character {error.start + 1}") from None
        except RuntimeError as error:
            raise BadInput(Message("the query cannot be evaluated: {error}", error=error)) from None

    def _evaluate_task(self, task: QueryTask) -> SerializedResult:
        run_query = _bind_dataset(task, self._predeclared)
        functions = _create_search_functions(task.store_directory) if _SEARCH_CALL.search(task.text) else None
        result = run_query(task.text, custom_functions=functions, **self._predeclared)
        output = LimitedBuffer(self._result_limit_mb)
        if isinstance(result, ox.QueryTriples):
            media_type = task.graph_type
            if media_type is None:
                raise NotAcceptableError(f"the result of CONSTRUCT or DESCRIBE comes only as {', '.join(GRAPH_TYPES)}")
            prefixes = self._predeclared["prefixes"] if media_type == TURTLE else None
            ox.serialize(result, output, ox.RdfFormat.from_media_type(media_type), prefixes=prefixes)
        else:
            media_type = task.solutions_type
            if media_type is None:
                raise NotAcceptableError(f"the result of SELECT or ASK comes only as {', '.join(SOLUTION_TYPES)}")
            result.serialize(output, ox.QueryResultsFormat.from_media_type(media_type))
        return output.getvalue(), media_type


def _bind_dataset(task: QueryTask, predeclared: Predeclared) -> Callable[..., Any]:
    """Return `Store.query` for the dataset of `task`.

    The default graph is a set, but Oxigraph returns a triple once per `FROM` graph. Default graphs that share a
    triple are therefore merged in memory.
    """
    store = open_store(task.store_directory)
    dataset = task.dataset or _parse_dataset_clauses(task.text, predeclared)
    if dataset is None:
        return store.query
    default_graphs, named_graphs = map(_parse_graph_names, dataset)
    if len(default_graphs) < 2 or not _has_shared_triple(task.store_directory, frozenset(default_graphs)):
        return partial(store.query, default_graph=default_graphs, named_graphs=named_graphs)
    merged_store = ox.Store()
    for graph in default_graphs:
        merged_store.bulk_extend(ox.Quad(*quad.triple) for quad in store.quads_for_pattern(None, None, None, graph))
    for graph in named_graphs:
        merged_store.bulk_extend(store.quads_for_pattern(None, None, None, graph))
    return partial(merged_store.query, default_graph=[ox.DefaultGraph()], named_graphs=named_graphs)


def _parse_dataset_clauses(text: str, predeclared: Predeclared) -> Dataset | None:
    """Return the IRIs of `FROM` and `FROM NAMED`, or None if `text` has fewer than two such clauses."""
    if text.lower().count("from") < 2:
        return None
    prologue = None
    default_names: list[str] = []
    named_names: list[str] = []
    tokens = (token for token in _TOKEN.finditer(text) if not token[0].startswith("#"))
    for token in tokens:
        keyword = token[0].upper()
        if prologue is None and keyword in _QUERY_FORMS:
            prologue = text[: token.start()]
        elif keyword == "FROM" and (name := next(tokens, None)):
            if name[0].upper() != "NAMED":
                default_names.append(name[0])
            elif name := next(tokens, None):
                named_names.append(name[0])
    if prologue is None or len(default_names) + len(named_names) < 2:
        return None
    return Dataset(*(_expand_names(names, prologue, predeclared) for names in (default_names, named_names)))


def _expand_names(names: list[str], prologue: str, predeclared: Predeclared) -> tuple[str, ...]:
    """Resolve prefixed names and relative IRIs against `prologue`, using the engine's parser."""
    solutions = ox.Store().query(f"{prologue} SELECT ?graph {{ VALUES ?graph {{ {' '.join(names)} }} }}", **predeclared)
    assert isinstance(solutions, ox.QuerySolutions)
    graphs = [solution["graph"] for solution in solutions]
    if not all(isinstance(graph, ox.NamedNode) for graph in graphs):
        raise SyntaxError("FROM requires an IRI")
    return tuple(graph.value for graph in graphs)


def _parse_graph_names(iris: Iterable[str]) -> list[Any]:
    """Validate and deduplicate `iris`."""
    names = []
    for iri in dict.fromkeys(iris):
        try:
            names.append(ox.NamedNode(iri))
        except ValueError as error:
            raise BadInput(f"the graph name {iri!r} is not an IRI: {error}") from None
    return names


@lru_cache(maxsize=64)
def _has_shared_triple(store_directory: str, graphs: frozenset[ox.NamedNode]) -> bool:
    return bool(open_store(store_directory).query(_SHARED_TRIPLE_QUERY, default_graph=list(graphs)))


@lru_cache(maxsize=1)
def _create_search_functions(store_directory: str) -> dict[ox.NamedNode, Callable[..., Any]]:
    """Create the SPARQL search functions. Each takes a text and a 1-based rank, and is unbound past the last result."""
    snapshot = Snapshot(Path(store_directory).parent)

    @lru_cache(maxsize=16)
    def find_results(text: str, limit: int) -> list[SearchResult]:
        return search_base(snapshot, text, limit).results

    def call_search(to_term: Callable[[SearchResult], object], *arguments: object) -> object:
        match arguments:
            case (ox.Literal(value=text), ox.Literal(value=digits)) if digits.isdecimal() and len(digits) < 10:
                rank = int(digits)
                results = find_results(text, DEFAULT_LIMIT if rank <= DEFAULT_LIMIT else MAX_RESULTS)
                return to_term(results[rank - 1]) if 1 <= rank <= len(results) else None
        return None

    return {
        ox.NamedNode(expand_name("mtg:search")): partial(call_search, lambda result: ox.NamedNode(result.iri)),
        ox.NamedNode(expand_name("mtg:searchMatch")): partial(call_search, lambda result: ox.Literal(result.match)),
    }
