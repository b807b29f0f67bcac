import asyncio
import os
from contextlib import closing

import pytest

from kb_server.errors import WorkerCrashedError
from kb_server.workers import process
from kb_server.workers.process import Worker

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True, params=sorted({False, process.LOOP_SUPPORTS_PIPES}))
def select_reader_mode(request, monkeypatch):
    monkeypatch.setattr(process, "LOOP_SUPPORTS_PIPES", request.param)


def call_worker(function, *arguments):
    async def run_calls():
        with closing(Worker(function, 60)) as worker:
            return [await worker.call_async(argument) for argument in arguments]

    return asyncio.run(run_calls())


def test_worker_transfers_messages_larger_than_pipe_buffer():
    assert call_worker(str.upper, "a", "b" * 3_000_000, "c") == ["A", "B" * 3_000_000, "C"]


def test_worker_exception_is_raised_in_caller():
    with pytest.raises(ValueError, match="seven"):
        call_worker(int, "seven")


def test_worker_crash_raises_error():
    with pytest.raises(WorkerCrashedError):
        call_worker(os._exit, 1)


def test_crashed_worker_is_not_reusable():
    with closing(Worker(os._exit, 60)) as worker:
        with pytest.raises(WorkerCrashedError):
            worker.call_blocking(1)
        assert not worker.is_reusable
