"""The unit of an audit, and the check for missing, extra and duplicate rules and examples."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from kb_server.models.findings import Finding, Severity, Span
from kb_server.models.rules import Rule
from kb_server.translation.memory.corpus import TranslatedRulebook

type Gettext = Callable[[str], str]

# A complete translation may lag by a few revisions. One that lacks more than both limits is an excerpt.
_MAX_MISSING_SHARE, _MAX_MISSING_COUNT = 0.25, 100


class Passage(NamedTuple):
    """A translated rule or glossary entry, with its English."""

    name: str
    source: str  # empty if no English is loaded
    target: str
    edition: str | None
    rule: str | None = None
    is_other_edition: bool = False  # `source` may be from another edition
    is_partial: bool = False  # `target` translates only one sense of `source`

    def make_finding(
        self,
        severity: Severity,
        kind: str,
        message: str,
        source_span: Span | None = None,
        target_span: Span | None = None,
    ) -> Finding:
        expected = source_span.text if source_span else None
        comparison = self.source, self.target, source_span, target_span, expected
        return Finding(self.name, severity, kind, None, message, *comparison, rule=self.rule, edition=self.edition)


def make_rule_passage(translation: TranslatedRulebook, rule: Rule) -> Passage:
    english, edition = translation.source_rules.get(rule.number), translation.book.edition
    source = _join_text_and_examples(english.rule) if english else ""
    is_other_edition = english is not None and english.edition != edition
    return Passage(rule.number, source, _join_text_and_examples(rule), edition, rule.number, is_other_edition)


def make_file_finding(translation: TranslatedRulebook, severity: Severity, kind: str, message: str) -> Finding:
    return Passage(translation.source, "", "", translation.book.edition).make_finding(severity, kind, message)


def is_excerpt(missing_count: int, total: int) -> bool:
    return missing_count > max(_MAX_MISSING_COUNT, _MAX_MISSING_SHARE * total)


def check_numbering(translation: TranslatedRulebook, _: Gettext) -> Iterator[Finding]:
    numbers: set[str] = set()
    for rule in translation.book.rules:
        passage, english = make_rule_passage(translation, rule), translation.source_rules.get(rule.number)
        if rule.number in numbers:
            yield passage.make_finding("error", "duplicate", _("This number is used more than once."))
        elif translation.english and not english:
            yield passage.make_finding("error", "extra", _("The English edition has no rule of this number."))
        elif english and not passage.is_other_edition and len(english.rule.examples) != len(rule.examples):
            message = _("Examples: {english} in the English, {translated} in the translation.")
            expected, actual = len(english.rule.examples), len(rule.examples)
            kind = "missing" if expected > actual else "extra"
            yield passage.make_finding("warning", kind, message.format(english=expected, translated=actual))
        numbers.add(rule.number)
    edition = translation.book.edition
    if translation.english:
        missing = [rule for rule in translation.english.rules if rule.number not in numbers]
        total = len(translation.english.rules)
        if is_excerpt(len(missing), total):
            message = _("This is an excerpt: it leaves out {count} of {total} rules and titles.")
            yield make_file_finding(translation, "note", "excerpt", message.format(count=len(missing), total=total))
            return
        for rule in missing:
            passage = Passage(rule.number, _join_text_and_examples(rule), "", edition, rule.number)
            yield passage.make_finding("error", "missing", _("The translation lacks this rule."))
    elif count := sum(rule.number not in translation.source_rules for rule in translation.book.rules):
        if edition:
            message = _("The English edition of {edition} is not loaded. Import it to compare the two.")
        else:
            message = _("No English is loaded for {count} of the rules on this undated page.")
        yield make_file_finding(translation, "warning", "no-original", message.format(edition=edition, count=count))


def _join_text_and_examples(rule: Rule) -> str:
    return "\n".join((rule.text, *rule.examples))
