"""Detect damage to a snapshot's files. Their contents are read only after a metadata change, and once a day."""

import os
import time
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec

CHECKSUMS_FILE = "checksums"
_VERIFIED_FILE = "verified"
_VERIFICATION_INTERVAL_SECONDS = 24 * 3600
# A large base has hundreds of files, whose metadata takes longer to read than a small query takes to answer.
_CHECK_INTERVAL_SECONDS = 1
_CHUNK_BYTES = 1 << 20


def write_checksums(directory: Path) -> None:
    """Record a checksum of each file in `directory`, and fsync it so that a power failure cannot leave it zeroed."""
    checksums = {}
    for file in directory.rglob("*"):
        if file.is_file() and not file.name.endswith(".lock"):  # tantivy's readers write to its lock files
            with file.open("r+b") as stream:
                os.fsync(stream.fileno())
            checksums[file.relative_to(directory).as_posix()] = _compute_checksum(file)
    (directory / CHECKSUMS_FILE).write_bytes(msgspec.json.encode(checksums))


class IntegrityCheck:
    """Compares the files of one snapshot with the checksums that its build recorded."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._verified_metadata = b""
        self._next_check_time = 0.0
        try:
            checksums = msgspec.json.decode((directory / CHECKSUMS_FILE).read_bytes(), type=dict[str, int])
        except OSError, ValueError, msgspec.MsgspecError:
            checksums = {}
        self._checksums = {str(directory / name): checksum for name, checksum in checksums.items()}

    def is_intact(self) -> bool:
        """Compare the files with their checksums. This usually costs one `stat` per file, at most once a second."""
        if time.monotonic() < self._next_check_time:
            return True
        try:
            metadata = self._encode_metadata()
            if metadata != self._verified_metadata and not self._verify_contents(metadata):
                return False
        except OSError:
            return False
        self._verified_metadata, self._next_check_time = metadata, time.monotonic() + _CHECK_INTERVAL_SECONDS
        return True

    def _encode_metadata(self) -> bytes:
        stats = [(stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for stat in map(os.stat, self._checksums)]
        return msgspec.msgpack.encode((time.time() // _VERIFICATION_INTERVAL_SECONDS, stats))

    def _verify_contents(self, metadata: bytes) -> bool:
        record_file = self._directory / _VERIFIED_FILE
        with suppress(OSError):
            if record_file.read_bytes() == metadata:
                return True
        if not self._checksums or any(_compute_checksum(Path(path)) != crc for path, crc in self._checksums.items()):
            return False
        with suppress(OSError):  # the base may be read-only
            record_file.write_bytes(metadata)
        return True


def _compute_checksum(file: Path) -> int:
    checksum = 0
    with file.open("rb", buffering=0) as stream:
        while chunk := stream.read(_CHUNK_BYTES):
            checksum = zlib.crc32(chunk, checksum)
    return checksum
