"""Detection of names in the source, and the check that the target uses a printed name of each card."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from pyoxigraph import Literal

from kb_server.models.cards import FACE_SEPARATOR
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.segments import Segment
from kb_server.rdf.snapshot import Snapshot
from kb_server.translation.checks.glossary import ConceptGlossary
from kb_server.translation.checks.masking import NAME_MASK, TextRange, mask_spans, normalize_markup
from kb_server.translation.checks.messages import CheckFailure
from kb_server.translation.checks.substitutions import can_be_names, find_unknown_words
from kb_server.translation.checks.term_counts import TermCounts
from kb_server.translation.memory.storage import load_printed_names
from kb_server.translation.terminology.config import compile_pattern

_MAX_NAME_PARTS = 4
_MAX_SELF_REFERENCES = 5  # per segment, since testing each costs one pass over the segment
_PUNCTUATION = re.compile(r"\W+")
_CAPITALIZED_WORD = r"[A-Z][a-zà-ÿ](?:[\w-]++|['’](?!s\b)|['’]s(?= [A-Z]))*"
_CLAUSE_END = re.compile(r"(?:^|[^\w\s,])\s*$")
_TYPE_LINE_KINDS = ("Supertype", "CardType", "Subtype")


class CardNameCheck:
    """A card that is not in `snapshot` takes its translated names from `name_segments`."""

    def __init__(self, snapshot: Snapshot, glossary: ConceptGlossary, name_segments: Iterable[Segment]) -> None:
        self._snapshot, self._glossary, self._language = snapshot, glossary, glossary.target.language
        self._translations = _collect_segment_names(name_segments) | load_printed_names(snapshot, self._language)
        source, target = glossary.source.config.patterns, glossary.target.config.patterns
        self._connector, self._after_name = compile_pattern(source.name_connector), compile_pattern(source.after_name)
        self._before_name = compile_pattern(f"(?:{source.before_name}) $")
        self._self_reference, self._article = compile_pattern(target.self_reference), compile_pattern(target.article)

    def __contains__(self, name: str) -> bool:
        return _normalize_apostrophes(name) in self._translations

    def is_translation(self, name: str, *, card: str) -> bool:
        """Test whether `name` is a translation of the English name `card`, and not itself an English name."""
        return name not in self and name in self._translations.get(_normalize_apostrophes(card), ())

    def check_mentions(self, source: str, target: str, name_spans: list[TextRange]) -> Iterator[CheckFailure]:
        """Yield one failure, at its first mention in `source`, for each card that `target` does not name."""
        mentions: dict[str, TextRange] = {}
        for span in name_spans:
            for start, end in self._find_cards(source, *span):
                if self._is_used_as_name(source, start, end):
                    mentions.setdefault(_normalize_apostrophes(source[start:end]), (start, end))
        missing_cards = self._find_missing_cards(mentions, target)
        has_self_reference = 0 < len(missing_cards) <= _MAX_SELF_REFERENCES and self._self_reference.search(target)
        for card in missing_cards:
            if not (has_self_reference and self._has_only_other_names(card, source, target, name_spans)):
                yield CheckFailure("card-name", "error", mentions[card], expected=self._get_preferred_name(card))

    def check_name_segment(self, source: str, target: str) -> Iterator[CheckFailure]:
        """Require an exact translated name for each face of `source`, which consists of a card name only."""
        target_keys = {self._make_name_key(face) for face in target.split(FACE_SEPARATOR.strip())}
        for start, end in iter_face_spans(source, FACE_SEPARATOR):
            card = _normalize_apostrophes(source[start:end])
            expected = [face for name in self._translations.get(card, ()) for face in name.split(FACE_SEPARATOR)]
            if expected and target_keys.isdisjoint(map(self._make_name_key, expected)):
                yield CheckFailure("card-name", "error", (start, end), expected=self._get_preferred_name(card))
            elif not expected and source == target:  # a personal name may be identical in both languages
                yield CheckFailure("untranslated", "note", None, (start, end))

    def _find_cards(self, source: str, start: int, end: int) -> list[TextRange]:
        """Find the longest card names in `source[start:end]`, such as "Last Thoughts and Hands of Binding"."""
        # Skip the heading of an ability, and the subtypes of a type line.
        if source.startswith(" —", end) or (source.endswith("— ", 0, start) and end == len(source)):
            return []
        if source[start:end] in self:
            return [(start, end)]
        connectors = [match for match in self._connector.finditer(source, start, end) if "of" not in match[0].split()]
        parts, cards, offset = _split_span(start, end, connectors) if connectors else [], [], start
        for index, (card_start, _) in enumerate(parts):
            ends = [stop for _, stop in parts[index : index + _MAX_NAME_PARTS] if source[card_start:stop] in self]
            if ends and card_start >= offset:
                offset = ends[-1]
                cards.append((card_start, offset))
        return cards

    def _is_used_as_name(self, source: str, start: int, end: int) -> bool:
        """Require context for a one-word name, since Cancel, Clear and Island are also common words."""
        if " " in source[start:end] or self._after_name.match(source, end):
            return True
        return bool(self._before_name.search(source, max(0, start - 12), start))

    def _find_missing_cards(self, cards: Iterable[str], target: str) -> list[str]:
        names = {card: [self._article.sub("", name) for name in self._translations[card]] for card in cards}
        missing = [card for card in names if not any(name in target for name in names[card])]
        target_key = self._make_name_key(target) if missing else ""
        return [card for card in missing if not any(self._make_name_key(name) in target_key for name in names[card])]

    def _has_only_other_names(self, card: str, source: str, target: str, name_spans: list[TextRange]) -> bool:
        others = [(start, end) for start, end in name_spans if card not in _normalize_apostrophes(source[start:end])]
        counts = TermCounts(self._glossary, mask_spans(source, others, NAME_MASK), target)
        return can_be_names(counts, find_unknown_words(counts))

    def _make_name_key(self, text: str) -> str:
        return _PUNCTUATION.sub("", self._glossary.target.make_key(text))

    def _get_preferred_name(self, card: str) -> str:
        iris = self._snapshot.get_subjects("skos:prefLabel", Literal(card, language=SOURCE_LANGUAGE))
        preferred = {self._snapshot.get_labels(iri).get(self._language) for iri in iris}
        return max(self._translations[card], key=lambda name: (name in preferred, name))


class NameFinder:
    """Finds names in English text by their capitalization. Terms inside a name are not checked."""

    def __init__(self, glossary: ConceptGlossary, cards: CardNameCheck) -> None:
        self._make_key, self._cards, patterns = glossary.source.make_key, cards, glossary.source.config.patterns
        self._concepts = dict(zip(glossary.source.forms, glossary.source_concepts, strict=True))
        connector = f"(?:{patterns.name_connector}|[ ])"
        self._candidate = compile_pattern(f"{_CAPITALIZED_WORD}(?:{connector}{_CAPITALIZED_WORD})*")
        self._opener = compile_pattern(f"(?:{patterns.sentence_opener}),? ")
        self._after_name = compile_pattern(patterns.after_name)
        self._separator = compile_pattern(patterns.list_separator)
        self._is_vocabulary = lru_cache(50_000)(self._has_only_vocabulary)

    def find(self, source: str) -> list[TextRange]:
        spans = []
        for candidate in self._candidate.finditer(source):
            if not self._is_vocabulary(candidate[0]):
                start, end = candidate.span()
                if self._is_clause_start(source, candidate):
                    start = self._find_name_start(source, start, end)
                if start < end and (
                    not self._is_vocabulary(source[start:end]) or self._is_keyword_name(source, start, end)
                ):
                    spans += self._exclude_subtypes(source, start, end)
        return spans

    def _exclude_subtypes(self, source: str, start: int, end: int) -> list[TextRange]:
        """Reduce a list of subtypes, such as "Mount or Vehicle", to its unknown items."""
        if not (separators := list(self._separator.finditer(source, start, end))) or source[start:end] in self._cards:
            return [(start, end)]
        items = _split_span(start, end, separators)
        unknown = [item for item in items if not self._is_type(source[slice(*item)], ("Subtype",))]
        return unknown if len(unknown) < len(items) else [(start, end)]

    def _is_clause_start(self, source: str, candidate: re.Match[str]) -> bool:
        """Test whether any word would be capitalized here: after a full stop, or in "{T}, Sacrifice Sol Ring"."""
        start = candidate.start()
        if source.endswith(", ", 0, start):
            return self._is_vocabulary(candidate[0].split()[0])
        return not start or bool(_CLAUSE_END.search(source, max(0, start - 4), start))

    def _find_name_start(self, source: str, start: int, end: int) -> int:
        """Skip the first word of a clause, unless `after_name` or a known card shows it to be part of the name."""
        text = source[start:end]
        is_whole_name = self._after_name.match(source, end) or (" " in text and text in self._cards)
        if is_whole_name and not self._opener.match(source, start, end + 1):
            return start
        word_starts = (offset for offset in range(start + 1, end) if source[offset - 1] == " ")
        return next((offset for offset in word_starts if source[offset].isupper()), end)

    def _is_keyword_name(self, source: str, start: int, end: int) -> bool:
        """Test whether a keyword is used as a name: "Whenever Shadow attacks"."""
        concept = self._concepts.get(self._make_key(source[start:end]))
        return bool(concept and concept.is_keyword and self._after_name.match(source, end))

    def _has_only_vocabulary(self, text: str) -> bool:
        """Test whether `text` is a sentence opener, a term such as Treasure, a list of terms or a type line."""
        if self._opener.fullmatch(f"{text} ") or self._make_key(text) in self._concepts:
            return True
        if text not in self._cards and all(self._is_type(word, _TYPE_LINE_KINDS) for word in text.split()):
            return True
        return all(self._make_key(item) in self._concepts for item in self._separator.split(text))

    def _is_type(self, text: str, kinds: tuple[str, ...]) -> bool:
        concept = self._concepts.get(self._make_key(text))
        return bool(concept and any(term.kind in kinds for term in concept.terms))


def iter_face_spans(text: str, separator: str) -> Iterator[TextRange]:
    start = 0
    for face in text.split(separator):
        yield start, start + len(face)
        start += len(face) + len(separator)


def _split_span(start: int, end: int, separators: list[re.Match[str]]) -> list[TextRange]:
    starts, ends = [start, *(match.end() for match in separators)], [*(match.start() for match in separators), end]
    return list(zip(starts, ends, strict=True))


def _collect_segment_names(segments: Iterable[Segment]) -> dict[str, tuple[str, ...]]:
    translations: dict[str, set[str]] = {}
    for segment in segments:
        cards = normalize_markup(_normalize_apostrophes(segment.source)).split(FACE_SEPARATOR)
        names = normalize_markup(segment.target).split(FACE_SEPARATOR)
        for card, name in zip(cards, names, strict=True) if len(cards) == len(names) else ():
            if name and _normalize_apostrophes(name) != card:
                translations.setdefault(card, set()).add(name)
    return {card: tuple(names) for card, names in translations.items()}


def _normalize_apostrophes(name: str) -> str:
    return name.replace("’", "'")
