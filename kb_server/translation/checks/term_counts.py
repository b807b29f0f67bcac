"""Occurrence counts of each concept in the source and target of a segment."""

import re
from collections import defaultdict
from functools import cached_property

from kb_server.language.normalization import map_key_offsets
from kb_server.language.profiles import load_profiles
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.terms import Term
from kb_server.translation.checks.glossary import Concept, ConceptGlossary, get_preferred_label
from kb_server.translation.checks.masking import TextRange
from kb_server.translation.checks.messages import CheckFailure
from kb_server.translation.terminology.config import compile_pattern
from kb_server.translation.terminology.matching import Match

# Hint patterns have wildcards and so a superlinear cost. They are matched in windows that end with a sentence.
_WINDOW = re.compile(r".{1,1000}\Z|.{1,1000}[.。\n]|.{1,1000}", re.DOTALL)


class TermCounts:
    """`expected` holds each concept's count in the source, and `deficit` that count minus the count in the target."""

    def __init__(self, glossary: ConceptGlossary, source: str, target: str) -> None:
        self.glossary, self.language, self.config = glossary, glossary.target.language, glossary.target.config
        self.source, self.target = source, target
        self.source_key, self.target_key = glossary.source.make_key(source), glossary.target.make_key(target)
        self.source_matches = glossary.source.match_key(self.source_key)
        self.target_matches = glossary.target.match_key(self.target_key)
        self.unknown_word_cache: dict[frozenset[Concept], list[TextRange]] = {}
        self._pattern_counts: dict[tuple[str, str], int] = {}
        self.expected = self._count_source_concepts()
        self.deficit = self._subtract_target_concepts()
        for compound in [concept for concept, count in self.deficit.items() if count and concept.parts]:
            self._decompose_compound(compound)

    @cached_property
    def normalized_source(self) -> str:
        """The text to which the patterns of data/matching apply."""
        return self.source.lower().replace("’", "'")

    @cached_property
    def normalized_target(self) -> str:
        has_spaces = load_profiles()[self.language].word_separator
        return self.target.lower().replace("’", "'") if has_spaces else self.target_key

    @cached_property
    def source_matches_by_concept(self) -> dict[Concept | None, list[Match]]:
        matches = defaultdict(list)
        for match in self.source_matches:
            matches[self.glossary.source_concepts[match[0]]].append(match)
        return matches

    @cached_property
    def target_matches_by_concept(self) -> dict[Concept, list[Match]]:
        matches = defaultdict(list)
        for match in self.target_matches:
            for concept in self.glossary.accepted_concepts[match[0]]:
                matches[concept].append(match)
        return matches

    @cached_property
    def rejected_matches(self) -> dict[Concept, Match]:
        """The first outdated or forbidden form of each concept in the target."""
        concepts = self.glossary.rejected_concepts
        return {concept: match for match in reversed(self.target_matches) for concept in concepts[match[0]]}

    def is_in_source(self, concept: Concept) -> bool:
        """Test whether the source has `concept`, alone or within a compound."""
        return concept in self.expected or any(concept in compound.parts for compound in self.expected)

    def has_surplus(self, concept: Concept) -> bool:
        return self.deficit.get(concept, 0) < 0

    def count_pattern(self, expression: str, text: str) -> int:
        """Count the matches of `expression` in `text`. The result is cached, since concepts share expressions."""
        if (expression, text) not in self._pattern_counts:
            windows = _WINDOW.findall(text) if expression else []
            count = sum(len(compile_pattern(expression).findall(window)) for window in windows)
            self._pattern_counts[expression, text] = count
        return self._pattern_counts[expression, text]

    def find_target_term(self, concept: Concept) -> tuple[Match, Term] | None:
        """Return the first target match of `concept`, and the term that it denotes."""
        if not (matches := self.target_matches_by_concept[concept]):
            return None
        return matches[0], next(term for term, _ in self.glossary.target.senses[matches[0][0]] if term in concept.terms)

    def make_failure(self, kind: str, concept: Concept, term: Term, target_match: Match | None = None) -> CheckFailure:
        """Mark the source match of `concept` whose relative offset is nearest to `target_match`, or else the last."""
        matches = self.source_matches_by_concept[concept]
        _, start, end = matches[-1]
        if target_match:
            offset = target_match[1] / len(self.target_key) * len(self.source_key)
            _, start, end = min(matches, key=lambda match: abs(match[1] - offset))
        return CheckFailure(
            kind,
            "warning" if kind in ("missing-term", "outdated-term") else "error",
            (self._source_offsets[start][0], self._source_offsets[end - 1][1]),
            target_match and self.get_target_span(target_match),
            term,
            expected=get_preferred_label(term, self.language),
        )

    def get_target_span(self, match: Match) -> TextRange:
        return self._target_offsets[match[1]][0], self._target_offsets[match[2] - 1][1]

    @cached_property
    def _source_offsets(self) -> list[TextRange]:
        return map_key_offsets(self.source, SOURCE_LANGUAGE)

    @cached_property
    def _target_offsets(self) -> list[TextRange]:
        return map_key_offsets(self.target, self.language)

    def _count_source_concepts(self) -> dict[Concept, int]:
        concepts = self.glossary.source_concepts
        counts: dict[Concept, int] = {}
        for form, _, end in self.source_matches:
            if (concept := concepts[form]) and (not concept.is_heading or self.source_key.startswith(" - ", end)):
                counts[concept] = counts.get(concept, 0) + 1
        return counts

    def _subtract_target_concepts(self) -> dict[Concept, int]:
        """Compute `deficit`. An ambiguous form is subtracted last, from its concept with the largest deficit."""
        deficit, accepted_concepts, ambiguous = self.expected.copy(), self.glossary.accepted_concepts, []

        def rank_concept(concept: Concept) -> tuple[int, bool, bool, bool]:
            return deficit.get(concept, 0), concept in self.expected, concept.allows_addition, concept.is_core

        for form, _, _ in self.target_matches:
            if len(concepts := accepted_concepts[form]) == 1:
                deficit[concepts[0]] = deficit.get(concepts[0], 0) - 1
            elif concepts:
                ambiguous.append(concepts)
        for concepts in ambiguous:
            concept = max(concepts, key=rank_concept)
            deficit[concept] = deficit.get(concept, 0) - 1
        return deficit

    def _decompose_compound(self, compound: Concept) -> None:
        """Move the deficit of `compound` to its parts if the other side has those: "combat" and "damage"."""
        count, max_part_deficit = self.deficit[compound], max(self.deficit.get(part, 0) for part in compound.parts)
        is_split_in_target = count > 0 and compound.is_compositional and max_part_deficit < 0
        is_split_in_source = count < 0 and max_part_deficit > 0 and all(map(self.is_in_source, compound.parts))
        if is_split_in_target or is_split_in_source:
            self.deficit[compound] = 0
            for part in compound.parts:
                self.deficit[part] = self.deficit.get(part, 0) + count
