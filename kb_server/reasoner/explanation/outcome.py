"""The result types of the reasoner. Their fields are the JSON fields."""

from dataclasses import dataclass
from typing import TypedDict

from kb_server.catalog.citations import Citation, NumberedRule

OutcomeLink = TypedDict("OutcomeLink", {"kind": str, "from": str, "to": str})

GONE = "gone"


@dataclass(frozen=True)
class Trigger:
    kind: str
    source: str
    controller: str


@dataclass(frozen=True)
class Premise:
    """A fact that a rule matched or, if not `holds`, required to be false.

    Its origin is the conclusion with the id `conclusion`, or else the event of `step` (0 is the initial state). `step`
    is None for a fact that was never true.
    """

    text: str
    holds: bool
    step: int | None
    conclusion: str | None


@dataclass(frozen=True)
class Quotation:
    """A cited rule in the user's language. `current` is its counterpart in the newest loaded edition, if any.

    `notice` is set if the text is missing, in another language, unofficial or older than the rule.
    """

    number: str
    edition: str | None
    current: NumberedRule | None
    text: str | None
    language: str | None
    official: bool
    notice: str | None


@dataclass(frozen=True)
class Conclusion:
    """`id` is `step.index`, as in `3.1`. `rule` is the name of the rule file, and `bindings` is its match."""

    id: str
    text: str
    rules: tuple[str, ...]
    edition: str
    contested: bool
    other_reading: str | None
    kind: str
    rule: str
    bindings: dict[str, str]
    premises: tuple[Premise, ...]
    citations: tuple[Quotation, ...]


@dataclass(frozen=True)
class State:
    """`waiting` lists the unresolved triggers."""

    zones: dict[str, str]
    owners: dict[str, str]
    controllers: dict[str, str]
    phased_out: dict[str, str]
    links: tuple[OutcomeLink, ...]
    waiting: tuple[Trigger, ...]


@dataclass(frozen=True)
class Step(State):
    """An event, its consequences and the state after it. `told` describes the event in a sentence."""

    event: str
    told: str
    triggers: tuple[Trigger, ...]
    conclusions: tuple[Conclusion, ...]


@dataclass(frozen=True)
class Reason:
    step: int
    event: str
    conclusion: Conclusion


@dataclass(frozen=True)
class Why:
    """The answer to a question. `reasons` are in chronological order."""

    question: str
    text: str
    reasons: tuple[Reason, ...]


@dataclass(frozen=True)
class Outcome:
    """By object name, `unmodelled` has the abilities that no rule covers and `cards` the card name."""

    language: str
    start: State
    steps: tuple[Step, ...]
    citations: tuple[Citation, ...]
    unmodelled: dict[str, tuple[str, ...]]
    cards: dict[str, str]
    why: tuple[Why, ...]
