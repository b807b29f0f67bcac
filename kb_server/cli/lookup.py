"""The commands `lookup`, `rule` and `diff`, and their plain-text output."""

import argparse
from collections import Counter

from kb_server.cli.common import Subparsers, add_command, add_json_option, open_snapshot, print_json
from kb_server.errors import NotFound
from kb_server.models.languages import SOURCE_LANGUAGE
lazy from kb_server.catalog.cards import CardEntry, get_card_entry
lazy from kb_server.catalog.citations import RuleText
lazy from kb_server.catalog.diff import diff_editions
lazy from kb_server.catalog.names import Link
lazy from kb_server.catalog.rules import RuleEntry, get_version_entry
lazy from kb_server.catalog.terms import TermEntry, get_term_entry
lazy from kb_server.catalog.tournament import get_document_entry, get_section_entry
lazy from kb_server.ingest.base import Base
lazy from kb_server.language.profiles import resolve_language
lazy from kb_server.rdf.snapshot import Snapshot
lazy from kb_server.search.card_syntax import is_card_query
lazy from kb_server.search.citations import get_cited_entries
lazy from kb_server.search.index import Answer, SearchResult, SearchResults
lazy from kb_server.search.lookup import search_base

_EDIT_FORMATS = {"same": "{}", "removed": "[-{}-]", "added": "{{+{}+}}"}


def add_lookup_commands(commands: Subparsers) -> None:
    parser = add_command(
        commands, "lookup", run_lookup_command, "find a term, rule or card by its name or text, in any language"
    )
    parser.add_argument("text", nargs="+", metavar="TEXT")
    parser.add_argument("--lang", default="en", metavar="L", help="the language to read in (default: %(default)s)")
    parser.add_argument("--limit", type=int, default=20, metavar="N", help="maximum results (default: %(default)s)")
    add_json_option(parser)

    parser = add_command(commands, "rule", run_rule_command, "show a rule in every language, and its history")
    parser.add_argument("number", nargs="+", metavar="NUMBER", help="numbers or ranges, with a date or topic if old")
    parser.add_argument("--edition", metavar="DATE", help="the number's edition, year or month (default: the newest)")
    parser.add_argument("--lang", metavar="L", help="the language to read in (default: all)")
    add_json_option(parser)

    parser = add_command(commands, "diff", run_diff_command, "compare two editions word by word")
    parser.add_argument("old", metavar="OLD_DATE")
    parser.add_argument("new", metavar="NEW_DATE")
    parser.add_argument("--lang", metavar="L", help="the language to compare (default: English, or one that both have)")
    add_json_option(parser)


def run_lookup_command(base: Base, arguments: argparse.Namespace) -> None:
    language = resolve_language(arguments.lang)
    text = " ".join(arguments.text)
    snapshot = open_snapshot(base)
    results = search_base(snapshot, text, arguments.limit)
    if arguments.json:
        print_json(results)
    else:
        _print_results(snapshot, results, language)
        if results.more and is_card_query(text):
            print(f"More than {arguments.limit} cards match; raise --limit or add a condition.")
    if not results.results and not results.sets:
        raise NotFound(f"nothing found for {text[:80]!r}")


def run_rule_command(base: Base, arguments: argparse.Namespace) -> None:
    language = resolve_language(arguments.lang) if arguments.lang else None
    rules = get_cited_entries(open_snapshot(base), " ".join(arguments.number), arguments.edition)
    if arguments.json:
        print_json(rules if len(rules) > 1 else rules[0])
        return
    for rule in rules:
        if rule is not rules[0]:
            print()
        _print_rule_with_history(rule, language)


def run_diff_command(base: Base, arguments: argparse.Namespace) -> None:
    result = diff_editions(open_snapshot(base), arguments.old, arguments.new, arguments.lang)
    if arguments.json:
        print_json(result)
        return
    print(f"{result.old} → {result.new} ({result.language})")
    for title, changes in (("Rules", result.rules), ("Glossary", result.glossary)):
        counts = sorted(Counter(change.change for change in changes).items())
        print(f"\n{title}: {', '.join(f'{count} {kind}' for kind, count in counts) or 'no changes'}")
        for change in changes:
            print(" → ".join(dict.fromkeys(filter(None, (change.old, change.new)))), f"({change.change})")
            for indent, edits in (("    ", change.edits), ("      > ", change.example_edits)):
                diff_text = "".join(_format_edit(edit.kind, edit.text) for edit in edits)
                for line in filter(None, diff_text.splitlines()):
                    print(indent + line)
    if result.left_out:
        print(f"\nRules not compared, as only one side has their text: {result.left_out}")


def _print_rule_with_history(rule: RuleEntry, language: str | None) -> None:
    print(f"Edition {rule.edition}")
    _print_renumbering(rule)
    if rule.topic and not rule.heading:
        print(f"Under {' · '.join(rule.topic.values())}")
    _print_rule(rule, language)
    print("\nHistory")
    previous_text = None
    for version in rule.history:
        text = version.text.get(SOURCE_LANGUAGE)
        is_reworded = text and (previous_text is None or version.reworded or not version.edition)
        print(f"  {version.edition or 'undated':10} {version.number:9} {text if is_reworded else ''}".rstrip())
        previous_text = text or previous_text


def _print_renumbering(rule: RuleEntry) -> None:
    """Print the current number of an old `rule`, or else the other rules that have had its number."""
    if successor := rule.likely_successor:
        print(f"This rule was removed or merged. Its likely successor, by similar wording, is {successor.number}.")
    elif rule.current is None:
        print("This rule cannot be followed to the current edition.")
    elif rule.current.iri != rule.iri:
        print(f"Today it is {rule.current.number} (edition {rule.current.edition}).")
    else:
        for former in rule.formerly:
            description = f"today's {former.current.number}" if former.current else "another rule"
            topic = f" ({former.topic[SOURCE_LANGUAGE]})" if SOURCE_LANGUAGE in former.topic else ""
            print(f"In edition {former.edition}, this number was {description}{topic}.")


def _print_rule(rule: RuleEntry, language: str | None) -> None:
    """Print `rule` and its subrules in `language`, or in all languages if it is None."""
    print(f"\n{rule.number} {' · '.join(rule.heading.values())}".rstrip())
    language_filter = language if language in rule.text or language is None else SOURCE_LANGUAGE
    for rule_text in () if rule.heading else rule.wordings:
        if language_filter in (None, rule_text.language):
            print(f"  [{rule_text.language}] {rule_text.text}".replace("\n", "\n       "))
            for example in rule_text.examples:
                print(f"       » {example}")
            print(f"       ({_format_provenance(rule_text)})")
    if not rule.heading and not rule.wordings:
        print("  (no text loaded; see mtgkb import)")
    for part in rule.parts:
        _print_rule(part, language)


def _format_provenance(rule_text: RuleText) -> str:
    if not rule_text.official:
        return "our own wording: unofficial, model-written"
    state = {True: "; out of date", False: "", None: "; not checked against the English"}[rule_text.outdated]
    return f"official: {rule_text.source}, as {rule_text.number} of {rule_text.edition or 'no stated edition'}{state}"


def _print_results(snapshot: Snapshot, results: SearchResults, language: str) -> None:
    """Print `results`, with the full entry of each cited rule, and of the first result if it is unambiguous."""
    is_ambiguous = len(results.get_exact_matches()) + len(results.sets) > 1
    answer_iris = [rule.iri for rule in results.answer.rules] if results.answer else []
    for index, result in enumerate(results.results):
        if results.answer and result.iri in answer_iris:
            if result.iri == answer_iris[0]:
                _print_answer(results.answer, language)
            continue
        print(f"{result.kind}: {_format_labels(result)}")
        snippet = result.snippet
        is_best = index == 0 and result.match in ("exact", "inflected", "typo") and not is_ambiguous
        if is_best or (snippet.where == "number" and (result.kind == "rule" or result.match == "exact")):
            _print_entry(snapshot, result, language)
            continue
        if result.summary:
            print(f"  {_select_text(result.summary, language)}")
        if snippet.where != "number" and snippet.text not in result.labels.values():
            authorship = ", our own wording" if snippet.model_written else ""
            print(f"  [{snippet.where}, {snippet.language}{authorship}] {snippet.text}")
    for card_set in results.sets:
        print(f"set: {' · '.join(card_set.labels.values())}")


def _print_answer(answer: Answer, language: str) -> None:
    for rule in answer.rules:
        print(f"rule: {rule.number} {_select_text(rule.topic, language) if rule.topic else ''}")
        for origin, texts in (("our own wording", rule.explanation), ("text", rule.text)):
            if texts:
                print(f"  [{origin}] {_select_text(texts, language)}".replace("\n", "\n    "))
    for note in answer.notes:
        print(f"note: {_select_text(note.term.labels, language)}")
        print(f"  [our own wording] {_select_text(note.text, language)}")
    for entry in answer.cards:
        print(f"rulings: {_select_text(entry.card.labels, language)}")
        print(*(f"  {ruling.text}" for ruling in entry.rulings), sep="\n")


def _format_labels(result: SearchResult) -> str:
    """Join the distinct labels of `result`. Omit a rule's bare number if another language has a title."""
    labels = list(dict.fromkeys(result.labels.values()))
    titles = [label for label in labels if " " in label] if result.kind == "rule" else []
    return " · ".join(titles or labels)


def _print_entry(snapshot: Snapshot, result: SearchResult, language: str) -> None:
    if result.kind == "term":
        _print_term(get_term_entry(snapshot, result.iri), language)
    elif result.kind == "card":
        _print_card(get_card_entry(snapshot, result.iri), language)
    elif result.kind == "section":
        section = get_section_entry(snapshot, result.iri)
        print(f"  Effective {section.document.date}" + (f". Penalty: {section.penalty}" if section.penalty else ""))
        for line in [*section.text.splitlines(), *(_select_text(part.labels, language) for part in section.parts)]:
            print(f"  {line}")
    elif result.kind == "document":
        document = get_document_entry(snapshot, result.iri)
        print(
            f"  Effective {document.date}",
            *(_select_text(part.labels, language) for part in document.sections),
            sep="\n  ",
        )
    else:
        rule = get_version_entry(snapshot, result.iri)
        print(f"Edition {rule.edition}")
        _print_renumbering(rule)
        _print_rule(rule, language)
    print()


def _print_term(term: TermEntry, language: str) -> None:
    if term.definition:
        print(f"  {_select_text(term.definition, language)}")
    for form in term.forms:
        if form.replacement and language in (SOURCE_LANGUAGE, form.language):
            print(f"  [{form.language}] {form.text} is {form.status}: use {form.replacement}")
    for team in term.teams:
        print(f"  {team.source}: {'; '.join([f'{form.text} ({form.status})' for form in team.forms] + team.notes)}")
    for entry in term.glossary:
        if entry.language == language:
            print(f"  {entry.head} (official glossary, {entry.source}): {entry.text}".replace("\n", "\n    "))
    for fact in term.facts:
        print(f"  {_select_text(fact.property.labels, language)}: {_format_links(fact.values, language)}")
    for ability in term.abilities:
        details = "; ".join(_format_links(links, language) for links in (ability.kinds, ability.zones) if links)
        print(f"  * {_select_text(ability.labels, language)} ({details})")
    for rule in term.rules:
        _print_rule(rule, language)
    if term.notes:
        print("\nNotes (our own wording)")
    for note in term.notes:
        numbers = ", ".join(dict.fromkeys((rule.current or rule).number for rule in note.citations))
        print(f"  - {_select_text(note.text, language)} ({numbers})")
    if term.cards:
        ellipsis = ", …" if term.card_count > len(term.cards) else ""
        print(f"\nCards ({term.card_count}): {_format_links(term.cards, language)}{ellipsis}")


def _print_card(card: CardEntry, language: str) -> None:
    for face in card.faces:
        size = f"{face.power}/{face.toughness}" if face.power else face.loyalty or face.defense
        print(
            "  " + "  ".join(filter(None, (_select_text(face.labels, language), face.mana_cost, face.type_line, size)))
        )
        texts = {"Oracle": face.text}
        # The newest translation, in `language`, or in every language if `language` is English.
        for printed in reversed(face.translations):
            if printed.text and language in (SOURCE_LANGUAGE, printed.language.split("-")[0]):
                texts[f"{printed.language}, as printed"] = printed.text
        for origin, text in sorted(texts.items()):
            if text:
                print(f"    [{origin}] {text}".replace("\n", "\n      "))
    print(f"  {_format_links(card.types + card.keywords, language)}")
    if card.sets:
        print(
            f"  Sets: {', '.join(_select_text(card_set.labels, language) or card_set.code for card_set in card.sets)}"
        )
    for ruling in card.rulings:
        print(f"  - {ruling.date}: {ruling.text}")


def _format_links(links: list[Link], language: str) -> str:
    return ", ".join(_select_text(link.labels, language) for link in links)


def _select_text(texts: dict[str, str], language: str) -> str:
    return texts.get(language) or texts.get(SOURCE_LANGUAGE, "")


def _format_edit(kind: str, text: str) -> str:
    words = text.rstrip()
    return _EDIT_FORMATS[kind].format(words) + text[len(words) :]
