from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from kb_server.workers.frames import HEARTBEAT, FrameDecoder, encode_frame


@given(st.lists(st.binary() | st.none()), st.lists(st.integers(0, 400)))
def test_decoder_reassembles_messages_split_at_any_offset(messages, offsets):
    stream, decoder = HEARTBEAT.join(map(encode_frame, messages)), FrameDecoder()
    chunks = [stream[start:end] for start, end in pairwise([0, *sorted(offsets), None])]
    assert [message for chunk in chunks for message in decoder.decode_chunk(chunk)] == messages
