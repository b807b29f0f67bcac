import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx2
import psutil
import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from kb_server.cli.main import main
from kb_server.ingest.base import Base
from kb_server.ingest.importer import import_files
from kb_server.models.documents import ReadOptions
from kb_server.settings import Settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

CORPUS = Path(__file__).parents[2] / "shared" / "corpus"


def skip_outside_ci(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def corpus():
    if not CORPUS.is_dir():
        skip_outside_ci("the corpus of real files is not at ../shared/corpus")
    return CORPUS


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
        if {"browser", "corpus", "site"} & set(item.fixturenames):
            item.add_marker("slow")


@pytest.fixture(autouse=True)
def empty_directory(tmp_path, monkeypatch):
    """MTGKB_HOME, which does not exist yet. No test reads the user's own base."""
    monkeypatch.setenv("MTGKB_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def data_directory(empty_directory, starter_directory):
    """MTGKB_HOME, with a copy of the starter snapshot."""
    return shutil.copytree(starter_directory, empty_directory, dirs_exist_ok=True)


@pytest.fixture(scope="session")
def shared_directory(tmp_path_factory, worker_id):
    """A temporary directory common to all test workers. A base's own lock lets only one of them build it."""
    directory = tmp_path_factory.getbasetemp()
    return directory if worker_id == "master" else directory.parent


@pytest.fixture(scope="session")
def starter_directory(shared_directory):
    """The starter base, read-only by convention."""
    base = Base(shared_directory / "starter", Settings())
    base.get_snapshot()
    return base.directory


@pytest.fixture(scope="session")
def starter(starter_directory):
    """The snapshot of the starter base."""
    return Base(starter_directory, Settings()).get_snapshot()


@pytest.fixture(scope="session")
def wiki_base(corpus, shared_directory):
    """A base with the edition of 2023 and the two wiki pages, read-only by convention."""
    base = Base(shared_directory / "wiki", Settings())
    import_files(base, [corpus / "rules/en-2023-11-17.txt", *sorted((corpus / "wiki").iterdir())], ReadOptions())
    return base


@contextmanager
def start_server(directory, *options, **environment):
    """Start a server on loopback, and yield its process and a client."""
    command = [sys.executable, "-m", "kb_server", "serve", "--port", "0", *options]
    environment = os.environ | {"MTGKB_HOME": str(directory)} | environment
    # A test run in the background ignores Ctrl-C, and a child inherits that unless there is a handler.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with psutil.Popen(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            with httpx2.Client(base_url=process.stdout.readline().split()[-1], timeout=30) as client:
                assert client.get("/health").json()["status"] == "ok"
                yield process, client
        finally:
            if process.poll() is None:
                process.terminate()


@pytest.fixture(scope="session")
def site(starter_directory):
    """The URL of a server of the starter base, without a trailing slash."""
    with start_server(starter_directory) as (_, client):
        yield str(client.base_url).rstrip("/")


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        skip_outside_ci("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


class CommandResult(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def mtgkb(capsys, data_directory):
    """Run the command in this process."""
    return lambda *arguments: CommandResult(main([str(argument) for argument in arguments]), *capsys.readouterr())


@pytest.fixture
def write_file(tmp_path):
    """Write `text` to `name` in the temporary directory, and return the path."""

    def save(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return save


@pytest.fixture
def base_with(data_directory, tmp_path_factory):
    """A new base, into which each file is imported by itself."""

    def build(*files):
        base = Base(shutil.copytree(data_directory, tmp_path_factory.mktemp("base"), dirs_exist_ok=True))
        for file in files:
            import_files(base, [file], ReadOptions())
        return base

    return build


@pytest.fixture
def card_file(write_file):
    """A set of one card."""

    def save(file, name, text, rulings=(), date="2024-01-01", set_name="Meadow", **fields):
        card = {"name": name, "text": text, "type": "Instant", "types": ["Instant"], "layout": "normal", **fields}
        card |= {"setCode": "MDW", "rulings": [{"date": date, "text": ruling} for ruling in rulings]}
        data = {"code": "MDW", "name": set_name, "releaseDate": "2024-01-01", "cards": [card]}
        return write_file(file, json.dumps({"meta": {"date": date}, "data": data}))

    return save
