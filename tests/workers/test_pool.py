import asyncio
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from kb_server.errors import LimitExceededError, ServerBusyError
from kb_server.settings import Settings
from kb_server.sparql.pool import QueryPool
from tests.sparql.samples import RUNAWAY_QUERY, get_result_values

pytestmark = pytest.mark.slow

DIGITS = " ".join(f"VALUES ?{name} {{ 0 1 2 3 4 5 6 7 8 9 }}" for name in "abcdef")
MEDIUM = f"SELECT (COUNT(*) AS ?n) {{ {DIGITS} }}"


def test_pool_completes_burst_of_medium_queries(starter):
    async def run_burst(pool):
        return await asyncio.gather(*(pool.query_async(starter, MEDIUM) for _ in range(6)))

    with QueryPool(Settings(query_workers=1, query_quick_slice_ms=1)) as pool:
        assert [get_result_values(result) for result in asyncio.run(run_burst(pool))] == [["1000000"]] * 6


def test_pool_enforces_wait_limit(starter):
    slices = {"query_quick_slice_ms": 1, "query_medium_slice_ms": 1}
    settings = Settings(query_slow_workers=1, query_wait_limit_ms=100, query_time_limit_ms=600_000, **slices)
    with ThreadPoolExecutor() as threads, QueryPool(settings) as pool:
        runaways = [threads.submit(pool.query, starter, RUNAWAY_QUERY) for _ in range(2)]
        with pytest.raises(ServerBusyError, match="wait limit of 100 ms"):
            next(as_completed(runaways, 30)).result()


@pytest.mark.parametrize(("requested_ms", "expected_ms"), [(100, 100), (60_000, 200)])
def test_caller_can_only_lower_time_limit(starter, requested_ms, expected_ms):
    with (
        QueryPool(Settings(query_time_limit_ms=200)) as pool,
        pytest.raises(LimitExceededError, match=f"of {expected_ms} ms"),
    ):
        pool.query(starter, RUNAWAY_QUERY, time_limit_ms=requested_ms)
