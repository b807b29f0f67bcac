"""Terms, cards, rules and other resources, served at the path of their IRI as HTML, JSON or RDF."""

import re
from dataclasses import dataclass, replace
from functools import partial
from urllib.parse import quote, unquote, urlencode

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from kb_server.catalog.cards import CardEntry, get_card_entry, get_set_entry
from kb_server.catalog.indexes import get_card_index
from kb_server.catalog.resources import ResourceEntry, get_resource_entry, get_resource_triples
from kb_server.catalog.rules import RuleEntry, get_version_entry, list_child_rules
from kb_server.catalog.sources import list_sources
from kb_server.catalog.terms import TermEntry, find_referring_facts, get_term_entry
from kb_server.catalog.tournament import DocumentEntry, SectionEntry, get_document_entry, get_section_entry
from kb_server.errors import NotFound
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.rdf.namespaces import BASE_IRI, get_local_name, make_iri
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot
from kb_server.reasoner.scenario.examples import list_examples
from kb_server.search.citations import MAX_CITED_RULES, get_cited_entries, resolve_cited_versions
from kb_server.translation.concordance.reminders import Reminder, find_reminders
from kb_server.translation.concordance.search import Concordance, ConcordanceLine, search_concordance
from kb_server.web.http.preferences import get_default_columns, get_preferences
from kb_server.web.http.requests import CurrentSnapshot
from kb_server.web.http.responses import JsonResponse, negotiate_response
from kb_server.web.views import parallel_text
from kb_server.web.views.rendering import get_root_path, render_page
from kb_server.web.views.text import TextRenderer

router = APIRouter()

_MAX_CONCORDANCE_LINES = 3
_MAX_EXPANDED_RULES = 40


@dataclass(frozen=True)
class Scenario:
    id: str
    titles: dict[str, str]


@dataclass(frozen=True)
class TermArticle(TermEntry):
    """A term, with the example scenarios that use it and its reminder text in each language."""

    scenarios: list[Scenario]
    reminders: list[Reminder]


@dataclass(frozen=True)
class TermDocument(TermArticle):
    """Adds the first concordance lines in each language, which a page loads separately."""

    concordances: list[Concordance]


Entry = TermDocument | TermArticle | CardEntry | RuleEntry | DocumentEntry | SectionEntry | ResourceEntry


@router.get("/api/term/{name}", response_model=TermDocument)
def get_term(snapshot: CurrentSnapshot, name: str) -> JsonResponse:
    return JsonResponse(_build_term_document(snapshot, make_iri("term", name)))


@router.get("/api/card/{name:path}", response_model=CardEntry)
def get_card(snapshot: CurrentSnapshot, name: str) -> JsonResponse:
    return JsonResponse(get_card_entry(snapshot, make_iri("card", name)))


@router.get("/api/rule/{number}", response_model=RuleEntry | list[RuleEntry])
def get_rule(snapshot: CurrentSnapshot, number: str, edition: str | None = None) -> JsonResponse:
    """Return the rule, or a list if `number` is a list or range that names several."""
    rules = get_cited_entries(snapshot, number, edition)
    return JsonResponse(rules if len(rules) > 1 else rules[0])


@router.get("/api/entity/{path:path}", response_model=Entry)
def get_entity(request: Request, snapshot: CurrentSnapshot, path: str) -> JsonResponse:
    """Return the JSON that the same path without /api/entity returns for `Accept: application/json`."""
    return JsonResponse(_load_entry(snapshot, _parse_request_iri(request, path)))


@router.get("/rule/{number}", include_in_schema=False)
def show_rule(request: Request, snapshot: CurrentSnapshot, number: str, edition: str | None = None) -> Response:
    versions = resolve_cited_versions(snapshot, number, edition)
    if len(versions) == 1:
        return _negotiate_entity(request, snapshot, versions[0])
    query = urlencode({**request.query_params, "q": f"{edition or ''} {number}".strip(), "limit": MAX_CITED_RULES})
    return negotiate_response(
        request,
        lambda: RedirectResponse(f"{get_root_path(request)}/search?{query}", 303),
        lambda: [get_version_entry(snapshot, version) for version in versions],
        lambda: [triple for version in versions for triple in get_resource_triples(snapshot, version)],
    )


@router.get("/concordance/sample", include_in_schema=False)
def show_concordance_sample(request: Request, snapshot: CurrentSnapshot, q: str, to: str) -> Response:
    renderer = TextRenderer(snapshot, get_root_path(request), get_preferences(request).language)
    result = _sample_concordance(snapshot, q, to)
    return render_page(request, "concordance_sample.html", renderer=renderer, result=result)


@router.get("/set/{code}", include_in_schema=False)
def show_set(request: Request, snapshot: CurrentSnapshot, code: str, initial: str = "", page: int = 1) -> Response:
    iri = make_iri("set", code.upper())

    def render_html() -> Response:
        index = get_card_index(snapshot, get_preferences(request).text_language, "", code, initial, page)
        card_set, facts = get_set_entry(snapshot, iri), find_referring_facts(snapshot, iri)
        json_url = f"/api/entity/{iri.removeprefix(BASE_IRI)}"
        return render_page(request, "set.html", json_url=json_url, index=index, card_set=card_set, facts=facts)

    return negotiate_response(
        request, render_html, lambda: get_resource_entry(snapshot, iri), lambda: get_resource_triples(snapshot, iri)
    )


@router.get("/{path:path}", include_in_schema=False)
def show_entity(request: Request, snapshot: CurrentSnapshot, path: str) -> Response:
    if path.endswith("/"):
        query = request.scope["query_string"].decode(errors="replace")
        return RedirectResponse(f"{get_root_path(request)}/{quote(path.strip('/'))}{query and '?'}{query}", 308)
    if path.partition("/")[0] == "api":
        raise NotFound(f"no route for GET /{path}; {get_root_path(request)}/openapi.json lists the API and its methods")
    return _negotiate_entity(request, snapshot, _parse_request_iri(request, path))


def _negotiate_entity(request: Request, snapshot: Snapshot, iri: str) -> Response:
    return negotiate_response(
        request,
        lambda: _render_entry(request, snapshot, iri),
        lambda: _load_entry(snapshot, iri),
        lambda: get_resource_triples(snapshot, iri),
    )


def _render_entry(request: Request, snapshot: Snapshot, iri: str) -> Response:
    entry = _load_entry(snapshot, iri, is_page=True)
    path = entry.iri.removeprefix(BASE_IRI)
    renderer = TextRenderer(snapshot, get_root_path(request), get_preferences(request).language, iri)
    render = partial(render_page, request, renderer=renderer, parallel_text=parallel_text)
    if isinstance(entry, TermArticle):
        languages = _select_concordance_languages(snapshot, get_preferences(request).columns)
        return render("term.html", json_url=f"/api/{path}", term=entry, concordance_languages=languages)
    if isinstance(entry, CardEntry):
        return render("card.html", json_url=f"/api/{path}", card=entry)
    if isinstance(entry, RuleEntry):
        current_iri = entry.current.iri if entry.current else entry.iri
        current_rule = _load_entry(snapshot, current_iri, is_page=True) if current_iri != entry.iri else None
        return render("rule.html", json_url=f"/api/entity/{path}", rule=entry, current_rule=current_rule)
    if isinstance(entry, DocumentEntry):
        return render("document.html", json_url=f"/api/entity/{path}", document=entry)
    if isinstance(entry, SectionEntry):
        return render("section.html", json_url=f"/api/entity/{path}", section=entry)
    return render("resource.html", json_url=f"/api/entity/{path}", resource=entry)


def _parse_request_iri(request: Request, path: str) -> str:
    """Rebuild the IRI from the raw path, since the decoded `path` conflates separators and escaped slashes."""
    segments = [unquote(part) for part in request.scope["raw_path"].decode(errors="replace").split("/")]
    parts: list[str] = []
    while segments and len("/".join(parts)) < len(path):
        parts.insert(0, segments.pop())
    return make_iri(*parts)


def _load_entry(snapshot: Snapshot, iri: str, *, is_page: bool = False) -> Entry:
    """Load the entry for `iri`. With `is_page`, a long section has a table of contents instead of its rules."""
    if snapshot.has_type(iri, "mtg:Term"):
        return _build_term_article(snapshot, iri) if is_page else _build_term_document(snapshot, iri)
    if snapshot.has_type(iri, "mtg:Card"):
        return get_card_entry(snapshot, iri)
    if snapshot.has_type(iri, "mtg:TournamentDocument"):
        return get_document_entry(snapshot, iri)
    if snapshot.has_type(iri, "mtg:DocumentSection"):
        return get_section_entry(snapshot, iri)
    version = snapshot.get_value(iri, "mtg:currentVersion") or iri
    if not snapshot.has_type(version, "mtg:RuleVersion"):
        return get_resource_entry(snapshot, iri)
    is_long = is_page and len(list_child_rules(snapshot, version)) > _MAX_EXPANDED_RULES
    return get_version_entry(snapshot, version, 0 if is_long else None)


@cache_per_snapshot(256)
def _build_term_article(snapshot: Snapshot, iri: str) -> TermArticle:
    term = get_term_entry(snapshot, iri)
    return TermArticle(**vars(term), scenarios=_find_scenarios(term), reminders=find_reminders(snapshot, iri))


@cache_per_snapshot(256)
def _build_term_document(snapshot: Snapshot, iri: str) -> TermDocument:
    term = _build_term_article(snapshot, iri)
    languages = (tag for tag in get_default_columns() if tag != SOURCE_LANGUAGE)
    results = (_sample_concordance(snapshot, term.labels[SOURCE_LANGUAGE], tag) for tag in languages)
    return TermDocument(**vars(term), concordances=[result for result in results if result.total])


def _select_concordance_languages(snapshot: Snapshot, columns: tuple[str, ...]) -> list[str]:
    """Select the translations in `columns` that an imported file has, or all of them if only English is shown."""
    imported = {
        tag for source in list_sources(snapshot).sources if source.cards or source.rules for tag in source.languages
    }
    preferred = get_default_columns() if columns == (SOURCE_LANGUAGE,) else columns
    return [tag for tag in preferred if tag in imported and tag != SOURCE_LANGUAGE]


@cache_per_snapshot(512)
def _sample_concordance(snapshot: Snapshot, text: str, language: str) -> Concordance:
    concordance = search_concordance(snapshot, text, language)
    attested = [rendering for rendering in concordance.renderings if rendering.status != "proposed"]
    lines = sorted(concordance.lines, key=_is_in_card_name)[:_MAX_CONCORDANCE_LINES]
    return replace(concordance, renderings=attested or concordance.renderings, lines=lines)


def _is_in_card_name(line: ConcordanceLine) -> bool:
    return any(span.text in (line.card or "") for span in line.source_spans)


def _find_scenarios(term: TermEntry) -> list[Scenario]:
    """Return the examples in the term's directory, then, for a mechanic, those with a word prefixed by its name."""
    name = get_local_name(term.iri)
    word = re.compile(rf"\b{re.escape(name.replace('-', '_'))}")
    is_mechanic = term.endings or term.notes
    examples = list_examples().examples
    own = [example for example in examples if example.id.startswith(f"{name}/")]
    others = [example for example in examples if is_mechanic and example not in own and word.search(example.text)]
    return [Scenario(example.id, example.titles) for example in own + others]
