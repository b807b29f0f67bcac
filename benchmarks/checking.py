"""Segments a second of the whole `mtgkb check` command, beside translate-toolkit's `pofilter` on the same PO file."""

import subprocess
import sys
from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path
from tempfile import TemporaryDirectory

from translate.storage.po import pofile

from benchmarks.accuracy import LANGUAGES, load_official_lines
from benchmarks.harness import Row, measure_time, print_table, run_command

RUNS = 2
POFILTER = [sys.executable, "-c", "from translate.filters.pofilter import main; main()", "--progress=none"]


def write_po(file: Path, language: str, size: int) -> Path:
    """Write `size` official lines to `file`. Repeated lines get a numeric prefix, so that all are distinct."""
    lines = dict([*load_official_lines(held_out=False)[language], *load_official_lines(held_out=True)[language]])
    catalog = pofile()
    catalog.settargetlanguage(language)
    for round_index, (source, target) in islice(product(range(100), lines.items()), size):
        number = f"{round_index} | " if round_index else ""
        catalog.addsourceunit(number + source).target = number + target
    file.write_bytes(bytes(catalog))
    return file


def run_benchmark() -> Iterator[Row]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        directory = Path(name)
        run_command(directory / "home", "sources")
        for language, language_name in LANGUAGES.items():
            small, large = (write_po(directory / f"{size}.po", language, size) for size in (10_000, 100_000))
            peer_command = [*POFILTER, f"--language={language}", small, directory / "filtered.po"]
            ours, peer = float("inf"), float("inf")
            for _ in range(RUNS):
                ours = min(ours, run_command(directory / "home", "check", small, "--lang", language).seconds)
                peer = min(
                    peer,
                    measure_time(lambda command=peer_command: subprocess.run(command, check=True, capture_output=True))[
                        0
                    ],
                )
            speeds = f"{10_000 / ours:,.0f}/s", f"pofilter {10_000 / peer:,.0f}/s"
            yield Row(f"{language_name}: check 10,000 segments", *speeds, f"{peer / ours:.1f}×", "2×", peer / ours >= 2)
            cost = run_command(directory / "home", "check", large, "--lang", language)
            growth = cost.seconds / ours
            measured = f"{100_000 / cost.seconds:,.0f}/s, {cost.peak_mb} MB"
            yield Row(
                f"{language_name}: check 100,000 segments",
                measured,
                "",
                f"{growth:.1f}× the time",
                "≤ 11×",
                growth <= 11,
            )


if __name__ == "__main__":
    print_table(run_benchmark())
