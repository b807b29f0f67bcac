"""Splitting of text into normalized lines, and joining of hard-wrapped lines."""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

from kb_server.errors import InputTooLargeError
from kb_server.language.profiles import get_letter_class

UNSPACED = re.compile(f"[{get_letter_class('unspaced')}{get_letter_class('wide')}]")

_BULLET = re.compile(r"[•◦▪‣・*-]\s+|[•・]")
# A middle dot between two loanwords joins them, even where a line breaks before it.
_COMPOUND = re.compile(f"[{get_letter_class('loanword')}]・[{get_letter_class('loanword')}]")
_HORIZONTAL_RULE = re.compile(r"[-=_*―─━]{4,}")
_SENTENCE_END = re.compile(r"[.:?。：？][\s\"'”’»」』)）\]]*$")
_TRAILING_JOINER = re.compile(r"[^\s-][-–—/]$")
# Early plain-text editions mark italics as _Magic_.
_ITALICS = re.compile(r"(?<!\w)_(\w(?<!_)[^_]{0,80})_(?!\w)")
_MAX_TITLE_LENGTH = 70
_MAX_LINE_COUNT = 1_000_000
# Control characters, marks of hyphenation, direction and byte order, and ANSI escape sequences.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
    r"(?:(?<=\x1b)(?:\[[\d;]*[A-Za-z]|\(B))?"
)


class Line(NamedTuple):
    line_number: int
    text: str
    after_blank: bool
    indented: bool
    bulleted: bool


def read_lines(text: str) -> list[Line]:
    """Split `text` into lines without bullets or repeated spaces, skipping blank lines and horizontal rules."""
    raw_lines = _INVISIBLE.sub("", unicodedata.normalize("NFC", text)).splitlines()
    if len(raw_lines) > _MAX_LINE_COUNT:
        raise InputTooLargeError(f"more lines than the limit of {_MAX_LINE_COUNT:,} for a rulebook")
    lines: list[Line] = []
    after_blank = True
    for line_number, raw in enumerate(raw_lines, 1):
        content = " ".join((_ITALICS.sub(r"\1", raw) if "_" in raw else raw).split())
        content = "" if _HORIZONTAL_RULE.fullmatch(content) else content
        bullet = _BULLET.match(content)
        if bullet and not (after_blank or lines[-1].bulleted) and _COMPOUND.match(lines[-1].text[-1] + content[:2]):
            bullet = None
        if content := content[bullet.end() :] if bullet else content:
            lines.append(Line(line_number, content, after_blank, raw[0].isspace(), bool(bullet)))
        after_blank = not content
    return lines


def is_sentence_end(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-12:]))


def is_title_like(text: str) -> bool:
    return len(text) <= _MAX_TITLE_LENGTH and not is_sentence_end(text)


def is_wrapped(previous: Line, line: Line) -> bool:
    """Return whether `line` continues the sentence of `previous`."""
    return not (line.after_blank or line.bulleted or is_sentence_end(previous.text))


def get_wrap_separator(text: str, word_separator: str) -> str:
    """Return the separator that a wrap after `text` replaced: none after a hyphen, dash or slash."""
    return "" if _TRAILING_JOINER.search(text[-2:]) else word_separator


def join_lines(lines: list[Line], word_separator: str) -> str:
    """Join `lines` into a text with one paragraph per line."""
    parts = [line.text for line in lines[:1]]
    for previous, line in pairwise(lines):
        parts += get_wrap_separator(previous.text, word_separator) if is_wrapped(previous, line) else "\n", line.text
    return "".join(parts)
