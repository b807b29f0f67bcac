"""Evaluation of card queries. Each condition yields a set of card IRIs."""

import operator
import re
from collections.abc import Callable, Iterable
from typing import Any

from kb_server.catalog.names import find_by_name
from kb_server.errors import BadInput, Message
from kb_server.language.normalization import fold_text
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.parsers.cards.collection import load_config
from kb_server.rdf.cards import make_format_iri
from kb_server.rdf.namespaces import get_local_name, make_set_iri
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot
from kb_server.search.analysis import lemmatize_in_any_language, make_name_key
from kb_server.search.card_syntax import Condition, Expression, find_field, load_search_config
from kb_server.search.card_table import CardRow, FaceNumbers, load_card_table
from kb_server.search.index import open_index

_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    ":": operator.eq,
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_LEGALITY_PREDICATES = {
    "format": ("mtg:legalIn", "mtg:restrictedIn"),
    "banned": ("mtg:bannedIn",),
    "restricted": ("mtg:restrictedIn",),
}
_KEYWORD_CLASSES = ("mtg:Keyword", "mtg:KeywordAbility", "mtg:KeywordAction", "mtg:AbilityWord")
_TYPE_CLASSES = ("mtg:CardType", "mtg:Supertype", "mtg:Subtype")
_NUMBER = re.compile(r"[+-]?[0-9]*\.?[0-9]+")
_REMINDER_TEXT = re.compile(r"\([^()]*\)")
_PARITIES = {"even": 0, "odd": 1}
# A text value is read as a translation only if it then matches this many times more cards than in English.
_TRANSLATION_RATIO = 2


def filter_cards(snapshot: Snapshot, expression: Expression) -> set[str]:
    """Return the IRIs of the cards that match `expression`. Raise `BadInput` for an unknown value."""
    if isinstance(expression, Condition):
        return _match_condition(snapshot, expression)
    first, *others = (filter_cards(snapshot, operand) for operand in expression.operands)
    if expression.operator == "not":
        return load_card_table(snapshot).keys() - first
    return first.intersection(*others) if expression.operator == "and" else first.union(*others)


@cache_per_snapshot(max_size=32)
def _match_condition(snapshot: Snapshot, condition: Condition) -> set[str]:
    field, value = condition.field, fold_text(condition.value)
    if field in FaceNumbers.__struct_fields__:
        return _match_number(snapshot, condition)
    if field in ("color", "identity"):
        return _match_colors(snapshot, condition)
    if condition.operator == "!":
        return _match_text(snapshot, lambda row, index: value in row.names[index].split("\n"))
    if condition.operator not in (":", "="):
        raise BadInput(
            Message("{source!r} cannot be compared; use “:”, and a leading “-” to negate", source=condition.source)
        )
    match field:
        case "name":
            return _match_text(snapshot, lambda row, index: value in row.names[index])
        case "oracle" | "full_oracle":
            return _match_rules_text(snapshot, value, include_reminders=field == "full_oracle")
        case "type":
            return _match_type(snapshot, condition)
        case "keyword":
            predicates: Iterable[str] = ["mtg:keyword"]
            targets = _find_terms(snapshot, condition.value, _KEYWORD_CLASSES)
        case "set":
            predicates, iri = ["mtg:inSet"], make_set_iri(value.upper())
            is_code = snapshot.has_type(iri, "mtg:CardSet")
            targets = [iri] if is_code else open_index(snapshot).sets.get(make_name_key(value), [])
        case _:
            predicates, targets = _LEGALITY_PREDICATES[field], _find_formats(snapshot, condition)
    if not targets:
        raise BadInput(Message("unknown value in {source!r}: the base has none of that name", source=condition.source))
    return {card for name in predicates for target in targets for card in snapshot.get_subjects(name, target)}


def _match_text(snapshot: Snapshot, is_match: Callable[[CardRow, int], bool]) -> set[str]:
    """Match English (index 0) or else translations (index 1): their union would make "tap" match "étape"."""
    rows = load_card_table(snapshot)
    english, translated = ({iri for iri, row in rows.items() if is_match(row, index)} for index in (0, 1))
    return translated if len(translated) > _TRANSLATION_RATIO * len(english) else english


def _match_rules_text(snapshot: Snapshot, value: str, *, include_reminders: bool) -> set[str]:
    """Match `value` as a substring, in which "~" stands for the card's reference to itself."""
    longest_part = max(value.split("~"), key=len)
    self_reference = re.compile(fold_text(load_search_config().self_reference))

    def is_match(row: CardRow, index: int) -> bool:
        if longest_part not in (text := row.texts[index]):
            return False
        if not include_reminders:
            text = _REMINDER_TEXT.sub("", text)
        if "~" in value:
            for name in filter(None, row.names[index].split("\n")):
                text = text.replace(name, "~").replace(name.partition(", ")[0], "~")
            text = self_reference.sub("~", text)
        return value in text

    return _match_text(snapshot, is_match)


def _match_type(snapshot: Snapshot, condition: Condition) -> set[str]:
    """Match a known type as a whole word, so that "rat" excludes Pirate, and any other value as a substring."""
    if terms := _find_terms(snapshot, condition.value, _TYPE_CLASSES):
        labels = (re.escape(fold_text(snapshot.get_labels(term)[SOURCE_LANGUAGE])) for term in terms)
        pattern = re.compile(rf"(?<!\S)(?:{'|'.join(labels)})(?!\S)")
        return {iri for iri, row in load_card_table(snapshot).items() if pattern.search(row.types[0])}
    value = fold_text(condition.value)
    if cards := _match_text(snapshot, lambda row, index: value in row.types[index]):
        return cards
    raise BadInput(Message("unknown type in {source!r}: the base has none of that name", source=condition.source))


def _match_number(snapshot: Snapshot, condition: Condition) -> set[str]:
    """Compare a field of any face with a number, a parity, or another field of the same face."""
    compare, value = _COMPARISONS[condition.operator], condition.value.lower()
    number = float(value) if _NUMBER.fullmatch(value) else None
    other_field = find_field(value) or ""
    parity = _PARITIES.get(value) if compare is operator.eq else None
    if number is None and parity is None and other_field not in FaceNumbers.__struct_fields__:
        raise BadInput(Message("{source!r} needs a number, or one of mv, pow, tou and loy", source=condition.source))

    def is_match(face: FaceNumbers) -> bool:
        if (left := getattr(face, condition.field)) is None:
            return False
        if parity is not None:
            return compare(left % 2, parity)
        right = getattr(face, other_field) if number is None else number
        return right is not None and compare(left, right)

    return {iri for iri, row in load_card_table(snapshot).items() if any(map(is_match, row.faces))}


def _match_colors(snapshot: Snapshot, condition: Condition) -> set[str]:
    """Compare sets of colours, or their sizes. ":" means "at least" for a colour, and "at most" for an identity."""
    compare = _COMPARISONS[condition.operator]
    card_colors = {iri: getattr(row, condition.field) for iri, row in load_card_table(snapshot).items()}
    candidates = {symbols: set(symbols) for symbols in set(card_colors.values())}
    if re.fullmatch("[0-9]", condition.value):
        accepted = {key for key, colors in candidates.items() if compare(len(colors), int(condition.value))}
    elif "M" in (expected := _parse_colors(snapshot, condition)):
        is_negated = condition.operator in ("!=", "<")
        accepted = {
            key for key, colors in candidates.items() if (len(colors) > 1 and colors >= expected - {"M"}) != is_negated
        }
    else:
        if condition.operator == ":" and expected:
            compare = operator.ge if condition.field == "color" else operator.le
        accepted = {key for key, colors in candidates.items() if compare(colors, expected)}
    return {iri for iri, symbols in card_colors.items() if symbols in accepted}


def _parse_colors(snapshot: Snapshot, condition: Condition) -> set[str]:
    """Parse one name, or a sequence of one-character names such as "ub" or "青黒"."""
    names = load_search_config().color_names | {
        name: symbol for symbol, color in load_config().colors.items() for name in (symbol.lower(), color.term)
    }

    def find_symbols(word: str) -> str | None:
        keys = [word.lower(), *map(get_local_name, _find_terms(snapshot, word, ["mtg:Term"]))]
        return next((names[key] for key in keys if key in names), None)

    if (symbols := find_symbols(condition.value)) is not None:
        return set(symbols)
    if all(letters := [find_symbols(letter) or "" for letter in condition.value]):
        return set(letters)
    raise BadInput(
        Message(
            "unknown colour in {source!r}; use a name, letters among wubrg, c, m or a count", source=condition.source
        )
    )


def _find_formats(snapshot: Snapshot, condition: Condition) -> list[str]:
    iris = {name: make_format_iri(name) for name in load_config().formats}
    terms = _find_terms(snapshot, condition.value, ["mtg:Variant"])
    if formats := [iri for name, iri in iris.items() if name == condition.value.lower() or iri in terms]:
        return formats
    raise BadInput(
        Message(
            "unknown format in {source!r}; choose among {choices}", source=condition.source, choices=", ".join(iris)
        )
    )


def _find_terms(snapshot: Snapshot, name: str, class_names: Iterable[str]) -> list[str]:
    """Find the terms of `class_names` labelled `name`, or else its lemma. An English label hides its homonyms."""
    key = make_name_key(name)
    for label in (name, *sorted(lemmatize_in_any_language(key))):
        terms = [
            iri for iri in find_by_name(snapshot, label) if any(snapshot.has_type(iri, kind) for kind in class_names)
        ]
        if terms:
            return [
                iri for iri in terms if make_name_key(snapshot.get_labels(iri).get(SOURCE_LANGUAGE, "")) == key
            ] or terms
    return []
