"""Translation coverage of the current edition, the terms and the cards, per language."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from pyoxigraph import NamedNode

from kb_server.catalog.citations import get_headings
from kb_server.catalog.diff import compare_texts
from kb_server.catalog.indexes import load_card_names
from kb_server.catalog.sources import get_statistics
from kb_server.language.messages import list_ui_languages
from kb_server.language.normalization import make_lookup_key
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rule_numbers import is_title_number
from kb_server.rdf.namespaces import get_local_name, make_iri, make_version_iri, to_named_node
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot

type _State = Literal["missing", "upToDate", "outdated", "unchecked"]


@dataclass(frozen=True)
class CoverageRatio:
    """`unchecked` counts translations whose English source is not loaded. For names, it and `outdated` are None."""

    total: int
    translated: int
    outdated: int | None = None
    unchecked: int | None = None


@dataclass(frozen=True)
class ChapterCoverage:
    number: str
    labels: dict[str, str]
    rules: CoverageRatio


@dataclass(frozen=True)
class LanguageCoverage:
    """`rules` counts imported translations, and `explained` the rules that have a starter explanation."""

    language: str
    rules: CoverageRatio
    explained: int
    glossary: CoverageRatio
    terms: CoverageRatio
    cards: CoverageRatio
    chapters: list[ChapterCoverage]


@dataclass(frozen=True)
class TranslationCoverage:
    """If `has_text` is false, only the numbers of the English rules are known."""

    edition: str
    has_text: bool
    languages: list[LanguageCoverage]


@cache_per_snapshot()
def get_translation_coverage(snapshot: Snapshot) -> TranslationCoverage:
    statistics = get_statistics(snapshot)
    edition = statistics.current_edition
    rules = [
        number for (number,) in snapshot.select("?number", "?rule mtg:number ?number") if not is_title_number(number)
    ]
    chapter_numbers = sorted({number[0] for number in rules})
    titles = {number: get_headings(snapshot, make_version_iri(edition, number)) for number in chapter_numbers}
    explained = _count_by_language(snapshot, "?rule mtg:explanation ?text")
    terms = _count_by_language(snapshot, "?term a mtg:Term ; skos:prefLabel ?text")
    cards = Counter(language for names in load_card_names(snapshot).values() for language in names.labels)

    def compute_coverage(language: str) -> LanguageCoverage:
        translated = _get_rule_states(snapshot, language)
        states = {number: translated.get(number, "missing") for number in rules}
        chapters = [
            ChapterCoverage(
                chapter, labels, _count_states(state for number, state in states.items() if number[0] == chapter)
            )
            for chapter, labels in titles.items()
        ]
        return LanguageCoverage(
            language,
            rules=_count_states(states.values()),
            explained=explained[language],
            glossary=_count_states(_iter_glossary_states(snapshot, language, edition)),
            terms=CoverageRatio(statistics.terms, terms[language]),
            cards=CoverageRatio(statistics.cards, cards[language]),
            chapters=chapters,
        )

    loaded = sorted(tag for source in statistics.sources if source.rules or source.glossary for tag in source.languages)
    languages = [tag for tag in dict.fromkeys([*list_ui_languages(), *loaded]) if tag != SOURCE_LANGUAGE]
    has_text = edition in statistics.editions.get(SOURCE_LANGUAGE, [])
    return TranslationCoverage(edition, has_text, [compute_coverage(language) for language in languages])


def _count_by_language(snapshot: Snapshot, pattern: str) -> Counter[str]:
    return Counter(language for (language,) in snapshot.select("(LANG(?text) AS ?language)", pattern))


def _count_states(states: Iterable[_State]) -> CoverageRatio:
    counts = Counter(states)
    return CoverageRatio(counts.total(), counts.total() - counts["missing"], counts["outdated"], counts["unchecked"])


def _get_rule_states(snapshot: Snapshot, language: str) -> dict[str, _State]:
    states: tuple[_State, ...] = ("upToDate", "outdated", "unchecked")
    return {
        number: state
        for state in states
        for (number,) in snapshot.select("?n", t"?rule {to_named_node(f'mtg:{state}In')} {language} ; mtg:number ?n")
    }


def _iter_glossary_states(snapshot: Snapshot, language: str, edition: str) -> Iterable[_State]:
    translated = _get_translation_dates(snapshot, language)
    for head, (wording, terms) in _load_english_glossary(snapshot, edition).items():
        dates = [translated[key] for key in (head, *terms) if key in translated]
        if not dates:
            yield "missing"
        elif original := _load_english_glossary(snapshot, max(dates)).get(head):
            yield "outdated" if compare_texts(original[0], wording, SOURCE_LANGUAGE) == "changed" else "upToDate"
        else:
            yield "unchecked"


def _get_translation_dates(snapshot: Snapshot, language: str) -> dict[str, str]:
    """Map each English head and defined term to the newest edition that translates its glossary entry."""
    pattern = t"""?source dct:language {language} ; mtg:glossaryCount ?count FILTER(?count > 0)
        OPTIONAL {{ ?source mtg:inEdition ?edition }}
        ?entry dct:source ?source ; rdfs:label ?head FILTER(LANG(?head) = {language})
        OPTIONAL {{ ?entry mtg:englishHead ?english }} OPTIONAL {{ ?entry mtg:defines ?term }}"""
    newest: dict[str, str] = {}
    for edition, english, term in sorted(snapshot.select("?edition ?english ?term", pattern)):
        newest |= dict.fromkeys(filter(None, (make_lookup_key(english), term)), get_local_name(edition))
    return newest


@cache_per_snapshot()
def _load_english_glossary(snapshot: Snapshot, edition: str) -> dict[str, tuple[str, set[str]]]:
    """Map each head's lookup key to the entry's text and the terms that it defines."""
    pattern = t"""{NamedNode(make_iri("edition", edition))} mtg:glossaryEntry ?entry . ?entry rdfs:label ?head
        FILTER(LANG(?head) = {SOURCE_LANGUAGE}) ?entry mtg:wording ?wording OPTIONAL {{ ?entry mtg:defines ?term }}"""
    entries: dict[str, tuple[str, set[str]]] = {}
    for head, wording, term in sorted(snapshot.select("?head ?wording ?term", pattern)):
        entries.setdefault(make_lookup_key(head), (wording, set()))[1].add(term)
    return entries
