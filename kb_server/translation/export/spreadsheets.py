"""Write or append rows of text as CSV or XLSX. No cell becomes a formula, and appending preserves existing content."""

import codecs
import csv
import posixpath
import re
from collections.abc import Iterable, Sequence
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree
lazy from openpyxl.utils import coordinate_to_tuple, get_column_letter
lazy from xlsxwriter import Workbook

from kb_server.errors import BadInput, InputTooLargeError
from kb_server.parsers.decoding.text import decode_text
from kb_server.parsers.decoding.xml import Element
from kb_server.parsers.tables.sheets import SEPARATORS, escape_cell

_MAX_COLUMN_WIDTH = 60
_UTF16_BY_BOM = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
# Characters that XML cannot hold, and an underscore that would start an OOXML escape.
_NEEDS_ESCAPE = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")

type Rows = Iterable[Sequence[str]]


def encode_csv(rows: Rows, separator: str = ",") -> bytes:
    """Encode `rows` with a byte order mark, which Excel needs to detect UTF-8."""
    return _format_csv(rows, separator).encode("utf-8-sig")


def encode_xlsx(rows: Rows) -> bytes:
    """Return a workbook whose header is the first of `rows`."""

    header, *body = rows
    output = BytesIO()
    with Workbook(output, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        if len(body) >= sheet.xls_rowmax:
            raise InputTooLargeError(f"{len(body):,} rows are more than an XLSX sheet holds; use CSV")
        text_format = workbook.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        bold = workbook.add_format({"bold": True})
        for column, cells in enumerate(zip(header, *body, strict=True)):
            sheet.set_column(column, column, min(max(map(len, cells)) + 4, _MAX_COLUMN_WIDTH), text_format)
            for row, cell in enumerate(cells):
                if cell.startswith("<r>"):  # XlsxWriter would treat it as rich text XML
                    sheet.write_rich_string(row, column, cell[0], cell[1], cell[2:], text_format)
                elif cell:
                    sheet.write_string(row, column, cell, text_format if row else bold)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(body), len(header) - 1)
    return output.getvalue()


def append_csv_rows(data: bytes, column: str, rows: Sequence[Sequence[str]]) -> bytes:
    """Append `rows` with the encoding and line ending of `data`, and the separator beside the header `column`."""
    text, encoding = decode_text(data)
    encoding = _UTF16_BY_BOM.get(data[:2], codecs.lookup(encoding).name.removesuffix("-sig"))
    cell, delimiter = f'[ "]*{column}[ "]*', f"([{SEPARATORS}])"
    header = re.search(rf"(?:^|\r){cell}{delimiter}|{delimiter}{cell}(?:\2|\r|$)", text, re.IGNORECASE | re.MULTILINE)
    separator = header[1] or header[2] if header else ","
    line_ending = match[0] if (match := re.search("\r\n?|\n", text)) else "\r\n"
    lines = [] if text.endswith(("\r", "\n")) else [""]
    lines += [_format_csv([row], separator).removesuffix("\r\n") for row in rows]
    try:
        return data + "".join(line + line_ending for line in lines).encode(encoding)
    except UnicodeEncodeError as error:
        character = error.object[error.start]
        raise BadInput(f"its encoding, {encoding}, cannot hold {character!r}; save the file as UTF-8") from None


def append_xlsx_rows(data: bytes, sheet_name: str, rows: Sequence[Sequence[str]], *, copy_style: bool) -> bytes:
    """Append `rows` to the sheet's XML. A spreadsheet library would drop shapes, extensions and formula results.

    New cells take the style of the last row if `copy_style` is set, and otherwise that of their column.
    """
    output = BytesIO()
    with ZipFile(BytesIO(data)) as package, ZipFile(output, "w", ZIP_DEFLATED) as copy:
        sheet_path = _find_sheet_path(package, sheet_name)
        sheet = _parse_part(package, sheet_path)
        last_row = _append_sheet_rows(sheet, rows, copy_style)
        tables = _read_relationships(package, sheet_path, "table").values()
        parts = {sheet_path: sheet} | {path: _parse_part(package, path) for path in tables}
        for part in parts.values():
            _extend_ranges(part, last_row, last_row + len(rows))
        contents = {path: etree.tostring(part, encoding="UTF-8", standalone=True) for path, part in parts.items()}
        for member in package.infolist():
            copy.writestr(member, contents.get(member.filename) or package.read(member))
    return output.getvalue()


def _parse_part(package: ZipFile, path: str) -> Element:
    return etree.fromstring(package.read(path), etree.XMLParser(resolve_entities=False))


def _read_relationships(package: ZipFile, path: str, kind: str) -> dict[str, str]:
    """Return the paths of the parts of `kind` that the part at `path` refers to, by relationship id."""
    directory, name = posixpath.split(path)
    relationships_path = posixpath.join(directory, "_rels", f"{name}.rels")
    if relationships_path not in package.namelist():
        return {}
    return {
        relationship.get("Id", ""): posixpath.normpath(
            posixpath.join(directory, relationship.get("Target", ""))
        ).lstrip("/")
        for relationship in _parse_part(package, relationships_path)
        if relationship.get("Type", "").endswith(f"/{kind}")
    }


def _find_sheet_path(package: ZipFile, sheet_name: str) -> str:
    [workbook_path] = _read_relationships(package, "", "officeDocument").values()
    sheets = _parse_part(package, workbook_path).iterfind("{*}sheets/{*}sheet")
    sheet = next(sheet for sheet in sheets if sheet.get("name") == sheet_name)
    relationship_id = next(str(value) for name, value in sheet.items() if str(name).endswith("}id"))
    return _read_relationships(package, workbook_path, "worksheet")[relationship_id]


def _append_sheet_rows(sheet: Element, rows: Sequence[Sequence[str]], copy_style: bool) -> int:
    """Write below the last row that has content, and return that row's number. Empty formatted rows are reused."""

    [sheet_data] = sheet.findall("{*}sheetData")
    prefix = sheet_data.tag.removesuffix("sheetData")
    row_elements = _index_children(sheet_data, "row")
    last_row = max(number for number, row in row_elements.items() if row.find("{*}c/*") is not None)
    template_cells = _index_children(row_elements[last_row], "c") if copy_style else {}
    for number, values in enumerate(rows, last_row + 1):
        if number not in row_elements:
            row_elements[number] = etree.SubElement(sheet_data, f"{prefix}row", r=str(number))
        row = row_elements[number]
        row.attrib.pop("spans", "")
        cells = _index_children(row, "c")
        for column, value in enumerate(values, 1):
            if column not in cells:
                style = (
                    template_cells[column].get("s", "0")
                    if column in template_cells
                    else _get_column_style(sheet, column)
                )
                cells[column] = etree.SubElement(row, f"{prefix}c", s=style)
            if value:
                _write_cell(cells[column], value)
        for column, cell in cells.items():
            cell.set("r", f"{get_column_letter(column)}{number}")
        row[:] = [cells[column] for column in sorted(cells)]
    for number, row in row_elements.items():
        row.set("r", str(number))
    sheet_data[:] = [row_elements[number] for number in sorted(row_elements)]
    return last_row


def _index_children(parent: Element, name: str) -> dict[int, Element]:
    """Return rows or cells by 1-based index. A child without an `r` attribute follows its predecessor."""

    children, index = {}, 0
    for child in parent.iterfind(f"{{*}}{name}"):
        reference = child.get("r", str(index + 1))
        index = int(reference) if reference.isdigit() else coordinate_to_tuple(reference)[1]
        children[index] = child
    return children


def _get_column_style(sheet: Element, column: int) -> str:
    for span in sheet.iterfind("{*}cols/{*}col"):
        if int(span.get("min", 0)) <= column <= int(span.get("max", 0)):
            return span.get("style", "0")
    return "0"


def _write_cell(cell: Element, value: str) -> None:
    """Write `value` as an inline string, which is never a formula."""
    prefix = cell.tag.removesuffix("c")
    cell.set("t", "inlineStr")
    text = etree.SubElement(etree.SubElement(cell, f"{prefix}is"), f"{prefix}t")
    text.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
    text.text = _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", value)


def _extend_ranges(part: Element, old_last_row: int, new_last_row: int) -> None:
    """Extend the used range, filter or table that ended with the old rows."""
    if part.get("totalsRowCount", "0") != "0":
        return
    for element in part.iter("{*}dimension", "{*}autoFilter", "{*}table"):
        match = re.fullmatch(r"(.+:[A-Z]+)(\d+)", element.get("ref", ""))
        if match and old_last_row <= int(match[2]) < new_last_row:
            element.set("ref", f"{match[1]}{new_last_row}")


def _format_csv(rows: Rows, separator: str) -> str:
    output = StringIO()
    csv.writer(output, delimiter=separator).writerows(map(escape_cell, row) for row in rows)
    return output.getvalue()
