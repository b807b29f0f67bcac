"""The entry point of a translation check: from a file or its segments to a report."""

from collections.abc import Sequence

from kb_server.errors import BadInput, InputTooLargeError, InterfaceMessage, Message
from kb_server.language.profiles import resolve_language
from kb_server.models.findings import Report
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.segments import Segment, UncheckedText
from kb_server.parsers.translations.reader import detect_segment_language, read_translation
from kb_server.rdf.snapshot import Snapshot
from kb_server.translation.checks.checker import check_segments
from kb_server.translation.checks.messages import report_missing_terms, report_unchecked_texts
from kb_server.translation.concordance.phrases import attach_examples
from kb_server.translation.suppressions import SuppressionList


def check_translation(
    snapshot: Snapshot,
    content: bytes | Sequence[Segment],
    *,
    name: str = "translation",
    language: str | None = None,
    encoding: str | None = None,
    reader_language: str = "en",
    accepted: SuppressionList | None = None,
) -> Report:
    """Check `content` and omit the findings in `accepted`. `name` identifies `content` in error messages."""
    unchecked: list[UncheckedText] = []
    parts: list[str] = []
    try:
        if isinstance(content, bytes):
            language, content, unchecked, parts = read_translation(content, language, encoding, snapshot.settings)
        _validate_segment_lengths(content, snapshot.settings.segment_length_limit)
        language = resolve_language(language or detect_segment_language(content))
        if language == SOURCE_LANGUAGE:
            raise BadInput(Message("English is the source; name the language of the translation"))
    except BadInput as error:
        raise type(error)(InterfaceMessage("{name}: {on_page}", name=name, on_page=error)) from None
    findings = [
        *report_missing_terms(snapshot, language, reader_language),
        *report_unchecked_texts(unchecked, reader_language),
        *check_segments(snapshot, content, language, reader_language=reader_language),
    ]
    locations = [finding.segment for finding in findings if finding.kind == "unchecked"]
    reported = attach_examples(snapshot, accepted.filter_findings(findings) if accepted else findings, language)
    return Report(reported, language, len(content), len(findings) - len(reported), parts, locations)


def _validate_segment_lengths(segments: Sequence[Segment], limit: int) -> None:
    for segment in segments:
        for side, text in (("source", segment.source), ("target", segment.target)):
            if len(text) > limit:
                raise InputTooLargeError(
                    Message(
                        "the {side} of segment {id!r} has {count:,} characters, more than the limit of {limit:,} "
                        "(MTGKB_SEGMENT_LENGTH_LIMIT); split it into shorter segments",
                        side=side,
                        id=segment.id[:80],
                        count=len(text),
                        limit=limit,
                    )
                )
