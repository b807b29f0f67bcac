"""The reasoner API and the /what-if page, whose forms redirect to the URL of the edited scenario."""

from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import Annotated
from urllib.parse import parse_qs, urlencode

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse

from kb_server.errors import BadInput
from kb_server.rdf.snapshot import Snapshot
from kb_server.reasoner.editor import ScenarioDraft, build_menus
from kb_server.reasoner.explanation.outcome import Outcome
from kb_server.reasoner.rdf import serialize_outcome
from kb_server.reasoner.runner import run_scenario
from kb_server.reasoner.scenario.examples import WorkedExamples, list_examples
from kb_server.reasoner.scenario.schema import build_json_schema
from kb_server.sparql.formats import GRAPH_TYPES, select_media_type
from kb_server.web.http.concurrency import run_in_worker
from kb_server.web.http.preferences import get_preferences
from kb_server.web.http.requests import CurrentSnapshot, SmallBody
from kb_server.web.http.responses import VARY_ACCEPT, JsonResponse
from kb_server.web.views import what_if
from kb_server.web.views.diagrams import build_zone_diagram
from kb_server.web.views.form_state import Submission, encode_scenario
from kb_server.web.views.rendering import get_root_path, render_page
from kb_server.web.views.what_if import SMALL_SCENARIO_BYTES, ScenarioRequest, WhatIf

router = APIRouter()
_OFFERS = {JsonResponse.media_type: (), **dict.fromkeys(GRAPH_TYPES, ())}
_REQUEST_BODIES = {
    "application/yaml": {"schema": {"type": "string"}},
    "application/json": {"schema": build_json_schema()},
}

ScenarioParameters = Annotated[ScenarioRequest, Depends()]


@dataclass(frozen=True)
class ScenarioForm:
    """A submitted form. `form` is a menu ID, the scenario part to remove an item from, or `yaml`."""

    form: str
    fields: dict[str, list[str]] = field(default_factory=dict)
    error: BadInput | None = None

    def get_first(self, key: str) -> str:
        return self.fields.get(key, [""])[0]

    def to_submission(self) -> Submission | None:
        pairs = [(name, value) for name, values in self.fields.items() for value in values]
        return Submission(pairs) if self.form else None


@router.post(
    "/api/reason",
    response_model=Outcome,
    responses={200: {"content": {media_type: {} for media_type in GRAPH_TYPES}}},
    openapi_extra={"requestBody": {"required": True, "content": _REQUEST_BODIES}},
)
async def post_scenario(
    request: Request,
    snapshot: CurrentSnapshot,
    body: SmallBody,
    lang: str = "en",
    why: Annotated[tuple[str, ...], Query()] = (),
    accept: Annotated[str, Header()] = "*/*",
) -> Response:
    """Run the YAML or JSON scenario in the body. Return conclusions in language `lang`, as JSON or RDF."""
    work = partial(_run_and_serialize, body=body, language=lang, why=why, media_type=select_media_type(_OFFERS, accept))
    return await run_in_worker(request, snapshot, work, is_large=len(body) > SMALL_SCENARIO_BYTES)


@router.get("/api/what-if", response_model=WhatIf)
async def get_what_if(
    request: Request, snapshot: CurrentSnapshot, scenario: ScenarioParameters, lang: str = "en"
) -> Response:
    """Return one step of an `example`, or of the encoded scenario `s`, with the menus that edit it."""
    work = partial(what_if.build_what_if, scenario=scenario, language=lang)
    return JsonResponse(await run_in_worker(request, snapshot, work, is_large=scenario.is_large))


@router.get("/api/examples", response_model=WorkedExamples)
def get_examples() -> Response:
    """List the worked examples, each with its scenario file."""
    return JsonResponse(list_examples())


@router.get("/what-if", include_in_schema=False)
async def show_what_if(request: Request, snapshot: CurrentSnapshot, scenario: ScenarioParameters) -> Response:
    return await _render_scenario(request, snapshot, scenario, ScenarioForm(""))


@router.post("/what-if", include_in_schema=False)
async def edit_scenario(
    request: Request, snapshot: CurrentSnapshot, scenario: ScenarioParameters, body: SmallBody
) -> Response:
    fields = parse_qs(body.decode("utf-8", "replace"))
    posted = ScenarioForm(fields.get("form", ["yaml"])[0], fields)
    work = partial(_build_edited_url, scenario=scenario, posted=posted, language=get_preferences(request).language)
    try:
        url = await run_in_worker(
            request, snapshot, work, is_large=scenario.is_large or len(body) > SMALL_SCENARIO_BYTES
        )
    except BadInput as error:
        return await _render_scenario(request, snapshot, scenario, replace(posted, error=error))
    return RedirectResponse(get_root_path(request) + url, 303)


def _build_edited_url(snapshot: Snapshot, scenario: ScenarioRequest, posted: ScenarioForm, language: str) -> str:
    """Apply `posted` and return the new URL. Run the scenario first, so that no URL encodes an invalid one."""
    text, part = _apply_edit(snapshot, scenario, posted, what_if.select_explanation_language(language))
    encoded, steps = encode_scenario(text), run_scenario(snapshot, text).steps
    query = urlencode({"s": encoded, "step": len(steps) if part == "events" else 0})
    return f"/what-if?{query}#{'play' if part in {'events', None} else part}"


def _apply_edit(
    snapshot: Snapshot, scenario: ScenarioRequest, posted: ScenarioForm, language: str
) -> tuple[str, str | None]:
    """Return the edited scenario text, and the name of the part that changed."""
    if posted.form == "yaml":
        return posted.get_first("text"), None
    draft = ScenarioDraft(scenario.load_text())
    if menu := next((menu for menu in build_menus(snapshot, language).menus if menu.id == posted.form), None):
        draft.add(menu, posted.fields)
        return draft.to_yaml(), menu.part
    index = posted.get_first("remove")[:9]
    draft.remove(posted.form, int(index) if index.isdecimal() else -1)
    return draft.to_yaml(), posted.form


async def _render_scenario(
    request: Request, snapshot: Snapshot, scenario: ScenarioRequest, posted: ScenarioForm
) -> Response:
    url = "/what-if?" + urlencode(scenario.to_parameters())
    work = partial(_build_view, scenario=scenario, language=get_preferences(request).language)
    try:
        view = await run_in_worker(request, snapshot, work, is_large=scenario.is_large)
    except BadInput as error:
        submission = posted.to_submission()
        if posted.form != "yaml":
            posted = ScenarioForm("yaml", {"text": [scenario.load_text()]}, error)
        status = (posted.error or error).http_status
        return render_page(request, "what_if/invalid.html", status, submission=submission, posted=posted, url=url)
    return await run_in_threadpool(_render_view, request, view, scenario, posted, url)


def _build_view(snapshot: Snapshot, scenario: ScenarioRequest, language: str) -> WhatIf:
    return what_if.build_what_if(snapshot, scenario, what_if.select_explanation_language(language))


def _render_view(request: Request, view: WhatIf, scenario: ScenarioRequest, posted: ScenarioForm, url: str) -> Response:
    parameters = {key: value for key, value in asdict(scenario).items() if value}
    zones, draft = what_if.list_zones(view), ScenarioDraft(view.text)
    states = (view.outcome.start, *view.outcome.steps)
    return render_page(
        request,
        "what_if/page.html",
        posted.error.http_status if posted.error else 200,
        json_url="/api/what-if?" + urlencode(parameters | {"lang": view.outcome.language}),
        submission=posted.to_submission(),
        view=view,
        scenario=scenario,
        url=url,
        posted=posted,
        draft=draft,
        start_choices=what_if.list_choices(view, draft, states[0]),
        next_choices=what_if.list_choices(view, draft, states[-1]),
        describe_item=partial(what_if.describe_item, menus=view.menus, language=view.outcome.language),
        zones=zones,
        diagram=build_zone_diagram(zones, view.state.links, view.menus.words["link"]),
    )


def _run_and_serialize(
    snapshot: Snapshot, body: bytes, language: str, why: tuple[str, ...], media_type: str | None
) -> Response:
    outcome = run_scenario(snapshot, body, language=language, why=why)
    if media_type in GRAPH_TYPES:
        return Response(serialize_outcome(snapshot, outcome, media_type), 200, VARY_ACCEPT, media_type)
    return JsonResponse(outcome, headers=VARY_ACCEPT)
