"""Text extraction from HTML and MHTML, without site navigation."""

import re
from email import message_from_bytes
from html.parser import HTMLParser
from typing import NamedTuple, cast

from kb_server.language.profiles import load_profiles
from kb_server.models.rule_numbers import RULE_NUMBER_PATTERN
from kb_server.parsers.documents.lines import UNSPACED, is_sentence_end

_HTML_START = re.compile(r"\s*<(?:[!?]|[a-z][a-z\d]*[\s>/])", re.IGNORECASE)
_MHTML_HEADER = re.compile(rb"^Content-Type: multipart/related", re.MULTILINE)
_RULE = re.compile(rf"\s*{RULE_NUMBER_PATTERN}")
_SPACE = re.compile(r"[ \t\r\n]+")
_EXAMPLE = re.compile("|".join(profile.rulebook.example for profile in load_profiles().values()), re.IGNORECASE)
_LABEL_LENGTH = 20

_HIDDEN = {"aside", "button", "footer", "nav", "noscript", "rp", "rt", "script", "select", "style", "svg", "template"}
_CONTAINERS = {"article", "div", "main", "section", "table"}
_BLOCKS = _CONTAINERS | {"blockquote", "dd", "dt", "hr", "li", "ol", "p", "pre", "td", "th", "title", "tr", "ul"}
_BLOCKS |= {"aside", "caption", "center", "details", "dl", "figcaption", "figure", "form", "header", "summary"}
_BLOCKS |= {f"h{level}" for level in range(1, 7)}


class _Line(NamedTuple):
    text: str
    container: int
    only_links: bool


def is_html(text: str) -> bool:
    return bool(_HTML_START.match(text[:1024]))


def extract_mhtml_page(data: bytes) -> bytes | None:
    """Return the HTML part of `data`, or None if `data` is not an MHTML file."""
    if not _MHTML_HEADER.search(data[:2048]):
        return None
    pages = (part for part in message_from_bytes(data).walk() if part.get_content_type() == "text/html")
    return next((cast(bytes, page.get_payload(decode=True)) for page in pages), None)


def extract_html_text(html: str) -> str:
    parser = _LineParser()
    # HTMLParser fails on Word's "<![if …]>". Flush with "<p>", since close() is quadratic after a truncated tag.
    parser.feed(html.replace("<![", "<!-[") + "<p>")
    parser.end_line()
    lines = parser.lines
    rule_indexes = [index for index, line in enumerate(lines) if _RULE.match(line.text) and not line.only_links]
    if len(rule_indexes) < 2:
        return "\n".join(line.text for line in lines)
    # Find the smallest container of all rules. Drop the lines after it, unless they have a glossary or credits.
    container = lines[rule_indexes[0]].container
    while parser.ends.get(container, len(lines)) <= rule_indexes[-1]:
        container = parser.parents[container]
    end = parser.ends.get(container, len(lines))
    trailing_lines = [line for line in lines[end:] if not line.only_links]
    titles = "|".join(f"{profile.rulebook.glossary}|{profile.rulebook.credits}" for profile in load_profiles().values())
    has_back_matter = any(re.fullmatch(titles, line.text.strip(), re.IGNORECASE) for line in trailing_lines)
    return "\n".join(line.text for line in lines[:end] + (trailing_lines if has_back_matter else []))


class _LineParser(HTMLParser):
    """Collect lines without a tree, so depth and unclosed tags are harmless. Container 0 is the whole page."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[_Line] = []
        self.parents = [0]
        self.ends: dict[int, int] = {}
        self._container = 0
        self._hidden_tags: list[str] = []
        self._aside_prefix = ""
        self._chunks: list[str] = []
        self._only_links = True
        self._in_link = self._preformatted = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        # Only the outermost hidden element counts, as those inside it may never be closed.
        if tag in _HIDDEN and (not self._hidden_tags or (tag == self._hidden_tags[0] and tag not in ("rt", "rp"))):
            self._hidden_tags.append(tag)
            self._aside_prefix = ""
        elif tag == "a":
            self._in_link = "href" in dict(attrs)
        elif tag == "br":
            self.end_line()
        elif tag in _BLOCKS:
            self._end_paragraph()
            self._preformatted |= tag == "pre"
            if tag in _CONTAINERS:
                self.parents.append(self._container)
                self._container = len(self.parents) - 1

    def handle_endtag(self, tag: str) -> None:
        # The end tags of <rt> and <rp> are optional.
        hidden_tag = self._hidden_tags[-1] if self._hidden_tags else None
        if hidden_tag == tag or (tag in ("ruby", "rt", "rp") and hidden_tag in ("rt", "rp")):
            self._hidden_tags.pop()
        elif tag == "a":
            self._in_link = False
        elif tag in _BLOCKS:
            self._end_paragraph()
            self._preformatted &= tag != "pre"
            if tag in _CONTAINERS and self._container:
                self.ends[self._container] = len(self.lines)
                self._container = self.parents[self._container]

    def handle_data(self, data: str) -> None:
        # An <aside> is a sidebar, unless it starts with an example label.
        if self._hidden_tags == ["aside"] and len(self._aside_prefix) < _LABEL_LENGTH:
            data = self._aside_prefix = (self._aside_prefix + data).lstrip()
            if _EXAMPLE.match(" ".join(data.split())):
                self._hidden_tags.clear()
                self._end_paragraph()
        if self._hidden_tags:
            return
        for index, chunk in enumerate(data.split("\n")):
            if self._starts_line(chunk, after_newline=index > 0):
                self.end_line()
            self._chunks.append(f" {chunk}" if index else chunk)
            self._only_links &= self._in_link or not any(map(str.isalnum, chunk))

    def end_line(self) -> None:
        text = _SPACE.sub(" ", "".join(self._chunks)).strip(" ")
        self.lines.append(_Line(text, self._container, self._only_links and bool(text)))
        self._chunks, self._only_links = [], True

    def _starts_line(self, text: str, *, after_newline: bool) -> bool:
        """Return whether `text` starts a line. Rules in one element may be separated only by a newline or tag."""
        if _RULE.match(text) and not self._in_link:
            return after_newline or is_sentence_end("".join(self._chunks[-3:]))
        # In a language without spaces, a newline is never a soft wrap: a browser would render it as a space.
        return after_newline and (self._preformatted or bool(UNSPACED.search("".join(self._chunks[-3:]))))

    def _end_paragraph(self) -> None:
        while self._chunks or (self.lines and self.lines[-1].text):
            self.end_line()
