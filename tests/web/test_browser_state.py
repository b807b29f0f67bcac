"""In a real browser, no input is lost by switching language or by running a library query."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

TABLE = "id,source,target\nc7,Tap it.,それをアンタップする。\nc8,Untap it.,それをタップする。\n"
with_and_without_javascript = pytest.mark.parametrize("javascript_enabled", [True, False])


@pytest.fixture
def javascript_enabled():
    return True


@pytest.fixture
def page(browser, site, javascript_enabled):
    errors = []
    with browser.new_context(base_url=site, java_script_enabled=javascript_enabled) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []


def switch_language(page, tag):
    page.locator(f"nav.languages [lang={tag}]").click()
    expect(page.locator("html")).to_have_attribute("lang", tag)
    page.wait_for_load_state()


def download_csv(page):
    with page.expect_download() as download:
        page.locator("[value=csv], [download='report.csv']").click()
    return Path(download.value.path()).read_text("utf-8-sig")


def replace_in_query(page, old, new):
    editor = page.locator("textarea")
    assert old in editor.input_value()
    editor.fill(editor.input_value().replace(old, new))


@with_and_without_javascript
@pytest.mark.parametrize(
    ("path", "fields", "result_selector"),
    [
        ("/check", {"source": 'Tap it.\n"<b>', "target": "それをアンタップする。"}, ".finding"),
        ("/query", {"query": "\nSELECT ?card {\n?card mtg:keyword term:cipher }"}, "table.results"),
        ("/query", {"query": "SELECT nonsense"}, "[role=alert]"),
        ("/what-if", {"text": "players: [\n  nonsense"}, "[role=alert]"),
    ],
)
def test_language_switch_retains_submitted_text_and_result(page, path, fields, result_selector):
    page.goto(path)
    if path == "/what-if":
        page.locator("details.yaml summary").click()
    for name, value in fields.items():
        page.locator(f"textarea[name={name}]").fill(value)
    page.locator("form:has(textarea) button.primary").click()
    for tag in ("fr", "ja"):
        switch_language(page, tag)
        expect(page.locator(result_selector).first).to_be_visible()
        for name, value in fields.items():
            expect(page.locator(f"textarea[name={name}]")).to_have_value(value)


@with_and_without_javascript
def test_language_switch_rechecks_uploaded_files(page, write_file):
    page.goto("/check")
    page.locator("input[name=file]").set_input_files(write_file("table.csv", TABLE))
    page.get_by_role("button", name="Check the file").click()
    accepted_rows = [row for row in download_csv(page).splitlines() if "c8" not in row]
    page.locator("input[name=file]").set_input_files(write_file("table.csv", TABLE))
    page.locator("input[name=accept]").set_input_files(write_file("accepted.csv", "\n".join(accepted_rows)))
    page.get_by_role("button", name="Check the file").click()
    for tag in ("fr", "ja", "en"):
        switch_language(page, tag)
        expect(page.locator("#findings")).to_contain_text("c8")
        expect(page.locator("#findings")).not_to_contain_text("c7")


def test_language_switch_retains_unsubmitted_input(page, write_file):
    page.goto("/check")
    page.locator("textarea[name=source]").fill("Draw a card.")
    page.locator("select[name=to]").last.select_option("ja")
    page.locator("input[name=file]").set_input_files(write_file("table.csv", TABLE))
    page.locator("form summary").click()
    for tag in ("fr", "ja"):
        switch_language(page, tag)
        expect(page.locator("textarea[name=source]")).to_have_value("Draw a card.")
        expect(page.locator("select[name=to]").last).to_have_value("ja")
        expect(page.locator("input[name=accept]")).to_be_visible()
    page.locator("form:has([type=file]) button.primary").click()
    page.locator("header input[name=q]").fill("crypta")
    switch_language(page, "fr")
    expect(page.locator("#findings")).to_contain_text("c7")
    page.locator("header input[name=q]").press("ArrowDown")
    expect(page.locator("header [role=option]").first).to_contain_text("cryptage", ignore_case=True)


def test_language_switch_retains_unsubmitted_scenario(page):
    page.goto("/what-if?example=cipher/flicker")
    page.locator("details.yaml summary").click()
    page.locator("textarea").fill("players: [Ana]")
    switch_language(page, "ja")
    expect(page.locator("textarea")).to_be_visible()
    expect(page.locator("textarea")).to_have_value("players: [Ana]")


@with_and_without_javascript
@pytest.mark.parametrize("button_index", [0, 1])
def test_run_and_download_use_edited_query_and_changed_argument(page, button_index):
    page.goto("/query?name=term-names")
    for term in ("haunt", "flying"):
        replace_in_query(page, "SELECT ?term", f'SELECT ?term ("+1/+1" AS ?{term}_column)')
        page.locator("input[name=term]:visible").fill(term)
        assert f"term/{term},'+1/+1" in download_csv(page)
        page.get_by_role("button", name="Run").nth(button_index).click()
        expect(page.locator("table.results")).to_contain_text(f"{term}_column")
        expect(page.locator("table.results")).to_contain_text(f"term:{term}")
        assert f"term/{term}>" in page.locator("textarea").input_value()


def test_changed_argument_redirects_to_shareable_url(page):
    page.goto("/query?name=term-names")
    for value, expected in (("hantise", "hantise"), ("", "cipher")):
        page.locator("input[name=term]:visible").fill(value)
        page.locator("input[name=term]:visible").press("Enter")
        page.wait_for_url(f"**/query?name=term-names&term={expected}#result")


def test_edited_values_clause_replaces_field_and_reports_conflict(page):
    page.goto("/query?name=term-names")
    replace_in_query(page, "{ term:cipher }", "{ term:haunt }")
    for value, message in (("flying", "changed both"), ("no such term", "no term named")):
        page.locator("input[name=term]:visible").fill(value)
        page.get_by_role("button", name="Run").first.click()
        expect(page.get_by_role("alert")).to_contain_text(message)
        expect(page.locator("input[name=term]:visible")).to_have_value(value)
    page.locator("input[name=term]:visible").fill("cipher")
    page.get_by_role("button", name="Run").first.click()
    expect(page.locator("table.results")).to_contain_text("term:haunt")
    expect(page.locator("input[name=term]:visible")).to_have_count(0)
