"""The starter's model-written content is complete, cites existing rules, and passes the checker."""

import re

import pytest

from kb_server.models.segments import Segment
from kb_server.resources import BUNDLED_DATA
from kb_server.starter import CITED_EDITION, load_starter_document, load_starter_terms, load_term_details
from kb_server.translation.checks.checker import check_segments

LANGUAGES = {"en", "fr", "ja"}
ABILITY_KIND = re.compile(r"\b(static|triggered|activated|spell|characteristic-defining|evasion) abilit")
MAX_SHARED_WORDS = 11


def list_details(*kinds):
    return {term.id: load_term_details()[term.id] for term in load_starter_terms() if term.kind in kinds}


def collect_texts():
    """Map a location to each definition, ability, note and explanation, by language."""
    texts = {term.id: term.definition for term in load_starter_terms()}
    for term_id, details in load_term_details().items():
        texts |= {f"{term_id}/{name}": item.texts for name, item in (details.abilities | details.notes).items()}
    for rulebook in load_starter_document().rulebooks:
        for rule in rulebook.rules:
            texts.setdefault(rule.number, {})[rulebook.language] = rule.text
    return texts


def list_word_runs(text):
    words = re.findall(r"\w+", text.lower())
    return [tuple(words[start : start + MAX_SHARED_WORDS + 1]) for start in range(len(words) - MAX_SHARED_WORDS)]


@pytest.fixture(scope="module")
def official_text(corpus):
    return (corpus / f"rules/en-{CITED_EDITION}.txt").read_text(encoding="utf-8-sig")


def test_terms_are_labelled_and_defined_in_three_languages():
    assert len(load_starter_terms()) >= 1000
    assert not [term.id for term in load_starter_terms() if set(term.labels) != LANGUAGES]
    assert not [location for location, texts in collect_texts().items() if set(texts) != LANGUAGES]


def test_keywords_have_two_cited_notes():
    keywords = list_details("KeywordAbility", "KeywordAction")
    assert not [
        key for key, details in keywords.items() if sum(bool(note.rules) for note in details.notes.values()) < 2
    ]


def test_keyword_abilities_have_abilities_and_related_terms():
    keywords = list_details("KeywordAbility")
    assert not [key for key, details in keywords.items() if not (details.abilities and details.related)]


def test_defining_rules_of_keywords_are_explained():
    explained = {rule.number for rule in load_starter_document().rulebooks[0].rules}
    assert len(explained) >= 800
    cited = {number for term in load_starter_terms() for number in term.rules if re.fullmatch(r"70[12]\.\d+", number)}
    assert cited - {re.sub("[a-z]+$", "", number) for number in explained} == set()


def test_cited_rules_terms_and_sets_exist():
    outline = (BUNDLED_DATA / "editions" / f"{CITED_EDITION}.tsv").read_text(encoding="utf-8")
    numbers = {line.partition("\t")[0] for line in outline.splitlines()}
    kinds = {term.id: term.kind for term in load_starter_terms()}
    set_codes = {card_set.code for card_set in load_starter_document().sets}
    for term_id, details in load_term_details().items():
        cited = {number for item in (*details.abilities.values(), *details.notes.values()) for number in item.rules}
        assert cited <= numbers, term_id
        assert set(details.related) <= kinds.keys() - {term_id}, term_id
        assert {kinds[key] for key in details.appears_on} <= {"CardType"}, term_id
        assert {kinds[ability.kind] for ability in details.abilities.values()} <= {"AbilityKind"}, term_id
        assert {kinds[zone] for ability in details.abilities.values() for zone in ability.zones} <= {"Zone"}, term_id
        assert details.first_set in {None, *set_codes}, term_id


def test_ability_kinds_agree_with_the_cited_rule(official_text):
    """Applies where a rule opens by stating the kinds. An evasion ability is static."""
    rules = dict(re.findall(r"^(702\.\d+[a-z]) (.*)", official_text, re.MULTILINE))
    compared_count = 0
    for term_id, details in list_details("KeywordAbility").items():
        for ability in details.abilities.values():
            text = rules.get(ability.rules[0], "").replace("evasion", "static")
            if ABILITY_KIND.search(text.partition(". ")[0]):
                compared_count += 1
                assert re.search(rf"\b{ability.kind.removesuffix('-ability')}\b", text), term_id
    assert compared_count > 150


def test_english_texts_do_not_copy_the_rules(official_text):
    official_runs = set(list_word_runs(official_text))
    assert not [
        key for key, texts in collect_texts().items() if not official_runs.isdisjoint(list_word_runs(texts["en"]))
    ]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["fr", "ja"])
def test_translations_pass_the_checker(starter, language):
    segments = [Segment(location, texts["en"], texts[language]) for location, texts in collect_texts().items()]
    findings = check_segments(starter, segments, language)
    assert [(finding.segment, finding.message) for finding in findings if finding.severity != "note"] == []
