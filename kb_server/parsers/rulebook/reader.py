"""Parser for rulebooks and pages that quote rules: detects the language, edition and parts of a text."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from kb_server.errors import BadInput
from kb_server.language.dates import parse_date
from kb_server.language.profiles import LanguageProfile, detect_language, load_profiles, resolve_language
from kb_server.models.documents import Document, ReadOptions
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rule_numbers import RULE_NUMBER_PATTERN, get_number_sort_key, is_title_number
from kb_server.models.rules import Rule, Rulebook, Ruling
from kb_server.parsers.decoding.language_detection import detect_prose_language
from kb_server.parsers.decoding.text import detect_wrong_code_page
from kb_server.parsers.documents.extraction import extract_text
from kb_server.parsers.documents.lines import Line, is_sentence_end, is_title_like, is_wrapped, read_lines
from kb_server.parsers.rulebook import diagnostics
from kb_server.parsers.rulebook.body import RulePassage, read_glossary, read_rule, split_passages, split_trailing_page
from kb_server.parsers.rulebook.tournament import detect_tournament_document, read_tournament_document
from kb_server.resources import BUNDLED_DATA
from kb_server.settings import Settings

_DIGITS_ONLY = r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d{8}"
_SAMPLE_LENGTH = 50_000
_LETTERS_PER_COMMON_WORD = 100


class _Renumbering(msgspec.Struct, frozen=True):
    date: str
    older_numbers: str


class _RulebookParts(NamedTuple):
    body: list[Line]
    glossary: list[Line]
    lists_glossary: bool
    has_credits: bool


def read_rulebook(data: bytes, options: ReadOptions, settings: Settings) -> Document:
    """Parse a rulebook or tournament document in plain text, HTML, DOCX or PDF. Errors lack the file name."""
    decoded = extract_text(data, options.encoding, settings)
    if abbreviation := detect_tournament_document(decoded.text):
        document = read_tournament_document(decoded.text, abbreviation, options)
    else:
        document = read_rules(decoded.text, options)
    # A wrong code page affects only a few card names, so it is a notice rather than an error.
    warnings = [str(warning)] if (warning := detect_wrong_code_page(decoded)) else []
    return replace(document, encoding=decoded.encoding, notices=(*warnings, *document.notices))


def read_rules(text: str, options: ReadOptions) -> Document:
    language = resolve_language(options.language) if options.language else detect_language(text[:_SAMPLE_LENGTH])
    profile = load_profiles()[language or SOURCE_LANGUAGE]
    lines = read_lines(text)
    parts = _split_parts(lines, profile)
    passages = split_passages(parts.body, profile)
    glossary = tuple(read_glossary(parts.glossary, profile))
    edition = options.edition or (_find_effective_date(text, language) if language else None)
    if not glossary and not _has_rules(passages):
        if edition and not options.edition:
            raise BadInput(f"no rules in it: cut off, or only the opening of the edition of {edition}")
        raise BadInput(
            "no rules in it: expected lines that start with a number such as 702.99a, "
            "or the English title of the MTR or IPG"
        )
    if language is None or not (options.language or _has_common_words(passages, language)):
        choices = ", ".join(load_profiles())
        raise BadInput(f"its language has no profile; if it is one of {choices}, give --lang")
    _reject_old_numbering(edition, (passage.number for passage in passages))

    notices: list[str] = []
    if glossary or parts.has_credits or parts.lists_glossary:
        by_language = {language: [read_rule(passage, profile) for passage in passages]}
    else:
        by_language, notices = _read_quotations(passages, language)
    notices += diagnostics.summarize_diagnostics([*diagnostics.find_unparsed_rules(passages, profile)])
    if parts.glossary and not glossary and parts.has_credits:
        notices.append(f"no glossary entry is recognised in the lines from {parts.glossary[0].line_number} on")
    if glossary and not parts.has_credits:
        notices.append(f"cut off: it ends in the glossary, at line {lines[-1].line_number}")
    rulebooks = []
    for tag, rules in by_language.items():
        # A title is also in the table of contents: keep the last occurrence.
        titles = {rule.number: rule for rule in rules if is_title_number(rule.number)}
        numbered = [rule for rule in rules if not is_title_number(rule.number)]
        non_empty = [rule for rule in (*titles.values(), *numbered) if rule.text]
        sorted_rules = tuple(sorted(non_empty, key=lambda rule: get_number_sort_key(rule.number)))
        errors = [*diagnostics.find_numbering_errors(numbered), *diagnostics.find_numbering_gaps(sorted_rules)]
        notices += diagnostics.summarize_diagnostics(errors)
        if not glossary and not (parts.has_credits and numbered):
            sections = [number for number in titles if len(number) == 3]
            notices += diagnostics.detect_truncation(numbered, sections, parts.lists_glossary)
        rulebooks.append(Rulebook(tag, edition, sorted_rules, glossary))
    return Document("rules", rulebooks=tuple(rulebooks), notices=tuple(notices))


def _find_effective_date(text: str, language: str) -> str | None:
    """Return the complete date in the first `edition` sentence of the profile that matches `text`, or None."""
    layout = load_profiles()[language].rulebook
    for sentence in layout.edition:
        pattern = sentence.replace("{date}", f"(?P<date>{layout.date}|{_DIGITS_ONLY})")
        for match in re.finditer(pattern.replace(" ?", r"\s?").replace(" ", r"\s+"), text, re.IGNORECASE):
            if date := parse_date(match["date"], language):
                return date
    return None


def _reject_old_numbering(edition: str | None, rule_numbers: Iterable[str]) -> None:
    renumbering = msgspec.toml.decode((BUNDLED_DATA / "renumbering.toml").read_bytes(), type=_Renumbering)
    cause = f"from before the renumbering of {renumbering.date[:7]}; only later editions can be imported"
    if edition and edition < renumbering.date:
        raise BadInput(f"the edition of {edition} is {cause}")
    if not edition and (old := next(filter(re.compile(renumbering.older_numbers).match, rule_numbers), None)):
        raise BadInput(f"{old} is a number {cause}")


def _has_rules(passages: list[RulePassage]) -> bool:
    """Return whether `passages` are rules, rather than an incidental line such as "300. Spartans"."""
    non_empty = [passage for passage in passages if passage.lines]
    return len(non_empty) > 3 or any(not is_title_number(passage.number) for passage in non_empty)


def _has_common_words(passages: list[RulePassage], language: str) -> bool:
    """Confirm `language`, as Spanish also matches the French markers. English words count too, for quotations."""
    prose = [line.text for passage in passages[:500] for line in passage.lines if not is_title_like(line.text)]
    sample = " ".join(prose)[:_SAMPLE_LENGTH]
    words = "|".join(load_profiles()[tag].rulebook.common_words for tag in (language, SOURCE_LANGUAGE))
    return len(re.findall(words, sample, re.IGNORECASE)) >= len(sample) // _LETTERS_PER_COMMON_WORD


def _split_parts(lines: list[Line], profile: LanguageProfile) -> _RulebookParts:
    """Split `lines` at the glossary and credits titles that follow the rules, not those in the table of contents."""
    rule_start = re.compile(RULE_NUMBER_PATTERN)
    starts = [
        index
        for index, line in enumerate(lines)
        if rule_start.match(line.text) and (index == 0 or not is_wrapped(lines[index - 1], line))
    ]
    middle_index = starts[len(starts) // 2] if starts else 0

    def find_title(title: str, start: int) -> int:
        pattern = re.compile(rf"\W{{0,9}}(?:\d+\.? ?)?(?:{title})[^\w.,。]*", re.IGNORECASE)
        return next((index for index in range(start, len(lines)) if pattern.fullmatch(lines[index].text)), len(lines))

    glossary = find_title(profile.rulebook.glossary, middle_index)
    credits = find_title(profile.rulebook.credits, glossary if glossary < len(lines) else middle_index)
    # A site's menu can say "Glossary" too: in a table of contents, it follows a section's title.
    contents_index = find_title(profile.rulebook.glossary, 1)
    lists_glossary = contents_index < len(lines) and lines[contents_index - 1].text[:3].isdigit()
    body, has_credits = lines[: min(glossary, credits)], credits < len(lines)
    return _RulebookParts(body, lines[glossary + 1 : credits], lists_glossary, has_credits)


def _read_quotations(passages: list[RulePassage], language: str) -> tuple[dict[str, list[Rule]], list[str]]:
    """Return the quoted rules by language, and notices. Bullets that follow a quotation are rulings on it."""
    tags = _detect_languages(passages, language)
    by_language: dict[str, list[Rule]] = defaultdict(list)
    notices = []
    for passage, tag, next_tag in zip(passages, tags, [*tags[1:], None], strict=True):
        profile = load_profiles()[tag]
        page: list[Line] = []
        if tag != next_tag or any(line.bulleted for line in passage.lines[1:]):
            passage, page = split_trailing_page(passage, profile)
        rule = read_rule(passage, profile)
        rulings = tuple(Ruling(line.text, tag) for line in page if line.bulleted and is_sentence_end(line.text))
        by_language[tag].append(replace(rule, rulings=rulings))
        if skipped_count := len(page) - len(rulings):
            location = f"{rule.number} (line {passage.line_number})"
            notices.append(f"{skipped_count} line(s) after {location} are not rule text, and left out")
    return by_language, notices


def _detect_languages(passages: list[RulePassage], language: str) -> list[str]:
    """Detect the language of each passage of a bilingual page. A heading takes the language of the next rule."""
    tags = []
    for passage in reversed(passages):
        if passage.lines and (is_sentence_end(first := passage.lines[0].text) or len(first) > 80):
            language = detect_prose_language(first) or language
        tags.append(language)
    return tags[::-1]
