"""The function that a worker process for checks and scenarios runs."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from kb_server.rdf.snapshot import Snapshot
from kb_server.settings import Settings


def run_on_snapshot[T](function: Callable[[Snapshot], T], directory: Path, settings: Settings) -> T:
    return function(_open_snapshot(directory, settings, directory.stat().st_mtime_ns))


@lru_cache(maxsize=1)
def _open_snapshot(directory: Path, settings: Settings, _modified_ns: int) -> Snapshot:
    """Open `directory`. `_modified_ns` is in the cache key because a rebuilt snapshot has the same path."""
    return Snapshot(directory, settings)
