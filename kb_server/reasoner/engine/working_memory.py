"""The game state as in-memory triples, with the validity interval and provenance of each fact."""

import math
import time
from dataclasses import dataclass
from typing import NamedTuple

from pyoxigraph import Literal, NamedNode, Quad, QuerySolutions, Store

from kb_server.errors import InputTooLargeError, Message
from kb_server.rdf.namespaces import to_named_node

RdfTerm = NamedNode | Literal
Fact = tuple[NamedNode, NamedNode, RdfTerm]
# None matches any term.
FactPattern = tuple[RdfTerm | None, RdfTerm | None, RdfTerm | None]
Row = dict[str, RdfTerm]
# A predicate with a specific value, or with any value (None).
Topic = tuple[NamedNode, RdfTerm | None]
# A topic for which a fact was added (1) or removed (-1).
Change = tuple[Topic, int]

RDF_TYPE = to_named_node("rdf:type")
CLOCK = to_named_node("mtg:clock")
TRUE = Literal(True)


class FactProvenance(NamedTuple):
    """The origin of a change: the event of `step` (0 is the initial state) or, if `firing` is set, a rule firing."""

    step: int
    firing: int = 0


@dataclass(slots=True)
class ValidityInterval:
    fact: Fact
    added_by: FactProvenance
    removed_by: FactProvenance | None = None


class FactHistory:
    def __init__(self) -> None:
        self.intervals: list[ValidityInterval] = []
        self.open_intervals: dict[FactPattern, ValidityInterval] = {}
        # By pattern, the last rule firing that removed a matching fact.
        self.last_removals: dict[FactPattern, FactProvenance] = {}

    def open_interval(self, fact: Fact, provenance: FactProvenance) -> None:
        self.open_intervals[fact] = interval = ValidityInterval(fact, provenance)
        self.intervals.append(interval)

    def close_interval(self, fact: Fact, provenance: FactProvenance) -> None:
        self.open_intervals.pop(fact).removed_by = provenance
        if provenance.firing:
            subject, predicate, value = fact
            for pattern in (fact, (subject, predicate, None), (None, predicate, value)):
                self.last_removals[pattern] = provenance


class WorkingMemory:
    """A set of facts that can be queried. A change made without a provenance gets `self.provenance`."""

    def __init__(self, time_limit_ms: float = math.inf) -> None:
        self.changes: set[Change] = set()
        self.count_by_topic: dict[Topic, int] = {}
        self.class_by_node: dict[RdfTerm, RdfTerm] = {}
        self.history = FactHistory()
        self.provenance = FactProvenance(0)
        self._time_limit_ms = time_limit_ms
        self._deadline = time.monotonic() + time_limit_ms / 1000
        self._store = Store()
        self._removal_count = 0
        self._node_count = 0

    def create_empty(self) -> WorkingMemory:
        """Create an empty working memory with the same deadline."""
        memory = WorkingMemory(self._time_limit_ms)
        memory.provenance, memory._deadline = self.provenance, self._deadline
        return memory

    def create_node(self) -> NamedNode:
        """Create a node that sorts after all previous ones, which makes results deterministic."""
        self._node_count += 1
        return NamedNode(f"urn:mtgkb:game:{self._node_count:09}")

    def __contains__(self, fact: Fact) -> bool:
        return fact in self.history.open_intervals

    def add(self, fact: Fact, provenance: FactProvenance | None = None) -> bool:
        if fact in self:
            return False
        self._store.add(Quad(*fact))
        if fact[1] == RDF_TYPE:
            self.class_by_node[fact[0]] = fact[2]
        self.history.open_interval(fact, provenance or self.provenance)
        self._record_change(fact, 1)
        return True

    def remove(self, fact: Fact, provenance: FactProvenance | None = None) -> bool:
        if fact not in self:
            return False
        self._store.remove(Quad(*fact))
        self.history.close_interval(fact, provenance or self.provenance)
        self._record_change(fact, -1)
        self._removal_count += 1
        return True

    def set_value(self, subject: NamedNode, predicate: NamedNode, value: RdfTerm) -> None:
        if (previous := self.get_value(subject, predicate)) is not None:
            self.remove((subject, predicate, previous))
        self.add((subject, predicate, value))

    def get_value(self, subject: NamedNode, predicate: NamedNode) -> RdfTerm | None:
        values = (quad.object for quad in self._store.quads_for_pattern(subject, predicate, None))
        return next((value for value in values if isinstance(value, RdfTerm)), None)

    def get_subjects(self, predicate: NamedNode, value: RdfTerm) -> list[NamedNode]:
        quads = self._store.quads_for_pattern(None, predicate, value)
        return [quad.subject for quad in quads if isinstance(quad.subject, NamedNode)]

    def select(self, query: str) -> list[Row]:
        if time.monotonic() > self._deadline:
            raise InputTooLargeError(
                Message(
                    "step {step}: the scenario is over the time limit of {time_limit_ms} ms "
                    "(MTGKB_REASON_TIME_LIMIT_MS)",
                    step=self.provenance.step,
                    time_limit_ms=self._time_limit_ms,
                )
            )
        rows = self._execute_query(query)
        return sorted(rows, key=lambda row: [term.value for term in row.values()]) if len(rows) > 1 else rows

    def compact_store(self) -> None:
        """Rebuild the store after many removals, because Oxigraph's memory store still scans removed triples."""
        if self._removal_count > len(self.history.open_intervals):
            store = Store()
            store.extend(self._store)
            self._store, self._removal_count = store, 0

    def _execute_query(self, query: str) -> list[Row]:
        solutions = self._store.query(query)
        assert isinstance(solutions, QuerySolutions)
        if not (rows := list(solutions)):
            return []
        names = [variable.value for variable in solutions.variables]
        return [{name: term for name, term in zip(names, row, strict=True) if term is not None} for row in rows]

    def _record_change(self, fact: Fact, difference: int) -> None:
        for topic in ((fact[1], None), fact[1:]):
            self.changes.add((topic, difference))
            if count := self.count_by_topic.pop(topic, 0) + difference:
                self.count_by_topic[topic] = count
