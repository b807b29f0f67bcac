"""Edits a scenario item by item, and builds the localized menus of the editor."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, starmap
from pathlib import Path

import yaml

from kb_server.catalog.names import make_link
from kb_server.errors import BadInput, Message
from kb_server.rdf.namespaces import make_iri, to_named_node
from kb_server.rdf.snapshot import Snapshot
from kb_server.reasoner.engine.rules import RULES_DIRECTORY
from kb_server.reasoner.explanation.formatter import get_vocabulary_labels, load_phrases
from kb_server.reasoner.scenario.document import DocumentNode, parse_scenario_document
from kb_server.reasoner.scenario.examples import list_examples
from kb_server.reasoner.scenario.schema import (
    CARD_KEYS,
    DESCRIPTIVE_KEYS,
    EVENT_SCHEMAS,
    LINK_KEYS,
    OBJECT_KEYS,
    RESOLVE_TRIGGER,
    SECTIONS,
    EventSchema,
    KeySchema,
)
from kb_server.reasoner.scenario.vocabulary import ScenarioVocabulary

type PlainValue = str | list[PlainValue] | dict[str, PlainValue] | None


@dataclass(frozen=True)
class MenuField:
    """`sort` is the `KeySchema.value_type` of `key`. `many` allows several values."""

    key: str
    sort: str
    label: str
    required: bool
    many: bool


@dataclass(frozen=True)
class Menu:
    """A form that adds one item to the section `part` of a scenario. An event menu has a `verb` and a `label`."""

    id: str
    part: str
    fields: tuple[MenuField, ...]
    verb: str | None = None
    label: str | None = None


@dataclass(frozen=True)
class Menus:
    """`words` has the label of each word by value type, and `examples` the title of each example by mechanic."""

    words: dict[str, dict[str, str]]
    menus: tuple[Menu, ...]
    examples: dict[str, dict[str, str]]


class _Dumper(yaml.SafeDumper):
    """Quotes only strings that look like null, because the reader treats all other scalars as strings."""


_Dumper.yaml_implicit_resolvers = {}
_Dumper.add_implicit_resolver("tag:yaml.org,2002:null", re.compile("^(?:~|null|Null|NULL|)$"), None)


class ScenarioDraft:
    """`parts` has a list of items for each section. Descriptive keys are dropped, as an edit invalidates them."""

    def __init__(self, text: str) -> None:
        sections = parse_scenario_document(text, "scenario").read_fields((*SECTIONS, *DESCRIPTIVE_KEYS))
        items = {part: sections[part].list_items() if part in sections else [] for part in SECTIONS}
        self.parts: dict[str, list[PlainValue]] = {
            part: list(map(_to_plain_value, nodes)) for part, nodes in items.items()
        }
        self.parts["objects"] = [
            {name: _to_plain_value(node)} for group in items["objects"] for name, node in group.read_mapping().items()
        ]

    def add(self, menu: Menu, answers: Mapping[str, Sequence[str]]) -> None:
        item: dict[str, PlainValue] = {}
        for field in menu.fields:
            if values := [text for answer in answers.get(field.key, ()) if (text := " ".join(answer.split()))]:
                item[field.key] = [*values] if field.many else values[0]
        if menu.verb:
            self.parts[menu.part].append({menu.verb: item})
        elif menu.part == "objects":
            self.parts[menu.part].append({self._check_new_name(item.pop("name", item.get("card"))): item})
        else:
            self.parts[menu.part].append(item.get("name", item))

    def remove(self, part: str, index: int) -> None:
        if not 0 <= index < len(self.parts.get(part, ())):
            raise BadInput(Message("the scenario has no such item to remove"))
        del self.parts[part][index]

    def list_effect_ids(self) -> list[str]:
        """List the ids of all effects, including those that start in nested events."""
        return list(dict.fromkeys(_find_values("id", [self.parts["effects"], self.parts["events"]])))

    def to_yaml(self) -> str:
        document = {part: items for part, items in (self.parts | {"objects": self.get_objects()}).items() if items}
        return yaml.dump(document, Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=None)

    def get_objects(self) -> dict[str, PlainValue]:
        return {name: keys for item in self.parts["objects"] if isinstance(item, dict) for name, keys in item.items()}

    def _check_new_name(self, name: PlainValue) -> str:
        if not isinstance(name, str):
            raise BadInput(Message("give the object a name or a card"))
        if name in self.get_objects():
            raise BadInput(Message("there is already an object named {name!r}: give this one another name", name=name))
        return name


def build_menus(snapshot: Snapshot, language: str, rule_directory: Path = RULES_DIRECTORY) -> Menus:
    def get_label(iri: str) -> str | None:
        return make_link(snapshot, iri).labels.get(language)

    labels = get_vocabulary_labels(snapshot, ScenarioVocabulary(snapshot, rule_directory), language)
    labels["word"] = load_phrases("causes", language)
    group_labels, titles = load_phrases("example_groups", language), {}
    for directory, examples in groupby(list_examples().examples, lambda example: example.id.partition("/")[0]):
        mechanic = group_labels.get(directory) or get_label(make_iri("term", directory)) or directory
        titles[mechanic] = {example.id: example.titles.get(language, example.id) for example in examples}
    return Menus(labels, _build_section_menus(load_phrases("keys", language), get_label), titles)


def _build_section_menus(key_labels: dict[str, str], get_label: Callable[[str], str | None]) -> tuple[Menu, ...]:
    def build_field(key: str, schema: KeySchema, *, required: bool = False) -> MenuField:
        label = key_labels.get(key) or (schema.predicate and get_label(to_named_node(schema.predicate).value)) or key
        # Free text has a single input, even for a list.
        many = schema.value_type == "type" or (schema.is_list and schema.value_type != "new")
        return MenuField(key, schema.value_type, label, required, many)

    def build_event_menu(verb: str, schema: EventSchema) -> Menu:
        primary_key, fields = schema.required_keys[0], []
        for key, key_schema in schema.keys.items():
            # An effect must be named when it starts, so that it can be selected when it expires.
            is_new_effect = key_schema.value_type == "effect" and key != primary_key
            field_schema = key_schema._replace(value_type="new") if is_new_effect else key_schema
            fields.append(build_field(key, field_schema, required=is_new_effect or key in schema.required_keys))
        fields.sort(key=lambda field: (not field.required, field.many))
        fields += starmap(build_field, CARD_KEYS.items()) if verb == "create" else ()
        label = get_label(to_named_node(schema.event_class).value) or verb
        return Menu(f"{verb}-{primary_key}", "events", tuple(fields), verb, label)

    object_fields = [build_field(key, schema) for key, schema in OBJECT_KEYS.items() if key != "kind"]
    link_labels = key_labels | {"to": key_labels["link_to"]}
    link_fields = [
        MenuField(key, schema.value_type, link_labels[key], True, False) for key, schema in LINK_KEYS.items()
    ]
    return (
        Menu("player", "players", (build_field("name", KeySchema("new"), required=True),)),
        Menu("object", "objects", (build_field("name", KeySchema("new")), *object_fields)),
        Menu("link", "links", tuple(link_fields)),
        *starmap(build_event_menu, (("resolve", RESOLVE_TRIGGER), *EVENT_SCHEMAS.items())),
    )


def _to_plain_value(node: DocumentNode) -> PlainValue:
    if isinstance(node.value, dict):
        return {key: _to_plain_value(child) for key, child in node.value.items()}
    return list(map(_to_plain_value, node.value)) if isinstance(node.value, list) else node.value


def _find_values(key: str, item: PlainValue) -> Iterator[str]:
    if isinstance(item, dict):
        if isinstance(value := item.get(key), str):
            yield value
        item = list(item.values())
    for child in item if isinstance(item, list) else ():
        yield from _find_values(key, child)
