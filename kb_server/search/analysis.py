"""Language-independent tokenization, normalization and query expansion."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby, islice, product

from kb_server.language.inflection import inflect_word, lemmatize_word
from kb_server.language.normalization import fold_text, strip_ruby
from kb_server.language.profiles import get_letter_class, load_profiles

_LETTER = rf"[^\W{get_letter_class('unspaced')}]"
# In scripts without spaces, each character is a token, and a word is a phrase of them.
TOKEN = rf"{_LETTER}+|\w"
MAX_WORDS = 40
_TOKEN = re.compile(TOKEN)
_MIN_ACRONYM_LENGTH = 3
# Match, at the start of a text or at an index, a letter of a script that separates words with spaces.
is_spaced = re.compile(_LETTER).match
_ENDING = re.compile(f"[{get_letter_class('inflecting')}]{{0,10}}$")
_MIN_STEM_LENGTH = 2
_MIN_INFLECTED_LENGTH = 4
_MAX_PHRASE_WORDS = 5
_MAX_VARIANTS = 200


def tokenize_text(text: str) -> list[str]:
    return _TOKEN.findall(fold_text(strip_ruby(text)))


def is_inside_word(text: str, index: int) -> bool:
    return bool(index and is_spaced(text, index - 1) and is_spaced(text, index))


def make_name_key(name: str) -> str:
    """Normalize `name`, dropping spaces and punctuation."""
    return "".join(tokenize_text(name))


def make_loose_key(key: str) -> str:
    """Normalize the spelling variants in `key` that the language profiles treat as equivalent."""
    if key.isascii():
        return key
    pattern, replacements = _compile_loose_spellings()
    return pattern.sub(lambda match: replacements[(match.lastindex or 1) - 1], key)


def make_acronyms(name: str) -> set[str]:
    """Make the acronyms of `name` with and without stop words: ETB, but CCM for "coût converti de mana"."""
    acronyms = ("".join(token[0] for token in tokenize_text(text)) for text in (name, remove_stop_words(name)))
    return {
        acronym
        for acronym in acronyms
        if len(acronym) >= _MIN_ACRONYM_LENGTH and acronym.isascii() and acronym.isalpha()
    }


def remove_stop_words(text: str) -> str:
    return _compile_stop_words().sub(" ", unicodedata.normalize("NFKC", strip_ruby(text)).lower().replace("’", "'"))


def normalize_query(query: str) -> str:
    """Remove the stop words of `query`, unless it has no other words."""
    rest = remove_stop_words(query)
    return rest if tokenize_text(rest) else query


def expand_name_variants(text: str) -> Iterator[tuple[str, str]]:
    """Yield (key, language) for the names of which `text` can be an inflection, most likely first."""
    parts = tokenize_text(text)
    for language, profile in load_profiles().items():
        if not profile.word_separator:
            for stem in _list_stems(text):
                yield from ((key, language) for key in lemmatize_word(make_name_key(stem), language))
        elif len(parts) <= _MAX_PHRASE_WORDS:
            choices = [lemmatize_word(part, language) for part in parts]
            yield from (("".join(words), language) for words in islice(product(*choices), _MAX_VARIANTS))
            if len(parts) == 1:
                yield from ((form, language) for form in _list_inflections(parts[0], language))


def expand_word_variants(text: str) -> Iterator[list[list[str]]]:
    """Yield, for each word of `text`, the token sequences that match it."""
    for chunk in text.split():
        stem = _ENDING.sub("", chunk, count=1)
        tokens = tokenize_text(stem if len(stem) >= _MIN_STEM_LENGTH else chunk)
        for spaced, run in groupby(tokens, key=lambda token: bool(is_spaced(token))):
            words = list(run)
            yield from map(_expand_word, words) if spaced else [[words]]


def lemmatize_in_any_language(word: str) -> set[str]:
    return {lemma for language in _list_spaced_languages() for lemma in lemmatize_word(word, language)}


@cache
def _compile_stop_words() -> re.Pattern[str]:
    words = [word for profile in load_profiles().values() for word in profile.search.filler]
    words.sort(key=len, reverse=True)
    spaced = "|".join(re.escape(word) for word in words if is_spaced(word))
    unspaced = [re.escape(word) for word in words if not is_spaced(word)]
    return re.compile("|".join([rf"\b(?:{spaced})(?!\w)", *unspaced]))


@cache
def _compile_loose_spellings() -> tuple[re.Pattern[str], list[str]]:
    spellings = [pair for profile in load_profiles().values() for pair in profile.search.loose.items()]
    return re.compile("|".join(f"({pattern})" for pattern, _ in spellings)), [
        replacement for _, replacement in spellings
    ]


def _list_inflections(word: str, language: str) -> list[str]:
    return [form for lemma in lemmatize_word(word, language) for form in inflect_word(lemma, language)]


def _list_spaced_languages() -> list[str]:
    return [language for language, profile in load_profiles().items() if profile.word_separator]


def _list_stems(text: str) -> list[str]:
    """List the prefixes of `text` obtained by removing ever more of its inflectional ending."""
    text = "".join(strip_ruby(text).split())
    min_length = len(_ENDING.sub("", text, count=1)) or _MIN_STEM_LENGTH + 1
    return [text[:end] for end in range(len(text), min_length - 1, -1)]


def _expand_word(word: str) -> list[list[str]]:
    """List the inflections of `word`, and its two halves where an apostrophe may have been omitted."""
    languages = _list_spaced_languages() if len(word) >= _MIN_INFLECTED_LENGTH else []
    forms = sorted({form for language in languages for form in _list_inflections(word, language)}) or [word]
    patterns = (pattern for profile in load_profiles().values() for pattern in profile.search.apostrophes)
    halves = [list(match.groups()) for pattern in patterns if (match := re.fullmatch(pattern, word))]
    return [[form] for form in forms] + halves
