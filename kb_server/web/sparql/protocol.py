"""Parse the parameters and headers of a SPARQL Protocol request."""

import re
from binascii import a2b_qp
from codecs import BOM_UTF8
from functools import lru_cache
from typing import NamedTuple

from kb_server.errors import BadInput, UnsupportedMediaTypeError, make_update_error
from kb_server.sparql.formats import Dataset, ResultFormats, negotiate_formats, parse_quality_values
from kb_server.web.http.middleware import RawHeaders

_FORM_TYPE = "application/x-www-form-urlencoded"
_QUERY_TYPE = "application/sparql-query"
_UPDATE_TYPE = "application/sparql-update"

NEGOTIATION_HEADERS = (b"content-type", b"accept", b"accept-encoding")

_STRAY_PERCENT = re.compile(rb"%(?![0-9A-Fa-f]{2})")

type Parameters = dict[str, list[str]]


class Operation(NamedTuple):
    text: str
    dataset: Dataset | None = None
    time_limit_ms: int | None = None


class ParsedHeaders(NamedTuple):
    content_type: str
    formats: ResultFormats
    accepts_gzip: bool


@lru_cache(maxsize=64)
def parse_headers(headers: RawHeaders) -> ParsedHeaders:
    """Parse `headers`. The result is cached, because a client sends the same headers with each query."""
    content_type, accept, encodings = (
        b",".join(value for key, value in headers if key == name).decode("latin-1") for name in NEGOTIATION_HEADERS
    )
    return ParsedHeaders(content_type, negotiate_formats(accept), bool(parse_quality_values(encodings).get("gzip")))


def parse_operation(query_string: bytes, body: bytes | None, content_type: str) -> Operation | None:
    """Return None for a GET without a query. `body` is None unless the method is POST."""
    try:
        parameters = _parse_parameters(query_string, body, content_type)
    except UnicodeDecodeError:
        raise BadInput("the request is not in UTF-8") from None
    if "update" in parameters:
        raise make_update_error()
    if body is None and "query" not in parameters:
        return None
    if len(queries := parameters.get("query", [])) != 1:
        raise BadInput(f"expected one `query` parameter, not {len(queries)}")
    if len(parameters) == 1:
        return Operation(queries[0])
    dataset = Dataset(tuple(parameters.get("default-graph-uri", ())), tuple(parameters.get("named-graph-uri", ())))
    time_limit_ms = min(map(_parse_timeout_ms, parameters.get("timeout", ())), default=None)
    return Operation(queries[0], dataset if any(dataset) else None, time_limit_ms)


def _parse_parameters(query_string: bytes, body: bytes | None, content_type: str) -> Parameters:
    if body is None:
        return _parse_form(query_string)
    media_type = content_type.partition(";")[0].strip().lower()
    if media_type == _UPDATE_TYPE:
        raise make_update_error()
    if media_type == _FORM_TYPE:
        return _parse_form(query_string + b"&" + body.removeprefix(BOM_UTF8))
    if media_type != _QUERY_TYPE:
        raise UnsupportedMediaTypeError(f"a POST needs the Content-Type {_QUERY_TYPE} or {_FORM_TYPE}")
    parameters = _parse_form(query_string)
    parameters.setdefault("query", []).append(body.decode("utf-8-sig"))
    return parameters


def _parse_form(encoded: bytes) -> Parameters:
    """Parse `encoded` like `parse_qs`, which would take half as long as a small query."""
    fields: Parameters = {}
    for field in encoded.split(b"&"):
        name, _, value = field.partition(b"=")
        if value:
            fields.setdefault(_decode_percent(name), []).append(_decode_percent(value))
    return fields


def _decode_percent(text: bytes) -> str:
    """Decode `text` as quoted-printable, which is the same encoding with = for % and has a decoder in C."""
    escaped = _STRAY_PERCENT.sub(b"%25", text).replace(b"=", b"%3D").replace(b"+", b" ")
    return a2b_qp(escaped.replace(b"%", b"=")).decode()


def _parse_timeout_ms(seconds: str) -> int:
    try:
        if float(seconds) > 0:
            return max(1, round(float(seconds) * 1000))
    except ValueError, OverflowError:
        pass
    raise BadInput(f"`timeout`: expected a number of seconds above 0, not {seconds[:40]!r}")
