"""Error responses: an HTML page for browsers, with suggestions after a 404, and JSON for other clients."""

from dataclasses import dataclass

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from kb_server.catalog.citations import find_editions_with_number, list_editions
from kb_server.errors import BadInput, InterfaceMessage, Message, NotFound, get_message
from kb_server.models.rule_numbers import parse_rule_number
from kb_server.rdf.namespaces import make_iri, make_version_iri
from kb_server.rdf.snapshot import Snapshot
from kb_server.search.index import SearchResult
from kb_server.search.lookup import suggest_results
from kb_server.web.http.responses import VARY_ACCEPT, ErrorBody, JsonResponse
from kb_server.web.views.rendering import get_root_path, render_page

HANDLED_ERRORS = (BadInput, NotFound, RequestValidationError, HTTPException)
_MAX_SUGGESTIONS = 5
_MAX_NAME_LENGTH = 150


@dataclass(frozen=True)
class Suggestions:
    """`editions` maps dates to the IRI of rule `number` in that edition, or else to the edition's IRI."""

    number: str | None
    unknown_edition: bool
    editions: dict[str, str]
    results: list[SearchResult]


async def handle_error(request: Request, error: Exception) -> Response:
    status, message = _describe_error(error)
    response: Response
    if "text/html" in request.headers.get("accept", "") and not request.scope["path"].endswith("/sparql"):
        response = await run_in_threadpool(_render_error_page, request, status, message)
    else:
        response = JsonResponse(ErrorBody(str(message)), status, VARY_ACCEPT)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _render_error_page(request: Request, status: int, message: str) -> Response:
    if status != NotFound.http_status:
        return render_page(request, "error.html", status, status_code=status, message=message)
    path = request.scope["path"].removeprefix(get_root_path(request))
    suggestions = _find_suggestions(request.app.state.base.get_snapshot(), path, request.query_params.get("edition"))
    return render_page(request, "not_found.html", status, message=message, suggestions=suggestions)


def _describe_error(error: Exception) -> tuple[int, str]:
    if isinstance(error, RequestValidationError):
        details = "; ".join(f"{' '.join(map(str, item['loc']))}: {item['msg']}" for item in error.errors())
        names = ", ".join(str(item["loc"][-1]) for item in error.errors())
        return 422, InterfaceMessage(
            "{details}", details=details, on_page=Message("missing or invalid parameters: {names}", names=names)
        )
    if isinstance(error, HTTPException):
        return error.status_code, error.detail
    assert isinstance(error, BadInput | NotFound)
    return error.http_status, get_message(error)


def _find_suggestions(snapshot: Snapshot, path: str, edition: str | None) -> Suggestions:
    """Find alternatives to `path`, which is relative to the root. `edition` is the query parameter."""
    kind, *names = path.strip("/").split("/")
    name = (names or [kind])[-1][:_MAX_NAME_LENGTH]
    if kind == "edition" and names:
        edition = names[0]
    number = parse_rule_number(name) if kind in ("rule", "edition") else None
    is_unknown = bool(edition) and edition not in list_editions(snapshot)
    iris = {day: make_version_iri(day, number) for day in find_editions_with_number(snapshot, number)} if number else {}
    if is_unknown and not iris:
        iris = {day: make_iri("edition", day) for day in list_editions(snapshot)}
    is_name = not (number or is_unknown)
    results = suggest_results(snapshot, name.replace("-", " "), _MAX_SUGGESTIONS).results if is_name else []
    return Suggestions(number, is_unknown, iris, results)
