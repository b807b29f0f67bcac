import pytest
from fastapi.testclient import TestClient

from kb_server import open_base
from kb_server.ingest.base import Base
from kb_server.web.app import create_app

pytestmark = pytest.mark.slow

PAIR = {"source": "Tap it.", "target": "それをアンタップする。"}
TABLE = "id,source,target\n1,Tap it.,それをアンタップする。\n"


@pytest.fixture
def client(starter_directory, monkeypatch):
    monkeypatch.setenv("MTGKB_HOME", str(starter_directory))
    monkeypatch.setenv("MTGKB_TRANSLATION_SIZE_LIMIT_MB", "3")
    with TestClient(create_app(Base(starter_directory))) as client:
        yield client


@pytest.mark.parametrize(
    "request_",
    [
        {"content": TABLE},
        {"content": TABLE + "\n" * (2 << 20)},
        {"files": {"file": ("a.csv", TABLE.encode("cp932"))}, "data": {"lang": "ja"}},
        {"json": {**PAIR, "lang": "ja"}},
        {"json": {"segments": [PAIR]}},
    ],
    ids=range(5),
)
def test_each_request_type_matches_cli_output(client, mtgkb, write_file, request_):
    expected = mtgkb("check", write_file("a.csv", TABLE), "--json", "--messages", "en").json
    assert expected["findings"]
    if "json" in request_:
        expected["parts"] = []  # JSON has no columns.
    assert client.post("/api/check", **request_).json() == expected


def test_python_api_returns_same_findings(client, write_file):
    [finding] = open_base().check(write_file("a.csv", TABLE)).findings
    assert finding.message == client.post("/api/check", json=PAIR).json()["findings"][0]["message"]


def test_messages_use_ui_language_not_target_language(client):
    def get_report(**headers):
        return client.post("/api/check?lang=ja&format=text", json=PAIR, headers=headers).text

    assert get_report().startswith("1: error")
    assert get_report(**{"accept-language": "fr"}).startswith("1: erreur")


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        ({"json": {"source": 1}}, 400),
        ({"json": {**PAIR, "lang": "xx"}}, 400),
        ({"json": PAIR, "params": {"format": "pdf"}}, 400),
        ({"content": "x", "headers": {"content-type": "multipart/form-data; boundary=b"}}, 400),
        ({"content": bytes(4 << 20)}, 413),
    ],
    ids=range(5),
)
def test_invalid_request_returns_json_error(client, request_, status):
    response = client.post("/api/check", **request_)
    assert (response.status_code, list(response.json())) == (status, ["error"])
