"""Conversion of a romanized word to a regular expression for its spellings in the language's own script."""

import re
from collections.abc import Iterator

from kb_server.language.profiles import load_profiles


def iter_native_patterns(key: str) -> Iterator[str]:
    """Yield a pattern for each language whose romanization table covers all of the folded `key`."""
    for config in (profile.search for profile in load_profiles().values()):
        if (table := config.romanization) and key.isascii():
            syllables = re.findall("|".join([*sorted(table, key=len, reverse=True), "."]), key)
            if all(syllable in table for syllable in syllables):
                yield "".join(f"(?:{table[part]})(?:{config.unwritten.get(part[-1], '')})?" for part in syllables)
