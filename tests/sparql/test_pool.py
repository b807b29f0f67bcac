import asyncio
import errno
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import psutil
import pytest

from kb_server.errors import InputTooLargeError, LimitExceededError, ServerBusyError, WorkerCrashedError
from kb_server.settings import Settings
from kb_server.sparql.formats import Dataset
from kb_server.sparql.pool import QueryPool
from tests.processes import is_running, wait_until
from tests.sparql.samples import CROSS_PRODUCT, RUNAWAY_QUERY, get_result_values

pytestmark = pytest.mark.slow

LONG_TIMEOUT = Settings(query_time_limit_ms=600_000, query_workers=2)


def is_responsive(pool, snapshot):
    return get_result_values(pool.query(snapshot, "SELECT (1 + 1 AS ?x) {}")) == ["2"]


def wait_until_busy(workers):
    wait_until(lambda: any(worker.cpu_times().user > 0.4 for worker in workers()))


@pytest.fixture
def workers():
    """Return a function that lists the running processes that this test started."""
    existing = psutil.Process().children(recursive=True)
    return lambda: [
        child for child in psutil.Process().children(recursive=True) if child not in existing and is_running(child)
    ]


def test_pool_starts_worker_on_first_use_and_stops_it_on_close(small, workers):
    with QueryPool(Settings()) as pool:
        assert not workers()
        assert is_responsive(pool, small)
        initial_workers = workers()
        assert is_responsive(pool, small)
        assert workers() == initial_workers != []
    wait_until(lambda: not workers())


@pytest.mark.parametrize(
    ("settings", "query", "limit"),
    [
        (Settings(query_time_limit_ms=500), RUNAWAY_QUERY, "time limit of 500 ms"),
        (Settings(query_memory_limit_mb=120), f"SELECT * {{ {CROSS_PRODUCT} }} ORDER BY ?g", "memory limit of 120 MB"),
        (Settings(query_result_limit_mb=1), f"SELECT * {{ {CROSS_PRODUCT} }}", "result size limit of 1 MB"),
        (
            Settings(query_result_limit_mb=1),
            f"CONSTRUCT {{ [] <urn:p> ?a }} {{ {CROSS_PRODUCT} }}",
            "result size limit",
        ),
    ],
    ids=["time", "memory", "solutions", "graph"],
)
def test_limit_error_names_limit(small, settings, query, limit):
    with QueryPool(settings) as pool:
        with pytest.raises(LimitExceededError, match=limit):
            pool.query(small, query)
        assert is_responsive(pool, small)


def test_time_limit_kills_worker(small, workers):
    with QueryPool(Settings(query_time_limit_ms=100)) as pool:
        with pytest.raises(LimitExceededError):
            pool.query(small, RUNAWAY_QUERY)
        wait_until(lambda: not workers())


def test_query_size_is_counted_in_bytes(small):
    with (
        QueryPool(Settings(query_size_limit_kb=1)) as pool,
        pytest.raises(InputTooLargeError, match="size limit of 1 kB"),
    ):
        pool.query(small, "ASK {} #" + "暗" * 400)


def test_pool_replaces_crashed_worker(small):
    with QueryPool(Settings(query_nesting_limit=200_000)) as pool:
        with pytest.raises(WorkerCrashedError):
            pool.query(small, "ASK " + "{" * 100_000 + "}" * 100_000)
        assert is_responsive(pool, small)


def test_pool_recovers_from_spawn_failure(small, monkeypatch):
    with QueryPool(Settings(query_workers=1)) as pool:
        with monkeypatch.context() as patch, pytest.raises(ServerBusyError, match="Too many open files"):
            patch.setattr(subprocess, "Popen", Mock(side_effect=OSError(errno.EMFILE, "Too many open files")))
            pool.query(small, "ASK {}")
        assert is_responsive(pool, small)


def test_pool_replaces_dead_idle_worker(small, workers):
    with QueryPool(Settings()) as pool:
        assert is_responsive(pool, small)
        for worker in workers():
            worker.kill()
        wait_until(lambda: not pool._workers._idle_workers[0].is_available(None))
        assert is_responsive(pool, small)


def test_cancellation_kills_only_its_worker(small, workers):
    async def run_queries(pool):
        runaway = asyncio.create_task(pool.query_async(small, RUNAWAY_QUERY))
        await asyncio.to_thread(wait_until_busy, workers)
        busy = workers()
        assert get_result_values(await pool.query_async(small, "SELECT (7 AS ?x) {}")) == ["7"]
        runaway.cancel()
        await asyncio.to_thread(wait_until, lambda: not any(map(is_running, busy)))
        assert get_result_values(await pool.query_async(small, "SELECT (8 AS ?x) {}")) == ["8"]

    with QueryPool(LONG_TIMEOUT) as pool:
        asyncio.run(run_queries(pool))


def test_close_stops_running_query(small, workers):
    with ThreadPoolExecutor() as threads:
        with QueryPool(LONG_TIMEOUT) as pool:
            runaway = threads.submit(pool.query, small, RUNAWAY_QUERY)
            wait_until_busy(workers)
        with pytest.raises(ServerBusyError, match="closed"):
            runaway.result()


def test_pool_returns_each_thread_its_own_result(pool, small):
    with ThreadPoolExecutor(12) as threads:
        results = threads.map(lambda n: get_result_values(pool.query(small, f"SELECT ({n} AS ?x) {{}}")), range(200))
    assert list(results) == [[str(n)] for n in range(200)]


def test_blocking_query_works_inside_event_loop(pool, small):
    async def run_notebook_cell():
        return is_responsive(pool, small)

    assert asyncio.run(run_notebook_cell())


def test_worker_switches_snapshot(pool, small, make_snapshot):
    query = "SELECT ?o { ?s ?p ?o } ORDER BY ?o"
    assert get_result_values(pool.query(small, query)) == ["one", "two"]
    assert get_result_values(pool.query(make_snapshot('<urn:a> <urn:p> "three" .'), query)) == ["three"]


@pytest.mark.parametrize(
    ("dataset", "query", "expected"),
    [
        (None, "SELECT ?o FROM <urn:g2> { ?s ?p ?o }", ["two"]),
        (Dataset(("urn:g1",)), "SELECT ?o FROM <urn:g2> { ?s ?p ?o }", ["one"]),
        (Dataset(("urn:g1",)), "SELECT ?g { GRAPH ?g { ?s ?p ?o } }", []),
        (Dataset((), ("urn:g2",)), "SELECT ?g { GRAPH ?g { ?s ?p ?o } }", ["urn:g2"]),
        (Dataset((), ("urn:g2",)), "SELECT ?o { ?s ?p ?o }", []),
    ],
)
def test_dataset_argument_overrides_from_clauses(pool, small, dataset, query, expected):
    assert get_result_values(pool.query(small, query, dataset=dataset)) == expected


def write_query_script(query, snapshot, directory):
    script = directory / "script.py"
    script.write_text(
        "from pathlib import Path\n"
        "from kb_server.rdf.snapshot import Snapshot\n"
        "from kb_server.settings import Settings\n"
        "from kb_server.sparql.pool import QueryPool\n"
        f"pool = QueryPool({LONG_TIMEOUT!r})\n"
        f"print(pool.query(Snapshot(Path({str(snapshot.directory)!r}), Settings()), {query!r}, 'csv').body.decode())\n",
        encoding="utf-8",
    )
    return [sys.executable, str(script)]


def test_script_needs_no_main_guard_or_close(small, tmp_path):
    process = subprocess.run(write_query_script("ASK {}", small, tmp_path), capture_output=True, timeout=60, check=True)
    assert (process.stdout.strip(), process.stderr) == (b"true", b"")


def test_busy_worker_exits_with_parent(small, tmp_path, workers):
    with subprocess.Popen(write_query_script(RUNAWAY_QUERY, small, tmp_path)) as parent:
        try:
            wait_until_busy(lambda: psutil.Process(parent.pid).children(recursive=True))
            descendants = workers()
        finally:
            parent.kill()
    wait_until(lambda: not any(map(is_running, descendants)))
