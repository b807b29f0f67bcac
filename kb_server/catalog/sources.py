"""The imported sources, and statistics of the base."""

from dataclasses import dataclass

from kb_server.catalog.citations import get_current_edition
from kb_server.catalog.tournament import DocumentEdition, list_documents, list_sections
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.rdf.namespaces import STARTER_IRI, expand_name, get_local_name
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot


@dataclass(frozen=True)
class SourceEntry:
    """For a bilingual source, `language` is that of the translation. `document` is a tournament document."""

    name: str
    kind: str
    language: str | None
    languages: list[str]
    edition: str | None
    rules: int
    examples: int
    glossary: int
    cards: int
    rulings: int
    sections: int
    document: DocumentEdition | None


@dataclass(frozen=True)
class SourceList:
    sources: list[SourceEntry]


@dataclass(frozen=True)
class BaseStatistics:
    """`editions` lists, per language, the editions with official text, oldest first.

    `rules` counts the rules of the newest and largest source per language, which may be an excerpt.
    """

    current_edition: str
    editions: dict[str, list[str]]
    rules: dict[str, int]
    terms: int
    cards: int
    sources: list[SourceEntry]


@cache_per_snapshot()
def list_sources(snapshot: Snapshot) -> SourceList:
    """List the imported files, excluding the starter base."""
    iris = snapshot.get_subjects("rdf:type", expand_name("mtg:Source"))
    return SourceList([get_source_entry(snapshot, iri) for iri in iris if iri != STARTER_IRI])


def count_loaded_rules(snapshot: Snapshot) -> dict[str, dict[str, int]]:
    """Count the rules of the largest source, by edition (oldest first) and by language."""
    sizes: dict[str, dict[str, int]] = {}
    for source in sorted(list_sources(snapshot).sources, key=lambda entry: (entry.edition or "", entry.rules)):
        if source.edition and source.rules:
            sizes.setdefault(source.edition, {}).update(dict.fromkeys(source.languages, source.rules))
    return sizes


def get_source_entry(snapshot: Snapshot, iri: str) -> SourceEntry:
    languages = snapshot.get_values(iri, "dct:language")
    main_languages = [language for language in languages if language != SOURCE_LANGUAGE] or languages
    edition = snapshot.get_value(iri, "mtg:inEdition")
    documents = (item for item in list_documents(snapshot) if iri in snapshot.get_values(item.iri, "dct:source"))
    document = next(documents, None)
    return SourceEntry(
        name=get_local_name(iri),
        kind=snapshot.get_values(iri, "mtg:sourceKind")[0],
        language=main_languages[0] if len(main_languages) == 1 else None,
        languages=languages,
        edition=edition and get_local_name(edition),
        rules=int(snapshot.get_value(iri, "mtg:ruleCount") or 0),
        examples=int(snapshot.get_value(iri, "mtg:exampleCount") or 0),
        glossary=int(snapshot.get_value(iri, "mtg:glossaryCount") or 0),
        cards=int(snapshot.get_value(iri, "mtg:cardCount") or 0),
        rulings=int(snapshot.get_value(iri, "mtg:rulingCount") or 0),
        sections=len(list_sections(snapshot, document.iri)) if document else 0,
        document=document,
    )


def count_unaligned_rules(snapshot: Snapshot, source: str) -> int:
    """Count the rule versions of `source` that are not aligned with a rule of the other editions."""
    texts = snapshot.get_subjects("dct:source", source)
    versions = {version for text in texts for version in snapshot.get_values(text, "mtg:textOf")}
    return sum(not snapshot.get_value(version, "mtg:versionOf") for version in versions)


@cache_per_snapshot()
def get_statistics(snapshot: Snapshot) -> BaseStatistics:
    sources = list_sources(snapshot).sources
    editions = group_editions_by_language(snapshot)
    by_age = sorted(
        (source for source in sources if source.rules), key=lambda source: (source.edition or "", source.rules)
    )
    rules = {language: source.rules for source in by_age for language in source.languages}
    terms, cards = snapshot.count("?term a mtg:Term"), snapshot.count("?card a mtg:Card")
    return BaseStatistics(get_current_edition(snapshot), editions, rules, terms, cards, sources)


def group_editions_by_language(snapshot: Snapshot) -> dict[str, list[str]]:
    loaded = count_loaded_rules(snapshot)
    languages = sorted({language for sizes in loaded.values() for language in sizes})
    return {language: [edition for edition in loaded if language in loaded[edition]] for language in languages}
