"""Concordance search: the official translations of a term or phrase, aligned with their English."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from kb_server.errors import BadInput, InputTooLargeError, Message
from kb_server.models.findings import Span
from kb_server.models.terms import Term
from kb_server.rdf.namespaces import make_term_iri
from kb_server.rdf.snapshot import Snapshot
from kb_server.translation.concordance.phrases import (
    PhraseMatcher,
    build_phrase_matcher,
    find_terms_by_label,
    get_label_statuses,
)
from kb_server.translation.concordance.renderings import Rendering, RenderingCounter
from kb_server.translation.memory.corpus import (
    CorpusSide,
    TranslationMemory,
    load_translation_memory,
    resolve_target_language,
)

PAGE_SIZE = 20
_MAX_QUERY_LENGTH = 300


@dataclass(frozen=True)
class ConcordanceLine:
    """A line of a `card` or a `rule`. `date` is that of the first printing or of the edition.

    `is_oracle` means that `source` is the current Oracle text, so `target` may translate an older version.
    """

    card: str | None
    rule: str | None
    date: str | None
    sets: tuple[str, ...]
    is_oracle: bool
    source: str
    target: str
    source_spans: list[Span]
    target_spans: list[Span]


@dataclass(frozen=True)
class Concordance:
    """`text` occurs in `total` lines in the language `found_in`. `renderings` are its counterparts in the other."""

    text: str
    language: str
    found_in: str
    terms: list[str]
    renderings: list[Rendering]
    total: int
    page: int
    pages: int
    lines: list[ConcordanceLine]


class _SideMatches(NamedTuple):
    terms: list[Term]
    query: PhraseMatcher
    lines: list[int]
    side: CorpusSide
    opposite: CorpusSide


def search_concordance(snapshot: Snapshot, text: str, language: str, page: int = 1) -> Concordance:
    language = resolve_target_language(language)
    if len(text) > _MAX_QUERY_LENGTH:
        raise InputTooLargeError(
            Message("the search text is longer than the limit of {limit} characters", limit=_MAX_QUERY_LENGTH)
        )
    if page < 1:
        raise BadInput(Message("no page {page}: the first is 1", page=page))
    memory = load_translation_memory(snapshot, language)
    matches = _search_best_side(snapshot, text, memory)
    counter = _count_renderings(snapshot, matches, memory)
    matchers = (
        ([matches.query], counter.matchers) if matches.side is memory.source else (counter.matchers, [matches.query])
    )
    return Concordance(
        text=text,
        language=language,
        found_in=matches.side.language,
        terms=[make_term_iri(term) for term in matches.terms],
        renderings=counter.renderings,
        total=len(matches.lines),
        page=page,
        pages=ceil(len(matches.lines) / PAGE_SIZE),
        lines=[
            _make_line(memory, line, *matchers) for line in matches.lines[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
        ],
    )


def _search_best_side(snapshot: Snapshot, text: str, memory: TranslationMemory) -> _SideMatches:
    """Choose the side in which `text` is a term, English first, or else the side with more matches."""
    results = []
    for side, opposite in ((memory.source, memory.target), (memory.target, memory.source)):
        query = build_phrase_matcher(snapshot, text, side)
        terms, lines = find_terms_by_label(snapshot, text, side.language), query.find_lines()
        if terms:  # a word of the card's own name is not an occurrence of the term
            lines = [line for line in lines if not query.is_only_in_name(memory.pairs[line].name, line)]
        results.append(_SideMatches(terms, query, lines, side, opposite))
        if terms and lines:
            return results[-1]
    return max(results, key=lambda result: len(result.lines))


def _count_renderings(snapshot: Snapshot, matches: _SideMatches, memory: TranslationMemory) -> RenderingCounter:
    """Include the term's other English labels, so that a renamed term still shows the history of its translation."""
    terms, query, lines, side, opposite = matches
    labels = get_label_statuses(terms, side.language) if side is memory.source else {}
    synonyms = [build_phrase_matcher(snapshot, label, side) for label in labels]
    synonym_lines = [line for synonym in synonyms if synonym.key != query.key for line in synonym.find_lines()]
    counter = RenderingCounter(memory, sorted({*lines, *synonym_lines}) if synonym_lines else lines, opposite)
    for label, status in get_label_statuses(terms, opposite.language).items():
        counter.count(build_phrase_matcher(snapshot, label, opposite), status)
    counter.renderings.sort(key=lambda rendering: -rendering.lines)
    counter.propose_renderings(query, side)
    return counter


def _make_line(
    memory: TranslationMemory, line: int, source: list[PhraseMatcher], target: list[PhraseMatcher]
) -> ConcordanceLine:
    pair = memory.pairs[line]
    card, rule = (pair.name, None) if line < memory.card_count else (None, pair.name)
    spans = _find_disjoint_spans(source, line), _find_disjoint_spans(target, line)
    return ConcordanceLine(
        card, rule, memory.dates[line] or None, pair.sets, pair.is_oracle, pair.source, pair.target, *spans
    )


def _find_disjoint_spans(matchers: list[PhraseMatcher], line: int) -> list[Span]:
    spans = [span for matcher in matchers for span in matcher.find_spans(line)]
    disjoint: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if not disjoint or span.start >= disjoint[-1].end:
            disjoint.append(span)
    return disjoint
