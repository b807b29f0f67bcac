from hypothesis import given
from hypothesis import strategies as st

from kb_server.catalog.diff import WordEdit, compare_texts, diff_words


def list_changes(old, new):
    return [edit for edit in diff_words(old, new) if edit.kind != "same"]


def test_word_diff_replaces_whole_words():
    assert list_changes("Take one pebble.", "Take one pebbles.") == [
        WordEdit("removed", "pebble "),
        WordEdit("added", "pebbles"),
    ]


def test_word_diff_tokenizes_japanese():
    assert list_changes("袋から小石を引く。", "袋から貝を引く。") == [
        WordEdit("removed", "小石"),
        WordEdit("added", "貝"),
    ]


def test_comparison_ignores_typography():
    assert compare_texts('It\'s a "pebble" - round.', "It’s a “pebble”—round.", "en") == "same"


def test_comparison_distinguishes_references_from_rewording():
    assert compare_texts("See rule 110 and rule 100.1a.", "See rule 111 and rule 100.2.", "en") == "references"
    assert compare_texts("Take 110 pebbles.", "Take 111 pebbles.", "en") == "changed"


texts = st.text("ab c.\n小石ア").map(str.strip)


@given(texts, texts)
def test_word_edits_reconstruct_both_texts(old, new):
    edits = diff_words(old, new)
    assert "".join(edit.text for edit in edits if edit.kind != "removed") == new
    assert "".join("".join(edit.text for edit in edits if edit.kind != "added").split()) == "".join(old.split())


def test_removed_words_do_not_join_their_neighbours():
    edits = diff_words("Take a pebble or two stones.", "Take a pebble.")
    assert "".join(edit.text for edit in edits) == "Take a pebble or two stones."
