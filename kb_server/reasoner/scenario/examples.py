"""The worked examples in data/scenarios."""

from dataclasses import dataclass
from functools import cache

from kb_server.errors import InterfaceMessage, Message, NotFound
from kb_server.reasoner.scenario.document import find_nearest_word, parse_scenario_document
from kb_server.resources import BUNDLED_DATA

SCENARIOS_DIRECTORY = BUNDLED_DATA / "scenarios"


@dataclass(frozen=True)
class WorkedExample:
    """`id` is `directory/name`, and `text` is the content of the scenario file."""

    id: str
    titles: dict[str, str]
    text: str


@dataclass(frozen=True)
class WorkedExamples:
    examples: tuple[WorkedExample, ...]


def list_examples() -> WorkedExamples:
    return WorkedExamples(tuple(map(get_example, _list_example_ids())))


@cache
def get_example(name: str) -> WorkedExample:
    """Load the example whose id, or unique file name, is `name`."""
    matches = [example_id for example_id in _list_example_ids() if name in (example_id, example_id.rpartition("/")[2])]
    if len(matches) != 1:
        suggestions = " or ".join(matches) or find_nearest_word(name[:200], _list_example_ids())
        hint = (
            Message("did you mean {suggestions}?", suggestions=suggestions)
            if suggestions
            else InterfaceMessage("`mtgkb reason` lists them", on_page=Message("the page “What if?” lists them"))
        )
        raise NotFound(Message("no single example is named {name!r}: {hint}", name=name[:60], hint=hint))
    text = (SCENARIOS_DIRECTORY / f"{matches[0]}.yaml").read_text("utf-8")
    titles = parse_scenario_document(text, name).read_mapping()["title"].read_mapping()
    return WorkedExample(matches[0], {language: title.read_text() for language, title in titles.items()}, text)


@cache
def _list_example_ids() -> list[str]:
    return sorted(
        path.relative_to(SCENARIOS_DIRECTORY).with_suffix("").as_posix() for path in SCENARIOS_DIRECTORY.rglob("*.yaml")
    )
