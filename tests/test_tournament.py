import shutil

import pyshacl
import pytest
import rdflib
from fastapi.testclient import TestClient

from kb_server.ingest.base import Base
from kb_server.ingest.importer import import_files
from kb_server.models.documents import ReadOptions
from kb_server.rdf.namespaces import BASE_IRI
from kb_server.resources import BUNDLED_ONTOLOGY
from kb_server.search.lookup import search_base
from kb_server.web.app import create_app
from tests.tournament_samples import GUIDE, make_document_pdf

NEW, OLD = "document/ipg/2021-03-03", "document/ipg/2019-03-03"


@pytest.fixture(scope="module")
def base(starter_directory, tmp_path_factory):
    """A base with two editions of the guide, the older imported first."""
    base = Base(shutil.copytree(starter_directory, tmp_path_factory.mktemp("base"), dirs_exist_ok=True))
    for year in ("2019", "2021"):
        file = tmp_path_factory.mktemp("files") / f"{year}.pdf"
        file.write_bytes(make_document_pdf(GUIDE.replace("2021", year)))
        import_files(base, [file], ReadOptions())
    return base


def search_paths(base, text):
    return [result.iri.removeprefix(BASE_IRI) for result in search_base(base.get_snapshot(), text).results]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *((text, [f"{NEW}/2.1", f"{OLD}/2.1"]) for text in ("IPG 2.1", "ipg2.1", "ＩＰＧ ２．１", "IPG section 2.1.")),
        ("IPG 2.1 2019", [f"{OLD}/2.1"]),
        ("IPG appendix b", [f"{NEW}/B", f"{OLD}/B"]),
        *((text, []) for text in ("IPG 2.9", "IPG 21", "MTR 2.1", "IPG 100.1")),
    ],
)
def test_citation_finds_only_its_section(base, text, expected):
    assert search_paths(base, text) == expected


@pytest.mark.parametrize(
    "text", ["dropped pebble", "droped pebble", "IPG dropped pebble", "under the tablecloth", "IPG 2.1 remedy"]
)
def test_title_or_text_finds_newest_section_first(base, text):
    assert search_paths(base, text)[0] == f"{NEW}/2.1"


def test_section_text_ranks_after_rules(base):
    kinds = [result.kind for result in search_base(base.get_snapshot(), "each player", 500).results]
    assert "rule" in kinds[: kinds.index("section")]
    assert kinds[kinds.index("section") - 1] != "card"


def test_section_numbers_are_not_rule_numbers(base, starter):
    assert search_paths(base, "2")[0].startswith("edition/")
    for pattern in ("?edition a mtg:Edition", "?version a mtg:RuleVersion", "?text mtg:mentions ?version"):
        assert base.get_snapshot().count(pattern) == starter.count(pattern)


def test_pages_json_and_triples(base):
    with TestClient(create_app(base), headers={"Accept": "text/html"}) as client:
        assert f'href="/{NEW}"' in client.get("/rules").text
        assert f'href="/{NEW}/2.1"' in client.get("/search?q=ipg").text
        assert "Game Loss" in client.get("/search?q=ipg+2.1").text
        assert "Dropped Pebble (2019-03-03)" in client.get("/search?q=ipg+2.1&limit=5").text
        assert "not the current edition" in client.get(f"/{OLD}/2.1").text
        page = client.get(f"/{NEW}/1.1").text
        assert "&lt;b&gt;opponent" in page
        assert "rule 100.1 and section 2.1" in page
        assert client.get(f"/{NEW}/9.9").status_code == 404
        chapter = client.get(f"/api/entity/{NEW}/2").json()
        assert [part["iri"] for part in chapter["parts"]] == [f"{BASE_IRI}{NEW}/2.1", f"{BASE_IRI}{NEW}/2.2"]
        turtle = "".join(client.get(f"/{path}?format=turtle").text for path in (NEW, "source/2021.pdf"))
    assert "tablecloth" in turtle
    shapes = rdflib.Graph().parse(BUNDLED_ONTOLOGY / "shapes.ttl")
    conforms, _, report = pyshacl.validate(rdflib.Graph().parse(data=turtle), shacl_graph=shapes)
    assert conforms, report


def test_commands_import_revise_and_remove_document(mtgkb, write_file):
    file = write_file("guide.pdf", make_document_pdf(GUIDE))
    assert mtgkb("import", file).out == "guide.pdf: tournament, en, IPG of 2021-03-03, pdf, 8 sections\n"
    assert "Penalty: Game Loss" in mtgkb("lookup", "IPG", "2.1").out
    assert "IPG Appendix B Timing" in mtgkb("lookup", "IPG").out
    revision = make_document_pdf(GUIDE.replace("tablecloth", "floorboards"))
    assert "different texts" in mtgkb("import", write_file("other.pdf", revision)).err
    assert "cut-off PDF" in mtgkb("import", write_file("truncated.pdf", revision[:300])).err
    assert mtgkb("import", write_file("guide.pdf", revision)).status == 0
    assert "Dropped Pebble" in mtgkb("lookup", "floorboards").out
    assert [source["sections"] for source in mtgkb("sources", "--json").json["sources"]] == [8]
    assert mtgkb("remove", "guide.pdf").status == 0
    assert "nothing found" in mtgkb("lookup", "floorboards").err


def test_real_documents_are_found(corpus, base_with):
    base = base_with(corpus / "tournament")
    assert search_paths(base, "missed trigger")[0] == "document/ipg/2024-09-23/2.1"
    assert search_paths(base, "MTR 4.2") == ["document/mtr/2025-04-21/4.2"]
