"""Check that the target preserves the source's literals: numbers, symbols and rule references."""

import re
from collections import Counter
from functools import lru_cache
from itertools import zip_longest

from kb_server.language.profiles import load_profiles
from kb_server.language.rule_references import RuleReference, find_references
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.translation.checks.masking import NAME_MASK, TextRange, mask_spans
from kb_server.translation.checks.messages import CheckFailure
from kb_server.translation.terminology.config import compile_pattern, load_matching_config

_SECTION_NUMBER = re.compile("[0-9]{3}")
# Starting with a single character class makes the search fast.
_LITERAL = re.compile(
    r"""[-+−–0-9X*{](?:
        (?<=\{) [^{}\s]{1,12} \}                    # a symbol
        | [0-9X*]{0,9} /\ ? [-+−–]? [0-9X*]+        # a power and toughness
        | (?<=[0-9]) [0-9]*                         # a number
        | (?<=X) (?<![A-Za-z].) (?![A-Za-z])        # X
    )""",
    re.VERBOSE,
)
# Card files contain malformed symbols, such as {(}u/p)}, {1}0 and o2, which cannot be compared.
_MALFORMED_SYMBOL = re.compile(r"\{\(|\}\d|\}[\w/]{1,3}\}|(?<![A-Za-z])o[0-9A-Z]")
_JOINED_SYMBOLS = re.compile(r"\{(?:\w+[A-Z]i?|[A-Z]+\d+)\}")  # {2RG} for {2}{R}{G}
_NUMBER_AFTER_NAME = re.compile(f"{NAME_MASK} ([0-9]+)")
_MINUS_SIGNS = str.maketrans("−–", "--", " ")


class LiteralCheck:
    def __init__(self, language: str, *, prose: bool) -> None:
        self._language, self._prose = language, prose
        self._source_config, self._target_config = load_matching_config(SOURCE_LANGUAGE), load_matching_config(language)
        self._source_words, self._target_words = _NumberWordFinder(SOURCE_LANGUAGE), _NumberWordFinder(language)

    def run(self, source: str, target: str) -> list[CheckFailure]:
        failures: list[CheckFailure] = []
        expected, actual = _LITERAL.findall(source), _LITERAL.findall(target)
        if (expected or actual) and _SECTION_NUMBER.search(" ".join(expected + actual)):
            failures, source, target = _compare_references(source, target, self._language)
            expected, actual = _LITERAL.findall(source), _LITERAL.findall(target)
        source_words, target_words = self._source_words.find_values(source), self._target_words.find_values(target)
        if _are_trivially_equal([*expected, *source_words], [*actual, *target_words]):
            return failures
        if _MALFORMED_SYMBOL.search(f"{source} {target}"):
            return failures
        source_symbols, source_numbers = _partition_literals(expected)
        target_symbols, target_numbers = _partition_literals(actual)
        source_values, target_values = source_numbers | source_words, target_numbers | target_words
        # The target need not repeat a name, nor the number that ends it.
        missing = source_values - target_values - set(_NUMBER_AFTER_NAME.findall(source))
        missing = {value for value in missing if not self._is_reworded(value, value in source_numbers, source, target)}
        added = target_values - source_values
        added = {value for value in added if not self._is_implied(value, value in target_numbers, source)}
        if added:
            added -= set(compile_pattern(self._target_config.patterns.ordinal).findall(target))
        if not self._are_same_symbols(source_symbols, target_symbols, source + target):
            missing_symbols = set(Counter(source_symbols) - Counter(target_symbols))
            added_symbols = set(Counter(target_symbols) - Counter(source_symbols))
            failures += self._report("symbol", missing_symbols, added_symbols, source, target)
        return failures + self._report("number", missing, added, source, target) if missing or added else failures

    def _are_same_symbols(self, expected: list[str], actual: list[str], text: str) -> bool:
        if expected == actual or (self._prose and set(expected) == set(actual)):
            return True
        return bool(_JOINED_SYMBOLS.search(text)) and _split_symbols(expected) == _split_symbols(actual)

    def _is_reworded(self, value: str, is_in_digits: bool, source: str, target: str) -> bool:
        rewordable_number = compile_pattern(self._source_config.patterns.rewordable_number)
        if (value == "1" or not is_in_digits) and rewordable_number.search(source):
            return True
        if not is_in_digits and (self._prose or not self._target_config.numbers):
            return True
        return any(word in target.lower() for word in self._target_config.numbers.get(value, ()))

    def _is_implied(self, value: str, is_in_digits: bool, source: str) -> bool:
        if value == "1" or (self._prose and value == "2"):
            return True
        if not is_in_digits and (self._prose or NAME_MASK in source):  # a number word may be part of a card name
            return True
        return bool(compile_pattern(self._source_config.implied_numbers.get(value, "")).search(source.lower()))

    def _report(self, kind: str, missing: set[str], added: set[str], source: str, target: str) -> list[CheckFailure]:
        source_spans = _locate_values(missing, source, SOURCE_LANGUAGE)
        return _pair_differences(kind, source_spans, _locate_values(added, target, self._language))


class _NumberWordFinder:
    """Ignores "one", which is often an article or a pronoun, and languages without word separators."""

    def __init__(self, language: str) -> None:
        numbers = load_matching_config(language).numbers if load_profiles()[language].word_separator else {}
        self._values = {word: value for value, words in numbers.items() if int(value) > 1 for word in words}
        self._pattern = re.compile(rf'[ ("“]({"|".join(self._values)})(?![\w-])')

    def find_values(self, text: str) -> set[str]:
        return {self._values[word] for word in self._pattern.findall(f" {text.lower()}")} if self._values else set()


def _pair_differences(kind: str, missing: list[TextRange], added: list[TextRange]) -> list[CheckFailure]:
    return [CheckFailure(kind, "error" if spans[0] else "warning", *spans) for spans in zip_longest(missing, added)]


def _compare_references(source: str, target: str, language: str) -> tuple[list[CheckFailure], str, str]:
    """Return the failures, and `source` and `target` with their rule references masked."""
    expected, actual = find_references(source, SOURCE_LANGUAGE), find_references(target, language)
    return (
        _pair_differences("rule-reference", _find_unmatched(expected, actual), _find_unmatched(actual, expected)),
        mask_spans(source, [(reference.start, reference.end) for reference in expected]),
        mask_spans(target, [(reference.start, reference.end) for reference in actual]),
    )


def _find_unmatched(references: list[RuleReference], others: list[RuleReference]) -> list[TextRange]:
    """Return one span for each distinct reference that is not in `others`. A range equals its two endpoints."""
    endpoints = {number for other in others for number in (other.first, other.last)}
    spans = {(reference.first, reference.last): (reference.start, reference.end) for reference in references}
    return [span for numbers, span in spans.items() if not endpoints.issuperset(numbers)]


def _are_trivially_equal(expected: list[str], actual: list[str]) -> bool:
    """Compare the literals in any order, ignoring a "1" in `actual` that translates an article."""
    return sorted(expected) == sorted(actual if "1" in expected else [literal for literal in actual if literal != "1"])


def _partition_literals(literals: list[str]) -> tuple[list[str], set[str]]:
    """Return the sorted symbols, with repetitions, and the set of numbers."""
    values = sorted(map(_normalize_literal, literals))
    return [value for value in values if value[0] == "{"], {value for value in values if value[0] != "{"}


@lru_cache(maxsize=4096)
def _normalize_literal(literal: str) -> str:
    """Unify the variants in card files: hybrid symbols with or without a slash, {Si} for {S}, and {cT} for {T}."""
    value = literal.replace("Si", "S").replace("cT", "T").translate(_MINUS_SIGNS).upper()
    return value.replace("/", "") if value[0] == "{" else value


def _split_symbols(symbols: list[str]) -> list[str]:
    return sorted(re.findall(r"\d+|\w", "".join(symbols)))


def _locate_values(values: set[str], text: str, language: str) -> list[TextRange]:
    """Return the first span of each of `values` in `text`, sorted."""
    spans = {_normalize_literal(match[0]): match.span() for match in reversed([*_LITERAL.finditer(text)])}
    return sorted(spans.get(value) or _locate_number_word(value, text, language) for value in values)


def _locate_number_word(value: str, text: str, language: str) -> TextRange:
    words = load_matching_config(language).numbers.get(value, ())
    matches = (re.search(rf"\b{word}\b", text, re.IGNORECASE) for word in words)
    return next((match.span() for match in matches if match), (0, len(text)))
