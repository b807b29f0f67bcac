"""The result of parsing one imported file, and the options for parsing it."""

from msgspec import Struct

from kb_server.models.cards import Card, CardRuling, CardSet
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.models.rules import Rulebook
from kb_server.models.terms import TermbaseEntry
from kb_server.models.tournament import TournamentDocument


class Document(Struct, frozen=True):
    """The content of one file. `notices` report errors in it and skipped content.

    `date` is the date that the file states. `card_rulings` are keyed by Oracle id; `keywords` are listed without a
    card. `import_error` prevents importing the file, but a base that already stores it still opens.
    """

    kind: str
    encoding: str | None = None
    rulebooks: tuple[Rulebook, ...] = ()
    cards: tuple[Card, ...] = ()
    sets: tuple[CardSet, ...] = ()
    notices: tuple[str, ...] = ()
    date: str | None = None
    card_rulings: dict[str, tuple[CardRuling, ...]] = {}
    terms: tuple[TermbaseEntry, ...] = ()
    keywords: tuple[str, ...] = ()
    import_error: str | None = None
    tournament: TournamentDocument | None = None

    @property
    def languages(self) -> list[str]:
        tags = {book.language for book in self.rulebooks}
        tags |= {form.language for entry in self.terms for form in entry.forms}
        tags |= {printed.language for card in self.cards for printed in card.printed}
        has_english = self.cards or self.card_rulings or self.keywords or self.tournament
        return sorted(tags | {SOURCE_LANGUAGE} if has_english else tags)


class ReadOptions(Struct, frozen=True, omit_defaults=True):
    """User-supplied overrides for the properties that are detected from a file's content."""

    language: str | None = None
    edition: str | None = None
    encoding: str | None = None
    card_languages: tuple[str, ...] = ()
