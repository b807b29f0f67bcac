"""View models of the what-if page: one step of a scenario, its zones and its menus."""

from collections.abc import Sequence
from dataclasses import dataclass

from kb_server.language.messages import load_translations
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.rdf.snapshot import Snapshot
from kb_server.reasoner.editor import Menus, ScenarioDraft, build_menus
from kb_server.reasoner.explanation.outcome import GONE, Outcome, State
from kb_server.reasoner.runner import list_explanation_languages, run_scenario
from kb_server.reasoner.scenario.examples import get_example
from kb_server.web.views.diagrams import DiagramObject
from kb_server.web.views.form_state import decode_scenario

BLANK_SCENARIO = "players: [Ana, Ben]\n"
# A scenario of this size usually runs in less time than a process takes to start.
SMALL_SCENARIO_BYTES = 16 << 10


@dataclass(frozen=True)
class ScenarioRequest:
    """An `example` ID or an encoded scenario `s`. Step 0 is the initial state."""

    example: str = ""
    s: str = ""
    step: int = 0
    why: str = ""

    def load_text(self) -> str:
        if self.s:
            return decode_scenario(self.s)
        return get_example(self.example).text if self.example else BLANK_SCENARIO

    @property
    def is_large(self) -> bool:
        return len(self.load_text()) > SMALL_SCENARIO_BYTES

    def to_parameters(self) -> dict[str, str]:
        return {"s": self.s} if self.s else {"example": self.example} if self.example else {}


@dataclass(frozen=True)
class WhatIf:
    """`text` is the scenario file, and `state` is the state after `step`."""

    title: str | None
    text: str
    step: int
    state: State
    outcome: Outcome
    menus: Menus


def build_what_if(snapshot: Snapshot, scenario: ScenarioRequest, language: str) -> WhatIf:
    text = scenario.load_text()
    outcome = run_scenario(snapshot, text, language=language, why=[scenario.why] if scenario.why else [])
    step = min(max(scenario.step, 0), len(outcome.steps))
    title = (
        get_example(scenario.example).titles.get(outcome.language) if "example" in scenario.to_parameters() else None
    )
    state = (outcome.start, *outcome.steps)[step]
    return WhatIf(title, text, step, state, outcome, build_menus(snapshot, outcome.language))


def select_explanation_language(ui_language: str) -> str:
    """Fall back to the source language if the reasoner's rules are not translated into `ui_language`."""
    language = ui_language.partition("-")[0]
    return language if language in list_explanation_languages() else SOURCE_LANGUAGE


def list_zones(view: WhatIf) -> list[tuple[str, Sequence[DiagramObject]]]:
    """Return the label and contents of each non-empty zone."""
    _ = load_translations(view.outcome.language).gettext
    state, words = view.state, view.menus.words

    def describe_object(name: str) -> DiagramObject:
        owner, controller, card = state.owners.get(name), state.controllers.get(name), view.outcome.cards.get(name)
        lines = [
            name,
            card != name and card,
            controller and _("Controller: %(player)s") % {"player": controller},
            owner != controller and _("Owner: %(player)s") % {"player": owner},
            name in state.phased_out and _("Phased out"),
        ]
        return DiagramObject(name, [line for line in lines if line], faded=name in state.phased_out or not owner)

    triggers = []
    for trigger in reversed(state.waiting):
        controller = _("Controller: %(player)s") % {"player": trigger.controller}
        triggers.append(DiagramObject(None, [words["trigger"][trigger.kind], trigger.source, controller]))
    zones: list[tuple[str, Sequence[DiagramObject]]] = [(_("Triggers waiting"), triggers)]
    for zone, label in (words["zone"] | {GONE: _("No longer in the game")}).items():
        zones.append((label, [describe_object(name) for name, location in state.zones.items() if location == zone]))
    linked_players = dict.fromkeys(link["to"] for link in state.links if link["to"] not in state.zones)
    zones.append((_("Players"), [DiagramObject(player, [player]) for player in linked_players]))
    return [(label, items) for label, items in zones if items]


def list_choices(view: WhatIf, draft: ScenarioDraft, state: State) -> dict[str, dict[str, str]]:
    """Map each field sort to the values, with labels, that a menu offers in `state`."""
    players = [player for player in draft.parts["players"] if isinstance(player, str)]
    objects = [name for name, zone in state.zones.items() if zone != GONE]
    names = {"player": players, "object": objects, "anything": players + objects, "effect": draft.list_effect_ids()}
    return view.menus.words | {sort: {name: name for name in options} for sort, options in names.items()}


def describe_item(item: object, menus: Menus, language: str) -> list[str]:
    """Describe `item`, a scenario object, link or effect, with the labels of `menus`."""
    _ = load_translations(language).gettext
    value_labels = {
        word: label for sort in ("zone", "link", "type", "ability") for word, label in menus.words[sort].items()
    }
    key_labels = {field.key: field.label for menu in reversed(menus.menus) for field in menu.fields}

    def format_value(value: object, key: str) -> list[str]:
        if isinstance(value, dict):
            return [word for child_key, child in value.items() for word in format_value(child, child_key)]
        if isinstance(value, list):
            return [word for child in value for word in format_value(child, key)]
        if not isinstance(value, str):
            return []
        if value == "true":
            return [key_labels.get(key, key)]
        if value in value_labels or key in ("card", "id"):
            return [value_labels.get(value, value)]
        return [_("%(key)s: %(value)s") % {"key": key_labels.get(key, key), "value": value}]

    return format_value(item, "")
