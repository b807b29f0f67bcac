"""Terminology checks for a rulebook: consistency across passages, and the segment checks that are valid for prose."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from kb_server.language.normalization import get_tokenizer
from kb_server.models.findings import Finding, Severity, Span
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.segments import Segment
from kb_server.models.terms import Term
from kb_server.rdf.namespaces import make_term_iri
from kb_server.rdf.snapshot import Snapshot
from kb_server.translation.audit.passages import Gettext, Passage
from kb_server.translation.checks.checker import check_segments
from kb_server.translation.checks.messages import make_span
from kb_server.translation.concordance.phrases import build_phrase_matcher, get_label_statuses
from kb_server.translation.memory.corpus import CorpusSide
from kb_server.translation.terminology.matching import TermFinder, get_term_finder

# A term is reported only if this share of its other passages translates it, which excludes common words such as "play".
_MIN_SHARE, _MIN_SHARE_IF_REPLACED = 0.95, 0.75
_MULTIWORD_PRIOR = 3  # passages assumed to translate a multi-word term, which is rarely common English
_GENERIC_KIND = "Term"
_MIN_SHARED_WORD_LENGTH = 4
# References and missing terms are omitted: the audit checks them with the context of the whole rulebook.
_PROSE_KINDS = ("outdated-term", "forbidden-term", "card-name", "untranslated", "spelling")
_OPEN_QUOTE = re.compile(r"[“«「][^”»」]*$")


def check_term_consistency(
    snapshot: Snapshot, passages: Sequence[Passage], language: str, _: Gettext
) -> Iterator[Finding]:
    """Report each term that a passage does not translate although the other `passages` do."""
    if not (target_finder := get_term_finder(snapshot, language)).forms:
        return
    source_finder, texts = get_term_finder(snapshot, SOURCE_LANGUAGE), [passage.target for passage in passages]
    side = CorpusSide(language, texts, list(target_finder.make_keys(texts)))
    for terms, indexes in _index_passages_by_term(source_finder, passages):
        if not all(language in term.labels for term in terms):
            continue
        matchers = (build_phrase_matcher(snapshot, label, side) for label in get_label_statuses(terms, language))
        translated = {index for matcher in matchers for index in matcher.find_lines([*indexes])}
        if len(translated) + _MULTIWORD_PRIOR < _MIN_SHARE_IF_REPLACED * (len(indexes) - 1 + _MULTIWORD_PRIOR):
            continue  # below the lower threshold, even with the prior
        for passage in (passages[index] for index in sorted(indexes - translated)):
            first = next(
                occurrence for occurrence in source_finder.find_occurrences(passage.source) if occurrence.terms == terms
            )
            span = make_span(passage.source, first.start, first.end)
            prior = _MULTIWORD_PRIOR if " " in span.text else 0
            share = (len(translated) + prior) / (len(indexes) - 1 + (prior or 1))
            replacement = _find_replacement(source_finder, target_finder, passage, terms[0])
            if share >= (_MIN_SHARE_IF_REPLACED if replacement else _MIN_SHARE):
                yield _report_term(passage, span, terms[0], replacement, language, _)


def check_prose(snapshot: Snapshot, passages: Sequence[Passage], language: str, ui_language: str) -> Iterator[Finding]:
    segments = [
        Segment(str(index), passage.source, passage.target) for index, passage in enumerate(passages) if passage.source
    ]
    for finding in check_segments(snapshot, segments, language, reader_language=ui_language, prose=True):
        if finding.kind in _PROSE_KINDS or _is_replaced_literal(finding):
            passage = passages[int(finding.segment)]
            is_uncertain = passage.is_other_edition or passage.is_partial or _is_quoted_outdated_term(finding)
            yield replace(finding, segment=passage.name, severity="note" if is_uncertain else finding.severity)


def _index_passages_by_term(
    finder: TermFinder, passages: Sequence[Passage]
) -> Iterable[tuple[tuple[Term, ...], set[int]]]:
    """Return the terms that each English word can denote, with the indexes of the `passages` that contain it."""
    groups: dict[tuple[str, ...], tuple[tuple[Term, ...], set[int]]] = {}
    for index, passage in enumerate(passages):
        for terms in () if passage.is_partial else finder.find_terms(passage.source):
            groups.setdefault(tuple(term.id for term in terms), (terms, set()))[1].add(index)
    return groups.values()


def _report_term(
    passage: Passage, span: Span, term: Term, replacement: Span | None, language: str, _: Gettext
) -> Finding:
    """Report a note, since prose may omit `term`, or a warning if there is a `replacement`."""
    name, expected = term.labels[SOURCE_LANGUAGE][0].text, term.labels[language][0].text
    if replacement:
        message = _("“{term}” is not rendered: expected “{expected}”. The translation has “{found}”.")
    else:
        message = _("“{term}” is not rendered: expected “{expected}”.")
    message = message.format(term=name, expected=expected, found=replacement and replacement.text)
    severity: Severity = "warning" if replacement and not passage.is_other_edition else "note"
    finding = passage.make_finding(
        severity, "wrong-term" if replacement else "missing-term", message, span, replacement
    )
    return replace(finding, term=name, term_iri=make_term_iri(term), expected=expected)


def _find_replacement(source: TermFinder, target: TermFinder, passage: Passage, term: Term) -> Span | None:
    """Find a target term with two of three traits: the kind of `term`, a similar name, and absence from the source."""
    source_key, words = source.make_key(passage.source), _split_english_name(term)
    source_ids = {other.id for terms in source.find_terms(passage.source) for other in terms}
    for start, end, terms in target.find_occurrences(passage.target):
        other_words = _split_english_name(terms[0])
        is_same_kind = terms[0].kind == term.kind != _GENERIC_KIND
        shares_word = any(len(word) >= _MIN_SHARED_WORD_LENGTH for word in words if word in other_words)
        is_similar = shares_word and len(words) == len(other_words) > 1  # "static ability" and "spell ability"
        is_added = not any(
            other.id in source_ids or "  ".join(_split_english_name(other)) in source_key for other in terms
        )
        if is_same_kind + is_similar + is_added >= 2:
            return make_span(passage.target, start, end)
    return None


def _split_english_name(term: Term) -> list[str]:
    return get_tokenizer(SOURCE_LANGUAGE).make_key(term.labels[SOURCE_LANGUAGE][0].text).split()


def _is_replaced_literal(finding: Finding) -> bool:
    """Accept replacements only, since prose spells out numbers and symbols and drops separators, as in 10,000."""
    if finding.kind not in ("number", "symbol") or not (finding.source_span and finding.target_span):
        return False
    return finding.kind == "symbol" or finding.target_span.text not in finding.source.replace(",", "")


def _is_quoted_outdated_term(finding: Finding) -> bool:
    """Test for an outdated term in quotation marks, which the rules use to cite former terms deliberately."""
    prefix = finding.target[: finding.target_span.start] if finding.target_span else ""
    return finding.kind == "outdated-term" and bool(_OPEN_QUOTE.search(prefix))
