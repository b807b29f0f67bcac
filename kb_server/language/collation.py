"""Language-specific sorting and grouping of index entries."""

import re
import unicodedata
from functools import cache

from kb_server.language.normalization import fold_text
from kb_server.language.profiles import load_profiles

# The group of entries that start with a digit or another script, or lack the reading that the language sorts by.
OTHER_INITIAL = "other"

_PUNCTUATION = re.compile(r"[^\w\s]")
_LETTER = re.compile(r"\w[\u0300-\u036f\u3099\u309a]*")


class Collator:
    def __init__(self, language: str) -> None:
        self.config = config = load_profiles()[language].collation
        self._initials = {letter: row[0].upper() for row in config.rows for letter in row}
        self._variants = str.maketrans("".join(config.variants), "".join(config.variants.values()))
        self._vowels = {letter: vowel for vowel, letters in config.vowels.items() for letter in letters}

    def group_by_initial(self, spellings: dict[str, str]) -> dict[str, list[str]]:
        """Group the keys of `spellings` by initial, sorted by their values. Omit empty groups."""
        ties: dict[str, list[str]] = {}
        for key, spelling in spellings.items():
            ties.setdefault(self._make_primary_key(spelling), []).append(key)
        groups: dict[str, list[str]] = {initial: [] for initial in (*self._initials.values(), OTHER_INITIAL)}
        for primary_key, keys in sorted(ties.items()):
            if len(keys) > 1:
                keys.sort(key=lambda key: (self._make_accent_key(spellings[key]), spellings[key], key))
            groups[self._initials.get(primary_key[:1], OTHER_INITIAL)] += keys
        return {initial: keys for initial, keys in groups.items() if keys}

    def _make_primary_key(self, text: str) -> str:
        """Return a word-by-word sort key for `text` that ignores accents and case."""
        key = _PUNCTUATION.sub("", unicodedata.normalize("NFD", fold_text(text).replace("-", " "))).strip()
        if self._variants:
            key = key.translate(self._variants)
        if mark := self.config.long_mark:
            key = re.sub(f"(.){mark}", lambda match: match[1] + self._vowels.get(match[1], mark), key)
        return key

    def _make_accent_key(self, text: str) -> list[str]:
        accents = [letter[1:] for letter in _LETTER.findall(unicodedata.normalize("NFD", text.casefold()))]
        return accents[::-1] if self.config.accents_from_end else accents


@cache
def get_collator(language: str) -> Collator:
    return Collator(language)
