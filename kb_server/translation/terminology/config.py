"""The term matching configuration of each language, read from data/matching. The manual describes each key."""

import re
from functools import cache

import msgspec
import yaml
from msgspec import Struct

from kb_server.resources import BUNDLED_DATA


class TermHint(Struct, frozen=True, forbid_unknown_fields=True):
    """Usage of one English term. `forms` are labels; the other fields are regular expressions on lower-case text."""

    forms: tuple[str, ...] = ()
    paraphrase: str = ""
    omitted: str = ""
    implied: str = ""
    extra_occurrence: str = ""
    slot: str = ""
    slot_unless: str = ""
    reworded: dict[str, str] = {}


class SenseContext(Struct, frozen=True, forbid_unknown_fields=True):
    """An ambiguous word has this sense if it is `before` or `after` one of the listed phrases."""

    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()


class LanguagePatterns(Struct, frozen=True, forbid_unknown_fields=True):
    """Regular expressions, documented in the YAML files. An omitted one matches nothing."""

    name_connector: str = ""
    # Source language only
    sentence_opener: str = ""
    before_name: str = ""
    after_name: str = ""
    before_type: str = ""
    after_type: str = ""
    name_continuation: str = ""
    definite: str = ""
    list_separator: str = ""
    rewordable_number: str = ""
    software_text: str = ""
    english_marker: str = ""
    # Target languages only
    article: str = ""
    counter_kind: str = ""
    self_reference: str = ""
    ordinal: str = ""
    pronoun: str = ""
    source_pronoun: str = ""
    word: str = ""


class MatchingConfig(Struct, frozen=True, forbid_unknown_fields=True):
    hints: dict[str, TermHint] = {}
    senses: dict[str, SenseContext] = {}
    not_terms: tuple[str, ...] = ()
    by_word: frozenset[str] = frozenset()
    headings: frozenset[str] = frozenset()
    modifiable_nouns: tuple[str, ...] = ()
    anaphors: tuple[str, ...] = ()
    everyday: frozenset[str] = frozenset()
    optional: frozenset[str] = frozenset()
    general: frozenset[str] = frozenset()
    strict: frozenset[str] = frozenset()
    repeated: frozenset[str] = frozenset()
    stop_words: str = ""
    numbers: dict[str, tuple[str, ...]] = {}
    implied_numbers: dict[str, str] = {}
    patterns: LanguagePatterns = LanguagePatterns()


@cache
def load_matching_config(language: str) -> MatchingConfig:
    path = BUNDLED_DATA / "matching" / f"{language}.yaml"
    return msgspec.convert(yaml.load(path.read_bytes(), yaml.CBaseLoader) if path.exists() else {}, MatchingConfig)


@cache
def compile_pattern(expression: str) -> re.Pattern[str]:
    """Compile `expression`, which YAML may have folded after a `|`. An empty `expression` matches nothing."""
    return re.compile(expression.replace("| ", "|") or "(?!)")
