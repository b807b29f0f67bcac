from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook

from kb_server.errors import BadInput
from kb_server.parsers.translations.reader import read_translation
from kb_server.settings import Settings

INPUTS = Path(__file__).parents[2] / "inputs"
ENGLISH, FRENCH, JAPANESE = "Tap the creature.", "Engagez la créature.", "そのクリーチャーをタップする。"
ROW = f"{ENGLISH},{FRENCH}"


def read_table(content, language=None):
    translation = read_translation(
        content if isinstance(content, bytes) else content.encode(), language, None, Settings()
    )
    pairs = [(segment.source, segment.target) for segment in translation.segments]
    return pairs, [(text.location, text.reason) for text in translation.unchecked]


def create_workbook(**sheets):
    workbook, output = Workbook(), BytesIO()
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(output)
    return output.getvalue()


@pytest.mark.parametrize(
    ("name", "segment_count"),
    [
        ("columns-skipped.csv", 8),
        ("merged-source-cell.xlsx", 5),
        ("second-sheet-skipped.xlsx", 5),
        ("sheet-name-taken-for-language.xlsx", 4),
        ("sheet-without-header.xlsx", 4),
        ("stray-quotes.tsv", 6),
        ("title-taken-for-header.csv", 4),
    ],
)
def test_every_row_of_a_sample_is_read(name, segment_count):
    translation = read_translation((INPUTS / name).read_bytes(), None, None, Settings())
    assert (translation.language, len(translation.segments), translation.unchecked) == ("fr", segment_count, [])
    assert ("Exile target artifact.", "Détruisez l'artefact ciblé.") in read_table((INPUTS / name).read_bytes())[0]


@pytest.mark.parametrize(
    "header",
    [
        "Ability EN,Capacité FR",
        "English,French draft",
        "Texte anglais,Traduction française",
        "Effect,Effect FR",
        "Ability,Capacité",
        "Effect,Traduction",
        "Reminder (EN),Rappel (FR)",
        "Description EN,Description FR",
        "English,French approved",
        "English,French Marie",
        "Cost EN,Cost FR",
        "Anglais,Version française",
        "Source language,English,Target language,French\nDate,4 May\nEnglish,French",
        "English,French\nSource,Target",
        "Alpha set,English,French\nEnglish,French",
        "Project,Alpha\nSource: English,Target: French\nen,fr",
    ],
)
def test_french_header_is_recognized(header):
    assert read_table(f"{header}\n{ROW}") == ([(ENGLISH, FRENCH)], [])


@pytest.mark.parametrize(
    "header",
    [
        "能力（英語）,能力（日本語）",
        "英語,日本語下書き",
        "効果原文,効果訳文",
        "Effect,効果",
        "英語の効果,日本語の効果",
        "原文,訳文案",
        "English,JP v2",
    ],
)
def test_japanese_header_is_recognized(header):
    assert read_table(f"{header}\n{ENGLISH},{JAPANESE}") == ([(ENGLISH, JAPANESE)], [])


@pytest.mark.parametrize("header", ["en,fr,Wording,Rappel FR", "en,fr,Back EN,Dos", "en,fr,en,fr"])
def test_second_pair_is_read(header):
    assert read_table(f"{header}\nFlying,Vol,{ROW}") == ([("Flying", "Vol"), (ENGLISH, FRENCH)], [])


def test_each_revision_is_a_part():
    table = b"English,French draft,French final\nFlying,Volant,Vol"
    translation = read_translation(table, None, None, Settings())
    assert translation.parts == ["English → French draft", "English → French final"]
    assert [segment.id for segment in translation.segments] == ["row 2/French draft", "row 2/French final"]


def test_metadata_is_not_reported():
    header = "Card ID,Name,Type,Rareté,Mana cost,Status,French notes,P/T,Zone,en,fr"
    row = f"a1,Zed the Bold,Creature,Peu commune,{{1}}{{U}},En cours,À revoir avec la règle,2/2,ABC,{ROW}"
    assert read_table(f"{header}\n{row}") == ([(ENGLISH, FRENCH)], [])


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Capacité FR", ("column Capacité FR", "unpaired_column")),
        ("Marie", ("column Marie", "unpaired_column")),
        ("German", ("column German", "unpaired_column")),
        ("", ("column C", "unpaired_column")),
        ("Flavor FR", ("column Flavor FR", "unsupported_content")),
    ],
)
def test_unpaired_column_is_reported(name, expected):
    assert read_table(f"en,fr,{name}\nFlying,Vol,{FRENCH}") == ([("Flying", "Vol")], [expected])


def test_rows_outside_the_table_are_reported():
    _, unchecked = read_table(f"Notre traduction\n{ROW}\nen,fr\nFlying,Vol\n,{FRENCH}")
    assert unchecked == [("row 2", "outside_table"), ("row 5", "missing_source")]


def test_later_header_changes_the_column_order():
    assert read_table(f"en,fr\nFlying,Vol\n\nFrench,English\n{FRENCH},{ENGLISH}")[0][1] == (ENGLISH, FRENCH)


def test_sheets_are_read_or_reported():
    workbook = create_workbook(
        First=[[FRENCH, ENGLISH]], Main=[["en", "fr"], ["Flying", "Vol", None, FRENCH]], Rest=[[FRENCH]]
    )
    assert read_table(workbook) == (
        [(ENGLISH, FRENCH), ("Flying", "Vol")],
        [("Main column D", "unpaired_column"), ("Rest", "unrecognized_sheet")],
    )


def test_stray_quote_in_tsv_leaves_quoted_cells_intact():
    table = 'en\tfr\n"Flying\tVol\nHaste"\tCélérité\n"Flying\nHaste"\t"Vol\nCélérité"\n'
    assert read_table(table)[0] == [('"Flying', "Vol"), ('Haste"', "Célérité"), ("Flying\nHaste", "Vol\nCélérité")]


def test_stray_quotes_that_join_csv_rows_are_rejected():
    with pytest.raises(BadInput, match=r"row 2: .*joins 3 rows"):
        read_table(f'en,fr\n"Flying,Vol\n{ROW}\nHaste",Célérité')
