"""Shared helpers. Each benchmark module has `run_benchmark()`, and prints its own table when run."""

import os
import socket
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import psutil

from kb_server.ingest.base import Base

CORPUS = Path(__file__).parents[2] / "shared" / "corpus"


@dataclass(frozen=True)
class Row:
    """One measurement. `met` is None where there is no target."""

    description: str
    ours: str
    peer: str = ""
    ratio: str = ""
    target: str = ""
    met: bool | None = None


def measure_time[Result](work: Callable[[], Result]) -> tuple[float, Result]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


class ResourceUsage(NamedTuple):
    seconds: float
    peak_mb: int


def run_command(data_directory: Path, *arguments: object) -> ResourceUsage:
    """Run `mtgkb` on a base. Memory is sampled every few milliseconds."""
    command = [sys.executable, "-m", "kb_server", *map(str, arguments)]
    start, peak = time.perf_counter(), 0
    environment = os.environ | {"MTGKB_HOME": str(data_directory)}
    with psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.003)
    if process.returncode not in (0, 1):
        raise RuntimeError(f"mtgkb {arguments[0]} ended with status {process.returncode}")
    return ResourceUsage(time.perf_counter() - start, peak >> 20)


def list_corpus_files() -> list[Path]:
    """List the rulebooks, wiki pages and card files that can be imported."""
    rejected_names = ("fr-2019-01-25-opening-excerpt.txt", "fr-pre2009-magiccorporation-excerpt.txt")
    files = [file for part in ("rules", "wiki", "mtgjson", "scryfall") for file in (CORPUS / part).rglob("*.*")]
    return sorted(file for file in files if file.name not in rejected_names)


@cache
def _get_temporary_directory() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="mtgkb-bench-")


@cache
def build_corpus_base() -> Path:
    """Import the whole corpus, into MTGKB_BENCH_HOME if that is set, and return the data directory."""
    data_directory = Path(os.environ.get("MTGKB_BENCH_HOME") or _get_temporary_directory().name)
    run_command(data_directory, "import", *list_corpus_files())
    return data_directory


@contextmanager
def start_process_server(
    command: Callable[[int], list[object]], environment: dict[str, str] | None = None
) -> Iterator[str]:
    """Run `command` with a free loopback port, and yield the server's URL once it listens."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    arguments = list(map(str, command(port)))
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(arguments, env=os.environ | (environment or {}), **quiet) as process:
        try:
            while not _is_listening(port):
                if process.poll() is not None:
                    raise RuntimeError(f"{arguments[0]} ended with status {process.returncode}")
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


def start_mtgkb(data_directory: Path, *options: object, **environment: str) -> AbstractContextManager[str]:
    command = [sys.executable, "-m", "kb_server", "serve", *options]
    return start_process_server(
        lambda port: [*command, "--port", port], {"MTGKB_HOME": str(data_directory), **environment}
    )


def start_oxigraph(data_directory: Path) -> AbstractContextManager[str]:
    """Start Oxigraph's server on the store of `data_directory`. Its endpoint is /query."""
    store = Base(data_directory).get_snapshot().store_directory
    command = [Path(sysconfig.get_path("scripts"), "oxigraph"), "serve-read-only", "--location", store]
    return start_process_server(lambda port: [*command, "--bind", f"127.0.0.1:{port}"])


def _is_listening(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def print_table(rows: Iterable[Row]) -> None:
    print("| Measured | Ours | Peer | Ratio | Target |\n|---|---|---|---|---|")
    for row in rows:
        verdict = {True: ": met", False: ": **missed**", None: ""}[row.met]
        print(f"| {row.description} | {row.ours} | {row.peer} | {row.ratio} | {row.target}{verdict} |", flush=True)
