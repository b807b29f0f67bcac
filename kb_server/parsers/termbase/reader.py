"""Detect and read a termbase in TBX or in a table."""

import re
from collections.abc import Iterable, Iterator
from unicodedata import normalize

from msgspec.structs import replace

from kb_server.errors import BadInput
from kb_server.language.normalization import make_lookup_key
from kb_server.language.profiles import parse_primary_language
from kb_server.models.documents import Document, ReadOptions
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.segments import UncheckedText
from kb_server.models.terms import TermbaseEntry, TermForm
from kb_server.parsers.decoding.archives import ZIP_SIGNATURE
from kb_server.parsers.decoding.text import decode_text
from kb_server.parsers.decoding.xml import get_root_name, parse_xml
from kb_server.parsers.tables.inference import infer_headers
from kb_server.parsers.tables.sheets import read_tables, read_text_sheets
from kb_server.parsers.termbase.table import TermbaseRecord, UnapprovedRow, is_termbase_header, parse_termbase_table
from kb_server.parsers.termbase.tbx import parse_tbx
from kb_server.settings import Settings

_TBX_ROOTS = ("tbx", "martif")
_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
_MAX_LABEL_LENGTH = 200
# Matches neither an abbreviation with several periods nor an ellipsis.
_FINAL_PUNCTUATION = re.compile(r"^([^.]*[^.\s]) ?[.,。、]$")


def is_termbase(data: bytes, name: str) -> bool:
    """Detect a termbase by content. A table suffix in `name` suffices, so that a missing header is reported here."""
    if root := get_root_name(data):
        if root in ("tmx", "xliff", "ts"):
            raise BadInput("a file of translations, which is not imported; `mtgkb check` reads it")
        return root in _TBX_ROOTS
    if name.lower().endswith(_TABLE_SUFFIXES):
        return True
    if data.startswith(ZIP_SIGNATURE):
        return b"xl/workbook.xml" in data
    try:
        return any(read_text_sheets(decode_text(data[: data.rfind(b"\n", 0, 4096)]).text, is_termbase_header))
    except BadInput:
        return False


def read_termbase(data: bytes, options: ReadOptions, settings: Settings) -> Document:
    """Read `data`. `Document.import_error` blocks a new import, but not a base that already stores the file."""
    records: list[TermbaseRecord]
    if get_root_name(data):
        records, notices = list(parse_tbx(parse_xml(data, options.encoding))), []
        entries = [_normalize_entry(record) for record in records if isinstance(record, TermbaseEntry)]
    else:
        sheets = read_tables(data, options.encoding, is_termbase_header, settings.translation_size_limit_mb)
        language, limit = parse_primary_language(options.language), settings.segment_limit
        records = [record for sheet in infer_headers(sheets) for record in parse_termbase_table(sheet, language, limit)]
        notices = list(_describe_omissions(records))
        rows = (record for record in records if isinstance(record, TermbaseEntry))
        entries = _merge_rows(_normalize_entry(row) for row in rows if not _is_untranslated_text(row))
    errors = [str(record) for record in records if isinstance(record, BadInput)]
    terms = []
    for entry in entries:
        if long_label := next((form.text for form in entry.forms if len(form.text) > _MAX_LABEL_LENGTH), None):
            cause = f"{long_label[:40]!r}… has over {_MAX_LABEL_LENGTH} characters, and so is not a term"
            errors.append(f"{cause}; a table of translations is for `mtgkb check`")
        elif entry.list_english_forms():
            terms.append(entry)
    if not terms:
        cause = "; ".join(notices) or "a table of terms needs a header such as `en, fr, status`"
        errors.append(f"no English terms found; {cause}")
    if omitted_count := sum(bool(entry.forms) for entry in entries) - len(terms):
        notices.append(f"left out {omitted_count} entries that have no English term")
    return Document("termbase", terms=tuple(terms), notices=tuple(notices), import_error=next(iter(errors), None))


def _is_untranslated_text(row: TermbaseEntry) -> bool:
    """Return whether `row` has only one English label, as a footer, a total or a heading does."""
    text_forms = [(form.language, form.status) for form in row.forms if not form.text.isdecimal()]
    return text_forms == [(SOURCE_LANGUAGE, "preferred")] and not (row.id or row.notes)


def _normalize_entry(entry: TermbaseEntry) -> TermbaseEntry:
    forms = tuple(
        replace(form, text=_FINAL_PUNCTUATION.sub(r"\1", " ".join(normalize("NFC", form.text).split())))
        for form in entry.forms
        if make_lookup_key(form.text)
    )
    return TermbaseEntry(entry.id, forms, tuple(" ".join(note.split()) for note in entry.notes if note))


def _merge_rows(rows: Iterable[TermbaseEntry]) -> list[TermbaseEntry]:
    """Merge `rows` that have the same id and English label. For rows in one language, the same id suffices."""
    groups: dict[tuple[str, str], tuple[list[TermForm], list[str]]] = {}
    for row in rows:
        english = row.list_english_forms()
        is_keyed_by_id = len({form.language for form in row.forms}) == 1 and row.id
        key = make_lookup_key(english[0].text) if english and not is_keyed_by_id else ""
        forms, notes = groups.setdefault((row.id, key), ([], []))
        forms += row.forms
        notes += row.notes
    return [TermbaseEntry(entry_id, tuple(forms), tuple(notes)) for (entry_id, _), (forms, notes) in groups.items()]


def _describe_omissions(records: list[TermbaseRecord]) -> Iterator[str]:
    for record in records:
        if isinstance(record, UncheckedText):
            subject = f"the sheet {record.location!r}" if record.reason == "unrecognized_sheet" else record.location
            yield f"left out {subject}, which no header identifies as terms; it starts with {record.text[:40]!r}"
    if locations := [record.location for record in records if isinstance(record, UnapprovedRow)]:
        yield f"left out translations that are not approved: {', '.join(locations[:10])}{', …' * (len(locations) > 10)}"
    if rows := [record for record in records if isinstance(record, TermbaseEntry) and _is_untranslated_text(record)]:
        sample = rows[-1].list_english_forms()[0].text[:40]
        yield f"left out {len(rows)} rows that have no translation, such as {sample!r}"
