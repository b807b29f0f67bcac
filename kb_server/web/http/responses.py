"""JSON responses, and content negotiation between HTML, JSON and RDF."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import msgspec
from fastapi import Request, Response
from fastapi.responses import JSONResponse
from pyoxigraph import RdfFormat, Triple, serialize
from starlette.exceptions import HTTPException

from kb_server.errors import BadInput, Message
from kb_server.sparql.formats import JSON_LD, N_TRIPLES, RDF_XML, TURTLE, select_media_type
from kb_server.translation.export.formats import VOCABULARY_PREFIXES

HTML, _JSON = "text/html", "application/json"
VARY_ACCEPT = frozendict(Vary="Accept")
_FORMATS = frozendict(html=HTML, json=_JSON, turtle=TURTLE, jsonld=JSON_LD, ntriples=N_TRIPLES, rdfxml=RDF_XML)


@dataclass(frozen=True)
class ErrorBody:
    error: str


class JsonResponse(JSONResponse):
    """Encodes with msgspec, so that the document equals the output of `--json`."""

    def render(self, content: object) -> bytes:
        return msgspec.json.encode(content)


def get_accept_header(request: Request) -> str:
    return ",".join(request.headers.getlist("accept"))


def negotiate_response(
    request: Request,
    render_html: Callable[[], Response],
    get_document: Callable[[], object],
    get_triples: Callable[[], Iterable[Triple]],
) -> Response:
    """Respond in the type that `format` or `Accept` selects, calling only the callback for that type."""
    name = request.query_params.get("format")
    if name and name not in _FORMATS:
        raise BadInput(
            Message("no format is named {name!r}: choose from {names}", name=name, names=", ".join(_FORMATS))
        )
    accept = _FORMATS[name] if name else get_accept_header(request).strip() or "*/*"
    media_type = select_media_type(dict.fromkeys(_FORMATS.values(), ()), accept)
    if media_type is None:
        raise HTTPException(406, f"this URL is available only as {', '.join(_FORMATS.values())}")
    if media_type == HTML:
        return render_html()
    if media_type == _JSON:
        return JsonResponse(get_document(), headers=VARY_ACCEPT)
    rdf = serialize(get_triples(), format=RdfFormat.from_media_type(media_type), prefixes=VOCABULARY_PREFIXES)
    return Response(rdf, 200, VARY_ACCEPT, media_type)
