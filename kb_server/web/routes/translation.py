"""The rulebook audit and the concordance. On their pages, `to` is the target language."""

from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from kb_server.catalog.sources import list_sources
from kb_server.language.profiles import list_target_languages
from kb_server.models.findings import Report
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot
from kb_server.translation.audit.auditor import audit_rulebook
from kb_server.translation.concordance.search import Concordance, search_concordance
from kb_server.web.http.preferences import get_preferences
from kb_server.web.http.requests import CurrentSnapshot
from kb_server.web.http.responses import JsonResponse
from kb_server.web.views.findings import FindingsView, build_findings_view
from kb_server.web.views.rendering import get_root_path, render_page
from kb_server.web.views.text import TextRenderer

router = APIRouter()


@router.get("/audit", include_in_schema=False)
def show_audit(request: Request, snapshot: CurrentSnapshot, to: str = "", edition: str = "") -> Response:
    rulebooks = [source for source in list_sources(snapshot).sources if source.rules]
    languages = list_target_languages()
    editions = sorted({(book.language, book.edition or "") for book in rulebooks if book.language in languages})
    if not to:
        return render_page(request, "audit.html", editions=editions, selected=None, findings=None)
    ui_language = get_preferences(request).language
    selected = (to, edition or max((date for language, date in editions if language == to), default=""))
    json_url = "/api/audit?" + urlencode(
        {"lang": to, "messages": ui_language} | ({"edition": edition} if edition else {})
    )
    findings = _build_audit_view(snapshot, to, edition, ui_language)
    return render_page(request, "audit.html", 200, json_url, editions=editions, selected=selected, findings=findings)


@router.get("/api/audit", response_model=Report)
def get_audit(snapshot: CurrentSnapshot, lang: str, edition: str | None = None, messages: str = "en") -> JsonResponse:
    return JsonResponse(audit_rulebook(snapshot, lang, edition, messages))


@router.get("/concordance", include_in_schema=False)
def show_concordance(request: Request, snapshot: CurrentSnapshot, q: str = "", to: str = "", page: int = 1) -> Response:
    ui_language = get_preferences(request).language
    to = to or (ui_language if ui_language in list_target_languages() else list_target_languages()[0])
    result = search_concordance(snapshot, q, to, page) if q.strip() else None
    json_url = f"/api/concordance?{urlencode({'q': q, 'lang': to, 'page': page})}" if result else None
    renderer = TextRenderer(snapshot, get_root_path(request), ui_language)
    return render_page(request, "concordance.html", 200, json_url, text=q, to=to, result=result, renderer=renderer)


@router.get("/api/concordance", response_model=Concordance)
def get_concordance(snapshot: CurrentSnapshot, q: str, lang: str, page: int = 1) -> JsonResponse:
    return JsonResponse(search_concordance(snapshot, q, lang, page))


@cache_per_snapshot(8)
def _build_audit_view(snapshot: Snapshot, language: str, edition: str, ui_language: str) -> FindingsView:
    """Audit and cache: a full rulebook takes seconds, and a translator reloads the list after each rule."""
    return build_findings_view(audit_rulebook(snapshot, language, edition or None, ui_language), ui_language)
