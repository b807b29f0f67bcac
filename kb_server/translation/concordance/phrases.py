"""Search for a phrase, in any inflection, in one side of the translation memory."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from kb_server.language.inflection import inflect_label
from kb_server.language.normalization import get_tokenizer, map_key_offsets
from kb_server.language.profiles import load_profiles
from kb_server.models.findings import Finding, Span, TranslationExample
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.terms import Term
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot
from kb_server.translation.memory.corpus import CorpusSide, load_translation_memory
from kb_server.translation.terminology.matching import load_terms

REMINDER_TEXT = re.compile(r"[(（][^()（）]*[)）]")
_STEM_LENGTH = 4
_EXAMPLE_BATCH_SIZE = 2000  # An example is the shortest line of the newest batch that has a match.


class PhraseMatcher:
    """Matches `text` in `side`, except within any of `enclosing_labels`."""

    def __init__(self, text: str, side: CorpusSide, enclosing_labels: Iterable[str] = ()) -> None:
        self._side, self._tokenizer = side, get_tokenizer(side.language)
        self.text, self.key = text, self._tokenizer.make_key(text)
        forms = sorted(inflect_label(text, side.language), key=lambda form: (-len(form), form))
        enclosing = [
            key for key in map(self._tokenizer.make_key, enclosing_labels) if key not in forms and key != self.key
        ]
        self._pattern = re.compile("|".join(_make_form_pattern(form, enclosing) for form in forms) or "(?!)")
        self._stems = _find_stems(forms)

    def find_lines(self, candidates: Sequence[int] | None = None) -> list[int]:
        keys, search = self._side.keys, self._pattern.search
        candidates = range(len(keys)) if candidates is None else candidates
        # A substring test is several times faster than the pattern, and eliminates most lines.
        lines = [[line for line in candidates if stem in keys[line] and search(keys[line])] for stem in self._stems]
        return lines[0] if len(lines) == 1 else sorted(set().union(*lines))

    def is_only_in_name(self, name: str, line: int) -> bool:
        text = self._side.texts[line]
        if name not in text or not any(stem.strip() in name.lower() for stem in self._stems):
            return False
        return not self._pattern.search(self._tokenizer.make_key(text.replace(name, "_")))

    def is_in_main_text(self, line: int) -> bool:
        return bool(self._pattern.search(self._tokenizer.make_key(REMINDER_TEXT.sub("", self._side.texts[line]))))

    def find_spans(self, line: int) -> list[Span]:
        text, offsets = self._side.texts[line], map_key_offsets(self._side.texts[line], self._side.language)
        key = "".join(token for token, _, _ in self._tokenizer.tokenize(text))
        spans = [(offsets[match.start()][0], offsets[match.end() - 1][1]) for match in self._pattern.finditer(key)]
        return [Span(start, end, text[start:end]) for start, end in spans]


def build_phrase_matcher(snapshot: Snapshot, text: str, side: CorpusSide) -> PhraseMatcher:
    """Build a matcher that, in an unspaced script, skips a term inside another word: タップ in アンタップ."""
    terms = [] if load_profiles()[side.language].word_separator else find_terms_by_label(snapshot, text, side.language)
    names = [name for term in terms for name in _make_english_keys(term)]
    enclosing_labels = [
        label.text
        for term in (load_terms(snapshot) if terms else ())
        for label in term.labels.get(side.language, ())
        if text in label.text and _is_word_fragment(text, label.text)
        if term in terms or not any(name in other for name in names for other in _make_english_keys(term))
    ]
    return PhraseMatcher(text, side, enclosing_labels)


def find_terms_by_label(snapshot: Snapshot, text: str, language: str) -> list[Term]:
    return _index_terms_by_key(snapshot, language).get(get_tokenizer(language).make_key(text), [])


def get_label_statuses(terms: Sequence[Term], language: str) -> dict[str, str]:
    """Map each label of `terms` to its status, longest first, so that a label is counted before its substrings."""
    labels = [label for term in terms for label in term.labels.get(language, ())]
    statuses: dict[str, str] = {}
    for label in sorted(labels, key=lambda label: (-len(label.text), label.status != "preferred")):
        statuses.setdefault(label.text, label.status)
    return statuses


def attach_examples(snapshot: Snapshot, findings: Iterable[Finding], language: str) -> list[Finding]:
    """Add to each finding a card line that has its `term` and its `expected` translation, if one exists."""

    @cache
    def find_example(term: str, expected: str) -> TranslationExample | None:
        memory = load_translation_memory(snapshot, language, with_rules=False)
        if not (lines := range(memory.card_count)):
            return None
        source = build_phrase_matcher(snapshot, term, memory.source)
        target = build_phrase_matcher(snapshot, expected, memory.target)
        for start in lines[::_EXAMPLE_BATCH_SIZE]:
            if matches := target.find_lines(source.find_lines(lines[start : start + _EXAMPLE_BATCH_SIZE])):
                pairs = [memory.pairs[line] for line in matches]
                best = min(pairs, key=lambda pair: (pair.is_oracle, len(pair.source)))
                return TranslationExample(best.name, best.source, best.target)
        return None

    return [
        replace(finding, example=find_example(finding.term, finding.expected))
        if finding.term and finding.expected
        else finding
        for finding in findings
    ]


def _make_form_pattern(form: str, enclosing_keys: list[str]) -> str:
    splits = [key.partition(form) for key in enclosing_keys if form in key]
    exclusions = (f"(?!(?<={re.escape(prefix + form)}){re.escape(suffix)})" for prefix, _, suffix in splits)
    return re.escape(form) + "".join(exclusions)


def _find_stems(forms: list[str]) -> list[str]:
    """Return common prefixes such that each of `forms` contains one."""
    stems: dict[str, str] = {}
    for form in forms:
        prefix = form[:_STEM_LENGTH]
        while not form.startswith(stems.setdefault(prefix, form)):
            stems[prefix] = stems[prefix][:-1]
    return [stem.lstrip() for stem in stems.values()]


def _make_english_keys(term: Term) -> list[str]:
    return [get_tokenizer(SOURCE_LANGUAGE).make_key(label.text) for label in term.labels.get(SOURCE_LANGUAGE, ())]


def _is_word_fragment(text: str, label: str) -> bool:
    """Test whether `text` adjoins a character of the same script in `label`."""
    prefix, _, suffix = label.partition(text)
    bigrams = [prefix[-1:] + text[0], text[-1] + suffix[:1]]
    return any(len(pair) == 2 and len({unicodedata.name(char, "")[:3] for char in pair}) == 1 for pair in bigrams)


@cache_per_snapshot()
def _index_terms_by_key(snapshot: Snapshot, language: str) -> dict[str, list[Term]]:
    index = defaultdict(list)
    for term in load_terms(snapshot):
        for key in {get_tokenizer(language).make_key(label.text) for label in term.labels.get(language, ())}:
            index[key].append(term)
    return dict(index)
