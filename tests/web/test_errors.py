import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("GET", "/api/lookup", 422), ("PUT", "/term/cipher", 405), ("GET", "/term/cipher?format=x", 400)],
)
def test_errors_share_json_shape(client, method, path, status):
    response = client.request(method, path)
    assert (response.status_code, list(response.json())) == (status, ["error"])


@given(
    st.sampled_from(["/x", "/term/", "/rule/", "/api/rule/", "/api/entity/", "/api/card/", "/rule/702?edition="]),
    st.lists(st.sampled_from(["%00", "%ff", "%2F", "%", "/", "7", ".", "a", "%23", "%20", "暗", "%D9%A7"])).map(
        "".join
    ),
)
@pytest.mark.slow
def test_malformed_path_causes_no_server_error(starter_client, start, rest):
    assert starter_client.get(start + rest, headers={"Accept": "text/html"}).status_code < 500


@pytest.mark.parametrize("path", ["/api", "/api/check"])
def test_unknown_api_path_points_to_openapi(client, path):
    response = client.get(path)
    assert (response.status_code, "/openapi.json" in response.json()["error"]) == (404, True)


@pytest.mark.parametrize(
    ("path", "expected_text", "expected_url"),
    [
        ("/term/cypher", "Cherchiez-vous", "/term/cipher"),
        ("/rule/702.190?edition=2013-02-01", "n’a pas de règle 702.190", "/edition/2026-08-07/702.190"),
        ("/edition/1990-01-01/702.99a", "n’est pas chargée", "/edition/2026-08-07/702.99a"),
        ("/rules?edition=1990-01-01", "n’est pas chargée", "/edition/2013-02-01"),
    ],
)
@pytest.mark.slow
def test_not_found_page_has_localized_suggestions(html_client, path, expected_text, expected_url):
    page = html_client.get(path, headers={"Accept-Language": "fr"})
    assert (page.status_code, expected_text in page.text) == (404, True)
    assert expected_url in html.fromstring(page.text).xpath("//main//@href")


PARAMETERS = {
    "/search": "q limit",
    "/terms": "kind missing lang show",
    "/cards": "term set initial page",
    "/rules": "edition",
    "/changes": "old new of kind page",
    "/audit": "to edition",
    "/concordance": "q to page",
    "/check": "source target to",
    "/query": "name format",
    "/what-if": "s example step why",
}
EDGE_VALUES = st.sampled_from(
    ["", "0", "-1", "9" * 30, "\0", "²", "2026-02-30", "2013-02-01", "en", "ja", "xx-YY", "cipher"]
)


@pytest.mark.parametrize("path", PARAMETERS)
@settings(max_examples=15)
@given(data=st.data())
@pytest.mark.slow
def test_malformed_parameter_causes_no_server_error(starter_client, path, data):
    parameters = data.draw(st.dictionaries(st.sampled_from(PARAMETERS[path].split()), EDGE_VALUES, min_size=1))
    assert starter_client.get(path, params=parameters, headers={"Accept": "text/html"}).status_code < 500
