"""Counts of a phrase's translations by year, and statistical alignment for translations that no termbase lists."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kb_server.language.normalization import get_tokenizer
from kb_server.language.profiles import load_profiles
from kb_server.translation.concordance.phrases import REMINDER_TEXT, PhraseMatcher
from kb_server.translation.memory.corpus import CorpusSide, TranslationMemory

# Consecutive words, up to the next number, symbol or punctuation mark.
_WORD_RUN = re.compile(r"(?<![\w{])(?!X\b)[^\W\d](?:(?![XＸ](?![a-z]))[^\W\d]|[ '’・-](?![XＸ]\b)(?=[^\W\d]))*")
_SYMBOL = re.compile(r"\{[^{}]*\}|\d")
_LIST_SEPARATOR = re.compile("[,;、；\n]")
_MAX_NGRAM_WORDS, _MAX_NGRAM_CHARACTERS = 6, 14
_SAMPLE_SIZE, _BACKGROUND_SIZE, _KEYWORD_SAMPLE_SIZE = 40, 800, 200
_MAX_CANDIDATES, _MAX_PROPOSALS = 3, 3
_MIN_DICE = 0.3
_EXACT_SCORE_MAX_LINES = 300  # The background sample is too coarse for a rare phrase; exact scores are slow otherwise.
_MIN_SHARE = 0.1  # A smaller share of the lines is noise: some always use a pronoun or restructure the sentence.


@dataclass(frozen=True)
class Rendering:
    """`status` is the label's status in the termbase, or `proposed`. `years` counts card lines by first printing."""

    text: str
    status: str
    lines: int
    years: dict[str, int]


class RenderingCounter:
    """Assigns each of `lines` to at most one rendering, which is matched in `opposite`."""

    def __init__(self, memory: TranslationMemory, lines: list[int], opposite: CorpusSide) -> None:
        self._memory, self._lines, self._unassigned, self._opposite = memory, lines, lines, opposite
        self.matchers: list[PhraseMatcher] = []
        self.renderings: list[Rendering] = []

    def count(self, matcher: PhraseMatcher, status: str) -> None:
        if lines := set(matcher.find_lines(self._unassigned)):
            years = Counter(self._memory.dates[line][:4] for line in lines if line < self._memory.card_count)
            del years[""]
            self.matchers.append(matcher)
            self.renderings.append(Rendering(matcher.text, status, len(lines), dict(sorted(years.items()))))
            self._unassigned = [line for line in self._unassigned if line not in lines]

    def propose_renderings(self, query: PhraseMatcher, side: CorpusSide) -> None:
        """Count inferred translations of `query`, which matches in `side`, until few lines are unassigned."""
        proposals = self._iter_proposals(query, side)
        while len(self._unassigned) > _MIN_SHARE * len(self._lines) and (text := next(proposals, None)) is not None:
            self.count(PhraseMatcher(text, self._opposite), "proposed")

    def _iter_proposals(self, query: PhraseMatcher, side: CorpusSide) -> Iterator[str]:
        if not _find_word_runs(query.text):
            yield query.text
        lines = self._unassigned[: 10 * _KEYWORD_SAMPLE_SIZE]
        sample = sorted(lines, key=lambda line: not side.keys[line].startswith(query.key))[:_KEYWORD_SAMPLE_SIZE]
        counts = _align_keyword(query.key, sample, side, self._opposite)
        threshold = _MIN_SHARE * max(counts.total(), len(sample) / 5)
        yield from (text for text, count in counts.most_common(_MAX_PROPOSALS) if count > threshold)
        for _ in range(_MAX_PROPOSALS):
            if not (text := _align_phrase(query, self._unassigned, set(self._lines), self._opposite)):
                break
            yield text


def _align_keyword(key: str, lines: Sequence[int], side: CorpusSide, opposite: CorpusSide) -> Counter[str]:
    """Count the counterparts of `key` where it starts a line or list item, and at most a cost or dash follows."""
    counts: Counter[str] = Counter()
    make_key = get_tokenizer(side.language).make_key
    for line in lines:
        heads, counterparts = _find_item_heads(side.texts[line]), _find_item_heads(opposite.texts[line])
        if len(heads) != len(counterparts):
            heads, counterparts = heads[:1], counterparts[:1]
        pairs = zip(heads, counterparts, strict=True)
        counts.update({counterpart.lower() for head, counterpart in pairs if counterpart and make_key(head) == key})
    return counts


def _align_phrase(query: PhraseMatcher, lines: Sequence[int], query_lines: set[int], side: CorpusSide) -> str | None:
    """Return the n-gram of `side` with the highest Dice coefficient for `lines`, a subset of `query_lines`."""
    sample = _sample_evenly(lines, _SAMPLE_SIZE)
    # Reminder text correlates with a keyword as strongly as the keyword's translation does.
    texts = [
        REMINDER_TEXT.sub("", side.texts[line]) if query.is_in_main_text(line) else side.texts[line] for line in sample
    ]
    counts = Counter(ngram for text in texts for ngram in set(_iter_ngrams(text.lower(), side.language)))
    keys = [
        side.keys[line] for line in _sample_evenly(range(len(side.keys)), _BACKGROUND_SIZE) if line not in query_lines
    ]
    background, scale = "\n".join(keys), (len(side.keys) - len(query_lines)) / max(len(keys), 1)

    def compute_dice(inside_count: float, outside_count: float) -> float:
        return 2 * inside_count / (len(lines) + inside_count + outside_count)

    def estimate_score(ngram: str) -> tuple[float, int, str]:
        outside_count = scale * background.count(get_tokenizer(side.language).make_key(ngram))
        return compute_dice(counts[ngram] * len(lines) / len(sample), outside_count), len(ngram), ngram

    def measure_score(ngram: str) -> tuple[float, int, str]:
        matches = set(PhraseMatcher(ngram, side).find_lines())
        return compute_dice(len(matches.intersection(lines)), len(matches - query_lines)), len(ngram), ngram

    frequent = [ngram for ngram, count in counts.items() if count >= max(2, len(sample) / 5)]
    score = measure_score if len(lines) < _EXACT_SCORE_MAX_LINES else estimate_score
    dice, _, best = max(map(score, sorted(frequent, key=estimate_score)[-_MAX_CANDIDATES:]), default=(0, 0, ""))
    return best if dice >= _MIN_DICE else None


def _sample_evenly(lines: Sequence[int], max_size: int) -> Sequence[int]:
    return lines[:: len(lines) // max_size + 1]


def _find_word_runs(text: str) -> list[str]:
    return _WORD_RUN.findall(_SYMBOL.sub("#", text))


def _find_item_heads(text: str) -> list[str]:
    return [next(iter(_find_word_runs(item)), "") for item in _LIST_SEPARATOR.split(REMINDER_TEXT.sub("", text))]


def _iter_ngrams(text: str, language: str) -> Iterator[str]:
    has_spaces = load_profiles()[language].word_separator
    token_pattern, max_length = (r"\w+", _MAX_NGRAM_WORDS) if has_spaces else (".", _MAX_NGRAM_CHARACTERS)
    for run in _find_word_runs(text):
        spans = [token.span() for token in re.finditer(token_pattern, run)]
        for index, (start, _) in enumerate(spans):
            yield from [run[start:end] for _, end in spans[index : index + max_length]]
