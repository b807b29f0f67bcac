"""The entry point of `mtgkb`, and the command `serve`. Commands import their dependencies lazily."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Sequence
from typing import NoReturn
lazy from importlib.metadata import version

from kb_server.cli.common import add_command, open_snapshot, print_error
from kb_server.cli.lookup import add_lookup_commands
from kb_server.cli.query import add_query_commands
from kb_server.cli.sources import add_sources_commands
from kb_server.cli.translation import add_translation_commands
from kb_server.errors import BadInput, NotFound
lazy from kb_server.ingest.base import Base
lazy from kb_server.web.server import get_listener_url, open_listener, run_server


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


class _VersionAction(argparse.Action):
    """Unlike argparse's version action, this reads the package metadata only when the option is used."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        print(parser.prog, version("mtgkb"))
        parser.exit()


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return the exit status: 0 for success, 1 for findings or no results, 2 for bad input."""
    # On Windows, redirected streams default to a code page that may lack Japanese.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    try:
        arguments = build_parser().parse_args(argv)
        status = arguments.handler(Base(), arguments)
        sys.stdout.flush()
    except (BadInput, NotFound, UnicodeError) as error:
        print_error(error)
        return 1 if isinstance(error, NotFound) else 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print_error(f"{error.filename}: {error.strerror}" if error.filename else error)
        return 2
    except KeyboardInterrupt:
        return 130
    return status or 0


def build_parser() -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = _Parser(
        prog="mtgkb", description="The rules of Magic: The Gathering in English, French and Japanese."
    )
    parser.add_argument("--version", action=_VersionAction, nargs=0, help="show the version and exit")
    parser.set_defaults(handler=lambda *_: parser.print_help())
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    serve = add_command(commands, "serve", run_serve_command, "serve the wiki, the API and /sparql")
    serve.add_argument("--host", default="127.0.0.1", help="address to listen on (default: %(default)s)")
    serve.add_argument("--port", type=int, default=8000, help="port to listen on (default: %(default)s)")
    serve.add_argument("--root-path", default="", metavar="PREFIX", help="the site's path behind a proxy, such as /kb")
    serve.add_argument("--workers", type=int, default=1, metavar="N", help="server processes (default: %(default)s)")
    for add_commands in (add_lookup_commands, add_query_commands, add_translation_commands, add_sources_commands):
        add_commands(commands)
    return parser


def run_serve_command(base: Base, arguments: argparse.Namespace) -> None:
    if arguments.workers < 1:
        raise BadInput(f"--workers: expected a whole number above 0, not {arguments.workers}")
    open_snapshot(base)
    listener = open_listener(arguments.host, arguments.port)
    if arguments.host and ":" not in arguments.host:  # server processes inherit the variable
        os.environ["MTGKB_ALLOWED_HOSTS"] = f"{os.environ.get('MTGKB_ALLOWED_HOSTS', '')},{arguments.host}"
    print(f"Serving {base.directory} at {get_listener_url(listener, arguments.host)}", flush=True)
    run_server(base.directory, listener, arguments.root_path, arguments.workers)
