"""The search entry point for terms, rules and cards in any language, and snippet highlighting."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import accumulate, islice

from kb_server.catalog.citations import get_current_edition, get_headings, get_numbered_rule
from kb_server.catalog.names import make_link, sort_by_position
from kb_server.catalog.tournament import format_dated_labels
from kb_server.errors import BadInput, InputTooLargeError, Message
from kb_server.language.normalization import fold_text
from kb_server.language.profiles import load_profiles
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.rdf.namespaces import STARTER_IRI, get_local_name
from kb_server.rdf.snapshot import Snapshot
from kb_server.search.analysis import is_inside_word, make_name_key, tokenize_text
from kb_server.search.card_filter import filter_cards
from kb_server.search.card_syntax import is_card_query, parse_card_query
from kb_server.search.card_table import load_card_table
from kb_server.search.index import IndexedText, SearchResult, SearchResults, Snippet, get_result_kind, open_index
from kb_server.search.matching import Hit
from kb_server.search.ranking import rank_hits
lazy from kb_server.search.answers import build_answer

_SNIPPET_LENGTH = 180
_SNIPPET_LEAD = 50
DEFAULT_LIMIT = 20
MAX_RESULTS = 500
_MAX_QUERY_LENGTH = 2000
# The leading terms are those that a question names, and their definitions may answer it.
_MAX_SUMMARIZED_TERMS = 3


class _FoldedLetters(dict[int, str]):
    def __missing__(self, code: int) -> str:
        self[code] = fold_text(chr(code)) or " "
        return self[code]


class Highlighter:
    """Highlights token sequences without regular expressions, whose compilation would take longer than the search."""

    def __init__(self, runs: Iterable[list[str]]) -> None:
        self._runs = sorted(runs, key=len, reverse=True)

    def make_snippet(self, texts: list[IndexedText]) -> Snippet:
        """Make a snippet from the one of `texts` with the most distinct highlighted words."""
        candidates = [(text, self._find_spans(text.text)) for text in texts]
        text, spans = max(candidates, key=lambda pair: len({pair[0].text[start:end].lower() for start, end in pair[1]}))
        start, end = _select_window(text.text, spans[0][0] if spans else 0)
        prefix, suffix = "…" * (start > 0), "…" * (end < len(text.text))
        shift = len(prefix) - start
        highlights = [(first + shift, min(last, end) + shift) for first, last in spans if first < end]
        excerpt = prefix + text.text[start:end].replace("\n", " ") + suffix
        return Snippet(text.where, text.language, excerpt, highlights, text.model_written)

    def _find_spans(self, text: str) -> list[tuple[int, int]]:
        folded = text.lower() if text.isascii() else text.translate(_FOLDED)
        spans: list[tuple[int, int]] = []
        matches = sorted(span for run in self._runs if run[0] in folded for span in _find_occurrences(run, folded))
        if len(folded) != len(text):
            ends = list(accumulate(len(_FOLDED[ord(letter)]) for letter in text))
            matches = [(bisect_right(ends, start), bisect_left(ends, end) + 1) for start, end in matches]
        for start, end in matches:
            if spans and start <= spans[-1][1]:
                start, previous_end = spans.pop()
                end = max(end, previous_end)
            spans.append((start, end))
        return spans


_FOLDED = _FoldedLetters()


def search_base(snapshot: Snapshot, text: str, limit: int = DEFAULT_LIMIT) -> SearchResults:
    """Search for `text`, and return up to `limit` results, one per resource, best first."""
    if not 1 <= limit <= MAX_RESULTS:
        raise BadInput(f"the limit must be from 1 to {MAX_RESULTS}")
    text = text.strip().encode(errors="replace").decode()
    if len(text) > _MAX_QUERY_LENGTH:
        raise InputTooLargeError(Message("a query can have at most {limit} characters", limit=_MAX_QUERY_LENGTH))
    if is_card_query(text):
        return _search_cards(snapshot, text, limit)
    best: dict[str, Hit] = {}
    for hit in rank_hits(snapshot, text, limit + 1) if tokenize_text(text) else ():
        previous = best.setdefault(hit.iri, hit)
        if hit.texts[0].is_remark and _is_named_within(previous, text):
            best[hit.iri] = hit._replace(match="partial")  # the remark answers a question better than the name
        if len(best) > limit:
            break
    hits = list(islice(best.values(), limit))
    results = [_build_result(snapshot, hit, rank < _MAX_SUMMARIZED_TERMS) for rank, hit in enumerate(hits)]
    sets = [make_link(snapshot, iri) for iri in open_index(snapshot).sets.get(make_name_key(text), ())]
    answer_rules = [hit.iri for hit in hits if hit.is_answer]
    answer = build_answer(snapshot, text, answer_rules) if answer_rules else None
    return SearchResults(results, sets, len(best) > limit, answer)


def suggest_results(snapshot: Snapshot, text: str, limit: int) -> SearchResults:
    """Search for `text`, which may be incomplete: an invalid query has no results."""
    try:
        return search_base(snapshot, text, limit)
    except BadInput:
        return SearchResults([], [], more=False)


def _search_cards(snapshot: Snapshot, text: str, limit: int) -> SearchResults:
    """Evaluate the card query `text`, and return the first `limit` cards in the order of their English names."""
    cards, rows = sorted(filter_cards(snapshot, parse_card_query(text))), load_card_table(snapshot)
    results = [
        SearchResult(
            iri, "card", snapshot.get_labels(iri), "text", Snippet("text", SOURCE_LANGUAGE, rows[iri].summary, []), {}
        )
        for iri in cards[:limit]
    ]
    return SearchResults(results, [], more=len(cards) > limit)


def _find_occurrences(run: list[str], folded: str) -> Iterable[tuple[int, int]]:
    start = -1
    while (start := folded.find(run[0], start + 1)) >= 0:
        end = start
        for token in run:
            while end < len(folded) and not folded[end].isalnum() and folded[end] != "_":
                end += 1
            if not folded.startswith(token, end):
                break
            end += len(token)
        else:
            if not is_inside_word(folded, start) and not is_inside_word(folded, end):
                yield start, end


def _select_window(text: str, first: int) -> tuple[int, int]:
    start = max(0, min(first - _SNIPPET_LEAD, len(text) - _SNIPPET_LENGTH))
    end = min(len(text), start + _SNIPPET_LENGTH)
    while start < first and is_inside_word(text, start):
        start += 1
    while end > first + 1 and is_inside_word(text, end):
        end -= 1
    return start, end


def _is_named_within(hit: Hit, text: str) -> bool:
    name = hit.texts[0]
    return hit.match == "partial" and not name.is_remark and len(make_name_key(name.text)) < len(make_name_key(text))


def _build_result(snapshot: Snapshot, hit: Hit, is_leading: bool) -> SearchResult:
    kind = get_result_kind(hit.iri)
    labels = _format_rule_labels(snapshot, hit.iri) if kind == "rule" else snapshot.get_labels(hit.iri)
    labels = format_dated_labels(snapshot, hit.iri) if kind in ("section", "document") else labels
    is_named_term = kind == "term" and hit.match != "text"
    summary = _get_summary(snapshot, hit.iri) if hit.match == "exact" or (is_leading and is_named_term) else {}
    return SearchResult(hit.iri, kind, labels, hit.match, Highlighter(hit.highlights).make_snippet(hit.texts), summary)


def _format_rule_labels(snapshot: Snapshot, version: str) -> dict[str, str]:
    """Format number and heading in each language, adding the edition unless it is the current one."""
    rule, titles = get_numbered_rule(version), get_headings(snapshot, version)
    edition = "" if rule.edition == get_current_edition(snapshot) else f"({rule.edition})"
    return {tag: " ".join(filter(None, (rule.number, titles.get(tag), edition))) for tag in load_profiles()}


def _get_summary(snapshot: Snapshot, iri: str) -> dict[str, str]:
    if faces := sort_by_position(snapshot, snapshot.get_values(iri, "mtg:face")):
        return snapshot.get_values_by_language(faces[0], "mtg:typeLine")
    if get_result_kind(iri) == "rule":
        return {}
    if definition := snapshot.get_values_by_language(iri, "skos:definition"):
        return definition
    # An imported term has no definition, so show the name of its termbase.
    termbases = [get_local_name(source) for source in snapshot.get_values(iri, "dct:source") if source != STARTER_IRI]
    return {SOURCE_LANGUAGE: ", ".join(termbases)} if termbases else {}
