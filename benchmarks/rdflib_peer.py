"""`python -m benchmarks.rdflib_peer DUMP PORT SECONDS`: rdflib-endpoint, in memory, with a timeout for each query."""

import gc
import logging
import signal
import sys

import uvicorn
from rdflib import Graph
from rdflib_endpoint import SparqlEndpoint


def _raise_timeout(*_: object) -> None:
    raise TimeoutError


def serve_dump(dump: str, port: int, timeout_seconds: float) -> None:
    # Freeze the graph, or garbage collection pauses the server for seconds to traverse it.
    gc.disable()
    endpoint = SparqlEndpoint(graph=Graph().parse(dump, format="nt"))
    gc.freeze()
    gc.enable()

    async def handle_with_timeout(scope, receive, send):
        # The timer repeats, because rdflib swallows some exceptions.
        signal.setitimer(signal.ITIMER_REAL, timeout_seconds, 0.05)
        try:
            await endpoint(scope, receive, send)
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)

    logging.disable()
    signal.signal(signal.SIGALRM, _raise_timeout)
    uvicorn.run(handle_with_timeout, host="127.0.0.1", port=port, log_level="critical", lifespan="off")


if __name__ == "__main__":
    serve_dump(sys.argv[1], int(sys.argv[2]), float(sys.argv[3]))
