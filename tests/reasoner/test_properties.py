from contextlib import suppress
from itertools import chain
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.reasoning import list_all_rules
from kb_server.errors import BadInput
from kb_server.reasoner import runner
from kb_server.reasoner.engine.inference import Agenda
from kb_server.reasoner.engine.working_memory import WorkingMemory
from kb_server.reasoner.runner import run_scenario

pytestmark = pytest.mark.slow

START = {
    "players": ["Ana", "Ben", "Cy"],
    "objects": {
        "bear": {"types": ["creature"], "abilities": ["soulbond"]},
        "elf": {"types": ["creature"], "token": True},
        "king": {"types": ["creature"], "abilities": ["champion"], "owner": "Cy"},
        "jail": {"types": ["enchantment"], "abilities": ["exile_until"], "owner": "Ben"},
        "sword": {"types": ["artifact", "equipment"]},
        "aura": {"types": ["enchantment", "aura"], "abilities": ["enchant_creature"], "owner": "Ben"},
        "first": {"types": ["sorcery"], "abilities": ["cipher"], "zone": "exile"},
        "second": {"types": ["sorcery"], "abilities": ["cipher"], "zone": "stack"},
        "ghost": {"types": ["creature"], "abilities": ["haunt"], "zone": "exile", "owner": "Cy"},
        "squire": {"types": ["creature"], "zone": "exile"},
        "thief": {"types": ["creature"], "zone": "exile"},
    },
    "links": [
        {"kind": kind, "from": source, "to": host}
        for kind, source, host in [
            ("encoded", "first", "bear"),
            ("haunts", "ghost", "bear"),
            ("paired", "bear", "elf"),
            ("exiled_with", "squire", "king"),
            ("exiled_until", "thief", "jail"),
            ("attached", "sword", "bear"),
            ("attached", "aura", "bear"),
        ]
    ],
}
HIT = {"damage": {"source": "bear", "to": "Ben", "combat": True}}
objects, players = st.sampled_from(list(START["objects"])), st.sampled_from(START["players"])
creatures = st.sampled_from(["bear", "elf", "king"])
triggers = st.sampled_from(["haunt", "haunted_died", "soulbond", "enter", "return"])


def build_event_strategy(verb, **fields):
    return st.fixed_dictionaries({verb: st.fixed_dictionaries(fields)})


def make_trigger_events(name, zone, trigger, other):
    """Create events that cause and resolve `trigger`, because independent random events rarely create a link."""
    resolution = {"trigger": trigger, **({"choose": other} if trigger in ("soulbond", "enter") else {})}
    target = {"targets": other} if name in ("ghost", "jail") else {}
    before = "battlefield" if zone == "graveyard" else "hand"
    moves = [{"object": name, "to": before}, {"object": name, "to": zone, **target}]
    return [*({"move": move} for move in moves), {"resolve": resolution}]


events = st.one_of(
    build_event_strategy(
        "move", object=objects, to=st.sampled_from(["battlefield", "exile", "stack", "graveyard", "hand"])
    ),
    build_event_strategy("resolve", object=objects, choose=creatures),
    build_event_strategy("resolve", trigger=st.just("cipher"), copy=st.booleans(), cast=st.booleans()),
    build_event_strategy("resolve", trigger=triggers),
    build_event_strategy("damage", source=objects, to=players, combat=st.booleans()),
    build_event_strategy("damage", source=creatures, to=st.just("bear"), dies=creatures),
    build_event_strategy("apply", object=objects, control=players),
    build_event_strategy("apply", object=objects, add_type=st.just("creature")),
    build_event_strategy("apply", object=objects, remove_type=st.just("creature")),
    build_event_strategy("apply", object=objects, lose_abilities=st.just(True)),
    build_event_strategy("attach", object=st.sampled_from(["sword", "aura"]), to=objects),
    build_event_strategy("phase_out", object=objects),
    build_event_strategy("untap", player=players),
    build_event_strategy("leave", player=players),
    st.just(HIT),
)
causes = st.sampled_from(
    [
        ("ghost", "graveyard", "haunt"),
        ("bear", "battlefield", "soulbond"),
        ("king", "battlefield", "enter"),
        ("jail", "battlefield", "enter"),
    ]
)
event_sequences = st.lists(events, min_size=1, max_size=3) | st.builds(
    lambda cause, other: make_trigger_events(*cause, other), causes, creatures
)
scenarios = st.lists(event_sequences, min_size=1, max_size=6).map(
    lambda sequences: START | {"events": list(chain(*sequences))}
)


def link_keys(links):
    return {(link["kind"], frozenset((link["from"], link["to"]))) for link in links}


@given(scenarios)
def test_link_ends_with_either_object_and_never_returns(starter, scenario):
    before = link_keys(START["links"])
    for step in run_scenario(starter, scenario).steps:
        moved = {
            conclusion.bindings["object"]
            for conclusion in step.conclusions
            if conclusion.rule == "general/zones/new-object"
        }
        for link in step.links:
            zone = "battlefield" if link["kind"] in ("paired", "attached") else "exile"
            assert (step.zones[link["from"]], step.zones[link["to"]]) == (zone, "battlefield")
        for key in link_keys(step.links):
            assert not moved & key[1] if key in before else step.event in ("resolve", "attach")
        before = link_keys(step.links)


@given(scenarios)
def test_every_event_has_cited_conclusion(starter, scenario):
    outcome = run_scenario(starter, scenario)
    cited = {citation.number for citation in outcome.citations if citation.current}
    for step in outcome.steps:
        assert step.conclusions
        assert all(conclusion.rules and set(conclusion.rules) <= cited for conclusion in step.conclusions)


@given(scenarios)
def test_premises_reference_only_previous_conclusions(starter, scenario):
    previous_ids = {None}
    for number, step in enumerate(run_scenario(starter, scenario).steps, 1):
        for conclusion in step.conclusions:
            assert conclusion.premises
            assert all(item.conclusion in previous_ids and (item.step or 0) <= number for item in conclusion.premises)
            previous_ids.add(conclusion.id)


@settings(max_examples=10)
@given(scenarios)
def test_agenda_does_not_change_outcome(starter, scenario):
    def list_states():
        return [
            (step.zones, step.controllers, step.links, step.triggers) for step in run_scenario(starter, scenario).steps
        ]

    skipping = list_states()
    with patch.object(Agenda, "list_due_rules", list_all_rules):
        assert list_states() == skipping


keys = st.sampled_from(["move", "resolve", "damage", "apply", "expire", "create", "object", "to", "dies", "trigger"])
arbitrary_values = st.recursive(
    st.none() | objects | keys | st.integers(),
    lambda children: st.lists(children, max_size=2) | st.dictionaries(keys, children, max_size=2),
)


@given(st.dictionaries(keys, arbitrary_values, min_size=1, max_size=2))
def test_arbitrary_event_runs_or_is_rejected(starter, event):
    with suppress(BadInput):
        assert len(run_scenario(starter, START | {"events": [event]}).steps) == 1


def test_state_size_is_independent_of_history(starter, monkeypatch):
    def count_facts_after(turns):
        facts = WorkingMemory()
        monkeypatch.setattr(runner, "WorkingMemory", lambda _: facts)
        turn = [
            HIT,
            {"resolve": {"trigger": "cipher", "copy": "k", "cast": True}},
            {"resolve": "k"},
            {"apply": {"id": "e", "object": "second", "control": "Ben"}},
            {"move": {"object": "second", "to": "exile"}},
            {"expire": "e"},
        ]
        run_scenario(starter, START | {"events": turn * turns})
        return len(facts.history.open_intervals)

    assert count_facts_after(10) == count_facts_after(1)
