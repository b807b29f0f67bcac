"""A real server under load."""

import pytest

from tests.conftest import start_server
from tests.processes import list_descendants, wait_until
from tests.sparql.samples import CROSS_PRODUCT, RUNAWAY_QUERY
from tests.web.server.clients import LONG_TIMEOUTS, connect, send_query

pytestmark = pytest.mark.slow

LARGE = "id,source,target\n1,Tap it.,それをアンタップする。\n" + "\n" * (1 << 20)


def test_server_responds_during_runaway_queries(starter_directory):
    with start_server(starter_directory, **LONG_TIMEOUTS) as (process, client):
        runaways = [send_query(client, f"{RUNAWAY_QUERY} #{n}") for n in range(12)]
        for n in range(5):
            nested = client.post("/sparql", data={"query": "ASK " + "{" * 5000 + "}" * 5000})
            assert (nested.status_code, "MTGKB_QUERY_NESTING_LIMIT" in nested.text) == (422, True)
            assert client.get("/sparql", params={"query": f"ASK {{ FILTER({n} >= 0) }}"}).json()["boolean"]
            assert client.get("/search?q=cipher", follow_redirects=True).status_code == 200
        for connection in runaways:
            connection.close()
        wait_until(lambda: len(list_descendants(process)) <= 4)


def test_full_queue_returns_retry_after(starter_directory):
    limits = {"MTGKB_QUERY_WORKERS": "1", "MTGKB_QUERY_QUEUE_LIMIT": "1", "MTGKB_QUERY_TIME_LIMIT_MS": "300"}
    with start_server(starter_directory, **limits) as (_, client):
        responses = [
            connection.getresponse() for connection in [send_query(client, f"{RUNAWAY_QUERY} #{n}") for n in range(8)]
        ]
        rejection = next(response for response in responses if response.status == 503)
        assert rejection.headers["retry-after"].isdecimal()
        assert b"MTGKB_QUERY_QUEUE_LIMIT" in rejection.read()


def test_unread_responses_count_against_sending_limit(starter_directory):
    query = f"SELECT * {{ {CROSS_PRODUCT} }} LIMIT 40000"
    with start_server(starter_directory, MTGKB_SENDING_LIMIT_MB="1") as (_, client):
        connection = send_query(client, query)
        unread = connection.getresponse()
        rejection = send_query(client, query).getresponse()
        assert (rejection.status, b"MTGKB_SENDING_LIMIT_MB" in rejection.read()) == (503, True)
        assert len(unread.read()) == len(send_query(client, query).getresponse().read()) > 20 << 20


def test_large_uploads_wait_in_bounded_queue(starter_directory):
    with start_server(starter_directory, MTGKB_UPLOAD_QUEUE_LIMIT="1") as (_, client):
        uploads = [connect(client) for _ in range(4)]
        for upload in uploads:
            upload.request("POST", "/api/check", headers={"Content-Length": str(len(LARGE.encode()))})
            client.get("/health")
        rejection = uploads[3].getresponse()
        assert (rejection.status, b"MTGKB_UPLOAD_QUEUE_LIMIT" in rejection.read()) == (503, True)
        assert client.post("/api/check", content=LARGE.strip()).json()["findings"]
        uploads[0].close()
        uploads[2].send(LARGE.encode())
        assert b"untap" in uploads[2].getresponse().read()
        uploads[1].close()


def test_idle_upload_returns_408(starter_directory):
    with start_server(starter_directory, MTGKB_CLIENT_SILENCE_LIMIT_S="1") as (_, client):
        upload = connect(client)
        upload.request("POST", "/api/check", headers={"Content-Length": "1000000"})
        assert upload.getresponse().status == 408
