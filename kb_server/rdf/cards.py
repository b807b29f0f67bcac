"""Card triples of one source that no other source can contradict, and the terms for types and keywords."""

import re
from collections.abc import Iterator
from functools import cache

from kb_server.language.normalization import fold_text, make_lookup_key
from kb_server.models.cards import Card, CardRuling, split_face_names
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.parsers.cards.collection import load_config
from kb_server.rdf.namespaces import (
    Source,
    get_card_iri,
    make_face_iri,
    make_iri,
    make_ruling_iri,
    make_set_iri,
    make_term_iri,
    make_translation_iri,
)
from kb_server.rdf.ntriples import Triple, describe_resource, format_date, format_iri, format_literal, format_name
from kb_server.starter import find_terms_by_label, load_starter_terms

_KEYWORD_KINDS = ("Keyword", "KeywordAbility", "KeywordAction", "AbilityWord")


@cache
def find_type_terms(word: str) -> list[str]:
    return _find_term_iris(word, ("CardType",))


@cache
def find_subtype_terms(word: str) -> list[str]:
    return _find_term_iris(word, ("Subtype",))


@cache
def format_colors(symbols: str | None) -> list[str]:
    return [format_iri(make_iri("term", load_config().colors[symbol].term)) for symbol in symbols or ""]


@cache
def make_format_iri(name: str) -> str:
    """Make the term IRI for `name`, a key of a card file's `legalities`."""
    return make_iri("term", load_config().formats[name])


@cache
def find_keyword_terms(keyword: str) -> list[str]:
    return _find_term_iris(keyword, _KEYWORD_KINDS) or [_make_keyword_iri(keyword)]


@cache
def is_unofficial_keyword(keyword: str) -> bool:
    """Check whether `keyword` is an ability pattern that only the starter termbase names, and no card file lists."""
    terms = find_terms_by_label(keyword, SOURCE_LANGUAGE)
    return any(term.labels[SOURCE_LANGUAGE][0].evidence == "model" for term in terms)


def generate_new_keyword_triples(keyword: str, source: str) -> Iterator[Triple]:
    """Generate a minimal term for `keyword` if the starter termbase lacks it."""
    if not _find_term_iris(keyword, _KEYWORD_KINDS):
        properties = {
            "rdf:type": [format_name("skos:Concept"), format_name("mtg:Term"), format_name("mtg:Keyword")],
            "skos:prefLabel": format_literal(keyword.lower().replace("’", "'"), SOURCE_LANGUAGE),
            "mtg:lookupKey": format_literal(make_lookup_key(keyword)),
            "dct:source": format_iri(source),
        }
        yield from describe_resource(_make_keyword_iri(keyword), properties)


def generate_card_source_triples(source: Source) -> Iterator[Triple]:
    document, source_iri = source.document, source.iri
    for card in document.cards:
        yield from _describe_card(card)
    codes = {code for card in document.cards for code in card.sets} | {card_set.code for card_set in document.sets}
    for code in sorted(codes):
        set_properties = {"rdf:type": format_name("mtg:CardSet"), "skos:notation": format_literal(code)}
        yield from describe_resource(make_set_iri(code), set_properties)
    for keyword in sorted({keyword for card in document.cards for keyword in card.keywords} | set(document.keywords)):
        yield from generate_new_keyword_triples(keyword, source_iri)
    rulings = dict.fromkeys(ruling for card in document.cards for ruling in card.rulings)
    for oracle_id, card_rulings in document.card_rulings.items():
        rulings |= dict.fromkeys(card_rulings)
        for ruling in card_rulings:
            yield from describe_resource(make_ruling_iri(ruling), {"mtg:oracleId": format_literal(oracle_id)})
    for ruling in rulings:
        properties = {
            "rdf:type": format_name("mtg:Ruling"),
            "mtg:wording": format_literal(ruling.text, SOURCE_LANGUAGE),
            "dct:issued": format_date(ruling.date),
            "dct:source": format_iri(source_iri),
        }
        yield from describe_resource(make_ruling_iri(ruling), properties)


def make_ruling_subject_triple(ruling: CardRuling, card: str) -> Triple:
    return f"<{make_ruling_iri(ruling)}> {format_name('mtg:about')} <{card}>"


def _find_term_iris(label: str, kinds: tuple[str, ...]) -> list[str]:
    return [make_term_iri(term) for term in find_terms_by_label(label, SOURCE_LANGUAGE) if term.kind in kinds]


@cache
def _make_keyword_iri(keyword: str) -> str:
    name = "-".join(re.findall(r"\w+", fold_text(keyword).replace("'", ""))) or keyword
    # A term is one sense: the keyword action "exile" is distinct from the zone.
    is_taken = any(term.id == name for term in load_starter_terms())
    return make_iri("term", f"{name}-keyword" if is_taken else name)


def _describe_card(card: Card) -> Iterator[Triple]:
    iri, face_count = get_card_iri(card), len(split_face_names(card.name))
    sets = [format_iri(make_set_iri(code)) for code in card.sets]
    yield from describe_resource(iri, {"rdf:type": format_name("mtg:Card"), "mtg:inSet": sets})
    for printed in card.printed:
        if printed.text or printed.type_line:
            face_iri = make_face_iri(iri, printed.face, face_count)
            properties = {
                "rdf:type": format_name("mtg:PrintedTranslation"),
                "mtg:translationOf": format_iri(face_iri),
                "mtg:printedName": format_literal(printed.name, printed.language),
                "mtg:printedTypeLine": format_literal(printed.type_line, printed.language),
                "mtg:printedText": format_literal(printed.text, printed.language),
                "mtg:flavorText": format_literal(printed.flavor_text, printed.language),
                "mtg:originalText": format_literal(printed.original_text, SOURCE_LANGUAGE),
                "mtg:printedIn": [format_iri(make_set_iri(code)) for code in printed.sets],
            }
            yield from describe_resource(make_translation_iri(face_iri, printed), properties)
    for ruling in card.rulings:
        yield make_ruling_subject_triple(ruling, iri)
