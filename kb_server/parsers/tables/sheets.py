"""Read CSV, TSV and XLSX files as sheets of text cells, and find their header rows."""

import csv
import re
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from io import BytesIO, StringIO, TextIOWrapper
from itertools import chain, count, groupby, islice
from typing import Any, NamedTuple
from zipfile import ZipFile

lazy from openpyxl import load_workbook
lazy from openpyxl.utils import column_index_from_string
lazy from openpyxl.utils.escape import unescape

from kb_server.errors import BadInput, InputTooLargeError, Message
from kb_server.parsers.decoding.archives import OLE_SIGNATURE, ZIP_SIGNATURE
from kb_server.parsers.decoding.text import decode_text, detect_wrong_code_page, find_mojibake
from kb_server.parsers.tables.columns import is_language_caption, is_replacement_header

_FORMULA = re.compile(r"'*\s*[-=+@＝＋－＠]")
# The maximum ratio of a sheet's XML size to its text size.
_MARKUP_FACTOR = 4
_ROW_OVERHEAD_BYTES = 32
_MERGED_RANGE = re.compile(rb"""[<:]mergeCell\s+ref=["']([A-Z]{1,3})(\d+):[A-Z]{1,3}(\d+)""")
SEPARATORS = "\t,;|"
_HEADER_SEARCH_ROWS = 30

# The 1-based row number, and the cells.
type Row = tuple[int, list[str]]
type HeaderPredicate = Callable[[list[str]], bool]
# The default of 131,072 characters is below MTGKB_SEGMENT_LENGTH_LIMIT.
csv.field_size_limit(2**31 - 1)


class Sheet(NamedTuple):
    """A table whose `rows` are not empty and are at least as long as `header`, which is empty if none was found.

    Only the sheets of a workbook have a `name`. `preamble` holds the rows above `header`.
    """

    name: str
    header: list[str]
    rows: Iterator[Row]
    preamble: Sequence[Row] = ()

    def format_location(self, position: str) -> str:
        return f"{self.name} {position}".strip()

    def replace_header(self, header: list[str]) -> Sheet:
        rows = ((number, cells + [""] * (len(header) - len(cells))) for number, cells in self.rows)
        return self._replace(header=header, rows=rows)


def escape_cell(text: str) -> str:
    """Prefix an apostrophe, without which a spreadsheet evaluates a CSV cell such as `+1/+1` or `=x`."""
    return f"'{text}" if _FORMULA.match(text) else text


def unescape_cell(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def read_text_sheets(text: str, is_header: HeaderPredicate) -> Iterator[Sheet]:
    """Yield `text` as one sheet, using the first separator that gives a header, or yield nothing."""
    for separator in SEPARATORS:
        with suppress(csv.Error):
            lines = StringIO(text[: 1 << 16], newline=None)
            line_records = (next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines)
            records = csv.reader(StringIO(lines.getvalue()), delimiter=separator, skipinitialspace=True)
            # Also parse each line separately, since a stray quote in a title would hide the header.
            if any(_create_sheet("", enumerate(rows), is_header).header for rows in (line_records, records)):
                yield _create_sheet("", _parse_text_rows(text, separator), is_header)
                return


def read_first_sheet(data: bytes, is_header: HeaderPredicate, limit_mb: int) -> Sheet | None:
    """Return the first sheet that has a header, with rows exactly as long as the header."""
    for sheet in _load_sheets(data, None, is_header, limit_mb):
        if sheet.header:
            width = len(sheet.header)
            return sheet._replace(rows=((number, cells[:width]) for number, cells in _align_rows(sheet)))
    return None


def read_tables(data: bytes, encoding: str | None, is_header: HeaderPredicate, limit_mb: int) -> Iterator[Sheet]:
    """Yield every sheet, split wherever another header starts. Consume each one's rows before the next."""
    for sheet in _load_sheets(data, encoding, is_header, limit_mb):
        yield from _split_sheet(sheet, is_header)


def _read_worksheets(data: bytes, limit_mb: int) -> Iterator[tuple[str, Iterator[Row]]]:
    """Return each sheet's name and rows. Cell text counts towards `limit_mb`, since a small file can repeat it."""
    size_message = Message(
        "unpacks to more than the limit of {limit_mb} MB allows (MTGKB_TRANSLATION_SIZE_LIMIT_MB)", limit_mb=limit_mb
    )
    remaining_bytes = limit_mb << 20

    def limit_rows(sheet: Any) -> Iterator[Row]:
        nonlocal remaining_bytes
        sheet.reset_dimensions()  # some programs write wrong dimensions
        with _convert_workbook_errors():
            for number, cells in _read_rows(sheet):
                remaining_bytes -= _ROW_OVERHEAD_BYTES + len(cells) + sum(map(len, cells))
                if remaining_bytes < 0:
                    raise InputTooLargeError(size_message)
                yield number, cells

    with _convert_workbook_errors():
        if sum(member.file_size for member in ZipFile(BytesIO(data)).infolist()) > _MARKUP_FACTOR * remaining_bytes:
            raise InputTooLargeError(size_message)
        warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions, which are not read
        workbook = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    return ((sheet.title, limit_rows(sheet)) for sheet in workbook.worksheets)


def _read_rows(sheet: Any) -> Iterator[Row]:
    """Yield the rows of `sheet`, repeating a merged range's value down its first column in non-empty rows."""
    ranges = defaultdict(list)
    with sheet._get_source() as source:  # a read-only worksheet does not expose its merged ranges
        for letters, first_row, last_row in _MERGED_RANGE.findall(source.read()):
            ranges[int(first_row)].append((column_index_from_string(letters.decode()) - 1, int(last_row)))
    merged: dict[int, tuple[int, str]] = {}
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells = ["" if value is None else unescape(str(value)) for value in values]
        if any(cells):
            merged = {index: entry for index, entry in merged.items() if entry[0] >= number}
            for index, (_, value) in merged.items():
                cells += [""] * (index + 1 - len(cells))
                cells[index] = cells[index] or value
            merged |= {index: (last_row, cells[index]) for index, last_row in ranges[number] if index < len(cells)}
        yield number, cells


@contextmanager
def _convert_workbook_errors() -> Iterator[None]:
    try:
        yield
    except BadInput:
        raise
    except Exception as error:  # openpyxl has no exception class for a damaged file
        raise BadInput(Message("not an XLSX workbook, or a damaged one ({error})", error=error)) from None


def _load_sheets(data: bytes, encoding: str | None, is_header: HeaderPredicate, limit_mb: int) -> Iterator[Sheet]:
    if data.startswith(ZIP_SIGNATURE):
        return (_create_sheet(name, rows, is_header) for name, rows in _read_worksheets(data, limit_mb))
    if data.startswith(OLE_SIGNATURE):
        raise BadInput(Message("an old or password-protected Office file; save it as plain .xlsx or as CSV"))
    decoded = decode_text(data, encoding)
    if not encoding and (problem := detect_wrong_code_page(decoded)):
        offset, _ = find_mojibake(decoded.text) or (0, 0)
        raise BadInput(
            Message("row {number}: {problem}", number=len(decoded.text[: offset + 1].splitlines()), problem=problem)
        )
    return read_text_sheets(decoded.text, is_header)


def _parse_text_rows(text: str, separator: str) -> Iterator[Row]:
    """Yield rows lazily, so that a caller can stop at its limit. TSV with stray quotes is read as unquoted."""
    lines = TextIOWrapper(BytesIO(text.encode()), "utf-8")  # a StringIO uses four bytes per character
    pending: list[str] = []
    consumed: list[str] = []

    def read_line() -> str:
        consumed.append(pending.pop() if pending else lines.readline())
        return consumed[-1]

    reader = csv.reader(iter(read_line, ""), delimiter=separator, strict=True, skipinitialspace=True)
    for number in count(1):
        consumed.clear()
        try:
            if (cells := next(reader, None)) is None:
                return
            if len(consumed) > 1 and _has_merged_rows(cells, consumed, separator):
                raise csv.Error(f"it joins {len(consumed)} rows")
        except csv.Error as error:
            if separator != "\t":
                raise BadInput(
                    Message(
                        "row {number}: a quotation mark is misplaced or not closed ({error})",
                        number=number,
                        error=error,
                    )
                ) from None
            cells = consumed[0].removesuffix("\n").split("\t")
            pending += filter(None, reversed(consumed[1:]))
            reader = csv.reader(iter(read_line, ""), reader.dialect)
        yield number, list(map(unescape_cell, cells))


def _has_merged_rows(cells: list[str], lines: list[str], separator: str) -> bool:
    """Return whether a quoted cell spans `lines` that are each a row. In prose, a space follows a comma."""
    if separator == "\t":
        is_tabular = all("\t" in line for line in lines if line.strip())
        return is_tabular and any("\t" in cell and "\n" in cell for cell in cells)
    counts = [len(re.findall(f"[{separator}](?! )", line)) for line in lines if line.strip()]
    return sum("\n" in cell for cell in cells) == 1 and min(counts) >= max(len(cells) - 1, 1)


def _create_sheet(name: str, rows: Iterator[Row], is_header: HeaderPredicate) -> Sheet:
    """Find the header among the first `rows`. A caption such as "From: English" is used only if no other row fits."""
    non_empty_rows = (row for row in rows if any(map(str.strip, row[1])))
    first_rows: list[Row] = []
    index = None
    for row in islice(non_empty_rows, _HEADER_SEARCH_ROWS):
        first_rows.append(row)
        if is_header(row[1]):
            is_caption = is_language_caption(row[1])
            index = index if is_caption and index is not None else len(first_rows) - 1
            if not is_caption:
                break
    if index is None:
        return Sheet(name, [], chain(first_rows, non_empty_rows))
    return Sheet(name, first_rows[index][1], chain(first_rows[index + 1 :], non_empty_rows), first_rows[:index])


def _split_sheet(sheet: Sheet, is_header: HeaderPredicate) -> Iterator[Sheet]:
    header, preamble = sheet.header, sheet.preamble

    def track_header(row: Row) -> list[str]:
        nonlocal header
        if is_replacement_header(row[1], header) and is_header(row[1]):
            header = row[1]
        return header

    for table_header, rows in groupby(sheet.rows, track_header):
        table = Sheet(sheet.name, table_header, rows, preamble)
        yield table._replace(rows=_align_rows(table))
        preamble = ()
    if sheet.header and preamble is sheet.preamble:
        yield sheet


def _align_rows(sheet: Sheet) -> Iterator[Row]:
    width = len(sheet.header)
    for number, cells in sheet.rows:
        if not sheet.name and any(map(str.strip, cells[width:])):
            raise BadInput(
                Message(
                    "row {number}: more cells than the header's {width}; quote text that holds the separator",
                    number=number,
                    width=width,
                )
            )
        if cells != sheet.header:
            yield number, [cell.strip() for cell in cells] + [""] * (width - len(cells))
