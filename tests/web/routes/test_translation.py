from fastapi.testclient import TestClient

from kb_server.web.app import create_app


def test_audit_page_highlights_french_wiki_error(wiki_base):
    with TestClient(create_app(wiki_base)) as html_client:
        assert "/audit?to=fr" in html_client.get("/audit").text
        assert "<mark>spell ability</mark>" in html_client.get("/audit?to=fr").text
        assert "<mark>" in html_client.get("/concordance?q=encoded&to=ja").text
