"""Checks of the starter termbase against the corpus: evidence for each label, and coverage of official terms."""

import json
import lzma
import re
import unicodedata
from collections import defaultdict
from functools import cache

import pytest

from kb_server.language.normalization import strip_ruby
from kb_server.models.documents import ReadOptions
from kb_server.models.rules import GlossaryEntry
from kb_server.parsers.dispatch import read_document
from kb_server.rdf.terms import find_defined_terms
from kb_server.resources import BUNDLED_DATA
from kb_server.settings import Settings
from kb_server.starter import CITED_EDITION, find_terms_by_label, load_glossary_heads, load_starter_terms

LANGUAGES = {"en": "English", "fr": "French", "ja": "Japanese"}
RULE_SOURCES = {
    ("en", ""): f"en-{CITED_EDITION}",
    ("ja", ""): "ja-2026-01-16-excerpt",
    ("fr", ""): "fr-magic-ville-section-titles-excerpt",
    ("fr", "2011-02-04"): "fr-2011-02-04-lotusnoir-702-excerpt",
    ("fr", "before 2009"): "fr-pre2009-magiccorporation-excerpt",
}
ENDINGS = {
    "en": "s|es|e|d|ed|ing|y|ies|ied",
    "fr": "e?s?|x|ez|ent|er|ir|re|ée?s?|ie?s?|it|i?s+e(?:z|nt)|t|ant|ait|[sn]e",
}
IRREGULAR = {
    "acquérir": "acqu(?:érez|iert)",
    "apprendre": "appren(?:d|ez)",
    "battre": "bat(?:tent)?",
    "blanc": "blanches?",
    "de": "d[eu']|des",
    "devenir": "devien(?:t|nent)",
    "faire": "faites?",
    "mettre": "met(?:tez)?",
    "mourir": "meur(?:t|ent)",
    "peut": "peuvent",
    "que": "qu'",
    "résoudre": "résou[td]",
}


def normalize_text(text):
    text = unicodedata.normalize("NFKC", text).lower().replace("’", "'")
    return " ".join(re.sub('[«»“”"!]', " ", text).split())


def contains_label(label, language, text):
    """Return whether `text` has any inflection of `label`. Deliberately independent of the checker's matching."""
    label, text = normalize_text(label), normalize_text(text)
    if language == "ja":
        return re.sub("(?<=..)する$|(?<=.)[うくすつぶむる]$", "", label).replace(" ", "") in text.replace(" ", "")
    words = [make_inflection_pattern(word, language) for word in re.sub("^(se |s')", "", label).split()]
    gap = " ?" if language == "en" else r"(?:-vous)?(?: \w+){0,2} ?"
    return bool(re.search(rf"(?<!\w){gap.join(words)}(?:(?<=')|(?!\w))", text))


def make_inflection_pattern(word, language):
    stem = re.escape(re.sub("(?<=...)(er|ir|re|e|y)$", "", word))
    return f"(?:{IRREGULAR.get(word, re.escape(word))}|{stem}(?:{ENDINGS[language]})|{re.escape(word)}s?)"


@cache
def load_rulebook(file):
    options = ReadOptions(encoding="cp850" if file.name == "en-2019-01-25.txt" else None)
    return read_document(file, file.name, options, Settings()).rulebooks[0]


@pytest.fixture(scope="module")
def cards(corpus):
    """Map each card name to its printed texts by language, and to its keywords."""
    printed = defaultdict(lambda: defaultdict(set))
    for file in [*corpus.glob("mtgjson/*/*.xz"), *corpus.glob("mtgjson-5.3/*.xz")]:
        data = json.loads(lzma.decompress(file.read_bytes()))["data"]
        for part in ("cards", "mainBoard", "sideBoard", "commander", "planes", "schemes"):
            for card in data.get(part) or ():
                texts = printed[card["name"]]
                texts["keywords"].update(card.get("keywords", ()))
                texts["English"].update(card.get(key) or "" for key in ("originalText", "text", "type"))
                for row in card.get("foreignData", ()):
                    texts[row["language"]].update(strip_ruby(row.get(key) or "") for key in ("name", "type", "text"))
    return printed


def load_evidence_texts(evidence, language, corpus, cards):
    kind, _, location = evidence.partition(" ")
    if kind == "card":
        return cards[location][LANGUAGES[language]]
    if kind == "wiki":
        return [file.read_text(encoding="utf-8") for file in (corpus / "wiki").iterdir()]
    if kind == "rule":
        number, _, edition = location.partition(", ")
        text = (corpus / "rules" / f"{RULE_SOURCES[language, edition]}.txt").read_text(encoding="utf-8-sig")
        return re.findall(rf"^{re.escape(number)}\.?\s(.*?)(?=^\d{{3}}\.|\Z)", text, re.MULTILINE | re.DOTALL)
    if location == "2026-01-16":
        return [(corpus / "terms/ja-glossary-terms.tsv").read_text(encoding="utf-8")]
    return [" | ".join(entry.head for entry in load_rulebook(corpus / f"rules/en-{location}.txt").glossary)]


def list_labels(language):
    return [(term, label) for term in load_starter_terms() for label in term.labels.get(language, ())]


@pytest.mark.parametrize("language", LANGUAGES)
def test_labels_occur_in_their_evidence(language, corpus, cards):
    texts = cache(lambda evidence: " | ".join(load_evidence_texts(evidence, language, corpus, cards)))
    attested = [(term, label) for term, label in list_labels(language) if label.evidence not in (None, "model")]
    assert len(attested) > 700
    assert not [
        (term.id, label.text, label.evidence)
        for term, label in attested
        if not contains_label(label.text, language, texts(label.evidence))
    ]


@pytest.mark.parametrize("language", ["fr", "ja"])
def test_translated_labels_have_evidence(language):
    assert not [(term.id, label.text) for term, label in list_labels(language) if not label.evidence]


def test_terms_have_one_preferred_label_per_language():
    statuses = {
        term.id: [[label.status for label in items] for items in term.labels.values()] for term in load_starter_terms()
    }
    assert not [key for key, lists in statuses.items() if any(items.count("preferred") != 1 for items in lists)]


def test_term_ids_are_unique_and_glossary_heads_resolve():
    ids = [term.id for term in load_starter_terms()]
    assert len(set(ids)) == len(ids)
    assert {key for keys in load_glossary_heads().values() for key in keys} <= set(ids)


def test_cited_rules_exist():
    outline = (BUNDLED_DATA / "editions" / f"{CITED_EDITION}.tsv").read_text(encoding="utf-8")
    numbers = {line.partition("\t")[0] for line in outline.splitlines()}
    assert not {number for term in load_starter_terms() for number in term.rules} - numbers


def test_glossary_entries_of_all_editions_define_terms(corpus):
    books = [load_rulebook(file) for file in corpus.glob("rules/[ejz]*.txt")]
    assert {book.language for book in books} == {"en", "ja", "zh"}
    assert not {entry.head for book in books for entry in book.glossary if not find_defined_terms(entry, book.language)}


def test_keyword_headings_are_cited_by_terms(corpus):
    rules = load_rulebook(corpus / f"rules/en-{CITED_EDITION}.txt").rules
    headings = [rule for rule in rules if rule.is_heading and rule.number[:4] in ("701.", "702.")]
    assert len(headings) > 250
    assert not [
        name
        for rule in headings
        for name in re.split(r" and | \(", rule.text.rstrip(")"))
        if not any(rule.number in term.rules for term in find_terms_by_label(name, "en"))
    ]


def test_card_keywords_have_terms(cards):
    keywords = {keyword for card in cards.values() for keyword in card["keywords"]}
    assert len(keywords) > 400
    assert not [keyword for keyword in keywords if not find_terms_by_label(keyword, "en")]


@pytest.mark.parametrize(
    ("language", "entry", "senses"),
    [
        ("en", GlossaryEntry("Room", "Part of a dungeon, as in rule 309."), {"dungeon-room"}),
        ("en", GlossaryEntry("Counter", "Both.", senses=("Verb", "Noun")), {"counter", "counter-marker"}),
        ("en", GlossaryEntry("Converted Mana Cost", "Old.", obsolete=True), {"mana-value"}),
        ("ja", GlossaryEntry("エンチャント", "説明。", english_head="Enchant"), {"enchant"}),
        ("ja", GlossaryEntry("カウンター", "説明。", english_head="Counter(n)"), {"counter-marker"}),
        ("zh", GlossaryEntry("暗码", "说明。"), {"cipher"}),
    ],
)
def test_glossary_entry_defines_only_matching_senses(language, entry, senses):
    assert {term.id for term in find_defined_terms(entry, language)} == senses
