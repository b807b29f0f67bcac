import socket

import pytest

from tests.conftest import start_server
from tests.web.server.clients import send_query

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def client(starter_directory):
    with start_server(starter_directory, MTGKB_CLIENT_SILENCE_LIMIT_S="1") as (_, client):
        yield client


@pytest.fixture
def connection(client):
    with socket.create_connection((client.base_url.host, client.base_url.port), timeout=30) as connection:
        yield connection


@pytest.mark.parametrize(("spaces", "status"), [(200_000, 200), (300_000, 413), (2_000_000, 414)])
def test_long_url_succeeds_or_names_limit(client, spaces, status):
    response = send_query(client, "ASK" + " " * spaces + "{}").getresponse()
    assert response.status == status
    assert (b"true" if status == 200 else b"MTGKB_QUERY_SIZE_LIMIT_KB") in response.read()


@pytest.mark.parametrize("is_chunked", [False, True])
@pytest.mark.parametrize(
    ("path", "body", "expected"),
    [("/sparql", b"ASK {}", "true"), ("/api/check", "en,fr\nTap it.,Dégagez-le.\n".encode(), "untap")],
)
def test_post_with_upgrade_header_keeps_body(client, path, body, expected, is_chunked):
    headers = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "Content-Type": "application/sparql-query"}
    for _ in range(2):
        response = client.post(path, content=iter([body]) if is_chunked else body, headers=headers)
        assert (response.status_code, expected in response.text) == (200, True)


def test_idle_timeout_applies_to_body_of_rejected_request(connection):
    connection.sendall(b"POST /health HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n")
    assert b" 405 " in connection.recv(1000)
    connection.sendall(b"a")
    with connection.makefile("rb") as stream:
        assert b"HTTP/" not in stream.read()


def test_oversized_headers_are_rejected(connection):
    connection.sendall(b"GET /health HTTP/1.1\r\nCookie: ".ljust((1 << 20) + 100, b"a"))
    assert b"headers are over the limit" in connection.recv(1000)


@pytest.mark.parametrize("partial_head", [b"", b"GET /health HTTP/1.1\r\nHost:"])
def test_idle_timeout_applies_to_incomplete_head(connection, partial_head):
    connection.sendall(partial_head)
    assert connection.recv(1000) == b""


def test_pipelined_responses_arrive_in_order(connection):
    request = "{} /sparql?query=ASK%7B%7D HTTP/1.1\r\nHost: here\r\nConnection: {}\r\n\r\n"
    requests = [("HEAD", "keep-alive"), ("GET", "keep-alive"), ("HEAD", "close")]
    connection.sendall("".join(request.format(*fields) for fields in requests).encode())
    with connection.makefile("rb") as stream:
        responses = stream.read().split(b"HTTP/1.1 200 OK")[1:]
    assert [response.endswith(b"true}") for response in responses] == [False, True, False]
