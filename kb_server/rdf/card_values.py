"""Selection of a card's values among its records, and derivation of those that no record gives."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from kb_server.models.cards import Card, Face, split_face_names
from kb_server.parsers.cards.collection import join_colors, load_config

_MANA_SYMBOL = re.compile(r"\{([^{}]+)\}")
_VARIABLE_SYMBOLS = ("X", "Y", "Z")


def merge_values(records: Sequence[Card]) -> Card:
    """Return a card with every face, and each value from the first of `records` (newest first) that gives it."""
    faces = tuple(_merge_face(name, records) for name in split_face_names(records[0].name))
    layout = _get_first(card.layout for card in records)
    color_identity = _get_first(card.color_identity for card in records)
    mana_value = _get_first(card.mana_value for card in records)
    costed_faces = faces if layout in load_config().split_layouts else faces[:1]
    if mana_value is None and all(face.types for face in costed_faces):
        mana_value = sum(_compute_mana_value(face.mana_cost or "") for face in costed_faces)
    legality_record = next((card for card in records if card.legalities is not None), records[0])
    return replace(
        legality_record,
        faces=faces,
        layout=layout,
        oracle_id=_get_first(card.oracle_id for card in records),
        color_identity=_derive_color_identity(faces) if color_identity is None else color_identity,
        mana_value=mana_value,
    )


def _merge_face(name: str, records: Sequence[Card]) -> Face:
    versions = [face for card in records for face in card.faces if face.name == name] or [Face(name)]
    colors = _get_first(face.colors for face in versions)
    if colors is None:
        is_colorless = any(load_config().colorless_keywords.intersection(card.keywords) for card in records)
        colors = "" if is_colorless else join_colors(versions[0].mana_cost or "")
    return replace(versions[0], colors=colors, flavor_text=_get_first(face.flavor_text for face in versions))


def _compute_mana_value(mana_cost: str) -> int:
    """Sum the symbols of `mana_cost`. A hybrid symbol such as {2/W} counts as its first, larger half."""
    halves = (symbol.partition("/")[0] for symbol in _MANA_SYMBOL.findall(mana_cost))
    return sum(int(half[:9]) if half.isdecimal() else half not in _VARIABLE_SYMBOLS for half in halves)


def _derive_color_identity(faces: Sequence[Face]) -> str | None:
    """Derive the identity from costs, colours and basic land types. Mana symbols in rules text are not read."""
    subtypes = {subtype for face in faces for subtype in face.subtypes}
    land_colors = "".join(symbol for symbol, color in load_config().colors.items() if color.land_type in subtypes)
    return join_colors(land_colors + "".join(f"{face.mana_cost or ''}{face.colors or ''}" for face in faces))


def _get_first[Value](values: Iterable[Value | None]) -> Value | None:
    return next((value for value in values if value is not None), None)
