import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.errors import BadInput
from kb_server.parsers.decoding.text import decode_source_text, decode_text
from tests.samples import make_rulebook


@given(st.text("éëüçâö’ -暗号ガ", max_size=30))
@pytest.mark.slow
def test_utf_8_is_never_misdetected(words):
    text = make_rulebook().replace("Whoever", words)
    assert decode_source_text(text.encode(), "rules.txt").text == text


def test_utf_16_is_detected_without_byte_order_mark():
    assert decode_source_text(make_rulebook().encode("utf-16-le"), "rules.txt").text == make_rulebook()


@pytest.mark.slow
def test_query_error_line_counts_carriage_returns(mtgkb, write_file):
    assert "line 3" in mtgkb("query", write_file("old.rq", "SELECT *\rWHERE {\r  ?s ?p } LIMIT 1\r")).err


@pytest.mark.parametrize("encoding", ["\0", "a\nb", "unicode_escape"])
def test_invalid_encoding_raises_single_line_error(encoding):
    with pytest.raises(BadInput, match=r"\Acannot be read as .*\Z"):
        decode_text(rb"\ud800", encoding)


def test_ascii_is_reported_as_utf_8():
    assert decode_text(b"kind;term\nmissing;tap\n").encoding == "utf-8"
