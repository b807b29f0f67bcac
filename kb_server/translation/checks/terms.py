"""Checks for missing, replaced, added and misspelled terms."""

import re
from collections.abc import Collection

from kb_server.language.normalization import fold_text
from kb_server.language.profiles import load_profiles
from kb_server.models.terms import ACTIVE_STATUSES, Term
from kb_server.translation.checks import exemptions
from kb_server.translation.checks.glossary import Concept, get_preferred_label
from kb_server.translation.checks.masking import NAME_MASK
from kb_server.translation.checks.messages import CheckFailure
from kb_server.translation.checks.substitutions import can_be_in_name, check_slots
from kb_server.translation.checks.term_counts import TermCounts
from kb_server.translation.terminology.matching import Match, TermFinder

# A space between two letters of an unspaced script, or half-width kana. A range of kanji would be slow to compile.
_NONSTANDARD_UNSPACED = re.compile(r"[ \u3000](?<=[^\W!-ſ].)[^\W!-ſ]|[ｦ-ﾟ]")
_WORD = re.compile(r"[^\W\d]+")


class TermCheck:
    """For reminder text, which is checked more leniently, `main_concepts` holds the concepts of the main text."""

    def __init__(self, counts: TermCounts, main_concepts: Collection[Concept], *, prose: bool) -> None:
        self._counts, self._prose, self._main_concepts = counts, prose, main_concepts
        self._in_name_cache: dict[Concept, bool] = {}
        self._missing: list[Concept] = []
        self._added: list[Concept] = []
        for concept, deficit in counts.deficit.items():
            if deficit > 0 and concept.is_translated:
                self._missing.append(concept)
            elif deficit < 0 and concept not in main_concepts and not exemptions.can_be_added(counts, concept):
                self._added.append(concept)

    def run(self) -> list[CheckFailure]:
        failures, reported = [], []
        for concept in self._missing:
            if failure := self._check_missing(concept):
                failures.append(failure)
                reported += [concept] if failure.severity != "note" else []
        if self._prose:
            return failures
        # A source with fewer than two concepts may not be about the game.
        if self._added and len(self._counts.expected) > 1:
            failures += filter(None, map(self._check_addition, self._added))
        if failure := check_slots(self._counts, reported):
            failures.append(failure)
        return failures

    def _check_missing(self, concept: Concept) -> CheckFailure | None:
        counts = self._counts
        matches, rejected_match = counts.source_matches_by_concept[concept], counts.rejected_matches.get(concept)
        # No hint exempts a label that an imported termbase rejects.
        exempt_count = 0 if rejected_match and concept.is_imported else exemptions.count_paraphrases(counts, concept)
        exempt_count += exemptions.count_pronoun_replacements(counts, matches)
        if not matches or counts.deficit[concept] <= exempt_count:
            return None
        if not concept.is_core and all(exemptions.is_modifier(counts, match) for match in matches):
            return None
        senses = counts.glossary.source.senses[matches[-1][0]]
        if not (term := next((term for term, _ in senses if get_preferred_label(term, counts.language)), None)):
            return None
        if rejected_match:
            target_senses = counts.glossary.target.senses[rejected_match[0]]
            if next(sense.label.status for sense in target_senses if sense.term in concept.terms) != "outdated":
                return counts.make_failure("forbidden-term", concept, term, rejected_match)
            is_current = any(
                label.status in ACTIVE_STATUSES for _, label in senses
            )  # else an outdated target is correct
            return counts.make_failure("outdated-term", concept, term, rejected_match) if is_current else None
        is_absent = counts.deficit[concept] >= counts.expected[concept]
        if concept.allows_omission or (self._prose and not is_absent):
            return None
        has_conflicting_compound = any(added.parts and added.terms[0].kind == term.kind for added in self._added)
        if is_absent and not has_conflicting_compound and exemptions.is_split(counts, concept):
            return None if self._prose else counts.make_failure("missing-term", concept, term)._replace(severity="note")
        return self._check_replacement(concept, term) or self._check_omission(concept, term, matches[-1], is_absent)

    def _check_replacement(self, concept: Concept, term: Term) -> CheckFailure | None:
        """Report an added concept as the replacement of `term`, preferring one of the same kind."""
        same_kind = [added for added in self._added if added.terms[0].kind == term.kind]
        candidates = same_kind if self._prose else same_kind + self._added
        replacement = next((added for added in candidates if not self._can_be_in_name(added)), None)
        if not (replacement and (occurrence := self._counts.find_target_term(replacement))):
            return None
        self._added.remove(replacement)
        match, actual_term = occurrence
        return self._counts.make_failure("wrong-term", concept, term, match)._replace(actual_term=actual_term)

    def _can_be_in_name(self, concept: Concept) -> bool:
        if concept not in self._in_name_cache:
            self._in_name_cache[concept] = can_be_in_name(self._counts, concept)
        return self._in_name_cache[concept]

    def _check_omission(self, concept: Concept, term: Term, match: Match, is_absent: bool) -> CheckFailure | None:
        if self._prose and not concept.is_keyword:
            return None
        if not (concept.is_core or (concept.is_strict and not concept.is_repeated)):
            in_own_reminder = concept in self._main_concepts
            if not is_absent or exemptions.has_derived_form(self._counts, match, term, in_own_reminder=in_own_reminder):
                return None
        failure = self._counts.make_failure("missing-term", concept, term)
        is_uncertain = exemptions.can_be_omitted(self._counts, concept, self._main_concepts)
        return failure._replace(severity="note") if is_uncertain else failure

    def _check_addition(self, concept: Concept) -> CheckFailure | None:
        counts = self._counts
        if not ((concept.is_core or concept.is_keyword) and (occurrence := counts.find_target_term(concept))):
            return None
        match, term = occurrence
        # A card name may contain any term, but does not follow an anaphor.
        if NAME_MASK in counts.source:
            anaphors = counts.glossary.target.make_keys(counts.config.anaphors)
            if not counts.target_key.endswith(anaphors, 0, match[1]):
                return None
        is_uncertain = concept.is_general or not concept.is_core or self._main_concepts
        span = counts.get_target_span(match)
        return CheckFailure("added-term", "note" if is_uncertain else "warning", None, span, term)


class SpellingCheck:
    """Reports correct terms that lack accents, contain stray spaces or use half-width kana."""

    def __init__(self, finder: TermFinder) -> None:
        self._finder = finder
        self._has_spaces = bool(load_profiles()[finder.language].word_separator)
        self._unaccented_words = _collect_unaccented_words(finder) if self._has_spaces else set()

    def run(self, target: str) -> list[CheckFailure]:
        failures = []
        for start, end, (term, *_) in self._finder.find_occurrences(target) if self._is_nonstandard(target) else ():
            if self._is_nonstandard(target[start:end]):
                expected = get_preferred_label(term, self._finder.language)
                failures.append(CheckFailure("spelling", "note", None, (start, end), term, expected=expected))
        return failures

    def _is_nonstandard(self, text: str) -> bool:
        if self._has_spaces:
            return not self._unaccented_words.isdisjoint(text.lower().replace("'", " ").split())
        return bool(_NONSTANDARD_UNSPACED.search(text))


def _collect_unaccented_words(finder: TermFinder) -> set[str]:
    """Return the accented words of the labels without their accents, with plural and punctuation suffixes."""
    labels = {label.text for senses in finder.senses for _, label in senses if label.status in ACTIVE_STATUSES}
    words = {word for label in labels for word in _WORD.findall(label.lower())}
    # An accent in the last two letters depends on the inflection: exile, exilé.
    unaccented = {fold_text(word) for word in words if not word[:-2].isascii()} - words
    return {word + suffix for word in unaccented for suffix in ("", "s", ".", ",", "s.", "s,")}
