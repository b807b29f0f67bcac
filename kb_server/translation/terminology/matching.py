"""Leftmost-longest matching of terms, in any inflection, against a text's key (its normalized token string)."""

from collections import defaultdict
from collections.abc import Container, Iterable
from typing import NamedTuple

import msgspec
from ahocorasick_rs import AhoCorasick, MatchKind

from kb_server.language.inflection import inflect_label
from kb_server.language.normalization import get_tokenizer, map_key_offsets
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.terms import ACTIVE_STATUSES, Label, Term
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot
from kb_server.translation.terminology.config import load_matching_config

type Match = tuple[int, int, int]  # form index, start offset and end offset in the key


class TermSense(NamedTuple):
    term: Term
    label: Label


class TermOccurrence(NamedTuple):
    """The span `text[start:end]` and the terms that it can denote."""

    start: int
    end: int
    terms: tuple[Term, ...]


class TermFinder:
    """`senses[index]` lists the senses of `forms[index]`. It is empty for a phrase in `not_terms`."""

    def __init__(self, terms: Iterable[Term], language: str, excluded_labels: Container[str] = ()) -> None:
        self.language, self.config = language, load_matching_config(language)
        self.make_key = get_tokenizer(language).make_key
        senses_by_form = self._group_senses_by_form(terms, excluded_labels)
        self.forms, self.senses = list(senses_by_form), list(senses_by_form.values())
        self._automaton = AhoCorasick(self.forms, matchkind=MatchKind.LeftmostLongest)
        self._contexts: dict[int, tuple[tuple[str, ...], tuple[str, ...], int]] = {}
        self._split_contextual_senses()

    def find_occurrences(self, text: str) -> list[TermOccurrence]:
        matches = [match for match in self.match_key(self.make_key(text)) if self.senses[match[0]]]
        spans = map_key_offsets(text, self.language) if matches else []
        return [
            TermOccurrence(spans[start][0], spans[end - 1][1], self._get_terms(form)) for form, start, end in matches
        ]

    def find_terms(self, text: str) -> list[tuple[Term, ...]]:
        """Return the terms of each occurrence in `text`. Without offsets, this is several times faster than `find`."""
        return [self._get_terms(form) for form, _, _ in self.match_key(self.make_key(text)) if self.senses[form]]

    def match_key(self, key: str) -> list[Match]:
        matches = self._automaton.find_matches_as_indexes(key)
        for index, (form, start, end) in enumerate(matches if self._contexts else ()):
            if form in self._contexts:
                before, after, contextual_form = self._contexts[form]
                if key.startswith(before, end) or key.endswith(after, 0, start):
                    matches[index] = (contextual_form, start, end)
        return matches

    def make_keys(self, texts: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(self.make_key, texts))

    def _get_terms(self, form: int) -> tuple[Term, ...]:
        return tuple({term.id: term for term, _ in self.senses[form]}.values())

    def _group_senses_by_form(self, terms: Iterable[Term], excluded: Container[str]) -> dict[str, list[TermSense]]:
        senses: dict[str, list[TermSense]] = defaultdict(list)
        for term in terms:
            if not (labels := [label for label in term.labels.get(self.language, ()) if label.text not in excluded]):
                continue
            hints = [self.config.hints.get(label.text.lower()) for label in term.labels.get(SOURCE_LANGUAGE, ())]
            texts = {label.text for label in labels}
            extra_forms = [form for hint in hints if hint for form in hint.forms if form not in texts]
            labels += [Label(form, "outdated" if _is_overridden(labels) else "admitted") for form in extra_forms]
            for label in labels:
                sense = TermSense(term, label)
                for form in inflect_label(label.text, self.language):
                    senses[form].append(sense)
        return senses | {key: [] for key in self.make_keys(self.config.not_terms)}

    def _split_contextual_senses(self) -> None:
        """Move each sense that requires a `SenseContext` to a new form index."""
        for form, senses in enumerate(self.senses[:]):
            contextual = [sense for sense in senses if sense.term.id in self.config.senses]
            if 0 < len(contextual) < len(senses):
                context = self.config.senses[contextual[0].term.id]
                self._contexts[form] = (self.make_keys(context.before), self.make_keys(context.after), len(self.forms))
                self.senses[form] = [sense for sense in senses if sense not in contextual]
                self.senses.append(contextual)
                self.forms.append(self.forms[form])


@cache_per_snapshot()
def load_terms(snapshot: Snapshot) -> tuple[Term, ...]:
    """Load the starter terms, merged with those of every imported termbase."""
    return msgspec.msgpack.decode((snapshot.directory / "terms").read_bytes(), type=tuple[Term, ...])


@cache_per_snapshot()
def get_term_finder(snapshot: Snapshot, language: str) -> TermFinder:
    return TermFinder((term for term in load_terms(snapshot) if not term.name_only), language)


def is_imported_label(label: Label) -> bool:
    return (label.evidence or "").startswith("termbase ")


def _is_overridden(labels: list[Label]) -> bool:
    """Test whether imported labels have replaced the starter's `labels`, which also outdates their extra forms."""
    in_use = [label for label in labels if label.status in ACTIVE_STATUSES]
    return 0 < len(in_use) < len(labels) and all(map(is_imported_label, in_use))
