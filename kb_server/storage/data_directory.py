"""The layout of a base's directory (MTGKB_HOME). It can also contain the user's own files, under any name."""

import hashlib
import os
import re
from functools import cached_property
from pathlib import Path

import msgspec
import platformdirs

from kb_server.errors import BadInput
from kb_server.settings import Settings
from kb_server.storage.fingerprint import get_build_fingerprint
from kb_server.storage.integrity import CHECKSUMS_FILE
from kb_server.storage.manifest import Manifest, ManifestEntry, read_manifest

# A reader may still have the previous snapshot open.
_RETAINED_SNAPSHOT_COUNT = 2
_SNAPSHOT_NAME = re.compile(r"[0-9a-f]{12}-[0-9a-f]{12}(\.\d+)?")
_SNAPSHOT_MARKERS = (CHECKSUMS_FILE, "store/CURRENT", "search/digests")


class DataDirectory:
    """The manifest determines the snapshot's name, so replacing that one file switches all readers to a new build."""

    def __init__(self, directory: str | os.PathLike[str] | None = None, settings: Settings | None = None) -> None:
        self.settings = settings or Settings.from_environment()
        directory = directory or os.environ.get("MTGKB_HOME") or platformdirs.user_data_path("mtgkb", appauthor=False)
        self.directory = Path(directory).expanduser().absolute()
        self.manifest_file = self.directory / "manifest.json"
        self.manifest_backup = self.directory / "mtgkb-manifest.backup"
        self.lock_file = self.directory / "mtgkb.lock"
        self.downloads_file = self.directory / "mtgkb-downloads.json"
        self.workspaces = self.directory / "building"
        self.files = self.directory / "files"
        self.snapshots = self.directory / "snapshots"
        self.caches = self.directory / "cache"

    @cached_property
    def cache_directory(self) -> Path:
        """The cache of this build fingerprint, which is also its name."""
        return self.caches / get_build_fingerprint(self.caches)

    def load_manifest(self) -> Manifest:
        """Read the manifest, or else its backup. Raise `BadInput` if both are lost but imported files remain."""
        if self.manifest_file.exists():
            return read_manifest(self.manifest_file)
        backup = read_manifest(self.manifest_backup)
        if any(self.get_copy_path(entry).exists() for entry in backup.files):
            return backup
        for file in self.files.glob(f"{'[0-9a-f]' * 64}/*"):
            if self.is_copy_intact(ManifestEntry(file.name, file.parent.name)):
                if self.manifest_file.exists():  # a concurrent first import has just finished
                    return read_manifest(self.manifest_file)
                raise BadInput(
                    f"{self.manifest_file}: missing, but {self.files} contains imported files; restore the manifest, "
                    "or move that directory elsewhere and run `mtgkb import DIRECTORY`"
                )
        return Manifest()

    def get_copy_path(self, entry: ManifestEntry) -> Path:
        return self.files / entry.sha256 / entry.file_name

    def is_copy_intact(self, entry: ManifestEntry) -> bool:
        try:
            with self.get_copy_path(entry).open("rb") as stream:
                return hashlib.file_digest(stream, "sha256").hexdigest() == entry.sha256
        except FileNotFoundError, IsADirectoryError:
            return False

    def get_snapshot_directory(self, manifest: Manifest) -> Path:
        """Return the path of the latest build for `manifest`. It does not exist if there is no build."""
        manifest_digest = hashlib.sha256(msgspec.json.encode(manifest)).hexdigest()[:12]
        return self._find_latest_build(f"{self.cache_directory.name}-{manifest_digest}")

    def find_stale_directories(self, manifest: Manifest) -> list[Path]:
        """List the snapshots that `manifest` and recent readers do not need, and the caches of other releases."""
        snapshots = sorted(filter(_is_snapshot, self.snapshots.iterdir()), key=lambda path: path.stat().st_mtime_ns)
        latest_builds = [path for path in snapshots if path == self._find_latest_build(path.stem)]
        retained = {self.get_snapshot_directory(manifest), *latest_builds[-_RETAINED_SNAPSHOT_COUNT:]}
        caches = {self.caches / path.name.partition("-")[0] for path in snapshots} - {self.cache_directory}
        return [*caches, *(path for path in snapshots if path not in retained)]

    def _find_latest_build(self, snapshot_name: str) -> Path:
        # Builds are named `snapshot_name.NUMBER`: workers cache open stores by path, so a rebuild needs a new path.
        builds = (path for path in self.snapshots.glob(f"{snapshot_name}.*") if path.suffix[1:].isdecimal())
        return max(builds, key=lambda path: int(path.suffix[1:]), default=self.snapshots / snapshot_name)


def _is_snapshot(path: Path) -> bool:
    return bool(_SNAPSHOT_NAME.fullmatch(path.name)) and any((path / name).is_file() for name in _SNAPSHOT_MARKERS)
