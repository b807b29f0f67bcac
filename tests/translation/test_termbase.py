import pytest

from kb_server import open_base
from kb_server.ingest.base import Base
from kb_server.models.documents import ReadOptions
from kb_server.parsers.dispatch import read_document
from kb_server.settings import Settings
from kb_server.translation.terminology.matching import load_terms
from tests.rdf.test_shapes import find_shape_violations, find_undeclared_iris

TERMBASE = "en,fr,status\ngraveyard,nécropole,\ngraveyard,tombeau,forbidden\nplaymat,tapis de jeu,\n"


def list_expected_terms(mtgkb, source, target):
    findings = mtgkb("check", "--source", source, "--target", target, "--lang", "fr", "--json").json["findings"]
    return [finding["expected"] for finding in findings]


@pytest.mark.parametrize(
    "table",
    [
        "en,ja,reading,status,note\nflying,飛行,ひこう,,vu\nflying,飛翔,,forbidden,\n",
        "用語集\n\n原文\t日本語\t読み\t禁止\t備考\nflying\t飛行\tひこう\t飛翔\tvu\n",
        "en,ja,kana,Forbidden,notes\nflying,飛行,ひこう,no,vu\nflying,飛翔,,YES,\n",
        "Commentaire;Japonais;Anglais;ja reading;Japonais interdit\nvu;飛行;flying;ひこう;飛翔\n",
        "id,language,term,status,reading,note\n7,en,flying,,,vu\n7,ja,飛行,preferred,ひこう,\n7,ja,飛翔,deprecated,,\n",
    ],
    ids=range(5),
)
def test_table_layouts_give_same_entry(write_file, table):
    [entry] = read_document(write_file("team.txt", table), "team.txt", ReadOptions(), Settings()).terms
    assert entry.notes == ("vu",)
    assert {(form.language, form.text, form.status, form.reading) for form in entry.forms} == {
        ("en", "flying", "preferred", None),
        ("ja", "飛行", "preferred", "ひこう"),
        ("ja", "飛翔", "forbidden", None),
    }


@pytest.mark.slow
def test_import_rejects_unknown_status_and_names_row(mtgkb, write_file):
    result = mtgkb("import", write_file("team.csv", TERMBASE.replace("forbidden", "maybe")))
    assert result.status == 2
    assert "team.csv: row 3: the status 'maybe'" in result.err


def test_public_samples_import_and_conform_to_shapes(mtgkb, corpus, write_file):
    assert mtgkb("import", *(corpus / "formats/tbx").iterdir(), write_file("team.csv", TERMBASE)).status == 0
    assert [source["kind"] for source in mtgkb("sources", "--json").json["sources"]] == ["termbase"] * 6
    assert mtgkb("lookup", "nécropole", "--json").json["results"][0]["labels"]["en"] == "graveyard"
    graph = open_base().graph()
    assert not find_shape_violations(graph)
    assert not find_undeclared_iris(graph)


@pytest.mark.slow
def test_termbase_overrides_starter_until_removed(mtgkb, write_file):
    mtgkb("import", write_file("team.csv", TERMBASE))
    assert list_expected_terms(mtgkb, "your graveyard", "votre nécropole") == []
    assert list_expected_terms(mtgkb, "your graveyard", "votre cimetière") == ["nécropole"]
    assert list_expected_terms(mtgkb, "your graveyard", "votre tombeau") == ["nécropole"]
    assert list_expected_terms(mtgkb, "your playmat", "votre nappe") == ["tapis de jeu"]
    assert "graveyard\tnécropole" in mtgkb("export", "--format", "omegat", "--lang", "fr").out
    mtgkb("remove", "team.csv")
    assert list_expected_terms(mtgkb, "your graveyard", "votre nécropole") == ["cimetière"]


@pytest.mark.slow
def test_termbase_can_prefer_label_that_starter_rejects(mtgkb, write_file):
    assert list_expected_terms(mtgkb, "Exile it.", "Bannissez-la.")
    assert list_expected_terms(mtgkb, "your library", "votre librairie")
    mtgkb("import", write_file("team.csv", "en,fr\nlibrary,librairie\nexile,bannir\n"))
    assert (
        list_expected_terms(mtgkb, "your library", "votre librairie")
        == list_expected_terms(mtgkb, "Exile it.", "Bannissez-la.")
        == []
    )


@pytest.mark.slow
def test_reimport_replaces_termbase_only_in_same_language(mtgkb, write_file):
    for table in (TERMBASE, "en,ja\ngraveyard,墓場\n", "en,fr\ngraveyard,ossuaire\n"):
        mtgkb("import", write_file("team.csv", table))
    texts = {
        label.text for term in load_terms(Base().get_snapshot()) for labels in term.labels.values() for label in labels
    }
    assert texts & {"ossuaire", "墓場", "nécropole", "playmat"} == {"ossuaire", "墓場"}


@pytest.mark.slow
def test_replaced_label_is_reported_despite_matching_config(mtgkb, write_file):
    mtgkb("import", write_file("team.csv", "en,fr\nsuspect,soupçonner\nmutate,métamorphoser\n"))
    assert list_expected_terms(mtgkb, "Suspect it.", "Suspectez-la.") == ["soupçonner"]
    assert list_expected_terms(mtgkb, "Suspect it.", "Soupçonnez-la.") == []
    assert list_expected_terms(mtgkb, "It mutates.", "Elle mute.") == ["métamorphoser"]
