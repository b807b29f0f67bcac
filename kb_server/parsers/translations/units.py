"""Operations on translation units and language declarations that the format parsers share."""

from functools import lru_cache

from msgspec.structs import replace

from kb_server.errors import BadInput, InputTooLargeError, Message
from kb_server.language.profiles import parse_primary_language
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.segments import TranslationUnit
from kb_server.parsers.tables.columns import parse_language_name

# The source is processed once for each variant, so their number must be bounded.
_VARIANT_LIMIT = 200


def expand_plural_forms(unit: TranslationUnit, plural: str, targets: list[str]) -> list[TranslationUnit]:
    """Return a unit for each of `targets`. `unit` has the singular source; a single form translates `plural`."""
    if len(targets) < 2 or (len(set(targets)) == 1 and (plural == unit.source or not targets[0])):
        return [replace(unit, source=plural, target="".join(targets[:1]))]
    return [
        derive_unit(unit, f"[{index}]", plural if index else unit.source, target)
        for index, target in enumerate(targets)
    ]


def enforce_variant_limit(variant_count: int, location: str) -> None:
    if variant_count > _VARIANT_LIMIT:
        raise InputTooLargeError(
            Message(
                "{location}: more than the limit of {limit} translations in one unit",
                location=location,
                limit=_VARIANT_LIMIT,
            )
        )


def derive_unit(unit: TranslationUnit, suffix: str, source: str, target: str) -> TranslationUnit:
    """Return a copy of `unit` for one of its segments, forms or variants, with `suffix` on its id and location."""
    return replace(unit, id=unit.id and unit.id + suffix, location=unit.location + suffix, source=source, target=target)


@lru_cache(maxsize=256)
def parse_language(declaration: str | None) -> str | None:
    """Return the primary language subtag for a tag or a language name."""
    if not declaration:
        return None
    primary = parse_primary_language(declaration)
    return parse_language_name(primary or declaration) or primary


def require_english_source(declaration: str | None, location: str) -> None:
    """Raise `BadInput` if `declaration` identifies a source language other than English."""
    if (language := parse_language(declaration)) not in (SOURCE_LANGUAGE, None):
        raise BadInput(
            Message(
                "{location}: the source language is {language}, and it must be English",
                location=location,
                language=language,
            )
        )
