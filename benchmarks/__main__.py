"""`python -m benchmarks [NAME...]`: all of them, or those named, as one table."""

import sys
from importlib import import_module

from benchmarks.harness import print_table

NAMES = ["features", "importing", "lineage", "reasoning", "accuracy", "checking", "lookup", "questions", "endpoint"]

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"no benchmark {', '.join(unknown)}; expected one of {', '.join(NAMES)}")
print_table(row for name in sys.argv[1:] or NAMES for row in import_module(f"benchmarks.{name}").run_benchmark())
