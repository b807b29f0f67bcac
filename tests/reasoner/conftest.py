import json

import pytest

from kb_server.ingest.base import Base
from kb_server.ingest.importer import import_files
from kb_server.models.documents import ReadOptions


@pytest.fixture
def build_card_snapshot(data_directory, write_file):
    """Return a function that imports `faces`, a mapping of card name to face, and returns the snapshot."""

    def build_snapshot(faces):
        cards = {name: [{"name": name, **face}] for name, face in faces.items()}
        document = {"meta": {"date": "2026-01-01", "version": "5.2.2"}, "data": cards}
        import_files(Base(data_directory), [write_file("AtomicCards.json", json.dumps(document))], ReadOptions())
        return Base(data_directory).get_snapshot()

    return build_snapshot
