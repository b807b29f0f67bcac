"""Compare texts across languages and across editions."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kb_server.catalog.diff import WordEdit, compare_texts, diff_words
from kb_server.catalog.rules import RuleEntry, RuleRevision
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.web.views.text import apply_typography


class Columns(NamedTuple):
    displayed: list[str]
    missing: list[str]


class Revision(NamedTuple):
    change: RuleRevision
    is_renumbered: bool
    edits: dict[str, list[WordEdit]]


def select_columns(preferred: Sequence[str], available: Iterable[str]) -> Columns:
    """Select the `preferred` languages that are `available`. Fall back to the source language, then to any."""
    languages = sorted(set(available))
    displayed = [tag for tag in preferred if tag in languages]
    missing = [tag for tag in preferred if tag not in languages]
    if missing and SOURCE_LANGUAGE in languages and SOURCE_LANGUAGE not in displayed:
        displayed.insert(0, SOURCE_LANGUAGE)
    return Columns(displayed or languages, missing)


def iter_rule_languages(rules: Iterable[RuleEntry]) -> Iterator[str]:
    for rule in rules:
        yield from () if rule.heading else rule.text
        yield from iter_rule_languages(rule.parts)


def has_official_text(rules: Iterable[RuleEntry]) -> bool:
    return any(
        (not rule.heading and any(text.official for text in rule.wordings)) or has_official_text(rule.parts)
        for rule in rules
    )


def compare_revisions(history: list[RuleRevision], languages: Sequence[str]) -> list[Revision]:
    """Diff each text in `history` against the previous one in its language, and return the newest first.

    English is compared even if it is not in `languages`, since most editions have no other text.
    """
    languages = [SOURCE_LANGUAGE, *languages]
    revisions = []
    latest: dict[str, str] = {}
    for previous, change in zip([*history[:1], *history], history, strict=False):
        texts = {
            tag: apply_typography(text, tag) for tag, text in change.text.items() if tag in languages and change.edition
        }
        changed = [tag for tag in texts if tag in latest and compare_texts(latest[tag], texts[tag], tag) != "same"]
        edits = {tag: diff_words(latest[tag], texts[tag]) for tag in changed}
        revisions.append(Revision(change, bool(change.edition) and change.number != previous.number, edits))
        latest |= texts
    return sorted(revisions, key=lambda revision: revision.change.edition or "", reverse=True)
