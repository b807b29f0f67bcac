"""Large uploads and long scenarios, on a real server."""

import asyncio
import sys
from contextlib import closing, contextmanager, suppress

import psutil
import pytest

from kb_server.web.http.concurrency import create_job_pool
from tests.conftest import start_server
from tests.processes import is_running, list_descendants, wait_until
from tests.web.http.jobs import compute_forever, return_zero
from tests.web.server.clients import connect

pytestmark = pytest.mark.slow

TABLE = "id,source,target\n1,Tap it.,それをアンタップする。\n"
LARGE = (TABLE + "\n" * (1 << 19)).encode()
LONG_SCENARIO = "players: [Ana]\nevents:\n" + "  - untap: Ana\n" * 300 + "#" * 20_000


@pytest.fixture(scope="module")
def server(starter_directory):
    with start_server(starter_directory, MTGKB_UPLOAD_QUEUE_LIMIT="1") as process_and_client:
        yield process_and_client


def open_connection(client):
    return closing(connect(client))


def begin_upload(connection, client):
    connection.request("POST", "/api/check", LARGE[:100], {"Content-Length": str(len(LARGE))})
    client.get("/health")


def test_incomplete_uploads_occupy_no_worker(server):
    _, client = server
    with open_connection(client) as first, open_connection(client) as second:
        begin_upload(first, client)
        begin_upload(second, client)
        assert client.post("/api/check", content=LARGE).json()["findings"]
        first.send(LARGE[100:])
        assert b"untap" in first.getresponse().read()


def test_upload_limit_applies_only_to_large_uploads(server):
    _, client = server
    with (
        open_connection(client) as first,
        open_connection(client) as second,
        open_connection(client) as third,
        open_connection(client) as fourth,
    ):
        for connection in (first, second, third, fourth):
            begin_upload(connection, client)
        response = fourth.getresponse()
        assert (response.status, b"MTGKB_UPLOAD_QUEUE_LIMIT" in response.read()) == (503, True)
        assert client.post("/api/check", content=TABLE).json()["findings"]


@contextmanager
def suspend_workers(process):
    """Suspend the workers of `process`, so that they can exit only by being killed."""
    workers = list_descendants(process)
    for worker in workers:
        worker.suspend()
    try:
        yield workers
    finally:
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.resume()


@pytest.mark.parametrize(("path", "body"), [("/api/check", LARGE), ("/api/reason", LONG_SCENARIO)], ids=range(2))
def test_disconnect_kills_dedicated_worker_of_large_job(server, path, body):
    process, client = server
    client.post("/api/check", content=TABLE)
    idle_workers = set(list_descendants(process))
    with open_connection(client) as connection:
        connection.request("POST", path, body)
        wait_until(lambda: set(list_descendants(process)) - idle_workers)
        [worker] = set(list_descendants(process)) - idle_workers
        worker.suspend()  # So that it cannot end by finishing.
        assert client.post("/api/check", content=TABLE).json()["findings"]
    wait_until(lambda: not is_running(worker))


@pytest.mark.parametrize(("path", "body"), [("/api/check", TABLE.encode()), ("/api/reason", "{}")], ids=range(2))
def test_disconnect_kills_worker_of_small_job(server, path, body):
    process, client = server
    client.post("/api/check", content=TABLE)
    with suspend_workers(process) as workers:
        with open_connection(client) as connection:
            connection.request("POST", path, body)
            assert client.get("/term/cipher").status_code == 200
        wait_until(lambda: not all(map(is_running, workers)))


@pytest.mark.skipif(sys.platform == "win32", reason="signals are POSIX")
def test_shutdown_returns_503_for_running_check(starter_directory):
    with start_server(starter_directory) as (process, client), open_connection(client) as connection:
        client.post("/api/check", content=TABLE)
        with suspend_workers(process):
            connection.request("POST", "/api/check", TABLE.encode())
            client.get("/health")
            process.terminate()
            assert connection.getresponse().status == 503
            assert process.wait(30) == 0


def test_slow_job_with_small_input_does_not_block_quick_job(starter):
    async def run_jobs():
        arguments = (starter.directory, starter.settings)
        with closing(create_job_pool(starter.settings)) as pool:
            slow_jobs = [asyncio.create_task(pool.run_async((compute_forever, *arguments))) for _ in range(2)]
            await asyncio.sleep(0)
            result = await asyncio.wait_for(pool.run_async((return_zero, *arguments)), 60)
            return result, [job.cancel() for job in slow_jobs]

    assert asyncio.run(run_jobs()) == (0, [True, True])


def test_long_scenario_runs_to_completion(server):
    _, client = server
    assert len(client.post("/api/reason", content=LONG_SCENARIO).json()["steps"]) == 300
