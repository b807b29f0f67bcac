import pytest

from kb_server.catalog.indexes import get_card_index
from kb_server.catalog.terms import get_term_entry
from kb_server.rdf.namespaces import make_iri
from kb_server.search.lookup import search_base

CIPHER = make_iri("term", "cipher")


@pytest.mark.parametrize("name", ["cipher", "Cryptage", "暗号", "あんごう"])
def test_every_label_resolves_to_same_term(starter, name):
    (result,) = search_base(starter, name).get_exact_matches()
    assert (result.iri, result.labels) == (CIPHER, {"en": "cipher", "fr": "cryptage", "ja": "暗号"})


def test_starter_term_has_explanations_in_three_languages(starter):
    term = get_term_entry(starter, CIPHER)
    (rule,) = term.rules
    assert [part.number for part in rule.parts] == ["702.99a", "702.99b", "702.99c"]
    assert all(set(entry.text) == {"en", "fr", "ja"} for entry in [*rule.parts, *term.notes])
    assert not any(wording.official for part in rule.parts for wording in part.wordings)
    assert [bool(note.origins) for note in term.notes if note.is_known_error] == [True]
    assert term.card_count == 15


@pytest.mark.slow
def test_subtype_cards_match_card_index(base_with, card_file):
    snapshot = base_with(card_file("a.json", "Nap", "Doze.", subtypes=["Aura"])).get_snapshot()
    aura = get_term_entry(snapshot, make_iri("term", "aura"))
    assert make_iri("card", "nap") in [card.iri for card in aura.cards]
    assert aura.card_count == get_card_index(snapshot, "en", "aura").paging.total
