import shutil

import pytest


@pytest.fixture
def data_directory(request, empty_directory, starter_directory, monkeypatch):
    """Use the shared starter base without copying it, unless the test asks for `writable_base`."""
    monkeypatch.setenv("LANGUAGE", "en")
    if "writable_base" in request.fixturenames:
        return empty_directory
    monkeypatch.setenv("MTGKB_HOME", str(starter_directory))
    return starter_directory


@pytest.fixture
def writable_base(empty_directory, starter_directory):
    return shutil.copytree(starter_directory, empty_directory)
