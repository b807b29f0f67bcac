import signal
import sys

import pytest

from tests.conftest import start_server
from tests.processes import is_running, list_descendants, wait_until
from tests.sparql.samples import RUNAWAY_QUERY
from tests.web.server.clients import LONG_TIMEOUTS, send_query

pytestmark = pytest.mark.slow


def count_workers(process):
    return sum("kb_server.workers.main" in child.cmdline() for child in list_descendants(process))


@pytest.mark.skipif(sys.platform == "win32", reason="signals are POSIX")
@pytest.mark.parametrize(
    ("workers", "signal_name", "status"),
    [("1", "SIGTERM", 0), ("1", "SIGINT", 130), ("2", "SIGINT", 130), ("2", "SIGKILL", -9)],
)
def test_no_process_outlives_server(starter_directory, workers, signal_name, status):
    with start_server(starter_directory, "--workers", workers, **LONG_TIMEOUTS) as (process, client):
        runaway = send_query(client, RUNAWAY_QUERY)
        # Each server process starts one spare worker, and the query starts another.
        wait_until(lambda: count_workers(process) > int(workers))
        children = list_descendants(process)
        process.send_signal(getattr(signal, signal_name))
        assert process.wait(30) == status
        if signal_name != "SIGKILL":
            assert runaway.getresponse().status == 503
        wait_until(lambda: not any(map(is_running, children)))


@pytest.mark.parametrize(("value", "is_logged"), [("0", False), ("1", True)])
def test_access_log_follows_setting(starter_directory, value, is_logged):
    with start_server(starter_directory, MTGKB_ACCESS_LOG=value) as (process, _):
        process.terminate()
        assert ('"GET /health HTTP/1.1" 200' in process.stdout.read()) == is_logged


def test_first_check_uses_worker_started_with_server(starter_directory):
    with start_server(starter_directory) as (process, client):
        wait_until(lambda: count_workers(process) == 1)
        [worker] = [child for child in list_descendants(process) if not child.children()]
        assert client.post("/api/check", content="en,fr\nTap it.,Dégagez-le.\n").json()["findings"]
        assert any("store" in file.path for file in worker.open_files())
