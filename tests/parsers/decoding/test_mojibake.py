import pytest

from kb_server.parsers.decoding.text import find_mojibake


@pytest.mark.parametrize(
    ("text", "actual_encoding", "assumed_encoding"),
    [
        *(("Dégagez", "utf-8", name) for name in ("cp1252", "latin-1", "cp932", "mac-roman", "cp850")),
        *(("Dégagez", name, "cp1252") for name in ("cp850", "mac-roman")),
        *(("Dégagez", "cp1252", name) for name in ("utf-8", "cp932")),
        *((text, "utf-8", "cp1252") for text in ("à", "l’adversaire", "cœur", "CAPACITÉ", "森", "Полёт")),
        *((text, "utf-8", name) for text in ("タップする", "墓地", "飛行") for name in ("cp1252", "latin-1", "cp932")),
        *((text, "cp932", name) for text in ("タップする", "墓地", "飛行") for name in ("cp1252", "latin-1", "utf-8")),
    ],
)
def test_wrong_decoding_is_detected(text, actual_encoding, assumed_encoding):
    assert find_mojibake(text.encode(actual_encoding).decode(assumed_encoding, "replace"))


def test_span_covers_the_first_garbled_word():
    assert find_mojibake("Puis DÃ©gagez la crÃ©ature.") == (5, 13)


@pytest.mark.parametrize(
    "text",
    [
        "«\xa0dégagé\xa0» CAPACITÉ\xa0: Âme, Œil, déjà…» “ç’a été” L’ÉTÉ’",
        "“IRMÃ” NÃO, AMANHÃ É",
        "„Fuß“ ‚a‘ též…",
        "“I’m” —a—b",
        "クリーチャー１体を対象とする。蜘蛛、魍魎、ﾀｯﾌﾟ、A対B、繧繝",
        "將目標生物橫置。비행 Полёт",
    ],
)
def test_correct_text_is_not_reported(text):
    assert find_mojibake(text) is None
