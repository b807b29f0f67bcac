"""Rulebook records, and the selection of a rule's text for a language."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rule_numbers import is_title_number


class Ruling(Struct, frozen=True):
    text: str
    language: str
    date: str | None = None


class Rule(Struct, frozen=True):
    """A chapter, section, rule or subrule. If `is_heading`, its text is a title."""

    number: str
    text: str
    is_heading: bool = False
    english_heading: str | None = None
    examples: tuple[str, ...] = ()
    rulings: tuple[Ruling, ...] = ()


class GlossaryEntry(Struct, frozen=True):
    """A glossary entry. `senses` are the numbered meanings in `text`; `heads` is `head` split, if it is a list."""

    head: str
    text: str
    reading: str | None = None
    english_head: str | None = None
    obsolete: bool = False
    senses: tuple[str, ...] = ()
    heads: tuple[str, ...] = ()
    english_heads: tuple[str, ...] = ()


class Rulebook(Struct, frozen=True):
    """All or part of one edition in one language. `edition` is None for an undated quotation."""

    language: str
    edition: str | None
    rules: tuple[Rule, ...]
    glossary: tuple[GlossaryEntry, ...] = ()

    @property
    def rule_count(self) -> int:
        return sum(not is_title_number(rule.number) for rule in self.rules)


class RuleVersion(NamedTuple):
    edition: str | None
    fingerprint: str | None


class TextCandidate(NamedTuple):
    """A version of the rule that has official text in the language."""

    iri: str
    version: RuleVersion


def is_outdated(translated: RuleVersion, displayed: RuleVersion) -> bool | None:
    """Return whether the English of two versions differs in more than rule numbers, or None if unknown."""
    if translated.edition and translated.edition == displayed.edition:
        return False
    if translated.fingerprint and displayed.fingerprint:
        return translated.fingerprint != displayed.fingerprint
    return None


def select_rule_text(
    candidates: Iterable[TextCandidate], language: str, displayed: RuleVersion, is_current: bool
) -> TextCandidate | None:
    """Select the candidate of the `displayed` edition, else one with the same English, else the newest eligible."""

    def is_eligible(candidate: TextCandidate) -> bool:
        version = candidate.version
        if is_outdated(version, displayed) is False:
            return True
        if language == SOURCE_LANGUAGE:
            # An undated quotation is the only English that a base without rulebooks has.
            return is_current and version.edition is None
        return is_current or (version.edition or "") <= (displayed.edition or "")

    def get_rank(candidate: TextCandidate) -> tuple[bool, bool, str, str]:
        edition = candidate.version.edition
        is_up_to_date = is_outdated(candidate.version, displayed) is False
        return edition == displayed.edition, is_up_to_date, edition or "", candidate.iri

    return max(filter(is_eligible, candidates), key=get_rank, default=None)
