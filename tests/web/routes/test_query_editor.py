import pytest

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("SELECT ?card { ?card mtg:keyword term:cipher }", 'href="/card/last-thoughts"'),
        ("DESCRIBE term:cipher", '<td lang="ja">暗号</td>'),
        ("ASK { term:cipher a mtg:Zone }", "<td>false</td>"),
        ('SELECT ("<i>\\n" AS ?x) ?unbound {}', "&lt;i&gt;"),
        ("SELECT (<javascript:alert(1)> AS ?x) {}", 'href="#"'),
        ("SELECT nonsense", "line 1"),
    ],
)
def test_editor_renders_each_result_kind(html_client, query, expected):
    assert expected in html_client.post("/query", data={"query": query}).text


def test_library_query_is_downloadable(html_client):
    download = html_client.get("/query?name=zones&format=csv")
    assert download.headers["content-disposition"] == "attachment; filename=results.csv"
    assert "champ de bataille" in download.text


@pytest.mark.parametrize(("format", "separator"), [("csv", ","), ("CSV", ","), ("tsv", "\t")])
def test_download_escapes_formulas_but_protocol_does_not(html_client, format, separator):
    query = 'SELECT ("+1/+1"@en AS ?a) ("=A1" AS ?b) {}'
    download = html_client.post("/query", data={"query": query, "format": format})
    assert download.text.splitlines()[1] == f"'+1/+1{separator}'=A1"
    response = html_client.post("/sparql", data={"query": query}, headers={"Accept": "text/csv"})
    assert response.text == "a,b\r\n+1/+1,=A1\r\n"
