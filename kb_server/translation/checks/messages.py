"""Check failures, and their conversion to findings with a localized message and a rule citation."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from kb_server.catalog.citations import find_current_rule
from kb_server.language.messages import load_translations
from kb_server.models.findings import Finding, Severity, Span
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.segments import Segment, UncheckedText
from kb_server.models.terms import Term
from kb_server.rdf.namespaces import make_term_iri, make_version_iri
from kb_server.rdf.snapshot import Snapshot
from kb_server.starter import CITED_EDITION
from kb_server.translation.checks.glossary import build_glossary, get_preferred_label
from kb_server.translation.checks.masking import TextRange

_EXCERPT_LENGTH = 200


class CheckFailure(NamedTuple):
    """A failed check of one segment. `actual_term` is the term that the target uses instead of `term`."""

    kind: str
    severity: Severity
    source_span: TextRange | None = None
    target_span: TextRange | None = None
    term: Term | None = None
    actual_term: Term | None = None
    expected: str | None = None


class FindingFormatter:
    def __init__(self, snapshot: Snapshot, ui_language: str) -> None:
        self._find_rule = cache(lambda number: find_current_rule(snapshot, make_version_iri(CITED_EDITION, number)))
        _ = load_translations(ui_language).gettext
        self._messages = {
            "missing-term": _("“{term}” is not rendered: expected “{expected}”."),
            "wrong-term": _("“{found}” means “{other}”, but the English has “{term}”: expected “{expected}”."),
            "added-term": _("“{found}” means “{term}”, which the English does not have."),
            "outdated-term": _("“{found}” is outdated: “{term}” is now “{expected}”."),
            "forbidden-term": _("“{found}” must not be used for “{term}”: expected “{expected}”."),
            "card-name": _("The card “{term}” is named “{expected}”."),
            "missing-face": _("The translation has fewer faces than the English. Faces are separated by “//”."),
            "garbled": _("“{found}” is garbled: the text was read or saved in the wrong encoding."),
            "reversed": _("Not checked: the source is not English. Source and translation may be swapped."),
            "missing-source": _("Not checked: this translation has no English source."),
            "more-findings": _("This segment has more findings than are listed."),
            "untranslated": _("The segment is not translated."),
            "spelling": _("“{found}” is usually written “{expected}”."),
        }
        self._homonym = _("“{found}” is another sense of “{term}”: expected “{expected}”.")
        self._changed = _("The English has “{asked}”, but the translation has “{found}”.")
        self._missing, self._added = _("The translation lacks “{asked}”."), _("The translation adds “{found}”.")

    def make_finding(self, segment: Segment, failure: CheckFailure) -> Finding:
        source_span = failure.source_span and make_span(segment.source, *failure.source_span)
        target_span = failure.target_span and make_span(segment.target, *failure.target_span)
        source_text, target_text = (span.text if span else None for span in (source_span, target_span))
        term, expected = source_text if failure.expected else None, failure.expected
        if failure.term:
            term = get_preferred_label(failure.term, SOURCE_LANGUAGE)
        other = failure.actual_term and get_preferred_label(failure.actual_term, SOURCE_LANGUAGE)
        template = self._homonym if failure.kind == "wrong-term" and other == term else self._messages.get(failure.kind)
        if not template:  # A number, symbol or rule reference is expected verbatim, unless it is a word such as "two".
            template = self._changed if source_span and target_span else self._missing if source_span else self._added
            expected = None if source_text and source_text.isalpha() and len(source_text) > 1 else source_text
        rule = self._find_rule(failure.term.rules[0]) if failure.term and failure.term.rules else None
        return Finding(
            segment.id,
            failure.severity,
            "unchecked" if failure.kind in ("reversed", "missing-source") else failure.kind,
            term,
            template.format(
                term=term, expected=expected, asked=source_text, found=target_text or source_text, other=other
            ),
            segment.source,
            segment.target,
            source_span,
            target_span,
            expected,
            make_term_iri(failure.term) if failure.term else None,
            rule.number if rule else None,
            rule.edition if rule else None,
        )


def make_span(text: str, start: int, end: int) -> Span:
    return Span(start, end, text[start:end])


def report_unchecked_texts(texts: Iterable[UncheckedText], ui_language: str) -> list[Finding]:
    """Return a warning for each of `texts`. Its `term` is the location, so a suppression applies to that one only."""
    _ = load_translations(ui_language).gettext
    messages = {
        "unpaired_column": _("Not checked: this column is in no pair of an English column and its translation."),
        "unrecognized_sheet": _("Not checked: no English column and translation were recognised in this sheet."),
        "outside_table": _("Not checked: this text is outside the table."),
        "missing_source": _("Not checked: this translation has no English source."),
        "unsupported_content": _("Not checked: this kind of content is not supported."),
    }
    return [
        Finding(
            text.location, "warning", "unchecked", text.location, messages[text.reason], text.text[:_EXCERPT_LENGTH]
        )
        for text in texts
    ]


def report_missing_terms(snapshot: Snapshot, language: str, ui_language: str) -> list[Finding]:
    """Return one warning if `snapshot` has no term in `language`."""
    if any(build_glossary(snapshot, language).target.senses):
        return []
    _ = load_translations(ui_language).gettext
    message = _("Terms were not checked: the base has none in this language. Import a termbase that has them.")
    language_pair = f"{SOURCE_LANGUAGE} → {language}"
    return [Finding(language_pair, "warning", "unchecked", None, message, language_pair)]
