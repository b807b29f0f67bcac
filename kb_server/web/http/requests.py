"""Route dependencies, and request bodies read within the size limit and the idle timeout."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, BinaryIO, NamedTuple

import anyio
from fastapi import Depends, Request
from python_multipart import parse_form
from python_multipart.multipart import Field, File
from starlette.requests import ClientDisconnect

from kb_server.errors import BadInput, ClientDisconnectedError, InputTooLargeError, Message, make_queue_full_error
from kb_server.parsers.decoding.archives import ZIP_SIGNATURE
from kb_server.rdf.snapshot import Snapshot

SMALL_UPLOAD_BYTES = 256 << 10
# A workbook is a zip archive, and contains many times its size in text.
_SMALL_ZIP_BYTES = 32 << 10


class RequestTimeoutError(BadInput):
    http_status = 408


class MultipartForm(NamedTuple):
    fields: dict[str, str]
    files: dict[str, bytes]


@dataclass(frozen=True)
class Upload:
    content_type: str
    body: bytes | Path

    @property
    def is_form(self) -> bool:
        return self.content_type.lower().startswith("multipart/form-data")

    @property
    def is_large(self) -> bool:
        if isinstance(self.body, Path):
            return True
        return len(self.body) > (_SMALL_ZIP_BYTES if ZIP_SIGNATURE in self.body else SMALL_UPLOAD_BYTES)

    def open(self) -> BinaryIO:
        return self.body.open("rb") if isinstance(self.body, Path) else BytesIO(self.body)

    def parse_multipart(self) -> MultipartForm:
        """Parse the body as a multipart form."""
        fields: list[Field] = []
        files: list[File] = []
        try:
            with self.open() as body:
                parse_form({"Content-Type": self.content_type.encode("latin-1")}, body, fields.append, files.append)
        except ValueError as error:
            raise BadInput(Message("the form cannot be read: {error}", error=error)) from None
        return MultipartForm(
            {_decode_field(field.field_name): _decode_field(field.value) for field in fields},
            {_decode_field(file.field_name): _read_file(file) for file in files},
        )


async def read_body(request: Request, limit_bytes: int, setting: str) -> bytes:
    return b"".join([chunk async for chunk in _iter_body_chunks(request, limit_bytes, setting)])


async def get_current_snapshot(request: Request) -> Snapshot:
    snapshot: Snapshot = request.app.state.base.get_snapshot()
    return snapshot


async def read_small_body(request: Request) -> bytes:
    return await read_body(request, request.app.state.settings.upload_size_limit_kb << 10, "upload_size_limit_kb")


CurrentSnapshot = Annotated[Snapshot, Depends(get_current_snapshot)]
SmallBody = Annotated[bytes, Depends(read_small_body)]


@asynccontextmanager
async def receive_upload(request: Request) -> AsyncIterator[Upload]:
    """Receive a file to check. A large one is written to disk, so it uses no memory or worker while it arrives."""
    settings, content_type = request.app.state.settings, request.headers.get("content-type", "")
    chunks = _iter_body_chunks(request, settings.translation_size_limit_mb << 20, "translation_size_limit_mb")
    length = _get_content_length(request)
    if length is not None and length <= SMALL_UPLOAD_BYTES:
        yield Upload(content_type, b"".join([chunk async for chunk in chunks]))
        return
    limiter: anyio.CapacityLimiter = request.app.state.upload_limiter
    try:
        limiter.acquire_nowait()
    except anyio.WouldBlock:
        raise make_queue_full_error(settings.upload_queue_limit, "upload_queue_limit") from None
    try:
        with TemporaryDirectory(prefix="mtgkb-", ignore_cleanup_errors=True) as directory:
            path = Path(directory, "upload")
            with path.open("wb") as file:
                async for chunk in chunks:
                    file.write(chunk)
            yield Upload(content_type, path if path.stat().st_size > SMALL_UPLOAD_BYTES else path.read_bytes())
    finally:
        limiter.release()


async def _iter_body_chunks(request: Request, limit_bytes: int, setting: str) -> AsyncIterator[bytes]:
    """Yield the body of `request`. `setting` names the source of `limit_bytes` in the error message."""
    size, chunks = 0, request.stream()
    declared_size = _get_content_length(request) or 0
    timeout_seconds = request.app.state.settings.client_silence_limit_s
    while max(size, declared_size) <= limit_bytes:
        try:
            async with asyncio.timeout(timeout_seconds):
                chunk = await anext(chunks, b"")
        except TimeoutError:
            message = Message(
                "the client sent no data for {timeout_seconds} s (MTGKB_CLIENT_SILENCE_LIMIT_S)",
                timeout_seconds=timeout_seconds,
            )
            raise RequestTimeoutError(message) from None
        except ClientDisconnect:
            raise ClientDisconnectedError("the client disconnected") from None
        if not chunk:
            return
        size += len(chunk)
        yield chunk
    limit = f"{limit_bytes >> 20} MB" if setting.endswith("_mb") else f"{limit_bytes >> 10} kB"
    raise InputTooLargeError(
        Message(
            "the request is larger than the limit of {limit} (MTGKB_{setting})", limit=limit, setting=setting.upper()
        )
    )


def _get_content_length(request: Request) -> int | None:
    length = request.headers.get("content-length", "")
    return int(length) if length.isdecimal() else None


def _decode_field(raw: bytes | None) -> str:
    return (raw or b"").decode(errors="replace")


def _read_file(file: File) -> bytes:
    with file.file_object as stream:
        stream.seek(0)
        return stream.read()
