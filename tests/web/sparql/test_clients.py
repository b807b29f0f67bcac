"""Third-party SPARQL clients against a running server."""

import json
import shutil
import subprocess

import pytest
import SPARQLWrapper as wrapper
from pyoxigraph import Store
from rdflib import SKOS, Graph, Literal, URIRef
from rdflib.plugins.stores.sparqlstore import SPARQLStore

from tests.conftest import skip_outside_ci

CIPHER = URIRef("https://w3id.org/mtgkb/term/cipher")
PATTERN = f"<{CIPHER}> <{SKOS.prefLabel}> ?label FILTER (LANG(?label) = 'ja')"
SELECT = f"SELECT ?label {{ {PATTERN} }}"
LABEL_TRIPLE = (CIPHER, SKOS.prefLabel, Literal("暗号", "ja"))


@pytest.mark.filterwarnings("error::RuntimeWarning")  # Its warning about an unexpected format.
@pytest.mark.parametrize(
    ("method", "encoding"),
    [(wrapper.GET, wrapper.URLENCODED), (wrapper.POST, wrapper.URLENCODED), (wrapper.POST, wrapper.POSTDIRECTLY)],
)
def test_sparqlwrapper_reads_each_format(site, method, encoding):
    def run_query(query, format):
        client = wrapper.SPARQLWrapper(f"{site}/sparql", returnFormat=format)
        client.setMethod(method)
        client.setRequestMethod(encoding)
        client.setQuery(query)
        return client.queryAndConvert()

    assert run_query(SELECT, wrapper.JSON)["results"]["bindings"][0]["label"]["value"] == "暗号"
    assert run_query(SELECT, wrapper.XML).getElementsByTagName("literal")[0].firstChild.data == "暗号"
    assert run_query(SELECT, wrapper.CSV).decode() == "label\r\n暗号\r\n"
    assert run_query(SELECT, wrapper.TSV).decode() == '?label\n"暗号"@ja\n'
    assert LABEL_TRIPLE in Graph().parse(data=run_query(f"DESCRIBE <{CIPHER}>", wrapper.TURTLE))
    for format in (wrapper.RDFXML, wrapper.JSONLD):
        assert LABEL_TRIPLE in run_query(f"DESCRIBE <{CIPHER}>", format)


@pytest.mark.parametrize("method", ["GET", "POST", "POST_FORM"])
def test_rdflib_reads_endpoint_as_graph(site, method):
    graph = Graph(SPARQLStore(f"{site}/sparql", method=method))
    assert LABEL_TRIPLE in graph.triples((CIPHER, SKOS.prefLabel, None))
    assert [row.label for row in graph.query(SELECT)] == [LABEL_TRIPLE[2]]


def test_oxigraph_federates_with_endpoint(site):
    remote = f"SERVICE <{site}/sparql> {{ ?term <{SKOS.prefLabel}> ?label }}"
    rows = Store().query(f"SELECT ?term {{ VALUES ?label {{ '暗号'@ja }} {remote} }}")
    assert str(CIPHER) in [row["term"].value for row in rows]


def test_comunica_discovers_and_queries_endpoint(site):
    # Given only a URL, Comunica detects the endpoint from its service description.
    if not (comunica := shutil.which("comunica-sparql")):
        skip_outside_ci("Comunica is not installed: npm install --global @comunica/query-sparql")
    command = [comunica, f"{site}/sparql", "-t", "application/sparql-results+json", "-q", SELECT]
    result = json.loads(subprocess.run(command, capture_output=True, check=True, timeout=120).stdout)
    assert [row["label"]["value"] for row in result["results"]["bindings"]] == ["暗号"]
