import csv
from io import StringIO
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.errors import BadInput, InputTooLargeError
from kb_server.models.documents import ReadOptions
from kb_server.parsers.termbase.reader import read_termbase
from kb_server.settings import Settings

TERMBASE = "en,fr\ngraveyard,nécropole\n"
PAIRS = st.dictionaries(st.text("abc", min_size=1), st.from_regex(r'é[ab,"<&]{0,8}z', fullmatch=True), min_size=1)


def read_document(text):
    document = read_termbase(text.encode(), ReadOptions(), Settings())
    if document.import_error:
        raise BadInput(document.import_error)
    return document


def read_labels(text):
    return [tuple(form.text for form in entry.forms) for entry in read_document(text).terms]


@pytest.mark.parametrize("footer", ["Exported on 4 May", "Total,1", "```", "All rights reserved " * 20], ids=range(4))
def test_reader_omits_footer_with_notice(footer):
    assert read_document(TERMBASE + footer).terms == read_document(TERMBASE).terms
    assert footer[:3] in read_document(TERMBASE + footer).notices[0]


def test_reader_normalizes_final_period_and_accents():
    assert read_document("en,fr\ngraveyard.,ne\u0301cropole .\n") == read_document(TERMBASE)


def test_reader_preserves_periods_of_abbreviation():
    assert read_labels("en,fr\nlife,p.v.\n") == [("life", "p.v.")]


@given(PAIRS, st.sampled_from(",;\t"), st.sampled_from(["\n", "\r\n", "\r"]))
@pytest.mark.slow
def test_table_labels_round_trip(pairs, separator, line_end):
    table = StringIO()
    csv.writer(table, delimiter=separator, lineterminator=line_end).writerows([("en", "fr"), *pairs.items()])
    assert read_labels(table.getvalue()) == list(pairs.items())


@given(PAIRS)
@pytest.mark.slow
def test_tbx_labels_round_trip(pairs):
    format_section = '<langSec xml:lang="{}"><termSec><term>{}</term></termSec></langSec>'.format
    entries = (
        f"<conceptEntry>{format_section('en', en)}{format_section('fr', escape(fr))}</conceptEntry>"
        for en, fr in pairs.items()
    )
    assert read_labels(f"<tbx>{''.join(entries)}</tbx>") == list(pairs.items())


def test_reader_stops_at_row_limit():
    with pytest.raises(InputTooLargeError, match="limit of 2 rows"):
        read_termbase(b"en,fr\n" + b"a,b\n" * 3 + b'"never closed', ReadOptions(), Settings(segment_limit=2))
