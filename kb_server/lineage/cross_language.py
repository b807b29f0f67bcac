"""Align rules across languages by order, length and references, and then with a lexicon learned from that alignment.

Scores are log-odds that two rules are the same. A wrong pair is worse than none, so two rules are paired only if every
alignment of their siblings without that pair scores clearly lower.
"""

from collections import Counter
from math import exp, inf, log, sqrt

from kb_server.lineage.alignment import Alignment, find_confident_pairs, get_alignment_level
from kb_server.lineage.lexicon import Lexicon, build_starter_lexicon
from kb_server.lineage.outline import OutlineEntry

_MARGIN, _CONFLICT_MARGIN = 3.0, 1.5
# Prior log-odds. A section's number alone is no evidence, since editions renumber sections.
_SIBLING_PRIOR, _SECTION_PRIOR = 1.5, -2.0
_SAME_SUFFIX, _SAME_SUFFIX_IN_KEYWORD, _FILLS_GAP, _FILLS_GAP_IN_CHAPTER = 0.5, 3.5, 2.0, 4.75
_PARALLEL_REFERENCE, _PAIRED_CHILD, _CHILD_COUNT_MISMATCH = 3.0, 3.0, -1.5
# The standard deviation of the log length ratio, for a translation and for unrelated rules.
_TRANSLATED_SPREAD, _UNRELATED_SPREAD = 0.14, 0.9
_REWORDING_RATE = 0.06
# The fraction of translated tokens that scores 0, the score's scale, and a term that damps it for short rules.
_NEUTRAL_OVERLAP, _OVERLAP_WEIGHT, _OVERLAP_SMOOTHING = 0.65, 15.0, 10.0
_MIN_TRAINING_PAIRS = 100
# A longer run of siblings is skipped, since alignment takes quadratic time. Section 702 has about 200.
_MAX_RUN_LENGTH = 500


def align_across_languages(alignment: Alignment) -> None:
    """Align once to learn a lexicon, then discard those pairs and align again with the lexicon."""
    initially_paired = set(alignment.old.partners)
    _align_tree(alignment, Lexicon([]))
    if lexicon := _learn_lexicon(alignment):
        for old_number in alignment.old.partners.keys() - initially_paired:
            alignment.unpair(old_number)
        _align_tree(alignment, lexicon)


def _learn_lexicon(alignment: Alignment) -> Lexicon | None:
    """Learn from the pairs of `alignment`, or from the starter's texts if there are too few pairs."""
    pairs = [
        (alignment.old.entries[old_number], alignment.new.entries[new_number])
        for old_number, new_number in alignment.old.partners.items()
        if not alignment.are_comparable(old_number, new_number)
    ]
    languages = Counter((old.language, new.language) for old, new in pairs if old.language != new.language)
    if not languages:
        return None
    if sum(not old_entry.is_heading for old_entry, _ in pairs) < _MIN_TRAINING_PAIRS:
        return build_starter_lexicon(*languages.most_common(1)[0][0])
    return Lexicon([(old_entry.sketch, new_entry.sketch) for old_entry, new_entry in pairs])


def _align_tree(alignment: Alignment, lexicon: Lexicon) -> None:
    old, new = alignment.old, alignment.new
    for _ in ("by structure alone", "with the references of those pairs"):
        reference_counts = alignment.count_parallel_references()
        for chapter in "123456789":
            _align_children(alignment, lexicon, reference_counts, chapter, old.partners.get(chapter, chapter))
            can_pair = chapter in old.entries and chapter in new.entries and alignment.are_unpaired(chapter, chapter)
            if can_pair and alignment.count_paired_children(chapter, chapter):
                alignment.pair(chapter, chapter)
        for old_number in old.entries:
            if old_number in old.partners and get_alignment_level(old_number) != 1 and old.children[old_number]:
                _align_children(alignment, lexicon, reference_counts, old_number, old.partners[old_number])


def _align_children(
    alignment: Alignment, lexicon: Lexicon, reference_counts: Counter[tuple[str, str]], old_number: str, new_number: str
) -> None:
    is_anchored = get_alignment_level(old_number) == 1 and alignment.count_paired_children(old_number, new_number) > 1
    for old_run, new_run in _find_unpaired_runs(alignment, old_number, new_number):
        if max(len(old_run), len(new_run)) > _MAX_RUN_LENGTH:
            continue
        gap_bonus = (_FILLS_GAP_IN_CHAPTER if is_anchored else _FILLS_GAP) * (len(old_run) == len(new_run))
        scores = [
            [
                _score_pair(alignment, lexicon, old, new)
                + _PARALLEL_REFERENCE * min(reference_counts[old, new], 2)
                + gap_bonus * (i == j)
                for j, new in enumerate(new_run)
            ]
            for i, old in enumerate(old_run)
        ]
        for i, j in find_confident_pairs(scores, _MARGIN):
            if not _has_better_sibling(alignment, lexicon, old_run[i], new_run[j]):
                alignment.pair(old_run[i], new_run[j])


def _has_better_sibling(alignment: Alignment, lexicon: Lexicon, old_number: str, new_number: str) -> bool:
    """Return whether a sibling's tokens match clearly better, as when rules were reordered."""
    old, new = alignment.old, alignment.new
    old_entry, new_entry = old.entries[old_number], new.entries[new_number]
    if not lexicon or old_entry.is_heading:
        return False
    alternatives = [(old_entry, new.entries[number]) for number in new.list_nearest_siblings(new_number)]
    alternatives += [(old.entries[number], new_entry) for number in old.list_nearest_siblings(old_number)]
    threshold = _score_tokens(lexicon, old_entry, new_entry) + _CONFLICT_MARGIN
    return any(_score_tokens(lexicon, *pair) > threshold for pair in alternatives)


def _find_unpaired_runs(alignment: Alignment, old_number: str, new_number: str) -> list[tuple[list[str], list[str]]]:
    """Return the old and new runs of unpaired children that come first, or follow the same paired child."""
    old, new = alignment.old, alignment.new
    paired_children = [
        child for child in old.children[old_number] if new.parents.get(old.partners.get(child, ""), "") == new_number
    ]
    anchors = {child: child for child in paired_children}, {old.partners[child]: child for child in paired_children}
    runs: dict[str | None, tuple[list[str], list[str]]] = {anchor: ([], []) for anchor in (None, *paired_children)}
    for index, (state, parent_number) in enumerate([(old, old_number), (new, new_number)]):
        anchor = None
        for child in state.children[parent_number]:
            anchor = anchors[index].get(child, anchor)
            if child not in state.partners:
                runs[anchor][index].append(child)
    return [run for run in runs.values() if all(run)]


def _score_pair(alignment: Alignment, lexicon: Lexicon, old_number: str, new_number: str) -> float:
    old, new = alignment.old, alignment.new
    old_entry, new_entry = old.entries[old_number], new.entries[new_number]
    if alignment.are_comparable(old_number, new_number) or (old_entry.heading and new_entry.heading):
        return -inf
    child_score = sum(
        _score_entries(lexicon, old.entries[child], new.entries[new_child])
        for child in old.children[old_number]
        if (new_child := new_number + child.removeprefix(old_number)) in new.entries
    )
    old_suffix = old_number.removeprefix(old.parents[old_number] or "")
    is_same_suffix = old_suffix == new_number.removeprefix(new.parents[new_number] or "")
    if get_alignment_level(old_number):
        paired_count = min(alignment.count_paired_children(old_number, new_number), 3)
        return _SECTION_PRIOR + max(child_score, 0) + _PAIRED_CHILD * paired_count + _SAME_SUFFIX * is_same_suffix
    score = _SIBLING_PRIOR + _score_entries(lexicon, old_entry, new_entry) + max(child_score, -3)
    score += _CHILD_COUNT_MISMATCH * (len(old.children[old_number]) != len(new.children[new_number]))
    if is_same_suffix:
        score += _SAME_SUFFIX_IN_KEYWORD if _has_stable_subrules(alignment, old_number, new_number) else _SAME_SUFFIX
    return score


def _has_stable_subrules(alignment: Alignment, old_number: str, new_number: str) -> bool:
    """Return whether both are keyword subrules, which keep their letters unless a long list of them changed length."""
    keywords = alignment.old.get_parent_keyword(old_number), alignment.new.get_parent_keyword(new_number)
    sizes = len(alignment.old.children[keywords[0]]), len(alignment.new.children[keywords[1]])
    return all(keywords) and (sizes[0] == sizes[1] or min(sizes) <= 3)


def _score_entries(lexicon: Lexicon, old_entry: OutlineEntry, new_entry: OutlineEntry) -> float:
    if old_entry.is_heading or new_entry.is_heading:
        return 0 if old_entry.is_heading == new_entry.is_heading else -4
    if not old_entry.length or not new_entry.length:
        return 0
    log_ratio = log(old_entry.length / new_entry.length)
    spread = sqrt(_TRANSLATED_SPREAD**2 + 2 / (old_entry.length + new_entry.length))
    odds = _UNRELATED_SPREAD / spread * exp(((log_ratio / _UNRELATED_SPREAD) ** 2 - (log_ratio / spread) ** 2) / 2)
    structure_score = log(odds + _REWORDING_RATE) + _score_references(old_entry.references, new_entry.references)
    return structure_score + _score_tokens(lexicon, old_entry, new_entry)


def _score_tokens(lexicon: Lexicon, old_entry: OutlineEntry, new_entry: OutlineEntry) -> float:
    if not lexicon:
        return 0
    known_weight, translated_weight = lexicon.measure_overlap(old_entry.sketch, new_entry.sketch)
    return _OVERLAP_WEIGHT * (translated_weight - _NEUTRAL_OVERLAP * known_weight) / (known_weight + _OVERLAP_SMOOTHING)


def _score_references(old: tuple[str, ...], new: tuple[str, ...]) -> float:
    if len(old) != len(new):
        return -1 if old and new else -2
    return 0 if not old else 3 if old == new else 1
