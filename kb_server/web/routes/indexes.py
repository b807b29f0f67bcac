"""The indexes of terms, cards and the ontology, and translation coverage."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pyoxigraph import NamedNode, Triple

from kb_server.catalog.coverage import TranslationCoverage, get_translation_coverage
from kb_server.catalog.indexes import CardIndex, TermIndex, get_card_index, get_term_index
from kb_server.catalog.resources import OntologyIndex, get_ontology_index
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.rdf.namespaces import make_iri
from kb_server.web.http.preferences import get_preferences
from kb_server.web.http.requests import CurrentSnapshot
from kb_server.web.http.responses import JsonResponse, negotiate_response
from kb_server.web.views.diagrams import build_class_diagram
from kb_server.web.views.rendering import get_json_url, render_page

router = APIRouter()

SetCode = Annotated[str, Query(alias="set")]


@router.get("/terms", include_in_schema=False)
def show_terms(request: Request, snapshot: CurrentSnapshot, kind: str = "", missing: str = "") -> Response:
    index = get_term_index(snapshot, get_preferences(request).text_language, kind, missing)
    return render_page(request, "terms.html", json_url=get_json_url(request, "terms"), index=index)


@router.get("/api/terms", response_model=TermIndex)
def get_terms(
    snapshot: CurrentSnapshot, lang: str = SOURCE_LANGUAGE, kind: str = "", missing: str = ""
) -> JsonResponse:
    return JsonResponse(get_term_index(snapshot, lang, kind, missing))


@router.get("/cards", include_in_schema=False)
def show_cards(
    request: Request, snapshot: CurrentSnapshot, term: str = "", code: SetCode = "", initial: str = "", page: int = 1
) -> Response:
    index = get_card_index(snapshot, get_preferences(request).text_language, term, code, initial, page)
    return render_page(request, "cards.html", json_url=get_json_url(request, "cards"), index=index)


@router.get("/api/cards", response_model=CardIndex)
def get_cards(
    snapshot: CurrentSnapshot,
    lang: str = SOURCE_LANGUAGE,
    term: str = "",
    code: SetCode = "",
    initial: str = "",
    page: int = 1,
) -> JsonResponse:
    return JsonResponse(get_card_index(snapshot, lang, term, code, initial, page))


@router.get("/coverage", include_in_schema=False)
def show_coverage(request: Request, snapshot: CurrentSnapshot) -> Response:
    return render_page(request, "coverage.html", json_url="/api/coverage", coverage=get_translation_coverage(snapshot))


@router.get("/api/coverage", response_model=TranslationCoverage)
def get_coverage(snapshot: CurrentSnapshot) -> JsonResponse:
    return JsonResponse(get_translation_coverage(snapshot))


@router.get("/ontology", include_in_schema=False)
def show_ontology(request: Request, snapshot: CurrentSnapshot) -> Response:
    def render_html() -> Response:
        index = get_ontology_index(snapshot)
        return render_page(
            request, "ontology.html", 200, "/api/ontology", ontology=index, build_diagram=build_class_diagram
        )

    def get_triples() -> list[Triple]:
        quads = snapshot.store.quads_for_pattern(None, None, None, NamedNode(make_iri("ontology")))
        return sorted((quad.triple for quad in quads), key=str)

    return negotiate_response(request, render_html, lambda: get_ontology_index(snapshot), get_triples)


@router.get("/api/ontology", response_model=OntologyIndex)
def get_ontology(snapshot: CurrentSnapshot) -> JsonResponse:
    return JsonResponse(get_ontology_index(snapshot))
