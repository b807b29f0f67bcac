"""Rule citations as people type them: `CR 702.19(b)`, `603.7d-f, 702.2c`, `702.97a 2013`, `702.97a cipher`."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from kb_server.catalog.citations import (
    find_editions_with_number,
    get_current_edition,
    get_numbered_rule,
    get_rule_texts,
    list_versions,
    resolve_edition,
    resolve_version,
    select_editions_by_date,
)
from kb_server.catalog.rules import RuleEntry, find_nearest_heading, get_version_entry, list_rule_range
from kb_server.errors import BadInput, Message
from kb_server.language.dates import extract_date_prefix, is_date_prefix
from kb_server.language.profiles import load_profiles
from kb_server.models.rule_numbers import get_number_sort_key, is_title_number
from kb_server.parsers.rulebook.tournament import load_tournament_config
from kb_server.rdf.namespaces import make_version_iri
from kb_server.rdf.snapshot import Snapshot
from kb_server.search.analysis import MAX_WORDS, expand_word_variants, remove_stop_words, tokenize_text

MAX_CITED_RULES = 100
_MAX_CITATION_LENGTH = 1000
_DASHES = re.compile(r"[\u2010-\u2015\u2212~〜]|(?<=[\da-z])ー(?=[\da-z])|--|\.\.+(?=\w)")
_WORD_END = r"(?![a-zà-ÿ'’])"
# No section has 600 rules, so "601-603" is two sections, unlike "702-119". Neither is "601 702.2" one number.
_RULE = re.compile(
    rf"""(?<!\d) (?P<section>[1-9]\d\d) \s?[-.,。\s]\s? (?P<rule>[12]?\d?\d) (?!\d) (?!(?<=\d{{3}})\.\d)
        (?: (?P<letters>[a-z]{{1,2}} | [\s.]\s?[a-z] | \s?\([a-z]) {_WORD_END} )?""",
    re.VERBOSE,
)
_LETTER_SUFFIX = re.compile(rf"\(?(?!i [a-z]{{2}})([a-z]){_WORD_END}")
_NUMBER_SUFFIX = re.compile(rf"\.?(\d{{1,3}}[a-z]?)(?![\d/]|\.\d){_WORD_END}")
_TITLE = re.compile(r"(?<!\d)[1-9](?:\d\d)?(?!\d)")


class NumberRange(NamedTuple):
    """`first` equals `last` for a single rule."""

    first: str
    last: str


class NumberQuery(NamedTuple):
    """`date` is a prefix of an ISO date. `words` is the rest of the query without stop words, or empty."""

    ranges: list[NumberRange]
    date: str | None = None
    words: str = ""


def parse_number_query(query: str) -> NumberQuery | None:
    """Extract the rule numbers from `query`. Chapter and section numbers must stand alone, unlike in "scry 2"."""
    date, text = extract_date_prefix(_DASHES.sub("-", unicodedata.normalize("NFKC", query).lower()))
    ranges, words = _extract_ranges(text, _RULE)
    sections, other_words = _extract_ranges(words, _TITLE)
    is_section_list = all(len(section.first) > 1 for section in sections)
    if not other_words and (is_section_list or len(ranges + sections) == 1):
        ranges, words = ranges + sections, ""
    return NumberQuery(ranges, date, words) if ranges else None


def resolve_number_query(snapshot: Snapshot, query: NumberQuery) -> list[str]:
    """Find the cited versions, in the order of `query`. Omit the numbers that no edition has."""
    versions = [
        version
        for first, last in query.ranges
        for edition in _select_editions(snapshot, first, query)
        for version in list_rule_range(snapshot, edition, first, last)
    ]
    return list(dict.fromkeys(versions))


def resolve_cited_versions(snapshot: Snapshot, citation: str, edition: str | None = None) -> list[str]:
    """Find the versions for `citation`, each number in one edition. Raise `NotFound` if a number has none.

    `edition` is the date of a loaded edition, or a year or month. It overrides a date in `citation`.
    """
    if not load_tournament_config().titles.keys().isdisjoint(re.findall("[A-Z]+", citation.upper())):
        raise BadInput(Message("{number_text!r} is not a rule number such as 702.99a", number_text=citation))
    query = parse_number_query(citation) if len(citation) <= _MAX_CITATION_LENGTH else None
    if query is None or re.search(r"\d|(?<![a-z])[a-z]\b", query.words):  # part of a mistyped number
        return [resolve_version(snapshot, citation, edition)]
    if edition and is_date_prefix(edition):
        query, edition = query._replace(date=extract_date_prefix(edition)[0]), None
    versions: list[str] = []
    for first, last in query.ranges:
        selected = [resolve_edition(snapshot, edition)] if edition else _select_editions(snapshot, first, query)
        is_default = not (edition or query.date or query.words)
        start = resolve_version(snapshot, first, selected[-1] if selected and not is_default else None)
        cited_edition = get_numbered_rule(start).edition or ""
        resolve_version(snapshot, last, cited_edition)
        versions += list_rule_range(snapshot, cited_edition, first, last)
        if len(versions) > MAX_CITED_RULES:
            raise BadInput(Message("a citation can name at most {limit} rules", limit=MAX_CITED_RULES))
    return list(dict.fromkeys(versions))


def get_cited_entries(snapshot: Snapshot, citation: str, edition: str | None = None) -> list[RuleEntry]:
    return [get_version_entry(snapshot, version) for version in resolve_cited_versions(snapshot, citation, edition)]


def _extract_ranges(text: str, pattern: re.Pattern[str]) -> tuple[list[NumberRange], str]:
    """Return the ranges that start with a match of `pattern`, and the other words of `text`."""
    ranges, rest, position = [], "", 0
    while match := pattern.search(text, position):
        rest += f"{text[position : match.start()]} "
        number, position = _format_number(match), match.end()
        ranges.append(NumberRange(number, number))
        while continuation := _parse_continuation(text, position, ranges[-1].last, pattern):
            number, position, is_range = continuation
            ends = ranges.pop().first if is_range else number, number
            ranges.append(NumberRange(*sorted(ends, key=get_number_sort_key)))
    words = remove_stop_words(rest + text[position:])
    return ranges, words if tokenize_text(words) else ""


def _parse_continuation(
    text: str, position: int, previous: str, pattern: re.Pattern[str]
) -> tuple[str, int, bool] | None:
    """Parse the `-f`, `, f` or `-603.8` after `previous` into (number, end position, whether it ends a range)."""
    if not (separator := _compile_separator().match(text, position)):
        return None
    is_range, stem = bool(separator["range"]), re.sub("[a-z]", "", previous)
    if match := pattern.match(text, separator.end()):
        number = _format_number(match)
    elif stem != previous and (match := _LETTER_SUFFIX.match(text, separator.end())):
        number = stem + match[1]
    elif is_range and "." in stem and (match := _NUMBER_SUFFIX.match(text, separator.end())):
        number = f"{previous[:3]}.{match[1]}"
    else:
        return None
    is_ascending = get_number_sort_key(number) > get_number_sort_key(previous)  # unlike in "702.19b, a creature"
    is_valid = (is_ascending or (separator[0] == "-" and number[:-1] == stem)) and min(len(number), len(previous)) > 1
    return (number, match.end(), is_range) if is_valid else None


def _format_number(match: re.Match[str]) -> str:
    if match.re is _TITLE:
        return match[0]
    return f"{match['section']}.{match['rule']}{''.join(filter(str.isalpha, match['letters'] or ''))}"


@cache
def _compile_separator() -> re.Pattern[str]:
    words = [profile.rulebook.references for profile in load_profiles().values()]
    through, conjunction = "|".join(word.through for word in words), "|".join(word.conjunction for word in words)
    return re.compile(rf"\)?\s*(?:(?P<range>-|{through})|,?\s*(?:{conjunction})|[,/&+、・])\s*")


def _select_editions(snapshot: Snapshot, number: str, query: NumberQuery) -> list[str]:
    """Select by `query.date`; else by `query.words`; by default the current edition, or the newest with `number`."""
    editions = find_editions_with_number(snapshot, number)
    if query.date or not editions:
        return select_editions_by_date(editions, query.date or "")
    default = get_current_edition(snapshot) if get_current_edition(snapshot) in editions else editions[-1]
    same_rule = list_versions(snapshot, make_version_iri(default, number))
    others = [edition for edition in reversed(editions) if make_version_iri(edition, number) not in same_rule]
    if not (query.words and others) or is_title_number(number):
        return [default]
    words = list(expand_word_variants(query.words))[:MAX_WORDS]
    return [max([default, *others], key=lambda date: _score_topic(snapshot, make_version_iri(date, number), words))]


def _score_topic(snapshot: Snapshot, version: str, words: list[list[list[str]]]) -> tuple[int, int]:
    """Count the `words` in the heading of `version`, and those in its heading or text if they are the majority."""

    def count_words(texts: list[str]) -> int:
        tokens = f" {' '.join(tokenize_text(' '.join(texts)))} "
        return sum(any(f" {' '.join(run)} " in tokens for run in runs) for runs in words)

    headings = list(find_nearest_heading(snapshot, version).values())
    total = count_words(headings + [wording.text for wording in get_rule_texts(snapshot, version)])
    return count_words(headings), total if 2 * total > len(words) else 0
