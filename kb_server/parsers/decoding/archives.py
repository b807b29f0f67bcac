"""Chunked reading of uncompressed, compressed and zip files, with a size limit."""

import bz2
import gzip
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from compression import zstd
from io import SEEK_END, BufferedIOBase
from pathlib import PurePosixPath
from typing import IO, NamedTuple

from kb_server.errors import BadInput, InputTooLargeError, Message

ZIP_SIGNATURE = b"PK\x03\x04"
OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_CODEC_ERRORS = (lzma.LZMAError, zlib.error, zstd.ZstdError)
# zipfile raises RuntimeError for an encrypted member or an unknown compression method.
ARCHIVE_ERRORS = (EOFError, OSError, ValueError, RuntimeError, zipfile.BadZipFile, *_CODEC_ERRORS)

_CHUNK_SIZE = 1 << 16
# After this many unpacked bytes, the extrapolated total size is accurate to a factor of two.
_SAMPLE_SIZE = 16 << 20
_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], BufferedIOBase]] = {
    b"\x1f\x8b": lambda file: gzip.GzipFile(fileobj=file),
    b"\xfd7zXZ\0": lzma.LZMAFile,
    b"BZh": bz2.BZ2File,
    b"\x28\xb5\x2f\xfd": zstd.ZstdFile,
    b"\x50\x2a\x4d\x18": zstd.ZstdFile,  # pzstd starts with a skippable frame.
}


class ArchiveMember(NamedTuple):
    """The content of one file. `name` is None except in a zip archive."""

    name: str | None
    chunks: Iterator[bytes]


class Unpacker:
    """Detect the compression of `file`. Call `progress` with the number of bytes read since its last call."""

    def __init__(self, file: IO[bytes], limit_mb: int, progress: Callable[[int], object]) -> None:
        self._file = file
        self._file_size = file.seek(0, SEEK_END)
        self._limit_mb = limit_mb
        self._progress = progress
        self._offset = 0
        self._unpacked_size = 0

    def list_members(self) -> list[ArchiveMember]:
        """Return the members, which must be read in order."""
        self._file.seek(0)
        header = self._file.read(8)
        if header.startswith(ZIP_SIGNATURE):
            try:
                archive = zipfile.ZipFile(self._file)
            except ARCHIVE_ERRORS as error:
                raise BadInput(Message("the zip archive is cut off or damaged ({error})", error=error)) from None
            # The parser of an Office document needs the whole archive.
            if "[Content_Types].xml" not in (names := archive.namelist()):
                # Skip directories, and the hidden files that macOS adds.
                names = [name for name in names if name[-1:] != "/" and PurePosixPath(name).name[:1] != "."]
                return [ArchiveMember(name, self._iter_chunks(archive.open, name)) for name in names]
        self._file.seek(0)
        for signature, decompress in _DECOMPRESSORS.items():
            if header.startswith(signature):
                return [ArchiveMember(None, self._iter_chunks(decompress, self._file))]
        return [ArchiveMember(None, self._iter_chunks(lambda file: file, self._file))]

    def report_progress(self, offset: int) -> None:
        if offset > self._offset:
            self._progress(offset - self._offset)
            self._offset = offset

    def _iter_chunks(self, open_stream: Callable[..., IO[bytes] | BufferedIOBase], source: object) -> Iterator[bytes]:
        try:
            stream = open_stream(source)
            while chunk := stream.read(_CHUNK_SIZE):
                self.report_progress(self._file.tell())
                self._check_unpacked_size(len(chunk))
                yield chunk
        except ARCHIVE_ERRORS as error:
            raise BadInput(
                Message("cannot be unpacked past byte {offset:,}: {error}", offset=self._file.tell(), error=error)
            ) from None

    def _check_unpacked_size(self, size: int) -> None:
        """Add `size` to the total. Check half the extrapolated total too, as reaching the limit can take minutes."""
        self._unpacked_size += size
        estimate = self._unpacked_size * self._file_size // self._offset if self._unpacked_size > _SAMPLE_SIZE else 0
        if max(self._unpacked_size, estimate // 2) > self._limit_mb << 20:
            raise InputTooLargeError(
                Message(
                    "unpacks to over the limit of {limit_mb} MB (MTGKB_UNPACKED_SIZE_LIMIT_MB)", limit_mb=self._limit_mb
                )
            )
