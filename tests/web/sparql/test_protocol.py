from urllib.parse import parse_qs, quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.web.sparql.protocol import parse_operation

LITERAL = 'SELECT ("飛行 +1 %41" AS ?x) {}'
DIRECT = {"Content-Type": "application/sparql-query"}
FORM = {"Content-Type": "application/x-www-form-urlencoded"}


@pytest.mark.parametrize(
    ("method", "arguments"),
    [
        ("GET", {"params": {"query": LITERAL}}),
        ("POST", {"data": {"query": LITERAL}}),
        ("POST", {"content": LITERAL, "headers": DIRECT}),
        (
            "POST",
            {"content": "\ufeff" + LITERAL, "headers": {"Content-Type": "Application/SPARQL-Query; charset=UTF-8"}},
        ),
    ],
)
def test_each_request_encoding_preserves_query(client, method, arguments):
    response = client.request(method, "/sparql", **arguments)
    assert response.headers["content-type"] == "application/sparql-results+json"
    assert response.json()["results"]["bindings"][0]["x"]["value"] == "飛行 +1 %41"


@pytest.mark.parametrize(
    ("query", "media_type"), [("ASK {}", "application/sparql-results+json"), ("DESCRIBE term:cipher", "text/turtle")]
)
def test_accept_header_covers_both_result_kinds(client, query, media_type):
    accept = "application/sparql-results+json, text/turtle, */*;q=0.1"
    response = client.get("/sparql", params={"query": query}, headers={"Accept": accept})
    assert response.headers["content-type"].startswith(media_type)
    assert "Accept" in response.headers["vary"]


def test_dataset_parameters_select_graphs(client, starter):
    source = next(iter(starter.store.named_graphs())).value

    def run_ask(pattern, parameters):
        return client.post("/sparql", params=parameters, content=f"ASK {{ {pattern} }}", headers=DIRECT).json()[
            "boolean"
        ]

    assert run_ask("?s ?p ?o", {"default-graph-uri": ["urn:absent", source]})
    assert not run_ask("?s ?p ?o", {"default-graph-uri": "urn:absent"})
    assert run_ask("GRAPH ?g { ?s ?p ?o }", {"named-graph-uri": source})
    assert not run_ask("GRAPH ?g { ?s ?p ?o }", {"named-graph-uri": "urn:absent"})


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ({"data": {"query": "ASK {\n ?s }"}}, 400, "line 2, column"),
        ({"data": {"other": "ASK {}"}}, 400, "one `query` parameter, not 0"),
        ({"data": {"query": ["ASK {}", "ASK {}"]}}, 400, "one `query` parameter, not 2"),
        ({"data": {"query": "ASK {}", "default-graph-uri": "no iri"}}, 400, "not an IRI"),
        ({"content": "query=%FF", "headers": FORM}, 400, "UTF-8"),
        ({"content": "ASK {}".encode("utf-16"), "headers": DIRECT}, 400, "UTF-8"),
        ({"data": {"query": "ASK {}"}, "headers": {"Accept": "text/csv;q=high"}}, 400, "not a number"),
        ({"data": {"update": "DROP ALL"}}, 403, "read-only"),
        ({"data": {"query": "DROP ALL"}}, 403, "read-only"),
        ({"content": "DROP ALL", "headers": {"Content-Type": "application/sparql-update"}}, 403, "read-only"),
        ({"data": {"query": "ASK {}"}, "headers": {"Accept": "image/png"}}, 406, "text/csv"),
        ({"data": {"query": "ASK {} #" + "x" * 300_000}}, 413, "size limit"),
        ({"content": "ASK {} #" + "x" * 2_000_000, "headers": DIRECT}, 413, "limit"),
        ({"content": "ASK {}", "headers": {"Content-Type": "text/plain"}}, 415, "application/sparql-query"),
    ],
)
def test_bad_request_returns_status_and_cause(client, arguments, status, message):
    response = client.post("/sparql", **arguments)
    assert response.status_code == status
    assert message in response.json()["error"]


@given(st.lists(st.text().map(quote_plus) | st.sampled_from(["%", "%x", "%3d", "=", "=41", "_", "+", " \n", "飛"])))
def test_percent_decoding_matches_standard_library(tokens):
    encoded = "query=x" + "x".join(tokens)
    assert [parse_operation(encoded.encode(), None, "").text] == parse_qs(encoded)["query"]
