import pytest

from kb_server.errors import BadInput, InputTooLargeError
from kb_server.rdf.snapshot import Snapshot
from kb_server.reasoner.explanation.formatter import quote_rule
from kb_server.reasoner.runner import run_scenario
from kb_server.reasoner.scenario.examples import get_example, list_examples
from kb_server.settings import Settings

HIT = {"damage": {"source": "bear", "to": "Ben", "combat": True}}
IDLE = {"apply": {"object": "elf", "add_type": "artifact"}}
FLICKER = [{"move": {"object": "bear", "to": zone}} for zone in ("exile", "battlefield")]


def make_scenario(*events, link="encoded", ability="cipher"):
    objects = {
        "bear": {"types": ["creature"]},
        "elf": {"types": ["creature"]},
        "spell": {"types": ["sorcery"], "abilities": [ability], "zone": "exile"},
    }
    links = [{"kind": link, "from": "spell", "to": "bear"}]
    return {"players": ["Ana", "Ben"], "objects": objects, "links": links, "events": list(events)}


def get_reported_causes(snapshot, scenario, question):
    (answer,) = run_scenario(snapshot, scenario, why=[question]).why
    return [(item.step, item.conclusion.kind) for item in answer.reasons]


def test_premises_reference_initial_state_event_or_conclusion(starter):
    theft, hit = run_scenario(starter, make_scenario({"apply": {"object": "bear", "control": "Ben"}}, HIT)).steps
    (stolen,) = (conclusion for conclusion in theft.conclusions if conclusion.kind == "control")
    (triggered,) = (conclusion for conclusion in hit.conclusions if conclusion.kind == "triggered")
    origins = {premise.text: (premise.step, premise.conclusion) for premise in triggered.premises}
    assert origins["spell is encoded on bear"] == (0, None)
    assert origins["Ben controls bear"] == (1, stolen.id)
    assert origins["it is combat damage"] == (2, None)


def test_negated_premise_references_removal(starter):
    moved, ended = run_scenario(starter, make_scenario(FLICKER[0]), language="ja").steps[0].conclusions
    assert [(item.text, item.conclusion) for item in ended.premises if not item.holds] == [
        ("成り立たない：bearは戦場にある", moved.id)
    ]


def test_citation_uses_requested_language(starter):
    citation = run_scenario(starter, make_scenario(HIT), language="fr").steps[0].conclusions[-1].citations[0]
    assert (citation.current.number, citation.language, citation.official) == ("702.99a", "fr", False)
    assert "cryptage" in citation.text
    assert "non officielle" in citation.notice


def test_citation_reports_language_fallback(wiki_base):
    citation = quote_rule(wiki_base.get_snapshot(), "2023-11-17", "100.1", "fr")
    assert (citation.language, citation.official) == ("en", True)
    assert "une autre langue" in citation.notice


def test_conclusion_cites_loaded_edition(wiki_base):
    countered = {
        "players": ["Ana", "Ben"],
        "objects": {"spell": {"types": ["sorcery"], "zone": "stack"}},
        "events": [{"move": {"object": "spell", "to": "graveyard", "cause": "counter"}}],
    }
    (step,) = run_scenario(wiki_base.get_snapshot(), countered).steps
    (conclusion,) = [item for item in step.conclusions if "701.6a" in [citation.number for citation in item.citations]]
    assert ("701.5a" in conclusion.rules, conclusion.edition) == (True, "2023-11-17")


def test_why_reports_earlier_flicker(starter):
    assert get_reported_causes(starter, make_scenario(*FLICKER, IDLE, IDLE, HIT), "5") == [
        (1, "ended"),
        (5, "not-triggered"),
    ]


def test_why_reports_flicker_for_missing_haunt(starter):
    dies = {"move": {"object": "bear", "to": "graveyard"}}
    assert get_reported_causes(starter, make_scenario(*FLICKER, IDLE, dies, link="haunts", ability="haunt"), "4")[
        0
    ] == (1, "ended")


def test_why_reports_lost_abilities_only(starter):
    effects = [{"apply": {"object": "bear", **change}} for change in ({"control": "Ben"}, {"lose_abilities": True})]
    assert {step for step, _ in get_reported_causes(starter, make_scenario(*effects, IDLE, HIT), "4")} - {4} == {2}


def test_why_reports_lost_ability_for_missing_leave_trigger(starter):
    scenario = make_scenario(
        {"apply": {"object": "bear", "lose_abilities": True}}, IDLE, FLICKER[0], link="exiled_with"
    )
    scenario["objects"]["bear"]["abilities"] = ["champion"]
    assert {step for step, _ in get_reported_causes(starter, scenario, "3")} == {1, 3}


def test_why_reports_phasing_for_refused_attack(starter):
    assert {step for step, _ in get_reported_causes(starter, make_scenario({"phase_out": "bear"}, IDLE, HIT), "3")} == {
        1,
        3,
    }


def test_step_lists_phased_out_objects(starter):
    steps = run_scenario(starter, make_scenario({"phase_out": "bear"}, {"untap": "Ana"})).steps
    assert [step.phased_out for step in steps] == [{"bear": "direct"}, {}]


def test_why_ignores_other_creatures(starter):
    hit = {"damage": {"source": "elf", "to": "Ben", "combat": True}}
    assert get_reported_causes(starter, make_scenario(*FLICKER, hit), "3") == [(3, "not-triggered")]


@pytest.mark.parametrize("question", ["encoded", "encoded:spell", "Encoded: bear"])
def test_why_reports_move_and_rule_for_ended_link(starter, question):
    assert get_reported_causes(starter, make_scenario(IDLE, *FLICKER, IDLE), question) == [(2, "moved"), (2, "ended")]


@pytest.mark.parametrize(("question", "answer"), [("1", "did trigger"), ("encoded", "still"), ("encoded:elf", "ever")])
def test_why_corrects_false_assumption(starter, question, answer):
    assert answer in run_scenario(starter, make_scenario(HIT), why=[question]).why[0].text


@pytest.mark.parametrize(
    ("question", "hint"), [("0", "no step 0"), ("2", "has 1"), ("encodd", "'encoded'"), ("encoded:baer", "'bear'")]
)
def test_invalid_question_error_has_hint(starter, question, hint):
    with pytest.raises(BadInput, match=hint):
        run_scenario(starter, make_scenario(HIT), why=[question])


def test_time_limit_stops_scenario(starter):
    snapshot = Snapshot(starter.directory, Settings(reason_time_limit_ms=1))
    with pytest.raises(InputTooLargeError, match="time limit"):
        run_scenario(snapshot, make_scenario(*FLICKER * 500))


@pytest.mark.slow
def test_why_answers_every_example_step(starter):
    for item in list_examples().examples:
        steps = run_scenario(starter, item.text).steps
        answers = run_scenario(starter, item.text, why=[str(number + 1) for number in range(len(steps))]).why
        for number, (step, answer) in enumerate(zip(steps, answers, strict=True), 1):
            assert all(reason.step <= number for reason in answer.reasons)
            assert ("did trigger" in answer.text) == bool(step.triggers)


def test_get_example_accepts_id_or_name():
    assert get_example("copy-cast") == get_example("cipher/copy-cast")
    assert set(get_example("copy-cast").titles) == {"en", "fr", "ja"}


def test_negated_premise_mentions_nested_conditions(starter):
    scenario = {
        "players": "Ana",
        "objects": {"bear": {"types": "creature", "zone": "stack"}},
        "events": {"resolve": "bear"},
    }
    denied = [item.text for item in run_scenario(starter, scenario).steps[0].conclusions[0].premises if not item.holds]
    assert "not so: bear has the type …, and the rule’s further conditions on this are met" in denied
