import pytest

from kb_server.models.documents import ReadOptions
from kb_server.parsers.rulebook.reader import read_rules


@pytest.mark.parametrize("name", ["Pip, Bold l’Ami and Pop, Shy l’Ami", "Éloïse de la Vallée", "Old Séance Café"])
def test_proper_name_does_not_change_rule_language(name):
    text = f"100.1. The yak is a beast that naps in the shade of the hill.\n\n100.2. Yaks follow {name}.\n"
    assert [book.language for book in read_rules(text, ReadOptions()).rulebooks] == ["en"]


@pytest.mark.parametrize("name", ["en-2026-08-07", "zh-2026-01-16"])
def test_rulebook_without_glossary_has_one_language(corpus, name):
    text = (corpus / "rules" / f"{name}.txt").read_text("utf-8-sig")
    body = text[text.index("\n100.1. ") : text.index("\n905.6")]
    assert [book.language for book in read_rules(body, ReadOptions()).rulebooks] == [name[:2]]
