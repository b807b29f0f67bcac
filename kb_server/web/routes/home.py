"""The home page, the base's statistics and sources, and the health check."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from kb_server.catalog.sources import BaseStatistics, SourceList, get_statistics, list_sources
from kb_server.web.http.requests import CurrentSnapshot
from kb_server.web.http.responses import JsonResponse
from kb_server.web.views.rendering import render_page

router = APIRouter()


@dataclass(frozen=True)
class Health:
    status: str
    snapshot: str


@router.get("/health", response_model=Health)
async def get_health(snapshot: CurrentSnapshot) -> Response:
    """Return 200 if the base is open and intact, or 503. Replicas with the same data report the same `snapshot`."""
    return JsonResponse(Health("ok", snapshot.directory.stem), headers={"Cache-Control": "no-store"})


@router.get("/", include_in_schema=False)
def show_home(request: Request, snapshot: CurrentSnapshot) -> Response:
    return render_page(request, "home.html", json_url="/api/holdings", statistics=get_statistics(snapshot))


@router.get("/api/holdings", response_model=BaseStatistics)
def get_holdings(snapshot: CurrentSnapshot) -> JsonResponse:
    return JsonResponse(get_statistics(snapshot))


@router.get("/api/sources", response_model=SourceList)
def get_sources(snapshot: CurrentSnapshot) -> JsonResponse:
    return JsonResponse(list_sources(snapshot))
