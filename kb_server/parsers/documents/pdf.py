"""Text extraction from PDF. Paragraphs are reconstructed from line coordinates."""

import re
from collections import Counter
from ctypes import c_double
from itertools import pairwise
from typing import NamedTuple

import pypdfium2 as pdfium

from kb_server.errors import BadInput, InputTooLargeError
from kb_server.models.rule_numbers import RULE_NUMBER_PATTERN
from kb_server.parsers.documents.lines import UNSPACED, get_wrap_separator, is_sentence_end
from kb_server.settings import Settings

# PDFium substitutes this character for a hyphen and the newline after it.
_HYPHEN = "\ufffe"
_LINE = re.compile(rf"[^\s{_HYPHEN}][^\r\n{_HYPHEN}]*{_HYPHEN}?")
_LETTER = re.compile(r"\S")
_BROKEN_WORD = re.compile(rf"\b(\w{{1,40}}){_HYPHEN}(\w+)")
_PAGE_NUMBER = re.compile(r"[-– ]*\d{1,4}(?: ?/ ?\d{1,4})?[-– ]*")
_LEADER = re.compile(r"(?<![. ])[. ]{5,}\d+$")
_NUMBER = re.compile(rf"{RULE_NUMBER_PATTERN}|\d{{1,3}}\.(?!\d)")
# The start of a heading of a tournament document.
_SECTION_HEADING = re.compile(r"\d\d?\.\d\d?\.? [A-Z]|(?i:appendix) [A-Z] ?[-–—:]")
_LABEL = re.compile(r"\w+ ?[:：]")
_FIRST_WORD = re.compile(rf"(?:(?!{UNSPACED.pattern})[^\s-])*.?")
_MARGIN_LINES = 2
_PARAGRAPH_SPACING = 1.2
# The narrowest space between words, as a fraction of the line height.
_SPACE_WIDTH = 0.12


class _Line(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float


def extract_pdf_text(data: bytes, settings: Settings) -> str:
    pages = _strip_margins(_read_pages(data, settings))
    lines = [line for page in pages for line in page]
    if sum(len(line.text) for line in lines) < 20 * len(pages) or not lines:
        raise BadInput("a PDF without text, such as a scan; run text recognition (OCR) on it first")
    spacings = Counter(round(above.baseline - below.baseline) for page in pages for above, below in pairwise(page))
    leading = min(
        (spacing for spacing, count in spacings.items() if spacing > 0 and count > len(lines) / 10), default=0
    )
    margin = sorted(line.right for line in lines)[len(lines) * 98 // 100]
    parts = [lines[0].text]
    for above, below in pairwise(lines):
        parts += _get_separator(above, below, leading, margin), below.text
    return _dehyphenate_words("".join(parts))


def _read_pages(data: bytes, settings: Settings) -> list[list[_Line]]:
    pages = []
    remaining_chars = settings.rulebook_size_limit_mb << 20
    try:
        with pdfium.PdfDocument(data) as document:
            if len(document) > (limit := settings.pdf_page_limit):
                raise InputTooLargeError(f"a PDF may have {limit} pages at most (MTGKB_PDF_PAGE_LIMIT)")
            for page in document:
                text = page.get_textpage()
                if (remaining_chars := remaining_chars - text.count_chars()) < 0:
                    raise InputTooLargeError("its text unpacks to more than the limit (MTGKB_RULEBOOK_SIZE_LIMIT_MB)")
                pages.append(_read_page_lines(text))
                page.close()
    except pdfium.PdfiumError as error:
        if "password" in str(error).lower() or "security" in str(error).lower():
            raise BadInput("an encrypted PDF; save a copy without its password") from None
        raise BadInput("a damaged or cut-off PDF") from None
    return pages


def _read_page_lines(page: pdfium.PdfTextPage) -> list[_Line]:
    # `text` must have one character per page character, so that its indexes are valid for get_charbox.
    text = page.get_text_range(errors="replace")
    if len(text) != page.count_chars():
        codes = (pdfium.raw.FPDFText_GetUnicode(page, index) for index in range(page.count_chars()))
        text = "".join(_HYPHEN if code == 2 else " " if 0xD800 <= code < 0xE000 else chr(code) for code in codes)
    # On a page of short lines, PDFium can detect vertical writing. Its newlines are then meaningless.
    pattern = _LETTER if text.count("\n") > len(text) / 8 else _LINE
    lines: list[_Line] = []
    for match in pattern.finditer(text):
        words = match[0].rstrip()
        left, bottom, _, top = page.get_charbox(match.start(), loose=True)
        right = page.get_charbox(match.start() + len(words) - 1, loose=True)[2]
        line, height = _Line(words, left, right, _get_baseline(page, match.start())), top - bottom
        if lines and abs(lines[-1].baseline - line.baseline) < height / 2 and left > lines[-1].right - height / 2:
            previous = lines.pop()
            space = " " if left - previous.right > height * _SPACE_WIDTH else ""
            line = previous._replace(text=previous.text + space + words, right=right)
        lines.append(line)
    return [line._replace(text=_LEADER.sub("", line.text)) for line in lines]


def _get_baseline(page: pdfium.PdfTextPage, index: int) -> float:
    """Return the baseline of character `index`. Unlike its box, it does not depend on the font."""
    x, y = c_double(), c_double()
    pdfium.raw.FPDFText_GetCharOrigin(page, index, x, y)
    return y.value


def _strip_margins(pages: list[list[_Line]]) -> list[list[_Line]]:
    """Remove page numbers, and the lines that repeat at the same height at the top or bottom of `pages`."""

    def make_key(line: _Line) -> tuple[str, int]:
        return line.text if re.match(RULE_NUMBER_PATTERN, line.text) else re.sub(r"\d+", "0", line.text), round(
            line.baseline
        )

    def get_edge_lines(page: list[_Line]) -> set[_Line]:
        by_height = sorted(page, key=lambda line: line.baseline)
        return {*by_height[:_MARGIN_LINES], *by_height[-_MARGIN_LINES:]}

    counts = Counter(make_key(line) for page in pages for line in get_edge_lines(page))
    bodies = []
    for page in pages:
        margins = {line for line in get_edge_lines(page) if counts[make_key(line)] >= max(2, len(pages) / 3)}
        lowest = min(page, key=lambda line: line.baseline, default=None)
        if lowest and _PAGE_NUMBER.fullmatch(lowest.text):
            margins.add(lowest)
        bodies.append([line for line in page if line not in margins])
    return bodies


def _get_separator(above: _Line, below: _Line, leading: float, margin: float) -> str:
    """Return a blank line between paragraphs, "" or a space within one, and a newline if layout is inconclusive."""
    if above.text.endswith(_HYPHEN):
        return ""
    if above.baseline - below.baseline > leading * _PARAGRAPH_SPACING + 1:
        return "\n\n"
    letter_width = (below.right - below.left) / max(1, len(below.text))
    first_word = _FIRST_WORD.match(below.text)
    assert first_word
    next_word_fits = above.right + letter_width * (len(first_word[0]) * 1.5 + 2) < margin
    if next_word_fits or _NUMBER.match(below.text) or any(map(_SECTION_HEADING.match, (above.text, below.text))):
        return "\n"
    is_title = below.right < margin * 0.7 and not (is_sentence_end(below.text) or _NUMBER.search(below.text))
    if is_sentence_end(above.text) and (is_title or _LABEL.match(below.text)):
        return "\n"
    if UNSPACED.match(above.text[-1:]):
        return ""
    # The English that ends a long glossary head must not run into its definition.
    changes_script = UNSPACED.search(below.text[:2]) and not is_sentence_end(above.text)
    return "\n" if changes_script else get_wrap_separator(above.text, " ")


def _dehyphenate_words(text: str) -> str:
    """Remove each end-of-line hyphen if `text` has the unhyphenated word elsewhere."""
    words = set(re.findall(r"\w+", text.lower()))
    text = _BROKEN_WORD.sub(lambda match: word if (word := match[1] + match[2]).lower() in words else match[0], text)
    return text.replace(_HYPHEN, "-")
