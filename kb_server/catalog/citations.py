"""Editions, and the resolution of a rule number to its version, its current number and its texts."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import chain

from pyoxigraph import NamedNode

from kb_server.errors import BadInput, Message, NotFound
from kb_server.language.dates import parse_edition_date
from kb_server.language.normalization import make_lookup_key
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rule_numbers import parse_rule_number
from kb_server.models.rules import RuleVersion, TextCandidate, is_outdated, select_rule_text
from kb_server.rdf.namespaces import (
    BASE_IRI,
    STARTER_IRI,
    expand_name,
    get_local_name,
    get_text_language,
    make_iri,
    make_version_iri,
)
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot

_MAX_QUOTED_RULES = 100
_STARTER_PREFIX = f"{STARTER_IRI}/"


@dataclass(frozen=True)
class NumberedRule:
    """`edition` is None for a number quoted without a date."""

    number: str
    edition: str | None
    iri: str


@dataclass(frozen=True)
class RuleText:
    """One text of a rule. A text that is not `official` is the project's model-written explanation."""

    language: str
    text: str
    examples: list[str]
    source: str
    official: bool
    number: str
    edition: str | None
    outdated: bool | None


@dataclass(frozen=True)
class ResolvedCitation(NumberedRule):
    """`current` is None if the rule has no known version in the current edition."""

    current: NumberedRule | None


@dataclass(frozen=True)
class Citation(ResolvedCitation):
    """`text` maps each language to the first of its `wordings`: official if loaded, otherwise the explanation."""

    heading: dict[str, str]
    text: dict[str, str]
    wordings: list[RuleText]


@cache_per_snapshot()
def list_editions(snapshot: Snapshot) -> list[str]:
    """List edition dates, oldest first, including editions known only by their numbers and titles."""
    return [get_local_name(iri) for iri in snapshot.get_subjects("rdf:type", expand_name("mtg:Edition"))]


@cache_per_snapshot()
def list_outlined_editions(snapshot: Snapshot) -> list[str]:
    """List the editions, oldest first, except those of which only a few cited or quoted rules are known."""

    def is_outlined(edition: str) -> bool:
        pattern = t"?version mtg:inEdition {NamedNode(make_iri('edition', edition))} ; a mtg:RuleVersion"
        return any(snapshot.select("?version", pattern, f"OFFSET {_MAX_QUOTED_RULES} LIMIT 1"))

    return [edition for edition in list_editions(snapshot) if is_outlined(edition)]


@cache_per_snapshot()
def get_current_edition(snapshot: Snapshot) -> str:
    return get_local_name(snapshot.get_values(BASE_IRI, "mtg:currentEdition")[0])


def resolve_edition(snapshot: Snapshot, date_text: str) -> str:
    edition = parse_edition_date(date_text)
    if edition not in list_editions(snapshot):
        raise NotFound(
            Message(
                "edition {edition} is not loaded; the base knows {names}",
                edition=edition,
                names=", ".join(list_editions(snapshot)),
            )
        )
    return edition


def find_editions_with_number(snapshot: Snapshot, number: str) -> list[str]:
    editions = list_editions(snapshot)
    return [date for date in editions if snapshot.has_type(make_version_iri(date, number), "mtg:RuleVersion")]


def select_editions_by_date(editions: list[str], date_prefix: str) -> list[str]:
    """Select the `editions` of a year, month or day; else the one then in force; else the nearest.

    An edition that is older than a year is not taken to be in force, since one that is not loaded has replaced it.
    """

    def count_days(date: str) -> int:
        year, month, day, *_ = map(int, f"{date}-1-1".split("-"))
        return (12 * year + month) * 31 + day

    def get_distance(edition: str) -> tuple[bool, int]:
        age = count_days(date_prefix) - count_days(edition)
        return not 0 <= age <= 12 * 31, abs(age)

    return [edition for edition in editions if edition.startswith(date_prefix)] or sorted(editions, key=get_distance)[
        :1
    ]


def resolve_version(snapshot: Snapshot, number_text: str, edition: str | None = None) -> str:
    """Find the version IRI in `edition`. By default use the current edition, or a later one for a newer number."""
    number = parse_rule_number(number_text)
    if number is None:
        raise BadInput(Message("{number_text!r} is not a rule number such as 702.99a", number_text=number_text))
    requested = resolve_edition(snapshot, edition) if edition else get_current_edition(snapshot)
    editions = find_editions_with_number(snapshot, number)
    for candidate in editions:
        if candidate == requested or (candidate > requested and not edition):
            return make_version_iri(candidate, number)
    hint = Message("; it is in {editions}", editions=", ".join(editions)) if editions else ""
    raise NotFound(
        Message("no rule {number} in edition {requested}{hint}", number=number, requested=requested, hint=hint)
    )


def resolve_citation(snapshot: Snapshot, version: str) -> ResolvedCitation:
    return ResolvedCitation(**vars(get_numbered_rule(version)), current=find_current_rule(snapshot, version))


def get_citation(snapshot: Snapshot, version: str) -> Citation:
    """Resolve `version` with the current texts, or with its own if the rule has no current version."""
    citation = resolve_citation(snapshot, version)
    return _attach_texts(snapshot, citation, (citation.current or citation).iri)


def get_original_citation(snapshot: Snapshot, version: str) -> Citation:
    """Resolve `version` with the texts of its own edition."""
    return _attach_texts(snapshot, resolve_citation(snapshot, version), version)


def get_numbered_rule(version: str) -> NumberedRule:
    collection, edition, number = version.removeprefix(BASE_IRI).split("/")
    return NumberedRule(number, edition if collection == "edition" else None, version)


def find_current_rule(snapshot: Snapshot, version: str) -> NumberedRule | None:
    rule = snapshot.get_value(version, "mtg:versionOf")
    current = rule and snapshot.get_value(rule, "mtg:currentVersion")
    return get_numbered_rule(current) if current else None


@cache_per_snapshot(4096)
def list_versions(snapshot: Snapshot, version: str) -> list[str]:
    """List all versions of the same rule: editions by date, then undated quotations."""
    rule = snapshot.get_value(version, "mtg:versionOf")
    return snapshot.get_subjects("mtg:versionOf", rule) if rule else [version]


@cache_per_snapshot(4096)
def get_headings(snapshot: Snapshot, version: str) -> dict[str, str]:
    """Return headings by language, falling back to other versions and then to the labels of the term so named."""
    headings = snapshot.get_values_by_language(version, "mtg:heading")
    if not headings:
        return {}
    fallbacks = _get_heading_term_labels(snapshot, version, headings.get(SOURCE_LANGUAGE, ""))
    for other in list_versions(snapshot, version):
        fallbacks |= snapshot.get_values_by_language(other, "mtg:heading")
    return dict(sorted((fallbacks | headings).items()))


def find_citing_terms(snapshot: Snapshot, version: str) -> list[str]:
    rule = snapshot.get_value(version, "mtg:versionOf")
    citing = snapshot.get_subjects("mtg:rule", rule) if rule else snapshot.get_subjects("mtg:cites", version)
    return [iri for iri in citing if snapshot.has_type(iri, "mtg:Term")]


# Cached because a page cites the same few rules repeatedly.
@cache_per_snapshot(4096)
def get_rule_texts(snapshot: Snapshot, version: str) -> list[RuleText]:
    """Return the best official text in each language, followed by the starter explanations."""
    official: dict[str, list[str]] = defaultdict(list)
    explanations = []
    for other in list_versions(snapshot, version):
        texts = snapshot.get_subjects("mtg:textOf", other)
        explanations += [
            _get_rule_text(snapshot, text, other, None) for text in texts if text.startswith(_STARTER_PREFIX)
        ]
        for language in {get_text_language(text) for text in texts if not text.startswith(_STARTER_PREFIX)}:
            official[language].append(other)
    texts_by_language = (_select_texts(snapshot, version, tag, official[tag]) for tag in sorted(official))
    return [*chain.from_iterable(texts_by_language), *explanations]


def _attach_texts(snapshot: Snapshot, citation: ResolvedCitation, version: str) -> Citation:
    wordings = get_rule_texts(snapshot, version)
    texts: dict[str, str] = {}
    for wording in wordings:
        texts.setdefault(wording.language, wording.text)
    return Citation(**vars(citation), heading=get_headings(snapshot, version), text=texts, wordings=wordings)


def _get_heading_term_labels(snapshot: Snapshot, version: str, heading: str) -> dict[str, str]:
    terms = map(snapshot.get_labels, find_citing_terms(snapshot, version))
    matches = [labels for labels in terms if make_lookup_key(labels[SOURCE_LANGUAGE]) == make_lookup_key(heading)]
    return (
        {language: label[:1].upper() + label[1:] for language, label in matches[0].items()} if len(matches) == 1 else {}
    )


def _select_texts(snapshot: Snapshot, version: str, language: str, versions: list[str]) -> list[RuleText]:
    """Select the official texts for `version` from `versions`, which all have text in `language`."""
    target = _get_rule_version(snapshot, version)
    # The version's own text always ranks first, so the others need not be read.
    eligible = [version] if target.edition and version in versions else versions
    candidates = [TextCandidate(other, _get_rule_version(snapshot, other)) for other in eligible]
    best = select_rule_text(candidates, language, target, target.edition == get_current_edition(snapshot))
    if not best:
        return []
    (text_iri,) = (
        text for text in snapshot.get_values(best.iri, "mtg:officialText") if get_text_language(text) == language
    )
    # If a source repeats a number, the second text has the first one's IRI plus a suffix.
    texts = [text for text in snapshot.get_subjects("mtg:textOf", best.iri) if text.startswith(text_iri)]
    return [_get_rule_text(snapshot, text, best.iri, is_outdated(best.version, target)) for text in texts]


def _get_rule_text(snapshot: Snapshot, iri: str, version: str, outdated: bool | None) -> RuleText:
    ((language, wording),) = snapshot.get_tagged_values(iri, "mtg:wording")
    source, rule = get_local_name(snapshot.get_values(iri, "dct:source")[0]), get_numbered_rule(version)
    examples = [example for joined in snapshot.get_values(iri, "mtg:examples") for example in joined.split("\n\n")]
    is_official = not iri.startswith(_STARTER_PREFIX)
    return RuleText(language, wording, examples, source, is_official, rule.number, rule.edition, outdated)


def _get_rule_version(snapshot: Snapshot, version: str) -> RuleVersion:
    return RuleVersion(get_numbered_rule(version).edition, snapshot.get_value(version, "mtg:fingerprint"))
