from datetime import date

import pytest
from babel.dates import format_date
from hypothesis import given, settings
from hypothesis import strategies as st

from kb_server.errors import BadInput
from kb_server.language.dates import parse_date, parse_edition_date


@settings(max_examples=300)
@given(
    st.dates(date(2009, 1, 1), date(2099, 12, 31)),
    st.sampled_from(["en", "fr", "ja", "zh"]),
    st.sampled_from(["medium", "long", "yyyy-MM-dd", "yyyyMMdd"]),
)
@pytest.mark.slow
def test_parse_date_reads_localized_formats(day, language, style):
    assert parse_date(format_date(day, style, language), language) == day.isoformat()


@pytest.mark.parametrize("text", ["2013-02-01", "2013/2/1", "20130201", "2013年2月1日", "２０１３／０２／０１"])
def test_parse_edition_date_accepts_year_first_formats(text):
    assert parse_edition_date(text) == "2013-02-01"


@pytest.mark.parametrize("text", ["01/02/2013", "2013", "2013-02-30", "2013-02-011"])
def test_parse_edition_date_rejects_ambiguous_or_invalid_date(text):
    with pytest.raises(BadInput, match="YYYY-MM-DD"):
        parse_edition_date(text)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("January 25, 2019.", "en"),
        ("25 Jan 2019", "en"),
        ("1/25/2019", "en"),
        ("2019-01-25", "en"),
        ("25 janvier 2019", "fr"),
        ("２０１９年1月25日", "ja"),
        ("20190125", "ja"),
    ],
)
def test_parse_date_reads_format_variants(text, language):
    assert parse_date(text, language) == "2019-01-25"


def test_parse_date_rejects_ambiguous_day_and_month():
    with pytest.raises(BadInput, match="--edition"):
        parse_date("01/02/2013", "en")
