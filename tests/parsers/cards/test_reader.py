import json
import tracemalloc
import unicodedata

import pytest

from kb_server.errors import BadInput
from kb_server.models.documents import ReadOptions
from kb_server.parsers.dispatch import read_document
from kb_server.settings import Settings
from tests.card_samples import FRENCH, TEXT, make_card_row, make_scryfall_card, make_set_data, make_set_file

SAMPLE = make_set_file(make_card_row(foreignData=[FRENCH])).encode()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_json_with_bom_or_utf_16_is_read(read, encoding):
    assert read(SAMPLE.decode().encode(encoding)).cards == read(SAMPLE).cards


LAYOUTS = {
    "set": lambda count: make_set_file(*[make_card_row(foreignData=[FRENCH])] * count),
    "all printings": lambda count: json.dumps({"data": {n: make_set_data([make_card_row()]) for n in range(count)}}),
    "atomic": lambda count: json.dumps({"data": {"Mossy Dormouse": [make_card_row()] * count}}),
    "deck": lambda count: json.dumps({"data": {"code": "AAA", "mainBoard": [make_card_row()] * count}}),
    "array": lambda count: json.dumps([make_scryfall_card()] * count),
    "list": lambda count: json.dumps({"data": [make_scryfall_card()] * count, "object": "list"}),
    "lines": lambda count: f"{json.dumps(make_scryfall_card())}\r\n" * count,
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.slow
def test_repeated_printings_merge_in_constant_memory(write_file, layout):
    def measure_peak_memory(count):
        file = write_file("file", LAYOUTS[layout](count))
        tracemalloc.start()
        (card,) = read_document(file, "file", ReadOptions(), Settings()).cards
        peak_bytes = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert (card.name, card.faces[0].text, card.faces[0].subtypes) == ("Mossy Dormouse", TEXT, ("Mouse",))
        return peak_bytes

    assert measure_peak_memory(2400) < 1.3 * measure_peak_memory(600)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (make_set_file(make_card_row(), make_card_row(text=5)), r"data\.cards\[1\].*\$\.text"),
        (make_set_file(make_card_row(), {"number": "2"}), r"data\.cards\[1\].*name"),
        (make_set_file(make_card_row(), released="soon"), "releaseDate"),
        (make_set_file(make_card_row(), make_card_row())[:-150], r"data\.cards\[1\].*cut off"),
        (f"{json.dumps(make_scryfall_card())}\n{json.dumps(make_scryfall_card(keywords=7))}", "record 2.*keywords"),
        ('{"data": {"colours": ["Mauve"]}}', "holds no cards"),
        (json.dumps(make_scryfall_card(keywords=["Nap"] * 20_000)), "longer than the limit of 10,000"),
        ("[" * 100_000, "nested deeper"),
        ('{"name": "' + "a" * 5_000_000, "longer than the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_invalid_json_error_names_location(read, content, message):
    with pytest.raises(BadInput, match=f"^file: .*{message}"):
        read(content)


def test_face_name_with_both_names_is_split(read):
    both = FRENCH | {"name": "Tôt // Tard // Late", "faceName": "Tôt // Tard"}
    (card,) = read(make_set_file(make_card_row("Soon // Late", faceName="Soon", foreignData=[both]))).cards
    assert {(printed.face, printed.name) for printed in card.printed} == {(0, "Tôt"), (1, "Tard")}


def test_meld_card_is_named_after_its_face(read):
    assert read(make_set_file(make_card_row("Half // Whole", faceName="Half", layout="meld"))).cards[0].name == "Half"


def test_reversible_card_has_one_face(read, corpus):
    (card,) = read((corpus / "scryfall/cards/reversible_card.json").read_bytes()).cards
    assert "//" not in card.name
    assert len(card.faces) == 1
    assert card.oracle_id


@pytest.mark.parametrize(("requested", "expected"), [((), []), (("DE",), ["de"]), (("all",), ["de"]), (("es",), [])])
def test_card_languages_option_selects_translations(read, requested, expected):
    (card,) = read(
        make_set_file(make_card_row(foreignData=[FRENCH | {"language": "German"}])), card_languages=requested
    ).cards
    assert [printed.language for printed in card.printed] == expected


@pytest.mark.parametrize(
    "fields",
    [{"layout": "token"}, {"layout": "front_card"}, {"type_line": "Card"}, {"type_line": "Token Enchantment — Role"}],
)
def test_non_card_is_skipped_with_notice(read, fields):
    document = read(json.dumps(make_scryfall_card(**fields)))
    assert (document.cards, document.notices) == ((), ("tokens, emblems and art cards left out: 1",))


def test_decomposed_accents_are_normalized(read):
    assert read(unicodedata.normalize("NFD", SAMPLE.decode())) == read(SAMPLE)


def test_keyword_file_is_recognized(read):
    document = read('{"data": {"abilityWords": ["Napping"], "keywordActions": ["Doze"]}}')
    assert (document.kind, document.keywords, document.cards) == ("keywords", ("Doze", "Napping"), ())
