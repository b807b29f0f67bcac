import shutil

import pytest

from kb_server.ingest.base import Base
from kb_server.ingest.importer import import_files
from kb_server.models.documents import ReadOptions
from tests.samples import make_rulebook


@pytest.fixture(scope="session")
def rulebook_template(starter_directory, tmp_path_factory):
    """A directory with the sample rulebook, `rules.txt`, and a base, `base`, into which it is imported."""
    directory = tmp_path_factory.mktemp("rulebook")
    (directory / "rules.txt").write_bytes(make_rulebook().encode())
    base = Base(shutil.copytree(starter_directory, directory / "base"))
    import_files(base, [directory / "rules.txt"], ReadOptions())
    return directory


@pytest.fixture
def imported_rulebook(rulebook_template, empty_directory):
    """Copy the template's base to MTGKB_HOME, which is faster than importing. Return the original file (read-only)."""
    shutil.copytree(rulebook_template / "base", empty_directory, dirs_exist_ok=True)
    return rulebook_template / "rules.txt"
