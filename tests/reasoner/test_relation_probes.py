import shutil

import pytest

from kb_server.catalog.terms import get_term_entry
from kb_server.errors import BadInput
from kb_server.rdf.namespaces import expand_name, make_iri, to_named_node
from kb_server.reasoner import relation_probes
from kb_server.reasoner.engine.rules import RULES_DIRECTORY
from kb_server.reasoner.scenario.vocabulary import ScenarioVocabulary

CHANGES = ["host-leaves", "other-end-moves", "control-changes", "not-a-creature", "loses-abilities", "phases-out"]
# A question mark marks a contested case.
EXPECTED_RESULTS = {
    "encoded": "ends ends holds holds holds holds?",
    "haunts": "ends ends holds holds holds holds",
    "paired": "ends ends ends ends holds ends?",
    "exiled_with": "ends ends holds holds holds holds",
    "exiled_until": "ends ends holds holds holds holds",
    "attached": "ends ends holds ends holds holds",
}


@pytest.mark.parametrize("relation", EXPECTED_RESULTS)
def test_probe_results_match_expected_table(starter, relation):
    def format_result(ending):
        assert starter.get_values(ending, "mtg:cites")
        assert set(starter.get_values_by_language(ending, "mtg:account")) == {"en", "fr", "ja"}
        contested = starter.get_value(ending, "mtg:contested") == "true"
        assert contested == bool(starter.get_values(ending, "mtg:otherReading"))
        return {"true": "ends", "false": "holds"}[starter.get_value(ending, "mtg:ends")] + "?" * contested

    assert (
        " ".join(format_result(make_iri("ending", relation, change)) for change in CHANGES)
        == EXPECTED_RESULTS[relation]
    )


def test_every_relation_is_probed_and_has_terms(starter):
    for relation, predicate, _ in ScenarioVocabulary(starter, RULES_DIRECTORY).declarations:
        if predicate == to_named_node("mtg:linkWord"):
            endings = starter.get_subjects("mtg:ofRelation", relation.value)
            terms = starter.get_values(endings[0], "mtg:shownWith")
            assert len(endings) == len(CHANGES)
            assert terms
            assert [term for term in terms if not starter.has_type(term, "mtg:Term")] == []


def test_term_entry_lists_end_conditions(starter):
    first, *others = get_term_entry(starter, expand_name("term:cipher")).endings
    assert (first.change.labels["en"], first.ends, len(others)) == ("The host leaves the battlefield", True, 5)
    assert "702.99c" in [cited.number for cited in first.citations]


@pytest.mark.slow
def test_failed_probe_is_error_unless_declared_not_applicable(tmp_path, monkeypatch):
    shutil.copytree(relation_probes.PROBES_DIRECTORY, tmp_path, dirs_exist_ok=True)
    monkeypatch.setattr(relation_probes, "PROBES_DIRECTORY", tmp_path)
    (tmp_path / "changes.yaml").write_text("broken: {label: {en: Broken}, event: {phase_out: C}}", "utf-8")
    with pytest.raises(BadInput, match=r"probe 'broken' failed for the relation 'encoded'.*unknown object 'C'"):
        list(relation_probes.generate_end_condition_triples())
    (tmp_path / "relations.yaml").write_text("encoded: {not_applicable: [broken]}", "utf-8")
    assert not any("ofRelation" in triple for triple in relation_probes.generate_end_condition_triples())
