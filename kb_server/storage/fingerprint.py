"""The build fingerprint: a digest of the code and data that determine a snapshot, without their comments.

It depends on file contents only, so all installations of one release open the same snapshots.
"""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
lazy import ast
lazy import tomllib

import pyoxigraph
lazy import yaml

from kb_server.resources import BUNDLED_DATA, BUNDLED_ONTOLOGY, PACKAGE_DIRECTORY

# Each input directory, with its entries that no snapshot depends on.
_INPUT_DIRECTORIES = {
    PACKAGE_DIRECTORY: ("cli", "web", "sparql", "workers", "api.py", "__main__.py", "_bundled"),
    BUNDLED_ONTOLOGY: (),
    BUNDLED_DATA: ("messages",),
}
_IGNORED_PREFIXES = (".", "__pycache__", "Thumbs.db", "desktop.ini")
# A blank line or a whole-line comment. `# key: value` is not a comment: it is a header field of a rule file.
_RDF_COMMENT_LINE = re.compile(rb"^(?!# [\w-]+: )[ \t]*(?:#[^\r\n]*)?\r?\n", re.MULTILINE)


def get_build_fingerprint(cache_root: Path) -> str:
    """Return the fingerprint of this installation.

    Parsing the inputs is slow, so an empty marker file, `cache_root/FINGERPRINT/RAW_DIGEST`, records the result.
    """
    marker_name = f"inputs-{_hash_inputs(ignore_comments=False)}"
    if marker := next(cache_root.glob(f"*/{marker_name}"), None):
        return marker.parent.name
    fingerprint = _hash_inputs(ignore_comments=True)
    with suppress(OSError):  # the base may be read-only
        (cache_root / fingerprint).mkdir(parents=True, exist_ok=True)
        (cache_root / fingerprint / marker_name).touch()
    return fingerprint


@cache
def _hash_inputs(*, ignore_comments: bool) -> str:
    digest = hashlib.sha256(pyoxigraph.__version__.encode())
    for name, content in _read_inputs():
        content = _strip_comments(name, content) if ignore_comments else content
        digest.update(b"%b\0%d\0%b" % (os.fsencode(name), len(content), content))
    return digest.hexdigest()[:12]


@cache
def _read_inputs() -> list[tuple[str, bytes]]:
    """Read the inputs once, so that both digests describe the same contents."""
    return [file for root, excluded in _INPUT_DIRECTORIES.items() for file in _read_files(str(root), "", excluded)]


def _read_files(directory: str, prefix: str, excluded: tuple[str, ...] = ()) -> Iterator[tuple[str, bytes]]:
    """Yield each file's relative path and content. Every command runs this, and pathlib would double its time."""
    for entry in sorted(os.scandir(directory), key=lambda entry: entry.name):
        if entry.name in excluded or entry.name.startswith(_IGNORED_PREFIXES):
            continue
        if entry.is_dir():
            yield from _read_files(entry.path, f"{prefix}{entry.name}/")
        else:
            with open(entry, "rb", buffering=0) as stream:  # noqa: PTH123
                yield prefix + entry.name, stream.read()


def _strip_comments(name: str, content: bytes) -> bytes:
    """Return a form of `content` without comments and docstrings, or `content` itself if it cannot be parsed."""
    with suppress(SyntaxError, ValueError, yaml.YAMLError):
        match name.rpartition(".")[2]:
            case "py":
                return ast.dump(ast.parse(content, optimize=2)).encode()
            case "toml":
                return ascii(tomllib.loads(content.decode())).encode()
            case "yaml":
                return ascii(list(yaml.parse(content, yaml.CSafeLoader))).encode()
            case "ttl" | "ru" if b'"""' not in content and b"'''" not in content:  # no multi-line string
                return _RDF_COMMENT_LINE.sub(b"", content)
    return content
