"""Conversion of terms to SKOS concepts, and the merge of imported termbases over the starter terms."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from kb_server.language.normalization import make_lookup_key
from kb_server.language.rule_references import find_references
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rules import GlossaryEntry
from kb_server.models.terms import ACTIVE_STATUSES, STATUSES, Label, Term, TermbaseEntry, TermDetails, TermForm
from kb_server.rdf.namespaces import STARTER_IRI, Source, make_iri, make_set_iri, make_term_iri, make_version_iri
from kb_server.rdf.ntriples import (
    Properties,
    Triple,
    describe_resource,
    format_integer,
    format_iri,
    format_literal,
    format_literals,
    format_name,
)
from kb_server.starter import CITED_EDITION, find_terms_by_label, load_glossary_heads, load_starter_terms

_LABEL_PROPERTIES = frozendict(preferred="prefLabel", admitted="altLabel")


def find_defined_terms(entry: GlossaryEntry, language: str) -> list[Term]:
    """Find the terms that `entry` defines: all homonyms if it has numbered senses, else the one that it cites."""
    translated = _find_terms_by_heads(entry, entry.heads or (entry.head,), language, language)
    english = _find_terms_by_heads(entry, entry.english_heads or (entry.english_head or "",), SOURCE_LANGUAGE, language)
    if entry.senses:
        return english or translated
    return [term for term in english if term in translated] or english or translated


def generate_term_triples(term: Term, source: str = STARTER_IRI) -> Iterator[Triple]:
    iri = make_term_iri(term)
    term_properties: Properties = {
        "rdf:type": [format_name("skos:Concept"), format_name("mtg:Term"), format_name(f"mtg:{term.kind}")],
        "skos:definition": format_literals(term.definition),
        "mtg:cites": _format_citations(term.rules),
        "skos:note": map(format_literal, term.notes),
        "dct:source": format_iri(source),
    }
    yield from describe_resource(iri, term_properties)
    for language, labels in term.labels.items():
        for label in labels:
            label_iri, form = make_iri("term", term.id, language, label.text), format_literal(label.text, language)
            role = _LABEL_PROPERTIES.get(label.status, "hiddenLabel")
            keys = [format_literal(make_lookup_key(name)) for name in (label.text, label.reading) if name]
            links = {f"skos:{role}": form, f"skosxl:{role}": format_iri(label_iri), "mtg:lookupKey": keys}
            yield from describe_resource(iri, links)
            label_properties = {
                "rdf:type": format_name("skosxl:Label"),
                "skosxl:literalForm": form,
                "mtg:status": format_literal(label.status),
                "mtg:reading": format_literal(label.reading, language),
                "mtg:evidence": format_literal(label.evidence),
            }
            yield from describe_resource(label_iri, label_properties)


def generate_detail_triples(term_id: str, details: TermDetails) -> Iterator[Triple]:
    iri = make_iri("term", term_id)
    facts: Properties = {
        "mtg:introducedIn": details.first_set and format_iri(make_set_iri(details.first_set)),
        "mtg:appearsOn": _format_terms(details.appears_on),
        "mtg:resembles": _format_terms(details.related),
        "mtg:represents": [format_iri(f"{iri}#{name}") for name in details.abilities],
    }
    yield from describe_resource(iri, facts)
    for position, (name, ability) in enumerate(details.abilities.items(), 1):
        properties: Properties = {
            "rdf:type": format_name("mtg:Ability"),
            "mtg:position": format_integer(position),
            "mtg:abilityKind": _format_terms([ability.kind]),
            "mtg:functionsIn": _format_terms(ability.zones),
            "mtg:cites": _format_citations(ability.rules),
            "skos:prefLabel": format_literals(ability.texts),
        }
        yield from describe_resource(f"{iri}#{name}", properties)
    for position, (name, note) in enumerate(details.notes.items(), 1):
        properties = {
            "rdf:type": format_name("mtg:Note"),
            "mtg:about": _format_terms([term_id, *note.also_about]),
            "mtg:position": format_integer(position),
            "dct:source": format_iri(STARTER_IRI),
            "mtg:cites": _format_citations(note.rules),
            "mtg:wording": format_literals(note.texts),
        }
        yield from describe_resource(make_iri("note", f"{term_id}-{name}"), properties)


def generate_termbase_triples(source: Source) -> Iterator[Triple]:
    for entry, term in _iter_termbase_terms(source):
        yield from generate_term_triples(term, source.iri)
        matches = [format_iri(make_term_iri(match)) for match in _match_starter_terms(entry)]
        yield from describe_resource(make_term_iri(term), {"skos:closeMatch": matches})


def merge_terms(sources: Iterable[Source]) -> tuple[Term, ...]:
    """Merge termbases over the starter terms. On conflict the first source's label is preferred, the rest admitted."""
    terms = {term.id: term for term in load_starter_terms()}
    new_terms: dict[str, Term] = {}
    labels: dict[tuple[str, str], list[Label]] = defaultdict(list)
    notes: dict[str, list[str]] = defaultdict(list)
    overridden = set()
    for source in sources:
        for entry, imported_term in _iter_termbase_terms(source):
            name = entry.list_english_forms()[0].text
            senses = _match_starter_terms(entry) or [
                new_terms.setdefault(make_lookup_key(name), replace(imported_term, labels={}))
            ]
            for term in senses:
                terms.setdefault(term.id, term)
                notes[term.id] += entry.notes
            for form in entry.forms:
                targets = [term for term in senses if _find_label(term, form.language, form.text)] or senses
                for term in targets:
                    labels[term.id, form.language].append(_make_label(form, source))
                    if len(targets) == 1 and _is_preferred_name(term, name):
                        overridden.add((term.id, form.language))
    for (term_id, language), imported_labels in labels.items():
        term = terms[term_id]
        starter_labels = term.labels.get(language, ())
        if language == SOURCE_LANGUAGE and starter_labels:  # English labels can only gain synonyms
            merged = _sort_labels([*starter_labels, *imported_labels])
        else:
            merged = _override_labels(starter_labels, imported_labels, (term_id, language) in overridden)
        terms[term_id] = replace(
            term, labels=term.labels | {language: merged}, notes=tuple(dict.fromkeys(notes[term_id]))
        )
    return tuple(terms.values())


def _format_terms(term_ids: Iterable[str]) -> list[str]:
    return [format_iri(make_iri("term", term_id)) for term_id in term_ids]


def _format_citations(numbers: Iterable[str]) -> list[str]:
    return [format_iri(make_version_iri(CITED_EDITION, number)) for number in numbers]


def _find_terms_by_heads(entry: GlossaryEntry, heads: tuple[str, ...], head_language: str, language: str) -> list[Term]:
    senses = []
    for head in heads:
        term_ids = load_glossary_heads().get((make_lookup_key(head), head_language))
        homonyms = (
            [_index_starter_terms()[key] for key in term_ids] if term_ids else find_terms_by_label(head, head_language)
        )
        if len(homonyms) > 1 and not entry.senses:
            # Section numbers are more stable across editions than rule numbers.
            sections = {reference.first.partition(".")[0] for reference in find_references(entry.text, language)}
            cited = [term for term in homonyms if any(rule.partition(".")[0] in sections for rule in term.rules)]
            homonyms = cited or homonyms
        senses += homonyms
    return senses


@cache
def _index_starter_terms() -> dict[str, Term]:
    return {term.id: term for term in load_starter_terms()}


def _iter_termbase_terms(source: Source) -> Iterator[tuple[TermbaseEntry, Term]]:
    slug_counts: dict[str, int] = defaultdict(int)
    for entry in source.document.terms:
        slug = "-".join(entry.list_english_forms()[0].text.lower().replace("/", " ").replace("~", " ").split())
        slug_counts[slug] += 1
        by_language = defaultdict(list)
        for form in entry.forms:
            by_language[form.language].append(_make_label(form, source))
        labels = {language: _sort_labels(unsorted) for language, unsorted in by_language.items()}
        if labels[SOURCE_LANGUAGE][0].status != "preferred":  # every concept needs a preferred label
            first, *others = labels[SOURCE_LANGUAGE]
            labels[SOURCE_LANGUAGE] = (replace(first, status="preferred"), *others)
        term_id = f"{source.name}~{slug}" + (f"~{slug_counts[slug]}" if slug_counts[slug] > 1 else "")
        yield entry, Term(term_id, "Term", labels, notes=entry.notes)


def _match_starter_terms(entry: TermbaseEntry) -> list[Term]:
    """Find the starter terms that `entry` can denote. A matching `entry.id` selects exactly one."""
    name = entry.list_english_forms()[0].text
    senses = list({term.id: term for term in find_terms_by_label(name, SOURCE_LANGUAGE)}.values())
    current = [
        term
        for term in senses
        if (label := _find_label(term, SOURCE_LANGUAGE, name)) and label.status in ACTIVE_STATUSES
    ]
    identified = [term for term in current if term.id == entry.id.removeprefix("term-")]
    return identified or [term for term in current if _is_preferred_name(term, name)] or current


def _is_preferred_name(term: Term, name: str) -> bool:
    labels = term.labels.get(SOURCE_LANGUAGE)
    return make_lookup_key(labels[0].text) == make_lookup_key(name) if labels else False


def _find_label(term: Term, language: str, text: str) -> Label | None:
    key = make_lookup_key(text)
    return next((label for label in term.labels.get(language, ()) if make_lookup_key(label.text) == key), None)


def _make_label(form: TermForm, source: Source) -> Label:
    return Label(form.text, form.status, form.reading, f"termbase {source.name}")


def _override_labels(
    starter_labels: Sequence[Label], imported_labels: Sequence[Label], is_unambiguous: bool
) -> tuple[Label, ...]:
    """Merge both lists. If the sense `is_unambiguous`, a new preferred label marks starter labels as outdated."""
    by_text = {label.text.casefold(): label for label in starter_labels}
    preferred = next((label.text.casefold() for label in imported_labels if label.status == "preferred"), None)
    if is_unambiguous and preferred:
        previous_status = by_text[preferred].status if preferred in by_text else None
        superseded = {"preferred": (), "admitted": ("preferred",)}.get(previous_status or "", ACTIVE_STATUSES)
        starter_labels = [
            replace(label, status="outdated") if label.status in superseded else label for label in starter_labels
        ]
    imported_labels = [_complete_label(label, by_text.get(label.text.casefold())) for label in imported_labels]
    return _sort_labels([*imported_labels, *starter_labels])


def _complete_label(label: Label, existing: Label | None) -> Label:
    if not existing:
        return label
    evidence = existing.evidence if existing.status == label.status else label.evidence
    return replace(existing, status=label.status, reading=label.reading or existing.reading, evidence=evidence)


def _sort_labels(labels: Iterable[Label]) -> tuple[Label, ...]:
    """Deduplicate `labels`, keeping the first status, and sort by status. The first in use becomes preferred."""
    distinct: dict[str, Label] = {}
    for label in labels:
        distinct.setdefault(label.text.casefold(), label)
    return tuple(
        replace(label, status="admitted" if position else "preferred") if label.status in ACTIVE_STATUSES else label
        for position, label in enumerate(sorted(distinct.values(), key=lambda label: STATUSES.index(label.status)))
    )
