"""Collect the names and passages of terms, rules and cards, and write or update a snapshot's search index."""

import re
import shutil
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from hashlib import blake2b
from itertools import chain
from typing import Any, get_args

import msgspec
import tantivy
from pyoxigraph import DefaultGraph, NamedNode

from kb_server.catalog.citations import find_current_rule, list_editions
from kb_server.catalog.tournament import get_section_entry, list_documents, list_sections
from kb_server.language.normalization import fold_text, strip_ruby
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.rdf.namespaces import Source, expand_name, get_card_iri, get_text_language, make_iri, to_named_node
from kb_server.rdf.snapshot import Snapshot
from kb_server.search.analysis import TOKEN, make_acronyms, make_loose_key, make_name_key
from kb_server.search.card_table import write_card_table
from kb_server.search.index import (
    INDEX_DIRECTORY_NAME,
    SCHEMA,
    IndexedText,
    NamePriority,
    ResultKind,
    TextField,
    get_result_kind,
)
from kb_server.starter import iter_slang, load_nicknames

type TextsByIri = dict[str, set[IndexedText]]
_TERM = "?entity a mtg:Term ;"
_RULE = "?rule mtg:currentVersion ?entity ."
_ENDING = """?ending mtg:shownWith ?entity ; mtg:account ?account ; mtg:onChange ?change . ?change rdfs:label ?label .
    FILTER(LANG(?label) = LANG(?account)) BIND(STRLANG(CONCAT(?label, " → ", ?account), LANG(?label)) AS ?text)"""
_TERM_AND_RULE_FIELDS: list[tuple[str, TextField, NamePriority | None, bool]] = [
    (f"{_TERM} skos:prefLabel ?text", "name", NamePriority.PREFERRED, False),
    (f"{_TERM} skos:altLabel ?text", "name", NamePriority.ADMITTED, False),
    (f"{_TERM} skos:hiddenLabel ?text", "outdated", NamePriority.OTHER_NAME, False),
    (f"{_TERM} skosxl:prefLabel ?label . ?label mtg:reading ?text", "reading", NamePriority.READING, False),
    (f"{_TERM} skosxl:altLabel ?label . ?label mtg:reading ?text", "reading", NamePriority.READING, False),
    (f"{_TERM} skosxl:hiddenLabel ?label . ?label mtg:reading ?text", "reading", NamePriority.READING, False),
    (f"{_TERM} skos:definition ?text", "definition", None, True),
    (f"?note a mtg:Note ; mtg:wording ?text ; mtg:about ?entity . {_TERM}", "note", None, True),
    (_ENDING, "ending", None, True),
    (f"{_RULE} ?entity mtg:heading ?text", "heading", NamePriority.HEADING, False),
    (f"{_RULE} ?rule mtg:text ?text", "text", None, False),
    (f"{_RULE} ?rule mtg:explanation ?text", "text", None, True),
    (f"{_RULE} ?entity mtg:officialText ?official . ?official mtg:examples ?text", "text", None, False),
]
_CARD_FIELDS: list[tuple[str, TextField, NamePriority | None]] = [
    ("skos:prefLabel", "name", NamePriority.CARD_NAME),
    ("skos:altLabel", "name", NamePriority.OTHER_NAME),
    ("mtg:nameReading", "reading", NamePriority.READING),
    ("mtg:typeLine", "text", None),
    ("mtg:oracleText", "text", None),
]
# Above this many cards, scanning a property is faster than one lookup per card.
_FULL_SCAN_THRESHOLD = 2000
_WRITER_BYTES = 200_000_000


def collect_term_and_rule_texts(snapshot: Snapshot) -> TextsByIri:
    texts: TextsByIri = defaultdict(set)
    for pattern, where, priority, model_written in _TERM_AND_RULE_FIELDS:
        for iri, language, text in snapshot.select("?entity (LANG(?text) AS ?language) ?text", pattern):
            texts[iri].add(IndexedText(where, language or SOURCE_LANGUAGE, strip_ruby(text), priority, model_written))
    for term, language, word in iter_slang():
        texts[make_iri("term", term)].add(IndexedText("slang", language, word, NamePriority.SLANG, model_written=True))
    for entry in _list_newest_glossary_entries(snapshot):
        heads = snapshot.get_tagged_values(entry, "rdfs:label") + snapshot.get_tagged_values(entry, "mtg:reading")
        entries = [IndexedText("glossary", *head, NamePriority.GLOSSARY_HEAD) for head in heads]
        entries += [IndexedText("glossary", *wording) for wording in snapshot.get_tagged_values(entry, "mtg:wording")]
        if not (iris := snapshot.get_values(entry, "mtg:defines")):  # Fall back to the first rule that it cites.
            rules = (find_current_rule(snapshot, version) for version in snapshot.get_values(entry, "mtg:mentions"))
            iris = [rule.iri for rule in rules if rule][:1]
        for iri in iris:
            texts[iri].update(entries)
    return texts


def collect_section_texts(snapshot: Snapshot) -> TextsByIri:
    """Collect the titles and paragraphs of the newest edition of each tournament document."""
    texts: TextsByIri = {}
    for document in list_documents(snapshot):
        for link in list_sections(snapshot, document.iri) if document.is_newest else ():
            section = get_section_entry(snapshot, link.iri)
            short_title = re.split(r" ?[–—] ?| - ", section.title)[-1]  # "Category — Infraction"
            titles = {section.title, short_title, f"{document.abbreviation} {short_title}"}
            texts[link.iri] = {
                *(IndexedText("heading", SOURCE_LANGUAGE, title, NamePriority.SECTION_TITLE) for title in titles),
                *(IndexedText("text", SOURCE_LANGUAGE, paragraph) for paragraph in section.text.splitlines()),
            }
    return texts


def collect_card_texts(snapshot: Snapshot, sources: Sequence[Source], cards: Collection[str]) -> TextsByIri:
    """Read merged values from the graph, and rulings and translations from `sources`, which is faster."""
    texts: TextsByIri = defaultdict(set)
    faces = {face.value: card for card, face in _iter_objects(snapshot, cards, "mtg:face")}
    card_iris = {card: card for card in faces.values()} | faces
    nicknames = load_nicknames()
    for predicate, where, priority in _CARD_FIELDS:
        for iri, text in _iter_objects(snapshot, card_iris, predicate):
            language = text.language or SOURCE_LANGUAGE
            texts[card_iris[iri]].add(IndexedText(where, language, strip_ruby(text.value), priority))
            if priority == NamePriority.CARD_NAME and language == SOURCE_LANGUAGE:
                for tag, words in nicknames.get(text.value, {}).items():
                    texts[card_iris[iri]].update(
                        IndexedText("slang", tag, word, NamePriority.SLANG, model_written=True) for word in words
                    )
    by_oracle_id = [source.document.card_rulings for source in sources if source.document.card_rulings]
    for card in (card for source in sources for card in source.document.cards) if cards else ():
        if (iri := get_card_iri(card)) in cards:
            rulings = chain(card.rulings, *(file.get(card.oracle_id or "", ()) for file in by_oracle_id))
            texts[iri].update(IndexedText("ruling", SOURCE_LANGUAGE, ruling.text) for ruling in rulings)
            texts[iri].update(
                IndexedText("text", face.language, strip_ruby(face.text)) for face in card.printed if face.text
            )
    return texts


def write_index(
    snapshot: Snapshot, previous: Snapshot | None, sources: Sequence[Source], cards: Collection[str]
) -> None:
    """Write the index, updating that of `previous`. Reindex `cards`, and the terms and rules whose digest changed."""
    directory = snapshot.directory / INDEX_DIRECTORY_NAME
    previous_digests: dict[str, int] = {}
    if previous:
        shutil.copytree(previous.directory / INDEX_DIRECTORY_NAME, directory)
        previous_digests = msgspec.msgpack.decode((directory / "digests").read_bytes())
    directory.mkdir(exist_ok=True)
    write_card_table(snapshot, sources, cards)
    texts = collect_term_and_rule_texts(snapshot) | collect_section_texts(snapshot)
    digests = {iri: _compute_digest(sorted(map(msgspec.msgpack.encode, entries))) for iri, entries in texts.items()}
    (directory / "digests").write_bytes(msgspec.msgpack.encode(digests))
    (directory / "sets").write_bytes(msgspec.msgpack.encode(_group_sets_by_name(snapshot)))
    changed = {iri for iri, _ in digests.items() ^ previous_digests.items()} | set(cards)
    texts |= collect_card_texts(snapshot, sources, cards)

    index = tantivy.Index(SCHEMA, str(directory))
    index.register_tokenizer("tokens", tantivy.TextAnalyzerBuilder(tantivy.Tokenizer.regex(TOKEN)).build())
    writer = index.writer(_WRITER_BYTES, num_threads=1)
    if previous:
        writer.delete_documents_by_query(tantivy.Query.term_set_query(SCHEMA, "iri", list(changed)))
    for iri in changed:
        for document in _build_documents(iri, texts.get(iri, set())):
            writer.add_document(document)
    writer.commit()
    writer.wait_merging_threads()


def _iter_objects(snapshot: Snapshot, subjects: Collection[str], predicate: str) -> Iterator[tuple[str, Any]]:
    for subject in [None] if len(subjects) > _FULL_SCAN_THRESHOLD else map(NamedNode, subjects):
        for quad in snapshot.store.quads_for_pattern(subject, to_named_node(predicate), None, DefaultGraph()):
            if isinstance(node := quad.subject, NamedNode) and node.value in subjects:
                yield node.value, quad.object


def _list_newest_glossary_entries(snapshot: Snapshot) -> list[str]:
    """List the entries of each language's newest glossary. Translations can lag behind the English edition."""
    by_language: dict[str, list[str]] = {}
    for edition in list_editions(snapshot):
        in_edition = defaultdict(list)
        for entry in snapshot.get_values(make_iri("edition", edition), "mtg:glossaryEntry"):
            in_edition[get_text_language(entry)].append(entry)
        for language, entries in in_edition.items():
            # An excerpt extends the previous glossary; a complete glossary replaces it.
            previous = by_language.get(language, [])
            by_language[language] = entries + previous if 2 * len(entries) < len(previous) else entries
    return [entry for entries in by_language.values() for entry in entries]


def _group_sets_by_name(snapshot: Snapshot) -> dict[str, list[str]]:
    sets = defaultdict(list)
    for iri in snapshot.get_subjects("rdf:type", expand_name("mtg:CardSet")):
        for key in set(map(make_name_key, snapshot.get_labels(iri).values())) - {""}:
            sets[key].append(iri)
    return sets


def _build_documents(iri: str, texts: set[IndexedText]) -> Iterator[tantivy.Document]:
    groups = defaultdict(list)
    for text in texts:
        groups[_get_group_key(text)].append(text)
    for group, entries in groups.items():
        entries.sort(key=lambda text: (text.priority or 0, len(text.text), text.language, text.text, text.where))
        document = tantivy.Document()
        document.add_text("iri", iri)
        document.add_bytes("texts", msgspec.msgpack.encode(entries))
        document.add_integer("rank", _compute_rank(iri, entries, _compute_digest((iri, group))))
        if entries[0].is_remark:  # A remark rarely names its term, but a query does.
            entries = entries + [name for name in groups.get(None, []) if name.language == entries[0].language]
        for text in entries:
            document.add_text("passage" if group else "name", fold_text(text.text))
        if not group:
            keys = {make_name_key(name.text) for name in entries}
            loose_keys = {make_loose_key(key) for key in keys if not key.isascii()}
            if get_result_kind(iri) == "term":
                loose_keys.update(*(make_acronyms(name.text) for name in entries))
            document.add_text("key", " ".join(keys))
            document.add_text("loose", " ".join(loose_keys))
        yield document


def _get_group_key(text: IndexedText) -> Hashable:
    """Group all names together. Keep each remark separate: combined, a term's remarks would match most queries."""
    if text.priority is not None:
        return None
    return text if text.is_remark else (text.where, text.language, text.model_written)


def _compute_rank(iri: str, texts: list[IndexedText], digest: int) -> int:
    """Pack the kind, the mean text length and `digest` into one sort key."""
    is_secondary = texts[0].where == "ruling" or texts[0].model_written
    kind = "rule" if texts[0].is_remark else get_result_kind(iri)  # remarks rank just after rules
    tier = 2 * get_args(ResultKind).index(kind) + is_secondary
    length = min(sum(len(text.text) for text in texts) // len(texts), 0xFFF)
    return tier << 60 | length << 48 | digest


def _compute_digest(content: object) -> int:
    return int.from_bytes(blake2b(msgspec.msgpack.encode(content), digest_size=6).digest())
