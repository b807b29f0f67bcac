"""Parse XLIFF, TMX and Qt Linguist files."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from kb_server.language.profiles import normalize_language_tag
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.segments import TranslationUnit, UncheckedText
from kb_server.parsers.decoding.xml import XML_LANG, Element, get_tag_name
from kb_server.parsers.translations import inline
from kb_server.parsers.translations.inline import InlineContent, InlineParser, align_content
from kb_server.parsers.translations.units import (
    derive_unit,
    enforce_variant_limit,
    expand_plural_forms,
    parse_language,
    require_english_source,
)

_TRADOS = "{http://sdl.com/FileTypes/SdlXliff/1.0}"
# The mark of a keyboard shortcut, as in "Un&tap" and "アンタップ(&U)". "&&" is an ampersand.
_SHORTCUT = re.compile(r"\(&\w\)|&(&)|&(?!\w+;)(?=\w)")
# Qt stores the length variants of a string joined by this character.
_VARIANT_SEPARATOR = "\x9c"


class _TmxVariant(NamedTuple):
    tag: str
    language: str | None
    content: InlineContent


def parse_xliff(root: Element) -> Iterator[TranslationUnit | UncheckedText]:
    """Yield the units of XLIFF 1.2 or 2, without text marked translate="no", suggestions or notes."""
    files = root.findall("{*}file")
    for file_number, file in enumerate(files, 1):
        require_english_source(file.get("source-language") or root.get("srcLang"), f"line {file.sourceline}")
        language = parse_language(file.get("target-language") or root.get("trgLang"))
        part = (file.get("original") or file.get("id") or str(file_number)) if len(files) > 1 else ""
        # Trados stores the native code of each `<x>` in the file header.
        placeholders = file.iterfind(f"{{*}}header/{_TRADOS}tag-defs/{_TRADOS}tag/{_TRADOS}ph")
        codes = {
            tag.get("id"): inline.read_native_code(code)
            for code in placeholders
            for tag in code.iterancestors("{*}tag")
        }
        for unit in file.iter("{*}trans-unit", "{*}unit"):
            has_translatable_text = _is_translatable(unit) or unit.find(".//*[@translate='yes']") is not None
            if has_translatable_text and unit.get("restype") != "x-gettext-domain-header":
                yield from _parse_xliff_unit(unit, language, part, codes)


def parse_tmx(root: Element) -> Iterator[TranslationUnit | UncheckedText]:
    """Yield a unit for each variant that is not English."""
    header = root.find("{*}header")
    default_source_tag = None if header is None else header.get("srclang")
    for unit in root.iter("{*}tu"):
        yield from _parse_tmx_unit(unit, unit.get("srclang") or default_source_tag)


def parse_qt(root: Element) -> Iterator[TranslationUnit]:
    """Yield the units of a Qt Linguist file, without obsolete and vanished messages."""
    require_english_source(root.get("sourcelanguage"), f"line {root.sourceline}")
    language = parse_language(root.get("language"))
    for context in root.iter("{*}TS", "{*}context"):
        name = context.findtext("{*}name") or ""
        for message in context.iterchildren("{*}message"):
            for unit in _parse_qt_message(message, name, language):
                yield from _split_length_variants(unit)


def _is_translatable(unit: Element) -> bool:
    attributes = (element.get("translate") for element in (unit, *unit.iterancestors()))
    return next(filter(None, attributes), "yes") != "no"


def _parse_xliff_unit(
    unit: Element, language: str | None, part: str, file_codes: Mapping[str | None, str]
) -> Iterator[TranslationUnit | UncheckedText]:
    unit_id, is_translatable = unit.get("id") or unit.get("resname") or "", _is_translatable(unit)
    original_data = {
        data.get("id"): inline.read_native_code(data)
        for group in unit.iterchildren("{*}originalData")
        for data in group
    }
    source_parser, target_parser = (InlineParser(original_data or file_codes, is_translatable) for _ in range(2))
    containers = list(unit.iterchildren("{*}segment", "{*}ignorable")) or [unit]
    segments = [container for container in containers if get_tag_name(container) != "ignorable"]
    segment_numbers = {segment: number for number, segment in enumerate(segments, 1)}
    for container in containers:
        location = f"line {container.sourceline}"
        targets: list[Element | None] = list(container.iterchildren("{*}target")) or [None]
        enforce_variant_limit(len(targets), location)
        source = _select_source(container)
        source_parser.splits_segments = target_parser.splits_segments = _is_segmented(source) and all(
            _is_segmented(target) or not _get_text(target) for target in targets
        )
        source_content = source_parser.parse_content(source)
        segment_id = (
            f"{unit_id}/{container.get('id') or segment_numbers.get(container)}" if len(segments) > 1 else unit_id
        )
        skipped_texts = list(map(_get_text, list(container.iterchildren("{*}source"))[1:]))
        for target in targets:
            pairs = align_content(source_content, target_parser.parse_content(target))
            if container not in segment_numbers:
                skipped_texts += [target_text.strip() or source_text for _, source_text, target_text in pairs]
                continue
            declared_language = None if target is None else parse_language(target.get(XML_LANG))
            target_language = (declared_language or language) if len(targets) > 1 else (language or declared_language)
            template = TranslationUnit(segment_id, location, "", "", target_language, part=part)
            yield from (derive_unit(template, *pair) for pair in pairs)
        for text in skipped_texts:
            if any(map(str.isalpha, text)):
                yield UncheckedText(f"{unit_id} ({location})", "unsupported_content", text)


def _select_source(container: Element) -> Element | None:
    """Return `<seg-source>` if it marks segments, and otherwise `<source>`."""
    source = next(container.iterchildren("{*}source"), None)
    if source is not None:
        require_english_source(source.get(XML_LANG), f"line {source.sourceline}")
    segmented_source = next(container.iterchildren("{*}seg-source"), None)
    return segmented_source if source is None or _is_segmented(segmented_source) else source


def _is_segmented(element: Element | None) -> bool:
    return element is not None and any(marker.get("mtype") == "seg" for marker in element.iter("{*}mrk"))


def _get_text(element: Element | None) -> str:
    return "" if element is None else "".join(map(str, element.itertext())).strip()


def _parse_tmx_unit(unit: Element, source_tag: str | None) -> Iterator[TranslationUnit | UncheckedText]:
    unit_id, location, variants = unit.get("tuid", ""), f"line {unit.sourceline}", list(_read_variants(unit))
    enforce_variant_limit(len(variants), location)
    source, *alternative_sources = _list_sources(variants, source_tag) or [InlineContent()]
    for alternative in alternative_sources:
        for _, source_text, alternative_text in align_content(source, alternative):
            if alternative_text.strip() not in ("", source_text.strip()):
                unit_location = f"{unit_id} ({location})" if unit_id else location
                yield UncheckedText(unit_location, "unsupported_content", alternative_text)
    targets = [variant for variant in variants if variant.language != SOURCE_LANGUAGE]
    targets = targets or [_TmxVariant("", None, InlineContent())]
    variant_counts = Counter(target.language for target in targets)
    for target in targets:
        template = TranslationUnit(unit_id, location, "", "", target.language)
        variant_suffix = f"/{target.tag}" if variant_counts[target.language] > 1 else ""
        for suffix, source_text, target_text in align_content(source, target.content):
            yield derive_unit(template, variant_suffix + suffix, source_text, target_text)


def _read_variants(unit: Element) -> Iterator[_TmxVariant]:
    for variant in unit.iterchildren("{*}tuv"):
        tag = variant.get(XML_LANG) or variant.get("lang", "")
        segments: list[Element | None] = list(variant.iterchildren("{*}seg")) or [None]
        for segment in segments:
            yield _TmxVariant(tag, parse_language(tag), InlineParser().parse_content(segment))


def _list_sources(variants: list[_TmxVariant], source_tag: str | None) -> list[InlineContent]:
    """Return the English variants that match `source_tag` or, if none does, all English variants."""
    english = [variant for variant in variants if variant.language == SOURCE_LANGUAGE]
    if len(english) > 1:
        expected_tag = normalize_language_tag(source_tag)
        english = [variant for variant in english if normalize_language_tag(variant.tag) == expected_tag] or english
    return [variant.content for variant in english]


def _parse_qt_message(message: Element, context_name: str, language: str | None) -> Iterator[TranslationUnit]:
    source = _read_qt_text(message.find("{*}source"))
    plural = _read_qt_text(message.find("{*}extra-po-msgid_plural")) or source
    unit = TranslationUnit(message.get("id") or context_name, f"line {message.sourceline}", source, "", language)
    translations = message.findall("{*}translation")
    enforce_variant_limit(len(translations) + len(message.findall("*/{*}numerusform")), unit.location)
    if not translations:
        yield unit
    for translation in translations:
        if translation.get("type") not in ("obsolete", "vanished"):
            forms = list(map(_read_qt_text, translation.iterchildren("{*}numerusform")))
            if forms:
                yield from expand_plural_forms(unit, plural, forms)
            if (target := _read_qt_text(translation)).strip() or not forms:
                yield derive_unit(unit, "", source, target)


def _split_length_variants(unit: TranslationUnit) -> Iterator[TranslationUnit]:
    """Pair each variant of the target with the source's variant of the same index, or with its last."""
    sources, targets = unit.source.split(_VARIANT_SEPARATOR), unit.target.split(_VARIANT_SEPARATOR)
    for index, target in enumerate(targets):
        if target or not index:
            suffix = f"/{index + 1}" if len(targets) > 1 else ""
            yield derive_unit(unit, suffix, sources[min(index, len(sources) - 1)], target)


def _read_qt_text(element: Element | None) -> str:
    if element is None:
        return ""
    text = _SHORTCUT.sub(r"\1", "".join(_iterate_qt_text(element)))
    variants = list(map(_read_qt_text, element.iterchildren("{*}lengthvariant")))
    return _VARIANT_SEPARATOR.join([*variants, text] if text.strip() or not variants else variants)


def _iterate_qt_text(element: Element) -> Iterator[str]:
    """Yield the text of `element`, except that of its plural forms and length variants."""
    yield element.text or ""
    for child in element:
        if (name := get_tag_name(child)) == "byte":
            yield inline.decode_code_point(child)
        elif name not in ("numerusform", "lengthvariant"):
            yield from _iterate_qt_text(child)
        yield child.tail or ""
