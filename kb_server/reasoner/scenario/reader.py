"""Validates a document against the scenario format, and converts it to a `Scenario`."""

from collections.abc import Collection, Iterable, Iterator
from itertools import filterfalse

from pyoxigraph import Literal, NamedNode

from kb_server.errors import InputTooLargeError, Message
from kb_server.rdf.namespaces import to_named_node
from kb_server.rdf.snapshot import Snapshot
from kb_server.reasoner.engine.game import (
    EffectId,
    Event,
    EventBatch,
    Name,
    Piece,
    Properties,
    PropertyValue,
    Scenario,
    StartingLink,
)
from kb_server.reasoner.engine.working_memory import RDF_TYPE, TRUE
from kb_server.reasoner.scenario.characteristics import CharacteristicsReader, build_characteristics
from kb_server.reasoner.scenario.document import FALSE_WORDS, TRUE_WORDS, DocumentNode, normalize_key
from kb_server.reasoner.scenario.schema import (
    CHOICES,
    DESCRIPTIVE_KEYS,
    EVENT_SCHEMAS,
    LINK_KEYS,
    OBJECT_KEYS,
    PIECE_KINDS,
    RESOLVE_TRIGGER,
    SECTIONS,
    STATE_KEYS,
    SYNONYMS,
    TOKEN_KEYS,
    EventSchema,
    KeySchema,
    KeySchemas,
)
from kb_server.reasoner.scenario.vocabulary import ScenarioVocabulary

MAX_PLAYERS = 16
MAX_OBJECTS = 500
MAX_EFFECTS = 100
MAX_EVENTS = 2000

type Fields = dict[str, DocumentNode]


class ScenarioReader:
    """An event whose class is not in the rules' `referenced_iris` is rejected, because it would have no effect."""

    def __init__(self, snapshot: Snapshot, vocabulary: ScenarioVocabulary, referenced_iris: Collection[object]) -> None:
        self._characteristics_reader = CharacteristicsReader(snapshot, vocabulary)
        self._vocabulary, self._referenced_iris = vocabulary, referenced_iris
        self._players: list[str] = []
        self._objects: set[str] = set()
        self._abilities: dict[str, tuple[NamedNode, ...]] = {}
        self._cards: dict[str, str] = {}
        self._effects: set[str] = set()
        self._event_count = 0

    def read_scenario(self, document: DocumentNode) -> Scenario:
        sections = document.read_fields((*SECTIONS, *DESCRIPTIVE_KEYS), ["players"])
        items = {key: sections[key].list_items() if key in sections else [] for key in SECTIONS}
        for node in items["players"]:
            if node.read_text() in self._players:
                node.raise_error(Message("the player {name!r} is given twice", name=node.read_text()))
            self._players.append(node.read_text())
            _check_limit(len(self._players), MAX_PLAYERS, Message("players"), node)
        object_nodes = {}
        for entries in items["objects"]:
            for key, node in entries.read_mapping().items():
                name = self._declare_object(DocumentNode(key, node.location))
                if name in object_nodes:
                    node.raise_error(Message("{name!r} is given twice", name=name))
                object_nodes[name] = node
        return Scenario(
            players=tuple(self._players),
            objects=tuple(self._read_initial_object(name, node) for name, node in object_nodes.items()),
            links=tuple(map(self._read_link, items["links"])),
            effects=tuple(self._read_batch(DocumentNode({"apply": node}, node.location)) for node in items["effects"]),
            events=tuple(map(self._read_batch, items["events"])),
            abilities=self._abilities,
            cards=self._cards,
        )

    def _declare_object(self, node: DocumentNode) -> str:
        if (name := node.read_text()) in self._players:
            node.raise_error(Message("{name!r} is already the name of a player", name=name))
        self._objects.add(name)
        _check_limit(len(self._objects), MAX_OBJECTS, Message("objects"), node)
        return name

    def _read_name(self, value_type: str, node: DocumentNode) -> Name:
        name = node.read_text()
        players = self._players if value_type != "object" else []
        objects = self._objects if value_type != "player" else set()
        if name not in players and name not in objects:
            description = "player or object" if value_type == "anything" else value_type
            node.raise_unknown(description, name, [*players, *objects])
        return Name(name)

    def _is_declined(self, node: DocumentNode) -> bool:
        return node.is_one_of(FALSE_WORDS) and node.read_text() not in (*self._objects, *self._players)

    def _read_initial_object(self, name: str, node: DocumentNode) -> tuple[Piece, Properties]:
        fields = node.read_fields(OBJECT_KEYS, synonyms=SYNONYMS)
        owner, controller = self._read_owner_and_controller(fields, is_token=False)
        zone = self._vocabulary.read_word("zone", fields.get("zone", DocumentNode("battlefield", node.location)))
        state: Properties = ((to_named_node("mtg:inZone"), zone), (to_named_node("mtg:defaultController"), controller))
        state += self._read_properties(STATE_KEYS, fields)
        piece, face_properties = self._read_piece(name, node.location, fields, owner, self._vocabulary.spellings[zone])
        return piece, state + face_properties

    def _read_owner_and_controller(self, fields: Fields, *, is_token: bool) -> tuple[Name, Name]:
        players = {key: self._read_name("player", fields[key]) for key in ("owner", "controller") if key in fields}
        first_player = Name(self._players[0])
        owner = players.get("owner", players.get("controller", first_player) if is_token else first_player)
        return owner, players.get("controller", owner)

    def _read_piece(
        self, name: str, location: str, fields: Fields, owner: Name, zone: str | None
    ) -> tuple[Piece, Properties]:
        """Return the piece and the face properties of its first object. `zone` is None for a created token."""
        explicit, card = self._characteristics_reader.read_fields(fields), None
        if "card" in fields:
            card = self._characteristics_reader.read_card(fields["card"])
            self._cards[name] = fields["card"].read_text()
        characteristics = build_characteristics(name, explicit, card, zone, self._vocabulary)
        self._abilities[name] = tuple(dict.fromkeys(characteristics.initial.abilities))
        is_token = zone is None or self._vocabulary.resolve_word("type", "token") in explicit.types
        kind = "token" if (fields["token"].read_boolean() if "token" in fields else is_token) else "card"
        if "kind" in fields and (kind := normalize_key(fields["kind"].read_text())) not in PIECE_KINDS:
            fields["kind"].raise_unknown("kind", kind, PIECE_KINDS)
        piece_class = to_named_node(PIECE_KINDS["copy" if characteristics.is_copy else kind])
        properties: Properties = ((RDF_TYPE, piece_class), (to_named_node("mtg:owner"), owner))
        return Piece(name, location, properties + characteristics.piece_properties), characteristics.object_properties

    def _read_link(self, node: DocumentNode) -> StartingLink:
        fields = node.read_fields(LINK_KEYS, required=LINK_KEYS)
        source, target = (self._read_name(LINK_KEYS[key].value_type, fields[key]) for key in ("from", "to"))
        return StartingLink(self._vocabulary.read_word("link", fields["kind"]), source, target, node.location)

    def _read_batch(self, node: DocumentNode) -> EventBatch:
        if len(verbs := {key for key in node.read_mapping() if key != "dies"}) != 1:
            node.raise_error(Message("expected one event in each item of the list, found {count}", count=len(verbs)))
        fields = node.read_fields((*EVENT_SCHEMAS, "dies"))
        dies = fields.pop("dies", None)
        if not fields or not any(body.list_items() for body in fields.values()):
            node.raise_error(Message("the event is empty"))
        ((verb, body),) = fields.items()
        items = body.list_items()
        if verb == "resolve" and len(items) > 1:
            body.raise_error(Message("spells and triggers resolve one at a time"))
        if not dies and len(items) > 1 and isinstance(last := items[-1].value, dict) and list(last) == ["dies"]:
            dies, items = last["dies"], items[:-1]
        if dies:
            if verb != "damage":
                dies.raise_error(Message("only damage takes 'dies'"))
            items = self._distribute_deaths(items, dies)
        events = tuple(event for item in items for event in self._read_events(verb, item))
        if verb == "apply":
            self._start_effects(events, body)
        elif verb == "move":
            moved = {dict(event.properties)[to_named_node("mtg:object")] for event in events}
            if len(moved) < len(events):
                body.raise_error(Message("an object cannot move twice at once"))
        return EventBatch(verb, events)

    def _distribute_deaths(self, items: list[DocumentNode], dies: DocumentNode) -> list[DocumentNode]:
        """Assign each death in `dies` to the `items` that damage that object, or to all items if none does."""
        entries = [item.read_fields(EVENT_SCHEMAS["damage"].keys, ["to"], SYNONYMS) for item in items]
        deaths = {
            self._read_name("object", node).text: node for node in filterfalse(self._is_declined, dies.list_items())
        }
        recipients = {fields["to"].read_text() for fields in entries}
        unassigned = [node for name, node in deaths.items() if name not in recipients]
        _check_limit(len(entries) * len(unassigned), MAX_EVENTS, Message("events"), dies)
        for fields in entries:
            death_nodes = [*filter(None, [fields.get("dies"), deaths.get(fields["to"].read_text())]), *unassigned]
            fields["dies"] = DocumentNode([death for node in death_nodes for death in node.list_items()], dies.location)
        return [DocumentNode(fields, item.location) for fields, item in zip(entries, items, strict=True)]

    def _start_effects(self, events: Iterable[Event], node: DocumentNode) -> None:
        """Register the effect ids of `events`. Events that differ only in their object may share an id."""
        distinct = {
            frozenset(pair for pair in event.properties if pair[0] != to_named_node("mtg:object")) for event in events
        }
        for effect in sorted(value.text for pairs in distinct for _, value in pairs if isinstance(value, EffectId)):
            if effect in self._effects:
                node.raise_error(Message("the effect {effect!r} is already in force", effect=effect))
            self._effects.add(effect)
        _check_limit(len(self._effects), MAX_EFFECTS, Message("effects in force at once"), node)

    def _read_events(self, verb: str, node: DocumentNode) -> Iterator[Event]:
        schema = EVENT_SCHEMAS[verb]
        if verb == "resolve" and self._is_trigger(node):
            schema = RESOLVE_TRIGGER
        if to_named_node(schema.event_class) not in self._referenced_iris:
            node.raise_error(Message("no rule covers the event {verb!r}", verb=verb))
        primary_key = schema.required_keys[0]
        if not isinstance(node.value, dict):
            node = DocumentNode({primary_key: node}, node.location)
        extra_keys = {"create": TOKEN_KEYS, "resolve": ("during",)}.get(verb, ())
        fields = node.read_fields((*schema.keys, *extra_keys), schema.required_keys, SYNONYMS)
        self._normalize_fields(verb, node, fields)
        during = tuple(map(self._read_batch, fields["during"].list_items())) if "during" in fields else ()
        subjects = fields[primary_key]
        for subject in subjects.list_optional_item() if verb == "resolve" else subjects.list_items():
            self._event_count += 1
            _check_limit(self._event_count, MAX_EVENTS, Message("events"), node)
            yield self._build_event(verb, schema, fields | {primary_key: subject}, during)

    def _is_trigger(self, node: DocumentNode) -> bool:
        if isinstance(node.value, dict):
            return any(normalize_key(key) == "trigger" for key in node.value)
        return node.read_text() not in self._objects and self._vocabulary.is_declared("trigger", node.read_text())

    def _normalize_fields(self, verb: str, node: DocumentNode, fields: Fields) -> None:
        """Unregister expiring effects, generate missing names, and convert a boolean `prevented` to an amount."""
        if verb == "apply":
            if not fields.keys() - {"id", "object"}:
                node.raise_error(
                    Message("the effect does nothing: give control, add_type, remove_type or lose_abilities")
                )
            fields.setdefault("id", DocumentNode(f"#{self._event_count}", node.location))
        elif verb == "expire":
            for effect_node in fields["id"].list_items():
                if effect_node.read_text() not in self._effects:
                    effect_node.raise_unknown("effect in force", effect_node.read_text(), self._effects)
                self._effects.remove(effect_node.read_text())
        elif "prevented" in fields and fields["prevented"].is_one_of((TRUE_WORDS | FALSE_WORDS) - {"0", "1"}):
            prevents_all = fields["prevented"].read_boolean()
            amount = fields.get("amount", DocumentNode("1", node.location))
            fields["prevented"] = amount if prevents_all else DocumentNode("0", node.location)
        elif (copy_node := fields.get("copy") or fields.get("cast")) and copy_node.is_one_of(TRUE_WORDS):
            fields["copy"] = DocumentNode(f"copy #{self._event_count + 1}", node.location)

    def _build_event(self, verb: str, schema: EventSchema, fields: Fields, during: tuple[EventBatch, ...]) -> Event:
        properties: Properties = ((RDF_TYPE, to_named_node(schema.event_class)),)
        keys = dict(schema.keys)
        if verb == "create":
            owner, controller = self._read_owner_and_controller(fields, is_token=True)
            name = fields.pop("object")
            piece, _ = self._read_piece(self._declare_object(name), name.location, fields, owner, None)
            properties += ((to_named_node("mtg:newPiece"), piece), (to_named_node("mtg:player"), controller))
        if any(map(self._is_declined, fields["choose"].list_items() if "choose" in fields else ())):
            properties += ((to_named_node("mtg:declines"), TRUE),)
        # A choice can select the trigger, or determine whether a spell resolves, so it is resolved with the proposal.
        is_early = verb == "resolve" and not during
        choices = {key: keys.pop(key) for key in CHOICES if key in keys and not is_early}
        return Event(properties + self._read_properties(keys, fields), self._read_properties(choices, fields), during)

    def _read_properties(self, keys: KeySchemas, fields: Fields) -> Properties:
        return tuple(
            (to_named_node(schema.predicate), value)
            for key, schema in keys.items()
            if key in fields
            for value in self._read_values(schema, fields[key])
        )

    def _read_values(self, schema: KeySchema, node: DocumentNode) -> Iterable[PropertyValue]:
        if schema.value_type == "type":
            return self._vocabulary.read_words("type", node)
        items = node.list_items() if schema.is_list else node.list_optional_item()
        accepted = filterfalse(self._is_declined, items) if schema.is_declinable else items
        return (self._read_value(schema.value_type, item) for item in accepted)

    def _read_value(self, value_type: str, node: DocumentNode) -> PropertyValue:
        match value_type:
            case "object" | "player" | "anything":
                return self._read_name(value_type, node)
            case "flag":
                return Literal(node.read_boolean())
            case "number":
                return Literal(node.read_integer())
            case "word":
                return Literal(normalize_key(node.read_text()))
            case "effect":
                return EffectId(node.read_text())
            case "new":
                return Piece(self._declare_object(node), node.location)
        return self._vocabulary.read_word(value_type, node)


def _check_limit(count: int, limit: int, description: str, node: DocumentNode) -> None:
    if count > limit:
        raise InputTooLargeError(
            Message(
                "{location}: a scenario is limited to {limit:,} {description}",
                location=node.location,
                limit=limit,
                description=description,
            )
        )
