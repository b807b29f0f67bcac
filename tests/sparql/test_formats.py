from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rdflib import Graph
from rdflib.query import Result

from kb_server.errors import BadInput, NotAcceptableError
from kb_server.sparql.formats import CSV, JSON, JSON_LD, RDF_XML, SOLUTION_TYPES, TSV, TURTLE, XML, negotiate_formats


@pytest.mark.parametrize(
    ("accept", "expected"),
    [
        ("", (JSON, TURTLE)),
        ("*/*", (JSON, TURTLE)),
        ("application/sparql-results+json, text/turtle, */*;q=0.1", (JSON, TURTLE)),
        ("*/*, Text/CSV; charset=utf-8", (CSV, TURTLE)),
        ("text/csv;q=0.5, text/tab-separated-values ; q=0.8", (TSV, None)),
        ("*/*, application/sparql-results+json;q=0, text/turtle;q=0, application/n-triples;q=0", (XML, JSON_LD)),
        ("application/json", (JSON, JSON_LD)),
        ("text/html,application/xml;q=0.9,*/*;q=0.8", (XML, RDF_XML)),
        ("text/*", (CSV, TURTLE)),
        ("image/png", (None, None)),
    ],
)
def test_negotiation_selects_type_per_result_kind(accept, expected):
    assert negotiate_formats(accept) == expected


@given(st.permutations(list(SOLUTION_TYPES)), st.lists(st.integers(1, 1000), min_size=4, max_size=4, unique=True))
def test_negotiation_selects_highest_weight_in_any_order(types, weights):
    accept = ", ".join(f"{media_type};q={weight / 1000}" for media_type, weight in zip(types, weights, strict=True))
    assert negotiate_formats(accept).solutions == types[weights.index(max(weights))]


@pytest.mark.parametrize("name", ["json", "xml", "csv", "tsv"])
@pytest.mark.slow
def test_rdflib_parses_each_solution_format(pool, small, name):
    result = pool.query(small, "SELECT ?o { ?s ?p ?o } ORDER BY ?o", name)
    assert [str(row[0]) for row in Result.parse(BytesIO(result.body), format=name)] == ["one", "two"]


@pytest.mark.filterwarnings("ignore::DeprecationWarning:rdflib")
@pytest.mark.parametrize("name", [None, "turtle", "N-Triples", "json-ld", "rdfxml", "json", "xml"])
@pytest.mark.slow
def test_rdflib_parses_each_graph_format(pool, small, name):
    result = pool.query(small, "CONSTRUCT { ?s rdfs:label ?o } { ?s ?p ?o }", name)
    assert set(map(str, Graph().parse(data=result.body, format=result.media_type).objects())) == {"one", "two"}


@pytest.mark.parametrize(("query", "name", "offer"), [("ASK {}", "turtle", CSV), ("DESCRIBE <urn:a>", "csv", TURTLE)])
@pytest.mark.slow
def test_wrong_format_kind_error_lists_supported_types(pool, small, query, name, offer):
    with pytest.raises(NotAcceptableError, match=offer):
        pool.query(small, query, name)


@pytest.mark.slow
def test_unknown_format_error_lists_known_formats(pool, small):
    with pytest.raises(BadInput, match="json, xml, csv"):
        pool.query(small, "ASK {}", "xlsx")
