"""/sparql against rdflib-endpoint, Virtuoso and Oxigraph's server. `python -m benchmarks.endpoint [HOME]`.

Every request is a GET for JSON, on loopback. rdflib and Virtuoso hold the default graph, the only one queried.
"""

import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import geometric_mean, median

from pyoxigraph import DefaultGraph, RdfFormat

from benchmarks.harness import Row, build_corpus_base, print_table, start_mtgkb, start_oxigraph, start_process_server
from benchmarks.load import measure_throughput, time_query
from benchmarks.virtuoso import start_virtuoso
from kb_server.ingest.base import Base
from kb_server.rdf.namespaces import expand_name
from kb_server.rdf.snapshot import Snapshot
from kb_server.sparql.library import load_library

ROUNDS = 3
SMALL_SECONDS = 2
TRAFFIC_SECONDS = 8
RDFLIB_CAP_SECONDS = 3
CACHED, UNCACHED, OXIGRAPH, RDFLIB, VIRTUOSO = "cache on", "cache off", "Oxigraph", "rdflib-endpoint", "Virtuoso"

Endpoints = dict[str, str]


def run_benchmark(data_directory: Path | None = None) -> Iterator[Row]:
    data_directory = data_directory or build_corpus_base()
    snapshot = Base(data_directory).get_snapshot()
    queries = {name: query.bind({}) for name, query in load_library().items() if query.standard}
    with ExitStack() as stack:
        dump = Path(stack.enter_context(tempfile.TemporaryDirectory()), "base.nt")
        snapshot.store.dump(dump, RdfFormat.N_TRIPLES, from_graph=DefaultGraph())
        peer = [sys.executable, "-m", "benchmarks.rdflib_peer", dump]
        endpoints = {
            RDFLIB: stack.enter_context(start_process_server(lambda port: [*peer, port, RDFLIB_CAP_SECONDS])) + "/",
            VIRTUOSO: stack.enter_context(start_virtuoso(dump)),
            OXIGRAPH: stack.enter_context(start_oxigraph(data_directory)) + "/query",
            CACHED: stack.enter_context(start_mtgkb(data_directory)) + "/sparql",
            UNCACHED: stack.enter_context(start_mtgkb(data_directory, MTGKB_QUERY_CACHE_MB="0")) + "/sparql",
        }
        yield from _measure_small_queries(endpoints, snapshot)
        yield from _measure_library(endpoints, queries)
        yield from _measure_traffic(endpoints, list(queries.values()))


def _measure_small_queries(endpoints: Endpoints, snapshot: Snapshot) -> Iterator[Row]:
    label = f"<{expand_name('skos:prefLabel')}>"
    subjects = snapshot.store.query(f"SELECT DISTINCT ?s {{ ?s {label} ?label FILTER isIRI(?s) }} LIMIT 5000")
    queries = [f"SELECT ?label WHERE {{ {row['s']} {label} ?label }}" for row in subjects]
    for query in queries[:: len(queries) // 50]:
        expected = time_query(endpoints[CACHED], query).rows
        if differing := [
            name for name, endpoint in endpoints.items() if not expected or time_query(endpoint, query).rows != expected
        ]:
            raise RuntimeError(f"{', '.join(differing)}: a different result for {query}")
    rates = _measure_rates(endpoints, queries, SMALL_SECONDS, 1)
    for ours in (CACHED, UNCACHED):
        for peer, target in ((RDFLIB, 10), (VIRTUOSO, 2), (OXIGRAPH, None)):
            yield _make_rate_row("Distinct small queries", rates, ours, peer, target)


def _measure_library(endpoints: Endpoints, queries: dict[str, str]) -> Iterator[Row]:
    """Time each query. An rdflib timeout counts at the cap; a query whose rdflib result differs is excluded."""
    seconds: dict[str, dict[str, float]] = {name: {} for name in (CACHED, UNCACHED, OXIGRAPH, RDFLIB)}
    capped = 0
    for name, query in queries.items():
        expected = time_query(endpoints[UNCACHED], query).rows
        for server_name in (CACHED, UNCACHED, OXIGRAPH) * ROUNDS:
            result = time_query(endpoints[server_name], query, times=3)
            if expected is None or result.rows != expected:
                raise RuntimeError(f"{server_name}: a missing or different result for {name}")
            seconds[server_name][name] = min(result.seconds, seconds[server_name].get(name, result.seconds))
        result = time_query(endpoints[RDFLIB], query)
        if result.seconds < RDFLIB_CAP_SECONDS / 10:
            result = time_query(endpoints[RDFLIB], query, times=3)
        capped += result.seconds >= RDFLIB_CAP_SECONDS
        if result.rows == expected or result.seconds >= RDFLIB_CAP_SECONDS:
            seconds[RDFLIB][name] = min(result.seconds, RDFLIB_CAP_SECONDS)
    for ours in (UNCACHED, CACHED):
        for peer in (RDFLIB, OXIGRAPH):
            our_ms, peer_ms = (
                1000 * geometric_mean(seconds[side][name] for name in seconds[peer]) for side in (ours, peer)
            )
            description = f"Library, {len(seconds[peer])} of {len(queries)} standard queries, geometric mean, {ours}"
            if peer == RDFLIB:
                note = f" ({capped} capped at {RDFLIB_CAP_SECONDS} s)"
                ratio, target, met = f"{peer_ms / our_ms:.0f}× as fast", "≥ 20×", peer_ms >= 20 * our_ms
            else:
                note = ""
                ratio, target, met = f"{our_ms / peer_ms:.2f}× the time", "≤ 1.25×", our_ms <= 1.25 * peer_ms
            verdict = (target, met) if ours == UNCACHED else ()
            yield Row(description, f"{our_ms:.2f} ms", f"{peer} {peer_ms:.2f} ms{note}", ratio, *verdict)


def _measure_traffic(endpoints: Endpoints, queries: list[str]) -> Iterator[Row]:
    rates = _measure_rates(
        {name: endpoints[name] for name in (CACHED, UNCACHED, OXIGRAPH)}, queries, TRAFFIC_SECONDS, 5
    )
    for ours, target in ((CACHED, 2), (UNCACHED, None)):
        yield _make_rate_row("Library as traffic, 4 in 5 repeats", rates, ours, OXIGRAPH, target)


def _measure_rates(endpoints: Endpoints, queries: list[str], seconds: int, fresh_one_in: int) -> dict[str, float]:
    """Return the median throughput of interleaved rounds, so that machine load affects all servers equally."""
    rates: dict[str, list[float]] = {name: [] for name in endpoints}
    for name in [*endpoints] * ROUNDS:
        rates[name].append(measure_throughput(endpoints[name], queries, seconds, fresh_one_in))
        time.sleep(seconds / 5)  # For the queries still running.
    return {name: median(samples) for name, samples in rates.items()}


def _make_rate_row(description: str, rates: dict[str, float], ours: str, peer: str, target: int | None) -> Row:
    ratio = rates[ours] / rates[peer]
    verdict = (f"≥ {target}×", ratio >= target) if target else ()
    return Row(
        f"{description}, {ours}", f"{rates[ours]:,.0f}/s", f"{peer} {rates[peer]:,.0f}/s", f"{ratio:.1f}×", *verdict
    )


if __name__ == "__main__":
    print_table(run_benchmark(*map(Path, sys.argv[1:])))
