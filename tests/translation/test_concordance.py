import shutil

import pytest
from fastapi.testclient import TestClient
from hypothesis import given
from hypothesis import strategies as st

from kb_server.api import KnowledgeBase
from kb_server.errors import BadInput
from kb_server.ingest.base import Base
from kb_server.models.findings import Finding
from kb_server.translation.concordance.phrases import attach_examples
from kb_server.translation.concordance.search import search_concordance
from kb_server.web.app import create_app
from tests.card_samples import make_card_row, make_set_file

pytestmark = pytest.mark.slow


def make_card(name, english, french, japanese="眠る。", **fields):
    foreign = [
        {"language": language, "name": f"{name} {language}", "text": text}
        for language, text in (("French", french), ("Japanese", japanese))
    ]
    return make_card_row(name, **{"originalText": english, "text": english, "foreignData": foreign, **fields})


OLD = [make_card("Old Toad", "Toads in play hop.", "Les crapauds en jeu sautent.", "場のカエルは跳ぶ。")]
NEW = [
    make_card(
        "New Toad", "Toads on the battlefield hop.", "Les crapauds sur le champ de bataille sautent.", "戦場で跳ぶ。"
    ),
    make_card(
        "Owl",
        "Snooze 2 (It naps.)\nUntap a toad.",
        "Sieste 2 (Il dort.)\nDégagez un crapaud.",
        "昼寝２\nアンタップする。",
    ),
    make_card(
        "Bat", "Flying, snooze {1}\nTap a toad.", "Vol, sieste {1}\nEngagez un crapaud.", "飛行、昼寝{1}\nタップする。"
    ),
    make_card("Elk", "Elks run.\nElks rest.", "Les élans courent et se reposent."),
    make_card("Yak", "Yaks graze.", "Les yacks broutent.", originalText=None),
    *(make_card(f"Ant {n}", f"Ants dig {n} holes.", f"Les fourmis creusent {n} trous.") for n in range(25)),
]


@pytest.fixture(scope="module")
def base(starter_directory, tmp_path_factory):
    directory = tmp_path_factory.mktemp("concordance")
    base = Base(shutil.copytree(starter_directory, directory / "base"))
    files = {"OLD": (OLD, "2003-01-01"), "NEW": (NEW, "2021-01-01"), "RPT": (OLD, "2024-01-01")}
    for code, (rows, released) in files.items():  # one by one, so that later snapshots inherit earlier lines
        (directory / f"{code}.json").write_text(make_set_file(*rows, code=code, released=released), encoding="utf-8")
        KnowledgeBase(base).import_files(directory / f"{code}.json")
    return base


def get_span_texts(line):
    return [span.text for span in line.source_spans], [span.text for span in line.target_spans]


@pytest.mark.parametrize(("language", "new", "old"), [("fr", "champ de bataille", "en jeu"), ("ja", "戦場", "場")])
def test_renderings_are_counted_by_year_of_first_printing(base, language, new, old):
    result = search_concordance(base.get_snapshot(), "battlefield", language)
    assert {rendering.text: (rendering.status, rendering.years) for rendering in result.renderings} == {
        new: ("preferred", {"2021": 1}),
        old: ("outdated", {"2003": 1}),
    }


def test_inflected_term_has_spans_on_both_sides(base):
    [line] = search_concordance(base.get_snapshot(), "DEGAGER", "fr").lines
    assert (line.card, line.source, get_span_texts(line)) == ("Owl", "Untap a toad.", (["Untap"], ["Dégagez"]))


def test_japanese_term_is_not_matched_inside_another(base):
    assert [line.card for line in search_concordance(base.get_snapshot(), "タップ", "ja").lines] == ["Bat"]


@pytest.mark.parametrize(("language", "expected"), [("fr", "sieste"), ("ja", "昼寝")])
def test_unknown_keyword_gets_proposed_rendering(base, language, expected):
    [rendering] = search_concordance(base.get_snapshot(), "snooze", language).renderings
    assert (rendering.text, rendering.status, rendering.lines) == (expected, "proposed", 2)


def test_texts_with_different_line_counts_are_not_split(base):
    assert [line.source for line in search_concordance(base.get_snapshot(), "run", "fr").lines] == [
        "Elks run.\nElks rest."
    ]


def test_oracle_text_is_flagged_fallback_for_printed_english(base):
    assert [line.is_oracle for line in search_concordance(base.get_snapshot(), "yak", "fr").lines] == [True]


def test_pages_contain_each_line_once(base):
    pages = [search_concordance(base.get_snapshot(), "ant", "fr", page) for page in (1, 2, 3)]
    assert [len(page.lines) for page in pages] == [20, 5, 0]
    assert len({line.card for page in pages for line in page.lines}) == pages[0].total == 25


@pytest.mark.parametrize(("text", "language", "page"), [("a", "en", 1), ("a", "fr", 0), ("a" * 400, "fr", 1)])
def test_search_rejects_invalid_arguments(base, text, language, page):
    with pytest.raises(BadInput):
        search_concordance(base.get_snapshot(), text, language, page)


@given(st.text(max_size=6) | st.text("aeost 場の(.{1", max_size=4), st.sampled_from(["fr", "ja"]))
def test_every_result_line_has_valid_spans(base, text, language):
    result = search_concordance(base.get_snapshot(), text, language)
    for line in result.lines:
        spans, line_text = (
            (line.source_spans, line.source) if result.found_in == "en" else (line.target_spans, line.target)
        )
        assert spans
        assert all(line_text[span.start : span.end] == span.text for span in spans)


def test_attach_examples_adds_line_with_expected_term(base):
    findings = [
        Finding("1", "error", "missing", term, "", expected=word) for term, word in [("tap", "engager"), ("a", "z")]
    ]
    first, second = attach_examples(base.get_snapshot(), findings, "fr")
    assert (first.example.card, first.example.target, second.example) == ("Bat", "Engagez un crapaud.", None)


def test_concordance_command_and_route_return_same_json(base, mtgkb, monkeypatch):
    monkeypatch.setenv("MTGKB_HOME", str(base.directory))
    assert "⟦Sieste⟧ 2" in mtgkb("concordance", "snooze", "--lang", "fr").out
    with TestClient(create_app(base)) as client:
        response = client.get("/api/concordance", params={"q": "snooze", "lang": "fr"})
    assert response.json() == mtgkb("concordance", "snooze", "--lang", "fr", "--json").json


def test_removing_source_removes_its_lines(mtgkb, write_file):
    mtgkb("import", write_file("OLD.json", make_set_file(*OLD)))
    assert mtgkb("concordance", "toad", "--lang", "fr").status == 0
    mtgkb("remove", "OLD.json")
    assert mtgkb("concordance", "toad", "--lang", "fr").status == 1


def test_search_ignores_term_inside_card_name(write_file, data_directory):
    rows = [
        make_card("Haunted Pond", "Haunted Pond is wet.", "La Mare hantée est mouillée."),
        make_card("Haunted Toad", "Haunted Toad has haunt.", "Le Crapaud hanté a la hantise."),
    ]
    base = KnowledgeBase(Base(data_directory))
    base.import_files(write_file("SET.json", make_set_file(*rows, code="SET", released="2021-01-01")))
    assert [line.card for line in base.concordance("haunt", "fr").lines] == ["Haunted Toad"]
    assert base.concordance("Haunted Pond", "fr").total == 1
