"""The entry for a rule: its texts, rulings, position in the rulebook and history."""

from dataclasses import dataclass
from itertools import pairwise

from pyoxigraph import NamedNode

from kb_server.catalog.citations import (
    Citation,
    NumberedRule,
    ResolvedCitation,
    find_citing_terms,
    find_current_rule,
    find_editions_with_number,
    get_current_edition,
    get_headings,
    get_numbered_rule,
    get_original_citation,
    list_versions,
    resolve_citation,
    resolve_version,
)
from kb_server.catalog.names import Link, make_link, sort_by_position
from kb_server.errors import Message, NotFound
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rule_numbers import get_number_sort_key
from kb_server.rdf.namespaces import get_local_name, make_iri, make_version_iri
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot
lazy from kb_server.lineage.outline import Sketch, compute_sketch
lazy from kb_server.lineage.successors import select_successor


@dataclass(frozen=True)
class RulingEntry:
    language: str
    text: str
    source: str
    date: str | None


@dataclass(frozen=True)
class RuleLink:
    iri: str
    number: str
    heading: dict[str, str]


@dataclass(frozen=True)
class RuleContext:
    """Links within the rule's edition. `path` starts at the chapter; the glossary entries of `terms` cite the rule."""

    path: list[RuleLink]
    previous: RuleLink | None
    next: RuleLink | None
    contents: list[RuleLink]
    referred_by: list[RuleLink]
    terms: list[Link]


@dataclass(frozen=True)
class RuleRevision:
    """The rule in one edition. `reworded` compares its English with the previous edition; None if unknown."""

    iri: str
    number: str
    edition: str | None
    text: dict[str, str]
    reworded: bool | None


@dataclass(frozen=True)
class FormerRule(ResolvedCitation):
    """Another rule, which had the same number in an earlier edition."""

    topic: dict[str, str]


@dataclass(frozen=True)
class RuleEntry(Citation):
    """A rule with its own edition's texts. `sources` names the file of each `text`; `topic` is the nearest heading.

    `likely_successor` is an estimate, for a rule without a `current` version, of the rule that took over its content.
    """

    topic: dict[str, str]
    sources: dict[str, str]
    rulings: list[RulingEntry]
    part_of: NumberedRule | None
    parts: list[RuleEntry]
    terms: list[Link]
    refers_to: list[NumberedRule]
    history: list[RuleRevision]
    formerly: list[FormerRule]
    surroundings: RuleContext | None
    likely_successor: NumberedRule | None


def get_rulings(snapshot: Snapshot, subject: str) -> list[RulingEntry]:
    rulings = []
    for iri in sort_by_position(snapshot, snapshot.get_subjects("mtg:about", subject)):
        for language, text in snapshot.get_tagged_values(iri, "mtg:wording"):
            source = get_local_name(snapshot.get_values(iri, "dct:source")[0])
            rulings.append(RulingEntry(language, text, source, snapshot.get_value(iri, "dct:issued")))
    return rulings


def get_rule_context(snapshot: Snapshot, version: str) -> RuleContext:
    path = _list_ancestors(snapshot, version)
    siblings = list_child_rules(snapshot, path[-1]) if path else [version]
    index = siblings.index(version)
    previous = siblings[index - 1] if index else next(reversed(path), None)
    following = _find_next_rule(snapshot, [*path, version])
    texts = snapshot.get_subjects("mtg:mentions", version)
    rules = {rule for text in texts for rule in snapshot.get_values(text, "mtg:textOf")} - {version}
    terms = {term for text in texts for term in snapshot.get_values(text, "mtg:defines")}
    return RuleContext(
        path=[make_rule_link(snapshot, parent) for parent in path],
        previous=make_rule_link(snapshot, previous) if previous else None,
        next=make_rule_link(snapshot, following) if following else None,
        contents=[make_rule_link(snapshot, part) for part in list_child_rules(snapshot, version)],
        referred_by=[make_rule_link(snapshot, rule) for rule in sorted(rules, key=_get_version_sort_key)],
        terms=[make_link(snapshot, term) for term in sorted(terms)],
    )


def list_child_rules(snapshot: Snapshot, version: str) -> list[str]:
    return sorted(snapshot.get_subjects("mtg:partOf", version), key=_get_version_sort_key)


def list_rule_range(snapshot: Snapshot, edition: str, first: str, last: str) -> list[str]:
    """List the versions from `first` to `last` in `edition`, down to the level of the deeper of the two."""
    if first == last:
        return [make_version_iri(edition, first)]
    versions = [make_version_iri(edition, str(section)) for section in range(int(first[:3]), int(last[:3]) + 1)]
    for _ in range(max(("." in number) + number[-1].isalpha() for number in (first, last))):
        versions = [leaf for version in versions for leaf in list_child_rules(snapshot, version) or [version]]
    start, end = get_number_sort_key(first), get_number_sort_key(last)
    return [
        version
        for version in versions
        if (start <= (key := _get_version_sort_key(version)) <= end or (key[:2] == end[:2] and not end[3]))
        and snapshot.has_type(version, "mtg:RuleVersion")
    ]


def make_rule_link(snapshot: Snapshot, version: str) -> RuleLink:
    return RuleLink(version, get_numbered_rule(version).number, get_headings(snapshot, version))


def find_nearest_heading(snapshot: Snapshot, version: str) -> dict[str, str]:
    """Return the headings of `version`, or else those of its nearest ancestor that has any."""
    titles = (
        get_headings(snapshot, candidate) for candidate in [version, *reversed(_list_ancestors(snapshot, version))]
    )
    return next(filter(None, titles), {})


def get_rule_entry(snapshot: Snapshot, number: str, edition: str | None = None) -> RuleEntry:
    return get_version_entry(snapshot, resolve_version(snapshot, number, edition))


@cache_per_snapshot(4096)
def get_version_entry(
    snapshot: Snapshot, version: str, depth: int | None = None, with_history: bool = True
) -> RuleEntry:
    """Build the entry with `depth` levels of parts: by default two for a section or rule, one for a chapter."""
    if not snapshot.has_type(version, "mtg:RuleVersion"):
        raise NotFound(Message("no such rule: {version}", version=version))
    citation = get_original_citation(snapshot, version)
    depth = min(len(citation.number), 2) if depth is None else depth
    parts = list_child_rules(snapshot, version) if depth else []
    versions = list_versions(snapshot, version)
    parent = snapshot.get_value(version, "mtg:partOf")
    texts = snapshot.get_values(version, "mtg:officialText")
    referenced = {other for text in texts for other in snapshot.get_values(text, "mtg:mentions")}
    return RuleEntry(
        **vars(citation),
        topic=find_nearest_heading(snapshot, version),
        sources={wording.language: wording.source for wording in reversed(citation.wordings)},
        rulings=[ruling for other in versions for ruling in get_rulings(snapshot, other)],
        part_of=get_numbered_rule(parent) if parent else None,
        parts=[get_version_entry(snapshot, part, depth - 1, with_history=False) for part in parts],
        terms=[make_link(snapshot, iri) for iri in find_citing_terms(snapshot, version)],
        refers_to=[get_numbered_rule(other) for other in sorted(referenced, key=_get_version_sort_key)],
        history=_get_history(snapshot, versions) if with_history else [],
        formerly=_find_former_rules(snapshot, citation) if with_history else [],
        surroundings=get_rule_context(snapshot, version) if with_history else None,
        likely_successor=_find_likely_successor(snapshot, citation) if with_history else None,
    )


def _find_likely_successor(snapshot: Snapshot, rule: Citation) -> NumberedRule | None:
    """Compare the English text of a removed `rule` with the current rules under its nearest remaining ancestor."""
    current_edition = get_current_edition(snapshot)
    if rule.current or not rule.edition or rule.edition >= current_edition:
        return None
    ancestors = (find_current_rule(snapshot, other) for other in reversed(_list_ancestors(snapshot, rule.iri)))
    scope, old = next(filter(None, ancestors), None), _load_sketches(snapshot, rule.edition)
    if not scope or len(scope.number) == 1 or rule.iri not in old:
        return None
    new, children = _load_sketches(snapshot, current_edition), list_child_rules(snapshot, scope.iri)
    versions = {scope.iri, *children, *(part for child in children for part in list_child_rules(snapshot, child))}
    candidates = {
        version: (next((old[other] for other in list_versions(snapshot, version) if other in old), ()), new[version])
        for version in versions & new.keys()
    }
    successor = select_successor(old[rule.iri], candidates, old.values())
    return get_numbered_rule(successor) if successor else None


@cache_per_snapshot()
def _load_sketches(snapshot: Snapshot, edition: str) -> dict[str, Sketch]:
    """Map the versions in `edition` that have an English text, and are not headings, to their sketches."""
    pattern = t"""?version mtg:inEdition {NamedNode(make_iri("edition", edition))} ; mtg:officialText/mtg:wording ?text
        FILTER NOT EXISTS {{ ?version mtg:heading ?heading }}"""
    rows = snapshot.select("?version ?text (LANG(?text) AS ?language)", pattern)
    return {version: compute_sketch(text, tag) for version, text, tag in rows if tag == SOURCE_LANGUAGE}


def _list_ancestors(snapshot: Snapshot, version: str) -> list[str]:
    parent = snapshot.get_value(version, "mtg:partOf")
    return [*_list_ancestors(snapshot, parent), parent] if parent else []


def _find_next_rule(snapshot: Snapshot, path: list[str]) -> str | None:
    """Return the next sibling of the last rule in `path`, or else that of its nearest ancestor that has one."""
    for child, parent in pairwise(reversed(path)):
        siblings = list_child_rules(snapshot, parent)
        if child != siblings[-1]:
            return siblings[siblings.index(child) + 1]
    return None


def _get_version_sort_key(version: str) -> tuple[int, int, int, str]:
    return get_number_sort_key(get_local_name(version))


def _find_former_rules(snapshot: Snapshot, rule: NumberedRule) -> list[FormerRule]:
    """Find other rules that had the number of `rule`, newest first, each in the last edition where it did."""
    former_rules = []
    seen = set(list_versions(snapshot, rule.iri))
    for edition in reversed(find_editions_with_number(snapshot, rule.number)):
        version = make_version_iri(edition, rule.number)
        if edition < (rule.edition or "") and version not in seen:
            seen.update(list_versions(snapshot, version))
            topic = find_nearest_heading(snapshot, version)
            former_rules.append(FormerRule(**vars(resolve_citation(snapshot, version)), topic=topic))
    return former_rules


def _get_history(snapshot: Snapshot, versions: list[str]) -> list[RuleRevision]:
    history = []
    previous: str | None = None
    for version in versions:
        rule, fingerprint = get_numbered_rule(version), snapshot.get_value(version, "mtg:fingerprint")
        text_iris = snapshot.get_values(version, "mtg:officialText")
        texts = [snapshot.get_tagged_values(iri, "mtg:wording")[0] for iri in text_iris]
        reworded = fingerprint != previous if fingerprint and previous and rule.edition else None
        history.append(RuleRevision(version, rule.number, rule.edition, dict(texts), reworded))
        previous = fingerprint or previous
    return history
