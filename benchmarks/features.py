"""Each feature through each interface, on the starter base and the whole corpus; and start-up times."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import httpx2

from benchmarks.checking import write_po
from benchmarks.harness import Row, build_corpus_base, measure_time, print_table, run_command, start_mtgkb
from benchmarks.reasoning import make_scenario
from kb_server import KnowledgeBase, open_base

LABELS = "SELECT ?thing ?name { ?thing skos:prefLabel ?name } LIMIT %d"
PAGES = ["/", "/term/creature", "/term/flying", "/rule/702", "/rule/704.5", "/card/last-thoughts", "/search?q=counter"]
PAGES += ["/terms", "/cards?lang=ja", "/rules", "/changes", "/coverage", "/ontology", "/what-if?example=cipher/flicker"]


class Feature(NamedTuple):
    name: str
    command: list[object]
    path: str | None
    call: Callable[[KnowledgeBase], object]
    body: Path | None = None


def run_benchmark() -> Iterator[Row]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary_directory:
        directory = Path(temporary_directory)
        starter, full = directory / "starter", build_corpus_base()
        first = run_command(starter, "sources")
        yield Row("First use, which builds the starter base", f"{first.seconds:.1f} s, {first.peak_mb} MB")
        common_features = list(_list_common_features(directory))
        yield from _measure_features("starter", starter, common_features)
        yield from _measure_features("corpus", full, [*common_features, *_list_corpus_features(directory)])
        yield from _measure_startup(starter, full)


def _list_common_features(directory: Path) -> Iterator[Feature]:
    yield Feature(
        "lookup", ["lookup", "piétinement"], "/api/lookup?q=piétinement", lambda base: base.lookup("piétinement")
    )
    yield Feature("rule", ["rule", "702.99"], "/api/rule/702.99", lambda base: base.rule("702.99"))
    yield from (_make_query_feature(directory, size) for size in (300, 3_000))
    for events in (10, 100):
        (file := directory / f"{events}.json").write_text(json.dumps(make_scenario(events)), "utf-8")
        yield Feature(
            f"reason, {events} events", ["reason", file], "/api/reason", lambda base, f=file: base.reason(f), file
        )
    for size in (1_000, 10_000):
        file = write_po(directory / f"{size}.po", "fr", size)
        yield Feature(
            f"check, {size:,} segments", ["check", file], "/api/check", lambda base, f=file: base.check(f), file
        )
    yield Feature("export TBX", ["export", "--format", "tbx"], None, lambda base: base.export("tbx"))


def _make_query_feature(directory: Path, size: int) -> Feature:
    (file := directory / f"{size}.rq").write_text(query := LABELS % size, "utf-8")
    path = str(httpx2.URL("/sparql", params={"query": query}))
    return Feature(f"query, {size:,} rows", ["query", file], path, lambda base: base.query(query))


def _list_corpus_features(directory: Path) -> Iterator[Feature]:
    yield _make_query_feature(directory, 30_000)
    old, new = "2016-09-30", "2026-08-07"
    yield Feature(
        "diff, ten years", ["diff", old, new], f"/api/diff?old={old}&new={new}", lambda base: base.diff(old, new)
    )
    yield Feature("audit, Chinese", ["audit", "--lang", "zh"], "/api/audit?lang=zh", lambda base: base.audit("zh"))
    command, path = ["concordance", "creature", "--lang", "ja"], "/api/concordance?q=creature&lang=ja"
    yield Feature("concordance", command, path, lambda base: base.concordance("creature", "ja"))


def _measure_features(base_name: str, data_directory: Path, features: list[Feature]) -> Iterator[Row]:
    """Time each feature. HTTP and Python run twice, as the first call of a process fills caches."""
    with (
        start_mtgkb(data_directory) as url,
        httpx2.Client(base_url=url, timeout=120) as client,
        open_base(data_directory) as base,
    ):

        def send_request(path: str, body: Path | None = None) -> None:
            client.request("POST" if body else "GET", path, content=body and body.read_bytes()).raise_for_status()

        for name, command, path, call, body in features:
            usage = run_command(data_directory, *command)
            times = [f"command {usage.seconds * 1e3:.0f} ms, {usage.peak_mb} MB"]
            times += [f"HTTP {_time_cold_and_warm(send_request, path, body)}"] if path else []
            yield Row(f"{name} ({base_name})", "; ".join([*times, f"Python {_time_cold_and_warm(call, base)}"]))
        cold_times = {path: measure_time(lambda path=path: send_request(path))[0] for path in PAGES}
        warm_time = {path: measure_time(lambda path=path: send_request(path))[0] for path in PAGES}
        for visit, times in (("first visit", cold_times), ("again", warm_time)):
            worst = max(times, key=times.get)
            measured = f"median {median(times.values()) * 1e3:.0f} ms; worst {times[worst] * 1e3:.0f} ms, `{worst}`"
            yield Row(f"{len(PAGES)} pages, {visit} ({base_name})", measured)


def _time_cold_and_warm(work: Callable[..., object], *arguments: object) -> str:
    first, warm_time = (measure_time(lambda: work(*arguments))[0] * 1e3 for _ in range(2))
    return f"{first:.0f} → {warm_time:.0f} ms"


def _measure_startup(starter: Path, full: Path) -> Iterator[Row]:
    bare = median(
        measure_time(lambda: subprocess.run([sys.executable, "-c", "pass"], check=True))[0] for _ in range(15)
    )
    for command in (["--help"], ["lookup", "cipher"], ["rule", "702.99c"]):
        ours = median(run_command(full, *command).seconds for _ in range(9))
        peer, ratio = f"`python -c pass` {bare * 1e3:.0f} ms", ours / bare
        yield Row(
            f"`mtgkb {' '.join(command)}` (corpus)",
            f"{ours * 1e3:.0f} ms",
            peer,
            f"{ratio:.0f}× its time",
            "≤ 25×",
            ratio <= 25,
        )

    def request_first_response(data_directory: Path) -> None:
        with start_mtgkb(data_directory) as url:
            httpx2.get(f"{url}/api/lookup?q=cipher", timeout=60).raise_for_status()

    small, large = (
        median(
            measure_time(lambda data_directory=data_directory: request_first_response(data_directory))[0]
            for _ in range(3)
        )
        for data_directory in (starter, full)
    )
    ratio = large / small
    description = "`serve`: start, one answer, stop (corpus)"
    yield Row(description, f"{large:.2f} s", f"starter {small:.2f} s", f"{ratio:.2f}× its time", "≤ 1.2×", ratio <= 1.2)


if __name__ == "__main__":
    print_table(run_benchmark())
