import pytest

from kb_server.errors import InputTooLargeError
from kb_server.parsers.decoding.xml import parse_xml


def test_parse_xml_rejects_too_many_tags():
    with pytest.raises(InputTooLargeError, match="tags"):
        parse_xml(b"<g/>" * 13_000_000, None)
