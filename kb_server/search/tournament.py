"""Citations of tournament documents in queries: `IPG 2.1`, `mtr4.2`, `MTR appendix B`, `IPG 2.1 2024`."""

import re
import unicodedata
from functools import cache

from kb_server.catalog.tournament import list_documents
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.parsers.rulebook.tournament import load_tournament_config
from kb_server.rdf.snapshot import Snapshot
from kb_server.search.analysis import remove_stop_words, tokenize_text
from kb_server.search.index import IndexedText
from kb_server.search.matching import Hit


def match_section_citations(snapshot: Snapshot, text: str) -> tuple[list[Hit], bool]:
    """Return the sections that `text` cites, newest edition first, and whether `text` has only citations.

    A document's name without a number cites the document, if `text` has no other words.
    """
    text, pattern = unicodedata.normalize("NFKC", text).lower(), _compile_citation_pattern()
    if not (citations := list(pattern.finditer(text))):
        return [], False
    is_alone = not tokenize_text(remove_stop_words(pattern.sub(" ", text)))
    hits = []
    for citation in citations:
        number = (citation["number"] or citation["letter"] or "").upper()
        iris = [
            f"{document.iri}/{number}" if number else document.iri
            for document in list_documents(snapshot)
            if citation["name"] in (document.abbreviation.lower(), document.labels[SOURCE_LANGUAGE].lower())
            and document.date.startswith(citation["date"] or "")
            and (number or is_alone)
        ]
        texts = [IndexedText("number", SOURCE_LANGUAGE, citation[0].upper())]
        for rank, iri in enumerate(filter(snapshot.get_labels, iris)):
            hits.append(Hit(iri, "exact" if is_alone and not rank else "partial", texts, []))
    is_numbered = any(citation["number"] or citation["letter"] for citation in citations)
    return hits, is_alone and is_numbered


@cache
def _compile_citation_pattern() -> re.Pattern[str]:
    names = "|".join(re.escape(name.lower()) for pair in load_tournament_config().titles.items() for name in pair)
    return re.compile(
        rf"""(?<![a-z]) (?:magic\ )? (?P<name>{names}) (?![a-z])
        (?: [\s,:§-]* (?: (?:section\s*)? (?P<number>\d{{1,3}}(?:\.\d+)?) (?!\d)
                        | (?:appendix\s+|(?=[a-z]\W*$)) (?P<letter>[a-z]) \b ) )?
        (?: [\s,(]+ (?P<date>20\d\d(?:-\d\d){{0,2}}) \b )?""",
        re.VERBOSE,
    )
