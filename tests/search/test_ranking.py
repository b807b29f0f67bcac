from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.rdf.namespaces import get_local_name
from kb_server.search.lookup import search_base
from kb_server.starter import iter_slang, load_starter_terms


def get_local_names(results):
    return [get_local_name(result.iri) for result in results]


def get_highlights(result):
    return result.snippet.split_highlights()[1::2]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("pietinement", "trample"),
        ("ﾄﾗﾝﾌﾟﾙ", "trample"),
        ("とらんぷる", "trample"),
        ("飛（ひ）行（こう）", "flying"),
        (" 飛 行 ", "flying"),
        ("あんごう", "cipher"),
        ("First-Strike,", "first-strike"),
        ("７０２．１９", "702.19"),
        ("CR 702.99a", "702.99a"),
        ("702.99 a", "702.99a"),
        ("règle 702,99", "702.99"),
        ("exilées", "exile-action"),
        ("sacrifiez", "sacrifice"),
        ("生け贄に捧げた", "sacrifice"),
        ("タップされた", "tap"),
        ("flies", "flying"),
        ("ward 2", "ward"),
        ("trampel", "trample"),
        ("last thougts", "last-thoughts"),
        ("ciph", "cipher"),
        ("las thou", "last-thoughts"),
        ("last thuog", "last-thoughts"),
        ("how does cipher work?", "cipher"),
        ("qu’est-ce que le piétinement", "trample"),
        ("la pile", "stack"),
        ("トランプルって何", "trample"),
        ("protection from red", "protection"),
        ("護法２", "ward"),
        ("fizzle", "illegal-target"),
        ("バウンス", "return"),
        ("que se passe-t-il si je sacrifie", "sacrifice"),
        ("SBA", "state-based-action"),
        ("ccm", "mana-value"),
        ("打消し", "counter"),
        ("クリ－チャ－", "creature"),
        ("プレインズウォーカ", "planeswalker"),
    ],
)
def test_search_ranks_expected_result_first(starter, query, expected):
    assert get_local_names(search_base(starter, query).results)[0] == expected


@pytest.mark.parametrize("name", ["counter", "initiative", "exile"])
def test_homonyms_have_distinct_summaries(starter, name):
    response = search_base(starter, name)
    assert len({result.summary["en"] for result in response.get_exact_matches()}) == 2
    assert response.get_unique_match() is None


@pytest.mark.parametrize(
    "text", ["zzzzqqqq", "xyzzy plugh", "", "?!*", "\ud800", "x" * 2000, "ぬ" * 999, "999.99z", "9/9999" * 40 + "z"]
)
def test_nonsense_query_has_no_results(starter, text):
    assert search_base(starter, text).results == []


@given(
    st.text()
    | st.lists(st.sampled_from(["card", "追放", "œ", "l'", "702.", "9", " ", "ｶﾞ", "s", "_", "された"])).map("".join)
)
def test_results_are_unique_with_ordered_highlights(starter, text):
    results = search_base(starter, text).results
    assert len({result.iri for result in results}) == len(results)
    for snippet in (result.snippet for result in results):
        offsets = [0, *(offset for span in snippet.highlights for offset in span), len(snippet.text)]
        assert all(before <= after for before, after in pairwise(offsets))


@pytest.mark.slow
def test_ruling_match_returns_card_with_highlights(base_with, card_file):
    ruling = "Nothing else matters here. " * 20 + "The Nœud d’été stays."
    (result,) = search_base(
        base_with(card_file("a.json", "Nap", "Doze.", [ruling])).get_snapshot(), "noeud d'ete"
    ).results
    assert (result.kind, result.snippet.where, get_highlights(result)) == ("card", "ruling", ["Nœud d’été"])


@pytest.mark.parametrize("query", ["deathtouch trample", "contact mortel et piétinement", "接死とトランプル"])
def test_question_matches_each_mentioned_term(starter, query):
    assert get_local_names(search_base(starter, query).results)[:2] == ["deathtouch", "trample"]


@pytest.mark.slow
def test_inexact_quotation_matches_passage(base_with, card_file):
    long_ruling = "Each sleeper yawns extraordinarily loudly. " * 12
    rulings = [long_ruling, "It can't wake its owner's cat.", "眠っている猫は次の朝まで目を覚まさないものとする。"]
    snapshot = base_with(card_file("a.json", "Nap", "Doze.", rulings)).get_snapshot()
    for query in (long_ruling, "cant wake its owners cat", "眠っている猫は次の朝まで目を覚ないものとする"):
        assert "nap" in get_local_names(search_base(snapshot, query).results)


@pytest.mark.slow
def test_symbol_query_matches_punctuation(base_with, card_file):
    snapshot = base_with(card_file("a.json", "Nap", "It gets -7/-7.")).get_snapshot()
    assert [get_local_names(search_base(snapshot, query).results) for query in ("-7/-7", "+7/+7")] == [["nap"], []]


def test_glossary_match_returns_term(wiki_base):
    results = search_base(wiki_base.get_snapshot(), "702.99").results
    assert ("cipher", "glossary") in [(get_local_name(result.iri), result.snippet.where) for result in results]


@pytest.mark.slow
def test_set_with_same_name_makes_card_ambiguous(base_with, card_file):
    response = search_base(base_with(card_file("a.json", "Nap", "Doze.", set_name="Nap")).get_snapshot(), "nap")
    assert (
        get_local_names(response.get_exact_matches()),
        get_local_names(response.sets),
        response.get_unique_match(),
    ) == (
        ["nap"],
        ["MDW"],
        None,
    )


def test_slang_match_is_labelled_and_not_exact(starter):
    response = search_base(starter, "bounce")
    assert (response.results[0].snippet.where, response.get_unique_match()) == ("slang", None)


def test_slang_refers_to_existing_terms():
    assert {term for term, _, _ in iter_slang()} <= {term.id for term in load_starter_terms()}


@pytest.mark.parametrize("query", ["le piétinement avec la vigilance ?", "トランプルと警戒"])
@pytest.mark.slow
def test_question_matches_english_passages_with_its_terms(base_with, card_file, query):
    snapshot = base_with(
        card_file("a.json", "Nap", "Doze.", ["Vigilance wakes it, though trample won't."])
    ).get_snapshot()
    assert "nap" in get_local_names(search_base(snapshot, query).results)


@pytest.mark.slow
def test_english_rule_ranks_before_card_in_query_language(base_with, card_file, tmp_path):
    rules = tmp_path / "rules.txt"
    rules.write_text("These rules are effective as of May 4, 2030.\n\n702.19a Vigilance never wakes trample.\n")
    snapshot = base_with(
        rules, card_file("a.json", "Nap", "Doze.", ["La vigilance et le piétinement dorment."])
    ).get_snapshot()
    assert get_local_names(search_base(snapshot, "piétinement vigilance").results) == [
        "trample",
        "vigilance",
        "702.19a",
        "nap",
    ]


@pytest.mark.slow
def test_short_mentioned_term_ranks_before_passages(base_with, card_file):
    snapshot = base_with(card_file("a.json", "Nap", "Doze.", ["呪禁を持つクリーチャーに近づくな。"])).get_snapshot()
    names = get_local_names(search_base(snapshot, "呪禁のクリーチャー").results)
    assert names[:2] == ["hexproof", "creature"]


def test_mention_matches_with_inflected_first_word(starter):
    assert get_local_names(search_base(starter, "aura phases out").results)[:2] == ["aura", "phased-out"]


def test_exact_mention_ranks_before_inflected_mention(starter):
    assert get_local_names(search_base(starter, "soulbond phasing").results)[:3] == ["soulbond", "phasing", "phase"]


@pytest.mark.parametrize(
    ("query", "term", "where", "answer"),
    [
        ("cipher shroud", "cipher", "note", "shroud is no obstacle"),
        ("暗号化 フェイズアウト", "encoded", "ending", "フェイズ・アウトする →"),
    ],
)
def test_mentioned_term_has_matching_remark_as_snippet(starter, query, term, where, answer):
    first = search_base(starter, query).results[0]
    assert (get_local_names([first]), first.snippet.where, first.snippet.model_written) == ([term], where, True)
    assert answer in first.snippet.text


def test_prefix_match_has_name_as_snippet(starter):
    response = search_base(starter, "暗号").results
    assert (get_local_names(response)[1], response[1].snippet.where) == ("encoded", "name")


def test_mentioned_terms_have_summaries(starter):
    assert all("ja" in result.summary for result in search_base(starter, "接死とトランプル").results[:2])


def test_rule_result_has_no_summary(starter):
    assert search_base(starter, "702.99a").results[0].summary == {}
