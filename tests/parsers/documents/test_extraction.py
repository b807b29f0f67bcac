import html
import textwrap
import zipfile
from email.message import EmailMessage
from io import BytesIO

import pytest

from kb_server.errors import BadInput, InputTooLargeError
from kb_server.models.documents import ReadOptions
from kb_server.parsers.rulebook.reader import read_rulebook
from kb_server.settings import Settings
from tests.samples import make_pdf, make_rulebook

FRENCH = [
    "Ces règles entrent en vigueur au 1er août 2019.",
    "100. Généralités",
    *(
        f"100.{number}. Le joueur qui tient le sac{' lourd' * number} tire un galet et le pose dans la coupe, comme "
        f"le veut 100.1a pour une manche. Il passe ensuite le sac à son voisin. Cf. règle 100.{number + 1}."
        for number in range(1, 13)
    ),
    "Exemple : Ana tire un galet fêlé et le met de côté.",
]
SITE = (
    "<!DOCTYPE html><html><head>{meta}<title>Site</title><script>let a = '<p>100.9. x';</script></head><body>"
    "<nav><a href=/g>Glossaire</a></nav><div class=reading-main><section><div class=detail>{text}</div></section></div>"
    "<div><a href=/c>Crédits</a><p>Tous droits réservés.</div></body></html>"
)


def parse_rulebook(data, language=None, encoding=None, **limits):
    return read_rulebook(data, ReadOptions(language, encoding=encoding), Settings(**limits))


def make_docx(xml):
    with zipfile.ZipFile(output := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", xml)
    return output.getvalue()


@pytest.fixture(scope="module")
def french():
    books = parse_rulebook("\n".join(FRENCH).encode()).rulebooks
    assert (books[0].language, books[0].edition, books[0].rule_count) == ("fr", "2019-08-01", 12)
    return books


@pytest.mark.parametrize(
    "format_line",
    [
        lambda line: f"<p>{textwrap.fill(line, 40)}",
        lambda line: f"<font>{html.escape(line).replace('é', '&eacute;')}<br>",
        lambda line: "<table><tr><td><b>{}</b><td>{}</table>".format(*line.split(" ", 1)) if line[0] == "1" else line,
        lambda line: f"<pre>{line}</pre>",
        lambda line: f"<details><summary>{line}</summary></details>",
        lambda line: f"<nav><button>Menu</nav><p>{line}",
        lambda line: f"<aside> <b>Exemple</b>{line[7:]}</aside>" if line.startswith("Exemple") else f"<p>{line}",
        lambda line: f"<p>{line}</p><aside><h2>À lire aussi sur ce site</h2>Exemple : un jeu.</aside>",
    ],
    ids=["paragraphs", "breaks", "tables", "preformatted", "folded", "unclosed in a menu", "example aside", "sidebar"],
)
def test_html_equals_plain_text(french, format_line):
    page = SITE.format(meta="<meta charset=windows-1252>", text="".join(map(format_line, FRENCH)))
    assert parse_rulebook(page.encode("cp1252")).rulebooks == french
    assert parse_rulebook(page.encode("utf-8")).rulebooks == french


@pytest.mark.parametrize("separator", ["<br>", "<br />\n", "</p><p>", "\n"])
def test_japanese_html_with_several_rules_per_element_equals_plain_text(corpus, separator):
    text = (corpus / "rules/ja-2026-01-16-excerpt.txt").read_text(encoding="utf-8")
    page = SITE.format(meta="", text="<p>" + separator.join(map(html.escape, text.splitlines())))
    assert parse_rulebook(page.encode()).rulebooks == parse_rulebook(text.encode()).rulebooks


def test_euc_jp_html_is_read_without_ruby():
    page = (
        "<html><meta charset='EUC-JP'><p><b>100.1.</b> <ruby>石<rt>いし</ruby>をひとつとる。<b>100.2.</b> それをおく。"
    )
    assert [rule.text for rule in parse_rulebook(page.encode("euc-jp")).rulebooks[0].rules] == [
        "石をひとつとる。",
        "それをおく。",
    ]


def test_section_page_with_full_menu_is_not_reported_as_truncated():
    menu = "".join(f"<li><a href=?c={number}>{number}. Galets</a>" for number in (100, 101, 102, 103))
    rules = "<p>".join(line.replace("100.", "102.") for line in FRENCH[1:])
    document = parse_rulebook(SITE.format(meta="", text=f"<ul>{menu}</ul><p>{rules}").encode())
    assert (document.rulebooks[0].rule_count, document.notices) == (12, ())


def test_mhtml_equals_plain_text(french):
    output = EmailMessage()
    output.add_related(SITE.format(meta="", text="<p>".join(FRENCH)), subtype="html", cte="quoted-printable")
    assert parse_rulebook(output.as_bytes()).rulebooks == french


def test_docx_tracked_changes_are_accepted():
    runs = "<t>100.1. The </t><del><delText>old </delText></del><moveFrom><t>red </t></moveFrom><ins><t>bag</t></ins>"
    xml = f"<body xmlns='urn:word'><p>{runs}<noBreakHyphen/><t>end is the last.</t></p></body>"
    assert parse_rulebook(make_docx(xml)).rulebooks[0].rules[0].text == "The bag-end is the last."


@pytest.mark.parametrize("encoding", ["cp850", "mac-roman"])
def test_legacy_code_page_is_reported_and_read_with_encoding_option(encoding):
    text = make_rulebook().replace("Whoever", "Whoever in Qadân")
    assert "looks garbled: save the file as UTF-8" in parse_rulebook(text.encode(encoding)).notices[0]
    assert parse_rulebook(text.encode(encoding), encoding=encoding).rulebooks == parse_rulebook(text.encode()).rulebooks


def test_single_windows_1252_accent_is_decoded():
    text = make_rulebook().replace("Whoever", "Whoever in Qadân")
    assert parse_rulebook(text.encode("cp1252")).rulebooks == parse_rulebook(text.encode()).rulebooks


@pytest.mark.parametrize("width", range(50, 90, 3))
def test_pdf_headers_page_numbers_and_wraps_are_removed(french, width):
    lines = [line for paragraph in FRENCH for line in textwrap.wrap(paragraph, width)]
    pages = [
        [
            (770, "Règles du jeu des galets"),
            *((700 - 12 * row, line) for row, line in enumerate(lines[start : start + 11])),
            (30, f"Page {start // 11 + 1}"),
        ]
        for start in range(0, len(lines), 11)
    ]
    assert parse_rulebook(make_pdf(pages)).rulebooks == french


def test_pdf_with_short_lines_is_read_horizontally():
    lines = ["100.1. The bag is yours.", *(f"100.{number}. Pebble" for number in range(2, 50))]
    letters = [(760 - 12 * row, letter, column) for row, line in enumerate(lines) for column, letter in enumerate(line)]
    (book,) = parse_rulebook(make_pdf([[*letters, (150, "1", 85)]]), language="en").rulebooks
    assert [f"{rule.number}. {rule.text}" for rule in book.rules] == lines


ENCRYPTION_TRAILER = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>/ID[<00><00>]"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (make_pdf([[], []]), "scan"),
        (make_pdf([[(700, FRENCH[0])]], ENCRYPTION_TRAILER), "encrypted"),
        (b"%PDF-1.4\n1 0 obj", "cut-off PDF"),
        (make_docx("<w:p/>")[:-30], "cut-off Word"),
        (make_docx("<!DOCTYPE a [<!ENTITY b 'c'>]><a/>"), "entities"),
        (b"{\\rtf1 100.1. The game}", "RTF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_file_error_names_cause(data, cause):
    with pytest.raises(BadInput, match=cause):
        parse_rulebook(data)


def test_page_and_unpacked_size_limits_are_enforced():
    with pytest.raises(InputTooLargeError, match="2 pages"):
        parse_rulebook(make_pdf([[], [], []]), pdf_page_limit=2)
    with pytest.raises(InputTooLargeError, match="unpacks"):
        parse_rulebook(make_docx(" " * (2 << 20)), rulebook_size_limit_mb=1)


def test_japanese_pdf_preserves_long_glossary_heads(browser, tmp_path):
    heads = [f"{'小石' * length}（こいし）／Pebble of the Bag" for length in range(1, 24)]
    lines = [
        f"100.1. {'袋から小石をひとつ取る。' * 40}",
        "用語集",
        *(f"{head}<p>袋の中の石。" for head in heads),
        "クレジット",
    ]
    page, printed = tmp_path / "rules.html", tmp_path / "rules.pdf"
    page.write_text(
        f"<html lang=ja><meta charset=utf-8><style>p {{margin: 0}}</style><p>{'<p>'.join(lines)}", encoding="utf-8"
    )
    with browser.new_page() as tab:
        tab.goto(page.as_uri())
        tab.pdf(path=printed)
    assert parse_rulebook(printed.read_bytes()).rulebooks == parse_rulebook(page.read_bytes()).rulebooks
