from kb_server.lineage.lexicon import Lexicon

# The translation of token n is token n + 100.
PAIRS = [((first, second), (first + 100, second + 100)) for first in range(4) for second in range(10, 14)]


def test_new_token_combination_overlaps_only_with_its_translation():
    lexicon = Lexicon(PAIRS)
    known_weight, translated_weight = lexicon.measure_overlap((1, 2), (101, 102))
    assert translated_weight == known_weight > 0
    assert lexicon.measure_overlap((1, 2), (100, 103))[1] == 0


def test_lexicon_learns_nothing_from_two_pairs():
    assert not Lexicon(PAIRS[:2])
