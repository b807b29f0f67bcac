"""Outlines: the rule numbers of an edition, each with a summary of its rule that is sufficient for alignment."""

import csv
import hashlib
import re
from base64 import b64decode, b64encode
from binascii import crc_hqx
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from struct import iter_unpack, pack
from typing import NamedTuple

from kb_server.language.normalization import fold_text, make_lookup_key
from kb_server.language.profiles import load_profiles
from kb_server.language.rule_references import find_references
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rule_numbers import get_number_sort_key, mask_rule_numbers, normalize_digits
from kb_server.models.rules import Rule, Rulebook
from kb_server.resources import BUNDLED_DATA
from kb_server.starter import find_terms_by_label

_WORD = re.compile(r"[\w#{}+/]+")
_NUMBER = re.compile(r"[0-9][0-9][0-9]")
_STEM_LENGTH, _SHORT_WORD_LENGTH = 5, 3
_COLUMNS = ["number", "fingerprint", "length", "heading", "references", "sketch"]
# Most rule texts are repeated from edition to edition.
_CACHE_SIZE = 1 << 16
_get_sort_key = cache(get_number_sort_key)

# 16-bit checksums of the stems of a rule's words, sorted; odd for short words.
type Sketch = tuple[int, ...]


class OutlineEntry(NamedTuple):
    """A rule without its text. Two sketches can be compared only if they have the same `language`."""

    heading: str | None  # in English; None for a translated heading whose English is unknown
    length: int  # scaled to the length of English; 0 if unknown
    fingerprint: str | None = None  # of the English text
    is_heading: bool = False
    references: tuple[str, ...] = ()
    sketch: Sketch = ()
    language: str = SOURCE_LANGUAGE


type Outline = dict[str, OutlineEntry]


def build_outline(rulebooks: Iterable[Rulebook]) -> Outline:
    """Merge `rulebooks` into one outline. The first rulebook that contains a number supplies its entry."""
    entries: Outline = {}
    for rulebook in rulebooks:
        for rule in rulebook.rules:
            if rule.number not in entries:
                entry = _build_entry(rule.text, rulebook.language)
                if rule.is_heading:
                    entry = entry._replace(is_heading=True, heading=_find_english_heading(rule, rulebook.language))
                entries[rule.number] = entry
    return sort_outline(entries)


def compute_sketch(text: str, language: str) -> Sketch:
    return _build_entry(text, language).sketch


def sort_outline(outline: Outline) -> Outline:
    return {number: outline[number] for number in sorted(outline, key=_get_sort_key)}


def load_starter_outlines() -> dict[str, Outline]:
    """Load the bundled outlines, which map a citation to other editions without the text of the cited edition."""
    outlines = {}
    for file in sorted((BUNDLED_DATA / "editions").glob("*.tsv")):
        rows = csv.DictReader(file.read_text("utf-8").splitlines(), delimiter="\t", restval="")
        outlines[file.stem] = {row["number"]: _parse_row(row) for row in rows}
    return outlines


def write_outline(outline: Outline, file: Path) -> None:
    with file.open("w", encoding="utf-8", newline="") as stream:
        rows = [_format_row(number, entry) for number, entry in outline.items()]
        csv.writer(stream, delimiter="\t", lineterminator="\n").writerows([_COLUMNS, *rows])


def _format_row(number: str, entry: OutlineEntry) -> list[object]:
    sketch = b64encode(pack(f">{len(entry.sketch)}H", *entry.sketch)).decode()
    return [number, entry.fingerprint, entry.length, entry.heading, " ".join(entry.references), sketch]


def _parse_row(row: dict[str, str]) -> OutlineEntry:
    return OutlineEntry(
        heading=row["heading"] or None,
        length=int(row["length"] or 0),
        fingerprint=row["fingerprint"] or None,
        is_heading=bool(row["heading"]),
        references=tuple(row["references"].split()),
        sketch=tuple(code for (code,) in iter_unpack(">H", b64decode(row["sketch"]))),
    )


@lru_cache(_CACHE_SIZE)
def _build_entry(text: str, language: str) -> OutlineEntry:
    profile = load_profiles()[language]
    has_numbers = _NUMBER.search(normalize_digits(text))
    words = _WORD.findall((mask_rule_numbers(text) if has_numbers else text).lower())
    # Equal for texts that differ only in rule numbers and typography.
    fingerprint = hashlib.blake2s(fold_text(" ".join(words)).encode(), digest_size=5).hexdigest()
    if not profile.word_separator:
        words = [first + second for word in words for first, second in pairwise(f"{word} ") if first > "9"]
    return OutlineEntry(
        heading=None,
        length=round(len(text) / profile.length_ratio),
        fingerprint=fingerprint if language == SOURCE_LANGUAGE else None,
        references=tuple(reference.first for reference in find_references(text, language)) if has_numbers else (),
        sketch=tuple(sorted(set(map(_hash_word, words)))),
        language=language,
    )


@lru_cache(_CACHE_SIZE)
def _hash_word(word: str) -> int:
    return crc_hqx(word[:_STEM_LENGTH].encode(), 0) & ~1 | (len(word) <= _SHORT_WORD_LENGTH and word.isascii())


def _find_english_heading(rule: Rule, language: str) -> str | None:
    if language == SOURCE_LANGUAGE:
        return rule.text
    if rule.english_heading:
        return rule.english_heading
    # Accept only existing English titles: "player" would be treated as a different title from "Players".
    english_keys = {
        make_lookup_key(term.labels[SOURCE_LANGUAGE][0].text) for term in find_terms_by_label(rule.text, language)
    }
    titles = english_keys & _index_english_titles().keys()
    return _index_english_titles()[titles.pop()] if len(titles) == 1 else None


@cache
def _index_english_titles() -> dict[str, str]:
    headings = (entry.heading for outline in load_starter_outlines().values() for entry in outline.values())
    return {make_lookup_key(heading): heading for heading in headings if heading}
