"""Open the current snapshot of a data directory, and build it if it is missing or damaged."""

import os
from contextlib import suppress
from pathlib import Path

from kb_server.rdf.snapshot import Snapshot
from kb_server.settings import Settings
from kb_server.storage.data_directory import DataDirectory
from kb_server.storage.integrity import IntegrityCheck
lazy from kb_server.ingest.importer import rebuild_snapshot


class Base(DataDirectory):
    def __init__(self, directory: str | os.PathLike[str] | None = None, settings: Settings | None = None) -> None:
        super().__init__(directory, settings)
        self._current: tuple[object, Snapshot, IntegrityCheck] | None = None

    def get_snapshot(self) -> Snapshot:
        """Return the current snapshot, building it if it is missing or damaged. Repeated calls are cheap."""
        stamp = self._get_manifest_stamp()
        if self._current is None or self._current[0] != stamp or not self._is_open_snapshot_intact():
            directory = self._prepare_snapshot()
            if self._current:
                self._current[1].caches.clear()  # Cached values that reference the snapshot would delay its closing.
            self._current = stamp, Snapshot(directory, self.settings), IntegrityCheck(directory)
        return self._current[1]

    def _prepare_snapshot(self) -> Path:
        manifest = self.load_manifest()
        directory = self.get_snapshot_directory(manifest)
        is_intact = IntegrityCheck(directory).is_intact()
        if is_intact and (self.manifest_file.exists() or not manifest.files):
            return directory
        if not is_intact:
            return rebuild_snapshot(self)
        with suppress(OSError):  # restores the manifest, unless the base is read-only
            return rebuild_snapshot(self)
        return directory

    def _is_open_snapshot_intact(self) -> bool:
        return self._current is not None and self._current[2].is_intact()

    def _get_manifest_stamp(self) -> object:
        """Return a value that changes whenever the manifest is replaced."""
        try:
            stat = self.manifest_file.stat()
        except FileNotFoundError:
            return None
        return stat.st_ino, stat.st_mtime_ns, stat.st_size
