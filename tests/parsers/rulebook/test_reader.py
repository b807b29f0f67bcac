import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.errors import BadInput
from kb_server.models.documents import ReadOptions
from kb_server.parsers.dispatch import read_document
from kb_server.parsers.rulebook.reader import read_rules
from kb_server.settings import Settings
from tests.samples import RULES, make_rulebook

JAPANESE = "100.1. 袋から小石をひとつ取る。\n用語集\n小石（こいし）／Pebble\n袋の中の石。\nクレジット\n"


def read_file(path, **options):
    return read_document(path, path.name, ReadOptions(**options), Settings())


def parse_rule_texts(text):
    return {rule.number: rule.text for rule in read_rules(text, ReadOptions()).rulebooks[0].rules}


def parse_glossary_heads(text):
    return [entry.head for entry in read_rules(text, ReadOptions()).rulebooks[0].glossary]


def test_rulebook_has_language_edition_rules_and_glossary():
    (book,) = read_rules(make_rulebook(), ReadOptions()).rulebooks
    assert (book.language, book.edition, book.rule_count) == ("en", "2020-03-04", 6)
    assert book.rules[3].examples == ("Ana draws a cracked pebble, so she puts it aside.",)
    assert [(entry.head, entry.obsolete) for entry in book.glossary] == [("Pebble", False), ("Pouch", True)]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_newlines_and_encoding_do_not_change_rules(write_file, line_end, encoding):
    text = make_rulebook().replace("Whoever has", "Whoever’s café has")
    path = write_file("rules 202601166.txt", text.replace("\n", line_end).encode(encoding))
    assert read_file(path).rulebooks == read_rules(text, ReadOptions()).rulebooks


@given(st.integers(30, 90))
@pytest.mark.slow
def test_hard_wrapping_does_not_change_rules(width):
    wrapped = "\n".join(textwrap.fill(line, width) for line in RULES.splitlines())
    assert {number: " ".join(text.split()) for number, text in parse_rule_texts(wrapped).items()} == parse_rule_texts(
        RULES
    )


@pytest.mark.parametrize(
    "start", ["100.2 ", "100.2.", "100.2. 100.2. ", "100.2.\n\n", "１００．２ ", "• 100.2 ", "**100.2.** ", "100.2 - "]
)
def test_rule_number_format_variants_are_parsed(start):
    assert parse_rule_texts(RULES.replace("100.2. Who", f"{start}Who")) == parse_rule_texts(RULES)


def test_title_ending_in_rules_is_not_a_reference():
    text = RULES.replace("Basics", "Basic Rules").replace("General", "General Rules")
    assert parse_rule_texts(text.replace("\n\n", "\n")) == parse_rule_texts(text)


def test_horizontal_rules_are_ignored():
    text = re.sub(r"(?m)^(100\. General|Glossary|Credits)$", r"--------\n\1\n========", make_rulebook())
    assert read_rules(text, ReadOptions()) == read_rules(make_rulebook(), ReadOptions())


def test_duplicate_number_is_retained_and_reported():
    document = read_rules(make_rulebook(rules=RULES.replace("100.1c", "100.1b")), ReadOptions())
    assert document.rulebooks[0].rule_count == 6
    assert document.notices == ("100.1b is numbered twice; both texts are kept",)


@given(
    st.text() | st.lists(st.sampled_from([*make_rulebook().splitlines(), "7", "702.", "• x", "例："])).map("\n".join)
)
@pytest.mark.slow
def test_arbitrary_text_parses_or_is_rejected(text):
    try:
        document = read_rules(text, ReadOptions())
    except BadInput:
        return
    assert all(rule.text for book in document.rulebooks for rule in book.rules)


def test_french_page_has_two_languages_and_rulings(corpus):
    french, english = read_file(corpus / "wiki/cipher-fr.txt").rulebooks
    assert [(book.language, book.edition, book.rule_count) for book in (french, english)] == [
        ("fr", None, 4),
        ("en", None, 4),
    ]
    assert len(french.rules[-1].rulings) == 11
    assert "\n" not in french.rules[-1].text


def test_japanese_page_has_edition_and_bilingual_heading(corpus):
    (book,) = read_file(corpus / "wiki/cipher-ja.txt").rulebooks
    assert (book.language, book.edition, book.rule_count) == ("ja", "2023-11-17", 4)
    assert (book.rules[2].text, book.rules[2].english_heading) == ("暗号", "Cipher")


@pytest.mark.parametrize(
    "prefix", ["\x1b[1;32m", "\x1b(B\x1b[m", "\u200e", "\x7f", "\uf0b7 ", "● ", "> ", "## ", "\ufffd"]
)
def test_marks_before_rule_number_are_ignored(prefix):
    assert parse_rule_texts(RULES.replace("100.1c", f"{prefix}100.1c")) == parse_rule_texts(RULES)


def test_ansi_escape_sequences_are_removed():
    assert parse_rule_texts(RULES.replace("youngest", "\x1b[32myoungest\x1b[0m")) == parse_rule_texts(RULES)


@pytest.mark.parametrize(
    "start", ["\n\nx100.1d", '\n\n"100.1d', "\n\nRule 100.1d", "\n\n100,1d", "\n\n100. 1d", " 100.1d"]
)
def test_unparsed_rule_is_reported(start):
    (notice,) = read_rules(make_rulebook(rules=RULES.replace("\n\n100.1d", start)), ReadOptions()).notices
    assert "seems to hold 100.1d" in notice


@pytest.mark.parametrize("mistyped", ["1OO.1d", "l00.1d", "100.ld", "10.1d", "1001d"])
def test_mistyped_number_is_reported_without_numbering_gap(mistyped):
    (notice,) = read_rules(RULES.replace("\n\n100.1d", f"\n\n{mistyped}"), ReadOptions()).notices
    assert "seems to hold 100.1d" in notice


@pytest.mark.parametrize(
    ("raw_text", "text"),
    [
        ("袋のストーン\n・トークンを取る。", "袋のストーン・トークンを取る。"),
        ("次を取る。\n・ストーン\n・トークン", "次を取る。\nストーン\nトークン"),
    ],
)
def test_leading_middle_dot_joins_compound_but_not_list(raw_text, text):
    assert parse_rule_texts(f"100.1. {raw_text}\n\n100.2. 袋から小石をひとつ取る。\nクレジット")["100.1"] == text


def test_reference_to_omitted_rule_is_not_reported():
    assert not read_rules(RULES.replace("the winner.", "the winner. See rule 100.3."), ReadOptions()).notices


def test_numbering_gap_is_reported_except_in_excerpt():
    def collect_notices(numbers):
        return read_rules("\n".join(f"100.{number}. The bag is full." for number in numbers), ReadOptions()).notices

    assert collect_notices([*range(1, 40), *range(43, 90)]) == ("the numbers skip from 100.39 to 100.43",)
    assert not collect_notices(range(1, 90, 2))


def test_unknown_glossary_title_is_reported():
    text = make_rulebook().replace("Glossary", "Words").replace("Pebble\n", "Shell\nA prize.\n\n" * 50)
    assert "the glossary's title" in read_rules(text, ReadOptions()).notices[0]


@pytest.mark.parametrize("title", ["Glossary:", "## Glossary", "【GLOSSARY】"])
def test_decorated_glossary_title_is_recognized(title):
    assert read_rules(make_rulebook().replace("Glossary", title), ReadOptions()) == read_rules(
        make_rulebook(), ReadOptions()
    )


def test_glossary_entry_starts_after_quoted_title():
    text = make_rulebook().replace("See rule 100.1.\n\n", "See rule 100, “General”\n")
    assert parse_glossary_heads(text) == ["Pebble", "Pouch"]


def test_index_letters_are_not_glossary_entries():
    text = (
        make_rulebook().replace("Pebble\n", "P\n\nPebble\n").removesuffix("Credits\n")
        + "X\nX is any number.\n\nCredits"
    )
    assert parse_glossary_heads(text) == ["Pebble", "Pouch", "X"]


@pytest.mark.parametrize("slash", "／/")
def test_japanese_head_accepts_both_slashes(slash):
    assert parse_glossary_heads(JAPANESE.replace("／", slash)) == ["小石"]


def test_wrapped_japanese_definition_with_slash_is_not_a_head():
    assert parse_glossary_heads(JAPANESE.replace("袋の中の石。", "表／裏のある\n石。")) == ["小石"]


def test_unknown_glossary_layout_is_reported():
    (notice,) = read_rules(JAPANESE.replace("／Pebble", ""), ReadOptions()).notices
    assert notice.startswith("no glossary entry is recognised")


@pytest.mark.parametrize(
    ("ending", "edition"), [("", "2020-03-04"), ("このルールは2020年3月6日から有効です。", "2020-03-06")]
)
def test_japanese_edition_sentence_overrides_version(ending, edition):
    text = f"総合ルール（和訳 20200304.1 版）\n{JAPANESE}{ending}"
    assert read_rules(text, ReadOptions()).rulebooks[0].edition == edition
