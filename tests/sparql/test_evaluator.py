import pytest

from kb_server.errors import BadInput
from kb_server.sparql.formats import Dataset

pytestmark = pytest.mark.slow

COUNT = "SELECT (COUNT(*) AS ?count)"


@pytest.fixture(scope="module")
def snapshot(make_snapshot):
    return make_snapshot("""
        <urn:g1> { <urn:a> <urn:p> 1, 2 . _:node <urn:q> 5 }
        <urn:g2> { <urn:a> <urn:p> 2, 3 . _:node <urn:r> 6 }
        <urn:g3> { <urn:a> <urn:p> 4 }
    """)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (COUNT + " FROM <urn:g1> FROM <urn:g2> { ?s <urn:p> ?o }", 3),
        (COUNT + " FROM <urn:g1> FROM <urn:g1> { ?s <urn:p> ?o }", 2),
        (COUNT + " FROM <urn:g1> FROM <urn:g3> FROM <urn:unknown> { ?s <urn:p> ?o }", 3),
        (COUNT + "from<urn:g1>from # FROM <urn:g3>\n<urn:g2>{ ?s <urn:p> ?o }", 3),
        ("PREFIX from: <urn:> " + COUNT + " FROM from:g1 FROM from:g2 { ?from from:p ?o }", 3),
        ("BASE <urn:> PREFIX : <urn:g> " + COUNT + " FROM :1 FROM <g2> { ?s <urn:p> ?o }", 3),
        (COUNT + ' FROM <urn:g1> { ?s <urn:p> ?o FILTER(STR(?o) != "FROM <urn:g2>") }', 2),
        (COUNT + " FROM <urn:g1> FROM <urn:g2> { ?s <urn:q> 5 ; <urn:r> 6 }", 1),
        (COUNT + " FROM <urn:g1> FROM <urn:g2> { GRAPH ?g { ?s ?p ?o } }", 0),
        (COUNT + " FROM NAMED <urn:g3> FROM NAMED <urn:g3> { GRAPH ?g { ?s ?p ?o } }", 1),
        (COUNT + " FROM NAMED <urn:g1> FROM NAMED <urn:g2> { ?s ?p ?o }", 0),
        (COUNT + " FROM <urn:g1> FROM <urn:g2> FROM NAMED <urn:g2> { ?s <urn:p> ?o GRAPH ?g { ?s ?p ?o } }", 2),
        ("SELECT (SUM(?o) AS ?sum) FROM <urn:g1> FROM <urn:g2> FROM <urn:g3> { ?s <urn:p> ?o }", 10),
    ],
)
def test_dataset_clauses_count_each_triple_once(pool, snapshot, query, expected):
    assert int(pool.query(snapshot, query, "csv").body.split()[1]) == expected


def test_protocol_dataset_is_merged_and_overrides_clauses(pool, snapshot):
    query = COUNT + " FROM <urn:g3> FROM <urn:g3> { ?s <urn:p> ?o }"
    assert pool.query(snapshot, query, "csv", Dataset(("urn:g1", "urn:g2", "urn:g1"))).body.split()[1] == b"3"


@pytest.mark.parametrize("clauses", ["FROM 1 FROM 2", "FROM UNDEF FROM <urn:g1>", "FROM unknown:a FROM <urn:g1>"])
def test_invalid_dataset_clause_raises_syntax_error(pool, snapshot, clauses):
    with pytest.raises(BadInput, match="syntax error at line 1"):
        pool.query(snapshot, f"ASK {clauses} {{}}")
