import json
from collections import defaultdict
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.errors import InputTooLargeError
from kb_server.rdf.namespaces import get_local_name
from kb_server.search.bm25 import Field, build_bm25_index
from kb_server.search.lookup import search_base
from kb_server.starter import iter_rule_questions

DOCUMENTS = st.lists(st.lists(st.sampled_from("abcdefgh"), min_size=1, max_size=6), min_size=2, max_size=12)


def get_leading_names(snapshot, question):
    return [get_local_name(result.iri) for result in search_base(snapshot, question).results[:3]]


@pytest.mark.parametrize(
    ("question", "language"),
    [
        ("Can a tapped creature block?", "en"),
        ("can a tapped creature block", "en"),
        ("Une créature engagée peut-elle bloquer ?", "fr"),
        ("タップ状態のクリーチャーでブロックできますか", "ja"),
    ],
)
def test_question_finds_deciding_rule_on_starter_base(starter, question, language):
    response = search_base(starter, question)
    assert (response.answer.rules[0].number, response.results[0].snippet.language) == ("509.1a", language)
    assert language in response.answer.rules[0].explanation


def test_variant_rule_leads_only_if_question_names_variant(starter):
    assert "810.4" not in get_leading_names(starter, "how much life do we start with")
    assert get_leading_names(starter, "how much life do we start with in two-headed giant")[0] == "810.4"


def test_answer_has_notes_of_named_terms(starter):
    notes = search_base(starter, "can I encode a cipher card on a creature with shroud?").answer.notes
    assert any("shroud is no obstacle" in note.text["en"] for note in notes)


@pytest.mark.parametrize("query", ["cipher", "702.99a", "trampel", "what is the stack?"])
def test_name_or_number_has_no_answer(starter, query):
    assert search_base(starter, query).answer is None


@pytest.mark.slow
def test_named_card_contributes_its_text_and_rulings(base_with, card_file):
    rulings = ["It dreams of meadows.", "Each player that it deals combat damage to gets poison counters."]
    snapshot = base_with(card_file("a.json", "Drowsy Newt", "Toxic 2", rulings, keywords=["Toxic"])).get_snapshot()
    answer = search_base(snapshot, "What happens when Drowsy Newt deals combat damage to a player?").answer
    assert {"120.3g", "702.164c"} & {rule.number for rule in answer.rules}
    assert [ruling.text for ruling in answer.cards[0].rulings] == rulings[::-1]


def test_long_question_is_read_to_its_end(starter):
    question = "So, well, um, yesterday evening, okay. " * 12 + "Can a tapped creature block?"
    assert "509.1a" in get_leading_names(starter, question)


def test_query_over_limit_is_rejected(starter, mtgkb):
    with pytest.raises(InputTooLargeError, match="2000"):
        search_base(starter, "x" * 2001)
    assert "at most 2000 characters" in mtgkb("lookup", "x" * 2001).err


def test_command_prints_explanation_in_reader_language(starter, mtgkb):
    question = "Une créature engagée peut-elle bloquer ?"
    explanation = search_base(starter, question).answer.rules[0].explanation["fr"]
    assert explanation[:30] in mtgkb("lookup", question, "--lang", "fr").out


def test_indexed_questions_exclude_evaluation_questions(corpus):
    indexed = {question.casefold() for _, _, question in iter_rule_questions()}
    lines = (corpus.parent / "rules-questions.jsonl").read_text(encoding="utf-8").splitlines()
    assert indexed.isdisjoint(json.loads(line)["question"].casefold() for line in lines)


def test_indexed_questions_exclude_test_split():
    indexed = {question.casefold() for _, _, question in iter_rule_questions()}
    lines = (Path(__file__).parents[2] / "benchmarks/questions.jsonl").read_text(encoding="utf-8").splitlines()
    assert indexed.isdisjoint(row["question"].casefold() for row in map(json.loads, lines) if row["split"] == "test")


@given(DOCUMENTS)
def test_bm25_scores_exactly_documents_with_token(documents):
    documents = [*documents, *[["z"]] * len(documents)]  # a token in over half of the documents is ignored
    scores = defaultdict(float)
    build_bm25_index([Field(1, 0.5, dict(enumerate(documents)))]).add_scores(scores, {"a": 1})
    assert {index for index, score in scores.items() if score > 0} == {
        index for index, tokens in enumerate(documents) if "a" in tokens
    }
