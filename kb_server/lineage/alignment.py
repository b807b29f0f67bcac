"""The state of an alignment of two editions, and order-preserving alignment of two sequences."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator

from kb_server.lineage.outline import Outline, OutlineEntry
from kb_server.models.rule_numbers import get_parent_number, is_title_number

_SIBLING_RADIUS = 4


class EditionAlignmentState:
    """The rule tree of one edition, and the partners that its rules have in the other so far."""

    def __init__(self, outline: Outline) -> None:
        self.entries = outline
        self.partners: dict[str, str] = {}
        self.parents = {number: get_parent_number(number) for number in outline}
        self.children: dict[str | None, list[str]] = defaultdict(list)
        for number, parent_number in self.parents.items():
            self.children[parent_number].append(number)
        self._numbers = list(outline)
        self._indexes = {number: index for index, number in enumerate(outline)}

    def list_unpaired(self, numbers: list[str] | None = None) -> list[str]:
        return [number for number in (self.entries if numbers is None else numbers) if number not in self.partners]

    def get_neighbour(self, number: str, step: int) -> str | None:
        """Return the number `step` positions after `number`, in document order."""
        index = self._indexes[number] + step
        return self._numbers[index] if 0 <= index < len(self._numbers) else None

    def list_nearest_siblings(self, number: str) -> list[str]:
        siblings = self.children[self.parents[number]]
        index = siblings.index(number)
        return siblings[max(index - _SIBLING_RADIUS, 0) : index] + siblings[index + 1 : index + 1 + _SIBLING_RADIUS]

    def get_parent_keyword(self, number: str) -> str | None:
        parent = self.parents[number]
        if parent in self.entries and self.entries[parent].is_heading and not is_title_number(parent):
            return parent
        return None


class Alignment:
    def __init__(self, old: Outline, new: Outline) -> None:
        self.old, self.new = EditionAlignmentState(old), EditionAlignmentState(new)

    def pair(self, old_number: str, new_number: str) -> None:
        self.old.partners[old_number] = new_number
        self.new.partners[new_number] = old_number

    def unpair(self, old_number: str) -> None:
        del self.new.partners[self.old.partners.pop(old_number)]

    def are_unpaired(self, old_number: str, new_number: str) -> bool:
        return old_number not in self.old.partners and new_number not in self.new.partners

    def are_paired(self, old_number: str | None, new_number: str | None) -> bool:
        return new_number is not None and self.old.partners.get(old_number or "") == new_number

    def count_paired_children(self, old_number: str, new_number: str) -> int:
        """Count the children of `old_number` that are paired with children of `new_number`."""
        numbers = (self.old.partners.get(child, "") for child in self.old.children[old_number])
        return sum(self.new.parents.get(number) == new_number for number in numbers)

    def are_comparable(self, old_number: str, new_number: str) -> bool:
        """Return whether both rules have sketches, in the same language."""
        old_entry, new_entry = self.old.entries[old_number], self.new.entries[new_number]
        return bool(old_entry.sketch and new_entry.sketch) and old_entry.language == new_entry.language

    def have_different_keywords(self, old_number: str, new_number: str) -> bool:
        """Return whether both rules are subrules of keywords, and those keywords are not paired."""
        keywords = self.old.get_parent_keyword(old_number), self.new.get_parent_keyword(new_number)
        return all(keywords) and not self.are_paired(*keywords)

    def pair_by_unique_key(self, key: Callable[[str, OutlineEntry, str | None], Hashable]) -> None:
        """Pair the rules whose `key(number, entry, parent's new number)` is truthy and unique in both editions."""
        old, new = self.old, self.new
        groups: dict[Hashable, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
        for number in old.list_unpaired():
            groups[key(number, old.entries[number], old.partners.get(old.parents[number] or ""))][0].append(number)
        for number in new.list_unpaired():
            groups[key(number, new.entries[number], new.parents[number])][1].append(number)
        for group_key, (old_numbers, new_numbers) in groups.items():
            is_unique = group_key and len(old_numbers) == len(new_numbers) == 1
            if is_unique and not self.have_different_keywords(old_numbers[0], new_numbers[0]):
                self.pair(old_numbers[0], new_numbers[0])

    def count_parallel_references(self) -> Counter[tuple[str, str]]:
        """Count how often paired rules cite each (old number, new number) at the same position in their text."""
        counts: Counter[tuple[str, str]] = Counter()
        for old_number, new_number in self.old.partners.items():
            old_entry, new_entry = self.old.entries[old_number], self.new.entries[new_number]
            if old_entry.references and len(old_entry.references) == len(new_entry.references):
                counts.update(zip(old_entry.references, new_entry.references, strict=True))
        return counts


def get_alignment_level(number: str) -> int:
    """Return 1 for a chapter, 3 for a section, and 0 for a rule or subrule. Only equal levels can be paired."""
    return len(number) if is_title_number(number) else 0


def find_confident_pairs(scores: list[list[float]], margin: float) -> Iterator[tuple[int, int]]:
    """Yield each (row, column) without which the best order-preserving alignment loses at least `margin`."""
    prefixes = _compute_prefix_scores(scores)
    suffixes = [row[::-1] for row in _compute_prefix_scores([row[::-1] for row in scores[::-1]])[::-1]]
    for i, row in enumerate(scores):
        with_pair = [(prefixes[i][j] + score + suffixes[i + 1][j + 1], j) for j, score in enumerate(row)]
        without_pair = max(first + second for first, second in zip(prefixes[i], suffixes[i + 1], strict=True))
        (runner_up, _), (best, j) = sorted([*with_pair, (without_pair, -1)])[-2:]
        if j >= 0 and best - runner_up >= margin:
            yield i, j


def _compute_prefix_scores(scores: list[list[float]]) -> list[list[float]]:
    """Return the matrix whose [i][j] is the best alignment score of the first i rows and j columns."""
    totals = [[0.0] * (len(scores[0]) + 1)]
    for row in scores:
        previous, best = totals[-1], [0.0]
        for j, score in enumerate(row):
            best.append(max(best[j], previous[j + 1], previous[j] + score))
        totals.append(best)
    return totals
