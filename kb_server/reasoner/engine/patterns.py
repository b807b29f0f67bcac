"""Extracts the templates and triple patterns of a rule from rdflib's SPARQL syntax tree.

The patterns determine when a rule is evaluated and which premises it reports. Oxigraph alone computes the matches.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import batched, chain
from typing import Any

from msgspec import Struct
from pyoxigraph import Literal, NamedNode
lazy import rdflib
lazy from pyparsing import ParseBaseException, ParseResults
lazy from rdflib.plugins.sparql import parser
lazy from rdflib.plugins.sparql.parserutils import CompValue

from kb_server.reasoner.engine.working_memory import CLOCK, RdfTerm

# A string is the name of a variable or blank node.
type PatternTerm = RdfTerm | str
type TriplePattern = tuple[PatternTerm, ...]
# The changes that can give a pattern a new match: an added fact (1), a removed fact (-1), or both.
type Signs = tuple[int, ...]
ADDITION: Signs = (1,)
ANY_CHANGE: Signs = (1, -1)

WHERE_CLAUSE = re.compile(r"\}\s*WHERE\s*(\{.*\})", re.DOTALL | re.IGNORECASE)


class Role(Enum):
    """Whether a pattern holds in every match, may hold in a match, or can only invalidate earlier results."""

    REQUIRED = auto()
    OPTIONAL = auto()
    WATCHED = auto()


class NegatedPattern[Term](Struct):
    """A top-level `FILTER NOT EXISTS`. `clause` is its source text."""

    patterns: list[tuple[Term, ...]]
    clause: str

    @property
    def has_conditions(self) -> bool:
        """Whether the clause has a nested filter, in which case `patterns` alone may hold in a match."""
        return self.clause.upper().count("FILTER") > 1


class ParsedUpdate[Term](Struct, omit_defaults=True):
    """A match needs a fact for all `required_topics`, and for one of `alternative_topics` if there are any.

    Only one of `relevant_changes` can produce a new match, unless `reads_any_property` is set.
    """

    prologue: str
    delete: list[tuple[Term, ...]] = []
    insert: list[tuple[Term, ...]] = []
    patterns: list[tuple[Term, ...]] = []
    negations: list[NegatedPattern[Term]] = []
    referenced_iris: list[Term] = []
    required_topics: list[tuple[Term, Term | None]] = []
    alternative_topics: list[tuple[Term, Term | None]] = []
    relevant_changes: list[tuple[tuple[Term, Term | None], int]] = []
    reads_any_property: bool = False


def get_where_clause(sparql: str) -> str:
    if not (match := WHERE_CLAUSE.search(sparql)):
        raise SyntaxError("expected PREFIX lines, then DELETE {…} INSERT {…} WHERE {…}")
    return match[1]


def parse_update(sparql: str) -> ParsedUpdate[PatternTerm]:
    """Parse one `DELETE … INSERT … WHERE` operation. Raise `KeyError` for an undeclared prefix."""
    try:
        tree = parser.parseUpdate(sparql)
    except ParseBaseException as error:
        raise SyntaxError(f"not a valid SPARQL update: {error.msg}, found {error.found}") from None
    if [operation.name for operation in tree.request or ()] != ["Modify"]:
        raise SyntaxError("expected one DELETE {…} INSERT {…} WHERE {…} operation")
    prefixes = {declaration.prefix or "": str(declaration.iri) for declaration in tree.prologue[0]}
    return _UpdateAnalyzer(prefixes, get_where_clause(sparql)).analyze_operation(tree.request[0])


class _UpdateAnalyzer:
    def __init__(self, prefixes: dict[str, str], where_clause: str) -> None:
        self._prefixes = prefixes
        self._negation_clauses = _find_negation_clauses(where_clause)
        self._blank_nodes: dict[str, str] = {}
        self._values_by_variable: dict[PatternTerm, list[PatternTerm]] = {}
        self._update = ParsedUpdate[PatternTerm]("".join(f"PREFIX {name}: <{iri}>\n" for name, iri in prefixes.items()))

    def analyze_operation(self, operation: Any) -> ParsedUpdate[PatternTerm]:
        update = self._update
        for clause, template in ((operation.delete, update.delete), (operation.insert, update.insert)):
            template += (tuple(map(self._to_term, triple)) for triple in _list_triples(clause and clause.quads))
        self._visit_group(operation.where, Role.REQUIRED, update.patterns, ADDITION)
        update.referenced_iris = list(dict.fromkeys(map(self._to_term, _find_nodes(operation.where, "pname"))))
        update.relevant_changes = list(dict.fromkeys(update.relevant_changes))
        return update

    def _visit_group(self, group: Any, role: Role, patterns: list[TriplePattern], signs: Signs) -> None:
        nested_role = Role.WATCHED if role is Role.WATCHED else Role.OPTIONAL
        if group.name == "SubSelect":
            self._visit_group(group.where, nested_role, patterns, ANY_CHANGE)
            self._watch_nested_groups([child for key, child in group.items() if key != "where"])
        for part in group.part or ():
            match part.name, part.expr and getattr(part.expr, "name", None):
                case "TriplesBlock", _:
                    for triple in _list_triples(part):
                        self._visit_triple(triple, role, patterns, signs)
                case "GroupOrUnionGraphPattern", _:
                    for branch in part.graph:
                        self._visit_group(branch, nested_role, patterns, signs)
                case "OptionalGraphPattern", _:
                    self._visit_group(part.graph, nested_role, patterns, ANY_CHANGE)
                case "Filter", "Builtin_EXISTS":
                    self._visit_group(part.expr.graph, nested_role, patterns, signs)
                case "Filter", "Builtin_NOTEXISTS":
                    negated: list[TriplePattern] = []
                    self._visit_group(part.expr.graph, Role.OPTIONAL, negated, tuple(-sign for sign in signs))
                    if role is Role.REQUIRED:
                        self._update.negations.append(NegatedPattern(negated, next(self._negation_clauses)))
                case "InlineData", _ if role is Role.REQUIRED:
                    # Rows in parentheses and UNDEF do not restrict a single variable.
                    if part.value and all(isinstance(value, CompValue | rdflib.term.Node) for value in part.value):
                        self._values_by_variable[str(part.var[0])] = list(map(self._to_term, part.value))
                case _:
                    self._watch_nested_groups(part)

    def _watch_nested_groups(self, tree: Any) -> None:
        for group in _find_nodes(tree, "GroupGraphPatternSub"):
            self._visit_group(group, Role.WATCHED, [], ANY_CHANGE)

    def _visit_triple(self, triple: tuple[Any, ...], role: Role, patterns: list[TriplePattern], signs: Signs) -> None:
        update, (subject, path, value) = self._update, triple
        steps = list(_find_nodes(path, "PathElt"))
        predicates = [step.part for step in steps] or [path]
        if any(_find_nodes(path, "PathNegatedPropertySet")):
            update.reads_any_property = True
            return
        topics: list[tuple[PatternTerm, PatternTerm | None]]
        if len(steps) > 1 or any(step.mod for step in steps) or any(_find_nodes(path, "PathEltOrInverse")):
            topics = [(self._to_term(node), None) for node in predicates if not any(_find_nodes(node, "PathElt"))]
        else:
            pattern = tuple(map(self._to_term, (subject, predicates[0], value)))
            if role is not Role.WATCHED:
                patterns.append(pattern)
            topics = self._register_topics(pattern[1], pattern[2], role)
        update.relevant_changes += ((topic, sign) for topic in topics for sign in signs)

    def _register_topics(
        self, predicate: PatternTerm, value: PatternTerm, role: Role
    ) -> list[tuple[PatternTerm, PatternTerm | None]]:
        """Return the topics that a pattern reads, and record those that a match needs."""
        update = self._update
        update.reads_any_property |= isinstance(predicate, str)
        # The clock only supplies timestamps: advancing it must not fire a rule again.
        if isinstance(predicate, str) or predicate == CLOCK:
            return []
        if role is Role.REQUIRED and value in self._values_by_variable:
            update.alternative_topics = [(predicate, term) for term in self._values_by_variable[value]]
            return update.alternative_topics
        topic = (predicate, None if isinstance(value, str) else value)
        if role is Role.REQUIRED:
            update.required_topics.append(topic)
        return [topic]

    def _to_term(self, node: Any) -> PatternTerm:
        match node:
            case rdflib.Variable():
                return str(node)
            case rdflib.BNode():
                return self._blank_nodes.setdefault(node, f"_:{len(self._blank_nodes)}")
            case rdflib.URIRef():
                return NamedNode(node)
            case rdflib.Literal():
                return Literal(str(node), datatype=NamedNode(str(node.datatype)))
        if node.name == "pname":
            return NamedNode(self._prefixes[node.prefix or ""] + (node.localname or ""))
        datatype: Any = node.datatype and self._to_term(node.datatype)
        return Literal(str(node.string), datatype=datatype, language=node.lang)


def _list_triples(block: Any) -> list[tuple[Any, ...]]:
    return list(batched(chain.from_iterable((block and block.triples) or ()), 3, strict=True))


def _find_nodes(tree: Any, name: str) -> Iterator[Any]:
    """Yield the syntax nodes of type `name` in `tree`, at any depth."""
    if isinstance(tree, CompValue):
        if tree.name == name:
            yield tree
        tree = list(tree.values())
    for child in tree if isinstance(tree, list | ParseResults) else ():
        yield from _find_nodes(child, name)


def _find_negation_clauses(where_clause: str) -> Iterator[str]:
    """Yield the text of each top-level `FILTER NOT EXISTS`. It needs a scan, as the syntax tree has no offsets."""
    body = where_clause[1:-1].expandtabs()
    grammar = (parser.GraphPatternNotTriples | parser.TriplesBlock).ignore(parser.UpdateUnit.ignoreExprs[0])
    for (part, *_), start, end in grammar.scan_string(body):
        if part.name == "Filter" and part.expr.name == "Builtin_NOTEXISTS":
            yield body[start:end].strip()
