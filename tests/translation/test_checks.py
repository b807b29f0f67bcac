import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb_server.ingest.base import Base
from kb_server.models.segments import Segment
from kb_server.translation.checks.checker import check_segments
from kb_server.translation.terminology.matching import get_term_finder


@pytest.fixture(scope="module")
def check(starter):
    return lambda language, *pair, **options: check_segments(starter, [Segment("1", *pair)], language, **options)


@pytest.mark.parametrize(
    ("language", "source", "target"),
    [
        ("fr", "Sacrifice a land.", "Sacrifiez un terrain."),
        ("fr", "Tap all lands that are two colors.", "Engagez tous les terrains bicolores."),
        ("ja", "Discard a card, then scry 1.", "カード１枚を捨て、その後占術１を行う。"),
        ("ja", "It has split second.", "それは刹那を持つ。"),
        ("fr", "Put a +1/+1 counter on it.", "Mettez un marqueur +1/+1 sur elle."),
        ("fr", "Skip your upkeep step.", "Passez votre étape d'entretien."),
        ("fr", "Skip your upkeep step.", "Passez votre étape d’entretien."),
        ("fr", "Skip your upkeep step.", "Passez votre entretien."),
        ("fr", "It has haste.", unicodedata.normalize("NFD", "Elle a la célérité.")),
        ("fr", "Vigilance", "Vigilance"),
        ("fr", "Last Thoughts is blue.", "Les Dernières pensées sont bleues."),
        ("fr", "Last Thoughts — Tap it.", "Ultimes idées — Engagez-la."),
        ("fr", "Tap a creature. That creature gains haste.", "Engagez une créature. Elle acquiert la célérité."),
        ("ja", "Tap a land. Exile that land.", "土地１つをタップする。それを追放する。"),
        ("fr", "Please enter your password.", "Veuillez saisir votre mot de passe."),
        ("fr", "Goblin Creature-Slayer gets +1/+1.", "Le Pourfendeur gobelin gagne +1/+1."),
        ("fr", "Haste (It may attack at once.)", "Célérité"),
        ("ja", "Haste", "速攻（これはすぐに攻撃できる。）"),
        ("ja", "Enchant land", "エンチャント（土地）"),
        ("ja", "Flying", "飛（ひ）行（こう）"),
        ("fr", "<b>Dra&w</b> %1 cards", "<b>&Piocher</b> %1 cartes"),
        ("zh", "Pay {2} and 3 life; see rule 118.3.", "支付{2}和3点生命；参见规则118.3。"),
    ],
)
def test_check_accepts_correct_translation(check, language, source, target):
    assert check(language, source, target) == []


@pytest.mark.parametrize(
    ("language", "source", "target", "kind", "term", "actual_text"),
    [
        (
            "fr",
            "It gains first strike.",
            "Elle acquiert la double initiative.",
            "wrong-term",
            "first strike",
            "double initiative",
        ),
        ("fr", "Counter target spell.", "Marqueur le sort ciblé.", "wrong-term", "counter", "Marqueur"),
        ("ja", "Tap it.", "それをアンタップする。", "wrong-term", "tap", "アンタップ"),
        ("ja", "Put it onto the battlefield.", "それをあなたの手札に加える。", "wrong-term", "battlefield", "手札"),
        ("fr", "Tap a land, then tap it.", "Engagez un terrain, puis dégagez-le.", "wrong-term", "tap", "dégagez"),
        (
            "fr",
            "Creatures you control have reach.",
            "Les monstres que vous contrôlez ont la portée.",
            "forbidden-term",
            "creature",
            "monstres",
        ),
        ("fr", "Last Thoughts is blue.", "Les Ultimes idées sont bleues.", "card-name", "Last Thoughts", None),
        ("fr", "Tap a Swamp or a Forest.", "Engagez une île ou une forêt.", "wrong-term", "Swamp", "île"),
        ("fr", "Draw two cards.", "Piochez trois cartes.", "number", None, "trois"),
        ("ja", "It gets +2/+1.", "それは＋１/＋２の修整を受ける。", "number", None, "＋１/＋２"),
        ("fr", "Pay {U}{U}.", "Payez {U}{B}.", "symbol", None, "{B}"),
        ("zh", "See rule 702.10.", "参见规则702.1。", "rule-reference", None, "702.1"),
    ],
)
def test_check_reports_error_with_target_span(check, language, source, target, kind, term, actual_text):
    (finding,) = check(language, source, target)
    assert (finding.severity, finding.kind, finding.term) == ("error", kind, term)
    assert (finding.target_span and finding.target_span.text) == actual_text


def test_missing_term_finding_has_expected_label_and_rule(check):
    (finding,) = check("fr", "Tap two creatures.", "Engagez deux bestioles.", reader_language="fr")
    assert (finding.kind, finding.expected, finding.rule) == ("missing-term", "créature", "302")
    assert finding.source_span.text == "creatures"
    assert "attendu" in finding.message


def test_outdated_term_is_accepted_only_for_outdated_source(check):
    target = "Son coût converti de mana est 3."
    assert [finding.kind for finding in check("fr", "Its mana value is 3.", target)] == ["outdated-term"]
    assert check("fr", "Its converted mana cost is 3.", target) == []


@pytest.mark.parametrize("target", ["", "Tap a land."])
def test_untranslated_segment_yields_one_finding(check, target):
    assert [finding.kind for finding in check("fr", "Tap a land.", target)] == ["untranslated"]


@pytest.mark.parametrize(("language", "target"), [("ja", "先制 攻撃、速攻"), ("fr", "Initiative, celerite")])
def test_spelling_variant_is_note(check, language, target):
    assert [(finding.severity, finding.kind) for finding in check(language, "First strike, haste", target)] == [
        ("note", "spelling")
    ]


def test_prose_mode_allows_omitted_repetition(check):
    pair = "A red land or a blue land.", "Un terrain rouge ou bleu."
    assert check("fr", *pair)
    assert check("fr", *pair, prose=True) == []


def test_term_finder_selects_sense_by_context(starter):
    occurrences = get_term_finder(starter, "en").find_occurrences("Counter it, then remove a counter.")
    assert [[term.id for term in occurrence.terms] for occurrence in occurrences] == [["counter"], ["counter-marker"]]


TOKENS = [
    "tap ",
    "Land ",
    "(",
    ")",
    "（ひ）",
    "飛",
    "行",
    "ﾀｯﾌﾟ",
    "e\u0301",
    "terrain ",
    "{T}",
    "702.1",
    "&",
    " ",
    "ß",
    "2/2",
]
TEXTS = st.lists(st.sampled_from(TOKENS) | st.text(max_size=2), max_size=12).map("".join)


@given(st.sampled_from(["fr", "ja", "zh"]), TEXTS, TEXTS)
def test_finding_spans_are_within_bounds(check, language, source, target):
    for finding in check(language, source, target):
        for span, text in ((finding.source_span, source), (finding.target_span, target)):
            assert span is None or 0 <= span.start < span.end <= len(text)


@pytest.mark.slow
def test_imported_term_is_checked_even_if_common_word(mtgkb, write_file, data_directory):
    assert mtgkb("import", write_file("team.csv", "en,fr\nroom,salon\ncombat damage,coups de combat\n")).status == 0
    segments = [Segment("1", "Pick a room.", "Prenez un coin."), Segment("2", "combat damage", "blessures de combat")]
    assert [finding.expected for finding in check_segments(Base(data_directory).get_snapshot(), segments, "fr")] == [
        "salon",
        "coups de combat",
    ]


@pytest.mark.parametrize(
    ("language", "source", "target"),
    [
        ("fr", "Pay {EE} and {1RG}.", "Payez {E}{E} et {1}{R}{G}."),
        ("fr", "Tap it, then learn.", "Engagez-la, puis apprenez."),
        ("fr", "Tap each embalmed creature.", "Engagez chaque créature embaumée."),
        ("fr", "Whenever Menace attacks, tap it.", "À chaque fois que Péril attaque, engagez-le."),
        ("fr", "Put an echo counter on it.", "Mettez un marqueur « résonance » sur lui."),
        ("fr", "It enters the battlefield tapped.", "Il arrive engagé."),
        ("fr", "Tap it as though it had haste.", "Engagez-la comme s’il avait la célérité."),
        ("ja", "%1 draws %2 cards.", "％1はカードを％2枚引く。"),
        ("fr", "Attack Plan - Tap it.", "Stratégie - Engagez-la."),
        (
            "ja",
            "Goblin spells you cast cost {1} less to cast.",
            "あなたがゴブリン・呪文を唱えるためのコストは{1}少なくなる。",
        ),
        ("ja", "Sacrifice Outpost 7.", "これを生け贄に捧げる。"),
        ("ja", "Haste (Tap it. Exile it.)", "速攻（それをタップする。）それを追放する。）"),
    ],
)
def test_check_accepts_equivalent_notation(check, language, source, target):
    assert check(language, source, target) == []


@pytest.mark.parametrize(("source", "target"), [("Pay {EE}.", "Payez {E}."), ("Pay {R/G}.", "Payez {R}{G}.")])
def test_joined_symbols_are_counted(check, source, target):
    assert "symbol" in [finding.kind for finding in check("fr", source, target)]


@pytest.mark.parametrize(
    ("target", "severity"),
    [("赤や青の土地をタップする。", "note"), ("赤の領地や青の土地をタップする。", "warning")],
)
def test_omitted_japanese_repetition_is_note_unless_substituted(check, target, severity):
    assert [(finding.severity, finding.term) for finding in check("ja", "Tap a red land or a blue land.", target)] == [
        (severity, "land")
    ]


def test_omitted_strict_term_is_warning_despite_other_occurrence(check):
    pair = (
        "Tap a land you control. Exile an artifact you control.",
        "あなたがコントロールしている土地をタップする。アーティファクトを追放する。",
    )
    assert [(finding.severity, finding.term) for finding in check("ja", *pair)] == [("warning", "control")]


@pytest.mark.parametrize(
    ("source", "terms"), [("Tap a creature.", ["creature"]), ("Tap a Bird creature or a Bird.", [])]
)
def test_slot_accepts_unknown_word_only_for_subtype(check, source, terms):
    assert [finding.term for finding in check("ja", source, "クリーチャーか鳥１体をタップする。")] == terms


@pytest.mark.parametrize(("number", "expected"), [("two", None), ("2", "2")])
def test_number_word_is_quoted_but_not_expected(check, number, expected):
    [finding] = check("fr", f"Draw {number} cards.", "Piochez trois cartes.")
    assert (f"“{number}”" in finding.message, finding.expected) == (True, expected)


@pytest.mark.parametrize(
    ("target", "severity"),
    [("Engagez un terrain rouge ou bleu.", "note"), ("Engagez un terrain rouge ou un domaine bleu.", "warning")],
)
def test_omitted_french_repetition_is_note_unless_substituted(check, target, severity):
    assert [(finding.severity, finding.term) for finding in check("fr", "Tap a red land or a blue land.", target)] == [
        (severity, "land")
    ]


@pytest.mark.parametrize(
    ("source", "target", "term"),
    [
        ("Tap up to two lands.", "Engagez deux terrains.", "up to"),
        ("If it would die, exile it instead.", "Si elle devait mourir, exilez-la.", "instead"),
    ],
)
def test_omitted_function_word_is_warning(check, source, target, term):
    assert [(finding.severity, finding.term) for finding in check("fr", source, target)] == [("warning", term)]


def test_number_added_in_reminder_text_is_note(check):
    pair = "Haste (Tap it.)", "Célérité (Engagez-la, même avec 3.)"
    assert [(finding.severity, finding.kind) for finding in check("fr", *pair)] == [("note", "number")]


def test_source_copy_with_different_punctuation_is_untranslated(check):
    assert [finding.kind for finding in check("fr", "• Tap a land.", "* Tap a land")] == ["untranslated"]


def test_check_terminates_on_ambiguous_stop_word_sequence(check):
    assert check("ja", "Tap a land or a land.", "土地を" + "最初" * 200 + "猫タップする。")


@pytest.mark.parametrize(
    ("source", "target", "kind"),
    [
        ("Tap two lands. // Draw a card.", "Engagez deux terrains.", "missing-face"),
        ("Tap two lands. // Draw a card.", "Piochez une carte.", "missing-face"),
        ("Tap two lands. // Nothing happens.", "Engagez deux terrains. // ", "missing-face"),
        ("Flying // Flying", "Vol", "missing-face"),
        ("Tap two lands. // It is over.", "Engagez deux terrains. // It is over.", "untranslated"),
    ],
)
def test_untranslated_face_is_warning(check, source, target, kind):
    assert (kind, "warning") in [(finding.kind, finding.severity) for finding in check("fr", source, target)]


@pytest.mark.parametrize("target", ["Vol // Vigilance", "Vol//Vigilance", "Vol\n//\nVigilance"])
def test_check_accepts_translated_faces(check, target):
    assert check("fr", "Flying // Vigilance", target) == []


@pytest.mark.parametrize(
    ("target", "kinds"),
    [("速攻を持つかぎり、これは青である。", []), ("猫の夢が速攻を持つかぎり、これは青である。", ["card-name"])],
)
def test_card_name_check_accepts_self_reference_but_not_other_name(check, target, kinds):
    assert [finding.kind for finding in check("ja", "As long as Last Thoughts has haste, it is blue.", target)] == kinds


def test_wrong_card_name_is_reported_once_per_segment(check):
    pair = "Last Thoughts is blue. Tap Last Thoughts.", "Les Idées sont bleues. Engagez les Idées."
    assert [(finding.kind, finding.source_span.start) for finding in check("fr", *pair)] == [("card-name", 0)]


def list_severities_and_terms(findings):
    return [(finding.severity, finding.term) for finding in findings]


@pytest.mark.parametrize(
    ("target", "expected"),
    [("緑の土地をタップする。", [("note", "choose")]), ("緑の土地を指名し、タップする。", [("warning", "choose")])],
)
def test_omitted_optional_term_is_note_unless_substituted(check, target, expected):
    assert list_severities_and_terms(check("ja", "Choose a green land and tap it.", target)) == expected


@pytest.mark.parametrize(("word", "expected"), [("パーマネント", "note"), ("墓地", "warning")])
def test_added_general_noun_is_note(check, word, expected):
    [finding] = check("ja", "Untap it, then scry 1.", f"その{word}をアンタップし、占術１を行う。")
    assert (finding.kind, finding.severity) == ("added-term", expected)


@pytest.mark.parametrize(("article", "expected"), [("the", "note"), ("a", "warning")])
def test_omitted_general_noun_is_note_only_if_definite(check, article, expected):
    assert list_severities_and_terms(check("ja", f"Untap {article} red permanent.", "赤のものをアンタップする。")) == [
        (expected, "permanent")
    ]


@pytest.mark.parametrize(
    ("target", "terms"),
    [("墓地の猫をタップし、それを追放する。", []), ("墓地の猫をタップし、その手札を追放する。", ["hand"])],
)
def test_added_term_in_segment_with_name_requires_anaphor(check, target, terms):
    assert [finding.term for finding in check("ja", "Tap Tomb Kitten, then exile it.", target)] == terms


def test_term_inside_name_is_not_reported_as_replacement(check):
    [finding] = check("fr", "Tomb Kitten gains haste.", "Le Chaton du cimetière acquiert la fougue.")
    assert (finding.kind, finding.term) == ("missing-term", "haste")


def test_known_subtype_in_list_with_unknown_subtypes_is_required(check):
    [finding] = check("fr", "Tap a Llama or Vehicle.", "Engagez un lama ou une forêt.")
    assert (finding.kind, finding.term) == ("wrong-term", "Vehicle")


@pytest.mark.parametrize(
    ("source", "target", "severity"),
    [
        ("Skip your end step.", "あなたの終了のステップを飛ばす。", "note"),
        (
            "Until end of turn, skip your end step.",
            "ターン終了時まで、あなたのアップキープ・ステップを飛ばす。",
            "error",
        ),
    ],
)
def test_split_phrase_is_note_unless_words_belong_to_other_term(check, source, target, severity):
    assert list_severities_and_terms(check("ja", source, target)) == [(severity, "end step")]


def test_counter_kind_is_not_reported_as_substitute(check):
    pair = "Put a jam counter on a red land or a blue land.", "赤や青の土地に果醤カウンターを置く。"
    assert list_severities_and_terms(check("ja", *pair)) == [("note", "land")]


@pytest.mark.parametrize(
    ("language", "source", "target"),
    [
        ("fr", "Pay {Si}, {cT} and {XX1}.", "Payez {S}, {T} et {X}{X}{1}."),
        ("fr", "Unearth (Unearth at dawn.)", "Exhumation (Exhumez à l'aube.)"),
        ("fr", "Whenever it attacks, scry 1.", "Quand elle attaque, regard 1."),
        ("ja", "As long as it has no counters, it is red.", "カウンターがないかぎり、それは赤である。"),
    ],
)
def test_check_accepts_paraphrase(check, language, source, target):
    assert check(language, source, target) == []


@pytest.mark.parametrize(
    ("source", "target", "term"),
    [
        (
            "Tomb Kitten says: search your library for a land, then shuffle.",
            "猫は言う：あなたの墓地から土地を探し、ライブラリーを切り直す。",
            "library",
        ),
        (
            "When Tomb Kitten enters, return a land to the battlefield under your control.",
            "猫が戦場に出たとき、土地をあなたのコントロール下で手札に戻す。",
            "battlefield",
        ),
    ],
)
def test_wrong_zone_is_reported_despite_correct_zone_elsewhere(check, source, target, term):
    assert list_severities_and_terms(check("ja", source, target)) == [("warning", term)]


def test_homonym_message_reports_other_sense(check):
    (finding,) = check("fr", "Counter target spell.", "Marqueur le sort ciblé.")
    assert finding.message == "“Marqueur” is another sense of “counter”: expected “contrecarrer”."


def test_former_label_of_indestructible_is_outdated(check):
    (finding,) = check("ja", "Zed gains indestructible.", "ゼッドは破壊されない。")
    assert (finding.kind, finding.severity, finding.expected) == ("outdated-term", "warning", "破壊不能")


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("Zed can't be destroyed.", "ゼッドは破壊されない。"),
        ("Zed has indestructible, so it isn't destroyed.", "ゼッドは破壊不能を持つので、破壊されない。"),
    ],
)
def test_former_label_of_indestructible_is_accepted_for_destroy(check, source, target):
    assert check("ja", source, target) == []


def test_type_line_is_not_masked_as_name(check):
    assert check("fr", "Artifact Creature — Zorg", "Créature-artefact : zorg") == []
    assert [finding.term for finding in check("fr", "Artifact Creature — Zorg", "Créature : zorg")] == ["artifact"]


def test_subtypes_are_not_matched_as_card_name(check):
    assert check("fr", "Creature — Blind Hunter", "Créature : aveugle et chasseur") == []


@pytest.mark.parametrize(
    ("source", "target", "expected"),
    [
        ("Last Thoughts", "Dernières pensées", []),
        ("Last Thoughts", "Dernières pensées du soir", [("card-name", "error")]),
        ("Last Thoughts // Zed", "Zède // Ultimes idées", [("card-name", "error")]),
        ("Flying Zed of Two Lands", "Zède l'Aérien", []),
        ("Zed Zorg", "Zed Zorg", [("untranslated", "note")]),
        ("Zed Zorg", "", [("untranslated", "warning")]),
    ],
)
def test_name_segment_requires_exact_card_name(starter, source, target, expected):
    findings = check_segments(starter, [Segment("1", source, target, is_name=True)], "fr")
    assert [(finding.kind, finding.severity) for finding in findings] == expected


def test_unknown_card_uses_name_from_name_segment(starter):
    name = Segment("name", "Zed the Bold", "Zède le Hardi", is_name=True)
    texts = [
        Segment(epithet, "Zed the Bold has haste.", f"Zède le {epithet} a la célérité.")
        for epithet in ("Hardi", "Brave")
    ]
    (finding,) = check_segments(starter, [name, *texts], "fr")
    assert (finding.segment, finding.kind, finding.expected) == ("Brave", "card-name", "Zède le Hardi")
    assert check_segments(starter, texts, "fr") == []


@pytest.mark.parametrize("space", ["\u00a0", "\u202f"])
def test_no_break_space_is_treated_as_space(check, space):
    source, target = (
        "Last Thoughts gains first strike. Draw two cards.",
        "Dernières pensées a l'initiative. Piochez deux cartes.",
    )
    assert check("fr", source, target.replace(" ", space)) == []
    assert check("fr", source.replace(" ", space), target) == []


@pytest.mark.parametrize(
    ("language", "source", "target", "term"),
    [
        ("fr", "Untap it in the untap step.", "Dégagez-la à l'étape de pioche.", "untap step"),
        (
            "fr",
            "This turn, it has haste until end of turn.",
            "Ce tour-ci, elle a la célérité jusqu'à la fin du combat.",
            "until end of turn",
        ),
        (
            "fr",
            "Exile a card at random, then tap a land at random.",
            "Exilez une carte au hasard, puis engagez un terrain.",
            "at random",
        ),
        ("fr", "Exile a card, then draw a card.", "Exilez une carte, puis piochez une à la place.", "card"),
        ("fr", "It has haste as long as it is red.", "Elle a la célérité quand elle est rouge.", "as long as"),
        ("ja", "Pay one mana of any color.", "好きな模様１色のマナ１点を支払う。", "color"),
    ],
)
def test_missing_term_is_reported_despite_its_words_elsewhere(check, language, source, target, term):
    assert term in [finding.term for finding in check(language, source, target) if finding.severity != "note"]
