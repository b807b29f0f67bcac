import pytest

from kb_server.models.segments import Segment
from kb_server.starter import load_starter_terms
from kb_server.translation.checks.checker import check_segments
from kb_server.translation.checks.glossary import build_glossary


@pytest.mark.parametrize(
    ("source", "target", "language", "expected"),
    [
        ("Merfolk Scout", "elfe et guerrier", "fr", ["ondin", "éclaireur"]),
        ("Merfolk Scout", "ondin et éclaireur", "fr", []),
        ("Creature — Merfolk Scout", "クリーチャー ― マーフォーク・戦士", "ja", ["スカウト"]),
        ("Other Elves you control have haste.", "Les autres nains que vous contrôlez ont la célérité.", "fr", ["elfe"]),
        ("Tap target Goblin.", "Engagez le gobelin ciblé.", "fr", []),
        ("Tap target Goblin.", "Engagez le lutin ciblé.", "fr", ["gobelin"]),
        ("When Mossy Goblin dies, scry 1.", "Quand le Lutin moussu meurt, regard 1.", "fr", []),
        ("Tap target Sphinx of Nowhere.", "Engagez la Sphinge de nulle part ciblée.", "fr", []),
    ],
)
def test_check_requires_subtypes_outside_names(starter, source, target, language, expected):
    findings = check_segments(starter, [Segment("1", source, target)], language)
    assert [finding.expected for finding in findings if finding.severity != "note"] == expected


@pytest.mark.parametrize("language", ["fr", "ja"])
def test_check_ignores_model_labelled_translations(starter, language):
    labels = [label for term in load_starter_terms() for label in term.labels.get(language, ())]
    model_labels = {label for label in labels if label.evidence == "model" and label.status != "forbidden"}
    assert model_labels
    assert model_labels.isdisjoint(
        label for senses in build_glossary(starter, language).target.senses for _, label in senses
    )
