import shutil

import pytest
from fastapi.testclient import TestClient

from kb_server import open_base
from kb_server.ingest.base import Base
from kb_server.language import messages
from kb_server.web.app import create_app
from tests.samples import make_rulebook

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", ["cipher", "cryptage", "暗号"])
def test_search_in_any_language_redirects_to_trilingual_page(html_client, name):
    page = html_client.get("/search", params={"q": name})
    assert page.url.path == "/term/cipher"
    assert all(text in page.text for text in ("702.99c", "Last Thoughts", "Deux choses", "戦場"))


@pytest.mark.parametrize(
    "path", ["/", "/search", "/card/last-thoughts", "/rule/702.99", "/edition/2013-02-01/702.97a", "/set/GTC"]
)
def test_page_uses_accept_language(html_client, path):
    assert "Rechercher" in html_client.get(path, headers={"Accept-Language": "fr-CA,en;q=0.5"}).text


def test_api_matches_cli_output(html_client, mtgkb, starter_directory, monkeypatch):
    monkeypatch.setenv("MTGKB_HOME", str(starter_directory))
    assert html_client.get("/api/lookup?q=暗号").json() == mtgkb("lookup", "暗号", "--json").json
    assert html_client.get("/api/rule/702.99c").json() == mtgkb("rule", "702.99c", "--json").json


@pytest.mark.parametrize(("path", "status"), [("/term/none", 404), ("/a b/<c>", 404), ("/api/rule/seven", 400)])
def test_invalid_path_returns_client_error(html_client, path, status):
    assert html_client.get(path).status_code == status


def test_imported_and_searched_markup_is_escaped(write_file, data_directory):
    open_base().import_files(write_file("rules.txt", make_rulebook().replace("Whoever", "<script>Whoever")))
    with TestClient(create_app(Base())) as html_client:
        for path in ("/rule/100.2", '/search?q="><script>'):
            assert "&lt;script&gt;" in html_client.get(path).text
            assert "<script>" not in html_client.get(path).text


@pytest.fixture
def german_headers(monkeypatch, tmp_path):
    """Install a message catalog for a language that has no profile, and yield headers that request it."""
    directory = shutil.copytree(messages.CATALOGS_DIRECTORY, tmp_path / "messages")
    (directory / "de.po").write_text('msgid "Rules"\nmsgstr "Regeln"\n', encoding="utf-8")
    monkeypatch.setattr(messages, "CATALOGS_DIRECTORY", directory)
    messages.list_ui_languages.cache_clear()
    yield {"Accept-Language": "de"}
    messages.list_ui_languages.cache_clear()


def test_message_catalog_alone_adds_ui_language(starter_directory, german_headers):
    paths = ["/", "/terms", "/cards", "/rules", "/coverage", "/ontology", "/term/cipher", "/card/last-thoughts"]
    paths += ["/rule/702.99a", "/search?q=counter", "/concordance?q=cipher", "/query?name=zones", "/what-if"]
    paths += ["/check?source=Tap+it.&target=Dégagez-la.&to=fr", "/what-if?example=cipher/flicker&step=1"]
    with TestClient(create_app(Base(starter_directory)), headers=german_headers) as client:
        pages = {path: client.get(path) for path in paths}
        assert [path for path, page in pages.items() if page.status_code != 200 or "Regeln" not in page.text] == []
        assert "No text in Deutsch: shown in Englisch." in pages["/what-if"].text
        assert client.post("/what-if", data={"form": "player", "name": "Cy"}).status_code == 200


@pytest.mark.parametrize(
    ("header", "language"),
    [("de, ja;q=0.4, fr;q=0.3", "ja"), ("FR-ca, ja", "fr"), ("fr;q=0", "en"), ("fr;q=high", "en"), ("*", "en")],
)
def test_accept_language_selects_highest_weight(html_client, header, language):
    assert f'<html lang="{language}"' in html_client.get("/", headers={"Accept-Language": header}).text
