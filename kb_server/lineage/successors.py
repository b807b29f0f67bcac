"""The likely successor of a rule that alignment finds removed, because it was merged, split or rewritten."""

from collections import Counter
from collections.abc import Collection, Set
from itertools import chain
from math import log

from kb_server.lineage.outline import Sketch
from kb_server.lineage.token_similarity import SHORT_TOKEN_WEIGHT, compute_similarity

_MIN_COVERAGE, _MIN_GAIN, _MIN_SIMILARITY = 0.5, 0.2, 0.38


def select_successor(
    removed: Sketch, candidates: dict[str, tuple[Sketch, Sketch]], edition: Collection[Sketch]
) -> str | None:
    """Select the key of `candidates` that took over the words of `removed`, or None. `edition` weights the words.

    A candidate is (its sketch in the edition of `removed`, empty for a new rule; its current sketch). It must have
    gained words of `removed`, since a sibling that always shared its boilerplate is no successor.
    """
    counts, tokens = Counter(chain.from_iterable(edition)), set(removed)

    def sum_weights(subset: Set[int]) -> float:
        return sum(log(1 + len(edition) / (counts[t] + 1)) * (SHORT_TOKEN_WEIGHT if t % 2 else 1) for t in subset)

    scores = {}
    for key, (before, after) in sorted(candidates.items()):
        shared = tokens.intersection(after)
        if gained := shared.difference(before):
            gain = sum_weights(gained) / sum_weights(tokens.difference(before))
            similarity = compute_similarity(*map(sum_weights, (shared, tokens, set(after))))
            coverage = sum_weights(shared) / sum_weights(tokens)
            if coverage >= _MIN_COVERAGE and gain >= _MIN_GAIN and similarity >= _MIN_SIMILARITY:
                scores[key] = gain * similarity
    return max(scores, key=scores.__getitem__, default=None)
