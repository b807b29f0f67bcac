"""The layer between clients and uvicorn: limits on request heads, idle timeouts and backpressure.

Request heads are rewritten for uvicorn's fastest parser, httptools, which drops the body of a request with an
`Upgrade` header, rejects a URL over 64 kB and has no header size limit.
"""

import asyncio
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from http import HTTPStatus
from typing import Any, cast

import msgspec
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.auto import AutoHTTPProtocol

from kb_server.errors import BadInput
from kb_server.settings import Settings
from kb_server.web.http.responses import ErrorBody, JsonResponse

_HEADERS_LIMIT_KB = 1024
_PARSER_URL_LIMIT_BYTES = 60_000
_QUERY_HEADER = b"mtgkb-query-string"
_CHUNK_BYTES = 256 << 10
_RETRY_AFTER = (b"retry-after", b"5")

_HEAD_END = re.compile(rb"\n\r?\n")
_UPGRADE = re.compile(rb"\r\nupgrade:[^\r\n]*", re.IGNORECASE)
_CONTENT_LENGTH = re.compile(rb"\ncontent-length:[ \t]*0*(\d{1,20})")


class UrlTooLongError(BadInput):
    http_status = 414


class RequestRewriter:
    """Rewrites the request heads of one connection. The parser still validates all that it receives."""

    def __init__(self, url_limit_kb: int) -> None:
        self._url_limit_kb = url_limit_kb
        self._partial_head = bytearray()
        self._remaining_body_bytes: float = 0
        self.request_count = 0

    def rewrite_data(self, data: bytes) -> Iterator[bytes]:
        """Yield the bytes of `data` for the parser. Buffer a head until it is complete."""
        offset = 0
        while offset < len(data):
            if self._remaining_body_bytes:
                size = int(min(self._remaining_body_bytes, len(data) - offset))
                self._remaining_body_bytes -= size
                yield data[offset : offset + size]
                offset += size
                continue
            if self._partial_head:
                # The blank line may start in the last two buffered bytes.
                data = bytes(self._partial_head[-2:]) + data
                del self._partial_head[-2:]
            if not (end := _HEAD_END.search(data, offset)):
                self._partial_head += data[offset:]
                self._check_size(self._partial_head)
                return
            head = bytes(self._partial_head) + data[offset : end.end()]
            self._partial_head.clear()
            offset = end.end()
            if head := head.lstrip(b"\r\n"):
                self.request_count += 1
                yield self._rewrite_head(head)

    def _rewrite_head(self, head: bytes) -> bytes:
        if len(head) > min(_PARSER_URL_LIMIT_BYTES, self._url_limit_kb << 10):
            self._check_size(head)
            head = _move_query_to_header(head)
        lowercase_head = head.lower()
        if b"\nupgrade:" in lowercase_head:  # A server may ignore the offer (RFC 9110, section 7.8).
            head = _UPGRADE.sub(b"", head)
        if b"\ntransfer-encoding:" in lowercase_head:
            # Only the parser finds the end of a chunked body, so this request is the connection's last.
            self._remaining_body_bytes = math.inf
            return head.removesuffix(b"\r\n") + b"connection: close\r\n\r\n"
        if content_length := _CONTENT_LENGTH.search(lowercase_head):
            self._remaining_body_bytes = int(content_length[1])
        return head

    def _check_size(self, head: bytes | bytearray) -> None:
        line_length = index if (index := head.find(b"\n")) >= 0 else len(head)
        if line_length > self._url_limit_kb << 10:
            limit = f"{self._url_limit_kb} kB, four times the query size limit (MTGKB_QUERY_SIZE_LIMIT_KB)"
            raise UrlTooLongError(f"the URL is over {limit}")
        if len(head) - line_length > _HEADERS_LIMIT_KB << 10:
            raise BadInput(f"the headers are over the limit of {_HEADERS_LIMIT_KB} kB")


class HttpConnection(asyncio.Protocol):
    """Wraps uvicorn's HTTP protocol, and calls it only through the `asyncio.Protocol` interface."""

    def __init__(self, settings: Settings, **uvicorn_arguments: Any) -> None:
        self._timeout_seconds = settings.client_silence_limit_s
        self._protocol = AutoHTTPProtocol(**uvicorn_arguments)
        self._loop = asyncio.get_running_loop()
        self._rewriter = RequestRewriter(settings.encoded_query_limit_kb)
        self._idle_timer: asyncio.TimerHandle | None = None
        self._is_rejected = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = CoalescingTransport(cast(asyncio.Transport, transport), self._loop)
        self._protocol.connection_made(cast(asyncio.Transport, self._transport))
        self._start_idle_timer()

    def data_received(self, data: bytes) -> None:
        if self._is_rejected:
            return
        self._cancel_idle_timer()
        try:
            for rewritten in self._rewriter.rewrite_data(data):
                self._protocol.data_received(rewritten)
                if self._transport.is_closing():
                    return
        except BadInput as error:
            self._reject_request(error)
        if self._transport.response_count >= self._rewriter.request_count:
            self._start_idle_timer()

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_idle_timer()
        self._protocol.connection_lost(exc)

    def pause_writing(self) -> None:
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._protocol.resume_writing()

    def _reject_request(self, error: BadInput) -> None:
        """Send `error` and discard input until the idle timeout: closing would reset a client that is still sending."""
        self._is_rejected = True
        if self._transport.response_count < self._rewriter.request_count:
            self._transport.close()  # The client would take the error for the response to an earlier request.
            return
        body = msgspec.json.encode(ErrorBody(str(error)))
        self._transport.write(
            f"HTTP/1.1 {error.http_status} {HTTPStatus(error.http_status).phrase}\r\n"
            f"content-type: application/json\r\ncontent-length: {len(body)}\r\n"
            "access-control-allow-origin: *\r\nconnection: close\r\n\r\n".encode()
        )
        self._transport.write(body)

    def _start_idle_timer(self) -> None:
        # Uvicorn's own timer runs only from the end of a response until the next data.
        self._idle_timer = self._loop.call_later(self._timeout_seconds, self._transport.close)

    def _cancel_idle_timer(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()
            self._idle_timer = None


class CoalescingTransport:
    """Buffers a response head for one event-loop iteration, so that head and body go out in one write."""

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._transport, self._loop = transport, loop
        self._head = b""
        self.response_count = 0
        self.is_closing = transport.is_closing

    def __getattr__(self, name: str) -> object:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        if self._head or not data.startswith(b"HTTP/") or data.startswith(b"HTTP/1.1 100 "):
            self._flush(data)
        else:
            self._head = data
            self.response_count += 1
            self._loop.call_soon(self._flush)

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def _flush(self, body: bytes = b"") -> None:
        data, self._head = self._head + body, b""
        if data and not self.is_closing():
            self._transport.write(data)


class BackpressureMiddleware:
    """Sends a large response in chunks, and counts it against `sending_limit_mb` until the client has read it."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings = app, settings
        self._unsent_bytes = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        start: Message | None = None

        async def send_within_limits(message: Message) -> None:
            nonlocal start
            if message["type"] == "http.response.start":
                start = message
                if start["status"] == 503 and _RETRY_AFTER[0] not in dict(start["headers"]):
                    start = {**start, "headers": [*start["headers"], _RETRY_AFTER]}
                return
            buffered_start, start = start, None
            if buffered_start and len(message.get("body", b"")) > _CHUNK_BYTES and not message.get("more_body"):
                await self._send_chunks(buffered_start, message["body"], scope, receive, send)
                return
            if buffered_start:
                await send(buffered_start)
            await send(message)

        if (headers := scope.get("headers")) and headers[0][0] == _QUERY_HEADER:  # from `_move_query_to_header`
            scope["query_string"] = headers.pop(0)[1]
        await self._app(scope, receive, send_within_limits)

    async def _send_chunks(self, start: Message, body: bytes, scope: Scope, receive: Receive, send: Send) -> None:
        limit_mb = self._settings.sending_limit_mb
        if self._unsent_bytes and self._unsent_bytes + len(body) > limit_mb << 20:
            reason = f"unread responses fill the limit of {limit_mb} MB (MTGKB_SENDING_LIMIT_MB)"
            response = JsonResponse(ErrorBody(f"the server is busy: {reason}"), 503)
            response.raw_headers += [_RETRY_AFTER, (b"access-control-allow-origin", b"*")]
            await response(scope, receive, send)
            return
        self._unsent_bytes += len(body)
        try:
            await send(start)
            # After a timeout, uvicorn closes the connection, and the client detects the truncated body.
            with suppress(TimeoutError):
                for offset in range(0, len(body), _CHUNK_BYTES):
                    end = offset + _CHUNK_BYTES
                    chunk = {"type": "http.response.body", "body": body[offset:end], "more_body": end < len(body)}
                    async with asyncio.timeout(self._settings.client_silence_limit_s):
                        await send(chunk)
        finally:
            self._unsent_bytes -= len(body)


def _move_query_to_header(head: bytes) -> bytes:
    request_line, _, headers = head.partition(b"\r\n")
    method_and_url, _, version = request_line.rpartition(b" ")
    method_and_path, _, query = method_and_url.partition(b"#")[0].partition(b"?")
    if b"\n" in request_line:  # Invalid, and the parser rejects it.
        return head
    return b"%s %s\r\n%s: %s\r\n%s" % (method_and_path, version, _QUERY_HEADER, query, headers)
