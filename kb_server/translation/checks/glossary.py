"""The concepts that are counted in both sides of a segment. Terms that share an English form are one concept."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.terms import ACTIVE_STATUSES, Label, Term
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot
from kb_server.translation.terminology.config import TermHint, load_matching_config
from kb_server.translation.terminology.matching import TermFinder, TermSense, is_imported_label, load_terms


@dataclass(eq=False)
class Concept:
    """The flags set how strictly the concept is checked. Most come from the lists in data/matching."""

    terms: list[Term]
    hints: list[TermHint] = field(default_factory=list)
    slot: str = ""  # the `slot` patterns of `hints`, joined
    parts: list[Concept] = field(default_factory=list)  # the concepts within a compound's English label
    is_compositional: bool = False  # every word of the compound is in `parts`
    is_translated: bool = False
    is_imported: bool = False  # from an imported termbase
    is_core: bool = False  # core or imported; the usage of other concepts is less well known
    is_keyword: bool = False
    is_strict: bool = False  # required at every source occurrence
    is_splittable: bool = False  # a rare phrase whose words the target may separate
    is_repeated: bool = False  # often more frequent in the target than in the source
    is_heading: bool = False  # counted only before a dash
    is_optional: bool = False  # may be omitted, but not replaced
    is_general: bool = False  # the target may make it explicit where the source implies it
    allows_omission: bool = False  # a common English word, never reported as missing
    allows_addition: bool = False  # never reported as added


class ConceptGlossary:
    """Concepts by form index: of each source form, and those for which a target form is accepted or rejected."""

    def __init__(self, source: TermFinder, target: TermFinder) -> None:
        self.source, self.target = source, target
        self._concepts = _group_terms_into_concepts(source)
        self.source_concepts = [self._concepts[senses[0].term.id] if senses else None for senses in source.senses]
        self.accepted_concepts = [self._select_concepts(senses, in_use=True) for senses in target.senses]
        self.rejected_concepts = [self._select_concepts(senses, in_use=False) for senses in target.senses]
        # Reversed, so that a form with a contextual sense maps to its default sense.
        concepts_by_form = dict(zip(source.forms[::-1], self.source_concepts[::-1], strict=True))
        for concept in set(self._concepts.values()):
            self._configure_concept(concept, concepts_by_form)

    def _select_concepts(self, senses: list[TermSense], *, in_use: bool) -> tuple[Concept, ...]:
        concepts = [
            self._concepts.get(term.id) for term, label in senses if (label.status in ACTIVE_STATUSES) == in_use
        ]
        return tuple(dict.fromkeys(filter(None, concepts))) if concepts else ()

    def _configure_concept(self, concept: Concept, concepts_by_form: dict[str, Concept | None]) -> None:
        source, target = self.source.config, self.target.config
        names = dict.fromkeys(label.text.lower() for term in concept.terms for label in term.labels[SOURCE_LANGUAGE])
        concept.hints = [hint for name in names if (hint := target.hints.get(name))]
        concept.slot = "|".join(hint.slot for hint in concept.hints if hint.slot)
        concept.is_imported = any(map(is_imported_term, concept.terms))
        concept.is_core = concept.is_imported or any(term.core for term in concept.terms)
        concept.is_keyword = any(term.kind.startswith("Keyword") for term in concept.terms)
        concept.is_strict = not source.strict.isdisjoint(names) or concept.is_imported
        concept.is_repeated = not target.repeated.isdisjoint(names)
        concept.is_translated = any(get_preferred_label(term, self.target.language) for term in concept.terms)
        concept.is_heading = all(term.kind in source.headings for term in concept.terms)
        concept.is_optional = not target.optional.isdisjoint(names) and not concept.is_imported
        concept.is_general = not target.general.isdisjoint(names)
        is_common_word = not source.everyday.isdisjoint(names)
        concept.allows_omission = is_common_word and not concept.is_imported
        concept.allows_addition = is_common_word or concept.is_heading or not target.everyday.isdisjoint(names)
        if len(words := self.source.make_key(next(iter(names))).split()) > 1:
            parts = (concepts_by_form.get(f" {word} ") for word in words)
            concept.parts = [part for part in parts if part and part is not concept]
            concept.is_compositional = len(concept.parts) == len(words)
            concept.is_splittable = not (concept.is_core or concept.is_strict or concept.is_keyword)


@cache_per_snapshot()
def build_glossary(snapshot: Snapshot, language: str) -> ConceptGlossary:
    """Build the glossary for `language`. Imported terms are included even if `by_word` lists them."""
    terms = [term for term in load_attested_terms(snapshot) if _is_counted(term, language)]
    imported = {
        label.text for term in filter(is_imported_term, terms) for group in term.labels.values() for label in group
    }
    finders = (
        TermFinder(terms, tag, load_matching_config(tag).by_word - imported) for tag in (SOURCE_LANGUAGE, language)
    )
    return ConceptGlossary(*finders)


@cache_per_snapshot()
def load_attested_terms(snapshot: Snapshot) -> list[Term]:
    """Load the terms without their model-labelled translations, which must not cause a finding."""
    return [
        replace(term, labels={tag: _select_attested(labels, tag) for tag, labels in term.labels.items()})
        for term in load_terms(snapshot)
    ]


def get_preferred_label(term: Term, language: str) -> str | None:
    labels = term.labels.get(language, ())
    return next((label.text for status in ACTIVE_STATUSES for label in labels if label.status == status), None)


def _select_attested(labels: tuple[Label, ...], language: str) -> tuple[Label, ...]:
    if language == SOURCE_LANGUAGE:
        return labels
    return tuple(label for label in labels if label.evidence != "model" or label.status == "forbidden")


def is_imported_term(term: Term) -> bool:
    return any(is_imported_label(label) for labels in term.labels.values() for label in labels)


def _is_counted(term: Term, language: str) -> bool:
    """Test whether `term` is counted as a unit. If not, its words are still checked individually."""
    if term.name_only and not is_imported_term(term):
        return False
    name = (get_preferred_label(term, SOURCE_LANGUAGE) or "").lower()
    if not get_preferred_label(term, language):
        return bool(name) and (" " not in name or term.kind == "KeywordAbility")
    is_split = name in load_matching_config(SOURCE_LANGUAGE).by_word or name in load_matching_config(language).by_word
    return bool(name) and (not is_split or is_imported_term(term))


def _group_terms_into_concepts(finder: TermFinder) -> dict[str, Concept]:
    """Map each term id to its concept, transitively merging the terms that share a form in `finder`."""
    concepts: dict[str, Concept] = {}
    for senses in {tuple(term.id for term, _ in senses): senses for senses in finder.senses}.values():
        groups = [concepts[term.id].terms if term.id in concepts else [term] for term, _ in senses]
        merged = {term.id: term for group in groups for term in group}
        concepts |= dict.fromkeys(merged, Concept(list(merged.values())))
    return concepts
