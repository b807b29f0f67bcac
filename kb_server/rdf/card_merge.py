"""Card and set triples that need a choice among sources.

Each triple belongs to one card or one set, and appears in no source's own graph.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from kb_server.language.normalization import make_lookup_key
from kb_server.models.cards import FACE_SEPARATOR, Card, CardSet, Face, PrintedFace
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.rdf.card_values import merge_values
from kb_server.rdf.cards import (
    find_keyword_terms,
    find_subtype_terms,
    find_type_terms,
    format_colors,
    is_unofficial_keyword,
    make_format_iri,
    make_ruling_subject_triple,
)
from kb_server.rdf.namespaces import Source, get_card_iri, make_face_iri, make_set_iri
from kb_server.rdf.ntriples import (
    Properties,
    Triple,
    describe_resource,
    format_date,
    format_integer,
    format_iri,
    format_literal,
    format_literals,
    format_name,
)

_NUMBER = re.compile(r"[+-]?[0-9]{0,12}\.?[0-9]{1,6}")


class LocalizedNames(NamedTuple):
    """`others` and `readings` hold (text, language) pairs."""

    preferred: dict[str, str]
    others: list[tuple[str, str]]
    readings: list[tuple[str, str]]

    def to_properties(self) -> dict[str, list[str | None]]:
        return {
            "skos:prefLabel": format_literals(self.preferred),
            "skos:altLabel": [format_literal(*other) for other in self.others],
            "mtg:nameReading": [format_literal(*reading) for reading in self.readings],
        }

    def make_lookup_keys(self) -> set[str]:
        return {make_lookup_key(text) for text in (*self.preferred.values(), *dict(self.others), *dict(self.readings))}


class CardMerge(NamedTuple):
    """`cards` are the IRIs of the cards that `triples` describe."""

    cards: set[str]
    triples: Iterator[Triple]


def select_face_names(english: str, rows: Sequence[PrintedFace], released: Mapping[str, str]) -> LocalizedNames:
    """Choose a name per language: translated before English, then most recently printed, then most often printed."""
    sets: dict[tuple[str, str], set[str]] = defaultdict(set)
    for row in rows:
        if row.name:
            sets[row.name, row.language].update(row.sets)

    def make_sort_key(key: tuple[str, str]) -> tuple[object, ...]:
        return key[0] != english, max((released.get(code, "") for code in sets[key]), default=""), len(sets[key]), key

    preferred = {SOURCE_LANGUAGE: english} | {language: name for name, language in sorted(sets, key=make_sort_key)}
    others = sorted((name, language) for name, language in sets if name not in (english, preferred[language]))
    readings = {(row.reading, row.language) for row in rows if row.reading}
    return LocalizedNames(preferred, others, sorted(readings))


def mark_namesakes(sources: Sequence[Source]) -> list[Source]:
    """Mark cards that share a name but not an Oracle id. The tournament-legal card keeps the name's IRI."""
    by_name: dict[str, list[Card]] = defaultdict(list)
    for source in sources:
        for card in source.document.cards:
            if card.oracle_id:
                by_name[get_card_iri(card)].append(card)
    owners = {
        iri: min(cards, key=lambda card: (not card.is_sanctioned, card.oracle_id)).oracle_id
        for iri, cards in by_name.items()
        if any(card.oracle_id != cards[0].oracle_id for card in cards)
    }
    return [_mark_source_namesakes(source, owners) if owners else source for source in sources]


def merge_cards(sources: Sequence[Source], touched: Sequence[Source]) -> CardMerge:
    """Merge only the cards and sets that adding or removing the `touched` sources can change."""
    iris = {get_card_iri(card) for source in touched for card in source.document.cards}
    codes = {card_set.code for source in touched for card_set in source.document.sets}
    oracle_ids = {oracle_id for source in touched for oracle_id in source.document.card_rulings}
    if not (iris or codes or oracle_ids):
        return CardMerge(set(), iter(()))
    cards = group_records(sources, lambda iri, records: iri in iris or _is_affected(records, codes, oracle_ids))
    return CardMerge(set(cards), _generate_merged_triples(sources, cards, codes))


def group_records(sources: Sequence[Source], is_selected: Callable[[str, list[Card]], bool]) -> dict[str, list[Card]]:
    """Return the records of each card that `is_selected` accepts, newest first, by card IRI."""
    records_by_iri = defaultdict(list)
    for source in sources:
        recency = _get_recency(source)
        for card in source.document.cards:
            records_by_iri[get_card_iri(card)].append((recency, card))
    return {
        iri: [card for _, card in sorted(records, key=_make_record_sort_key, reverse=True)]
        for iri, records in records_by_iri.items()
        if is_selected(iri, [card for _, card in records])
    }


def _mark_source_namesakes(source: Source, owners: Mapping[str, str | None]) -> Source:
    def is_namesake(card: Card) -> bool:
        return card.oracle_id not in (None, owners.get(get_card_iri(card), card.oracle_id))

    cards = tuple(replace(card, is_namesake=True) if is_namesake(card) else card for card in source.document.cards)
    return source._replace(document=replace(source.document, cards=cards))


def _generate_merged_triples(
    sources: Sequence[Source], cards: dict[str, list[Card]], codes: set[str]
) -> Iterator[Triple]:
    sets = _merge_sets(sources)
    for code in sorted(codes & sets.keys()):
        names, date = format_literals(sets[code].names), format_date(sets[code].released)
        yield from describe_resource(make_set_iri(code), {"skos:prefLabel": names, "dct:issued": date})
    released = {code: card_set.released for code, card_set in sets.items() if card_set.released}
    files = [source.document.card_rulings for source in sources if source.document.card_rulings]
    for iri, records in cards.items():
        yield from _describe_card(iri, records, released)
        # Scryfall's rulings identify their card only by Oracle id.
        rulings = {ruling for file in files for card in records for ruling in file.get(card.oracle_id or "", ())}
        for ruling in rulings.difference(*(card.rulings for card in records)):
            yield make_ruling_subject_triple(ruling, iri)


def _get_recency(source: Source) -> tuple[bool, str]:
    return source.is_official, source.document.date or ""


def _is_affected(cards: Sequence[Card], codes: set[str], oracle_ids: set[str]) -> bool:
    """Check for changed rulings, or a changed set, whose date can alter which of conflicting names is the newest."""
    if any(card.oracle_id in oracle_ids for card in cards):
        return True
    if all(codes.isdisjoint(card.sets) for card in cards):
        return False
    names = {(row.face, row.language, row.name) for card in cards for row in card.printed if row.name}
    return len(names) > len({name[:2] for name in names})


def _merge_sets(sources: Sequence[Source]) -> dict[str, CardSet]:
    """Take the newest source's names and the earliest date. Use a deck's date only if no set file has one."""
    by_code = defaultdict(list)
    for source in sources:
        for card_set in source.document.sets:
            by_code[card_set.code].append((_get_recency(source), card_set))
    merged = {}
    for code, records in by_code.items():
        names = sorted((recency, tag, name) for recency, card_set in records for tag, name in card_set.names.items())
        dates = [(not card_set.names, card_set.released) for _, card_set in records if card_set.released]
        merged[code] = CardSet(code, {tag: name for _, tag, name in names}, min(dates)[1] if dates else None)
    return merged


def _describe_card(iri: str, cards: Sequence[Card], released: Mapping[str, str]) -> Iterator[Triple]:
    merged = merge_values(cards)
    faces = merged.faces
    face_iris = [make_face_iri(iri, index, len(faces)) for index in range(len(faces))]
    names = []
    for index, face in enumerate(faces):
        rows = [row for card in cards for row in card.printed if row.face == index]
        names.append(select_face_names(face.name, rows, released))
        yield from describe_resource(face_iris[index], names[index].to_properties())
        yield from _describe_face(face_iris[index], index, face, is_only_face=len(faces) == 1)
    if len(faces) > 1:  # The whole card has a name in each language that names every face.
        languages = [tag for tag in names[0].preferred if all(tag in name.preferred for name in names)]
        labels = {tag: FACE_SEPARATOR.join(name.preferred[tag] for name in names) for tag in languages}
        names.append(LocalizedNames(labels, [], []))
        yield from describe_resource(iri, names[-1].to_properties())
    # A bare name, as in a scenario, resolves to the primary card. Search still finds its namesakes.
    keys = set() if cards[0].is_namesake else {key for name in names for key in name.make_lookup_keys()}
    # Older files have no keywords at all.
    keywords = next((card.keywords for card in cards if card.keywords), ())
    keywords += tuple(keyword for card in cards for keyword in card.keywords if is_unofficial_keyword(keyword))
    properties: Properties = {
        "mtg:lookupKey": map(format_literal, keys),
        "mtg:face": map(format_iri, face_iris),
        "mtg:layout": format_literal(merged.layout),
        "mtg:meldedFrom": {format_literal(name) for card in cards for name in card.melded_from},
        "mtg:oracleId": format_literal(merged.oracle_id),
        "mtg:manaValue": None if merged.mana_value is None else _format_number(f"{merged.mana_value:f}"),
        "mtg:colourIdentity": format_colors(merged.color_identity),
        "mtg:legalityDate": format_date(merged.legality_date),
        **_collect_face_terms(faces),
        "mtg:subtype": {format_literal(subtype) for face in faces for subtype in face.subtypes},
        "mtg:keyword": {format_iri(term) for keyword in keywords for term in find_keyword_terms(keyword)},
    }
    yield from describe_resource(iri, properties)
    for name, status in (merged.legalities or {}).items():
        yield f"<{iri}> {format_name(f'mtg:{status}In')} <{make_format_iri(name)}>"


def _collect_face_terms(faces: Sequence[Face]) -> dict[str, set[str | None]]:
    """Return the properties that a face has, and that a card has as the union over its `faces`."""
    return {
        "mtg:cardType": {format_iri(term) for face in faces for word in face.types for term in find_type_terms(word)},
        "mtg:subtypeTerm": {
            format_iri(term) for face in faces for word in face.subtypes for term in find_subtype_terms(word)
        },
        "mtg:colour": {term for face in faces for term in format_colors(face.colors)},
    }


@lru_cache(maxsize=1024)
def _format_number(text: str | None) -> str | None:
    """Format `text` as an integer or a decimal literal. Return None if it is not a number, such as "1+*"."""
    if not _NUMBER.fullmatch(text or ""):
        return None
    value = float(text or "")
    return format_integer(int(value)) if value.is_integer() else f'"{value:f}"^^{format_name("xsd:decimal")}'


def _describe_face(iri: str, index: int, face: Face, is_only_face: bool) -> Iterator[Triple]:
    properties: dict[str, str | set[str | None] | None] = {
        "rdf:type": format_name("mtg:Face"),
        "mtg:position": format_integer(index + 1),
        "mtg:manaCost": format_literal(face.mana_cost),
        "mtg:typeLine": format_literal(face.type_line, SOURCE_LANGUAGE),
        "mtg:oracleText": format_literal(face.text, SOURCE_LANGUAGE),
        "mtg:flavorText": format_literal(face.flavor_text, SOURCE_LANGUAGE),
        "mtg:power": format_literal(face.power),
        "mtg:toughness": format_literal(face.toughness),
        "mtg:powerValue": _format_number(face.power),
        "mtg:toughnessValue": _format_number(face.toughness),
        "mtg:loyalty": format_literal(face.loyalty),
        "mtg:defense": format_literal(face.defense),
    }
    if not is_only_face:
        properties |= _collect_face_terms([face])
        properties["mtg:faceType"] = properties["mtg:cardType"]
        properties["mtg:faceSubtype"] = set(map(format_literal, face.subtypes))
    return describe_resource(iri, properties)


def _make_record_sort_key(record: tuple[tuple[bool, str], Card]) -> tuple[object, ...]:
    """Order by recency, then by content, so that neither the order nor the names of files matter."""
    recency, card = record
    return recency, msgspec.msgpack.encode(replace(card, sets=(), printed=(), rulings=()))
