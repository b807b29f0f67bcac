"""Language detection for short texts."""

import re
from collections import Counter
from collections.abc import Iterable

from kb_server.language.profiles import detect_language, load_profiles
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.starter import find_terms_by_label

# Separators between the keywords of a line, as in "Vol, parade {2}".
_TERM_SEPARATOR = re.compile(r"[\n,;.、。\d]|\{[^{}]*\}")
_CAPITALISED_WORD = r"(?:[a-z]['’])?[A-ZÀ-Þ][A-Za-zÀ-ÿ'’-]*"
# Capitalised words and the short words that join them, as in "Odile, Voix de l’Été". Excludes a sentence's first word.
_PROPER_NAME = re.compile(
    rf"(?<![A-Za-zÀ-ÿ'’])(?<!^)(?<![.:] ){_CAPITALISED_WORD}(?:,? (?:[a-zà-ÿ]{{1,3}} ){{0,2}}{_CAPITALISED_WORD})*"
)


def detect_prose_language(text: str) -> str | None:
    """Detect the language of `text`, ignoring proper names, which may be spelled in any language."""
    return detect_language(_PROPER_NAME.sub("", text))


def detect_target_language(texts: Iterable[str]) -> str | None:
    """Detect a language other than English by its markers or, for bare terms such as "Vol", by term labels."""
    text = "\n".join(texts)
    if language := detect_language(text):
        return None if language == SOURCE_LANGUAGE else language
    labels = [label for label in set(_TERM_SEPARATOR.split(text)) if not find_terms_by_label(label, SOURCE_LANGUAGE)]
    votes = Counter(tag for label in labels for tag in load_profiles() if find_terms_by_label(label, tag))
    return max(sorted(votes), key=votes.__getitem__, default=None)
