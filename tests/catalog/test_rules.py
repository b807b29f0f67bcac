import pytest

from kb_server.catalog.citations import get_citation
from kb_server.catalog.rules import get_rule_entry
from kb_server.errors import NotFound
from kb_server.rdf.namespaces import expand_name, make_version_iri


@pytest.mark.slow
def test_starter_citations_resolve_to_current_rules(starter):
    citing = starter.store.query(f"SELECT DISTINCT ?version {{ ?subject <{expand_name('mtg:cites')}> ?version }}")
    assert [row[0].value for row in citing if not get_citation(starter, row[0].value).current] == []


@pytest.mark.parametrize(("number", "edition"), [("702.97a", "2013-02-01"), ("702.98a", "2013-07-13")])
def test_old_number_resolves_to_current_number(starter, number, edition):
    assert get_rule_entry(starter, number, edition).current.number == "702.99a"


def test_quotation_attaches_to_quoted_rule(wiki_base):
    rule = get_rule_entry(wiki_base.get_snapshot(), "702.99c")
    assert rule.edition == "2023-11-17"
    assert rule.sources == {"en": "en-2023-11-17.txt", "fr": "cipher-fr.txt", "ja": "cipher-ja.txt"}


def test_quotation_does_not_attach_to_rule_reusing_its_number(wiki_base):
    scavenge = get_rule_entry(wiki_base.get_snapshot(), "702.97")
    assert scavenge.heading["en"] == "Scavenge"
    sources = {wording.source for rule in [scavenge, *scavenge.parts] for wording in rule.wordings}
    assert sources == {"en-2023-11-17.txt", "starter"}


def test_translation_is_outdated_only_if_english_changed(wiki_base):
    parts = get_rule_entry(wiki_base.get_snapshot(), "702.99").parts
    french = [wording for part in parts for wording in part.wordings if wording.source == "cipher-fr.txt"]
    assert [wording.outdated for wording in french] == [True, False, False]


def test_citation_resolves_to_loaded_edition(wiki_base):
    countering = get_citation(wiki_base.get_snapshot(), make_version_iri("2026-08-07", "701.6a"))
    assert (countering.current.number, countering.current.edition) == ("701.5a", "2023-11-17")


def test_rule_newer_than_loaded_edition_has_no_current_version(wiki_base):
    assert get_citation(wiki_base.get_snapshot(), make_version_iri("2026-08-07", "701.4a")).current is None


def test_untranslated_heading_falls_back_to_term_label(starter):
    assert get_rule_entry(starter, "702.10").heading["fr"] == "Célérité"


def test_unknown_edition_error_includes_date(starter):
    with pytest.raises(NotFound, match="1999-01-01 is not loaded"):
        get_rule_entry(starter, "100.1", "1999-01-01")


def test_rule_entry_lists_former_rules_with_same_number(starter):
    scavenge = get_rule_entry(starter, "702.97a")
    (former,) = scavenge.formerly
    assert (scavenge.topic["en"], former.topic["en"]) == ("Scavenge", "Cipher")
    assert (former.edition, former.current.number) == ("2013-02-01", "702.99a")
    assert get_rule_entry(starter, "702.99a").formerly == []
