import pytest
import yaml

from kb_server.reasoner.runner import run_scenario
from kb_server.resources import BUNDLED_DATA

EXAMPLES = sorted((BUNDLED_DATA / "scenarios").rglob("*.yaml"))
parametrize_examples = pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: f"{path.parent.name}/{path.stem}")


def sort_like(expected, actual):
    return sorted(actual, key=lambda item: expected.index(item) if item in expected else -1)


def get_actual_value(step, key, expected):
    match key:
        case "zones" | "controllers" | "owners":
            return {name: getattr(step, key).get(name) for name in expected}
        case "links":
            return sort_like(expected, step.links)
        case "triggers":
            return sort_like(expected, map(vars, step.triggers))
        case "moves":
            moves = [
                conclusion.bindings for conclusion in step.conclusions if conclusion.rule == "general/zones/new-object"
            ]
            return [[move["object"], move["origin"], move["destination"]] for move in moves]
        case "concludes":
            return {
                kind: number
                for kind, number in expected.items()
                if any(conclusion.kind == kind and number in conclusion.rules for conclusion in step.conclusions)
            }
        case "contested":
            return any(conclusion.contested and conclusion.other_reading for conclusion in step.conclusions)
    pytest.fail(f"unknown expectation {key}")


@parametrize_examples
@pytest.mark.slow
def test_example_meets_expectations(starter, path):
    expectations = yaml.safe_load(path.read_bytes())["expect"]
    steps = run_scenario(starter, path.read_bytes()).steps
    assert expectations
    for number, expected in expectations.items():
        assert {key: get_actual_value(steps[number - 1], key, value) for key, value in expected.items()} == expected


@parametrize_examples
@pytest.mark.slow
def test_example_has_three_languages(starter, path):
    titles = yaml.safe_load(path.read_bytes())["title"]
    outcomes = [run_scenario(starter, path.read_bytes(), language=language) for language in titles]
    assert set(titles) == {"en", "fr", "ja"}
    assert len({outcome.steps[-1].conclusions[0].text for outcome in outcomes}) == 3
