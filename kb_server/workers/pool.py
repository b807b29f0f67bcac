"""The pool that runs queries, checks and scenarios in worker processes, within limits of time and memory."""

import math
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any
lazy import asyncio

from kb_server.errors import LimitExceededError, Message, ServerBusyError, WorkerCrashedError, make_queue_full_error
from kb_server.workers.process import Worker
from kb_server.workers.tiers import Job, JobRestart, PriorityTier

_MONITOR_INTERVAL_SECONDS = 0.02
_CLOSED_MESSAGE = Message("the worker pool is closed")


@dataclass(frozen=True)
class PoolLimits:
    """`queue_setting` names the source of `queue_limit`. A worker that is blocked for `watchdog_seconds` exits."""

    queue_limit: int
    queue_setting: str
    watchdog_seconds: float
    reuse_memory_limit_mb: float
    memory_limit_mb: float = math.inf
    wait_limit_ms: float = math.inf


class WorkerPool[T]:
    """Calls `function` in workers that start on demand. Thread-safe. `tiers` are ordered from quickest to slowest."""

    def __init__(
        self,
        function: Callable[..., T],
        tiers: tuple[PriorityTier, ...],
        limits: PoolLimits,
        preloaded_modules: tuple[str, ...] = (),
    ) -> None:
        self._start_worker = partial(Worker, function, limits.watchdog_seconds)
        self._tiers, self._limits, self._preloaded_modules = tiers, limits, preloaded_modules
        self._lock = threading.Lock()
        self._idle_workers: list[Worker[T]] = []
        self._is_monitoring = self._is_closed = False

    def run_blocking(self, arguments: tuple[object, ...], time_limit_ms: float = math.inf) -> T:
        job = Job(time_limit_ms, self._tiers[0])
        while True:
            admission = threading.Event()
            try:
                if not self._admit_job(job, admission.set):
                    admission.wait()
                return self._assign_worker(job, None).call_blocking(*arguments)
            except WorkerCrashedError as crash:
                _raise_unless_restarted(job, crash)
            finally:
                self._release_job(job)

    async def run_async(
        self, arguments: tuple[object, ...], time_limit_ms: float = math.inf, *, is_slow: bool = False
    ) -> T:
        """Run a job, in the last tier if `is_slow`. Cancellation dequeues the job or kills its worker."""
        job, loop = Job(time_limit_ms, self._tiers[-1 if is_slow else 0]), asyncio.get_running_loop()
        while True:
            admission = loop.create_future()
            try:
                if not self._admit_job(job, partial(_resolve_future, admission, threading.get_ident())):
                    await admission
                return await self._assign_worker(job, loop).call_async(*arguments)
            except WorkerCrashedError as crash:
                _raise_unless_restarted(job, crash)
            finally:
                self._release_job(job)

    def start_spare_worker(self) -> None:
        """Start a worker with `preloaded_modules`, unless one is idle. If that fails, the next job reports why."""
        with self._lock, suppress(ServerBusyError):
            if not self._idle_workers and not self._is_closed:
                self._idle_workers.append(self._start_worker(self._preloaded_modules))

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for tier in self._tiers:
                for job in (*tier.waiting, *tier.running):
                    job.stop(ServerBusyError(_CLOSED_MESSAGE))
            while self._idle_workers:
                self._idle_workers.pop().close()

    def _admit_job(self, job: Job, wake: Callable[[], object]) -> bool:
        """Return True if `job` can run now. Otherwise queue it, and call `wake` when it is admitted or stopped."""
        with self._lock:
            if self._is_closed:
                raise ServerBusyError(_CLOSED_MESSAGE)
            if not self._is_monitoring:
                self._is_monitoring = True
                threading.Thread(target=self._monitor_jobs, name="worker-monitor", daemon=True).start()
            if job.tier.has_capacity():
                job.tier.running.add(job)
                return True
            if len(job.tier.waiting) >= self._limits.queue_limit:
                raise make_queue_full_error(self._limits.queue_limit, self._limits.queue_setting)
            job.wake, job.start_time = wake, time.monotonic()
            job.tier.waiting.append(job)
            return False

    def _assign_worker(self, job: Job, loop: asyncio.AbstractEventLoop | None) -> Worker[T]:
        with self._lock:
            if job.stop_reason:
                raise job.stop_reason
            while self._idle_workers and not self._idle_workers[-1].is_available(loop):
                self._idle_workers.pop().close()
            # The last tier uses single-use workers, so that quick jobs keep the workers with warm caches.
            worker = self._idle_workers.pop() if self._idle_workers and job.tier.next_tier else self._start_worker()
            job.worker, job.start_time = worker, time.monotonic()
            return worker

    def _release_job(self, job: Job) -> None:
        with self._lock:
            job.tier.remove_job(job)
            next_tier, worker = job.tier.next_tier, job.worker
            # A process retains freed memory, which would count against the next job's limit.
            if worker and next_tier and worker.is_reusable and worker.memory_mb <= self._limits.reuse_memory_limit_mb:
                self._idle_workers.append(worker)
            elif worker:
                worker.close()
            if next_tier and isinstance(job.stop_reason, JobRestart):
                job.tier, job.stop_reason, job.worker, job.initial_cpu_seconds = next_tier, None, None, None

    def _monitor_jobs(self) -> None:
        """Enforce the limits until no job is running."""
        while True:
            time.sleep(_MONITOR_INTERVAL_SECONDS)
            with self._lock:
                if not any(tier.running for tier in self._tiers):
                    self._is_monitoring = False
                    return
                now = time.monotonic()
                for tier in self._tiers:
                    for job in tuple(tier.waiting):
                        self._enforce_wait_limit(job, now)
                    for job in tuple(tier.running):
                        if job.worker and not job.stop_reason:
                            self._enforce_run_limits(job, job.worker, now)

    def _enforce_wait_limit(self, job: Job, now: float) -> None:
        limit_ms = self._limits.wait_limit_ms
        if job.waited_seconds + now - job.start_time > limit_ms / 1000:
            reason = Message(
                "no worker was available within the wait limit of {limit_ms} ms (MTGKB_QUERY_WAIT_LIMIT_MS)",
                limit_ms=limit_ms,
            )
            job.stop(ServerBusyError(Message("the server is busy: {reason}", reason=reason)))

    def _enforce_run_limits(self, job: Job, worker: Worker[Any], now: float) -> None:
        elapsed_seconds = now - max(job.start_time, worker.ready_time)
        if elapsed_seconds > job.time_limit_ms / 1000:
            job.stop(
                LimitExceededError.from_setting(
                    Message("time limit of {time_limit_ms} ms", time_limit_ms=job.time_limit_ms), "query_time_limit_ms"
                )
            )
        elif elapsed_seconds > _MONITOR_INTERVAL_SECONDS / 2:
            worker.measure_usage()
            if job.initial_cpu_seconds is None:
                job.initial_cpu_seconds = worker.cpu_seconds
            if worker.memory_mb > (limit_mb := self._limits.memory_limit_mb):
                job.stop(
                    LimitExceededError.from_setting(
                        Message("memory limit of {limit_mb} MB", limit_mb=limit_mb), "query_memory_limit_mb"
                    )
                )
            elif worker.cpu_seconds - job.initial_cpu_seconds > job.tier.slice_seconds:
                job.demote()
            elif job.tier.is_low_priority:
                worker.lower_priority()


def _raise_unless_restarted(job: Job, crash: WorkerCrashedError) -> None:
    if not isinstance(job.stop_reason, JobRestart):
        raise job.stop_reason or crash from None


def _resolve_future(future: asyncio.Future[None], loop_thread_id: int) -> None:
    if threading.get_ident() != loop_thread_id:
        future.get_loop().call_soon_threadsafe(_resolve_future, future, loop_thread_id)
    elif not future.done():
        future.set_result(None)
