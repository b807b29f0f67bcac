import json

import pytest
from fastapi.testclient import TestClient

from kb_server.ingest.base import Base
from kb_server.resources import BUNDLED_DATA
from kb_server.web.app import create_app

pytestmark = pytest.mark.slow

EXAMPLE = BUNDLED_DATA / "scenarios" / "cipher" / "encoding.yaml"


@pytest.fixture(scope="module")
def client(starter_directory):
    with TestClient(create_app(Base(starter_directory))) as client:
        yield client


@pytest.fixture
def run_reason(mtgkb):
    def run_command(*options):
        result = mtgkb("reason", EXAMPLE, *options)
        assert result.status == 0
        return result.out

    return run_command


def test_command_and_api_return_same_json(client, run_reason):
    document = client.post("/api/reason?lang=ja", content=EXAMPLE.read_bytes()).json()
    assert document["steps"][0]["links"] == [{"kind": "encoded", "from": "spell", "to": "bear"}]
    assert json.loads(run_reason("--json", "--lang", "ja")) == document


def test_transcript_cites_rules(run_reason):
    assert "spell is now encoded on bear. [702.99a, 702.99b]" in run_reason()


@pytest.mark.parametrize(("query", "body"), [("", b"players: ["), ("?lang=tlh", b"players: [Ana]")])
def test_invalid_request_returns_400(client, query, body):
    assert client.post(f"/api/reason{query}", content=body).status_code == 400


def test_transcript_uses_requested_language(run_reason):
    ending = run_reason("--lang", "fr").partition("À la fin")[2]
    assert "spell : exil\n" in ending
    assert "Les numéros de règle" in ending


def test_command_and_api_answer_why_equally(client, run_reason):
    document = client.post("/api/reason?why=1&why=encoded:spell", content=EXAMPLE.read_bytes()).json()
    assert json.loads(run_reason("--json", "--why", "1", "--why", "encoded:spell"))["why"] == document["why"]
    assert document["why"][1]["text"] in run_reason("--why", "encoded:spell")


def test_command_and_api_return_turtle(client, run_reason):
    response = client.post("/api/reason", content=EXAMPLE.read_bytes(), headers={"Accept": "text/turtle"})
    assert response.headers["content-type"].startswith("text/turtle")
    assert "prov:wasGeneratedBy" in response.text
    assert response.text == run_reason("--format", "turtle")


def test_command_queries_outcome(run_reason):
    query = "SELECT ?kind { ?step mtg:leavesLink/rdf:predicate/rdfs:label ?kind FILTER (LANG(?kind) = 'fr') }"
    assert run_reason("--query", query, "--format", "csv").splitlines() == ["kind", "cryptée sur"]


def test_command_lists_and_runs_examples(client, run_reason, mtgkb):
    assert mtgkb("reason", "--json").json == client.get("/api/examples").json()
    assert mtgkb("reason", "--example", "cipher/encoding", "--proof").out == run_reason("--proof")
    assert "cipher/encoding" in mtgkb("reason", "--example", "cipher/encodng").err
