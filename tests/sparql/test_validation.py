import json
import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.errors import BadInput, LimitExceededError, QueryForbiddenError, WorkerCrashedError
from kb_server.sparql.validation import reject_deep_nesting


@pytest.mark.parametrize(
    "query",
    [
        "SELECT * { SERVICE <URL> { ?s ?p ?o } }",
        "ASK { sErViCe<URL>{} }",
        "ASK { SERVICE SILENT <URL> { ?s ?p ?o } }",
        "ASK { SERVICESILENT<URL>{ ?s ?p ?o } }",
        "ASK { ?s ?p 1SERVICE <URL> { ?s ?p ?o } }",
        "ASK { ?s ?p trueSERVICE <URL> { ?s ?p ?o } }",
        "ASK { SERVICE # a comment\n <URL> { ?s ?p ?o } }",
        "PREFIX : <URL> ASK { SERVICE:x { ?s ?p ?o } }",
        "PREFIX : <URL> PREFIX service: <urn:x> ASK { service:x { ?s ?p ?o } }",
        "ASK { VALUES ?service { <URL> } SERVICE ?service { ?s ?p ?o } }",
        "ASK { FILTER EXISTS { { SELECT * { SERVICE <URL> { ?s ?p ?o } } } } }",
        r"ASK { S\u0045RVICE <URL> { ?s ?p ?o } }",
    ],
)
@pytest.mark.slow
def test_service_is_rejected_without_connecting(pool, small, query):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        with pytest.raises(BadInput, match="syntax error" if "\\u" in query else "SERVICE is refused"):
            pool.query(small, query.replace("URL", url))
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.slow
def test_word_service_is_allowed_outside_keyword(pool, small):
    query = """PREFIX service: <urn:service:> # SERVICE
        SELECT ("Secret Service" AS ?service) (service:service AS ?Service) {}"""
    assert pool.query(small, query, "csv").body.split(b"\r\n")[1] == b"Secret Service,urn:service:service"


@pytest.mark.slow
def test_from_clause_reads_no_file(pool, small, tmp_path):
    file = tmp_path / "private.nt"
    file.write_text("<urn:a> <urn:b> <urn:c> .\n", encoding="utf-8")
    assert pool.query(small, f"ASK FROM <{file.as_uri()}> {{ ?s ?p ?o }}", "csv").body == b"false"
    with pytest.raises(QueryForbiddenError):
        pool.query(small, f"LOAD <{file.as_uri()}>")


@pytest.mark.parametrize(
    "update", ["INSERT DATA { <urn:a> <urn:b> 1 }", "# tidy\nprefix x: <urn:x#>\ndelete where { ?s ?p ?o }", "DROP ALL"]
)
@pytest.mark.slow
def test_update_is_rejected_as_read_only(pool, small, update):
    with pytest.raises(QueryForbiddenError, match="read-only"):
        pool.query(small, update)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("SELECT * {\n ?s ?p }\nLIMIT 1", "line 2, column 8, near '}'$"),
        ("SELECT * {\r\n ?s ?p ?o\r\n ?a ?b ?c }", r"line 3, column 2, near '\?a'$"),
        ("SELECT * {\r FILTER(?x = )\r}\r\rLIMIT 10 # ten", r"line 2, column 14, near '\)'$"),
        ("SELECT * {\n ?s ?p '暗号\n}", 'line 2, column 8, near "\'暗号"$'),
        ("SELEC * {}", "line 1, column 1, near 'SELEC'$"),
        ("SELECT * {\n ?service ?p }", "line 2, column 14"),
        ("SELECT ?service {\n\n", "line 1, column 18, at the end of the query$"),
        ("SELECT * { ?s a:b ?o }", "column 15, near 'a:b': Prefix not found"),
        ("SELECT ?o { ?s ?p ?o } GROUP BY ?s", "variable that is unbound"),
        ("SELECT (<urn:f>(1) AS ?x) {}", "<urn:f> is not supported"),
        (" \n", "empty"),
        ("ASK { \ud800 }", "not valid Unicode"),
    ],
)
@pytest.mark.slow
def test_invalid_query_error_has_location_and_cause(pool, small, query, message):
    with pytest.raises(BadInput, match=message):
        pool.query(small, query)


@given(st.data())
@pytest.mark.slow
def test_unexpected_token_is_located_at_any_index(pool, small, data):
    words = "SELECT ?s { ?s a ?o . FILTER ( ?o > 1 ) OPTIONAL { ?o ?p [] } } ORDER BY ?s LIMIT 1".split()  # noqa: SIM905
    index = data.draw(st.integers(0, len(words)))
    words.insert(index, "§")
    with pytest.raises(BadInput, match=f"line {index + 1}, column 1, near '§'"):
        pool.query(small, "\n".join(words))


@pytest.mark.slow
def test_default_prefixes_can_be_redeclared(pool, small):
    query = "PREFIX mtg: <urn:mine:> SELECT (term:cipher AS ?a) (mtg:x AS ?b) {}"
    assert b"https://w3id.org/mtgkb/term/cipher,urn:mine:x" in pool.query(small, query, "csv").body


@given(st.lists(st.text() | st.sampled_from(["service", "SERVICE <x> {}"])).map("".join))
@pytest.mark.slow
def test_literal_round_trips(pool, small, text):
    result = pool.query(small, f"SELECT ({json.dumps(text, ensure_ascii=False)} AS ?x) {{}}")
    assert json.loads(result.body)["results"]["bindings"][0]["x"]["value"] == text


@given(st.text())
@pytest.mark.slow
def test_syntax_error_message_is_one_line(pool, small, text):
    with pytest.raises(BadInput) as caught:
        pool.query(small, "ASK { ) " + text)
    assert not isinstance(caught.value, WorkerCrashedError)
    assert len(str(caught.value).splitlines()) == 1


@given(st.text("{}()[]"), st.sampled_from(['"%s"', "'\\'%s'", '"""a"\n%s"""', "# %s\n", "<urn:(([[#'>%.0s", '""%.0s']))
def test_nesting_ignores_brackets_in_strings_iris_and_comments(brackets, template):
    text = "{ (" + template % brackets + " [ ] ) } { }"
    reject_deep_nesting(text, 3)
    with pytest.raises(LimitExceededError, match="nesting limit of 2"):
        reject_deep_nesting(text, 2)
