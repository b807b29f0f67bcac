"""Parses YAML, JSON or a mapping into a tree whose nodes record their source location.

Scalars remain strings, because only the scenario format determines whether `No` is a name or a boolean.
"""

import json
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import NoReturn

import yaml
from rapidfuzz import fuzz, process

from kb_server.errors import BadInput, InputTooLargeError, Message
from kb_server.parsers.decoding.text import decode_source_text
from kb_server.settings import Settings

MAX_DEPTH = 24
MAX_VALUES = 200_000
MAX_TEXT_LENGTH = 200

# JSON escapes a character beyond U+FFFF as a surrogate pair, which YAML rejects.
SURROGATE_PAIR = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
INVALID_SYNTAX = {
    "\t": Message("a tab"),
    "\xa0": Message("a no-break space"),
    "\u3000": Message("a full-width space"),
    "```": Message("a Markdown fence"),
}

TRUE_WORDS = {"true", "yes", "on", "1"}
FALSE_WORDS = {"false", "no", "off", "0", "none"}


def normalize_key(word: str) -> str:
    """Normalize `word` so that `Lose abilities`, `loseAbilities` and `lose_abilities` are equal."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", word).casefold()))


def find_nearest_word(word: str, candidates: Collection[str], min_similarity: int = 60) -> str | None:
    match = process.extractOne(
        word, list(candidates), scorer=fuzz.ratio, processor=normalize_key, score_cutoff=min_similarity
    )
    return match[0] if match else None


@dataclass(frozen=True)
class DocumentNode:
    value: str | list[DocumentNode] | dict[str, DocumentNode] | None
    location: str
    size: int = 1
    height: int = 0

    def raise_error(self, message: str) -> NoReturn:
        raise BadInput(Message("{location}: {message}", location=self.location, message=message))

    def raise_unknown(self, description: str, word: str, candidates: Collection[str]) -> NoReturn:
        suggestion = find_nearest_word(word, candidates)
        hint = (
            Message("did you mean {suggestion!r}?", suggestion=suggestion)
            if suggestion
            else Message("known: {names}", names=", ".join(sorted(candidates)[:20]) or Message("none"))
        )
        self.raise_error(
            Message(
                "unknown {description} {word!r}; {hint}",
                description=description,
                word=word[:MAX_TEXT_LENGTH],
                hint=hint,
            )
        )

    def read_text(self) -> str:
        if not isinstance(self.value, str) or not self.value.strip():
            self.raise_error(Message("expected one word or name"))
        text = unicodedata.normalize("NFC", " ".join(self.value.split()))
        if len(text) > MAX_TEXT_LENGTH or not text.isprintable():
            self.raise_error(Message("expected a name of at most {limit} printable characters", limit=MAX_TEXT_LENGTH))
        return text

    def is_one_of(self, options: Collection[str]) -> bool:
        return isinstance(self.value, str) and self.value.strip().casefold() in options

    def read_boolean(self) -> bool:
        if not self.is_one_of(TRUE_WORDS | FALSE_WORDS):
            self.raise_error(Message("expected true or false"))
        return self.is_one_of(TRUE_WORDS)

    def read_integer(self) -> int:
        digits = self.read_text().removesuffix(".0")
        if not digits.isdecimal() or len(digits) > 9:
            self.raise_error(Message("expected a whole number from 0 to 999999999, not {value!r}", value=self.value))
        return int(digits)

    def list_items(self) -> list[DocumentNode]:
        """Return the items of a list. A single value counts as a list of one item."""
        if self.value is None:
            return []
        return self.value if isinstance(self.value, list) else [self]

    def list_optional_item(self) -> list[DocumentNode]:
        if len(self.list_items()) > 1:
            self.raise_error(Message("expected one value, not a list"))
        return self.list_items()

    def read_mapping(self) -> dict[str, DocumentNode]:
        if not isinstance(self.value, dict | None):
            self.raise_error(Message("expected keys with values, as in {{key: value}}"))
        return self.value or {}

    def read_fields(
        self, allowed: Collection[str], required: Collection[str] = (), synonyms: Mapping[str, str] = frozendict()
    ) -> dict[str, DocumentNode]:
        """Return the non-null entries under their canonical keys from `allowed`. A final s in a key is optional."""
        canonical_keys = {synonym: key for synonym, key in synonyms.items() if key in allowed} | {
            key: key for key in allowed
        }
        spellings = {normalize_key(spelling).removesuffix("s"): key for spelling, key in canonical_keys.items()}
        fields: dict[str, DocumentNode] = {}
        for written_key, node in self.read_mapping().items():
            key = spellings.get(normalize_key(written_key).removesuffix("s")) or node.raise_unknown(
                "key", written_key, allowed
            )
            if key in fields:
                node.raise_error(Message("{key!r} is given twice", key=key))
            if node.value is not None:
                fields[key] = node
        for key in required:
            if key not in fields or not fields[key].list_items():
                self.raise_error(Message("{key!r} is missing", key=key))
        return fields


def parse_scenario_document(
    source: bytes | str | Mapping[str, object], name: str, limit_kb: int = Settings.upload_size_limit_kb
) -> DocumentNode:
    if isinstance(source, Mapping):
        return _parse_python_value(source, name, 0)
    if len(source) > limit_kb << 10:
        raise InputTooLargeError(
            Message(
                "{name}: a scenario is limited to {limit_kb} kB (MTGKB_UPLOAD_SIZE_LIMIT_KB)",
                name=name,
                limit_kb=limit_kb,
            )
        )
    text = decode_source_text(source, name).text if isinstance(source, bytes) else source
    try:
        return _parse_yaml(SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text), name)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        context = "".join(text.splitlines()[max(line - 2, 0) : line])
        hint = ""
        for sequence, description in INVALID_SYNTAX.items():
            if sequence in context:
                hint = Message("{hint}; there is {description} here", hint=hint, description=description)
        raise BadInput(
            Message(
                "{name}, line {line}: not valid YAML or JSON: {problem}{hint}",
                name=name,
                line=line,
                problem=error.problem,
                hint=hint,
            )
        ) from None
    except yaml.YAMLError, UnicodeError:
        raise BadInput(
            Message("{name}: not YAML or JSON: it contains characters that are not text", name=name)
        ) from None


def _check_depth(depth: int, location: str) -> None:
    if depth > MAX_DEPTH:
        raise InputTooLargeError(
            Message("{location}: nested more than {limit} levels deep", location=location, limit=MAX_DEPTH)
        )


def _add_size(size: int, child: DocumentNode) -> int:
    """Add the size of `child` to `size`. An alias counts in full, so a small file cannot expand without limit."""
    if size + child.size > MAX_VALUES:
        raise InputTooLargeError(
            Message(
                "{location}: a scenario is limited to {limit:,} values, aliases included",
                location=child.location,
                limit=MAX_VALUES,
            )
        )
    return size + child.size


def _parse_python_value(value: object, location: str, depth: int) -> DocumentNode:
    _check_depth(depth, location)
    if not isinstance(value, Mapping | list | tuple):
        return DocumentNode(None if value is None else str(value), location)
    children, size = {}, 1
    for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
        children[str(key)] = child = _parse_python_value(item, f"{location}[{key!r}]", depth + 1)
        size = _add_size(size, child)
    return DocumentNode(children if isinstance(value, Mapping) else list(children.values()), location, size)


def _parse_yaml(text: str, name: str) -> DocumentNode:
    # Use the event API, because composing a node tree recurses in C without a depth limit.
    events: Iterator[yaml.Event] = yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    anchors: dict[str | None, DocumentNode] = {}

    def build_node(event: yaml.NodeEvent, depth: int) -> DocumentNode:
        location = Message("{name}, line {line}", name=name, line=event.start_mark.line + 1 if event.start_mark else 1)
        _check_depth(depth, location)
        if isinstance(event, yaml.AliasEvent):
            node = anchors.get(event.anchor) or DocumentNode(None, location).raise_error(
                Message("unknown alias *{anchor}", anchor=event.anchor)
            )
            _check_depth(depth + node.height, location)
            return node
        if isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in {"", "~", "null", "Null", "NULL"}
            node = DocumentNode(None if is_null else event.value, location)
        else:
            children, size = [], 1
            while isinstance(child_event := next(events), yaml.NodeEvent):
                children.append(build_node(child_event, depth + 1))
                size = _add_size(size, children[-1])
            value = _build_mapping(children) if isinstance(event, yaml.MappingStartEvent) else children
            node = DocumentNode(value, location, size, height=1 + max((child.height for child in children), default=0))
        anchors[event.anchor] = node
        return node

    documents = (build_node(event, 0) for event in events if isinstance(event, yaml.NodeEvent))
    non_empty = (document for document in documents if document.value is not None)
    first = next(non_empty, None) or DocumentNode(None, name).raise_error(Message("the scenario is empty"))
    if second := next(non_empty, None):
        second.raise_error(Message("a file holds one scenario, and a second starts here"))
    return first


def _build_mapping(children: list[DocumentNode]) -> dict[str, DocumentNode]:
    explicit: dict[str, DocumentNode] = {}
    merged: dict[str, DocumentNode] = {}
    for key_node, value in zip(children[::2], children[1::2], strict=True):
        key = key_node.read_text()
        if key == "<<":
            for base in value.list_items():
                merged = base.read_mapping() | merged
        elif key in explicit:
            key_node.raise_error(Message("{key!r} is given twice", key=key))
        else:
            explicit[key] = value
    return merged | explicit
