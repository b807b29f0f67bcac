"""Alignment of translated glossary entries with the English, and the check for missing, extra and duplicate entries."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher

from rapidfuzz import fuzz, process

from kb_server.language.normalization import fold_text
from kb_server.language.rule_references import find_references
from kb_server.models.findings import Finding, Severity
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rules import GlossaryEntry
from kb_server.rdf.snapshot import Snapshot
from kb_server.translation.audit.passages import Gettext, Passage, is_excerpt, make_file_finding
from kb_server.translation.concordance.phrases import find_terms_by_label
from kb_server.translation.memory.corpus import TranslatedRulebook

_IGNORED_IN_HEAD = re.compile(r"\(\w\)|[\W_]")  # a sense marker, as in "Counter(v)", and punctuation
_MIN_HEAD_SIMILARITY = 80
_MIN_ORDER_SIMILARITY = 0.7


class GlossaryAlignment:
    def __init__(self, snapshot: Snapshot, translation: TranslatedRulebook) -> None:
        self._translation, self._language = translation, translation.book.language
        self._entries = translation.book.glossary
        self._english = translation.english.glossary if translation.english else ()
        self._references = [_list_references(entry, self._language) for entry in self._entries]
        self._english_references = [_list_references(entry, SOURCE_LANGUAGE) for entry in self._english]
        self._head_index = {_make_key(head): index for index, entry in enumerate(self._english) for head in entry.heads}
        self._head_index |= {_make_key(entry.head): index for index, entry in enumerate(self._english)}
        self._pairs: dict[int, int] = {}  # from an index in `_entries` to an index in `_english`
        self._pair_by_english_head()
        self._has_english_order = self._pair_by_order()
        self._pair_by_term(snapshot)
        self._pair_by_references()
        self.passages = [self._make_passage(index) for index in range(len(self._entries))]

    def get_passages_by_english_head(self) -> dict[str, Passage]:
        return {self._english[english].head: self.passages[index] for index, english in self._pairs.items()}

    def check_entries(self, _: Gettext) -> Iterator[Finding]:
        seen: set[object] = set()
        unpaired_count = 0
        for index, entry in enumerate(self._entries):
            passage, english_index = self.passages[index], self._pairs.get(index)
            identities = {(entry.head, entry.text), (entry.head, entry.english_head, english_index)}
            if (entry.head, entry.text) in seen or (english_index is not None and identities & seen):
                yield passage.make_finding("error", "duplicate", _("The glossary has this entry more than once."))
            elif self._english and english_index is None and (entry.english_head or self._has_english_order):
                yield passage.make_finding("warning", "extra", _("The English glossary has no such entry."))
            elif english_index is None:
                unpaired_count += 1
            seen |= identities
        yield from self._report_missing(unpaired_count, _)

    def _report_missing(self, unpaired_count: int, _: Gettext) -> Iterator[Finding]:
        translation, missing = self._translation, [self._english[index] for index in self._list_unpaired_english()]
        rule_count = len(translation.source_rules)
        if not self._entries and is_excerpt(rule_count - len(translation.book.rules), rule_count):
            return
        if is_excerpt(len(missing) - unpaired_count, len(self._english)):
            message = _("The glossary has only {count} of {total} entries.")
            message = message.format(count=len(self._entries), total=len(self._english))
            yield make_file_finding(translation, "note", "excerpt", message)
        elif unpaired_count and missing:
            message = _("{count} glossary entries could not be paired. The English ones left over: {heads}.")
            message = message.format(count=unpaired_count, heads="; ".join(entry.head for entry in missing))
            severity: Severity = "warning" if len(missing) > unpaired_count else "note"
            yield make_file_finding(translation, severity, "unpaired", message)
        else:
            for entry in missing:
                passage = Passage(entry.head, entry.text, "", translation.book.edition)
                yield passage.make_finding("error", "missing", _("The glossary lacks this entry."))

    def _make_passage(self, index: int) -> Passage:
        entry, edition = self._entries[index], self._translation.book.edition
        english = self._english[self._pairs[index]] if index in self._pairs else None
        is_partial = english is not None and len(english.senses) > 1 and not entry.senses
        name = f"{entry.head}／{entry.english_head}" if entry.english_head else entry.head
        return Passage(name, english.text if english else "", entry.text, edition, is_partial=is_partial)

    def _list_unpaired_english(self) -> list[int]:
        return sorted(set(range(len(self._english))).difference(self._pairs.values()))

    def _pair_by_english_head(self) -> None:
        for index, entry in enumerate(self._entries):
            keys = [_make_key(head) for head in (entry.english_head, *entry.english_heads) if head]
            if matches := [self._head_index[key] for key in keys if key in self._head_index]:
                self._pairs[index] = matches[0]
        heads = {index: _make_key(self._english[index].head) for index in self._list_unpaired_english()}
        for index, entry in enumerate(self._entries):
            if entry.english_head and index not in self._pairs:
                key = _make_key(entry.english_head)
                if match := process.extractOne(key, heads, scorer=fuzz.WRatio, score_cutoff=_MIN_HEAD_SIMILARITY):
                    self._pairs[index] = match[2]

    def _pair_by_order(self) -> bool:
        """Pair by position and return True, if the entries' references show that they are in the English order."""
        matcher = SequenceMatcher(None, self._references, self._english_references, autojunk=False)
        if matcher.ratio() < _MIN_ORDER_SIMILARITY:
            return False
        for _tag, start, end, english_start, english_end in matcher.get_opcodes():
            if end - start == english_end - english_start:
                self._pairs = dict(zip(range(start, end), range(english_start, english_end), strict=True)) | self._pairs
        return True

    def _pair_by_term(self, snapshot: Snapshot) -> None:
        for index, entry in enumerate(self._entries):
            heads = entry.heads or [entry.head]
            terms = [term for head in heads for term in find_terms_by_label(snapshot, head, self._language)]
            keys = {_make_key(label.text) for term in terms for label in term.labels.get(SOURCE_LANGUAGE, ())}
            matches = {self._head_index[key] for key in keys if key in self._head_index}
            references = self._references[index]
            matches = {match for match in matches if self._english_references[match] == references} or matches
            if len(matches) == 1 and not entry.english_head:
                self._pairs.setdefault(index, matches.pop())

    def _pair_by_references(self) -> None:
        """Pair the remaining entries whose list of references is unique in both languages."""
        target = {index: references for index, references in enumerate(self._references) if index not in self._pairs}
        source = {index: self._english_references[index] for index in self._list_unpaired_english()}
        target_counts, source_counts = Counter(target.values()), Counter(source.values())
        unique = {key: index for index, key in source.items() if key and target_counts[key] == source_counts[key] == 1}
        self._pairs |= {index: unique[key] for index, key in target.items() if key in unique}


def _make_key(head: str) -> str:
    return _IGNORED_IN_HEAD.sub("", fold_text(head))


def _list_references(entry: GlossaryEntry, language: str) -> tuple[str, ...]:
    return tuple(reference.first for reference in find_references(entry.text, language))
