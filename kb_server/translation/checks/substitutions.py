"""Detection of words substituted for a term, which the counts miss if the target repeats the term elsewhere."""

import re
from bisect import bisect_left
from collections.abc import Collection, Container
from functools import cache
from itertools import pairwise
from operator import itemgetter

from ahocorasick_rs import AhoCorasick, MatchKind

from kb_server.language.inflection import inflect_label
from kb_server.translation.checks.glossary import Concept
from kb_server.translation.checks.masking import NAME_MASK, TextRange, mask_spans
from kb_server.translation.checks.messages import CheckFailure
from kb_server.translation.checks.term_counts import TermCounts
from kb_server.translation.terminology.config import compile_pattern, load_matching_config
from kb_server.translation.terminology.matching import Match

_MASKED_NAME = re.compile(f"{NAME_MASK}+")
# With more unknown words than this, counting names is uninformative and costs one pass per concept.
_MAX_NAME_WORDS = 200


def check_slots(counts: TermCounts, reported: Container[Concept]) -> CheckFailure | None:
    """Report the first wrong word in a slot (a context that admits one term only), skipping `reported` concepts."""
    for concept in counts.expected:
        if concept.slot and concept not in reported:
            for slot in compile_pattern(concept.slot).finditer(counts.target_key):
                if substitute := _find_substitute(counts, concept, slot.end(slot.lastindex or 0)):
                    return counts.make_failure("missing-term", concept, concept.terms[0], substitute)
    return None


def find_unknown_words(counts: TermCounts, main_concepts: Collection[Concept] = ()) -> list[TextRange]:
    """Return the spans in `target_key` that are neither stop words nor expected terms: names or substitutes."""
    if (cache_key := frozenset(main_concepts)) in counts.unknown_word_cache:
        return counts.unknown_word_cache[cache_key]

    def is_expected(concept: Concept) -> bool:
        return concept.is_core or concept.is_repeated or counts.is_in_source(concept) or concept in main_concepts

    def is_known(form: int) -> bool:
        concepts = counts.glossary.accepted_concepts[form]
        return not concepts or any(
            is_expected(concept) or (concept.parts and all(map(is_expected, concept.parts))) for concept in concepts
        )

    patterns, key = counts.config.patterns, counts.target_key
    key = mask_spans(key, [match.span() for match in compile_pattern(patterns.counter_kind).finditer(key)])
    known_forms = set(filter(is_known, {form for form, _, _ in counts.target_matches}))
    key = mask_spans(key, [(start, end) for form, start, end in counts.target_matches if form in known_forms])
    stop_words = _build_stop_word_matcher(counts.language).find_matches_as_indexes(key)
    remainder = mask_spans(key, [(start, end) for _, start, end in stop_words])
    words = (word.span() for word in compile_pattern(patterns.word).finditer(key))
    counts.unknown_word_cache[cache_key] = [(start, end) for start, end in words if remainder[start:end].strip()]
    return counts.unknown_word_cache[cache_key]


def can_be_names(counts: TermCounts, words: list[TextRange]) -> bool:
    """Test whether the source has enough names to account for the target's `words`."""
    return _count_phrases(counts, words) <= _count_source_names(counts)


def can_be_in_name(counts: TermCounts, concept: Concept) -> bool:
    """Return False if `concept` adjoins no unknown word and the unknown words already account for every name."""
    if NAME_MASK not in counts.source or len(find_unknown_words(counts)) > _MAX_NAME_WORDS:
        return False
    spans = [(start, end) for _, start, end in counts.target_matches_by_concept[concept]]
    offsets = {offset for start, end in spans for offset in range(start, end)}
    words = [word for word in find_unknown_words(counts) if word[0] not in offsets]
    phrase_count = _count_phrases(counts, words)
    return phrase_count < _count_source_names(counts) or _count_phrases(counts, sorted(words + spans)) <= phrase_count


def _count_source_names(counts: TermCounts) -> int:
    """Count distinct masked names, which differ only in length."""
    return len(set(_MASKED_NAME.findall(counts.source)))


def _count_phrases(counts: TermCounts, words: list[TextRange]) -> int:
    """Count the distinct phrases that `words` form when joined by `name_connector`."""
    connector, key = compile_pattern(counts.config.patterns.name_connector), counts.target_key
    continuations = {word for previous, word in pairwise(words) if connector.fullmatch(key, previous[1], word[0])}
    return len({key[start:end] for start, end in words if (start, end) not in continuations})


@cache
def _build_stop_word_matcher(language: str) -> AhoCorasick:
    words = load_matching_config(language).stop_words.split()
    forms = {form for word in words for form in inflect_label(word, language)}
    return AhoCorasick(forms, matchkind=MatchKind.LeftmostLongest)


def _find_substitute(counts: TermCounts, concept: Concept, slot_end: int) -> Match | None:
    """Return the word at `slot_end` if it is a surplus term, or is unknown and cannot be a subtype."""
    if match := _find_span(counts.target_matches, slot_end):
        concepts = counts.glossary.accepted_concepts[match[0]]
        return match if concepts and concept not in concepts and all(map(counts.has_surplus, concepts)) else None
    if any(counts.count_pattern(hint.slot_unless, counts.normalized_source) for hint in concept.hints):
        return None
    word = _find_span(find_unknown_words(counts), slot_end)
    return (0, *word) if word else None


def _find_span[T: tuple[int, ...]](spans: list[T], end: int) -> T | None:
    """Return the one of the sorted, disjoint `spans` that contains offset `end - 1`."""
    index = bisect_left(spans, end, key=itemgetter(-1))
    return spans[index] if index < len(spans) and spans[index][-2] < end else None
