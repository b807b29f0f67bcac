"""The manual's examples run, its links resolve, and it lists every command and option.

tests/test_settings.py checks that it lists every setting.
"""

import argparse
import doctest
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import pytest
import yaml

from kb_server.cli.main import build_parser
from tests.conftest import skip_outside_ci, start_server
from tests.doc_samples import save_samples

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
DOCUMENTED_URL = "http://127.0.0.1:8000"
FENCE = re.compile(r"^```(\w*) *(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
# These install the product, or check it, so the tests cannot run them.
SETUP_PROGRAMS = {"pip", "py", "python", "python3", "source", ".venv\\Scripts\\activate", "pytest", ".ci/run", "export"}
# Blocks for other programs, and diagrams.
SKIPPED_LANGUAGES = {"text", "nginx", "sql", "json", "toml", "po", "csv", "js", "turtle"}

parametrize_pages = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


class Block(NamedTuple):
    """A fence that names a file after its language is saved as that file, for the commands below it."""

    language: str
    file_name: str
    text: str


def read_page(page):
    return page.read_text(encoding="utf-8")


def extract_prose(page):
    return FENCE.sub("", read_page(page))


def parse_commands(block):
    """Yield the arguments of each command in `block`, with the expected output of a `console` block."""
    rest = block.text.replace("\\\n", "").splitlines(keepends=True)
    while rest:
        line = rest.pop(0).removeprefix("$ ")
        while (words := split_command(line)) is None:
            line += rest.pop(0)
        expected_output = ""
        while block.language == "console" and rest and not rest[0].startswith("$ "):
            expected_output += rest.pop(0)
        if words:
            yield words, expected_output


def split_command(line):
    """Return the arguments of `line`, or None if a quotation is unclosed."""
    try:
        return shlex.split(line.replace("\\", "\\\\") if line.startswith(".venv") else line, comments=True)
    except ValueError:
        return None


class ExampleRunner:
    """Runs a page's blocks in order, in a directory of sample files."""

    def __init__(self, mtgkb, data_directory, site, started_servers):
        self.mtgkb, self.data_directory, self.site, self.started_servers = mtgkb, data_directory, site, started_servers

    def run_block(self, block):
        if block.file_name:
            Path(block.file_name).write_text(block.text, encoding="utf-8")
        text = block.text.replace(DOCUMENTED_URL, self.site)
        match block.language:
            case "sh" | "console" | "bat":
                for words, expected_output in parse_commands(block._replace(text=text)):
                    assert_output_matches(expected_output, self.run(*words))
            case "sparql":
                Path("block.rq").write_text(text, encoding="utf-8")
                self.run("mtgkb", "query", "block.rq")
            case "yaml":
                if "events" in yaml.safe_load(text):
                    Path("block.yaml").write_text(text, encoding="utf-8")
                    steps = self.mtgkb("reason", "block.yaml", "--json").json["steps"]
                    assert "refused" not in {item["kind"] for step in steps for item in step["conclusions"]}
            case "python":
                capture_output(sys.executable, "-c", text)
            case "pycon":
                session, report = doctest.DocTestParser().get_doctest(text, {}, "block", None, 0), []
                assert not doctest.DocTestRunner(verbose=False).run(session, out=report.append).failed, "".join(report)
            case other:
                assert other in SKIPPED_LANGUAGES

    def run(self, program, *arguments):
        assert not {"|", "&&", ">", "<", ";"} & set(arguments), "write one command a line"
        match program, arguments:
            case "mtgkb", ("fetch", *options):  # Only parsed, as it would use the network.
                build_parser().parse_args(arguments)
                if not options:  # Samples replace the downloads.
                    self.run("mtgkb", "import", "GTC.json")
            case "mtgkb", ("serve", *options):
                self.serve(*(option for option in options if option != "&"))
            case "mtgkb", _:
                run = self.mtgkb(*arguments)
                assert run.status in ((0, 1) if arguments[0] in ("check", "audit") else (0,)), (arguments, run.err)
                return run.out
            case "curl", _:
                return self.run_curl(*arguments)
            case _:
                assert program in SETUP_PROGRAMS
        return ""

    def serve(self, *options):
        """Start a server on a free loopback port, once for each distinct root path and worker count."""
        parsed = vars(build_parser().parse_args(["serve", *options]))
        if (key := (parsed["root_path"], parsed["workers"])) not in self.started_servers:
            self.started_servers.add(key)
            with start_server(self.data_directory, *options, "--host", "127.0.0.1", "--port", "0") as (_, client):
                assert client.get("health").json()["status"] == "ok"

    def run_curl(self, *arguments):
        if not shutil.which("curl"):
            skip_outside_ci("curl is not installed")
        urls = [item for item in arguments if re.match(r"\w+://", item)]
        assert urls and all(item.startswith(f"{self.site}/") for item in urls)
        return capture_output("curl", "--silent", "--show-error", "--fail-with-body", "--noproxy", "*", *arguments)


def capture_output(*command):
    process = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", timeout=60)
    assert process.returncode == 0, (command, process.stdout, process.stderr)
    return process.stdout


def assert_output_matches(expected_output, output):
    """Compare as doctest does: `...` matches any text."""
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert not expected_output or doctest.OutputChecker().check_output(expected_output, output, flags), output


@pytest.fixture(scope="module")
def started_servers():
    return set()


@pytest.mark.parametrize("page", [page for page in PAGES if FENCE.search(read_page(page))], ids=lambda page: page.name)
def test_examples_print_documented_output(page, mtgkb, data_directory, site, started_servers, tmp_path):
    save_samples(tmp_path)
    runner = ExampleRunner(mtgkb, data_directory, site, started_servers)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path)
        for block in FENCE.findall(read_page(page)):
            runner.run_block(Block(*block))


@parametrize_pages
def test_commands_are_fenced(page):
    assert re.findall(r"^ {2,}(?:\$ )?(?:mtgkb|curl) .*", extract_prose(page), re.MULTILINE) == []


def get_subcommands():
    (action,) = (item for item in build_parser()._actions if isinstance(item, argparse._SubParsersAction))
    return action.choices


def find_options(text):
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))


@parametrize_pages
def test_inline_commands_and_options_exist(page):
    for name, rest in re.findall(r"`mtgkb ([a-z]+)([^`]*)`", extract_prose(page)):
        assert find_options(rest) <= set(get_subcommands()[name]._option_string_actions), name


@pytest.mark.parametrize("name", get_subcommands())
def test_command_reference_lists_subcommand_options(name):
    (row,) = re.findall(rf"^\| \[`{name}\b.*", read_page(ROOT / "docs" / "commands.md"), re.MULTILINE)
    listed = find_options(" ".join(re.findall("`(.*?)`", row)))
    assert listed == set(get_subcommands()[name]._option_string_actions) - {"-h", "--help", "--output"}


def test_command_reference_lists_global_options():
    assert set(build_parser()._option_string_actions) - {"-h"} <= find_options(read_page(ROOT / "docs" / "commands.md"))


def find_links(page):
    """Yield the file and anchor of each relative link in `page`."""
    for target in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", re.sub("`[^`]*`", "", extract_prose(page))):
        path, _, anchor = unquote(target).partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def list_anchors(page):
    headings = re.findall(r"^#+ (.*)", extract_prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@parametrize_pages
def test_relative_links_resolve(page):
    broken = [
        (file, anchor)
        for file, anchor in find_links(page)
        if not file.exists() or (anchor and anchor not in list_anchors(file))
    ]
    assert broken == []


def test_readme_links_to_every_page():
    readme, *others = PAGES
    assert set(others) - {file for file, _ in find_links(readme)} == set()
