"""The view model of a check or audit report."""

from base64 import b64encode
from dataclasses import dataclass, replace
from typing import get_args

from kb_server.models.findings import Report, Severity
from kb_server.translation.reports import MEDIA_TYPES, ReportFormatter, split_at_spans, write_report
from kb_server.web.views.text import apply_typography

_MAX_DISPLAYED_FINDINGS = 500
_SEVERITIES = get_args(Severity)


@dataclass(frozen=True)
class FindingsView:
    """`report` has the most severe of the `total` findings. `downloads` maps formats to URLs of the full report."""

    report: Report
    total: int
    summary: str
    downloads: dict[str, str]
    formatter: ReportFormatter
    split_at_spans = staticmethod(split_at_spans)
    apply_typography = staticmethod(apply_typography)


def build_findings_view(report: Report, ui_language: str) -> FindingsView:
    """Embed the downloads as data URLs, so that the server stores nothing from an upload."""
    total, formatter = len(report.findings), ReportFormatter(ui_language)
    findings = sorted(report.findings, key=lambda finding: _SEVERITIES.index(finding.severity))[
        :_MAX_DISPLAYED_FINDINGS
    ]
    formats = ("xlsx", "csv", "html") if total <= _MAX_DISPLAYED_FINDINGS else ("xlsx",)
    downloads = {format: _make_data_url(report, format, ui_language) for format in formats if total}
    return FindingsView(
        replace(report, findings=findings), total, formatter.format_summary(report), downloads, formatter
    )


def _make_data_url(report: Report, format: str, ui_language: str) -> str:
    return f"data:{MEDIA_TYPES[format]};base64,{b64encode(write_report(report, format, ui_language)).decode()}"
