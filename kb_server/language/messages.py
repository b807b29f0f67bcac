"""User interface translations, from the gettext catalogues in data/messages."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.resources import BUNDLED_DATA

CATALOGS_DIRECTORY = BUNDLED_DATA / "messages"


@cache
def list_ui_languages() -> tuple[str, ...]:
    return (SOURCE_LANGUAGE, *sorted(file.stem for file in CATALOGS_DIRECTORY.glob("*.po")))


@cache
def load_translations(language: str) -> NullTranslations:
    """Compile the catalogue of `language` in memory, so that editing a .po file needs no build step."""
    if language not in list_ui_languages()[1:]:
        return NullTranslations()
    compiled = BytesIO()
    with (CATALOGS_DIRECTORY / f"{language}.po").open("rb") as stream:
        write_mo(compiled, read_po(stream))
    compiled.seek(0)
    return GNUTranslations(compiled)
