"""An edition's table of contents, and the changes between editions."""

from fastapi import APIRouter, Request, Response

from kb_server.catalog.citations import list_outlined_editions
from kb_server.catalog.diff import EditionComparison, EditionDiff, compare_editions, diff_editions
from kb_server.catalog.indexes import (
    TableOfContents,
    get_table_of_contents,
)
from kb_server.catalog.tournament import list_documents
from kb_server.web.http.requests import CurrentSnapshot
from kb_server.web.http.responses import JsonResponse
from kb_server.web.views.rendering import get_json_url, render_page

router = APIRouter()


@router.get("/rules", include_in_schema=False)
@router.get("/edition/{edition}", include_in_schema=False)
def show_contents(request: Request, snapshot: CurrentSnapshot, edition: str = "") -> Response:
    contents = get_table_of_contents(snapshot, edition)
    editions = sorted({*list_outlined_editions(snapshot), contents.edition})
    return render_page(
        request,
        "contents.html",
        json_url=f"/api/contents?edition={contents.edition}",
        contents=contents,
        editions=editions,
        documents=list_documents(snapshot),
    )


@router.get("/api/contents", response_model=TableOfContents)
def get_contents(snapshot: CurrentSnapshot, edition: str = "") -> JsonResponse:
    return JsonResponse(get_table_of_contents(snapshot, edition))


@router.get("/changes", include_in_schema=False)
def show_changes(
    request: Request,
    snapshot: CurrentSnapshot,
    old: str = "",
    new: str = "",
    of: str = "",
    kind: str = "",
    page: int = 1,
) -> Response:
    comparison = compare_editions(snapshot, old, new, of, kind, page)
    return render_page(request, "changes.html", json_url=get_json_url(request, "changes"), comparison=comparison)


@router.get("/api/changes", response_model=EditionComparison)
def get_changes(
    snapshot: CurrentSnapshot, old: str = "", new: str = "", of: str = "", kind: str = "", page: int = 1
) -> JsonResponse:
    return JsonResponse(compare_editions(snapshot, old, new, of, kind, page))


@router.get("/api/diff", response_model=EditionDiff)
def get_diff(snapshot: CurrentSnapshot, old: str, new: str, lang: str | None = None) -> JsonResponse:
    return JsonResponse(diff_editions(snapshot, old, new, lang))
