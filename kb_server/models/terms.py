"""Terms of the starter data, and entries of imported termbases."""

from msgspec import Struct

from kb_server.models.languages import SOURCE_LANGUAGE

ACTIVE_STATUSES = ("preferred", "admitted")
STATUSES = (*ACTIVE_STATUSES, "outdated", "forbidden")
# Marks each exported definition, so that an import does not treat it as the user's own.
MODEL_WRITTEN_MARKER = "mtgkb: unofficial, model-written"


class TermForm(Struct, frozen=True):
    language: str
    text: str
    status: str = "preferred"
    reading: str | None = None


class TermbaseEntry(Struct, frozen=True):
    """One concept. `id` is its id in the file, if any; `notes` include its definitions."""

    id: str
    forms: tuple[TermForm, ...]
    notes: tuple[str, ...] = ()

    def list_english_forms(self) -> list[TermForm]:
        """Return the English forms, preferred ones first."""
        forms = [form for form in self.forms if form.language == SOURCE_LANGUAGE]
        return sorted(forms, key=lambda form: form.status != "preferred")


class Label(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    status: str
    reading: str | None = None
    evidence: str | None = None


class Term(Struct, frozen=True, forbid_unknown_fields=True):
    """A `core` term is frequent on cards: the checker counts its occurrences, and pages link its inflected forms.

    A `name_only` term is a subtype without rules of its own. Its word also occurs in card names and ordinary text.
    """

    id: str
    kind: str
    labels: dict[str, tuple[Label, ...]]
    rules: tuple[str, ...] = ()
    definition: dict[str, str] = {}
    notes: tuple[str, ...] = ()
    core: bool = False
    name_only: bool = False


class CitedText(Struct, frozen=True, forbid_unknown_fields=True):
    """A text in each language, with the numbers of the rules that support it."""

    rules: tuple[str, ...]
    texts: dict[str, str]


class TermNote(CitedText, frozen=True):
    also_about: tuple[str, ...] = ()


class KeywordAbility(CitedText, frozen=True):
    """One ability that a keyword represents. `kind` and `zones` are term ids."""

    kind: str
    zones: tuple[str, ...]


class TermDetails(Struct, frozen=True, forbid_unknown_fields=True):
    """What a starter term's page shows beyond its labels and definition. `explanations` is keyed by rule number."""

    first_set: str | None = None
    appears_on: tuple[str, ...] = ()
    related: tuple[str, ...] = ()
    abilities: dict[str, KeywordAbility] = {}
    notes: dict[str, TermNote] = {}
    explanations: dict[str, dict[str, str]] = {}
