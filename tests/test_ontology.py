import re
from collections import Counter
from pathlib import Path

import pytest
from rdflib import OWL, RDF, RDFS, SKOS, Graph, Namespace

from kb_server.resources import BUNDLED_ONTOLOGY

ROOT = Path(__file__).parent.parent
MTG = Namespace("https://w3id.org/mtgkb/ontology#")
KINDS = (
    OWL.Class,
    OWL.ObjectProperty,
    OWL.DatatypeProperty,
    OWL.AnnotationProperty,
    RDFS.Class,
    RDF.Property,
)


def load_graph(pattern):
    graph = Graph()
    for path in ROOT.glob(pattern):
        graph.parse(path)
    return graph


def filter_mtg_names(nodes):
    return {node for node in nodes if node.startswith(MTG)}


@pytest.fixture(scope="module")
def ontology():
    return load_graph("ontology/*.ttl")


@pytest.fixture(scope="module")
def declared(ontology):
    names = filter_mtg_names(name for kind in KINDS for name in ontology.subjects(RDF.type, kind))
    assert {MTG.Card, MTG.cites} <= names
    return names


@pytest.mark.parametrize("language", ["en", "fr", "ja"])
@pytest.mark.parametrize("annotation", [RDFS.label, SKOS.definition], ids=["label", "definition"])
def test_classes_and_properties_have_labels_and_definitions(ontology, declared, annotation, language):
    described = {name for name, text in ontology.subject_objects(annotation) if text.language == language}
    assert declared - described == set()


@pytest.mark.parametrize("pattern", ["ontology/shapes.ttl", "data/mechanics/*.ttl"])
def test_shapes_and_mechanics_use_only_declared_names(declared, pattern):
    used = filter_mtg_names(node for triple in load_graph(pattern) for node in triple)
    assert used
    assert used - declared == set()


def test_ontology_declares_each_name_once():
    declared = [
        name
        for file in BUNDLED_ONTOLOGY.glob("*.ttl")
        for name in re.findall(r"(?m)^mtg:\w+(?= a owl)", file.read_text("utf-8"))
    ]
    assert [name for name, count in Counter(declared).items() if count > 1] == []
