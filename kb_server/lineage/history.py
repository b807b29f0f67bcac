"""Trace each rule through all editions, and generate the triples of rules, their versions and their current text."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from kb_server.language.normalization import make_lookup_key
from kb_server.lineage.alignment import Alignment, get_alignment_level
from kb_server.lineage.cross_language import align_across_languages
from kb_server.lineage.outline import Outline, OutlineEntry, build_outline, load_starter_outlines, sort_outline
from kb_server.lineage.token_similarity import align_by_token_similarity
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rule_numbers import get_parent_number
from kb_server.models.rules import Rule, Rulebook, RuleVersion, TextCandidate, is_outdated, select_rule_text
from kb_server.rdf.namespaces import BASE_IRI, Source, make_iri
from kb_server.rdf.ntriples import Triple, describe_resource, format_iri, format_literal, format_name
from kb_server.rdf.rules import generate_edition_triples
from kb_server.starter import CITED_EDITION

type AlignFunction = Callable[[Outline, Outline], dict[str, str]]
# The IRI and record of the preferred text, by version IRI and language.
type _TextIndex = dict[str, dict[str, tuple[str, Rule]]]
_TRANSLATION_STATES = {False: "mtg:upToDateIn", True: "mtg:outdatedIn", None: "mtg:uncheckedIn"}


@dataclass
class Numbering:
    """An edition, or the quotations of one undated source."""

    iri: str
    edition: str | None
    outline: Outline
    books: list[Rulebook] = field(default_factory=list)
    rules: dict[str, str] = field(default_factory=dict)  # the rule IRI of each aligned number


def align_editions(old_outline: Outline, new_outline: Outline) -> dict[str, str]:
    """Map old numbers to new numbers for the rules in both outlines, using the most reliable evidence first."""
    alignment = Alignment(old_outline, new_outline)
    for _ in ("chapters", "sections"):
        alignment.pair_by_unique_key(
            lambda number, entry, _: entry.heading and (_get_heading_scope(number), make_lookup_key(entry.heading))
        )
        alignment.pair_by_unique_key(
            lambda _, entry, parent: parent and entry.heading and (parent, make_lookup_key(entry.heading))
        )
    alignment.pair_by_unique_key(
        lambda number, entry, _: _get_text_key(entry) and (get_alignment_level(number), _get_text_key(entry))
    )
    for _ in ("rules", "subrules"):
        alignment.pair_by_unique_key(
            lambda _, entry, parent: parent and _get_text_key(entry) and (parent, _get_text_key(entry))
        )
    align_by_token_similarity(alignment)
    align_across_languages(alignment)
    return {number: alignment.old.partners[number] for number in old_outline if number in alignment.old.partners}


def generate_lineage_triples(
    sources: Sequence[Source], citations: Iterable[tuple[str, str]], align: AlignFunction
) -> Iterator[Triple]:
    """Generate the triples that depend on all `sources`. `citations` are the starter's (subject, version) IRIs."""
    numberings, current = _trace_lineage(sources, align)
    rule_iris = {f"{n.iri}/{number}": rule for n in numberings for number, rule in n.rules.items()}
    official = _index_texts(source for source in sources if source.is_official)

    yield from describe_resource(
        BASE_IRI, {"rdf:type": format_name("void:Dataset"), "mtg:currentEdition": format_iri(current.iri)}
    )
    for numbering in numberings:
        yield from _generate_version_triples(numbering, official)
    yield from _generate_rule_triples(numberings, current, official)
    yield from _generate_glossary_triples(sources)
    for version, texts in _index_texts(source for source in sources if not source.is_official).items():
        if version in rule_iris:
            literals = [format_literal(rule.text, language) for language, (_, rule) in texts.items()]
            yield from describe_resource(rule_iris[version], {"mtg:explanation": literals})
    for subject, version in citations:
        if version in rule_iris:
            yield from describe_resource(subject, {"mtg:rule": format_iri(rule_iris[version])})


def _get_heading_scope(number: str) -> tuple[int, str]:
    """Return the scope in which a heading must be unique. Sections of different chapters can share a title."""
    return get_alignment_level(number), number[0] if get_alignment_level(number) > 1 else ""


def _get_text_key(entry: OutlineEntry) -> str | tuple[int, ...]:
    return entry.fingerprint or entry.sketch


def _trace_lineage(sources: Sequence[Source], align: AlignFunction) -> tuple[list[Numbering], Numbering]:
    """Return all numberings, with their rule IRIs assigned, and the current one.

    Sufficiently complete editions form a chain by date. Every other numbering is aligned to its best match in the
    chain, so that an excerpt between two complete editions does not break the history of the rules that it omits.
    """
    numberings = _collect_numberings(sources)
    chain = _select_chain(numberings, sources)
    for older, newer in pairwise(chain):
        _assign_new_iris(older)
        newer.rules = {new: older.rules[old] for old, new in _align_numberings(older, newer, align).items()}
    _assign_new_iris(chain[-1])

    for numbering in numberings:
        if not numbering.rules:
            alignments = [
                (reference, _align_numberings(numbering, reference, align))
                for reference in _find_adjacent_editions(numbering, chain)
            ]
            reference, pairs = max(
                reversed(alignments), key=lambda pair: len(pair[1]) + sum(a == b for a, b in pair[1].items())
            )
            numbering.rules = {number: reference.rules[other_number] for number, other_number in pairs.items()}
    chain_iris = {reference.iri for reference in chain}
    for older, newer in pairwise(n for n in numberings if n.edition and n.books and n.iri not in chain_iris):
        if _list_shared_languages(older, newer):
            _link_unaligned_rules(older, newer, _align_numberings(older, newer, align))
    return numberings, chain[-1]


def _sort_rulebooks(sources: Iterable[Source]) -> list[tuple[Source, Rulebook]]:
    pairs = [(source, rulebook) for source in sources for rulebook in source.document.rulebooks]
    return sorted(pairs, key=lambda pair: _get_precedence(*pair))


def _get_precedence(source: Source, rulebook: Rulebook) -> tuple[bool, int, int, int, str]:
    """Return a sort key that puts English and larger rulebooks first, regardless of import order."""
    size = -len(rulebook.rules), -len(rulebook.glossary)
    return (rulebook.language != SOURCE_LANGUAGE, *size, len(source.name), source.name)


def _align_numberings(first: Numbering, second: Numbering, align: AlignFunction) -> dict[str, str]:
    """Align two numberings. Where English text is missing, a translation in both takes priority over outlines."""
    pairs: dict[str, str] = {}
    outlines = [
        [build_outline(book for book in numbering.books if book.language == language) for numbering in (first, second)]
        for language in _list_shared_languages(first, second)
    ]
    for old, new in [*outlines, [first.outline, second.outline]]:
        paired_numbers = set(pairs.values())
        pairs = {
            old_number: new_number
            for old_number, new_number in align(old, new).items()
            if new_number not in paired_numbers
        } | pairs
    return pairs


def _list_shared_languages(first: Numbering, second: Numbering) -> list[str]:
    if all(entry.fingerprint for numbering in (first, second) for entry in numbering.outline.values()):
        return []
    return sorted(
        {book.language for book in first.books} & {book.language for book in second.books} - {SOURCE_LANGUAGE}
    )


def _link_unaligned_rules(older: Numbering, newer: Numbering, pairs: dict[str, str]) -> None:
    """Give each of `pairs` one rule IRI, even if only one side, or neither, was aligned to the chain."""
    assert older.edition
    older_iris, newer_iris = set(older.rules.values()), set(newer.rules.values())
    for old, new in pairs.items():
        if new not in newer.rules and older.rules.get(old) not in newer_iris:
            newer.rules[new] = older.rules.setdefault(old, make_iri("rule", older.edition, old))
        elif old not in older.rules and new in newer.rules and newer.rules[new] not in older_iris:
            older.rules[old] = newer.rules[new]


def _collect_numberings(sources: Sequence[Source]) -> list[Numbering]:
    outlines = load_starter_outlines()
    rulebooks: dict[tuple[str, str | None], list[Rulebook]] = defaultdict(list)
    rulebooks.update({(make_iri("edition", edition), edition): [] for edition in outlines})
    for source, rulebook in _sort_rulebooks(source for source in sources if source.is_official):
        iri = make_iri("edition", rulebook.edition) if rulebook.edition else source.iri
        rulebooks[iri, rulebook.edition].append(rulebook)

    numberings = []
    for (iri, edition), books in sorted(rulebooks.items()):
        outline = build_outline(books)
        for number, entry in outlines.get(edition or "", {}).items():
            if number not in outline or not outline[number].fingerprint:
                outline[number] = entry
        numberings.append(Numbering(iri, edition, sort_outline(outline), books))
    return numberings


def _select_chain(numberings: list[Numbering], sources: Sequence[Source]) -> list[Numbering]:
    """Select the most complete English editions; else complete translations; else the starter's outline."""
    dated = {numbering.edition: numbering for numbering in numberings if numbering.edition}
    rulebooks = [rulebook for source in sources if source.is_official for rulebook in source.document.rulebooks]
    english_rule_counts = dict.fromkeys(dated, 0)
    for book in rulebooks:
        if book.edition and book.language == SOURCE_LANGUAGE:
            english_rule_counts[book.edition] = max(english_rule_counts[book.edition], len(book.rules))
    if max_rule_count := max(english_rule_counts.values()):
        return [dated[edition] for edition, size in english_rule_counts.items() if size > max_rule_count / 2]
    editions = {rulebook.edition for rulebook in rulebooks}
    min_rule_count = len(dated[CITED_EDITION].outline) / 2
    translated = [n for edition, n in dated.items() if edition in editions and len(n.outline) > min_rule_count]
    return translated or [dated[CITED_EDITION]]


def _find_adjacent_editions(numbering: Numbering, chain: list[Numbering]) -> list[Numbering]:
    if numbering.edition is None:
        return chain
    index = sum(reference.iri < numbering.iri for reference in chain)
    return chain[max(index - 1, 0) : index + 1]


def _assign_new_iris(reference: Numbering) -> None:
    """Name each new rule after its earliest version, so that its IRI is stable across later editions."""
    assert reference.edition
    for number in reference.outline:
        if number not in reference.rules:
            reference.rules[number] = make_iri("rule", reference.edition, number)


def _index_texts(sources: Iterable[Source]) -> _TextIndex:
    texts: _TextIndex = defaultdict(dict)
    for source, rulebook in _sort_rulebooks(sources):
        version_prefix, text_prefix = source.make_version_iri(rulebook, ""), source.make_text_iri(rulebook, "")
        for rule in rulebook.rules:
            texts[version_prefix + rule.number].setdefault(rulebook.language, (text_prefix + rule.number, rule))
    return texts


def _generate_version_triples(numbering: Numbering, official: _TextIndex) -> Iterator[Triple]:
    if numbering.edition:
        yield from generate_edition_triples(numbering.edition)
    for number, entry in numbering.outline.items():
        iri = f"{numbering.iri}/{number}"
        texts = official.get(iri, {})
        headings = {SOURCE_LANGUAGE: entry.heading} if entry.heading else {}
        headings |= {language: rule.text for language, (_, rule) in texts.items() if rule.is_heading}
        parent = get_parent_number(number)
        yield from describe_resource(
            iri,
            {
                "rdf:type": format_name("mtg:RuleVersion"),
                "skos:notation": f'"{number}"',
                "mtg:inEdition": numbering.edition and format_iri(numbering.iri),
                "mtg:partOf": format_iri(f"{numbering.iri}/{parent}") if parent in numbering.outline else None,
                "mtg:versionOf": format_iri(numbering.rules[number]) if number in numbering.rules else None,
                "mtg:fingerprint": format_literal(entry.fingerprint),
                "mtg:heading": [format_literal(heading, language) for language, heading in headings.items()],
                "mtg:officialText": [format_iri(text) for text, _ in texts.values()],
            },
        )


def _generate_rule_triples(numberings: list[Numbering], current: Numbering, official: _TextIndex) -> Iterator[Triple]:
    candidates: dict[str, dict[str, list[TextCandidate]]] = {}
    for numbering in numberings:
        for number, rule in numbering.rules.items():
            iri = f"{numbering.iri}/{number}"
            by_language = candidates.setdefault(rule, defaultdict(list))
            for language in official.get(iri, ()):
                version = RuleVersion(numbering.edition, numbering.outline[number].fingerprint)
                by_language[language].append(TextCandidate(iri, version))
    for rule in candidates:
        yield from describe_resource(rule, {"rdf:type": format_name("mtg:Rule")})
    for number, rule in current.rules.items():
        current_version = RuleVersion(current.edition, current.outline[number].fingerprint)
        yield from describe_resource(
            rule, {"mtg:currentVersion": format_iri(f"{current.iri}/{number}"), "mtg:number": f'"{number}"'}
        )
        for language, text_candidates in candidates[rule].items():
            if selected := select_rule_text(text_candidates, language, current_version, is_current=True):
                text = format_literal(official[selected.iri][language][1].text, language)
                state = _TRANSLATION_STATES[is_outdated(selected.version, current_version)]
                yield from describe_resource(
                    rule, {"mtg:text": text, state: None if language == SOURCE_LANGUAGE else format_literal(language)}
                )


def _generate_glossary_triples(sources: Sequence[Source]) -> Iterator[Triple]:
    """Link each edition to the entries of its largest glossary in each language."""
    seen = set()
    for source, book in sorted(_sort_rulebooks(sources), key=lambda pair: -len(pair[1].glossary)):
        if book.glossary and book.edition and (book.edition, book.language) not in seen:
            seen.add((book.edition, book.language))
            entries = [format_iri(source.make_glossary_iri(book, index + 1)) for index in range(len(book.glossary))]
            yield from describe_resource(make_iri("edition", book.edition), {"mtg:glossaryEntry": entries})
