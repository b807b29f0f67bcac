"""Match strategies for whole names, for words in names and passages, and for names mentioned in a query.

Each strategy returns its hits best first.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import batched, combinations_with_replacement
from math import ceil
from typing import Literal, NamedTuple

from tantivy import Occur, Query
lazy from rapidfuzz.distance import OSA

from kb_server.language.normalization import fold_text
from kb_server.language.profiles import detect_language, load_profiles
from kb_server.language.romanization import iter_native_patterns
from kb_server.rdf.namespaces import make_iri
from kb_server.search.analysis import (
    MAX_WORDS,
    expand_name_variants,
    expand_word_variants,
    is_spaced,
    lemmatize_in_any_language,
    make_acronyms,
    make_loose_key,
    make_name_key,
    normalize_query,
    remove_stop_words,
    tokenize_text,
)
from kb_server.search.index import (
    MAX_KEY_LENGTH,
    MIN_KEY_LENGTH,
    SCHEMA,
    IndexedText,
    MatchKind,
    NamePriority,
    SearchIndex,
    get_result_kind,
)

# In letters: the minimum key lengths for one edit, for two edits, and for one edit in a prefix.
_MIN_LENGTH_ONE_TYPO, _MIN_LENGTH_TWO_TYPOS, _MIN_FUZZY_PREFIX_LENGTH = 4, 9, 7
# A resource can match in several documents, and most documents with a symbol's tokens lack the symbol itself.
_DOCUMENTS_PER_HIT, _DOCUMENTS_PER_SYMBOL_HIT = 6, 50
_MIN_FUZZY_WORD_LENGTH = 5  # letters
_MAX_ROMANIZED_LENGTH = 40  # letters
_MIN_HALF_PHRASE_LENGTH = 7  # tokens
# Many common short words are a card's name in some language.
_MIN_CARD_MENTION_LENGTH = 8


class Hit(NamedTuple):
    """`highlights` are the token sequences to highlight in `texts`. `is_answer` marks a question's leading rules."""

    iri: str
    match: MatchKind
    texts: list[IndexedText]
    highlights: list[list[str]]
    is_answer: bool = False


class NameMatcher:
    def __init__(self, index: SearchIndex, text: str, limit: int) -> None:
        self._index, self._text, self._limit = index, text, limit
        self._tokens = tokenize_text(text)
        self._key = "".join(self._tokens)

    def match_exact(self) -> list[Hit]:
        """Match whole names, the query's spelling first. A heading, glossary head or slang is only `partial`."""
        query = self._text.strip().casefold()
        matches = [
            (iri, name) for iri, name in self._index.find_names([self._key]) if make_name_key(name.text) == self._key
        ]
        matches.sort(key=lambda pair: (pair[1].priority, pair[1].text.casefold() != query, pair[0]))
        return [
            make_name_hit(iri, "exact" if (name.priority or 0) < NamePriority.GLOSSARY_HEAD else "partial", name)
            for iri, name in matches
        ]

    def match_respelled(self) -> Iterator[Hit]:
        """Match an equivalent spelling of a name, or a term's acronym."""
        loose = make_loose_key(self._key)
        for iri, name in self._index.find_names([loose], "loose") if len(loose) >= MIN_KEY_LENGTH else ():
            if make_name_key(name.text) != self._key and _make_loose_name_key(name.text) == loose:
                yield make_name_hit(iri, "typo", name)
            elif loose in make_acronyms(name.text):
                yield make_name_hit(iri, "partial", name)

    def match_inflected(self) -> list[Hit]:
        variants = [(key, language) for key, language in expand_name_variants(self._text) if key != self._key]
        ranks = {variant: rank for rank, variant in enumerate(dict.fromkeys(variants))}
        keys = [key for key, _ in ranks]
        ranked = [
            (get_result_kind(iri) != "term", rank, name.priority, iri, name)
            for iri, name in self._index.find_names(keys) + self._index.find_names(keys, "loose")
            for key in (make_name_key(name.text), _make_loose_name_key(name.text))
            if (rank := ranks.get((key, name.language))) is not None
        ]
        return [make_name_hit(iri, "inflected", name) for *_, iri, name in sorted(ranked, key=lambda row: row[:4])]

    def match_romanized(self) -> Iterator[Hit]:
        """Match a whole name or reading that the query spells in Latin letters: "angou"."""
        for pattern in (
            iter_native_patterns(self._key) if MIN_KEY_LENGTH < len(self._key) <= _MAX_ROMANIZED_LENGTH else ()
        ):
            for iri, names in self._index.find(Query.regex_query(SCHEMA, "key", pattern), self._limit):
                matches = (name for name in names if re.fullmatch(pattern, make_name_key(name.text)))
                yield from (make_name_hit(iri, "typo", name) for name in matches)

    def match_prefix(self) -> Iterator[Hit]:
        yield from self._match_prefix("key", self._key, make_name_key)
        if not self._key.isascii():
            yield from self._match_prefix("loose", make_loose_key(self._key), _make_loose_name_key)

    def match_fuzzy(self) -> list[Hit]:
        # In a script without spaces, two characters can be a whole word.
        is_unspaced = len(self._tokens) == len(self._key)
        hits = self._match_fuzzy(1) if len(self._key) >= _MIN_LENGTH_ONE_TYPO else []
        return hits or (self._match_fuzzy(2) if len(self._key) >= _MIN_LENGTH_TWO_TYPOS and not is_unspaced else [])

    def match_fuzzy_prefix(self) -> list[Hit]:
        return self._match_fuzzy(1, is_prefix=True) if len(self._key) >= _MIN_FUZZY_PREFIX_LENGTH else []

    def _match_prefix(self, field: str, prefix: str, make_key: Callable[[str], str]) -> Iterator[Hit]:
        if 0 < len(prefix) <= MAX_KEY_LENGTH:
            for iri, names in self._index.find(Query.regex_query(SCHEMA, field, f"{prefix}.*"), self._limit):
                if name := next((name for name in names if make_key(name.text).startswith(prefix)), None):
                    yield Hit(iri, "partial", [name], [tokenize_text(name.text)[: len(self._tokens)]])

    def _match_fuzzy(self, max_edits: int, is_prefix: bool = False) -> list[Hit]:
        def count_edits(name: IndexedText) -> int:
            return OSA.distance(self._key, make_name_key(name.text)[: len(self._key) if is_prefix else None])

        if len(self._key) > MAX_KEY_LENGTH:
            return []
        hits = self._index.find(
            Query.fuzzy_term_query(SCHEMA, "key", self._key, max_edits, prefix=is_prefix), self._limit
        )
        return [make_name_hit(iri, "typo", min(names, key=count_edits)) for iri, names in hits]


class FullTextMatcher:
    def __init__(self, index: SearchIndex, field: Literal["name", "passage"], text: str, limit: int) -> None:
        self._index, self._field, self._text, self._limit = index, field, text, limit
        self._tokens = tokenize_text(text)

    def match_phrase(self) -> Iterator[Hit]:
        return self._find_hits(self._build_phrase_query(self._tokens), [self._tokens])

    def count_phrase(self) -> int:
        return self._index.count(self._build_phrase_query(self._tokens)) if self._tokens else 0

    def matches_any_third(self) -> bool:
        """Whether a third of the phrase occurs, as it does in any text within two edits of it."""
        thirds = [list(run) for run in batched(self._tokens, ceil(len(self._tokens) / 3), strict=False)]
        return self._index.count(self._build_any_query(thirds)) > 0

    def match_half_phrase(self) -> Iterator[Hit]:
        """Match either half of a long phrase, since one error affects only one half."""
        middle = len(self._tokens) // 2
        if middle >= _MIN_HALF_PHRASE_LENGTH:
            halves = [self._tokens[:middle], self._tokens[middle:]]
            yield from self._find_hits(self._build_any_query(halves), halves)

    def match_verbatim(self) -> Iterator[Hit]:
        """Match with punctuation, which alone distinguishes "+1/+1" from "-1/-1"."""
        query = fold_text(self._text)
        for iri, texts in self._index.find(
            self._build_phrase_query(self._tokens), self._limit * _DOCUMENTS_PER_SYMBOL_HIT
        ):
            if matches := [text for text in texts if query in fold_text(text.text)]:
                yield Hit(iri, "text", matches, [self._tokens])

    def match_all_words(self) -> Iterator[Hit]:
        """Match all words except stop words, in any inflection and order."""
        variants = list(expand_word_variants(normalize_query(self._text)))[:MAX_WORDS]
        query = _require_all(map(self._build_any_query, variants))
        yield from self._find_hits(query, [run for runs in variants for run in runs])

    def match_prefix(self) -> Iterator[Hit]:
        prefixes = tuple(tokenize_text(normalize_query(self._text))[:MAX_WORDS])
        if all(is_spaced(prefix) and len(prefix) <= MAX_KEY_LENGTH for prefix in prefixes):
            query = _require_all(Query.regex_query(SCHEMA, self._field, f"{prefix}.*") for prefix in prefixes)
            yield from self._find_token_hits(query, "partial", lambda token: token.startswith(prefixes))

    def match_fuzzy(self) -> Iterator[Hit]:
        words = tokenize_text(normalize_query(self._text))[:MAX_WORDS]
        max_edits = {word: int(len(word) >= _MIN_FUZZY_WORD_LENGTH) for word in words}
        if any(max_edits.values()):
            query = _require_all(
                Query.fuzzy_term_query(SCHEMA, self._field, word, edits) for word, edits in max_edits.items()
            )
            yield from self._find_token_hits(
                query, "typo", lambda token: any(OSA.distance(token, word) <= max_edits[word] for word in max_edits)
            )

    def _build_phrase_query(self, run: list[str]) -> Query:
        if len(run) > 1:
            return Query.phrase_query(SCHEMA, self._field, [*run])
        return Query.term_query(SCHEMA, self._field, run[0], "basic")

    def _build_any_query(self, runs: list[list[str]]) -> Query:
        return Query.boolean_query([(Occur.Should, self._build_phrase_query(run)) for run in runs])

    def _find_hits(self, query: Query, highlights: list[list[str]]) -> Iterator[Hit]:
        for iri, texts in self._index.find(query, self._limit * _DOCUMENTS_PER_HIT):
            yield Hit(iri, "partial" if self._field == "name" else "text", texts, highlights)

    def _find_token_hits(self, query: Query, match: MatchKind, is_match: Callable[[str], bool]) -> Iterator[Hit]:
        for iri, texts in self._index.find(query, self._limit):
            tokens = {token for text in texts for token in tokenize_text(text.text)}
            yield Hit(iri, match, texts, [[token] for token in sorted(tokens) if is_match(token)])


class Mention(NamedTuple):
    """`share` is the name's fraction of the query, ignoring stop words and numbers. `span` indexes its tokens."""

    hit: Hit
    share: float
    span: range


def make_name_hit(iri: str, match: MatchKind, name: IndexedText) -> Hit:
    return Hit(iri, match, [name], [tokenize_text(name.text)])


def find_mentions(index: SearchIndex, text: str) -> list[Mention]:
    """Find the terms and cards named within `text`, in query order: "deathtouch trample", "占術1を行う"."""
    words = tokenize_text(text)[:MAX_WORDS]
    query_length = _count_letters(normalize_query(text)) or 1
    content_words = set(tokenize_text(remove_stop_words(text)))
    mentions = []
    for span, iri, name in _find_longest_names(index, words, detect_language(text), find_cued_senses(text)):
        if content_words.isdisjoint(words[span.start : span.stop]):
            continue
        phrase = " ".join(words[span.start : span.stop])
        share = _count_letters(remove_stop_words(phrase)) / query_length
        is_nickname = name.priority == NamePriority.SLANG
        is_distinctive = is_nickname or share >= 1 or _count_letters(phrase) >= _MIN_CARD_MENTION_LENGTH
        is_term = get_result_kind(iri) == "term"
        if share and (is_term or (is_distinctive and make_name_key(phrase) == make_name_key(name.text))):
            mentions.append(Mention(make_name_hit(iri, "inflected" if share >= 1 else "partial", name), share, span))
    return mentions


def find_cued_senses(text: str) -> set[str]:
    """Find the terms that the context in `text` selects among their homonyms: the marker in "+1/+1 counter"."""
    senses = (sense for profile in load_profiles().values() for sense in profile.search.senses.items())
    return {make_iri("term", term) for term, pattern in senses if re.search(pattern, fold_text(text))}


def _make_loose_name_key(name: str) -> str:
    return make_loose_key(make_name_key(name))


def _require_all(queries: Iterable[Query]) -> Query:
    return Query.boolean_query([(Occur.Must, query) for query in queries])


def _iter_span_keys(words: list[str]) -> Iterator[tuple[str, range]]:
    """Yield the keys of each word span, lemmatizing its first or last word: "phases out", "mana abilities"."""
    lemmas = [sorted(lemmatize_in_any_language(word)) for word in words]
    for first, last in combinations_with_replacement(range(len(words)), 2):
        keys = ["".join(words[first:last]) + lemma for lemma in lemmas[last]]
        keys += [lemma + "".join(words[first + 1 : last + 1]) for lemma in lemmas[first]]
        yield from ((key, range(first, last + 1)) for key in keys if MIN_KEY_LENGTH <= len(key) <= MAX_KEY_LENGTH)


def _find_longest_names(
    index: SearchIndex, words: list[str], language: str | None, senses: set[str]
) -> list[tuple[range, str, IndexedText]]:
    """Resolve overlaps in favour of longer names, then of terms over cards. Skip readings, which are ambiguous."""

    def get_precedence(candidate: tuple[range, str, IndexedText]) -> tuple[object, ...]:
        span, iri, name = candidate
        is_inflected = make_name_key(name.text) != "".join(words[span.start : span.stop])
        is_card, is_foreign = get_result_kind(iri) != "term", name.language != language
        return -len(span), is_card, iri not in senses, is_foreign, is_inflected, name.priority, iri

    spans = dict(_iter_span_keys(words))
    candidates = [
        (span, iri, name)
        for iri, name in index.find_names(list(spans))
        if (name.priority == NamePriority.SLANG or (name.priority or 0) < NamePriority.READING)
        and (span := spans.get(make_name_key(name.text)))
    ]
    claims: dict[int, tuple[range, str]] = {}
    selected = []
    for span, iri, name in sorted(candidates, key=get_precedence):
        claim = span, get_result_kind(iri)
        if all(claims.get(position, claim) == claim for position in span):
            claims |= dict.fromkeys(span, claim)
            selected.append((span, iri, name))
    return sorted(selected, key=lambda item: item[0].start)


def _count_letters(text: str) -> int:
    return sum(len(token) for token in tokenize_text(text) if not token.isdigit())
