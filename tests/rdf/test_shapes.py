import pyshacl
import pytest
import rdflib

from kb_server import open_base
from kb_server.rdf.namespaces import expand_name
from kb_server.resources import BUNDLED_ONTOLOGY


def find_shape_violations(graph):
    conforms, _, report = pyshacl.validate(graph, shacl_graph=rdflib.Graph().parse(BUNDLED_ONTOLOGY / "shapes.ttl"))
    return "" if conforms else report[:2000]


def find_undeclared_iris(graph):
    used = {*graph.predicates(), *graph.objects(None, rdflib.RDF.type)}
    return {
        name for name in used if name.startswith(expand_name("mtg:")) and (name, rdflib.RDFS.label, None) not in graph
    }


@pytest.mark.slow
def test_starter_base_conforms_to_ontology(starter_directory):
    graph = open_base(starter_directory).graph()
    assert not find_shape_violations(graph)
    assert not find_undeclared_iris(graph)


def test_imported_rules_conform_to_ontology(wiki_base):
    graph = open_base(wiki_base.directory).graph()
    assert not find_shape_violations(graph)
    assert not find_undeclared_iris(graph)


def test_shapes_reject_rule_text_without_wording():
    assert "wording" in find_shape_violations(
        rdflib.Graph().parse(data=f"<urn:text> a <{expand_name('mtg:RuleText')}> .")
    )
