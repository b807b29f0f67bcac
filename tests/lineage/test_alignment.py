from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.lineage.history import align_editions
from kb_server.lineage.outline import OutlineEntry, build_outline, load_starter_outlines
from kb_server.models.documents import ReadOptions
from kb_server.models.rules import Rule, Rulebook
from kb_server.parsers.dispatch import read_document
from kb_server.settings import Settings
from kb_server.starter import CITED_EDITION

CRACKED = "A pebble that is cracked is put aside until the bag is empty."
TRADE = "A player may trade one pebble for two shells at the start of a turn."
KEEPER = "The youngest player is the keeper of the bag until the game ends."
DROP = "A player who drops the bag skips the next turn and returns all shells."


def make_outline(rules, language="en"):
    """Build an outline from `rules`. A text without a full stop is a heading."""
    records = tuple(Rule(number, text, is_heading="." not in text) for number, text in rules.items())
    return build_outline([Rulebook(language, None, records)])


def make_subrules(*texts):
    rules = {f"100.1{letter}": text for letter, text in zip("abcdefgh", texts, strict=False)}
    return make_outline({"100": "General", "100.1": "The game is played with pebbles.", **rules})


def make_keyword(name, meaning):
    return make_outline(
        {
            "702": "Keyword Abilities",
            "702.2": name,
            "702.2a": f"{name} is a lasting power.",
            "702.2b": f"{name} means that {meaning}",
            "702.2c": "Having this power twice does nothing more.",
        }
    )


@cache
def load_corpus_outline(corpus, name):
    return build_outline(read_document(corpus / f"rules/{name}.txt", name, ReadOptions(), Settings()).rulebooks)


@cache
def align_corpus_editions(corpus, old, new):
    return align_editions(load_corpus_outline(corpus, old), load_corpus_outline(corpus, new))


def test_deleted_subrule_is_not_paired_with_renumbered_successor():
    pairs = align_editions(
        make_subrules(CRACKED, TRADE, KEEPER, DROP), make_subrules(CRACKED, TRADE, DROP.replace("all", "two"))
    )
    assert "100.1c" not in pairs
    assert pairs["100.1d"] == "100.1c"


def test_unrelated_rule_with_same_number_is_not_paired():
    assert "100.1b" not in align_editions(make_subrules(CRACKED, TRADE, DROP), make_subrules(CRACKED, KEEPER, DROP))


def test_split_rule_is_paired_with_larger_part():
    pairs = align_editions(make_subrules(f"Shells are white. {TRADE}"), make_subrules("Shells are white.", TRADE))
    assert pairs["100.1a"] == "100.1b"


def test_boilerplate_of_different_keywords_is_not_paired():
    assert align_editions(make_keyword("Gleam", TRADE), make_keyword("Burrow", KEEPER)) == {"702": "702"}


def test_renamed_keyword_keeps_subrules():
    old = make_keyword("Gleam", TRADE)
    assert align_editions(old, make_keyword("Glitter", TRADE)) == {number: number for number in old}


@pytest.mark.slow
@given(st.lists(st.sampled_from([CRACKED, TRADE, KEEPER, DROP]), unique=True).flatmap(st.permutations))
def test_unchanged_rules_are_paired_in_any_order(texts):
    all_texts = [CRACKED, TRADE, KEEPER, DROP]
    pairs = align_editions(make_subrules(*texts), make_subrules(*all_texts))
    for letter, text in zip("abcd", texts, strict=False):
        assert pairs[f"100.1{letter}"] == "100.1" + "abcd"[all_texts.index(text)]


outlines = st.dictionaries(
    st.from_regex(r"[17](0[01](\.[12][ab]?)?)?", fullmatch=True),
    st.sampled_from([CRACKED, TRADE, f"{TRADE} See rule 100.1.", "General", "Gleam", "", "."]),
)


@pytest.mark.slow
@given(outlines, outlines, st.sampled_from(["en", "fr", "ja"]))
def test_alignment_is_injective(old, new, language):
    pairs = align_editions(make_outline(old, language), make_outline(new))
    assert len(set(pairs.values())) == len(pairs)
    assert pairs.keys() <= old.keys()
    assert set(pairs.values()) <= new.keys()


def test_translated_section_is_not_paired_by_number_alone():
    current = load_starter_outlines()[CITED_EDITION]
    same_length_rules = {
        number: OutlineEntry(None, current[number].length, language="fr") for number in ("403.1", "403.2")
    }
    assert (
        align_editions(make_outline({"4": "Autres choses", "403": "Cailloux fêlés"}, "fr") | same_length_rules, current)
        == {}
    )


@pytest.mark.slow
def test_quoted_keyword_rule_is_paired_by_heading():
    text = (
        "Par le mot crypté, on nomme le lien qui unit une carte avec le cryptage, une fois dans la zone d'exil, "
        "à la créature qu'on a choisie au moment où le sort de cette carte se résout."
    )
    quoted = make_outline({"702.97": "Cryptage", "702.97b": text}, "fr")
    assert align_editions(quoted, load_starter_outlines()[CITED_EDITION]) == {"702.97": "702.99", "702.97b": "702.99b"}


@pytest.mark.slow
def test_unrelated_quotation_of_same_length_is_not_paired():
    text = "Chaque joueur pioche, puis l'adversaire sacrifie un terrain et perd des points de vie. " * 2
    quoted = make_outline({"702.97": "Cryptage", "702.97b": text}, "fr")
    assert align_editions(quoted, load_starter_outlines()[CITED_EDITION]) == {"702.97": "702.99"}


def test_reworded_rule_is_paired_across_sections(corpus):
    assert align_corpus_editions(corpus, "en-2016-09-30", "en-2026-08-07")["110.5a"] == "111.2"


def test_bundled_outlines_match_real_editions(corpus):
    bundled = load_starter_outlines()
    assert bundled[CITED_EDITION] == load_corpus_outline(corpus, f"en-{CITED_EDITION}")
    assert bundled["2013-02-01"].items() <= load_corpus_outline(corpus, "en-2013-02-01").items()


@pytest.mark.parametrize(
    ("translation", "other", "max_errors"),
    [
        ("zh-2026-01-16", "en-2023-11-17", 0),
        ("ja-2026-01-16-excerpt", "en-2023-11-17", 0),
        ("zh-2026-01-16", "zh-2023-11-17", 2),
    ],
)
def test_translation_aligns_like_its_english(corpus, translation, other, max_errors):
    translated = load_corpus_outline(corpus, translation)
    english_pairs = align_corpus_editions(corpus, "en-2026-01-16", "en-2023-11-17")
    pairs = align_editions(translated, load_corpus_outline(corpus, other))
    correct_count = len(pairs.items() & english_pairs.items())
    assert len(pairs) - correct_count <= max_errors
    assert correct_count > 0.9 * len(translated.keys() & english_pairs.keys())


def test_swapped_translated_subrules_are_not_mispaired(corpus):
    pairs = align_corpus_editions(corpus, "ja-2026-01-16-excerpt", "en-2013-02-01")
    assert pairs["702.2"] == "702.2"
    assert (pairs.get("702.2b"), pairs.get("702.2c")) in [(None, None), ("702.2c", None), (None, "702.2b")]


@pytest.mark.parametrize("edition", ["2019-01-25", "2026-01-16"])
def test_short_excerpt_is_not_mispaired_with_swapped_subrules(corpus, edition):
    pairs = align_corpus_editions(corpus, "fr-2011-02-04-lotusnoir-702-excerpt", f"en-{edition}")
    assert pairs["702.2a"] == "702.2a"
    assert pairs.get("702.2b") in (None, "702.2c")
    assert pairs.get("702.2c") in (None, "702.2b")


def test_deleted_rule_is_not_paired_with_similar_rule_in_another_section(corpus):
    assert "800.7" not in align_corpus_editions(corpus, "en-2016-09-30", "en-2019-01-25")


def test_procedure_step_is_paired_by_text_not_ordinal(corpus):
    pairs = align_corpus_editions(corpus, "en-2014-02-01", "en-2016-09-30")
    assert [pairs[number] for number in ("508.3", "509.5", "510.3", "510.4")] == ["508.2", "509.4", "510.3a", "510.3"]
