"""Run every audit check on a translated rulebook, including the checks for out-of-date translations."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from kb_server.catalog.citations import find_current_rule
from kb_server.catalog.diff import RuleChange, diff_editions
from kb_server.errors import Message, NotFound
from kb_server.language.dates import parse_edition_date
from kb_server.language.messages import load_translations
from kb_server.language.normalization import get_tokenizer, make_lookup_key
from kb_server.models.findings import Finding, Report, Severity
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rule_numbers import get_number_sort_key, mask_rule_numbers, parse_rule_number
from kb_server.rdf.namespaces import make_version_iri
from kb_server.rdf.snapshot import Snapshot
from kb_server.translation.audit.cross_references import ReferenceCheck
from kb_server.translation.audit.glossary import GlossaryAlignment
from kb_server.translation.audit.passages import Gettext, Passage, check_numbering, make_rule_passage
from kb_server.translation.audit.terms import check_prose, check_term_consistency
from kb_server.translation.concordance.phrases import attach_examples
from kb_server.translation.memory.corpus import TranslatedRulebook, load_translated_rulebooks, resolve_target_language

_MIN_STYLE_EDIT_COUNT = 3  # An edit this frequent is a change of house style, which a translation need not follow.
_MIN_WARNING_WORD_COUNT = 4


def audit_rulebook(
    snapshot: Snapshot, language: str, edition: str | None = None, reader_language: str = SOURCE_LANGUAGE
) -> Report:
    """Audit `edition`, or by default the newest edition in `language` and all undated pages."""
    language = resolve_target_language(language)
    loaded = load_translated_rulebooks(snapshot, language)
    editions = sorted({translation.book.edition for translation in loaded if translation.book.edition})
    requested = {parse_edition_date(edition)} if edition else {None, *editions[-1:]}
    if not (selected := [translation for translation in loaded if translation.book.edition in requested]):
        subject = (
            Message("edition {edition} is not loaded in {language}", edition=edition, language=language)
            if edition
            else Message("no rules are loaded in {language}", language=language)
        )
        available = Message(" (loaded: {editions})", editions=", ".join(editions)) if editions else ""
        raise NotFound(
            Message("{subject}{available}; add a translation with mtgkb import", subject=subject, available=available)
        )
    findings = []
    for translation in selected:
        for finding in sorted(_run_checks(snapshot, translation, loaded, reader_language), key=_get_sort_key):
            needs_file_name = len(selected) > 1 and finding.segment != translation.source
            findings.append(
                replace(finding, message=f"{translation.source}: {finding.message}") if needs_file_name else finding
            )
    segment_count = sum(len(translation.book.rules) + len(translation.book.glossary) for translation in selected)
    return Report(attach_examples(snapshot, findings, language), language, segment_count)


def _run_checks(
    snapshot: Snapshot, translation: TranslatedRulebook, loaded: list[TranslatedRulebook], ui_language: str
) -> Iterator[Finding]:
    book, gettext = translation.book, load_translations(ui_language).gettext
    glossary, references = GlossaryAlignment(snapshot, translation), ReferenceCheck(translation, gettext)
    passages = [*(make_rule_passage(translation, rule) for rule in book.rules), *glossary.passages]
    yield from check_numbering(translation, gettext)
    yield from glossary.check_entries(gettext)
    for passage in passages:
        yield from references.run(passage)
    older = [other for other in loaded if other.english and (other.book.edition or "") < (book.edition or "")]
    if older and translation.english:
        previous = max(older, key=lambda other: len(other.book.rules))
        yield from _check_stale_passages(snapshot, translation, previous, gettext)
    yield from _check_newer_english(snapshot, translation, gettext)
    yield from check_term_consistency(snapshot, passages, book.language, gettext)
    yield from check_prose(snapshot, passages, book.language, ui_language)


def _check_stale_passages(
    snapshot: Snapshot, translation: TranslatedRulebook, previous: TranslatedRulebook, _: Gettext
) -> Iterator[Finding]:
    """Report passages that are identical in `previous` and `translation` although their English changed."""
    diff = diff_editions(snapshot, previous.book.edition or "", translation.book.edition or "", SOURCE_LANGUAGE)
    changes = [*diff.rules, *diff.glossary]
    edit_counts = Counter(edit for change in changes for edit in set(_list_edits(change)))
    old_passages, new_passages = _index_passages(snapshot, previous), _index_passages(snapshot, translation)
    for change in changes:
        old, new = old_passages.get(change.old or ""), new_passages.get(change.new or "")
        if change.change == "changed" and old and new and _normalize_target(old) == _normalize_target(new):
            edits = [edit for edit in _list_edits(change) if edit_counts[edit] < _MIN_STYLE_EDIT_COUNT]
            if word_count := _count_changed_words(edits):
                severity: Severity = "warning" if word_count >= _MIN_WARNING_WORD_COUNT else "note"
                message = _("Reads as in {edition}, though the English has changed: {edits}")
                summary = " ".join(f"{'+' if kind == 'added' else '−'}“{text}”" for kind, text in edits)
                yield new.make_finding(severity, "out-of-date", message.format(edition=diff.old, edits=summary))


def _check_newer_english(snapshot: Snapshot, translation: TranslatedRulebook, _: Gettext) -> Iterator[Finding]:
    """Report the rules of `translation` whose text differs in the newest English edition."""
    edition = translation.book.edition or ""
    for rule in translation.book.rules if edition else ():
        version_iri = make_version_iri(edition, rule.number)
        if (current := find_current_rule(snapshot, version_iri)) and (current.edition or "") > edition:
            old, new = (snapshot.get_value(iri, "mtg:fingerprint") for iri in (version_iri, current.iri))
            if old and new and old != new:
                message = _("The English has been reworded since: see {number} of {edition}.")
                message = message.format(number=current.number, edition=current.edition)
                yield make_rule_passage(translation, rule).make_finding("note", "out-of-date", message)


def _index_passages(snapshot: Snapshot, translation: TranslatedRulebook) -> dict[str, Passage]:
    rules = {rule.number: make_rule_passage(translation, rule) for rule in translation.book.rules}
    return rules | GlossaryAlignment(snapshot, translation).get_passages_by_english_head()


def _normalize_target(passage: Passage) -> str:
    return make_lookup_key(mask_rule_numbers(passage.target))


def _list_edits(change: RuleChange) -> list[tuple[str, str]]:
    return [(edit.kind, edit.text.strip()) for edit in (*change.edits, *change.example_edits) if edit.kind != "same"]


def _count_changed_words(edits: list[tuple[str, str]]) -> int:
    """Count the words that `edits` add or remove, excluding words that only move."""
    net_counts: Counter[str] = Counter()
    for kind, text in edits:
        for word in filter(str.isalnum, get_tokenizer(SOURCE_LANGUAGE).make_key(mask_rule_numbers(text)).split()):
            net_counts[word] += 1 if kind == "added" else -1
    return sum(map(abs, net_counts.values()))


def _get_sort_key(finding: Finding) -> tuple[bool, object]:
    """Order findings about the file first, then those about rules, then those about glossary entries."""
    if finding.segment == parse_rule_number(finding.segment):
        return True, (0, get_number_sort_key(finding.segment))
    return bool(finding.source or finding.target), (1, finding.segment)
