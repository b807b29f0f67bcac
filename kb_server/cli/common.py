"""Options, input and output that several commands share."""

import argparse
import os
import shutil
import stat
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import msgspec

from kb_server.errors import BadInput, InputTooLargeError
lazy from kb_server.ingest.base import Base
lazy from kb_server.rdf.snapshot import Snapshot

type Subparsers = argparse._SubParsersAction[argparse.ArgumentParser]
# A handler returns the exit status, or None for 0.
type CommandHandler = Callable[[Base, argparse.Namespace], int | None]


def add_command(commands: Subparsers, name: str, handler: CommandHandler, summary: str) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=summary)
    parser.set_defaults(handler=handler)
    return parser


def add_json_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def print_json(result: object) -> None:
    print(msgspec.json.format(msgspec.json.encode(result)).decode())


def print_error(error: object) -> None:
    print("mtgkb:", " ".join(str(error).splitlines()), file=sys.stderr)


def read_input(base: Base, path: str) -> bytes:
    """Read a query or scenario from the file `path`, or from standard input if `path` is `-`."""
    limit_kb = base.settings.upload_size_limit_kb
    with sys.stdin.buffer if path == "-" else Path(path).open("rb") as stream:
        data = stream.read((limit_kb << 10) + 1)
    if len(data) > limit_kb << 10:
        raise InputTooLargeError(f"{path}: larger than the limit of {limit_kb} kB (MTGKB_UPLOAD_SIZE_LIMIT_KB)")
    return data


def open_snapshot(base: Base) -> Snapshot:
    """Return the snapshot of `base`. If it must be built first, say so on a terminal."""
    if sys.stderr.isatty() and not base.get_snapshot_directory(base.load_manifest()).is_dir():
        print(
            f"Building the base in {base.directory}. This happens on first use and after an upgrade.", file=sys.stderr
        )
    return base.get_snapshot()


@contextmanager
def open_output(base: Base, path: Path | None, format: str = "") -> Iterator[IO[bytes]]:
    """Open standard output, or a file that replaces `path` atomically once it is complete."""
    if path is None or str(path) == "-":
        if format == "xlsx" and sys.stdout.isatty():
            raise BadInput("XLSX is not for a terminal; name a file with -o")
        yield sys.stdout.buffer
    elif not path.parent.is_dir():
        raise BadInput(f"{path}: there is no directory {path.parent}")
    elif path.exists() and not path.is_file():  # a pipe or device
        with path.open("wb") as stream:
            yield stream
    else:
        validate_output_path(base, path, {})
        path = path.resolve()
        temporary_file = path.with_name(f".{path.name}.{os.getpid()}.draft")
        try:
            with temporary_file.open("wb") as stream:
                yield stream
            if path.exists():
                shutil.copymode(path, temporary_file)
            temporary_file.replace(path)
        finally:
            temporary_file.unlink(missing_ok=True)


def validate_output_path(base: Base, path: Path | None, inputs: Mapping[str, Path | None]) -> None:
    """Reject a `path` that belongs to `base` or is one of `inputs`, whose keys are descriptions. `-` is a stream."""
    if path is None or str(path) == "-":
        return
    for description, input_path in inputs.items():
        if input_path and (_is_standard_input(path) if str(input_path) == "-" else _is_same_file(path, input_path)):
            raise BadInput(f"{path}: would overwrite {description}; they must be different files")
    resolved = Path(os.path.realpath(path))
    reserved_paths = [base.manifest_file, base.manifest_backup, base.files, base.snapshots, base.caches]
    reserved_paths += [base.workspaces, base.lock_file, base.downloads_file]
    if any(
        _is_same_file(ancestor, reserved) for ancestor in (resolved, *resolved.parents) for reserved in reserved_paths
    ):
        raise BadInput(f"{path}: is among the files of the base in {base.directory}; name another output file")


def _is_same_file(first: Path, second: Path) -> bool:
    """Compare two paths. Those that do not exist yet are compared case-insensitively, as on Windows and macOS."""
    if first.exists() and second.exists():
        return first.samefile(second)
    if first.exists() or second.exists():
        return False
    return os.path.realpath(first).casefold() == os.path.realpath(second).casefold()


def _is_standard_input(path: Path) -> bool:
    with suppress(OSError, ValueError):  # `path` does not exist, or standard input has no file descriptor
        stdin_stat = os.fstat(sys.stdin.fileno())
        return stat.S_ISREG(stdin_stat.st_mode) and os.path.samestat(stdin_stat, path.stat())
    return False
