"""Tests that a report lists all unchecked text."""

from io import BytesIO

import pytest
from openpyxl import load_workbook

from kb_server.errors import InputTooLargeError
from kb_server.ingest.base import Base
from kb_server.models.findings import Report
from kb_server.models.segments import Segment, UncheckedText
from kb_server.translation.check import check_translation
from kb_server.translation.checks.checker import MAX_FAILURES_PER_SEGMENT
from kb_server.translation.checks.messages import report_unchecked_texts
from kb_server.translation.reports import write_report
from kb_server.translation.suppressions import SuppressionList


@pytest.fixture
def check_pair(starter):
    return lambda language, source, target: check_translation(
        starter, [Segment("1", source, target)], language=language
    )


@pytest.mark.parametrize(
    ("language", "source", "target"),
    [
        ("fr", "Engagez la créature ciblée.", "Tap target creature."),
        ("fr", "Vol", "Flying"),
        ("fr", "Dernières pensées", "Last Thoughts"),
        ("fr", "Piochez une carte.", "Piochez une carte."),
        ("ja", "飛行", "Flying"),
        ("ja", "カードを１枚引く。", "Draw a card."),
        ("fr", "", "Piochez une carte."),
        ("zh", "Flying", "践踏"),
    ],
)
def test_reversed_sourceless_and_unsupported_segments_are_unchecked(check_pair, language, source, target):
    report = check_pair(language, source, target)
    assert [(finding.kind, finding.severity) for finding in report.findings] == [("unchecked", "warning")]
    assert report.unchecked == [report.findings[0].segment]


@pytest.mark.parametrize(
    ("language", "source", "target"),
    [("fr", "Déjà Vu", "Déjà-vu"), ("fr", "Menace", "Menace"), ("ja", "Type はい to start", "はい と入力して開始")],
)
def test_source_with_foreign_word_is_checked(check_pair, language, source, target):
    assert check_pair(language, source, target).unchecked == []


def test_garbled_text_is_error_with_span(check_pair):
    [finding] = check_pair("fr", "Untap it.", "DÃ©gagez ceci.").findings
    assert (finding.kind, finding.severity, finding.target_span.text) == ("garbled", "error", "DÃ©gagez")


@pytest.mark.parametrize("format", ["text", "json", "html", "csv", "xlsx"])
def test_report_states_scope_in_every_format(format):
    data = write_report(Report([], "fr", 12, 1, ["Cards: B, C"], ["Notes"]), format)
    text = str(list(load_workbook(BytesIO(data)).active.values)) if format == "xlsx" else data.decode()
    assert all(expected in text for expected in ("12", "fr", "Cards: B, C", "Notes"))


def test_suppression_applies_to_one_unchecked_location():
    texts = [UncheckedText(name, "unrecognized_sheet", "Text") for name in ("Draft", "Cards")]
    draft, cards = report_unchecked_texts(texts, "en")
    assert SuppressionList.read(SuppressionList().append_findings([draft], ".csv"), "a.csv").filter_findings(
        [draft, cards]
    ) == [cards]


def test_findings_per_segment_are_limited(check_pair):
    findings = check_pair("fr", " ".join(map(str, range(2000, 2200))), "Rien.").findings
    assert [finding.kind for finding in findings] == ["number"] * MAX_FAILURES_PER_SEGMENT + ["more-findings"]


def test_check_rejects_segment_over_length_limit(starter_directory, monkeypatch):
    monkeypatch.setenv("MTGKB_SEGMENT_LENGTH_LIMIT", "6")
    snapshot = Base(starter_directory).get_snapshot()
    assert check_translation(snapshot, [Segment("1", "Flying", "Vol")], language="fr").findings == []
    with pytest.raises(InputTooLargeError, match=r"target of segment '1' has 8 characters.*MTGKB_SEGMENT_LENGTH_LIMIT"):
        check_translation(snapshot, [Segment("1", "Haste", "Célérité")], language="fr")
