"""Parser for JSON card files of any layout. Each object is recognized by its fields."""

import codecs
import json
import re
from collections.abc import Iterable
from itertools import chain

from msgspec import ValidationError
from msgspec.structs import fields

from kb_server.errors import BadInput
from kb_server.models.documents import Document, ReadOptions
from kb_server.parsers.cards import mtgjson, scryfall
from kb_server.parsers.cards.collection import CardCollection, load_config, select_card_languages
from kb_server.parsers.cards.json_stream import ObjectStream
from kb_server.parsers.decoding.archives import ArchiveMember

# A bracket alone is not enough: plain text can begin with one.
_JSON_START = re.compile(r'\s*(?:\{\s*["}]|\[[\[\s]*(?:[{\]"]|$))')


def is_json(first_chunk: bytes) -> bool:
    return bool(_JSON_START.match(first_chunk.decode(json.detect_encoding(first_chunk), errors="ignore")))


def read_cards(members: Iterable[ArchiveMember], options: ReadOptions) -> Document:
    collection = CardCollection(select_card_languages(filter(None, (*options.card_languages, options.language))))
    encodings = {_read_member(member, options, collection) for member in members}
    document = collection.build_document(", ".join(sorted(encodings)))
    if not (document.cards or document.card_rulings or document.keywords or collection.skipped_counts):
        raise BadInput("JSON that holds no cards or rulings; import a card file of MTGJSON or Scryfall")
    return document


def _read_member(member: ArchiveMember, options: ReadOptions, collection: CardCollection) -> str:
    """Add the objects of `member` to `collection`, and return the encoding of `member`."""
    first_chunk = next(member.chunks, b"")
    encoding: str = json.detect_encoding(first_chunk)
    if options.encoding and encoding == "utf-8":
        try:
            "{".encode(options.encoding)  # Unlike codecs.lookup, this rejects non-text codecs.
        except LookupError:
            raise BadInput(f"unknown encoding: {options.encoding}") from None
        encoding = codecs.lookup(options.encoding).name
    keys = {field.encode_name for schema in (*mtgjson.SCHEMAS, *scryfall.SCHEMAS) for field in fields(schema)}
    keys |= {*load_config().formats, *(language.mtgjson for language in load_config().languages.values())}
    stream = ObjectStream(keys, mtgjson.NESTED_KEYS | scryfall.NESTED_KEYS)
    try:
        for record in stream.iter_objects(chain([first_chunk], member.chunks), encoding):
            if "object" in record:
                scryfall.add_scryfall_object(collection, record)
            elif record or stream.list_name == "cards":
                mtgjson.add_mtgjson_object(collection, record, stream.list_name)
    except (BadInput, ValidationError) as error:
        error_type = type(error) if isinstance(error, BadInput) else BadInput
        prefix = f"{member.name}, " if member.name else ""
        raise error_type(f"{prefix}at {stream.location}: {error}") from None
    return encoding.removesuffix("-sig")
