"""Streaming extraction of the objects at any depth of a JSON or JSON Lines file."""

import codecs
from collections.abc import Container, Iterable, Iterator
from itertools import chain
from typing import Any
from unicodedata import normalize

import ijson

from kb_server.errors import BadInput, InputTooLargeError

_MAX_DEPTH = 32
_MAX_VALUE_MB = 4
_MAX_ITEMS = 10_000

type Fields = dict[str, Any]


class ObjectStream:
    """Yield each object when it closes, with only the keys in `retained_keys`, and then discard it.

    An object under a key in `nested_keys` is not yielded; it stays in its parent.
    """

    def __init__(self, retained_keys: Container[str], nested_keys: Container[str]) -> None:
        self._retained_keys = retained_keys
        self._nested_keys = nested_keys
        self._path: list[str | int] = []
        self._record_count = 0

    @property
    def location(self) -> str:
        """The current JSON path, such as `data.cards[12]`."""
        steps = (f"[{step}]" if isinstance(step, int) else f".{step[:60]}" for step in self._path)
        path = " ".join("".join(steps).removeprefix(".").split())
        return f"record {self._record_count} {path}".strip() if self._record_count > 1 else path or "the top level"

    @property
    def list_name(self) -> str | int | None:
        """The key of the list that contains the last yielded object."""
        return self._path[-2] if len(self._path) > 1 and isinstance(self._path[-1], int) else None

    def iter_objects(self, chunks: Iterable[bytes], encoding: str) -> Iterator[Fields]:
        # This loop runs for every token of a file, so it avoids function calls.
        retained_keys, nested_keys, path = self._retained_keys, self._nested_keys, self._path
        stack: list[Any] = []
        container: Any = []
        key: Any = 0
        in_list = True
        self._record_count = 0
        try:
            for event, value in chain.from_iterable(_iter_event_batches(chunks, encoding)):
                if event == "map_key":
                    key = value
                    continue
                if event == "start_map" or event == "start_array":
                    if not stack:
                        self._record_count += 1
                    elif len(stack) < _MAX_DEPTH:
                        path.append(key)
                    else:
                        raise InputTooLargeError(f"nested deeper than the limit of {_MAX_DEPTH} levels")
                    stack.append(container)
                    in_list = event == "start_array"
                    container, key = [] if in_list else {}, 0
                    continue
                if event == "end_map" or event == "end_array":
                    value, container = container, stack.pop()
                    in_list = type(container) is list
                    key = path[-1] if path else 0
                    if event == "end_map" and (self.list_name if in_list else key) not in nested_keys:
                        yield value
                        del path[-1:]
                        key = key + 1 if in_list else key
                        continue
                    del path[-1:]
                if in_list:
                    key += 1
                    if path and path[-1] in retained_keys:
                        container.append(value)
                        if len(container) > _MAX_ITEMS:
                            raise InputTooLargeError(f"a list is longer than the limit of {_MAX_ITEMS:,} items")
                elif key in retained_keys:
                    container[key] = normalize("NFC", value).strip() if event == "string" else value
        except (ijson.JSONError, UnicodeError) as error:
            reason = error.args[0] if isinstance(error, ijson.JSONError) else error
            reason = reason.decode(errors="replace") if isinstance(reason, bytes) else str(reason)
            raise BadInput(f"the JSON is cut off or damaged ({reason.splitlines()[0].strip()})") from None


def _iter_event_batches(chunks: Iterable[bytes], encoding: str) -> Iterator[list[tuple[str, Any]]]:
    if encoding != "utf-8":
        chunks = (text.encode() for text in codecs.iterdecode(chunks, encoding))
    events = ijson.sendable_list()
    parser = ijson.basic_parse_coro(events, multiple_values=True, use_float=True)
    pending_bytes = 0
    try:
        for chunk in chunks:
            parser.send(chunk)
            pending_bytes = 0 if events else pending_bytes + len(chunk)
            if pending_bytes > _MAX_VALUE_MB << 20:
                raise InputTooLargeError(f"one value is longer than the limit of {_MAX_VALUE_MB} MB")
            yield events
            events.clear()
        parser.close()
    except ijson.JSONError:
        # The events before the error determine its location.
        yield events
        raise
    yield events
