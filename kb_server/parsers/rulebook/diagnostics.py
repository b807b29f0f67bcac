"""Non-fatal diagnostics for a rulebook: numbering errors, unparsed rules and truncation."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from kb_server.language.profiles import LanguageProfile
from kb_server.models.rule_numbers import is_title_number, list_successor_numbers
from kb_server.models.rules import Rule
from kb_server.parsers.documents.lines import is_sentence_end, is_wrapped
from kb_server.parsers.rulebook.body import RulePassage

_MAX_MESSAGES = 20
_RULES_PER_GAP = 50
_MAX_PARAGRAPHS = 40
_MAX_PREFIX_LENGTH = 5
_MAX_EDIT_DISTANCE = 2
# A rule number with any punctuation.
_LOOSE_NUMBER = re.compile(r"(?<!\d)(\d{3})[., ]{0,2}(\d{1,3})((?:[a-z]{1,2}\b)?)")
_NUMBER_LIKE = re.compile(r"(?=[\w.]{4})\w{2,4}\.?\w{1,4}\b", re.ASCII)


def summarize_diagnostics(messages: list[str]) -> list[str]:
    omitted_count = len(messages) - _MAX_MESSAGES
    return [*messages[:_MAX_MESSAGES], f"and {omitted_count} more such errors"] if omitted_count > 1 else messages


def find_numbering_errors(rules: list[Rule]) -> Iterator[str]:
    seen: set[str] = set()
    for rule in rules:
        if not rule.text:
            yield f"{rule.number} has no text"
        elif rule.number in seen:
            yield f"{rule.number} is numbered twice; both texts are kept"
        elif (paragraphs := rule.text.count("\n") + 1) > _MAX_PARAGRAPHS:
            yield f"{rule.number} has {paragraphs} paragraphs: a number, or the glossary's title, was not recognised"
        seen.add(rule.number)


def find_unparsed_rules(passages: list[RulePassage], profile: LanguageProfile) -> Iterator[str]:
    """Report rules that were parsed as part of the previous one, because their number is mistyped or mid-line."""
    parsed = {passage.number for passage in passages}
    citation = re.compile(rf"(?:{profile.rulebook.before_reference}) ?$", re.IGNORECASE)
    for passage in passages:
        if missing := [number for number in list_successor_numbers(passage.number) if number not in parsed]:
            matches = {*_find_misplaced(passage, missing, citation), *_find_mistyped(passage, missing)}
            for line_number, number in sorted(matches):
                yield f"line {line_number} seems to hold {number}, which is not read: start a line with that number"


def find_numbering_gaps(sorted_rules: Sequence[Rule]) -> list[str]:
    """Report gaps in `sorted_rules`, unless many gaps or empty sections show that the text is an excerpt."""
    numbers = list(dict.fromkeys(rule.number for rule in sorted_rules if len(rule.number) > 1))
    gaps = [
        f"the numbers skip from {before} to {after}"
        for before, after in pairwise(numbers)
        if not is_title_number(after) and after not in (f"{after[:3]}.1", *list_successor_numbers(before))
    ]
    empty_section_count = sum(is_title_number(before) and is_title_number(after) for before, after in pairwise(numbers))
    return gaps if (len(gaps) + empty_section_count) * _RULES_PER_GAP <= len(numbers) else []


def detect_truncation(rules: list[Rule], sections: list[str], lists_glossary: bool) -> Iterator[str]:
    """Report a text without a glossary that ends mid-rule, or earlier than its table of contents implies."""
    if not rules:
        yield "cut off, or only a table of contents: it has titles and no rules"
        return
    last = rules[-1]
    # A web page of one section can have the whole table of contents as its menu.
    is_from_start = rules[0].number[:3] <= min(sections, default="")
    if is_from_start and last.number[:3] < max(sections):
        yield f"cut off: it ends at {last.number}, but its contents go on to {max(sections)}"
    elif is_from_start and lists_glossary:
        yield f"cut off: it ends at {last.number}, but its contents list a glossary"
    elif not last.is_heading and not is_sentence_end(last.text):
        yield f"cut off: it ends in the middle of {last.number}"


def _find_misplaced(passage: RulePassage, missing: list[str], citation: re.Pattern[str]) -> Iterator[tuple[int, str]]:
    for line in (line for line in passage.lines if passage.number[:3] in line.text):
        for match in _LOOSE_NUMBER.finditer(line.text):
            number = "{}.{}{}".format(*match.groups())
            before = line.text[max(0, match.start() - 20) : match.start()]
            starts_rule = len(before) <= _MAX_PREFIX_LENGTH or (is_sentence_end(before) and not citation.search(before))
            if number in missing and starts_rule:
                yield line.line_number, number


def _find_mistyped(passage: RulePassage, missing: list[str]) -> Iterator[tuple[int, str]]:
    """Yield (line number, rule number) for paragraphs that start with an OCR error of a missing number: 1OO.1d."""
    for above, line in pairwise(passage.lines):
        if not is_wrapped(above, line) and (word := _NUMBER_LIKE.match(line.text)):
            distance, number = min((Levenshtein.distance(word[0], number), number) for number in missing)
            if distance <= _MAX_EDIT_DISTANCE:
                yield line.line_number, number
