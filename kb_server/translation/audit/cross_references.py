"""Check rule references against those of the English, and against the title quoted after them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from kb_server.language.normalization import make_lookup_key
from kb_server.language.rule_references import find_references
from kb_server.models.findings import Finding, Span
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rule_numbers import get_number_sort_key, get_parent_number
from kb_server.models.rules import Rulebook
from kb_server.translation.audit.passages import Gettext, Passage
from kb_server.translation.checks.messages import make_span
from kb_server.translation.memory.corpus import TranslatedRulebook

_QUOTED_TITLE = re.compile(r'\.?[,，]?\s?[“"«〔「]\s?([^“”"«»〔〕「」]+?)[.,。，]?\s?[”"»〕」]')
_UNPARSED_RANGE_END = re.compile(r"[^\s.,;)][a-z\d]")  # the "-11" of 903.6-11


class Citation(NamedTuple):
    first: str
    last: str
    span: Span
    title: str
    conflicting_numbers: list[str]  # the rules that `title` belongs to, if it contradicts `first`
    is_confirmed: bool  # `title` belongs to `first` or to an ancestor


class HeadingIndex:
    def __init__(self, book: Rulebook | None, language: str) -> None:
        self._language, self._numbers = language, defaultdict(list)
        for rule in book.rules if book else ():
            if rule.is_heading:
                self._numbers[make_lookup_key(rule.text)].append(rule.number)
        self._titles = {number: title for title, numbers in self._numbers.items() for number in numbers}

    def find_citations(self, text: str) -> Iterator[Citation]:
        for reference in find_references(text, self._language):
            title = match[1] if (match := _QUOTED_TITLE.match(text, reference.end)) else ""
            numbers = self._numbers.get(key := make_lookup_key(title), [])
            is_confirmed = any(_is_within(reference.first, number) for number in numbers)
            # Only a known heading can contradict a title, which may be quoted in part.
            conflicting = numbers if not is_confirmed and key not in self._titles.get(reference.first, key) else []
            span = make_span(text, reference.start, reference.end)
            yield Citation(reference.first, reference.last, span, title, conflicting, is_confirmed)


class ReferenceCheck:
    def __init__(self, translation: TranslatedRulebook, gettext: Gettext) -> None:
        self._translation, self._gettext = translation, gettext
        self._target_headings = HeadingIndex(translation.book, translation.book.language)
        self._source_headings = HeadingIndex(translation.english, SOURCE_LANGUAGE)

    def run(self, passage: Passage) -> Iterator[Finding]:
        _ = self._gettext
        actual = list(self._target_headings.find_citations(passage.target))
        is_comparable = passage.source and not passage.is_other_edition
        expected = list(self._source_headings.find_citations(passage.source)) if is_comparable else []
        missing, added = _find_unmatched(expected, actual), _find_unmatched(actual, expected) if is_comparable else []
        for citation in actual:
            for english in [english for english in missing if english.first == citation.first]:
                if citation.first != citation.last:
                    added.append(citation)
                elif _UNPARSED_RANGE_END.match(passage.target, citation.span.end):
                    missing.remove(english)
            conflicting = ", ".join(citation.conflicting_numbers)
            values = {"number": citation.span.text, "title": citation.title, "titled": conflicting}
            if citation in added and missing:
                nearest = min(missing, key=lambda english: _measure_distance(citation, english))
                missing.remove(nearest)
                yield self._report_replacement(passage, citation, nearest)
            elif citation.conflicting_numbers:
                message = _("Cites {number} as “{title}”, which is the title of {titled}.").format(**values)
                yield passage.make_finding("error", "reference", message, None, citation.span)
            elif citation in added and self._is_dangling(citation):
                message = _("Cites {number}, which this edition does not have.").format(**values)
                yield passage.make_finding("error", "reference", message, None, citation.span)
            elif citation in added:
                message = _("Cites {number}, which the English does not.").format(**values)
                yield passage.make_finding("note", "reference", message, None, citation.span)
        for citation in [] if passage.is_partial else missing:
            message = _("Leaves out the reference to {number}.").format(number=citation.span.text)
            yield passage.make_finding("warning", "reference", message, citation.span)

    def _is_dangling(self, citation: Citation) -> bool:
        return bool(self._translation.english) and citation.first not in self._translation.source_rules

    def _report_replacement(self, passage: Passage, actual: Citation, expected: Citation) -> Finding:
        _ = self._gettext
        values = {"number": actual.span.text, "english": expected.span.text}
        fixes_dangling = self._is_dangling(expected) and not self._is_dangling(actual)
        if fixes_dangling or (actual.is_confirmed and expected.conflicting_numbers):
            message = _("Cites {number} where the English has {english}, which seems to be a slip of the English.")
            return passage.make_finding("note", "reference", message.format(**values), None, actual.span)
        is_nested = _is_within(actual.first, expected.first) or _is_within(expected.first, actual.first)
        message = _("Cites {number} where the English has {english}.").format(**values)
        return passage.make_finding(
            "warning" if is_nested else "error", "reference", message, expected.span, actual.span
        )


def _find_unmatched(citations: list[Citation], others: list[Citation]) -> list[Citation]:
    """Return the distinct `citations` not covered by `others`. Only endpoints count, as a range may be enumerated."""
    ranges = [(get_number_sort_key(other.first), get_number_sort_key(other.last)) for other in others]
    unmatched: dict[tuple[str, str], Citation] = {}
    for citation in citations:
        endpoints = citation.first, citation.last
        if not all(any(first <= get_number_sort_key(number) <= last for first, last in ranges) for number in endpoints):
            unmatched.setdefault(endpoints, citation)
    return list(unmatched.values())


def _measure_distance(citation: Citation, other: Citation) -> list[int]:
    keys = get_number_sort_key(citation.first)[:2], get_number_sort_key(other.first)[:2]
    return [abs(left - right) for left, right in zip(*keys, strict=True)]


def _is_within(number: str | None, ancestor: str) -> bool:
    return number is not None and (number == ancestor or _is_within(get_parent_number(number), ancestor))
