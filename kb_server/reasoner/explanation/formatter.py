"""Formats nodes, facts, events and cited rules with the scenario's names, in the user's language."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from pyoxigraph import Literal, NamedNode

from kb_server.catalog.citations import Citation, get_citation
from kb_server.catalog.names import make_link
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.rdf.namespaces import BASE_IRI, PREFIXES, make_version_iri, to_named_node
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot
from kb_server.reasoner.engine.game import EffectId, Event, EventBatch, Face, Game, Name, Piece, PropertyValue
from kb_server.reasoner.engine.working_memory import RDF_TYPE, TRUE, FactPattern, RdfTerm, Row
from kb_server.reasoner.explanation.outcome import Quotation
from kb_server.reasoner.scenario.schema import EVENT_SCHEMAS, RESOLVE_TRIGGER
from kb_server.reasoner.scenario.vocabulary import WORD_KINDS, ScenarioVocabulary
from kb_server.resources import BUNDLED_ONTOLOGY

PLACEHOLDER = re.compile(r"\{(\w+)\}")
SCHEMA_BY_CLASS = {
    to_named_node(schema.event_class).value: schema for schema in (*EVENT_SCHEMAS.values(), RESOLVE_TRIGGER)
}


def get_phrase(key: str, language: str, /, **values: object) -> str:
    template: str = _load_phrase_file()["phrases"][key][language]
    return template.format(**values)


def load_phrases(table: str, language: str) -> dict[str, str]:
    return {key: templates[language] for key, templates in _load_phrase_file()[table].items()}


def get_vocabulary_labels(
    snapshot: Snapshot, vocabulary: ScenarioVocabulary, language: str
) -> dict[str, dict[str, str]]:
    """Return, by word kind, the label of each term, keyed by the first word that is declared for the term."""
    labels: dict[str, dict[str, str]] = {kind: {} for kind in WORD_KINDS.values()}
    seen = set()
    for term, predicate, word in vocabulary.declarations:
        if predicate in WORD_KINDS and (term, predicate) not in seen:
            seen.add((term, predicate))
            label = make_link(snapshot, term.value).labels.get(language)
            labels[WORD_KINDS[predicate]][word.value] = label or word.value
    return labels


class MessageFormatter:
    """An object must first be formatted before `Game.discard_unreachable_facts` removes it."""

    def __init__(self, snapshot: Snapshot, vocabulary: ScenarioVocabulary, game: Game, language: str) -> None:
        self.language = language
        self._snapshot, self._vocabulary, self._game = snapshot, vocabulary, game
        self._names: dict[RdfTerm, str | None] = {}
        self._labels: dict[RdfTerm | None, str] = {None: "…"}

    def get_word(self, node: RdfTerm) -> str:
        """Return `node` as a scenario file spells it."""
        return self._get_name(node) or self._vocabulary.spellings.get(node) or node.value

    def has_word(self, node: RdfTerm) -> bool:
        return isinstance(node, Literal) or node in self._vocabulary.spellings or self._get_name(node) is not None

    def get_label(self, node: RdfTerm | None) -> str:
        """Return the scenario's name for `node`, or else its localized label, or else the label of its class."""
        if node is not None and node not in self._labels:
            self._labels[node] = self._find_label(node)
        return self._labels[node]

    def fill_template(self, templates: Mapping[str, str], row: Row) -> str:
        return PLACEHOLDER.sub(lambda placeholder: self.get_label(row.get(placeholder[1])), templates[self.language])

    def format_premise(self, patterns: Sequence[FactPattern], holds: bool, has_conditions: bool) -> str | None:
        """Format `patterns` as a sentence. Return None if all their predicates are internal to the engine."""
        if not (sentences := [sentence for pattern in patterns if (sentence := self._format_fact(pattern))]):
            return None
        if has_conditions:
            sentences.append(get_phrase("conditions", self.language))
        if holds:
            return sentences[0]
        return get_phrase("not", self.language, facts=get_phrase("and", self.language).join(sentences))

    def _format_fact(self, pattern: FactPattern) -> str | None:
        subject, predicate, value = pattern
        name = "a" if predicate == RDF_TYPE else predicate and predicate.value.removeprefix(PREFIXES["mtg"])
        if name in _load_phrase_file()["hidden_properties"]:
            return None
        values = {"subject": self.get_label(subject), "value": self.get_label(value)}
        if name == "a" and values["subject"] == values["value"]:
            return get_phrase("there-is", self.language, **values)
        if name in _load_phrase_file()["facts"]:
            return str(_load_phrase_file()["facts"][name][self.language]).format(**values)
        key = "flag" if value == TRUE else "fact"
        return get_phrase(key, self.language, property=self.get_label(predicate), **values)

    def _get_name(self, node: RdfTerm) -> str | None:
        if node not in self._names:
            self._names[node] = self._game.get_name(node)
        return self._names[node]

    def _find_label(self, node: RdfTerm) -> str:
        if isinstance(node, NamedNode) and node.value.startswith(BASE_IRI):
            return make_link(self._snapshot, node.value).labels.get(self.language) or self.get_word(node)
        if isinstance(node, NamedNode) and not self.has_word(node):
            return self.get_label(self._game.facts.class_by_node.get(node))
        return self.get_word(node)


def format_event(batch: EventBatch, formatter: MessageFormatter) -> str:
    sentences = (_format_single_event(event, formatter) for event in batch.events)
    return get_phrase("at-once", formatter.language).join(sentences)


@cache_per_snapshot(4096)
def get_rule_citation(snapshot: Snapshot, edition: str, number: str) -> Citation:
    return get_citation(snapshot, make_version_iri(edition, number))


@cache_per_snapshot(4096)
def quote_rule(snapshot: Snapshot, edition: str, number: str, language: str) -> Quotation:
    """Quote rule `number` in `language`, or else in the source language, or else in any language."""
    rule = get_rule_citation(snapshot, edition, number)
    best = min(
        rule.wordings, key=lambda text: (text.language != language, text.language != SOURCE_LANGUAGE), default=None
    )
    notices = {
        "not-carried": rule.current is None,
        "no-text": best is None,
        "other-language": best and best.language != language,
        "unofficial": best and not best.official,
        "outdated": best and best.outdated,
    }
    return Quotation(
        number=rule.number,
        edition=rule.edition,
        current=rule.current,
        text=best.text if best else None,
        language=best.language if best else None,
        official=bool(best and best.official),
        notice=" ".join(get_phrase(key, language) for key, applies in notices.items() if applies) or None,
    )


@cache
def _load_phrase_file() -> dict[str, Any]:
    return tomllib.loads((BUNDLED_ONTOLOGY / "phrases.toml").read_text("utf-8"))


def _format_single_event(event: Event, formatter: MessageFormatter) -> str:
    language, facts = formatter.language, (*event.properties, *event.choices)
    values = dict(facts)
    event_class = values[RDF_TYPE]
    assert isinstance(event_class, RdfTerm)
    schema = SCHEMA_BY_CLASS[event_class.value]
    template = load_phrases("events", language)[schema.event_class.removeprefix("mtg:")]
    predicates = {name: to_named_node(f"mtg:{name}") for name in PLACEHOLDER.findall(template)}
    sentence = PLACEHOLDER.sub(lambda match: _format_value(values[predicates[match[1]]], formatter), template)
    keys = {to_named_node(key_schema.predicate): key for key, key_schema in schema.keys.items()}
    details = []
    for predicate, value in facts:
        if predicate not in (RDF_TYPE, *predicates.values()) and value != Literal(False):
            key = load_phrases("keys", language).get(keys.get(predicate, "")) or formatter.get_label(predicate)
            details.append(
                key if value == TRUE else get_phrase("detail", language, key=key, value=_format_value(value, formatter))
            )
    details += (
        get_phrase("detail", language, key=get_phrase("during", language), value=format_event(nested_batch, formatter))
        for nested_batch in event.during
    )
    detail_text = get_phrase("comma", language).join(details)
    return get_phrase("details", language, event=sentence, details=detail_text) if details else sentence


def _format_value(value: PropertyValue, formatter: MessageFormatter) -> str:
    match value:
        case Name() | EffectId():
            return value.text
        case Piece():
            return value.name
        case Face():
            return value.piece_name
        case Literal():
            return load_phrases("causes", formatter.language).get(value.value, value.value)
    return formatter.get_label(value)
