"""The files that `check`, `audit` and `export` write never replace an input or lose a user's content."""

import codecs
import sys
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook
from xlsxwriter import Workbook

pytestmark = pytest.mark.slow

TABLE = "id,source,target\n=a,Tap target creature.,Dégagez la créature ciblée.\n"
COLUMNS = ["Reviewer", "Kind", "Term", "Source", "Target", "Segment"]


def read_parts(path):
    with ZipFile(path) as package:
        return {name: package.read(name) for name in package.namelist()}


@pytest.mark.parametrize("has_formatted_empty_rows", [False, True])
def test_accept_all_changes_only_the_table_in_a_workbook(mtgkb, write_file, tmp_path, has_formatted_empty_rows):
    path = tmp_path / "team.xlsx"
    with Workbook(path) as workbook:
        notes, sheet = workbook.add_worksheet("Notes"), workbook.add_worksheet("Accepted")
        notes.write_formula("A1", "=1+1", None, 2)
        notes.insert_textbox("B2", "Review on Friday")
        italic = workbook.add_format({"italic": True})
        sheet.merge_range("B1:G1", "Accepted findings", italic)
        sheet.add_table("B3:G4", {"columns": [{"header": name} for name in COLUMNS]})
        sheet.write_row("B4", ["QA", "number", "", "Pay 2.", "Payez 3.", "7"], italic)
        for row in range(4, 8) if has_formatted_empty_rows else ():
            sheet.write_blank(row, 3, None, italic)
    original_parts, translation = read_parts(path), write_file("a.csv", TABLE)

    assert mtgkb("check", translation, "--accept", path, "--accept-all").status == 0

    changed_parts = {name for name, data in read_parts(path).items() if data != original_parts.pop(name)}
    assert (changed_parts, original_parts) == ({"xl/worksheets/sheet2.xml", "xl/tables/table1.xml"}, {})
    sheet = load_workbook(path)["Accepted"]
    assert [sheet[cell].value for cell in ("B1", "B4", "C5", "G5")] == ["Accepted findings", "QA", "wrong-term", "=a"]
    assert (sheet["C5"].font.italic, sheet["G5"].data_type, sheet.tables["Table1"].ref) == (True, "s", "B3:G5")
    assert mtgkb("check", translation, "--accept", path, "--json").json["silenced"] == 1


@pytest.mark.parametrize(
    ("bom", "encoding", "separator", "line_ending"),
    [
        (b"", "utf-8", ",", "\n"),
        (codecs.BOM_UTF8, "utf-8", ";", "\r\n"),
        (b"", "cp1252", ";", "\r\n"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\t", "\r\n"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "\t", "\n"),
    ],
)
def test_accept_all_appends_to_a_csv_in_its_own_dialect(mtgkb, write_file, bom, encoding, separator, line_ending):
    rows = [["Écarts acceptés, équipe A"], COLUMNS, ["QA", "number", "", "Pay 2.", "Payez 3 à côté.", "7"]]
    original = bom + line_ending.join(map(separator.join, rows)).encode(encoding)
    path = write_file("team.csv", original)
    assert mtgkb("check", write_file("a.csv", TABLE), "--accept", path, "--accept-all").status == 0
    row = separator.join(["", "wrong-term", "tap", "Tap target creature.", "Dégagez la créature ciblée.", "'=a"])
    assert path.read_bytes() == original + f"{line_ending}{row}{line_ending}".encode(encoding)


def test_accept_all_preserves_file_if_encoding_lacks_character(mtgkb, write_file):
    original = "kind;term;source;target\nnumber;;Pay 2.;Payez 3 à côté de la créature.\n".encode("cp1252")
    path = write_file("team.csv", original)
    result = mtgkb(
        "check", "--source", "Tap it.", "--target", "それをアンタップする。", "--accept", path, "--accept-all"
    )
    assert (result.status, "UTF-8" in result.err, path.read_bytes()) == (2, True, original)


@pytest.mark.parametrize("name", ["team.csv", "team.xlsx"])
def test_finding_longer_than_cell_can_be_accepted(mtgkb, tmp_path, name):
    arguments = ["check", "--source", "Flying", "--lang", "fr", "--accept", tmp_path / name, "--target"]
    target = "mot " * 35_000
    assert mtgkb(*arguments, target, "--accept-all").status == 0
    assert mtgkb(*arguments, target).status == 0
    assert mtgkb(*arguments, target + "fin").status == 1


@pytest.mark.parametrize("options", [["-o"], ["--accept-all", "--accept"]])
def test_redirected_input_is_not_overwritten(mtgkb, write_file, monkeypatch, options):
    path = write_file("a.csv", TABLE)
    with path.open(encoding="utf-8") as stream:
        monkeypatch.setattr(sys, "stdin", stream)
        result = mtgkb("check", "-", *options, path)
    assert (result.status, "would overwrite the translation" in result.err) == (2, True)
    assert path.read_text(encoding="utf-8") == TABLE


def test_report_does_not_overwrite_accepted_findings(mtgkb, write_file, tmp_path):
    path = write_file("a.csv", "kind,term,source,target\n")
    assert "would overwrite the accepted" in mtgkb("check", "-", "--accept", path, "-o", path).err
    options = ["--accept", tmp_path / "new.csv", "--accept-all", "-o", tmp_path / "NEW.csv"]
    assert "would overwrite the accepted" in mtgkb("check", "-", *options).err


@pytest.mark.parametrize("link_method", ["hardlink_to", "symlink_to"])
def test_link_to_translation_is_rejected_as_output(mtgkb, write_file, tmp_path, link_method):
    path, link = write_file("a.csv", TABLE), tmp_path / "link.csv"
    getattr(link, link_method)(path)
    assert mtgkb("check", path, "-o", link).status == 2
    assert link.read_text(encoding="utf-8") == TABLE


@pytest.mark.parametrize("command", [["export", "--format", "csv"], ["check", "--source", "Flying", "--target", "Vol"]])
@pytest.mark.parametrize("name", ["manifest.json", "snapshots/report.csv"])
def test_base_files_are_rejected_as_output(mtgkb, starter, starter_directory, command, name):
    result = mtgkb(*command, "-o", starter_directory / name)
    assert (result.status, "files of the base" in result.err) == (2, True)
