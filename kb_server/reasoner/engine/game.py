"""The parsed scenario, and the game that adds its objects and events to working memory and runs the stages."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pyoxigraph import Literal, NamedNode

from kb_server.errors import BadInput, Message
from kb_server.rdf.namespaces import to_named_node
from kb_server.reasoner.engine.inference import Firing, InferenceEngine
from kb_server.reasoner.engine.rules import InferenceRule, Stage
from kb_server.reasoner.engine.working_memory import CLOCK, RDF_TYPE, Fact, RdfTerm, WorkingMemory

STATUS, CURRENT_OBJECT, REPRESENTED_BY = map(
    to_named_node, ("mtg:eventStatus", "mtg:currentObject", "mtg:representedBy")
)
STOPPED = to_named_node("mtg:stopped")
PROPOSED, HAPPENING, PAST = map(to_named_node, ("mtg:proposed", "mtg:happening", "mtg:past"))
CONSEQUENCES = (Stage.ACT, Stage.FINISH, Stage.REPLACE, (Stage.MOVE, Stage.LAYERS), Stage.TRIGGER, Stage.LINKS)

type PropertyValue = RdfTerm | Name | EffectId | Piece | Face
type Properties = tuple[tuple[NamedNode, PropertyValue], ...]


@dataclass(frozen=True)
class Name:
    """A reference to a player, or to the current object of the piece with this name when the event happens."""

    text: str


@dataclass(frozen=True)
class EffectId:
    text: str


@dataclass(frozen=True, eq=False)
class Face:
    """One set of characteristics of a piece that has several: a face, or split halves combined."""

    piece_name: str
    abilities: tuple[NamedNode, ...]
    properties: tuple[tuple[NamedNode, RdfTerm], ...]


@dataclass(frozen=True)
class Piece:
    """A card, token or copy, with its printed characteristics."""

    name: str
    location: str
    properties: Properties = ()


@dataclass(frozen=True)
class Event:
    """`choices` are resolved after the events of `during`, which may create the chosen object."""

    properties: Properties
    choices: Properties = ()
    during: tuple[EventBatch, ...] = ()


@dataclass(frozen=True)
class EventBatch:
    """Simultaneous events."""

    verb: str
    events: tuple[Event, ...]


@dataclass(frozen=True)
class StartingLink:
    kind: NamedNode
    source: Name
    target: Name
    location: str


@dataclass(frozen=True)
class Scenario:
    """By object name, `abilities` has the abilities of the initial face and `cards` the card name."""

    players: tuple[str, ...]
    objects: tuple[tuple[Piece, Properties], ...]
    links: tuple[StartingLink, ...]
    effects: tuple[EventBatch, ...]
    events: tuple[EventBatch, ...]
    abilities: dict[str, tuple[NamedNode, ...]]
    cards: dict[str, str]


class Game:
    """User-supplied names are stored only in `names`. The facts contain generated nodes, so no name reaches a query."""

    def __init__(self, rules: Sequence[InferenceRule], facts: WorkingMemory) -> None:
        self.facts = facts
        self.names: dict[RdfTerm, str] = {}
        self._engine = InferenceEngine(rules, facts)
        self._nodes: dict[str, NamedNode] = {}
        self._effects: defaultdict[EffectId, NamedNode] = defaultdict(facts.create_node)
        self._face_nodes: dict[Face, NamedNode] = {}
        self.used_faces: dict[Face, None] = {}
        self.time = 0

    def load_scenario(self, declarations: Iterable[Fact], scenario: Scenario) -> None:
        for fact in declarations:
            self.facts.add(fact)
        for seat, player in enumerate(scenario.players):
            properties = ((RDF_TYPE, to_named_node("mtg:Player")), (to_named_node("mtg:seat"), Literal(seat)))
            self._add_properties(self._create_named_node(player), properties)
        for piece, _ in scenario.objects:
            card, game_object = self._add_piece(piece), self.facts.create_node()
            self.facts.add((card, CURRENT_OBJECT, game_object))
            self._add_properties(game_object, ((REPRESENTED_BY, card), (to_named_node("mtg:timestamp"), Literal(0))))
        for piece, state in scenario.objects:
            self._add_properties(self.resolve_name(Name(piece.name)), state)
        self._advance_clock()
        self._run_consequences()
        for effect in scenario.effects:
            self._run_batch(effect)
        # Links are added after the effects, or an initial control effect would end them.
        links = dict(self._add_link(link) for link in scenario.links)
        self._run_consequences()
        for fact, description in links.items():
            if fact not in self.facts:
                raise BadInput(
                    Message(
                        "{description} cannot hold: check each one's zone, and which is `from`", description=description
                    )
                )
        self._engine.pop_firings()

    def run_step(self, batch: EventBatch) -> list[Firing]:
        self._run_batch(batch)
        while self._engine.apply_stage(Stage.STATE_BASED):
            self._run_consequences()
        self._engine.run_stages(Stage.LEGALITY, Stage.STACK)
        return self._engine.pop_firings()

    def discard_unreachable_facts(self) -> None:
        """Remove facts that no later event can match, so that the cost of a step does not grow with the history.

        One round is enough: facts that it makes unreachable are removed in the next step.
        """
        self._engine.apply_stage(Stage.FORGET)
        self._engine.pop_firings()
        self.facts.compact_store()

    def resolve_name(self, name: Name) -> NamedNode:
        """Return the player or current object for `name`. A piece without an object resolves to itself, in no zone."""
        node = self._nodes.get(name.text) or self._create_named_node(name.text)
        game_object = self.facts.get_value(node, CURRENT_OBJECT)
        return game_object if isinstance(game_object, NamedNode) else node

    def get_name(self, node: RdfTerm) -> str | None:
        piece = self.facts.get_value(node, REPRESENTED_BY) if isinstance(node, NamedNode) else None
        return self.names.get(piece or node)

    def _add_link(self, link: StartingLink) -> tuple[Fact, str]:
        source, kind, target = self.resolve_name(link.source), link.kind, self.resolve_name(link.target)
        is_symmetric = (kind, RDF_TYPE, to_named_node("owl:SymmetricProperty")) in self.facts
        if is_symmetric and (target, kind, source) in self.facts:
            source, target = target, source
        description = Message(
            "{location}: this link from {source!r} to {target!r}",
            location=link.location,
            source=link.source.text,
            target=link.target.text,
        )
        if source == target:
            raise BadInput(Message("{description} needs two different objects", description=description))
        if (kind, RDF_TYPE, to_named_node("owl:FunctionalProperty")) in self.facts:
            for end in (source, target) if is_symmetric else (source,):
                incoming = self.facts.get_subjects(kind, end) if is_symmetric else ()
                if {self.facts.get_value(end, kind), *incoming} - {None, source, target}:
                    raise BadInput(
                        Message(
                            "{location}: {name!r} can have only one link of this kind",
                            location=link.location,
                            name=self.get_name(end),
                        )
                    )
        self.facts.add((source, kind, target))
        return (source, kind, target), description

    def _run_batch(self, batch: EventBatch) -> None:
        events = [(self.facts.create_node(), event) for event in batch.events]
        for node, event in events:
            self._add_properties(node, (*event.properties, (STATUS, PROPOSED)))
        self._engine.run_stages(Stage.LEGALITY, Stage.PREPARE, Stage.CHECK)
        self._mark_events_past(PROPOSED)
        allowed_events = [(node, event) for node, event in events if not self.facts.get_value(node, STOPPED)]
        for _, event in allowed_events:
            for nested_batch in event.during:
                self._run_batch(nested_batch)
        self._advance_clock()
        for node, event in allowed_events:
            self._add_properties(node, event.choices)
            self.facts.set_value(node, STATUS, HAPPENING)
        self._run_consequences()

    def _run_consequences(self) -> None:
        self._engine.run_stages(Stage.LEGALITY, *CONSEQUENCES)
        self._mark_events_past(HAPPENING)
        for face, node in self._face_nodes.items():
            if face not in self.used_faces and self.facts.get_subjects(to_named_node("mtg:usesFace"), node):
                self.used_faces[face] = None

    def _mark_events_past(self, status: NamedNode) -> None:
        for event in self.facts.get_subjects(STATUS, status):
            self.facts.set_value(event, STATUS, PAST)

    def _advance_clock(self) -> None:
        self.time += 1
        self.facts.set_value(to_named_node("mtg:game"), CLOCK, Literal(self.time))

    def _add_properties(self, subject: NamedNode, properties: Properties) -> None:
        for predicate, value in properties:
            self.facts.add((subject, predicate, self._to_term(value)))

    def _to_term(self, value: PropertyValue) -> RdfTerm:
        match value:
            case Name():
                return self.resolve_name(value)
            case Piece():
                return self._add_piece(value)
            case Face():
                if value not in self._face_nodes:
                    node = self._face_nodes[value] = self.facts.create_node()
                    self.names[node] = value.piece_name
                    self._add_properties(node, value.properties)
                return self._face_nodes[value]
            case EffectId():
                self.names[self._effects[value]] = value.text
                return self._effects[value]
        return value

    def _add_piece(self, piece: Piece) -> NamedNode:
        if piece.name in self._nodes and self.facts.get_value(self._nodes[piece.name], CURRENT_OBJECT):
            raise BadInput(
                Message(
                    "{location}: {name!r} still exists; give the new object another name",
                    location=piece.location,
                    name=piece.name,
                )
            )
        node = self._create_named_node(piece.name)
        self._add_properties(node, piece.properties)
        return node

    def _create_named_node(self, name: str) -> NamedNode:
        node = self._nodes[name] = self.facts.create_node()
        self.names[node] = name
        return node
