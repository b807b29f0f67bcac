"""Parser for card queries in Scryfall's syntax, such as `t:creature (c:u or c:b) -kw:flying mv<=2`."""

import re
import unicodedata
from collections import deque
from functools import cache
from typing import Literal, NamedTuple

import msgspec

from kb_server.errors import BadInput, Message
from kb_server.resources import BUNDLED_DATA

_QUOTES = str.maketrans(dict.fromkeys("“”«»「」", '"') | {"≤": "<=", "≥": ">=", "≠": "!="})
_TOKEN = re.compile(
    r"""[()] | -(?=\S)
    | (?: (?P<key>[A-Za-z]+) (?P<operator>[<>!]=|[:=<>]) | (?P<exact>!) )?
      (?: "(?P<quoted>[^"]*)" | (?P<word>[^\s()"]+) )
    | " """,
    re.VERBOSE,
)
_MAX_GROUP_COUNT = 30


class CardSearchConfig(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The content of data/card-search.toml."""

    self_reference: str
    fields: dict[str, list[str]]
    color_names: dict[str, str]


class Condition(NamedTuple):
    """`source` is the condition as typed. A bare word has the field "name"; `!word` also has the operator "!"."""

    field: str
    operator: str
    value: str
    source: str


class Operation(NamedTuple):
    operator: Literal["and", "or", "not"]
    operands: list[Expression]


type Expression = Condition | Operation
type _Tokens = deque[re.Match[str]]


@cache
def load_search_config() -> CardSearchConfig:
    return msgspec.toml.decode((BUNDLED_DATA / "card-search.toml").read_bytes(), type=CardSearchConfig)


def find_field(key: str) -> str | None:
    return next((field for field, keys in load_search_config().fields.items() if key.lower() in keys), None)


def is_card_query(text: str) -> bool:
    """Return whether `text` has a known key, an operator and a value, with no space between them."""
    return any(token["key"] and find_field(token["key"]) for token in _tokenize_query(text))


def parse_card_query(text: str) -> Expression:
    """Parse `text`. Negation binds tightest, then juxtaposition or `and`, then `or`."""
    tokens = _tokenize_query(text)
    if sum(token[0] in ("(", "-") for token in tokens) > _MAX_GROUP_COUNT:
        raise BadInput(
            Message("a card query can have at most {limit} parentheses and negations", limit=_MAX_GROUP_COUNT)
        )
    expression = _parse_disjunction(tokens)
    if tokens:
        raise BadInput(Message("the card query has an unmatched parenthesis or quotation mark"))
    return expression


def _tokenize_query(text: str) -> _Tokens:
    return deque(_TOKEN.finditer(unicodedata.normalize("NFKC", text).translate(_QUOTES)))


def _accept_token(tokens: _Tokens, expected: str) -> bool:
    """Consume the first of `tokens` if it is `expected`."""
    return bool(tokens and tokens[0][0].lower() == expected and tokens.popleft())


def _parse_disjunction(tokens: _Tokens) -> Expression:
    operands = [_parse_conjunction(tokens)]
    while _accept_token(tokens, "or"):
        operands.append(_parse_conjunction(tokens))
    return Operation("or", operands)


def _parse_conjunction(tokens: _Tokens) -> Expression:
    operands = [_parse_operand(tokens)]
    while tokens and tokens[0][0].lower() not in ("or", ")"):
        _accept_token(tokens, "and")
        operands.append(_parse_operand(tokens))
    return Operation("and", operands)


def _parse_operand(tokens: _Tokens) -> Expression:
    if _accept_token(tokens, "-"):
        return Operation("not", [_parse_operand(tokens)])
    if not tokens or tokens[0][0].lower() in ("or", ")"):
        raise BadInput(Message("the card query lacks a condition next to “or”, “and”, “-” or a parenthesis"))
    token = tokens.popleft()
    if token[0] in ("(", '"'):
        if token[0] == "(" and (expression := _parse_disjunction(tokens)) and _accept_token(tokens, ")"):
            return expression
        raise BadInput(Message("the card query has an unmatched parenthesis or quotation mark"))
    if not (field := find_field(token["key"] or "name")):
        choices = ", ".join(keys[0] for keys in load_search_config().fields.values())
        raise BadInput(Message("unknown key in {source!r}; choose among {choices}", source=token[0], choices=choices))
    value = (token["word"] or token["quoted"] or "").strip()
    if not value or re.fullmatch(r"[A-Za-z]*[:=<>!]+", token["word"] or ""):
        raise BadInput(
            Message("{source!r} has no value; write it after the operator, without a space", source=token[0])
        )
    return Condition(field, token["operator"] or token["exact"] or ":", value, token[0])
