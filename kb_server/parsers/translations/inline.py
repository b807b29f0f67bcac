"""Convert the inline content of XLIFF and TMX segments to plain text, resolving symbols, variables and markup."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from kb_server.errors import BadInput, Message
from kb_server.parsers.decoding.xml import Element, get_tag_name

_PLACEHOLDER_TAGS = {"ph", "x"}
_FORMATTING_TAGS = {"bpt", "ept", "it", "ut", "bx", "ex", "sc", "ec"}
# Many codes can refer to one definition, so the length that each contributes must be bounded.
_CODE_LENGTH_LIMIT = 1000
_SYMBOL = re.compile(r"\{[\w/∞½]{1,12}\}")
_MEMOQ_VALUE = re.compile(r"""\s*</?mq:.*?\sval=(?:"([^"]*)"|'([^']*)')""", re.DOTALL)
_LINE_BREAK = re.compile(r"\s*(?:<(?:\w+:)?br\b[^<>]*>|(?:\\r)?\\n)\s*", re.IGNORECASE)
_MARKUP_PREFIXES = ("<", "{\\", "\\")
_EMBEDDED_OBJECT = re.compile(r"<(?:img|sprite)\b|/>", re.IGNORECASE)
_LOCALIZABLE_ATTRIBUTE = re.compile(r"""\s(?:alt|title)=(?:"[^"]*"|'[^']*')""")
_DELETION_TYPES = {"x-sdl-deleted", "x-sdl-feedback-deleted"}
_MEMOQ_CHANGE_TYPE = "{MQXliff}tctype"

type _Token = str | _Placeholder | _ProtectedText


class _Placeholder(NamedTuple):
    """`text` is None if the file gives no text equivalent; `native_code` or else `id` then identifies it."""

    id: str
    native_code: str
    text: str | None


class _ProtectedText(NamedTuple):
    """Text that is marked as not translatable."""

    text: str


@dataclass
class InlineContent:
    """One side of a unit. `segments` are keyed by `mid`; each sub-flow has the id of its enclosing code."""

    tokens: list[_Token] = field(default_factory=list)
    segments: dict[str, list[_Token]] = field(default_factory=dict)
    subflows: list[tuple[str | None, list[_Token]]] = field(default_factory=list)


@dataclass
class InlineParser:
    """Parses one side of a unit, segment by segment, since an `<sm>` annotation can span segments."""

    original_data: Mapping[str | None, str] = field(default_factory=dict)
    is_translatable: bool = True
    splits_segments: bool = False
    _open_annotations: dict[str | None, bool] = field(default_factory=dict)

    def parse_content(self, element: Element | None) -> InlineContent:
        content = InlineContent()
        if element is not None:
            self._append_children(element, content.tokens, content)
        return content

    def _append_children(self, element: Element, tokens: list[_Token], content: InlineContent) -> None:
        self._append_text(element.text, tokens)
        for child in element:
            if child.get("mtype") not in _DELETION_TYPES and child.get(_MEMOQ_CHANGE_TYPE) != "del":
                self._append_element(child, tokens, content)
            self._append_text(child.tail, tokens)

    def _append_element(self, element: Element, tokens: list[_Token], content: InlineContent) -> None:
        name = get_tag_name(element)
        if name in _PLACEHOLDER_TAGS or name in _FORMATTING_TAGS:
            parse_code = _parse_placeholder if name in _PLACEHOLDER_TAGS else _extract_formatting_symbols
            tokens.append(parse_code(element, self.original_data))
            for subflow in element.iterchildren("{*}sub"):
                subflow_tokens: list[_Token] = []
                content.subflows.append((element.get("id") or element.get("x"), subflow_tokens))
                self._append_children(subflow, subflow_tokens, content)
        elif name == "cp":
            self._append_text(decode_code_point(element), tokens)
        elif name == "em":
            self._open_annotations.pop(element.get("startRef"), None)
        else:
            if self.splits_segments and element.get("mtype") == "seg":
                tokens.append(" ")
                tokens = content.segments.setdefault(element.get("mid") or str(len(content.segments) + 1), [])
            translate = "no" if element.get("mtype") == "protected" else element.get("translate")
            annotation_id = element.get("id", f"#{len(self._open_annotations)}")
            if translate:
                self._open_annotations[annotation_id] = translate != "no"
            self._append_children(element, tokens, content)
            if translate and name != "sm":
                self._open_annotations.pop(annotation_id, None)

    def _append_text(self, text: str | None, tokens: list[_Token]) -> None:
        if text:
            is_translatable = next(reversed(self._open_annotations.values()), self.is_translatable)
            tokens.append(text if is_translatable or text.isspace() else _ProtectedText(text))


def read_native_code(element: Element) -> str:
    """Return the content of a code or `<data>` element, without its sub-flows."""
    parts = [element.text or ""]
    for child in element:
        parts += [decode_code_point(child) if get_tag_name(child) == "cp" else "", child.tail or ""]
    return "".join(parts)


def decode_code_point(element: Element) -> str:
    """Return the character of XLIFF's `<cp hex="9"/>` or Qt's `<byte value="x9"/>`."""
    value = f"x{element.get('hex')}" if "hex" in element.attrib else element.get("value", "")
    try:
        character = chr(int(value[1:], 16) if value.startswith("x") else int(value))
        character.encode()  # Rejects a surrogate.
    except ValueError, OverflowError:
        raise BadInput(
            Message(
                "line {line}: <{name}> has no valid code point", line=element.sourceline, name=get_tag_name(element)
            )
        ) from None
    return character


def align_content(source: InlineContent, target: InlineContent) -> Iterator[tuple[str, str, str]]:
    """Yield the id suffix, source text and target text of the main flow, each marked segment and each sub-flow."""
    flows = [("", source.tokens, target.tokens)]
    for mid in source.segments | target.segments:
        suffix = f"/{mid}" if len(source.segments) > 1 or mid not in source.segments else ""
        flows.append((suffix, source.segments.get(mid, []), target.segments.get(mid, [])))
    flows += _align_subflows(source, target)
    for suffix, source_tokens, target_tokens in flows:
        source_text, target_text = _render_pair(source_tokens, target_tokens)
        is_separator = source.segments and source_tokens is source.tokens
        if not _is_protected(source_tokens) and (not is_separator or any(map(str.isalnum, source_text + target_text))):
            yield suffix, source_text, target_text


def _parse_placeholder(element: Element, original_data: Mapping[str | None, str]) -> _Placeholder:
    # Trados gives a reference to locked content (`xid`) a different id on each side.
    code_id = "" if element.get("xid") else element.get("copyOf") or element.get("id") or element.get("x") or ""
    *equivalents, display = representations = _list_representations(element, original_data)
    if symbols := _find_symbols(representations):
        return _Placeholder(code_id, "", symbols)
    code_type = element.get("ctype") or element.get("subType") or element.get("type")
    if code_type in ("lb", "pb", "xlf:lb", "xlf:pb") or any(map(_LINE_BREAK.fullmatch, equivalents)):
        return _Placeholder(code_id, "", "\n")
    for text in equivalents:
        if text and not text.lstrip().startswith(_MARKUP_PREFIXES):
            return _Placeholder(code_id, "", text)
    markup = next(filter(None, equivalents), "")
    if code_type == "fmt" or (markup and not _EMBEDDED_OBJECT.search(markup)):
        return _Placeholder(code_id, "", " ")
    return _Placeholder(code_id, _LOCALIZABLE_ATTRIBUTE.sub("", markup or display), None)


def _extract_formatting_symbols(element: Element, original_data: Mapping[str | None, str]) -> str:
    """Return the symbols in a formatting code, except numeric ones: CAT tools number such codes as `{1}`."""
    symbols = _SYMBOL.findall(_find_symbols(_list_representations(element, original_data)))
    return "" if all(symbol[1:-1].isdigit() for symbol in symbols) else "".join(symbols)


def _list_representations(element: Element, original_data: Mapping[str | None, str]) -> list[str]:
    """Return the native code, the text equivalent and the display text, each of which may be empty."""
    native_code = read_native_code(element) or original_data.get(element.get("dataRef") or element.get("id"), "")
    representations = [native_code, element.get("equiv-text") or element.get("equiv", ""), element.get("disp", "")]
    native_code, equivalent, display = (text[:_CODE_LENGTH_LIMIT] for text in representations)
    if memoq_value := _MEMOQ_VALUE.match(native_code):
        native_code = html.unescape(memoq_value[1] or memoq_value[2] or "")
    return [native_code, equivalent, display]


def _find_symbols(representations: list[str]) -> str:
    """Return the first representation that has a symbol; of markup, only the symbols."""
    for text in representations:
        if symbols := _SYMBOL.findall(text):
            return "".join(symbols) if text.lstrip().startswith(_MARKUP_PREFIXES) else text
    return ""


def _is_protected(tokens: list[_Token]) -> bool:
    """Return whether `tokens` has protected text and no translatable text."""
    has_protected_text = any(isinstance(token, _ProtectedText) for token in tokens)
    return has_protected_text and not any(isinstance(token, str) and token.strip() for token in tokens)


def _align_subflows(source: InlineContent, target: InlineContent) -> Iterator[tuple[str, list[_Token], list[_Token]]]:
    """Pair sub-flows by the id of their code, since a translation may reorder codes, and otherwise by index."""
    ranks = {code_id: index for index, (code_id, _) in enumerate(source.subflows)}
    sides = [sorted(side.subflows, key=lambda flow: ranks.get(flow[0], len(ranks))) for side in (source, target)]
    for number, (source_flow, target_flow) in enumerate(zip_longest(*sides), 1):
        yield f"/sub{number}", source_flow[1] if source_flow else [], target_flow[1] if target_flow else []


def _render_pair(source: list[_Token], target: list[_Token]) -> tuple[str, str]:
    """Return both texts, with a space for protected text and opaque placeholders that the two sides share.

    An opaque placeholder on one side only is written `{#n}`, so that it is compared like a symbol.
    """
    source, target = _resolve_placeholders(source, target), _resolve_placeholders(target, source)
    if all(isinstance(token, str) for token in source + target):
        return "".join(map(str, source)), "".join(map(str, target))
    placeholders = dict.fromkeys(token for token in source + target if isinstance(token, _Placeholder))
    numbers = {placeholder: number for number, placeholder in enumerate(placeholders, 1)}

    def render_side(tokens: list[_Token], other_tokens: list[_Token]) -> str:
        unmatched, parts = Counter(other_tokens), []
        for token in tokens:
            if isinstance(token, str):
                parts.append(token)
            elif unmatched[token] > 0 or (isinstance(token, _Placeholder) and not other_tokens):
                unmatched[token] -= 1
                parts.append(" ")
            else:
                parts.append(f"{{#{numbers[token]}}} " if isinstance(token, _Placeholder) else token.text)
        return "".join(parts)

    return render_side(source, target), render_side(target, source)


def _resolve_placeholders(tokens: list[_Token], other_tokens: list[_Token]) -> list[_Token]:
    """Replace each placeholder with its text, if it has one. One with only an id copies the other side's content."""
    definitions = {token.id: token for token in other_tokens if isinstance(token, _Placeholder) and token.id}
    resolved: list[_Token] = []
    for token in tokens:
        if isinstance(token, _Placeholder):
            code = definitions.get(token.id, token) if token.text is None and not token.native_code else token
            token = code.text or (code._replace(id="") if code.native_code else code)
        resolved.append(token)
    return resolved
