import pytest
import rdflib

import kb_server
from kb_server.rdf.namespaces import expand_name

pytestmark = pytest.mark.slow


def test_api_provides_lookup_query_reason_and_graph(starter_directory):
    with kb_server.open_base(starter_directory) as base:
        (cipher,) = base.lookup("暗号").get_exact_matches()
        assert base.term(cipher.iri).card_count == 15
        assert len(base.query("SELECT ?card { ?card mtg:keyword term:cipher }")) == 15
        assert len(base.query("CONSTRUCT WHERE { term:cipher skos:prefLabel ?label }").graph) == 3
        assert (
            len(list(base.graph().subjects(rdflib.URIRef(expand_name("mtg:keyword")), rdflib.URIRef(cipher.iri)))) == 15
        )
        outcome = base.reason(
            {
                "players": ["Ana", "Ben"],
                "objects": {"bear": {"types": ["creature"]}, "spell": {"card": "Last Thoughts", "zone": "stack"}},
                "events": [{"resolve": {"object": "spell", "choose": "bear"}}],
            }
        )
        assert outcome.steps[0].zones["spell"] == "exile"


def test_entry_is_found_by_unambiguous_name(starter_directory):
    with kb_server.open_base(starter_directory) as base:
        assert base.term("cryptage").labels["en"] == "cipher"
        assert base.card("最後の思考").labels["en"] == "Last Thoughts"
        with pytest.raises(kb_server.BadInput, match="counter-marker"):
            base.term("counter")
        with pytest.raises(kb_server.NotFound):
            base.card("https://w3id.org/mtgkb/card/Last Thoughts")


def test_check_accepts_text_pairs(starter_directory):
    with kb_server.open_base(starter_directory) as base:
        (finding,) = base.check([("Flying", "Vol"), ("Tap it.", "Dégagez-la.")]).findings
    assert (finding.segment, finding.term) == ("2", "tap")
