"""Inflection and lemmatization by the endings in a language profile."""

from functools import cache

from kb_server.language.normalization import fold_text, get_tokenizer
from kb_server.language.profiles import load_profiles

_MIN_STEM_LENGTH = 2


def inflect_label(label: str, language: str) -> set[str]:
    """Return the forms of `label` as tokenizer keys. Forms that are not real words are harmless: they never match."""
    key = get_tokenizer(language).make_key(label)
    if not key:
        return set()
    if not load_profiles()[language].word_separator:
        return set(inflect_word(key, language))
    config = load_profiles()[language].inflection
    words = key.split()
    if len(words) > 1 and words[0] in config.pronouns:
        return {key} | inflect_label(" ".join(words[1:]).lstrip("'"), language)
    if len(words) == 1:
        prefixed = (prefix + words[0] for prefix in config.prefixes)
        return {f" {form} " for form in (*inflect_word(words[0], language), *prefixed)}
    phrases = [[form, *words[1:]] for form in inflect_word(words[0], language)]
    phrases += [[*words[:-1], form] for form in inflect_word(words[-1], language)]
    for ending in config.agreement:
        agreed = list(words)
        for index, word in enumerate(words):
            agreed[index] = word if word.endswith(ending[-1]) else word + ending
            phrases.append(list(agreed))
    return {f" {'  '.join(phrase)} " for phrase in phrases}


@cache
def inflect_word(word: str, language: str) -> tuple[str, ...]:
    """Return the folded `word` and the forms that the profile lists for its longest matching ending."""
    endings = load_profiles()[language].inflection.endings
    for stem_length in range(len(word) + 1):
        whole_word_forms = None if stem_length else endings.get(word)
        inflected = whole_word_forms or endings.get(f"-{word[stem_length:]}")
        if inflected is not None:
            return (word, *(word[:stem_length] + ending.lstrip("-") for ending in inflected.split()))
    return (word,)


def lemmatize_word(word: str, language: str) -> list[str]:
    """Return the folded `word` and every lemma that could inflect to it."""
    lemmas = [word]
    for stem_length in range(len(word) + 1):
        for ending, is_whole_word in _invert_endings(language).get(word[stem_length:], ()):
            if (stem_length == 0) if is_whole_word else (stem_length >= _MIN_STEM_LENGTH or not word.isascii()):
                lemmas.append(word[:stem_length] + ending)
    return list(dict.fromkeys(lemmas))


@cache
def _invert_endings(language: str) -> dict[str, list[tuple[str, bool]]]:
    """Map each inflected ending to (lemma ending, whether that is a whole word) pairs."""
    inverted: dict[str, list[tuple[str, bool]]] = {}
    for lemma_ending, forms in load_profiles()[language].inflection.endings.items():
        lemma = fold_text(lemma_ending.lstrip("-")), lemma_ending[0] != "-"
        for form in forms.split():
            inverted.setdefault(fold_text(form.lstrip("-")), []).append(lemma)
    return inverted
