"""The tantivy index of a snapshot, and the result types of a search.

A document holds one resource's names, or its passages of one kind and language. Documents are ordered by a
stored rank, because scores would depend on deleted documents, and so on the order of import.
"""

import os
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

import msgspec
import tantivy

from kb_server.catalog.names import Link
from kb_server.catalog.rules import RulingEntry
from kb_server.rdf.namespaces import PREFIXES, make_iri
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot

ResultKind = Literal["term", "rule", "section", "card", "document"]
MatchKind = Literal["exact", "inflected", "partial", "typo", "text"]
RemarkField = Literal["note", "ending"]
TextField = Literal[
    "name", "outdated", "slang", "reading", "number", "heading", "glossary", "definition", "text", "ruling", RemarkField
]
INDEX_DIRECTORY_NAME = "search"
# `key` has each name as one word, and `loose` its loose spelling and initials. `name` and `passage` have tokens.
SCHEMA = (
    tantivy.SchemaBuilder()
    .add_text_field("iri", stored=True, tokenizer_name="raw", index_option="basic")
    .add_text_field("key", tokenizer_name="whitespace", index_option="basic")
    .add_text_field("loose", tokenizer_name="whitespace", index_option="basic")
    .add_text_field("name", tokenizer_name="tokens")
    .add_text_field("passage", tokenizer_name="tokens")
    .add_bytes_field("texts", stored=True)
    .add_integer_field("rank", fast=True)
    .build()
)
# In letters. A shorter key has too many inexact matches, and a longer one is too costly to match.
MIN_KEY_LENGTH, MAX_KEY_LENGTH = 2, 60
_MAX_NAME_HITS = 100
_DOCUMENT_PREFIX = make_iri("document", "")


class NamePriority(IntEnum):
    PREFERRED, ADMITTED, CARD_NAME, OTHER_NAME, READING, GLOSSARY_HEAD, HEADING, SLANG, SECTION_TITLE = range(9)


@dataclass(frozen=True)
class Snippet:
    """The name or passage that matched. `highlights` are (start, end) offsets in `text`, in code points."""

    where: TextField
    language: str
    text: str
    highlights: list[tuple[int, int]]
    model_written: bool = False

    def split_highlights(self) -> list[str]:
        """Split `text` so that every second part is a highlight."""
        offsets = [0, *(offset for span in self.highlights for offset in span), len(self.text)]
        return [self.text[start:end] for start, end in pairwise(offsets)]


@dataclass(frozen=True)
class SearchResult:
    """`summary` is a term's definition or a card's type line, by language: for exact matches and the leading terms."""

    iri: str
    kind: ResultKind
    labels: dict[str, str]
    match: MatchKind
    snippet: Snippet
    summary: dict[str, str]


@dataclass(frozen=True)
class AnswerRule:
    """A rule that may decide a question. By language: its `topic`, our `explanation`, and its official `text`."""

    iri: str
    number: str
    topic: dict[str, str]
    explanation: dict[str, str]
    text: dict[str, str]


@dataclass(frozen=True)
class AnswerNote:
    iri: str
    term: Link
    text: dict[str, str]


@dataclass(frozen=True)
class CardRulings:
    card: Link
    rulings: list[RulingEntry]


@dataclass(frozen=True)
class Answer:
    """The leading rules for a question, the notes that cite them, and rulings on the cards that it names."""

    rules: list[AnswerRule]
    notes: list[AnswerNote]
    cards: list[CardRulings]


@dataclass(frozen=True)
class SearchResults:
    """Results, best first. Several `exact` matches are homonyms, as are `sets`, the card sets with that name.

    `more` is true if the limit truncated the results. Only a question has an `answer`.
    """

    results: list[SearchResult]
    sets: list[Link]
    more: bool
    answer: Answer | None = None

    def get_unique_match(self) -> SearchResult | None:
        matches = self.get_exact_matches()
        return matches[0] if len(matches) == 1 and not self.sets else None

    def get_exact_matches(self) -> list[SearchResult]:
        return [result for result in self.results if result.match == "exact"]


class IndexedText(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """`priority` orders the resources that share a name, lowest first. It is None for a passage."""

    where: TextField
    language: str
    text: str
    priority: NamePriority | None = None
    model_written: bool = False

    @property
    def is_remark(self) -> bool:
        """Whether this is one of a term's notes or end conditions."""
        return self.where in get_args(RemarkField)


class IndexHit(NamedTuple):
    iri: str
    texts: list[IndexedText]


class SearchIndex:
    def __init__(self, directory: Path) -> None:
        if not os.access(directory, os.W_OK):  # tantivy opens a lock file for writing, even to read
            self._copy = tempfile.TemporaryDirectory(prefix="mtgkb-", ignore_cleanup_errors=True)
            for file in directory.iterdir():
                shutil.copyfile(file, Path(self._copy.name, file.name))
            directory = Path(self._copy.name)
        self.sets: dict[str, list[str]] = msgspec.msgpack.decode((directory / "sets").read_bytes())
        self._searcher = tantivy.Index.open(str(directory)).searcher()

    def find(self, query: tantivy.Query, limit: int) -> Iterator[IndexHit]:
        """Yield terms, then rules and remarks, then sections, then cards, then rulings; within each, shortest first."""
        hits = self._searcher.search(query, limit, count=False, order_by_field="rank", order=tantivy.Order.Asc).hits
        for _, address in hits:
            document = self._searcher.doc(address)
            yield IndexHit(document["iri"][0], _TEXTS_DECODER.decode(document["texts"][0]))

    def count(self, query: tantivy.Query) -> int:
        result: Any = self._searcher.search(query, 1)  # tantivy's type stubs lack `count`
        return int(result.count)

    def find_names(self, keys: list[str], field: str = "key") -> list[tuple[str, IndexedText]]:
        """Return all names of the resources that have one of `keys` in `field`."""
        hits = self.find(tantivy.Query.term_set_query(SCHEMA, field, keys), _MAX_NAME_HITS)
        return [(iri, name) for iri, names in hits for name in names]


_TEXTS_DECODER = msgspec.msgpack.Decoder(list[IndexedText])


@cache_per_snapshot()
def open_index(snapshot: Snapshot) -> SearchIndex:
    return SearchIndex(snapshot.directory / INDEX_DIRECTORY_NAME)


def get_result_kind(iri: str) -> ResultKind:
    if iri.startswith(_DOCUMENT_PREFIX):  # document/ABBREVIATION/DATE[/NUMBER]
        return "section" if iri.removeprefix(_DOCUMENT_PREFIX).count("/") > 1 else "document"
    return "term" if iri.startswith(PREFIXES["term"]) else "card" if iri.startswith(PREFIXES["card"]) else "rule"
