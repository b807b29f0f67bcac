"""Parsing of localized dates."""

import re
from contextlib import suppress
from datetime import date
from functools import cache

lazy from babel.dates import get_month_names

from kb_server.errors import BadInput, Message
from kb_server.language.normalization import fold_text
from kb_server.language.profiles import load_profiles

_YEAR = r"(?P<year>(?:199|20\d)\d)"
_YEAR_FIRST = re.compile(
    rf"(?<!\d){_YEAR}(?:(?:[-/.]|[^\W\da-z])?(?P<month>\d\d?)(?:(?:[-/.]|[^\W\da-z])?(?P<day>\d\d?))?)?(?!\d)[^\W\da-z]?"
)
_YEAR_LAST = re.compile(rf"(?<![\d.])(?:(?P<day>\d\d?)[-/.])?(?P<month>\d\d?)[-/.]{_YEAR}(?!\d)")
_DAY = r"(?:(?<![\d.])(\d\d?)(?:[a-z]{2})?,? )?"


def parse_date(text: str, language: str) -> str | None:
    """Return the date in `text` in ISO format, or None. Raise `BadInput` if day_match and month are ambiguous."""
    text = fold_text(text)
    if match := re.search(r"(\d{4})\D{0,3}?(\d\d?)\D{1,3}(\d\d?)|(\d{4})(\d\d)(\d\d)", text):
        return _format_date(*filter(None, match.groups()))
    if match := re.search(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})", text):
        first, second, year = match.groups()
        candidates = {_format_date(year, first, second), _format_date(year, second, first)} - {None}
        if len(candidates) > 1:
            raise BadInput(f"the date {match[0]} can be read day first or month first; give --edition YYYY-MM-DD")
        return next(iter(candidates), None)
    day_match, year_match = re.search(r"(?<!\d)\d\d?(?!\d)", text), re.search(r"\d{4}", text)
    words = set(re.findall(r"[^\W\d]+", text))
    for width in ("wide", "abbreviated"):
        for month, name in get_month_names(width, locale=language.replace("-", "_")).items():
            if day_match and year_match and fold_text(name).rstrip(".") in words:
                return _format_date(year_match[0], month, day_match[0])
    return None


def parse_edition_date(text: str) -> str:
    """Convert a year-first date, such as 2013/2/1 or 2013年2月1日, to ISO format, or raise `BadInput`."""
    match = re.fullmatch(r"(\d{4})\D(\d\d?)\D(\d\d?)[^\d.]?|(\d{4})(\d\d)(\d\d)", text.strip())
    if match and (edition := _format_date(*filter(None, match.groups()))):
        return edition
    raise BadInput(Message("{text!r} is not an edition: give its date as YYYY-MM-DD", text=text))


def extract_date_prefix(text: str) -> tuple[str | None, str]:
    """Return the year, month or day in the lowercase `text` as a prefix of an ISO date, and `text` without it."""
    if not (match := _YEAR_LAST.search(text) or _YEAR_FIRST.search(text)):
        return None, text
    year, month, day = (int(match[part] or 0) for part in ("year", "month", "day"))
    before = text[: match.start()]
    if match.re is _YEAR_LAST and day and month != day:  # If either can be the month, keep only the year.
        month, day = sorted((month, day)) if max(month, day) > 12 else (0, 0)
    named = None if month else re.search(rf"{_DAY}\b([^\W\d]{{3,}})\.?,? {_DAY}$", before)
    if named and (month := _index_month_names().get(fold_text(named[2]), 0)):
        day, before = int(named[1] or named[3] or 0), before[: named.start()]
    return "-".join(f"{part:02}" for part in (year, month, day) if part), f"{before} {text[match.end() :]}"


def is_date_prefix(text: str) -> bool:
    """Return whether `text` is a year or a month, and nothing else."""
    prefix, rest = extract_date_prefix(text.lower())
    return bool(prefix and prefix.count("-") < 2 and not rest.strip() and not _YEAR_LAST.search(text))


@cache
def _index_month_names() -> dict[str, int]:
    return {
        fold_text(name).rstrip("."): month
        for language in load_profiles()
        for width in ("wide", "abbreviated")
        for month, name in get_month_names(width, locale=language).items()
    }


def _format_date(year: int | str, month: int | str, day: int | str) -> str | None:
    with suppress(ValueError):
        return date(int(year), int(month), int(day)).isoformat()
    return None
