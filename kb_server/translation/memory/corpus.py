"""The in-memory translation memory of one language, and the alignment of translated rulebooks with the English."""

from functools import cache
from typing import NamedTuple

from kb_server.catalog.citations import get_numbered_rule, list_versions
from kb_server.errors import BadInput, Message
from kb_server.language.profiles import resolve_language
from kb_server.models.documents import Document
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rules import Rule, Rulebook
from kb_server.rdf.namespaces import Source, make_set_iri
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot
from kb_server.translation.memory import storage
from kb_server.translation.memory.storage import AlignedPair, StoredRulebook


class SourceRule(NamedTuple):
    rule: Rule
    edition: str | None  # None for English that an undated page quotes


class TranslatedRulebook(NamedTuple):
    source: str
    book: Rulebook
    english: Rulebook | None  # the English of the same edition, if loaded
    source_rules: dict[str, SourceRule]  # by the rule number in `book`


class CorpusSide(NamedTuple):
    """The source or the target side of every line."""

    language: str
    texts: list[str]
    keys: list[str]


class TranslationMemory(NamedTuple):
    """A line is an index into `pairs`. The first `card_count` lines are from cards, newest first; rules follow."""

    pairs: list[AlignedPair]
    dates: list[str]  # of each line's first printing or edition; empty if unknown
    card_count: int
    source: CorpusSide
    target: CorpusSide


def resolve_target_language(tag: str) -> str:
    if (language := resolve_language(tag)) == SOURCE_LANGUAGE:
        raise BadInput(Message("name the language of the translation, such as fr or ja: English is the original"))
    return language


def load_translated_rulebooks(snapshot: Snapshot, language: str) -> list[TranslatedRulebook]:
    """Load the rulebooks in `language`, newest first."""
    english = list(storage.iter_stored_rulebooks(snapshot, SOURCE_LANGUAGE))
    by_size = sorted((stored.book for stored in english), key=lambda book: (len(book.rules), len(book.glossary)))
    editions = {book.edition: book for book in by_size if book.edition}
    translations = []
    for stored in storage.iter_stored_rulebooks(snapshot, language):
        same_edition = editions.get(stored.book.edition or "")
        quoted = [other.book for other in english if other.source == stored.source]
        source_rules = {} if stored.book.edition else _align_undated_rules(snapshot, stored, editions)
        for book in [*quoted, same_edition] if same_edition else quoted:
            source_rules |= {rule.number: SourceRule(rule, book.edition) for rule in reversed(book.rules)}
        translations.append(TranslatedRulebook(stored.source, stored.book, same_edition, source_rules))
    return sorted(translations, key=lambda rulebook: (rulebook.book.edition or "", rulebook.source), reverse=True)


@cache_per_snapshot()
def load_translation_memory(snapshot: Snapshot, language: str, *, with_rules: bool = True) -> TranslationMemory:
    cards = _load_card_lines(snapshot, language)
    lines = [*cards, *_load_rule_lines(snapshot, language)] if with_rules else cards
    pairs = [pair for _, pair in lines]
    source = CorpusSide(SOURCE_LANGUAGE, [pair.source for pair in pairs], [pair.source_key for pair in pairs])
    target = CorpusSide(language, [pair.target for pair in pairs], [pair.target_key for pair in pairs])
    return TranslationMemory(pairs, [date for date, _ in lines], len(cards), source, target)


def _align_undated_rules(
    snapshot: Snapshot, page: StoredRulebook, editions: dict[str, Rulebook]
) -> dict[str, SourceRule]:
    """Map each rule number in `page` to its newest English version, preferring versions with the same number."""
    rules = {(edition, rule.number): rule for edition, book in editions.items() for rule in book.rules}
    source, source_rules = Source(page.source, Document("")), {}
    for rule in page.book.rules:
        versions = map(get_numbered_rule, list_versions(snapshot, source.make_version_iri(page.book, rule.number)))
        if loaded := [key for version in versions if (key := (version.edition or "", version.number)) in rules]:
            _, edition, number = max((number == rule.number, edition, number) for edition, number in loaded)
            source_rules[rule.number] = SourceRule(rules[edition, number], edition)
    return source_rules


@cache_per_snapshot()
def _load_card_lines(snapshot: Snapshot, language: str) -> list[tuple[str, AlignedPair]]:
    """Return each distinct pair with the date of its first printing, newest first."""

    @cache
    def get_first_date(sets: tuple[str, ...]) -> str:
        dates = (date for code in sets for date in snapshot.get_values(make_set_iri(code), "dct:issued"))
        return min(dates, default="")

    # Undated pairs come first and the oldest last, so that deduplication keeps the first printing.
    pairs = list(storage.iter_card_pairs(snapshot, language))
    pairs.sort(key=lambda pair: get_first_date(pair.sets) or "9", reverse=True)
    distinct = {(pair.name, pair.source, pair.target): pair for pair in pairs}.values()
    # An Oracle pair is redundant only if the same translation is also paired with its printed English.
    printed = {(pair.name, line) for pair in distinct if not pair.is_oracle for line in pair.target.split("\n")}
    pairs = [
        pair
        for pair in distinct
        if not (pair.is_oracle and all((pair.name, line) in printed for line in pair.target.split("\n")))
    ]
    pairs.sort(key=lambda pair: pair.name)
    pairs.sort(key=lambda pair: get_first_date(pair.sets), reverse=True)
    return [(get_first_date(pair.sets), pair) for pair in pairs]


def _load_rule_lines(snapshot: Snapshot, language: str) -> list[tuple[str, AlignedPair]]:
    """Return each distinct pair with the newest edition that has it."""
    lines: dict[tuple[str, str], tuple[str, AlignedPair]] = {}
    for _, book, _, source_rules in load_translated_rulebooks(snapshot, language):
        for rule in book.rules:
            if english := source_rules.get(rule.number):
                text_pairs = [(english.rule.text, rule.text)]
                if len(english.rule.examples) == len(rule.examples):
                    text_pairs += zip(english.rule.examples, rule.examples, strict=True)
                for texts in text_pairs:
                    if texts not in lines:
                        lines[texts] = book.edition or "", storage.make_aligned_pair(rule.number, *texts, language)
    return list(lines.values())
