"""RDF about the endpoint: its SPARQL 1.1 Service Description with VoID statistics, and its example queries."""

import re
import threading
from collections.abc import Iterator
from typing import cast

from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, parse, serialize

from kb_server.errors import BadInput
from kb_server.rdf.namespaces import BASE_IRI, PREFIXES, expand_name, make_iri
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot
from kb_server.sparql.library import NamedQuery, load_library

_PREFIXES = {
    "sd": "http://www.w3.org/ns/sparql-service-description#",
    "formats": "http://www.w3.org/ns/formats/",
    **PREFIXES,
}
_PROLOGUE = "".join(f"PREFIX {prefix}: <{namespace}>\n" for prefix, namespace in _PREFIXES.items())
_SERVICE_TEMPLATE = """
    {endpoint} a sd:Service ;
        sd:endpoint {endpoint} ;
        sd:supportedLanguage sd:SPARQL11Query ;
        sd:feature sd:UnionDefaultGraph ;
        sd:resultFormat formats:SPARQL_Results_JSON, formats:SPARQL_Results_XML, formats:SPARQL_Results_CSV,
            formats:SPARQL_Results_TSV, formats:Turtle, formats:N-Triples, formats:JSON-LD, formats:RDF_XML ;
        sd:defaultDataset _:dataset .
    _:dataset a sd:Dataset ; sd:defaultGraph <{base}> .
    <{base}> a sd:Graph, void:Dataset ; dct:title "mtgkb" ; void:sparqlEndpoint {endpoint} .
"""
_SHACL = "http://www.w3.org/ns/shacl#"
_SCHEMA = "https://schema.org/"
_LOCAL_NAME = re.compile(r"[^/#:]*$")
_statistics_lock = threading.Lock()


def build_service_description(snapshot: Snapshot, endpoint: str, media_type: str) -> bytes:
    try:
        service = _SERVICE_TEMPLATE.format(endpoint=NamedNode(endpoint), base=BASE_IRI)
    except ValueError as error:
        raise BadInput(f"the endpoint URL {endpoint!r} is not an IRI: {error}") from None
    with _statistics_lock:
        statistics = _format_statistics(snapshot)
    triples = parse(_PROLOGUE + service + statistics, RdfFormat.TURTLE)
    return cast(bytes, serialize(triples, None, RdfFormat.from_media_type(media_type), prefixes=_PREFIXES))


def serialize_examples(endpoint: str, media_type: str) -> bytes:
    """Serialize the query library as SHACL executables, the form that SPARQL editors discover."""
    triples = (
        triple for query in load_library().values() for triple in _generate_example_triples(query, NamedNode(endpoint))
    )
    prefixes = {"sh": _SHACL, "schema": _SCHEMA, "rdfs": expand_name("rdfs:")}
    return serialize(triples, format=RdfFormat.from_media_type(media_type), prefixes=prefixes) or b""


@cache_per_snapshot()
def _format_statistics(snapshot: Snapshot) -> str:
    """Scan the whole store and return Turtle. Blank node labels are deterministic, so the ETag is stable."""
    properties, classes = _count_by_key(snapshot, "?s ?key ?o"), _count_by_key(snapshot, "?s a ?key FILTER isIRI(?key)")
    namespaces = sorted({_LOCAL_NAME.sub("", iri) for iri in (*properties, *classes)})
    lines = [
        f"<{BASE_IRI}> void:triples {sum(properties.values())} ;",
        f"void:properties {len(properties)} ; void:classes {len(classes)} .",
        *(f"<{BASE_IRI}> void:vocabulary <{namespace}> ." for namespace in namespaces),
    ]
    for kind, count_property, counts in (("class", "entities", classes), ("property", "triples", properties)):
        for number, (iri, count) in enumerate(sorted(counts.items())):
            lines.append(f"<{BASE_IRI}> void:{kind}Partition _:{kind}{number} .")
            lines.append(f"_:{kind}{number} void:{kind} <{iri}> ; void:{count_property} {count} .")
    for number, name in enumerate(sorted(map(str, snapshot.store.named_graphs()))):
        lines.append(f"_:dataset sd:namedGraph _:graph{number} . _:graph{number} a sd:NamedGraph ; sd:name {name} .")
    return "\n".join(lines)


def _count_by_key(snapshot: Snapshot, pattern: str) -> dict[str, int]:
    return {key: int(count) for key, count in snapshot.select("?key (COUNT(*) AS ?n)", pattern, "GROUP BY ?key")}


def _generate_example_triples(query: NamedQuery, endpoint: NamedNode) -> Iterator[Triple]:
    subject = NamedNode(f"{make_iri('.well-known', 'sparql-examples')}#{query.name}")
    for kind in ("SPARQLExecutable", "SPARQLSelectExecutable"):
        yield Triple(subject, NamedNode(expand_name("rdf:type")), NamedNode(_SHACL + kind))
    for language, question in query.question.items():
        yield Triple(subject, NamedNode(expand_name("rdfs:comment")), Literal(question, language=language))
    yield Triple(subject, NamedNode(f"{_SHACL}select"), Literal(query.text))
    yield Triple(subject, NamedNode(f"{_SCHEMA}target"), endpoint)
