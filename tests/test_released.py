"""Compatibility with commit 10cd502, which wrote `released/base/` and printed `released/expected.json`."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

RELEASED_DIRECTORY = Path(__file__).parent / "released"


@pytest.mark.slow
def test_released_program_gives_same_results_on_format_1_base(tmp_path):
    base_directory = shutil.copytree(RELEASED_DIRECTORY / "base", tmp_path / "base")
    command = [sys.executable, RELEASED_DIRECTORY / "program.py", base_directory]
    actual = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    expected = json.loads((RELEASED_DIRECTORY / "expected.json").read_bytes())
    assert set(expected.pop("literals")) <= set(actual.pop("literals"))
    assert actual == expected
