"""Paths of the bundled ontology, starter data and query library."""

from pathlib import Path

PACKAGE_DIRECTORY = Path(__file__).parent

# The resources are inside the package in a wheel, and beside it in a checkout.
ROOT = PACKAGE_DIRECTORY / "_bundled" if (PACKAGE_DIRECTORY / "_bundled").is_dir() else PACKAGE_DIRECTORY.parent

BUNDLED_ONTOLOGY = ROOT / "ontology"
BUNDLED_DATA = ROOT / "data"
BUNDLED_QUERIES = ROOT / "queries"
