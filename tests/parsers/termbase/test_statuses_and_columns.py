from pathlib import Path

import pytest

from kb_server.errors import BadInput
from kb_server.models.documents import ReadOptions
from kb_server.parsers.termbase.reader import read_termbase
from kb_server.settings import Settings
from tests.parsers.translations.test_table import create_workbook

INPUTS = Path(__file__).parents[2] / "inputs"


def read_statuses(content):
    document = read_termbase(content if isinstance(content, bytes) else content.encode(), ReadOptions(), Settings())
    if document.import_error:
        raise BadInput(document.import_error)
    forms = [form for entry in document.terms for form in entry.forms if form.language != "en"]
    return {form.text: form.status for form in forms}, " ".join(document.notices)


@pytest.mark.parametrize("suffix", ["", "Term", "Term-admn-sts", "TermAdmnSts", " term", "-admn-sts"])
@pytest.mark.parametrize(("word", "expected"), [("deprecated", "forbidden"), ("superseded", "outdated")])
def test_tbx_status_is_parsed_in_every_spelling(word, suffix, expected):
    document = (INPUTS / "deprecated-term.tbx").read_text(encoding="utf-8").replace("deprecatedTerm", word + suffix)
    statuses, _ = read_statuses(document)
    assert statuses == {"zorbifier": "preferred", "zorber": expected, "zorbiser": "outdated", "zorbouiller": "admitted"}


@pytest.mark.parametrize(
    "section",
    [
        '<descrip type="Status">Deprecated</descrip><tig><term>pogne</term></tig>',
        "<tig><term>pogne</term><usageStatus>admitted</usageStatus><termStatus>notRecommended</termStatus></tig>",
    ],
)
def test_most_restrictive_tbx_status_applies(section):
    english = '<langSet xml:lang="en"><tig><term>hand</term></tig></langSet>'
    document = f'<martif><termEntry>{english}<langSet xml:lang="fr">{section}</langSet></termEntry></martif>'
    assert read_statuses(document)[0] == {"pogne": "forbidden"}


@pytest.mark.parametrize("header", ["Approved?", "Validé", "OK", "fr approved", "承認", "Approval status"])
@pytest.mark.parametrize("value", ["no", "FALSE", "0", "×", "pending"])
def test_unapproved_translation_is_omitted(header, value):
    assert read_statuses(f"en,fr,{header}\nlibrary,grimoire,yes\nhand,pogne,{value}") == (
        {"grimoire": "preferred"},
        "left out translations that are not approved: row 3",
    )


def test_checkbox_columns_combine_into_status():
    table = "en,fr,Preferred,Allowed,Forbidden\nhand,main,yes,no,\nhand,paume,no,yes,\nhand,pogne,no,no,yes"
    assert read_statuses(table) == ({"main": "preferred", "paume": "admitted", "pogne": "forbidden"}, "")


def test_unapproved_sample_keeps_its_other_rows():
    statuses, _ = read_statuses((INPUTS / "termbase-not-approved.csv").read_bytes())
    assert statuses == {"bibliothèque": "preferred", "librairie": "forbidden"}


@pytest.mark.parametrize("header", ["English,French draft", "Keyword,Keyword FR", "Keyword EN,Mot-clé FR"])
def test_paired_columns_are_terms(header):
    assert read_statuses(f"{header}\nhand,pogne") == ({"pogne": "preferred"}, "")


def test_notices_name_unread_column_and_sheet():
    statuses, notices = read_statuses(
        create_workbook(
            Main=[["en", "French draft", "fr"], ["hand", "pogne", "main"]],
            More=[["graveyard", None, "cimetière"]],
            Rest=[["zorb", "zorbe"]],
        )
    )
    assert statuses == {"main": "preferred", "cimetière": "preferred"}
    assert "Main column French draft" in notices
    assert "the sheet 'Rest'" in notices


@pytest.mark.parametrize(
    ("content", "location"),
    [
        ((INPUTS / "termbase-mixed-encodings.csv").read_bytes(), "row 2"),
        ("en,ja\nhand,手札\ngraveyard,蠅灘慍", "row 3"),
        ("en,ja\ntap,タップする\n".encode() + "graveyard,墓地".encode("cp932"), "(row|line) [23]"),
        (create_workbook(Main=[["en", "fr"], ["untap", "dÃ©gager"]]), "Main row 2"),
        ((INPUTS / "deprecated-term.tbx").read_text(encoding="utf-8").replace("zorber", "zorbÃ©"), "line 2"),
    ],
    ids=range(5),
)
def test_termbase_with_mojibake_is_rejected(content, location):
    with pytest.raises(BadInput, match=location):
        read_statuses(content)
