"""A bilingual lexicon, learned from the sketches of parallel texts. It needs no dictionary and no full text."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from math import log
from typing import NamedTuple

from kb_server.lineage.outline import Sketch, compute_sketch
from kb_server.starter import load_starter_document, load_starter_terms

# Two tokens are translations if they co-occur in this many pairs, with at least this Dice coefficient.
_MIN_COOCCURRENCES, _MIN_DICE = 3, 0.6


class _Analysis(NamedTuple):
    tokens: set[int]
    weight: float
    translations: set[int]


class _Vocabulary:
    """The tokens of one language that have translations, with IDF weights."""

    def __init__(self) -> None:
        self.weights: dict[int, float] = {}
        self._translations: dict[int, set[int]] = defaultdict(set)
        self._cache: dict[Sketch, _Analysis] = {}

    def add(self, token: int, translation: int, weight: float) -> None:
        self.weights[token] = weight
        self._translations[token].add(translation)

    def sum_weights(self, tokens: set[int]) -> float:
        return sum(map(self.weights.__getitem__, tokens))

    def analyze(self, sketch: Sketch) -> _Analysis:
        if sketch not in self._cache:
            tokens = self.weights.keys() & sketch
            translations = {translation for token in tokens for translation in self._translations[token]}
            self._cache[sketch] = _Analysis(tokens, self.sum_weights(tokens), translations)
        return self._cache[sketch]


class Lexicon:
    def __init__(self, pairs: Sequence[tuple[Sketch, Sketch]]) -> None:
        old_masks, new_masks = _index_tokens(old for old, _ in pairs), _index_tokens(new for _, new in pairs)
        self._old, self._new = _Vocabulary(), _Vocabulary()
        for token, mask in old_masks.items():
            # Its translation is most likely in the first or last pair that contains it.
            first, last = pairs[(mask & -mask).bit_length() - 1], pairs[mask.bit_length() - 1]
            for candidate in {*first[1], *last[1]} & new_masks.keys():
                counts = mask.bit_count(), new_masks[candidate].bit_count()
                if (mask & new_masks[candidate]).bit_count() >= max(_MIN_COOCCURRENCES, _MIN_DICE * sum(counts) / 2):
                    self._old.add(token, candidate, log(len(pairs) / counts[0]))
                    self._new.add(candidate, token, log(len(pairs) / counts[1]))

    def __bool__(self) -> bool:
        return bool(self._old.weights)

    def measure_overlap(self, old_sketch: Sketch, new_sketch: Sketch) -> tuple[float, float]:
        """Return the weight of the known tokens of both sketches, and of those that the other sketch translates."""
        old, new = self._old.analyze(old_sketch), self._new.analyze(new_sketch)
        old_weight = self._old.sum_weights(old.tokens & new.translations)
        return old.weight + new.weight, old_weight + self._new.sum_weights(new.tokens & old.translations)


@cache
def build_starter_lexicon(old_language: str, new_language: str) -> Lexicon:
    """Learn from the starter's rules and definitions. The result is empty for a language that the starter lacks."""
    rule_texts: dict[str, dict[str, str]] = defaultdict(dict)
    for book in load_starter_document().rulebooks:
        for rule in book.rules:
            rule_texts[rule.number][book.language] = rule.text
    pairs = [
        (compute_sketch(texts[old_language], old_language), compute_sketch(texts[new_language], new_language))
        for texts in (*rule_texts.values(), *(term.definition for term in load_starter_terms()))
        if old_language in texts and new_language in texts
    ]
    return Lexicon(pairs)


def _index_tokens(sketches: Iterable[Sketch]) -> dict[int, int]:
    """Map each sufficiently frequent token to a bit mask of the `sketches` that contain it."""
    masks: dict[int, int] = defaultdict(int)
    for index, sketch in enumerate(sketches):
        bit = 1 << index
        for token in sketch:
            masks[token] |= bit
    return {token: mask for token, mask in masks.items() if mask.bit_count() >= _MIN_COOCCURRENCES}
