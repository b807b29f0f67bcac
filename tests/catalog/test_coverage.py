import pytest

from kb_server.catalog.coverage import get_translation_coverage


def test_coverage_counts_translation_of_older_english_as_outdated(wiki_base):
    by_language = {item.language: item for item in get_translation_coverage(wiki_base.get_snapshot()).languages}
    french = by_language["fr"].rules
    assert (french.translated, french.outdated, french.unchecked) == (4, 1, 0)


@pytest.mark.slow
def test_coverage_counts_cards_by_name_language(starter, base_with, card_file):
    file = card_file("a.json", "Nap", "Doze.", foreignData=[{"language": "French", "name": "Sieste"}])
    before, after = (get_translation_coverage(item).languages for item in (starter, base_with(file).get_snapshot()))
    gains = {new.language: new.cards.translated - old.cards.translated for old, new in zip(before, after, strict=True)}
    assert gains == {"fr": 1, "ja": 0}
