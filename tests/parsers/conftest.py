import pytest

from kb_server.models.documents import ReadOptions
from kb_server.parsers.dispatch import read_document
from kb_server.settings import Settings


@pytest.fixture
def read(write_file):
    def read_content(content, settings=None, **options):
        return read_document(write_file("file", content), "file", ReadOptions(**options), settings or Settings())

    return read_content
