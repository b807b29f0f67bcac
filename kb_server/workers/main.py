"""The entry point of a worker process, which reads calls from stdin and writes their outcomes to stdout."""

import faulthandler
import os
import signal
import sys
import threading
import time
from importlib import import_module

from kb_server.workers.frames import HEARTBEAT, encode_frame, read_messages

# Calls run in a thread with a fixed stack size, so that the maximum query nesting is the same on every platform.
_STACK_BYTES = 16 << 20
_HEARTBEAT_SECONDS = 0.25

_output = os.fdopen(sys.stdout.fileno(), "wb")
_output_lock = threading.Lock()
_call_lock = threading.Lock()


def main(time_limit_seconds: float) -> None:
    """Serve calls until the parent exits: an idle worker then reads end of file, and a busy one fails a heartbeat."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole process group; the parent handles it.
    threading.stack_size(_STACK_BYTES)
    threading.Thread(target=_serve_calls).start()
    null_descriptor = os.open(os.devnull, os.O_WRONLY)
    try:
        while True:
            # The query engine can hold the GIL and block this loop. This watchdog does not need the GIL.
            faulthandler.dump_traceback_later(time_limit_seconds + 5, file=null_descriptor, exit=True)
            time.sleep(_HEARTBEAT_SECONDS)
            if _call_lock.locked():
                _write_frame(HEARTBEAT)
    finally:
        os._exit(0)


def _serve_calls() -> None:
    try:
        messages = read_messages(sys.stdin.fileno())
        function, preloaded_modules = next(messages)
        for module in preloaded_modules:
            import_module(module)
        # On Linux, scheduling priority is per thread.
        priority_id = threading.get_native_id() if sys.platform == "linux" else os.getpid()
        _write_frame(encode_frame((os.getpid(), priority_id)))
        for arguments in messages:
            with _call_lock:
                try:
                    outcome = function(*arguments)
                except Exception as error:
                    outcome = error
            _write_frame(encode_frame(outcome))
            del outcome
    except ImportError:
        sys.excepthook(*sys.exc_info())  # The parent can only report that the worker did not start.
    finally:
        os._exit(0)


def _write_frame(frame: bytes) -> None:
    with _output_lock:
        _output.write(frame)
        _output.flush()


if __name__ == "__main__":
    main(float(sys.argv[1]))
