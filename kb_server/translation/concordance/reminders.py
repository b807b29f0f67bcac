"""The reminder text of a keyword in each language, from the imported cards."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from string.templatelib import Template
from typing import NamedTuple

from pyoxigraph import NamedNode

from kb_server.catalog.cards import SetEntry, get_set_entry
from kb_server.catalog.names import Link, make_link
from kb_server.language.profiles import load_profiles
from kb_server.rdf.namespaces import make_term_iri
from kb_server.rdf.snapshot import Snapshot
from kb_server.translation.terminology.matching import get_term_finder

_KEYWORD_KINDS = ("KeywordAbility", "KeywordAction")
_MAX_CARDS = 150
_SENTENCE = re.compile(r"[^—―–]*[.。] ?")  # A cost after a dash also ends with a period.
# A line that ends with whole sentences in parentheses. `head` is the sentence before them.
_REMINDER_LINE = re.compile(
    r"(?:^|(?<=[.。]))(?P<head>[^.。\n]{1,200}?[.。]? ?)[(（][^()（）\n]+[.。][ \xa0\"”»」]*[)）]$", re.MULTILINE
)


@dataclass(frozen=True)
class Reminder:
    """`text` is the keyword with its reminder. If `is_oracle`, it is current, and `set` the card's newest."""

    language: str
    text: str
    is_oracle: bool
    card: Link
    set: SetEntry | None


class _Candidate(NamedTuple):
    head_length: int
    text: str
    card: str
    printing: str  # empty for Oracle text


def find_reminders(snapshot: Snapshot, term: str) -> list[Reminder]:
    """Return, for each language, the reminder with the least text before it in a sample of the keyword's cards."""
    best: dict[str, _Candidate] = {}
    for language, candidate in _iter_candidates(snapshot, term):
        best[language] = min(best.get(language, candidate), candidate)
    return [_make_reminder(snapshot, language, candidate) for language, candidate in sorted(best.items())]


def _iter_candidates(snapshot: Snapshot, term: str) -> Iterator[tuple[str, _Candidate]]:
    sample = t"SELECT ?card {{ ?card mtg:keyword {NamedNode(term)} }} " + Template(f"LIMIT {_MAX_CARDS}")
    faces = t"{{" + sample + t"}} ?card mtg:face ?face . "
    for texts in (t"?face mtg:oracleText ?text", t"?printing mtg:translationOf ?face ; mtg:printedText ?text"):
        rows = snapshot.select("?card ?printing ?text (LANG(?text) AS ?language)", faces + texts)
        for card, printing, text, language in rows:
            for match in _REMINDER_LINE.finditer(text) if language in load_profiles() else ():
                if _is_reminder_of(snapshot, term, match["head"], language):
                    yield language, _Candidate(len(match["head"]), match[0].strip(), card, printing)


def _is_reminder_of(snapshot: Snapshot, iri: str, head: str, language: str) -> bool:
    """Test whether the term is the only keyword in `head`. A sentence that only mentions an ability does not count."""
    occurrences = get_term_finder(snapshot, language).find_terms(head)
    kinds = {make_term_iri(term): term.kind for terms in occurrences for term in terms if term.kind in _KEYWORD_KINDS}
    return list(kinds) == [iri] and (kinds[iri] == "KeywordAction" or not _SENTENCE.fullmatch(head))


def _make_reminder(snapshot: Snapshot, language: str, candidate: _Candidate) -> Reminder:
    _, text, card, printing = candidate
    iris = snapshot.get_values(printing, "mtg:printedIn") if printing else snapshot.get_values(card, "mtg:inSet")
    newest = max((get_set_entry(snapshot, iri) for iri in iris), key=lambda entry: entry.released or "", default=None)
    return Reminder(language, text, not printing, make_link(snapshot, card), newest)
