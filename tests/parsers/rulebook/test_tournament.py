import re
from collections import Counter

import pypdfium2
import pytest

from kb_server.errors import BadInput
from kb_server.models.documents import ReadOptions
from kb_server.models.tournament import Section
from kb_server.parsers.rulebook.reader import read_rulebook
from kb_server.settings import Settings
from tests.tournament_samples import CONTENTS, GUIDE, make_document_pdf

NUMBERS = ["introduction", "1", "1.1", "2", "2.1", "2.2", "A", "B"]


def parse_pdf(text, lines_per_page=12, **options):
    return read_rulebook(make_document_pdf(text, lines_per_page), ReadOptions(**options), Settings())


@pytest.mark.parametrize("lines_per_page", [7, 9, 12, 50])
def test_sections_do_not_depend_on_page_breaks(lines_per_page):
    document = parse_pdf(GUIDE, lines_per_page)
    sections = {section.number: section for section in document.tournament.sections}
    assert (document.tournament.abbreviation, document.date, list(sections)) == ("IPG", "2021-03-03", NUMBERS)
    assert document.rulebooks == document.notices == ()
    assert sections["introduction"].text == "This guide is for the judges of the pebble game."
    assert sections["2"] == Section("2", "Pebble Errors", "")
    expected_text = "A player lets a pebble fall under the tablecloth.\n• The judge picks it up."
    assert sections["2.1"] == Section("2.1", "Pebble Error — Dropped Pebble", expected_text, "Game Loss")
    assert sections["A"].text.endswith("Shorter rounds")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (CONTENTS, ""),
        ("1.1. Seating ........ 2\n", ""),
        ("Hidden Bag ....", "Former Title ...."),
        ("MAGIC INFRACTION ", "DCI™ Infraction\n"),
        ("2.2. ", "2.2 "),
        (" — ", " - "),
    ],
)
def test_layout_variants_have_same_sections(old, new):
    document = parse_pdf(GUIDE.replace(old, new))
    assert [section.number for section in document.tournament.sections] == NUMBERS
    assert not document.notices


def test_missing_sections_are_reported():
    (notice,) = parse_pdf(GUIDE.partition("2.2. Pebble Error — Hidden Bag Warning")[0]).notices
    assert notice.endswith("lacks: 2.2, A, B")


def test_edition_option_supplies_date():
    assert parse_pdf(GUIDE.replace("Effective", "Printed"), edition="2020-01-02").date == "2020-01-02"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GUIDE.partition("Introduction\n")[0], "without sections"),
        (GUIDE.replace("Effective", "Printed"), "give --edition"),
        (GUIDE.replace("MAGIC INFRACTION", "CHESS"), "title of the MTR or IPG"),
    ],
    ids=["contents only", "undated", "other document"],
)
def test_error_names_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_pdf(text)


@pytest.mark.parametrize(
    ("name", "date", "section_count"),
    [("MTG_IPG_2024Sep23_EN.pdf", "2024-09-23", 35), ("MTG_MTR_2025_Apr_21_EN.pdf", "2025-04-21", 104)],
)
def test_real_sections_match_contents_and_pages(corpus, name, date, section_count):
    def count_words(text):
        return Counter(re.findall(r"[a-z]+", text.lower()))

    data = (corpus / "tournament" / name).read_bytes()
    document = read_rulebook(data, ReadOptions(), Settings())
    sections = document.tournament.sections
    assert (document.date, len(sections), document.notices) == (date, section_count, ())
    with pypdfium2.PdfDocument(data) as pdf:
        pages = [page.get_textpage().get_text_range() for page in pdf]
    entries = re.findall(r"(?m)^(?:Appendix )?(\d+(?:\.\d+)?|[A-Z])[. —]+(.*?) ?\.{3,} ?(\d+)", "\n".join(pages))
    assert [(section.number, section.title) for section in sections[1:]] == [entry[:2] for entry in entries]
    first_pages = [int(page) for *_, page in entries]
    for section, first, last in zip(sections[1:], first_pages, [*first_pages[1:], len(pages)], strict=True):
        # The margin of one page allows for outdated page numbers in the contents.
        assert (count_words(section.text) - count_words(" ".join(pages[first - 2 : last + 1]))).total() <= 1
    parsed_words = count_words(" ".join(f"{item.number} {item.title} {item.penalty} {item.text}" for item in sections))
    body_words = count_words(re.sub(r"(?m)^.*\.{5}.*$", "", "\n".join(pages)))
    assert (body_words - parsed_words).total() < 20  # the title, the date and "Appendix"
