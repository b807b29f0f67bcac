"""The commands `import`, `fetch`, `sources` and `remove`."""

import argparse
import sys
from pathlib import Path

from kb_server.cli.common import Subparsers, add_command, add_json_option, open_snapshot, print_error, print_json
from kb_server.errors import BadInput
lazy from kb_server.catalog.sources import SourceEntry, count_unaligned_rules, get_source_entry, list_sources
lazy from kb_server.ingest.base import Base
lazy from kb_server.ingest.fetch import Download, fetch_and_import, read_downloads
lazy from kb_server.ingest.importer import ImportResult, import_files, remove_sources
lazy from kb_server.models.documents import ReadOptions
lazy from kb_server.parsers.dispatch import make_read_options
lazy from kb_server.rdf.namespaces import make_iri


def add_sources_commands(commands: Subparsers) -> None:
    parser = add_command(
        commands, "import", run_import_command, "add rulebooks, tournament documents, card files and termbases"
    )
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    _add_read_options(parser)

    parser = add_command(
        commands, "fetch", run_fetch_command, "download and import the current rulebooks and cards, or given files"
    )
    parser.add_argument("urls", nargs="*", metavar="URL", help="files to download instead")
    parser.add_argument("--list", type=Path, metavar="FILE", help="a TOML list of downloads, such as a mirror's")
    _add_read_options(parser)

    parser = add_command(commands, "sources", run_sources_command, "list what has been imported")
    add_json_option(parser)

    parser = add_command(commands, "remove", run_remove_command, "remove imported files from the base")
    parser.add_argument("names", nargs="+", metavar="SOURCE", help="a name that `mtgkb sources` lists")


def run_sources_command(base: Base, arguments: argparse.Namespace) -> None:
    listing = list_sources(open_snapshot(base))
    for name, entry in base.load_manifest().index_by_name().items():
        if not base.is_copy_intact(entry):
            print(f"{name}: its stored copy is missing or damaged; import the original file again", file=sys.stderr)
    if arguments.json:
        print_json(listing)
    else:
        print("\n".join(map(_describe_source, listing.sources)) or "Nothing is imported: this is the starter base.")


def run_import_command(base: Base, arguments: argparse.Namespace) -> None:
    for imported in import_files(base, arguments.files, _get_read_options(arguments)):
        _print_import_result(base, imported)


def run_fetch_command(base: Base, arguments: argparse.Namespace) -> int:
    if not arguments.urls and (arguments.lang or arguments.edition or arguments.encoding):
        raise BadInput("--lang, --edition and --encoding describe a file: give its URL too")
    options = _get_read_options(arguments)
    downloads = read_downloads(arguments.list)
    by_url = {download.url: download for download in downloads}
    status = 0
    for download in [by_url.get(url, Download(url)) for url in arguments.urls] or downloads:
        try:
            imported = fetch_and_import(base, download, options)
        except BadInput as error:  # one failure does not stop the other downloads
            print_error(error)
            status = 2
            continue
        if imported and imported.changed:
            _print_import_result(base, imported)
        else:
            print(f"{download.url}: unchanged")
    return status


def run_remove_command(base: Base, arguments: argparse.Namespace) -> None:
    remove_sources(base, arguments.names)
    print(f"Removed {', '.join(arguments.names)}")


def _describe_source(source: SourceEntry, encoding: str | None = None) -> str:
    glossary_nouns = ("term", "terms") if source.kind == "termbase" else ("glossary entry", "glossary entries")
    counts = [
        (source.rules, "rule", "rules"),
        (source.examples, "example", "examples"),
        (source.glossary, *glossary_nouns),
        (source.cards, "card", "cards"),
        (source.rulings, "ruling", "rulings"),
        (source.sections, "section", "sections"),
    ]
    edition = f"edition {source.edition}" if source.edition else "undated" if source.kind == "rules" else None
    if source.document:
        edition = f"{source.document.abbreviation} of {source.document.date}"
    details = [source.kind, "+".join(source.languages), edition, encoding]
    details += [f"{count} {singular if count == 1 else plural}" for count, singular, plural in counts if count]
    return f"{source.name}: {', '.join(filter(None, details))}"


def _add_read_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", metavar="L", help="the language, if it is not recognised")
    parser.add_argument("--edition", metavar="DATE", help="the effective date, if the text does not give it")
    parser.add_argument("--encoding", metavar="E", help="the encoding, if it is not recognised")
    parser.add_argument("--keep-lang", default="", metavar="L,L", help="further languages to keep of cards, or `all`")


def _get_read_options(arguments: argparse.Namespace) -> ReadOptions:
    return make_read_options(
        arguments.lang, arguments.edition, arguments.encoding, arguments.keep_lang.replace(",", " ").split()
    )


def _print_import_result(base: Base, imported: ImportResult) -> None:
    snapshot, iri = base.get_snapshot(), make_iri("source", imported.name)
    source = get_source_entry(snapshot, iri)
    print(_describe_source(source, imported.encoding) + ("" if imported.changed else " (already loaded)"), flush=True)
    for notice in imported.notices:
        print(f"{imported.name}: {notice}", file=sys.stderr)
    if source.rules and (unaligned_count := count_unaligned_rules(snapshot, iri)):
        remedy = f"import the English of {source.edition}" if source.edition else "import it again with --edition"
        print(
            f"{imported.name}: {unaligned_count} numbers match no rule of the loaded editions; {remedy}",
            file=sys.stderr,
        )
