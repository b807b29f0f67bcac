"""The entry for a card: its faces, printed translations, sets and rulings."""

from dataclasses import dataclass

from kb_server.catalog.names import Link, get_links, sort_by_position
from kb_server.catalog.rules import RulingEntry, get_rulings
from kb_server.errors import Message, NotFound
from kb_server.language.normalization import make_lookup_key
from kb_server.rdf.namespaces import get_local_name
from kb_server.rdf.snapshot import Snapshot


@dataclass(frozen=True)
class SetEntry:
    iri: str
    code: str
    labels: dict[str, str]
    released: str | None


@dataclass(frozen=True)
class CardTranslation:
    """A printed translation of `original_text`, which the current Oracle text may have replaced."""

    language: str
    name: str | None
    type_line: str | None
    text: str | None
    original_text: str | None
    flavor_text: str | None
    sets: list[SetEntry]


@dataclass(frozen=True)
class OtherName:
    language: str
    text: str


@dataclass(frozen=True)
class FaceEntry:
    """`translations` are sorted by language, then newest first."""

    labels: dict[str, str]
    other_names: list[OtherName]
    readings: list[OtherName]
    mana_cost: str | None
    type_line: str | None
    text: str | None
    flavor_text: str | None
    power: str | None
    toughness: str | None
    loyalty: str | None
    defense: str | None
    translations: list[CardTranslation]


@dataclass(frozen=True)
class CardEntry:
    """`legalities` lists the formats in which the card is `legal`, `restricted` or `banned`, as of `legality_date`."""

    iri: str
    labels: dict[str, str]
    faces: list[FaceEntry]
    types: list[Link]
    subtypes: list[str]
    keywords: list[Link]
    sets: list[SetEntry]
    rulings: list[RulingEntry]
    colors: list[Link]
    color_identity: list[Link]
    mana_value: float | None
    legalities: dict[str, list[Link]]
    legality_date: str | None


def get_card_entry(snapshot: Snapshot, iri: str) -> CardEntry:
    if not snapshot.has_type(iri, "mtg:Card"):
        raise NotFound(Message("no such card: {iri}", iri=iri))
    # Deduplicate rulings that differ between sources only in their quotation marks.
    rulings = {make_lookup_key(ruling.text): ruling for ruling in get_rulings(snapshot, iri)}
    return CardEntry(
        iri=iri,
        labels=snapshot.get_labels(iri),
        faces=[
            _get_face_entry(snapshot, face) for face in sort_by_position(snapshot, snapshot.get_values(iri, "mtg:face"))
        ],
        types=get_links(snapshot, iri, "mtg:cardType"),
        subtypes=snapshot.get_values(iri, "mtg:subtype"),
        keywords=get_links(snapshot, iri, "mtg:keyword"),
        sets=_get_sets(snapshot, iri, "mtg:inSet"),
        rulings=sorted(rulings.values(), key=lambda ruling: (ruling.date or "", ruling.text)),
        colors=get_links(snapshot, iri, "mtg:colour"),
        color_identity=get_links(snapshot, iri, "mtg:colourIdentity"),
        mana_value=next(map(float, snapshot.get_values(iri, "mtg:manaValue")), None),
        legalities={
            status: get_links(snapshot, iri, f"mtg:{status}In") for status in ("legal", "restricted", "banned")
        },
        legality_date=snapshot.get_value(iri, "mtg:legalityDate"),
    )


def get_set_entry(snapshot: Snapshot, iri: str) -> SetEntry:
    return SetEntry(iri, get_local_name(iri), snapshot.get_labels(iri), snapshot.get_value(iri, "dct:issued"))


def _get_face_entry(snapshot: Snapshot, iri: str) -> FaceEntry:
    translations = [_get_translation(snapshot, item) for item in snapshot.get_subjects("mtg:translationOf", iri)]
    translations.sort(
        key=lambda item: max((card_set.released or "" for card_set in item.sets), default=""), reverse=True
    )
    return FaceEntry(
        labels=snapshot.get_labels(iri),
        other_names=[OtherName(*pair) for pair in snapshot.get_tagged_values(iri, "skos:altLabel")],
        readings=[OtherName(*pair) for pair in snapshot.get_tagged_values(iri, "mtg:nameReading")],
        mana_cost=snapshot.get_value(iri, "mtg:manaCost"),
        type_line=snapshot.get_value(iri, "mtg:typeLine"),
        text=snapshot.get_value(iri, "mtg:oracleText"),
        flavor_text=snapshot.get_value(iri, "mtg:flavorText"),
        power=snapshot.get_value(iri, "mtg:power"),
        toughness=snapshot.get_value(iri, "mtg:toughness"),
        loyalty=snapshot.get_value(iri, "mtg:loyalty"),
        defense=snapshot.get_value(iri, "mtg:defense"),
        translations=sorted(translations, key=lambda item: item.language),
    )


def _get_translation(snapshot: Snapshot, iri: str) -> CardTranslation:
    properties = ("mtg:printedText", "mtg:printedTypeLine", "mtg:flavorText")
    language = next(tag for name in properties for tag, _ in snapshot.get_tagged_values(iri, name))
    return CardTranslation(
        language,
        snapshot.get_value(iri, "mtg:printedName"),
        snapshot.get_value(iri, "mtg:printedTypeLine"),
        snapshot.get_value(iri, "mtg:printedText"),
        snapshot.get_value(iri, "mtg:originalText"),
        snapshot.get_value(iri, "mtg:flavorText"),
        _get_sets(snapshot, iri, "mtg:printedIn"),
    )


def _get_sets(snapshot: Snapshot, subject: str, predicate: str) -> list[SetEntry]:
    """Return the sets oldest first, with undated sets last."""
    sets = [get_set_entry(snapshot, iri) for iri in snapshot.get_values(subject, predicate)]
    return sorted(sets, key=lambda card_set: (card_set.released is None, card_set.released or ""))
