"""The commands `query` and `reason`."""

import argparse
import os
import sys

from kb_server.cli.common import Subparsers, add_command, open_snapshot, print_json, read_input
from kb_server.errors import BadInput
lazy from kb_server.ingest.base import Base
lazy from kb_server.parsers.decoding.text import decode_source_text
lazy from kb_server.rdf.snapshot import Snapshot
lazy from kb_server.reasoner.explanation.outcome import Outcome
lazy from kb_server.reasoner.explanation.report import format_transcript
lazy from kb_server.reasoner.rdf import query_outcome, serialize_outcome
lazy from kb_server.reasoner.runner import run_scenario
lazy from kb_server.reasoner.scenario.examples import get_example, list_examples
lazy from kb_server.sparql.formats import get_formats_by_name
lazy from kb_server.sparql.library import collect_arguments, list_queries, load_library
lazy from kb_server.sparql.pool import QueryPool


def add_query_commands(commands: Subparsers) -> None:
    parser = add_command(commands, "query", run_query_command, "run a SPARQL query, or list the library's")
    parser.add_argument("query", nargs="?", metavar="NAME|FILE|-", help="a library query, a file or standard input")
    parser.add_argument("arguments", nargs="*", metavar="KEY=VALUE", help="the arguments of a library query")
    parser.add_argument("--param", action="append", default=[], metavar="KEY=VALUE", help="the same, as an option")
    parser.add_argument(
        "--format", help="json (the default), xml, csv, tsv; turtle (for graphs), ntriples, jsonld, rdfxml"
    )
    parser.add_argument("--json", dest="format", action="store_const", const="json", help="the same as --format json")

    parser = add_command(
        commands, "reason", run_reason_command, "play a scenario, citing the rule behind each conclusion"
    )
    input_group, output_group = parser.add_mutually_exclusive_group(), parser.add_mutually_exclusive_group()
    input_group.add_argument(
        "file", nargs="?", metavar="FILE", help="a scenario in YAML or JSON, or - for standard input"
    )
    input_group.add_argument(
        "--example", metavar="NAME", help="play a worked example; with no scenario, they are listed"
    )
    parser.add_argument("--lang", default="en", metavar="L", help="the language of the conclusions (default: en)")
    parser.add_argument("--proof", action="store_true", help="show each conclusion's premises and cited text")
    output_group.add_argument(
        "--why",
        action="append",
        default=[],
        metavar="STEP|LINK[:NAME]",
        help="why nothing triggered at that step, or why a link of that kind no longer holds",
    )
    output_group.add_argument(
        "--query", metavar="Q", help="SPARQL over the outcome and the base: text, file or library name"
    )
    parser.add_argument("--format", help="json, or RDF: turtle, ntriples, jsonld, rdfxml; with --query, as for `query`")
    parser.add_argument("--json", dest="format", action="store_const", const="json", help="the same as --format json")


def run_query_command(base: Base, arguments: argparse.Namespace) -> None:
    if arguments.query is None:
        _print_library(as_json=arguments.format == "json")
        return

    with QueryPool(base.settings) as pool:
        pool.start_spare_worker()
        snapshot, text = _resolve_query(base, arguments.query, [*arguments.arguments, *arguments.param])
        try:
            body = pool.query(snapshot, text, arguments.format).body
        except BadInput as error:
            raise BadInput(f"{_describe_input(arguments.query)}: {error}") from None
    sys.stdout.buffer.write(body if body.endswith(b"\n") or not body else body + b"\n")


def run_reason_command(base: Base, arguments: argparse.Namespace) -> None:
    if arguments.file is None and arguments.example is None:
        _print_examples(arguments)
        return
    scenario = get_example(arguments.example).text if arguments.file is None else read_input(base, arguments.file)
    name = _describe_input(arguments.file or arguments.example)
    snapshot = open_snapshot(base)
    outcome = run_scenario(snapshot, scenario, name=name, language=arguments.lang, why=arguments.why)
    if arguments.query is not None or arguments.format not in (None, "json"):
        sys.stdout.buffer.write(_serialize_or_query(base, arguments, snapshot, outcome).removesuffix(b"\n") + b"\n")
    elif arguments.format:
        print_json(outcome)
    else:
        print(format_transcript(snapshot, outcome, proofs=arguments.proof))


def _resolve_query(base: Base, query: str, pairs: list[str]) -> tuple[Snapshot, str]:
    if malformed := [pair for pair in pairs if "=" not in pair]:
        raise BadInput(f"{malformed[0][:60]!r} is not KEY=VALUE: put quotes around a value that has spaces")
    if library_query := load_library().get(query):
        snapshot = open_snapshot(base)
        return snapshot, library_query.bind(collect_arguments(pair.partition("=")[::2] for pair in pairs), snapshot)
    if pairs:
        raise BadInput(f"{query[:60]!r} is not a library query, so it takes no arguments: see `mtgkb query`")
    text = _read_query_file(base, query)
    return open_snapshot(base), text


def _print_library(as_json: bool) -> None:
    if as_json:
        print_json(list_queries())
        return
    width = max(len(query.name) for query in list_queries().queries)
    for query in list_queries().queries:
        defaults = "".join(f"  {parameter.name}={parameter.default}" for parameter in query.parameters)
        print(f"{query.name:{width}}  {query.question['en']}{defaults}")


def _read_query_file(base: Base, path: str) -> str:
    # Path.exists raises an error if `path` is the text of a long query.
    if path != "-" and not os.path.exists(path):  # noqa: PTH110
        raise BadInput(f"{path[:60]!r} is neither a file nor a library query: `mtgkb query` lists those")
    return decode_source_text(read_input(base, path), _describe_input(path)).text


def _describe_input(path: str) -> str:
    return "standard input" if path == "-" else path


def _print_examples(arguments: argparse.Namespace) -> None:
    if arguments.why or arguments.query:
        raise BadInput("name a scenario: a FILE, or --example NAME")
    listing = list_examples()
    if arguments.format == "json":
        print_json(listing)
    else:
        width = max(len(example.id) for example in listing.examples)
        for example in listing.examples:
            print(f"{example.id:{width}}  {example.titles.get(arguments.lang, example.titles['en'])}")


def _serialize_or_query(base: Base, arguments: argparse.Namespace, snapshot: Snapshot, outcome: Outcome) -> bytes:
    if arguments.query is not None:
        is_text = "{" in arguments.query or "<" in arguments.query
        query = arguments.query if is_text else _read_query_file(base, arguments.query)
        return query_outcome(snapshot, outcome, query, arguments.format).body
    if not (media_type := get_formats_by_name(arguments.format).graph):
        raise BadInput(f"--format {arguments.format} needs --query: an outcome is not a table")
    return serialize_outcome(snapshot, outcome, media_type)
