"""The order of match strategies."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from heapq import merge
from itertools import chain, combinations, islice

from kb_server.catalog.citations import find_current_rule, get_numbered_rule
from kb_server.language.normalization import fold_text
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rule_numbers import is_title_number
from kb_server.rdf.snapshot import Snapshot
from kb_server.search.analysis import is_spaced, remove_stop_words, tokenize_text
from kb_server.search.citations import NumberQuery, parse_number_query, resolve_number_query
from kb_server.search.index import IndexedText, MatchKind, get_result_kind, open_index
from kb_server.search.matching import FullTextMatcher, Hit, Mention, NameMatcher, find_mentions
from kb_server.search.tournament import match_section_citations
lazy from kb_server.search.answers import match_question

# A phrase in fewer passages than this may be a misprint there, so fuzzy name matches rank first.
_RARE_PHRASE_COUNT = 3
# A name with this share of a query is its topic: "protection from red", "deathtouch trample".
_MIN_TOPIC_SHARE = 0.25
_MAX_QUESTION_TERMS = 4
# In words. A sentence is too long to be a partial name.
_MIN_QUESTION_WORDS, _MIN_SENTENCE_WORDS, _MAX_NAME_WORDS, _MIN_MISQUOTATION_WORDS = 3, 8, 9, 14
_QUESTION_MARK = re.compile("[?？]")
_SYMBOLS = re.compile(r"(?:\{[^{}]+\}|[-+]?[\dx*]++/[-+]?[\dx*]++|[ ,:])+")


def rank_hits(snapshot: Snapshot, text: str, limit: int) -> Iterator[Hit]:
    """Yield hits lazily, best first, so that later strategies do not run once the caller has enough."""
    section_hits, is_section_citation = match_section_citations(snapshot, text)
    yield from section_hits
    if is_section_citation:
        return
    index = open_index(snapshot)
    if _SYMBOLS.fullmatch(fold_text(text)):
        yield from FullTextMatcher(index, "passage", text, limit).match_verbatim()
        return
    name_matcher = NameMatcher(index, text, limit)
    name_hits = name_matcher.match_exact()
    exact = [hit for hit in name_hits if hit.match == "exact"]
    yield from exact
    if parsed := parse_number_query(text):
        yield from _match_citation(snapshot, parsed, "partial" if parsed.words or exact else "exact", limit)
        if not parsed.words:
            return
    if not name_hits and _is_sentence(text):
        yield from _match_sentence(snapshot, text, limit)
        return
    variant_hits = [] if exact else list(name_matcher.match_respelled())
    variant_hits += [] if any(get_result_kind(hit.iri) == "term" for hit in exact) else name_matcher.match_inflected()
    yield from chain(variant_hits, name_hits)
    romanized_hits = name_matcher.match_romanized()
    if "\N{COMBINING MACRON}" in unicodedata.normalize("NFD", text):  # only a romanized word has one
        yield from romanized_hits
    for hit in _match_parts(snapshot, text, limit, is_name=bool(variant_hits or name_hits)):
        if hit.match == "typo":  # A romanized reading ranks after all correctly spelled matches.
            yield from romanized_hits
        yield hit
    yield from romanized_hits


def _match_citation(snapshot: Snapshot, query: NumberQuery, match: MatchKind, limit: int) -> Iterator[Hit]:
    """Yield the cited rules; then their current versions if words chose them, or the texts that cite a lone number."""
    versions = resolve_number_query(snapshot, query)
    if query.words:
        versions += [rule.iri for version in versions if (rule := find_current_rule(snapshot, version))]
    for version in versions:
        number = get_numbered_rule(version).number
        yield Hit(version, match, [IndexedText("number", SOURCE_LANGUAGE, number)], [tokenize_text(number)])
    number, *other_numbers = set(chain.from_iterable(query.ranges))
    if not (query.words or query.date or other_numbers or is_title_number(number)):  # texts cite current numbers
        yield from FullTextMatcher(open_index(snapshot), "passage", number, limit).match_phrase()


def _match_parts(snapshot: Snapshot, text: str, limit: int, is_name: bool) -> Iterator[Hit]:
    """Yield names before passages. Use fuzzy matching only if `text` is neither a name nor a common phrase."""
    index = open_index(snapshot)
    name_matcher = NameMatcher(index, text, limit)
    in_names, in_passages = FullTextMatcher(index, "name", text, limit), FullTextMatcher(index, "passage", text, limit)
    mentions = [] if is_name else find_mentions(index, text)
    full_matches = [mention.hit for mention in mentions if mention.share >= 1]
    yield from chain(full_matches, name_matcher.match_prefix(), in_names.match_phrase())
    may_be_question = not (is_name or full_matches) and _count_words(text) >= _MIN_QUESTION_WORDS
    if is_marked_question := may_be_question and bool(_QUESTION_MARK.search(text)):
        yield from match_question(snapshot, text, limit)
    phrases = in_passages.match_phrase()
    first_phrases = list(islice(phrases, _RARE_PHRASE_COUNT))
    is_known = is_name or is_marked_question or bool(full_matches) or len(first_phrases) == _RARE_PHRASE_COUNT
    if not is_known:
        yield from chain(
            name_matcher.match_fuzzy(),
            in_names.match_all_words(),
            in_names.match_prefix(),
            name_matcher.match_fuzzy_prefix(),
        )
    if not is_known and not first_phrases:
        yield from in_names.match_fuzzy()
    shares = {mention.span: mention.share for mention in mentions}.values()
    is_name_list = sum(map(len, {mention.span for mention in mentions})) + 1 >= len(tokenize_text(text))
    if may_be_question and not (is_marked_question or first_phrases or is_name_list):
        yield from match_question(snapshot, text, limit)
    # A query that only lists a few names, and is not a quotation, asks how they interact.
    is_question = not first_phrases and len(shares) <= _MAX_QUESTION_TERMS and sum(shares) >= _MIN_TOPIC_SHARE
    yield from (mention.hit for mention in mentions if is_question or mention.share >= _MIN_TOPIC_SHARE)
    yield from chain(first_phrases, phrases, in_names.match_all_words())
    yield from () if is_name else in_names.match_prefix()
    term_hits = _match_term_passages(snapshot, mentions, limit)
    yield from _merge_cards_last(in_passages.match_all_words(), next(term_hits, ()) if is_question else ())
    if not is_known and not first_phrases:
        yield from chain(in_passages.match_fuzzy(), in_passages.match_half_phrase())
    yield from (mention.hit for mention in mentions)
    yield from chain.from_iterable(term_hits)


def _match_sentence(snapshot: Snapshot, text: str, limit: int) -> Iterator[Hit]:
    """Match a long `text` as a name or a quotation, even with an error, and then as a question."""
    if _QUESTION_MARK.search(text):
        yield from match_question(snapshot, text, limit)
        return
    index, word_count = open_index(snapshot), _count_words(text)
    in_names, in_passages = FullTextMatcher(index, "name", text, limit), FullTextMatcher(index, "passage", text, limit)
    yield from in_names.match_phrase()
    if word_count <= _MAX_NAME_WORDS and in_names.matches_any_third():  # inexact matching is slow
        name_matcher = NameMatcher(index, text, limit)
        yield from chain(name_matcher.match_respelled(), name_matcher.match_inflected(), name_matcher.match_fuzzy())
    yield from in_passages.match_phrase()
    half_phrases = in_passages.match_half_phrase()  # lazy: it runs once, where it is first consumed
    yield from half_phrases if word_count >= _MIN_MISQUOTATION_WORDS else ()
    yield from match_question(snapshot, text, limit)
    yield from chain(in_passages.match_all_words(), half_phrases)


def _is_sentence(text: str) -> bool:
    return _count_words(text) >= _MIN_SENTENCE_WORDS and _count_words(remove_stop_words(text)) > 1


def _count_words(text: str) -> float:
    """Estimate the number of words: in a script without spaces, a character counts as half a word."""
    return sum(1 if is_spaced(token) else 0.5 for token in tokenize_text(text))


def _match_term_passages(snapshot: Snapshot, mentions: list[Mention], limit: int) -> Iterator[Iterator[Hit]]:
    """Match passages with all mentioned terms, then with subsets down to two terms, rarest terms first.

    Search in the query's language and in English, since a translated rulebook may not be loaded.
    """

    def make_matcher(*names: str) -> FullTextMatcher:
        return FullTextMatcher(open_index(snapshot), "passage", " ".join(names), limit)

    by_span = {mention.span: mention for mention in reversed(mentions) if get_result_kind(mention.hit.iri) == "term"}
    topics = sorted(by_span.values(), key=lambda mention: (-mention.share, mention.span.start))[:_MAX_QUESTION_TERMS]
    terms = [snapshot.get_labels(iri) for iri in dict.fromkeys(mention.hit.iri for mention in topics)]
    if len(terms) < 2:
        return
    terms.sort(key=lambda labels: make_matcher(labels.get(SOURCE_LANGUAGE, "")).count_phrase())
    languages = dict.fromkeys([topics[0].hit.texts[0].language, SOURCE_LANGUAGE])
    for subset in (group for count in range(len(terms), 1, -1) for group in combinations(terms, count)):
        shared = (tag for tag in languages if all(tag in labels for labels in subset))
        yield _merge_cards_last(
            *(make_matcher(*(labels[tag] for labels in subset)).match_all_words() for tag in shared)
        )


def _merge_cards_last(*streams: Iterable[Hit]) -> Iterator[Hit]:
    """Merge `streams` with cards last: an English rule answers better than a card in the query's language."""
    return merge(*streams, key=lambda hit: get_result_kind(hit.iri) == "card")
