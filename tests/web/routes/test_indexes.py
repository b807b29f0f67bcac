import pytest
from fastapi.testclient import TestClient
from lxml import html
from pyoxigraph import RdfFormat, parse

from kb_server.ingest.base import Base
from kb_server.ingest.importer import import_files
from kb_server.models.documents import ReadOptions
from kb_server.web.app import create_app
from tests.samples import RULES, make_rulebook

FRENCH = """\
Ces règles sont en vigueur au 4 mars 2030.

100.1. Le jeu est une affaire de cailloux, et la partie est finie avec le sac.

100.2. Le joueur qui a le plus de coquillages est le gagnant pour cette partie.
"""


@pytest.fixture(scope="module")
def editions_client(tmp_path_factory):
    """Two editions that differ in one word, and a French translation of two rules of the older."""
    directory = tmp_path_factory.mktemp("editions")
    newer = make_rulebook("March 4, 2031", RULES.replace("the most shells", "the <b>fewest</b> shells"))
    for name, text in {"old.txt": make_rulebook("March 4, 2030"), "new.txt": newer, "fr.txt": FRENCH}.items():
        (directory / name).write_text(text, encoding="utf-8")
    base = Base(directory / "home")
    import_files(base, sorted(directory.glob("*.txt")), ReadOptions())
    with TestClient(create_app(base)) as client:
        yield client


def get_page(client, path):
    return html.fromstring(client.get(path, headers={"Accept": "text/html"}).raise_for_status().text)


@pytest.mark.parametrize("language", ["en", "fr", "ja"])
@pytest.mark.parametrize("path", ["/", "/terms", "/cards", "/rules", "/changes", "/coverage", "/ontology"])
@pytest.mark.slow
def test_page_links_to_its_json(client, path, language):
    (json_url,) = get_page(client, f"{path}?lang={language}").xpath("//link[@type='application/json']/@href")
    assert client.get(json_url).raise_for_status().json()


@pytest.mark.slow
def test_home_shows_fetch_hint_only_without_rulebooks(client, editions_client):
    assert "mtgkb fetch" in client.get("/").text
    assert "mtgkb fetch" not in editions_client.get("/").text


def test_japanese_term_is_indexed_by_reading(client):
    terms = client.get("/api/terms?lang=ja&kind=Zone").json()["terms"]
    assert "戦場" in [term["labels"]["ja"] for term in terms["さ"]]


@pytest.mark.slow
def test_missing_terms_match_coverage(base_with, write_file):
    base = base_with(write_file("team.csv", "en,fr,ja\nplaymat,,プレイマット\ndeck box,boîte,\n"))
    with TestClient(create_app(base)) as client:
        missing_terms = client.get("/api/terms?missing=fr").json()["terms"]
        french = client.get("/api/coverage").json()["languages"][0]["terms"]
    assert [term["labels"]["en"] for terms in missing_terms.values() for term in terms] == ["playmat"]
    assert french["total"] - french["translated"] == 1


def test_cards_are_filtered_by_keyword_set_and_initial(client):
    cards = client.get("/api/cards?term=cipher&set=gtc&initial=l").json()["cards"]
    assert [card["labels"]["en"] for card in cards] == ["Last Thoughts"]


@pytest.mark.parametrize(
    "path", ["/cards?term=no-such", "/cards?set=>", "/cards?page=0", "/terms?kind=No", "/edition/1990-01-01"]
)
def test_unknown_filter_value_returns_404(client, path):
    assert client.get(path).status_code == 404


@pytest.mark.slow
def test_edition_url_shows_contents(editions_client):
    assert get_page(editions_client, "/edition/2030-03-04").xpath("//main//li/a/@href") == ["/edition/2030-03-04/100"]


@pytest.mark.slow
def test_changes_default_to_newest_editions_and_escape_markup(editions_client):
    changes = get_page(editions_client, "/changes")
    assert [text.strip() for text in changes.xpath("//del/text() | //ins/text()")] == ["most", "<b>fewest</b>"]


@pytest.mark.slow
def test_changes_are_filtered_by_kind(editions_client):
    changes = editions_client.get("/api/changes?kind=added").json()["changes"]
    assert (changes["counts"], changes["rules"]) == ({"changed": 1}, [])


@pytest.mark.slow
def test_single_edition_has_nothing_to_compare(editions_client):
    assert "nothing to compare" in editions_client.get("/changes?of=fr").text


@pytest.mark.slow
def test_coverage_counts_outdated_translation(editions_client):
    french = editions_client.get("/api/coverage").json()["languages"][0]
    assert french["rules"] == french["chapters"][0]["rules"]
    assert french["rules"] == {"total": 6, "translated": 2, "outdated": 1, "unchecked": 0}


def test_ontology_links_resolve_to_anchors(client):
    ontology = get_page(client, "/ontology")
    targets = {url.partition("#")[2] for url in ontology.xpath("//main//@href") if "#" in url}
    assert {"Card", "encodedOn"} <= targets <= set(ontology.xpath("//@id"))


def test_diagram_places_property_before_range(client):
    urls = get_page(client, "/ontology").xpath("//svg//a/@href")
    assert urls[urls.index("#textOf") + 1] == "/ontology#RuleVersion"


@pytest.mark.parametrize("media_type", ["text/turtle", "application/ld+json"])
def test_ontology_negotiates_rdf(client, media_type):
    response = client.get("/ontology", headers={"Accept": media_type})
    subjects = {quad.subject.value for quad in parse(response.content, RdfFormat.from_media_type(media_type))}
    assert "https://w3id.org/mtgkb/ontology#Card" in subjects
