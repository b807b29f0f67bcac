import json
import shutil
from itertools import permutations

import pytest
from fastapi.testclient import TestClient

from kb_server import open_base
from kb_server.catalog.cards import get_card_entry
from kb_server.catalog.names import find_by_name, find_cards_by_name
from kb_server.ingest.base import Base
from kb_server.ingest.importer import import_files
from kb_server.models.documents import ReadOptions
from kb_server.parsers.dispatch import read_document
from kb_server.rdf.card_merge import merge_cards
from kb_server.rdf.cards import generate_card_source_triples
from kb_server.rdf.namespaces import Source, make_card_iri, make_iri
from kb_server.settings import Settings
from kb_server.web.app import create_app
from tests.card_samples import FRENCH, TEXT, make_card_row, make_scryfall_card, make_scryfall_ruling, make_set_file
from tests.rdf.test_shapes import find_shape_violations, find_undeclared_iris

pytestmark = pytest.mark.slow

RENAMED = FRENCH | {"name": "Loir des mousses"}
FILES = {
    "old": make_set_file(
        make_card_row(text="Old words.", originalText="As it was.", foreignData=[FRENCH]), date="2020-01-01"
    ),
    "new": make_set_file(
        make_card_row(keywords=["Deep nap", "Cipher"], foreignData=[RENAMED]),
        make_card_row(
            "Soon // Late", faceName="Late", foreignData=[FRENCH | {"name": "Tôt // Tard", "faceName": "Tard"}]
        ),
        code="CCC",
        released="2023-01-01",
    ),
    "earlier date": make_set_file(make_card_row("Other"), code="CCC", released="2001-01-01"),
    "scryfall": json.dumps([make_scryfall_card(lang="ja", printed_name="苔（こけ）の鼠", printed_text="<眠る>。")]),
    "rulings": json.dumps([make_scryfall_ruling(), make_scryfall_ruling("Not loaded", "It waits.")]),
}


@pytest.fixture(scope="module")
def card_base(starter_directory, tmp_path_factory):
    """Build one base with the card files, for tests that do not modify it."""
    directory = tmp_path_factory.mktemp("cards")
    paths = [directory / name for name in FILES if name != "earlier date"]
    for path in paths:
        path.write_text(FILES[path.name], "utf-8")
    base = Base(shutil.copytree(starter_directory, directory / "base"), Settings())
    import_files(base, paths, ReadOptions())
    return base


@pytest.fixture
def sources(write_file):
    return [
        Source(name, read_document(write_file(name, FILES[name]), name, ReadOptions(), Settings())) for name in FILES
    ]


def test_card_entry_merges_all_sources(card_base):
    card = get_card_entry(card_base.get_snapshot(), make_card_iri("Mossy Dormouse"))
    (face,) = card.faces
    assert card.labels == {"en": "Mossy Dormouse", "fr": "Loir des mousses", "ja": "苔の鼠"}
    assert face.text == TEXT
    assert [(translation.sets[0].code, translation.original_text) for translation in face.translations] == [
        ("CCC", None),
        ("AAA", "As it was."),
        ("BBB", None),
    ]
    assert [ruling.text for ruling in card.rulings] == ["Pebbles stay."]
    assert [keyword.iri for keyword in card.keywords] == [make_iri("term", "cipher"), make_iri("term", "deep-nap")]


def test_name_lookup_matches_every_name_and_reading(card_base):
    snapshot = card_base.get_snapshot()
    for name in ("loir moussu", "Loir des mousses", "こけの鼠"):
        assert find_cards_by_name(snapshot, name) == [make_card_iri("Mossy Dormouse")]
    for name in ("Late", "tot", "Tôt // Tard"):
        assert find_cards_by_name(snapshot, name) == [make_card_iri("Soon // Late")]
    assert find_by_name(snapshot, "deep nap") == [make_iri("term", "deep-nap")]


def test_page_and_command_render_merged_card(card_base, mtgkb, monkeypatch):
    monkeypatch.setenv("MTGKB_HOME", str(card_base.directory))
    page = TestClient(create_app(card_base)).get("/card/mossy-dormouse").text
    output = mtgkb("lookup", "Mossy Dormouse").out
    for expected in (TEXT, FRENCH["text"], "Pebbles stay."):
        assert expected in page
        assert expected in output
    assert "&lt;眠る&gt;" in page


def test_imported_cards_conform_to_ontology(card_base, corpus, tmp_path):
    base = Base(shutil.copytree(card_base.directory, tmp_path / "copy"))
    real = [*(corpus / "mtgjson/atomic").iterdir(), corpus / "scryfall/test_cards.jsonl"]
    import_files(base, [*real, corpus / "mtgjson/decks/BlueBlack_FIN.json.xz"], ReadOptions())
    graph = open_base(base.directory).graph()
    assert not find_shape_violations(graph)
    assert not find_undeclared_iris(graph)


def test_incremental_merge_is_order_independent(sources):
    expected = set(merge_cards(sources, sources).triples)
    for order in permutations(sources):
        triples = set()
        for count, added in enumerate(order):
            triples -= set(merge_cards(order[:count], [added]).triples)
            triples |= set(merge_cards(order[: count + 1], [added]).triples)
        assert triples == expected


def test_merged_triples_are_disjoint_from_source_triples(sources):
    source_triples = {triple for source in sources for triple in generate_card_source_triples(source)}
    assert source_triples.isdisjoint(merge_cards(sources, sources).triples)


def test_keyword_list_adds_missing_terms(write_file, data_directory):
    base = open_base()
    base.import_files(write_file("Keywords.json", '{"meta": {}, "data": {"keywordAbilities": ["Flying", "Zorblax"]}}'))
    assert base.lookup("zorblax").results[0].labels == {"en": "zorblax"}


PLAYTEST = make_scryfall_card(oracle_id="a-joke", oracle_text="Snore.", legalities={"vintage": "not_legal"}, set="joke")
NAMESAKES = {
    "playtest": json.dumps([PLAYTEST, make_scryfall_ruling(comment="Loudly.") | {"oracle_id": "a-joke"}]),
    "real": make_set_file(make_card_row(legalities={"vintage": "Legal"}), make_card_row(identifiers={})),
}


def test_namesakes_stay_distinct_and_name_resolves_to_legal_card(write_file, data_directory):
    base = open_base()
    for name, content in NAMESAKES.items():
        base.import_files(write_file(name, content))
    snapshot = Base(data_directory).get_snapshot()
    real, playtest = (get_card_entry(snapshot, result.iri) for result in base.lookup("Mossy Dormouse").results)
    assert (real.faces[0].text, real.rulings) == (TEXT, [])
    assert (playtest.faces[0].text, playtest.rulings[0].text) == ("Snore.", "Loudly.")
    assert find_cards_by_name(snapshot, "Mossy Dormouse") == [real.iri] == [make_card_iri("Mossy Dormouse")]
    assert "Snore." in TestClient(create_app(Base(data_directory))).get(playtest.iri.removeprefix(make_iri()[:-1])).text
    assert not find_shape_violations(base.graph())


def test_namesake_inherits_iri_of_removed_card(write_file, tmp_path, starter_directory):
    for name in ("alone", "left"):
        shutil.copytree(starter_directory, tmp_path / name)
    playtest, real = (write_file(name, content) for name, content in NAMESAKES.items())
    open_base(tmp_path / "alone").import_files(playtest)
    open_base(tmp_path / "left").import_files(playtest, real)
    open_base(tmp_path / "left").remove("real")
    assert set(Base(tmp_path / "left").get_snapshot().store) == set(Base(tmp_path / "alone").get_snapshot().store)


def test_card_source_lists_its_languages(card_base):
    languages = {source.name: source.languages for source in open_base(card_base.directory).sources().sources}
    assert languages == {"old": ["en", "fr"], "new": ["en", "fr"], "scryfall": ["en", "ja"], "rulings": ["en"]}
