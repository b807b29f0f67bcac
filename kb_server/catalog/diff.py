"""Differences between two editions, and between two texts. Typography and spacing are ignored."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import Literal, NamedTuple, get_args

from pyoxigraph import NamedNode
from rapidfuzz.distance import Indel

from kb_server.catalog.names import Paging, paginate_items
from kb_server.catalog.rules import find_nearest_heading
from kb_server.catalog.sources import count_loaded_rules, group_editions_by_language
from kb_server.errors import BadInput, Message, NotFound
from kb_server.language.dates import parse_edition_date
from kb_server.language.normalization import make_lookup_key
from kb_server.language.profiles import get_letter_class, resolve_language
from kb_server.language.rule_references import find_references
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rule_numbers import RULE_NUMBER_PATTERN, SUBRULE_LETTERS, get_number_sort_key, get_parent_number
from kb_server.rdf.namespaces import make_iri, make_version_iri
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot

# One revision can add or remove up to this many entries, however small the rulebook.
_MAX_REVISION_SIZE = 100
_EQUIVALENTS = frozendict({"'": "‘’ʼ´`", '"': "“”„«»", "-": "‐‑–—−", "": "®™\u00ad\u200b"})
_REPLACEMENTS = frozendict({mark: replacement for replacement, marks in _EQUIVALENTS.items() for mark in marks})
_TYPOGRAPHY = re.compile(f"[{''.join(_REPLACEMENTS)}]")
ChangeKind = Literal["changed", "renumbered", "references", "added", "removed"]
_PAGE_SIZE = 50


class EditionExtent:
    """Distinguishes rules absent from an edition from rules omitted by an excerpt, given the other edition's size."""

    def __init__(self, numbers: Iterable[str], other_size: int) -> None:
        numbers = sorted(numbers, key=get_number_sort_key)
        siblings = defaultdict(list)
        for number in numbers:
            siblings[get_parent_number(number)].append(number)
        self._is_gapless = {parent: _is_consecutive(children) for parent, children in siblings.items()}
        self._is_fragment = is_fragment(len(numbers), other_size)
        self._last_chapter = numbers[-1][0] if other_size > len(numbers) + _MAX_REVISION_SIZE else "9"
        # Even a complete edition can skip a number by mistake.
        self._is_complete = (
            sum(not is_consecutive for is_consecutive in self._is_gapless.values()) <= len(numbers) // 500
        )

    def is_covered(self, number: str, parent_number: str | None) -> bool:
        """Check whether rule `number` would be loaded if it existed. `parent_number` is in this edition's numbering."""
        if self._is_fragment or number[0] > self._last_chapter:
            return False
        return self._is_complete or (parent_number is not None and self._is_gapless.get(parent_number, False))


@dataclass(frozen=True)
class WordEdit:
    """The `same` and `added` texts concatenate to the new text."""

    kind: Literal["same", "removed", "added"]
    text: str


@dataclass(frozen=True)
class RuleChange:
    """`old` and `new` are rule numbers or glossary heads. `edits` and `example_edits` are empty if nothing differs.

    `references` means that only referenced rule numbers differ; `renumbered`, that the rule's own number differs.
    """

    old: str | None
    new: str | None
    change: ChangeKind
    edits: list[WordEdit]
    example_edits: list[WordEdit]


@dataclass(frozen=True)
class TitledRuleChange(RuleChange):
    """`topic` is the nearest heading of the rule."""

    topic: dict[str, str]


@dataclass(frozen=True)
class EditionDiff:
    """`left_out` counts the rules that were not compared because only one edition has their text."""

    old: str
    new: str
    language: str
    rules: list[RuleChange]
    glossary: list[RuleChange]
    left_out: int


class _Text(NamedTuple):
    name: str
    wording: str
    examples: str = ""
    is_obsolete: bool = False


class _Edition(NamedTuple):
    rules: dict[str, str]  # number to rule IRI, or to version IRI if the version is unaligned
    texts: dict[str, _Text]  # by number
    glossary: dict[str, _Text]  # by the lookup key of the head


@dataclass(frozen=True)
class Changes:
    """`counts` are by kind of change, over all pages. The glossary's changes follow those of the rules."""

    old: str
    new: str
    language: str
    kind: str | None
    counts: dict[str, int]
    left_out: int
    paging: Paging
    rules: list[TitledRuleChange]
    glossary: list[RuleChange]


@dataclass(frozen=True)
class EditionComparison:
    """`editions` lists the loaded editions per language. `changes` is None if fewer than two can be compared."""

    editions: dict[str, list[str]]
    changes: Changes | None


def is_fragment(size: int, other_size: int) -> bool:
    return other_size > max(2 * size, size + _MAX_REVISION_SIZE)


def diff_words(old: str, new: str) -> list[WordEdit]:
    before, after = (_compile_token_pattern().findall(text) if text.strip() else [] for text in (old, new))
    blocks = Indel.opcodes(list(map(_normalize_token, before)), list(map(_normalize_token, after)))
    edits: list[WordEdit] = []
    for is_same, run in groupby(blocks, key=lambda block: block.tag == "equal"):
        spans = list(run)
        removed = "".join(before[spans[0].src_start : spans[-1].src_end])
        added = "".join(after[spans[0].dest_start : spans[-1].dest_end])
        if removed and not is_same:
            # `same` edits have the new text's spacing, so `removed` carries the spaces that separate it from them.
            if edits and before[spans[0].src_start - 1][-1].isspace() and not edits[-1].text[-1].isspace():
                removed = f" {removed}"
            if not removed[-1].isspace() and re.match(_get_spaced_word_pattern(), added):
                removed += " "
        edits += [WordEdit("same", added)] if is_same else [WordEdit("removed", removed), WordEdit("added", added)]
    return [edit for edit in edits if edit.text]


def compare_texts(old: str, new: str, language: str) -> Literal["same", "references", "changed"]:
    """Classify the difference. `references` means that only the referenced rule numbers differ."""
    if old == new or _normalize_text(old) == _normalize_text(new):
        return "same"
    old, new = (_normalize_text(_mask_references(text, language)) for text in (old, new))
    return "references" if old == new else "changed"


@cache_per_snapshot(8)
def diff_editions(snapshot: Snapshot, old: str, new: str, language: str | None = None) -> EditionDiff:
    """Compare the earlier of `old` and `new` with the later, regardless of argument order."""
    old, new = sorted((parse_edition_date(old), parse_edition_date(new)))
    language = _select_language(snapshot, old, new, resolve_language(language) if language else None)
    before, after = _load_edition(snapshot, old, language), _load_edition(snapshot, new, language)
    old_texts, new_texts = before.texts, after.texts
    compared = [
        (old_texts.get(first or ""), new_texts.get(second or ""))
        for first, second in _pair_numbers(before, after)
        if (first is None or first in old_texts) and (second is None or second in new_texts)
    ]
    left_out = len({before.rules[n] for n in old_texts} | {after.rules[n] for n in new_texts}) - len(compared)
    rules = [change for texts in compared if (change := _classify_change(*texts, language))]
    glossary = [
        change for texts in _pair_glossary_entries(before, after) if (change := _classify_change(*texts, language))
    ]
    return EditionDiff(old, new, language, rules, glossary, left_out)


def compare_editions(
    snapshot: Snapshot, old: str = "", new: str = "", language: str = "", kind: str = "", page: int = 1
) -> EditionComparison:
    """Return one page of changes, by default between the two newest editions."""
    if kind and kind not in get_args(ChangeKind):
        raise BadInput(
            Message(
                "{kind!r} is not a kind of change; there are {names}", kind=kind, names=", ".join(get_args(ChangeKind))
            )
        )
    editions = group_editions_by_language(snapshot)
    language = language and resolve_language(language)
    default = max(editions, key=lambda tag: (len(editions[tag]) > 1, tag == SOURCE_LANGUAGE), default=SOURCE_LANGUAGE)
    dates = editions.get(language or default, [])
    new = parse_edition_date(new) if new else max(dates, default="")
    old = parse_edition_date(old) if old else max((date for date in dates if date < new), default="")
    if not (old and new):
        return EditionComparison(editions, None)
    diff = diff_editions(snapshot, old, new, language or None)
    changes = [(change, True) for change in diff.rules] + [(change, False) for change in diff.glossary]
    totals: Counter[str] = Counter(change.change for change, _ in changes)
    page_items, paging = paginate_items([pair for pair in changes if kind in ("", pair[0].change)], page, _PAGE_SIZE)
    counts = {name: totals[name] for name in get_args(ChangeKind) if totals[name]}
    rules = [_attach_topic(snapshot, diff, change) for change, is_rule in page_items if is_rule]
    glossary = [change for change, is_rule in page_items if not is_rule]
    result = Changes(diff.old, diff.new, diff.language, kind or None, counts, diff.left_out, paging, rules, glossary)
    return EditionComparison(editions, result)


def _attach_topic(snapshot: Snapshot, diff: EditionDiff, change: RuleChange) -> TitledRuleChange:
    version = make_version_iri(diff.new if change.new else diff.old, change.new or change.old or "")
    return TitledRuleChange(**vars(change), topic=find_nearest_heading(snapshot, version))


def _is_consecutive(siblings: list[str]) -> bool:
    if siblings[0][-1].isalpha():
        return all(number[-1] == letter for number, letter in zip(siblings, SUBRULE_LETTERS, strict=False))
    return all(int(after.split(".")[-1]) - int(before.split(".")[-1]) == 1 for before, after in pairwise(siblings))


@cache
def _get_spaced_word_pattern() -> str:
    return rf"[^\W_{get_letter_class('unspaced')}]+"


@cache
def _compile_token_pattern() -> re.Pattern[str]:
    """Match a rule number, a symbol, a word or one character, with the whitespace around it."""
    word = rf"{_get_spaced_word_pattern()}|[{get_letter_class('loanword')}]+"
    return re.compile(rf"\s*(?:{RULE_NUMBER_PATTERN}|\{{[^{{}}\s]+\}}|{word}|\S)\s*")


def _normalize_text(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _TYPOGRAPHY.sub(lambda mark: _REPLACEMENTS[mark[0]], text))
    return "".join(text.replace("--", "-").split())


def _mask_references(text: str, language: str) -> str:
    for reference in reversed(find_references(text, language)):
        text = f"{text[: reference.start]}#{text[reference.end :]}"
    return text


def _select_language(snapshot: Snapshot, old: str, new: str, requested: str | None) -> str:
    """Select `requested`; by default English, or else the translation with the most rules in both editions."""
    sizes = count_loaded_rules(snapshot)
    for edition in (old, new):
        if edition not in sizes:
            loaded = ", ".join(sizes) or Message("none")
            raise NotFound(
                Message(
                    "edition {edition} is not loaded (loaded: {loaded}); add it with mtgkb import",
                    edition=edition,
                    loaded=loaded,
                )
            )
    shared = [tag for tag in sorted(sizes[old]) if tag in sizes[new] and requested in (None, tag)]
    if not shared:
        details = Message(
            "{old} is loaded in {old_languages} and {new} in {new_languages}",
            old=old,
            new=new,
            old_languages=", ".join(sorted(sizes[old])),
            new_languages=", ".join(sorted(sizes[new])),
        )
        raise NotFound(
            Message(
                "the two editions are not both loaded in {requested}: {details}",
                requested=requested or Message("one language"),
                details=details,
            )
        )
    return max(shared, key=lambda tag: (tag == SOURCE_LANGUAGE, sizes[old][tag] * sizes[new][tag]))


def _load_edition(snapshot: Snapshot, date: str, language: str) -> _Edition:
    iri = make_iri("edition", date)
    versions = t"?version mtg:inEdition {NamedNode(iri)} ; skos:notation ?number"
    rule_rows = snapshot.select("?number ?rule", versions + t" OPTIONAL {{ ?version mtg:versionOf ?rule }}")
    texts = t""" ; mtg:officialText ?text . ?text mtg:wording ?wording FILTER(LANG(?wording) = {language})
        OPTIONAL {{ ?text mtg:examples ?examples }}"""
    text_rows = snapshot.select("?number ?wording ?examples", versions + texts)
    return _Edition(
        rules={number: rule or f"{iri}/{number}" for number, rule in rule_rows},
        texts={number: _Text(number, wording, examples) for number, wording, examples in text_rows},
        glossary=_load_glossary(snapshot, iri, language),
    )


def _pair_numbers(before: _Edition, after: _Edition) -> list[tuple[str | None, str | None]]:
    """Pair old and new numbers in the new edition's order. A removed rule follows its former predecessor."""
    backward, forward = dict(_map_numbers(after, before)), dict(_map_numbers(before, after))
    rows: list[tuple[str, int, str | None, str | None]] = [(new, 0, old, new) for new, old in backward.items()]
    previous = "0"
    for position, (old, new) in enumerate(forward.items(), 1):
        if new is None:
            rows.append((previous, position, old, None))
        previous = new or previous
    return [(old, new) for _, _, old, new in sorted(rows, key=lambda row: (get_number_sort_key(row[0]), row[1]))]


def _map_numbers(edition: _Edition, other: _Edition) -> Iterator[tuple[str, str | None]]:
    """Yield each number with its number in `other`, or None if the rule is known to be absent there."""
    other_numbers = {rule: number for number, rule in other.rules.items()}
    extent = EditionExtent(other.rules, len(edition.rules))
    absent = set()
    for number in sorted(edition.rules, key=get_number_sort_key):
        parent = get_parent_number(number) or ""
        if edition.rules[number] in other_numbers:
            yield number, other_numbers[edition.rules[number]]
        elif parent in absent or extent.is_covered(number, other_numbers.get(edition.rules.get(parent, ""))):
            absent.add(number)
            yield number, None


def _pair_glossary_entries(before: _Edition, after: _Edition) -> list[tuple[_Text | None, _Text | None]]:
    """Pair entries by head. Report an addition or removal only if the glossary that lacks the entry is complete."""
    rule_count = max(len(before.rules), len(after.rules))

    def is_complete(edition: _Edition, other: _Edition) -> bool:
        is_excerpt = is_fragment(len(edition.glossary), len(other.glossary)) or is_fragment(
            len(edition.texts), rule_count
        )
        return bool(edition.glossary) and not is_excerpt

    old_texts, new_texts = before.glossary, after.glossary
    is_old_complete, is_new_complete = is_complete(before, after), is_complete(after, before)
    return [
        (old_texts.get(key), new_texts.get(key))
        for key in sorted(old_texts | new_texts)
        if (key in old_texts or is_old_complete) and (key in new_texts or is_new_complete)
    ]


def _load_glossary(snapshot: Snapshot, edition: str, language: str) -> dict[str, _Text]:
    pattern = t"""{NamedNode(edition)} mtg:glossaryEntry ?entry . ?entry rdfs:label ?head ; mtg:wording ?wording ;
        mtg:position ?at FILTER(LANG(?head) = {language}) OPTIONAL {{ ?entry mtg:obsolete ?obsolete }}"""
    entries: dict[str, _Text] = {}
    for head, wording, obsolete in snapshot.select("?head ?wording ?obsolete", pattern, "ORDER BY ?at"):
        if previous := entries.get(key := make_lookup_key(head)):
            head, wording = previous.name, f"{previous.wording}\n{wording}"
        entries[key] = _Text(head, wording, is_obsolete=bool(obsolete))
    return entries


def _classify_change(old: _Text | None, new: _Text | None, language: str) -> RuleChange | None:
    before, after = old or _Text("", ""), new or _Text("", "")
    parts = (before.wording, after.wording), (before.examples, after.examples)
    results = [compare_texts(*part, language) for part in parts]
    kind: ChangeKind
    if not old or not new:
        kind = "removed" if old else "added"
    elif "changed" in results or old.is_obsolete != new.is_obsolete:
        kind = "changed"
    elif make_lookup_key(old.name) != make_lookup_key(new.name):
        kind = "renumbered"
    elif "references" in results:
        kind = "references"
    else:
        return None
    edits = [[] if result == "same" else diff_words(*part) for part, result in zip(parts, results, strict=True)]
    return RuleChange(before.name or None, after.name or None, kind, *edits)


_normalize_token = lru_cache(1 << 15)(_normalize_text)
