import shutil

import pytest
from fastapi.testclient import TestClient
from hypothesis import given
from hypothesis import strategies as st

from kb_server.api import KnowledgeBase
from kb_server.ingest.base import Base
from kb_server.models.rules import Rule, Rulebook
from kb_server.translation.audit.auditor import audit_rulebook
from kb_server.translation.audit.passages import check_numbering
from kb_server.translation.memory.corpus import SourceRule, TranslatedRulebook
from kb_server.web.app import create_app
from tests.samples import RULES, make_rulebook

pytestmark = pytest.mark.slow

FRENCH = """\
Ces règles entrent en vigueur au 4 mars 2020.

1. Bases

100. Généralités

100.1. On y joue avec des cailloux, et la partie est finie quand le sac est vide.

100.1a Un caillou qui est fendu est mis de côté. Voir la règle 100.2.

Exemple : Ana pioche un caillou fendu, et elle le met de côté.

100.1b Un joueur peut échanger un caillou contre deux coquillages au début d'un tour.

100.1c Le joueur le plus jeune est le gardien du sac pour toute la partie.

100.1d Un joueur qui lâche le sac passe le prochain tour et rend tous les coquillages.

100.2. Celui qui a le plus de coquillages à la fin est le gagnant.

Glossaire

Caillou
1. Une pierre du sac.
2. Un point qu'il vaut.
Voir la règle 100.1.

Bourse (Obsolète)
Un ancien mot pour le sac.

Crédits
"""
STRUCTURAL_KINDS = {"missing", "extra", "duplicate", "reference", "out-of-date", "no-original", "excerpt", "unpaired"}


@pytest.fixture
def import_and_audit(mtgkb, write_file):
    def run_audit(*texts):
        assert mtgkb("import", *(write_file(f"{n}.txt", text) for n, text in enumerate(texts))).status == 0
        findings = mtgkb("audit", "--lang", "fr", "--json").json["findings"]
        return {
            (finding["segment"], finding["severity"], finding["kind"])
            for finding in findings
            if finding["kind"] in STRUCTURAL_KINDS
        }

    return run_audit


def test_audit_accepts_correct_translation(import_and_audit):
    assert import_and_audit(make_rulebook(), FRENCH) == set()


def test_audit_reports_numbering_and_reference_errors(import_and_audit):
    incorrect = (
        FRENCH.replace("100.1c Le", "100.1b Le")
        .replace("règle 100.2.", "règle 100.1.")
        .replace("Glossaire", "100.3. Les cailloux sont gris.\n\nGlossaire")
    )
    assert import_and_audit(make_rulebook(), incorrect) == {
        ("100.1a", "error", "reference"),
        ("100.1b", "error", "duplicate"),
        ("100.1c", "error", "missing"),
        ("100.3", "error", "extra"),
    }


def test_missing_glossary_entry_is_reported_by_english_head(import_and_audit):
    shorter = FRENCH.replace("Bourse (Obsolète)\nUn ancien mot pour le sac.\n\n", "")
    assert import_and_audit(make_rulebook(), shorter) == {("Pouch", "error", "missing")}


def test_audit_without_english_warns_and_checks_quoted_titles(import_and_audit):
    misquoted = FRENCH.replace("règle 100.2.", "règle 100, « Bases ».").replace("1. Bases", "1. Début")
    misquoted = misquoted.replace("Glossaire", "101. Bases\n\n101.1. Le sac est en toile.\n\nGlossaire")
    assert import_and_audit(misquoted) == {("0.txt", "warning", "no-original"), ("100.1a", "error", "reference")}


REWORDED = make_rulebook(
    "March 4, 2021", RULES.replace("is the winner", "is the winner, unless the bag was lost on the way")
)


def test_unchanged_translation_of_changed_rule_is_out_of_date(import_and_audit):
    assert import_and_audit(make_rulebook(), FRENCH, REWORDED, FRENCH.replace("2020", "2021")) == {
        ("100.2", "warning", "out-of-date")
    }


def test_rule_changed_in_later_edition_is_note(import_and_audit):
    assert import_and_audit(make_rulebook(), FRENCH, REWORDED) == {("100.2", "note", "out-of-date")}


def test_audit_fails_if_no_rules_are_loaded(mtgkb):
    result = mtgkb("audit", "--lang", "fr")
    assert (result.status, result.out) == (1, "")
    assert "no rules are loaded in fr" in result.err


@given(*[st.sets(st.integers(1, 30).map("100.{}".format), min_size=1)] * 2)
def test_missing_and_extra_rules_equal_set_differences(english, french):
    original, book = (Rulebook("", "2020-01-01", tuple(Rule(n, "") for n in side)) for side in (english, french))
    translation = TranslatedRulebook(
        "", book, original, {rule.number: SourceRule(rule, book.edition) for rule in original.rules}
    )
    actual = {(finding.segment, finding.kind) for finding in check_numbering(translation, str)}
    assert actual == {(n, "missing") for n in english - french} | {(n, "extra") for n in french - english}


@pytest.fixture(scope="module")
def translated_base(corpus, starter_directory, tmp_path_factory):
    base = Base(shutil.copytree(starter_directory, tmp_path_factory.mktemp("audit") / "base"))
    names = ("en-2026-01-16.txt", "ja-2026-01-16-excerpt.txt", "zh-2026-01-16.txt")
    KnowledgeBase(base).import_files(*(corpus / "rules" / name for name in names))
    return base


def test_japanese_excerpt_has_four_wrong_references_and_excerpt_notes(translated_base):
    findings = audit_rulebook(translated_base.get_snapshot(), "ja").findings
    wrong = {finding.segment: finding.expected for finding in findings if finding.kind == "reference"}
    assert wrong == {"104.6": "726", "イニシアチブ／Initiative": "725", "夜／Night": "730", "ループ／Loop": "731"}
    assert [finding.severity for finding in findings if finding.kind == "excerpt"] == ["note", "note"]


def test_complete_edition_aligns_every_rule_and_entry(translated_base):
    assert {
        finding.kind for finding in audit_rulebook(translated_base.get_snapshot(), "zh").findings
    } & STRUCTURAL_KINDS == {"reference"}


def test_audit_reports_replaced_term_in_french_page(wiki_base):
    findings = [
        finding for finding in audit_rulebook(wiki_base.get_snapshot(), "fr").findings if finding.severity != "note"
    ]
    assert [(finding.segment, finding.term) for finding in findings] == [("702.97a", "spell ability")]


def test_audit_command_and_route_return_same_json(wiki_base, mtgkb, monkeypatch):
    monkeypatch.setenv("MTGKB_HOME", str(wiki_base.directory))
    with TestClient(create_app(wiki_base)) as client:
        response = client.get("/api/audit", params={"lang": "fr"})
    assert response.json() == mtgkb("audit", "--lang", "fr", "--messages", "en", "--json").json
