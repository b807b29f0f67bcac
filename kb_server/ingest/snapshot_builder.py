"""Build a snapshot, either from scratch or incrementally from the previous one."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from kb_server.catalog.indexes import write_card_names
from kb_server.lineage.history import align_editions, generate_lineage_triples
from kb_server.lineage.outline import Outline
from kb_server.models.documents import Document
from kb_server.rdf.card_merge import mark_namesakes, merge_cards
from kb_server.rdf.graphs import (
    CARDS_GRAPH,
    ONTOLOGY_GRAPH,
    RULES_GRAPH,
    generate_ontology_triples,
    generate_source_triples,
    iter_starter_citations,
)
from kb_server.rdf.namespaces import Source
from kb_server.rdf.ntriples import Triple
from kb_server.rdf.snapshot import Snapshot
from kb_server.rdf.terms import merge_terms
from kb_server.reasoner.relation_probes import END_CONDITIONS_GRAPH, generate_end_condition_triples
from kb_server.search.indexing import write_index
from kb_server.search.question_index import QUESTIONS_DIRECTORY_NAME, write_question_index
from kb_server.settings import Settings
from kb_server.storage.writes import DiskCache, StoreChange
from kb_server.translation.memory.storage import write_aligned_texts

# The time to remove a source from a store, relative to the time to add it.
_REMOVAL_COST = 2


class PreviousBuild(NamedTuple):
    snapshot: Snapshot
    sources: Sequence[Source]


def build_snapshot(
    directory: Path,
    sources: Sequence[Source],
    previous_build: PreviousBuild | None,
    cache: DiskCache,
    settings: Settings,
) -> None:
    """Write the snapshot of `sources` to `directory`. The result does not depend on `previous_build`."""
    sources = mark_namesakes(sources)
    previous, old_sources = _select_starting_point(previous_build, sources)
    added = [source for source in sources if source not in old_sources]
    removed = [source for source in old_sources if source not in sources]
    changed = [*added, *removed]

    change = StoreChange(dropped=[source.iri for source in removed])
    change.added |= {source.iri: generate_source_triples(source) for source in added}
    old_merge, new_merge = merge_cards(old_sources, changed), merge_cards(sources, changed)
    change.replace_graph(CARDS_GRAPH, set(old_merge.triples), new_merge.triples)

    # The lineage triples are also saved as text, so that the next build can compute its difference.
    lineage = (previous.directory / "lineage").read_bytes() if previous else b""
    if any(source.document.rulebooks for source in changed):
        triples = _build_lineage(sources, cache)
        change.replace_graph(RULES_GRAPH, set(lineage.decode().split("\n")) - {""}, triples)
        lineage = "\n".join(triples).encode()
    (directory / "lineage").write_bytes(lineage)

    (directory / "terms").write_bytes(msgspec.msgpack.encode(merge_terms(sources)))
    write_aligned_texts(directory, added, [source for source in sources if source in old_sources], previous)

    if previous:
        previous.store.backup(directory / "store")  # hard links, where the file system has them
    else:
        change.added |= {
            ONTOLOGY_GRAPH: generate_ontology_triples(),
            END_CONDITIONS_GRAPH: generate_end_condition_triples(),
        }
    change.write(directory / "store")
    snapshot, cards = Snapshot(directory, settings), old_merge.cards | new_merge.cards
    write_index(snapshot, previous, sources, cards)
    if previous and not any(source.document.rulebooks for source in changed):
        (previous.directory / QUESTIONS_DIRECTORY_NAME).copy_into(directory)
    else:
        write_question_index(snapshot)
    write_card_names(snapshot, previous, cards)


def _select_starting_point(
    previous_build: PreviousBuild | None, sources: Sequence[Source]
) -> tuple[Snapshot | None, Sequence[Source]]:
    """Return the previous snapshot and its sources, unless a full build is faster, as when all cards are replaced."""
    if previous_build:
        old_sources = mark_namesakes(previous_build.sources)
        removed_count = sum(_count_records(source.document) for source in old_sources if source not in sources)
        retained_count = sum(_count_records(source.document) for source in old_sources if source in sources)
        if removed_count * _REMOVAL_COST <= retained_count:
            return previous_build.snapshot, old_sources
    return None, ()


def _count_records(document: Document) -> int:
    rule_count = sum(len(book.rules) for book in document.rulebooks)
    return rule_count + len(document.cards) + len(document.card_rulings) + len(document.terms)


def _build_lineage(sources: Sequence[Source], cache: DiskCache) -> list[Triple]:
    def align_with_cache(*outlines: Outline) -> dict[str, str]:
        return cache.get_or_compute(outlines, dict[str, str], lambda: align_editions(*outlines))

    return list(generate_lineage_triples(sources, iter_starter_citations(), align_with_cache))
