"""Loaders for the starter data in data/: terms, slang, cards and model-written rule texts."""

import csv
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec
import yaml

from kb_server.language.normalization import make_lookup_key
from kb_server.language.profiles import load_profiles
from kb_server.models.cards import Card, CardSet, Face, PrintedFace
from kb_server.models.documents import Document
from kb_server.models.rules import Rule, Rulebook
from kb_server.models.terms import Term, TermDetails
from kb_server.resources import BUNDLED_DATA

# The edition whose numbers data/ uses.
CITED_EDITION = "2026-08-07"
_DETAIL_KEYS = TermDetails.__struct_fields__


class _UniqueKeyLoader(yaml.CBaseLoader):
    """Reject repeated keys. As a base loader it keeps every scalar a string, so 702.10 does not become 702.1."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            [(key, _)] = Counter(key_node.value for key_node, _ in node.value).most_common(1)
            raise yaml.MarkedYAMLError(problem=f"the key {key!r} is repeated", problem_mark=node.start_mark)
        return mapping


@cache
def load_starter_terms() -> tuple[Term, ...]:
    terms = []
    for term_id, entry in _load_term_entries().items():
        fields = _group_languages({key: entry[key] for key in entry if key not in _DETAIL_KEYS}, "labels")
        fields["labels"] = {tag: list(_expand_labels(labels)) for tag, labels in fields["labels"].items()}
        terms.append(_convert_entry(term_id, {"id": term_id, **fields}, Term))
    return tuple(terms)


@cache
def load_term_details() -> dict[str, TermDetails]:
    details = {}
    for term_id, entry in _load_term_entries().items():
        fields = {key: entry[key] for key in _DETAIL_KEYS if key in entry}
        for key in fields.keys() & {"abilities", "notes"}:
            fields[key] = {name: _group_languages(item, "texts") for name, item in fields[key].items()}
        details[term_id] = _convert_entry(term_id, fields, TermDetails)
    return details


def find_terms_by_label(label: str, language: str) -> list[Term]:
    return _index_terms_by_label().get((make_lookup_key(label), language), [])


def iter_slang() -> Iterator[tuple[str, str, str]]:
    """Yield (term id, language, slang word) tuples."""
    for term_id, words in _load_entries("slang.yaml").items():
        yield from ((term_id, language, word) for language in words for word in words[language])


def load_nicknames() -> dict[str, dict[str, list[str]]]:
    """Map the English name of a card or face to its nicknames by language."""
    return _load_entries("nicknames.yaml")


def iter_rule_questions() -> Iterator[tuple[str, str, str]]:
    """Yield (rule number, language, question) for the model-written questions that each rule answers."""
    for path in sorted(BUNDLED_DATA.glob("questions/*.tsv")):
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                for language, cell in _select_languages(row).items():
                    yield from ((row["rule"], language, question.strip()) for question in cell.split("|") if question)


@cache
def load_starter_document() -> Document:
    rule_texts = _load_entries("wording/*.yaml")
    for term_id, details in load_term_details().items():
        if repeated_numbers := rule_texts.keys() & details.explanations:
            raise yaml.YAMLError(f"{term_id}: rule {min(repeated_numbers)} is explained in another entry too")
        rule_texts |= details.explanations
    rulebooks = tuple(
        Rulebook(tag, CITED_EDITION, rules)
        for tag in load_profiles()
        if (rules := tuple(Rule(number, texts[tag]) for number, texts in rule_texts.items() if tag in texts))
    )
    cards = tuple(_make_card(name, fields) for name, fields in _load_entries("cards/*.yaml").items())
    sets = _load_entries("sets.yaml")
    card_sets = tuple(CardSet(code, _select_languages(fields), fields.get("released")) for code, fields in sets.items())
    return Document("starter", rulebooks=rulebooks, cards=cards, sets=card_sets)


@cache
def load_glossary_heads() -> dict[tuple[str, str], list[str]]:
    """Map (lookup key, language) to term ids, for glossary heads that are not labels, such as plurals."""
    with (BUNDLED_DATA / "terms" / "glossary-heads.tsv").open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return {(make_lookup_key(row["head"]), row["language"]): row["terms"].split() for row in rows}


@cache
def _index_terms_by_label() -> dict[tuple[str, str], list[Term]]:
    index: dict[tuple[str, str], list[Term]] = {}
    for term in load_starter_terms():
        for language, labels in term.labels.items():
            for label in labels:
                index.setdefault((make_lookup_key(label.text), language), []).append(term)
    return index


@cache
def _load_term_entries() -> dict[str, dict[str, Any]]:
    return _load_entries("keywords/*.yaml", "terms/*.yaml")


def _group_languages(fields: dict[str, Any], key: str) -> dict[str, Any]:
    """Return `fields` with the values of its language tags nested under `key`."""
    return {name: fields[name] for name in fields if name not in load_profiles()} | {key: _select_languages(fields)}


def _convert_entry[Record](term_id: str, fields: dict[str, Any], record_type: type[Record]) -> Record:
    try:
        return msgspec.convert(fields, record_type, strict=False)
    except msgspec.ValidationError as error:
        raise yaml.YAMLError(f"the entry {term_id!r} is invalid: {error}") from None


def _expand_labels(labels: list[str | dict[str, str]]) -> Iterator[dict[str, str]]:
    for index, label in enumerate(labels):
        fields = {"text": label} if isinstance(label, str) else label
        yield {"status": "admitted" if index else "preferred", **fields}


def _make_card(name: str, fields: dict[str, Any]) -> Card:
    """`colors` and `identity` are given only where they do not follow from the cost."""
    face = Face(
        name, fields.get("cost"), tuple(fields["types"]), tuple(fields.get("subtypes", ())), colors=fields.get("colors")
    )
    printed = tuple(PrintedFace(0, tag, translated) for tag, translated in _select_languages(fields).items())
    keywords, sets = tuple(fields.get("keywords", ())), tuple(fields.get("sets", ()))
    return Card(name, (face,), keywords, sets, printed, color_identity=fields.get("identity"))


def _select_languages(fields: dict[str, Any]) -> dict[str, Any]:
    return {tag: fields[tag] for tag in load_profiles() if tag in fields}


def _load_entries(*patterns: str) -> dict[str, dict[str, Any]]:
    """Merge the YAML files that match the glob `patterns`. Raise `YAMLError` if a key is repeated."""
    entries: dict[str, dict[str, Any]] = {}
    for path in sorted(path for pattern in patterns for path in BUNDLED_DATA.glob(pattern)):
        with path.open("rb") as file:
            file_entries = yaml.load(file, _UniqueKeyLoader) or {}
        if repeated_keys := entries.keys() & file_entries:
            raise yaml.YAMLError(f"{path}: the key {min(repeated_keys)!r} is repeated from another file")
        entries |= file_entries
    return entries
