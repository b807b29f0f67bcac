"""Format check reports as text, JSON, CSV, XLSX or self-contained HTML, and concordances as text."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import attrgetter

import msgspec
lazy from jinja2 import Environment, PackageLoader, StrictUndefined

from kb_server.errors import BadInput
from kb_server.language.messages import load_translations
from kb_server.models.findings import Finding, Report, Span
from kb_server.models.languages import SOURCE_LANGUAGE
lazy from kb_server.translation.concordance.search import Concordance
lazy from kb_server.translation.export.spreadsheets import encode_csv, encode_xlsx

# Characters that move the cursor, start an escape sequence or reverse the text direction.
_CONTROL_CHARACTER = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_MAX_LISTED_LOCATIONS = 20
_TABLE_FIELDS = ("segment", "severity", "kind", "term", "message", "source", "target", "expected", "rule", "edition")
MEDIA_TYPES = {
    "text": "text/plain",
    "json": "application/json",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "html": "text/html",
}


class ReportFormatter:
    """The localized labels and sentences that the text, table and HTML reports share."""

    def __init__(self, language: str) -> None:
        _ = load_translations(language).gettext
        self.title = _("Terminology report")
        self.severities = {"error": _("error"), "warning": _("warning"), "note": _("note")}
        self._expected, self._rule = _("Expected: %(term)s"), _("Rule %(number)s")
        self._example = _("Official example, %(card)s: %(source)s → %(target)s")
        self._summary = _("Segments: %(segments)d. Errors: %(error)d. Warnings: %(warning)d. Notes: %(note)d.")
        self._silenced = _("Accepted findings, not shown: %(count)d.")
        self._checked, self._unchecked = _("Checked: %(scope)s."), _("Not checked: %(scope)s.")

    def format_details(self, finding: Finding) -> list[str]:
        references = [self._expected % {"term": finding.expected}] if finding.expected else []
        if finding.rule:
            references.append(
                self._rule % {"number": finding.rule} + (f" ({finding.edition})" if finding.edition else "")
            )
        lines = [" · ".join(references)] if references else []
        return [*lines, self._example % vars(finding.example)] if finding.example else lines

    def format_summary(self, report: Report) -> str:
        counts = Counter[str](finding.severity for finding in report.findings)
        summary = self._summary % {"segments": report.segments, **{name: counts[name] for name in self.severities}}
        silenced = [self._silenced % {"count": report.silenced}] if report.silenced else []
        return " ".join([*self._describe_scope(report), summary, *silenced])

    def _describe_scope(self, report: Report) -> list[str]:
        parts = f" ({_join_locations(report.parts)})" if report.parts else ""
        unchecked = [self._unchecked % {"scope": _join_locations(report.unchecked)}] if report.unchecked else []
        return [self._checked % {"scope": f"{SOURCE_LANGUAGE} → {report.language}{parts}"}, *unchecked]


def sanitize_for_terminal(text: str) -> str:
    return _CONTROL_CHARACTER.sub(lambda match: "↵" if match[0] == "\n" else ascii(match[0])[1:-1], text)


def split_at_spans(finding: Finding, language: str) -> list[tuple[str, str, str, str]]:
    """Return the language tag and the text before, in and after the span, for each non-empty side of `finding`."""
    return [
        (tag, text[: span.start], text[span.start : span.end], text[span.end :]) if span else (tag, text, "", "")
        for tag, text, span in _list_sides(finding, language)
    ]


def write_report(report: Report, format: str, reader_language: str = "en", *, color: bool = False) -> bytes:
    """Return `report` in `format`. `color` highlights the spans of the text format with terminal escapes."""
    formatter = ReportFormatter(reader_language)
    match format:
        case "json":
            return msgspec.json.format(msgspec.json.encode(report)) + b"\n"
        case "text":
            return _format_text(report, formatter, color).encode()
        case "html":
            return _render_html(report, formatter, reader_language).encode()
        case "csv" | "xlsx":
            return (encode_csv if format == "csv" else encode_xlsx)(_generate_rows(report, formatter))
    raise BadInput(f"no report format {format!r}; there are {', '.join(MEDIA_TYPES)}")


def format_concordance(concordance: Concordance) -> str:
    lines = []
    for rendering in concordance.renderings:
        lines.append(sanitize_for_terminal(f"{rendering.text} ({rendering.status}): {rendering.lines}"))
        if rendering.years:
            lines.append("    " + ", ".join(f"{year}: {count}" for year, count in rendering.years.items()))
    for line in concordance.lines:
        attributes = (line.card or line.rule, *line.sets, line.date, "Oracle text" if line.is_oracle else None)
        lines += ["", sanitize_for_terminal(" · ".join(filter(None, attributes)))]
        lines.append(f"    {_highlight_spans(line.source, line.source_spans)}")
        lines.append(f"    {_highlight_spans(line.target, line.target_spans)}")
    return "\n".join([*lines, "", f"Lines: {concordance.total}. Page {concordance.page} of {concordance.pages}."])


def _highlight_spans(text: str, spans: Iterable[Span | None], *, color: bool = False) -> str:
    mark = "\x1b[1;4;31m{}\x1b[0m" if color else "⟦{}⟧"
    chunks, position = [], 0
    for start, end in sorted((span.start, span.end) for span in spans if span):
        if position <= start < end:
            chunks += [sanitize_for_terminal(text[position:start]), mark.format(sanitize_for_terminal(text[start:end]))]
            position = end
    return "".join(chunks) + sanitize_for_terminal(text[position:])


def _join_locations(locations: list[str]) -> str:
    omitted_count = len(locations) - _MAX_LISTED_LOCATIONS
    return "; ".join(locations[:_MAX_LISTED_LOCATIONS]) + (f"; … (+{omitted_count})" if omitted_count > 0 else "")


def _format_text(report: Report, formatter: ReportFormatter, color: bool) -> str:
    """List the findings of each segment, then its texts with all their spans highlighted."""
    lines = []
    for _, findings in groupby(report.findings, attrgetter("segment", "source", "target")):
        finding_sides = []
        for finding in findings:
            severity = formatter.severities[finding.severity]
            lines.append(sanitize_for_terminal(f"{finding.segment}: {severity}: {finding.message} [{finding.kind}]"))
            lines += [f"    {sanitize_for_terminal(detail)}" for detail in formatter.format_details(finding)]
            finding_sides.append(_list_sides(finding, report.language))
        for sides in zip(*finding_sides, strict=True):
            tag, text, _ = sides[0]
            lines.append(f"  {tag:2}  {_highlight_spans(text, [span for *_, span in sides], color=color)}")
        lines.append("")
    return "\n".join([*lines, sanitize_for_terminal(formatter.format_summary(report)), ""])


def _generate_rows(report: Report, formatter: ReportFormatter) -> Iterator[list[str]]:
    """Yield a header, then a row for each finding. The summary is the header of an empty last column.

    Headers stay in English, so that the table can serve as a file of accepted findings.
    """
    summary = formatter.format_summary(report)
    yield [*_TABLE_FIELDS, "in source", "in target", "example card", "example source", "example target", summary]
    for finding in report.findings:
        example = finding.example
        yield [
            *(value or "" for value in attrgetter(*_TABLE_FIELDS)(finding)),
            *(span.text if span else "" for span in (finding.source_span, finding.target_span)),
            *((example.card, example.source, example.target) if example else ("", "", "")),
            "",
        ]


def _render_html(report: Report, formatter: ReportFormatter, language: str) -> str:
    loader = PackageLoader(__package__, ".")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    template = environment.get_template("report.html")
    return template.render(report=report, language=language, formatter=formatter, split_at_spans=split_at_spans)


def _list_sides(finding: Finding, language: str) -> list[tuple[str, str, Span | None]]:
    """Return the language tag, text and span of each non-empty side. Unchecked text has an empty tag."""
    source_tag, target_tag = ("", "") if finding.kind == "unchecked" else (SOURCE_LANGUAGE, language)
    sides = ((source_tag, finding.source, finding.source_span), (target_tag, finding.target, finding.target_span))
    return [(tag, text, span) for tag, text, span in sides if text]
