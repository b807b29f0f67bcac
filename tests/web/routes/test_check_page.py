import base64
import re

import pytest
from lxml import html

pytestmark = pytest.mark.slow


def test_page_highlights_finding_and_escapes_markup(html_client):
    page = html_client.get("/check", params={"source": "Tap it. <b>", "target": "それをアンタップする。<b>"}).text
    assert "<mark>Tap</mark>" in page
    assert "<mark>アンタップ" in page
    assert "<b>" not in page


def test_upload_returns_downloadable_report(html_client):
    table = "id;source;target\nline-7;It gains first strike.;Elle acquiert la double initiative.\n"
    page = html_client.post("/check", files={"file": ("cards.csv", table)}).text
    report = base64.b64decode(re.search(r'data:text/csv;base64,([^"]+)', page)[1]).decode()
    assert "line-7" in report
    assert "first strike" in report


def test_unreadable_upload_shows_alert(html_client):
    page = html_client.post("/check", files={"file": ("cards.csv", "<xliff")})
    assert page.status_code == 400
    assert 'role="alert"' in page.text


@pytest.mark.parametrize(("header", "expected"), [("source,target", "<mark>Tap</mark>"), ("a,b", 'role="alert"')])
def test_large_upload_is_checked_in_worker_process(html_client, monkeypatch, header, expected):
    monkeypatch.delattr("kb_server.web.routes.check.check_translation")
    table = f"{header}\nTap it.,それをアンタップする。\n" + "\n" * (1 << 19)
    assert expected in html_client.post("/check", files={"file": ("cards.csv", table)}).text


@pytest.mark.parametrize(("language", "advice"), [("fr", "ligne d’en-tête"), ("ja", "見出し行")])
def test_missing_columns_advice_is_localized(html_client, language, advice):
    page = html.fromstring(html_client.post(f"/check?lang={language}", files={"file": ("a.csv", "a,b\n1,2\n")}).text)
    assert advice in page.xpath("string(//*[@role='alert']//strong)")
    assert "id, source, target" in page.xpath("string(//*[@role='alert'])")
    assert not page.xpath("//*[@role='alert']//*[@lang='en']")


def test_oversized_upload_shows_error_with_form(html_client):
    headers = {"Content-Length": str(1 << 30), "Content-Type": "multipart/form-data; boundary=b"}
    page = html_client.post("/check?lang=fr", headers=headers)
    assert page.status_code == 413
    assert all(text in page.text for text in ("trop volumineux", "128 MB", 'type="file"'))


def test_empty_upload_is_reported(html_client):
    assert "the file is empty" in html_client.post("/check", files={"file": ("a.csv", "")}).text


def test_french_message_uses_non_breaking_spaces(html_client):
    page = html_client.post("/check?lang=fr", files={"source": (None, "Tap it."), "target": (None, "Dégagez-la.")})
    assert "«\u00a0Dégagez\u00a0»" in page.text
