import pickle
from string import Formatter

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

from kb_server.errors import BadInput, InterfaceMessage, Message, get_message
from kb_server.language.messages import CATALOGS_DIRECTORY, list_ui_languages, load_translations
from kb_server.resources import PACKAGE_DIRECTORY


@pytest.mark.parametrize("language", list_ui_languages()[1:])
@pytest.mark.slow
def test_catalogue_translates_exactly_the_messages_in_use(language):
    extracted = extract_from_dir(
        PACKAGE_DIRECTORY,
        [("**.py", "python"), ("**.html", "jinja2")],
        {"**.html": {"silent": "false"}},
        DEFAULT_KEYWORDS | {"Message": (1,)},
    )
    with (CATALOGS_DIRECTORY / f"{language}.po").open("rb") as stream:
        catalogue = read_po(stream)
    assert {message.id for message in catalogue if message.id and message.string} == {entry[2] for entry in extracted}
    assert not list(catalogue.check())


@pytest.mark.parametrize("language", list_ui_languages()[1:])
def test_translations_use_only_the_fields_of_their_message(language):
    def list_fields(text):
        return {name for _, name, _, _ in Formatter().parse(text) if name}

    with (CATALOGS_DIRECTORY / f"{language}.po").open("rb") as stream:
        messages = [message for message in read_po(stream) if message.id]
    assert [message.id for message in messages if not list_fields(message.string) <= list_fields(message.id)] == []


def test_nested_error_keeps_its_english_and_translation_after_pickling():
    cause = BadInput(InterfaceMessage("use --encoding", on_page=Message("save the file as UTF-8")))
    error = pickle.loads(pickle.dumps(BadInput(Message("row {number}: {problem}", number="{3}", problem=cause))))
    assert str(error) == "row {3}: use --encoding"
    translation = get_message(error).translate_for_page(load_translations("ja").gettext)
    assert translation == "{3}行目：ファイルを UTF-8 で保存してください"
