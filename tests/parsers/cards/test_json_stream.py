import json

from hypothesis import given
from hypothesis import strategies as st

from kb_server.parsers.cards.json_stream import ObjectStream


@given(st.lists(st.text('aé暗🂡"\\\n'), max_size=5), st.integers(1, 9), st.sampled_from(["utf-8", "utf-16"]))
def test_stream_is_independent_of_chunk_boundaries(names, size, encoding):
    data = json.dumps([{"name": name, "other": [1]} for name in names], ensure_ascii=False).encode(encoding)
    chunks = [data[start : start + size] for start in range(0, len(data), size)]
    expected = [{"name": name.strip()} for name in names]
    assert list(ObjectStream({"name"}, ()).iter_objects(chunks, encoding)) == expected
