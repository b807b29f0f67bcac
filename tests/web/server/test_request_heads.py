from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from kb_server.web.connections import RequestRewriter

UPGRADE = b"Upgrade: h2c\r\n"
BODIES = st.sampled_from([b"", b"ASK {}", b"\r\n\r\n", b"GET / HTTP/1.1\r\n" + UPGRADE + b"\r\n"])


def build_request(body, header):
    return b"POST / HTTP/1.1\r\n%sContent-Length: %d\r\n\r\n%s" % (header, len(body), body)


@given(st.lists(BODIES, max_size=4), st.sets(st.integers(1, 300), min_size=10) | st.just(range(1, 400)))
def test_rewriter_changes_only_heads_at_any_split(bodies, offsets):
    stream = b"".join(build_request(body, UPGRADE) for body in bodies)
    rewriter = RequestRewriter(url_limit_kb=1)
    chunks = [stream[start:end] for start, end in pairwise([0, *sorted(offsets), None])]
    output = b"".join(data for chunk in chunks for data in rewriter.rewrite_data(chunk))
    assert output == b"".join(build_request(body, b"") for body in bodies)
    assert rewriter.request_count == len(bodies)
