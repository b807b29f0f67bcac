"""Run users' queries in worker processes, because the query engine cannot cancel a query and can crash on one."""

import os
from typing import Self

from kb_server.errors import BadInput, InputTooLargeError, Message
from kb_server.rdf.namespaces import BASE_IRI, PREFIXES
from kb_server.rdf.snapshot import Snapshot
from kb_server.settings import Settings
from kb_server.sparql.evaluator import QueryEvaluator
from kb_server.sparql.formats import (
    DEFAULT_FORMATS,
    Dataset,
    QueryResult,
    QueryTask,
    ResultFormats,
    get_formats_by_name,
)
from kb_server.sparql.validation import Predeclared
from kb_server.workers.pool import PoolLimits, WorkerPool
from kb_server.workers.tiers import PriorityTier

PREDECLARED = Predeclared(base_iri=BASE_IRI, prefixes=PREFIXES)


class QueryPool:
    """A `WorkerPool` for SPARQL. A query's `time_limit_ms` can only lower the configured limit."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        evaluator = QueryEvaluator(PREDECLARED, settings.query_nesting_limit, settings.query_result_limit_mb)
        slow = PriorityTier(settings.query_slow_workers, is_low_priority=True)
        medium = PriorityTier(settings.query_workers, settings.query_medium_slice_ms / 1000, slow)
        # More quick workers than cores would only share the cores, each with colder caches.
        quick_capacity = min(settings.query_workers, os.cpu_count() or 1)
        quick = PriorityTier(quick_capacity, settings.query_quick_slice_ms / 1000, medium)
        limits = PoolLimits(
            settings.query_queue_limit,
            "query_queue_limit",
            watchdog_seconds=settings.query_time_limit_ms / 1000,
            reuse_memory_limit_mb=settings.query_memory_limit_mb / 2,
            memory_limit_mb=settings.query_memory_limit_mb,
            wait_limit_ms=settings.query_wait_limit_ms,
        )
        self._workers = WorkerPool(evaluator, (quick, medium, slow), limits)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._workers.close()

    def start_spare_worker(self) -> None:
        """Start a worker in the background for the first query."""
        self._workers.start_spare_worker()

    def query(
        self,
        snapshot: Snapshot,
        text: str,
        format: str | None = None,
        dataset: Dataset | None = None,
        *,
        time_limit_ms: int | None = None,
    ) -> QueryResult:
        """Run the query `text` and block until it ends. `format` defaults to JSON, or to Turtle for a graph."""
        task = self._create_task(snapshot, text, get_formats_by_name(format), dataset)
        return QueryResult(*self._workers.run_blocking(task, self._clamp_time_limit(time_limit_ms)))

    async def query_async(
        self,
        snapshot: Snapshot,
        text: str,
        formats: ResultFormats = DEFAULT_FORMATS,
        dataset: Dataset | None = None,
        *,
        time_limit_ms: int | None = None,
    ) -> QueryResult:
        """Run the query `text`. Cancellation stops the query."""
        task = self._create_task(snapshot, text, formats, dataset)
        return QueryResult(*await self._workers.run_async(task, self._clamp_time_limit(time_limit_ms)))

    def _create_task(self, snapshot: Snapshot, text: str, formats: ResultFormats, dataset: Dataset | None) -> QueryTask:
        limit_kb = self._settings.query_size_limit_kb
        if len(text.encode(errors="replace")) > limit_kb << 10:
            raise InputTooLargeError(
                Message(
                    "the query is over the size limit of {limit_kb} kB (MTGKB_QUERY_SIZE_LIMIT_KB)", limit_kb=limit_kb
                )
            )
        if not text.strip():
            raise BadInput(Message("the query is empty"))
        return QueryTask(str(snapshot.store_directory.absolute()), text, dataset, *formats)

    def _clamp_time_limit(self, requested_ms: int | None) -> int:
        max_ms = self._settings.query_time_limit_ms
        return max_ms if requested_ms is None else min(requested_ms, max_ms)
