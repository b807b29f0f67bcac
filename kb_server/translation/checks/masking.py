"""Masking of text that must not be compared. Every function preserves character offsets, so spans stay valid."""

import re
import unicodedata

type TextRange = tuple[int, int]

NAME_MASK = "_"  # replaces each character of a card name
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|&#?\w+;|%L?\d+(?:\$[a-z])?|%(?:\(\w+\))?[nsd]|https?://\S+|\(&\w\)")
# Reminder text with two closing parentheses ends at the second.
_PARENTHESIZED = re.compile(r"\((?<!\{.)(?![ぁ-ゖー]+\))(?:[^()]++|\([^()]*\))*+(?:\)(?:[^()]*+\))?|$)")
_SENTENCE_END = re.compile("[.。]")
_COMPATIBILITY_CHARACTER = re.compile("[！-～\u00a0\u2009\u202f]")


def normalize_markup(text: str) -> str:
    """Replace markup with spaces, full-width characters and no-break spaces with ASCII, and " - " with a dash."""
    if not text.isascii():
        text = _COMPATIBILITY_CHARACTER.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    text = text.replace(" - ", " — ")
    has_markup = "<" in text or "&" in text or "%" in text or "://" in text
    return _MARKUP.sub(lambda match: " " * len(match[0]), text) if has_markup else text


def split_reminder_text(source: str, target: str) -> list[tuple[str, str]]:
    """Return the pair of main texts and, if both `source` and `target` have reminder text, the pair of those."""
    if "(" not in source and "(" not in target:
        return [(source, target)]
    in_source, in_target = ([match.span() for match in _PARENTHESIZED.finditer(text)] for text in (source, target))
    if len(in_target) > len(in_source):
        # Reminder text consists of sentences, unlike the parentheses of エンチャント（土地）.
        in_target = [span for span in in_target if _SENTENCE_END.search(target, *span)]
    pairs = [(mask_spans(source, in_source), mask_spans(target, in_target))]
    if in_source and in_target:
        pairs.append((_mask_outside_spans(source, in_source), _mask_outside_spans(target, in_target)))
    return pairs


def mask_spans(text: str, spans: list[TextRange], mask: str = " ") -> str:
    chunks, offset = [], 0
    for start, end in spans:
        chunks.append(text[offset:start] + mask * (end - start))
        offset = end
    return "".join(chunks) + text[offset:]


def _mask_outside_spans(text: str, spans: list[TextRange]) -> str:
    offsets = [0, *(end for _, end in spans)]
    return "".join(text[start:end].rjust(end - offset) for offset, (start, end) in zip(offsets, spans, strict=False))
