"""Text folding for lookups, and tokenizers whose keys allow whole-word matching by substring search."""

import re
import unicodedata
from functools import cache, lru_cache

from kb_server.language.profiles import load_profiles

# This block excludes the voicing marks of kana, which distinguish words.
_ACCENTS = re.compile("[\u0300-\u036f]")
# "&" marks the accelerator of a menu item, as in "Dra&w".
_INVISIBLE = "&\u00ad\u200b"
_WORD = re.compile(rf'\w[\w\u0300-\u036f{_INVISIBLE}]*|[^\w\s{_INVISIBLE}«»“”"‐‑-]')
_IGNORED = re.compile(rf"[\s・{_INVISIBLE}]")
_LETTER = re.compile(r".[\u0300-\u036f\u3099\u309aﾞﾟ]*", re.DOTALL)
_READING_END = re.compile(r"[)）](?<![.。].)")
_MAX_CACHE_SIZE = 200_000


class SpacedTokenizer(dict[str, str]):
    """Tokenizer for languages with spaces. A key is the folded tokens, each padded with spaces: " l  '  etape ".

    The instance is a cache of keys by whitespace-delimited chunk; `dict.__missing__` keeps cache hits in C.
    """

    def __missing__(self, chunk: str) -> str:
        if len(self) > _MAX_CACHE_SIZE:
            self.clear()
        is_word = chunk.isascii() and chunk.isalpha()
        key = self[chunk] = f" {chunk.lower()} " if is_word else "".join(token for token, _, _ in self.tokenize(chunk))
        return key

    def make_key(self, text: str) -> str:
        return "".join(map(self.__getitem__, text.split()))

    def tokenize(self, text: str) -> list[tuple[str, int, int]]:
        """Return a (token key, start, end) tuple for each token of `text`."""
        return [(f" {_IGNORED.sub('', fold_text(word[0]))} ", *word.span()) for word in _WORD.finditer(text)]


class UnspacedTokenizer:
    """Tokenizer for languages without spaces. A key has normalized widths, and no whitespace or ruby readings."""

    def __init__(self, ruby: str | None) -> None:
        self._ruby = re.compile(ruby or "(?!)")
        self._make_letter_key = lru_cache(maxsize=8192)(self.make_key)

    def make_key(self, text: str) -> str:
        if ("）" in text or ")" in text) and _READING_END.search(text):
            text = self._ruby.sub(lambda ruby: ruby["base"], text)
        return _IGNORED.sub("", unicodedata.normalize("NFKC", text)).casefold()

    def tokenize(self, text: str) -> list[tuple[str, int, int]]:
        text = self._ruby.sub(lambda ruby: ruby["base"].ljust(len(ruby[0])), text)
        return [(self._make_letter_key(letter[0]), *letter.span()) for letter in _LETTER.finditer(text)]


def fold_text(text: str) -> str:
    """Normalize the case, accents, width, kana and punctuation variants of `text`, in any language."""
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", text.casefold()).translate(_build_fold_table())


def make_lookup_key(name: str) -> str:
    """Fold `name`, and remove its ruby readings and whitespace."""
    return "".join(fold_text(strip_ruby(name)).split())


def strip_ruby(text: str) -> str:
    return _replace_ruby(text, "base")


def replace_with_ruby(text: str) -> str:
    return _replace_ruby(text, "reading")


@cache
def get_tokenizer(language: str) -> SpacedTokenizer | UnspacedTokenizer:
    profile = load_profiles()[language]
    return SpacedTokenizer() if profile.word_separator else UnspacedTokenizer(profile.ruby)


def map_key_offsets(text: str, language: str) -> list[tuple[int, int]]:
    """Return, for each character of the key of `text`, the span in `text` of the token that produced it."""
    return [(start, end) for token, start, end in get_tokenizer(language).tokenize(text) for _ in token]


def _replace_ruby(text: str, group: str) -> str:
    for profile in load_profiles().values():
        if profile.ruby and not text.isascii():
            text = re.sub(profile.ruby, rf"\g<{group}>", text)
    return text


@cache
def _build_fold_table() -> dict[int, str]:
    table: dict[str, str] = {}
    for profile in load_profiles().values():
        table |= profile.fold
        for letters, replacements in profile.fold_each.items():
            table |= dict(zip(letters, replacements, strict=True))
    return str.maketrans(table)
