"""Records read from translation files."""

from typing import Literal

from msgspec import Struct


class Segment(Struct, frozen=True):
    """An English `source` and its translation. `is_name` is true if the whole segment is a card name."""

    id: str
    source: str
    target: str
    is_name: bool = False


class UncheckedText(Struct, frozen=True):
    """Text of a file that is in no segment. `location` names its sheet, column or unit; `text` is its first value."""

    location: str
    reason: Literal["unpaired_column", "unrecognized_sheet", "outside_table", "missing_source", "unsupported_content"]
    text: str


class TranslationUnit(Struct, frozen=True):
    """A unit as the file has it. `id` may be empty or repeated; `language` is the language of `target`.

    `location` is its line or row. `part` is its sheet and column pair, or its embedded file, if the format has those.
    """

    id: str
    location: str
    source: str
    target: str
    language: str | None
    is_name: bool = False
    part: str = ""
