"""The wire format between a worker and its parent: length-prefixed pickles on a pipe."""

import os
import pickle
from collections.abc import Iterator
from typing import Any

HEADER_BYTES = 8
HEARTBEAT = bytes(HEADER_BYTES)
READ_BYTES = 64 << 10


class FrameDecoder:
    def __init__(self) -> None:
        self._buffer = bytearray()

    def decode_chunk(self, chunk: bytes) -> list[Any]:
        """Buffer `chunk` and return the messages that it completes, without heartbeats."""
        buffer, messages = self._buffer, []
        buffer += chunk
        while len(buffer) >= (end := HEADER_BYTES + int.from_bytes(buffer[:HEADER_BYTES])):
            if end > HEADER_BYTES:
                messages.append(pickle.loads(memoryview(buffer)[HEADER_BYTES:end]))
            del buffer[:end]
        return messages


def encode_frame(message: object) -> bytes:
    data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return len(data).to_bytes(HEADER_BYTES) + data


def read_messages(descriptor: int) -> Iterator[Any]:
    """Yield the messages from `descriptor` until end of file."""
    decoder = FrameDecoder()
    while chunk := os.read(descriptor, READ_BYTES):
        yield from decoder.decode_chunk(chunk)
