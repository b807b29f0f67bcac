"""Parsing of untrusted XML, without network access or entity expansion."""

import re
from typing import Any

from lxml import etree

from kb_server.errors import BadInput, InputTooLargeError, Message
from kb_server.parsers.decoding.text import decode_text

Element = etree._Element
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"

# Each element takes over 100 bytes of memory, regardless of its size in the file.
_MAX_TAG_COUNT = 12_000_000
_PROLOGUE = re.compile(rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?(?:\s|<\?.*?\?>|<!--.*?-->)*+", re.DOTALL)
_ROOT = re.compile(rb"<(?:!DOCTYPE\s+)?(?:\w+:)?(\w+)")


def get_root_name(data: bytes) -> str | None:
    """Return the lowercase name of the root element from the first 16 KB of `data`, or None if it is not XML."""
    header = data[: 1 << 14].replace(b"\0", b"")
    prologue = _PROLOGUE.match(header)
    root = prologue and _ROOT.match(header, prologue.end())
    return root[1].decode().lower() if root else None


def parse_xml(data: bytes, encoding: str | None) -> Element:
    """Parse `data`; `encoding` overrides its declaration. lxml rejects nesting deeper than 256 levels."""
    if data.count(b"<") > _MAX_TAG_COUNT:
        raise InputTooLargeError(Message("more XML tags than the limit of {limit:,}", limit=_MAX_TAG_COUNT))
    if encoding:
        data = decode_text(data, encoding).text.encode()
    # lxml counts lines by LF only. In UTF-16, a CR byte can be half of another character.
    if b"\0" not in data:
        data = re.sub(rb"\r(?!\n)", b"\n", data)
    parser = etree.XMLParser(
        encoding=encoding and "utf-8", resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise BadInput(Message("not well-formed XML: {error}", error=" ".join(error.msg.split()))) from None
    declarations: Any = root.getroottree().docinfo.internalDTD
    if (declarations is not None and declarations.entities()) or next(root.iter(etree.Entity), None) is not None:
        raise BadInput(
            Message("the XML uses entities of its own, which are not expanded; write their text in their place")
        )
    return root


def get_tag_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]
