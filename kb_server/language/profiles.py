"""Language profiles from data/languages, language tags and language detection."""

import re
from functools import cache
from typing import Literal

import msgspec
from babel.core import get_global

from kb_server.errors import BadInput, Message
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.resources import BUNDLED_DATA

_TAG = re.compile(r"([a-z]{2,3})((?:-[a-z0-9]{1,8})*)(?:[.@].*)?")
# The ISO 639 codes for undetermined, multiple, uncoded and no language.
_SPECIAL_CODES = {"und", "mul", "mis", "zxx"}

# The kinds of character that a profile can list under `script`. ja.toml explains each.
type CharacterClass = Literal["unspaced", "wide", "inflecting", "loanword"]


class _ProfileTable(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A TOML table of a profile. Comments in the profiles explain the keys."""


class ReferenceWords(_ProfileTable, frozen=True):
    """Regular expressions for the words that make a number a reference."""

    rule: str
    chapter: str
    conjunction: str
    through: str
    title_marks: tuple[str, ...] = ()


class RulebookLayout(_ProfileTable, frozen=True):
    """Regular expressions for the parts of a rulebook."""

    common_words: str
    edition: tuple[str, ...]
    date: str
    example: str
    glossary: str
    credits: str
    glossary_head: str
    obsolete: str
    before_reference: str
    references: ReferenceWords
    heading: str = "(?P<title>.+)"
    head_separator: str = ", "
    english_head_separator: str = "/"
    not_a_list: str | None = None
    ordinals: tuple[str, ...] = ()


class Inflection(_ProfileTable, frozen=True):
    endings: dict[str, str] = {}
    prefixes: tuple[str, ...] = ()
    pronouns: tuple[str, ...] = ()
    agreement: tuple[str, ...] = ()


class Collation(_ProfileTable, frozen=True):
    rows: tuple[str, ...] = tuple("abcdefghijklmnopqrstuvwxyz")
    accents_from_end: bool = False
    by_reading: bool = False
    variants: dict[str, str] = {}
    long_mark: str = ""
    vowels: dict[str, str] = {}


class SearchConfig(_ProfileTable, frozen=True):
    stemmer: str = ""
    filler: tuple[str, ...] = ()
    apostrophes: tuple[str, ...] = ()
    loose: dict[str, str] = {}
    romanization: dict[str, str] = {}
    unwritten: dict[str, str] = {}
    senses: dict[str, str] = {}


class LanguageProfile(_ProfileTable, frozen=True):
    markers: str
    length_ratio: float
    word_separator: str
    rulebook: RulebookLayout
    ruby: str | None = None
    script: dict[CharacterClass, tuple[str, ...]] = {}
    search: SearchConfig = SearchConfig()
    inflection: Inflection = Inflection()
    collation: Collation = Collation()
    fold: dict[str, str] = {}
    fold_each: dict[str, str] = {}


@cache
def load_profiles() -> dict[str, LanguageProfile]:
    files = sorted((BUNDLED_DATA / "languages").glob("*.toml"))
    return {file.stem: msgspec.toml.decode(file.read_bytes(), type=LanguageProfile) for file in files}


def get_letter_class(kind: CharacterClass) -> str:
    """Return the `kind` ranges of all profiles, as the content of a regular expression character class."""
    return "".join(dict.fromkeys(span for profile in load_profiles().values() for span in profile.script.get(kind, ())))


def list_target_languages() -> list[str]:
    return [language for language in load_profiles() if language != SOURCE_LANGUAGE]


def normalize_language_tag(tag: str | None) -> str | None:
    """Return `fr-ca` for `fr_CA.UTF-8` or `FRA-CA`, and None if `tag` identifies no language."""
    match = _TAG.fullmatch((tag or "").strip().lower().replace("_", "-"))
    if not match or match[1] in _SPECIAL_CODES:
        return None
    language: str = get_global("language_aliases").get(match[1], match[1])
    return language.partition("_")[0] + match[2]


def parse_primary_language(tag: str | None) -> str | None:
    """Return the primary subtag of the normalized `tag`: `fr` for `fr-CA`, `fra` or `fre`."""
    normalized = normalize_language_tag(tag)
    return normalized and normalized.partition("-")[0]


def resolve_language(tag: str) -> str:
    """Return the profile tag for a user-supplied `tag`: `fr` for `FR`, `fra` or `fr-CA`."""
    tag = tag.lower().replace("_", "-")
    for candidate in (tag, parse_primary_language(tag) or tag):
        if candidate in load_profiles():
            return candidate
    raise BadInput(
        Message("no profile for the language {tag!r}; there are {names}", tag=tag, names=", ".join(load_profiles()))
    )


def detect_language(text: str) -> str | None:
    """Return the language with the most markers in `text`, or None if at most 1% of its characters start one."""
    match_count, language = max(
        (len(re.findall(profile.markers, text, re.IGNORECASE)), tag) for tag, profile in load_profiles().items()
    )
    return language if match_count > len(text) / 100 else None
