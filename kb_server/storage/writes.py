"""What a snapshot build writes with: a disk cache of intermediate results, and changes to the RDF store."""

import hashlib
import zlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice, repeat
from pathlib import Path

import msgspec
from pyoxigraph import DefaultGraph, NamedNode, Quad, RdfFormat, Store, parse

from kb_server.rdf.ntriples import Triple

# The bulk loader buffers a whole batch in memory, at about 2 kB per triple.
_BATCH_TRIPLES = 150_000
_LOADER_COUNT = 2
_MAX_UNMERGED_BATCHES = 5


class DiskCache:
    """A cache of msgpack values with checksums. Any of its files can be deleted."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        directory.mkdir(parents=True, exist_ok=True)

    def get_or_compute[Value](self, key: object, value_type: type[Value], compute: Callable[[], Value]) -> Value:
        file = self._get_path(key)
        with suppress(FileNotFoundError, msgspec.DecodeError):  # absent, or truncated
            checksum, cached = msgspec.msgpack.decode(file.read_bytes(), type=tuple[int, msgspec.Raw])
            if zlib.crc32(cached) == checksum:
                return msgspec.msgpack.decode(cached, type=value_type)
        value = compute()
        data = msgspec.msgpack.encode(value)
        file.write_bytes(msgspec.msgpack.encode((zlib.crc32(data), msgspec.Raw(data))))
        return value

    def delete(self, key: object) -> None:
        self._get_path(key).unlink(missing_ok=True)

    def _get_path(self, key: object) -> Path:
        return self._directory / hashlib.sha256(msgspec.msgpack.encode(key)).hexdigest()[:32]


@dataclass
class StoreChange:
    """Graphs to drop, and triples to remove and add by graph, for a store that has no readers yet.

    The default graph duplicates all named graphs, because their union would contain a shared triple twice.
    """

    dropped: list[str]
    removed: dict[str, set[Triple]] = field(default_factory=dict)
    added: dict[str, Iterable[Triple]] = field(default_factory=dict)

    def replace_graph(self, graph: str, old: set[Triple], new: Iterable[Triple]) -> None:
        if old:  # a first build has too many triples to keep in memory
            new = set(new)
            self.removed[graph], new = old - new, new - old
        self.added[graph] = new

    def write(self, directory: Path) -> None:
        store = Store(directory)
        self._remove_quads(store)
        store.flush()
        added = ((triple, graph) for graph, triples in self.added.items() for triple in triples)
        lines = (f"{triple} .\n{triple} <{graph}> .\n".encode() for triple, graph in added)
        batch_count = _bulk_load(store, lines)
        store.flush()
        # Each batch adds tables that every read must search. Merging rewrites all tables: too slow for a small change.
        if batch_count > _MAX_UNMERGED_BATCHES:
            store.optimize()

    def _remove_quads(self, store: Store) -> None:
        lines = (f"{triple} <{graph}> .\n" for graph, triples in self.removed.items() for triple in triples)
        removed_quads = list(parse("".join(lines), RdfFormat.N_QUADS))
        removed_quads += [
            quad for graph in self.dropped for quad in store.quads_for_pattern(None, None, None, NamedNode(graph))
        ]
        for quad in removed_quads:
            store.remove(quad)
        for graph in self.dropped:
            store.remove_graph(NamedNode(graph))
        for subject, predicate, target, _ in removed_quads:
            matches = store.quads_for_pattern(subject, predicate, target)
            if all(isinstance(quad.graph_name, DefaultGraph) for quad in matches):
                store.remove(Quad(subject, predicate, target))


def _bulk_load(store: Store, lines: Iterator[bytes]) -> int:
    """Load `lines` and return the batch count. A batch uses one core, so several load concurrently."""
    futures: list[Future[None]] = []
    # The first batches are small, so that a small build also loads on several cores while triples are generated.
    sizes = chain([_BATCH_TRIPLES // 4] * 4, repeat(_BATCH_TRIPLES))
    with ThreadPoolExecutor(_LOADER_COUNT) as executor:
        while batch := b"".join(islice(lines, next(sizes))):
            if len(futures) >= _LOADER_COUNT:
                futures[-_LOADER_COUNT].result()
            futures.append(executor.submit(store.bulk_load, batch, RdfFormat.N_QUADS))
    for future in futures:
        future.result()
    return len(futures)
