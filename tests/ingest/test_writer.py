"""Whatever happens to an import, the base opens, with all of that import or none of it."""

import shutil
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import Mock

import psutil
import pytest
from fastapi.testclient import TestClient

from kb_server import open_base
from kb_server.ingest.base import Base
from kb_server.storage.writes import StoreChange
from kb_server.web.app import create_app
from tests.samples import RULES, make_rulebook

pytestmark = pytest.mark.slow

# Before each file operation of an import, copies the base as a kill at that moment would leave it.
# States that differ only inside the workspace, which readers never open, are copied once.
RECORDING_IMPORT = """
import os, shutil, sys
from pathlib import Path
from kb_server.cli.main import main
base, states, is_recording = Path(os.environ["MTGKB_HOME"]), [], False
def record_state(event, arguments):
    global is_recording
    if event in ("open", "os.mkdir", "os.rename", "os.remove", "os.rmdir", "shutil.rmtree") and not is_recording:
        if str(base) in str(arguments[0]):
            is_recording = True
            paths = (path for path in base.rglob("*") if base / "building" not in path.parents)
            state = {path: path.is_file() and path.stat().st_size for path in paths}
            if state not in states:
                states.append(state)
                ignore = shutil.ignore_patterns("building", "mtgkb.lock")
                shutil.copytree(base, Path(sys.argv[2], str(len(states))), ignore=ignore)
            is_recording = False
sys.addaudithook(record_state)
sys.exit(main(["import", sys.argv[1]]))
"""


def start_import(*files, **options):
    command = [sys.executable, "-m", "kb_server", "import", *map(str, files)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options)


def list_editions(directory=None):
    base = open_base(directory)
    assert "pebbles" in base.rule("100.1").text["en"]
    return sorted(source.edition for source in base.sources().sources)


@pytest.fixture
def newer_rulebook(imported_rulebook, write_file):
    """A file to import into a base that contains the edition of 2020."""
    extra = "".join(f"\n100.{number}. A pebble of the size {number} is worth one shell.\n" for number in range(3, 9))
    return write_file("2021.txt", make_rulebook("May 5, 2021", RULES + extra))


def test_base_opens_after_kill_at_any_step(newer_rulebook, tmp_path):
    subprocess.run([sys.executable, "-c", RECORDING_IMPORT, newer_rulebook, tmp_path / "states"], check=True)
    outcomes = {tuple(list_editions(directory)) for directory in (tmp_path / "states").iterdir()}
    assert outcomes == {("2020-03-04",), ("2020-03-04", "2021-05-05")}


def test_import_can_be_repeated_after_kill_during_store_write(newer_rulebook, data_directory):
    with start_import(newer_rulebook) as process:
        while process.poll() is None and not any(data_directory.glob("building/*/snapshot/store")):
            time.sleep(0.001)
        process.kill()
    assert list_editions()[0] == "2020-03-04"
    open_base().import_files(newer_rulebook)
    assert list_editions() == ["2020-03-04", "2021-05-05"]


def test_undeletable_workspace_does_not_block_import(newer_rulebook, monkeypatch):
    monkeypatch.setattr(shutil, "rmtree", lambda *_, **__: None)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(StoreChange, "write", Mock(side_effect=KeyboardInterrupt))
        open_base().import_files(newer_rulebook)
    open_base().import_files(newer_rulebook)
    assert list_editions() == ["2020-03-04", "2021-05-05"]


def test_snapshot_is_closed_before_rename_as_windows_requires(newer_rulebook, monkeypatch):
    rename, open_files = Path.rename, {}

    def record_open_files(directory, target):
        open_files[directory.name] = [
            file.path for file in psutil.Process().open_files() if directory in Path(file.path).parents
        ]
        return rename(directory, target)

    monkeypatch.setattr(Path, "rename", record_open_files)
    open_base().import_files(newer_rulebook)
    assert open_files["snapshot"] == []


@pytest.mark.parametrize("size_limit", [100, 2_000, 100_000])
def test_full_disk_gives_one_error_line_and_preserves_base(newer_rulebook, size_limit):
    resource = pytest.importorskip("resource", reason="limiting the size of files needs POSIX")
    with start_import(
        newer_rulebook, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size_limit, size_limit))
    ) as process:
        _, stderr = process.communicate()
    assert (process.returncode, stderr.count("\n")) == (2, 1)
    assert list_editions() == ["2020-03-04"]


def test_concurrent_imports_both_succeed(newer_rulebook, write_file):
    with (
        start_import(newer_rulebook) as first,
        start_import(write_file("2022.txt", make_rulebook("June 6, 2022"))) as second,
    ):
        assert (first.wait(), second.wait()) == (0, 0)
    assert list_editions() == ["2020-03-04", "2021-05-05", "2022-06-06"]


def test_server_responds_during_import_and_then_serves_new_data(newer_rulebook):
    def query_server():
        response = client.get("/sparql", params={"query": "ASK { edition:2021-05-05 ?p ?o }"})
        return client.get("/api/rule/100.1").json()["edition"], response.json()["boolean"]

    with TestClient(create_app(Base()), base_url="http://localhost") as client:
        assert query_server() == ("2020-03-04", False)
        with start_import(newer_rulebook) as process:
            while process.poll() is None:
                assert query_server()[0] in ("2020-03-04", "2021-05-05")
        assert query_server() == ("2021-05-05", True)
