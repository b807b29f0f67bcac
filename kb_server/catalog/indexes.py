"""The card index, the term index and an edition's table of contents."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

import msgspec
from pyoxigraph import NamedNode

from kb_server.catalog.citations import get_current_edition, get_headings, list_editions, resolve_edition
from kb_server.catalog.names import UNTRANSLATED, Link, Paging, make_link, paginate_items, sort_by_position
from kb_server.catalog.sources import count_loaded_rules
from kb_server.catalog.terms import make_card_pattern
from kb_server.errors import Message, NotFound
from kb_server.language.collation import get_collator
from kb_server.language.normalization import make_lookup_key
from kb_server.language.profiles import resolve_language
from kb_server.models.cards import FACE_SEPARATOR
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rule_numbers import get_number_sort_key, get_parent_number
from kb_server.rdf.namespaces import expand_name, make_iri, make_version_iri
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot

# All card names in one file of the snapshot. Reading them from the store takes twenty times as long.
_CARD_NAMES_FILE = "catalogue"
_PAGE_SIZE = 100


class CardNames(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """Names by language. `readings` are those of the front face."""

    labels: dict[str, str]
    readings: dict[str, str]


@dataclass(frozen=True)
class ListedCard:
    iri: str
    labels: dict[str, str]
    initial: str


@dataclass(frozen=True)
class CardIndex:
    """`initials` counts cards per initial, plus `other` (no initial or reading) and `untranslated` (no name)."""

    language: str
    term: Link | None
    set: Link | None
    initial: str | None
    initials: dict[str, int]
    paging: Paging
    cards: list[ListedCard]


@dataclass(frozen=True)
class ListedTerm:
    """`readings` omits readings that equal the label."""

    iri: str
    labels: dict[str, str]
    readings: dict[str, str]
    kinds: list[str]


@dataclass(frozen=True)
class TermKind:
    labels: dict[str, str]
    count: int


@dataclass(frozen=True)
class TermIndex:
    """`terms` are grouped by initial, then `other` (no initial or reading), then `untranslated`."""

    language: str
    kind: str | None
    missing: str | None
    kinds: dict[str, TermKind]
    terms: dict[str, list[ListedTerm]]


@dataclass(frozen=True)
class Heading:
    """`iri` is None for a chapter or section of which only some parts are known."""

    number: str
    iri: str | None
    labels: dict[str, str]
    parts: list[Heading]


@dataclass(frozen=True)
class TableOfContents:
    """If `has_text` is false, only the edition's numbers and titles are known."""

    edition: str
    is_current: bool
    has_text: bool
    editions: list[str]
    chapters: list[Heading]


@cache_per_snapshot()
def load_card_names(snapshot: Snapshot) -> dict[str, CardNames]:
    """Load the names of all cards, keyed and sorted by IRI (the folded English name)."""
    return msgspec.msgpack.decode((snapshot.directory / _CARD_NAMES_FILE).read_bytes(), type=dict[str, CardNames])


def write_card_names(snapshot: Snapshot, previous: Snapshot | None, cards: Collection[str]) -> None:
    """Write the card names file, rereading only `cards` and copying the rest from `previous`."""
    names = {iri: entry for iri, entry in load_card_names(previous).items() if iri not in cards} if previous else {}
    for iri in cards:
        if labels := snapshot.get_labels(iri):
            has_several_faces = any(FACE_SEPARATOR in label for label in labels.values())
            front = sort_by_position(snapshot, snapshot.get_values(iri, "mtg:face"))[0] if has_several_faces else iri
            names[iri] = CardNames(labels, snapshot.get_values_by_language(front, "mtg:nameReading"))
    (snapshot.directory / _CARD_NAMES_FILE).write_bytes(msgspec.msgpack.encode(names, order="deterministic"))


def get_card_index(
    snapshot: Snapshot, language: str, term: str = "", set_code: str = "", initial: str = "", page: int = 1
) -> CardIndex:
    language = resolve_language(language)
    groups = _group_cards(snapshot, language)
    filters = []
    if term_link := _resolve_filter(snapshot, "term", term, "mtg:Term"):
        filters.append({iri for (iri,) in snapshot.select("?card", make_card_pattern(snapshot, term_link.iri))})
    if set_link := _resolve_filter(snapshot, "set", set_code.upper(), "mtg:CardSet"):
        filters.append(set(snapshot.get_subjects("mtg:inSet", set_link.iri)))
    for included in filters:
        groups = {key: [iri for iri in group if iri in included] for key, group in groups.items()}
    counts = {key: len(group) for key, group in groups.items() if group}
    keys = [key for key in counts if initial.casefold() in ("", key.casefold())]
    page_items, paging = paginate_items([(iri, key) for key in keys for iri in groups[key]], page, _PAGE_SIZE)
    cards = [ListedCard(iri, load_card_names(snapshot)[iri].labels, key) for iri, key in page_items]
    return CardIndex(
        language, term_link, set_link, next(iter(keys), initial) if initial else None, counts, paging, cards
    )


def get_term_index(snapshot: Snapshot, language: str, kind: str | None = None, missing: str | None = None) -> TermIndex:
    """List terms in the order of `language`, optionally only those of `kind` or without a label in `missing`."""
    language, missing = resolve_language(language), resolve_language(missing) if missing else None
    kinds = _count_kinds(snapshot)
    if kind and kind not in kinds:
        raise NotFound(Message("no terms of the kind {kind!r}; there are {kinds}", kind=kind, kinds=", ".join(kinds)))
    groups = {
        initial: [term for term in terms if (not kind or kind in term.kinds) and missing not in term.labels]
        for initial, terms in _group_terms(snapshot, language).items()
    }
    return TermIndex(language, kind or None, missing, kinds, {key: terms for key, terms in groups.items() if terms})


def get_table_of_contents(snapshot: Snapshot, edition: str | None = None) -> TableOfContents:
    return _build_table_of_contents(
        snapshot, resolve_edition(snapshot, edition) if edition else get_current_edition(snapshot)
    )


def _resolve_filter(snapshot: Snapshot, collection: str, name: str, class_name: str) -> Link | None:
    if not name:
        return None
    if not snapshot.has_type(make_iri(collection, name), class_name):
        raise NotFound(Message("no such {collection}: {name}", collection=collection, name=name))
    return make_link(snapshot, make_iri(collection, name))


@cache_per_snapshot()
def _group_cards(snapshot: Snapshot, language: str) -> dict[str, list[str]]:
    collator, cards = get_collator(language), load_card_names(snapshot)
    spellings = {iri: names.labels[language] for iri, names in cards.items() if language in names.labels}
    if collator.config.by_reading:  # a name without a printed reading is its own reading
        spellings = {iri: cards[iri].readings.get(language, name) for iri, name in spellings.items()}
    return collator.group_by_initial(spellings) | {UNTRANSLATED: [iri for iri in cards if iri not in spellings]}


@cache_per_snapshot()
def _load_terms(snapshot: Snapshot) -> dict[str, ListedTerm]:
    labels = {iri: snapshot.get_labels(iri) for iri in snapshot.get_subjects("rdf:type", expand_name("mtg:Term"))}
    readings: dict[str, dict[str, str]] = {iri: {} for iri in labels}
    pattern = "?label mtg:reading ?reading . ?term skosxl:prefLabel ?label"
    for iri, language, reading in snapshot.select("?term (LANG(?reading) AS ?language) ?reading", pattern):
        if make_lookup_key(reading) != make_lookup_key(labels[iri][language]):
            readings[iri][language] = reading
    return {iri: ListedTerm(iri, labels[iri], readings[iri], _get_kind_names(snapshot, iri)) for iri in labels}


def _get_kind_names(snapshot: Snapshot, term: str) -> list[str]:
    namespace = expand_name("mtg:")
    names = [
        kind.removeprefix(namespace) for kind in snapshot.get_values(term, "rdf:type") if kind.startswith(namespace)
    ]
    return [name for name in names if name != "Term"] or names


@cache_per_snapshot()
def _count_kinds(snapshot: Snapshot) -> dict[str, TermKind]:
    counts = Counter(kind for term in _load_terms(snapshot).values() for kind in term.kinds).most_common()
    return {name: TermKind(make_link(snapshot, expand_name(f"mtg:{name}")).labels, count) for name, count in counts}


@cache_per_snapshot()
def _group_terms(snapshot: Snapshot, language: str) -> dict[str, list[ListedTerm]]:
    terms = _load_terms(snapshot)
    spellings = {
        iri: term.readings.get(language, term.labels[language])
        for iri, term in terms.items()
        if language in term.labels
    }
    untranslated = {iri: term.labels.get(SOURCE_LANGUAGE, iri) for iri, term in terms.items() if iri not in spellings}
    groups = get_collator(language).group_by_initial(spellings)
    groups[UNTRANSLATED] = [
        iri for group in get_collator(SOURCE_LANGUAGE).group_by_initial(untranslated).values() for iri in group
    ]
    return {initial: [terms[iri] for iri in group] for initial, group in groups.items()}


@cache_per_snapshot()
def _build_table_of_contents(snapshot: Snapshot, edition: str) -> TableOfContents:
    edition_node = NamedNode(make_iri("edition", edition))
    pattern = t"?version mtg:inEdition {edition_node} ; mtg:heading ?heading ; skos:notation ?number"
    chapters: list[Heading] = []
    headings: dict[str, Heading] = {}

    def add_heading(heading: Heading) -> None:
        parent = get_parent_number(heading.number)
        if parent and parent not in headings:
            add_heading(Heading(parent, None, {}, []))
        (headings[parent].parts if parent else chapters).append(heading)
        headings[heading.number] = heading

    for number in sorted({number for (number,) in snapshot.select("?number", pattern)}, key=get_number_sort_key):
        version = make_version_iri(edition, number)
        add_heading(Heading(number, version, get_headings(snapshot, version), []))
    is_current, has_text = edition == get_current_edition(snapshot), edition in count_loaded_rules(snapshot)
    return TableOfContents(edition, is_current, has_text, list_editions(snapshot), chapters)
