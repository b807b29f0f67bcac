"""Run the application under uvicorn, in one process or in several that share a socket."""

import asyncio
import logging
import multiprocessing
import signal
import socket
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Lock, Thread
from time import monotonic, sleep
from typing import cast

import uvicorn

from kb_server.errors import BadInput, Message, ServerBusyError
from kb_server.ingest.base import Base
from kb_server.rdf.snapshot import Snapshot
from kb_server.settings import Settings
from kb_server.web.app import create_app
from kb_server.web.connections import BackpressureMiddleware, HttpConnection
lazy from kb_server.ingest.importer import rebuild_snapshot

_RETRY_INTERVAL_SECONDS = 2.0
_JOB_GRACE_SECONDS = 2
_REQUEST_GRACE_SECONDS = 5
_SUPERVISOR_INTERVAL_SECONDS = 1
# A lookup releases the GIL many times, and each time waits this long for a CPU-bound thread.
_SWITCH_INTERVAL_SECONDS = 0.0005


class ServedBase(Base):
    """A base that serves its last intact snapshot while it builds one for an import made by another version."""

    def __init__(self, directory: Path, settings: Settings | None = None) -> None:
        super().__init__(directory, settings)
        self._last_snapshot = super().get_snapshot()
        self._last_stamp = self._current[0] if self._current else None
        self._build_executor = ThreadPoolExecutor(1, "rebuild")
        self._repair_lock = Lock()
        self._next_retry_time = 0.0
        self._is_unavailable = False

    def get_snapshot(self) -> Snapshot:
        if monotonic() >= self._next_retry_time:
            self._repair_snapshot()
        if self._is_unavailable:
            raise ServerBusyError(
                Message("the snapshot is damaged and cannot be rebuilt; run `mtgkb sources` on the server")
            )
        if (stamp := self._get_manifest_stamp()) != self._last_stamp:
            self._last_stamp = stamp
            if self.get_snapshot_directory(self.load_manifest()).is_dir():
                self._last_snapshot = super().get_snapshot()
            else:
                self._build_executor.submit(rebuild_snapshot, self).add_done_callback(self._finish_build)
        return self._last_snapshot

    def _repair_snapshot(self) -> None:
        with self._repair_lock:
            try:
                if not self._is_open_snapshot_intact():
                    self._last_snapshot = super().get_snapshot()
            except BadInput, OSError:
                self._is_unavailable, self._next_retry_time = True, monotonic() + _RETRY_INTERVAL_SECONDS
            else:
                self._is_unavailable = False

    def _finish_build(self, build: Future[Path]) -> None:
        build.result()  # The executor logs a failure, and the last snapshot remains in use.
        self._last_stamp = object()


class Server(uvicorn.Server):
    def __init__(self, base: Base, root_path: str, process_count: int) -> None:
        self._app, settings = create_app(base, root_path), base.settings
        config = uvicorn.Config(
            BackpressureMiddleware(self._app, settings),
            http=cast(type[asyncio.Protocol], partial(HttpConnection, settings)),
            workers=process_count,  # On Windows, only one kind of event loop can share a socket.
            ws="none",
            server_header=False,
            log_level="warning",
            access_log=bool(settings.access_log),
            timeout_keep_alive=settings.client_silence_limit_s,
            timeout_graceful_shutdown=_REQUEST_GRACE_SECONDS,
        )
        logging.getLogger("uvicorn.access").setLevel(logging.INFO)
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """Accept connections, then start a worker so that the first check or scenario does not wait for imports."""
        await super().startup(sockets)
        self._app.state.jobs.start_spare_worker()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Stop the server. A query, check or scenario that outlasts the grace period gets a 503."""
        for pool in (self._app.state.queries, self._app.state.jobs):
            asyncio.get_running_loop().call_later(_JOB_GRACE_SECONDS, pool.close)
        await super().shutdown(sockets)


def open_listener(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise BadInput(f"cannot listen on {host} port {port}: {error}") from None
    # Connections inherit it. Without it, asyncio's default loop (used on Windows) delays the end of a response.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def get_listener_url(listener: socket.socket, host: str) -> str:
    url_host = f"[{host}]" if listener.family == socket.AF_INET6 else host
    return f"http://{url_host}:{listener.getsockname()[1]}/"


def run_server(directory: Path, listener: socket.socket, root_path: str, workers: int) -> None:
    """Serve the base in `directory` with `workers` server processes, until SIGTERM or Ctrl-C."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    serve = partial(_serve_requests, directory, Settings.from_environment(), listener, root_path, workers)
    if workers == 1:
        serve()
    else:
        _supervise_processes(serve, listener, workers)


def _serve_requests(
    directory: Path,
    settings: Settings,
    listener: socket.socket,
    root_path: str,
    process_count: int,
    parent_pipe: Connection | None = None,
) -> None:
    sys.setswitchinterval(_SWITCH_INTERVAL_SECONDS)
    server = Server(ServedBase(directory, settings), root_path, process_count)

    def exit_with_parent(pipe: Connection) -> None:
        with suppress(EOFError, OSError):
            pipe.recv()
        server.should_exit = True

    if parent_pipe:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        Thread(target=exit_with_parent, args=[parent_pipe], daemon=True).start()
    server.run([listener])


def _supervise_processes(serve: Callable[[Connection], None], listener: socket.socket, process_count: int) -> None:
    """Keep `process_count` children running. They exit when the pipe closes, however this process ends."""
    context = multiprocessing.get_context("spawn")
    read_end, write_end = context.Pipe(duplex=False)
    children: list[BaseProcess] = []
    try:
        while True:
            while len(children) < process_count:
                child = context.Process(target=serve, args=[read_end])
                child.start()
                children.append(child)
            sleep(_SUPERVISOR_INTERVAL_SECONDS)
            children = [process for process in children if process.is_alive()]
    finally:
        write_end.close()
        listener.close()
        for process in children:
            process.join()
