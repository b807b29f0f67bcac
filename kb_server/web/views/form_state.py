"""State carried in URLs and hidden fields, since the server stores nothing between requests."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from typing import NamedTuple

from kb_server.errors import BadInput, InputTooLargeError, Message

MAX_SCENARIO_BYTES = 200_000
# Proxies commonly reject a request line of more than 8 kB.
MAX_ENCODED_SCENARIO_LENGTH = 7_500
_SCENARIO_TOO_LARGE = Message(
    "a URL holds a scenario of up to {limit:,} bytes, or {compressed_limit:,} characters once "
    "compressed: run a larger one with `mtgkb reason`",
    limit=MAX_SCENARIO_BYTES,
    compressed_limit=MAX_ENCODED_SCENARIO_LENGTH,
)


class Submission(NamedTuple):
    """The POST request that produced a page. The language switch submits it again."""

    fields: Sequence[tuple[str, str]]
    content_type: str = "application/x-www-form-urlencoded"


def encode_file(content: bytes, level: int = zlib.Z_DEFAULT_COMPRESSION) -> str:
    """Encode `content` for a hidden field, since a page cannot prefill a file input."""
    return urlsafe_b64encode(zlib.compress(content, level)).decode("ascii").rstrip("=")


def decode_file(encoded: str, limit_mb: int) -> bytes:
    try:
        return _decompress_data(
            encoded,
            limit_mb << 20,
            Message("the resubmitted file is larger than the limit of {limit_mb} MB", limit_mb=limit_mb),
        )
    except (ValueError, zlib.error) as error:
        raise BadInput(
            Message("the resubmitted file cannot be decoded ({error}): upload it again", error=error)
        ) from None


def encode_scenario(text: str) -> str:
    encoded = encode_file(content := text.encode(), zlib.Z_BEST_COMPRESSION)
    if len(content) > MAX_SCENARIO_BYTES or len(encoded) > MAX_ENCODED_SCENARIO_LENGTH:
        raise InputTooLargeError(_SCENARIO_TOO_LARGE)
    return encoded


def decode_scenario(encoded: str) -> str:
    try:
        return _decompress_data(encoded, MAX_SCENARIO_BYTES, _SCENARIO_TOO_LARGE).decode("utf-8")
    except ValueError, zlib.error:
        raise BadInput(Message("this URL holds no scenario: it may have been truncated when it was copied")) from None


def _decompress_data(encoded: str, limit_bytes: int, too_large_message: str) -> bytes:
    decompressor = zlib.decompressobj()
    content = decompressor.decompress(urlsafe_b64decode(encoded + "=="), limit_bytes + 1)
    if len(content) > limit_bytes:
        raise InputTooLargeError(too_large_message)
    if not decompressor.eof:
        raise zlib.error("truncated data")
    return content
