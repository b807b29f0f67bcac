from importlib.metadata import version

import pytest

from kb_server.cli.main import build_parser
from tests.samples import make_rulebook

pytestmark = pytest.mark.slow


def test_import_prints_source_summary(mtgkb, writable_base, write_file):
    result = mtgkb("import", write_file("rules.txt", make_rulebook()))
    assert result.out == "rules.txt: rules, en, edition 2020-03-04, utf-8, 6 rules, 1 example, 2 glossary entries\n"
    (source,) = mtgkb("sources", "--json").json["sources"]
    assert source.items() >= {"name": "rules.txt", "language": "en", "rules": 6, "glossary": 2, "cards": 0}.items()
    assert mtgkb("rule", "CR 100.2", "--json").json["text"]["en"].startswith("Whoever")


@pytest.mark.parametrize(
    ("text", "expected_output"), [("暗号", "Le cryptage"), ("Last Thoughts", "{3}{U}"), ("702.99c", "Deux choses")]
)
def test_lookup_prints_entry_in_requested_language(mtgkb, text, expected_output):
    assert expected_output in mtgkb("lookup", text, "--lang", "fr").out


def test_lookup_without_results_exits_with_1(mtgkb):
    result = mtgkb("lookup", "zzzzqqqq", "--json")
    assert (result.status, result.json["results"]) == (1, [])


@pytest.mark.parametrize(
    "arguments",
    [
        ["import", "missing.txt"],
        ["import", "."],
        ["import", __file__],
        ["import", __file__, "--encoding", "nonsense"],
        ["import", __file__, "--edition", "soon"],
        ["rule", "seven"],
        ["lookup", "cipher", "--lang", "tlh"],
        ["reason", "missing.yaml"],
        ["serve", "--port", "99999"],
        ["dance"],
    ],
)
def test_bad_input_prints_one_line_and_exits_with_2(mtgkb, writable_base, arguments):
    result = mtgkb(*arguments)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)


def test_unaligned_undated_quotation_suggests_edition_option(mtgkb, writable_base, write_file):
    page = write_file("page.txt", "100.2. Le joueur qui a le plus de coquillages est le gagnant de la partie.\n")
    mtgkb("import", write_file("rules.txt", make_rulebook()))
    assert "--edition" in mtgkb("import", page).err
    assert mtgkb("import", page, "--edition", "2020-03-04").err == ""
    assert "coquillages" in mtgkb("rule", "100.2", "--json").json["text"]["fr"]


def test_no_arguments_prints_help(mtgkb):
    result = mtgkb()
    assert (result.status, result.out) == (0, build_parser().format_help())


def test_version_option_prints_package_version(mtgkb, capsys):
    with pytest.raises(SystemExit, match="0"):
        mtgkb("--version")
    assert capsys.readouterr().out == f"mtgkb {version('mtgkb')}\n"


def test_build_notice_is_printed_only_when_building(mtgkb, empty_directory, monkeypatch):
    monkeypatch.setenv("MTGKB_HOME", str(empty_directory))
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert mtgkb("sources").err.startswith("Building the base")
    assert mtgkb("sources").err == ""


def test_rule_prints_only_requested_language(mtgkb):
    output = mtgkb("rule", "702.99c", "--lang", "fr").out
    assert ("[fr]" in output, "[en]" in output, "Under Cipher" in output) == (True, False, True)
