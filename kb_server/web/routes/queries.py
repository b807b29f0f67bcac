"""The query editor, the query library API, and the service description at GET /sparql without a query."""

import csv
from collections.abc import Callable
from functools import partial
from io import StringIO
from typing import Any
from urllib.parse import parse_qsl, urlencode

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse

from kb_server.errors import BadInput, NotAcceptableError, NotFound
from kb_server.sparql import formats, library
from kb_server.sparql.description import build_service_description, serialize_examples
from kb_server.translation.export.spreadsheets import Rows, encode_csv, encode_xlsx
from kb_server.translation.reports import MEDIA_TYPES
from kb_server.web.http.concurrency import cancel_on_disconnect
from kb_server.web.http.requests import CurrentSnapshot, SmallBody
from kb_server.web.http.responses import HTML, VARY_ACCEPT, JsonResponse, get_accept_header
from kb_server.web.views.form_state import Submission
from kb_server.web.views.rendering import get_root_path, render_page
from kb_server.web.views.result_table import TABLE_FORMATS, build_result_table

router = APIRouter()

_MAX_URL_LENGTH = 4000
_VARY_FORWARDED = {"Vary": "Accept, X-Forwarded-Host, X-Forwarded-Proto"}
_EXTENSIONS = {"turtle": "ttl", "ntriples": "nt", "rdfxml": "rdf"}
_SPREADSHEET_FORMATS: dict[str, tuple[Callable[[Rows], bytes], str]] = {
    "csv": (encode_csv, formats.CSV),
    "tsv": (partial(encode_csv, separator="\t"), formats.TSV),
    "xlsx": (encode_xlsx, MEDIA_TYPES["xlsx"]),
}


@router.api_route("/query", methods=["GET", "POST"], include_in_schema=False)
async def show_query_editor(request: Request, snapshot: CurrentSnapshot, body: SmallBody) -> Response:
    """Run `query`, or the library query `name` with its arguments. With `format`, return a download."""
    posted_fields = parse_qsl(body.decode(errors="replace"))
    fields = dict(request.query_params) | dict(posted_fields)
    text, format = fields.get("query", "").replace("\r\n", "\n"), fields.get("format", "").lower().replace("-", "")
    edited = _read_edited_query(fields, text) if fields.get("name") else None
    arguments = _read_arguments(fields, edited) if edited else {}
    selected = edited.original if edited and not text else None

    def render_editor(status: int = 200, json_url: str | None = None, **overrides: Any) -> Response:
        context = {"text": edited.text if edited else text, "table": None, "error": None} | overrides
        context |= {
            "library": library.load_library().values(),
            "selected": selected,
            "edited": edited,
            "arguments": arguments,
        }
        submission = Submission(posted_fields) if posted_fields else None
        return render_page(request, "query.html", status, json_url, submission=submission, **context)

    try:
        if edited:
            edited = edited.apply_arguments(arguments, snapshot)
            text, arguments = edited.text, edited.arguments
            selected = edited.original if edited.matches_library(snapshot) else None
        if selected and posted_fields and not format:
            parameters = dict(request.query_params) | {"name": selected.name} | arguments
            return RedirectResponse(f"{get_root_path(request)}/query?{urlencode(parameters)}", 303)
        if not text.strip():
            return render_editor()
        result_format = "csv" if format in _SPREADSHEET_FORMATS else format
        media_types = formats.get_formats_by_name(result_format) if format else TABLE_FORMATS
        result = await cancel_on_disconnect(request, request.app.state.queries.query_async(snapshot, text, media_types))
    except (BadInput, NotFound) as error:
        return render_editor(error.http_status, error=error)
    if format:
        return await run_in_threadpool(_create_download, result, format)
    json_url = (
        f"/api/queries/{selected.name}?{urlencode(arguments)}" if selected else f"/sparql?{urlencode({'query': text})}"
    )
    return render_editor(
        json_url=json_url if len(json_url) < _MAX_URL_LENGTH else None, table=build_result_table(result)
    )


@router.get("/api/queries", response_model=library.QueryList)
async def get_queries() -> Response:
    """List the library queries, each with its question, parameters and text."""
    return JsonResponse(library.list_queries())


@router.get(
    "/api/queries/{name}",
    response_class=Response,
    responses={200: {"content": {media_type: {} for media_type in formats.SOLUTION_TYPES}}},
)
async def run_query(request: Request, snapshot: CurrentSnapshot, name: str, format: str | None = None) -> Response:
    """Run a library query. Pass its arguments in the query string, as `key=value`."""
    arguments = library.collect_arguments(pair for pair in request.query_params.multi_items() if pair[0] != "format")
    text = library.get_named_query(name).bind(arguments, snapshot)
    media_types = _select_formats(request, format)
    result = await cancel_on_disconnect(request, request.app.state.queries.query_async(snapshot, text, media_types))
    return Response(result.body, headers=VARY_ACCEPT, media_type=result.media_type)


@router.get("/.well-known/sparql-examples", include_in_schema=False)
async def get_sparql_examples(request: Request, format: str | None = None) -> Response:
    media_type = _select_formats(request, format).graph
    if media_type is None:
        raise NotAcceptableError(f"the examples come only as {', '.join(formats.GRAPH_TYPES)}")
    endpoint = request.url.replace(path=f"{get_root_path(request)}/sparql", query="")
    return Response(serialize_examples(str(endpoint), media_type), headers=VARY_ACCEPT, media_type=media_type)


@router.get("/sparql", include_in_schema=False)
@router.get("/sparql/", include_in_schema=False)
def describe_service(request: Request, snapshot: CurrentSnapshot) -> Response:
    root = get_root_path(request)
    media_type = formats.select_media_type(
        {**formats.GRAPH_TYPES, HTML: ()}, get_accept_header(request) or formats.TURTLE
    )
    if media_type == HTML:
        return RedirectResponse(f"{root}/query", 303, _VARY_FORWARDED)
    if media_type is None:
        supported = ", ".join(formats.GRAPH_TYPES)
        raise NotAcceptableError(f"there is no `query`, and the service description comes only as {supported}")
    scheme = _get_forwarded_header(request, "proto") or request.url.scheme
    host = _get_forwarded_header(request, "host") or request.url.netloc
    description = build_service_description(snapshot, f"{scheme}://{host}{root}/sparql", media_type)
    return Response(description, 200, _VARY_FORWARDED, media_type)


def _read_edited_query(fields: dict[str, str], text: str) -> library.EditedQuery:
    """Read the editor's state. The hidden field `bound.NAME` has the argument that `text` was rendered with."""
    unedited = library.EditedQuery.from_library(library.get_named_query(fields["name"]))
    if not text:
        return unedited
    bound_arguments = {name: value for name in unedited.arguments if (value := fields.get(f"bound.{name}"))}
    return library.EditedQuery(unedited.original, text, bound_arguments)


def _read_arguments(fields: dict[str, str], edited: library.EditedQuery) -> dict[str, str]:
    """Read the arguments from `fields`. A blank field selects the default."""
    defaults = library.EditedQuery.from_library(edited.original).arguments
    return {name: fields.get(name, "").strip() or defaults[name] for name in edited.arguments}


def _create_download(result: formats.QueryResult, format: str) -> Response:
    """Return `result` as an attachment. Re-encode spreadsheet formats so that each cell stays text."""
    body, media_type = result
    if format in _SPREADSHEET_FORMATS:
        write_rows, media_type = _SPREADSHEET_FORMATS[format]
        csv.field_size_limit(max(csv.field_size_limit(), len(body)))
        body = write_rows([row or [""] for row in csv.reader(StringIO(body.decode(), newline=""))])
    filename = f"results.{_EXTENSIONS.get(format, ''.join(filter(str.isalpha, format)))}"
    return Response(body, 200, {"Content-Disposition": f"attachment; filename={filename}"}, media_type)


def _select_formats(request: Request, format: str | None) -> formats.ResultFormats:
    return formats.get_formats_by_name(format) if format else formats.negotiate_formats(get_accept_header(request))


def _get_forwarded_header(request: Request, part: str) -> str:
    """Return the first value of `X-Forwarded-{part}`. It is untrusted, but only echoed to the same client."""
    return request.headers.get(f"x-forwarded-{part}", "").partition(",")[0].strip()
