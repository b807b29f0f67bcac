import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.models.rule_numbers import parse_rule_number
from kb_server.rdf.namespaces import get_local_name, make_version_iri
from kb_server.search.citations import parse_number_query, resolve_cited_versions
from kb_server.search.lookup import search_base


@pytest.mark.parametrize(
    "query",
    ["CR702.19b", "[CR 702.19(b)]", "702-19b", "702 19 b", "règle n° 702,19.b", "７０２。１９ｂ項を参照"],
)
def test_number_query_accepts_common_notations(query):
    assert parse_number_query(query) == ([("702.19b", "702.19b")], None, "")


@pytest.mark.parametrize(
    ("query", "date"),
    [
        ("702.97a 2013", "2013"),
        ("702.97a (February 2013)", "2013-02"),
        ("702.97a 1er février 2013", "2013-02-01"),
        ("702.97a Feb 1, 2013", "2013-02-01"),
        ("702.97a 25/01/2019", "2019-01-25"),
        ("702.97a 01/02/2013", "2013"),
        ("702.97a 20130201", "2013-02-01"),
        ("2013-02-01 CR 702.97a", "2013-02-01"),
        ("７０２．９７ａ（２０１３年２月）", "2013-02"),
    ],
)
def test_number_query_parses_edition_date(query, date):
    assert parse_number_query(query) == ([("702.97a", "702.97a")], date, "")


@pytest.mark.parametrize("query", ["scry 2", "護法２", "100 cards", "2013", "+1/+1"])
def test_number_query_ignores_number_among_words(query):
    assert parse_number_query(query) is None


@given(st.text("0179.,-ab( )年９r/"))
def test_number_query_returns_only_valid_rule_numbers(text):
    query = parse_number_query(text)
    assert query is None or all(parse_rule_number(number) == number for pair in query.ranges for number in pair)


def test_dated_number_resolves_to_labelled_edition(starter):
    (result,) = search_base(starter, "702.97a 2013-02").results
    assert (result.iri, result.match) == (make_version_iri("2013-02-01", "702.97a"), "exact")
    assert result.labels["en"] == "702.97a (2013-02-01)"


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("702.19b 702.2c", "702.19b 702.2c"),
        ("702.19,702.2", "702.19 702.2"),
        ("702.19b, d et 100.1", "702.19b 702.19d 100.1"),
        ("702.19b/c", "702.19b 702.19c"),
        ("702.19bと702.2c", "702.19b 702.2c"),
        *((f"603.7d{dash}f", "603.7d 603.7e 603.7f") for dash in ("-", "–", " — ", "‑", "−", "～", " to ", " à ")),
        ("603.7f-e", "603.7e 603.7f"),
        ("510.1 c-d", "510.1c 510.1d"),
        ("704.5k-704.5n", "704.5k 704.5m 704.5n"),
        ("702.9-11", "702.9 702.10 702.11"),
        ("702.9c-702.10a", "702.9c 702.10a"),
        ("601-603", "601 602 603"),
        ("601 702.2c", "702.2c 601"),
    ],
)
def test_lists_and_ranges_give_each_rule(starter, query, expected):
    assert [get_local_name(result.iri) for result in search_base(starter, query).results] == expected.split()
    assert [get_local_name(version) for version in resolve_cited_versions(starter, query)] == expected.split()


@pytest.mark.parametrize(
    ("query", "edition"),
    [
        ("702.97a 2013-05-01", "2013-02-01"),
        ("702.97a 1999", "2013-02-01"),
        ("702.97a 2025", "2026-08-07"),
        ("702.97a cipher", "2013-02-01"),
        ("702.97a 暗号", "2013-02-01"),
        ("702.97a scavenge", "2026-08-07"),
        ("702.97a zebra", "2026-08-07"),
    ],
)
def test_date_or_topic_selects_edition(starter, query, edition):
    expected = make_version_iri(edition, "702.97a")
    assert search_base(starter, query).results[0].iri == expected
    assert resolve_cited_versions(starter, query) == [expected]


@pytest.mark.parametrize("citation", ["702.19b 702.999", "603.7d-z", "100.1-905.1", "702.19b 70.2", "MTR 4"])
def test_rule_command_rejects_citation_that_it_cannot_show_whole(mtgkb, citation):
    result = mtgkb("rule", citation)
    assert (bool(result.status), result.out) == (True, "")


def test_rule_command_accepts_several_numbers_and_a_year(mtgkb):
    assert [rule["number"] for rule in mtgkb("rule", "603.7d-e", "100.1", "--json").json] == [
        "603.7d",
        "603.7e",
        "100.1",
    ]
    assert "Edition 2013-02-01" in mtgkb("rule", "702.97a", "--edition", "2014").out


def test_lookup_command_prints_current_number(mtgkb):
    assert "Today it is 702.99a" in mtgkb("lookup", "702.97a", "2013-02").out
