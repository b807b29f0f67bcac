"""The commands `check`, `audit`, `concordance` and `export`."""

import argparse
import os
import re
import sys
from pathlib import Path
lazy from dataclasses import replace

from kb_server.cli.common import (
    Subparsers,
    add_command,
    add_json_option,
    open_output,
    open_snapshot,
    print_json,
    validate_output_path,
)
from kb_server.errors import BadInput, NotFound
lazy from kb_server.ingest.base import Base
lazy from kb_server.language.messages import list_ui_languages
lazy from kb_server.models.findings import Report
lazy from kb_server.models.segments import Segment
lazy from kb_server.translation.audit.auditor import audit_rulebook
lazy from kb_server.translation.check import check_translation
lazy from kb_server.translation.concordance.search import search_concordance
lazy from kb_server.translation.export.formats import export_base
lazy from kb_server.translation.reports import ReportFormatter, format_concordance, sanitize_for_terminal, write_report
lazy from kb_server.translation.suppressions import SuppressionList

_REPORT_FORMATS = ("text", "json", "csv", "xlsx", "html")
_SEVERITIES = ("error", "warning", "note")
# In gettext's order. Babel would read LC_CTYPE before LANG, and Python and macOS set that to a bare encoding.
_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_EXPORT_FORMATS_BY_SUFFIX = {
    ".tbx": "tbx",
    ".tmx": "tmx",
    ".xlsx": "xlsx",
    ".csv": "csv",
    ".ttl": "turtle",
    ".nq": "nquads",
}


def add_translation_commands(commands: Subparsers) -> None:
    parser = add_command(commands, "check", run_check_command, "check the terminology of a translation")
    parser.add_argument("file", nargs="?", metavar="FILE", help="PO, XLIFF, TMX, Qt .ts, CSV, TSV or XLSX; - for input")
    parser.add_argument("--source", metavar="TEXT", help="in place of a file, one piece of English")
    parser.add_argument("--target", metavar="TEXT", help="and its translation")
    parser.add_argument("--lang", metavar="L", help="the language of the translation, if it is not recognised")
    parser.add_argument("--encoding", metavar="E", help="the encoding, if it is not recognised")
    parser.add_argument("--accept", type=Path, metavar="FILE", help="a table of findings not to report")
    parser.add_argument("--accept-all", action="store_true", help="add the present findings to the --accept file")
    _add_report_options(parser)

    parser = add_command(
        commands, "audit", run_audit_command, "check a translated rulebook against its English edition"
    )
    parser.add_argument("--lang", metavar="L", required=True, help="the language of the translation")
    parser.add_argument("--edition", metavar="DATE", help="default: the newest loaded, and any undated pages")
    _add_report_options(parser)

    parser = add_command(
        commands, "concordance", run_concordance_command, "show how cards and rules translate a term or phrase"
    )
    parser.add_argument("text", metavar="TEXT", nargs="+", help="in English or in the language of the translation")
    parser.add_argument("--lang", metavar="L", required=True, help="the language of the translation")
    parser.add_argument("--page", metavar="N", type=int, default=1)
    add_json_option(parser)

    parser = add_command(
        commands, "export", run_export_command, "write the terms, the aligned translations or the whole base"
    )
    formats = [*_EXPORT_FORMATS_BY_SUFFIX.values(), "omegat", "skos"]
    parser.add_argument("--format", type=str.lower, choices=formats, help="default: by the name after -o")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: standard output")
    parser.add_argument("--lang", metavar="L", help="keep only this language beside English")


def run_check_command(base: Base, arguments: argparse.Namespace) -> int:
    _validate_check_arguments(base, arguments)
    content, file = _read_translation(base, arguments), arguments.accept
    output = arguments.output
    # A pipe does not identify its source file, so the content is compared too.
    if arguments.file == "-" and output and output.is_file() and output.read_bytes() == content:
        raise BadInput(f"{output}: would overwrite the translation; they must be different files")
    accepted = SuppressionList()
    if file and file.exists():
        accepted = SuppressionList.read(file.read_bytes(), str(file), base.settings)
    report = check_translation(
        open_snapshot(base),
        content,
        name={None: "--target", "-": "standard input"}.get(arguments.file, arguments.file),
        language=arguments.lang,
        encoding=arguments.encoding,
        reader_language=_get_ui_language(arguments),
        accepted=accepted,
    )
    if arguments.accept_all:
        try:
            data = accepted.append_findings(report.findings, file.suffix.lower())
        except BadInput as error:
            raise BadInput(f"{file} was not changed: {error}") from None
        if data != accepted.data:
            with open_output(base, file) as stream:
                stream.write(data)
        report = replace(report, findings=[], silenced=report.silenced + len(report.findings))
    return _emit_report(base, report, arguments)


def run_audit_command(base: Base, arguments: argparse.Namespace) -> int:
    report = audit_rulebook(open_snapshot(base), arguments.lang, arguments.edition, _get_ui_language(arguments))
    return _emit_report(base, report, arguments)


def run_concordance_command(base: Base, arguments: argparse.Namespace) -> int:
    result = search_concordance(open_snapshot(base), " ".join(arguments.text), arguments.lang, arguments.page)
    if arguments.json:
        print_json(result)
        return 0 if result.total else 1
    if not result.total:
        raise NotFound(f"no card or rule loaded in {result.language} has {result.text!r}; add some with mtgkb import")
    print(format_concordance(result))
    return 0


def run_export_command(base: Base, arguments: argparse.Namespace) -> None:
    file = arguments.output
    format = arguments.format or (file and _EXPORT_FORMATS_BY_SUFFIX.get(file.suffix.lower()))
    if not format:
        raise BadInput("name a format with --format (see mtgkb export --help)")
    with open_output(base, file, format) as stream:
        export_base(open_snapshot(base), format, stream, arguments.lang)


def _add_report_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format", type=str.lower, choices=_REPORT_FORMATS, help="default: by the name after -o, else text"
    )
    parser.add_argument("--json", dest="format", action="store_const", const="json", help="the same as --format json")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write the report to a file")
    parser.add_argument("--messages", metavar="L", help="the language of the messages (default: the locale's)")
    parser.add_argument(
        "--fail-on",
        choices=(*_SEVERITIES, "never"),
        default="warning",
        help="the mildest finding that gives exit status 1 (default: warning)",
    )


def _get_ui_language(arguments: argparse.Namespace) -> str:
    locale = arguments.messages or next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "")
    language = re.split("[-_.:@]", locale)[0].lower()
    if arguments.messages and language not in list_ui_languages():
        raise BadInput(f"--messages: no messages in {language!r}; there are {', '.join(list_ui_languages())}")
    return language if language in list_ui_languages() else "en"


def _emit_report(base: Base, report: Report, arguments: argparse.Namespace) -> int:
    """Write `report` as `arguments` specify, and return the exit status."""

    file, language = arguments.output, _get_ui_language(arguments)
    suffix = file.suffix[1:].lower() if file else None
    format = arguments.format or (suffix if suffix in _REPORT_FORMATS else "text")
    color = not file and sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    with open_output(base, file, format) as stream:
        stream.write(write_report(report, format, language, color=color))
    if file:
        print(sanitize_for_terminal(ReportFormatter(language).format_summary(report)), file=sys.stderr)
    failing_severities = () if arguments.fail_on == "never" else _SEVERITIES[: _SEVERITIES.index(arguments.fail_on) + 1]
    return int(any(finding.severity in failing_severities for finding in report.findings))


def _validate_check_arguments(base: Base, arguments: argparse.Namespace) -> None:
    is_present = [value is not None for value in (arguments.file, arguments.source, arguments.target)]
    if is_present not in ([True, False, False], [False, True, True]):
        raise BadInput("give either a file, or both --source and --target (see mtgkb check --help)")
    if arguments.accept and not (arguments.accept_all or arguments.accept.exists()):
        raise BadInput(f"{arguments.accept}: no such file; add --accept-all to start it with the present findings")
    if arguments.accept_all and not arguments.accept:
        raise BadInput("--accept-all needs --accept FILE, to write to")
    inputs = {"the translation": Path(arguments.file) if arguments.file else None}
    validate_output_path(base, arguments.output, inputs | {"the accepted findings": arguments.accept})
    if arguments.accept_all:
        validate_output_path(base, arguments.accept, inputs)


def _read_translation(base: Base, arguments: argparse.Namespace) -> bytes | list[Segment]:
    if arguments.file is None:
        return [Segment("1", arguments.source, arguments.target)]
    with sys.stdin.buffer if arguments.file == "-" else Path(arguments.file).open("rb") as stream:
        return stream.read((base.settings.translation_size_limit_mb << 20) + 1)
