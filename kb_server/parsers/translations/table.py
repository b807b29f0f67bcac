"""Parse a table of translations, in which each card field may have its own pair of columns."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, islice

from kb_server.errors import BadInput, Message
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.segments import TranslationUnit, UncheckedText
from kb_server.parsers.tables import inference
from kb_server.parsers.tables.columns import (
    Column,
    is_known_field,
    pair_columns,
    parse_column,
    parse_field_column,
    parse_language_name,
    reject_ambiguous_sources,
)
from kb_server.parsers.tables.sheets import Sheet

_HEADER_WORD_LIMIT = 5


def is_header(cells: list[str]) -> bool:
    """Return whether `cells` name a column pair. Sentences are ignored, since they may mention languages."""
    names = [cell if len(cell.split()) <= _HEADER_WORD_LIMIT or parse_column(cell).role else "" for cell in cells]
    names = ["" if name.rstrip().endswith((".", "。")) and not parse_column(name).role else name for name in names]
    return len(cells) > 1 and bool(pair_columns(names))


def parse_translation_table(sheets: Iterable[Sheet]) -> Iterator[TranslationUnit | UncheckedText]:
    sheet = None
    for sheet in inference.infer_headers(map(_merge_subheader, sheets)):
        yield from _parse_sheet(sheet) if sheet.header else inference.report_unrecognized_sheet(sheet)
    if sheet is None:
        raise BadInput(
            Message(
                "no header names the two texts, as `id, source, target` or `English, French` does; "
                "nor is it PO, XLIFF, TMX or Qt"
            )
        )


def _merge_subheader(sheet: Sheet) -> Sheet:
    """Merge the first row into the header if it names fields (name, type, text) below a row of languages."""
    first_rows = list(islice(sheet.rows, 1))
    if first_rows and "" in sheet.header:
        [(_, cells)] = first_rows
        padded_header = sheet.header + [""] * (len(cells) - len(sheet.header))
        groups: Iterable[str] = accumulate(padded_header, lambda left, cell: cell or left)
        header = [
            cell if parse_column(cell).role or cell == group else f"{cell} {group}".strip()
            for cell, group in zip(cells, groups, strict=True)
        ]
        fields = {pair.field for pair in pair_columns(header) if is_known_field(pair.field)}
        if len(fields) > 1 and any(is_known_field(parse_field_column(cell)[0]) for cell in cells):
            return sheet.replace_header(header)
    return sheet._replace(rows=chain(first_rows, sheet.rows))


def _parse_sheet(sheet: Sheet) -> Iterator[TranslationUnit | UncheckedText]:
    header = [" ".join(name.split()) for name in sheet.header]
    sheet, content_languages = inference.sample_languages(sheet) if len(header) > 2 else (sheet, {})
    pairs = pair_columns(header, content_languages)
    reject_ambiguous_sources(header, pairs)
    columns = list(map(parse_column, header))
    id_indexes = [index for index, column in enumerate(columns) if column == Column("id")]
    language_indexes = [index for index, column in enumerate(columns) if column == Column("language")]
    sheet_language = parse_language_name(sheet.name) if sheet.name else None
    unread = inference.UnreadColumns(
        sheet, (index for pair in pairs for index in (pair.source_index, pair.target_index))
    )
    pair_counts = Counter((pair.field, pair.language) for pair in pairs)
    yield from inference.report_preamble(sheet)
    for number, cells in sheet.rows:
        unread.add_row(cells)
        location, row_id = sheet.format_location(f"row {number}"), cells[id_indexes[0]] if id_indexes else ""
        row_languages = [parse_language_name(cells[index]) for index in language_indexes] or [sheet_language]
        row_language = next((language for language in row_languages if language != SOURCE_LANGUAGE), SOURCE_LANGUAGE)
        for field, source_index, target_index, language in pairs:
            source, target = cells[source_index], cells[target_index]
            is_main_pair = field == "text" or (len(pairs) == 1 and field not in ("name", "type"))
            suffix = "" if is_main_pair and pair_counts[field, language] == 1 else f"/{header[target_index]}"
            part = f"{sheet.name}: " * bool(sheet.name) + f"{header[source_index]} → {header[target_index]}"
            if source:
                unit_id, language = row_id and row_id + suffix, language or row_language
                yield TranslationUnit(unit_id, location + suffix, source, target, language, field == "name", part)
            elif inference.has_words(target):
                yield UncheckedText(location + suffix, "missing_source", target)
    yield from unread.report_columns()
