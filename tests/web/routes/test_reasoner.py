import html
import re
import shutil
import zlib
from base64 import urlsafe_b64encode

import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.reasoner.editor import Menu, MenuField, ScenarioDraft, build_menus
from kb_server.reasoner.engine.rules import RULES_DIRECTORY
from kb_server.reasoner.runner import run_scenario
from kb_server.reasoner.scenario.examples import list_examples
from kb_server.web.views.form_state import decode_scenario, encode_scenario

pytestmark = pytest.mark.slow


def select_texts(page, path):
    return [" ".join(item.text_content().split()) for item in lxml.html.fromstring(page.text).xpath(path)]


def submit_form(html_client, page, form, **fields):
    (element,) = lxml.html.fromstring(page.text).xpath(f"//form[@id='form-{form}']")
    assert set(fields) <= set(element.xpath(".//@name"))
    return html_client.post(element.action, data={"form": form, **fields})


def test_examples_are_listed_by_localized_title(html_client):
    titles = select_texts(html_client.get("/what-if?lang=ja"), "//ul[@class='scenarios']//a")
    assert titles == [item.titles["ja"] for item in list_examples().examples]


def test_menus_build_and_run_scenario(html_client):
    page = submit_form(html_client, html_client.get("/what-if"), "object", name="bear", types="creature")
    page = submit_form(html_client, page, "object", card="Last Thoughts", zone="exile")
    page = submit_form(html_client, page, "link", **{"from": "Last Thoughts", "kind": "encoded", "to": "bear"})
    assert select_texts(page, "//g[@class='arrow']/text") == ["encoded on"]
    page = submit_form(html_client, page, "damage-source", source="bear", to="Ben", combat="true")
    assert select_texts(page, "//*[@id='play']/h2") == ["bear deals damage to Ben (in combat)"]
    assert select_texts(page, "//g[@class='object trigger']/text") == ["cipher", "bear", "Controller: Ana"]
    page = submit_form(html_client, page, "untap-player", player="Ben")
    assert select_texts(page, "//g[@class='object trigger']")
    page = submit_form(html_client, page, "resolve-trigger", trigger="cipher")
    assert not select_texts(page, "//g[@class='object trigger']")


def test_event_is_removed_from_example(html_client):
    page = submit_form(html_client, html_client.get("/what-if?example=cipher/flicker"), "events", remove="0")
    assert len(select_texts(page, "//form[@id='form-events']//li")) == 2


def test_conclusion_shows_premises_and_rule_links(html_client):
    page = html_client.get("/what-if?example=cipher/flicker&step=1")
    assert "spell is encoded on bear starting position" in select_texts(page, "//details[@class='conclusion']//li")
    urls = lxml.html.fromstring(page.text).xpath("//details[@class='conclusion']/div/a/@href")
    assert {html_client.get(url).status_code for url in urls} == {200}


@pytest.mark.parametrize(
    ("name", "step", "badge"),
    [("cipher/opponents-creature", 2, "Refused"), ("soulbond/one-phases-out", 1, "Contested")],
)
def test_refused_or_contested_conclusion_has_badge(html_client, name, step, badge):
    page = html_client.get(f"/what-if?example={name}&step={step}")
    assert badge in select_texts(page, "//details[@class='conclusion']//*[contains(@class, 'badge')]")
    assert ("The other reading" in page.text) == (badge == "Contested")


def test_unmodelled_ability_is_reported(html_client):
    page = submit_form(
        html_client, html_client.get("/what-if"), "object", name="bird", abilities=["soulbond", "flying"]
    )
    assert select_texts(page, "//div[@class='notice']//li") == ["bird flying"]


def test_why_not_reports_previous_cause(html_client):
    page = html_client.get("/what-if?example=cipher/flicker&step=3&why=3")
    assert "no longer encoded" in select_texts(page, "//div[@class='panel']//summary")[0]


def test_invalid_yaml_is_redisplayed_with_error(html_client):
    text = "players: [Ana]\nevents:\n  - untap: </textarea>"
    page = submit_form(html_client, html_client.get("/what-if"), "yaml", text=text)
    assert page.status_code == 400
    assert "line 3" in select_texts(page, "//form[@id='form-yaml']/*[@role='alert']")[0]
    assert html.unescape(re.search("<textarea.*?>\n(.*?)</textarea>", page.text, re.DOTALL)[1]) == text


def test_invalid_menu_form_retains_values(html_client):
    page = submit_form(
        html_client, html_client.get("/what-if"), "object", card="No Such Card", types="land", owner="Ben"
    )
    (form,) = lxml.html.fromstring(page.text).xpath("//details[@open]/form[*[@role='alert']]")
    assert {("card", "No Such Card"), ("types", "land"), ("owner", "Ben")} <= set(form.form_values())


def test_object_names_are_escaped(html_client):
    page = submit_form(html_client, html_client.get("/what-if"), "object", name="<b>x</b>", types="creature")
    page = submit_form(html_client, page, "phase_out-object", object="<b>x</b>")
    assert "<b>" not in page.text
    assert select_texts(page, "//g[@class='object faded']/text")[0] == "<b>x</b>"


@pytest.mark.parametrize(
    ("encoded", "status"),
    [
        (urlsafe_b64encode(zlib.compress(b" " * 5_000_000)).decode(), 413),
        (encode_scenario("players: [A]")[:-4], 400),
        ("é", 400),
    ],
    ids=["too large", "truncated", "not base 64"],
)
def test_invalid_encoded_scenario_is_rejected(html_client, encoded, status):
    assert html_client.get("/what-if", params={"s": encoded}).status_code == status


@given(st.text())
def test_encoded_scenario_round_trips(text):
    assert decode_scenario(encode_scenario(text)) == text


@given(st.sampled_from(["null", "~", "no", "1", "a: b", "#"]) | st.text(st.characters(categories="LNPS"), min_size=1))
def test_name_survives_yaml_serialization(name):
    draft = ScenarioDraft("players: [Ana]")
    draft.add(Menu("player", "players", (MenuField("name", "new", "", True, False),)), {"name": [name]})
    assert ScenarioDraft(draft.to_yaml()).parts["players"] == ["Ana", name]


@pytest.mark.parametrize("example", list_examples().examples[::12], ids=lambda item: item.id)
def test_reserialized_example_has_same_steps(starter, example):
    assert (
        run_scenario(starter, ScenarioDraft(example.text).to_yaml()).steps == run_scenario(starter, example.text).steps
    )


def test_new_ontology_word_appears_in_menus(starter, tmp_path):
    directory = shutil.copytree(RULES_DIRECTORY, tmp_path / "rules")
    words = directory / "shroud/words.ttl"
    words.write_text(words.read_text("utf-8") + '\nterm:flying mtg:abilityWord "flying" .', "utf-8")
    assert build_menus(starter, "fr", directory).words["ability"]["flying"] == "vol"


def test_json_url_returns_displayed_step(html_client):
    page = html_client.get("/what-if?example=cipher/flicker&step=1&lang=fr")
    (json_url,) = lxml.html.fromstring(page.text).xpath("//link[@type='application/json']/@href")
    assert [html_client.get(json_url).json()["state"]["told"]] == select_texts(page, "//*[@id='play']/h2")


def test_reasoner_routes_have_schemas(html_client):
    paths = html_client.get("/openapi.json").json()["paths"]
    for operation in (paths["/api/reason"]["post"], paths["/api/examples"]["get"], paths["/api/what-if"]["get"]):
        assert "$ref" in operation["responses"]["200"]["content"]["application/json"]["schema"]
    assert (
        "events" in paths["/api/reason"]["post"]["requestBody"]["content"]["application/json"]["schema"]["properties"]
    )


def test_menu_requires_available_options(html_client):
    blank = html_client.get("/what-if")
    assert not select_texts(blank, "//select[@required][not(option)]")
    assert select_texts(
        submit_form(html_client, blank, "object", name="bear", types="creature"), "//form[@id='form-phase_out-object']"
    )


def test_diagram_shows_enchanted_player(html_client):
    page = html_client.get("/what-if?example=attachment/curse&step=1")
    assert select_texts(page, "//g[@class='arrow']/text") == ["attached to"]
    assert "Ben" in select_texts(page, "//g[starts-with(@class, 'object')]/text")
