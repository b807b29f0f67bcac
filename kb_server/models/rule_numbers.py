"""Rule numbers: chapter 7, section 702, rule 702.99, subrule 702.99a. They are strings, since 702.10 is not 702.1."""

import re
import unicodedata

RULE_NUMBER_PATTERN = r"\d{3}\.\d{1,3}(?:[a-z]{1,2}(?![a-zà-ÿ]))?"
# The letters of subrules, without "l" and "o", which resemble digits.
SUBRULE_LETTERS = "abcdefghijkmnpqrstuvwxyz"

_USER_INPUT = re.compile(rf"(?:[^\W\d]+[ .:]*|§ ?)?({RULE_NUMBER_PATTERN}|\d{{3}}|\d)\.?")
_COMPONENTS = re.compile(r"(\d+)(?:\.(\d+)([a-z]*))?")
_REFERENCE = re.compile(
    r"(?<![\d.])\d{3}\.\d+[a-z]{0,2}(?:[–-][a-z]{1,2}\b)?|(?<![\d.])[1-9]\d\d(?=, ?[“\"])", re.ASCII
)
_FULL_WIDTH = re.compile("[０-９．ａ-ｚ]")


def normalize_digits(text: str) -> str:
    """Convert full-width digits, periods and lowercase letters in `text` to ASCII, preserving offsets."""
    return text if text.isascii() else _FULL_WIDTH.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)


def parse_rule_number(text: str) -> str | None:
    """Return the number in a `text` such as `CR 702.99a` or `７０２．９９`, or None for any other text."""
    match = _USER_INPUT.fullmatch(unicodedata.normalize("NFKC", text).strip().lower())
    return match[1] if match else None


def is_title_number(number: str) -> bool:
    """Return whether `number` is a chapter or section, which has a title and no text."""
    return "." not in number


def get_parent_number(number: str) -> str | None:
    if is_title_number(number):
        return number[0] if len(number) > 1 else None
    return number.rstrip("abcdefghijklmnopqrstuvwxyz") if number[-1].isalpha() else number[:3]


def list_successor_numbers(number: str) -> list[str]:
    """List the rule numbers that can directly follow `number` in its section."""
    if is_title_number(number):
        return [f"{number}.1"] if len(number) > 1 else []
    section, rule, _, letters = get_number_sort_key(number)
    next_letters = SUBRULE_LETTERS.partition(letters[-1])[2] if letters else SUBRULE_LETTERS
    return [f"{section}.{rule}{letters[:-1]}{next_letters[:1] or 'aa'}", f"{section}.{rule + 1}"]


def get_number_sort_key(number: str) -> tuple[int, int, int, str]:
    match = _COMPONENTS.fullmatch(number)
    assert match, number
    section, rule, letters = match.groups("")
    return (int(section) if len(section) > 1 else int(section) * 100 - 1, int(rule or 0), len(letters), letters)


def mask_rule_numbers(text: str) -> str:
    """Replace the rule numbers in `text` with `#`, so that renumbering does not change the result."""
    return _REFERENCE.sub("#", text)
