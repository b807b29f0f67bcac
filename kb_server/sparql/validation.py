"""Reject forbidden or deeply nested queries, and locate syntax errors."""

import os
import re
from typing import NamedTuple, TypedDict

from pyoxigraph import Store

from kb_server.errors import BadInput, LimitExceededError, Message, QueryForbiddenError, make_update_error

SERVICE = re.compile("service", re.IGNORECASE | re.ASCII)
UPDATE = re.compile(
    r"(?:\s+|#.*|(?:BASE|PREFIX)[^<]*<[^>]*>)*+(?:INSERT|DELETE|LOAD|CLEAR|CREATE|DROP|COPY|MOVE|ADD|WITH)\b",
    re.IGNORECASE,
)
ERROR_LOCATION = re.compile(r"error at (\d+):(\d+)")
# The parser lists every token that it expected. Only the phrases are useful, such as "Prefix not found".
ERROR_CAUSE = re.compile(r"(?:expected|one of|,) ([A-Z][A-Za-z]*(?: [A-Za-z*]+){2,})")
# A bracket, or a token whose brackets do not nest: a string, an IRI, a comment or an escape in a name.
BRACKET = re.compile(
    r"""(?P<opens>[{(\[]|<<)|(?P<closes>[})\]]|>>)|<[^<>"{}|^`\\\x00-\x20]*+>|#[^\r\n]*+|\\."""
    r"""|(?P<quote>"{3}|'{3}|"|')(?:\\.|(?!(?P=quote))[^\\])*+(?P=quote)?""",
    re.DOTALL,
)
WORD = re.compile(r"[^ \t\r\n]+")
LINE_END = re.compile(r"\r\n?|\n")
# Longer than any keyword.
PADDING = 16
MAX_EXCERPT_LENGTH = 40


class Predeclared(TypedDict):
    base_iri: str
    prefixes: dict[str, str]


class ParseFailure(NamedTuple):
    offset: int
    message: str


def reject_deep_nesting(text: str, limit: int) -> None:
    """Raise if `text` nests deeper than `limit`. Call before parsing, which uses stack for each level."""
    if sum(map(text.count, "{([<")) <= limit:
        return
    depth = 0
    for token in BRACKET.finditer(text):
        depth += (token.lastgroup == "opens") - (token.lastgroup == "closes")
        if depth > limit:
            raise LimitExceededError.from_setting(
                Message("nesting limit of {limit} levels", limit=limit), "query_nesting_limit"
            )


def reject_service(text: str, predeclared: Predeclared) -> None:
    """Raise `QueryForbiddenError` if `text` uses the SERVICE keyword.

    Only the engine's parser can decide, since it accepts spellings such as `1SERVICESILENT`. Scrambling every
    occurrence of the word breaks the keyword, but is harmless in a name, an IRI, a string or a comment.
    """
    if not SERVICE.search(text):
        return
    letters = "".join("jkqwxz"[byte % 6] for byte in os.urandom(5))

    def scramble_keyword(word: re.Match[str]) -> str:
        middle = (new.upper() if old.isupper() else new for old, new in zip(word[0][1:-1], letters, strict=True))
        return word[0][0] + "".join(middle) + word[0][-1]

    scrambled = SERVICE.sub(scramble_keyword, text)
    try:
        Store().query(scrambled, **predeclared)
    except RuntimeError:
        pass  # The query parsed, so it has no SERVICE; this trial run only lacks the custom functions.
    except SyntaxError:
        if _find_parse_failure(text, predeclared).offset != _find_parse_failure(scrambled, predeclared).offset:
            raise QueryForbiddenError(Message("SERVICE is refused: a query reads this base and nothing else")) from None
        raise


def explain_syntax_error(text: str, error: SyntaxError, predeclared: Predeclared) -> BadInput:
    """Convert the parser's `error` to a one-line message with the line, column and cause."""
    if UPDATE.match(text):
        return make_update_error()
    # The parser reports an offset up to one keyword past the error. Padding keeps that offset within the same word.
    failure = _find_parse_failure(WORD.sub(lambda word: word[0] + " " * PADDING, text), predeclared)
    offset, context = len(text.rstrip()), Message("at the end of the query")
    for word_index, word in enumerate(WORD.finditer(text)):
        if (stop := failure.offset - word_index * PADDING) <= word.end() + PADDING:
            offset = max(word.start(), min(stop, word.end()) - MAX_EXCERPT_LENGTH)
            context = Message("near {text!r}", text=text[offset : word.end()][:MAX_EXCERPT_LENGTH])
            break
    lines = LINE_END.split(text[:offset])
    cause = "".join(f": {phrase}" for phrase in ERROR_CAUSE.findall(f"{failure.message}\n{error}")[:1])
    return BadInput(
        Message(
            "syntax error at line {line}, column {column}, {context}{cause}",
            line=len(lines),
            column=len(lines[-1]) + 1,
            context=context,
            cause=cause,
        )
    )


def _find_parse_failure(text: str, predeclared: Predeclared) -> ParseFailure:
    """Return the furthest offset that the parser reaches. An appended null character prevents evaluation."""
    try:
        Store().query(text + "\n\0", **predeclared)
    except SyntaxError as error:
        location = ERROR_LOCATION.match(str(error))
        line, column = map(int, location.groups()) if location else (1, 1)
        line_offset = sum(len(previous) + 1 for previous in text.split("\n")[: line - 1])
        return ParseFailure(line_offset + column - 1, str(error))
    raise AssertionError("the parser accepted a null character")
