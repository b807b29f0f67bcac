import pytest

from kb_server.language.profiles import normalize_language_tag, resolve_language


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        ("FRA-CA", "fr-ca"),
        ("fre", "fr"),
        ("ja_JP.UTF-8", "ja-jp"),
        ("en-x-a", "en-x-a"),
        ("und", None),
        ("*all*", None),
    ],
)
def test_language_tag_is_normalized(tag, expected):
    assert normalize_language_tag(tag) == expected


def test_three_letter_code_selects_a_profile():
    assert resolve_language("jpn") == "ja"
