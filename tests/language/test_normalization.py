import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.language.normalization import make_lookup_key


@pytest.mark.parametrize(
    ("variant", "name"),
    [
        ("pietinement", "Piétinement"),
        ("étape d'entretien", "étape d’entretien"),
        ("ﾄﾗﾝﾌﾟﾙ", "トランプル"),
        ("とらんぷる", "トランプル"),
        ("飛（ひ）行（こう）", "飛行"),
        ("追放 領域", "追放領域"),
        ("coeur", "Cœur"),
    ],
)
def test_lookup_key_ignores_spelling_variants(variant, name):
    assert make_lookup_key(variant) == make_lookup_key(name)


def test_lookup_key_preserves_kana_voicing():
    assert make_lookup_key("ガード") != make_lookup_key("カード")


@given(st.text("abéèçÉœ ’'ガカパ暗号"))
def test_lookup_key_ignores_case_and_composition(name):
    assert make_lookup_key(unicodedata.normalize("NFD", name.upper())) == make_lookup_key(name)
