import gzip
import hashlib
import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import StreamRequestHandler, TCPServer

import pytest

from kb_server.ingest import fetch
from kb_server.ingest.fetch import read_downloads
from tests.card_samples import make_scryfall_card
from tests.samples import make_rulebook
from tests.tournament_samples import GUIDE, make_document_pdf

pytestmark = pytest.mark.slow

RULEBOOK = make_rulebook().encode()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        file_server = self.server
        if self.path == "/stalled":
            file_server.closing.wait(10)
            return
        if self.path == "/slow":
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
            with suppress(OSError):
                while not file_server.closing.wait(0.1):
                    self.wfile.write(b"a")
            return
        body = file_server.files.get(self.path, b"")
        etag = f'"{hashlib.sha256(body).hexdigest()}"'
        status = 304 if self.headers["If-None-Match"] == etag else 200 if body else 404
        status = file_server.failures.pop(0) if file_server.failures else status
        file_server.responses.append((self.path, status))
        self.send_response(status)
        for name, value in {"ETag": etag, "Content-Length": len(body), **file_server.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body if status == 200 else b"")

    def log_message(self, *_):
        pass


@pytest.fixture
def file_server(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.headers, server.responses, server.closing = (
            {"/rules.txt": RULEBOOK},
            {},
            [],
            threading.Event(),
        )
        server.failures = []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.closing.set()
        server.shutdown()


def list_source_names(mtgkb):
    return [source["name"] for source in mtgkb("sources", "--json").json["sources"] if source["name"] != "starter"]


def test_fetch_downloads_again_only_if_changed_or_removed(file_server, mtgkb):
    url = f"{file_server.url}/rules.txt"
    assert "2020-03-04" in mtgkb("fetch", url).out
    assert "unchanged" in mtgkb("fetch", url).out
    file_server.files["/rules.txt"] = RULEBOOK.replace(b"youngest", b"oldest")
    assert mtgkb("fetch", url).status == 0
    assert "oldest" in mtgkb("rule", "100.1c", "--edition", "2020-03-04").out
    assert mtgkb("remove", "rules.txt").status == 0
    assert mtgkb("fetch", url).status == 0
    assert [status for _, status in file_server.responses] == [200, 304, 200, 200]
    assert list_source_names(mtgkb) == ["rules.txt"]


def test_fetch_follows_page_link_and_continues_after_failure(file_server, mtgkb, write_file):
    file_server.files["/page"] = (
        b'<a href="robots.txt"><a href="/MagicCompRules 1.pdf"><a href="/MagicCompRules 1.txt">'
    )
    file_server.files["/MagicCompRules%201.txt"] = RULEBOOK
    listing = (
        f"[[downloads]]\nurl = '{file_server.url}/gone'\n"
        f"[[downloads]]\nurl = '{file_server.url}/page'\nlink = '{read_downloads()[0].link}'"
    )
    result = mtgkb("fetch", "--list", write_file("list.toml", listing))
    assert result.status == 2
    assert "404" in result.err and "mtgkb import FILE" in result.err
    assert list_source_names(mtgkb) == ["MagicCompRules 1.txt"]


def test_checksum_rejects_wrong_file_and_skips_known_file(file_server, mtgkb, write_file):
    listing = write_file(
        "list.toml", f"[[downloads]]\nurl = '{file_server.url}/rules.txt'\nchecksum_url = '{file_server.url}/sum'"
    )
    file_server.files["/sum"] = b"0" * 64
    assert "does not match" in mtgkb("fetch", "--list", listing).err
    file_server.files["/sum"] = hashlib.sha256(RULEBOOK).hexdigest().encode()
    assert mtgkb("fetch", "--list", listing).status == 0
    file_server.responses.clear()
    assert "unchanged" in mtgkb("fetch", "--list", listing).out
    assert file_server.responses == [("/sum", 200)]


def test_file_name_from_server_is_sanitized(file_server, mtgkb):
    file_server.headers["Content-Disposition"] = 'attachment; filename="../a:b.txt"'
    mtgkb("fetch", f"{file_server.url}/rules.txt")
    assert list_source_names(mtgkb) == ["_a_b.txt"]


@pytest.mark.parametrize(
    ("path", "length", "cause"),
    [
        ("/stalled", None, "no data received for 1 s"),
        ("/slow", None, "slower than"),
        ("/rules.txt", 5 << 30, "larger than the limit"),
        ("/rules.txt", len(RULEBOOK) + 9, "complete"),
        ("/other.txt", None, "mtgkb: other.txt: "),
    ],
)
def test_failed_download_reports_cause_and_imports_nothing(
    file_server, mtgkb, data_directory, monkeypatch, path, length, cause
):
    monkeypatch.setenv("MTGKB_DOWNLOAD_SILENCE_LIMIT_S", "1")
    file_server.files["/other.txt"] = b"Nothing of use."
    file_server.headers = {"Content-Length": length} if length else {}
    result = mtgkb("fetch", file_server.url + path)
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert cause in result.err
    assert not (data_directory / "manifest.json").exists()


def test_fetch_rejects_non_http_url(mtgkb, write_file):
    assert "not an http or https URL" in mtgkb("fetch", write_file("rules.txt", RULEBOOK).as_uri()).err


@pytest.mark.parametrize(
    ("failures", "retry_after", "expected_delays", "expected_status"),
    [
        ([503, 429], "7", [7, 7], 0),
        ([503], "Wed, 21 Oct 2015 07:28:00 GMT", [0], 0),
        ([503] * 9, "invalid", [1, 2, 4], 2),
        ([429], "3600", [], 2),
        ([500], "1", [], 2),
    ],
)
def test_retries_are_bounded(file_server, mtgkb, monkeypatch, failures, retry_after, expected_delays, expected_status):
    delays = []
    monkeypatch.setattr(fetch, "import_files", lambda *_: [None])
    monkeypatch.setattr(fetch, "sleep", delays.append)
    file_server.failures, file_server.headers = list(failures), {"Retry-After": retry_after}
    assert mtgkb("fetch", f"{file_server.url}/rules.txt").status == expected_status
    assert delays == expected_delays


@pytest.mark.parametrize("field", ["jsonl_download_uri", "download_uri"])
def test_fetch_follows_bulk_data_object_and_replaces_previous_file(file_server, mtgkb, field):
    for day in (1, 2):
        path = f"/cards-2027010{day}090000.jsonl.gz"
        file_server.files[path] = gzip.compress(json.dumps(make_scryfall_card("Dormouse")).encode(), mtime=day)
        file_server.files["/bulk"] = json.dumps({"object": "bulk_data", field: file_server.url + path}).encode()
        assert mtgkb("fetch", f"{file_server.url}/bulk").status == 0
    assert "unchanged" in mtgkb("fetch", f"{file_server.url}/bulk").out
    assert file_server.responses[-1] == (path, 304)
    assert list_source_names(mtgkb) == ["cards.jsonl.gz"]


def test_bulk_data_list_is_rejected_with_its_urls(file_server, mtgkb):
    item = {"object": "bulk_data", "uri": f"{file_server.url}/bulk/rulings"}
    file_server.files["/bulk"] = json.dumps({"object": "list", "data": [item]}).encode()
    assert f"fetch one of {item['uri']}" in mtgkb("fetch", f"{file_server.url}/bulk").err


class SocksHandler(StreamRequestHandler):
    """Completes a SOCKS 5 handshake for an IPv4 address, then responds to the request itself."""

    def handle(self):
        self.rfile.read(3)
        self.wfile.write(self.server.greeting)
        if self.rfile.read(10):
            self.wfile.write(b"\5\0\0\1" + bytes(6))
            while self.rfile.readline().strip():
                pass
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n" + RULEBOOK)


@pytest.mark.parametrize(
    ("greeting", "expected_error"),
    [(b"\5\0", ""), (b"not SOCKS", "the proxy failed"), (b"", "no data received for 2 s")],
)
def test_fetch_uses_socks_proxy(file_server, mtgkb, monkeypatch, greeting, expected_error):
    monkeypatch.setenv("MTGKB_DOWNLOAD_SILENCE_LIMIT_S", "2")
    with TCPServer(("127.0.0.1", 0), SocksHandler) as proxy:
        proxy.greeting = greeting
        threading.Thread(target=proxy.handle_request, daemon=True).start()
        monkeypatch.setenv("no_proxy", "")
        monkeypatch.setenv("http_proxy", f"socks5://127.0.0.1:{proxy.server_address[1]}")
        result = mtgkb("fetch", f"{file_server.url}/rules.txt")
    assert expected_error in result.err
    assert (list_source_names(mtgkb), file_server.responses) == ([] if expected_error else ["rules.txt"], [])


def test_fetch_imports_tournament_document(file_server, mtgkb):
    file_server.files["/guide.pdf"] = make_document_pdf(GUIDE)
    assert "IPG of 2021-03-03" in mtgkb("fetch", f"{file_server.url}/guide.pdf").out
