"""Detection of rule references in text."""

import re
from functools import cache
from typing import NamedTuple

from kb_server.language.profiles import load_profiles
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rule_numbers import RULE_NUMBER_PATTERN, get_number_sort_key, is_title_number, normalize_digits

_DASH = "[-–—‐‑~〜～]"
_SECTION = r"[1-9][0-9][0-9](?!\d|\.\d)"
_DIGIT = re.compile("[1-9]")
_NUMBER = re.compile(rf"(?=[1-9])(?<!\d)(?<!\d\.)(?:{RULE_NUMBER_PATTERN}(?!\d|\.\d)|{_SECTION})", re.ASCII)
_LOOKBEHIND_LENGTH = 16
_MAX_SEPARATOR_LENGTH = 100


class RuleReference(NamedTuple):
    """The span `start:end` refers to the rules from `first` to `last`, which differ only for a range."""

    start: int
    end: int
    first: str
    last: str


class _Patterns(NamedTuple):
    rule: re.Pattern[str]
    list_separator: re.Pattern[str]
    range_end: re.Pattern[str]
    chapter: re.Pattern[str]
    title_marks: tuple[str, ...]


def find_references(text: str, language: str) -> list[RuleReference]:
    """Return the references in `text`, in order. A bare number such as 704 needs context that marks a section."""
    text = normalize_digits(text)
    if not _DIGIT.search(text):
        return []
    patterns = _compile_patterns(language)
    references: list[RuleReference] = []
    for number in _NUMBER.finditer(text):
        previous_end = references[-1].end if references else 0
        if number.start() >= previous_end and _is_reference(number, previous_end, patterns):
            references.append(_extend_to_range(text, RuleReference(*number.span(), number[0], number[0]), patterns))
    for chapter in patterns.chapter.finditer(text):
        references.append(RuleReference(*chapter.span("number"), chapter["number"], chapter["number"]))
    return sorted(references)


def _is_reference(number: re.Match[str], previous_end: int, patterns: _Patterns) -> bool:
    text, start = number.string, number.start()
    if not is_title_number(number[0]) or text.startswith(patterns.title_marks, number.end()):
        return True
    if patterns.rule.search(text, max(0, start - _LOOKBEHIND_LENGTH), start):
        return True
    follows_reference = previous_end > 0 and start - previous_end <= _MAX_SEPARATOR_LENGTH
    return follows_reference and bool(patterns.list_separator.fullmatch(text, previous_end, start))


def _extend_to_range(text: str, reference: RuleReference, patterns: _Patterns) -> RuleReference:
    end = patterns.range_end.match(text, reference.end)
    if not end or (is_title_number(reference.first) and end["letters"]):
        return reference
    stem = reference.first.rstrip("abcdefghijklmnopqrstuvwxyz")
    first = stem + end["detached"] if end["detached"] else reference.first
    last = end["number"] or stem + end["letters"]
    # In "702.2 - a creature", the dash is punctuation.
    if (end["letters"] and first == stem) or get_number_sort_key(last) <= get_number_sort_key(first):
        return reference
    return RuleReference(reference.start, end.end(), first, last)


@cache
def _compile_patterns(language: str) -> _Patterns:
    words = (load_profiles().get(language) or load_profiles()[SOURCE_LANGUAGE]).rulebook.references
    title = '[“"«〔「][^“”"«»〔〕「」]*[”"»〕」]'
    letters = r"[a-z]{1,2}(?![a-zà-ÿ'’])"
    return _Patterns(
        re.compile(rf"(?:{words.rule})\s?$", re.IGNORECASE),
        re.compile(rf"(?:[,，]?\s?{title})?[,，、;]?\s?(?:(?:{words.conjunction})\s?)?(?<=[^\d])", re.IGNORECASE),
        re.compile(
            rf"(?:(?<=\d)\s(?P<detached>[a-z])(?={_DASH}))?"
            rf"(?:\s?(?:{_DASH}|{words.through})\s?(?P<number>{RULE_NUMBER_PATTERN}|{_SECTION})|{_DASH}(?P<letters>{letters}))"
        ),
        re.compile(words.chapter, re.IGNORECASE),
        words.title_marks,
    )
