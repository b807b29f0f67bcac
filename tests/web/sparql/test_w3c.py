"""The W3C's protocol and result-format tests, from their manifests. Graph IRIs in them are only names."""

import csv
from decimal import Decimal, InvalidOperation
from io import StringIO
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from fastapi.testclient import TestClient
from pyoxigraph import BlankNode, Literal, NamedNode, QueryResultsFormat, RdfFormat, Store, parse, parse_query_results
from rdflib import RDF, RDFS, Graph, Namespace

from kb_server.rdf.snapshot import Snapshot
from kb_server.settings import Settings
from kb_server.web.app import create_app
from tests.conftest import CORPUS

MF = Namespace("http://www.w3.org/2001/sw/DataAccess/tests/test-manifest#")
QT = Namespace("http://www.w3.org/2001/sw/DataAccess/tests/test-query#")
UT = Namespace("http://www.w3.org/2009/sparql/tests/test-update#")
HT = Namespace("http://www.w3.org/2011/http#")
CNT = Namespace("http://www.w3.org/2011/content#")

EXCLUDED = {
    "update_dataset_default_graph": "inserts with using-graph-uri, and the endpoint is read-only",
    "update_dataset_default_graphs": "inserts with two using-graph-uri, and the endpoint is read-only",
    "update_dataset_named_graphs": "inserts with using-named-graph-uri, and the endpoint is read-only",
    "update_dataset_full": "inserts with both dataset parameters, and the endpoint is read-only",
    "update_post_form": "clears the store from a form, and the endpoint is read-only",
    "update_post_direct": "clears the store from a request body, and the endpoint is read-only",
    "update_base_uri": "inserts a relative IRI, and the endpoint is read-only",
}
NUMBERS_BY_VALUE = {
    "csv03": "the store keeps a number's value, not its spelling: 1.0E6 comes back as 1000000",
    "tsv03": "as csv03, and an xsd:negativeInteger comes back as an xsd:integer",
}


def iter_entries(*directories):
    for file in (CORPUS / "w3c" / directory / "manifest.ttl" for directory in directories):
        if file.exists():
            graph = Graph().parse(file)
            for entry in graph.items(next(graph.objects(None, MF.entries))):
                yield entry.fragment, graph.resource(entry)


PROTOCOL = dict(iter_entries("protocol"))
FORMATS = dict(iter_entries("json-res", "csv-tsv-res"))


def get_path(resource):
    return Path(url2pathname(urlsplit(resource.identifier).path))


def list_requests(entry):
    return list(entry.value(MF.action).value(HT.requests).items())


@pytest.fixture(scope="module")
def serve_files(tmp_path_factory):
    """Yield a function that serves `(file, graph)` pairs and returns a client."""
    base, snapshots = SimpleNamespace(settings=Settings()), {}

    def switch_snapshot(*files):
        if files not in snapshots:
            directory = tmp_path_factory.mktemp("w3c")
            store = Store(str(directory / "store"))
            for file, graph in files:
                store.load(path=file, to_graph=graph)
            store.flush()
            del store
            snapshots[files] = Snapshot(directory, base.settings)
        base.get_snapshot = lambda: snapshots[files]
        return client

    with TestClient(create_app(base), follow_redirects=False) as client:
        del client.headers["accept"]
        yield switch_snapshot


def send_request(client, request):
    header_list, body = request.value(HT.headers), request.value(HT.body)
    nodes = header_list.items() if header_list else ()
    headers = {str(node.value(HT.fieldName)): str(node.value(HT.fieldValue)) for node in nodes}
    content = body and body.value(CNT.chars).encode(str(body.value(CNT.characterEncoding)))
    url = request.value(HT.absolutePath).replace("/sparql/", "/sparql", 1)
    return client.request(str(request.value(HT.methodName)), url, headers=headers, content=content)


def test_manifests_contain_documented_test_counts(corpus):
    assert (len(PROTOCOL) - len(EXCLUDED), len(FORMATS)) == (27, 10)


@pytest.mark.parametrize("name", [name for name in PROTOCOL if name not in EXCLUDED])
@pytest.mark.slow
def test_protocol_case_passes(serve_files, name):
    entry = PROTOCOL[name]
    data = [(get_path(node.value(UT.graph)), NamedNode(node.value(RDFS.label))) for node in entry.objects(UT.graphData)]
    client = serve_files(*data)
    assert list_requests(entry)
    for request in list_requests(entry):
        response, expected = send_request(client, request), request.value(HT.resp)
        statuses = [status.identifier.fragment for status in expected.objects(MF.expectedStatus)]
        assert f"StatusCode{response.status_code // 100}xx" in statuses
        kind, media_type = str(expected.value(MF.expectedFormat)), response.headers["content-type"]
        if kind == "RDF":
            list(parse(response.content, RdfFormat.from_media_type(media_type)))
        elif kind in ("boolean", "tabular"):
            result = parse_query_results(response.content, QueryResultsFormat.from_media_type(media_type))
            assert hasattr(result, "variables") == (kind == "tabular")
            if (boolean := expected.value(MF.expectedBoolean)) is not None:
                assert bool(result) is boolean.value


@pytest.mark.parametrize("name", EXCLUDED)
def test_excluded_case_is_rejected_update(corpus, serve_files, name):
    assert send_request(serve_files(), list_requests(PROTOCOL[name])[0]).status_code == 403


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.slow
def test_result_format_case_passes(serve_files, name):
    action, expected = FORMATS[name].value(MF.action), get_path(FORMATS[name].value(MF.result))
    assert (FORMATS[name].value(RDF.type).identifier == MF.CSVResultFormatTest) == (expected.suffix == ".csv")
    format = QueryResultsFormat.from_extension(expected.suffix[1:])
    response = serve_files((get_path(action.value(QT.data)), None)).get(
        "/sparql",
        params={"query": get_path(action.value(QT.query)).read_text(encoding="utf-8")},
        headers={"Accept": format.media_type},
    )
    assert QueryResultsFormat.from_media_type(response.headers["content-type"]) == format
    by_value = name in NUMBERS_BY_VALUE
    assert parse_rows(response.content, format, by_value) == parse_rows(expected.read_bytes(), format, by_value)


def parse_rows(document, format, by_value):
    """Return the rows of `document`, ignoring column order and blank node labels, which the standard leaves open."""
    if format == QueryResultsFormat.CSV:
        solutions = list(csv.DictReader(StringIO(document.decode())))
    elif hasattr(result := parse_query_results(document, format), "variables"):
        solutions = [{variable.value: row[variable] for variable in result.variables} for row in result]
    else:
        return bool(result)
    blank_node_ids = {}

    def normalize_term(term):
        if isinstance(term, BlankNode) or str(term).startswith("_:"):
            return "blank", blank_node_ids.setdefault(term, len(blank_node_ids))
        is_number = isinstance(term, str) or (isinstance(term, Literal) and not term.datatype.value.endswith("string"))
        try:
            return Decimal(getattr(term, "value", term)) if by_value and is_number else term
        except InvalidOperation:
            return term

    return [{name: normalize_term(row[name]) for name in sorted(row)} for row in solutions]
