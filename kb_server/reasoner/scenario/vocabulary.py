"""The words for zones, types, abilities, links and triggers, declared in the Turtle files of the rule directory."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from pyoxigraph import NamedNode, parse

from kb_server.rdf.namespaces import make_iri, to_named_node
from kb_server.rdf.snapshot import Snapshot
from kb_server.reasoner.engine.working_memory import Fact, RdfTerm
from kb_server.reasoner.scenario.document import DocumentNode, find_nearest_word, normalize_key

WORD_KINDS = {to_named_node(f"mtg:{kind}Word"): kind for kind in ("zone", "type", "ability", "link", "trigger")}

# Subtypes and abilities are too many to declare, so an undeclared one is an error only if it resembles a declared one.
OPEN_KINDS = {"type", "ability"}
MIN_TYPO_SIMILARITY = 82


class ScenarioVocabulary:
    """Create one for each scenario, because `spellings` records the scenario's undeclared words."""

    def __init__(self, snapshot: Snapshot, directory: Path) -> None:
        self.declarations = _load_declarations(directory)
        self.spellings: dict[RdfTerm, str] = {}
        self._words_by_kind: defaultdict[str, list[str]] = defaultdict(list)
        self._terms_by_word: dict[tuple[str, str], NamedNode] = {}
        self.ability_patterns: list[tuple[NamedNode, re.Pattern[str]]] = []
        self.limit_patterns: list[re.Pattern[str]] = []
        for term, predicate, word in self.declarations:
            if predicate == to_named_node("mtg:abilityPattern"):
                self.ability_patterns.append((term, re.compile(word.value, re.MULTILINE)))
            elif predicate == to_named_node("mtg:limitPattern"):
                self.limit_patterns.append(re.compile(word.value))
            elif kind := WORD_KINDS.get(predicate):
                self.spellings.setdefault(term, word.value)
                self._words_by_kind[kind].append(word.value)
                # A declared word takes precedence over another term's label.
                self._terms_by_word[kind, normalize_key(word.value)] = term
                alternative_labels = snapshot.get_values(term.value, "skos:altLabel")
                for label in [*snapshot.get_labels(term.value).values(), *alternative_labels]:
                    self._terms_by_word.setdefault((kind, normalize_key(label)), term)

    def resolve_word(self, kind: str, word: str) -> NamedNode:
        """Return the term for `word`. An undeclared word gets an IRI of its own."""
        if term := self._terms_by_word.get((kind, normalize_key(word))):
            return term
        term = NamedNode(make_iri(kind, normalize_key(word)))
        self.spellings.setdefault(term, word)
        return term

    def is_declared(self, kind: str, word: str) -> bool:
        return (kind, normalize_key(word)) in self._terms_by_word

    def read_words(self, kind: str, node: DocumentNode) -> list[NamedNode]:
        """Read a list, or several words in one string such as the type line `Artifact Creature — Golem`."""
        words = (
            word
            for item in node.list_items()
            for word in re.split(r"[\s,;—–・]+", item.read_text())
            if normalize_key(word)
        )
        return [self.read_word(kind, DocumentNode(word, node.location)) for word in words]

    def read_word(self, kind: str, node: DocumentNode) -> NamedNode:
        word, declared_words = node.read_text(), self._words_by_kind[kind]
        if not self.is_declared(kind, word) and (
            kind not in OPEN_KINDS or find_nearest_word(word, declared_words, MIN_TYPO_SIMILARITY)
        ):
            node.raise_unknown(kind, word, declared_words)
        return self.resolve_word(kind, word)


@cache
def _load_declarations(directory: Path) -> tuple[Fact, ...]:
    return tuple(
        (quad.subject, quad.predicate, quad.object)
        for path in sorted(directory.rglob("*.ttl"))
        for quad in parse(path=path)
        if isinstance(quad.subject, NamedNode) and isinstance(quad.object, RdfTerm)
    )
