import os
import shutil

import pytest

from kb_server.storage import fingerprint


@pytest.fixture
def compute_fingerprint(monkeypatch, tmp_path):
    """Compute the fingerprint of one directory, bypassing the in-process caches."""
    monkeypatch.setattr(fingerprint, "_hash_inputs", fingerprint._hash_inputs.__wrapped__)
    monkeypatch.setattr(fingerprint, "_read_inputs", fingerprint._read_inputs.__wrapped__)

    def compute(directory, cache_root=tmp_path / "cache"):
        monkeypatch.setattr(fingerprint, "_INPUT_DIRECTORIES", {directory: ()})
        return fingerprint.get_build_fingerprint(cache_root)

    return compute


@pytest.mark.parametrize(
    ("name", "original", "commented", "modified"),
    [
        ("a.py", "def f():\n    return '#a'\n", "'A.'\ndef f():\n    'B.'\n    return '#a'  # C\n", "#b"),
        ("a.yaml", "key: |\n  #a\n", "# A\nkey: |  # B\n  #a\n", "#b"),
        ("a.toml", "key = '#a'\n", "# A\nkey = '#a'  # B\n", "#b"),
        ("a.ttl", "<s> <p> <#a> .\n", "# A\n\n<s> <p> <#a> .\n", "#b"),
        ("a.ru", "# en: #a\nINSERT {}\n", "# en: #a\n# A comment.\n  # note: B\nINSERT {}\n", "#b"),
        ("multiline.ttl", '<s> <p> """\n#a\n""" .\n', '<s> <p> """\n#a\n""" .\n', "#b"),
        ("invalid.yaml", "[ '#a'", "[ '#a'", "#b"),
    ],
)
def test_fingerprint_ignores_only_comments(compute_fingerprint, write_file, name, original, commented, modified):
    versions = original, commented, original.replace("#a", modified)
    first, second, third = (compute_fingerprint(write_file(f"data/{name}", text).parent) for text in versions)
    assert first == second != third


def test_fingerprint_detects_edit_with_same_size_and_mtime(compute_fingerprint, write_file):
    file = write_file("data/terms/zones.yaml", "exil")
    before, stat = compute_fingerprint(file.parents[1]), file.stat()
    file.write_bytes(b"exit")
    os.utime(file, ns=(stat.st_atime_ns, stat.st_mtime_ns))
    assert compute_fingerprint(file.parents[1]) != before


def test_fingerprint_detects_renamed_file(compute_fingerprint, write_file):
    file = write_file("data/fr.toml", "markers = 'le'")
    before = compute_fingerprint(file.parent)
    file.rename(file.with_name("it.toml"))
    assert compute_fingerprint(file.parent) != before


def test_fingerprint_ignores_location_mtime_and_system_files(compute_fingerprint, write_file, tmp_path):
    write_file("one/terms/zones.yaml", "exil")
    shutil.copytree(tmp_path / "one", tmp_path / "two", copy_function=shutil.copyfile)
    write_file("two/terms/.DS_Store", "x")
    write_file("two/__pycache__/zones.pyc", "x")
    assert compute_fingerprint(tmp_path / "one") == compute_fingerprint(tmp_path / "two", tmp_path / "other-cache")


def test_recorded_fingerprint_is_reused_without_parsing(compute_fingerprint, write_file, monkeypatch):
    directory = write_file("data/a.py", "x = 1").parent
    expected = compute_fingerprint(directory)
    monkeypatch.setattr(fingerprint, "_strip_comments", lambda name, _: pytest.fail(f"{name} was parsed"))
    assert compute_fingerprint(directory) == expected


def test_fingerprint_needs_no_writable_cache(compute_fingerprint, write_file):
    directory = write_file("data/a.py", "x = 1").parent
    assert compute_fingerprint(directory, write_file("file", "") / "cache") == compute_fingerprint(directory)


def test_inputs_include_starter_module_but_not_cli():
    names = {name for name, _ in fingerprint._read_inputs()}
    assert {"starter.py", "language/messages.py"} <= names
    assert "cli/main.py" not in names
