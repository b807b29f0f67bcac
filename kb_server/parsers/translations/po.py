"""Parse gettext PO, including fuzzy entries and excluding obsolete ones.

Babel's parser takes over twice as long, and silently drops a repeated or truncated entry.
"""

import re
from collections.abc import Iterator

from kb_server.errors import BadInput, Message
from kb_server.models.segments import TranslationUnit
from kb_server.parsers.translations.units import expand_plural_forms, parse_language, require_english_source

_STRING = r'"[^"\\\n]*+(?:\\[\s\S][^"\\\n]*+)*+"'
_FIELD = re.compile(
    rf"""(?:\s|\#.*)*+  # blank lines and comments, then one of:
    (?: (?P<keyword>domain|msgctxt|msgid_plural|msgid|msgstr) (?:\s*+\[\s*+(?P<index>\d{{1,2}})\s*+\])?
        (?P<strings>(?:\s*+{_STRING})++)
      | (?P<stray>.+)
      | \Z
    )""",
    re.VERBOSE,
)
_STRINGS = re.compile(_STRING)
_ESCAPE = re.compile(r"\\(?:([0-3][0-7]{2}|[0-7]{1,2})|x([0-9a-fA-F]{1,2})|(.))", re.DOTALL)
_CHARACTER_ESCAPES = dict(zip("ntrabfv\"\\'?", "\n\t\r\a\b\f\v\"\\'?", strict=True)) | {"\n": ""}
_ESCAPED_BYTE = re.compile("[\udc80-\udcff]")
_HEADER_FIELD = re.compile(r"^[ \t]*+([A-Za-z-]++):(.*)", re.MULTILINE)
_PLURAL_COUNT = re.compile(r"nplurals\s*=\s*(\d)\b")


def parse_po(text: str, charset: str = "utf-8") -> Iterator[TranslationUnit]:
    """Yield the units of `text`. `charset` is the encoding of the bytes in octal and hexadecimal escapes."""
    language, domain, plural_count = None, "", 1
    for line, entry in _parse_entries(text.replace("\r\n", "\n").replace("\r", "\n"), charset):
        if "domain" in entry:
            domain = entry["domain"][0]
            continue
        translations = entry.get("msgstr", {})
        if "msgid" not in entry or not translations or (max(translations) > 0 and "msgid_plural" not in entry):
            raise _build_entry_error(line)
        source, context = entry["msgid"][0], entry.get("msgctxt", {0: ""})[0]
        unit = TranslationUnit(context, f"line {line}", source, translations.get(0, ""), language, part=domain)
        if "msgid_plural" in entry:
            targets = [translations.get(index, "") for index in range(max(plural_count, max(translations) + 1))]
            yield from expand_plural_forms(unit, entry["msgid_plural"][0], targets)
        elif source or "msgctxt" in entry or not (fields := _HEADER_FIELD.findall(unit.target)):
            yield unit
        else:
            header = {name.lower(): value.strip() for name, value in fields}
            require_english_source(header.get("x-source-language"), unit.location)
            language = parse_language(header.get("language")) or language
            if declared_count := _PLURAL_COUNT.search(header.get("plural-forms", "")):
                plural_count = int(declared_count[1])


def _parse_entries(text: str, charset: str) -> Iterator[tuple[int, dict[str, dict[int, str]]]]:
    """Yield each entry or `domain` directive with its first line number. Values are keyed by keyword and index."""
    entry: dict[str, dict[int, str]] = {}
    line, line_offset = 1, 0
    for field in _FIELD.finditer(text):
        keyword, index, strings, stray = field.groups()
        if stray:
            cause = Message("the string is not closed") if '"' in stray else Message("not a valid PO file")
            raise BadInput(
                Message(
                    "line {number}: {cause}", number=len(text[: field.start("stray") + 1].splitlines()), cause=cause
                )
            )
        starts_entry = keyword in ("domain", None) or (keyword in ("msgctxt", "msgid") and "msgstr" in entry)
        if entry and (starts_entry or "domain" in entry):
            yield line, entry
            entry = {}
        if keyword:
            if not entry:
                line += text.count("\n", line_offset, field.start("keyword"))
                line_offset = field.start("keyword")
            values = entry.setdefault(keyword, {})
            if int(index or 0) in values or (index and keyword != "msgstr"):
                raise _build_entry_error(line)
            values[int(index or 0)] = _decode_strings(strings, charset, line)


def _build_entry_error(line_number: int) -> BadInput:
    return BadInput(
        Message(
            "line {line_number}: not a valid PO entry, which has one msgid and then a msgstr", line_number=line_number
        )
    )


def _decode_strings(strings: str, charset: str, line_number: int) -> str:
    """Concatenate and unescape string literals. The bytes of one character may span two literals."""
    value = "".join([_ESCAPE.sub(_decode_escape, string[1:-1]) for string in _STRINGS.findall(strings)])
    if "\\" not in strings or not _ESCAPED_BYTE.search(value):
        return value
    try:
        return value.encode(charset, "surrogateescape").decode(charset)
    except UnicodeError, LookupError:
        raise BadInput(
            Message(
                "line {line_number}: the octal or hexadecimal escapes are not valid {charset}",
                line_number=line_number,
                charset=charset,
            )
        ) from None


def _decode_escape(escape: re.Match[str]) -> str:
    octal, hexadecimal, character = escape.groups()
    if character:
        return _CHARACTER_ESCAPES.get(character, escape[0])
    return bytes([int(octal, 8) if octal else int(hexadecimal, 16)]).decode("ascii", "surrogateescape")
