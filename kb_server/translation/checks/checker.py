"""Run every check on each segment: direction, encoding, faces, names, terms, subtypes, literals and spelling."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import get_args

from kb_server.language.profiles import get_letter_class, load_profiles, resolve_language
from kb_server.models.cards import FACE_SEPARATOR
from kb_server.models.findings import Finding, Severity
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.segments import Segment
from kb_server.parsers.decoding.text import find_mojibake
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot
from kb_server.translation.checks.card_names import CardNameCheck, NameFinder, iter_face_spans
from kb_server.translation.checks.glossary import Concept, ConceptGlossary, build_glossary
from kb_server.translation.checks.masking import NAME_MASK, TextRange, mask_spans, normalize_markup, split_reminder_text
from kb_server.translation.checks.messages import CheckFailure, FindingFormatter
from kb_server.translation.checks.numbers_and_symbols import LiteralCheck
from kb_server.translation.checks.subtypes import SubtypeCheck
from kb_server.translation.checks.term_counts import TermCounts
from kb_server.translation.checks.terms import SpellingCheck, TermCheck
from kb_server.translation.terminology.config import compile_pattern

# Each finding repeats its segment, so without a limit the report's size is quadratic in the segment's length.
MAX_FAILURES_PER_SEGMENT = 50
# The source's score must reach this unless the target confirms the swap: English may quote a few foreign words.
_CONCLUSIVE_SCORE = 3
_LATIN_WORD = re.compile("[A-Za-z]{2,}")
_WORD = re.compile(r"\w+")


class DirectionCheck:
    """Detects a segment whose source is in the target language, as swapped columns produce."""

    def __init__(self, glossary: ConceptGlossary) -> None:
        self._finders, profile = (glossary.source, glossary.target), load_profiles()[glossary.target.language]
        self._has_own_script = not profile.word_separator
        markers = f"[{get_letter_class('unspaced')}]" if self._has_own_script else profile.markers
        self._target_markers = re.compile(markers, re.IGNORECASE)
        self._english_markers = re.compile(load_profiles()[SOURCE_LANGUAGE].markers, re.IGNORECASE)

    def is_reversed(self, source: str, target: str) -> bool:
        if self._english_markers.search(source) and not self._target_markers.search(source):
            return False
        source_score = self._score_language(source)
        return source_score >= _CONCLUSIVE_SCORE or (source_score > 0 and self._score_language(target) < 0)

    def _score_language(self, text: str) -> int:
        """Score `text` by script, or else by markers and terms. English is negative, the target language positive."""
        marker_count = len(self._target_markers.findall(text))
        if self._has_own_script:
            return marker_count - sum(map(len, _LATIN_WORD.findall(text)))
        english_count, target_count = (len(finder.match_key(finder.make_key(text))) for finder in self._finders)
        return marker_count + target_count - len(self._english_markers.findall(text)) - english_count


class SegmentChecker:
    def __init__(self, snapshot: Snapshot, language: str, prose: bool, name_segments: Sequence[Segment] = ()) -> None:
        self._prose, self._glossary = prose, build_glossary(snapshot, language)
        self._cards = CardNameCheck(snapshot, self._glossary, name_segments)
        self._names = NameFinder(self._glossary, self._cards)
        self._subtypes = SubtypeCheck(snapshot, language, self._cards)
        self._literals = LiteralCheck(language, prose=prose)
        self._direction = DirectionCheck(self._glossary)
        self._spelling = SpellingCheck(self._glossary.target)
        self._software_text = compile_pattern(self._glossary.source.config.patterns.software_text)
        self._english_marker = compile_pattern(self._glossary.source.config.patterns.english_marker)

    def run(self, segment: Segment) -> list[CheckFailure]:
        if not segment.target.strip():
            return [CheckFailure("untranslated", "warning")] if segment.source.strip() else []
        source, target = normalize_markup(segment.source), normalize_markup(segment.target)
        if not self._prose and (failure := self._check_preconditions(segment, source, target)):
            return [failure]
        if segment.is_name:
            return [*_check_faces(source, target, lambda _: False), *self._cards.check_name_segment(source, target)]
        failures = self._compare(source, target)
        if self._is_untranslated(source, target, failures):
            return [CheckFailure("untranslated", "warning", None, (0, len(target)))]
        face_failures = [] if self._prose else _check_faces(source, target, self._is_english)
        return face_failures + failures + self._subtypes.run(source, target) + self._spelling.run(target)

    def _check_preconditions(self, segment: Segment, source: str, target: str) -> CheckFailure | None:
        """Return a failure that makes comparison meaningless. `source` and `target` are `segment` without markup."""
        if not segment.source.strip():
            return CheckFailure("missing-source", "warning")
        source_span, target_span = find_mojibake(segment.source), find_mojibake(segment.target)
        if source_span or target_span:
            return CheckFailure("garbled", "error", source_span, target_span)
        is_reversed_name = self._cards.is_translation(source, card=target)
        if is_reversed_name or (source not in self._cards and self._direction.is_reversed(source, target)):
            return CheckFailure("reversed", "warning")
        return None

    def _is_english(self, text: str) -> bool:
        return self._is_untranslated(text, text, self._compare(text, text))

    def _is_untranslated(self, source: str, target: str, failures: list[CheckFailure]) -> bool:
        """Require evidence that a copy of `source` is English, since "Vigilance" is also French."""
        if source.strip() == target.strip():
            masked_source = mask_spans(source, self._names.find(source), NAME_MASK)
            return bool(failures or self._english_marker.search(masked_source))
        has_term_failure = bool(failures) and any(failure.term for failure in failures)
        return has_term_failure and _WORD.findall(source) == _WORD.findall(target)

    def _compare(self, source: str, target: str) -> list[CheckFailure]:
        name_spans = self._names.find(source)
        masked_source = mask_spans(source, name_spans, NAME_MASK) if name_spans else source
        failures = self._compare_terms_and_literals(masked_source, target, prose=self._prose)
        if failures and self._software_text.search(source.lower()):
            failures = self._compare_terms_and_literals(masked_source, target, prose=True)
        return [*self._cards.check_mentions(source, target, name_spans), *failures] if name_spans else failures

    def _compare_terms_and_literals(self, source: str, target: str, *, prose: bool) -> list[CheckFailure]:
        failures: list[CheckFailure] = []
        main_concepts: Collection[Concept] = ()
        for pair in [(source, target)] if prose else split_reminder_text(source, target):
            counts = TermCounts(self._glossary, *pair)
            failures += TermCheck(counts, main_concepts, prose=prose).run()
            for failure in self._literals.run(*pair):
                is_added_by_reminder = main_concepts and not failure.source_span
                failures.append(failure._replace(severity="note") if is_added_by_reminder else failure)
            main_concepts = counts.expected
        return failures


_get_checker = cache_per_snapshot()(SegmentChecker)


def check_segments(
    snapshot: Snapshot, segments: Sequence[Segment], language: str, *, reader_language: str = "en", prose: bool = False
) -> list[Finding]:
    """Check `segments`. With `prose`, for freely translated rulebook text, report only high-confidence failures."""
    language, names = resolve_language(language), [segment for segment in segments if segment.is_name]
    checker = SegmentChecker(snapshot, language, prose, names) if names else _get_checker(snapshot, language, prose)
    make_finding = FindingFormatter(snapshot, reader_language).make_finding
    return [make_finding(segment, failure) for segment in segments for failure in _limit_failures(checker.run(segment))]


def _limit_failures(failures: list[CheckFailure]) -> list[CheckFailure]:
    """Keep the most severe `failures`, and replace the rest with one "more-findings" failure."""
    if len(failures) <= MAX_FAILURES_PER_SEGMENT:
        return failures
    ranked = sorted(failures, key=lambda failure: get_args(Severity).index(failure.severity))
    overflow = CheckFailure("more-findings", ranked[MAX_FAILURES_PER_SEGMENT].severity)
    return [*ranked[:MAX_FAILURES_PER_SEGMENT], overflow]


def _check_faces(source: str, target: str, is_english: Callable[[str], bool]) -> list[CheckFailure]:
    """Report the faces of `source` ("A // B") that `target` lacks, or copies although `is_english` holds for them."""
    if FACE_SEPARATOR not in source:
        return []
    source_faces, target_faces = _split_faces(source), _split_faces(target)
    if len(target_faces) < len(source_faces):
        return [CheckFailure("missing-face", "warning")]
    source_texts = set(source_faces.values())
    copies = [span for span, face in target_faces.items() if face in source_texts and is_english(face)]
    return [CheckFailure("untranslated", "warning", None, span) for span in copies]


def _split_faces(text: str) -> dict[TextRange, str]:
    """Return the non-empty faces of `text` by span, without surrounding whitespace."""
    faces = {}
    for start, end in iter_face_spans(text, FACE_SEPARATOR.strip()):
        if (face := text[start:end]).strip():
            faces[end - len(face.lstrip()), start + len(face.rstrip())] = face.strip()
    return faces
