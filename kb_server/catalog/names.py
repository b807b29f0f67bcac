"""Resolution of exact names in any language, links to resources, and pagination."""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote

from pyoxigraph import Literal

from kb_server.errors import BadInput, Message, NotFound
from kb_server.language.normalization import make_lookup_key
from kb_server.rdf.namespaces import BASE_IRI
from kb_server.rdf.snapshot import Snapshot

# The index group of entries that have no name in the requested language.
UNTRANSLATED = "untranslated"


@dataclass(frozen=True)
class Link:
    iri: str
    labels: dict[str, str]


@dataclass(frozen=True)
class Paging:
    page: int
    pages: int
    total: int


def make_link(snapshot: Snapshot, iri: str) -> Link:
    return Link(iri, snapshot.get_labels(iri) or snapshot.get_values_by_language(iri, "rdfs:label"))


def get_links(snapshot: Snapshot, subject: str, predicate: str) -> list[Link]:
    return [make_link(snapshot, iri) for iri in snapshot.get_values(subject, predicate)]


def find_by_name(snapshot: Snapshot, name: str) -> list[str]:
    key = make_lookup_key(name).encode(errors="replace").decode()
    return snapshot.get_subjects("mtg:lookupKey", Literal(key))


def find_cards_by_name(snapshot: Snapshot, name: str) -> list[str]:
    return [iri for iri in find_by_name(snapshot, name) if snapshot.has_type(iri, "mtg:Card")]


def resolve_unique_name(snapshot: Snapshot, name: str, kind: str) -> str:
    """Resolve `name`, a label or an IRI, to the only resource of class `kind` ("Term" or "Card")."""
    is_iri = name.startswith(BASE_IRI) and name == quote(name, safe="/:%")
    candidates = [name] if is_iri else find_by_name(snapshot, name)
    iris = [iri for iri in candidates if snapshot.has_type(iri, f"mtg:{kind}")]
    if len(iris) > 1:
        raise BadInput(f"{name!r} names several {kind.lower()}s; give the IRI of one: {', '.join(iris)}")
    if not iris:
        raise NotFound(f"no such {kind.lower()}: {name}")
    return iris[0]


def sort_by_position(snapshot: Snapshot, iris: list[str]) -> list[str]:
    return sorted(iris, key=lambda iri: get_position(snapshot, iri))


def paginate_items[Item](items: Sequence[Item], page: int, page_size: int) -> tuple[list[Item], Paging]:
    page_count = max(1, -(-len(items) // page_size))
    if not 1 <= page <= page_count:
        raise NotFound(Message("no page {page}: the last is {page_count}", page=page, page_count=page_count))
    return list(items[(page - 1) * page_size : page * page_size]), Paging(page, page_count, len(items))


def get_position(snapshot: Snapshot, iri: str) -> int:
    return int(snapshot.get_value(iri, "mtg:position") or 0)
