"""Parser for MTGJSON's cards, sets, decks and keywords. Each face of a card is a separate row."""

import datetime
from typing import Annotated

from msgspec import Meta, Struct, convert
from msgspec.structs import astuple

from kb_server.models.cards import FACE_SEPARATOR, CardRuling, Face, PrintedFace
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.parsers.cards.collection import CardBuilder, CardCollection, join_colors, load_config
from kb_server.parsers.cards.json_stream import Fields
from kb_server.starter import find_terms_by_label

Name = Annotated[str, Meta(pattern=r"\S", max_length=1000)]
ManaValue = Annotated[float, Meta(ge=0, le=1e9)]


class _Translation(Struct, rename="camel"):
    language: str
    name: str | None = None
    face_name: str | None = None
    type: str | None = None
    text: str | None = None
    flavor_text: str | None = None


class _Ruling(Struct):
    date: datetime.date
    text: str


class _Identifiers(Struct, rename="camel"):
    scryfall_oracle_id: str | None = None


class _Row(Struct, rename="camel"):
    name: Name
    face_name: Name | None = None
    layout: str | None = None
    side: str | None = None
    card_parts: tuple[Name, ...] | None = None
    mana_cost: str | None = None
    mana_value: ManaValue | None = None
    converted_mana_cost: ManaValue | None = None
    colors: tuple[str, ...] | None = None
    color_identity: tuple[str, ...] | None = None
    type: str | None = None
    types: tuple[str, ...] | None = None
    subtypes: tuple[str, ...] | None = None
    text: str | None = None
    original_text: str | None = None
    flavor_text: str | None = None
    language: str = "English"
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    keywords: tuple[str, ...] | None = None
    set_code: str | None = None
    printings: tuple[str, ...] | None = None
    foreign_data: tuple[_Translation, ...] | None = None
    rulings: tuple[_Ruling, ...] | None = None
    identifiers: _Identifiers | None = None
    legalities: dict[str, str | None] | None = None


class _Product(Struct, rename="camel"):
    """A set or a deck. Its card lists are empty, because `ObjectStream` has already yielded their items."""

    code: Name
    name: str | None = None
    release_date: datetime.date | None = None
    translations: dict[str, str | None] | None = None
    cards: tuple[()] | None = None
    main_board: tuple[()] | None = None


class _Keywords(Struct, rename="camel"):
    ability_words: tuple[Name, ...] = ()
    keyword_abilities: tuple[Name, ...] = ()
    keyword_actions: tuple[Name, ...] = ()


class _Meta(Struct):
    date: datetime.date | None = None


class _Envelope(Struct):
    meta: _Meta


SCHEMAS = (_Translation, _Ruling, _Identifiers, _Row, _Product, _Keywords, _Meta, _Envelope)
NESTED_KEYS = {"foreignData", "rulings", "identifiers", "legalities", "translations", "meta"}


def add_mtgjson_object(collection: CardCollection, fields: Fields, list_name: object) -> None:
    if list_name == "cards" or ("name" in fields and not fields.keys().isdisjoint(("layout", "types", "foreignData"))):
        _add_row(collection, convert(fields, _Row))
    elif "code" in fields and list_name is None and ("cards" in fields or "mainBoard" in fields):
        _add_product(collection, convert(fields, _Product))
    elif not fields.keys().isdisjoint(_Keywords.__struct_encode_fields__):
        collection.keywords.update(*astuple(convert(fields, _Keywords)))
    elif "meta" in fields:
        collection.date = max(collection.date, str(convert(fields, _Envelope).meta.date or ""))


def _add_product(collection: CardCollection, product: _Product) -> None:
    """Record the set of `product`. A deck contributes its release date, but its name is not the set's name."""
    names = {collection.languages.get(language): name for language, name in (product.translations or {}).items()}
    names[SOURCE_LANGUAGE] = product.name if product.cards is not None else None
    released = product.release_date.isoformat() if product.release_date else None
    collection.add_set(product.code, {tag: name for tag, name in names.items() if tag and name}, released)


def _add_row(collection: CardCollection, row: _Row) -> None:
    if collection.skip_non_card(row.layout, row.type):
        return
    card_name = row.face_name if row.face_name and row.layout in load_config().meld_layouts else row.name
    card = collection.get_builder(
        card_name, row.identifiers.scryfall_oracle_id if row.identifiers else None, row.legalities
    )
    name = row.face_name if row.face_name in card.face_names else card.face_names[0]
    stats = (row.power, row.toughness, row.loyalty, row.defense)
    colors = join_colors(row.colors)
    flavor_text = row.flavor_text if row.language == "English" else None
    card.add_face(
        Face(name, row.mana_cost, row.types or (), row.subtypes or (), row.type, row.text, *stats, flavor_text, colors)
    )
    mana_value = row.converted_mana_cost if row.mana_value is None else row.mana_value
    card.add_values(row.color_identity, mana_value if name == card.face_names[0] else None)
    card.set_layout(row.layout)
    if row.layout in load_config().meld_layouts and row.side == "b":
        card.melded_from.update(set(row.card_parts or ()) - {name})
        row.original_text = None  # The field holds the text of a front face.
    card.keywords.update(row.keywords or ())
    card.add_sets([row.set_code] if row.set_code else row.printings or ())
    card.rulings.update(CardRuling(ruling.date.isoformat(), ruling.text) for ruling in row.rulings or () if ruling.text)
    for translation in row.foreign_data or ():
        if language := collection.languages.get(translation.language):
            _add_translation(card, card.face_names.index(name), language, translation, row)


def _add_translation(card: CardBuilder, face: int, language: str, translation: _Translation, row: _Row) -> None:
    names = (translation.name or "").split(FACE_SEPARATOR)
    name = (translation.face_name or names[0]).split(FACE_SEPARATOR)[0]
    if len(names) >= len(card.face_names) > 1:
        if _is_keyword_line(names[-1], language, row):
            return  # The fields are shifted by one line, so the text also belongs to the other face.
        # The name lists every face, and the other faces may have no row in this language.
        for other in set(range(len(card.face_names))) - {face}:
            if names[other] not in card.face_names:
                card.add_row(PrintedFace(other, language, names[other]), row.set_code)
        if name != translation.face_name:
            name = names[face]
    printed = PrintedFace(face, language, name, None, translation.type, translation.text, row.original_text)
    card.add_row(printed, row.set_code, translation.flavor_text if translation.flavor_text != row.flavor_text else None)


def _is_keyword_line(name: str, language: str, row: _Row) -> bool:
    """Return whether `name` translates the first text line of `row`, such as "Flying, haste"."""
    keywords, parts = (row.text or "").partition("\n")[0].split(", "), name.split(", ")
    return len(keywords) == len(parts) and all(
        any(term in find_terms_by_label(keyword, SOURCE_LANGUAGE) for term in find_terms_by_label(part, language))
        for keyword, part in zip(keywords, parts, strict=True)
    )
