from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po
from hypothesis import given
from hypothesis import strategies as st

from kb_server.errors import BadInput
from kb_server.parsers.translations.po import parse_po

TEXT = st.text('ab é暗#"\\\n\t', min_size=1, max_size=120)


@given(st.dictionaries(TEXT, TEXT, max_size=5), st.sampled_from(["\n", "\r\n"]))
@pytest.mark.slow
def test_parser_reads_babel_output(pairs, line_end):
    catalog, file = Catalog("fr"), BytesIO()
    for source, target in pairs.items():
        catalog.add(source, target, user_comments=['msgid "no"'])
    write_po(file, catalog, width=30)
    units = list(parse_po(file.getvalue().decode().replace("\n", line_end)))
    assert [(unit.source, unit.target, unit.language) for unit in units] == [(*pair, "fr") for pair in pairs.items()]


def test_parser_rejects_msgstr_without_msgid():
    with pytest.raises(BadInput, match="line 1: not a valid PO entry"):
        list(parse_po('msgid "Flying"\nmsgstr "Vol"\n\n#msgid "Haste"\nmsgstr "Célérité"\n'))
