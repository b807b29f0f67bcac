"""Legitimate reasons for a concept's count to differ between source and target."""

from collections.abc import Collection

from kb_server.models.terms import Term
from kb_server.translation.checks.glossary import Concept, get_preferred_label
from kb_server.translation.checks.masking import NAME_MASK, mask_spans
from kb_server.translation.checks.substitutions import can_be_names, find_unknown_words
from kb_server.translation.checks.term_counts import TermCounts
from kb_server.translation.terminology.config import compile_pattern
from kb_server.translation.terminology.matching import Match

_STEM_LENGTH = 6  # a word's leading space in a key, and five letters
_DEFINITE_WINDOW = 100  # the key characters that the `definite` pattern may span


def can_be_added(counts: TermCounts, concept: Concept) -> bool:
    """Allow a target to repeat a noun where the source has a pronoun, and to make an implied `concept` explicit."""
    return concept.allows_addition or _is_stated_or_implied(counts, concept) or _has_source_parts(counts, concept)


def can_be_omitted(counts: TermCounts, concept: Concept, main_concepts: Collection[Concept]) -> bool:
    """Allow a target to reword a rare phrase, and to drop a repetition of `concept` if nothing is substituted."""
    is_absent = counts.deficit[concept] >= counts.expected[concept]
    if is_absent and concept.is_splittable:
        has_stem = any(stem in counts.target_key for stem in _get_stems(counts, concept))
        is_partly_translated = has_stem and all(map(counts.has_surplus, concept.parts))
        return is_partly_translated or can_be_names(counts, find_unknown_words(counts))
    matches = counts.source_matches_by_concept[concept]
    is_new = is_absent and not all(_has_antecedent(counts, concept, match) for match in matches)
    is_required = concept.is_strict or (is_new and not concept.is_optional)
    if (is_required and not main_concepts) or not counts.config.stop_words:
        return False
    surplus = list(filter(counts.has_surplus, counts.deficit))
    if any(_can_be_substitute(counts, other) for other in surplus):
        return False
    if is_new and not main_concepts and not all(_is_stated_or_implied(counts, other) for other in surplus):
        return False
    unknown_words = find_unknown_words(counts, main_concepts)
    return not unknown_words if is_required else can_be_names(counts, unknown_words)


def count_paraphrases(counts: TermCounts, concept: Concept) -> int:
    """Count the occurrences of `concept` that its `omitted`, `paraphrase` and `reworded` hints account for."""
    source, target, total = counts.normalized_source, counts.normalized_target, 0
    for hint in concept.hints:
        total += counts.count_pattern(hint.omitted, source) + counts.count_pattern(hint.paraphrase, target)
        for source_pattern, target_pattern in hint.reworded.items():
            if source_count := counts.count_pattern(source_pattern, source):
                total += min(source_count, counts.count_pattern(target_pattern, target))
    return total


def count_pronoun_replacements(counts: TermCounts, source_matches: list[Match]) -> int:
    """Count the anaphoric `source_matches` ("that creature") that a surplus target pronoun can have replaced."""
    if not (anaphor_count := sum(_follows_anaphor(counts, match) for match in source_matches[1:])):
        return 0
    source_count = counts.count_pattern(counts.config.patterns.source_pronoun, counts.normalized_source)
    target_count = counts.count_pattern(counts.config.patterns.pronoun, counts.normalized_target)
    return min(anaphor_count, max(target_count - source_count, 0))


def has_derived_form(counts: TermCounts, source_match: Match, term: Term, *, in_own_reminder: bool) -> bool:
    """Accept the stem of `term` where a sentence or its own reminder text uses it as a verb or an adjective."""
    label = _make_label_key(counts, term)
    is_participle = counts.source_key.endswith(("ed ", "ing "), 0, source_match[2])
    is_in_sentence = counts.source_key[: source_match[1]].rstrip()[-1:].isalpha() and len(label.split()) == 1
    return (is_participle or is_in_sentence or in_own_reminder) and label[:_STEM_LENGTH] in counts.target_key


def is_modifier(counts: TermCounts, source_match: Match) -> bool:
    """Test whether `source_match` only modifies a noun, as in "blight counter"."""
    finder = counts.glossary.source
    return counts.source_key.startswith(finder.make_keys(finder.config.modifiable_nouns), source_match[2])


def is_split(counts: TermCounts, phrase: Concept) -> bool:
    """Test whether the target has every word of `phrase`, though not contiguously, and no other unknown word."""
    stems = _get_stems(counts, phrase)
    if phrase.is_imported or len(stems) < 2 or not all(stem in counts.target_key for stem in stems):
        return False
    others = counts.expected.keys() - filter(counts.has_surplus, phrase.parts)
    concepts = counts.glossary.accepted_concepts
    other_spans = [(start, end) for form, start, end in counts.target_matches if not others.isdisjoint(concepts[form])]
    remainder = mask_spans(counts.target_key, other_spans)
    unknown_words = [word for word in find_unknown_words(counts) if not remainder.startswith(stems, word[0])]
    return all(stem in remainder for stem in stems) and can_be_names(counts, unknown_words)


def _is_stated_or_implied(counts: TermCounts, concept: Concept) -> bool:
    implied_counts = (counts.count_pattern(hint.implied, counts.normalized_source) for hint in concept.hints)
    return counts.is_in_source(concept) or any(implied_counts)


def _can_be_substitute(counts: TermCounts, surplus: Concept) -> bool:
    if surplus.is_repeated or _has_source_parts(counts, surplus):
        return False
    # A rare term may be part of a name, and is then handled as an unknown word.
    if not surplus.is_core and (NAME_MASK in counts.source or _is_stated_or_implied(counts, surplus)):
        return False
    allowed_count = sum(counts.count_pattern(hint.extra_occurrence, counts.normalized_source) for hint in surplus.hints)
    return -counts.deficit[surplus] > allowed_count


def _has_source_parts(counts: TermCounts, compound: Concept) -> bool:
    if compound.is_compositional:
        return all(map(counts.is_in_source, compound.parts))
    # A part within another compound does not count: "end step" does not account for "upkeep step".
    return bool(compound.parts) and all(part in counts.expected for part in compound.parts)


def _make_label_key(counts: TermCounts, term: Term) -> str:
    return counts.glossary.target.make_key(get_preferred_label(term, counts.language) or "")


def _get_stems(counts: TermCounts, phrase: Concept) -> tuple[str, ...]:
    words = compile_pattern(counts.config.patterns.word).findall(_make_label_key(counts, phrase.terms[0]))
    return tuple(word[:_STEM_LENGTH] for word in words)


def _has_antecedent(counts: TermCounts, concept: Concept, source_match: Match) -> bool:
    """Test whether `source_match` refers to an earlier mention, which may be in another segment."""
    definite, start = compile_pattern(counts.glossary.source.config.patterns.definite), source_match[1]
    is_definite = concept.is_general and definite.search(counts.source_key, max(start - _DEFINITE_WINDOW, 0), start + 1)
    return bool(is_definite) or _follows_anaphor(counts, source_match)


def _follows_anaphor(counts: TermCounts, source_match: Match) -> bool:
    finder = counts.glossary.source
    return counts.source_key.endswith(finder.make_keys(finder.config.anaphors), 0, source_match[1])
