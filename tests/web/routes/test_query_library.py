import json
from io import BytesIO

import pytest
from openpyxl import load_workbook
from pyoxigraph import RdfFormat, Store

from kb_server.api import open_base
from kb_server.sparql.library import load_library

pytestmark = pytest.mark.slow

CELLS = 'SELECT ?x { VALUES ?x { "+1/+1" "=x" "702.10" } }'


def test_api_cli_and_python_return_same_result(client, starter_directory, mtgkb, monkeypatch):
    monkeypatch.setenv("MTGKB_HOME", str(starter_directory))
    result = client.get("/api/queries/term-evidence?term=cimetière&language=JA").json()
    assert result["results"]["bindings"][0]["name"]["value"] == "墓地"
    assert mtgkb("query", "term-evidence", "term=graveyard", "--param", "language=ja").json == result
    with open_base(starter_directory) as base:
        rows = base.query("term-evidence", term="墓地", language="ja")
        assert json.loads(rows.serialize(format="json"))["results"] == result["results"]


def test_listing_has_typed_parameters_with_defaults(client, mtgkb):
    listing = client.get("/api/queries").json()
    queries = {query["name"]: query for query in listing["queries"]}
    assert queries["rule-history"]["parameters"] == [{"name": "number", "type": "rule", "default": "702.99"}]
    assert [name for name, query in queries.items() if not query["standard"]] == ["search"]
    assert mtgkb("query", "--json").json == listing


@pytest.mark.parametrize("name", load_library())
def test_listed_default_is_valid_argument(client, name):
    defaults = {parameter.name: parameter.default for parameter in load_library()[name].parameters}
    default_response = client.get(f"/api/queries/{name}")
    assert default_response.status_code == 200
    assert client.get(f"/api/queries/{name}", params=defaults).json() == default_response.json()


def test_format_is_negotiated_or_named(client):
    assert client.get("/api/queries/zones", headers={"Accept": "text/csv"}).text.startswith("zone,en")
    assert client.get("/api/queries/zones?format=tsv").text.startswith("?zone\t")


@pytest.mark.parametrize(
    ("path", "status"), [("nothing", 404), ("zones?term=x", 400), ("term-names?term=tap&term=untap", 400)]
)
def test_invalid_request_returns_client_error(client, path, status):
    assert client.get(f"/api/queries/{path}").status_code == status


def test_examples_parse_as_shacl_executables(client):
    store = Store()
    store.load(client.get("/.well-known/sparql-examples").content, RdfFormat.TURTLE)
    solutions = store.query("""PREFIX sh: <http://www.w3.org/ns/shacl#> SELECT ?text {
        ?it a sh:SPARQLExecutable ; sh:select ?text ; <https://schema.org/target> <http://testserver/sparql> }""")
    assert {row["text"].value for row in solutions} == {query.text for query in load_library().values()}


def test_editor_has_field_per_parameter(client):
    page = client.get("/query?name=term-evidence&term=graveyard").text
    assert 'name="term" value="graveyard"' in page
    assert 'name="language" value="fr"' in page
    assert '<td lang="fr">cimetière</td>' in page


def test_editor_escapes_invalid_argument(client):
    page = client.get("/query", params={"name": "term-names", "term": '"><b>'})
    assert page.status_code == 404
    assert "no term named" in page.text
    assert "<b>" not in page.text


def test_downloaded_cells_stay_text(client):
    lines = client.post("/query", data={"query": CELLS, "format": "csv"}).content.decode("utf-8-sig").split()
    assert lines == ["x", "'+1/+1", "'=x", "702.10"]
    sheet = load_workbook(BytesIO(client.post("/query", data={"query": CELLS, "format": "xlsx"}).content)).active
    assert [(cell.value, cell.data_type) for cell in sheet["A"][1:]] == [("+1/+1", "s"), ("=x", "s"), ("702.10", "s")]
