"""Reads the types and abilities of a piece from the scenario or its card, as properties for `general/faces/` rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import msgspec
from msgspec import Struct
from pyoxigraph import DefaultGraph, Literal, NamedNode
from rapidfuzz import fuzz, process

from kb_server.catalog.names import find_cards_by_name, sort_by_position
from kb_server.errors import Message
from kb_server.language.normalization import make_lookup_key
from kb_server.rdf.namespaces import to_named_node
from kb_server.rdf.snapshot import Snapshot
from kb_server.reasoner.engine.game import Face, Properties
from kb_server.reasoner.engine.working_memory import TRUE, RdfTerm
from kb_server.reasoner.scenario.document import DocumentNode, normalize_key
from kb_server.reasoner.scenario.vocabulary import ScenarioVocabulary
from kb_server.resources import BUNDLED_ONTOLOGY

REMINDER_TEXT = re.compile(r" ?\([^()]*\)")
MIN_CARD_NAME_SIMILARITY = 75


class Layout(Struct, frozen=True, forbid_unknown_fields=True):
    """An entry of ontology/layouts.toml, which documents the fields."""

    name: str
    named_zones: frozenset[str]
    file_layouts: frozenset[str] = frozenset()
    subtype: str | None = None
    keyword: str | None = None
    combines_faces: bool = False
    casts_all: bool = False
    enters_locked: bool = False
    plays_land: bool = False
    is_copiable: bool = False
    casts_copy: bool = False


@dataclass
class PrintedCharacteristics:
    """`details` are the parameters of abilities, such as the type that an ability requires."""

    types: list[NamedNode] = field(default_factory=list)
    abilities: list[NamedNode] = field(default_factory=list)
    details: list[tuple[NamedNode, RdfTerm]] = field(default_factory=list)


@dataclass(frozen=True)
class PrintedCard:
    """`named_index` is the index in `faces` of the face that the scenario names, or None for the card's full name."""

    layout: Layout
    faces: list[PrintedCharacteristics]
    named_index: int | None


class Characteristics(NamedTuple):
    """`initial` applies in the piece's first zone. `is_copy` means that only a copy can have that face."""

    initial: PrintedCharacteristics
    piece_properties: Properties
    object_properties: Properties = ()
    is_copy: bool = False


class CharacteristicsReader:
    def __init__(self, snapshot: Snapshot, vocabulary: ScenarioVocabulary) -> None:
        self._snapshot, self._vocabulary = snapshot, vocabulary

    def read_fields(self, fields: dict[str, DocumentNode]) -> PrintedCharacteristics:
        printed = PrintedCharacteristics()
        for key in ("types", "subtypes"):
            printed.types += self._vocabulary.read_words("type", fields[key]) if key in fields else []
        for phrase in _split_ability_phrases(fields["abilities"]) if "abilities" in fields else ():
            normalized = " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[_:()-]", " ", phrase.read_text()).lower().split())
            is_declared = self._vocabulary.is_declared("ability", phrase.read_text())
            if is_declared or not self._match_abilities(normalized, printed, phrase):
                printed.abilities.append(self._vocabulary.read_word("ability", phrase))
        return printed

    def read_card(self, node: DocumentNode) -> PrintedCard:
        card = self._find_card(node)
        faces = _list_faces(self._snapshot, card)
        named_indexes = (index for index, face in enumerate(faces) if _has_name(self._snapshot, face, node.read_text()))
        printed_faces = [self._read_face(card, face) for face in faces]
        return PrintedCard(_find_layout(self._snapshot, card), printed_faces, next(named_indexes, None))

    def _match_abilities(
        self, text: str, printed: PrintedCharacteristics, origin: DocumentNode | None = None
    ) -> set[str]:
        """Add to `printed` the abilities whose patterns match `text`, and return the matched lines."""
        lines: set[str] = set()
        for ability, pattern in self._vocabulary.ability_patterns:
            if match := pattern.search(text):
                lines.update(match[0].splitlines())
                printed.abilities.append(ability)
                printed.details += self._extract_details(match, origin)
        for pattern in self._vocabulary.limit_patterns:
            if match := pattern.search(text):
                printed.details += self._extract_details(match, origin)
        return lines

    def _extract_details(
        self, match: re.Match[str], origin: DocumentNode | None
    ) -> Iterator[tuple[NamedNode, RdfTerm]]:
        for name, value in match.groupdict().items():
            for word in re.split(",? or |, ", value) if value else ():
                yield self._read_detail(to_named_node(f"mtg:{name}"), word, origin)

    def _read_detail(
        self, predicate: NamedNode, word: str, origin: DocumentNode | None = None
    ) -> tuple[NamedNode, RdfTerm]:
        """Read `word` as a type or zone if `predicate` has that suffix. Any other predicate is a flag."""
        for kind in ("type", "zone"):
            if predicate.value.lower().endswith(kind):
                if origin:
                    return predicate, self._vocabulary.read_word(kind, DocumentNode(word, origin.location))
                return predicate, self._vocabulary.resolve_word(kind, word)
        return predicate, TRUE

    def _read_face(self, card: str, face: str) -> PrintedCharacteristics:
        get_values, printed = self._snapshot.get_values, PrintedCharacteristics()
        if self._snapshot.has_type(face, "mtg:Card"):
            types, subtypes, keywords = (get_values(face, f"mtg:{name}") for name in ("cardType", "subtype", "keyword"))
        else:
            types, subtypes = get_values(face, "mtg:faceType"), get_values(face, "mtg:faceSubtype")
            keywords = _get_face_keywords(self._snapshot, card, face)
        printed.types += map(NamedNode, types)
        printed.types += (self._vocabulary.resolve_word("type", word) for word in subtypes)
        printed.abilities += map(NamedNode, keywords)
        for subject, predicate, word in self._vocabulary.declarations:
            if subject.value == face:
                printed.details.append(self._read_detail(predicate, word.value))
        keyword_keys = {normalize_key(self._snapshot.get_labels(keyword).get("en", "")) for keyword in keywords}
        lines = self._normalize_oracle_lines(face)
        recognised = self._match_abilities("\n".join(lines), printed)
        # A line that is neither recognised nor a list of keywords is an unmodelled ability.
        for normalized, line in lines.items():
            if normalized not in recognised and not set(map(normalize_key, normalized.split(","))) <= keyword_keys:
                printed.abilities.append(self._vocabulary.resolve_word("ability", line))
        return printed

    def _normalize_oracle_lines(self, face: str) -> dict[str, str]:
        """List the lines of `face` without reminder text, keyed in lower case with `this card` for its name."""
        name = self._snapshot.get_labels(face).get("en", "")
        self_reference = re.compile(rf"\b(?:{re.escape(name)}|{re.escape(name.partition(',')[0])})(?!\w)")
        lines = REMINDER_TEXT.sub("", self._snapshot.get_value(face, "mtg:oracleText") or "").splitlines()
        return {
            (self_reference.sub("this card", line) if name else line).lower(): line for line in lines if line.strip()
        }

    def _find_card(self, node: DocumentNode) -> str:
        cards = find_cards_by_name(self._snapshot, node.read_text())
        if not cards:
            suggestion = self._suggest_card_name(node.read_text())
            hint = (
                Message("did you mean {suggestion!r}?", suggestion=suggestion)
                if suggestion
                else Message("import it, or give its types and abilities")
            )
            node.raise_error(Message("no card named {name!r} is loaded; {hint}", name=node.read_text(), hint=hint))
        # A card's full name takes precedence over the same name on one face of another card.
        cards = [card for card in cards if _has_name(self._snapshot, card, node.read_text())] or cards
        if len(cards) > 1:
            names = ", ".join(self._snapshot.get_labels(card).get("en", card) for card in cards)
            node.raise_error(Message("several cards are named {name!r}: {names}", name=node.read_text(), names=names))
        return cards[0]

    def _suggest_card_name(self, name: str) -> str | None:
        """Return the card name, in any language, that is most similar to `name`."""
        quads = self._snapshot.store.quads_for_pattern(None, to_named_node("mtg:lookupKey"), None, DefaultGraph())
        keys = sorted({quad.object.value for quad in quads if isinstance(quad.object, Literal)})
        matches = process.extract(make_lookup_key(name), keys, scorer=fuzz.ratio, score_cutoff=MIN_CARD_NAME_SIMILARITY)
        for key, _, _ in matches:
            for card in find_cards_by_name(self._snapshot, key):
                labels = self._snapshot.get_labels(card).values()
                return max(labels, key=lambda label: fuzz.ratio(make_lookup_key(label), key))
        return None


def build_characteristics(
    piece_name: str,
    explicit: PrintedCharacteristics,
    card: PrintedCard | None,
    zone: str | None,
    vocabulary: ScenarioVocabulary,
) -> Characteristics:
    """Combine `explicit` with every face of `card`. `zone` is None for a created token, which has only one face."""
    if card is None or len(card.faces) == 1:
        printed = _merge_printed([explicit, *(card.faces if card else ())])
        return Characteristics(printed, _list_properties(printed))
    layout, all_indexes = card.layout, tuple(range(len(card.faces)))
    default_indexes = all_indexes if layout.combines_faces else (0,)
    cast_indexes = all_indexes if layout.casts_all else (0,)
    initial_indexes = _select_indexes(card, zone or "battlefield", vocabulary)
    initial_indexes = initial_indexes or (cast_indexes if zone == "stack" else default_indexes)
    printed_by_indexes = {
        indexes: _merge_printed([explicit, *(card.faces[index] for index in indexes)])
        for indexes in (default_indexes, *((index,) for index in all_indexes))
    }
    initial = printed_by_indexes[initial_indexes]
    if zone is None or layout.casts_copy:
        return Characteristics(initial, _list_properties(initial), is_copy=initial_indexes != (0,) and zone is not None)

    markers = [(to_named_node("mtg:faceLayout"), Literal(layout.name))]
    if layout.is_copiable:
        markers.append((to_named_node("mtg:isCopiable"), TRUE))
    faces = {
        indexes: _build_face(piece_name, printed, () if indexes == default_indexes else markers)
        for indexes, printed in printed_by_indexes.items()
    }
    piece_properties: Properties = (
        (to_named_node("mtg:defaultFace"), faces[default_indexes]),
        (to_named_node("mtg:castAs"), faces[cast_indexes]),
        *((to_named_node("mtg:possibleFace"), faces[index,]) for index in all_indexes),
    )
    if layout.enters_locked:
        locked = _merge_printed([explicit, *(PrintedCharacteristics(face.types) for face in card.faces)])
        piece_properties += ((to_named_node("mtg:entersAs"), _build_face(piece_name, locked, markers)),)
    object_properties: Properties = ((to_named_node("mtg:usesFace"), faces[initial_indexes]),)
    if card.named_index is not None:
        named_face = faces[card.named_index,]
        if to_named_node("term:land") in card.faces[card.named_index].types:
            if layout.plays_land and zone == "hand":
                object_properties += ((to_named_node("mtg:entersAs"), named_face),)
        elif "stack" in layout.named_zones:
            object_properties += ((to_named_node("mtg:castAs"), named_face),)
    return Characteristics(initial, piece_properties, object_properties)


@cache
def _load_layouts() -> list[Layout]:
    content = (BUNDLED_ONTOLOGY / "layouts.toml").read_bytes()
    return msgspec.toml.decode(content, type=dict[str, list[Layout]])["layouts"]


def _find_layout(snapshot: Snapshot, card: str) -> Layout:
    file_layout, subtypes = snapshot.get_value(card, "mtg:layout"), snapshot.get_values(card, "mtg:subtype")
    keywords = [snapshot.get_labels(keyword).get("en") for keyword in snapshot.get_values(card, "mtg:keyword")]
    return next(
        layout
        for layout in _load_layouts()
        if (not layout.file_layouts or file_layout in layout.file_layouts)
        and layout.subtype in (None, *subtypes)
        and layout.keyword in (None, *keywords)
    )


def _list_faces(snapshot: Snapshot, card: str) -> list[str]:
    """List the faces of `card`, front first. A melded permanent's front is the first of its loaded meld cards."""
    fronts = sorted(
        front for name in snapshot.get_values(card, "mtg:meldedFrom") for front in find_cards_by_name(snapshot, name)
    )
    return [*fronts[:1], *sort_by_position(snapshot, snapshot.get_values(card, "mtg:face"))]


def _has_name(snapshot: Snapshot, subject: str, name: str) -> bool:
    """Test whether `name` is a name of the card or face `subject` itself, in any language."""
    predicates = ("skos:prefLabel", "skos:altLabel", "mtg:nameReading")
    labels = (label for predicate in predicates for label in snapshot.get_values(subject, predicate))
    return make_lookup_key(name) in map(make_lookup_key, labels)


def _get_face_keywords(snapshot: Snapshot, card: str, face: str) -> list[str]:
    """Return the keywords of `card` that belong to `face`. Card files list keywords only for the whole card.

    A keyword belongs to the faces whose text lists it, otherwise to those that mention it, otherwise to all.
    """
    texts = {
        face_iri: REMINDER_TEXT.sub("", snapshot.get_value(face_iri, "mtg:oracleText") or "").lower().replace("’", "'")
        for face_iri in snapshot.get_values(card, "mtg:face")
    }

    def is_on_face(keyword: str) -> bool:
        label = re.escape(snapshot.get_labels(keyword).get("en", "").lower())
        for pattern in (rf"(?m)^(?:[^.\n]*[,;] )?{label}\b(?:[^.\n]*$| ?—)", rf"\b{label}"):
            if matching_faces := [face_iri for face_iri, text in texts.items() if re.search(pattern, text)]:
                return face in matching_faces
        return True

    return list(filter(is_on_face, snapshot.get_values(card, "mtg:keyword")))


def _split_ability_phrases(node: DocumentNode) -> Iterator[DocumentNode]:
    """Yield one node for each ability in a list, a delimited string or an `{ability: detail}` mapping."""
    for item in node.list_items():
        if isinstance(item.value, dict):
            for key, detail in item.value.items():
                is_flag = detail.is_one_of({"true", "yes"})
                if not detail.is_one_of({"false", "no"}):
                    yield DocumentNode(key if is_flag else f"{key} {_flatten_detail(detail)}", item.location)
        else:
            phrases = filter(normalize_key, re.split("[,;、]", item.read_text()))
            yield from (DocumentNode(phrase, item.location) for phrase in phrases)


def _flatten_detail(node: DocumentNode) -> str:
    if isinstance(node.value, dict):
        return " ".join(f"{key} {_flatten_detail(value)}" for key, value in node.value.items())
    return " or ".join(item.read_text() for item in node.list_items())


def _select_indexes(card: PrintedCard, zone: str, vocabulary: ScenarioVocabulary) -> tuple[int, ...]:
    """Select the face that the card name denotes in `zone`, if any. A full name denotes the first permanent face."""
    if zone not in card.layout.named_zones:
        return ()
    if card.named_index is not None:
        return (card.named_index,)
    if zone != "battlefield" or card.layout.combines_faces:
        return ()
    permanent_types = {
        subject for subject, _, value in vocabulary.declarations if value == to_named_node("mtg:PermanentType")
    }
    return tuple(index for index, face in enumerate(card.faces) if permanent_types.intersection(face.types))[:1]


def _build_face(piece_name: str, printed: PrintedCharacteristics, markers: Sequence[tuple[NamedNode, RdfTerm]]) -> Face:
    return Face(piece_name, tuple(printed.abilities), (*_list_properties(printed), *markers))


def _merge_printed(parts: Sequence[PrintedCharacteristics]) -> PrintedCharacteristics:
    return PrintedCharacteristics(
        [item for part in parts for item in part.types],
        [item for part in parts for item in part.abilities],
        [item for part in parts for item in part.details],
    )


def _list_properties(printed: PrintedCharacteristics) -> tuple[tuple[NamedNode, RdfTerm], ...]:
    return (
        *((to_named_node("mtg:printedType"), item) for item in printed.types),
        *((to_named_node("mtg:printedAbility"), ability) for ability in printed.abilities),
        *printed.details,
    )
