"""Parsing of the numbered rules and the glossary of a rulebook."""

import re
from itertools import pairwise, zip_longest
from typing import NamedTuple

from kb_server.language.normalization import fold_text
from kb_server.language.profiles import LanguageProfile, RulebookLayout
from kb_server.models.rule_numbers import RULE_NUMBER_PATTERN, get_number_sort_key, is_title_number, normalize_digits
from kb_server.models.rules import GlossaryEntry, Rule
from kb_server.parsers.documents.lines import Line, is_sentence_end, is_title_like, is_wrapped, join_lines

# The period and the space after a number are often missing, and a number is sometimes typed twice.
_RULE_START = re.compile(rf"({RULE_NUMBER_PATTERN})(?![\d,)–])[.*]* ?(?:\1\.? |[:|–—-] )?(.*)", re.ASCII)
# Bullets and marks of any kind may precede a number, except brackets and quotation marks, which start a reference.
_NUMBER_PREFIX = re.compile(r"""(?=\d)|[^\w(（\[“"«「]+(?=\d{3}[.．])""")
_TITLE_START = re.compile(r"([1-9]\d\d|[1-9])(?:\.(?!\d) ?| |$)(.*)", re.ASCII)
_CONTINUATION = re.compile(r"[a-zà-ÿ)）;:,、]")
_MAX_HEAD_LENGTH = 200
_MAX_HEAD_WORDS = 8
_DEFINITION_MARKER = re.compile(r"^\d\. |\b[1-9]\d\d\b|,”?$|\d, “")
_SENSE = re.compile(r"(?:^|(?<=\n)|(?<=[.。”)）]) |(?<=[。）]))([1-9])\.(?!\d) ?")


class RulePassage(NamedTuple):
    """A rule number, and the lines from it to the next rule number."""

    number: str
    line_number: int
    lines: list[Line]


class _RuleStart(NamedTuple):
    """A line that starts with a rule number: its list index, the number, and the text after the number."""

    line_index: int
    number: str
    text: str


def split_passages(lines: list[Line], profile: LanguageProfile) -> list[RulePassage]:
    starts = _find_rule_starts(lines, profile)
    ends = [start.line_index for start in starts[1:]] + [len(lines)]
    passages = []
    for (index, number, text), end in zip(starts, ends, strict=False):
        first = [lines[index]._replace(text=text)] if text else []
        passages.append(RulePassage(number, lines[index].line_number, first + lines[index + 1 : end]))
    return passages


def split_trailing_page(passage: RulePassage, profile: LanguageProfile) -> tuple[RulePassage, list[Line]]:
    """Split `passage` into the quoted rule and the lines of the page that follow the quotation."""
    for end, (above, line) in enumerate(pairwise(passage.lines), 1):
        is_indented = line.indented and not line.bulleted
        if not (is_wrapped(above, line) or is_indented or _match_example_label(line, profile)):
            return passage._replace(lines=passage.lines[:end]), passage.lines[end:]
    return passage, []


def read_rule(passage: RulePassage, profile: LanguageProfile) -> Rule:
    number, _, lines = passage
    groups: list[list[Line]] = [[]]
    # Text after a title, such as the introduction after the contents, belongs to no rule.
    for line in lines[:1] if is_title_number(number) else lines:
        if label := _match_example_label(line, profile):
            groups.append([])
            line = line._replace(text=line.text[label.end() :].lstrip())
        if line.text:
            groups[-1].append(line)
    text, *examples = (join_lines(group, profile.word_separator) for group in groups)
    if text and (is_title_number(number) or (number[-1].isdigit() and is_title_like(text))):
        bilingual = re.fullmatch(profile.rulebook.heading, text)
        parts = bilingual.groupdict() if bilingual else {"title": text}
        return Rule(number, parts["title"], True, parts.get("english"), tuple(examples))
    return Rule(number, text, examples=tuple(examples))


def read_glossary(lines: list[Line], profile: LanguageProfile) -> list[GlossaryEntry]:
    layout = profile.rulebook
    blocks: list[tuple[re.Match[str], list[Line]]] = []
    for line, below in zip_longest(lines, lines[1:]):
        if _is_index_letter(line, below, layout):
            continue
        head = re.fullmatch(layout.glossary_head, line.text) if len(line.text) <= _MAX_HEAD_LENGTH else None
        if head and _is_entry_start(head, line, below, blocks[-1][1] if blocks else None):
            blocks.append((head, []))
        elif blocks:
            blocks[-1][1].append(line)
    return [_make_entry(head, join_lines(body, profile.word_separator), layout) for head, body in blocks]


def _find_rule_starts(lines: list[Line], profile: LanguageProfile) -> list[_RuleStart]:
    """Find the lines that start a rule, excluding wrapped lines that start with a reference to one."""
    open_reference = re.compile(rf"(?:{profile.rulebook.before_reference}|[,(–])$", re.IGNORECASE)
    starts: list[_RuleStart] = []
    ambiguous: list[_RuleStart] = []
    for start in filter(None, (_parse_rule_start(lines, index) for index in range(len(lines)))):
        above, line = lines[start.line_index - 1], lines[start.line_index]
        previous = starts[-1] if starts else None
        is_adjacent = start.line_index > 0 and not line.after_blank
        is_cited = is_adjacent and open_reference.search(above.text[-20:])
        if is_cited or (is_adjacent and is_wrapped(above, line) and _continues_sentence(start, above, previous)):
            ambiguous.append(start)
            continue
        for candidate in ambiguous:
            if starts and _is_missing_rule(starts[-1].number, candidate, start.number):
                starts.append(candidate)
        ambiguous.clear()
        starts.append(start)
    return starts


def _continues_sentence(start: _RuleStart, above: Line, previous: _RuleStart | None) -> bool:
    """Return whether the number of `start` belongs to the unfinished sentence in `above`."""
    if previous:
        # A heading has no final period. It is beside its number or on the next line.
        line_count = start.line_index - previous.line_index - (not previous.text)
        if line_count < 2 and is_title_like(previous.text or above.text):
            return False
    if _CONTINUATION.match(start.text):
        return True
    if not previous or is_title_number(previous.number):
        return False
    is_out_of_order = get_number_sort_key(start.number) < get_number_sort_key(previous.number)
    return is_out_of_order or (not start.text and start.number[:3] != previous.number[:3])


def _is_missing_rule(before: str, candidate: _RuleStart, after: str) -> bool:
    """Return whether `candidate` is a rule missing between its neighbours, such as 800 after "Multiplayer Rules"."""
    is_between = get_number_sort_key(before) < get_number_sort_key(candidate.number) < get_number_sort_key(after)
    is_near = candidate.number[:3] in (before[:3], after[:3])
    return is_between and is_near and candidate.text[:1].isalpha() and not _CONTINUATION.match(candidate.text)


def _parse_rule_start(lines: list[Line], index: int) -> _RuleStart | None:
    if not (text := _strip_number_prefix(lines[index])):
        return None
    normalized = normalize_digits(text)
    if match := _RULE_START.match(normalized):
        return _RuleStart(index, match[1], text[match.start(2) :])
    match = _TITLE_START.match(normalized)
    if not match or not is_title_like(match[2]) or (match[2] == "" and not is_sentence_end(normalized)):
        return None
    number, following = match[1], map(_strip_number_prefix, lines[index + 1 : index + 3])
    # Other lines start with a digit too. A chapter is followed by its first section.
    if len(number) == 1:
        is_title = any(re.match(rf"{number}\d\d\b", after) for after in following)
    else:
        is_title = normalized[3] == "." or any(after.startswith(f"{number}.") for after in following)
    return _RuleStart(index, number, text[match.start(2) :]) if is_title else None


def _strip_number_prefix(line: Line) -> str:
    """Return the text of `line` from its leading number on, or "" if it has none."""
    marks = _NUMBER_PREFIX.match(line.text)
    return line.text[marks.end() :] if marks else ""


def _match_example_label(line: Line, profile: LanguageProfile) -> re.Match[str] | None:
    return re.match(profile.rulebook.example, line.text, re.IGNORECASE)


def _make_entry(head_match: re.Match[str], text: str, layout: RulebookLayout) -> GlossaryEntry:
    parts = {part: re.sub(layout.obsolete, "", words).strip() for part, words in head_match.groupdict("").items()}
    head, english = parts["head"], parts.get("english", "")
    is_one_term = layout.not_a_list and re.search(layout.not_a_list, head, re.IGNORECASE)
    return GlossaryEntry(
        head,
        "\n".join(filter(None, (text, parts.get("note")))),
        reading=parts.get("reading") or None,
        english_head=english or None,
        obsolete=bool(re.search(layout.obsolete, head_match[0]) or re.match(layout.obsolete, text)),
        senses=_split_senses(text),
        heads=() if is_one_term else _split_head(head, layout.head_separator),
        english_heads=_split_head(english, layout.english_head_separator),
    )


def _split_head(head: str, separator: str) -> tuple[str, ...]:
    terms = tuple(filter(None, (term.strip(' ,“”"«»') for term in re.split(separator, head))))
    return terms if len(terms) > 1 else ()


def _split_senses(text: str) -> tuple[str, ...]:
    marks: list[re.Match[str]] = []
    for mark in _SENSE.finditer(normalize_digits(text)):
        if int(mark[1]) == len(marks) + 1:
            marks.append(mark)
    if len(marks) < 2:
        return ()
    # A paragraph after the last sense applies to all senses.
    last = text[marks[-1].end() :].partition("\n")[0]
    return (*(text[mark.end() : following.start()].strip() for mark, following in pairwise(marks)), last)


def _is_entry_start(head: re.Match[str], line: Line, below: Line | None, definition: list[Line] | None) -> bool:
    """Return whether `line` starts an entry. `definition` is the lines of the previous entry so far."""
    if head.groupdict().get("english"):
        return not is_sentence_end(line.text)
    if definition is None:
        return True
    is_prose = below and not line.after_blank and (below.text[0].islower() or len(line.text.split()) > _MAX_HEAD_WORDS)
    if is_prose or _DEFINITION_MARKER.search(line.text):
        return False
    if not definition or not is_title_like(head["head"]):
        return False
    # A definition that ends by quoting a title often lacks its period.
    follows_title = definition[-1].text.endswith(("”", "»")) and line.text[0].isupper()
    return follows_title or not is_wrapped(definition[-1], line)


def _is_index_letter(line: Line, below: Line | None, layout: RulebookLayout) -> bool:
    """Return whether `line` is the initial of the head `below`, unlike the entry "X", which has a definition."""
    if not (len(line.text) == 1 and below and is_title_like(below.text)):
        return False
    head = re.fullmatch(layout.glossary_head, below.text)
    return bool(head and fold_text(head.groupdict().get("reading") or head["head"]).startswith(fold_text(line.text)))
