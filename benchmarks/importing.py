"""Importing the whole corpus, against the lower bound of JSON parsing plus a bulk load."""

import json
import lzma
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from pyoxigraph import RdfFormat, Store

from benchmarks.harness import CORPUS, Row, list_corpus_files, measure_time, print_table, run_command
from kb_server.ingest.base import Base

SMALL_FILES = ["mtgjson/decks/Elves_MBS.json.xz", "wiki/cipher-fr.txt"]


def run_benchmark() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as temporary_directory:
        data_directory = Path(temporary_directory, "home")
        small = [CORPUS / name for name in SMALL_FILES]
        full = run_command(data_directory, "import", *(file for file in list_corpus_files() if file not in small))
        for file in small:
            ratio = (added := run_command(data_directory, "import", file)).seconds / full.seconds
            yield Row(f"Add {file.name}", f"{added.seconds:.1f} s", "full build", f"{ratio:.1%}", "< 10%", ratio < 0.1)

        parsing, _ = measure_time(_parse_all)
        dump = Path(temporary_directory, "dump.nq")
        Base(data_directory).get_snapshot().store.dump(dump, RdfFormat.N_QUADS)
        loading, _ = measure_time(lambda: Store(Path(temporary_directory, "peer")).bulk_load(path=dump))
        ratio = full.seconds / (parsing + loading)
        peer = f"json {parsing:.0f} s + bulk load {loading:.0f} s"
        yield Row("Import the corpus", f"{full.seconds:.0f} s", peer, f"{ratio:.2f}× its time", "≤ 3×", ratio <= 3)
        yield Row("Import the corpus: memory", f"{full.peak_mb} MB", target="< 2 GB", met=full.peak_mb < 2000)

        baseline_mb, repeated_mb = (
            _measure_repeated_printings(Path(temporary_directory), times) for times in (10, 100)
        )
        yield Row(
            "Printings 100 times over: memory",
            f"{repeated_mb} MB",
            f"10 times: {baseline_mb} MB",
            target="level",
            met=repeated_mb < baseline_mb * 1.1,
        )


def _parse_all() -> None:
    for file in list_corpus_files():
        if file.name.endswith((".json", ".json.xz")):
            json.loads(lzma.decompress(file.read_bytes()) if file.suffix == ".xz" else file.read_bytes())


def _measure_repeated_printings(temporary_directory: Path, times: int) -> int:
    card_set = json.loads(lzma.decompress((CORPUS / "mtgjson/sets/GTC.json.xz").read_bytes()))
    card_set["data"]["cards"] *= times
    with (temporary_directory / "repeated.json").open("w", encoding="utf-8") as stream:
        json.dump(card_set, stream)
    shutil.rmtree(temporary_directory / "small", ignore_errors=True)
    return run_command(temporary_directory / "small", "import", temporary_directory / "repeated.json").peak_mb


if __name__ == "__main__":
    print_table(run_benchmark())
