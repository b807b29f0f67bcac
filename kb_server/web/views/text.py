"""Render game text as HTML, with typography, symbols, and links to rules and terms."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import NamedTuple

import msgspec
from markupsafe import Markup, escape

from kb_server.catalog.citations import list_outlined_editions
from kb_server.catalog.rules import RulingEntry
from kb_server.language.normalization import make_lookup_key
from kb_server.language.profiles import load_profiles
from kb_server.language.rule_references import find_references
from kb_server.models.findings import Span
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.terms import Term
from kb_server.rdf.namespaces import make_iri, make_term_iri, make_version_iri
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot
from kb_server.resources import BUNDLED_DATA
from kb_server.translation.terminology.config import load_matching_config
from kb_server.translation.terminology.matching import get_term_finder
from kb_server.web.views.rendering import to_local_url

_SYMBOL = re.compile(r"\{((?:\d{1,2}|[A-Z])(?:/[A-Z]){0,2})\}")
_RANGE_END = re.compile(r"[\d.]*[a-z]*$")

# The start and end offsets of a text span, and the HTML that replaces it.
type _Replacement = tuple[int, int, Markup]


class _DisplayConfig(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    typography: dict[str, dict[str, str]]
    symbols: dict[str, str]


class _Mention(NamedTuple):
    start: int
    end: int
    senses: tuple[str, ...]
    is_notable: bool


class TextRenderer:
    """Renders the texts of one page, linking each term once per language, and never the page's `subject`."""

    def __init__(self, snapshot: Snapshot, root: str, ui_language: str, subject: str = "") -> None:
        self._snapshot, self._root, self._ui_language, self._subject = snapshot, root, ui_language, subject
        self._linked: set[tuple[str, str]] = set()

    def render_text(
        self,
        text: str,
        language: str,
        edition: str | None = None,
        only: Collection[str] | None = None,
        english: str | None = None,
    ) -> Markup:
        """Render `text`, resolving rule numbers in `edition`. Link the terms in `only`, or else all notable terms.

        In a translation, link a term only if `english` also mentions it: "réserve" can be an ordinary verb.
        """
        text = apply_typography(text, language)
        mentions = self._find_linkable_terms(text, language, only)
        if english and language != SOURCE_LANGUAGE:
            english_senses = {
                iri for mention in _find_mentions(self._snapshot, english, SOURCE_LANGUAGE) for iri in mention.senses
            }
            mentions = [(iri, mention) for iri, mention in mentions if iri in english_senses]
        links = [*self._link_references(text, language, edition), *self._link_first_mentions(text, language, mentions)]
        return _apply_replacements(text, language, [*self._render_symbols(text), *links])

    def render_ruling(self, ruling: RulingEntry) -> Markup:
        """Link terms anew in each ruling. Resolve its rule numbers in the last earlier edition, else the oldest."""
        editions = list_outlined_editions(self._snapshot)
        edition = max((date for date in editions if date <= (ruling.date or date)), default=editions[0])
        renderer = TextRenderer(self._snapshot, self._root, self._ui_language, self._subject)
        return renderer.render_text(ruling.text, ruling.language, edition)

    def highlight_spans(self, text: str, language: str, spans: Iterable[Span]) -> Markup:
        marks = [
            (span.start, span.end, Markup("<mark>{}</mark>").format(text[span.start : span.end])) for span in spans
        ]
        return _apply_replacements(text, language, [*marks, *self._render_symbols(text)])

    def _render_symbols(self, text: str) -> Iterator[_Replacement]:
        # The braces are hidden but present, so that copied text is unchanged.
        html = Markup('<span class="symbol" role="img" aria-label="{0}" title="{0}"><i>{{</i>{1}<i>}}</i></span>')
        for match in _SYMBOL.finditer(text):
            letters = match[1].split("/")
            glyphs = Markup("<i>/</i>").join(
                Markup('<b data-symbol="{0}">{0}</b>').format(letter) for letter in letters
            )
            yield *match.span(), html.format(" / ".join(map(self._get_symbol_name, letters)), glyphs)

    def _get_symbol_name(self, letter: str) -> str:
        labels = self._snapshot.get_labels(make_iri("term", _load_display_config().symbols.get(letter, letter)))
        return labels.get(self._ui_language) or labels.get(SOURCE_LANGUAGE, letter)

    def _link_references(self, text: str, language: str, edition: str | None) -> Iterator[_Replacement]:
        if not edition:
            return
        for start, end, first, last in find_references(text, language):
            tail = _RANGE_END.search(text, start, end) if first != last else None
            spans = [(start, tail.start(), first), (tail.start(), end, last)] if tail else [(start, end, first)]
            for begin, stop, number in spans:
                version = make_version_iri(edition, number)
                if begin < stop and self._snapshot.has_type(version, "mtg:RuleVersion"):
                    yield begin, stop, self._format_link("reference", version, text[begin:stop])

    def _find_linkable_terms(
        self, text: str, language: str, only: Collection[str] | None
    ) -> list[tuple[str, _Mention]]:
        """Return each unambiguous mention in `text`, with the IRI of its term."""
        if language not in load_profiles() or (only is not None and not only):
            return []
        linkable = []
        for mention in _find_mentions(self._snapshot, text, language):
            senses = [iri for iri in mention.senses if only is None or iri in only]
            if len(senses) == 1 and (mention.is_notable or only):
                linkable.append((senses[0], mention))
        return linkable

    def _link_first_mentions(
        self, text: str, language: str, mentions: list[tuple[str, _Mention]]
    ) -> Iterator[_Replacement]:
        for iri, (start, end, _, _) in mentions:
            if iri != self._subject and (iri, language) not in self._linked:
                self._linked.add((iri, language))
                yield start, end, self._format_link("term", iri, text[start:end])

    def _format_link(self, kind: str, iri: str, text: str) -> Markup:
        return Markup('<a class="{}" href="{}">{}</a>').format(kind, to_local_url(self._root, iri), text)


def apply_typography(text: str, language: str) -> str:
    for pattern, replacement in _load_display_config().typography.get(language, {}).items():
        text = re.sub(pattern, replacement, text)
    return text


@cache_per_snapshot(4096)
def _find_mentions(snapshot: Snapshot, text: str, language: str) -> list[_Mention]:
    return [
        _Mention(
            match.start,
            match.end,
            tuple(map(make_term_iri, match.terms)),
            all(_is_notable(term, text[match.start : match.end], language) for term in match.terms),
        )
        for match in get_term_finder(snapshot, language).find_occurrences(text)
    ]


def _is_notable(term: Term, spelling: str, language: str) -> bool:
    """Return whether `term` merits a link: phrases and common words such as "player" do not."""
    # An inflected keyword ability or rare term is usually an ordinary word: "reached" is not the keyword "reach".
    label_keys = (make_lookup_key(label.text) for label in term.labels[language])
    if (term.kind == "KeywordAbility" or not term.core) and make_lookup_key(spelling) not in label_keys:
        return False
    name = term.labels[SOURCE_LANGUAGE][0].text.lower()
    is_common_word = term.kind in ("Term", "ObsoleteTerm") and name.isalpha()
    is_generic = is_common_word or term.kind in ("Phrase", "Keyword")
    return not is_generic and name not in load_matching_config(SOURCE_LANGUAGE).everyday


def _apply_replacements(text: str, language: str, replacements: list[_Replacement]) -> Markup:
    html, offset = [], 0
    for start, end, markup in sorted(replacements):
        if start >= offset:
            html += [escape(apply_typography(text[offset:start], language)), markup]
            offset = end
    return Markup().join([*html, apply_typography(text[offset:], language)])


@cache
def _load_display_config() -> _DisplayConfig:
    return msgspec.toml.decode((BUNDLED_DATA / "display.toml").read_bytes(), type=_DisplayConfig)
