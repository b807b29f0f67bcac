import csv
import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.errors import BadInput, InputTooLargeError
from kb_server.parsers.translations.reader import read_translation
from kb_server.settings import Settings
from tests.parsers.translations.test_table import create_workbook

PO = """msgid ""
msgstr "Language: fr_FR\\n"

#, fuzzy
msgctxt "bear"
msgid "Tap "
"it."
msgstr "Engagez-la."

msgid "a card"
msgid_plural "cards"
msgstr[0] "une carte"
msgstr[1] "des cartes"

#~ msgid "gone"
#~ msgstr "parti"
"""
XLIFF_1 = """<xliff version="1.2"><file source-language="en-US" target-language="fr"><body>
<trans-unit id="a"><source><ph>{T}</ph>: <bpt>&lt;b></bpt>Fly<ept>&lt;/b></ept></source>
<target><ph>{T}</ph> : <g>Vol</g></target><alt-trans><target>Volez</target></alt-trans></trans-unit>
<group translate="no"><trans-unit id="b"><source>Kept</source></trans-unit></group></body></file></xliff>"""
XLIFF_2 = """<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="en" trgLang="fr"><file><unit id="a">
<originalData><data id="d">{T}</data></originalData><segment><source><ph dataRef="d"/>: <pc>Fly</pc></source>
<target><ph dataRef="d"/> : <pc>Vol</pc></target></segment></unit></file></xliff>"""
TMX = """<tmx><body><tu tuid="a"><tuv xml:lang="FR-fr"><seg>{T} : <hi>Vol</hi></seg></tuv>
<tuv xml:lang="en"><seg>{T}: Fly</seg></tuv></tu></body></tmx>"""
QT = """<!DOCTYPE TS><TS language="fr"><context><name>a</name>
<message><source>{T}: &amp;Fly</source><translation>{T} : V&amp;ol</translation></message>
<message><source>Old</source><translation type="vanished">Vieux</translation></message></context></TS>"""


def read_segments(content, language=None, **limits):
    data = content if isinstance(content, bytes) else content.encode()
    language, segments, *_ = read_translation(data, language, None, Settings(**limits))
    return language, [(segment.id, segment.source, segment.target) for segment in segments]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_po_includes_fuzzy_and_plural_entries_but_not_obsolete(line_end):
    plurals = [("line 10[0]", "a card", "une carte"), ("line 10[1]", "cards", "des cartes")]
    assert read_segments(PO.replace("\n", line_end)) == ("fr", [("bear", "Tap it.", "Engagez-la."), *plurals])


@pytest.mark.parametrize("document", [XLIFF_1, XLIFF_2, TMX, QT])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_xml_formats_drop_markup_and_keep_symbols(document, encoding):
    assert read_segments(document.encode(encoding)) == ("fr", [("a", "{T}: Fly", "{T} : Vol")])


@pytest.mark.parametrize(
    "table",
    [
        "id,source,target\n1,Tap it.,Engagez la créature.\n",
        "Notre traduction;;\r\n;;\r\nCIBLE;Clé;Texte source\r\n\r\nEngagez la créature.;1;Tap it.\r\n",
        "ID\tEnglish (US)\tfr-FR\tFrench notes\n1\tTap it.\tEngagez la créature.\tà voir\n",
        "番号,英語,フランス語\n1,Tap it.,Engagez la créature.".encode("utf-16"),
        "sep=;\nid;anglais;français\n1;Tap it.;Engagez la créature.".encode("cp1252"),
        create_workbook(
            Cover=[["Read me"]], Cards=[["Title"], [], ["id", "en", "fr"], [1, "Tap it.", "Engagez la créature."]]
        ),
        '{"segments": [{"id": 1, "source": "Tap it.", "target": "Engagez la créature."}]}',
    ],
    ids=range(7),
)
def test_table_layouts_give_same_segments(table):
    assert read_segments(table) == ("fr", [("1", "Tap it.", "Engagez la créature.")])


def test_missing_or_repeated_id_falls_back_to_location():
    rows = [["id", "source", "target"], ["x", "Fly", "Vol"], ["x", "Fly", "Vol"], [None, "Fly", "Vol"]]
    assert [segment[0] for segment in read_segments(create_workbook(Deck=rows), "fr")[1]] == [
        "x (Deck row 2)",
        "x (Deck row 3)",
        "Deck row 4",
    ]


def test_requested_language_selects_column():
    assert read_segments("en,fr,ja\nFlying,Vol,飛行", "ja") == ("ja", [("row 2", "Flying", "飛行")])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("en,fr,ja\nFlying,Vol,飛行", "several languages"),
        ("source,target\nFlying,Zzz", "--lang"),
        ("Flying,Vol\nHaste,Célérité", "header"),
        ("en,fr\nTap it, then fly,Vol", "row 2: more cells"),
        ('en,fr\n"Fly,Vol\nTap,Engagez', "row 2: a quotation mark"),
        (PO[: PO.index("des cartes") + 4], "line 13"),
        (XLIFF_1.replace("en-US", "de"), "must be English"),
        (TMX[:-9], "line 2"),
        ('<!DOCTYPE tmx [<!ENTITY x "Vol">]>' + TMX.replace("Vol", "&x;"), "entities"),
        ("<tmx>" + "<a>" * 5000, "depth"),
        (b"PK\x03\x04 cut off", "XLSX"),
    ],
    ids=range(11),
)
def test_unreadable_file_error_names_cause(content, cause):
    with pytest.raises(BadInput, match=cause):
        read_segments(content)


def test_reader_enforces_segment_and_unpacked_size_limits():
    with pytest.raises(InputTooLargeError, match="segments"):
        read_segments(PO, segment_limit=2)
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(5 << 20))
    for bomb in (output.getvalue(), create_workbook(A=[["en", "fr"]] + [["a" * 30_000, "b"]] * 50)):
        with pytest.raises(InputTooLargeError, match="unpacks"):
            read_segments(bomb, translation_size_limit_mb=1)


# A cell with both separators and line breaks can be identical to rows between two stray quotes.
CELLS = (st.text('ab é飛",;\t', min_size=1) | st.text('ab é飛"\n', min_size=1)).map(lambda text: f"a{text}z")


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1), st.sampled_from(",;\t"))
@pytest.mark.slow
def test_table_text_round_trips(pairs, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([("en", "fr"), *pairs])
    assert [segment[1:] for segment in read_segments(text.getvalue())[1]] == pairs


def test_every_public_sample_has_segments(corpus):
    files = [*corpus.glob("formats/xliff*/*"), *corpus.glob("formats/tmx/*"), *corpus.glob("translations/*")]
    counts = {
        file.name: len(read_segments(file.read_bytes(), "fr" if "sourceOnly" in file.name else None)[1])
        for file in files
    }
    assert all(counts.values())
    assert counts["cockatrice_ja.ts"] > 2000


@pytest.mark.parametrize(
    ("target", "language"),
    [("Vol", "fr"), ("飛行、護法２", "ja"), ("Vigilance; parade {2}", "fr"), ("Exilez Zed.", "fr")],
)
def test_language_of_short_text_is_detected(target, language):
    assert read_segments(f"source\ttarget\nFlying\t{target}")[0] == language


@pytest.mark.parametrize("target", ["Vigilance", "Fliegend"])
def test_undetectable_language_is_rejected(target):
    with pytest.raises(BadInput, match="cannot tell the language"):
        read_segments(f"source,target\nFlying,{target}")


def test_json_accepts_top_level_list():
    assert read_segments('[{"id": 7, "source": "Flying", "target": "Vol"}]') == ("fr", [("7", "Flying", "Vol")])


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("VO,VF", "fr"),
        ("ENG,FRA", "fr"),
        ("textEN,textFR", "fr"),
        ("Oracle text,French rules text", "fr"),
        ("Source segment,Traduction proposée (fr)", "fr"),
        ("Texte en anglais,Texte en français", "fr"),
        ("EN,JP", "ja"),
        ("英語テキスト,日本語訳", "ja"),
    ],
)
def test_header_aliases_identify_language(header, language):
    assert read_segments(f"{header}\nFlying,Zzz") == (language, [("row 2", "Flying", "Zzz")])


@pytest.mark.parametrize(
    "header",
    [
        "Name EN,Type EN,Text EN,Flavor EN,Name FR,Type FR,Text FR,Flavor FR",
        "Card name,Type line,Oracle text,Flavor text,Nom de la carte (FR),Type en français,Traduction,Ambiance FR",
        "nameEN,Back EN,source,Text (flavor) EN,nameFR,Back FR,target,Text (flavor) FR",
        "英語名,タイプ（英語）,原文,英語フレイバー,フランス語名,タイプ（フランス語）,訳文,フランス語フレイバー",
        "English,,,,French,,,\nName,Type,Text,Flavor,Nom,Type,Texte,Ambiance",
    ],
    ids=range(5),
)
def test_all_column_pairs_except_flavor_are_read(header):
    table = f"{header}\nZed,Land,Flying,Hush.,Zède,Terrain,Vol,Chut."
    segments = read_translation(table.encode(), None, None, Settings()).segments
    expected = [("Zed", "Zède", True), ("Land", "Terrain", False), ("Flying", "Vol", False)]
    assert [(segment.source, segment.target, segment.is_name) for segment in segments] == expected


def test_additional_column_pair_adds_id_suffix():
    table = "id,Card,Artist,en,Nom FR,Artist FR,fr\n7,Zed,Ann,Flying,Zède,Ann,Vol"
    assert read_segments(table) == ("fr", [("7/Nom FR", "Zed", "Zède"), ("7", "Flying", "Vol")])


def test_title_with_language_names_is_not_header():
    assert read_segments("My set EN,My set FR\nsource,target\nFlying,Vol") == ("fr", [("row 3", "Flying", "Vol")])


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_xml_line_numbers_ignore_line_ending_style(line_end):
    document = TMX.replace('<tu tuid="a">', "\n\n<tu>").replace("\n", line_end)
    assert read_segments(document)[1][0][0] == "line 3"


def test_pt_column_is_not_portuguese():
    assert read_segments("en,fr,PT\nFlying,Vol,2/2") == ("fr", [("row 2", "Flying", "Vol")])
