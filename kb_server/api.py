"""The Python API. Each method returns the result of the command of the same name."""

import os
import weakref
from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO
from pathlib import Path
from typing import Any, Self

import rdflib
from pyoxigraph import DefaultGraph, RdfFormat
from rdflib.query import Result

from kb_server.catalog.cards import CardEntry, get_card_entry
from kb_server.catalog.diff import EditionDiff, diff_editions
from kb_server.catalog.names import resolve_unique_name
from kb_server.catalog.rules import RuleEntry, get_rule_entry
from kb_server.catalog.sources import SourceList, list_sources
from kb_server.catalog.terms import TermEntry, get_term_entry
from kb_server.ingest.base import Base
from kb_server.ingest.importer import ImportResult, import_files, remove_sources
from kb_server.models.findings import Report
from kb_server.models.segments import Segment
from kb_server.parsers.dispatch import make_read_options
from kb_server.rdf.namespaces import PREFIXES
from kb_server.reasoner.explanation.outcome import Outcome
from kb_server.reasoner.rdf import query_outcome, serialize_outcome
from kb_server.reasoner.runner import run_scenario
from kb_server.reasoner.scenario.examples import WorkedExamples, list_examples
from kb_server.search.index import SearchResults
from kb_server.search.lookup import DEFAULT_LIMIT, search_base
from kb_server.sparql.library import get_named_query, load_library
from kb_server.sparql.pool import QueryPool
from kb_server.translation.audit.auditor import audit_rulebook
from kb_server.translation.check import check_translation
from kb_server.translation.concordance.search import Concordance, search_concordance
from kb_server.translation.export.formats import export_base
from kb_server.translation.suppressions import SuppressionList


class KnowledgeBase:
    """An open base. Every call uses the newest snapshot, even if another process imported it."""

    def __init__(self, base: Base) -> None:
        self._base = base
        self._query_pool = QueryPool(base.settings)
        self.close = weakref.finalize(self, self._query_pool.close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def lookup(self, text: str, limit: int = DEFAULT_LIMIT) -> SearchResults:
        return search_base(self._base.get_snapshot(), text, limit)

    def term(self, name: str) -> TermEntry:
        """Return the term with `name` as its IRI, or as a label in any language."""
        snapshot = self._base.get_snapshot()
        return get_term_entry(snapshot, resolve_unique_name(snapshot, name, "Term"))

    def card(self, name: str) -> CardEntry:
        """Return the card with `name` as its IRI, or as a name in any language."""
        snapshot = self._base.get_snapshot()
        return get_card_entry(snapshot, resolve_unique_name(snapshot, name, "Card"))

    def rule(self, number: str, edition: str | None = None) -> RuleEntry:
        return get_rule_entry(self._base.get_snapshot(), number, edition)

    def diff(self, old: str, new: str, language: str | None = None) -> EditionDiff:
        return diff_editions(self._base.get_snapshot(), old, new, language)

    def audit(self, language: str, edition: str | None = None, reader_language: str = "en") -> Report:
        return audit_rulebook(self._base.get_snapshot(), language, edition, reader_language)

    def concordance(self, text: str, language: str, page: int = 1) -> Concordance:
        return search_concordance(self._base.get_snapshot(), text, language, page)

    def query(self, sparql: str, outcome: Outcome | None = None, **arguments: object) -> Result:
        """Run `sparql`, a query or a library query's name, over the base and `outcome`, with the endpoint's limits."""
        snapshot, text = self._base.get_snapshot(), sparql
        if arguments or sparql in load_library():
            text = get_named_query(sparql).bind({name: str(value) for name, value in arguments.items()}, snapshot)
        response = query_outcome(snapshot, outcome, text) if outcome else self._query_pool.query(snapshot, text)
        if response.media_type.startswith("text/turtle"):
            result = Result("CONSTRUCT")
            result.graph = _create_graph().parse(data=response.body, format="turtle")
            return result
        return Result.parse(BytesIO(response.body), format="json")

    def reason(
        self, scenario: Path | str | Mapping[str, Any], language: str = "en", why: str | int | Sequence[str | int] = ()
    ) -> Outcome:
        """Run `scenario`: a file, its text, or its content as a mapping. `why` is the same as `--why`."""
        questions = [str(question) for question in ([why] if isinstance(why, str | int) else why)]
        content, name = (scenario.read_bytes(), str(scenario)) if isinstance(scenario, Path) else (scenario, "scenario")
        return run_scenario(self._base.get_snapshot(), content, name=name, language=language, why=questions)

    def outcome_graph(self, outcome: Outcome) -> rdflib.Graph:
        return _create_graph().parse(data=serialize_outcome(self._base.get_snapshot(), outcome), format="turtle")

    def examples(self) -> WorkedExamples:
        return list_examples()

    def check(
        self,
        translation: str | os.PathLike[str] | Iterable[Segment | tuple[str, str]],
        language: str | None = None,
        *,
        accept: str | os.PathLike[str] | None = None,
        encoding: str | None = None,
        reader_language: str = "en",
    ) -> Report:
        """Check `translation`: a file, segments, or (English, translation) pairs. `accept` is like `--accept`."""
        content: bytes | Sequence[Segment]
        if isinstance(translation, str | os.PathLike):
            content, name = Path(translation).read_bytes(), str(translation)
        else:
            name = "segments"
            content = [
                row if isinstance(row, Segment) else Segment(str(n), *row) for n, row in enumerate(translation, 1)
            ]
        settings = self._base.settings
        return check_translation(
            self._base.get_snapshot(),
            content,
            name=name,
            language=language,
            encoding=encoding,
            reader_language=reader_language,
            accepted=SuppressionList.read(Path(accept).read_bytes(), str(accept), settings) if accept else None,
        )

    def export(self, format: str, language: str | None = None) -> bytes:
        stream = BytesIO()
        export_base(self._base.get_snapshot(), format, stream, language)
        return stream.getvalue()

    def graph(self) -> rdflib.Graph:
        """Return an in-memory copy of the whole base."""
        triples = self._base.get_snapshot().store.dump(format=RdfFormat.N_TRIPLES, from_graph=DefaultGraph())
        return _create_graph().parse(data=triples, format="nt")

    def import_files(
        self,
        *files: str | os.PathLike[str],
        language: str | None = None,
        edition: str | None = None,
        encoding: str | None = None,
        card_languages: Iterable[str] = (),
    ) -> list[ImportResult]:
        options = make_read_options(language, edition, encoding, card_languages)
        return import_files(self._base, [Path(file) for file in files], options)

    def remove(self, *names: str) -> None:
        remove_sources(self._base, names)

    def sources(self) -> SourceList:
        return list_sources(self._base.get_snapshot())


def open_base(folder: str | os.PathLike[str] | None = None) -> KnowledgeBase:
    """Open the base in the directory `folder`, by default the one that the command uses."""
    base = Base(folder)
    base.get_snapshot()
    return KnowledgeBase(base)


def _create_graph() -> rdflib.Graph:
    graph = rdflib.Graph()
    for prefix, namespace in PREFIXES.items():
        graph.bind(prefix, namespace)
    return graph
