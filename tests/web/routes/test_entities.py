import re
from html import unescape

import pytest
from fastapi.testclient import TestClient
from pyoxigraph import RdfFormat, parse

from kb_server import open_base
from kb_server.ingest.base import Base
from kb_server.rdf.namespaces import BASE_IRI
from kb_server.web.app import create_app


def strip_tags(html):
    return unescape(re.sub("<[^>]+>", "", html))


@pytest.mark.parametrize("path", ["/rule/702.97a?edition=2013-02-01", "/edition/2013-02-01/702.97a"])
@pytest.mark.slow
def test_old_citation_shows_current_rule(client, path):
    assert "Rule 702.97a (February 1, 2013) is today’s rule 702.99a." in strip_tags(client.get(path).text)


def test_rule_has_ancestors_and_neighbours(client):
    context = client.get("/api/rule/702.99c").json()["surroundings"]
    assert [ancestor["number"] for ancestor in context["path"]] == ["7", "702", "702.99"]
    assert (context["previous"]["number"], context["next"]["number"]) == ("702.99b", "702.100")


def test_page_names_fallback_language(client):
    page = client.get("/rule/702.99a?show=zh").text
    assert "No text in Chinese: shown in English." in page


@pytest.mark.slow
def test_mechanic_page_shows_endings_and_scenarios(client):
    page = client.get("/term/cipher").text
    assert all(text in page for text in ("It ends", "It lasts", "/what-if?example=cipher/"))


@pytest.mark.slow
def test_term_page_shows_termbase_labels(write_file, data_directory):
    open_base().import_files(write_file("team.csv", "en,fr\ncipher,chiffrement\n"))
    with TestClient(create_app(Base())) as client:
        (team,) = client.get("/api/term/cipher").json()["teams"]
        assert "chiffrement" in client.get("/term/cipher").text
        assert "chiffrement" in client.get(team["iri"].replace(BASE_IRI, "/")).text


@pytest.mark.parametrize(
    ("accept", "expected_type"),
    [
        ("*/*", "text/html"),
        ("", "text/html"),
        ("application/json, */*", "application/json"),
        ("text/html;q=0.2, text/turtle;q=0.9", "text/turtle"),
    ],
)
@pytest.mark.slow
def test_negotiation_selects_highest_weight(client, accept, expected_type):
    assert client.get("/term/cipher", headers={"Accept": accept}).headers["content-type"].startswith(expected_type)


@pytest.mark.parametrize("media_type", ["text/turtle", "application/ld+json"])
@pytest.mark.parametrize("path", ["term/cipher", "card/last-thoughts", "edition/2026-08-07/702.99a", "set/GTC"])
def test_entity_is_subject_of_its_rdf(client, path, media_type):
    body = client.get(f"/{path}", headers={"Accept": media_type}).content
    assert BASE_IRI + path in {quad.subject.value for quad in parse(body, RdfFormat.from_media_type(media_type))}


@pytest.mark.parametrize("path", ["/term/cipher", "/card/last-thoughts", "/rule/702.99", "/set/GTC"])
@pytest.mark.slow
def test_negotiated_json_matches_alternate_link(client, path):
    json_url = re.search('type="application/json" href="(.*?)"', client.get(path).text)[1]
    assert client.get(path, headers={"Accept": "application/json"}).json() == client.get(json_url).json()


@pytest.mark.parametrize("name", ["html", "json", "turtle", "jsonld", "ntriples", "rdfxml", "pdf"])
@pytest.mark.slow
def test_ontology_supports_entity_formats(client, name):
    responses = [client.get(path, params={"format": name}) for path in ("/ontology", "/term/cipher")]
    assert len({(response.status_code, response.headers["content-type"]) for response in responses}) == 1


@pytest.mark.parametrize("citation", ["702.97a 2013-02-01", "CR 702.97a (2013-02)", "７０２．９７ａ（２０１３年）"])
@pytest.mark.slow
def test_search_accepts_old_citation(client, citation):
    assert 'href="/edition/2013-02-01/702.97a"' in client.get("/search", params={"q": citation}).text


def test_page_reports_only_missing_language(client):
    page = client.get("/rule/702.99a?show=en,zh").text
    assert "No text in Chinese.<" in page


@pytest.mark.parametrize("name", ["equip", "equipment", "enchant"])
@pytest.mark.slow
def test_mechanic_without_examples_lists_scenarios_using_it(client, name):
    assert "attachment/host-stolen" in [
        scenario["id"] for scenario in client.get(f"/api/term/{name}").json()["scenarios"]
    ]


def test_rule_without_text_shows_fetch_hint_once(client):
    page = client.get("/rule/801.2").text
    assert (page.count("mtgkb fetch"), "/801.2b" in page) == (1, True)


@pytest.mark.slow
def test_mechanic_without_endings_links_to_relations(client):
    assert 'href="/term/attached#endings"' in client.get("/term/equip").text


@pytest.mark.slow
def test_unknown_language_is_displayed_by_tag(write_file, data_directory):
    entry = "".join(
        f'<langSet xml:lang="{tag}"><tig><term>{text}</term></tig></langSet>'
        for tag, text in {"en": "cipher", "qya": "sarmë"}.items()
    )
    tbx = f'<martif type="TBX"><text><body><termEntry id="1">{entry}</termEntry></body></text></martif>'
    open_base().import_files(write_file("team.tbx", tbx))
    with TestClient(create_app(Base())) as client:
        assert ">qya<" in client.get("/term/cipher").text


@pytest.mark.slow
def test_reading_is_displayed_only_if_different_from_spelling(html_client):
    assert "（あんごう）" in html_client.get("/term/cipher").text
    assert "とらんぷる" not in html_client.get("/term/trample").text


def test_switching_language_adds_its_column(client):
    client.get("/term/cipher?lang=fr&show=fr")
    client.get("/term/cipher?lang=ja")
    assert re.findall(r'value="(\w+)" checked', client.get("/term/cipher").text) == ["fr", "ja"]


def test_ending_names_the_object_and_shows_its_rule(client):
    summaries = map(strip_tags, re.findall("<summary>.*?</summary>", client.get("/term/cipher").text, re.DOTALL))
    assert any("The encoded card leaves exile" in text and "702.99c" in text for text in summaries)


def test_edition_menu_omits_editions_with_few_rules(client):
    assert re.findall('option value="(.*?)"', client.get("/rules").text) == ["2026-08-07"]


def test_error_names_the_menu_on_a_page_and_the_option_in_json(client):
    files = {"file": ("a.csv", "en,fr,ja\nFlying,Vol,飛行\n".encode())}
    page = client.post("/check?lang=ja", files=files).text
    assert "「訳文の言語」メニュー" in page
    assert "--lang" not in page
    assert "choose one with --lang" in client.post("/api/check", files=files).json()["error"]


def test_card_entry_has_colors_and_color_page_lists_no_cards(client):
    card = client.get("/api/card/azorius-keyrune").json()
    identity = [link["labels"]["en"] for link in card["color_identity"]]
    assert (card["colors"], identity, card["mana_value"]) == ([], ["blue", "white"], 3)
    assert "/card/" not in str(client.get("/api/term/blue").json()["linked_from"])
