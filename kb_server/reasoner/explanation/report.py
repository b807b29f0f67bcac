"""Builds the steps of an outcome from the game state and rule firings, and formats an outcome as plain text."""

from collections.abc import Iterator
from itertools import groupby

from kb_server.rdf.namespaces import PREFIXES
from kb_server.rdf.snapshot import Snapshot
from kb_server.reasoner.engine.game import EventBatch, Game
from kb_server.reasoner.engine.inference import Firing
from kb_server.reasoner.engine.rules import BOOKKEEPING, RULES_DIRECTORY
from kb_server.reasoner.engine.working_memory import FactProvenance, RdfTerm
from kb_server.reasoner.explanation.formatter import (
    MessageFormatter,
    format_event,
    get_phrase,
    get_vocabulary_labels,
    quote_rule,
)
from kb_server.reasoner.explanation.outcome import GONE, Conclusion, Outcome, OutcomeLink, Premise, State, Step, Trigger
from kb_server.reasoner.scenario.vocabulary import ScenarioVocabulary

SELECT = f"PREFIX mtg: <{PREFIXES['mtg']}> SELECT *"
PIECES = f"""{SELECT} {{ ?piece mtg:owner ?owner OPTIONAL {{
    ?piece mtg:currentObject ?object . ?object mtg:inZone ?zone OPTIONAL {{ ?object mtg:controller ?controller }}
    OPTIONAL {{ ?object mtg:phasedOut ?phased }} }} }}"""
LINKS = f"{SELECT} {{ ?kind mtg:linkWord ?word . ?from ?kind ?to }}"
TRIGGERS = f"""{SELECT} {{
    ?trigger mtg:triggerSource ?source ; mtg:timestamp ?time ; mtg:triggerKind ?kind ; mtg:controller ?player }}"""


class StepReporter:
    def __init__(self, snapshot: Snapshot, game: Game, formatter: MessageFormatter) -> None:
        self.conclusions_by_provenance: dict[FactProvenance, Conclusion] = {}
        self._snapshot, self._game, self._formatter = snapshot, game, formatter
        self._zones: dict[str, str] = {}
        self._reported_until = 0

    def report_step(self, batch: EventBatch, firings: list[Firing]) -> Step:
        waiting = self._list_waiting_triggers()
        triggers = tuple(trigger for trigger, time in waiting if time > self._reported_until)
        self._reported_until = self._game.time
        return Step(
            **vars(self._build_state(waiting)),
            event=batch.verb,
            told=format_event(batch, self._formatter),
            triggers=triggers,
            conclusions=self._build_conclusions(firings),
        )

    def report_state(self) -> State:
        return self._build_state(self._list_waiting_triggers())

    def _build_state(self, waiting: list[tuple[Trigger, int]]) -> State:
        select, get_word = self._game.facts.select, self._formatter.get_word
        pieces = sorted(select(PIECES), key=lambda row: row["piece"].value)
        present = {get_word(row["piece"]): row for row in pieces if "zone" in row}
        self._zones = dict.fromkeys([*self._zones, *(get_word(row["piece"]) for row in pieces)], GONE)
        self._zones |= {name: get_word(row["zone"]) for name, row in present.items()}
        return State(
            zones=self._zones,
            owners={name: get_word(row["owner"]) for name, row in present.items()},
            controllers={name: get_word(row["controller"]) for name, row in present.items() if "controller" in row},
            phased_out={name: row["phased"].value for name, row in present.items() if "phased" in row},
            links=tuple(
                OutcomeLink({"kind": row["word"].value, "from": get_word(row["from"]), "to": get_word(row["to"])})
                for row in select(LINKS)
            ),
            waiting=tuple(trigger for trigger, _ in waiting),
        )

    def _list_waiting_triggers(self) -> list[tuple[Trigger, int]]:
        """List the unresolved triggers, each with its timestamp."""
        get_word = self._formatter.get_word
        return [
            (Trigger(get_word(row["kind"]), get_word(row["source"]), get_word(row["player"])), int(row["time"].value))
            for row in sorted(self._game.facts.select(TRIGGERS), key=lambda row: row["trigger"].value)
        ]

    def _build_conclusions(self, firings: list[Firing]) -> tuple[Conclusion, ...]:
        """Convert `firings` to conclusions. Firings with the same event and text produce one conclusion."""
        conclusions: dict[tuple[str, RdfTerm | None], Conclusion] = {}
        for firing in firings:
            if firing.rule.kind != BOOKKEEPING:
                text = self._formatter.fill_template(firing.rule.explanation, firing.row)
                if (key := (text, firing.row.get("event"))) not in conclusions:
                    identifier = f"{firing.provenance.step}.{len(conclusions) + 1}"
                    conclusions[key] = self._build_conclusion(identifier, text, firing)
                self.conclusions_by_provenance[firing.provenance] = conclusions[key]
        return tuple(conclusions.values())

    def _build_conclusion(self, identifier: str, text: str, firing: Firing) -> Conclusion:
        rule, row, formatter = firing.rule, firing.row, self._formatter
        citations = tuple(quote_rule(self._snapshot, rule.edition, number, formatter.language) for number in rule.cites)
        # Cite the loaded edition only if every number maps to it, so that a conclusion never mixes editions.
        current_rules = [citation.current for citation in citations if citation.current]
        is_current = bool(current_rules) and len(current_rules) == len(citations)
        return Conclusion(
            id=identifier,
            text=text,
            rules=tuple(current.number for current in current_rules) if is_current else rule.cites,
            edition=(is_current and current_rules[0].edition) or rule.edition,
            contested=bool(rule.other_reading),
            other_reading=formatter.fill_template(rule.other_reading, row) if rule.other_reading else None,
            kind=rule.kind,
            rule=rule.name,
            bindings={variable: formatter.get_word(node) for variable, node in row.items() if formatter.has_word(node)},
            premises=self._build_premises(firing),
            citations=citations,
        )

    def _build_premises(self, firing: Firing) -> tuple[Premise, ...]:
        premises = []
        for patterns, holds, provenance, has_conditions in firing.premises:
            if text := self._formatter.format_premise(patterns, holds, has_conditions):
                origin = provenance and self.conclusions_by_provenance.get(provenance)
                step = provenance.step if provenance else None
                premises.append(Premise(text, holds, step, origin.id if origin else None))
        return tuple(dict.fromkeys(premises))


def format_transcript(snapshot: Snapshot, outcome: Outcome, *, proofs: bool) -> str:
    """Format the answers in `outcome.why` if there are any, otherwise all steps and the final state."""
    return "\n".join(_format_answers(outcome, proofs) if outcome.why else _format_game(snapshot, outcome, proofs))


def _format_answers(outcome: Outcome, proofs: bool) -> Iterator[str]:
    for answer in outcome.why:
        yield answer.text
        for number, reasons in groupby(answer.reasons, lambda reason: reason.step):
            yield f"{number}. {outcome.steps[number - 1].told}"
            for reason in reasons:
                yield from _format_conclusion(reason.conclusion, outcome.language, proofs)


def _format_game(snapshot: Snapshot, outcome: Outcome, proofs: bool) -> Iterator[str]:
    def format_phrase(name: str, /, **values: object) -> str:
        return get_phrase(name, outcome.language, **values)

    for number, step in enumerate(outcome.steps, 1):
        yield f"{number}. {step.told}"
        for conclusion in step.conclusions:
            yield from _format_conclusion(conclusion, outcome.language, proofs)

    final_state = (outcome.start, *outcome.steps)[-1]
    labels = get_vocabulary_labels(snapshot, ScenarioVocabulary(snapshot, RULES_DIRECTORY), outcome.language)
    yield f"\n{format_phrase('at-the-end')}" if outcome.steps else format_phrase("no-events")
    for name, zone in final_state.zones.items():
        zone_label = format_phrase("gone") if zone == GONE else labels["zone"][zone]
        phasing = format_phrase("phased-out") if name in final_state.phased_out else None
        details = (zone_label, final_state.controllers.get(name), phasing)
        yield "   " + format_phrase("detail", key=name, value=format_phrase("comma").join(filter(None, details)))
    for link in final_state.links:
        link_label = labels["link"][link["kind"]]
        yield "   " + format_phrase("fact", subject=link["from"], property=link_label, value=link["to"])
    for trigger in final_state.waiting:
        yield "   " + format_phrase("waiting", kind=labels["trigger"][trigger.kind], source=trigger.source)
    for name, abilities in outcome.unmodelled.items():
        yield format_phrase("unmodelled", name=name, abilities=format_phrase("comma").join(abilities))
    if edition := next((citation.current.edition for citation in outcome.citations if citation.current), None):
        yield f"\n{format_phrase('numbered-as', edition=edition)}"


def _format_conclusion(conclusion: Conclusion, language: str, proofs: bool) -> Iterator[str]:
    edition_suffix = "" if all(citation.current for citation in conclusion.citations) else f" ({conclusion.edition})"
    number = f"{conclusion.id} " if proofs else ""
    yield f"   {number}{conclusion.text} [{', '.join(conclusion.rules)}{edition_suffix}]"
    if conclusion.contested:
        yield f"     {get_phrase('contested', language)} {conclusion.other_reading}"
    if proofs:
        yield from _format_proof(conclusion, language)


def _format_proof(conclusion: Conclusion, language: str) -> Iterator[str]:
    for premise in conclusion.premises:
        phrase_key = "from-event" if premise.step else "from-start"
        origin = premise.conclusion or get_phrase(phrase_key, language, n=premise.step)
        yield f"       - {premise.text}" + ("" if premise.step is None else f" ({origin})")
    for citation in conclusion.citations:
        current, number = citation.current, citation.number
        if current and current.edition != citation.edition:
            number += f" = {current.number} ({current.edition})"
        yield " ".join(filter(None, (f"       § {number}", citation.text, citation.notice and f"[{citation.notice}]")))
