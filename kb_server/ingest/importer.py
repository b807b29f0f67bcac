"""Import files into a base, replacing the files that they revise, and remove sources."""

import glob
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from msgspec.structs import replace

from kb_server.errors import BadInput
from kb_server.ingest.writer import BaseWriter, open_writer
from kb_server.models.documents import Document, ReadOptions
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.tournament import TournamentDocument
from kb_server.storage.data_directory import DataDirectory
from kb_server.storage.manifest import Manifest, ManifestEntry, build_manifest

# Metadata and lock files of operating systems and office programs.
_IGNORED_PATTERNS = (".*", "~$*", "Thumbs.db", "desktop.ini", "__MACOSX")
# A file revises the previous one from the same path if it contains this fraction of that file's record keys.
_MIN_REVISION_OVERLAP = 0.9


@dataclass(frozen=True)
class ImportResult:
    name: str
    changed: bool
    encoding: str | None
    notices: tuple[str, ...]


def import_files(
    base: DataDirectory, paths: Sequence[Path], options: ReadOptions, url: str | None = None
) -> list[ImportResult]:
    """Import all of `paths` or none. `url` is the origin of a downloaded file.

    Non-default `options` replace those of a file that is already loaded.
    """
    with open_writer(base) as writer:
        old_entries = writer.manifest.files
        entries = {entry.sha256: entry for entry in old_entries}
        notices: dict[str, list[str]] = {}
        repaired: set[str] = set()
        for path in _expand_paths(paths):
            origin = url or _replace_surrogates(str(path.resolve()))
            copy, sha256 = writer.copy_to_workspace(path)
            entry = entries.get(sha256) or ManifestEntry(_replace_surrogates(path.name), sha256, origin=origin)
            entries[sha256] = entry = entry if options == ReadOptions() else replace(entry, options=options)
            if writer.stage_copy(copy, entry):
                repaired.add(sha256)
            document = writer.load_document(entry, str(path))
            notices[sha256] = list(document.notices)
            if sha256 in repaired:
                notices[sha256].append("its stored copy was missing or damaged, and is repaired")
            elif document.import_error:
                raise BadInput(f"{path}: {document.import_error}")
            for old in old_entries:
                if old.file_name != entry.file_name or old.sha256 not in entries or old.sha256 in notices:
                    continue
                if _is_revision(document, writer.load_document(old), is_same_path=old.origin == origin):
                    del entries[old.sha256]
                    notices[sha256].append("takes the place of the earlier file of this name")
                elif entry not in old_entries:
                    notices[sha256].append("the earlier file of this name is kept too; `mtgkb remove` takes it out")
        manifest = build_manifest(entries.values())
        if any(writer.load_document(entries[sha256]).tournament for sha256 in notices):
            _reject_tournament_conflicts(writer, manifest)
        writer.commit(manifest)
        return [
            ImportResult(
                name,
                entry not in old_entries or entry.sha256 in repaired,
                writer.load_document(entry).encoding,
                (*notices[entry.sha256], *_report_edition_conflicts(writer, entry, manifest)),
            )
            for name, entry in manifest.index_by_name().items()
            if entry.sha256 in notices
        ]


def remove_sources(base: DataDirectory, names: Sequence[str]) -> None:
    with open_writer(base) as writer:
        entries = writer.manifest.index_by_name()
        for name in names:
            if name not in entries:
                suggestion = "".join(f"; did you mean {match}?" for match in get_close_matches(name, entries, 1))
                raise BadInput(f"{name}: no such source (mtgkb sources lists them){suggestion}")
        writer.commit(build_manifest(entry for name, entry in entries.items() if name not in names))


def rebuild_snapshot(base: DataDirectory) -> Path:
    with open_writer(base) as writer:
        return writer.ensure_snapshot(writer.manifest)


def _expand_paths(paths: Iterable[Path]) -> list[Path]:
    """Expand directories recursively, and glob patterns, which Windows shells do not expand."""
    files = []
    for path in paths:
        # Path.glob rejects absolute patterns. A bracket is far more often part of a name than of a pattern.
        glob_matches = map(Path, glob.iglob(str(path).replace("[", "[[]")))  # noqa: PTH207
        matches = [path] if path.exists() else _filter_ignored(glob_matches)
        if not (matching_files := [file for match in matches for file in _list_files(match)]):
            raise BadInput(f"{path}: {'the directory contains no file' if path.is_dir() else 'no such file'}")
        files += matching_files
    return files


def _list_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    children = (child for child in _filter_ignored(path.iterdir()) if not (child.is_symlink() and child.is_dir()))
    return [file for child in children for file in _list_files(child)]


def _filter_ignored(paths: Iterable[Path]) -> list[Path]:
    return sorted(path for path in paths if not any(map(path.match, _IGNORED_PATTERNS)))


def _replace_surrogates(file_name: str) -> str:
    """Make `file_name` valid Unicode, as the manifest requires."""
    return file_name.encode(errors="replace").decode()


def _is_revision(new: Document, old: Document, *, is_same_path: bool) -> bool:
    """Return whether `new` replaces `old`: a corrected rulebook or newer card file does, another edition does not.

    A file from another path does only if no record is lost, or if it is a later release of all the same cards.
    """
    if old.terms and is_same_path:  # a team may change any amount of its own termbase
        return bool({key[:2] for key in _collect_translations(old)} & {key[:2] for key in _collect_translations(new)})
    old_keys = _collect_record_keys(old)
    is_worse = (new.date or "") < (old.date or "") or (bool(old.rulebooks) and len(new.notices) > len(old.notices))
    if not old_keys or is_worse:
        return False
    if is_same_path:
        return len(old_keys & _collect_record_keys(new)) >= _MIN_REVISION_OVERLAP * len(old_keys)
    if old.cards and old.date and new.date != old.date:
        return old_keys <= _collect_record_keys(new)
    return _collect_records(old) <= _collect_records(new)


def _collect_records(document: Document) -> set[object]:
    records: set[object] = {*document.cards, *document.keywords, *(card_set.code for card_set in document.sets)}
    for book in document.rulebooks:
        records |= {(book.language, book.edition, record) for record in (*book.rules, *book.glossary)}
    for term in document.terms:
        records |= {(term.list_english_forms()[0].text, record) for record in (*term.forms, *term.notes)}
    records |= {document.tournament} if document.tournament else set()
    return records | {(card, ruling) for card, rulings in document.card_rulings.items() for ruling in rulings}


def _collect_record_keys(document: Document) -> set[object]:
    keys: set[object] = {*document.keywords, *document.card_rulings, *(card.name for card in document.cards)}
    for book in document.rulebooks:
        keys |= {(book.language, book.edition, rule.number) for rule in book.rules}
        keys |= {(book.language, book.edition, entry.head) for entry in book.glossary}
    if tournament := document.tournament:
        keys |= {(tournament.abbreviation, tournament.date, section.number) for section in tournament.sections}
    keys |= {(card.name, printed.language) for card in document.cards for printed in card.printed}
    return keys | _collect_translations(document)


def _collect_translations(termbase: Document) -> set[tuple[str, str, str]]:
    """Return the (English, language, translation) of each translated form."""
    return {
        (term.list_english_forms()[0].text.casefold(), form.language, form.text)
        for term in termbase.terms
        for form in term.forms
        if form.language != SOURCE_LANGUAGE
    }


def _reject_tournament_conflicts(writer: BaseWriter, manifest: Manifest) -> None:
    """Raise `BadInput` if two files give different texts for one edition of a tournament document."""
    editions: dict[str, tuple[str, TournamentDocument]] = {}
    for name, entry in manifest.index_by_name().items():
        if document := writer.load_document(entry).tournament:
            edition = f"the {document.abbreviation} of {document.date}"
            other_name, other = editions.setdefault(edition, (name, document))
            if other != document:
                raise BadInput(
                    f"{other_name} and {name} are both {edition}, with different texts; "
                    "remove the loaded one, or give the true date with --edition"
                )


def _report_edition_conflicts(writer: BaseWriter, entry: ManifestEntry, manifest: Manifest) -> Iterator[str]:
    """Report complete rulebooks with the date of `entry` but other rules. Some editions were published misdated."""
    if editions := _index_complete_editions(writer.load_document(entry)):
        for name, other_entry in manifest.index_by_name().items():
            other_editions = _index_complete_editions(writer.load_document(other_entry))
            if any(editions[date] != other_editions[date] for date in editions.keys() & other_editions.keys()):
                yield f"has the date of {name} but other rules; import the wrongly dated one again with --edition"


def _index_complete_editions(document: Document) -> dict[str, set[str]]:
    """Map the date of each complete English rulebook to its rule numbers."""
    complete = (book for book in document.rulebooks if book.language == SOURCE_LANGUAGE and book.glossary)
    return {book.edition: {rule.number for rule in book.rules} for book in complete if book.edition}
