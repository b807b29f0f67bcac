from unittest.mock import Mock

import pytest
from fastapi.testclient import TestClient

from kb_server.ingest.base import Base
from kb_server.settings import Settings
from kb_server.web.app import create_app

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("cache_mb", "expression", "run_count"),
    [("64", "1", 1), ("64", "'random'", 1), ("0", "1", 2)]
    + [("64", call, 2) for call in ("RAND()", "now ()", "UUID#\n()", "StrUuid()", "BNODE('a')")],
)
def test_cache_serves_only_deterministic_queries(starter_directory, monkeypatch, cache_mb, expression, run_count):
    monkeypatch.setenv("MTGKB_QUERY_CACHE_MB", cache_mb)
    app, calls = create_app(Base(starter_directory)), []
    run = app.state.queries.query_async
    monkeypatch.setattr(
        app.state.queries, "query_async", lambda *args, **kwargs: calls.append(1) or run(*args, **kwargs)
    )
    with TestClient(app) as client:
        for _ in range(2):
            assert client.post("/sparql", data={"query": f"SELECT ({expression} AS ?x) {{}}"}).status_code == 200
    assert len(calls) == run_count


def test_cache_evicts_least_recently_used_and_skips_large_responses(starter_directory, monkeypatch):
    app = create_app(Base(starter_directory, Settings(query_cache_mb=1)))
    run = Mock(wraps=app.state.queries.query_async)
    monkeypatch.setattr(app.state.queries, "query_async", run)

    def is_cached(number, size=100_000):
        run.reset_mock()
        assert client.post("/sparql", data={"query": f"SELECT ('{'x' * size}' AS ?x{number}) {{}}"}).is_success
        return not run.called

    # An entry holds the query and the result, so five fit in the cache.
    with TestClient(app, headers={"Accept-Encoding": "identity"}) as client:
        assert [is_cached(number) for number in (0, 1, 2, 3, 4, 0)] == [False] * 5 + [True]
        assert [is_cached(number) for number in (5, 0, 1)] == [False, True, False]
        assert [is_cached(6, size=150_000) for _ in range(2)] == [False, False]
