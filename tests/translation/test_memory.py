import pytest
from lxml import etree

from kb_server.parsers.cards.collection import repair_markup
from tests.card_samples import FRENCH, TEXT, make_card_row, make_set_file


def export_card_units(mtgkb, tmp_path):
    assert mtgkb("export", "--format", "tmx", "--lang", "fr", "-o", tmp_path / "out.tmx").status == 0
    units = etree.parse(tmp_path / "out.tmx").xpath("//tu[prop/@type='x-card']")
    return {(*unit.xpath("tuv/seg/text()"), unit.findtext("prop[@type='x-english']")) for unit in units}


@pytest.mark.slow
def test_tmx_has_each_translation_once_with_or_without_printed_english(mtgkb, write_file, tmp_path):
    reworded = FRENCH | {"text": "Il dort sur un galet."}
    files = [
        write_file("old.json", make_set_file(make_card_row(foreignData=[FRENCH], originalText="It naps."))),
        write_file("same.json", make_set_file(make_card_row(foreignData=[FRENCH]), code="BBB")),
        write_file(
            "new.json", make_set_file(make_card_row(foreignData=[reworded], text=f"{TEXT}\n(A reminder.)"), code="CCC")
        ),
    ]
    assert mtgkb("import", *files).status == 0
    expected_units = {("It naps.", FRENCH["text"], None), (TEXT, reworded["text"], "oracle")}
    assert export_card_units(mtgkb, tmp_path) == expected_units


@pytest.mark.parametrize(
    ("text", "expected_text"),
    [
        ("Grenier\no4oWoW\nDormez.", "Dormez."),
        ("Payez o10oGoG, ocT : dormez.", "Payez {10}{G}{G}, {T} : dormez."),
        ("あなたはoWoUを支払う。", "あなたは{W}{U}を支払う。"),
        ("{o2oB} : dormez.", "{2}{B} : dormez."),
        ("{2\nU} : dormez.", "{2/U} : dormez."),
        ("Le RoboT et le zoo2 dorment.", "Le RoboT et le zoo2 dorment."),
    ],
)
def test_symbol_markup_is_repaired(text, expected_text):
    assert repair_markup(text) == expected_text
