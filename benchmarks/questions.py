"""How often a deciding rule is among the first three results for a question, and how long the search takes."""

import json
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.harness import CORPUS, Row, build_corpus_base, measure_time, print_table
from benchmarks.lookup import sample_names
from kb_server.ingest.base import Base
from kb_server.rdf.namespaces import get_local_name
from kb_server.rdf.snapshot import Snapshot
from kb_server.search.lookup import search_base

TARGETS = {"English": 80, "English, naming cards": 50, "French": 70, "Japanese": 70}
LANGUAGE_NAMES = {"en": "English", "fr": "French", "ja": "Japanese"}

type Question = dict[str, Any]


def run_benchmark() -> Iterator[Row]:
    own_questions = _read_questions(Path(__file__).with_name("questions.jsonl"))
    test_questions = [question for question in own_questions if question["split"] == "test"]
    shared_questions = _read_questions(CORPUS.parent / "rules-questions.jsonl")
    snapshot = Base(build_corpus_base()).get_snapshot()
    yield _compare_times(snapshot, [question["question"] for question in test_questions])
    yield from _measure_accuracy(snapshot, test_questions, "test split")
    yield from _measure_accuracy(snapshot, shared_questions, "shared set")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as directory:
        starter = Base(Path(directory)).get_snapshot()
        rows = _measure_accuracy(starter, test_questions, "test split, starter base")
        yield from (Row(row.description, row.ours) for row in rows)


def _read_questions(path: Path) -> list[Question]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def _measure_accuracy(snapshot: Snapshot, questions: list[Question], set_name: str) -> Iterator[Row]:
    outcomes = defaultdict(list)
    for question in questions:
        group = LANGUAGE_NAMES[question["lang"]]
        group += ", naming cards" if question["lang"] == "en" and question.get("cards") else ""
        results = search_base(snapshot, question["question"]).results[:3]
        numbers = {get_local_name(result.iri) for result in results if result.kind == "rule"}
        outcomes[group].append(not numbers.isdisjoint(question["rules"]))
    for group, target in TARGETS.items():
        hit_count, total = sum(outcomes[group]), len(outcomes[group])
        percent = 100 * hit_count / total
        summary = f"{percent:.0f}% ({hit_count} of {total})"
        yield Row(f"{group}: {set_name}", summary, target=f"≥ {target}%", met=percent >= target)


def _compare_times(snapshot: Snapshot, questions: list[str]) -> Row:
    """Compare median times in one process. No query repeats, so none is answered from a cache."""
    question_time, name_time = (
        median(measure_time(partial(search_base, snapshot, text))[0] for text in texts)
        for texts in (questions, sample_names(snapshot))
    )
    ratio = question_time / name_time
    times = f"{question_time * 1e3:.1f} ms", f"a name {name_time * 1e3:.1f} ms"
    return Row("A question, median", *times, f"{ratio:.1f}× its time", "≤ 3×", ratio <= 3)


if __name__ == "__main__":
    print_table(run_benchmark())
