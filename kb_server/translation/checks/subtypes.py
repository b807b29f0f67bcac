"""Check that the target names each subtype that the source uses as a type, and not as part of a card name."""

import re
from collections.abc import Iterator

from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.terms import Term
from kb_server.rdf.snapshot import Snapshot
from kb_server.translation.checks.card_names import CardNameCheck
from kb_server.translation.checks.glossary import get_preferred_label, is_imported_term, load_attested_terms
from kb_server.translation.checks.masking import TextRange
from kb_server.translation.checks.messages import CheckFailure
from kb_server.translation.terminology.config import compile_pattern
from kb_server.translation.terminology.matching import TermFinder

_WORD = re.compile(r"[A-Z][a-z]+(?:-[A-Z][a-z]+)?")
_CONTEXT_LENGTH = 24
_TYPE_KINDS = ("Supertype", "CardType", "Subtype")


class SubtypeCheck:
    """Checks `name_only` terms, which the term counts exclude unless an imported termbase has them."""

    def __init__(self, snapshot: Snapshot, language: str, card_names: CardNameCheck) -> None:
        types = [term for term in load_attested_terms(snapshot) if term.kind in _TYPE_KINDS]
        self._source, self._target = TermFinder(types, SOURCE_LANGUAGE), TermFinder(types, language)
        forms = zip(self._source.forms, self._source.senses, strict=True)
        self._types = {"-".join(form.split()).title(): senses[0].term for form, senses in forms if senses}
        self._checked = {word for word, term in self._types.items() if term.name_only and not is_imported_term(term)}
        self._card_names, patterns = card_names, self._source.config.patterns
        self._phrase = compile_pattern(f"{_WORD.pattern}(?:(?:{patterns.list_separator}|[ ]){_WORD.pattern})*")
        self._before_type = compile_pattern(f"(?i)(?:{patterns.before_type})[ -]$")
        self._name_continuation = compile_pattern(patterns.name_continuation)
        self._after_type = compile_pattern(patterns.after_type)

    def run(self, source: str, target: str) -> list[CheckFailure]:
        if self._checked.isdisjoint(_WORD.findall(source)):
            return []
        target_key, failures = self._target.make_key(target), []
        actual_ids = {term.id for terms in self._target.find_terms(target) for term in terms}
        for term, span in self._find_subtypes(source):
            label = get_preferred_label(term, self._target.language)
            if label and term.id not in actual_ids and self._target.make_key(label) not in target_key:
                actual_ids.add(term.id)
                failures.append(CheckFailure("missing-term", "warning", span, None, term, expected=label))
        replacements = self._find_replacements(source, target) if failures else []
        replaced = [
            failure._replace(kind="wrong-term", severity="error", target_span=span, actual_term=term)
            for failure, (term, span) in zip(failures, replacements, strict=False)
        ]
        return replaced + failures[len(replaced) :]

    def _find_subtypes(self, source: str) -> Iterator[tuple[Term, TextRange]]:
        """Yield the subtypes of each capitalized phrase that has only types, and is in the context of a type."""
        for phrase in self._phrase.finditer(source):
            words = list(_WORD.finditer(source, *phrase.span()))
            if words[1:] and words[0][0] not in self._types and self._follows_context(source, words[1].start()):
                del words[0]
            if not all(word[0] in self._types for word in words) or self._name_continuation.match(source, phrase.end()):
                continue
            is_type_list = len(phrase[0]) + 1 >= len(source) and phrase[0] not in self._card_names
            has_context = self._follows_context(source, words[0].start()) or self._after_type.match(
                source, phrase.end()
            )
            if has_context or is_type_list:
                yield from ((self._types[word[0]], word.span()) for word in words if word[0] in self._checked)

    def _follows_context(self, source: str, offset: int) -> bool:
        return bool(self._before_type.search(source, max(offset - _CONTEXT_LENGTH, 0), offset))

    def _find_replacements(self, source: str, target: str) -> list[tuple[Term, TextRange]]:
        """Return the subtypes that only `target` has."""
        source_ids = {term.id for terms in self._source.find_terms(source) for term in terms}
        return [
            (terms[0], (start, end))
            for start, end, terms in self._target.find_occurrences(target)
            if terms[0].name_only and source_ids.isdisjoint(term.id for term in terms)
        ]
