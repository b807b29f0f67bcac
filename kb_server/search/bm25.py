"""A BM25F index. Tantivy cannot replace it: it scores each field separately, with fixed parameters."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import log
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

_SATURATION = 1.6
_decode_frequencies = msgspec.msgpack.Decoder(dict[int, float]).decode


class Field(NamedTuple):
    """`length_weight` is BM25's b. `tokens` has the field's tokens by document."""

    weight: float
    length_weight: float
    tokens: Mapping[int, list[str]]


class Bm25Index(Struct, frozen=True):
    """`postings` maps a token to its weighted frequency in each document, which is decoded only when queried."""

    document_count: int
    postings: dict[str, Raw]

    def get_frequencies(self, token: str) -> dict[int, float]:
        return _decode_frequencies(self.postings[token]) if token in self.postings else {}

    def add_scores(self, scores: defaultdict[int, float], query: Mapping[str, float]) -> None:
        """Add to `scores` each document's score for `query`, which maps tokens to weights."""
        for token, weight in query.items():
            frequencies = self.get_frequencies(token)
            if 2 * len(frequencies) <= self.document_count:  # a more frequent token costs most and adds least
                idf = log(1 + (self.document_count - len(frequencies) + 0.5) / (len(frequencies) + 0.5))
                scale = weight * idf
                for document, frequency in frequencies.items():
                    scores[document] += scale * frequency / (frequency + _SATURATION)


def build_bm25_index(fields: Sequence[Field]) -> Bm25Index:
    postings: dict[str, dict[int, float]] = defaultdict(dict)
    for weight, length_weight, tokens_by_document in fields:
        mean_length = sum(map(len, tokens_by_document.values())) / (len(tokens_by_document) or 1) or 1
        for document, tokens in tokens_by_document.items():
            scale = weight / (1 - length_weight + length_weight * len(tokens) / mean_length)
            for token, count in Counter(tokens).items():
                frequencies = postings[token]
                frequencies[document] = frequencies.get(document, 0) + count * scale
    documents = {document for field in fields for document in field.tokens}
    encoded = map(Raw, map(msgspec.msgpack.encode, postings.values()))
    return Bm25Index(len(documents), dict(zip(postings, encoded, strict=True)))
