"""Runs a scenario and builds its outcome."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from kb_server.errors import BadInput, Message
from kb_server.rdf.snapshot import Snapshot
from kb_server.reasoner.engine.game import Game
from kb_server.reasoner.engine.rules import RULES_DIRECTORY, collect_referenced_iris, load_rules
from kb_server.reasoner.engine.working_memory import FactProvenance, WorkingMemory
from kb_server.reasoner.explanation.formatter import MessageFormatter, get_rule_citation
from kb_server.reasoner.explanation.outcome import Outcome
from kb_server.reasoner.explanation.report import StepReporter
from kb_server.reasoner.explanation.why_not import WhyNotAnalyzer
from kb_server.reasoner.scenario.document import parse_scenario_document
from kb_server.reasoner.scenario.reader import ScenarioReader
from kb_server.reasoner.scenario.vocabulary import ScenarioVocabulary


def run_scenario(
    snapshot: Snapshot,
    scenario: bytes | str | Mapping[str, object],
    *,
    name: str = "scenario",
    language: str = "en",
    why: Sequence[str] = (),
    rule_directory: Path = RULES_DIRECTORY,
) -> Outcome:
    """Run `scenario`, which is YAML, JSON or a mapping. Error messages refer to it as `name`.

    Each question in `why` is a step number, a link kind, or `kind:name`.
    """
    rules = load_rules(rule_directory)
    languages = list_explanation_languages(rule_directory)
    language_tag, language = language, re.split("[-_]", language.lower())[0]
    if language not in languages:
        raise BadInput(
            Message(
                "the reasoner explains in {names}, not in {language_tag!r}",
                names=", ".join(sorted(languages)),
                language_tag=language_tag[:40],
            )
        )
    vocabulary = ScenarioVocabulary(snapshot, rule_directory)
    referenced_iris = collect_referenced_iris(rules)
    document = parse_scenario_document(scenario, name, snapshot.settings.upload_size_limit_kb)
    parsed = ScenarioReader(snapshot, vocabulary, referenced_iris).read_scenario(document)

    game = Game(rules, WorkingMemory(snapshot.settings.reason_time_limit_ms))
    game.load_scenario(vocabulary.declarations, parsed)
    formatter = MessageFormatter(snapshot, vocabulary, game, language)
    reporter = StepReporter(snapshot, game, formatter)
    start, steps = reporter.report_state(), []
    for number, batch in enumerate(parsed.events, 1):
        game.facts.provenance = FactProvenance(number)
        steps.append(reporter.report_step(batch, game.run_step(batch)))
        game.discard_unreachable_facts()

    analyzer = WhyNotAnalyzer(rules, vocabulary, game, language, steps, reporter.conclusions_by_provenance)
    cited_rules = {
        (conclusion.edition, number) for step in steps for conclusion in step.conclusions for number in conclusion.rules
    }
    used_abilities = {piece: dict.fromkeys(abilities) for piece, abilities in parsed.abilities.items()}
    for face in game.used_faces:
        used_abilities[face.piece_name] |= dict.fromkeys(face.abilities)
    unmodelled = {
        piece: tuple(formatter.get_label(ability) for ability in abilities if ability not in referenced_iris)
        for piece, abilities in used_abilities.items()
    }
    return Outcome(
        language=language,
        start=start,
        steps=tuple(steps),
        citations=tuple(get_rule_citation(snapshot, *version) for version in sorted(cited_rules)),
        unmodelled={piece: abilities for piece, abilities in unmodelled.items() if abilities},
        cards=parsed.cards,
        why=analyzer.answer_questions(why),
    )


def list_explanation_languages(rule_directory: Path = RULES_DIRECTORY) -> set[str]:
    return set.intersection(*(set(rule.explanation) for rule in load_rules(rule_directory)))
