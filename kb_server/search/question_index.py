"""The index for rules questions: for each language, the texts of each current rule as weighted fields."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import msgspec
import tantivy
from msgspec import Raw, Struct

from kb_server.language.normalization import fold_text, strip_ruby
from kb_server.language.profiles import get_letter_class, load_profiles
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rule_numbers import get_number_sort_key, get_parent_number
from kb_server.rdf.namespaces import get_local_name, make_version_iri
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot
from kb_server.search.bm25 import Bm25Index, Field, build_bm25_index
lazy from kb_server.starter import CITED_EDITION, iter_rule_questions, iter_slang, load_starter_terms

QUESTIONS_DIRECTORY_NAME = "questions"
# The weight and the length weight of each field.
_FIELDS = {
    "question": (1.0, 0.5),
    "explanation": (1.0, 0.6),
    "text": (0.6, 0.7),
    "note": (0.5, 0.7),
    "topic": (1.5, 0.3),
}
_FIELD_PATTERNS = (
    ("explanation", "?rule mtg:explanation ?text ; mtg:currentVersion ?version"),
    ("text", "?rule mtg:text ?text ; mtg:currentVersion ?version"),
    ("text", "?rule mtg:currentVersion ?version . ?version mtg:officialText/mtg:examples ?text"),
    ("note", "?note a mtg:Note ; mtg:rule/mtg:currentVersion ?version ; mtg:wording ?text"),
)
_MODIFIER = r"[+-][\dx]+/[+-][\dx]+"
_UNSPACED_WORD = re.compile(f"{_MODIFIER}|[a-z0-9]+|[{get_letter_class('unspaced')}]")
_INFLECTING = re.compile(f"[{get_letter_class('inflecting')}]")


class IndexedTerm(NamedTuple):
    """A term's id, and its preferred label in the index's language and in English."""

    id: str
    label: str
    english_label: str


class LanguageIndex(Struct, frozen=True):
    """`terms` maps the joined words of a label or of slang to the terms that it can denote."""

    rules: Bm25Index
    terms: dict[str, list[IndexedTerm]]


class RuleTexts(Struct, frozen=True):
    """A rule's texts by language. They are stored here because the RDF store takes longer to read than to rank."""

    topic: dict[str, str] = {}
    explanation: dict[str, str] = {}
    text: dict[str, str] = {}


class IndexedRules(Struct, frozen=True):
    """`versions` has the IRI of each document. `variants` pairs the ids of a variant's terms with its documents."""

    versions: list[str]
    variants: list[tuple[set[str], list[int]]]
    encoded_texts: dict[str, Raw]

    def get_texts(self, version: str) -> RuleTexts:
        return msgspec.msgpack.decode(self.encoded_texts[version], type=RuleTexts)


def split_words(text: str, language: str) -> list[str]:
    """Return the stems of `text` or, in a language without spaces, its characters and Latin words."""
    return _get_splitter(language)(fold_text(strip_ruby(text)))


def make_tokens(words: list[str], language: str, *, with_bigrams: bool = True) -> list[str]:
    """Return `words` and their bigrams. Without spaces, bigrams are always needed, and a lone syllable is noise."""
    if not load_profiles()[language].word_separator:
        return [*filter(_is_meaningful, words), *map(" ".join, pairwise(words))]
    return [*words, *map(" ".join, pairwise(words))] if with_bigrams else words


def write_question_index(snapshot: Snapshot) -> None:
    current = dict(snapshot.select("?cited ?version", "?rule mtg:currentVersion ?version . ?cited mtg:versionOf ?rule"))
    versions = sorted(set(current.values()), key=lambda version: get_number_sort_key(get_local_name(version)))
    documents = {version: index for index, version in enumerate(versions)}
    headings = _collect_headings(snapshot, current)
    texts: dict[tuple[str, str], list[tuple[int, str]]] = defaultdict(list)
    rule_texts = defaultdict[str, RuleTexts](RuleTexts)
    for field, version, language, text in _iter_texts(snapshot, current, headings):
        if version not in headings:
            texts[language, field].append((documents[version], text))
            getattr(rule_texts[version], field, {}).setdefault(language, text)  # the text precedes its examples

    directory = snapshot.directory / QUESTIONS_DIRECTORY_NAME
    directory.mkdir()
    encoded_texts = {version: Raw(msgspec.msgpack.encode(value)) for version, value in rule_texts.items()}
    rules = IndexedRules(versions, _group_variants(versions, current), encoded_texts)
    (directory / "rules").write_bytes(msgspec.msgpack.encode(rules))
    for language in load_profiles():
        fields = [_build_field(name, texts[language, name], language) for name in _FIELDS]
        index = LanguageIndex(build_bm25_index(fields), _index_terms(language))
        (directory / language).write_bytes(msgspec.msgpack.encode(index))


@cache_per_snapshot()
def load_language_index(snapshot: Snapshot, language: str) -> LanguageIndex:
    data = (snapshot.directory / QUESTIONS_DIRECTORY_NAME / language).read_bytes()
    return msgspec.msgpack.decode(data, type=LanguageIndex)


@cache_per_snapshot()
def load_indexed_rules(snapshot: Snapshot) -> IndexedRules:
    data = (snapshot.directory / QUESTIONS_DIRECTORY_NAME / "rules").read_bytes()
    return msgspec.msgpack.decode(data, type=IndexedRules)


@cache
def _get_splitter(language: str) -> Callable[[str], list[str]]:
    profile = load_profiles()[language]
    if not profile.word_separator:
        return _UNSPACED_WORD.findall
    builder = tantivy.TextAnalyzerBuilder(tantivy.Tokenizer.regex(rf"{_MODIFIER}|\w+"))
    stemmer = profile.search.stemmer
    return (builder.filter(tantivy.Filter.stemmer(stemmer)) if stemmer else builder).build().analyze


@cache
def _is_meaningful(word: str) -> bool:
    return not _INFLECTING.match(word)


def _find_version(current: dict[str, str], number: str) -> str | None:
    """Return the current version of the rule that the starter cites as `number`."""
    return current.get(make_version_iri(CITED_EDITION, number))


def _select_texts(snapshot: Snapshot, pattern: str) -> Iterator[tuple[str, str, str]]:
    rows = snapshot.select("?version (LANG(?text) AS ?language) ?text", pattern)
    return ((version, language or SOURCE_LANGUAGE, text) for version, language, text in rows)


def _collect_headings(snapshot: Snapshot, current: dict[str, str]) -> dict[str, dict[str, str]]:
    """Map each current version that is a heading to its titles, completed by the labels of the term so named."""
    headings: dict[str, dict[str, str]] = {}
    for version, language, text in _select_texts(snapshot, "?version mtg:heading ?text"):
        if current.get(version) == version:
            headings.setdefault(version, {})[language] = text
    for term in load_starter_terms():
        labels = {language: labels[0].text for language, labels in term.labels.items()}
        for cited in (_find_version(current, number) for number in term.rules):
            if cited in headings and headings[cited].get(SOURCE_LANGUAGE, "").lower() == labels[SOURCE_LANGUAGE]:
                headings[cited] = labels | headings[cited]
    return headings


def _iter_texts(
    snapshot: Snapshot, current: dict[str, str], headings: dict[str, dict[str, str]]
) -> Iterator[tuple[str, str, str, str]]:
    """Yield (field, version, language, text)."""
    titles = {get_local_name(version): texts for version, texts in headings.items()}
    for version in set(current.values()):
        number: str | None = get_local_name(version)
        while number and number not in titles:
            number = get_parent_number(number)
        yield from (("topic", version, *title) for title in titles.get(number or "", {}).items())
    for field, pattern in _FIELD_PATTERNS:
        yield from ((field, *row) for row in _select_texts(snapshot, pattern))
    for term in load_starter_terms():
        is_defined_by_rule = term.rules and "." in term.rules[0] and not term.name_only and term.kind != "Keyword"
        if is_defined_by_rule and (cited := _find_version(current, term.rules[0])):
            yield from (("note", cited, *definition) for definition in term.definition.items())
    for cited_number, language, question in iter_rule_questions():
        if cited := _find_version(current, cited_number):
            yield "question", cited, language, question


def _build_field(name: str, texts: list[tuple[int, str]], language: str) -> Field:
    tokens: dict[int, list[str]] = defaultdict(list)
    for document, text in sorted(texts):
        tokens[document] += make_tokens(split_words(text, language), language, with_bigrams=name == "question")
    return Field(*_FIELDS[name], tokens)


def _index_terms(language: str) -> dict[str, list[IndexedTerm]]:
    terms = {term.id: term for term in load_starter_terms() if language in term.labels and not term.name_only}
    names = [(term, label.text) for term in terms.values() for label in term.labels[language]]
    names += [(terms[term_id], word) for term_id, tag, word in iter_slang() if tag == language and term_id in terms]
    index = defaultdict(list)
    for term, name in names:
        labels = term.labels[language][0].text, term.labels[SOURCE_LANGUAGE][0].text
        index[" ".join(split_words(name, language))].append(IndexedTerm(term.id, *labels))
    return index


def _group_variants(versions: list[str], current: dict[str, str]) -> list[tuple[set[str], list[int]]]:
    """For each section that defines a variant, list the terms that cite it and its documents."""
    variants = []
    for section in {term.rules[0] for term in load_starter_terms() if term.kind == "Variant" and term.rules}:
        if "." not in section and (version := _find_version(current, section)):
            term_ids = {term.id for term in load_starter_terms() for number in term.rules if number[:3] == section}
            variants.append((term_ids, [index for index, iri in enumerate(versions) if iri.startswith(f"{version}.")]))
    return variants
