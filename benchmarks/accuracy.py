"""False alarms on official card translations, and the detection rate of seeded errors, against two baselines.

data/matching was tuned on sets/ and on the decks from A to S. The rows are for the decks from T to Z, without the
lines that the others have too. Do not read their individual alarms (see docs/developing.md).
An error is seeded by replacement at a random occurrence. It counts as detected only if it causes a finding that
the original line does not.
"""

import json
import lzma
import random
import re
from collections import Counter
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from functools import cache
from itertools import permutations
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import snowballstemmer

from benchmarks.harness import CORPUS, Row, print_table
from kb_server.ingest.base import Base
from kb_server.language.normalization import strip_ruby
from kb_server.models.cards import FACE_SEPARATOR
from kb_server.models.segments import Segment
from kb_server.models.terms import Term
from kb_server.translation.checks.checker import check_segments
from kb_server.translation.terminology.matching import load_terms

LANGUAGES = {"fr": "French", "ja": "Japanese"}
# English, then for French and Japanese the official wording and a plausible wrong one that the termbase does not list.
SEEDS = [
    ("creature", "créature", "bestiole", "クリーチャー", "生物"),
    ("land", "terrain", "territoire", "土地", "地形"),
    ("artifact", "artefact", "relique", "アーティファクト", "工芸品"),
    ("enchantment", "enchantement", "sortilège", "エンチャント", "付与魔法"),
    ("instant", "éphémère", "instantané", "インスタント", "瞬間魔法"),
    ("sorcery", "rituel", "incantation", "ソーサリー", "魔術"),
    ("graveyard", "cimetière", "tombeau", "墓地", "捨て札"),
    ("library", "bibliothèque", "librairie", "ライブラリー", "山札"),
    ("hand", "main", "poignée", "手札", "持ち札"),
    ("battlefield", "champ de bataille", "plateau", "戦場", "フィールド"),
    ("token", "jeton", "pion", "トークン", "代用品"),
    ("counter", "marqueur", "repère", "カウンター", "マーカー"),
    ("spell", "sort", "charme", "呪文", "魔法"),
    ("card", "carte", "fiche", "カード", "紙片"),
    ("player", "joueur", "participant", "プレイヤー", "競技者"),
    ("opponent", "adversaire", "ennemi", "対戦相手", "敵"),
    ("permanent", "permanent", "persistant", "パーマネント", "永続物"),
    ("damage", "blessures", "plaies", "ダメージ", "打撃"),
    ("target", "ciblée", "visée", "対象", "標的"),
    ("tap", "engagez", "inclinez", "タップ", "横向きに"),
    ("untap", "dégagez", "redressez", "アンタップ", "縦向きに"),
    ("exile", "exilez", "expulsez", "追放", "排除"),
    ("draw", "piochez", "tirez", "引く", "取る"),
    ("discard", "défaussez", "débarrassez", "捨てる", "手放す"),
    ("destroy", "détruisez", "éliminez", "破壊", "撃破"),
    ("sacrifice", "sacrifiez", "immolez", "生け贄に捧げ", "犠牲にし"),
    ("create", "créez", "générez", "生成", "作成"),
    ("flying", "vol", "lévitation", "飛行", "飛翔"),
    ("trample", "piétinement", "écrasement", "トランプル", "蹂躙"),
    ("haste", "célérité", "hâte", "速攻", "迅速"),
    ("vigilance", "vigilance", "veille", "警戒", "用心"),
    ("deathtouch", "contact mortel", "toucher fatal", "接死", "即死"),
    ("lifelink", "lien de vie", "lien vital", "絆魂", "吸命"),
    ("first strike", "initiative", "première frappe", "先制攻撃", "先手"),
]
# The termbase has them, as the rules' glossary does, but the checker leaves them to the sentence.
GRAMMAR = {"you", "if", "during", "become", "x", "y", "placed"}
NAMED_BY_RULES = {"KeywordAbility", "KeywordAction", "Zone", "CardType", "Supertype", "Subtype"}
COMMON_WORDS = {"this", "that", "the", "you", "your", "creature", "and", "or", "of", "to", "it", "on", "if", "an", "as"}

Pair = tuple[str, str]
Lines = dict[Pair, str]  # with the translated name of each one's card
Method = Callable[[Pair], Counter[str]]


@cache
def load_official_lines(*, held_out: bool, correctly_paired: bool = False) -> dict[str, Lines]:
    """Return the distinct lines printed since 2018, from cards that have as many lines in both languages.

    The files give some cards the English of two faces, or of another card. `correctly_paired` excludes those by
    comparing the printed English with the Oracle text, independently of the translation and the checker.
    """
    lines: dict[str, Lines] = {language: {} for language in LANGUAGES}
    for file in sorted((CORPUS / "mtgjson").glob("*/*.xz")):
        if held_out == (file.parent.name == "decks" and file.name >= "T"):
            for language, english, translated, name in _iter_card_texts(file, correctly_paired):
                if english.count("\n") == translated.count("\n") and not re.search(r"\b(the|you|of)\b", translated):
                    pairs = zip(english.split("\n"), translated.split("\n"), strict=True)
                    lines[language] |= dict.fromkeys(pairs, name)
    tuning_lines = load_official_lines(held_out=False) if held_out else {}
    return {
        tag: {item: name for item, name in values.items() if item not in tuning_lines.get(tag, ())}
        for tag, values in lines.items()
    }


def _iter_card_texts(file: Path, correctly_paired: bool) -> Iterator[tuple[str, str, str, str]]:
    data = json.loads(lzma.decompress(file.read_bytes()))["data"]
    cards = [card for part in ("cards", "mainBoard", "commander") for card in data.get(part, ())]
    cards = [card for card in cards if card.get("originalText") and (not correctly_paired or _has_own_english(card))]
    for card in cards if data["releaseDate"] >= "2018" else ():
        printed = {row["language"]: row for row in card.get("foreignData", ())}
        for language, language_name in LANGUAGES.items():
            if (row := printed.get(language_name)) and row.get("text"):
                english = card["originalText"] if FACE_SEPARATOR in row["text"] else _get_face_text(card)
                yield language, english, strip_ruby(row["text"]), strip_ruby(row.get("name", ""))


def _get_face_text(card: dict) -> str:
    """MTGJSON may give a face the printed English of all faces, in any order. Its Oracle text selects its own."""
    oracle_words = card.get("text", "").split()
    faces = card["originalText"].split(FACE_SEPARATOR)
    return (
        max(faces, key=lambda face: SequenceMatcher(None, face.split(), oracle_words).ratio())
        if faces[1:]
        else faces[0]
    )


def _has_own_english(card: dict) -> bool:
    """Return whether the printed English has one face and shares 45% of its words with the Oracle text."""

    def extract_words(text: str) -> set[str]:
        return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"\{[^{}]*\}", " ", text).lower()))

    ratios = []
    for text, other_text in permutations((card["originalText"], card.get("text", ""))):
        values = (
            extract_words(re.sub(r"\([^()]{9,}\)", "", text))
            - extract_words(card.get("faceName", card["name"]))
            - COMMON_WORDS
        )
        ratios.append(len(values & extract_words(other_text)) / len(values) if values else 1)
    return FACE_SEPARATOR not in card["originalText"] and fmean(ratios) >= 0.45


def seed_common_terms(lines: Lines, language: str, *, official: bool) -> Iterator[tuple[Pair, Pair, str]]:
    """Yield each line that has a term of SEEDS on both sides, its mutation, and the term."""
    rng, column = random.Random(0), 1 if language == "fr" else 3
    label_pattern = r"\b{}(?=s?\b)" if language == "fr" else "(?<!アン){}"
    patterns = [
        (seed, re.compile(rf"\b{seed[0]}s?\b", re.I), re.compile(label_pattern.format(seed[column]), re.I))
        for seed in SEEDS
    ]
    for source, target in lines:
        present = [(seed, word) for seed, english, word in patterns if english.search(source) and word.search(target)]
        if present:
            seed, word = rng.choice(present)
            start, end = rng.choice(list(word.finditer(target))).span()
            replacement = rng.choice([item for item in SEEDS if item != seed])[column] if official else seed[column + 1]
            yield (source, target), (source, target[:start] + replacement + target[end:]), seed[0]


def seed_any_term(lines: Lines, language: str, terms: list[Term]) -> Iterator[tuple[Pair, Pair, str]]:
    """Yield mutations in which one of `terms` is replaced by another of its kind.

    The card's own name, as its file gives it, is left alone: a word of a name is no term. A type that has a
    capital must have it in the English: a dungeon's room is no Room.
    """
    rng, label_pattern = random.Random(0), r"\b{}(?=s?\b)" if language == "fr" else "{}"
    labels = [
        (item.kind, item.labels["en"][0].text, item.labels[language][0].text)
        for item in terms
        if language in item.labels
    ]
    patterns = [
        (
            label,
            re.compile(rf"\b{re.escape(label[1])}s?\b", re.I if label[1].islower() else 0),
            re.compile(label_pattern.format(re.escape(label[2])), re.I),
        )
        for label in labels
    ]
    for (source, target), card_name in lines.items():
        text = target
        for face in card_name.split(FACE_SEPARATOR):
            text = text.replace(face, " " * len(face))
        present = [(item, word) for item, english, word in patterns if word.search(text) and english.search(source)]
        if present:
            (kind, name, correct), word = rng.choice(present)
            start, end = rng.choice(list(word.finditer(text))).span()
            replacement = rng.choice([text for label_kind, _, text in labels if label_kind == kind and text != correct])
            yield (source, target), (source, target[:start] + replacement + target[end:]), name


def create_checker(snapshot, language: str) -> Method:
    def count_alarms(pair: Pair) -> Counter[str]:
        findings = check_segments(snapshot, [Segment("", *pair)], language)
        return Counter(f"{item.kind} {item.term}" for item in findings if item.severity != "note")

    return count_alarms


def create_baseline(snapshot, language: str, *, stemmed: bool) -> Method:
    """Create a check that requires a label of each source term in the target: as whole words (Weblate), or stemmed."""
    stemmers = {"en": snowballstemmer.stemmer("english"), "fr": snowballstemmer.stemmer("french")}
    stem = cache(lambda word, tag: stemmers[tag].stemWord(word) if stemmed else word)

    def normalize_text(text: str, tag: str) -> str:
        if tag == "ja":
            return text
        return " ".join(["", *(stem(word, tag) for word in re.findall(r"\w+", text.lower())), ""])

    glossary: dict[str, list[str]] = {}
    for term in load_terms(snapshot):
        for label in term.labels.get(language, ()):
            if label.status in ("preferred", "admitted"):
                text = re.sub("(?<=.)(する|[うくすつぶむる])$", "", label.text) if stemmed else label.text
                glossary.setdefault(normalize_text(term.labels["en"][0].text, "en"), []).append(
                    normalize_text(text, language)
                )

    def count_alarms(pair: Pair) -> Counter[str]:
        source, target = normalize_text(pair[0], "en"), normalize_text(pair[1], language)
        return Counter(
            item for item, labels in glossary.items() if item in source and not any(x in target for x in labels)
        )

    return count_alarms


def run_benchmark() -> Iterator[Row]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as directory:
        snapshot = Base(Path(directory)).get_snapshot()
        for language, lines in load_official_lines(held_out=True).items():
            peers = [create_baseline(snapshot, language, stemmed=stemmed) for stemmed in (False, True)]
            methods = [cache(method) for method in (create_checker(snapshot, language), *peers)]
            ratios = [sum(bool(method(pair)) for pair in lines) / len(lines) for method in methods]
            yield _make_row(
                f"{LANGUAGES[language]}: alarms on {len(lines):,} official lines", ratios, "≤ 1%", ratios[0] <= 0.01
            )
            paired = load_official_lines(held_out=True, correctly_paired=True)[language]
            ratios = [sum(bool(method(pair)) for pair in paired) / len(paired) for method in methods]
            yield _make_row(f"… on the {len(paired):,} that are correctly paired", ratios, "≤ 1%", ratios[0] <= 0.01)
            terms = list(load_terms(snapshot))
            without_grammar = [term for term in terms if term.id not in GRAMMAR]
            named_by_rules = [term for term in terms if term.kind in NAMED_BY_RULES]
            seedings = {
                "another term": seed_common_terms(lines, language, official=True),
                "a non-term": seed_common_terms(lines, language, official=False),
                "a keyword, zone or type for one of its kind": seed_any_term(lines, language, named_by_rules),
                "any term for one of its kind": seed_any_term(lines, language, terms),
                "any but grammar words": seed_any_term(lines, language, without_grammar),
            }
            for kind, seeding in seedings.items():
                mutations = list(seeding)
                ratios = [
                    sum(bool(item(mutated) - item(original)) for original, mutated, _ in mutations) / len(mutations)
                    for item in methods
                ]
                yield _make_row(
                    f"{LANGUAGES[language]}: {len(mutations):,} errors detected, {kind}",
                    ratios,
                    "≥ 98%",
                    ratios[0] >= 0.98,
                )


def _make_row(description: str, ratios: list[float], target: str, met: bool) -> Row:
    return Row(
        description, f"{ratios[0]:.2%}", f"whole words {ratios[1]:.1%}, stemmed {ratios[2]:.1%}", "", target, met
    )


if __name__ == "__main__":
    print_table(run_benchmark())
