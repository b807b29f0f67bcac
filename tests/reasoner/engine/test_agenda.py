import pytest

from kb_server.rdf.namespaces import to_named_node
from kb_server.reasoner.engine.inference import Agenda
from kb_server.reasoner.engine.rules import Stage, load_rules
from kb_server.reasoner.engine.working_memory import WorkingMemory

HEADER = "# cites: 400.7\n# edition: 2026-08-07\n# stage: act\n# kind: bookkeeping\n"


def make_fact(subject, predicate, value):
    return to_named_node(f"mtg:{subject}"), to_named_node(f"mtg:{predicate}"), to_named_node(f"mtg:{value}")


@pytest.mark.parametrize(
    ("extra_clause", "is_due_after_addition", "is_due_after_removal"),
    [
        ("?x mtg:q ?y", True, False),
        ("FILTER NOT EXISTS { ?x mtg:q ?y }", False, True),
        ("FILTER NOT EXISTS { ?x mtg:r ?z FILTER NOT EXISTS { ?z mtg:q ?y } }", True, False),
        ("FILTER EXISTS { ?x mtg:q ?y }", True, False),
        ("?x (mtg:r|mtg:q)/^mtg:s* ?y", True, False),
        ("?x !mtg:r ?y", True, True),
        ("?x ?predicate ?y", True, True),
        ("?x mtg:q []", True, False),
        ("MINUS { ?x mtg:q ?y }", True, True),
        ("{ SELECT ?z WHERE { ?z mtg:p ?a } ORDER BY (EXISTS { ?z mtg:q ?y }) }", True, True),
        ("OPTIONAL { ?x mtg:q ?y }", True, True),
        ("FILTER (!EXISTS { ?x mtg:q ?y })", True, True),
        ("{ SELECT (COUNT(*) AS ?n) WHERE { ?z mtg:q ?y } }", True, True),
        ("VALUES ?y { mtg:b mtg:c } ?x mtg:q ?y", True, False),
        ("VALUES ?y { mtg:b UNDEF } ?x mtg:q ?y", True, False),
        ("VALUES ?y { mtg:a mtg:b } ?x mtg:q ?y", False, False),
    ],
)
def test_rule_is_due_only_after_relevant_change(tmp_path, extra_clause, is_due_after_addition, is_due_after_removal):
    update = f"PREFIX mtg: <{to_named_node('mtg:').value}> INSERT {{ }} WHERE {{ ?x mtg:p ?any . {extra_clause} }}"
    (tmp_path / "rule.ru").write_text(HEADER + update, "utf-8")
    facts = WorkingMemory()
    agenda = Agenda(load_rules(tmp_path), facts)
    facts.add(make_fact("x", "p", "a"))
    facts.add(make_fact("x", "q", "b"))
    assert agenda.list_due_rules(Stage.ACT)
    facts.add(make_fact("x", "q", "c"))
    assert bool(agenda.list_due_rules(Stage.ACT)) == is_due_after_addition
    facts.remove(make_fact("x", "q", "c"))
    assert bool(agenda.list_due_rules(Stage.ACT)) == is_due_after_removal
