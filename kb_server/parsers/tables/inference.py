"""Infer missing headers and column languages from cell contents, and report the text that no column pair covers."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from kb_server.language.profiles import detect_language
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.segments import UncheckedText
from kb_server.parsers.decoding.language_detection import detect_target_language
from kb_server.parsers.tables.columns import METADATA, Column, is_language_caption, parse_checkbox, parse_field_column
from kb_server.parsers.tables.sheets import Sheet
from kb_server.starter import find_terms_by_label

_SAMPLE_SIZE = 200
_WORD = re.compile(r"[^\W\d_]{2}|[一-鿿]")
_SYMBOL_OR_URL = re.compile(r"\{[^{}]*\}|https?://\S+")
_PHRASE = re.compile(r"[^\W\d_]\W* \W*[^\W\d_]|[^\W\d_A-Za-z]|[a-z]\.$")


class UnreadColumns:
    """Collect the cells outside `read_indexes`, and report the columns that may hold a text or a translation."""

    def __init__(self, sheet: Sheet, read_indexes: Iterable[int]) -> None:
        metadata = (index for index, name in enumerate(sheet.header) if parse_field_column(name)[0] == METADATA)
        self._sheet = sheet
        self._skipped_indexes = {*read_indexes, *metadata}
        self._values: dict[int, list[str]] = {}

    def add_row(self, cells: list[str]) -> None:
        for index, cell in enumerate(cells):
            if cell and index not in self._skipped_indexes and has_words(cell):
                self._values.setdefault(index, []).append(cell)

    def report_columns(self) -> Iterator[UncheckedText]:
        for index, values in sorted(self._values.items()):
            name = " ".join("".join(self._sheet.header[index : index + 1]).split())
            field, side = parse_field_column(name)
            if _is_reportable(field, side, values):
                location = self._sheet.format_location(f"column {name or _format_column_index(index)}")
                yield UncheckedText(
                    location, "unsupported_content" if field == "flavor" else "unpaired_column", values[0]
                )


def has_words(cell: str) -> bool:
    return bool(_WORD.search(_SYMBOL_OR_URL.sub("", cell))) and not parse_checkbox(cell)


def detect_column_language(values: Iterable[str]) -> str | None:
    """Return the language of `values`, English included, by their grammar words or else their terms."""
    sample = [value[:1000] for value in islice(filter(has_words, values), _SAMPLE_SIZE)]
    if language := detect_target_language(sample):
        return language
    text = "\n".join(sample)
    words = {*sample, *(word.strip(".,:;") for word in text.split())}
    is_english = detect_language(text) or any(find_terms_by_label(word, SOURCE_LANGUAGE) for word in words)
    return SOURCE_LANGUAGE if is_english else None


def sample_languages(sheet: Sheet) -> tuple[Sheet, dict[int, str | None]]:
    """Return `sheet` with its rows unconsumed, and the language of each column that has words in the first rows."""
    sample = list(islice(sheet.rows, _SAMPLE_SIZE))
    columns: dict[int, list[str]] = {}
    for _, cells in sample:
        for index, cell in enumerate(cells):
            if cell and has_words(cell):
                columns.setdefault(index, []).append(cell)
    languages = {index: detect_column_language(values) for index, values in sorted(columns.items())}
    return sheet._replace(rows=chain(sample, sheet.rows)), languages


def infer_headers(sheets: Iterable[Sheet]) -> Iterator[Sheet]:
    """Yield `sheets`, inferring each missing header from the cells. Yield nothing if no sheet has a header."""
    deferred: list[Sheet] = []
    header: list[str] = []
    for sheet in sheets:
        if sheet.header:
            header = sheet.header
            yield from (_infer_header(previous, header) for previous in deferred)
            deferred.clear()
            yield sheet
        elif header:
            yield _infer_header(sheet, header)
        else:
            deferred.append(sheet._replace(rows=iter(list(sheet.rows))))


def report_unrecognized_sheet(sheet: Sheet) -> Iterator[UncheckedText]:
    for text in islice((cell for _, cells in sheet.rows for cell in cells if has_words(cell)), 1):
        yield UncheckedText(sheet.name, "unrecognized_sheet", text)


def report_preamble(sheet: Sheet) -> Iterator[UncheckedText]:
    """Report the rows above the header that hold a text and its translation, but not titles or captions."""
    for number, cells in sheet.preamble:
        texts = [cell for cell in map(str.strip, cells) if has_words(cell)]
        if len(texts) > 1 and not is_language_caption(cells) and not texts[0].endswith((":", "：")):
            languages = {detect_column_language([text]) for text in texts}
            if len(languages) > 1 and languages - {SOURCE_LANGUAGE, None}:
                yield UncheckedText(sheet.format_location(f"row {number}"), "outside_table", texts[-1])


def _infer_header(sheet: Sheet, sibling_header: list[str]) -> Sheet:
    """Use `sibling_header` if it fits `sheet`. Otherwise name the columns by language, if none is repeated."""
    sheet, languages = sample_languages(sheet)
    detected = {index: language for index, language in languages.items() if language}
    if SOURCE_LANGUAGE not in detected.values() or len(set(detected.values())) < 2:
        return sheet
    columns = enumerate(map(parse_field_column, sibling_header))
    sides = {index: side for index, (_, side) in columns if side != Column() and index in detected}
    is_consistent = all(
        detected[index] == side.language
        if side.language
        else (detected[index] == SOURCE_LANGUAGE) == (side.role == "source")
        for index, side in sides.items()
    )
    if is_consistent and len({detected[index] for index in sides}) > 1:
        header = sibling_header
    elif len(set(detected.values())) == len(detected):
        header = [detected.get(index, "") for index in range(max(detected) + 1)]
    else:
        return sheet
    return sheet.replace_header(header)


def _is_reportable(field: str, side: Column, values: Sequence[str]) -> bool:
    """Return whether `values` need a check. Codes do not, nor does an English name, type or flavor text."""
    if field == "artist":
        return False
    if side.role == "target" or side.language not in (SOURCE_LANGUAGE, None):
        return True
    language = detect_column_language(values)
    if field in ("name", "type", "flavor"):
        return language not in (SOURCE_LANGUAGE, None)
    return bool(language or side.language or any(map(_PHRASE.search, values)))


def _format_column_index(index: int) -> str:
    """Return the letters by which a spreadsheet names the column at the zero-based `index`."""
    return (_format_column_index(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
