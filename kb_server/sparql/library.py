"""The query library in queries/: loading, typed parameters, and edits made in the query editor."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Self

from pyoxigraph import Literal, NamedNode

from kb_server.catalog.citations import resolve_edition
from kb_server.catalog.names import find_by_name
from kb_server.errors import BadInput, Message, NotFound
from kb_server.language.dates import parse_edition_date
from kb_server.models.rule_numbers import parse_rule_number
from kb_server.rdf.namespaces import PREFIXES, get_local_name, make_card_iri, make_iri
from kb_server.rdf.snapshot import Snapshot
from kb_server.resources import BUNDLED_QUERIES

MAX_ARGUMENT_LENGTH = 300
QUESTION = re.compile(r"^# question@([\w-]+): (.+)$", re.MULTILINE)
PARAMETER = re.compile(r'VALUES \?(?P<name>\w+) \{ (?:\w+:|")?(?P<default>.+?)"? \} # parameter: (?P<type>\w+)')
NOT_STANDARD = "\n# Not standard:"

type Terms = Sequence[NamedNode | Literal]


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str
    default: str

    def parse_argument(self, argument: str, snapshot: Snapshot | None) -> Terms:
        """Convert `argument` to RDF terms: several if it is an ambiguous name."""
        try:
            if len(argument) > MAX_ARGUMENT_LENGTH:
                raise BadInput(Message("it is longer than the limit of {limit} characters", limit=MAX_ARGUMENT_LENGTH))
            return _ARGUMENT_PARSERS[self.type](argument.encode(errors="replace").decode().strip(), snapshot)
        except (BadInput, NotFound) as error:
            raise type(error)(Message("parameter {name}: {error}", name=self.name, error=error)) from None

    def format_clause(self, argument: str, snapshot: Snapshot | None) -> str:
        return f"VALUES ?{self.name} {{ {' '.join(map(str, self.parse_argument(argument, snapshot)))} }}"


@dataclass(frozen=True)
class NamedQuery:
    """`text` is runnable, with the defaults bound. A `standard` query runs on any SPARQL 1.1 engine."""

    name: str
    question: dict[str, str]
    parameters: list[Parameter]
    standard: bool
    text: str

    def bind(self, arguments: Mapping[str, str], snapshot: Snapshot | None = None) -> str:
        """Return `text` with `arguments` in the VALUES clauses. A blank argument keeps the default.

        With `snapshot`, a term or card may be named in any language, and must exist.
        """
        parameters = {parameter.name: parameter for parameter in self.parameters}
        if unknown := sorted(arguments.keys() - parameters.keys()):
            raise BadInput(
                Message(
                    "{name} has no parameter {unknown!r}: it takes {names}",
                    name=self.name,
                    unknown=unknown[0],
                    names=", ".join(parameters) or "none",
                )
            )

        def replace_clause(line: re.Match[str]) -> str:
            argument = arguments.get(line["name"], "")
            return parameters[line["name"]].format_clause(argument, snapshot) if argument.strip() else line[0]

        return PARAMETER.sub(replace_clause, self.text)

    def format_values_clause(self, name: str, argument: str, snapshot: Snapshot) -> str:
        """Return the clause that binds parameter `name`. For the default, return it as spelled in `text`."""
        parameter = next(parameter for parameter in self.parameters if parameter.name == name)
        if argument != parameter.default:
            return parameter.format_clause(argument, snapshot)
        return next(line[0] for line in PARAMETER.finditer(self.text) if line["name"] == name).rpartition(" # ")[0]


@dataclass(frozen=True)
class QueryList:
    queries: list[NamedQuery]


@dataclass(frozen=True)
class EditedQuery:
    """`arguments` has the value that `text` binds, for each parameter whose VALUES clause was not edited."""

    original: NamedQuery
    text: str
    arguments: dict[str, str]

    @classmethod
    def from_library(cls, original: NamedQuery) -> Self:
        return cls(original, original.text, {parameter.name: parameter.default for parameter in original.parameters})

    def apply_arguments(self, new_arguments: Mapping[str, str], snapshot: Snapshot) -> Self:
        """Rewrite the VALUES clause of each changed argument, and keep every other edit of `text`."""
        text, arguments = self.text, {}
        for name, old_value in self.arguments.items():
            new_value = new_arguments[name]
            old_clause = self.original.format_values_clause(name, old_value, snapshot)
            new_clause = self.original.format_values_clause(name, new_value, snapshot)
            text = text.replace(old_clause, new_clause)
            if new_clause in text:
                arguments[name] = new_value
            elif new_value != old_value:
                raise BadInput(
                    Message(
                        "parameter {name} was changed both in its field and in the query's VALUES ?{name}: reset "
                        "the field to {old_value!r} to run the query as written",
                        name=name,
                        old_value=old_value,
                    )
                )
        return replace(self, text=text, arguments=arguments)

    def matches_library(self, snapshot: Snapshot) -> bool:
        """Return whether `text` is the library query with `arguments` bound and no other edit."""
        unedited = self.from_library(self.original)
        return self == unedited.apply_arguments(unedited.arguments | self.arguments, snapshot)


@cache
def load_library() -> Mapping[str, NamedQuery]:
    return frozendict({path.stem: _read_query(path) for path in sorted(BUNDLED_QUERIES.glob("*.rq"))})


def list_queries() -> QueryList:
    return QueryList(list(load_library().values()))


def get_named_query(name: str) -> NamedQuery:
    if query := load_library().get(name):
        return query
    raise NotFound(
        Message("the library has no query named {name!r}: it has {names}", name=name, names=", ".join(load_library()))
    )


def collect_arguments(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    arguments: dict[str, str] = {}
    for name, value in pairs:
        if arguments.setdefault(name, value) != value:
            raise BadInput(Message("parameter {name} is given two values", name=name))
    return arguments


def _read_query(path: Path) -> NamedQuery:
    text = path.read_text(encoding="utf-8")
    parameters = [Parameter(**line.groupdict()) for line in PARAMETER.finditer(text)]
    return NamedQuery(path.stem, dict(QUESTION.findall(text)), parameters, NOT_STANDARD not in text, text)


def _parse_entity(prefix: str, make_english_iri: Callable[[str], str], text: str, snapshot: Snapshot | None) -> Terms:
    """Resolve `text` as an IRI, a name or a local name. Non-English names require `snapshot`."""
    namespace = PREFIXES[prefix]
    if text.startswith((namespace, f"{prefix}:")):
        iri = make_iri(prefix, get_local_name(text.removeprefix(f"{prefix}:")))
    elif snapshot and (iris := [match for match in find_by_name(snapshot, text) if match.startswith(namespace)]):
        return list(map(NamedNode, iris))
    else:
        iri = make_english_iri(text)
    if snapshot and not snapshot.get_values(iri, "rdf:type"):
        raise NotFound(Message("the base has no {prefix} named {text!r}", prefix=prefix, text=text))
    return [NamedNode(iri)]


def _parse_rule(text: str, _: Snapshot | None) -> Terms:
    if number := parse_rule_number(text):
        return [Literal(number)]
    raise BadInput(Message("{text!r} is not a rule number, such as 702.99a", text=text))


def _parse_edition(text: str, snapshot: Snapshot | None) -> Terms:
    date = text.removeprefix(PREFIXES["edition"]).removeprefix("edition:")
    return [NamedNode(make_iri("edition", resolve_edition(snapshot, date) if snapshot else parse_edition_date(date)))]


def _parse_language(text: str, _: Snapshot | None) -> Terms:
    """Accept any language, since cards may use one without a profile. Drop the region, as stored tags do."""
    if tag := re.fullmatch(r"([a-z]{2,3}(?:-[a-z]{4})?)(?:-[a-z]{2}|-[0-9]{3})?", text.lower().replace("_", "-")):
        return [Literal(tag[1])]
    raise BadInput(Message("{text!r} is not a language tag, such as fr or ja", text=text))


def _parse_integer(text: str, _: Snapshot | None) -> Terms:
    if re.fullmatch(r"[-+]?\d{1,18}", text):
        return [Literal(int(text))]
    raise BadInput(Message("{text!r} is not a whole number of at most 18 digits", text=text))


_ARGUMENT_PARSERS: dict[str, Callable[[str, Snapshot | None], Terms]] = {
    "term": partial(_parse_entity, "term", lambda name: make_iri("term", "-".join(name.lower().split()))),
    "card": partial(_parse_entity, "card", make_card_iri),
    "rule": _parse_rule,
    "edition": _parse_edition,
    "language": _parse_language,
    "integer": _parse_integer,
    "text": lambda text, _: [Literal(text)],
}
