"""Rank the rules that decide a question, by its words, its terms and slang, and the cards that it names."""

import re
from collections import defaultdict
from collections.abc import Iterator
from heapq import nlargest
from math import log
from typing import NamedTuple

from kb_server.language.profiles import get_letter_class, load_profiles
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot
from kb_server.search.analysis import is_spaced, make_name_key, tokenize_text
from kb_server.search.index import NamePriority, get_result_kind, open_index
from kb_server.search.question_index import (
    IndexedTerm,
    load_indexed_rules,
    load_language_index,
    make_tokens,
    split_words,
)

# Query weights, tuned on the `tune` split of benchmarks/questions.jsonl. A word of the question weighs 1.
_BIGRAM_WEIGHT = 0.3
_CHARACTER_WEIGHT = 0.5
_LABEL_WEIGHT = 0.3
_ENGLISH_LABEL_WEIGHT = 0.9
_ORACLE_TEXT_WEIGHT = 0.15
_KEYWORD_WEIGHT = 1.0
# Applies to the rules of a variant, such as Two-Headed Giant, that the question does not name.
_VARIANT_FACTOR = 0.7
_MAX_LABEL_WORDS = 12
_MAX_NAME_WORDS, _MAX_NAME_CHARACTERS = 6, 16
_MIN_UNCAPITALIZED_NAME_LENGTH = 8
_MAX_CARDS = 4
_UNSPACED = re.compile(f"[{get_letter_class('unspaced')}]")
_REMINDER_TEXT = re.compile(r"\([^()]*\)")


class Question(NamedTuple):
    """`cards` are the IRIs of the named cards. `english_words` are the stems of its terms, or of itself if English."""

    language: str
    words: list[str]
    terms: list[IndexedTerm]
    cards: list[str]
    english_words: list[str]


@cache_per_snapshot()
def parse_question(snapshot: Snapshot, text: str) -> Question:
    language = _detect_language(snapshot, text)
    words = split_words(text, language)
    terms = list(_find_terms(load_language_index(snapshot, language).terms, words))
    translation = split_words(" ".join(term.english_label for term in terms), SOURCE_LANGUAGE)
    english_words = words if language == SOURCE_LANGUAGE else translation
    return Question(language, words, terms, _find_cards(snapshot, text), english_words)


def rank_rules(snapshot: Snapshot, question: Question, limit: int) -> list[str]:
    """Return the IRIs of up to `limit` current rule versions that match `question`, best first."""
    language = question.language
    labels = split_words(" ".join(term.label for term in question.terms), language)
    query = _weigh_tokens(labels, language, _LABEL_WEIGHT) | _weigh_tokens(question.words, language, 1)
    oracle_words = (word for card in question.cards for word in _get_oracle_words(snapshot, card))
    english_query = dict.fromkeys(oracle_words, _ORACLE_TEXT_WEIGHT)
    keywords = (keyword for card in question.cards for keyword in snapshot.get_values(card, "mtg:keyword"))
    keyword_labels = " ".join(snapshot.get_labels(keyword).get(SOURCE_LANGUAGE, "") for keyword in keywords)
    english_query |= dict.fromkeys(split_words(keyword_labels, SOURCE_LANGUAGE), _KEYWORD_WEIGHT)
    if language != SOURCE_LANGUAGE:
        english_query |= dict.fromkeys(question.english_words, _ENGLISH_LABEL_WEIGHT)

    scores = defaultdict[int, float](float)
    load_language_index(snapshot, language).rules.add_scores(scores, query)
    load_language_index(snapshot, SOURCE_LANGUAGE).rules.add_scores(scores, english_query)
    rules, named_ids = load_indexed_rules(snapshot), {term.id for term in question.terms}
    for term_ids, documents in rules.variants:
        if term_ids.isdisjoint(named_ids):
            for document in scores.keys() & documents:
                scores[document] *= _VARIANT_FACTOR
    return [rules.versions[document] for document in nlargest(limit, scores, key=scores.__getitem__)]


def _weigh_tokens(words: list[str], language: str, weight: float) -> dict[str, float]:
    word_weight, bigram_weight = (
        (1, _BIGRAM_WEIGHT) if load_profiles()[language].word_separator else (_CHARACTER_WEIGHT, 1)
    )
    return {token: weight * (bigram_weight if " " in token else word_weight) for token in make_tokens(words, language)}


def _detect_language(snapshot: Snapshot, text: str) -> str:
    """Choose, among the languages in the script of `text`, the one whose index has its tokens most often."""

    def measure_fit(language: str) -> float:
        postings = load_language_index(snapshot, language).rules.postings
        return sum(log(len(postings.get(token, " "))) for token in make_tokens(split_words(text, language), language))

    is_unspaced = bool(_UNSPACED.search(text))
    languages = [tag for tag, profile in load_profiles().items() if is_unspaced != bool(profile.word_separator)]
    return max(languages, key=measure_fit)


def _find_terms(index: dict[str, list[IndexedTerm]], words: list[str]) -> Iterator[IndexedTerm]:
    """Yield the terms in `words`, by leftmost-longest match."""
    start = 0
    while start < len(words):
        ends = range(min(start + _MAX_LABEL_WORDS, len(words)), start, -1)
        end = next((end for end in ends if " ".join(words[start:end]) in index), start + 1)
        yield from index.get(" ".join(words[start:end]), ())
        start = end


def _find_cards(snapshot: Snapshot, text: str) -> list[str]:
    """Find the cards that `text` names. A short name must keep its capital, since many are ordinary words."""
    tokens = tokenize_text(text)
    max_length = _MAX_NAME_CHARACTERS if _UNSPACED.search(text) else _MAX_NAME_WORDS
    token_counts = {
        "".join(tokens[start : start + count]): count
        for start in range(len(tokens))
        for count in range(1, min(max_length, len(tokens) - start) + 1)
    }
    cards: dict[str, str] = {}
    other_keys = set()
    for iri, name in open_index(snapshot).find_names([key for key in token_counts if len(key) > 2]):
        key = make_name_key(name.text)
        if key not in token_counts or name.priority == NamePriority.READING:
            continue
        is_long = token_counts[key] > 1 and (len(key) >= _MIN_UNCAPITALIZED_NAME_LENGTH or not is_spaced(key))
        if get_result_kind(iri) != "card":
            other_keys.add(key)
        elif is_long or name.text in text:
            cards.setdefault(key, iri)
    keys = [
        key for key in sorted(cards.keys() - other_keys) if sum(key in other for other in {*cards, *other_keys}) == 1
    ]
    return list(dict.fromkeys(map(cards.__getitem__, keys)))[:_MAX_CARDS]


def _get_oracle_words(snapshot: Snapshot, card: str) -> list[str]:
    faces, predicates = snapshot.get_values(card, "mtg:face"), ("mtg:oracleText", "mtg:typeLine")
    texts = [text for face in faces for predicate in predicates for text in snapshot.get_values(face, predicate)]
    return split_words(_REMINDER_TEXT.sub("", " ".join(texts)), SOURCE_LANGUAGE)
