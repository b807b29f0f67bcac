import pytest

from kb_server.search.analysis import make_name_key
from kb_server.search.lookup import search_base
from kb_server.starter import load_nicknames, load_starter_terms


@pytest.mark.slow
def test_nickname_finds_card_only_when_loaded(starter, base_with, card_file):
    snapshot = base_with(card_file("a.json", "Dark Confidant", "Doze.")).get_snapshot()
    for nickname in ("bob", "ボブ"):
        result = search_base(snapshot, nickname).results[0]
        assert (result.labels["en"], result.snippet.where) == ("Dark Confidant", "slang")
        assert all(result.snippet.where != "slang" for result in search_base(starter, nickname).results)


def test_nicknames_are_unique_and_differ_from_terms():
    keys = [make_name_key(word) for entry in load_nicknames().values() for words in entry.values() for word in words]
    labels = [label for term in load_starter_terms() for labels in term.labels.values() for label in labels]
    assert len(keys) == len(set(keys))
    assert not {make_name_key(label.text) for label in labels} & set(keys)
