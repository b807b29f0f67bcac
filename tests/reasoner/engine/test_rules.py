import re
import shutil
import subprocess
import sys

import pytest
from pyoxigraph import Store

from benchmarks.reasoning import RdflibWorkingMemory
from kb_server.errors import BadInput
from kb_server.rdf.namespaces import PREFIXES
from kb_server.reasoner import runner
from kb_server.reasoner.engine.rules import PARSE_CACHE, RULES_DIRECTORY, build_parse_cache, load_rules
from kb_server.reasoner.runner import run_scenario
from kb_server.resources import BUNDLED_DATA, BUNDLED_ONTOLOGY

RULES = load_rules(RULES_DIRECTORY)
parametrize_rules = pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)


@parametrize_rules
def test_oxigraph_executes_rule(rule):
    text = (RULES_DIRECTORY / f"{rule.name}.ru").read_text("utf-8")
    Store().update(text)


@pytest.mark.slow
def test_parse_cache_is_current():
    hint = "run: python -m kb_server.reasoner.engine.rules"
    assert build_parse_cache().splitlines() == PARSE_CACHE.read_bytes().splitlines(), hint


@pytest.mark.slow
def test_bundled_rules_load_without_rdflib():
    code = "import sys, kb_server.reasoner.runner as r; r.list_explanation_languages(); print('rdflib' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


@pytest.mark.parametrize(
    ("update", "message"),
    [
        ("INSERT { ?a ?b ?c } WHERE { ?a ?b ?c", "not a valid SPARQL update"),
        ("INSERT { ?a other:b ?c } WHERE { ?a ?b ?c }", "'other' is not declared"),
        ("CLEAR ALL", "expected one DELETE"),
        ("", "expected one DELETE"),
    ],
)
def test_invalid_rule_error_names_file(tmp_path, update, message):
    with pytest.raises(BadInput, match=f"new.ru: {message}"):
        load_rules(copy_rules_with_update(tmp_path, update))


def test_negation_clauses_exclude_nested_filters_and_comments(tmp_path):
    clause = "filter not exists { ?a mtg:q ?c FILTER NOT EXISTS { ?c mtg:r '}' } }"
    where = f"?a mtg:p ?b . # FILTER NOT EXISTS {{ }}\n OPTIONAL {{ FILTER NOT EXISTS {{ ?a mtg:s ?d }} }}\t{clause}"
    (rule,) = (
        rule
        for rule in load_rules(copy_rules_with_update(tmp_path, f"INSERT {{ }} WHERE {{ {where} }}"))
        if rule.name == "new"
    )
    assert [negation.clause for negation in rule.update.negations] == [clause]
    assert clause in rule.query


@parametrize_rules
def test_rule_templates_have_same_placeholders_in_all_languages(rule):
    for templates in filter(None, (rule.explanation, rule.other_reading)):
        placeholders = {frozenset(re.findall(r"\{(\w+)\}", text)) for text in templates.values()}
        assert set(templates) == {"en", "fr", "ja"}
        assert len(placeholders) == 1
        assert placeholders.pop() <= set(re.findall(r"\?(\w+)", rule.query))


def test_cited_numbers_exist_in_edition(corpus):
    for edition in {rule.edition for rule in RULES}:
        text = (corpus / "rules" / f"en-{edition}.txt").read_text("utf-8")
        numbers = set(re.findall(r"^(\d{3}\.\d+[a-z]?)", text, re.MULTILINE))
        for rule in (rule for rule in RULES if rule.edition == edition):
            explanations = " ".join([*rule.explanation.values(), *rule.other_reading.values()])
            assert {*rule.cites, *re.findall(r"\d{3}\.\d+[a-z]?", explanations)} <= numbers, rule.name


def test_rules_use_only_defined_vocabulary():
    defined = set(re.findall(r"^mtg:(\w+) a ", (BUNDLED_ONTOLOGY / "game.ttl").read_text("utf-8"), re.MULTILINE))
    files = (path for path in RULES_DIRECTORY.rglob("*.*"))
    assert {name for path in files for name in re.findall(r"mtg:(\w+)", path.read_text("utf-8"))} <= defined


@pytest.mark.parametrize(
    "example", ["cipher/copy-cast", "cipher/animated-artifact", "attachment/curse", "exile-until/target-stolen"]
)
@pytest.mark.slow
def test_rdflib_backend_gives_same_conclusions(starter, monkeypatch, example):
    def summarize_steps():
        steps = run_scenario(starter, (BUNDLED_DATA / "scenarios" / f"{example}.yaml").read_bytes()).steps
        return [
            (step.zones, step.links, step.triggers, {conclusion.text for conclusion in step.conclusions})
            for step in steps
        ]

    on_oxigraph = summarize_steps()
    monkeypatch.setattr(runner, "WorkingMemory", RdflibWorkingMemory)
    assert summarize_steps() == on_oxigraph


def copy_rules_with_update(directory, update):
    shutil.copytree(RULES_DIRECTORY, directory / "rules")
    header = "# en: {object}!\n# fr: {object} !\n# ja: {object}！\n# cites: 400.7\n# edition: 2026-08-07\n"
    prefixes = "".join(f"PREFIX {prefix}: <{PREFIXES[prefix]}>\n" for prefix in ("mtg", "term"))
    (directory / "rules" / "new.ru").write_text(f"{header}# stage: replace\n# kind: new\n{prefixes}{update}", "utf-8")
    (directory / "rules" / "new.ttl").write_text(f'{prefixes} term:phantom mtg:abilityWord "phantom" .', "utf-8")
    return directory / "rules"


GHOST = "{players: [Ana], objects: {ghost: {abilities: phantom}}, events: [move: {object: ghost, to: graveyard}]}"


def test_new_mechanic_needs_only_rule_files(starter, tmp_path):
    directory = copy_rules_with_update(
        tmp_path,
        """DELETE { ?object mtg:goesTo term:graveyard } INSERT { ?object mtg:goesTo term:exile }
        WHERE { ?object mtg:goesTo term:graveyard ; mtg:hasAbility term:phantom }""",
    )
    assert run_scenario(starter, GHOST).steps[0].zones == {"ghost": "graveyard"}
    assert run_scenario(starter, GHOST, rule_directory=directory).steps[0].zones == {"ghost": "exile"}


@pytest.mark.slow
def test_non_terminating_rules_raise_error(starter, tmp_path):
    directory = copy_rules_with_update(
        tmp_path,
        """DELETE { ?object mtg:timestamp ?time } INSERT { ?object mtg:timestamp ?next }
        WHERE { ?object mtg:timestamp ?time BIND (?time + 1 AS ?next) }""",
    )
    with pytest.raises(BadInput, match="without end"):
        run_scenario(starter, GHOST, rule_directory=directory)
