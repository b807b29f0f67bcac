import pytest
from fastapi.testclient import TestClient

from kb_server.api import open_base
from kb_server.ingest.base import Base
from kb_server.web.app import create_app
from tests.samples import RULES, make_rulebook

pytestmark = pytest.mark.slow

OLD, NEW = "2020-03-04", "2021-05-06"
KEEPER_RULE = "100.1c The youngest player is the keeper of the bag until the game ends.\n\n"


@pytest.fixture
def diff_revision(mtgkb, write_file):
    def import_and_diff(rules=RULES, edit=lambda text: text):
        revised = edit(make_rulebook("May 6, 2021", rules))
        assert mtgkb("import", write_file("old.txt", make_rulebook()), write_file("new.txt", revised)).status == 0
        return mtgkb("diff", OLD, NEW, "--json").json

    return import_and_diff


def summarize_changes(changes):
    return [(change["old"], change["new"], change["change"]) for change in changes]


def test_diff_reports_removal_and_edited_move_in_either_order(diff_revision, mtgkb):
    result = diff_revision(
        RULES.replace(KEEPER_RULE, "").replace("100.1d", "100.1c").replace("all shells", "two shells")
    )
    assert summarize_changes(result["rules"]) == [("100.1c", None, "removed"), ("100.1d", "100.1c", "changed")]
    assert mtgkb("diff", NEW, OLD, "--json").json == result
    assert mtgkb("diff", NEW, OLD).out == mtgkb("diff", OLD, NEW).out
    assert "returns [-all-] {+two+} shells" in mtgkb("diff", OLD, NEW).out


def test_diff_distinguishes_renumbering_from_rewording(diff_revision):
    result = diff_revision(
        RULES.replace("100.2. ", "100.2. Nobody peeks into a closed box.\n\n100.2x ")
        .replace("100.2x", "100.3.")
        .replace("rule 100.2", "rule 100.3")
    )
    expected = [("100.1a", "100.1a", "references"), (None, "100.2", "added"), ("100.2", "100.3", "renumbered")]
    assert summarize_changes(result["rules"]) == expected


def test_diff_compares_examples_and_glossary(diff_revision):
    result = diff_revision(
        edit=lambda text: text.replace("Ana", "Ben").replace("A stone", "A rock").replace("Pouch", "Sack")
    )
    (rule,) = result["rules"]
    assert rule["edits"] == []
    assert {"kind": "added", "text": "Ben "} in rule["example_edits"]
    expected = [("Pebble", "Pebble", "changed"), ("Pouch", None, "removed"), (None, "Sack", "added")]
    assert summarize_changes(result["glossary"]) == expected


def test_diff_does_not_report_excerpt_omission_as_removal(diff_revision):
    result = diff_revision(RULES.replace(KEEPER_RULE, ""))
    assert (result["rules"], result["left_out"]) == ([], 1)


def test_diff_rejects_edition_without_text(mtgkb):
    run = mtgkb("diff", "2013-02-01", "2026-08-07")
    assert run.status == 1
    assert "2013-02-01 is not loaded" in run.err


def test_diff_rejects_language_missing_from_one_edition(diff_revision, mtgkb):
    diff_revision()
    assert "not both loaded in ja" in mtgkb("diff", OLD, NEW, "--lang", "ja").err


def test_diff_is_equal_in_server_python_and_command(diff_revision, data_directory):
    result = diff_revision(RULES.replace("youngest", "oldest"))
    with TestClient(create_app(Base(data_directory))) as client, open_base(data_directory) as base:
        assert client.get("/api/diff", params={"old": OLD, "new": NEW}).json() == result
        assert [change.new for change in base.diff(OLD, NEW).rules] == ["100.1c"]


def test_diff_reports_addition_for_reversed_editions(diff_revision, data_directory):
    result = diff_revision(RULES.replace("100.2. ", "100.1e Nobody opens the bag.\n\n100.2. "))
    assert summarize_changes(result["rules"]) == [(None, "100.1e", "added")]
    with TestClient(create_app(Base(data_directory))) as client, open_base(data_directory) as base:
        assert base.diff(NEW, OLD) == base.diff(OLD, NEW)
        for path in ("/api/diff", "/api/changes"):
            assert client.get(f"{path}?old={NEW}&new={OLD}").json() == client.get(f"{path}?old={OLD}&new={NEW}").json()
        page = client.get(f"/changes?old={NEW}&new={OLD}").text
        assert f"/edition/{NEW}/100.1e" in page
        assert "Removed" not in page


def test_diff_compares_translations_newer_than_english(corpus, mtgkb):
    names = "en-2013-02-01", "zh-2023-11-17", "zh-2026-01-16"
    assert mtgkb("import", *(corpus / f"rules/{name}.txt" for name in names)).status == 0
    result = mtgkb("diff", "2023-11-17", "2026-01-16", "--json").json
    assert result["language"] == "zh"
    assert sum(change["change"] == "removed" for change in result["rules"]) < 40
