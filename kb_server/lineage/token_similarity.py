"""Align reworded rules of one language by token overlap, position and cross-references."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain
from math import log

from kb_server.language.profiles import load_profiles
from kb_server.lineage.alignment import Alignment, get_alignment_level
from kb_server.lineage.outline import compute_sketch
from kb_server.models.languages import SOURCE_LANGUAGE

# One threshold per round. The pairs of each round are evidence for the next.
_SCORE_THRESHOLDS = (0.9, 0.8, 0.7, 0.7, 0.6, 0.6, 0.55, 0.55, 0.55)
# Bonuses added to the token similarity, which is between 0 and 1.
_SAME_PARENT, _SAME_NEIGHBOUR, _SAME_CHILDREN, _PARALLEL_REFERENCE, _SHARED_REFERENCE = 0.17, 0.13, 0.4, 0.25, 0.05
# Sections share boilerplate, so a rule that changes section without its neighbours needs a higher similarity.
_SECTION_CHANGE = -0.15
_MIN_SIMILARITY_ADJACENT, _MIN_SIMILARITY = 0.17, 0.45
SHORT_TOKEN_WEIGHT = 0.4
_RENAMED_KEYWORD = 0.8
_RARE_TOKEN_COUNT, _CANDIDATE_COUNT = 12, 5


def align_by_token_similarity(alignment: Alignment) -> None:
    tokens = _TokenWeights(alignment)
    candidates = tokens.find_candidates()
    for threshold in _SCORE_THRESHOLDS:
        reference_counts = alignment.count_parallel_references()
        pairs = {*candidates, *reference_counts, *_find_adjacent_pairs(alignment)}
        pairs = {pair for pair in pairs if _can_pair(alignment, *pair)}
        scored = [(-_score_pair(alignment, tokens, *pair, pair in reference_counts), *pair) for pair in pairs]
        for score, old_number, new_number in sorted(scored):
            if -score >= threshold and alignment.are_unpaired(old_number, new_number):
                alignment.pair(old_number, new_number)


def compute_similarity(shared_weight: float, *weights: float) -> float:
    """Divide `shared_weight` by a mean that favours the smaller of two `weights`, so that a split rule matches."""
    smaller, larger = sorted(weights)
    return shared_weight / (smaller**0.6 * larger**0.4) if smaller else 0.0


class _TokenWeights:
    """IDF weights. Short tokens weigh less, even in a rulebook too small to show that they are frequent."""

    def __init__(self, alignment: Alignment) -> None:
        self.old, self.new = alignment.old, alignment.new
        sketches = [entry.sketch for state in (self.old, self.new) for entry in state.entries.values()]
        counts = Counter(chain.from_iterable(sketches))
        weights = {
            token: log(1 + len(sketches) / count) * (SHORT_TOKEN_WEIGHT if token % 2 else 1)
            for token, count in counts.items()
        }
        # Ordinals number the steps of a procedure, so they move between rules when a step is inserted.
        ordinals = compute_sketch(" ".join(load_profiles()[SOURCE_LANGUAGE].rulebook.ordinals), SOURCE_LANGUAGE)
        self._get_weight = (weights | dict.fromkeys(ordinals, 0.0)).__getitem__
        self._cache: dict[tuple[str, str], float] = {}

    def compare_rules(self, old_number: str, new_number: str) -> float:
        if (old_number, new_number) not in self._cache:
            sketches = self.old.entries[old_number].sketch, self.new.entries[new_number].sketch
            self._cache[old_number, new_number] = self.compare_sets(*map(set, sketches))
        return self._cache[old_number, new_number]

    def compare_sets(self, first: set[int], second: set[int]) -> float:
        return compute_similarity(*(sum(map(self._get_weight, tokens)) for tokens in (first & second, first, second)))

    def find_candidates(self) -> list[tuple[str, str]]:
        """Propose, for each unpaired old rule, the new rules that share the most of its rarest tokens."""
        postings = defaultdict(list)
        for new_number in self.new.list_unpaired():
            for token in self.new.entries[new_number].sketch:
                postings[token].append(new_number)
        pairs = []
        for old_number in self.old.list_unpaired():
            posting_lists = [postings[token] for token in self.old.entries[old_number].sketch if token in postings]
            hits = Counter(chain.from_iterable(sorted(posting_lists, key=len)[:_RARE_TOKEN_COUNT]))
            pairs += [(old_number, new_number) for new_number, _ in hits.most_common(_CANDIDATE_COUNT)]
        return pairs


def _find_adjacent_pairs(alignment: Alignment) -> Iterable[tuple[str, str]]:
    old, new = alignment.old, alignment.new
    for old_number in old.list_unpaired():
        numbers = [new.parents[old.partners[child]] for child in old.children[old_number] if child in old.partners]
        for step in (-1, 1):
            if neighbour := old.partners.get(old.get_neighbour(old_number, step) or ""):
                numbers.append(new.get_neighbour(neighbour, -step))
        if parent_number := old.partners.get(old.parents[old_number] or ""):
            numbers += [parent_number, *new.list_unpaired(new.children[parent_number])]
        yield from ((old_number, new_number) for new_number in numbers if new_number)


def _can_pair(alignment: Alignment, old_number: str, new_number: str) -> bool:
    return (
        old_number in alignment.old.entries
        and new_number in alignment.new.entries
        and alignment.are_unpaired(old_number, new_number)
        and get_alignment_level(old_number) == get_alignment_level(new_number)
        and alignment.are_comparable(old_number, new_number)
    )


def _score_pair(
    alignment: Alignment, tokens: _TokenWeights, old_number: str, new_number: str, has_parallel_reference: bool
) -> float:
    old, new = alignment.old, alignment.new
    old_entry, new_entry = old.entries[old_number], new.entries[new_number]
    if alignment.have_different_keywords(old_number, new_number):
        return 0
    similarity = tokens.compare_rules(old_number, new_number)
    paired_count = alignment.count_paired_children(old_number, new_number)
    child_overlap = paired_count and paired_count / min(len(old.children[old_number]), len(new.children[new_number]))
    if old_entry.is_heading and new_entry.is_heading and not get_alignment_level(old_number):
        if not _is_renamed_keyword(alignment, tokens, old_number, new_number, has_parallel_reference):
            return 0
        similarity = max(similarity, _RENAMED_KEYWORD)
    elif old_entry.is_heading != new_entry.is_heading:
        similarity *= child_overlap
    neighbours = sum(
        alignment.are_paired(old.get_neighbour(old_number, step), new.get_neighbour(new_number, step))
        for step in (-1, 1)
    )
    minimum = _MIN_SIMILARITY_ADJACENT if neighbours else _MIN_SIMILARITY
    if similarity < minimum and not child_overlap and not (has_parallel_reference and similarity):
        return 0
    shares_reference = any(old.partners.get(number) in new_entry.references for number in old_entry.references)
    is_same_section = alignment.are_paired(old_number[:3], new_number[:3])
    changes_section = not (neighbours or child_overlap or get_alignment_level(old_number) or is_same_section)
    return (
        similarity
        + _SECTION_CHANGE * changes_section
        + _SAME_PARENT * alignment.are_paired(old.parents[old_number], new.parents[new_number])
        + _SAME_NEIGHBOUR * neighbours
        + _SAME_CHILDREN * child_overlap
        + _PARALLEL_REFERENCE * has_parallel_reference
        + _SHARED_REFERENCE * shares_reference
    )


def _is_renamed_keyword(
    alignment: Alignment, tokens: _TokenWeights, old_number: str, new_number: str, has_parallel_reference: bool
) -> bool:
    """Compare the longest subrules without the keywords' names, since all keywords share short boilerplate."""
    old, new = alignment.old, alignment.new
    names = {*old.entries[old_number].sketch, *new.entries[new_number].sketch}
    old_subrule = max((old.entries[child].sketch for child in old.children[old_number]), key=len, default=())
    new_subrule = max((new.entries[child].sketch for child in new.children[new_number]), key=len, default=())
    first, second = set(old_subrule) - names, set(new_subrule) - names
    has_other_evidence = has_parallel_reference or tokens.compare_rules(old_number, new_number) > 1 / 2
    return tokens.compare_sets(first, second) >= (_RENAMED_KEYWORD / 2 if has_other_evidence else _RENAMED_KEYWORD)
