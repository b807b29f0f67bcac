"""Parser for Scryfall's cards and rulings. Each printing in each language is a separate object."""

import datetime
import re

from msgspec import Struct, convert

from kb_server.models.cards import CardRuling, Face, PrintedFace
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.parsers.cards.collection import CardCollection, join_colors, load_config
from kb_server.parsers.cards.json_stream import Fields
from kb_server.parsers.cards.mtgjson import ManaValue, Name


class _Face(Struct):
    name: Name
    oracle_id: str | None = None
    mana_cost: str | None = None
    cmc: ManaValue | None = None
    colors: tuple[str, ...] | None = None
    type_line: str | None = None
    oracle_text: str | None = None
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    flavor_text: str | None = None
    printed_name: str | None = None
    printed_type_line: str | None = None
    printed_text: str | None = None


class _RelatedCard(Struct):
    component: str = ""
    name: str = ""


class _Card(_Face):
    object: str = "card"
    lang: str = SOURCE_LANGUAGE
    layout: str | None = None
    card_faces: tuple[_Face, ...] | None = None
    all_parts: tuple[_RelatedCard, ...] | None = None
    color_identity: tuple[str, ...] | None = None
    keywords: tuple[str, ...] | None = None
    legalities: dict[str, str | None] | None = None
    set: str | None = None
    set_name: str | None = None
    released_at: datetime.date | None = None


class _Ruling(Struct):
    oracle_id: str
    published_at: datetime.date
    comment: str
    source: str = "wotc"


SCHEMAS = (_Card, _RelatedCard, _Ruling)
NESTED_KEYS = {"all_parts", "card_faces", "legalities"}


def add_scryfall_object(collection: CardCollection, fields: Fields) -> None:
    if fields["object"] == "card" or "layout" in fields:
        _add_card(collection, convert(fields, _Card))
    elif fields["object"] == "ruling":
        _add_ruling(collection, convert(fields, _Ruling))


def _add_ruling(collection: CardCollection, ruling: _Ruling) -> None:
    if ruling.source != "wotc":
        collection.skipped_counts["unofficial notes"] += 1
    elif ruling.comment:
        collection.rulings[ruling.oracle_id].add(CardRuling(ruling.published_at.isoformat(), ruling.comment))


def _add_card(collection: CardCollection, printing: _Card) -> None:
    faces = printing.card_faces or (printing,)
    if collection.skip_non_card(printing.layout, faces[0].type_line):
        return
    card = collection.get_builder(printing.name, printing.oracle_id or faces[0].oracle_id, printing.legalities)
    card.add_values(printing.color_identity, faces[0].cmc if printing.cmc is None else printing.cmc)
    card.set_layout(printing.layout)
    if _RelatedCard("meld_result", printing.name) in (parts := printing.all_parts or ()):
        card.melded_from.update(part.name for part in parts if part.component == "meld_part")
    card.keywords.update(printing.keywords or ())
    released = printing.released_at.isoformat() if printing.released_at else None
    # The file has no date, so use the release date of its newest card.
    collection.date = max(collection.date, released or "")
    if printing.set:
        card.add_sets([printing.set])
        collection.add_set(printing.set, {SOURCE_LANGUAGE: printing.set_name} if printing.set_name else {}, released)
    language = collection.languages.get(printing.lang)
    for face in faces:
        name = face.name if face.name in card.face_names else card.face_names[0]
        # `flavor_text` is in the language of the printing. An Adventure has it outside its faces.
        flavor_text = face.flavor_text or (printing.flavor_text if face is faces[0] else None)
        if face.colors is None and not face.mana_cost:  # The lower half of a flip card has the card's colours.
            face.colors = printing.colors
        card.add_face(_make_oracle_face(name, face, flavor_text if printing.lang == SOURCE_LANGUAGE else None))
        if language:
            index = card.face_names.index(name)
            row = PrintedFace(index, language, face.printed_name, None, face.printed_type_line, face.printed_text)
            card.add_row(row, printing.set, flavor_text)


def _make_oracle_face(name: str, face: _Face, flavor_text: str | None) -> Face:
    type_text, _, subtype_text = (face.type_line or "").partition(" — ")
    types = tuple(type_text.split())
    has_one_subtype = subtype_text and not load_config().single_subtype_types.isdisjoint(types)
    subtypes = (subtype_text,) if has_one_subtype else tuple(re.findall(load_config().subtype_pattern, subtype_text))
    stats = (face.power, face.toughness, face.loyalty, face.defense)
    return Face(
        name,
        face.mana_cost or None,
        types,
        subtypes,
        face.type_line,
        face.oracle_text or None,
        *stats,
        flavor_text,
        join_colors(face.colors),
    )
