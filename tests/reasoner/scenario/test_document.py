import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from kb_server.errors import BadInput
from kb_server.reasoner.scenario.document import parse_scenario_document

TREES = st.recursive(
    st.text("aé暗🂡 :#'\"-", min_size=1),
    lambda children: (
        st.lists(children, max_size=3) | st.dictionaries(st.text("aé暗", min_size=1, max_size=5), children)
    ),
    max_leaves=8,
)


def to_plain_value(node):
    if isinstance(node.value, dict):
        return {key: to_plain_value(child) for key, child in node.value.items()}
    return list(map(to_plain_value, node.value)) if isinstance(node.value, list) else node.value


@given(TREES, st.sampled_from([json.dumps, yaml.safe_dump]))
@pytest.mark.slow
def test_json_and_yaml_round_trip(tree, dump):
    assert to_plain_value(parse_scenario_document(dump({"notes": tree}).encode(), "file")) == {"notes": tree}


@given(st.text("a:-[]{},&*<|>!?%#'\"\\ \t\r\n", max_size=30))
@pytest.mark.slow
def test_arbitrary_text_gives_tree_or_one_line_error(text):
    try:
        assert parse_scenario_document(text.encode(), "file").value is not None
    except BadInput as error:
        assert str(error).startswith("file")
        assert "\n" not in str(error)
