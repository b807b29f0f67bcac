import textwrap
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.errors import BadInput
from kb_server.models.documents import ReadOptions
from kb_server.parsers.rulebook.reader import read_rulebook
from kb_server.settings import Settings
from tests.samples import RULES, make_rulebook

DOS = "en-2019-01-25.txt"
COUNTS = {
    "en-2026-08-07.txt": (3162, 277, 739),
    "en-2026-08-07-first-upload.txt": (3162, 277, 739),
    "en-2026-06-19.txt": (3153, 277, 735),
    "en-2026-01-16.txt": (3114, 276, 725),
    "en-2026-01-16.docx": (3114, 276, 725),
    "en-2026-01-16.pdf": (3114, 276, 725),
    "en-2023-11-17.txt": (2899, 276, 668),
    "en-2022-11-18.txt": (2791, 271, 647),
    # Counting blocks gives 612 glossary entries: no blank line stands before Affinity.
    "en-2021-11-19.txt": (2617, 265, 613),
    "en-2019-01-25.txt": (2328, 243, 554),
    "en-2016-09-30.txt": (2153, 241, 524),
    "en-2014-02-01.txt": (1958, 222, 484),
    "en-2013-02-01.txt": (1922, 220, 474),
    "en-2013-02-01-truncated.txt": (1922, 220, 31),
    "en-2011-02-04.txt": (1781, 207, 449),
    "zh-2026-01-16.txt": (3114, 276, 725),
    "zh-2023-11-17.txt": (2899, 276, 668),
    "ja-2026-01-16-excerpt.txt": (438, 11, 24),
}


def parse_rulebook(data, **options):
    return read_rulebook(data if isinstance(data, bytes) else data.encode(), ReadOptions(**options), Settings())


@pytest.fixture(scope="module")
def edition(corpus):
    @cache
    def load_document(name):
        return parse_rulebook((corpus / "rules" / name).read_bytes())

    return load_document


def index_glossary(document):
    return {entry.head: entry for entry in document.rulebooks[0].glossary}


@pytest.mark.parametrize("name", COUNTS)
def test_edition_has_expected_language_date_and_counts(edition, name):
    (book,) = edition(name).rulebooks
    assert (book.language, book.edition) == (name[:2], name[3:13])
    assert (book.rule_count, sum(len(rule.examples) for rule in book.rules), len(book.glossary)) == COUNTS[name]
    assert bool(edition(name).notices) == ("truncated" in name or name == DOS)


@pytest.mark.parametrize("kind", ["docx", "pdf"])
def test_docx_and_pdf_equal_plain_text(edition, kind):
    document = edition(f"en-2026-01-16.{kind}")
    assert document.encoding == kind
    assert document.rulebooks == edition("en-2026-01-16.txt").rulebooks


def test_dos_edition_is_reported_and_read_with_cp850(edition, corpus):
    assert "--encoding, such as cp850" in edition(DOS).notices[0]
    document = read_rulebook((corpus / "rules" / DOS).read_bytes(), ReadOptions(encoding="cp850"), Settings())
    assert any("Dandân" in rule.text for rule in document.rulebooks[0].rules)
    assert not document.notices


def test_glossary_entry_needs_no_preceding_blank_line(edition):
    assert "702.41" in index_glossary(edition("en-2021-11-19.txt"))["Affinity"].text


def test_numbered_senses_are_split():
    assert index_glossary(parse_rulebook(make_rulebook()))["Pebble"].senses == (
        "A stone from the bag.",
        "A point that it is worth.",
    )


def test_senses_on_one_line_are_split(edition):
    entries = index_glossary(edition("ja-2026-01-16-excerpt.txt"))
    assert (len(entries["アンティ"].senses), entries["暗号"].senses) == (2, ())


def test_glossary_head_list_is_split_unless_single_term(edition):
    entries = index_glossary(edition("en-2026-01-16.txt"))
    assert entries["Kicker, Kicked"].heads == ("Kicker", "Kicked")
    assert entries["Partner, “Partner—[text],” “Partner with [name]”"].heads[1:] == (
        "Partner—[text]",
        "Partner with [name]",
    )
    assert entries["Active Player, Nonactive Player Order"].heads == ()
    japanese = index_glossary(edition("ja-2026-01-16-excerpt.txt"))["ライフ、ライフ総量"]
    assert (japanese.heads, japanese.english_heads) == (("ライフ", "ライフ総量"), ("Life", "Life Total"))


@pytest.mark.parametrize(
    ("sentence", "date"),
    [
        ("These rules are current as of July 8, 2009.", "2009-07-08"),
        ("These rules are effective as of 4th March 2020.", "2020-03-04"),
        ("These rules are effective as of\nMarch 4, 2020. Translated on January 9, 2021.", "2020-03-04"),
        ("These rules are effective from December 4, 2020 to January 5, 2021.", "2020-12-04"),
        ("These rules are effective from December 4 to January 5, 2021.", None),
        ("Translated on January 9, 2021.", None),
    ],
)
def test_edition_is_the_effective_date(sentence, date):
    assert parse_rulebook(f"{sentence}\n\n{RULES}").rulebooks[0].edition == date


def test_edition_before_renumbering_is_rejected(corpus):
    with pytest.raises(BadInput, match="2009-05-01 is from before the renumbering"):
        parse_rulebook(make_rulebook("May 1, 2009"))
    with pytest.raises(BadInput, match="420 is a number from before the renumbering"):
        parse_rulebook((corpus / "rules/fr-pre2009-magiccorporation-excerpt.txt").read_bytes())


def test_preamble_only_is_rejected_and_contents_only_is_reported(corpus, edition):
    with pytest.raises(BadInput, match="only the opening of the edition of 2019-01-25"):
        parse_rulebook((corpus / "rules/fr-2019-01-25-opening-excerpt.txt").read_bytes())
    assert "table of contents" in edition("fr-magic-ville-section-titles-excerpt.txt").notices[0]


@pytest.mark.slow
def test_truncation_before_credits_is_reported():
    text = make_rulebook()
    for end in range(text.rindex("Credits")):
        try:
            report = " ".join(parse_rulebook(text[:end]).notices)
        except BadInput as error:
            report = str(error)
        assert "cut off" in report or "no rules" in report, text[:end]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_truncation_inside_character_preserves_preceding_text(encoding):
    whole = make_rulebook(rules=RULES.replace("pebbles", "galets dorés").replace("winner.", "winner’"))
    document = parse_rulebook(whole[: whole.index("’") + 1].encode(encoding)[:-1])
    assert "dorés" in document.rulebooks[0].rules[2].text
    assert "cut off" in document.notices[0]


@pytest.mark.parametrize(
    "sentence",
    [
        "La partida se juega con piedras de la bolsa, y termina cuando un jugador dice que la bolsa está vacía.",
        "La partita si gioca con le pietre che un giocatore prende da una borsa, e finisce quando la borsa è vuota.",
        "Das Spiel wird mit Steinen gespielt, und es endet, wenn der Beutel am Ende des Zuges leer ist.",
    ],
)
def test_language_without_profile_is_rejected(sentence):
    with pytest.raises(BadInput, match="language"):
        parse_rulebook("\n".join(f"100.{number}. {sentence}" for number in range(1, 4)))


def test_underscore_italics_are_removed():
    rules = parse_rulebook(RULES.replace("The game", "The _Pebble Pot_ game, or _____,")).rulebooks[0].rules
    assert rules[2].text.startswith("The Pebble Pot game, or _____,")


@given(st.sampled_from([b"", b"%PDF-1.4\n", b"PK\x03\x04", b"<html>", b"<p>100.1. The <![", b"\xff\xfe"]), st.binary())
@pytest.mark.slow
def test_arbitrary_bytes_parse_or_raise_single_line_error(start, rest):
    try:
        assert parse_rulebook(start + rest).rulebooks
    except BadInput as error:
        assert "\n" not in str(error)


@pytest.mark.parametrize("width", [72, 100])
def test_hard_wrapping_adds_no_rules_or_entries(corpus, edition, width):
    lines = (corpus / "rules/en-2026-08-07.txt").read_text(encoding="utf-8-sig").splitlines()
    wrapped, whole = (
        parse_rulebook("\n".join(textwrap.fill(line, width) for line in lines)),
        edition("en-2026-08-07.txt"),
    )
    assert [rule.number for rule in wrapped.rulebooks[0].rules] == [rule.number for rule in whole.rulebooks[0].rules]
    assert index_glossary(wrapped).keys() == index_glossary(whole).keys()
