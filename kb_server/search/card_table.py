"""The values that card queries scan, in one file of the search index. The store is too slow to scan."""

import re
from collections.abc import Collection, Sequence

import msgspec

from kb_server.language.normalization import fold_text
from kb_server.models.cards import Card
from kb_server.rdf.card_merge import group_records
from kb_server.rdf.card_values import merge_values
from kb_server.rdf.namespaces import Source
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot
from kb_server.search.index import INDEX_DIRECTORY_NAME

_FILE_NAME = "cards"
_LEADING_NUMBER = re.compile(r"[+-]?[0-9]*\.?[0-9]+")


class FaceNumbers(msgspec.Struct, frozen=True, array_like=True, gc=False):
    mana_value: float | None
    power: float | None
    toughness: float | None
    loyalty: float | None


class CardRow(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """`names`, `types` and `texts` are pairs of folded text: English, then all translations, one per line."""

    summary: str
    names: tuple[str, str]
    types: tuple[str, str]
    texts: tuple[str, str]
    color: str
    identity: str
    faces: tuple[FaceNumbers, ...]


@cache_per_snapshot()
def load_card_table(snapshot: Snapshot) -> dict[str, CardRow]:
    """Load the rows, keyed and sorted by card IRI."""
    content = (snapshot.directory / INDEX_DIRECTORY_NAME / _FILE_NAME).read_bytes()
    return msgspec.msgpack.decode(content, type=dict[str, CardRow])


def write_card_table(snapshot: Snapshot, sources: Sequence[Source], cards: Collection[str]) -> None:
    """Rebuild the rows of `cards`. Keep the other rows of the file copied from the previous snapshot, if any."""
    path = snapshot.directory / INDEX_DIRECTORY_NAME / _FILE_NAME
    if path.exists() and not cards:
        return
    previous = msgspec.msgpack.decode(path.read_bytes(), type=dict[str, msgspec.Raw]) if path.exists() else {}
    rows: dict[str, object] = {iri: row for iri, row in previous.items() if iri not in cards}
    rows |= {iri: _build_row(records) for iri, records in group_records(sources, lambda iri, _: iri in cards).items()}
    path.write_bytes(msgspec.msgpack.encode(rows, order="deterministic"))


def _build_row(records: Sequence[Card]) -> CardRow:
    card = merge_values(records)
    type_lines = [
        face.type_line or " — ".join(map(" ".join, filter(None, (face.types, face.subtypes)))) for face in card.faces
    ]
    printed = [row for record in records for row in record.printed]
    return CardRow(
        " // ".join(
            " ".join(filter(None, (face.mana_cost, type_line, face.power and f"{face.power}/{face.toughness}")))
            for face, type_line in zip(card.faces, type_lines, strict=True)
        ),
        (_fold_lines([face.name for face in card.faces]), _fold_lines([row.name for row in printed])),
        (_fold_lines(type_lines), _fold_lines([row.type_line for row in printed])),
        (_fold_lines([face.text for face in card.faces]), _fold_lines([row.text for row in printed])),
        "".join(face.colors or "" for face in card.faces),
        card.color_identity or "",
        tuple(
            FaceNumbers(card.mana_value, *map(_parse_number, (face.power, face.toughness, face.loyalty)))
            for face in card.faces
        ),
    )


def _fold_lines(lines: Sequence[str | None]) -> str:
    return "\n".join(map(fold_text, dict.fromkeys(filter(None, lines))))


def _parse_number(text: str | None) -> float | None:
    """Parse a printed power, toughness or loyalty. A star or X counts as 0, so "1+*" is 1."""
    if not text:
        return None
    return float(match[0]) if (match := _LEADING_NUMBER.match(text)) else 0
