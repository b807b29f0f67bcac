"""Layout of the SVG diagrams: ontology classes, and the zones of a scenario state."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple
from unicodedata import east_asian_width

from kb_server.catalog.names import Link
from kb_server.catalog.resources import OntologyDefinition
from kb_server.rdf.namespaces import expand_name
from kb_server.reasoner.explanation.outcome import OutcomeLink

MAX_CLASS_COLUMNS = 3
WIDTH, MARGIN, GAP, LINE_HEIGHT, HEADING_HEIGHT = 330, 8, 6, 17, 26
LINKED_BOX_WIDTH, ARROW_TRACKS, TRACK_WIDTH = 150, 4, 7
CHARACTER_WIDTH = 7


class ClassBox(NamedTuple):
    """A class. Unless it is a root, it is the range of `arrow`, whose domain is one column left, in `parent_row`."""

    link: Link
    column: int
    row: int
    arrow: OntologyDefinition | None
    parent_row: int


class DiagramObject(NamedTuple):
    """A game object or player. A pending trigger has no `name`, since no link refers to it."""

    name: str | None
    lines: Sequence[str]
    faded: bool = False


class Box(NamedTuple):
    top: int
    height: int
    lines: list[str]
    item: DiagramObject


class Band(NamedTuple):
    label: str
    top: int
    height: int
    boxes: list[Box]


class Arrow(NamedTuple):
    """A path from y-coordinate `start` to `end`, whose vertical segment is at `track_x`."""

    label: str
    start: int
    track_x: int
    end: int


class ZoneDiagram(NamedTuple):
    width: int
    height: int
    box_width: int
    bands: list[Band]
    arrows: list[Arrow]


def build_class_diagram(properties: list[OntologyDefinition]) -> list[ClassBox]:
    """Lay out `properties` as trees, so that no lines cross. Each property appears once; a class may repeat."""
    pending: dict[str, list[OntologyDefinition]] = {}
    for definition in properties:
        if definition.domain and definition.range and definition.range[0].iri.startswith(expand_name("mtg:")):
            pending.setdefault(definition.domain[0].iri, []).append(definition)
    boxes: list[ClassBox] = []

    def add_subtree(box: ClassBox) -> int:
        """Add `box` and its descendants, and return the next free row."""
        boxes.append(box)
        row = box.row
        for arrow in pending.pop(box.link.iri, []) if box.column + 1 < MAX_CLASS_COLUMNS else []:
            row = add_subtree(ClassBox(arrow.range[0], box.column + 1, row, arrow, box.row))
        return max(row, box.row + 1)

    row = 0
    while pending:
        ranges = {arrow.range[0].iri for arrows in pending.values() for arrow in arrows}
        root = min(pending, key=lambda iri: iri in ranges)
        row = add_subtree(ClassBox(pending[root][0].domain[0], 0, row, None, row))
    return boxes


def build_zone_diagram(
    zones: Sequence[tuple[str, Sequence[DiagramObject]]], links: Sequence[OutcomeLink], labels: Mapping[str, str]
) -> ZoneDiagram:
    """Lay out one band per zone, one box per object, and `links` as arrows to the right of the boxes."""
    box_width = LINKED_BOX_WIDTH if links else WIDTH - 2 * MARGIN
    link_counts = Counter[str | None](name for link in links for name in (link["from"], link["to"]))
    bands, y = [], 0
    for label, items in zones:
        top, boxes = y, []
        y += HEADING_HEIGHT
        for item in items:
            lines = [_truncate_text(line, box_width - 2 * MARGIN) for line in item.lines]
            boxes.append(Box(y, LINE_HEIGHT * max(len(lines), link_counts[item.name]) + 10, lines, item))
            y += boxes[-1].height + GAP
        bands.append(Band(label, top, y - top + 2, boxes))
        y += 2 + GAP

    next_y = {box.item.name: box.top + LINE_HEIGHT for band in bands for box in band.boxes}
    arrows = []
    for index, link in enumerate(links):
        track_x = WIDTH - GAP - TRACK_WIDTH * (index % ARROW_TRACKS)
        arrows.append(Arrow(labels[link["kind"]], next_y[link["from"]], track_x, next_y[link["to"]]))
        next_y[link["from"]] += LINE_HEIGHT
        next_y[link["to"]] += LINE_HEIGHT
    return ZoneDiagram(WIDTH, max(y - GAP, 0), box_width, bands, arrows)


def _truncate_text(text: str, max_width: int) -> str:
    widths = accumulate(CHARACTER_WIDTH * (2 if east_asian_width(char) in "WF" else 1) for char in text)
    length = sum(width <= max_width for width in widths)
    return text if length == len(text) else text[: length - 1] + "…"
