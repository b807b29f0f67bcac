"""Run checks and scenarios in worker processes, and cancel a request's work when its client disconnects."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import Request

from kb_server.errors import ClientDisconnectedError, InputTooLargeError, Message
from kb_server.rdf.snapshot import Snapshot
from kb_server.settings import Settings
from kb_server.workers.jobs import run_on_snapshot
from kb_server.workers.pool import PoolLimits, WorkerPool
from kb_server.workers.tiers import PriorityTier

TIER_CAPACITY = 2
_QUICK_SLICE_SECONDS = 0.25
# Long enough for a new worker to index the terms of a large base.
_MEDIUM_SLICE_SECONDS = 3
_DISCONNECT_CHECK_DELAY_SECONDS = 0.05


def create_job_pool(settings: Settings, preloaded_modules: tuple[str, ...] = ()) -> WorkerPool[Any]:
    slow = PriorityTier(TIER_CAPACITY)
    medium = PriorityTier(2 * TIER_CAPACITY, _MEDIUM_SLICE_SECONDS, slow)
    quick = PriorityTier(TIER_CAPACITY, _QUICK_SLICE_SECONDS, medium)
    limits = PoolLimits(
        settings.upload_queue_limit, "upload_queue_limit", watchdog_seconds=600, reuse_memory_limit_mb=512
    )
    return WorkerPool(run_on_snapshot, (quick, medium, slow), limits, preloaded_modules)


async def run_in_worker[T](
    request: Request, snapshot: Snapshot, function: Callable[[Snapshot], T], *, is_large: bool
) -> T:
    """Run `function(snapshot)` in a worker, in the slow tier if `is_large`. `function` and its result must pickle."""
    pool: WorkerPool[T] = request.app.state.jobs
    # A long job occupies its worker, so start a spare one, and the next job does not wait for imports.
    timer = asyncio.get_running_loop().call_later(_QUICK_SLICE_SECONDS, pool.start_spare_worker)
    job = pool.run_async((function, snapshot.directory, snapshot.settings), is_slow=is_large)
    try:
        return await cancel_on_disconnect(request, job)
    except MemoryError:
        raise InputTooLargeError(
            Message("the server has too little memory for this request: send it in parts")
        ) from None
    finally:
        timer.cancel()


async def cancel_on_disconnect[T](request: Request, awaitable: Awaitable[T]) -> T:
    """Await `awaitable`, and cancel it if the client disconnects. The body of `request` must be read first."""
    # An `anyio.CancelScope` is avoided here, because every small query would pay for it.
    caller = asyncio.current_task()
    assert caller
    tasks: list[asyncio.Task[None]] = []

    async def wait_for_disconnect() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        caller.cancel()

    # Most requests end before this delay, and so avoid the cost of a task.
    timer = asyncio.get_running_loop().call_later(
        _DISCONNECT_CHECK_DELAY_SECONDS, lambda: tasks.append(asyncio.create_task(wait_for_disconnect()))
    )
    try:
        return await awaitable
    except asyncio.CancelledError:
        if tasks and tasks[0].done() and not caller.uncancel():
            raise ClientDisconnectedError("the client disconnected") from None
        raise
    finally:
        timer.cancel()
        for task in tasks:
            task.cancel()
