"""Card records. They are numerous, so `array_like` encodes them without field names."""

from msgspec import Struct

FACE_SEPARATOR = " // "


class Face(Struct, frozen=True, array_like=True, gc=False):
    """One face of a card, with its English Oracle text. `colors` has one letter per colour, and is None if unknown."""

    name: str
    mana_cost: str | None = None
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    type_line: str | None = None
    text: str | None = None
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    flavor_text: str | None = None
    colors: str | None = None


class PrintedFace(Struct, frozen=True, array_like=True, gc=False):
    """One face as printed in `language`. `face` is a 0-based index; `original_text` is the printed English text."""

    face: int
    language: str
    name: str | None
    reading: str | None = None
    type_line: str | None = None
    text: str | None = None
    original_text: str | None = None
    sets: tuple[str, ...] = ()
    flavor_text: str | None = None


class CardRuling(Struct, frozen=True, array_like=True, gc=False):
    date: str
    text: str


class Card(Struct, frozen=True, array_like=True, gc=False):
    """A card. `name` lists all its faces; `faces` has only those that the file describes.

    `is_sanctioned`: tournaments allow or ban the card. `is_namesake`: a higher-ranked card has the same name (set
    when files are merged). `melded_from`: the names of the cards that meld into this one. `legalities`: "legal",
    "banned" or "restricted" by format, as of `legality_date`. None means that the file does not give the field.
    """

    name: str
    faces: tuple[Face, ...]
    keywords: tuple[str, ...] = ()
    sets: tuple[str, ...] = ()
    printed: tuple[PrintedFace, ...] = ()
    rulings: tuple[CardRuling, ...] = ()
    oracle_id: str | None = None
    is_sanctioned: bool = False
    is_namesake: bool = False
    layout: str | None = None
    melded_from: tuple[str, ...] = ()
    color_identity: str | None = None
    mana_value: float | None = None
    legalities: dict[str, str] | None = None
    legality_date: str | None = None


class CardSet(Struct, frozen=True):
    code: str
    names: dict[str, str]
    released: str | None = None


def split_face_names(card_name: str) -> list[str]:
    """Return the distinct face names in `card_name`; a reversible printing repeats them."""
    return list(dict.fromkeys(card_name.split(FACE_SEPARATOR)))
