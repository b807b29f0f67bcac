"""A multilevel feedback queue: a job moves to a slower tier as it uses CPU time, so it never delays a quicker job."""

import math
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from kb_server.workers.process import Worker

_BACKLOG_SECONDS = 0.1


class JobRestart(Exception):
    """The job used its tier's time slice and the next tier is full, so it queues there and starts again."""


@dataclass(eq=False, slots=True)
class Job:
    """One call of a pool's function. Its methods require the pool's lock, so that `worker` cannot be reassigned."""

    time_limit_ms: float
    tier: PriorityTier
    wake: Callable[[], object] = lambda: None
    start_time: float = 0  # of the current wait or run
    waited_seconds: float = 0
    worker: Worker[Any] | None = None
    initial_cpu_seconds: float | None = None
    stop_reason: Exception | None = None

    def stop(self, reason: Exception) -> None:
        self.stop_reason = reason
        if self.worker:
            self.worker.kill()
        elif self in self.tier.waiting:
            self.tier.waiting.remove(self)
            self.wake()

    def demote(self) -> None:
        tier, next_tier = self.tier, self.tier.next_tier
        if next_tier and next_tier.has_capacity():
            next_tier.running.add(self)
            self.tier = next_tier
            tier.remove_job(self)
        else:
            self.stop(JobRestart())


@dataclass(eq=False, slots=True)
class PriorityTier:
    """Runs up to `capacity` jobs. A job that has used `slice_seconds` of CPU time moves to `next_tier`."""

    capacity: int
    slice_seconds: float = math.inf
    next_tier: PriorityTier | None = None
    is_low_priority: bool = False
    running: set[Job] = field(default_factory=set)
    waiting: deque[Job] = field(default_factory=deque)
    admitted_newest: bool = False

    def has_capacity(self) -> bool:
        return len(self.running) < self.capacity

    def remove_job(self, job: Job) -> None:
        """Remove `job` and admit waiting jobs, oldest first.

        In a backlog, every second admission takes the newest job, so that a burst does not starve later requests.
        """
        if job in self.running:
            self.running.remove(job)
        elif job in self.waiting:
            self.waiting.remove(job)
        while self.waiting and self.has_capacity():
            now = time.monotonic()
            self.admitted_newest = not self.admitted_newest and now - self.waiting[0].start_time > _BACKLOG_SECONDS
            next_job = self.waiting.pop() if self.admitted_newest else self.waiting.popleft()
            next_job.waited_seconds += now - next_job.start_time
            self.running.add(next_job)
            next_job.wake()
