"""A base loses none of the user's files, and recovers from damage to its own."""

import os
import shutil

import pytest
from fastapi.testclient import TestClient

from kb_server import BadInput, open_base
from kb_server.ingest.base import Base
from kb_server.ingest.importer import import_files
from kb_server.models.documents import ReadOptions
from kb_server.storage import integrity
from kb_server.web import server
from kb_server.web.app import create_app
from tests.samples import RULES, make_rulebook

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("data_directory")]

USER_FILES = [
    "cache/notes.txt",
    f"cache/{'a' * 12}/{'b' * 32}",
    "building/plan.txt",
    "building/0123abcd/incoming",
    *(f"snapshots/{name}/photo.jpg" for name in ("2019", "2020", "2021", f"{'a' * 12}-{'b' * 12}")),
    "snapshots/list.txt",
    "files/letter.txt",
    f"files/{'c' * 64}/letter.txt",
    "lock",
    "manifest.draft",
    "downloads.json",
]


def truncate_file(file):
    os.truncate(file, file.stat().st_size // 2)


def corrupt_file(file):
    stat = file.stat()
    with file.open("r+b") as stream:
        stream.seek(stat.st_size // 4)
        stream.write(bytes(stat.st_size // 2))
    os.utime(file, ns=(stat.st_atime_ns, stat.st_mtime_ns))


def find_largest_file(directory, pattern):
    return max(directory.glob(pattern), key=lambda file: file.stat().st_size)


def test_user_files_in_data_directory_are_preserved(data_directory, write_file, mtgkb):
    files = [write_file(f"home/{name}", "user data") for name in USER_FILES]
    assert mtgkb("import", write_file("rules.txt", make_rulebook())).status == 0
    files.append(write_file(next(data_directory.glob("files/*/rules.txt")).with_name("notes.txt"), "user data"))
    assert mtgkb("remove", "rules.txt").status == 0
    assert {file.read_text() for file in files} == {"user data"}


@pytest.mark.parametrize("content", ['{"name": "app"}', '{"format": 1, "name": "app"}', "[]", ""])
def test_foreign_manifest_is_not_overwritten(write_file, mtgkb, content):
    manifest = write_file("home/manifest.json", content)
    assert "not written by mtgkb" in mtgkb("import", write_file("rules.txt", make_rulebook())).err
    assert manifest.read_text() == content


def test_stale_snapshots_and_caches_of_another_release_are_deleted(data_directory, write_file):
    marker = write_file(f"home/snapshots/{'a' * 12}-{'b' * 12}/store/CURRENT", "MANIFEST-000001")
    os.utime(marker.parents[1], (0, 0))
    cache_entry = write_file(f"home/cache/{'a' * 12}/{'b' * 32}", "entry")
    open_base().import_files(write_file("rules.txt", make_rulebook()))
    assert not marker.parents[1].exists()
    assert not cache_entry.parent.exists()


def test_similar_termbase_from_another_directory_replaces_nothing(write_file):
    shared_rows = "en,fr\n" + "".join(f"pebble {letter},galet {letter}\n" for letter in "abcdefghijklmnopqrs")
    base = open_base()
    base.import_files(write_file("lyon/glossary.csv", shared_rows + "playmat,tapis\n"))
    base.import_files(write_file("paris/glossary.csv", shared_rows + "sleeve,pochette\n"))
    assert [source.glossary for source in base.sources().sources] == [20, 20]
    base.import_files(write_file("paris/glossary.csv", shared_rows))
    assert sorted(source.glossary for source in base.sources().sources) == [19, 20]
    assert base.term("playmat")


def test_different_rulebook_from_another_directory_replaces_nothing(imported_rulebook, write_file):
    base = open_base()
    base.import_files(write_file("b/rules.txt", make_rulebook(rules=RULES.replace("most shells", "fewest shells"))))
    assert len(base.sources().sources) == 2


def test_import_repairs_damaged_stored_copy(imported_rulebook, data_directory, mtgkb):
    expected = mtgkb("sources")
    truncate_file(next(data_directory.glob("files/*/rules.txt")))
    assert "damaged" in mtgkb("sources").err
    for name in ("snapshots", "cache"):
        shutil.rmtree(data_directory / name)
    with pytest.raises(BadInput, match="import the original"):
        open_base()
    result = mtgkb("import", imported_rulebook)
    assert "repaired" in result.err and "already loaded" not in result.out
    assert mtgkb("sources") == expected


def test_lost_manifest_is_restored_or_reported(data_directory, write_file, tmp_path, caplog):
    open_base().import_files(write_file("rules.txt", make_rulebook()), edition="2019-01-01")
    (data_directory / "manifest.json").unlink()
    assert [source.edition for source in open_base().sources().sources] == ["2019-01-01"]
    assert "restored" in caplog.text
    (data_directory / "manifest.json").unlink()
    Base().manifest_backup.unlink()
    with pytest.raises(BadInput, match="mtgkb import DIRECTORY"):
        open_base()
    moved_directory = (data_directory / "files").rename(tmp_path / "moved")
    assert [imported.name for imported in open_base().import_files(moved_directory)] == ["rules.txt"]


@pytest.mark.parametrize(
    ("pattern", "damage_file"),
    [("store/*.sst", truncate_file), ("search/*", corrupt_file), ("terms", os.unlink), ("checksums", truncate_file)],
)
def test_damaged_snapshot_is_rebuilt(mtgkb, pattern, damage_file):
    expected = mtgkb("lookup", "cipher")
    directory = Base().get_snapshot().directory
    damage_file(find_largest_file(directory, pattern))
    assert mtgkb("lookup", "cipher") == expected
    assert not directory.exists()


def test_unchanged_snapshot_is_not_read_again(monkeypatch):
    monkeypatch.setattr(integrity, "_VERIFICATION_INTERVAL_SECONDS", 1 << 40)
    directory = Base().get_snapshot().directory
    open_base().lookup("cipher")
    monkeypatch.setattr(integrity, "_compute_checksum", lambda file: pytest.fail(f"{file} was read"))
    assert Base().get_snapshot().directory == directory


def test_running_server_rebuilds_snapshot_or_reports_503(imported_rulebook, data_directory, monkeypatch):
    monkeypatch.setattr(integrity, "_CHECK_INTERVAL_SECONDS", 0)
    monkeypatch.setattr(server, "_RETRY_INTERVAL_SECONDS", 0)
    served = server.ServedBase(data_directory)

    def count_triples(variable):
        query = f"SELECT (COUNT(DISTINCT STR(?{variable})) AS ?count) {{ ?s ?p ?{variable} }}"
        return client.get("/sparql", params={"query": query}).json()["results"]

    with TestClient(create_app(served), base_url="http://localhost") as client:
        expected_health, expected_count = client.get("/health").json(), count_triples("a")
        for file in served.get_snapshot().store_directory.glob("*.sst"):
            corrupt_file(file)
        corrupt_file(find_largest_file(served.cache_directory, "*"))
        assert count_triples("b") == expected_count
        assert "pebbles" in client.get("/api/rule/100.1").text

        shutil.rmtree(data_directory / "cache")
        truncate_file(next(data_directory.glob("files/*/rules.txt")))
        truncate_file(served.get_snapshot().directory / "terms")
        assert client.get("/health").status_code == 503
        assert client.get("/", headers={"Accept": "text/html"}).status_code == 503
        import_files(Base(), [imported_rulebook], ReadOptions())
        assert client.get("/health").json() == expected_health
