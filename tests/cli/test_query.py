import io
import json

import pytest

from kb_server.cli.main import main
from kb_server.sparql.library import load_library

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("data_directory")]

LABEL = 'SELECT ?term { ?term skos:prefLabel "暗号"@ja ; a skos:Concept }'
CIPHER = "https://w3id.org/mtgkb/term/cipher"


def test_library_query_runs_by_name(capsys):
    assert main(["query", "cards-by-keyword"]) == 0
    assert len(json.loads(capsys.readouterr().out)["results"]["bindings"]) == 15


def test_query_without_arguments_lists_library(capsys):
    assert main(["query"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == list(load_library())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_query_file_is_decoded_in_any_encoding(capsys, tmp_path, encoding):
    file = tmp_path / "label.rq"
    file.write_text(f"# この用語を日本語の名前で探します。\n{LABEL}\n", encoding=encoding, newline="\r\n")
    assert main(["query", str(file), "--format", "csv"]) == 0
    assert capsys.readouterr().out.split() == ["term", CIPHER]


def test_dash_reads_standard_input(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(LABEL.encode()), encoding="utf-8"))
    assert main(["query", "-", "--format", "tsv"]) == 0
    assert capsys.readouterr().out.split() == ["?term", f"<{CIPHER}>"]


def test_syntax_error_reports_file_and_location(capsys, tmp_path):
    file = tmp_path / "broken.rq"
    file.write_text("SELECT * {\n ?s ?p }", encoding="utf-8")
    assert main(["query", str(file)]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert "broken.rq: syntax error at line 2, column 8" in err


@pytest.mark.parametrize("name", ["no-such-query", "SELECT * { ?s ?p ?o }" * 50], ids=["name", "query text"])
def test_unknown_query_name_suggests_library(capsys, name):
    assert main(["query", name]) == 2
    assert "neither a file nor a library query" in capsys.readouterr().err
