import csv
import io

import pytest
import rdflib
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from openpyxl import load_workbook
from pyoxigraph import DefaultGraph, RdfFormat, parse

from kb_server.ingest.base import Base
from kb_server.parsers.tables.sheets import escape_cell, unescape_cell
from kb_server.translation.export.formats import export_base
from kb_server.translation.export.spreadsheets import encode_csv, encode_xlsx
from kb_server.translation.terminology.matching import load_terms


def export_bytes(snapshot, format, language=None):
    stream = io.BytesIO()
    export_base(snapshot, format, stream, language)
    return stream.getvalue()


def test_tbx_conforms_to_core_schema_and_basic_categories(starter, corpus):
    root = etree.fromstring(export_bytes(starter, "tbx"))
    etree.RelaxNG(file=str(corpus / "formats/schemas/TBXcoreStructV03.rng")).assertValid(root)
    # The Schematron needs XPath 2, so only its lists of values are applied.
    permitted = (corpus / "formats/schemas/TBX-Basic_DCA.sch").read_text(encoding="utf-8")
    used = {*root.xpath("*//*/@type"), *root.xpath("//*[@type='administrativeStatus']/text()")}
    assert [value for value in used if f".='{value}'" not in permitted] == []
    definitions = root.xpath("//*[@type='definition']")
    assert definitions
    assert all("model-written" in definition.getnext().text for definition in definitions)


def test_tmx_is_valid_and_contains_terms_and_rules(wiki_base, corpus):
    root = etree.fromstring(export_bytes(wiki_base.get_snapshot(), "tmx"))
    etree.DTD(str(corpus / "formats/schemas/tmx14.dtd")).assertValid(root)
    assert root.xpath("//tu[prop='cipher']/tuv[@xml:lang='fr']/seg/text()") == ["cryptage"]
    assert root.xpath("//tu[prop/@type='x-rule']")


def test_model_labelled_translation_is_marked_in_omegat_and_omitted_from_tmx(starter):
    rows = csv.DictReader(io.StringIO(export_bytes(starter, "csv").decode("utf-8-sig")))
    term = next(row for row in rows if row["fr evidence"] == "model")
    assert f"{term['en']}\t{term['fr']}\tmodel-labelled" in export_bytes(starter, "omegat", "fr").decode()
    assert not etree.fromstring(export_bytes(starter, "tmx", "fr")).xpath("//tu[prop=$id]", id=term["id"])


@pytest.mark.slow
def test_csv_has_empty_cell_for_missing_translation(base_with, write_file):
    snapshot = base_with(write_file("team.csv", "en,fr,ja\nplaymat,,プレイマット\n")).get_snapshot()
    rows = csv.DictReader(io.StringIO(export_bytes(snapshot, "csv").decode("utf-8-sig")))
    assert [(row["en"], row["ja"]) for row in rows if row["fr"] == ""] == [("playmat", "プレイマット")]


@pytest.mark.slow
def test_skos_contains_only_requested_language(starter):
    graph = rdflib.Graph().parse(data=export_bytes(starter, "skos", "ja"), format="turtle")
    assert {label.language for label in graph.objects(None, rdflib.SKOS.prefLabel)} == {"en", "ja"}


@pytest.mark.parametrize(("format", "syntax"), [("turtle", RdfFormat.TURTLE), ("nquads", RdfFormat.N_QUADS)])
@pytest.mark.slow
def test_rdf_export_contains_all_triples(starter, format, syntax):
    triples = {quad.triple for quad in parse(export_bytes(starter, format), syntax)}
    assert len(triples) == len(list(starter.store.quads_for_pattern(None, None, None, DefaultGraph())))


@pytest.mark.parametrize("options", [["tbx"], ["csv"], ["xlsx"], ["omegat", "--lang", "fr"]], ids=str)
@pytest.mark.slow
def test_importing_an_export_changes_no_term(mtgkb, starter, tmp_path, options):
    def collect_labels(snapshot):
        return {
            (term.id, language, label.text, label.status, label.reading, term.notes)
            for term in load_terms(snapshot)
            for language, labels in term.labels.items()
            for label in labels
        }

    assert mtgkb("export", "-o", tmp_path / "export", "--format", *options).status == 0
    assert mtgkb("import", tmp_path / "export").status == 0
    assert collect_labels(Base().get_snapshot()) ^ collect_labels(starter) == set()


@pytest.mark.slow
def test_failed_export_preserves_existing_file(mtgkb, write_file):
    file = write_file("out/glossary.txt", "previous")
    assert mtgkb("export", "--format", "omegat", "-o", file).status == 2
    assert [path.read_bytes() for path in file.parent.iterdir()] == [b"previous"]


def test_spreadsheets_store_formulas_as_text():
    rows = [["term"], ["+1/+1"], ["=x"], ["<r>x</r>"]]
    assert encode_csv(rows).decode("utf-8-sig").split() == ["term", "'+1/+1", "'=x", "<r>x</r>"]
    cells = load_workbook(io.BytesIO(encode_xlsx(rows))).active["A"]
    assert [(cell.value, cell.data_type) for cell in cells] == [(text, "s") for [text] in rows]


@given(st.text("'=+-@ a"))
@pytest.mark.slow
def test_escaped_cell_round_trips(text):
    assert not escape_cell(text).startswith(("=", "+", "-", "@"))
    assert unescape_cell(escape_cell(text)) == text


@pytest.mark.parametrize("format", ["turtle", "skos"])
@pytest.mark.slow
def test_turtle_has_no_escaped_names(starter, format):
    assert b"\\/" not in export_bytes(starter, format)
