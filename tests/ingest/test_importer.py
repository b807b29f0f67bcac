import gc
import json
import shutil
import weakref

import pytest

from kb_server import BadInput, open_base
from kb_server.catalog.rules import get_rule_entry
from kb_server.ingest.base import Base
from kb_server.ingest.importer import import_files
from kb_server.models.documents import ReadOptions
from kb_server.models.segments import Segment
from kb_server.search.lookup import search_base
from kb_server.translation.check import check_translation
from tests.card_samples import make_scryfall_card, make_scryfall_ruling
from tests.samples import RULES, make_rulebook

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("data_directory")]


def read_quads(directory):
    return {str(quad) for quad in Base(directory).get_snapshot().store}


def test_repeated_import_changes_nothing(imported_rulebook):
    before = Base().get_snapshot().directory
    assert [imported.changed for imported in open_base().import_files(imported_rulebook)] == [False]
    assert Base().get_snapshot().directory == before


def test_import_order_does_not_affect_graph(data_directory, base_with, write_file):
    files = [write_file("a/rules.txt", make_rulebook("May 5, 2021")), write_file("b/rules.txt", make_rulebook())]
    expected = read_quads(base_with(*reversed(files)).directory)
    open_base().import_files(*files)
    assert read_quads(data_directory) == expected


def test_import_with_one_bad_file_changes_nothing(data_directory, write_file):
    base = open_base()
    with pytest.raises(BadInput, match=r"notes\.txt: no rules"):
        base.import_files(write_file("rules.txt", make_rulebook()), write_file("notes.txt", "Buy milk."))
    assert base.sources().sources == []
    assert not list(data_directory.glob("files/*"))


def test_snapshot_is_rebuilt_from_stored_copies(data_directory, write_file):
    file = write_file("rules.txt", make_rulebook())
    open_base().import_files(file)
    before = read_quads(data_directory)
    file.unlink()
    shutil.rmtree(data_directory / "snapshots")
    assert read_quads(data_directory) == before


def test_open_base_sees_import_by_another_instance(write_file):
    reader = open_base()
    open_base().import_files(write_file("rules.txt", make_rulebook()))
    assert "pebbles" in reader.rule("100.1").text["en"]


def test_newer_manifest_format_is_rejected_and_preserved(data_directory, write_file):
    manifest = write_file("home/manifest.json", '{"format": 99, "shelves": []}')
    with pytest.raises(BadInput, match="newer mtgkb"):
        open_base()
    assert "shelves" in manifest.read_text()


def test_remove_reverts_import(imported_rulebook, data_directory, starter_directory, tmp_path, write_file):
    newer_file = write_file("2021.txt", make_rulebook("May 5, 2021"))
    base = open_base()
    base.import_files(newer_file)
    base.remove("rules.txt")
    expected_directory = shutil.copytree(starter_directory, tmp_path / "expected")
    open_base(expected_directory).import_files(newer_file)
    assert read_quads(data_directory) == read_quads(expected_directory)
    assert [file.name for file in data_directory.glob("files/*/*")] == ["2021.txt"]


def test_corrected_file_replaces_previous_version(write_file):
    base = open_base()
    base.import_files(write_file("rules.txt", make_rulebook()))
    base.import_files(write_file("rules.txt", make_rulebook().replace("most shells", "fewest shells")))
    assert [source.name for source in base.sources().sources] == ["rules.txt"]
    assert "fewest" in base.rule("100.2").text["en"]


def test_other_edition_with_same_file_name_is_added(imported_rulebook, write_file):
    base = open_base()
    base.import_files(write_file("rules.txt", make_rulebook("May 5, 2021")))
    assert {source.edition for source in base.sources().sources} == {"2020-03-04", "2021-05-05"}


def test_conflicting_edition_date_is_reported(imported_rulebook, write_file):
    base = open_base()
    [imported] = base.import_files(write_file("autumn.txt", make_rulebook(rules=f"{RULES}\n100.3. The bag is red.\n")))
    assert "the date of rules.txt but other rules" in imported.notices[0]


def test_newer_rulings_replace_older_rulings(write_file):
    base = open_base()
    base.import_files(write_file("rulings.json", json.dumps([make_scryfall_ruling()])))
    note = make_scryfall_ruling() | {"source": "scryfall"}
    base.import_files(write_file("rulings.json", json.dumps([make_scryfall_ruling(comment="Pebbles go."), note])))
    assert [source.name for source in base.sources().sources] == ["rulings.json"]


def test_missing_stored_copy_error_suggests_remove(imported_rulebook, data_directory, write_file, mtgkb):
    for directory in ("files", "cache"):
        shutil.rmtree(data_directory / directory)
    assert 'mtgkb remove "rules.txt"' in mtgkb("import", write_file("2021.txt", make_rulebook("May 5, 2021"))).err
    assert mtgkb("remove", "rules.txt").status == 0


def test_remove_suggests_closest_source_name(imported_rulebook):
    with pytest.raises(BadInput, match=r"did you mean rules\.txt"):
        open_base().remove("rule.txt")


def test_stored_copies_survive_lost_manifest(imported_rulebook, data_directory, write_file):
    (data_directory / "manifest.json").unlink()
    open_base().import_files(write_file("2021.txt", make_rulebook("May 5, 2021")))
    assert {file.name for file in data_directory.glob("files/*/*")} == {"rules.txt", "2021.txt"}


def test_incremental_builds_equal_full_build(corpus, data_directory, tmp_path):
    names = ["mtgjson/decks/Dimir_GK1.json.xz", "scryfall/default_cards-array.json", "wiki/cipher-fr.txt"]
    names += ["mtgjson/sets/DGM.json.xz", "scryfall/rulings/single-card.json", "wiki/cipher-ja.txt"]
    files = [corpus / name for name in names]
    temporary_file = corpus / "mtgjson/sets/GTC.json.xz"
    shutil.copytree(data_directory, tmp_path / "singly")
    for file in [temporary_file, *files]:
        import_files(Base(tmp_path / "singly"), [file], ReadOptions())
    open_base(tmp_path / "singly").remove(temporary_file.name)
    import_files(Base(tmp_path / "together"), files[::-1], ReadOptions())
    assert read_quads(tmp_path / "singly") == read_quads(tmp_path / "together")


def test_removing_most_sources_preserves_the_rest(imported_rulebook, data_directory, write_file):
    base = open_base()
    before = read_quads(data_directory)
    base.import_files(write_file("cards.json", json.dumps([make_scryfall_card(f"Dormouse {n}") for n in range(400)])))
    base.import_files(write_file("2021.txt", make_rulebook("May 5, 2021")))  # so that the first snapshot is deleted
    base.remove("cards.json", "2021.txt")
    assert read_quads(data_directory) == before


def test_unrelated_termbase_with_same_name_is_added(write_file):
    base = open_base()
    base.import_files(write_file("lyon/terms.csv", "en,fr\ngraveyard,nécropole\n"))
    [imported] = base.import_files(write_file("paris/terms.csv", "en,fr\ngraveyard,ossuaire\n"))
    assert len(base.sources().sources) == 2
    assert "kept too" in imported.notices[0]


def test_superset_termbase_replaces_from_any_directory(write_file):
    base = open_base()
    base.import_files(write_file("may/terms.csv", "en,fr\ngraveyard,nécropole\n"))
    base.import_files(write_file("june/terms.csv", "en,fr\ngraveyard,nécropole\nplaymat,tapis\n"))
    assert [source.glossary for source in base.sources().sources] == [2]


@pytest.mark.parametrize("argument", ["books [old]", "books [old]/*"])
def test_import_expands_directory_and_glob(write_file, tmp_path, argument):
    write_file("books [old]/2020.txt", make_rulebook())
    write_file("books [old]/later/2021.txt", make_rulebook("May 5, 2021"))
    write_file("books [old]/.DS_Store", "x")
    write_file("books [old]/~$2020.docx", "x")
    assert [imported.name for imported in open_base().import_files(tmp_path / argument)] == ["2020.txt", "2021.txt"]


def test_glob_without_matches_is_rejected(tmp_path):
    with pytest.raises(BadInput, match=r"\*\.txt: no such file"):
        open_base().import_files(tmp_path / "*.txt")


def test_replaced_snapshot_is_garbage_collected(write_file):
    base = Base()
    replaced = weakref.ref(base.get_snapshot())
    get_rule_entry(base.get_snapshot(), "702.99")
    check_translation(base.get_snapshot(), [Segment("1", "Tap it.", "Dégagez-la.")], language="fr")
    search_base(base.get_snapshot(), "cipher")
    import_files(base, [write_file("rules.txt", make_rulebook())], ReadOptions())
    base.get_snapshot()
    gc.collect()
    assert replaced() is None
