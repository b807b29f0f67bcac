"""Format detection and text extraction, with one paragraph per line if the format marks paragraphs."""

import codecs
import re
import zipfile
from contextlib import suppress
from io import BytesIO

from lxml import etree

from kb_server.errors import BadInput, InputTooLargeError
from kb_server.parsers.decoding.archives import ARCHIVE_ERRORS, OLE_SIGNATURE, ZIP_SIGNATURE
from kb_server.parsers.decoding.text import DecodedText, decode_text
from kb_server.parsers.decoding.xml import get_tag_name, parse_xml
from kb_server.parsers.documents.html import extract_html_text, extract_mhtml_page, is_html
from kb_server.settings import Settings
lazy from kb_server.parsers.documents.pdf import extract_pdf_text

_DOCX_CHARACTERS = frozendict(p="\n\n", br="\n", cr="\n", tab=" ", noBreakHyphen="-")
# Moved text at its old location, the duplicate of a text box, and tab stop definitions.
_DOCX_HIDDEN_TAGS = ("{*}moveFrom", "{*}Fallback", "{*}tabs")


def extract_text(data: bytes, encoding: str | None, settings: Settings) -> DecodedText:
    if re.search(rb"%PDF-\d", data[:1024]):
        return DecodedText(extract_pdf_text(data, settings), "pdf")
    if data.startswith(ZIP_SIGNATURE):
        return DecodedText(_extract_docx_text(data, settings.rulebook_size_limit_mb), "docx")
    if data.startswith((OLE_SIGNATURE, b"{\\rtf")):
        raise BadInput("an RTF, old Word or password-protected Office file; save it as plain .docx or as text")
    text, encoding = decode_text(_strip_partial_character(extract_mhtml_page(data) or data), encoding)
    return DecodedText(extract_html_text(text) if is_html(text) else text, encoding)


def _strip_partial_character(data: bytes) -> bytes:
    """Remove an incomplete last character from `data`, so that a truncated file still decodes."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data[: len(data) // 2 * 2]
    with suppress(UnicodeError):
        text, length = codecs.utf_8_decode(data, "strict", False)
        if not text.isascii():
            return data[:length]
    return data


def _extract_docx_text(data: bytes, limit_mb: int) -> str:
    """Return the body text with tracked changes accepted, without headers, footers or comments."""
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive, archive.open("word/document.xml") as stream:
            xml = stream.read((limit_mb << 20) + 1)
    except KeyError:
        raise BadInput("an Office file, but not one of Word") from None
    except ARCHIVE_ERRORS as error:
        raise BadInput(f"a damaged or cut-off Word file: {error}") from None
    if len(xml) > limit_mb << 20:
        raise InputTooLargeError(f"its text unpacks to more than {limit_mb} MB (MTGKB_RULEBOOK_SIZE_LIMIT_MB)")
    body = parse_xml(xml, None)
    etree.strip_elements(body, *_DOCX_HIDDEN_TAGS)
    end_events = etree.iterwalk(body, tag=[f"{{*}}{name}" for name in ("t", *_DOCX_CHARACTERS)])
    return "".join(_DOCX_CHARACTERS.get(get_tag_name(element), element.text or "") for _, element in end_events)
