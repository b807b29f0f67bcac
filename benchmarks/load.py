"""Clients for a SPARQL endpoint: one query at a time, or a load from wrk (Debian's package of that name)."""

import json
import re
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

ACCEPT = "application/sparql-results+json"
CONNECTIONS = 16

# A fresh request ends in a comment that no other has, which defeats caches.
_SCRIPT = """
local paths, sent, fresh = {{}}, 0, 0
for line in io.lines([[{paths}]]) do paths[#paths + 1] = line end
function request()
  sent = sent + 1
  if sent % {fresh_one_in} ~= 0 then return wrk.format(nil, paths[(sent - fresh) % #paths + 1]) end
  fresh = fresh + 1
  return wrk.format(nil, paths[fresh % #paths + 1] .. "%0A%23{run}-" .. fresh)
end
"""


class TimedResult(NamedTuple):
    """`rows` is None after an error status."""

    seconds: float
    rows: Counter[frozenset[tuple[str, str, str]]] | None


def time_query(endpoint: str, query: str, times: int = 1) -> TimedResult:
    """Return the minimum time of `times` requests on one connection, and the result rows."""
    best, path = float("inf"), _make_request_path(endpoint, query)
    with closing(HTTPConnection(urlsplit(endpoint).netloc, timeout=120)) as connection:
        connection.connect()
        for _ in range(times):
            start = time.perf_counter()
            connection.request("GET", path, headers={"Accept": ACCEPT})
            response = connection.getresponse()
            body = response.read()
            best = min(best, time.perf_counter() - start)
            if response.status != 200:
                return TimedResult(best, None)
    rows = json.loads(body)["results"]["bindings"]
    cells = (((name, term["value"], term.get("xml:lang", "")) for name, term in row.items()) for row in rows)
    return TimedResult(best, Counter(map(frozenset, cells)))


def measure_throughput(endpoint: str, queries: list[str], seconds: int, fresh_one_in: int = 1) -> float:
    """Return the responses per second while cycling through `queries`. Raise on an error status."""
    with tempfile.TemporaryDirectory() as temporary_directory:
        paths, script = Path(temporary_directory, "paths"), Path(temporary_directory, "load.lua")
        paths.write_text("\n".join(_make_request_path(endpoint, query) for query in queries), encoding="utf-8")
        script.write_text(_SCRIPT.format(paths=paths, fresh_one_in=fresh_one_in, run=time.time_ns()), encoding="utf-8")
        options = ["-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout=60s", "-H", f"Accept: {ACCEPT}"]
        output = subprocess.check_output(["wrk", *options, "-s", script, endpoint], encoding="utf-8")
    if "Non-2xx" in output:
        raise RuntimeError(f"{endpoint} gave errors under load:\n{output}")
    return float(re.findall(r"Requests/sec:\s*([\d.]+)", output)[0])


def _make_request_path(endpoint: str, query: str) -> str:
    return f"{urlsplit(endpoint).path}?{urlencode({'query': query})}"
