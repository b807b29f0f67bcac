import pytest
from fastapi.testclient import TestClient

from kb_server.ingest.base import Base
from kb_server.web.app import create_app

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def client(starter_directory):
    app = create_app(Base(starter_directory))
    with TestClient(app, root_path="/wiki", follow_redirects=False, headers={"Accept": "text/html"}) as client:
        yield client


def test_single_exact_match_redirects_under_prefix(client):
    location = client.get("/wiki/search?q=cryptage&lang=fr").headers["location"]
    assert location == "/wiki/term/cipher?lang=fr&searched=cryptage"


def test_limit_returns_highlighted_list(client):
    page = client.get("/wiki/search?q=cipher&limit=3").text
    assert "<mark>cipher</mark>" in page
    assert "limit=15" in page


def test_homonyms_are_listed(client):
    page = client.get("/wiki/search?q=counter").text
    assert all(text in page for text in ("several meanings", '"/wiki/term/counter"', '"/wiki/term/counter-marker"'))


def test_suggestions_end_with_all_results_option(client):
    options = client.get("/wiki/search/suggestions", params={"q": "<ciph>"}).text
    assert 'data-href="/wiki/term/cipher"' in options
    assert "All results for “&lt;ciph&gt;”" in options


def test_api_rejects_limit_out_of_range(client):
    assert client.get("/wiki/api/lookup?q=a&limit=0").is_client_error


def test_incomplete_card_query_has_no_suggestions_but_is_an_error_when_submitted(client):
    assert client.get("/search/suggestions?q=t:creat (").status_code == 200
    assert client.get("/t:nothing").status_code == 404
    page = client.get("/search?q=c:violet&lang=fr")
    assert (page.status_code, "couleur inconnue" in page.text) == (400, True)
