"""Parse a termbase table, which has one column for each language or one row for each label."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from kb_server.errors import BadInput, InputTooLargeError
from kb_server.language.profiles import detect_language
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.segments import UncheckedText
from kb_server.models.terms import ACTIVE_STATUSES, STATUSES, TermbaseEntry, TermForm
from kb_server.parsers.decoding.language_detection import detect_target_language
from kb_server.parsers.decoding.text import report_mojibake
from kb_server.parsers.tables.columns import (
    TEXT_ROLES,
    Column,
    is_approval_header,
    pair_columns,
    parse_checkbox,
    parse_column,
    parse_language_name,
    parse_status,
)
from kb_server.parsers.tables.inference import UnreadColumns, report_preamble, report_unrecognized_sheet
from kb_server.parsers.tables.sheets import Row, Sheet

_LABEL_ROLES = ("term", *STATUSES)
_LABEL_SEPARATOR = re.compile(r"[|;；\n]")

type TermbaseRecord = TermbaseEntry | UncheckedText | UnapprovedRow | BadInput


class UnapprovedRow(NamedTuple):
    location: str


def is_termbase_header(cells: list[str]) -> bool:
    columns = _parse_header(cells) if len(cells) > 1 else []
    if {Column("id"), Column("term"), Column("language")} <= set(columns):
        return True
    languages = {column.language for column in columns if column.role in _LABEL_ROLES}
    return SOURCE_LANGUAGE in languages and len(languages) > 1


def parse_termbase_table(sheet: Sheet, language: str | None, row_limit: int) -> Iterator[TermbaseRecord]:
    """Yield the records of `sheet`. `language` applies to the columns whose header names none."""
    if not sheet.header:
        yield from report_unrecognized_sheet(sheet)
        return
    columns, rows = _parse_header(sheet.header), list(islice(sheet.rows, row_limit + 1))
    if len(rows) > row_limit:
        raise InputTooLargeError(f"more than the limit of {row_limit:,} rows (MTGKB_SEGMENT_LIMIT)")
    approvals = _find_approval_columns(sheet.header, columns, rows)
    value_columns = {index: column for index, column in enumerate(columns) if index not in approvals}
    read_indexes = [index for index, column in value_columns.items() if column.role not in (None, "source")]
    unread = UnreadColumns(sheet, approvals + read_indexes)
    untagged = [index for index, column in value_columns.items() if column.role in _LABEL_ROLES and not column.language]
    target_languages = {column.language for column in columns if column.role == "term"} - {SOURCE_LANGUAGE, None}
    if len(target_languages) == 1 and Column("term") not in columns:
        [language] = target_languages
    elif untagged and not language and Column("language") not in columns:
        labels = (cells[index] for _, cells in rows for index in untagged)
        language = parse_language_name(sheet.name) or detect_target_language(labels)
        if target_languages or language in (None, SOURCE_LANGUAGE):
            header = sheet.header[untagged[0]]
            yield BadInput(f"cannot tell the language of the column {header!r}; name it there, or with --lang")
            return
    yield from report_preamble(sheet)
    for number, cells in rows:
        unread.add_row(cells)
        location = sheet.format_location(f"row {number}")
        yield from report_mojibake(cells, location)
        checkboxes = [(columns[index], cells[index]) for index in approvals if cells[index]]
        values = [(column, cells[index]) for index, column in value_columns.items()]
        checked = {column: cell for column, cell in checkboxes if parse_checkbox(cell) == "yes"}
        values += [(column, cell) for column, cell in checked.items() if column.role in ACTIVE_STATUSES]
        try:
            entry = _parse_entry(values, language)
        except BadInput as error:
            yield BadInput(f"{location}: {error}")
            continue
        forms = _select_approved_forms(entry.forms, checkboxes)
        if forms != entry.forms:
            yield UnapprovedRow(location)
        if forms == entry.forms or any(form.language != SOURCE_LANGUAGE for form in forms):
            yield TermbaseEntry(entry.id, forms, entry.notes)
    yield from unread.report_columns()


def _find_approval_columns(header: list[str], columns: list[Column], rows: list[Row]) -> list[int]:
    """Return the indexes of columns such as "Approved?". Without "?" or a checkbox value, they hold labels."""
    indexes = []
    for index, name in enumerate(header):
        if is_approval_header(name) and columns[index].role in (None, "status", *ACTIVE_STATUSES):
            has_checkbox = any(parse_checkbox(cells[index]) and cells[index] != "-" for _, cells in rows)
            if has_checkbox or name.rstrip().endswith(("?", "？")):
                indexes.append(index)
    return indexes


def _parse_header(header: list[str]) -> list[Column]:
    """Parse `header`, converting the `source` and `target` roles to `term` columns."""
    columns = list(map(parse_column, header))
    _add_paired_columns(header, columns)
    languages = {column.language for column in columns if column.role in (*_LABEL_ROLES, "source", "target")}
    replacements = {Column("target"): Column("term")}
    if SOURCE_LANGUAGE not in languages:
        if Column("source") in columns and not {Column("term"), Column("language")} <= set(columns):
            replacements[Column("source")] = Column("term", SOURCE_LANGUAGE)
        elif Column("target") in columns or Column("language") not in columns:
            replacements[Column("term")] = Column("term", SOURCE_LANGUAGE)
    for column in columns:
        if column.language and column.role in ("source", "target"):
            replacements[column] = Column("term", column.language)
    return [replacements.get(column, column) for column in columns]


def _add_paired_columns(header: list[str], columns: list[Column]) -> None:
    """Read a pair such as "Keyword, Keyword FR" or "English, French draft", if it is the only one in its language."""
    pairs = [pair for pair in pair_columns(header) if pair.language]
    for pair in pairs:
        is_unique = sum(other.language == pair.language for other in pairs) == 1
        other_columns = columns[: pair.source_index] + columns[pair.source_index + 1 :]
        has_other_source = Column("term", SOURCE_LANGUAGE) in other_columns or Column("term") in other_columns
        if is_unique and not has_other_source and columns[pair.source_index].role in (None, *TEXT_ROLES):
            columns[pair.source_index] = Column("term", SOURCE_LANGUAGE)
            if not columns[pair.target_index].role and Column("term", pair.language) not in columns:
                columns[pair.target_index] = Column("term", pair.language)


def _parse_entry(cells: Iterable[tuple[Column, str]], language: str | None) -> TermbaseEntry:
    resolved_cells = list(_resolve_checkboxes(cells))
    values = dict(reversed(resolved_cells))  # the first of two equal columns wins
    if language_name := values.get(Column("language")):
        language = parse_language_name(language_name)
    forms: list[TermForm] = []
    for column, cell in resolved_cells:
        if column.role in _LABEL_ROLES:
            if not (tag := column.language or language):
                raise BadInput(f"{language_name or ''!r} is not a language")
            status = _get_status(values, tag, column) if column.role == "term" else column.role
            reading = _get_reading(values, tag) if column.role in ("term", "preferred") else None
            first, *others = _LABEL_SEPARATOR.split(cell)
            forms += [TermForm(tag, first, status, reading), *(TermForm(tag, text, status) for text in others)]
    notes = tuple(cell for column, cell in resolved_cells if column.role in ("note", "definition"))
    return TermbaseEntry(values.get(Column("id"), ""), tuple(forms), notes)


def _resolve_checkboxes(cells: Iterable[tuple[Column, str]]) -> Iterator[tuple[Column, str]]:
    """Yield the non-empty `cells`. A checked box in a column such as "forbidden" becomes a `status` cell."""
    for column, cell in cells:
        checkbox = parse_checkbox(cell) if column.role in STATUSES else None
        if checkbox == "yes" and column.role:
            yield Column("status", column.language), column.role
        elif cell and not checkbox:
            yield column, cell


def _get_reading(values: dict[Column, str], language: str) -> str | None:
    """Return the reading for `language`. A column without a language applies to the language of its text."""
    untagged = values.get(Column("reading"))
    is_in_language = untagged and detect_language(untagged) == language
    return values.get(Column("reading", language)) or (untagged if is_in_language else None)


def _get_status(values: dict[Column, str], language: str, term: Column) -> str:
    """Return the status of `term`. A status column without a language applies to the translation."""
    untagged = None if term.language == SOURCE_LANGUAGE else values.get(Column("status"))
    word = values.get(Column("status", language)) or untagged
    if status := parse_status(word or "preferred"):
        return status
    raise BadInput(f"the status {word!r} is none of preferred, admitted, outdated and forbidden")


def _select_approved_forms(forms: tuple[TermForm, ...], checkboxes: list[tuple[Column, str]]) -> tuple[TermForm, ...]:
    """Drop the `forms` that `checkboxes` reject. Of "Allowed" and "Preferred", one "yes" is enough."""
    checked = {column for column, cell in checkboxes if parse_checkbox(cell) == "yes"}
    for column, cell in checkboxes:
        alternatives = {Column(role, column.language) for role in ACTIVE_STATUSES if role != column.role}
        if parse_checkbox(cell) != "yes" and not (column.role in ACTIVE_STATUSES and checked & alternatives):
            rejected = {column.language} if column.language else {form.language for form in forms} - {SOURCE_LANGUAGE}
            forms = tuple(form for form in forms if form.status not in ACTIVE_STATUSES or form.language not in rejected)
    return forms
