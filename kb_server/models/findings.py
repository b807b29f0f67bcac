"""Results of translation checks and audits."""

from dataclasses import dataclass, field
from typing import Literal

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True)
class Span:
    """The slice `start:end` of the original, unnormalized text."""

    start: int
    end: int
    text: str


@dataclass(frozen=True)
class TranslationExample:
    """An official translation that uses the expected term."""

    card: str
    source: str
    target: str


@dataclass(frozen=True)
class Finding:
    """One reported problem. `segment` is a segment id, `term` an English label, and `expected` its translation."""

    segment: str
    severity: Severity
    kind: str
    term: str | None
    message: str
    source: str = ""
    target: str = ""
    source_span: Span | None = None
    target_span: Span | None = None
    expected: str | None = None
    term_iri: str | None = None
    rule: str | None = None
    edition: str | None = None
    example: TranslationExample | None = None


@dataclass(frozen=True)
class Report:
    """The findings for one input. `parts` are the sheets, column pairs or embedded files that were checked.

    `unchecked` has the location of each `unchecked` finding, including suppressed ones.
    """

    findings: list[Finding]
    language: str
    segments: int
    silenced: int = 0
    parts: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
