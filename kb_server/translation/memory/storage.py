"""Per-source files of card names, aligned card lines and rulebooks. Later snapshots hard-link to the same files."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

import msgspec
from msgspec import Struct

from kb_server.language.normalization import get_tokenizer
from kb_server.language.profiles import load_profiles
from kb_server.models.cards import Card, PrintedFace, split_face_names
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rules import Rulebook
from kb_server.rdf.namespaces import Source
from kb_server.rdf.snapshot import Snapshot

_DIRECTORY = "texts"
_REMINDER_LINE = re.compile(r"\([^()]*\)")


class AlignedPair(Struct, frozen=True, array_like=True, gc=False):
    """`name` is a card name or rule number. `is_oracle`: `source` is Oracle text, as the printed English is unknown."""

    name: str
    source: str
    target: str
    source_key: str
    target_key: str
    sets: tuple[str, ...] = ()
    is_oracle: bool = False


class StoredRulebook(Struct, frozen=True):
    source: str
    book: Rulebook


def write_aligned_texts(
    directory: Path, added: Sequence[Source], retained: Sequence[Source], previous: Snapshot | None
) -> None:
    """Write the files of the `added` sources, and link those of the `retained` sources from `previous`."""
    output_directory, retained_stems = directory / _DIRECTORY, set(map(_make_file_stem, retained))
    output_directory.mkdir()
    for path in (previous.directory / _DIRECTORY).iterdir() if previous else ():
        if path.name.partition(".")[0] in retained_stems:
            try:
                (output_directory / path.name).hardlink_to(path)
            except OSError:  # not every file system has hard links
                path.copy_into(output_directory)
    for source in added:
        files = _collect_names(source) | (_collect_texts(source) if source.is_official else {})
        for suffix, records in files.items():
            (output_directory / f"{_make_file_stem(source)}.{suffix}").write_bytes(msgspec.msgpack.encode(records))


def load_printed_names(snapshot: Snapshot, language: str) -> dict[str, tuple[str, ...]]:
    """Map English card names to printed names. Querying the store for each card would double the time of a check."""
    names: dict[str, tuple[str, ...]] = {}
    for batch in _read_files(snapshot, f"{language}.names", dict[str, tuple[str, ...]]):
        names |= batch | {card: tuple({*names[card], *batch[card]}) for card in names.keys() & batch.keys()}
    return names


def iter_card_pairs(snapshot: Snapshot, language: str) -> Iterator[AlignedPair]:
    return chain.from_iterable(_read_files(snapshot, f"{language}.cards", list[AlignedPair]))


def iter_stored_rulebooks(snapshot: Snapshot, language: str) -> Iterator[StoredRulebook]:
    return chain.from_iterable(_read_files(snapshot, f"{language}.rules", list[StoredRulebook]))


def make_aligned_pair(
    name: str, source: str, target: str, language: str, sets: tuple[str, ...] = (), is_oracle: bool = False
) -> AlignedPair:
    source_key, target_key = get_tokenizer(SOURCE_LANGUAGE).make_key(source), get_tokenizer(language).make_key(target)
    return AlignedPair(name, source, target, source_key, target_key, sets, is_oracle)


def _read_files[T](snapshot: Snapshot, suffix: str, content_type: type[T]) -> Iterator[T]:
    for path in sorted((snapshot.directory / _DIRECTORY).glob(f"*.{suffix}")):
        yield msgspec.msgpack.decode(path.read_bytes(), type=content_type)


def _make_file_stem(source: Source) -> str:
    return hashlib.sha256(source.iri.encode()).hexdigest()[:16]


def _collect_names(source: Source) -> dict[str, dict[str, set[str]]]:
    names: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for card in source.document.cards:
        faces = split_face_names(card.name)
        for printed in card.printed:
            if printed.name and printed.language in load_profiles():
                names[f"{printed.language}.names"][faces[printed.face]].add(printed.name)
    return names


def _collect_texts(source: Source) -> dict[str, list[AlignedPair | StoredRulebook]]:
    records: dict[str, list[AlignedPair | StoredRulebook]] = defaultdict(list)
    for book in source.document.rulebooks:
        records[f"{book.language}.rules"].append(StoredRulebook(source.name, book))
    for card in source.document.cards:
        for printed in card.printed:
            if printed.text and printed.language in load_profiles():
                records[f"{printed.language}.cards"].extend(_align_card_text(card, printed))
    return records


def _align_card_text(card: Card, printed: PrintedFace) -> Iterator[AlignedPair]:
    """Align `printed` with its English line by line if the line counts are equal, and otherwise as a whole."""
    name = split_face_names(card.name)[printed.face]
    english = printed.original_text or next((face.text for face in card.faces if face.name == name), None)
    if english and printed.text:
        sources, targets = english.split("\n"), printed.text.split("\n")
        if len(sources) > len(targets):  # A translation may omit a line that is only reminder text.
            sources = [line for line in sources if not _REMINDER_LINE.fullmatch(line)]
        lines = zip(sources, targets, strict=True) if len(sources) == len(targets) else [(english, printed.text)]
        for source, target in lines:
            yield make_aligned_pair(name, source, target, printed.language, printed.sets, not printed.original_text)
