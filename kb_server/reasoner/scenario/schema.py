"""The scenario format. The reader, the editor's menus and the JSON Schema are all derived from these tables."""

from collections.abc import Mapping
from typing import NamedTuple

type KeySchemas = Mapping[str, KeySchema]
type JsonSchema = dict[str, object]


class KeySchema(NamedTuple):
    """`value_type` is a word kind, `object`, `player`, `anything`, `effect`, `flag`, `number`, or `new` for a new name.

    `predicate` is the property that stores the value. If `is_declinable`, `no` or `none` means no value.
    """

    value_type: str
    predicate: str = ""
    is_list: bool = False
    is_declinable: bool = False


class EventSchema(NamedTuple):
    event_class: str
    keys: KeySchemas
    other_required_keys: tuple[str, ...] = ()

    @property
    def required_keys(self) -> tuple[str, ...]:
        """The first may be implicit (`untap: Ana`), and a list under it creates one event for each item."""
        return (next(iter(self.keys)), *self.other_required_keys)


SECTIONS = ("players", "objects", "links", "effects", "events")
DESCRIPTIVE_KEYS = ("id", "name", "title", "description", "notes", "comment", "rules", "source", "expect")
PIECE_KINDS = frozendict(card="mtg:PhysicalCard", token="mtg:Token", copy="mtg:CardCopy")

OBJECT = frozendict(object=KeySchema("object", "mtg:object"))
PLAYER = frozendict(player=KeySchema("player", "mtg:player"))
RECIPIENT = frozendict(to=KeySchema("anything", "mtg:recipient"))
EFFECT_ID = frozendict(id=KeySchema("effect", "mtg:effect"))
TARGETS = frozendict(targets=KeySchema("anything", "mtg:target", is_list=True, is_declinable=True))
CHOICES = frozendict(choose=KeySchema("anything", "mtg:choice", is_declinable=True)) | TARGETS

LINK_KEYS = frozendict({"from": KeySchema("object"), "kind": KeySchema("link"), "to": KeySchema("anything")})
CARD_KEYS = frozendict(
    card=KeySchema("new"),
    types=KeySchema("type", is_list=True),
    subtypes=KeySchema("new", is_list=True),
    abilities=KeySchema("ability", is_list=True),
    owner=KeySchema("player"),
)
STATE_KEYS = frozendict(exile_instead=KeySchema("flag", "mtg:exileInstead")) | TARGETS
OBJECT_KEYS = frozendict(
    **CARD_KEYS,
    controller=KeySchema("player"),
    zone=KeySchema("zone"),
    token=KeySchema("flag"),
    kind=KeySchema("new"),
    **STATE_KEYS,
)
TOKEN_KEYS = tuple(key for key in OBJECT_KEYS if key not in ("zone", *STATE_KEYS))

DAMAGE_KEYS = frozendict(
    source=KeySchema("object", "mtg:damageSource"),
    **RECIPIENT,
    amount=KeySchema("number", "mtg:amount"),
    combat=KeySchema("flag", "mtg:inCombat"),
    prevented=KeySchema("number", "mtg:amountPrevented"),
    dies=KeySchema("object", "mtg:lethalTo", is_list=True, is_declinable=True),
)
EFFECT_KEYS = frozendict(
    control=KeySchema("player", "mtg:givesControlTo"),
    add_type=KeySchema("type", "mtg:addsType"),
    remove_type=KeySchema("type", "mtg:removesType"),
    lose_abilities=KeySchema("flag", "mtg:removesAbilities"),
)
MOVE_KEYS = frozendict(
    to=KeySchema("zone", "mtg:destination"), cause=KeySchema("word", "mtg:cause"), controller=PLAYER["player"]
)
CREATE_KEYS = frozendict(object=KeySchema("new", "mtg:newPiece"), copy_of=OBJECT["object"])
TRIGGER_KEYS = frozendict(
    trigger=KeySchema("trigger", "mtg:triggerKind"),
    source=OBJECT["object"],
    copy=KeySchema("new", "mtg:newPiece", is_declinable=True),
    cast=KeySchema("flag", "mtg:casts"),
)

RESOLVE_TRIGGER = EventSchema("mtg:TriggerResolution", TRIGGER_KEYS | CHOICES)
EVENT_SCHEMAS = frozendict(
    resolve=EventSchema("mtg:SpellResolution", OBJECT | CHOICES),
    damage=EventSchema("mtg:Damage", DAMAGE_KEYS | TARGETS, ("to",)),
    apply=EventSchema("mtg:EffectStart", OBJECT | EFFECT_ID | EFFECT_KEYS),
    expire=EventSchema("mtg:EffectEnd", EFFECT_ID),
    move=EventSchema("mtg:Move", OBJECT | TARGETS | MOVE_KEYS, ("to",)),
    create=EventSchema("mtg:Creation", CREATE_KEYS | TARGETS),
    attach=EventSchema("mtg:Attachment", OBJECT | RECIPIENT, ("to",)),
    phase_out=EventSchema("mtg:PhasingOut", OBJECT),
    untap=EventSchema("mtg:UntapStep", PLAYER),
    leave=EventSchema("mtg:Departure", PLAYER),
)

# A synonym applies only where its canonical key is allowed and the synonym itself is not.
SYNONYMS = frozendict(
    dict.fromkeys(("from", "object"), "source")
    | dict.fromkeys(("zone", "host", "recipient"), "to")
    | dict.fromkeys(("keywords", "ability"), "abilities")
    | {"choice": "choose", "spell": "object", "effect": "id", "controller": "control", "flashback": "exile_instead"}
)

STRING: JsonSchema = {"type": "string"}
JSON_TYPES: dict[str, JsonSchema] = {"flag": {"type": "boolean"}, "number": {"type": "integer", "minimum": 0}}


def build_json_schema() -> JsonSchema:
    """Build the JSON Schema of a scenario in canonical form. The reader accepts more forms."""
    events = {verb: _describe_event(schema) for verb, schema in EVENT_SCHEMAS.items()}
    events["resolve"] = {"anyOf": [events["resolve"], _describe_event(RESOLVE_TRIGGER)]}
    sections: dict[str, JsonSchema] = {
        "players": _describe_array(STRING),
        "objects": {"type": "object", "additionalProperties": _describe_keys(OBJECT_KEYS)},
        "links": _describe_array(_describe_keys(LINK_KEYS, *LINK_KEYS)),
        "effects": _describe_array(events["apply"]),
        "events": _describe_array({"type": "object", "properties": events, "required": []}),
    }
    return {"type": "object", "properties": sections, "required": ["players"]}


def _describe_event(schema: EventSchema) -> JsonSchema:
    forms = [_describe_keys(schema.keys, *schema.required_keys), STRING]
    return {"anyOf": [*forms, _describe_array({"anyOf": forms})]}


def _describe_keys(keys: KeySchemas, *required_keys: str) -> JsonSchema:
    properties = {
        key: _describe_array(STRING) if schema.is_list else JSON_TYPES.get(schema.value_type, STRING)
        for key, schema in keys.items()
    }
    return {"type": "object", "properties": properties, "required": list(required_keys)}


def _describe_array(items: JsonSchema) -> JsonSchema:
    return {"type": "array", "items": items}
