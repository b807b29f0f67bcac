"""Parser for the text of tournament documents: a title, an effective date, contents, sections and appendices."""

import re
from functools import cache
from itertools import dropwhile, pairwise, starmap, zip_longest
from typing import NamedTuple

import msgspec

from kb_server.errors import BadInput
from kb_server.language.dates import parse_date
from kb_server.language.profiles import detect_language
from kb_server.models.documents import Document, ReadOptions
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.tournament import INTRODUCTION, Section, TournamentDocument
from kb_server.parsers.documents.lines import Line, is_sentence_end, is_wrapped, read_lines
from kb_server.resources import BUNDLED_DATA

# The title and the date are within this many characters of the start.
_HEADER_LENGTH = 400
_HEADING = re.compile(
    r"(?:(?P<number>[1-9]\d?(?:\.\d\d?)?)\.? |(?i:appendix) (?P<letter>[A-Z])\b ?(?P<separator>[-–—:.]?) ?)"
    r"(?P<title>[A-Z“\"].{0,120})"
)


class TournamentConfig(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title_prefix: str
    penalty: str
    titles: dict[str, str]


class _Heading(NamedTuple):
    """A line that has the form of a heading. It may also be a list item or an entry of the contents."""

    line_index: int
    number: str
    title: str
    penalty: str | None
    is_title_like: bool

    @property
    def sort_key(self) -> tuple[int, int]:
        chapter, _, section = self.number.partition(".")
        return (100 + ord(chapter) if chapter.isalpha() else int(chapter)), int(section or 0)

    @property
    def identity(self) -> tuple[str, str]:
        """The number and the letters of the title, which the contents and the body have in common."""
        return self.number, "".join(filter(str.isalpha, self.title.casefold()))


@cache
def load_tournament_config() -> TournamentConfig:
    return msgspec.toml.decode((BUNDLED_DATA / "tournament.toml").read_bytes(), type=TournamentConfig)


def detect_tournament_document(text: str) -> str | None:
    """Return the abbreviation of the document whose title opens `text`, or None."""
    config = load_tournament_config()
    for abbreviation, title in config.titles.items():
        pattern = rf"^\W*{config.title_prefix}{r'\s+'.join(title.split())}\W*(?:$|effective)"
        if re.search(pattern, text.lstrip()[:_HEADER_LENGTH], re.IGNORECASE | re.MULTILINE):
            return abbreviation
    return None


def read_tournament_document(text: str, abbreviation: str, options: ReadOptions) -> Document:
    """Parse `text`. Entries of its table of contents that the body lacks are reported as a notice."""
    if (options.language or detect_language(text) or SOURCE_LANGUAGE) != SOURCE_LANGUAGE:
        raise BadInput(f"a translation of the {abbreviation}; only the English document can be imported")
    lines = read_lines(text)
    contents, candidates = _split_contents([*filter(None, starmap(_parse_heading, enumerate(lines)))])
    headings = _select_headings(candidates, contents)
    listed_titles = {entry.identity: entry.title for entry in contents}
    sections = [
        Section(
            heading.number,
            listed_titles.get(heading.identity, heading.title) if heading.title.isupper() else heading.title,
            _join_paragraphs(lines[heading.line_index + 1 : following.line_index if following else None]),
            heading.penalty,
        )
        for heading, following in zip_longest(headings, headings[1:])
    ]
    if not any("." in section.number and is_sentence_end(section.text) for section in sections):
        raise BadInput(f"the {abbreviation} without sections: cut off, or no heading starts with a number such as 2.1")
    if introduction := _read_introduction(lines[: headings[0].line_index], contents):
        sections.insert(0, Section(INTRODUCTION, INTRODUCTION.title(), introduction))
    date_match = re.search(r"(?i)effective\b(.{0,40}?\d{4}(?:-\d\d-\d\d)?)", " ".join(text[:_HEADER_LENGTH].split()))
    if not (date := options.edition or (date_match and parse_date(date_match[1], SOURCE_LANGUAGE))):
        raise BadInput(f"the {abbreviation} without an effective date below its title; give --edition YYYY-MM-DD")
    numbers = {section.number for section in sections}
    missing = ", ".join(entry.number for entry in contents if entry.number not in numbers)
    notices = (f"its table of contents lists sections that its text lacks: {missing}",) if missing else ()
    document = TournamentDocument(abbreviation, load_tournament_config().titles[abbreviation], date, tuple(sections))
    return Document("tournament", notices=notices, date=date, tournament=document)


def _parse_heading(line_index: int, line: Line) -> _Heading | None:
    if line.bulleted or not (match := _HEADING.fullmatch(line.text)):
        return None
    title, penalty = match["title"], None
    if infraction := re.fullmatch(rf"(?i)(.+[-–—].+?) ({load_tournament_config().penalty})", title):
        title, penalty = infraction.groups()
    # A list of changes has entries such as "Appendix B: New limits".
    is_title_like = not is_sentence_end(title) and match["separator"] != ":"
    return _Heading(line_index, match["number"] or match["letter"], title, penalty, is_title_like)


def _split_contents(headings: list[_Heading]) -> tuple[list[_Heading], list[_Heading]]:
    """Split `headings` into the table of contents, if any, and the body, which starts where the first one recurs."""
    start = next(
        (index for index, heading in enumerate(headings) if index and heading.identity == headings[0].identity), 0
    )
    return headings[:start], headings[start:]


def _select_headings(candidates: list[_Heading], contents: list[_Heading]) -> list[_Heading]:
    """Select, in ascending order, the `candidates` that `contents` lists or that continue the numbering."""
    listed = {entry.identity for entry in contents}
    selected: list[_Heading] = []
    for heading, following in zip_longest(candidates, candidates[1:]):
        previous_key = selected[-1].sort_key if selected else (0, 0)
        chapter, section = heading.sort_key
        if heading.number.isalpha():
            is_next = heading.number == "A" or chapter == previous_key[0] + 1
        elif section:
            is_next = chapter == previous_key[0] or (chapter == previous_key[0] + 1 and section == 1)
        else:  # Unlike a list item, a chapter is followed by its first section.
            is_next = following is not None and following.sort_key == (chapter, 1)
        if heading.sort_key > previous_key and (heading.identity in listed or (is_next and heading.is_title_like)):
            selected.append(heading)
    return selected


def _read_introduction(lines: list[Line], contents: list[_Heading]) -> str:
    """Return the prose of `lines` before and after `contents`, without the titles that surround it."""

    def is_title(line: Line) -> bool:
        return not (is_sentence_end(line.text) or ". " in line.text)

    parts = [lines[: contents[0].line_index], lines[contents[-1].line_index + 1 :]] if contents else [lines]
    trimmed = (reversed([*dropwhile(is_title, reversed([*dropwhile(is_title, part)]))]) for part in parts)
    return _join_paragraphs([line for part in trimmed for line in part])


def _join_paragraphs(lines: list[Line]) -> str:
    """Join `lines` with one paragraph, list item or table row per line. A lower-case start marks a wrapped line."""
    separators = [" " if is_wrapped(*pair) and pair[1].text[0].islower() else "\n" for pair in pairwise(lines)]
    return "".join("• " * line.bulleted + line.text + end for line, end in zip(lines, [*separators, ""], strict=False))
