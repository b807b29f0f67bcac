"""The parent's handle on one worker process."""

import math
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from io import BufferedReader, BufferedWriter
from typing import Any, cast
lazy import asyncio

import psutil

from kb_server.errors import Message, ServerBusyError, WorkerCrashedError
from kb_server.workers.frames import READ_BYTES, FrameDecoder, encode_frame

LOOP_SUPPORTS_PIPES = sys.platform != "win32"
# A write of this size to an empty pipe blocks on no platform.
_NONBLOCKING_WRITE_BYTES = 4000
# The query engine allocates many small blocks, and is faster with a larger glibc cache. Other systems ignore this.
_ALLOCATOR_ENVIRONMENT = frozendict(GLIBC_TUNABLES="glibc.malloc.tcache_count=512")


class Worker[T]:
    """A process that loads `function` and `preloaded_modules`, sends a handshake, then runs one call at a time."""

    def __init__(
        self, function: Callable[..., T], time_limit_seconds: float, preloaded_modules: tuple[str, ...] = ()
    ) -> None:
        self._child = _spawn_process(time_limit_seconds)
        self._stdin = cast(BufferedWriter, self._child.stdin)
        self._stdout = cast(BufferedReader, self._child.stdout)
        self._decoder = FrameDecoder()
        self._process: psutil.Process | None = None
        self._priority_id = 0
        self._loop: asyncio.AbstractEventLoop | None = None
        self._future: asyncio.Future[Any] | None = None
        self._is_killed = self._has_exited = self._is_low_priority = self._is_in_call = self._is_reading = False
        self.ready_time = math.inf
        self.memory_mb = 0
        self.cpu_seconds = 0.0
        self._write_frame(encode_frame((function, preloaded_modules)))

    @property
    def is_reusable(self) -> bool:
        return not (self._is_killed or self._has_exited or self._is_low_priority or self._is_in_call)

    def is_available(self, loop: asyncio.AbstractEventLoop | None) -> bool:
        """Return whether the process is alive and can serve a caller in `loop`, which is None for a blocking call."""
        return self._is_reading and self._loop is loop if self._loop else self._child.poll() is None

    def call_blocking(self, *arguments: object) -> T:
        self._is_in_call = True
        self._write_frame(encode_frame(arguments))
        while not (outcomes := self._decode_outcomes(os.read(self._stdout.fileno(), READ_BYTES))):
            pass
        return self._finish_call(outcomes[0])

    async def call_async(self, *arguments: object) -> T:
        self._is_in_call = True
        self._future = (self._loop or self._start_reading()).create_future()
        frame = encode_frame(arguments)
        if len(frame) <= _NONBLOCKING_WRITE_BYTES:
            self._write_frame(frame)
        else:
            threading.Thread(target=self._write_frame, args=[frame], name="worker-writer", daemon=True).start()
        try:
            return self._finish_call(await self._future)
        finally:
            self._future = None

    def measure_usage(self) -> None:
        if self._process:
            with suppress(psutil.Error):
                self.memory_mb = self._process.memory_info().rss >> 20
                self.cpu_seconds = sum(self._process.cpu_times()[:2])

    def lower_priority(self) -> None:
        """Lower the scheduling priority permanently: only an administrator may raise it again."""
        if self._process and not self._is_low_priority:
            self._is_low_priority = True
            with suppress(psutil.Error):
                psutil.Process(self._priority_id).nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))

    def kill(self) -> None:
        """Kill the process, from any thread. A pending call raises `WorkerCrashedError`."""
        self._is_killed = True
        if self._process:
            with suppress(psutil.Error):
                self._process.kill()
        self._child.kill()

    def close(self) -> None:
        """Kill the process and reap it in the background, because a large process is slow to exit."""
        self.kill()
        reaper = threading.Thread(target=self._reap_process, name="worker-reaper", daemon=True)
        if self._loop and not self._loop.is_closed():  # The loop must unregister the pipe before it is closed.
            self._loop.call_soon_threadsafe(self._stop_reading)
            self._loop.call_soon_threadsafe(reaper.start)
        else:
            reaper.start()

    def _reap_process(self) -> None:
        with suppress(OSError):
            self._stdin.close()
        self._stdout.close()
        self._child.wait()

    def _write_frame(self, frame: bytes) -> None:
        with suppress(OSError, ValueError):  # The reader detects a dead process by end of file.
            self._stdin.write(frame)
            self._stdin.flush()

    def _decode_outcomes(self, chunk: bytes) -> list[Any]:
        """Return the results and exceptions that `chunk` completes. An empty `chunk` is end of file."""
        if not chunk:
            self._has_exited = True
            if self._priority_id or self._is_killed:
                return [
                    WorkerCrashedError(
                        Message("the request crashed its worker: it may be nested or chained too deeply")
                    )
                ]
            return [RuntimeError("a worker could not start")]
        messages = self._decoder.decode_chunk(chunk)
        if messages and not self._priority_id:
            # The handshake carries the process id, because in a Windows virtual environment `_child` is a launcher.
            process_id, self._priority_id = messages.pop(0)
            self.ready_time = time.monotonic()
            with suppress(psutil.Error):
                self._process = psutil.Process(process_id)
        return messages

    def _finish_call(self, outcome: T | Exception) -> T:
        self._is_in_call = False
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _start_reading(self) -> asyncio.AbstractEventLoop:
        """Bind the worker to the running loop for life: registering per call would cost as much as a small query."""
        self._loop, self._is_reading = asyncio.get_running_loop(), True
        if LOOP_SUPPORTS_PIPES:
            descriptor = self._stdout.fileno()
            self._loop.add_reader(descriptor, lambda: self._handle_chunk(os.read(descriptor, READ_BYTES)))
        else:
            threading.Thread(target=self._forward_chunks, args=[self._loop], name="worker-reader", daemon=True).start()
        return self._loop

    def _stop_reading(self) -> None:
        if LOOP_SUPPORTS_PIPES and self._loop and self._is_reading:
            self._loop.remove_reader(self._stdout.fileno())
        self._is_reading = False

    def _forward_chunks(self, loop: asyncio.AbstractEventLoop) -> None:
        with suppress(ValueError, RuntimeError):  # The pipe or the loop was closed.
            while chunk := self._stdout.read1(READ_BYTES):
                loop.call_soon_threadsafe(self._handle_chunk, chunk)
            loop.call_soon_threadsafe(self._handle_chunk, b"")

    def _handle_chunk(self, chunk: bytes) -> None:
        if not chunk:
            self._stop_reading()
        for outcome in self._decode_outcomes(chunk):
            if self._future and not self._future.done():
                self._future.set_result(outcome)


def _spawn_process(time_limit_seconds: float) -> subprocess.Popen[bytes]:
    """Start a worker without `multiprocessing`, which would run the user's script again in it."""
    command = [sys.executable, "-P", "-m", "kb_server.workers.main", str(time_limit_seconds)]
    python_path = os.pathsep.join(str(entry) for entry in sys.path if entry)
    environment = {**_ALLOCATOR_ENVIRONMENT, **os.environ, "PYTHONPATH": python_path}
    try:
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
    except OSError as error:
        raise ServerBusyError(
            Message("the system cannot start another worker: {strerror}", strerror=error.strerror)
        ) from None
