import os

import pytest

from kb_server.ingest.base import Base
from kb_server.ingest.importer import remove_sources
from kb_server.rdf.namespaces import get_local_name
from kb_server.rdf.snapshot import Snapshot
from kb_server.search.lookup import search_base


def get_local_names(results):
    return [get_local_name(result.iri) for result in results]


@pytest.mark.slow
def test_index_is_independent_of_import_order_and_updates_on_removal(base_with, card_file):
    old, new = card_file("old.json", "Nap", "Drowse."), card_file("new.json", "Nap", "Snooze.", date="2025-01-01")
    first, second = base_with(old, new), base_with(new, old)
    for text, expected in (("drowse", []), ("snooze", ["nap"])):
        assert get_local_names(search_base(first.get_snapshot(), text).results) == expected
    for text in ("drowse", "snooze", "instant", "n"):
        assert search_base(first.get_snapshot(), text) == search_base(second.get_snapshot(), text)
    remove_sources(first, ["new.json"])
    assert [get_local_names(search_base(first.get_snapshot(), text).results) for text in ("drowse", "snooze")] == [
        ["nap"],
        [],
    ]


def test_search_does_not_write_to_read_only_directory(data_directory, monkeypatch):
    directory = Base(data_directory).get_snapshot().directory
    for lock in (directory / "search").glob("*.lock"):
        lock.unlink()
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert get_local_names(search_base(Snapshot(directory), "cipher").get_exact_matches()) == ["cipher"]
    assert not list((directory / "search").glob("*.lock"))
