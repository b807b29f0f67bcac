"""The entry for a term: its labels, facts, rules, notes, cards, glossary texts and end conditions."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from string.templatelib import Template

from pyoxigraph import NamedNode

from kb_server.catalog.citations import ResolvedCitation, find_current_rule, get_numbered_rule, resolve_citation
from kb_server.catalog.names import Link, find_by_name, get_links, get_position, make_link, sort_by_position
from kb_server.catalog.rules import RuleEntry, get_version_entry
from kb_server.errors import Message, NotFound
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rule_numbers import get_number_sort_key, is_title_number
from kb_server.rdf.namespaces import PREFIXES, STARTER_IRI, expand_name, get_local_name, get_text_language
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot

_MAX_LISTED_CARDS = 60


@dataclass(frozen=True)
class EndCondition:
    """In `explanation`, A is the card or attachment, B the host, and P and Q are the players."""

    relation: Link
    change: Link
    ends: bool
    contested: bool
    explanation: dict[str, str]
    other_reading: dict[str, str]
    citations: list[ResolvedCitation]


@dataclass(frozen=True)
class GlossaryText:
    language: str
    head: str
    text: str
    obsolete: bool
    source: str
    edition: str | None


@dataclass(frozen=True)
class LabelEntry:
    """`replacement` is the preferred label, if this one is outdated or forbidden."""

    language: str
    text: str
    status: str
    reading: str | None
    evidence: str | None
    replacement: str | None


@dataclass(frozen=True)
class TermFact:
    property: Link
    values: list[Link]


@dataclass(frozen=True)
class Ability:
    labels: dict[str, str]
    kinds: list[Link]
    zones: list[Link]


@dataclass(frozen=True)
class Note:
    """A model-written note. For a known error, `origins` are the sources of the error."""

    iri: str
    text: dict[str, str]
    is_known_error: bool
    origins: list[Link]
    citations: list[ResolvedCitation]


@dataclass(frozen=True)
class Sense:
    """A homonym, with the `kinds` that distinguish it."""

    iri: str
    labels: dict[str, str]
    kinds: list[Link]


@dataclass(frozen=True)
class TeamEntry:
    """The term's entry in an imported termbase."""

    iri: str
    source: str
    forms: list[LabelEntry]
    notes: list[str]


@dataclass(frozen=True)
class TermEntry:
    """`related` terms share a rule with this one. `linked_from` holds facts whose object is this term.

    `cards` is only a sample if `card_count` is larger.
    """

    iri: str
    labels: dict[str, str]
    kinds: list[Link]
    forms: list[LabelEntry]
    definition: dict[str, str]
    facts: list[TermFact]
    abilities: list[Ability]
    rules: list[RuleEntry]
    notes: list[Note]
    card_count: int
    cards: list[Link]
    endings: list[EndCondition]
    glossary: list[GlossaryText]
    homonyms: list[Sense]
    related: list[Link]
    linked_from: list[TermFact]
    teams: list[TeamEntry]


def get_end_conditions(snapshot: Snapshot, term: str) -> list[EndCondition]:
    """Return the end conditions of the relations of `term`, sorted by relation and then by change."""
    conditions = [
        EndCondition(
            relation=get_links(snapshot, iri, "mtg:ofRelation")[0],
            change=_get_change(snapshot, iri),
            ends=snapshot.get_value(iri, "mtg:ends") == "true",
            contested=snapshot.get_value(iri, "mtg:contested") == "true",
            explanation=snapshot.get_values_by_language(iri, "mtg:account"),
            other_reading=snapshot.get_values_by_language(iri, "mtg:otherReading"),
            citations=[resolve_citation(snapshot, version) for version in snapshot.get_values(iri, "mtg:cites")],
        )
        for iri in snapshot.get_subjects("mtg:shownWith", term)
    ]
    return sorted(conditions, key=lambda entry: (entry.relation.iri, get_position(snapshot, entry.change.iri)))


def get_glossary_texts(snapshot: Snapshot, term: str) -> list[GlossaryText]:
    """Return, for each language, the entries of the newest edition that defines `term`."""
    by_language: dict[str, dict[tuple[str, str], list[str]]] = defaultdict(lambda: defaultdict(list))
    for entry in snapshot.get_subjects("mtg:defines", term):
        source = snapshot.get_values(entry, "dct:source")[0]
        edition = get_local_name(max(snapshot.get_values(source, "mtg:inEdition"), default=""))
        by_language[get_text_language(entry)][edition, source].append(entry)
    texts = []
    for _, entries in sorted(by_language.items()):
        edition, source = max(entries)
        for entry in sort_by_position(snapshot, entries[edition, source]):
            ((language, head),) = snapshot.get_tagged_values(entry, "rdfs:label")
            is_obsolete = snapshot.get_value(entry, "mtg:obsolete") == "true"
            text = snapshot.get_value(entry, "mtg:wording") or ""
            texts.append(GlossaryText(language, head, text, is_obsolete, get_local_name(source), edition or None))
    return texts


def get_term_entry(snapshot: Snapshot, iri: str) -> TermEntry:
    if not snapshot.has_type(iri, "mtg:Term"):
        raise NotFound(Message("no such term: {iri}", iri=iri))
    forms, rules = _get_labels(snapshot, iri), _get_cited_rules(snapshot, iri)
    abilities = sort_by_position(snapshot, snapshot.get_values(iri, "mtg:represents"))
    cards = make_card_pattern(snapshot, iri)
    sample = sorted(card for (card,) in snapshot.select("?card", cards, f"LIMIT {_MAX_LISTED_CARDS}"))
    return TermEntry(
        iri=iri,
        labels=snapshot.get_labels(iri),
        kinds=_get_kinds(snapshot, iri),
        forms=forms,
        definition=snapshot.get_values_by_language(iri, "skos:definition"),
        facts=_collect_facts(snapshot, lambda name: snapshot.get_values(iri, name)),
        abilities=[_get_ability(snapshot, ability) for ability in abilities],
        rules=rules,
        notes=[
            _get_note(snapshot, note) for note in sort_by_position(snapshot, snapshot.get_subjects("mtg:about", iri))
        ],
        card_count=snapshot.count(cards),
        cards=[make_link(snapshot, card) for card in sample],
        endings=get_end_conditions(snapshot, iri),
        glossary=get_glossary_texts(snapshot, iri),
        homonyms=_find_homonyms(snapshot, iri, forms),
        related=_find_related_terms(snapshot, iri, rules),
        linked_from=find_referring_facts(snapshot, iri),
        teams=_get_team_entries(snapshot, iri),
    )


@cache_per_snapshot()
def list_model_labels(snapshot: Snapshot) -> frozenset[tuple[str, str]]:
    """Return the term IRI and language of each preferred label that no source attests."""
    pattern = '?label mtg:evidence "model" ; skosxl:literalForm ?text . ?term skosxl:prefLabel ?label'
    return frozenset((term, language) for term, language in snapshot.select("?term (LANG(?text) AS ?tag)", pattern))


def find_referring_facts(snapshot: Snapshot, iri: str) -> list[TermFact]:
    """Return, by property, the terms and sets that have `iri` as the value of a fact."""

    def list_subjects(name: str) -> list[str]:
        return [subject for subject in snapshot.get_subjects(name, iri) if not subject.startswith(PREFIXES["card"])]

    return _collect_facts(snapshot, list_subjects)


def make_card_pattern(snapshot: Snapshot, term: str) -> Template:
    """Build a SPARQL pattern for each `?card` that has `term` as a keyword, type or subtype."""
    node = NamedNode(term)
    pattern = t"{{ ?card mtg:keyword {node} }} UNION {{ ?card mtg:cardType {node} ; a mtg:Card }}"
    if snapshot.has_type(term, "mtg:Subtype"):
        pattern += t" UNION {{ ?card mtg:subtype {snapshot.get_labels(term)[SOURCE_LANGUAGE]} }}"
    return pattern


def _get_change(snapshot: Snapshot, ending: str) -> Link:
    """Link to the change, with the label that the relation gives it, if any."""
    (change,) = get_links(snapshot, ending, "mtg:onChange")
    return Link(change.iri, snapshot.get_values_by_language(ending, "rdfs:label") or change.labels)


def _get_kinds(snapshot: Snapshot, term: str) -> list[Link]:
    general = {expand_name("mtg:Term"), expand_name("skos:Concept")}
    return [kind for kind in get_links(snapshot, term, "rdf:type") if kind.iri not in general]


def _find_homonyms(snapshot: Snapshot, term: str, forms: list[LabelEntry]) -> list[Sense]:
    candidates = {other for form in forms for other in find_by_name(snapshot, form.text)} - {term}
    return [
        Sense(other, snapshot.get_labels(other), _get_kinds(snapshot, other))
        for other in sorted(candidates)
        if snapshot.has_type(other, "mtg:Term") and snapshot.get_value(other, "dct:source") == STARTER_IRI
    ]


def _find_related_terms(snapshot: Snapshot, term: str, rules: list[RuleEntry]) -> list[Link]:
    sharing = {other.iri: other for rule in rules for entry in (rule, *rule.parts) for other in entry.terms}
    matching = {other.iri: other for other in get_links(snapshot, term, "skos:closeMatch")}
    return [other for iri, other in sorted((sharing | matching).items()) if iri != term]


def _get_team_entries(snapshot: Snapshot, term: str) -> list[TeamEntry]:
    return [
        TeamEntry(iri, get_local_name(source), _get_labels(snapshot, iri), snapshot.get_values(iri, "skos:note"))
        for iri in (term, *snapshot.get_subjects("skos:closeMatch", term))
        for source in snapshot.get_values(iri, "dct:source")
        if source != STARTER_IRI
    ]


@cache_per_snapshot()
def _list_fact_properties(snapshot: Snapshot) -> list[str]:
    facts = snapshot.get_subjects("rdfs:subPropertyOf", expand_name("mtg:fact"))
    return [fact.replace(expand_name("mtg:"), "mtg:") for fact in facts]


def _get_labels(snapshot: Snapshot, term: str) -> list[LabelEntry]:
    return [
        LabelEntry(
            language,
            text,
            snapshot.get_values(label, "mtg:status")[0],
            snapshot.get_value(label, "mtg:reading"),
            snapshot.get_value(label, "mtg:evidence"),
            snapshot.get_labels(term).get(language) if role == "skosxl:hiddenLabel" else None,
        )
        for role in ("skosxl:prefLabel", "skosxl:altLabel", "skosxl:hiddenLabel")
        for label in snapshot.get_values(term, role)
        for language, text in snapshot.get_tagged_values(label, "skosxl:literalForm")
    ]


def _get_ability(snapshot: Snapshot, iri: str) -> Ability:
    kinds, zones = get_links(snapshot, iri, "mtg:abilityKind"), get_links(snapshot, iri, "mtg:functionsIn")
    return Ability(snapshot.get_labels(iri), kinds, zones)


def _get_cited_rules(snapshot: Snapshot, term: str) -> list[RuleEntry]:
    """Return the current version of each rule that `term` cites; for a section, only its title."""
    rules = {
        find_current_rule(snapshot, version) or get_numbered_rule(version)
        for version in snapshot.get_values(term, "mtg:cites")
    }
    sorted_rules = sorted(rules, key=lambda rule: get_number_sort_key(rule.number))
    return [get_version_entry(snapshot, rule.iri, 0 if is_title_number(rule.number) else 1) for rule in sorted_rules]


def _get_note(snapshot: Snapshot, iri: str) -> Note:
    return Note(
        iri,
        snapshot.get_values_by_language(iri, "mtg:wording"),
        snapshot.has_type(iri, "mtg:KnownError"),
        get_links(snapshot, iri, "prov:wasDerivedFrom"),
        [resolve_citation(snapshot, version) for version in snapshot.get_values(iri, "mtg:cites")],
    )


def _collect_facts(snapshot: Snapshot, find_iris: Callable[[str], list[str]]) -> list[TermFact]:
    return [
        TermFact(make_link(snapshot, expand_name(name)), [make_link(snapshot, iri) for iri in iris])
        for name in _list_fact_properties(snapshot)
        if (iris := find_iris(name))
    ]
