"""Detect the format of a translation file by its content, and read the segments of one language."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from kb_server.errors import BadInput, InputTooLargeError, InterfaceMessage, Message
from kb_server.language.profiles import resolve_language
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.segments import Segment, TranslationUnit, UncheckedText
from kb_server.parsers.decoding.language_detection import detect_target_language
from kb_server.parsers.decoding.text import decode_text
from kb_server.parsers.decoding.xml import get_root_name, parse_xml
from kb_server.parsers.tables.sheets import read_tables
from kb_server.parsers.translations.table import is_header, parse_translation_table
from kb_server.parsers.translations.units import parse_language
from kb_server.parsers.translations.xml_formats import parse_qt, parse_tmx, parse_xliff
from kb_server.settings import Settings
lazy from kb_server.parsers.translations.po import parse_po

_LANGUAGE_MENU_HINT = Message("choose the language in the menu “Translated into”")
_XML_PARSERS = {"xliff": parse_xliff, "tmx": parse_tmx, "ts": parse_qt}
# XML is parsed whole, into many times its size, so its units are counted first.
_UNIT_END_TAGS = (b"</tu>", b"</trans-unit>", b"</segment>", b"</message>")
_PO_ENTRY = re.compile(rb'(?:^|[\r\n]|[\xbf\xfe\xff])[ \t]*+msgid\s*+"')
_JSON_START = re.compile(rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*(?:\[\s*)?\{")
_PO_CHARSET = re.compile(rb'"Content-Type:[^"]*charset=((?:iso|euc|shift|cp|windows)[-\w]+)', re.IGNORECASE)
_SAMPLE_SIZE = 500


class _JsonPair(Struct):
    source: str
    target: str | None
    id: str | int = ""
    lang: str | None = None


class _JsonDocument(Struct):
    lang: str | None = None
    segments: list[_JsonPair] | None = None


class TranslationFile(NamedTuple):
    """`parts` are the distinct values of `TranslationUnit.part` among the segments."""

    language: str
    segments: list[Segment]
    unchecked: list[UncheckedText]
    parts: list[str]


def read_translation(data: bytes, language: str | None, encoding: str | None, settings: Settings) -> TranslationFile:
    """Read the segments of `data` in `language`, or in its only language. Error messages omit the file name."""
    if len(data) > (limit_mb := settings.translation_size_limit_mb) << 20:
        raise InputTooLargeError(
            Message("larger than the limit of {limit_mb} MB (MTGKB_TRANSLATION_SIZE_LIMIT_MB)", limit_mb=limit_mb)
        )
    if not data.strip():
        raise BadInput(Message("the file is empty"))
    limit_error = InputTooLargeError(
        Message(
            "more than the limit of {segment_limit:,} segments (MTGKB_SEGMENT_LIMIT)",
            segment_limit=settings.segment_limit,
        )
    )
    if max(map(data.count, _UNIT_END_TAGS)) > settings.segment_limit:
        raise limit_error
    records = list(islice(_parse_units(data, encoding, limit_mb), settings.segment_limit + 1))
    if len(records) > settings.segment_limit:
        raise limit_error
    units = [record for record in records if isinstance(record, TranslationUnit) and record.source.strip()]
    unchecked = [record for record in records if isinstance(record, UncheckedText)]
    if not units:
        raise BadInput(Message("holds no English text to check a translation against"))
    declared_languages = {unit.language for unit in units if unit.language} - {SOURCE_LANGUAGE}
    language = _select_language(declared_languages, resolve_language(language) if language else None, units)
    other_languages = declared_languages - {language} if language in declared_languages else set()
    units = [unit for unit in units if unit.language not in other_languages]
    unchecked += [
        UncheckedText(_describe_location(unit), "missing_source", unit.target.strip())
        for unit in records
        if isinstance(unit, TranslationUnit) and not unit.source.strip() and unit.target.strip()
        if unit.language not in other_languages
    ]
    parts = list(dict.fromkeys(unit.part for unit in units if unit.part))
    id_counts = Counter(unit.id for unit in units)
    ids = (unit.id if unit.id and id_counts[unit.id] == 1 else _describe_location(unit) for unit in units)
    segments = [Segment(id, unit.source, unit.target, unit.is_name) for id, unit in zip(ids, units, strict=True)]
    return TranslationFile(language, segments, unchecked, parts)


def detect_segment_language(segments: Sequence[Segment | TranslationUnit]) -> str:
    """Return the language of the target texts of `segments`, or raise `BadInput`."""
    if language := _detect_language(segments):
        return language
    if _detect_language(Segment(segment.id, segment.target, segment.source) for segment in segments):
        raise BadInput(Message("the source is not English and the translation is; are the two sides swapped?"))
    raise BadInput(
        Message(
            "cannot tell the language of the translation; {hint}",
            hint=InterfaceMessage("name it with --lang (`lang` over HTTP)", on_page=_LANGUAGE_MENU_HINT),
        )
    )


def _parse_json(text: str) -> Iterator[TranslationUnit | UncheckedText]:
    try:
        decoded = msgspec.json.decode(text, type=_JsonDocument | list[_JsonPair])
        document = _JsonDocument(segments=decoded) if isinstance(decoded, list) else decoded
        # msgspec drops unknown and duplicate members without an error.
        tree = json.loads(text, object_pairs_hook=_build_object)
        members = {"segments": tree} if isinstance(tree, list) else tree
        has_root_pair = document.segments is None or ("source" in members and "target" in members)
        pairs = [msgspec.json.decode(text, type=_JsonPair)] if has_root_pair else []
    except (ValueError, RecursionError) as error:
        raise BadInput(
            Message("expected JSON with `source` and `target`, or `segments` that have them: {error}", error=error)
        ) from None
    default_language = resolve_language(document.lang) if document.lang else None
    for position, pair in enumerate(pairs + (document.segments or []), 1):
        language = parse_language(pair.lang) or default_language
        yield TranslationUnit(str(pair.id), str(position), pair.source, pair.target or "", language)
    root_fields = _JsonDocument.__struct_fields__ + (_JsonPair.__struct_fields__ if has_root_pair else ())
    yield from _report_unknown_members([members], root_fields, "$")
    segments_path = "$[*]" if isinstance(tree, list) else "$.segments[*]"
    yield from _report_unknown_members(members.get("segments") or [], _JsonPair.__struct_fields__, segments_path)


def _build_object(members: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(result := dict(members)) < len(members):
        [(name, _)] = Counter(name for name, _ in members).most_common(1)
        raise ValueError(f"an object has the member {name!r} more than once")
    return result


def _report_unknown_members(
    objects: Iterable[dict[str, Any]], known_names: tuple[str, ...], path: str
) -> Iterator[UncheckedText]:
    """Yield the first text under each name that is not in `known_names`, located by its JSONPath."""
    skipped_names = set(known_names)
    for members in objects:
        for name, value in members.items():
            if name not in skipped_names and (text := _find_text(value)):
                skipped_names.add(name)
                yield UncheckedText(f"{path}.{name}", "unsupported_content", text)


def _find_text(root: object) -> str | None:
    """Return the first string in `root` that has a letter."""
    stack = [root]
    while stack:
        match stack.pop():
            case str(text) if any(map(str.isalpha, text)):
                return text
            case dict(members):
                stack += reversed(members.values())
            case list(items):
                stack += reversed(items)
    return None


def _parse_units(data: bytes, encoding: str | None, limit_mb: int) -> Iterable[TranslationUnit | UncheckedText]:
    if root := get_root_name(data):
        if root not in _XML_PARSERS:
            raise BadInput(
                Message(
                    "<{root}> is not the start of XLIFF, TMX or a Qt file; a termbase is for `mtgkb import`", root=root
                )
            )
        return _XML_PARSERS[root](parse_xml(data, encoding))
    start = data[: 1 << 16].replace(b"\0", b"")
    if _JSON_START.match(start):
        return _parse_json(decode_text(data, encoding or json.detect_encoding(data)).text)
    if _PO_ENTRY.search(start):
        declared = _PO_CHARSET.search(start)
        charset = declared[1].decode() if declared else None
        return parse_po(decode_text(data, encoding or charset).text, charset or "utf-8")
    return parse_translation_table(read_tables(data, encoding, is_header, limit_mb))


def _select_language(declared_languages: set[str], requested: str | None, units: Sequence[TranslationUnit]) -> str:
    language_list = ", ".join(sorted(declared_languages))
    if not requested:
        if len(declared_languages) > 1:
            raise BadInput(
                Message(
                    "holds several languages ({languages}); {hint}",
                    languages=language_list,
                    hint=InterfaceMessage("choose one with --lang (`lang` over HTTP)", on_page=_LANGUAGE_MENU_HINT),
                )
            )
        return language_list or detect_segment_language(units)
    # `requested` overrides a declaration that the text does not confirm.
    if (
        declared_languages
        and requested not in declared_languages
        and (len(declared_languages) > 1 or _detect_language(units) in declared_languages)
    ):
        raise BadInput(
            Message(
                "holds translations into {language_list}, and none into {requested}",
                language_list=language_list,
                requested=requested,
            )
        )
    return requested


def _detect_language(segments: Iterable[Segment | TranslationUnit]) -> str | None:
    targets = (segment.target[:1000] for segment in segments if segment.target and segment.target != segment.source)
    return detect_target_language(islice(targets, _SAMPLE_SIZE))


def _describe_location(unit: TranslationUnit) -> str:
    return f"{unit.id} ({unit.location})" if unit.id else unit.location
