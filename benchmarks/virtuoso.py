"""A scratch Virtuoso server on loopback, loaded with a dump."""

import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pyoxigraph import RdfFormat, parse, serialize

from kb_server.rdf.namespaces import BASE_IRI

SERVER = shutil.which("virtuoso-t")
CLIENT = shutil.which("isql-vt") or shutil.which("isql")

_START_SECONDS = 120
_SETTINGS = """\
[Database]
DatabaseFile = virtuoso.db
ErrorLogFile = virtuoso.log
TransactionFile = virtuoso.trx
xa_persistent_file = virtuoso.pxa
[Parameters]
ServerPort = 127.0.0.1:{sql_port}
DisableUnixSocket = 1
DirsAllowed = .
NumberOfBuffers = 60000
MaxDirtyBuffers = 45000
CaseMode = 2
[HTTPServer]
ServerPort = 127.0.0.1:{http_port}
ServerThreads = 32
MaxClientConnections = 32
MaxKeepAlives = 32
KeepAliveTimeout = 10
[SPARQL]
ResultSetMaxRows = 1000000
"""
# Virtuoso's default graph repeats a triple for each graph that has it, so ours are merged into one, made the default.
_LOAD = f"""\
DB.DBA.TTLP_MT(file_to_string_output('dump.nq'), '', '{BASE_IRI}', 512);
SPARQL DEFINE sql:log-enable 2 INSERT {{ GRAPH <{BASE_IRI}> {{ ?s ?p ?o }} }}
  WHERE {{ GRAPH ?g {{ ?s ?p ?o }} FILTER(STRSTARTS(STR(?g), '{BASE_IRI}') && ?g != <{BASE_IRI}>) }};
INSERT INTO DB.DBA.SYS_SPARQL_HOST (SH_HOST, SH_GRAPH_URI) VALUES ('*', '{BASE_IRI}');
checkpoint;
"""


@contextmanager
def start_virtuoso(dump: Path) -> Iterator[str]:
    """Start Virtuoso with `dump`, whose suffix names its RDF format, and yield the URL of the endpoint."""
    if not (SERVER and CLIENT):
        raise FileNotFoundError("Virtuoso is not installed: Debian's package is virtuoso-opensource-7-bin")
    sql_port, http_port = _find_free_ports()
    with tempfile.TemporaryDirectory(prefix="virtuoso-") as temporary_directory:
        directory = Path(temporary_directory)
        if dump.suffix == ".nq":
            shutil.copyfile(dump, directory / "dump.nq")
        else:  # From Turtle, Virtuoso 7.2.5 would keep the backslash of an escape in a prefixed name.
            serialize(parse(path=dump), directory / "dump.nq", RdfFormat.N_QUADS)
        settings = _SETTINGS.format(sql_port=sql_port, http_port=http_port)
        (directory / "virtuoso.ini").write_text(settings, encoding="utf-8")
        log = directory / "output.log"
        with (
            log.open("wb") as output,
            subprocess.Popen([SERVER, "+foreground"], cwd=directory, stdout=output, stderr=output) as server,
        ):
            try:
                _wait_until_online(server, log)
                # A new database's administrator is dba, with the password dba.
                client = [CLIENT, f"127.0.0.1:{sql_port}", "dba", "dba"]
                loaded = subprocess.run(client, input=_LOAD, capture_output=True, encoding="utf-8", check=True)
                if "*** Error" in (output := loaded.stdout + loaded.stderr):
                    raise RuntimeError(f"Virtuoso did not load the dump: {output}")
                yield f"http://127.0.0.1:{http_port}/sparql"
            finally:
                server.kill()


def normalize_solutions(results: dict[str, Any]) -> list[list[tuple[str, str, str]]]:
    """Normalize JSON `results` for comparison across engines: unordered, and with Virtuoso's 1 and 0 for booleans."""

    def normalize_cell(variable: str, term: dict[str, str]) -> tuple[str, str, str]:
        return variable, {"true": "1", "false": "0"}.get(term["value"], term["value"]), term.get("xml:lang", "")

    return sorted(sorted(normalize_cell(*bound) for bound in row.items()) for row in results["results"]["bindings"])


def _find_free_ports() -> tuple[int, int]:
    with socket.create_server(("127.0.0.1", 0)) as first, socket.create_server(("127.0.0.1", 0)) as second:
        return first.getsockname()[1], second.getsockname()[1]


def _wait_until_online(server: subprocess.Popen[bytes], log: Path) -> None:
    deadline = time.monotonic() + _START_SECONDS
    while "Server online" not in (output := log.read_text(encoding="utf-8", errors="replace")):
        if server.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"Virtuoso did not start: {output[-500:]}")
        time.sleep(0.1)
