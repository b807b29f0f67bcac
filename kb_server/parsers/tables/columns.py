"""Interpret table headers by data/columns.toml and language names, and pair source columns with target columns."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import chain, count, pairwise
from typing import Any, NamedTuple

lazy from babel import Locale
lazy from babel.localedata import exists

from kb_server.errors import BadInput, Message
from kb_server.language.normalization import fold_text
from kb_server.language.profiles import load_profiles
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.resources import BUNDLED_DATA

_TAG = re.compile(r"[a-z]{2,3}(?:[-_][a-z0-9]{2,8})*")
_MAX_HEADER_LENGTH = 60
TEXT_ROLES = ("source", "target", "term")
METADATA = "(metadata)"
# Never paired, since they hold no game terms.
_EXCLUDED_FIELDS = (METADATA, "flavor", "artist", "id")
# Paired only with a column of the same field.
_EXCLUSIVE_FIELDS = ("name", "type")


class Column(NamedTuple):
    """`role` is a key of [columns] or [statuses], `term` for a language alone, or None for an unknown header."""

    role: str | None = None
    language: str | None = None


class ColumnPair(NamedTuple):
    field: str
    source_index: int
    target_index: int
    language: str | None


class _Candidate(NamedTuple):
    column_index: int
    field: str
    side: Column
    header_language: str | None


def parse_status(word: str) -> str | None:
    """Return the status that `word` names, ignoring TBX suffixes as in "deprecatedTerm-admn-sts"."""
    return _index_statuses().get(_normalize_status(word))


def parse_checkbox(cell: str) -> str | None:
    """Return `yes` or `no` if `cell` is a checkbox value."""
    return _index_words("checkboxes").get(_fold_words(cell))


@lru_cache(maxsize=1024)
def parse_column(header: str) -> Column:
    if not header.strip() or len(header) > _MAX_HEADER_LENGTH:
        return Column()
    if role := _parse_role(header):
        return Column(role)
    if language := parse_language_name(header):
        return Column("term", language)
    header = _split_header(header)
    unparenthesized_words = _fold_words(re.sub(r"[(（].*", "", header)).split()
    roles, languages = [], []
    for word in _fold_words(header).split():
        if role := _parse_role(word):
            roles.append(role)
        elif word in _load_vocabulary()["stop_words"]:
            continue
        elif language := parse_language_name(word):
            languages.append(language)
        elif word in unparenthesized_words:
            return Column()
    role = min(roles, key=lambda name: (name == "term", name in ("source", "target")), default="term")
    # Use the last language, since "en" is also a French word: "Texte en français".
    return Column(role, languages[-1] if languages else None) if roles or languages else Column()


@lru_cache(maxsize=1024)
def parse_field_column(header: str) -> tuple[str, Column]:
    """Return the field and side of `header`: for "Nom FR", `name` and the column of "FR".

    A field outside [fields] is named by its own words. A descriptive column, such as "Rarity", has `METADATA`.
    """
    vocabulary, fields = _load_vocabulary(), _index_fields()
    words = _compile_affix_pattern().sub(r" \g<0> ", _fold_words(_split_header(header[:_MAX_HEADER_LENGTH]))).split()
    side_words, field_words = [], []
    for word in words:
        if parse_language_name(word) in load_profiles() or _parse_role(word) in ("source", "target"):
            side_words.append(word)
        elif word not in vocabulary["stop_words"] or word in fields:
            field_words.append(word)
    field_words = [word for word in field_words if not (side_words and _is_qualifier(word))]
    field, column, side = " ".join(sorted(field_words)), parse_column(header), parse_column(" ".join(side_words))
    if field in fields:
        return fields[field], side
    if column.role in TEXT_ROLES:
        return "text", column
    roles = {column.role, *map(_parse_role, field_words)}
    is_descriptive = "id" in roles or not vocabulary["metadata"].isdisjoint([_fold_words(header), *field_words])
    if roles & {"note", "status", "language", "reading"} or (is_descriptive and not side_words):
        return METADATA, Column()
    return field or ("text" if words else ""), side


def is_approval_header(header: str) -> bool:
    return not _load_vocabulary()["approvals"].isdisjoint([_fold_words(header), *_fold_words(header).split()])


def is_known_field(field: str) -> bool:
    return field in _load_vocabulary()["fields"]


def parse_language_name(name: str) -> str | None:
    """Return the primary language subtag for `name`, which is a language name or tag."""
    languages = _index_languages()
    if _TAG.fullmatch(tag := name.strip().lower()):
        primary, *subtags = re.split("[-_]", tag)
        if primary in load_profiles():
            return primary
        language = languages.get(primary)
        # "pt-BR" is a locale, while "to-do" only has the syntax of one.
        if language and (not subtags or language == "zh" or exists(f"{language}_{subtags[0]}")):
            return language
    return languages.get(_fold_words(name))


def is_language_caption(cells: list[str]) -> bool:
    """Return whether `cells` are labels with languages as their values, as in "From:, English, To:, French"."""
    labels = [
        label
        for label, value in pairwise(filter(None, map(str.strip, cells)))
        if parse_language_name(value) and not parse_language_name(label) and not value.endswith((":", "："))
    ]
    role_count = sum(parse_column(label).role in ("language", "source", "target") for label in labels)
    return role_count > 1 or any(label.endswith((":", "：")) for label in labels)


def is_replacement_header(cells: list[str], header: list[str]) -> bool:
    """Return whether `cells`, below `header`, start another table. The test is strict, since most rows are data."""
    # This runs for every row, so a cheap test for two side words comes first.
    cell_words = (_fold_words(cell).split() for cell in cells if len(cell) <= _MAX_HEADER_LENGTH)
    side_count = sum(not _collect_side_words().isdisjoint(words) for words in cell_words)
    if side_count < 2 or any(parse_column(name).role == "language" for name in header):
        return False
    columns = [parse_field_column(cell) for cell in cells if cell.strip()]
    sides = [(field, side) for field, side in columns if side != Column()]
    known_count = sum(side != Column() or field == METADATA or is_known_field(field) for field, side in columns)
    is_prose = any(cell.rstrip().endswith((".", "。")) and parse_column(cell) == Column() for cell in cells)
    return len(set(sides)) == len(sides) > 1 and 2 * known_count > len(columns) and not is_prose


def pair_columns(header: list[str], content_languages: Mapping[int, str | None] = frozendict()) -> list[ColumnPair]:
    """Pair columns of the same field, then the remaining ones in order. `content_languages` is by column index."""
    candidates = [column for column in map(_create_candidate, count(), header) if column.field not in _EXCLUDED_FIELDS]
    pairs = []
    for field in dict.fromkeys(column.field for column in candidates if column.field):
        pairs += _pair_field([column for column in candidates if column.field == field])
    paired_indexes = {index for pair in pairs for index in (pair.source_index, pair.target_index)}
    unpaired = [column for column in candidates if column.column_index not in paired_indexes]
    remaining = [column for column in unpaired if column.field not in _EXCLUSIVE_FIELDS]
    pairs += _pair_remaining(remaining, content_languages)
    return sorted(pairs, key=lambda pair: (pair.source_index, pair.target_index))


def reject_ambiguous_sources(header: list[str], pairs: list[ColumnPair]) -> None:
    sources: dict[int, int] = {}
    for pair in pairs:
        if (other := sources.setdefault(pair.target_index, pair.source_index)) != pair.source_index:
            names = f"{header[other]!r} and {header[pair.source_index]!r}"
            raise BadInput(
                Message(
                    "the columns {names} could hold the same side; rename those that are not to be checked", names=names
                )
            )


@cache
def _collect_side_words() -> frozenset[str]:
    sides = [word for word, role in _index_words("columns").items() if role in ("source", "target")]
    return frozenset(sides + [name for name, tag in _index_languages().items() if tag in load_profiles()])


def _normalize_status(word: str) -> str:
    return re.sub(r"(?<=.)(?:term)?(?:admn?sts|adminstatus)?$", "", _fold_words(word).replace(" ", ""), count=1)


@cache
def _index_statuses() -> dict[str, str]:
    return {_normalize_status(word): status for word, status in _index_words("statuses").items()}


def _parse_role(words: str) -> str | None:
    return _index_words("columns").get(_fold_words(words)) or parse_status(words)


def _split_header(header: str) -> str:
    """Split camel case, as in "textEN", and remove region subtags, as in "target fr-CA"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"(?<=\b[a-z]{2})[-_][A-Z]{2}\b", "", header))


def _fold_words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold_text(text))) or text.strip()


@cache
def _load_vocabulary() -> dict[str, Any]:
    words = tomllib.loads((BUNDLED_DATA / "columns.toml").read_text(encoding="utf-8"))
    return words | {key: set(map(_fold_words, value)) for key, value in words.items() if isinstance(value, list)}


@cache
def _index_words(table: str) -> dict[str, str]:
    return {_fold_words(word): key for key, words in _load_vocabulary()[table].items() for word in words}


@cache
def _index_fields() -> dict[str, str]:
    fields = _load_vocabulary()["fields"]
    names = ((field, name) for field in fields for name in chain(*fields[field].values()))
    return {" ".join(sorted(_fold_words(name).split())): field for field, name in names}


@cache
def _compile_affix_pattern() -> re.Pattern[str]:
    """Match a language, side or qualifier in a script without spaces, as in 英語名 and 能力訳文."""
    words = [word for word in _collect_side_words() if len(word) > 1] + list(_load_vocabulary()["qualifiers"])
    return re.compile("|".join(re.escape(word) for word in sorted(words, key=len, reverse=True) if not word.isascii()))


@cache
def _index_languages() -> dict[str, str]:
    locales = map(Locale, load_profiles())
    names = [(tag, name) for locale in locales for tag, name in locale.languages.items() if len(tag) == 2]
    return {key: tag for tag, name in names for key in (tag, _fold_words(name))} | _index_words("languages")


def _pair_field(candidates: list[_Candidate]) -> list[ColumnPair]:
    """Pair the columns of one field. "Name" is the source of "Name FR", and "Nom" is the target of "Name"."""
    sideless = [column for column in candidates if column.side == Column()]
    if not (targets := _select_targets(candidates)):
        targets = [column for column in sideless if column.header_language not in (SOURCE_LANGUAGE, None)]
        sideless = [column for column in sideless if column.header_language == SOURCE_LANGUAGE]
    sources = _select_sources(candidates) or sideless
    pairs = _pair_in_order(sources, targets) if len(sources) > 1 else []
    return pairs or [_create_pair(source, target) for source in sources for target in targets]


def _pair_remaining(candidates: list[_Candidate], content_languages: Mapping[int, str | None]) -> list[ColumnPair]:
    """Pair `candidates` in order. If the headers name only one side, find the other by the columns' languages."""
    sources = _select_sources(candidates)
    targets = [column for column in _select_targets(candidates) if column.side.language in (None, *load_profiles())]
    sideless = [column for column in candidates if column.side == Column()]
    languages = {column: content_languages.get(column.column_index) or column.header_language for column in sideless}
    if targets and not sources:
        sources = [column for column in sideless if languages[column] == SOURCE_LANGUAGE]
    elif sources and not targets:
        targets = [column for column in sideless if languages[column] not in (SOURCE_LANGUAGE, None)]
    return _pair_in_order(sources, targets)


def _select_sources(candidates: list[_Candidate]) -> list[_Candidate]:
    """Prefer headers that name English: beside "English", a "Source" column may hold citations."""
    english = [column for column in candidates if column.side.language == SOURCE_LANGUAGE]
    return english or [column for column in candidates if column.side == Column("source")]


def _select_targets(candidates: list[_Candidate]) -> list[_Candidate]:
    non_english = [column for column in candidates if column.side.language not in (SOURCE_LANGUAGE, None)]
    supported = [column for column in non_english if column.side.language in load_profiles()]
    return supported or [column for column in candidates if column.side == Column("target")] or non_english


def _pair_in_order(sources: list[_Candidate], targets: list[_Candidate]) -> list[ColumnPair]:
    """Pair `sources` and `targets` in order, for each language that has as many columns as `sources`."""
    pairs: list[ColumnPair] = []
    for language in dict.fromkeys(target.side.language for target in targets):
        group = [target for target in targets if target.side.language == language]
        if len(group) == len(sources):
            pairs += map(_create_pair, sources, group, strict=False)
    return pairs


def _create_pair(source: _Candidate, target: _Candidate) -> ColumnPair:
    field = "text" if "text" in (source.field, target.field) else source.field
    return ColumnPair(field, source.column_index, target.column_index, target.side.language)


def _create_candidate(index: int, name: str) -> _Candidate:
    """Describe the column `name`. A word of [fields] has a `header_language`: `fr` for "Nom"."""
    field, side = parse_field_column(name)
    translations = _load_vocabulary()["fields"].get(field, {})
    languages = (tag for tag, words in translations.items() if _fold_words(name) in map(_fold_words, words))
    return _Candidate(index, field, side, next(languages, None))


def _is_qualifier(word: str) -> bool:
    return word in _load_vocabulary()["qualifiers"] or bool(parse_status(word) or re.fullmatch(r"v\d+", word))
