"""The endpoint over a real connection: validators, compression, CORS and limits."""

import asyncio
from urllib.parse import urlencode

import httpx2
import pytest
from fastapi.testclient import TestClient

from kb_server.ingest.base import Base
from kb_server.web.app import create_app
from tests.sparql.samples import RUNAWAY_QUERY

LABELS = {"query": "SELECT * { ?term skos:prefLabel ?label }"}


@pytest.fixture(scope="module")
def client(site):
    with httpx2.Client(base_url=site, timeout=60) as client:
        yield client


def test_matching_etag_returns_304(client):
    etag = client.get("/sparql", params=LABELS).headers["etag"]
    revalidation = client.get("/sparql", params=LABELS, headers={"If-None-Match": f'"other", {etag}'})
    assert (revalidation.status_code, revalidation.content, revalidation.headers["etag"]) == (304, b"", etag)
    as_csv = client.get("/sparql", params=LABELS, headers={"If-None-Match": etag, "Accept": "text/csv"})
    assert (as_csv.status_code, as_csv.headers["content-type"]) == (200, "text/csv; charset=utf-8")


def test_response_is_compressed_only_if_gzip_is_accepted(client):
    encodings = ("gzip", "identity", "gzip;q=0")
    responses = [client.get("/sparql", params=LABELS, headers={"Accept-Encoding": encoding}) for encoding in encodings]
    assert [response.headers.get("content-encoding") for response in responses] == ["gzip", None, None]
    assert responses[0].content == responses[1].content


def test_head_returns_headers_of_get(client):
    head, get = client.head("/sparql", params=LABELS), client.get("/sparql", params=LABELS)
    assert head.content == b""
    assert all(head.headers[name] == get.headers[name] for name in ("etag", "content-length", "content-type"))


def test_unsupported_method_lists_allowed_methods(client):
    response = client.put("/sparql", params=LABELS)
    assert (response.status_code, response.headers["allow"]) == (405, "GET, HEAD, POST, OPTIONS")
    options = client.options("/sparql")
    assert (options.status_code, options.headers["allow"]) == (204, response.headers["allow"])


@pytest.mark.parametrize("path", ["/sparql?query=ASK{}", "/sparql?query=ASK", "/sparql", "/api/sources", "/api/term/x"])
def test_cors_allows_results_and_errors(client, path):
    origin = {"Origin": "https://example.org"}
    assert client.get(path, headers=origin).headers.get_list("access-control-allow-origin") == ["*"]
    preflight = client.options(path, headers=origin | {"Access-Control-Request-Method": "POST"})
    assert (preflight.status_code, preflight.headers["access-control-allow-origin"]) == (200, "*")
    assert "POST" in preflight.headers["access-control-allow-methods"]


def test_predeclared_prefix_can_be_redeclared(client):
    def expand_name(prologue):
        query = {"query": prologue + "SELECT (term:x AS ?x) {}"}
        return client.get("/sparql", params=query, headers={"Accept": "text/csv"}).text.split()[1]

    assert (expand_name(""), expand_name("PREFIX term: <urn:> ")) == ("https://w3id.org/mtgkb/term/x", "urn:x")


def test_timeout_parameter_lowers_time_limit(client):
    response = client.get("/sparql", params={"query": RUNAWAY_QUERY, "timeout": "0.15"})
    assert response.status_code == 422
    assert "time limit of 150 ms" in response.json()["error"]


@pytest.mark.parametrize("timeout", ["soon", "0", "-1", "nan", "inf"])
def test_invalid_timeout_is_rejected(client, timeout):
    assert "`timeout`" in client.get("/sparql", params={"query": "ASK {}", "timeout": timeout}).json()["error"]


@pytest.mark.slow
def test_runaway_query_returns_422_naming_limit(starter_directory, monkeypatch):
    monkeypatch.setenv("MTGKB_QUERY_TIME_LIMIT_MS", "200")
    with TestClient(create_app(Base(starter_directory))) as client:
        response = client.get("/sparql", params={"query": RUNAWAY_QUERY})
    assert response.status_code == 422
    assert "time limit of 200 ms" in response.json()["error"]


@pytest.mark.slow
def test_disconnect_frees_worker(starter_directory, monkeypatch):
    monkeypatch.setenv("MTGKB_QUERY_WORKERS", "1")
    monkeypatch.setenv("MTGKB_QUERY_TIME_LIMIT_MS", "600000")
    app = create_app(Base(starter_directory))
    query_string = urlencode({"query": RUNAWAY_QUERY}).encode()
    scope = {"type": "http", "method": "GET", "path": "/sparql", "query_string": query_string, "headers": []}

    async def receive_disconnect():
        return {"type": "http.disconnect"}

    async def discard_message(message):
        pass

    async def run_requests():
        await app(scope, receive_disconnect, discard_message)
        return await app.state.queries.query_async(app.state.base.get_snapshot(), "ASK {}")

    with TestClient(app):
        assert b"true" in asyncio.run(asyncio.wait_for(run_requests(), 30)).body
