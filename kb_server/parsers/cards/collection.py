"""Merging of the printings in a card file into cards, and cleanup of their translations."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from sys import intern

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from kb_server.errors import BadInput
from kb_server.language.normalization import replace_with_ruby, strip_ruby
from kb_server.models.cards import FACE_SEPARATOR, Card, CardRuling, CardSet, Face, PrintedFace, split_face_names
from kb_server.models.documents import Document
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.resources import BUNDLED_DATA

_SYMBOL = re.compile(r"\{[^{}]{1,12}\}")
_HTML_TAG = re.compile(r"</?[A-Za-z]{1,2}>")
_WORD = re.compile(r"[^\W\d_]{2,}")
_STATUSES = {spelling: status for status in ("legal", "banned", "restricted") for spelling in (status, status.title())}
_ENGLISH_WORD_RATIO = 0.6
# A few keywords are spelled the same in two languages, such as "vigilance" in French.
_MAX_COGNATE_COUNT = 3


class CardLanguage(Struct, frozen=True, forbid_unknown_fields=True):
    mtgjson: str
    scryfall: str
    non_latin: bool = False


class CardColor(Struct, frozen=True, forbid_unknown_fields=True):
    term: str
    land_type: str


class CardFileConfig(Struct, frozen=True, forbid_unknown_fields=True):
    """The content of data/card-files.toml."""

    default_languages: frozenset[str]
    excluded_layouts: frozenset[str]
    excluded_types: frozenset[str]
    sanctioning_format: str
    printing_layouts: frozenset[str]
    meld_layouts: frozenset[str]
    split_layouts: frozenset[str]
    colorless_keywords: frozenset[str]
    subtype_pattern: str
    single_subtype_types: frozenset[str]
    english_words: frozenset[str]
    markup_repairs: tuple[tuple[str, str], ...]
    colors: dict[str, CardColor]
    formats: dict[str, str]
    languages: dict[str, CardLanguage]


@dataclass(slots=True)
class CardBuilder:
    """The data of one card, accumulated over its printings."""

    face_names: list[str]
    oracle_id: str | None
    is_sanctioned: bool = False
    layout: str | None = None
    color_identity: str | None = None
    mana_value: float | None = None
    legalities: dict[str, str] | None = None
    melded_from: set[str] = field(default_factory=set)
    faces: dict[str, Face] = field(default_factory=dict)
    keywords: set[str] = field(default_factory=set)
    sets: set[str] = field(default_factory=set)
    rulings: set[CardRuling] = field(default_factory=set)
    rows: dict[PrintedFace, set[str]] = field(default_factory=dict)
    flavor_texts: dict[PrintedFace, str] = field(default_factory=dict)

    def set_layout(self, layout: str | None) -> None:
        if layout and layout not in load_config().printing_layouts:
            self.layout = intern(layout)

    def add_values(self, color_identity: Iterable[str] | None, mana_value: float | None) -> None:
        """Keep the first `color_identity` and the first `mana_value` that are not None."""
        if self.color_identity is None:
            self.color_identity = join_colors(color_identity)
        if self.mana_value is None:
            self.mana_value = mana_value

    def add_legalities(self, legalities: dict[str, str | None]) -> None:
        """Merge `legalities` over printings, since a commemorative printing of a legal card can have none."""
        self.is_sanctioned |= legalities.get(load_config().sanctioning_format) not in (None, "not_legal")
        self.legalities = (self.legalities or {}) | {
            intern(name): _STATUSES[status]
            for name, status in sorted(legalities.items())
            if status in _STATUSES and name in load_config().formats
        }

    def add_sets(self, codes: Iterable[str]) -> None:
        self.sets.update(intern(code.upper()) for code in codes if code)

    def add_face(self, face: Face) -> None:
        """Keep the first printing of `face`, with the first flavour text of any printing."""
        first = self.faces.setdefault(face.name, face)
        if face.flavor_text and not first.flavor_text:
            self.faces[face.name] = replace(first, flavor_text=face.flavor_text)

    def add_row(self, row: PrintedFace, set_code: str | None, flavor_text: str | None = None) -> None:
        """Add a translated printing. `flavor_text` is not part of `row`, so reprints that change it share one row."""
        if flavor_text and not (flavor_text.isascii() and load_config().languages[row.language].non_latin):
            self.flavor_texts.setdefault(row, flavor_text)
        codes = self.rows.setdefault(row, set())
        if set_code:
            codes.add(intern(set_code.upper()))

    def build_card(self, file_date: str | None) -> Card:
        return Card(
            FACE_SEPARATOR.join(self.face_names),
            tuple(self.faces[name] for name in self.face_names if name in self.faces),
            tuple(sorted(keyword for keyword in self.keywords if keyword.strip())),
            tuple(sorted(self.sets)),
            self._clean_translations(),
            _sort_rulings(self.rulings),
            self.oracle_id,
            self.is_sanctioned,
            layout=self.layout,
            melded_from=tuple(sorted(self.melded_from)),
            color_identity=self.color_identity,
            mana_value=self.mana_value,
            legalities=self.legalities,
            legality_date=file_date if self.legalities is not None else None,
        )

    def _clean_translations(self) -> tuple[PrintedFace, ...]:
        set_codes: dict[PrintedFace, set[str]] = defaultdict(set)
        flavor_texts: dict[PrintedFace, str] = {}
        for row, codes in self.rows.items():
            name = self.face_names[row.face]
            english = self.faces.get(name) or Face(name)
            if printed := clean_translation(row, english, is_only_face=len(self.face_names) == 1):
                set_codes[printed] |= codes
                if (flavor_text := self.flavor_texts.get(row)) and flavor_text != english.flavor_text:
                    flavor_texts.setdefault(printed, _clean_flavor_text(flavor_text))
        return tuple(
            replace(printed, sets=tuple(sorted(codes)), flavor_text=flavor_texts.get(printed))
            for printed, codes in set_codes.items()
        )


class CardCollection:
    """The content of one card file. `languages` maps the language names to import to their tags."""

    def __init__(self, languages: dict[str, str]) -> None:
        self.languages = languages
        self.date = ""
        self.rulings: dict[str, set[CardRuling]] = defaultdict(set)
        self.keywords: set[str] = set()
        self.skipped_counts: Counter[str] = Counter()
        self._cards: dict[str, list[CardBuilder]] = defaultdict(list)
        self._sets: dict[str, CardSet] = {}

    def skip_non_card(self, layout: str | None, type_line: str | None) -> bool:
        """Return whether `layout` or `type_line` marks an object that is not a card, and count it if so."""
        config = load_config()
        if layout in config.excluded_layouts or (type_line or "").partition(" ")[0] in config.excluded_types:
            self.skipped_counts["tokens, emblems and art cards"] += 1
            return True
        return False

    def get_builder(self, name: str, oracle_id: str | None, legalities: dict[str, str | None] | None) -> CardBuilder:
        """Get or create the builder of a card. Printings with the same `name` share one unless `oracle_id` differs."""
        names = split_face_names(name)
        builders = self._cards[FACE_SEPARATOR.join(names)]
        builder = next(
            (builder for builder in builders if not oracle_id or builder.oracle_id in (None, oracle_id)), None
        )
        if builder is None:
            builders.append(builder := CardBuilder(names, oracle_id))
        builder.oracle_id = builder.oracle_id or oracle_id
        if legalities is not None:
            builder.add_legalities(legalities)
        return builder

    def add_set(self, code: str, names: dict[str, str], released: str | None) -> None:
        code = code.upper()
        existing = self._sets.get(code) or CardSet(code, {})
        earliest = min(filter(None, (existing.released, released)), default=None)
        self._sets[code] = CardSet(code, names | existing.names, earliest)

    def build_document(self, encoding: str) -> Document:
        return Document(
            "cards" if self._cards else "rulings" if self.rulings else "keywords" if self.keywords else "cards",
            encoding,
            date=self.date or None,
            cards=tuple(
                builder.build_card(self.date or None)
                for name in sorted(self._cards)
                for builder in self._cards.pop(name)
            ),
            sets=tuple(self._sets[code] for code in sorted(self._sets)),
            card_rulings={oracle_id: _sort_rulings(rulings) for oracle_id, rulings in sorted(self.rulings.items())},
            keywords=tuple(sorted(self.keywords)),
            notices=tuple(f"{category} left out: {count}" for category, count in sorted(self.skipped_counts.items())),
        )


@cache
def load_config() -> CardFileConfig:
    return msgspec.toml.decode((BUNDLED_DATA / "card-files.toml").read_bytes(), type=CardFileConfig)


def join_colors(symbols: Iterable[str] | None) -> str | None:
    """Join the colour letters among `symbols` in canonical order. Return None if `symbols` is None."""
    return None if symbols is None else intern("".join(filter(set(symbols).__contains__, load_config().colors)))


def select_card_languages(requested_tags: Iterable[str]) -> dict[str, str]:
    """Map the MTGJSON and Scryfall names of the default and requested languages to tags. `zh` selects both scripts."""
    languages = load_config().languages
    tags = set(load_config().default_languages)
    for requested in requested_tags:
        normalized = requested.strip().lower().replace("_", "-")
        primary = normalized.split("-")[0]
        matches = [tag for tag in languages if primary in ("all", tag.split("-")[0])]
        if not matches and primary != SOURCE_LANGUAGE:
            choices = ", ".join(sorted(languages))
            raise BadInput(f"cards are not printed in {requested!r}; choose among {choices}, or all")
        tags.update([normalized] if normalized in languages else matches)
    return {name: tag for tag in tags for name in (languages[tag].mtgjson, languages[tag].scryfall)}


def clean_translation(row: PrintedFace, english: Face, *, is_only_face: bool) -> PrintedFace | None:
    """Remove English fields and markup from `row`, and extract its reading. Return None if nothing remains."""
    non_latin = load_config().languages[row.language].non_latin
    type_line = strip_ruby(row.type_line or "").strip()
    english_types = (english.type_line or "").split()
    if set(type_line.split()) <= set(english_types):
        type_line = ""
    text = repair_markup(row.text or "")
    is_english = _is_english(text, row, english, allow_cognates=bool(type_line) and not non_latin)
    if is_english or len(text) < 2:
        text = ""
    if is_english and type_line and type_line.split()[0] in english_types:
        type_line = ""
    raw_name = (row.name or "").strip()
    # A translation can keep the English name ("Jace Beleren"), but beside English text the name is untranslated.
    if raw_name == english.name and (non_latin or not is_only_face or not (text or type_line)):
        raw_name = ""
    if not (raw_name or type_line or text):
        return None
    name = strip_ruby(raw_name)
    reading = replace_with_ruby(raw_name) if name != raw_name else None
    original = repair_markup(row.original_text) if text and row.original_text else None
    # Some rows have the printed English of both faces, but the translation of only one.
    if original and FACE_SEPARATOR in original and FACE_SEPARATOR not in f"{text} {english.text}":
        original = None
    return PrintedFace(
        row.face, row.language, name or None, reading, type_line or None, text or None, original, row.sets
    )


def repair_markup(text: str) -> str:
    text = html.unescape(text).replace("\r\n", "\n")
    for pattern, replacement in _compile_repairs():
        text = pattern.sub(replacement, text)
    if "/" in text:
        text = _SYMBOL.sub(lambda symbol: symbol[0].upper(), text)
    return (strip_ruby(text) if "（" in text or "(" in text else text).strip()


def _clean_flavor_text(text: str) -> str:
    """Remove HTML markup. The other `markup_repairs` would corrupt prose."""
    return _HTML_TAG.sub("", html.unescape(text)).strip()


def _is_english(text: str, row: PrintedFace, english: Face, *, allow_cognates: bool) -> bool:
    """Compare the words of `text` with the English ones; an exact match fails if the Oracle text was reworded."""
    words = set(_WORD.findall(_SYMBOL.sub(" ", text.replace(english.name, "")).lower()))
    if not words or (allow_cognates and len(words) <= _MAX_COGNATE_COUNT):
        return False
    english_text = f"{english.text} {row.original_text}".lower()
    foreign = words - load_config().english_words - set(_WORD.findall(english_text))
    return len(words) - len(foreign) > _ENGLISH_WORD_RATIO * len(words)


@cache
def _compile_repairs() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), replacement) for pattern, replacement in load_config().markup_repairs]


def _sort_rulings(rulings: Iterable[CardRuling]) -> tuple[CardRuling, ...]:
    return tuple(sorted(rulings, key=astuple))
