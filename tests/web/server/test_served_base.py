import threading

import pytest

from kb_server.web import server
from kb_server.web.server import ServedBase
from tests.processes import wait_until

pytestmark = pytest.mark.slow


def test_last_snapshot_is_served_during_rebuild(data_directory, write_file, mtgkb, monkeypatch):
    base = ServedBase(data_directory)
    before = base.get_snapshot().directory
    assert mtgkb("import", write_file("terms.csv", "en,fr\nwombat,wombat\n")).status == 0
    after = base.get_snapshot_directory(base.load_manifest())
    moved_directory, build_allowed = after.rename(data_directory / "moved_directory"), threading.Event()
    monkeypatch.setattr(server, "rebuild_snapshot", lambda _: build_allowed.wait(30) and moved_directory.rename(after))
    assert base.get_snapshot().directory == before != after
    build_allowed.set()
    wait_until(lambda: base.get_snapshot().directory == after)
