"""Export terms as CSV, XLSX, an OmegaT glossary, TBX or TMX."""

import re
from collections.abc import Iterator
from importlib.metadata import version
from typing import IO

from lxml import etree

from kb_server.errors import BadInput
from kb_server.language.profiles import list_target_languages
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.terms import ACTIVE_STATUSES, MODEL_WRITTEN_MARKER, STATUSES, Label, Term
from kb_server.parsers.decoding.xml import XML_LANG, Element
from kb_server.parsers.termbase.tbx import READING_NOTE
from kb_server.rdf.namespaces import make_term_iri
from kb_server.rdf.snapshot import Snapshot
from kb_server.starter import CITED_EDITION
from kb_server.translation.export.spreadsheets import encode_csv, encode_xlsx
from kb_server.translation.memory.corpus import load_translation_memory
from kb_server.translation.terminology.matching import load_terms

_INVALID_XML_CHARACTER = re.compile("[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]")
_TBX_NAMESPACE = "urn:iso:std:iso:30042:ed-2"
_TBX_STATUSES = frozendict(preferred="preferred", admitted="admitted", outdated="superseded", forbidden="deprecated")
_TMX_HEADER = {
    "creationtool": "mtgkb",
    "segtype": "paragraph",
    "o-tmf": "mtgkb",
    "adminlang": SOURCE_LANGUAGE,
    "srclang": SOURCE_LANGUAGE,
    "datatype": "plaintext",
}


def write_csv(snapshot: Snapshot, languages: list[str], stream: IO[bytes]) -> None:
    stream.write(encode_csv(_generate_rows(snapshot, languages)))


def write_xlsx(snapshot: Snapshot, languages: list[str], stream: IO[bytes]) -> None:
    stream.write(encode_xlsx(_generate_rows(snapshot, languages)))


def write_omegat(snapshot: Snapshot, languages: list[str], stream: IO[bytes]) -> None:
    """Write an OmegaT glossary. The format has no statuses, so rejected labels appear only in the comment."""
    if len(languages) > 1:
        raise BadInput(f"an OmegaT glossary has one language; choose among {', '.join(languages)} with --lang")
    [language] = languages
    lines = [f"# {SOURCE_LANGUAGE}\t{language}\tdetails"]
    for term in load_terms(snapshot):
        rejected = _join_labels(term, language, "outdated", "forbidden")
        for label in _select_labels(term, language, *ACTIVE_STATUSES):
            warning = "model-labelled" if label.evidence == "model" else None
            details = [warning, label.reading, _format_citation(term), rejected and f"not {rejected}", *term.notes]
            lines.append(f"{term.labels[SOURCE_LANGUAGE][0].text}\t{label.text}\t{'; '.join(filter(None, details))}")
    stream.write("\n".join([*lines, ""]).encode())


def write_tbx(snapshot: Snapshot, languages: list[str], stream: IO[bytes]) -> None:
    """Write TBX-Basic (ISO 30042:2019) in the DCA style."""
    attributes = {"type": "TBX-Basic", "style": "dca", XML_LANG: SOURCE_LANGUAGE}
    root = etree.Element(f"{{{_TBX_NAMESPACE}}}tbx", attributes, {None: _TBX_NAMESPACE})  # type: ignore[dict-item]
    source_description = _add_child(_add_child(_add_child(root, "tbxHeader"), "fileDesc"), "sourceDesc")
    description = "Terms of Magic: The Gathering, from mtgkb. Its definitions are unofficial and model-written."
    _add_child(source_description, "p", description)
    body = _add_child(_add_child(root, "text"), "body")
    for position, term in enumerate(load_terms(snapshot), 1):
        entry_id = f"term-{term.id}" if re.fullmatch(r"[\w-]+", term.id, re.ASCII) else f"entry-{position}"
        entry = _add_child(body, "conceptEntry", id=entry_id)
        _add_child(entry, "xref", term.kind, type="externalCrossReference", target=make_term_iri(term))
        if term.rules:
            _add_child(entry, "admin", _format_citation(term), type="source")
        for note in term.notes:
            _add_child(entry, "note", note)
        for language in (SOURCE_LANGUAGE, *languages):
            if term.labels.get(language):
                _add_language_content(_add_child(entry, "langSec", language=language), term, language)
    stream.write(etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True))


def write_tmx(snapshot: Snapshot, languages: list[str], stream: IO[bytes]) -> None:
    """Write TMX 1.4 with the terms and the official translations of the imported cards and rules."""
    with etree.xmlfile(stream, encoding="UTF-8") as file:
        file.write_declaration()
        with file.element("tmx", version="1.4"):
            file.write(etree.Element("header", _TMX_HEADER, creationtoolversion=version("mtgkb")), pretty_print=True)
            with file.element("body"):
                for language in languages:
                    for properties, source, target in _generate_pairs(snapshot, language):
                        unit = etree.Element("tu")
                        for property_type, value in properties.items():
                            _add_child(unit, "prop", value, type=property_type)
                        _add_child(_add_child(unit, "tuv", language=SOURCE_LANGUAGE), "seg", source)
                        _add_child(_add_child(unit, "tuv", language=language), "seg", target)
                        file.write(unit, pretty_print=True)


def _add_child(
    parent: Element, name: str, text: str | None = None, language: str | None = None, **attributes: str
) -> Element:
    """Append an element to `parent`, in the same namespace."""
    child = etree.SubElement(parent, etree.QName(etree.QName(parent).namespace, name), attributes)
    child.text = text and _INVALID_XML_CHARACTER.sub(" ", text)
    if language:
        child.set(XML_LANG, language)
    return child


def _select_labels(term: Term, language: str, *statuses: str) -> list[Label]:
    return [label for label in term.labels.get(language, ()) if label.status in statuses]


def _format_citation(term: Term) -> str:
    return f"CR {', '.join(term.rules)} ({CITED_EDITION})" if term.rules else ""


def _generate_rows(snapshot: Snapshot, languages: list[str]) -> Iterator[list[str]]:
    """Yield the header and a row for each term, omitting empty columns except the languages' main ones."""
    tags = [SOURCE_LANGUAGE, *languages]
    rows = [_format_cells(term, tags) for term in load_terms(snapshot)]
    header = [name for name in rows[0] if name in tags or any(row[name] for row in rows)]
    yield header
    yield from ([row[name] for name in header] for row in rows)


def _format_cells(term: Term, tags: list[str]) -> dict[str, str]:
    preferred = {tag: _select_labels(term, tag, "preferred") for tag in tags}
    return {
        "id": term.id,
        **{tag: _join_labels(term, tag, "preferred") for tag in tags},
        **{f"{tag} reading": "".join(label.reading or "" for label in preferred[tag]) for tag in tags},
        **{f"{tag} {status}": _join_labels(term, tag, status) for tag in tags for status in STATUSES[1:]},
        "kind": term.kind,
        "rules": _format_citation(term),
        "note": " ".join(term.notes),
        **{f"{tag} evidence": "".join(label.evidence or "" for label in preferred[tag]) for tag in tags},
        **{f"{tag} model-written definition": term.definition.get(tag, "") for tag in tags},
    }


def _join_labels(term: Term, language: str, *statuses: str) -> str:
    return " | ".join(label.text for label in _select_labels(term, language, *statuses))


def _add_language_content(section: Element, term: Term, language: str) -> None:
    if definition := term.definition.get(language):
        group = _add_child(section, "descripGrp")
        _add_child(group, "descrip", definition, type="definition")
        _add_child(group, "admin", MODEL_WRITTEN_MARKER, type="source")
    for label in term.labels[language]:
        form = _add_child(section, "termSec")
        _add_child(form, "term", label.text)
        _add_child(form, "termNote", f"{_TBX_STATUSES[label.status]}Term-admn-sts", type="administrativeStatus")
        if label.evidence:
            _add_child(form, "admin", label.evidence, type="source")
        if label.reading:
            _add_child(form, "note", READING_NOTE + label.reading)


def _generate_pairs(snapshot: Snapshot, language: str) -> Iterator[tuple[dict[str, str], str, str]]:
    for term in load_terms(snapshot):
        for label in _select_labels(term, language, "preferred"):
            if label.evidence != "model":  # A CAT tool would insert the unattested label as an exact match.
                yield {"x-term": term.id}, term.labels[SOURCE_LANGUAGE][0].text, label.text
    if language in list_target_languages():
        corpus = load_translation_memory(snapshot, language)
        for position, pair in enumerate(corpus.pairs):
            if pair.source.strip() and pair.target.strip():
                properties = {"x-card" if position < corpus.card_count else "x-rule": pair.name}
                if pair.is_oracle:  # The translation may be of an older Oracle text.
                    properties["x-english"] = "oracle"
                yield properties, pair.source, pair.target
