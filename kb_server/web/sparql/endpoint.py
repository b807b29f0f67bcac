"""The /sparql endpoint and its response cache. It runs before routing, which would cost more than a small query."""

import asyncio
import gzip
import re
from operator import attrgetter
from typing import NamedTuple

from cachetools import LRUCache
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from kb_server.ingest.base import Base
from kb_server.rdf.snapshot import Snapshot
from kb_server.sparql.formats import QueryResult
from kb_server.sparql.pool import QueryPool
from kb_server.web.http.concurrency import cancel_on_disconnect
from kb_server.web.http.middleware import (
    ALLOW_HEADER,
    GZIP_LEVEL,
    GZIP_MIN_BYTES,
    RawHeaders,
    compute_etag,
    send_conditional_response,
)
from kb_server.web.http.requests import read_body
from kb_server.web.sparql.protocol import NEGOTIATION_HEADERS, parse_headers, parse_operation
from kb_server.web.views.errors import HANDLED_ERRORS, handle_error

_COMMON_HEADERS = (
    (b"vary", b"Accept, Accept-Encoding"),
    (b"cache-control", b"no-cache"),
    (b"x-content-type-options", b"nosniff"),
)
# A call of RAND, NOW, UUID, STRUUID or BNODE, or an escape that could spell one. A false positive costs only time.
_NONDETERMINISTIC = re.compile(r"(?:rand|now|uuid|bnode)\s*[(#]|\\u")
_ENTRY_OVERHEAD_BYTES = 1500
_HEADER_OVERHEAD_BYTES = 200
_THREADED_ENCODING_MIN_BYTES = 256 << 10


class CacheKey(NamedTuple):
    """The request as it was sent, so that a cache hit needs no parsing."""

    snapshot_name: str
    query_string: bytes
    body: bytes | None
    headers: RawHeaders


class EncodedResponse(NamedTuple):
    """`memory_bytes` estimates the size of the response and its cache key."""

    etag: str
    headers: RawHeaders
    body: bytes
    memory_bytes: int


class SparqlEndpoint:
    """Middleware that answers queries, and passes other paths and a GET without a query to `app`."""

    def __init__(self, app: ASGIApp, base: Base, pool: QueryPool, prefix: str) -> None:
        self._app, self._base, self._pool = app, base, pool
        self._paths = {f"{prefix}/sparql", f"{prefix}/sparql/"}
        self._cache: LRUCache[CacheKey, EncodedResponse] = LRUCache(
            base.settings.query_cache_mb << 20, attrgetter("memory_bytes")
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            is_endpoint = scope["type"] == "http" and scope["path"] in self._paths
            response = await self._get_response(scope, receive) if is_endpoint else None
        except HANDLED_ERRORS as error:
            error_response = await handle_error(Request({**scope, "path": "/sparql"}), error)
            await error_response(scope, receive, send)
            return
        if response:
            await send_conditional_response(scope, send, response.etag, response.headers, response.body)
        else:
            await self._app(scope, receive, send)

    async def _get_response(self, scope: Scope, receive: Receive) -> EncodedResponse | None:
        body = None
        if scope["method"] == "POST":
            limit_bytes = self._base.settings.encoded_query_limit_kb << 10
            body = await read_body(Request(scope, receive), limit_bytes, "query_size_limit_kb")
        elif scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405, "a query is sent by GET or POST", ALLOW_HEADER)
        snapshot = self._base.get_snapshot()
        headers = tuple([header for header in scope["headers"] if header[0] in NEGOTIATION_HEADERS])
        key = CacheKey(snapshot.directory.name, scope["query_string"], body, headers)
        return self._cache.get(key) or await self._execute_query(key, snapshot, Request(scope, receive))

    async def _execute_query(self, key: CacheKey, snapshot: Snapshot, request: Request) -> EncodedResponse | None:
        content_type, formats, accepts_gzip = parse_headers(key.headers)
        if not (operation := parse_operation(key.query_string, key.body, content_type)):
            return None
        text, dataset, time_limit_ms = operation
        query = self._pool.query_async(snapshot, text, formats, dataset, time_limit_ms=time_limit_ms)
        result = await cancel_on_disconnect(request, query)
        if len(result.body) < _THREADED_ENCODING_MIN_BYTES:
            response = _encode_response(key, result, accepts_gzip)
        else:
            response = await asyncio.to_thread(_encode_response, key, result, accepts_gzip)
        # The size limit stops one response from evicting all the others.
        if response.memory_bytes <= self._cache.maxsize / 4 and not _NONDETERMINISTIC.search(text.lower()):
            self._cache[key] = response
        return response


def _encode_response(key: CacheKey, result: QueryResult, accepts_gzip: bool) -> EncodedResponse:
    body, media_type, etag = result.body, result.media_type, compute_etag(result.body)
    if media_type.startswith("text/"):
        media_type += "; charset=utf-8"
    headers = [(b"content-type", media_type.encode()), (b"etag", etag.encode()), *_COMMON_HEADERS]
    if len(body) >= GZIP_MIN_BYTES and accepts_gzip:
        body = gzip.compress(body, GZIP_LEVEL, mtime=0)
        headers.append((b"content-encoding", b"gzip"))
    headers.append((b"content-length", b"%d" % len(body)))
    key_bytes = len(key.query_string) + len(key.body or b"")
    key_bytes += sum(len(value) + _HEADER_OVERHEAD_BYTES for _, value in key.headers)
    return EncodedResponse(etag, tuple(headers), body, key_bytes + len(body) + _ENTRY_OVERHEAD_BYTES)
