"""End-to-end tests in a browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}
PAGES = ["/", "/term/cipher", "/rule/702.99", "/card/last-thoughts", "/search?q=counter", "/terms", "/cards", "/rules"]
PAGES += ["/coverage", "/ontology", "/what-if", "/check?source=Tap+it.&target=Dégagez-la.&to=fr", "/query?name=zones"]
PAGES += ["/what-if?example=cipher/flicker&step=1", "/concordance?q=cipher", "/set/GTC"]
LOW_CONTRAST = Path(__file__).with_name("low_contrast.js").read_text("utf-8")


@pytest.fixture
def open_page(browser, site):
    """Open a page. A browser error or a third-party request fails the test."""
    errors, contexts = [], []

    def create_page(path, **options):
        contexts.append(browser.new_context(base_url=site, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("request", lambda request: request.url.startswith((site, "data:")) or errors.append(request.url))
        page.goto(path)
        return page

    yield create_page
    for context in contexts:
        context.close()
    assert errors == []


def test_keyboard_selects_suggestion(open_page):
    page = open_page("/", viewport=PHONE, locale="ja-JP")
    page.keyboard.type("/crypta")
    expect(page.locator("header [role=option]").first).to_contain_text("暗号")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("暗号")


def test_search_and_language_switch_work_without_javascript(open_page):
    page = open_page("/", java_script_enabled=False)
    page.locator("header").get_by_role("link", name="français").click()
    page.locator("header input[name=q]").fill("暗号")
    page.get_by_role("button", name="Rechercher").click()
    expect(page.locator("h1")).to_contain_text("cryptage", ignore_case=True)
    expect(page.locator("html")).to_have_attribute("lang", "fr")


def test_uploaded_file_report_is_downloadable(open_page, write_file):
    page = open_page("/check")
    page.locator("input[name=file]").set_input_files(
        write_file("a.csv", "id,source,target\nc7,Tap it.,それをアンタップする。\n")
    )
    page.get_by_role("button", name="Check the file").click()
    expect(page.locator("mark").first).to_have_text("Tap")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    assert "c7" in Path(download.value.path()).read_text("utf-8")


def test_query_results_link_to_entity_pages(open_page):
    page = open_page("/query")
    page.locator("textarea").fill("SELECT ?card { ?card mtg:keyword term:cipher }")
    page.get_by_role("button", name="Run").click()
    page.get_by_role("link", name="card:last-thoughts").click()
    expect(page.locator("h1")).to_contain_text("Last Thoughts")


def test_search_escapes_markup(open_page):
    page = open_page("/")
    page.locator("header input[name=q]").fill('"><img src=x>cipher')
    page.keyboard.press("Enter")
    expect(page.locator("header input[name=q]")).to_have_value('"><img src=x>cipher')
    assert page.locator("img[src=x]").count() == 0


@pytest.mark.parametrize(("scheme", "locale"), [("light", "fr-FR"), ("dark", "ja-JP")])
def test_pages_fit_phone_viewport_with_sufficient_contrast(open_page, scheme, locale):
    page = open_page("/", viewport=PHONE, color_scheme=scheme, locale=locale)
    for path in PAGES:
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], path
        assert page.evaluate(LOW_CONTRAST) == [], path


def test_scenario_step_opens_proof_and_rule(open_page):
    page = open_page("/what-if?example=cipher/flicker&step=0", viewport=PHONE, java_script_enabled=False)
    page.get_by_role("link", name="Next").first.click()
    conclusion = page.locator("details", has_text="no longer encoded").first
    conclusion.locator("summary").first.click()
    conclusion.get_by_role("link", name="702.99c").first.click()
    expect(page.locator("h1")).to_contain_text("702.99c")


def test_language_buttons_after_post_have_sufficient_contrast(open_page):
    page = open_page("/query")
    page.locator("textarea").fill("ASK {}")
    page.get_by_role("button", name="Run").click()
    expect(page.get_by_role("button", name="français")).to_be_visible()
    page.wait_for_load_state()
    assert page.evaluate(LOW_CONTRAST) == []
