"""The hits for a rules question, and the notes and rulings shown with them. No answer is generated."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from math import fsum

from kb_server.catalog.citations import get_numbered_rule
from kb_server.catalog.names import make_link
from kb_server.catalog.rules import get_rulings
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.rdf.namespaces import make_iri
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot
from kb_server.search.analysis import remove_stop_words, tokenize_text
from kb_server.search.index import Answer, AnswerNote, AnswerRule, CardRulings, IndexedText
from kb_server.search.matching import Hit, find_cued_senses, make_name_hit
from kb_server.search.question_index import load_indexed_rules, split_words
from kb_server.search.questions import parse_question, rank_rules

# These rules are shown in full, before the cards and terms that the question names.
_LEADING_RULE_COUNT = 5
_NOTED_RULE_COUNT = 3
_MAX_NOTES = 3
_MAX_RULINGS_PER_CARD = 3
_MAX_TERMS = 4


def match_question(snapshot: Snapshot, text: str, limit: int) -> Iterator[Hit]:
    """Almost any text matches some rules, so they fill only half of `limit`, and leave room for other matches."""
    question = parse_question(snapshot, text)
    versions = iter(rank_rules(snapshot, question, max(limit // 2, _LEADING_RULE_COUNT)))
    highlights = [tokens for word in remove_stop_words(text).split() if len("".join(tokens := tokenize_text(word))) > 2]
    for version in islice(versions, _LEADING_RULE_COUNT):
        yield Hit(version, "text", [_select_text(snapshot, version, question.language)], highlights, is_answer=True)
    terms = dict.fromkeys(make_iri("term", term.id) for term in question.terms if remove_stop_words(term.label).strip())
    senses = find_cued_senses(text)
    for iri in (*question.cards, *sorted(terms, key=lambda term: term not in senses)[:_MAX_TERMS]):
        labels = snapshot.get_labels(iri)
        language = question.language if question.language in labels else SOURCE_LANGUAGE
        yield make_name_hit(iri, "partial", IndexedText("name", language, labels[language]))
    for version in versions:
        yield Hit(version, "text", [_select_text(snapshot, version, question.language)], highlights)


def build_answer(snapshot: Snapshot, text: str, versions: list[str]) -> Answer:
    """Collect the texts of `versions`, the notes that cite the first of them, and the named cards' closest rulings."""
    question = parse_question(snapshot, text)
    rules = [_get_answer_rule(snapshot, version) for version in versions]
    notes = {note.iri: note for version in versions[:_NOTED_RULE_COUNT] for note in _get_notes(snapshot, version)}
    term_iris = {make_iri("term", term.id) for term in question.terms}
    # A general rule is cited by the notes of many keywords, of which only the named ones are relevant.
    relevant_notes = _rank_notes(
        [note for note in notes.values() if note.term.iri in term_iris], question.language, text
    )
    rule_texts = (rule.text.get(SOURCE_LANGUAGE) or rule.explanation.get(SOURCE_LANGUAGE, "") for rule in rules[:1])
    english_words = {*question.english_words, *split_words(" ".join(rule_texts), SOURCE_LANGUAGE)}
    cards = [_select_rulings(snapshot, card, english_words) for card in question.cards]
    return Answer(rules, relevant_notes[:_MAX_NOTES], [card for card in cards if card.rulings])


def _get_answer_rule(snapshot: Snapshot, version: str) -> AnswerRule:
    texts = load_indexed_rules(snapshot).get_texts(version)
    return AnswerRule(version, get_numbered_rule(version).number, texts.topic, texts.explanation, texts.text)


def _select_text(snapshot: Snapshot, version: str, language: str) -> IndexedText:
    """Prefer `language` to English, and in each the official text to the explanation."""
    texts = load_indexed_rules(snapshot).get_texts(version)
    for tag in (language, SOURCE_LANGUAGE):
        if text := texts.text.get(tag) or texts.explanation.get(tag):
            return IndexedText("text", tag, text, model_written=tag not in texts.text)
    return IndexedText("number", SOURCE_LANGUAGE, get_numbered_rule(version).number)


@cache_per_snapshot(4096)
def _get_notes(snapshot: Snapshot, version: str) -> list[AnswerNote]:
    (rule,) = snapshot.get_values(version, "mtg:versionOf")
    return [
        AnswerNote(note, make_link(snapshot, term), snapshot.get_values_by_language(note, "mtg:wording"))
        for note in snapshot.get_subjects("mtg:rule", rule)
        for term in snapshot.get_values(note, "mtg:about")[:1]
    ]


def _rank_notes(notes: list[AnswerNote], language: str, text: str) -> list[AnswerNote]:
    """Sort `notes` by the words that they share with `text`. A word weighs less the more notes have it."""
    words = set(split_words(remove_stop_words(text), language))
    shared = {note.iri: words.intersection(split_words(note.text.get(language, ""), language)) for note in notes}
    note_counts = Counter(word for shared_words in shared.values() for word in shared_words)
    return sorted(notes, key=lambda note: -fsum(1 / note_counts[word] for word in shared[note.iri]))


def _select_rulings(snapshot: Snapshot, card: str, english_words: set[str]) -> CardRulings:
    """Select the rulings of `card` that share most with `english_words`, relative to their length."""

    def measure_overlap(text: str) -> float:
        words = set(split_words(text, SOURCE_LANGUAGE))
        return len(words & english_words) ** 2 / (len(words) or 1)

    rulings = {ruling.text: ruling for ruling in get_rulings(snapshot, card)}
    texts = sorted(rulings, key=measure_overlap, reverse=True)[:_MAX_RULINGS_PER_CARD]
    return CardRulings(make_link(snapshot, card), [rulings[text] for text in texts])
