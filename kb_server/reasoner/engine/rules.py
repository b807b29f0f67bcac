"""Loads the rule files. Each is a standard SPARQL update under a header of comments.

rdflib needs about two seconds to parse all rules, so the results are stored in `PARSE_CACHE`, keyed by the hash of
the SPARQL. A new or edited rule is parsed on load. `python -m kb_server.reasoner.engine.rules` rewrites the cache.
"""

import hashlib
import re
from abc import ABC
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import msgspec
from pyoxigraph import Literal, NamedNode, RdfFormat, parse

from kb_server.errors import BadInput
from kb_server.rdf.namespaces import BASE_IRI
from kb_server.reasoner.engine.patterns import ParsedUpdate, PatternTerm, get_where_clause, parse_update
from kb_server.resources import BUNDLED_ONTOLOGY

RULES_DIRECTORY = BUNDLED_ONTOLOGY / "reasoning"
PARSE_CACHE = BUNDLED_ONTOLOGY / "reasoning-cache.json"
BOOKKEEPING = "bookkeeping"


class Stage(StrEnum):
    """The groups of rules, in execution order."""

    LEGALITY = "legality"
    PREPARE = "prepare"
    CHECK = "check"
    ACT = "act"
    FINISH = "finish"
    REPLACE = "replace"
    MOVE = "move"
    LAYERS = "layers"
    TRIGGER = "trigger"
    LINKS = "links"
    STATE_BASED = "state-based"
    STACK = "stack"
    FORGET = "forget"


@dataclass(frozen=True, eq=False)
class InferenceRule:
    """`explanation` and `other_reading` map a language to a template. `query` selects the matches of `update`."""

    name: str
    stage: Stage
    kind: str
    edition: str
    cites: tuple[str, ...]
    explanation: dict[str, str]
    other_reading: dict[str, str]
    query: str
    update: ParsedUpdate[PatternTerm]

    @cached_property
    def blank_nodes(self) -> tuple[str, ...]:
        """The blank nodes of the INSERT template. Each match gets a new node for each."""
        terms = (term for pattern in self.update.insert for term in pattern)
        return tuple(dict.fromkeys(term for term in terms if isinstance(term, str) and term.startswith("_:")))


class _CachedTerm(ABC):  # noqa: B024
    """`PatternTerm` as a single class, because msgspec cannot decode a union of custom types."""


for _term_class in (NamedNode, Literal, str):
    _CachedTerm.register(_term_class)


@cache
def load_rules(directory: Path) -> tuple[InferenceRule, ...]:
    rules = []
    for path in sorted(directory.rglob("*.ru")):
        try:
            rules.append(_load_rule(path, name=path.relative_to(directory).with_suffix("").as_posix()))
        except KeyError as missing:
            raise BadInput(f"{path}: {missing} is not declared") from None
        except (SyntaxError, ValueError) as error:
            raise BadInput(f"{path}: {error}") from None
    return tuple(rules)


def collect_referenced_iris(rules: Iterable[InferenceRule]) -> frozenset[PatternTerm]:
    return frozenset(iri for rule in rules for iri in rule.update.referenced_iris)


def build_parse_cache() -> bytes:
    """Parse every bundled rule, and return the content of `PARSE_CACHE`, with one line for each rule."""
    entries = {}
    for path in RULES_DIRECTORY.rglob("*.ru"):
        sparql = _strip_comments(path.read_text("utf-8-sig"))
        entries[_hash_sparql(sparql)] = msgspec.json.encode(parse_update(sparql), enc_hook=_encode_term).decode()
    return ("{\n" + ",\n".join(f'"{digest}":{entries[digest]}' for digest in sorted(entries)) + "\n}\n").encode()


def _load_rule(path: Path, name: str) -> InferenceRule:
    text = path.read_text("utf-8-sig")
    header = dict(re.findall(r"^# ([\w-]+): (.*\S)", text, re.MULTILINE))
    stage, kind, edition, cites = (header.pop(key) for key in ("stage", "kind", "edition", "cites"))
    other_reading = {key.removeprefix("other-"): header.pop(key) for key in list(header) if key.startswith("other-")}
    sparql = _strip_comments(text)
    update = _load_parse_cache().get(_hash_sparql(sparql)) or parse_update(sparql)
    query = f"{update.prologue}SELECT DISTINCT * WHERE {get_where_clause(sparql)}"
    rule_numbers = tuple(cites.replace(",", " ").split())
    return InferenceRule(name, Stage(stage), kind, edition, rule_numbers, header, other_reading, query, update)


def _strip_comments(text: str) -> str:
    """Remove comment lines. Also expand tabs, as the parser does, so that its clauses are substrings of the result."""
    return re.sub(r"^\s*#.*", "", text, flags=re.MULTILINE).strip().expandtabs()


def _hash_sparql(sparql: str) -> str:
    return hashlib.sha256(sparql.encode()).hexdigest()[:16]


@cache
def _load_parse_cache() -> dict[str, ParsedUpdate[Any]]:
    return msgspec.json.decode(
        PARSE_CACHE.read_bytes(), type=dict[str, ParsedUpdate[_CachedTerm]], dec_hook=lambda _, text: _decode_term(text)
    )


def _encode_term(term: NamedNode | Literal) -> str:
    return f"<{term.value.removeprefix(BASE_IRI)}>" if isinstance(term, NamedNode) else str(term)


@cache
def _decode_term(text: str) -> object:
    is_rdf_term = text.startswith(("<", '"'))
    return next(parse(f"<s> <p> {text} .", RdfFormat.TURTLE, base_iri=BASE_IRI)).object if is_rdf_term else text


if __name__ == "__main__":
    PARSE_CACHE.write_bytes(build_parse_cache())
