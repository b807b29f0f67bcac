import csv
import json
import string
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest
from pyoxigraph import Store

from benchmarks import virtuoso
from kb_server.errors import NotFound
from kb_server.ingest.base import Base
from kb_server.ingest.importer import import_files
from kb_server.models.documents import ReadOptions
from kb_server.sparql.library import get_named_query, load_library
from kb_server.translation.export.formats import export_base
from tests.card_samples import FRENCH, make_card_row, make_set_file
from tests.conftest import skip_outside_ci
from tests.samples import RULES, make_rulebook

pytestmark = pytest.mark.slow

OLD, NEW = "2030-03-04", "2031-03-04"
STANDARD = [name for name, query in load_library().items() if query.standard]
LATER_RULES = RULES.replace("for two shells", "for three shells").replace(
    "100.2. Whoever", "100.2. Nobody may hide a lantern under the table.\n\n100.3. Whoever"
)
FRENCH_RULES = """\
100.1b Un joueur peut échanger un caillou contre deux coquillages au début du tour.

100.1c Le plus jeune des joueurs est le gardien du sac pour toute la partie.
"""
# For the queries whose defaults find nothing in the invented game.
SAMPLE_ARGUMENTS = {
    "card-rulings": {"card": "Mossy Dormouse"},
    "creatures-by-power": {"subtype": "mouse"},
    "card-translations": {"card": "Loir moussu"},
    "rule-references": {"number": "100.2"},
    "rule-history": {"number": "100.3"},
    "rule-number-today": {"number": "100.2", "edition": OLD},
    "rule-side-by-side": {"number": "100.1c"},
    "rules-added": {"old": OLD, "new": NEW},
    "rules-renumbered": {"old": OLD, "new": NEW},
    "lagging-translations": {"language": "fr"},
    "rules-containing": {"text": "LANTERN"},
}


@pytest.fixture(scope="module")
def sample_snapshot(tmp_path_factory):
    """The starter base with two editions of an invented game, part of a translation, and two cards."""
    directory = tmp_path_factory.mktemp("sample_snapshot")
    base = Base(directory / "home")
    rulings = [{"date": "2021-02-03", "text": "Pebbles stay."}]
    cards = make_set_file(
        make_card_row(foreignData=[FRENCH], rulings=rulings, power="1", legalities={"pauper": "Banned"}),
        make_card_row("Mossy Marmot", foreignData=[FRENCH]),
    )
    for name, text, options in [
        ("old.txt", make_rulebook("March 4, 2030").replace("Pebble\n", "Cipher\n"), ReadOptions()),
        ("new.txt", make_rulebook("March 4, 2031", LATER_RULES), ReadOptions()),
        ("fr.txt", FRENCH_RULES, ReadOptions(language="fr", edition=OLD)),
        ("AAA.json", cards, ReadOptions()),
    ]:
        (directory / name).write_text(text, encoding="utf-8")
        import_files(base, [directory / name], options)
    return base.get_snapshot()


def make_query_runner(pool, snapshot, presets):
    def run_query(name, columns, **arguments):
        text = get_named_query(name).bind(presets.get(name, {}) | arguments, snapshot)
        lines = pool.query(snapshot, text, "csv").body.decode().splitlines(keepends=True)
        cells = [[line[column].rpartition("mtgkb/")[2] for column in columns.split()] for line in csv.DictReader(lines)]
        return [tuple(row) if len(row) > 1 else row[0] for row in cells]

    return run_query


@pytest.fixture
def query_starter(pool, starter):
    return make_query_runner(pool, starter, {})


@pytest.fixture
def query_sample(pool, sample_snapshot):
    return make_query_runner(pool, sample_snapshot, SAMPLE_ARGUMENTS)


@pytest.mark.parametrize("name", load_library())
def test_query_has_trilingual_question_and_test(name):
    assert set(get_named_query(name).question) == {"en", "fr", "ja"}
    assert any(test.startswith(f"test_{name.replace('-', '_')}_") for test in globals())


@pytest.mark.parametrize("name", STANDARD)
def test_standard_query_runs_without_custom_prefixes_or_functions(name):
    assert Store().query(get_named_query(name).text).variables


def test_unknown_query_error_lists_known_names():
    with pytest.raises(NotFound, match="cards-by-keyword"):
        get_named_query("../pyproject")


def test_term_names_accepts_name_in_any_language(query_starter):
    assert {("en", "cipher"), ("fr", "cryptage")} <= set(query_starter("term-names", "language name", term="暗号"))


def test_term_evidence_filters_by_language(query_starter):
    [(name, evidence)] = query_starter("term-evidence", "name evidence", language="ja")
    assert name == "暗号"
    assert evidence


def test_term_glossary_returns_source(query_sample):
    assert query_sample("term-glossary", "source head") == [("source/old.txt", "Cipher")]


def test_term_rules_explains_each_subrule_in_each_language(query_starter):
    assert [row for row in query_starter("term-rules", "number language kind") if row[0] != "702.99"] == [
        (f"702.99{letter}", language, "unofficial explanation") for letter in "abc" for language in ("en", "fr", "ja")
    ]


def test_term_notes_cite_their_rules(query_starter):
    assert "edition/2026-08-07/702.99c" in query_starter("term-notes", "cites")


def test_untranslated_terms_excludes_translated_terms(query_starter):
    assert "cipher" in query_starter("untranslated-terms", "en", language="de")
    assert "cipher" not in query_starter("untranslated-terms", "en")


def test_ambiguous_terms_finds_the_two_senses_of_counter(query_starter):
    assert "counter" in query_starter("ambiguous-terms", "name", language="en")
    assert "counter" not in query_starter("ambiguous-terms", "name")


def test_outdated_terms_returns_replacement_in_same_language(query_starter):
    terms = query_starter("outdated-terms", "outdated preferred")
    assert [row for row in terms if row[0] in ("in play", "場")] == [("in play", "battlefield"), ("場", "戦場")]


def test_zones_returns_all_eight_in_three_languages(query_starter):
    zones = query_starter("zones", "en fr ja")
    assert len(zones) == 8
    assert ("battlefield", "champ de bataille", "戦場") in zones


def test_keyword_abilities_returns_defining_rule(query_starter):
    assert ("cryptage", "edition/2026-08-07/702.99") in query_starter("keyword-abilities", "fr cites")


def test_rule_side_by_side_pairs_texts_of_one_kind(query_starter, query_sample):
    assert query_starter("rule-side-by-side", "kind") == ["unofficial explanation"]
    [(kind, english, french)] = query_sample("rule-side-by-side", "kind en translation")
    assert (kind, english[:12], french[:13]) == ("official", "The youngest", "Le plus jeune")


def test_rule_history_tracks_renumbering(query_starter):
    history = query_starter("rule-history", "edition numbered")
    assert history[0] == ("2013-02-01", "702.97")
    assert list(dict.fromkeys(number for _, number in history)) == ["702.97", "702.98", "702.99"]


def test_rule_number_today_resolves_old_citation(query_starter):
    assert query_starter("rule-number-today", "today") == ["702.99"]


def test_rule_references_finds_the_referring_subrule(query_sample):
    assert query_sample("rule-references", "version") == [f"edition/{NEW}/100.1a"]


def test_rule_terms_maps_number_to_keyword(query_starter):
    assert "cipher" in query_starter("rule-terms", "en", number="CR 702.99")


def test_rules_containing_ignores_letter_case(query_sample):
    assert query_sample("rules-containing", "number kind") == [("100.2", "official")]


def test_rules_containing_sorts_in_rulebook_order(query_starter):
    numbers = [
        number for number in query_starter("rules-containing", "number", text="creature") if number.startswith("702.")
    ]
    positions = [int(number[4:].rstrip(string.ascii_lowercase)) for number in numbers]
    assert positions == sorted(positions)
    assert numbers != sorted(numbers)


def test_rules_added_excludes_renumbered_rules(query_sample):
    assert query_sample("rules-added", "number") == ["100.2"]


def test_rules_added_is_empty_for_edition_without_text(query_starter):
    assert query_starter("rules-added", "number") == []


def test_rules_renumbered_returns_both_numbers(query_sample):
    assert query_sample("rules-renumbered", "before after") == [("100.2", "100.3")]


def test_lagging_translations_excludes_unchanged_rules(query_sample):
    assert query_sample("lagging-translations", "number translated") == [("100.1b", OLD)]


def test_untranslated_rules_excludes_translated_rules(query_sample):
    assert query_sample("untranslated-rules", "number") == ["1", "100", "100.1", "100.1a", "100.1d", "100.2", "100.3"]


def test_editions_lists_each_rulebook(query_sample):
    assert query_sample("editions", "date language rules")[-2] == (OLD, "fr", "2")


def test_cards_by_keyword_lists_each_card_once_with_its_names(query_starter):
    cards = query_starter("cards-by-keyword", "en fr ja cost")
    assert len(cards) == len(set(cards)) == 15
    assert ("Last Thoughts", "Dernières pensées", "最後の思考", "{3}{U}") in cards


def test_keywords_by_cards_applies_minimum(query_starter):
    assert ("cipher", "15") in query_starter("keywords-by-cards", "en cards", minimum="15")
    assert "cipher" not in query_starter("keywords-by-cards", "en", minimum="16")


def test_keyword_sets_sorts_oldest_first(query_starter):
    assert query_starter("keyword-sets", "code")[:2] == ["GTC", "DGM"]


def test_card_names_accepts_translated_name(query_starter):
    assert query_starter("card-names", "name", card="dernieres pensees") == [
        "Last Thoughts",
        "Dernières pensées",
        "最後の思考",
    ]


def test_card_rulings_are_dated(query_sample):
    assert query_sample("card-rulings", "date wording") == [("2021-02-03", "Pebbles stay.")]


def test_card_translations_covers_both_cards_of_a_shared_name(query_sample):
    assert query_sample("card-translations", "text set") == [(FRENCH["text"], "set/AAA")] * 2


def test_shared_card_names_returns_both_cards(query_sample):
    assert query_sample("shared-card-names", "card") == ["card/mossy-dormouse", "card/mossy-marmot"]


def test_what_ends_a_relation_returns_outcomes_with_rules(query_starter):
    table = {row[:2]: row[2:] for row in query_starter("what-ends-a-relation", "relation change ends rule")}
    assert table["encoded on", "The host changes controller"] == ("false", "edition/2026-08-07/702.99c")
    assert table["paired with", "The host changes controller"][0] == "true"


def test_search_ranks_the_term_first_despite_a_typo(query_starter):
    assert query_starter("search", "rank found match", text="cryptgae")[0] == ("1", "term/cipher", "typo")


def test_search_accepts_word_service(query_starter):
    assert query_starter("search", "found", text="servicexq") == []


@pytest.fixture(scope="module")
def wiki_snapshot(wiki_base):
    return wiki_base.get_snapshot()


@pytest.fixture(scope="module", params=["starter", "sample_snapshot", "wiki_snapshot"])
def virtuoso_mirror(request, tmp_path_factory):
    """A snapshot, its query arguments, and the endpoint of a Virtuoso loaded with its dump."""
    if not virtuoso.SERVER:
        skip_outside_ci("Virtuoso is not installed")
    snapshot = request.getfixturevalue(request.param)
    dump = tmp_path_factory.mktemp("dump") / "base.nq"
    with dump.open("wb") as stream:
        export_base(snapshot, "nquads", stream, None)
    with virtuoso.start_virtuoso(dump) as endpoint:
        yield snapshot, SAMPLE_ARGUMENTS if request.param == "sample_snapshot" else {}, endpoint


@pytest.mark.parametrize("name", STANDARD)
def test_virtuoso_returns_same_results_from_dump(pool, virtuoso_mirror, name):
    snapshot, arguments, endpoint = virtuoso_mirror
    text = get_named_query(name).bind(arguments.get(name, {}), snapshot)
    request = Request(endpoint, urlencode({"query": text}).encode(), {"Accept": "application/sparql-results+json"})
    with urlopen(request, timeout=20) as response:
        assert virtuoso.normalize_solutions(json.load(response)) == virtuoso.normalize_solutions(
            json.loads(pool.query(snapshot, text).body)
        )


def test_banned_cards_gives_status_and_date(query_sample):
    assert query_sample("banned-cards", "en status date") == [("Mossy Dormouse", "banned", "2024-01-01")]


def test_cards_by_colour_gives_mana_value(query_sample):
    assert ("Last Thoughts", "4") in query_sample("cards-by-colour", "en manaValue")


def test_creatures_by_power_filters_by_subtype(query_sample):
    assert query_sample("creatures-by-power", "en power") == [("Mossy Dormouse", "1")]
