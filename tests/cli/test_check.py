import subprocess
import sys

import pytest
from lxml import html
from openpyxl import load_workbook

pytestmark = pytest.mark.slow

WRONG = "a,Tap it.,それをアンタップする。\n"
RIGHT = "b,Untap it.,それをアンタップする。\n"
HEADER = "id,source,target\n"


def test_exit_status_distinguishes_findings_from_bad_input(mtgkb, write_file):
    wrong = write_file("wrong.csv", HEADER + WRONG)
    assert mtgkb("check", write_file("right.csv", HEADER + RIGHT)).status == 0
    assert mtgkb("check", wrong).status == 1
    assert mtgkb("check", wrong, "--fail-on", "never").status == 0
    assert mtgkb("check", wrong, "--source", "Tap it.").status == 2
    assert mtgkb("check", write_file("empty.po", "")).err.endswith("empty.po: the file is empty\n")


def test_text_report_marks_spans_and_escapes_control_characters(mtgkb):
    out = mtgkb("check", "--source", "Tap it.", "--target", "それをアンタップする。\x1b[H").out
    assert "⟦Tap⟧ it." in out
    assert "\\x1b[H" in out


def test_message_language_follows_option_then_locale(mtgkb, write_file, monkeypatch):
    file = write_file("a.csv", HEADER + WRONG)
    monkeypatch.setenv("LANGUAGE", "fr_FR")
    assert "a: erreur" in mtgkb("check", file).out
    assert "a: エラー" in mtgkb("check", file, "--messages", "ja").out


def test_report_format_follows_suffix_and_escapes_text(mtgkb, write_file, tmp_path):
    file = write_file("a.csv", HEADER + "=x,Tap it.,それをアンタップする。<script src=x></script>\n")
    for name in ("report.html", "report.xlsx"):
        assert mtgkb("check", file, "-o", tmp_path / name).status == 1
    page = html.parse(tmp_path / "report.html")
    assert "Tap" in page.xpath("//mark/text()")
    assert not page.xpath("//script | //@src | //@href")
    cell = load_workbook(tmp_path / "report.xlsx").active["A2"]
    assert (cell.value, cell.data_type) == ("=x", "s")


def test_report_does_not_overwrite_translation(mtgkb, write_file):
    file = write_file("a.csv", HEADER + WRONG)
    assert mtgkb("check", file, "-o", file).status == 2
    assert file.read_text(encoding="utf-8") == HEADER + WRONG


@pytest.mark.parametrize("name", ["accepted.csv", "accepted.tsv", "accepted.xlsx"])
def test_accepted_finding_survives_reordering_but_not_text_change(mtgkb, write_file, tmp_path, name):
    def run_check(rows, *options):
        return mtgkb("check", write_file("a.csv", "x,source,target\n" + rows), "--accept", tmp_path / name, *options)

    assert run_check(WRONG + RIGHT).status == 2
    assert run_check(WRONG + RIGHT, "--accept-all").status == 0
    assert run_check(RIGHT + WRONG, "--json").json["silenced"] == 1
    assert run_check(RIGHT + WRONG).status == 0
    assert run_check(WRONG.replace("それ", "これ")).status == 1


def test_accept_all_preserves_existing_rows(mtgkb, write_file):
    accepted = write_file("accepted.csv", "Kind;Term;Source;Target;Who\nmissing;tap;Tap.;Hop.;Reviewer\n")
    mtgkb("check", write_file("a.csv", HEADER + WRONG), "--accept", accepted, "--accept-all")
    _, existing_row, added_row = accepted.read_text(encoding="utf-8").splitlines()
    assert existing_row.endswith("Reviewer")
    assert "Tap it." in added_row


def test_message_language_ignores_lc_ctype(mtgkb, write_file, monkeypatch):
    for name, value in {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LC_CTYPE": "C.UTF-8"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("LANG", "fr_FR.UTF-8")
    assert "a: erreur" in mtgkb("check", write_file("a.csv", HEADER + WRONG)).out


def test_missing_accept_file_error_suggests_accept_all(mtgkb, write_file, tmp_path):
    result = mtgkb("check", write_file("a.csv", HEADER + WRONG), "--accept", tmp_path / "accepted.csv")
    assert (result.status, "--accept-all" in result.err) == (2, True)


def test_text_report_prints_segment_once_with_all_spans(mtgkb):
    out = mtgkb("check", "--source", "Flying, trample, haste", "--target", "Célérité", "--lang", "fr").out
    assert out.count("[missing-term]") == 2
    assert [line for line in out.splitlines() if "haste" in line] == ["  en  ⟦Flying⟧, ⟦trample⟧, haste"]


def test_mac_roman_csv_requires_encoding_option(mtgkb, write_file):
    file = write_file("mac.csv", f"{HEADER}1,Destroy target land.,Détruisez le terrain ciblé.\n".encode("mac-roman"))
    assert "'DŽtruisez' looks garbled" in mtgkb("check", file, "--lang", "fr").err
    assert mtgkb("check", file, "--lang", "fr", "--encoding", "mac-roman").status == 0


def test_check_rejects_output_that_was_piped_in(write_file):
    table = write_file("a.csv", "en,fr\nTap it.,Engagez-la.\n")
    command = [sys.executable, "-m", "kb_server", "check", "-", "-o", table]
    process = subprocess.run(command, input=table.read_bytes(), capture_output=True)
    assert process.returncode == 2
    assert table.read_text() == "en,fr\nTap it.,Engagez-la.\n"


def test_check_names_swapped_sides_of_unknown_language(mtgkb, write_file):
    result = mtgkb(
        "check", write_file("a.csv", "source,target\nEngagez la créature ciblée.,Tap the creature that you own.\n")
    )
    assert result.status == 2
    assert "swapped" in result.err
