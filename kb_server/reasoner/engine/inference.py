"""Applies rules in stages until a fixed point, and records each match."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import filterfalse
from typing import NamedTuple

from pyoxigraph import NamedNode

from kb_server.errors import BadInput
from kb_server.reasoner.engine.patterns import PatternTerm, TriplePattern
from kb_server.reasoner.engine.rules import BOOKKEEPING, InferenceRule, Stage
from kb_server.reasoner.engine.working_memory import (
    CLOCK,
    Fact,
    FactPattern,
    FactProvenance,
    RdfTerm,
    Row,
    WorkingMemory,
)

MAX_ROUNDS = 1000

type PatternChange = tuple[tuple[PatternTerm, PatternTerm | None], int]
# A set of changes, with one bit for each. All changes that no rule subscribes to share `OTHER_CHANGE`.
type ChangeMask = int
ALL_CHANGES: ChangeMask = -1
OTHER_CHANGE: ChangeMask = 1


class RuleSubscription(NamedTuple):
    """The topics and changes of a rule's `ParsedUpdate` as bit masks. A topic uses the bit of its addition."""

    rule: InferenceRule
    required: ChangeMask
    alternatives: ChangeMask
    relevant: ChangeMask


class MatchedPremise(NamedTuple):
    """A fact that a rule matched or, if not `holds`, the patterns of a negation that the match passed."""

    patterns: tuple[FactPattern, ...]
    holds: bool
    provenance: FactProvenance | None
    has_conditions: bool = False


class Firing(NamedTuple):
    """One rule match and its premises. For a bookkeeping rule, `provenance` is that of the newest premise."""

    rule: InferenceRule
    row: Row
    premises: tuple[MatchedPremise, ...]
    provenance: FactProvenance


class Agenda:
    """Selects the rules to evaluate. Oxigraph parses a query on every call, so skipping rules is what saves time."""

    def __init__(self, rules: Sequence[InferenceRule], facts: WorkingMemory) -> None:
        self._facts = facts
        self._bits, self._subscriptions = _build_subscriptions(tuple(rules))
        self._empty_topics = ALL_CHANGES
        self._pending_changes: dict[Stage, ChangeMask] = dict.fromkeys(Stage, ALL_CHANGES)

    def list_due_rules(self, stage: Stage) -> list[InferenceRule]:
        """List the rules of `stage` that have a pending relevant change and facts for all their required topics."""
        if self._facts.changes:
            self.consume_changes(self._subscriptions)
        if not (changed := self._pending_changes[stage]):
            return []
        self._pending_changes[stage] = 0
        return [
            rule
            for rule, required, alternatives, relevant in self._subscriptions[stage]
            if relevant & changed
            and not required & self._empty_topics
            and (not alternatives or alternatives & ~self._empty_topics)
        ]

    def consume_changes(self, stages: Iterable[Stage]) -> None:
        changed = 0
        while self._facts.changes:
            topic, _ = change = self._facts.changes.pop()
            changed |= self._bits.get(change, OTHER_CHANGE)
            bit = self._bits.get((topic, 1), OTHER_CHANGE)
            self._empty_topics = (
                self._empty_topics & ~bit if topic in self._facts.count_by_topic else self._empty_topics | bit
            )
        for stage in stages:
            self._pending_changes[stage] |= changed


class InferenceEngine:
    def __init__(self, rules: Sequence[InferenceRule], facts: WorkingMemory) -> None:
        self._facts = facts
        self._agenda = Agenda(rules, facts)
        self._firings: dict[tuple[InferenceRule, tuple[tuple[str, RdfTerm], ...]], Firing] = {}
        self._firing_count = 0

    def run_stages(self, *stages: Stage | tuple[Stage, ...]) -> bool:
        """Run `stages` to a fixed point, and return whether any fact changed.

        A stage runs only when the previous ones change nothing. A tuple of stages reaches its own fixed point first.
        """
        for round_count in range(MAX_ROUNDS):
            if not any(
                self.apply_stage(stage) if isinstance(stage, Stage) else self.run_stages(*stage) for stage in stages
            ):
                return round_count > 0
        names = (stage if isinstance(stage, Stage) else ", ".join(stage) for stage in stages)
        raise BadInput(f"the rules of these stages undo each other without end: {', '.join(names)}")

    def apply_stage(self, stage: Stage) -> bool:
        """Evaluate the due rules of `stage` on one state, then apply their changes, so rule order is irrelevant."""
        if not (due_rules := self._agenda.list_due_rules(stage)):
            return False
        deleted: dict[Fact, FactProvenance] = {}
        inserted: dict[Fact, FactProvenance] = {}
        for rule in due_rules:
            for row in self._facts.select(rule.query):
                key = (rule, tuple(row.items()))
                if key not in self._firings:
                    self._firings[key] = self._create_firing(rule, row)
                elif rule.blank_nodes:
                    continue
                bindings = row | {blank_node: self._facts.create_node() for blank_node in rule.blank_nodes}
                for template, changes in ((rule.update.delete, deleted), (rule.update.insert, inserted)):
                    for fact in self._instantiate_template(template, bindings):
                        changes.setdefault(fact, self._firings[key].provenance)
        removal_count = sum(
            self._facts.remove(fact, provenance) for fact, provenance in deleted.items() if fact not in inserted
        )
        addition_count = sum(self._facts.add(fact, provenance) for fact, provenance in inserted.items())
        if stage is Stage.FORGET:
            # No other stage can match the discarded facts, so only this stage is notified.
            self._agenda.consume_changes([stage])
        return removal_count + addition_count > 0

    def pop_firings(self) -> list[Firing]:
        firings, self._firings = list(self._firings.values()), {}
        return firings

    def _create_firing(self, rule: InferenceRule, row: Row) -> Firing:
        if rule.stage is Stage.FORGET:
            return Firing(rule, row, (), self._facts.provenance)
        premises = tuple(self._find_premises(rule, row))
        if rule.kind == BOOKKEEPING:
            origins = (
                premise.provenance for premise in premises if premise.provenance and premise.patterns[0][1] != CLOCK
            )
            return Firing(rule, row, premises, max(origins, default=self._facts.provenance))
        self._firing_count += 1
        return Firing(rule, row, premises, FactProvenance(self._facts.provenance.step, self._firing_count))

    def _find_premises(self, rule: InferenceRule, row: Row) -> Iterator[MatchedPremise]:
        history = self._facts.history
        for pattern in rule.update.patterns:
            if interval := history.open_intervals.get(bind_pattern(pattern, row)):
                yield MatchedPremise((interval.fact,), True, interval.added_by)
        for negation in rule.update.negations:
            if patterns := tuple(bind_pattern(pattern, row) for pattern in negation.patterns):
                removals = map(history.last_removals.get, filterfalse(history.open_intervals.get, patterns))
                yield MatchedPremise(
                    patterns, False, max(filter(None, removals), default=None), negation.has_conditions
                )

    def _instantiate_template(self, template: Sequence[TriplePattern], row: Row) -> Iterator[Fact]:
        """Yield the facts of `template` for `row`. As in SPARQL, a triple with an unbound variable is skipped."""
        for pattern in template:
            subject, predicate, value = bind_pattern(pattern, row)
            if isinstance(subject, NamedNode) and isinstance(predicate, NamedNode) and value is not None:
                yield subject, predicate, value


def bind_pattern(pattern: TriplePattern, row: Row) -> FactPattern:
    subject, predicate, value = [row.get(term) if isinstance(term, str) else term for term in pattern]
    return subject, predicate, value


@lru_cache(maxsize=4)
def _build_subscriptions(
    rules: tuple[InferenceRule, ...],
) -> tuple[dict[PatternChange, ChangeMask], dict[Stage, list[RuleSubscription]]]:
    changes = {change for rule in rules for change in rule.update.relevant_changes}
    bits = {change: OTHER_CHANGE << index for index, change in enumerate(changes, 1)}
    subscriptions: dict[Stage, list[RuleSubscription]] = {stage: [] for stage in Stage}
    for rule in sorted(rules, key=lambda rule: rule.name):
        update = rule.update
        required = sum({bits[topic, 1] for topic in update.required_topics})
        alternatives = sum({bits[topic, 1] for topic in update.alternative_topics})
        relevant = ALL_CHANGES if update.reads_any_property else sum(bits[change] for change in update.relevant_changes)
        subscriptions[rule.stage].append(RuleSubscription(rule, required, alternatives, relevant))
    return bits, subscriptions
