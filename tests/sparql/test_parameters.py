from contextlib import suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from pyoxigraph import Literal, Store

from kb_server.errors import BadInput, NotFound
from kb_server.sparql.library import PARAMETER, NamedQuery, Parameter, get_named_query

FRAGMENTS = ['"', "'", "\\", "\\u0022", "\\U00000022", "}", "{", ">", "<", "#", "\n", "\r", " ", "?x", "UNDEF", "\0"]
FRAGMENTS += ["term:", "card:", "https://w3id.org/mtgkb/term/", "702.99", "2013-02-01", "fr", "1", "SERVICE", "\\g<0>"]
ARGUMENTS = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), min_size=1, max_size=8).map("".join)


def run_echo_query(type, argument, snapshot=None):
    """Run a query that returns only its parameter."""
    text = f'SELECT * {{ VALUES ?x {{ "default" }} # parameter: {type}\n BIND("intact" AS ?after) }}'
    query = NamedQuery("echo", {}, [Parameter(**PARAMETER.search(text).groupdict())], True, text)
    solutions = Store().query(query.bind({"x": argument}, snapshot))
    assert {variable.value for variable in solutions.variables} == {"x", "after"}
    return [(row["x"], row["after"].value) for row in solutions]


@pytest.mark.parametrize("type", ["term", "card", "rule", "edition", "language", "integer", "text"])
@given(ARGUMENTS.filter(str.strip))
@example('" } UNION { ?s ?p ?o } #')
@example("term:cipher> <urn:other")
def test_argument_cannot_change_query_structure(type, argument):
    with suppress(BadInput):
        assert run_echo_query(type, argument) == [
            (Parameter("x", type, "").parse_argument(argument, None)[0], "intact")
        ]


@given(ARGUMENTS.filter(str.strip))
def test_text_argument_round_trips(argument):
    assert run_echo_query("text", argument) == [(Literal(argument.strip()), "intact")]


@pytest.mark.parametrize("name", ["Cipher", "cryptage", "暗号", "term:cipher", "https://w3id.org/mtgkb/term/cipher"])
def test_term_argument_accepts_any_name_or_iri(starter, name):
    assert [term.value for term, _ in run_echo_query("term", name, starter)] == ["https://w3id.org/mtgkb/term/cipher"]


def test_ambiguous_name_binds_both_terms(starter):
    assert len(run_echo_query("term", "counter", starter)) == 2


@pytest.mark.parametrize(
    ("name", "arguments", "error", "message"),
    [
        ("term-names", {"term": "Last Thoughts"}, NotFound, "parameter term: the base has no term named"),
        ("term-names", {"term": "x" * 301}, BadInput, "limit of 300"),
        ("term-names", {"card": "x"}, BadInput, "no parameter 'card': it takes term"),
        ("rule-history", {"number": "cipher"}, BadInput, "not a rule number"),
        ("rules-added", {"old": "1990-01-01"}, NotFound, "not loaded"),
        ("untranslated-terms", {"language": "French"}, BadInput, "not a language tag"),
        ("keywords-by-cards", {"minimum": "1.5"}, BadInput, "not a whole number"),
    ],
)
def test_invalid_argument_error_names_cause(starter, name, arguments, error, message):
    with pytest.raises(error, match=message):
        get_named_query(name).bind(arguments, starter)
