"""Conversion of one source's rule texts and glossary to triples."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator

from kb_server.language.rule_references import find_references
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rule_numbers import get_number_sort_key
from kb_server.models.rules import Rulebook
from kb_server.rdf.namespaces import Source, make_iri, make_term_iri
from kb_server.rdf.ntriples import (
    Properties,
    Triple,
    describe_resource,
    format_boolean,
    format_date,
    format_integer,
    format_iri,
    format_literal,
    format_name,
)
from kb_server.rdf.terms import find_defined_terms


def generate_rulebook_triples(source: Source, rulebook: Rulebook) -> Iterator[Triple]:
    language, source_term = rulebook.language, format_iri(source.iri)
    version_prefix, text_prefix = source.make_version_iri(rulebook, ""), source.make_text_iri(rulebook, "")
    numbers = sorted({rule.number for rule in rulebook.rules}, key=get_number_sort_key)

    def find_mentions(text: str) -> set[str]:
        return {format_iri(version_prefix + number) for number in _find_referenced_numbers(text, rulebook, numbers)}

    occurrences: Counter[str] = Counter()
    for rule in rulebook.rules:
        occurrences[rule.number] += 1
        iri = text_prefix + rule.number + (f"-{occurrences[rule.number]}" if occurrences[rule.number] > 1 else "")
        version, examples = format_iri(version_prefix + rule.number), "\n\n".join(rule.examples)
        properties: Properties = {
            "rdf:type": format_name("mtg:RuleText"),
            "mtg:textOf": version,
            "mtg:wording": format_literal(rule.text, language),
            "mtg:examples": format_literal(examples, language),
            "mtg:mentions": find_mentions(f"{rule.text}\n{examples}"),
            "dct:source": source_term,
        }
        yield from describe_resource(iri, properties)
        for position, ruling in enumerate(rule.rulings, 1):
            properties = {
                "rdf:type": format_name("mtg:Ruling"),
                "mtg:about": version,
                "mtg:wording": format_literal(ruling.text, ruling.language),
                "mtg:position": format_integer(position),
                "dct:source": source_term,
            }
            yield from describe_resource(f"{iri}/ruling/{position}", properties)
    for position, entry in enumerate(rulebook.glossary, 1):
        properties = {
            "rdf:type": format_name("mtg:GlossaryEntry"),
            "rdfs:label": format_literal(entry.head, language),
            "mtg:reading": format_literal(entry.reading, language),
            "mtg:englishHead": format_literal(entry.english_head, SOURCE_LANGUAGE),
            "mtg:wording": format_literal(entry.text, language),
            "mtg:sense": [format_literal(sense, language) for sense in entry.senses],
            "mtg:obsolete": format_boolean(True) if entry.obsolete else None,
            "mtg:position": format_integer(position),
            "mtg:defines": {format_iri(make_term_iri(term)) for term in find_defined_terms(entry, language)},
            "mtg:mentions": find_mentions(entry.text),
            "dct:source": source_term,
        }
        yield from describe_resource(source.make_glossary_iri(rulebook, position), properties)


def generate_edition_triples(edition: str) -> Iterator[Triple]:
    properties = {"rdf:type": format_name("mtg:Edition"), "dct:issued": format_date(edition)}
    return describe_resource(make_iri("edition", edition), properties)


def _find_referenced_numbers(text: str, rulebook: Rulebook, sorted_numbers: list[str]) -> Iterator[str]:
    """Expand the references in `text`. An undated `rulebook` can refer only to its own `sorted_numbers`."""
    for reference in find_references(text, rulebook.language):
        start = bisect_left(sorted_numbers, get_number_sort_key(reference.first), key=get_number_sort_key)
        end = bisect_right(sorted_numbers, get_number_sort_key(reference.last), key=get_number_sort_key)
        yield from sorted_numbers[start:end]
        if rulebook.edition:
            yield from (reference.first, reference.last)
