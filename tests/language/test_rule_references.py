import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.language.rule_references import find_references
from kb_server.models.rule_numbers import get_number_sort_key


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "See rules 603.7d–f.", [("603.7d–f", "603.7d", "603.7f")]),
        ("en", "Use 903.6–903.11 here", [("903.6–903.11", "903.6", "903.11")]),
        ("en", "rule 702.2 - a pebble", [("702.2", "702.2", "702.2")]),
        ("en", "rules 704, “Pots,” and 705", [("704", "704", "704"), ("705", "705", "705")]),
        ("en", "in section 8, with 100 shells, 2 pots and 1234.5 g", [("8", "8", "8")]),
        ("fr", "Cf. règles 510.1 c-d.", [("510.1 c-d", "510.1c", "510.1d")]),
        ("fr", "la règle 704.5aa", [("704.5aa", "704.5aa", "704.5aa")]),
        ("ja", "rule 704〔石〕、７０２．９９a参照", [("704", "704", "704"), ("７０２．９９a", "702.99a", "702.99a")]),
        ("ja", "石は100個。719〔石〕参照", [("719", "719", "719")]),
        ("zh", "第8章和规则601.2f-h", [("8", "8", "8"), ("601.2f-h", "601.2f", "601.2h")]),
    ],
)
def test_find_references_returns_span_and_range(language, text, expected):
    assert [
        (text[match.start : match.end], match.first, match.last) for match in find_references(text, language)
    ] == expected


@given(
    st.lists(st.sampled_from(["rule", "section", " ", "704", "8", ".", "5", "a", "c", "–", ",", "and"])).map("".join)
)
def test_references_do_not_overlap_and_ranges_ascend(text):
    end = 0
    for reference in find_references(text, "en"):
        assert end <= reference.start < reference.end
        assert get_number_sort_key(reference.first) <= get_number_sort_key(reference.last)
        end = reference.end
