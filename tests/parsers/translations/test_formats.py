import json
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.errors import BadInput, InputTooLargeError
from kb_server.parsers.translations.reader import read_translation
from kb_server.settings import Settings

TEXT = st.from_regex(r"[aé暗][a é暗<>\"'{}\n]{0,20}", fullmatch=True)
XML_TEMPLATES = {
    "xliff 1": "<xliff><file><trans-unit><source>{}</source><target>{}</target></trans-unit></file></xliff>",
    "xliff 2": "<xliff><file><unit><segment><source>{}</source><target>{}</target></segment></unit></file></xliff>",
    "tmx": '<tmx><tu><tuv xml:lang="en"><seg>{}</seg></tuv><tuv xml:lang="fr"><seg>{}</seg></tuv></tu></tmx>',
    "qt": "<TS><context><message><source>{}</source><translation>{}</translation></message></context></TS>",
}
TEMPLATES = [*XML_TEMPLATES.values(), 'msgid "{}"\nmsgstr "{}"\n', "en,fr\n{},{}\n", "en\tfr\n{}\t{}\n"]


def read_pairs(data, **limits):
    return [
        (segment.source, segment.target) for segment in read_translation(data, "fr", None, Settings(**limits)).segments
    ]


@pytest.mark.parametrize("kind", XML_TEMPLATES)
@given(TEXT, TEXT)
@pytest.mark.slow
def test_xml_text_round_trips(kind, source, target):
    assert read_pairs(XML_TEMPLATES[kind].format(escape(source), escape(target)).encode()) == [(source, target)]


@given(st.sampled_from(TEMPLATES), st.integers(0, 200), st.binary(min_size=1, max_size=3))
@pytest.mark.slow
def test_corrupt_file_gives_segments_or_one_line_error(template, position, noise):
    data = bytearray(template.format("Haste", "Célérité").encode())
    position %= len(data)
    data[position : position + len(noise)] = noise
    try:
        assert read_pairs(bytes(data))
    except BadInput as error:
        assert "\n" not in str(error)


def test_json_null_target_is_empty_translation():
    assert read_pairs(json.dumps({"source": "Haste", "target": None}).encode()) == [("Haste", "")]


@pytest.mark.parametrize("start", [b"en,fr\n" + b"a,b\n" * 3, b"<tmx>" + b"<tu></tu>" * 3])
def test_reader_stops_at_segment_limit(start):
    with pytest.raises(InputTooLargeError):
        read_pairs(start + b'"never closed', segment_limit=2)
