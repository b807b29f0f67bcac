import json

import pytest

from kb_server.errors import BadInput
from kb_server.ingest.base import Base
from kb_server.ingest.importer import import_files
from kb_server.models.documents import ReadOptions
from kb_server.rdf.namespaces import get_local_name, make_card_iri
from kb_server.search.card_syntax import is_card_query
from kb_server.search.lookup import search_base
from tests.card_samples import FRENCH, make_card_row, make_scryfall_card, make_set_file

pytestmark = pytest.mark.slow

MOUSE = {"colors": ["U"], "colorIdentity": ["U", "B"], "manaValue": 2.0, "power": "10", "toughness": "1+*"}
FILES = {
    "new.json": make_set_file(
        make_card_row(
            "Mouse",
            **MOUSE,
            legalities={"pauper": "Banned", "vintage": "Restricted"},
            keywords=["Flying"],
            flavorText="Quiet.",
            foreignData=[FRENCH | {"flavorText": "Silence."}],
        ),
        make_card_row(
            "Rock", type="Artifact", types=["Artifact"], subtypes=[], manaCost="{X}{3}", text="Rock naps. (Zzz.)"
        ),
    ),
    "old.json": make_set_file(make_card_row("Mouse", legalities={"pauper": "Legal"}), date="2020-01-01"),
    "scryfall.json": json.dumps(
        make_scryfall_card(
            "Vole",
            set="aaa",
            colors=["G", "R"],
            color_identity=["G", "R"],
            cmc=0.5,
            power="2",
            toughness="3",
            legalities={"pauper": "legal", "vintage": "not_legal"},
        )
    ),
}


@pytest.fixture(scope="module")
def card_snapshot(tmp_path_factory):
    directory = tmp_path_factory.mktemp("card_filter")
    base = Base(directory / "home")
    for name, content in FILES.items():
        (directory / name).write_text(content, encoding="utf-8")
        import_files(base, [directory / name], ReadOptions())
    return base.get_snapshot()


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("t:creature c:u mv<=2", "mouse"),
        ("t:créature c:bleue", "mouse"),
        ("t：クリーチャー c:赤緑", "vole"),
        ("c:c", "rock"),
        ("c:m", "vole"),
        ("c=r", ""),
        ("id:esper", "mouse rock"),
        ("id:u", "rock"),
        ("pow>=5", "mouse"),
        ("tou=1", "mouse"),
        ("tou>pow", "vole"),
        ("mv=3", "rock"),
        ("kw:飛行", "mouse"),
        ("f:pauper", "vole"),
        ("f:vintage banned:パウパー", "mouse"),
        ('o:"~ naps" -t:creature', "rock"),
        ("o:zzz", ""),
        ("fo:zzz", "rock"),
        ("o:caillou", "mouse"),
        ("(c:u or c:g) -vol", "mouse"),
        ("-(c:u OR c:g)", "rock"),
        ("!vole", "vole"),
    ],
)
def test_query_selects_cards(card_snapshot, query, expected):
    results = search_base(card_snapshot, f"s:aaa {query}").results
    assert [get_local_name(result.iri) for result in results] == expected.split()


@pytest.mark.parametrize(
    "query",
    [
        "t:xyzzy",
        "c:purple",
        "kw:xyzzy",
        "f:xyzzy",
        "s:xyzzy",
        "mv>a",
        "c:u r:rare",
        "(c:u",
        "c:u)",
        'c:u o:"a',
        "c:u or",
        "c:u t:",
        "t>elf",
        "(" * 200 + "c:u",
        "c:u " * 600,
    ],
)
def test_invalid_query_raises(card_snapshot, query):
    with pytest.raises(BadInput):
        search_base(card_snapshot, query)


@pytest.mark.parametrize(
    "text", ["{T}: Add", "{T}:Add", "Exemple : x", "Type: x", "Circle of Protection: Red", "-1/-1"]
)
def test_text_with_colon_is_not_a_card_query(text):
    assert not is_card_query(text)


def test_graph_has_numbers_flavor_text_and_newest_legality(card_snapshot):
    mouse = make_card_iri("Mouse")
    assert list(card_snapshot.select("?card", "?card mtg:powerValue ?power FILTER(?power >= 5)")) == [[mouse]]
    assert card_snapshot.get_values(mouse, "mtg:toughnessValue") == card_snapshot.get_values(mouse, "mtg:legalIn") == []
    assert card_snapshot.get_values(mouse, "mtg:legalityDate") == ["2024-01-01"]
    assert card_snapshot.get_values(make_card_iri("Vole"), "mtg:manaValue") == ["0.5"]
    assert card_snapshot.count('?row mtg:flavorText "Silence."@fr ; mtg:translationOf/mtg:flavorText "Quiet."@en') == 1
