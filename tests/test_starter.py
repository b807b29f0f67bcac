import re

import pytest
import yaml

from kb_server import open_base
from kb_server.ingest.base import Base
from kb_server.ingest.importer import import_files
from kb_server.models.documents import ReadOptions
from kb_server.rdf.cards import find_keyword_terms
from kb_server.rdf.namespaces import expand_name, make_card_iri, make_iri
from kb_server.resources import BUNDLED_DATA, BUNDLED_ONTOLOGY
from kb_server.starter import CITED_EDITION, _load_term_entries, load_starter_document, load_starter_terms

LANGUAGES = {"en", "fr", "ja"}
NUMBER = r"\d{3}\.\d+[a-z]*"
MECHANICS = [
    *("cipher", "haunt", "soulbond", "champion", "enchant", "equip", "imprint"),
    *("linked-exile", "linked-exile-return", "exile-until"),
]


def find_in_files(pattern, files):
    return {match for file in files for match in re.findall(pattern, file.read_text(encoding="utf-8"), re.MULTILINE)}


def list_rule_numbers():
    return {book.language: [rule.number for rule in book.rules] for book in load_starter_document().rulebooks}


@pytest.fixture(scope="module")
def triples(starter_directory):
    return [tuple(map(str, triple)) for triple in open_base(starter_directory).graph()]


def count_triples(triples, predicate, term):
    link = (expand_name(predicate), make_iri("term", term))
    return sum(item[1:] == link for item in triples)


@pytest.mark.parametrize("mechanic", MECHANICS)
@pytest.mark.slow
def test_mechanic_has_example_cards(triples, mechanic):
    assert count_triples(triples, "mtg:keyword", mechanic) >= 4


@pytest.mark.parametrize("mechanic", [*MECHANICS, "phasing"])
@pytest.mark.slow
def test_mechanic_has_notes(triples, mechanic):
    assert count_triples(triples, "mtg:about", mechanic) >= 5


def test_card_keywords_resolve_to_one_term():
    term_iris = [[make_iri("term", term.id)] for term in load_starter_terms()]
    keywords = {keyword for card in load_starter_document().cards for keyword in card.keywords}
    assert not [keyword for keyword in keywords if find_keyword_terms(keyword) not in term_iris]


def test_card_sets_are_defined():
    document = load_starter_document()
    assert {code for card in document.cards for code in card.sets} <= {item.code for item in document.sets}


def test_rule_texts_exist_in_cited_edition():
    assert set(list_rule_numbers()["en"]) <= find_in_files(
        rf"^({NUMBER})\t", [BUNDLED_DATA / "editions" / f"{CITED_EDITION}.tsv"]
    )


@pytest.mark.parametrize("language", sorted(LANGUAGES))
def test_rules_cited_by_reasoner_have_text(language):
    cited = set(
        re.findall(NUMBER, " ".join(find_in_files(r"^# cites:(.*)", BUNDLED_ONTOLOGY.glob("reasoning/**/*.ru"))))
    )
    assert cited
    assert not cited - set(list_rule_numbers()[language])


@pytest.mark.slow
def test_card_import_preserves_starter_keywords(data_directory, write_file):
    cards = '{"meta": {"date": "2026-01-01", "version": "5.2.2"}, "data": {"Chrome Mox": [%s]}}'
    mox = '{"name": "Chrome Mox", "types": ["Artifact"], "keywords": ["Flash"]}'
    import_files(Base(data_directory), [write_file("AtomicCards.json", cards % mox)], ReadOptions())
    keywords = Base(data_directory).get_snapshot().get_values(make_card_iri("Chrome Mox"), "mtg:keyword")
    assert set(keywords) == {make_iri("term", "flash"), make_iri("term", "linked-exile")}


@pytest.mark.parametrize(
    "contents",
    [["nap: {en: [a]}\nnap: {en: [b]}"], ["tap: {nap: a, nap: b}"], ["nap: {en: [a]}", "nap: {en: [b]}"]],
    ids=["top level", "nested", "across files"],
)
def test_loader_rejects_repeated_key(contents, write_file, tmp_path, monkeypatch):
    for index, content in enumerate(contents):
        path = write_file(f"terms/{index}.yaml", content)
    monkeypatch.setattr("kb_server.starter.BUNDLED_DATA", tmp_path)
    with pytest.raises(yaml.YAMLError, match="the key 'nap' is repeated") as error:
        _load_term_entries.__wrapped__()
    assert path.name in str(error.value)
