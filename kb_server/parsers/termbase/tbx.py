"""Parse TBX 2 and 3, with data categories as attributes (DCA) or as elements (DCT)."""

import re
from collections.abc import Iterator

from kb_server.errors import BadInput
from kb_server.language.profiles import parse_primary_language
from kb_server.models.terms import ACTIVE_STATUSES, MODEL_WRITTEN_MARKER, STATUSES, TermbaseEntry, TermForm
from kb_server.parsers.decoding.text import report_mojibake
from kb_server.parsers.decoding.xml import XML_LANG, Element, get_tag_name
from kb_server.parsers.tables.columns import parse_status

# TBX-Basic has no category for a reading, so it is stored in a note with this prefix.
READING_NOTE = "reading: "
# administrativeStatus, usageStatus, termStatus, a tool's own "Status", and normativeAuthorization.
_STATUS_CATEGORY = re.compile(r"status$|^normative.?authori[sz]ation$", re.IGNORECASE)
_SECTIONS = ("termEntry", "conceptEntry", "langSet", "langSec", "tig", "ntig", "termSec")
_READING_CATEGORIES = ("reading", "pronunciation", "transcription")


def parse_tbx(root: Element) -> Iterator[TermbaseEntry | BadInput]:
    for entry in root.iter("{*}termEntry", "{*}conceptEntry"):
        yield from report_mojibake(map(str, entry.itertext()), f"line {entry.sourceline}")
        entry_statuses = list(_find_statuses(entry))
        forms = tuple(
            _parse_form(term, language, inherited)
            for section in entry.iter("{*}langSet", "{*}langSec")
            if (language := parse_primary_language(section.get(XML_LANG) or section.get("lang")))
            for inherited in [[*entry_statuses, *_find_statuses(section)]]
            for term in section.iter("{*}tig", "{*}ntig", "{*}termSec")
        )
        yield TermbaseEntry(entry.get("id", ""), forms, tuple(_find_notes(entry)))


def _find_statuses(section: Element) -> Iterator[str]:
    """Yield the statuses that `section` states, without those of its subsections."""
    for child in section.iterchildren("{*}*"):
        if _STATUS_CATEGORY.search(_get_category(child)) and (status := parse_status(_get_text(child))):
            yield status
        elif get_tag_name(child) not in _SECTIONS:
            yield from _find_statuses(child)


def _parse_form(section: Element, language: str, inherited: list[str]) -> TermForm:
    """Use the most restrictive status of `section`. If it has none, use a rejecting one from `inherited`."""
    fields = [(_get_category(element), _get_text(element)) for element in section.iter()]
    statuses = list(_find_statuses(section)) or [status for status in inherited if status not in ACTIVE_STATUSES]
    readings = (
        text.removeprefix(READING_NOTE)
        for category, text in fields
        if category in _READING_CATEGORIES or text.startswith(READING_NOTE)
    )
    text = next((text for category, text in fields if category == "term"), "")
    is_forbidden = ("forbidden", "true") in fields or ("x-forbidden", "true") in fields
    status = "forbidden" if is_forbidden else max(statuses, key=STATUSES.index, default="preferred")
    return TermForm(language, text, status, next(readings, None))


def _find_notes(entry: Element) -> Iterator[str]:
    for element in entry.iter():
        if _get_category(element) in ("note", "definition") and not (text := _get_text(element)).startswith(
            READING_NOTE
        ):
            next_element = element.getnext()
            if next_element is None or next_element.text != MODEL_WRITTEN_MARKER:
                yield text


def _get_category(element: Element) -> str:
    return element.get("type") or get_tag_name(element)


def _get_text(element: Element) -> str:
    return "".join(map(str, element.itertext())).strip()
