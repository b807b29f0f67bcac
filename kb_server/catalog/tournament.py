"""Tournament documents and their sections."""

from dataclasses import dataclass

from kb_server.catalog.names import Link, make_link, sort_by_position
from kb_server.rdf.namespaces import expand_name, get_local_name
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot


@dataclass(frozen=True)
class DocumentEdition(Link):
    """`date` is the effective date. `is_newest` is false if a later edition is loaded."""

    abbreviation: str
    date: str
    is_newest: bool


@dataclass(frozen=True)
class DocumentEntry(DocumentEdition):
    sources: list[str]
    sections: list[Link]


@dataclass(frozen=True)
class SectionEntry(Link):
    """`text` has one paragraph per line. `parts` are the sections of a chapter."""

    document: DocumentEdition
    number: str
    title: str
    penalty: str | None
    text: str
    parts: list[Link]
    previous: Link | None
    next: Link | None


@cache_per_snapshot()
def list_documents(snapshot: Snapshot) -> list[DocumentEdition]:
    """List the loaded editions of all documents, newest first."""
    documents: list[DocumentEdition] = []
    iris = snapshot.get_subjects("rdf:type", expand_name("mtg:TournamentDocument"))
    for iri in sorted(iris, key=get_local_name, reverse=True):
        (abbreviation,) = snapshot.get_values(iri, "skos:notation")
        is_newest = all(document.abbreviation != abbreviation for document in documents)
        documents.append(DocumentEdition(iri, snapshot.get_labels(iri), abbreviation, get_local_name(iri), is_newest))
    return documents


def get_document(snapshot: Snapshot, iri: str) -> DocumentEdition:
    """Return the edition that `iri` names, or that contains the section `iri`."""
    iri = snapshot.get_value(iri, "mtg:inDocument") or iri
    return next(document for document in list_documents(snapshot) if document.iri == iri)


@cache_per_snapshot()
def list_sections(snapshot: Snapshot, document_iri: str) -> list[Link]:
    iris = sort_by_position(snapshot, snapshot.get_subjects("mtg:inDocument", document_iri))
    return [make_link(snapshot, iri) for iri in iris]


def get_document_entry(snapshot: Snapshot, iri: str) -> DocumentEntry:
    sources = [get_local_name(source) for source in snapshot.get_values(iri, "dct:source")]
    return DocumentEntry(**vars(get_document(snapshot, iri)), sources=sources, sections=list_sections(snapshot, iri))


def get_section_entry(snapshot: Snapshot, iri: str) -> SectionEntry:
    document = get_document(snapshot, iri)
    sections = list_sections(snapshot, document.iri)
    index = [section.iri for section in sections].index(iri)
    return SectionEntry(
        **vars(sections[index]),
        document=document,
        number=get_local_name(iri),
        title=snapshot.get_values(iri, "dct:title")[0],
        penalty=snapshot.get_value(iri, "mtg:penalty"),
        text=snapshot.get_value(iri, "mtg:wording") or "",
        parts=[section for section in sections if section.iri.startswith(f"{iri}.")],
        previous=sections[index - 1] if index else None,
        next=sections[index + 1] if index + 1 < len(sections) else None,
    )


def format_dated_labels(snapshot: Snapshot, iri: str) -> dict[str, str]:
    """Return the labels of the document or section `iri`, with the date unless its edition is the newest."""
    document = get_document(snapshot, iri)
    suffix = "" if document.is_newest else f" ({document.date})"
    return {language: label + suffix for language, label in snapshot.get_labels(iri).items()}
