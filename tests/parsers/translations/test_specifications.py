"""Each construct of a format that can hold translatable text gives a segment or an `UncheckedText`."""

import json
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.errors import BadInput
from kb_server.parsers.translations.reader import read_translation
from kb_server.settings import Settings

INPUTS = Path(__file__).parents[2] / "inputs"
TAP, UNTAP_FR, TAP_FR = "Tap target creature.", "Dégagez la créature ciblée.", "Engagez la créature ciblée."
DRAW = ("Draw a card.", "Piochez une carte.")


def read_document(content, language="fr"):
    return read_translation(content if isinstance(content, bytes) else content.encode(), language, None, Settings())


def list_pairs(content):
    segments = read_document(content).segments
    return [(" ".join(segment.source.split()), " ".join(segment.target.split())) for segment in segments]


def list_unchecked(content):
    return [(text.location, text.reason, text.text) for text in read_document(content).unchecked]


def build_xliff(source, target, attributes="", header=""):
    unit = f'<trans-unit id="u" {attributes}><source>{source}</source><target>{target}</target></trans-unit>'
    return f'<xliff xmlns:mq="MQXliff"><file><header>{header}</header><body>{unit}</body></file></xliff>'


def build_xliff2(content):
    return f'<xliff srcLang="en" trgLang="fr"><file><unit id="u">{content}</unit></file></xliff>'


def build_tmx(source_tag, *units):
    variants = (
        "".join(f'<tuv xml:lang="{tag}"><seg>{text}</seg></tuv>' for tag, text in unit.items()) for unit in units
    )
    body = "".join(f'<tu tuid="u{index}">{content}</tu>' for index, content in enumerate(variants))
    return f'<tmx><header srclang="{source_tag}"/><body>{body}</body></tmx>'


@pytest.mark.parametrize(
    ("file_name", "expected"),
    [
        ("memoq-placeholder.xlf", [("Add {R}.", "Ajoutez {G}.")]),
        ("xliff2-disp.xlf", [("Add {R}.", "Ajoutez {G}.")]),
        ("xliff-dropped-placeholder.xlf", [("Add {#1} to draw a card.", "Ajoutez pour piocher une carte.")]),
        ("xliff-gettext-header.xlf", [("Draw a card.", "Draw a card.")]),
        ("xliff-sub.xlf", [DRAW, (TAP, UNTAP_FR)]),
        ("xliff-translatable-mrk.xlf", [(TAP, UNTAP_FR), DRAW]),
        ("qt-byte-element.ts", [(f"Flying {TAP}", f"Vol {UNTAP_FR}")]),
        ("qt-length-variants.ts", [(TAP, TAP_FR), (TAP, UNTAP_FR)]),
        ("po-context-with-empty-id.po", [DRAW]),
        ("po-domain.po", [DRAW]),
        ("po-octal-escapes.po", [("Target creature gains trample.", "La créature ciblée acquiert le piétinement.")]),
        ("po-space-before-index.po", [DRAW, ("Draw two cards.", "Piochez deux cartes.")]),
        ("tmx-three-letter-codes.tmx", [(TAP, UNTAP_FR)]),
        ("tmx-two-english-variants.tmx", [(TAP, TAP_FR)]),
    ],
)
def test_sample_file_gives_expected_pairs(file_name, expected):
    data = (INPUTS / file_name).read_bytes()
    assert list_pairs(data) == expected
    assert read_document(data, None).language == "fr"


def test_trados_segments_are_separate():
    translation = read_document((INPUTS / "trados-segments.sdlxliff").read_bytes())
    assert [(segment.id, segment.source, segment.target) for segment in translation.segments[:3]] == [
        ("4f1c-aa/1", TAP, "Dégagez une créature ciblée."),
        ("4f1c-aa/2", "Untap target land.", "Engagez un terrain ciblé."),
        ("4f1c-bb", "Exile target creature.", "Exilez une créature ciblée."),
    ]
    assert not translation.unchecked


SEGMENTED = '<g><mrk mtype="seg" mid="1">A</mrk></g> <mrk mtype="seg" mid="2">B</mrk>'
MEMOQ_MARKUP = escape('<mq:rxt displaytext="icon" val="&lt;img alt=&quot;{R}&quot;/&gt;" />')


@pytest.mark.parametrize(
    ("source", "target", "expected"),
    [
        ('A <x id="1"/>', '<x id="1"/> a', [("A", "a")]),
        ('A <x id="1"/>', 'a <x id="2"/>', [("A {#1}", "a {#2}")]),
        ('A <x id="1"/>', 'a <x id="1"/><x id="1"/>', [("A", "a {#1}")]),
        ('A <x id="1"/>', "", [("A", "")]),
        ('A <x id="1" xid="p"/>', 'a <x id="2" xid="q"/>', [("A", "a")]),
        ('A <x id="1" equiv-text="{R}"/>', 'a <x id="1"/>', [("A {R}", "a {R}")]),
        ('A<x id="1" ctype="lb"/>B<ph>&lt;br/></ph>C<ph>\\n</ph>D', "a", [("A B C D", "a")]),
        (f"A <ph>{MEMOQ_MARKUP}</ph>", 'a <ph equiv-text="{G}">&lt;icon/></ph>', [("A {R}", "a {G}")]),
        ('A <ph id="1">&lt;img src="r"/></ph>', 'a <ph id="1">&lt;img src="g"/></ph>', [("A {#1}", "a {#2}")]),
        ("A <it>{R}</it><bpt>{1}</bpt>", "a", [("A {R}", "a")]),
        ('A <mrk mtype="protected">Haste</mrk>', 'a <mrk mtype="protected">Haste</mrk>', [("A", "a")]),
        ('A <mrk translate="no">{R}</mrk>', 'a <mrk translate="no">{G}</mrk>', [("A {R}", "a {G}")]),
        ("A", '<mrk mtype="x-mq-tc" mq:tctype="del">b</mrk>a', [("A", "a")]),
        (SEGMENTED, '<mrk mtype="seg" mid="2">b</mrk>', [("A", ""), ("B", "b")]),
        (SEGMENTED, "a b", [("A B", "a b")]),
        (f"{SEGMENTED} C", f"{SEGMENTED.lower()} c", [("C", "c"), ("A", "a"), ("B", "b")]),
        (
            'A<bpt id="1"><sub>B</sub></bpt><bpt id="2"><sub>C</sub></bpt>',
            'a<bpt id="2"><sub>c</sub></bpt><bpt id="1"><sub>b</sub></bpt>',
            [("A", "a"), ("B", "b"), ("C", "c")],
        ),
    ],
)
def test_xliff_inline_content_becomes_plain_text(source, target, expected):
    assert list_pairs(build_xliff(source, target)) == expected


def test_trados_placeholders_are_resolved_from_the_header():
    tags = '<tag id="1"><ph>{R}</ph></tag><tag id="2"><ph>{G}</ph></tag>'
    header = f'<tag-defs xmlns="http://sdl.com/FileTypes/SdlXliff/1.0">{tags}</tag-defs>'
    assert list_pairs(build_xliff('A <x id="1"/>', 'a <x id="2"/>', header=header)) == [("A {R}", "a {G}")]


def test_xliff2_annotation_spans_segments():
    sources = ['A<cp hex="9"/>B<sm id="m" translate="no"/>X', "Y", 'Z<em startRef="m"/>C']
    segments = "".join(f"<segment><source>{text}</source><target>{text}</target></segment>" for text in sources)
    assert list_pairs(build_xliff2(segments)) == [("A B", "A B"), ("C", "C")]


def test_xliff2_match_does_not_replace_original_data():
    data = '<originalData><data id="d">{%s}</data></originalData>'
    segment = '<segment><source>A <ph id="1" dataRef="d"/></source></segment>'
    assert list_pairs(build_xliff2(f"{data % 'R'}<matches>{data % 'G'}</matches>{segment}")) == [("A {R}", "")]


def test_embedded_files_and_domains_are_parts():
    file = '<file original="{}"><trans-unit><source>A</source></trans-unit></file>'
    assert read_document(f"<xliff>{file.format('a')}{file.format('b')}</xliff>").parts == ["a", "b"]
    entry = 'domain "{}"\nmsgid "A"\nmsgstr "a"\n'
    assert read_document(entry.format("a") + entry.format("b")).parts == ["a", "b"]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ((INPUTS / "po-context-with-empty-id.po").read_bytes(), ("card.1 (line 4)", "missing_source", "Language: ja")),
        ('msgid "A"\nmsgstr "a"\nmsgid ""\nmsgstr "b"', ("line 3", "missing_source", "b")),
        (build_xliff("A", "a<bpt><sub>b</sub></bpt>"), ("u/sub1 (line 1/sub1)", "missing_source", "b")),
        (build_xliff(SEGMENTED, f"{SEGMENTED}c"), ("u (line 1)", "missing_source", "c")),
        (
            build_xliff2("<segment><source>A</source></segment><ignorable><source>B</source></ignorable>"),
            ("u (line 1)", "unsupported_content", "B"),
        ),
        (
            build_tmx("en", {"en": "A", "fr": "a", "ja": "あ"}, {"fr": "b", "ja": "い"}),
            ("u1 (line 1)", "missing_source", "b"),
        ),
        (build_tmx("*all*", {"en-US": "A", "en-GB": "B", "fr": "a"}), ("u0 (line 1)", "unsupported_content", "B")),
        ('{"source": "A", "target": "a", "n": 1, "back": [{"fr": "b"}]}', ("$.back", "unsupported_content", "b")),
        (json.dumps([{"source": "A", "target": "a", "fr": "b"}] * 2), ("$[*].fr", "unsupported_content", "b")),
    ],
)
def test_text_outside_segments_is_reported(content, expected):
    assert list_unchecked(content) == [expected]


def test_tmx_source_tag_of_a_unit_overrides_the_header():
    document = build_tmx("en-GB", {"en-GB": "A", "ENG_us": "B", "fr-FR": "b", "fre-CA": "c"})
    segments = read_document(document.replace("<tu ", '<tu srclang="en-US" ')).segments
    assert [(segment.id, segment.source) for segment in segments] == [("u0/fr-FR", "B"), ("u0/fre-CA", "B")]


def test_tmx_unit_with_only_english_is_untranslated():
    assert list_pairs(build_tmx("en", {"en": "A"})) == [("A", "")]


def test_qt_plural_forms_have_length_variants():
    variants = '<lengthvariant>b<byte value="9"/>c</lengthvariant> <lengthvariant>d</lengthvariant>'
    forms = f"<numerusform>a</numerusform> <numerusform>{variants}</numerusform>"
    plural = "<extra-po-msgid_plural>B</extra-po-msgid_plural>"
    document = f"<TS><message><source>A</source><translation>{forms}</translation>{plural}</message></TS>"
    assert list_pairs(document) == [("A", "a"), ("B", "b c"), ("B", "d")]


@pytest.mark.parametrize(
    ("translations", "expected"),
    [
        ('msgstr [ 1 ] "b"\nmsgstr[0] "a"', [("A", "a"), ("B", "b")]),
        ('msgstr[0] "b"\nmsgstr[1] "b"', [("A", "b"), ("B", "b")]),
        ('msgstr[0] "a"', [("A", "a"), ("B", "")]),
    ],
)
def test_po_plural_forms_are_paired_by_index(translations, expected):
    header = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n>1;"\n'
    assert list_pairs(f'{header}msgid "A"\nmsgid_plural "B"\n{translations}') == expected


@given(
    st.sampled_from([("UTF-8", "aé暗\\"), ("ISO-8859-1", "aé7"), ("Shift_JIS", "a暗表")]).flatmap(
        lambda case: st.tuples(st.just(case[0]), st.text(case[1], min_size=1))
    ),
    st.sampled_from(["\\{:o}", "\\x{:02x}"]),
    st.sampled_from(["", '"\n"', "\\\n"]),
)
@pytest.mark.slow
def test_po_byte_escapes_use_declared_charset(case, escape_format, separator):
    charset, target = case
    escaped = separator.join(map(escape_format.format, target.encode(charset)))
    header = f'msgid ""\nmsgstr "Content-Type: text/plain; charset={charset}"\n'
    assert list_pairs(f'{header}msgid "A"\nmsgstr "{escaped}"') == [("A", target)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_root_pair_and_segment_languages_are_read(encoding):
    segments = [{"source": "B", "target": "é", "lang": "fra"}, {"source": "B", "target": "い", "lang": "ja"}]
    document = json.dumps({"source": "A", "target": "a", "segments": segments}, ensure_ascii=False)
    assert list_pairs(document.encode(encoding)) == [("A", "a"), ("B", "é")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ((INPUTS / "qt-german-source.ts").read_bytes(), "source language is de"),
        ('msgid ""\nmsgstr "X-Source-Language: de_DE"', "source language is de"),
        (build_xliff("A", "a").replace("<source>", '<source xml:lang="deu">'), "source language is de"),
        (build_xliff('<cp hex="D800"/>', "a"), "<cp> has no valid code point"),
        ('<TS><message><source><byte value="z"/></source></message></TS>', "<byte> has no valid code point"),
        ('msgid "A"\nmsgstr "\\351t"', "line 1: the octal or hexadecimal escapes are not valid utf-8"),
        ('msgid "A"\nmsgid_plural "B"\nmsgstr[0] "a"\nmsgstr[0] "b"', "not a valid PO entry"),
        ('{"source": "A", "target": "a", "target": "b"}', "'target' more than once"),
        (build_xliff("A", "</target><target>" * 200), "limit of 200 translations"),
        (build_tmx("en", {f"fr-{index}": "a" for index in range(201)}), "limit of 200 translations"),
        (f"<TS><message>{'<translation/>' * 201}</message></TS>", "limit of 200 translations"),
        ('{"source": "A"', "expected JSON"),
    ],
)
def test_invalid_input_is_rejected_with_its_cause(content, message):
    with pytest.raises(BadInput, match=message):
        read_document(content)
