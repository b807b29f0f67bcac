"""Queries that exceed the limits on any base, and a reader of JSON results."""

import json

CROSS_PRODUCT = " ".join(f"VALUES ?{name} {{ {' '.join(map(str, range(30)))} }}" for name in "abcdefg")
RUNAWAY_QUERY = f"SELECT (COUNT(*) AS ?n) {{ {CROSS_PRODUCT} }}"


def get_result_values(result):
    return [term["value"] for row in json.loads(result.body)["results"]["bindings"] for term in row.values()]
