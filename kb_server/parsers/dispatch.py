"""Detection of an imported file's type from its content, and dispatch to its parser."""

from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path

from kb_server.errors import BadInput, InputTooLargeError
from kb_server.language.dates import parse_edition_date
from kb_server.models.documents import Document, ReadOptions
from kb_server.parsers.cards.reader import is_json, read_cards
from kb_server.parsers.decoding.archives import ArchiveMember, Unpacker
from kb_server.parsers.rulebook.reader import read_rulebook
from kb_server.parsers.termbase.reader import is_termbase, read_termbase
from kb_server.settings import Settings


def make_read_options(
    language: str | None, edition: str | None, encoding: str | None, card_languages: Iterable[str] = ()
) -> ReadOptions:
    """Validate `edition` and build the options. Each parser validates languages, as their supported sets differ."""
    return ReadOptions(language, edition and parse_edition_date(edition), encoding, tuple(sorted(card_languages)))


def read_document(
    file: Path, name: str, options: ReadOptions, settings: Settings, progress: Callable[[int], object] = lambda _: None
) -> Document:
    """Parse `file`, called `name` in errors. Call `progress` with the number of bytes read since its last call."""
    with file.open("rb") as stream:
        unpacker = Unpacker(stream, settings.unpacked_size_limit_mb, progress)
        try:
            document = _read_members(unpacker.list_members(), name, options, settings)
        except BadInput as error:
            raise type(error)(f"{name}: {error}") from None
    unpacker.report_progress(file.stat().st_size)
    return document


def _read_members(members: list[ArchiveMember], name: str, options: ReadOptions, settings: Settings) -> Document:
    if not members:
        raise BadInput("the archive holds no file")
    first, *others = members
    first_chunk = next(first.chunks, b"")
    if not first_chunk and not others:
        raise BadInput("the file is empty")
    chunks = chain([first_chunk], first.chunks)
    if is_json(first_chunk):
        return read_cards([ArchiveMember(first.name, chunks), *others], options)
    if others:
        raise BadInput(f"the archive holds {len(members)} files, and {first.name} is not card data; unpack it first")
    data = _join_chunks(chunks, settings.rulebook_size_limit_mb)
    return (read_termbase if is_termbase(data, name) else read_rulebook)(data, options, settings)


def _join_chunks(chunks: Iterable[bytes], limit_mb: int) -> bytes:
    data = bytearray()
    for chunk in chunks:
        data += chunk
        if len(data) > limit_mb << 20:
            raise InputTooLargeError(
                f"over the limit of {limit_mb} MB for all but JSON cards (MTGKB_RULEBOOK_SIZE_LIMIT_MB)"
            )
    return bytes(data)
