"""The manifest: the list of imported files. Everything in a base except it and those files can be rebuilt."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path, PurePath
from typing import Annotated

import msgspec
from msgspec import Struct

from kb_server.errors import BadInput
from kb_server.models.documents import ReadOptions

FORMAT_VERSION = 1


class ManifestEntry(Struct, frozen=True):
    """An imported file. `origin` is the path or URL from which it was first imported."""

    file_name: str
    sha256: str
    options: ReadOptions = ReadOptions()
    origin: str | None = None

    def __post_init__(self) -> None:
        if not re.fullmatch("[0-9a-f]{64}", self.sha256) or PurePath(self.file_name).name != self.file_name:
            raise ValueError(f"sha256 {self.sha256!r} and file_name {self.file_name!r} name no file in files/")


class Manifest(Struct, frozen=True, forbid_unknown_fields=True):
    format: int = FORMAT_VERSION
    files: tuple[ManifestEntry, ...] = ()

    def index_by_name(self) -> dict[str, ManifestEntry]:
        """Map source names to entries. A source name is the file name, plus a digest prefix if it is not unique."""
        name_counts = Counter(["starter", *(entry.file_name for entry in self.files)])
        entries = {}
        for entry in self.files:
            path = PurePath(entry.file_name)
            entries[path.name if name_counts[path.name] == 1 else f"{path.stem}~{entry.sha256[:8]}{path.suffix}"] = (
                entry
            )
        return entries


class _FormatHeader(Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


def build_manifest(files: Iterable[ManifestEntry]) -> Manifest:
    return Manifest(files=tuple(sorted(files, key=lambda entry: (entry.file_name, entry.sha256))))


def read_manifest(file: Path) -> Manifest:
    try:
        data = file.read_bytes()
        if (version := msgspec.json.decode(data, type=_FormatHeader).format) > FORMAT_VERSION:
            raise BadInput(f"{file}: format {version} comes from a newer mtgkb; upgrade to open this base")
        return msgspec.json.decode(data, type=Manifest)
    except FileNotFoundError:
        return Manifest()
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise BadInput(
            f"{file}: damaged, or not written by mtgkb ({error}); set MTGKB_HOME to another directory, "
            "or move this file away so that mtgkb recovers the base"
        ) from None


def write_manifest(manifest: Manifest, file: Path, workspace: Path) -> None:
    """Write `manifest` to `file` atomically and durably, through a temporary file in `workspace`."""
    temporary_file = workspace / "manifest"
    with temporary_file.open("wb") as stream:
        stream.write(msgspec.json.format(msgspec.json.encode(manifest)))
        stream.flush()
        os.fsync(stream.fileno())
    temporary_file.replace(file)
