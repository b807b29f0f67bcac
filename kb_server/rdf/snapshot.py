"""Read access to one immutable build of the base."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import wraps
from pathlib import Path
from string.templatelib import Template
from threading import Lock
from typing import Any, Concatenate

from cachetools import FIFOCache
from pyoxigraph import DefaultGraph, Literal, NamedNode, QuerySolutions, Store

from kb_server.rdf.namespaces import PREFIXES, expand_name, to_named_node
from kb_server.settings import Settings

_DEFAULT_GRAPH = DefaultGraph()
type _SnapshotFunction[**P, R] = Callable[Concatenate[Snapshot, P], R]


class Snapshot:
    """Subjects are full IRIs, and predicates are prefixed names such as `mtg:cites`."""

    def __init__(self, directory: Path, settings: Settings | None = None) -> None:
        self.settings = settings or Settings()
        self.directory = directory
        self.store_directory = directory / "store"
        self.store = Store.read_only(str(self.store_directory))
        self.caches: dict[object, FIFOCache[object, Any]] = {}

    def get_values(self, subject: str, predicate: str) -> list[str]:
        """Return the sorted IRIs or lexical forms of the objects."""
        return sorted(node.value for node in self._get_objects(subject, predicate))

    def get_value(self, subject: str, predicate: str) -> str | None:
        return next(iter(self.get_values(subject, predicate)), None)

    def get_tagged_values(self, subject: str, predicate: str) -> list[tuple[str, str]]:
        """Return the language-tagged objects as sorted (language, text) pairs."""
        nodes = self._get_objects(subject, predicate)
        return sorted((node.language, node.value) for node in nodes if isinstance(node, Literal) and node.language)

    def get_values_by_language(self, subject: str, predicate: str) -> dict[str, str]:
        return dict(self.get_tagged_values(subject, predicate))

    def get_labels(self, subject: str) -> dict[str, str]:
        return self.get_values_by_language(subject, "skos:prefLabel")

    def get_subjects(self, predicate: str, target: str | Literal) -> list[str]:
        node = NamedNode(target) if isinstance(target, str) else target
        quads = self.store.quads_for_pattern(None, to_named_node(predicate), node, _DEFAULT_GRAPH)
        return sorted(quad.subject.value for quad in quads if isinstance(quad.subject, NamedNode))

    def has_type(self, subject: str, class_name: str) -> bool:
        return expand_name(class_name) in self.get_values(subject, "rdf:type")

    def select(self, variables: str, pattern: Template | str, modifiers: str = "") -> Iterator[list[str]]:
        """Run an internal query, and yield the text of `variables` in each solution ("" if unbound).

        Pass values into `pattern` with a t-string. A `str` pattern, `variables` and `modifiers` are not escaped.
        """
        query = f"SELECT {variables} {{ {_render_sparql(pattern)} }} {modifiers}"
        solutions = self.store.query(query, prefixes=PREFIXES)
        assert isinstance(solutions, QuerySolutions)
        return (["" if node is None else node.value for node in solution] for solution in solutions)

    def count(self, pattern: Template | str) -> int:
        """Count the solutions of `pattern` without decoding them, which is much faster than `select`."""
        ((count,),) = self.select("(COUNT(*) AS ?count)", pattern)
        return int(count)

    def _get_objects(self, subject: str, predicate: str) -> list[NamedNode | Literal]:
        quads = self.store.quads_for_pattern(NamedNode(subject), to_named_node(predicate), None, _DEFAULT_GRAPH)
        return [node for quad in quads if isinstance(node := quad.object, (NamedNode, Literal))]


def cache_per_snapshot[**P, R](max_size: int = 16) -> Callable[[_SnapshotFunction[P, R]], _SnapshotFunction[P, R]]:
    """Cache up to `max_size` results on the snapshot argument. `lru_cache` would keep replaced snapshots open."""

    def decorate(function: _SnapshotFunction[P, R]) -> _SnapshotFunction[P, R]:
        write_lock = Lock()  # A hit does not modify a FIFO cache, so reads need no lock.

        @wraps(function, updated=())
        def call_cached(snapshot: Snapshot, /, *args: P.args, **kwargs: P.kwargs) -> R:
            key = (args, *kwargs.items())
            with suppress(KeyError):
                result: R = snapshot.caches[function][key]
                return result
            result = function(snapshot, *args, **kwargs)
            with write_lock:
                if (results := snapshot.caches.get(function)) is None:
                    results = snapshot.caches[function] = FIFOCache(max_size)
                results[key] = result
            return result

        return call_cached

    return decorate


def _render_sparql(pattern: Template | str) -> str:
    """Render `pattern`, with each interpolated `NamedNode` as an IRI and any other value as an escaped literal."""
    if isinstance(pattern, str):
        return pattern
    terms = (value if isinstance(value, NamedNode) else Literal(value) for value in pattern.values)
    return "".join(f"{text}{term}" for text, term in zip(pattern.strings, [*terms, ""], strict=True))
