import pytest
from fastapi.testclient import TestClient
from pyoxigraph import RdfFormat, Store

from kb_server.ingest.base import Base
from kb_server.sparql.formats import GRAPH_TYPES
from kb_server.web.app import create_app

PREFIXES = {"sd": "http://www.w3.org/ns/sparql-service-description#", "void": "http://rdfs.org/ns/void#"}


def query_description(response, pattern):
    store = Store()
    store.load(response.content, RdfFormat.from_media_type(response.headers["content-type"]))
    return [row[0].value for row in store.query(f"SELECT ?x {{ {pattern} }}", prefixes=PREFIXES)]


@pytest.mark.parametrize("media_type", GRAPH_TYPES)
def test_service_description_lists_endpoint_graphs_and_counts(client, starter, media_type):
    response = client.get("/sparql", headers={"Accept": media_type})
    assert response.headers["content-type"].startswith(media_type)
    assert query_description(response, "?service sd:endpoint ?x") == ["http://testserver/sparql"]
    triples = sum(1 for _ in starter.store.query("SELECT * { ?s ?p ?o }"))
    assert query_description(response, "?service sd:defaultDataset/sd:defaultGraph/void:triples ?x") == [str(triples)]
    assert set(query_description(response, "?graph sd:name ?x")) == {
        name.value for name in starter.store.named_graphs()
    }


@pytest.mark.parametrize("path", ["/sparql", "/kb/sparql"])
@pytest.mark.slow
def test_service_description_uses_forwarded_url(starter_directory, path):
    forwarded = {"X-Forwarded-Host": "rules.example", "X-Forwarded-Proto": "https"}
    with TestClient(create_app(Base(starter_directory), "/kb"), follow_redirects=False) as client:
        assert query_description(client.get(path, headers=forwarded), "?s sd:endpoint ?x") == [
            "https://rules.example/kb/sparql"
        ]
        assert client.get(path, headers={"Accept": "text/html,*/*;q=0.8"}).headers["location"] == "/kb/query"
        assert client.get(path, params={"query": "ASK {}"}).json()["boolean"]
        assert client.get(path, headers={"X-Forwarded-Host": "a> <b"}).status_code == 400
