"""Exclusive write access to a base. A change is built in a workspace, and then committed atomically."""

import hashlib
import logging
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NoReturn

from filelock import FileLock
from tqdm import tqdm

from kb_server.errors import BadInput, InputTooLargeError
from kb_server.ingest.snapshot_builder import PreviousBuild, build_snapshot
from kb_server.models.documents import Document
from kb_server.parsers.dispatch import read_document
from kb_server.rdf.graphs import load_starter_source
from kb_server.rdf.namespaces import Source
from kb_server.rdf.snapshot import Snapshot
from kb_server.storage.data_directory import DataDirectory
from kb_server.storage.integrity import IntegrityCheck, write_checksums
from kb_server.storage.manifest import Manifest, ManifestEntry, write_manifest
from kb_server.storage.writes import DiskCache

logger = logging.getLogger(__name__)


class BaseWriter:
    def __init__(self, base: DataDirectory, workspace: Path) -> None:
        self.manifest = base.load_manifest()
        self._base, self._workspace = base, workspace
        self._cache = DiskCache(base.cache_directory)
        self._documents: dict[ManifestEntry, Document] = {}
        self._staged_copies: dict[str, Path] = {}
        self._stored_copies = {base.get_copy_path(entry) for entry in self.manifest.files}
        if self.manifest.files and not base.manifest_file.exists():
            write_manifest(self.manifest, base.manifest_file, workspace)
            logger.warning("%s: missing; restored from its backup", base.manifest_file)

    def copy_to_workspace(self, path: Path) -> tuple[Path, str]:
        """Return a copy of `path` and its SHA-256. Only the copy is parsed, so later changes to `path` are harmless."""
        limit_mb = self._base.settings.file_size_limit_mb
        if not path.is_file():
            raise BadInput(f"{path}: not a file")
        if path.stat().st_size > limit_mb << 20:
            raise InputTooLargeError(f"{path}: larger than the limit of {limit_mb} MB (MTGKB_FILE_SIZE_LIMIT_MB)")
        copy = shutil.copyfile(path, self._workspace / "incoming")
        with copy.open("r+b") as stream:
            os.fsync(stream.fileno())
            return copy, hashlib.file_digest(stream, "sha256").hexdigest()

    def stage_copy(self, copy: Path, entry: ManifestEntry) -> bool:
        """Stage `copy` until `commit`, or use it to repair the stored copy of `entry`. Return whether it repaired."""
        if self._base.get_copy_path(entry) not in self._stored_copies:
            self._staged_copies[entry.sha256] = copy.replace(self._workspace / entry.sha256)
        elif not self._base.is_copy_intact(entry):
            self._store_copy(copy, entry)
            return True
        return False

    def load_document(self, entry: ManifestEntry, display_name: str | None = None) -> Document:
        def parse_copy() -> Document:
            file = self._staged_copies.get(entry.sha256, self._base.get_copy_path(entry))
            if entry.sha256 not in self._staged_copies and not self._base.is_copy_intact(entry):
                raise BadInput(f"{file}: missing or damaged; import the original file again to repair it")
            name = display_name or entry.file_name
            with create_progress_bar(entry.file_name, file.stat().st_size) as bar:
                return read_document(file, name, entry.options, self._base.settings, bar.update)

        if entry not in self._documents:
            self._documents[entry] = self._cache.get_or_compute(entry, Document, parse_copy)
        return self._documents[entry]

    def ensure_snapshot(self, manifest: Manifest) -> Path:
        """Return the directory of an intact snapshot for `manifest`, building one if necessary."""
        directory = self._base.get_snapshot_directory(manifest)
        if not IntegrityCheck(directory).is_intact():
            staged = self._workspace / "snapshot"
            staged.mkdir()
            sources = self._load_sources(manifest)
            build_snapshot(staged, sources, self._load_previous_build(), self._cache, self._base.settings)
            write_checksums(staged)
            build_number = max(time.time_ns() // 1_000_000, int(directory.suffix[1:] or 0) + 1)
            directory = staged.rename(directory.with_suffix(f".{build_number}"))
        os.utime(directory)
        return directory

    def commit(self, manifest: Manifest) -> None:
        self.ensure_snapshot(manifest)
        if manifest == self.manifest:
            return
        # Stored copies without a manifest would be interpreted as a lost manifest.
        if not self._base.manifest_file.exists():
            write_manifest(self.manifest, self._base.manifest_file, self._workspace)
        for entry in manifest.files:
            if copy := self._staged_copies.pop(entry.sha256, None):
                self._store_copy(copy, entry)
        write_manifest(manifest, self._base.manifest_file, self._workspace)

    def clean_up(self) -> None:
        """Back up the manifest and remove what it does not need. Directories are moved, so none is partly deleted."""
        manifest = self._base.load_manifest()
        if self._base.manifest_file.exists():
            write_manifest(manifest, self._base.manifest_backup, self._workspace)
        for entry in self._documents.keys() - set(manifest.files):
            self._cache.delete(entry)
        for file in self._stored_copies - set(map(self._base.get_copy_path, manifest.files)):
            with suppress(OSError):  # the directory may contain other files
                file.unlink(missing_ok=True)
                file.parent.rmdir()
        for directory in self._base.find_stale_directories(manifest):
            with suppress(OSError):  # Windows cannot move files that a reader has open
                directory.rename(self._workspace / directory.name)

    def _store_copy(self, copy: Path, entry: ManifestEntry) -> None:
        stored_copy = self._base.get_copy_path(entry)
        if not stored_copy.exists():
            self._stored_copies.add(stored_copy)
        stored_copy.parent.mkdir(parents=True, exist_ok=True)
        copy.replace(stored_copy)

    def _load_previous_build(self) -> PreviousBuild | None:
        directory = self._base.get_snapshot_directory(self.manifest)
        with suppress(BadInput):  # an unreadable source may be the one that is being removed
            if IntegrityCheck(directory).is_intact():
                return PreviousBuild(Snapshot(directory, self._base.settings), self._load_sources(self.manifest))
        return None

    def _load_sources(self, manifest: Manifest) -> list[Source]:
        sources = [load_starter_source()]
        for name, entry in manifest.index_by_name().items():
            try:
                sources.append(Source(name, self.load_document(entry)))
            except BadInput as error:
                raise BadInput(f'a stored file cannot be read ({error}); `mtgkb remove "{name}"` removes it') from None
        return sources


@contextmanager
def open_writer(base: DataDirectory) -> Iterator[BaseWriter]:
    """Lock `base`, waiting for any other writer, and delete the workspaces of interrupted imports."""
    base.snapshots.mkdir(parents=True, exist_ok=True)
    with FileLock(base.lock_file):
        for abandoned_workspace in list(base.workspaces.glob(f"mtgkb-{'[0-9a-f]' * 16}")):
            shutil.rmtree(abandoned_workspace, ignore_errors=True)
        # The name is unique because Windows cannot delete an abandoned workspace while any program has it open.
        workspace = base.workspaces / f"mtgkb-{os.urandom(8).hex()}"
        workspace.mkdir(parents=True)
        try:
            writer = BaseWriter(base, workspace)
            try:
                yield writer
            finally:
                writer.clean_up()
        finally:
            shutil.rmtree(workspace, ignore_errors=True)


def create_progress_bar(name: str, size: int | None) -> tqdm[NoReturn]:
    """Create a bar that appears only on a terminal, and only after half a second."""
    return tqdm(desc=name, total=size, unit="B", unit_scale=True, leave=False, delay=0.5, disable=None)
