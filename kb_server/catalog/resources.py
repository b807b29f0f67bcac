"""The generic description of any IRI, and the index of the ontology's classes and properties."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import islice

from pyoxigraph import DefaultGraph, Literal, NamedNode, Triple, parse

from kb_server.catalog.names import Link, get_links, make_link
from kb_server.errors import Message, NotFound
from kb_server.rdf.namespaces import expand_name, to_named_node
from kb_server.rdf.snapshot import Snapshot, cache_per_snapshot
from kb_server.resources import BUNDLED_ONTOLOGY

_MAX_REFERRERS = 100
_INVERSE_PART_PROPERTIES = ("mtg:textOf", "mtg:translationOf", "mtg:about", "mtg:inDocument")
_LABEL_PROPERTIES = ("skosxl:prefLabel", "skosxl:altLabel", "skosxl:hiddenLabel")
# The objects of these properties depend on their subject, and so belong to its description.
_PART_PROPERTIES = frozenset(
    map(to_named_node, (*_LABEL_PROPERTIES, "mtg:represents", "mtg:face", "mtg:officialText", "mtg:currentVersion"))
)


@dataclass(frozen=True)
class Value:
    text: str
    language: str | None


@dataclass(frozen=True)
class Statement:
    property: Link
    values: list[Link | Value]


@dataclass(frozen=True)
class ResourceEntry:
    """`linked_from` is only a sample if `has_more_links`."""

    iri: str
    labels: dict[str, str]
    statements: list[Statement]
    linked_from: list[Link]
    has_more_links: bool


@dataclass(frozen=True)
class OntologyDefinition:
    """`parents` are the superclasses or superproperties."""

    iri: str
    name: str
    labels: dict[str, str]
    definition: dict[str, str]
    parents: list[Link]
    domain: list[Link]
    range: list[Link]


@dataclass(frozen=True)
class OntologyFile:
    """`individuals` are the file's other resources in the `mtg:` namespace."""

    name: str
    classes: list[OntologyDefinition]
    properties: list[OntologyDefinition]
    individuals: list[OntologyDefinition]


@dataclass(frozen=True)
class OntologyIndex:
    namespace: str
    files: list[OntologyFile]


def get_resource_entry(snapshot: Snapshot, iri: str) -> ResourceEntry:
    values: dict[str, list[Link | Value]] = defaultdict(list)
    for _, predicate, target, _ in snapshot.store.quads_for_pattern(NamedNode(iri), None, None, DefaultGraph()):
        if isinstance(target, Literal):
            values[predicate.value].append(Value(target.value, target.language))
        elif isinstance(target, NamedNode):
            values[predicate.value].append(make_link(snapshot, target.value))
    if not values:
        raise NotFound(Message("nothing is known about {iri}", iri=iri))
    statements = [Statement(make_link(snapshot, key), sorted(values[key], key=repr)) for key in sorted(values)]
    quads = snapshot.store.quads_for_pattern(None, None, NamedNode(iri), DefaultGraph())
    incoming = list(islice(quads, _MAX_REFERRERS + 1))
    referrers = {quad.subject.value for quad in incoming[:_MAX_REFERRERS] if isinstance(quad.subject, NamedNode)}
    linked_from = [make_link(snapshot, other) for other in sorted(referrers)]
    return ResourceEntry(iri, make_link(snapshot, iri).labels, statements, linked_from, len(incoming) > _MAX_REFERRERS)


def get_resource_triples(snapshot: Snapshot, iri: str) -> list[Triple]:
    """Return the triples of `iri` and of its labels, faces, texts, notes and sections."""
    subjects, triples = [iri], []
    for subject in subjects:
        quads = sorted(snapshot.store.quads_for_pattern(NamedNode(subject), None, None, DefaultGraph()), key=str)
        triples += [quad.triple for quad in quads]
        objects = (quad.object for quad in quads if quad.predicate in _PART_PROPERTIES)
        parts = {node.value for node in objects if isinstance(node, NamedNode)}
        parts |= {part for name in _INVERSE_PART_PROPERTIES for part in snapshot.get_subjects(name, subject)}
        subjects += sorted(parts.difference(subjects))
    if not triples:
        raise NotFound(Message("nothing is known about {iri}", iri=iri))
    return triples


@cache_per_snapshot()
def get_ontology_index(snapshot: Snapshot) -> OntologyIndex:
    files = []
    for path in sorted(BUNDLED_ONTOLOGY.glob("*.ttl")):
        file = OntologyFile(path.name, [], [], [])
        types = {
            quad.subject.value: str(quad.object)
            for quad in parse(path=path)
            if quad.predicate == to_named_node("rdf:type") and isinstance(quad.subject, NamedNode)
        }
        for iri, kind in types.items():
            if iri.startswith(expand_name("mtg:")) and snapshot.get_value(iri, "rdf:type"):
                is_class, is_property = kind.endswith("#Class>"), kind.endswith("Property>")
                part = file.classes if is_class else file.properties if is_property else file.individuals
                part.append(_get_definition(snapshot, iri))
        files.append(file)
    return OntologyIndex(expand_name("mtg:"), [file for file in files if file.classes or file.properties])


def _get_definition(snapshot: Snapshot, iri: str) -> OntologyDefinition:
    return OntologyDefinition(
        iri,
        iri.removeprefix(expand_name("mtg:")),
        snapshot.get_values_by_language(iri, "rdfs:label") or snapshot.get_labels(iri),
        snapshot.get_values_by_language(iri, "skos:definition"),
        get_links(snapshot, iri, "rdfs:subClassOf") + get_links(snapshot, iri, "rdfs:subPropertyOf"),
        get_links(snapshot, iri, "rdfs:domain"),
        get_links(snapshot, iri, "rdfs:range"),
    )
