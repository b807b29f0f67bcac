"""Namespace prefixes and IRI construction.

IRIs are derived from content, so the same resource in two sources is one node.
"""

import hashlib
from functools import cache, lru_cache
from typing import NamedTuple
from urllib.parse import quote, unquote

from pyoxigraph import NamedNode

from kb_server.language.normalization import fold_text
from kb_server.models.cards import Card, CardRuling, PrintedFace
from kb_server.models.documents import Document
from kb_server.models.rules import Rulebook
from kb_server.models.terms import Term

BASE_IRI = "https://w3id.org/mtgkb/"
PREFIXES = {
    "mtg": f"{BASE_IRI}ontology#",
    "term": f"{BASE_IRI}term/",
    "card": f"{BASE_IRI}card/",
    "set": f"{BASE_IRI}set/",
    "note": f"{BASE_IRI}note/",
    "edition": f"{BASE_IRI}edition/",
    "source": f"{BASE_IRI}source/",
    "dct": "http://purl.org/dc/terms/",
    "owl": "http://www.w3.org/2002/07/owl#",
    "prov": "http://www.w3.org/ns/prov#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "skosxl": "http://www.w3.org/2008/05/skos-xl#",
    "void": "http://rdfs.org/ns/void#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}
STARTER_IRI = f"{BASE_IRI}source/starter"


class Source(NamedTuple):
    """An imported file, or the starter base."""

    name: str
    document: Document

    @property
    def iri(self) -> str:
        return make_iri("source", self.name)

    @property
    def is_official(self) -> bool:
        return self.iri != STARTER_IRI

    def make_version_iri(self, rulebook: Rulebook, number: str) -> str:
        """Make the IRI of `number` in the edition of `rulebook`, or in this source if `rulebook` is undated."""
        if rulebook.edition:
            return make_version_iri(rulebook.edition, number)
        return make_iri("source", self.name, number)

    def make_text_iri(self, rulebook: Rulebook, number: str) -> str:
        return make_iri("source", self.name, rulebook.language, number)

    def make_glossary_iri(self, rulebook: Rulebook, position: int) -> str:
        return make_iri("source", self.name, rulebook.language, "glossary", str(position))


def expand_name(name: str) -> str:
    """Expand a prefixed `name` such as `mtg:Card` to a full IRI."""
    prefix, local = name.split(":", 1)
    return PREFIXES[prefix] + local


@cache
def to_named_node(name: str) -> NamedNode:
    """Convert a prefixed `name` such as `mtg:Card` to a node."""
    return NamedNode(expand_name(name))


@lru_cache(maxsize=8192)
def _quote_segment(segment: str) -> str:
    return quote(segment, safe="")


def make_iri(*path: str) -> str:
    """Join the percent-encoded segments of `path` onto `BASE_IRI`, as in `make_iri("term", "cipher")`."""
    return BASE_IRI + "/".join(map(_quote_segment, path))


def make_version_iri(edition: str, number: str) -> str:
    return make_iri("edition", edition, number)


@cache
def make_card_iri(name: str) -> str:
    """Make a readable IRI that still distinguishes names that differ only in a comma."""
    slug = fold_text(name).replace(" // ", "--").replace(", ", "_").replace("'", "").replace(" ", "-")
    return make_iri("card", slug)


def get_text_language(text_iri: str) -> str:
    """Extract the language from the IRI of a rule text or glossary entry, `source/NAME/LANGUAGE/…`."""
    return text_iri.removeprefix(BASE_IRI).split("/")[2]


def get_local_name(iri: str) -> str:
    return unquote(iri.rpartition("/")[2])


def get_card_iri(card: Card) -> str:
    iri = make_card_iri(card.name)
    return f"{iri}~{_compute_digest(card.oracle_id)[:8]}" if card.is_namesake else iri


@cache
def make_set_iri(code: str) -> str:
    return make_iri("set", code)


def make_face_iri(card_iri: str, face_index: int, face_count: int) -> str:
    """Make the IRI of a face. A single-faced card is its own face."""
    return card_iri if face_count == 1 else f"{card_iri}/{face_index + 1}"


def make_translation_iri(face: str, printed: PrintedFace) -> str:
    digest = _compute_digest(
        face, printed.language, printed.name, printed.type_line, printed.text, printed.original_text
    )
    return f"{BASE_IRI}translation/{digest}"


def make_ruling_iri(ruling: CardRuling) -> str:
    return f"{BASE_IRI}ruling/{_compute_digest(ruling.date, ruling.text)}"


def make_term_iri(term: Term) -> str:
    return make_iri("term", term.id)


def _compute_digest(*parts: str | None) -> str:
    return hashlib.blake2b("\0".join(part or "" for part in parts).encode(), digest_size=10).hexdigest()
