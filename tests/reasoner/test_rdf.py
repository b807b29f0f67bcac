import pytest
import rdflib

from kb_server import open_base
from kb_server.errors import BadInput
from kb_server.rdf.namespaces import PREFIXES
from kb_server.reasoner.scenario.examples import get_example

SCENARIO = """
players: [Ana, Ben]
objects: {'b "<ear> .': {types: creature}, spell: {card: 最後の思考, zone: stack}}
events:
  - resolve: {object: spell, choose: 'b "<ear> .'}
  - damage: {source: 'b "<ear> .', to: Ben, combat: true}
"""


@pytest.fixture
def base(starter, starter_directory):
    with open_base(starter_directory) as base:
        yield base


def list_rows(result):
    return [tuple(map(str, row)) for row in result]


def test_prov_links_trigger_to_encoding(base):
    query = """SELECT ?text WHERE { ?drawn mtg:conclusionKind "triggered" ; prov:wasDerivedFrom ?earlier .
        ?earlier mtg:conclusionKind "link" ; prov:wasGeneratedBy/mtg:stepNumber 1 ; prov:value ?text }"""
    assert list_rows(base.outcome_graph(base.reason(SCENARIO)).query(query)) == [
        ('spell is now encoded on b "<ear> ..',)
    ]


def test_outcome_uses_only_declared_vocabulary(base, starter):
    graph = base.outcome_graph(base.reason(get_example("card-leaves-before-copy").text))
    used = {*graph.predicates(), *graph.objects(None, rdflib.RDF.type)}
    mtg_iris = [str(name) for name in used if name.startswith(PREFIXES["mtg"])]
    assert mtg_iris
    assert all(starter.get_values(name, "rdfs:label") for name in mtg_iris)


@pytest.mark.slow
def test_query_joins_outcome_without_modifying_base(base, starter):
    query = """SELECT ?card ?zone WHERE { ?step mtg:stepNumber 2 ; mtg:leavesState ?state .
        ?state prov:specializationOf/mtg:playsCard/skos:prefLabel ?card ; mtg:stateZone/skos:prefLabel ?zone
        FILTER (LANG(?card) = "fr" && LANG(?zone) = "fr") }"""
    files = {path: path.read_bytes() for path in starter.store_directory.iterdir()}
    assert list_rows(base.query(query, base.reason(SCENARIO))) == [("Dernières pensées", "exil")]
    assert list_rows(base.query(query)) == []
    assert {path: path.read_bytes() for path in starter.store_directory.iterdir()} == files


@pytest.mark.parametrize("query", ["SELECT * { SERVICE <urn:nowhere> { ?s ?p ?o } }", "DELETE WHERE { ?s ?p ?o }"])
@pytest.mark.slow
def test_outcome_query_rejects_service_and_update(base, query):
    with pytest.raises(BadInput, match="refused"):
        base.query(query, base.reason(SCENARIO))


@pytest.mark.slow
def test_outcome_query_has_time_limit(starter_directory, monkeypatch):
    monkeypatch.setenv("MTGKB_QUERY_TIME_LIMIT_MS", "100")
    with open_base(starter_directory) as base, pytest.raises(BadInput, match="time limit"):
        base.query("SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }", base.reason(SCENARIO))
