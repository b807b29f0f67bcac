"""The table of accepted findings. Each row suppresses the findings with its kind, term, source and target."""

import hashlib
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from kb_server.errors import BadInput, Message
from kb_server.models.findings import Finding
from kb_server.parsers.decoding.archives import ZIP_SIGNATURE
from kb_server.parsers.tables.sheets import read_first_sheet
from kb_server.settings import Settings
from kb_server.translation.export.spreadsheets import append_csv_rows, append_xlsx_rows, encode_csv, encode_xlsx

# Excludes the segment id, which can be a line number that changes.
_KEY_COLUMNS = ("kind", "term", "source", "target")
_COLUMNS = ("segment", *_KEY_COLUMNS, "comment")
# A spreadsheet cell holds 32,767 UTF-16 code units. A longer text is stored as its start and a digest.
_MAX_CELL_LENGTH = 16_000
_EXCERPT_LENGTH = 200


@dataclass(frozen=True)
class SuppressionList:
    """`data` is the file that was read, and `sheet_name` the sheet that holds the table."""

    columns: tuple[str, ...] = _COLUMNS
    rows: list[dict[str, str]] = field(default_factory=list)
    data: bytes = b""
    sheet_name: str = ""

    @classmethod
    def read(cls, data: bytes, name: str, settings: Settings | None = None) -> Self:
        if not data.strip():
            return cls()
        limit_mb = (settings or Settings()).translation_size_limit_mb
        try:
            if sheet := read_first_sheet(
                data, lambda cells: set(_KEY_COLUMNS) <= set(_normalize_header(cells)), limit_mb
            ):
                columns = _normalize_header(sheet.header)
                rows = [dict(zip(columns, cells, strict=True)) for _, cells in sheet.rows]
                return cls(columns, rows, data, sheet.name)
        except BadInput as error:
            raise type(error)(Message("{location}: {message}", location=name, message=error)) from None
        raise BadInput(
            Message(
                "{name}: not a table of accepted findings, which has the columns {names}",
                name=name,
                names=", ".join(_KEY_COLUMNS),
            )
        )

    def filter_findings(self, findings: Iterable[Finding]) -> list[Finding]:
        keys = set(map(_make_key, self.rows))
        return [finding for finding in findings if not keys or _make_key(_create_row(finding)) not in keys]

    def append_findings(self, findings: Iterable[Finding], suffix: str) -> bytes:
        """Return `data` with a row appended for each new finding. `suffix` selects the format of a new file."""
        new_rows = {_make_key(row): row for row in map(_create_row, self.filter_findings(findings))}
        rows = [[row.get(column, "") for column in self.columns] for row in new_rows.values()]
        if not self.data:
            table = [self.columns, *rows]
            return encode_xlsx(table) if suffix == ".xlsx" else encode_csv(table, "\t" if suffix == ".tsv" else ",")
        if not rows:
            return self.data
        if self.data.startswith(ZIP_SIGNATURE):
            data = append_xlsx_rows(self.data, self.sheet_name, rows, copy_style=bool(self.rows))
        else:
            data = append_csv_rows(self.data, "kind", rows)
        saved_keys = set(map(_make_key, self.read(data, "with the new rows").rows))
        if not {*map(_make_key, self.rows), *new_rows} <= saved_keys:
            raise BadInput("new rows would not be read back as written; save the file as XLSX, or as CSV in UTF-8")
        return data


def _normalize_header(header: list[str]) -> tuple[str, ...]:
    return tuple(cell.strip().lower() for cell in header)


def _create_row(finding: Finding) -> dict[str, str]:
    row = {column: getattr(finding, column) or "" for column in ("segment", *_KEY_COLUMNS)}
    return {column: _normalize_cell(text) if len(text) > _MAX_CELL_LENGTH else text for column, text in row.items()}


def _normalize_cell(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if len(text) <= _MAX_CELL_LENGTH:
        return text
    return f"{text[:_EXCERPT_LENGTH]}… sha256:{hashlib.sha256(text.encode(errors='replace')).hexdigest()}"


def _make_key(row: dict[str, str]) -> tuple[str, ...]:
    """Return the key of `row`, ignoring the line endings and capitalization that editors and spreadsheets change."""
    kind, term, *texts = (_normalize_cell(row[column]) for column in _KEY_COLUMNS)
    return kind.lower(), term.lower(), *texts
