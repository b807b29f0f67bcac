import re
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.web.views.text import TextRenderer, apply_typography


def test_both_ends_of_rule_range_are_linked(starter):
    html = TextRenderer(starter, "/kb", "en").render_text("See rules 702.99a–c.", "en", "2026-08-07")
    assert re.findall('href="/kb/edition/2026-08-07/(.*?)"', html) == ["702.99a", "702.99c"]


@pytest.mark.slow
def test_term_is_linked_once_and_common_word_never(starter):
    html = TextRenderer(starter, "", "en").render_text("A player likes flying, and more flying.", "en")
    assert re.findall('href="(.*?)"', html) == ["/term/flying"]


def test_symbol_name_is_localized(starter):
    assert 'aria-label="blanc / bleu"' in TextRenderer(starter, "", "fr").render_text("{W/U}", "en")


@given(st.lists(st.sampled_from(["<b>", "&amp;", '"', " ", "{T}", "{2/W}", "702.99a", "–c", "flying"])).map("".join))
@pytest.mark.slow
def test_rendering_preserves_text(starter, text):
    assert (
        unescape(re.sub("<[^>]+>", "", TextRenderer(starter, "", "en").render_text(text, "en", "2026-08-07"))) == text
    )


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [("fr", "Voir : « vol »", "Voir\u00a0: «\u00a0vol\u00a0»"), ("ja", "追放 領域 rule 4", "追放領域 rule 4")],
)
def test_typography_is_applied(language, text, expected):
    assert apply_typography(text, language) == expected


@pytest.mark.slow
def test_translated_term_is_linked_only_if_in_source(starter):
    french = "Il longe un cimetière en plein vol."
    assert len(re.findall("<a ", TextRenderer(starter, "", "fr").render_text(french, "fr"))) == 2
    html = TextRenderer(starter, "", "fr").render_text(french, "fr", english="He passes a cemetery while flying.")
    assert re.findall('href="(.*?)"', html) == ["/term/flying"]


@pytest.mark.parametrize(("text", "language"), [("Il est destiné à partir.", "fr"), ("It has reached three.", "en")])
@pytest.mark.slow
def test_ordinary_word_is_not_linked_to_similar_keyword(starter, text, language):
    assert TextRenderer(starter, "", language).render_text(text, language) == text
