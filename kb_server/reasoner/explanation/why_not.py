"""Explains why nothing triggered at a step, and why a link does not hold."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from pyoxigraph import NamedNode

from kb_server.errors import BadInput, InputTooLargeError, Message
from kb_server.rdf.namespaces import to_named_node
from kb_server.reasoner.engine.game import REPRESENTED_BY, Game
from kb_server.reasoner.engine.inference import bind_pattern
from kb_server.reasoner.engine.rules import InferenceRule
from kb_server.reasoner.engine.working_memory import (
    Fact,
    FactPattern,
    FactProvenance,
    RdfTerm,
    Row,
    ValidityInterval,
    WorkingMemory,
)
from kb_server.reasoner.explanation.formatter import get_phrase
from kb_server.reasoner.explanation.outcome import Conclusion, Premise, Reason, Step, Why
from kb_server.reasoner.scenario.document import DocumentNode
from kb_server.reasoner.scenario.vocabulary import ScenarioVocabulary

MAX_QUESTIONS = 20
IN_ZONE, TRIGGER_KIND = map(to_named_node, ("mtg:inZone", "mtg:triggerKind"))
REFUSAL_KINDS = {"refused", "declined"}
NON_EVENT_KINDS = {"not-triggered", "no-damage", "refused"}


class WhyNotAnalyzer:
    """Questions refer to cards, so the analysis identifies all objects of a card across zone changes."""

    def __init__(
        self,
        rules: Sequence[InferenceRule],
        vocabulary: ScenarioVocabulary,
        game: Game,
        language: str,
        steps: Sequence[Step],
        conclusions: Mapping[FactProvenance, Conclusion],
    ) -> None:
        self._rules, self._vocabulary, self._game, self._steps = rules, vocabulary, game, steps
        self._conclusions = conclusions
        self._language, self._intervals = language, game.facts.history.intervals

    def answer_questions(self, questions: Sequence[str]) -> tuple[Why, ...]:
        if len(questions) > MAX_QUESTIONS:
            raise InputTooLargeError(Message("why: a scenario is limited to {limit} questions", limit=MAX_QUESTIONS))
        return tuple(map(self._answer_question, questions))

    def _answer_question(self, question: str) -> Why:
        kind, _, name = DocumentNode(question, "why").read_text().partition(":")
        if kind.isdecimal():
            key, causes = self._explain_missing_trigger(int(kind))
        else:
            key, causes = self._explain_missing_link(kind, name.strip())
        ordered = sorted({_parse_conclusion_id(cause.id): cause for cause in causes}.items())
        reasons = (Reason(step, self._steps[step - 1].event, cause) for (step, _), cause in ordered)
        return Why(question, get_phrase(key, self._language, question=question), tuple(reasons))

    def _explain_missing_trigger(self, number: int) -> tuple[str, list[Conclusion]]:
        if not 1 <= number <= len(self._steps):
            raise BadInput(
                Message(
                    "why: there is no step {number}; the scenario has {count}", number=number, count=len(self._steps)
                )
            )
        step = self._steps[number - 1]
        if step.triggers:
            return "did-trigger", [conclusion for conclusion in step.conclusions if conclusion.kind == "triggered"]
        non_events = [conclusion for conclusion in step.conclusions if conclusion.kind in NON_EVENT_KINDS]
        causes = self._get_conclusions(self._find_trigger_obstacles(number)) + non_events
        # A refusal can depend on any previous fact; a missing trigger depends on a removed one.
        for cause in non_events:
            premises = (premise for premise in cause.premises if cause.kind == "refused" or not premise.holds)
            causes += self._find_origins(premises)
        return ("no-trigger" if causes else "nothing-to-trigger"), causes

    def _find_trigger_obstacles(self, step: int) -> Iterator[FactProvenance]:
        """Yield the provenance of each fact whose removal or presence prevented a trigger at `step`.

        Each trigger rule is evaluated without its negations, on a state in which facts removed by rules are restored.
        """
        current_facts: dict[FactPattern, FactProvenance] = {}
        removed: dict[FactPattern, FactProvenance] = {}
        actual, hypothetical = self._game.facts.create_empty(), self._game.facts.create_empty()
        for interval in self._intervals:
            fact = self._replace_objects_with_cards(interval.fact)
            if interval.added_by.step <= step and (interval.removed_by is None or interval.removed_by.step >= step):
                current_facts[fact] = interval.added_by
                actual.add(fact)
                hypothetical.add(fact)
            elif interval.removed_by and interval.removed_by.firing and interval.removed_by.step < step:
                removed[fact] = interval.removed_by
                hypothetical.add(fact)
        for rule in self._rules:
            if any(pattern[1] == TRIGGER_KIND for pattern in rule.update.insert):
                query = rule.query
                for negation in rule.update.negations:
                    query = query.replace(negation.clause, "")
                obstacles = set()
                for row in hypothetical.select(query):
                    facts = (bind_pattern(pattern, row) for pattern in rule.update.patterns)
                    missing = [removed[fact] for fact in facts if fact in removed and fact not in current_facts]
                    obstacles.add(frozenset([*missing, *_find_blocking_facts(rule, row, actual, current_facts)]))
                obstacles.discard(frozenset())
                for causes in obstacles:
                    if not any(subset < causes for subset in obstacles):
                        yield from causes

    def _explain_missing_link(self, word: str, name: str) -> tuple[str, list[Conclusion]]:
        kind, names = self._vocabulary.read_word("link", DocumentNode(word, "why")), self._game.names
        if name and name not in names.values():
            DocumentNode(name, "why").raise_unknown("object", name, set(names.values()))
        link_intervals = (interval for interval in self._intervals if interval.fact[1] == kind)
        latest = {self._replace_objects_with_cards(interval.fact): interval for interval in link_intervals}
        intervals = [interval for fact, interval in latest.items() if not name or name in map(names.get, fact)]
        if not intervals:
            refusals = (conclusion for conclusion in self._conclusions.values() if conclusion.kind in REFUSAL_KINDS)
            return "never-held", [refusal for refusal in refusals if not name or name in refusal.bindings.values()]
        if ends := self._get_conclusions(map(self._find_link_removal, intervals)):
            premises = (premise for end in ends for premise in end.premises if end.id.startswith(f"{premise.step}."))
            return "link-ended", [*ends, *self._find_origins(premises)]
        return "still-holds", self._get_conclusions(interval.added_by for interval in intervals)

    def _get_conclusions(self, origins: Iterable[FactProvenance | None]) -> list[Conclusion]:
        return [self._conclusions[origin] for origin in origins if origin and origin in self._conclusions]

    def _find_link_removal(self, interval: ValidityInterval) -> FactProvenance | None:
        """Find what ended `interval`. A link kept as last known information ended when its host left."""
        host_removal = self._game.facts.history.last_removals.get((interval.fact[2], IN_ZONE, None))
        removal = interval.removed_by
        if removal and removal in self._conclusions and (host_removal is None or removal.step <= host_removal.step):
            return removal
        return host_removal

    def _find_origins(self, premises: Iterable[Premise]) -> Iterator[Conclusion]:
        for premise in premises:
            if premise.conclusion:
                step, index = _parse_conclusion_id(premise.conclusion)
                yield self._steps[step - 1].conclusions[index - 1]

    def _replace_objects_with_cards(self, fact: Fact) -> Fact:
        subject, predicate, value = fact
        return self._card_by_object.get(subject, subject), predicate, self._card_by_object.get(value, value)

    @cached_property
    def _card_by_object(self) -> dict[RdfTerm, NamedNode]:
        facts = (interval.fact for interval in self._intervals if interval.fact[1] == REPRESENTED_BY)
        return {game_object: card for game_object, _, card in facts if isinstance(card, NamedNode)}


def _parse_conclusion_id(identifier: str) -> tuple[int, ...]:
    return tuple(map(int, identifier.split(".")))


def _find_blocking_facts(
    rule: InferenceRule, row: Row, actual: WorkingMemory, current_facts: Mapping[FactPattern, FactProvenance]
) -> Iterator[FactProvenance]:
    values = f"VALUES ({' '.join(f'?{name}' for name in row)}) {{ ({' '.join(map(str, row.values()))}) }}"
    for negation in rule.update.negations:
        group = negation.clause.partition("{")[2]
        for match in actual.select(f"{rule.update.prologue} SELECT * {{ {values} {group} LIMIT 1"):
            facts = (bind_pattern(pattern, match) for pattern in negation.patterns)
            yield max((current_facts[fact] for fact in facts if fact in current_facts), default=FactProvenance(0))
