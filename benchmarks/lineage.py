"""Pairing the rules of two editions: against difflib's closest matches, and a translation against its English."""

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher, get_close_matches

from benchmarks.harness import CORPUS, Row, measure_time, print_table
from kb_server.lineage.history import align_editions
from kb_server.lineage.outline import Outline, build_outline
from kb_server.models.documents import ReadOptions
from kb_server.models.rule_numbers import get_parent_number
from kb_server.models.rules import Rulebook
from kb_server.parsers.dispatch import read_document
from kb_server.settings import Settings

Pairs = dict[str, str]


def run_benchmark() -> Iterator[Row]:
    yield from _compare_with_peer("en-2016-09-30", "en-2026-08-07", speed_target=20)
    yield from _compare_with_peer("en-2022-11-18", "en-2023-11-17", speed_target=None)
    for translation in ("zh-2026-01-16", "ja-2026-01-16-excerpt"):
        for other in ("en-2026-08-07", "en-2023-11-17", "en-2013-02-01"):
            yield _compare_with_english(translation, other, "en-2026-01-16", other)
    yield _compare_with_english("zh-2023-11-17", "zh-2026-01-16", "en-2023-11-17", "en-2026-01-16")


def align_with_difflib(old: Rulebook, new: Rulebook) -> Pairs:
    """Apply Academy Ruins' method: closest matches on words, cut-off 0.4, best pair first. Skip unchanged rules."""
    olds, news = ({r.number: tuple(r.text.split()) for r in book.rules if "." in r.number} for book in (old, new))
    pairs = {number: number for number, words in olds.items() if news.get(number) == words}
    numbers_by_words: dict[tuple[str, ...], list[str]] = {}
    for number in news:
        if number not in pairs:
            numbers_by_words.setdefault(news[number], []).append(number)
    matches = [
        (-SequenceMatcher(None, close, words).ratio(), before, after)
        for before, words in olds.items()
        if before not in pairs
        for close in get_close_matches(words, numbers_by_words, cutoff=0.4)
        for after in numbers_by_words[close]
    ]
    paired_numbers = set(pairs)
    for _, before, after in sorted(matches):
        if before not in pairs and after not in paired_numbers:
            pairs[before] = after
            paired_numbers.add(after)
    return pairs


def _compare_with_peer(old_name: str, new_name: str, speed_target: int | None) -> Iterator[Row]:
    old, new = _read_rulebook(old_name), _read_rulebook(new_name)
    our_time, ours = measure_time(lambda: align_editions(build_outline([old]), build_outline([new])))
    peer_time, peer_pairs = measure_time(lambda: align_with_difflib(old, new))
    description, ratio = f"Pairing {old.edition} with {new.edition}", peer_time / our_time
    target, met = (f"{speed_target}×", ratio >= speed_target) if speed_target else ("", None)
    yield Row(f"{description}: time", f"{our_time:.2f} s", f"{peer_time:.1f} s", f"{ratio:.0f}×", target, met)

    before, after = build_outline([old]), build_outline([new])
    unaided = align_editions(_remove_signals(before), _remove_signals(after))
    for criterion, expected in (
        ("keyword headings", _expect_by_keyword),
        ("unchanged cross-references", _expect_by_reference),
    ):
        expected_pairs = expected(before, after)
        peer_right = sum(peer_pairs.get(number) in allowed for number, allowed in expected_pairs.items())
        for variant, pairs in (("", ours), (" (ours without headings and references)", unaided)):
            our_right = sum(pairs.get(number) in allowed for number, allowed in expected_pairs.items())
            counts = f"{our_right} of {len(expected_pairs)}", f"{peer_right} of {len(expected_pairs)}"
            yield Row(f"{description}: right by {criterion}{variant}", *counts, "", "as right", our_right >= peer_right)


def _expect_by_keyword(old: Outline, new: Outline) -> dict[str, set[str | None]]:
    """Expect a keyword to keep its heading, and a subrule to stay under it unless there are fewer subrules."""
    keywords = {(number[:3], entry.heading): number for number, entry in new.items() if entry.heading and "." in number}
    expected_pairs: dict[str, set[str | None]] = {}
    for number, entry in old.items():
        if "." in number and (current := keywords.get((number[:3], entry.heading))):
            olds, news = (
                [n for n in side if get_parent_number(n) == top] for side, top in ((old, number), (new, current))
            )
            expected_pairs[number] = {current}
            expected_pairs |= {subrule: {*news, *[None] * (len(news) < len(olds))} for subrule in olds}
    return expected_pairs


def _expect_by_reference(old: Outline, new: Outline) -> dict[str, set[str | None]]:
    """Expect the references of an otherwise unchanged rule to identify the same rules."""
    times = Counter(entry.fingerprint for entry in new.values())
    current = {entry.fingerprint: entry.references for entry in new.values() if times[entry.fingerprint] == 1}
    expected_pairs: dict[str, set[str | None]] = {}
    for entry in old.values():
        for before, after in zip(entry.references, current.get(entry.fingerprint, ()), strict=False):
            if "." in before and before in old and after in new:
                expected_pairs.setdefault(before, set()).add(after)
    return expected_pairs


def _remove_signals(outline: Outline) -> Outline:
    return {number: entry._replace(heading=None, is_heading=False, references=()) for number, entry in outline.items()}


def _compare_with_english(old: str, new: str, old_english: str, new_english: str) -> Row:
    own = build_outline([_read_rulebook(old)])
    pairs = align_editions(own, build_outline([_read_rulebook(new)]))
    english = align_editions(build_outline([_read_rulebook(old_english)]), build_outline([_read_rulebook(new_english)]))
    same = sum(english.get(before) == after for before, after in pairs.items())
    result = f"{same} of {len(english.keys() & own.keys())} found, {len(pairs) - same} others"
    return Row(f"Pairs of {old} with {new}, against those of the English", result)


def _read_rulebook(name: str) -> Rulebook:
    return read_document(CORPUS / "rules" / f"{name}.txt", name, ReadOptions(), Settings()).rulebooks[0]


if __name__ == "__main__":
    print_table(run_benchmark())
