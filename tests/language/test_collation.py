import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.language.collation import OTHER_INITIAL, get_collator


def group_words(language, words):
    return get_collator(language).group_by_initial({word: word for word in words})


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "Abbey, Aerie, Æther, Afar, “Ah!”, air elemental, airborne"),
        ("fr", "cote, côte, coté, côté, coteau, eau, Écho, effet, odeur, œil, offre"),
        ("ja", "カード, かいひ, かき, かぎ, かきかえ, きって, きつね, はん, ばん, パン"),
    ],
)
def test_collator_sorts_by_language(language, words):
    words = words.split(", ")
    assert [word for group in group_words(language, reversed(words)).values() for word in group] == words


def test_collator_groups_japanese_by_kana_row():
    assert group_words("ja", ["戦場", "ゴブリン", "ヴァ", "ぞく"]) == {
        "あ": ["ヴァ"],
        "か": ["ゴブリン"],
        "さ": ["ぞく"],
        OTHER_INITIAL: ["戦場"],
    }


@given(st.sampled_from(["en", "fr", "ja"]), st.lists(st.text("aAéeœ -'かカがー戦1", max_size=4), unique=True))
@pytest.mark.slow
def test_collator_lists_each_word_once_for_any_input_order(language, words):
    groups = group_words(language, words)
    assert groups == group_words(language, reversed(words))
    assert sorted(word for group in groups.values() for word in group) == sorted(words)
