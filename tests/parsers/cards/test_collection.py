import pytest

from kb_server.models.cards import Face, PrintedFace
from kb_server.parsers.cards.collection import clean_translation, repair_markup
from tests.card_samples import FRENCH, TEXT, make_card_row, make_set_file


@pytest.fixture
def read_translation(read):
    return lambda **fields: read(make_set_file(make_card_row(foreignData=[FRENCH | fields]))).cards[0].printed


def test_english_fields_are_removed_from_translation(read_translation):
    (printed,) = read_translation(text="Whenever Mossy Dormouse naps, gain a pebble.", type="Creature — Mouse")
    assert (printed.name, printed.type_line, printed.text) == ("Loir moussu", None, None)


def test_entirely_english_translation_is_dropped(read_translation):
    assert not read_translation(name="Mossy Dormouse", text=TEXT, type=None)


def test_keyword_spelled_as_in_english_is_retained(read):
    (card,) = read(make_set_file(make_card_row(text="Vigilance", foreignData=[FRENCH | {"text": "Vigilance"}]))).cards
    assert card.printed[0].text == "Vigilance"


def test_furigana_becomes_reading(read_translation):
    (printed,) = read_translation(language="Japanese", name="苔（こけ）の鼠（ねずみ）")
    assert (printed.name, printed.reading) == ("苔の鼠", "こけのねずみ")


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("{12BB}, oT : dormez", "{12}{B}{B}, {T} : dormez"),
        ("{(u/p)}{(}w/b)}{CHAOS}", "{U/P}{W/B}{CHAOS}"),
        ("Un\n//Level_2//\n&lt;I&gt;Deux", "Un\nDeux"),
        ("Il dort.Il ronfle.", "Il dort.\nIl ronfle."),
    ],
)
def test_repair_markup_removes_remnants(raw, expected):
    assert repair_markup(raw) == expected


@pytest.mark.parametrize(
    ("printed", "is_retained"),
    [
        ("When Reed Piper comes into play, untap two lands.", True),
        ("When Reed Piper enters, untap two lands. // Goblins gain haste.", False),
    ],
)
def test_original_text_of_both_faces_is_dropped(printed, is_retained):
    face = Face("Reed Piper", text="When this creature enters, untap two lands.")
    row = clean_translation(
        PrintedFace(0, "fr", None, text="Dégagez deux terrains.", original_text=printed), face, is_only_face=True
    )
    assert row.original_text == (printed if is_retained else None)


@pytest.mark.parametrize(
    ("second", "names"),
    [("Vol, célérité", []), ("Mossy Dormouse", ["Loir moussu"]), ("Célérité", ["Loir moussu", "Célérité"])],
)
def test_back_face_name_excludes_keyword_line_and_front_name(read, second, names):
    french = FRENCH | {"name": f"Loir moussu // {second}"}
    front = make_card_row(
        "Mossy Dormouse // Nap", faceName="Mossy Dormouse", text="Flying, haste\nIt naps.", foreignData=[french]
    )
    (card,) = read(make_set_file(front)).cards
    assert [printed.name for printed in sorted(card.printed, key=lambda row: row.face)] == names
