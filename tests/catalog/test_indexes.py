import pytest

from kb_server.catalog.indexes import load_card_names
from kb_server.ingest.importer import remove_sources
from kb_server.rdf.namespaces import make_iri


@pytest.mark.slow
def test_card_names_update_on_import_and_removal(starter, base_with, card_file):
    base = base_with(
        card_file("a.json", "Nap", "Doze.", foreignData=[{"language": "Japanese", "name": "昼寝（ひるね）"}])
    )
    names = load_card_names(base.get_snapshot())[make_iri("card", "nap")]
    assert (names.labels, names.readings) == ({"en": "Nap", "ja": "昼寝"}, {"ja": "ひるね"})
    remove_sources(base, ["a.json"])
    assert load_card_names(base.get_snapshot()) == load_card_names(starter)
