import pytest

from kb_server.catalog.rules import get_rule_entry
from kb_server.lineage.outline import compute_sketch
from kb_server.lineage.successors import select_successor


def test_successor_must_have_gained_words_of_removed_rule():
    removed, sibling, before, after = (
        compute_sketch(text, "en")
        for text in (
            "Sleeping badgers never wake during winter.",
            "Sleeping otters never wake during winter.",
            "Foxes never wake.",
            "Foxes and sleeping badgers never wake.",
        )
    )
    edition = [removed, sibling, before]
    assert select_successor(removed, {"sibling": (sibling, sibling)}, edition) is None
    assert select_successor(removed, {"sibling": (sibling, sibling), "merged": (before, after)}, edition) == "merged"


@pytest.mark.slow
def test_merged_rules_have_successors_and_abolished_rules_have_none(corpus, base_with):
    snapshot = base_with(corpus / "rules/en-2013-02-01.txt", corpus / "rules/en-2026-08-07.txt").get_snapshot()
    expected = {"613.3d": "613.4c", "511.2": "511.1"} | dict.fromkeys(["509.2", "509.3", "703.4h", "801.12", "702.71b"])
    successors = {number: get_rule_entry(snapshot, number, "2013-02-01").likely_successor for number in expected}
    assert {number: rule and rule.number for number, rule in successors.items()} == expected
