"""Search results and suggestions."""

from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse

from kb_server.search.index import SearchResults
from kb_server.search.lookup import DEFAULT_LIMIT, MAX_RESULTS, search_base, suggest_results
from kb_server.web.http.preferences import get_preferences
from kb_server.web.http.requests import CurrentSnapshot
from kb_server.web.http.responses import JsonResponse
from kb_server.web.views.rendering import get_root_path, render_page, to_local_url
from kb_server.web.views.text import TextRenderer

router = APIRouter()

_MAX_SUGGESTIONS = 8


@router.get("/search", include_in_schema=False)
def show_search(request: Request, snapshot: CurrentSnapshot, q: str = "", limit: int | None = None) -> Response:
    """Redirect a single exact match to its page, unless `limit` requests the list."""
    page_size = min(max(limit or DEFAULT_LIMIT, 1), MAX_RESULTS)
    search = search_base(snapshot, q, page_size)
    match = search.get_unique_match()
    if limit is None and match:
        retained = [(name, value) for name, value in request.query_params.multi_items() if name != "q"]
        path = to_local_url(get_root_path(request), match.iri)
        return RedirectResponse(f"{path}?{urlencode([*retained, ('searched', q)])}", 303)
    next_limit = min(5 * page_size, MAX_RESULTS) if search.more and page_size < MAX_RESULTS else None
    json_url = f"/api/lookup?{urlencode({'q': q, 'limit': page_size})}"
    renderer = TextRenderer(snapshot, get_root_path(request), get_preferences(request).language)
    return render_page(
        request,
        "search.html",
        json_url=json_url,
        renderer=renderer,
        search_text=q,
        search=search,
        next_limit=next_limit,
    )


@router.get("/search/suggestions", include_in_schema=False)
def show_suggestions(request: Request, snapshot: CurrentSnapshot, q: str = "") -> Response:
    """Render the options of the search combobox."""
    return render_page(
        request, "suggestions.html", search_text=q, search=suggest_results(snapshot, q, _MAX_SUGGESTIONS)
    )


@router.get("/api/lookup", response_model=SearchResults)
def get_lookup(
    snapshot: CurrentSnapshot, q: str, limit: Annotated[int, Query(ge=1, le=MAX_RESULTS)] = DEFAULT_LIMIT
) -> JsonResponse:
    return JsonResponse(search_base(snapshot, q, limit))
