"""ASGI middleware for the root path, access control, HEAD and conditional requests."""

import re
import socket
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from hashlib import sha256
from urllib.parse import quote

from pyoxigraph import Literal
from starlette.datastructures import MutableHeaders
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kb_server.errors import BadInput
from kb_server.ingest.base import Base
from kb_server.web.http.responses import ErrorBody, JsonResponse

type RawHeaders = Sequence[tuple[bytes, bytes]]

GZIP_MIN_BYTES = 4096
GZIP_LEVEL = 1
ALLOWED_METHODS = ("GET", "HEAD", "POST", "OPTIONS")
ALLOW_HEADER = frozendict(Allow=", ".join(ALLOWED_METHODS))
_BODY_HEADERS = (b"content-length", b"content-type", b"content-encoding")
_PORT = re.compile(r"\.?(:\d*)?\Z")
_IP_ADDRESS = re.compile(r"\d+(\.\d+){3}|\[[\da-f:.]+\]")


@dataclass(frozen=True)
class RootPathMiddleware:
    """Serves `app` under `prefix`, whether or not the proxy strips the prefix."""

    app: ASGIApp
    prefix: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            path, raw_path = scope["path"], scope["raw_path"]
            if path == self.prefix:
                path, raw_path = f"{path}/", raw_path + b"/"
            elif not path.startswith(f"{self.prefix}/"):
                path, raw_path = self.prefix + path, quote(self.prefix).encode() + raw_path
            scope = {**scope, "root_path": self.prefix, "path": path, "raw_path": raw_path}
        await self.app(scope, receive, send)


class AccessControlMiddleware:
    """Allows every origin under `cors_paths`, where no route changes the base or takes credentials.

    While a private termbase is loaded, it allows no origin and rejects an unknown `Host`. Any page open in the
    translator's browser could otherwise read the termbase, by a cross-origin request or by DNS rebinding.
    """

    def __init__(self, app: ASGIApp, base: Base, cors_paths: tuple[str, ...]) -> None:
        self._app, self._base, self._cors_paths = app, base, cors_paths
        self._cors_app = CORSMiddleware(
            self._dispatch_request, ["*"], ALLOWED_METHODS, allow_headers=["*"], expose_headers=["*"], max_age=86400
        )
        self._host_patterns = ("localhost", "*.localhost", socket.gethostname().lower(), *base.settings.allowed_hosts)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope.get("headers", ()))
        host = _PORT.sub("", headers.get(b"host", b"").decode("latin-1").strip().lower(), count=1)
        server_host = (scope.get("server") or [""])[0]
        if host not in ("", server_host) and not self._is_allowed_host(host) and self._has_private_termbase():
            reason = f"the host {host[:255]!r} is not allowed while a termbase is loaded: add it to MTGKB_ALLOWED_HOSTS"
            await JsonResponse(ErrorBody(reason), 403)(scope, receive, send)
        elif b"origin" in headers and scope["path"].startswith(self._cors_paths) and not self._has_private_termbase():
            await self._cors_app(scope, receive, send)
        else:
            await self._dispatch_request(scope, receive, send)

    def _dispatch_request(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope.get("method") == "OPTIONS" and scope["path"].startswith(self._cors_paths):
            return Response(status_code=204, headers=ALLOW_HEADER)(scope, receive, send)
        return self._app(scope, receive, send)

    def _has_private_termbase(self) -> bool:
        if self._base.settings.share_termbases:
            return False
        try:
            return bool(self._base.get_snapshot().get_subjects("mtg:sourceKind", Literal("termbase")))
        except BadInput:  # The application reports why the base is unavailable.
            return True

    def _is_allowed_host(self, host: str) -> bool:
        # DNS rebinding needs a name, so every IP address is allowed.
        return bool(_IP_ADDRESS.fullmatch(host)) or any(fnmatchcase(host, pattern) for pattern in self._host_patterns)


@dataclass(frozen=True)
class ETagMiddleware:
    """Adds an ETag to unstreamed responses, and handles HEAD as GET; the server omits the body."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") not in ("GET", "HEAD"):
            await self.app(scope, receive, send)
            return
        buffered: list[Message] = []

        async def send_with_etag(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] == 200:
                buffered.append(message)
            elif buffered and "body" in message and not message.get("more_body"):
                headers = MutableHeaders(raw=list(buffered.pop()["headers"]))
                etag = headers.setdefault("etag", compute_etag(message["body"]))
                await send_conditional_response(scope, send, etag, headers.raw, message["body"])
            else:
                if buffered:
                    await send(buffered.pop())
                await send(message)

        await self.app({**scope, "method": "GET"}, receive, send_with_etag)


def compute_etag(body: bytes) -> str:
    """Return a weak ETag, which remains valid if `body` is compressed."""
    return f'W/"{sha256(body).hexdigest()[:24]}"'


async def send_conditional_response(scope: Scope, send: Send, etag: str, headers: RawHeaders, body: bytes) -> None:
    """Send `body` with status 200, or status 304 if the `If-None-Match` of a GET or HEAD matches `etag`."""
    status = 200
    if scope["method"] != "POST" and _matches_etag(scope, etag):
        status, headers, body = 304, [header for header in headers if header[0] not in _BODY_HEADERS], b""
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})


def _matches_etag(scope: Scope, etag: str) -> bool:
    for name, value in scope["headers"]:
        if name == b"if-none-match":
            client_etags = {entry.strip().removeprefix("W/") for entry in value.decode("latin-1").split(",")}
            return not client_etags.isdisjoint({etag.removeprefix("W/"), "*"})
    return False
