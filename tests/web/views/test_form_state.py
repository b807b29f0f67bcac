import pytest

from kb_server.errors import BadInput, InputTooLargeError
from kb_server.web.views.form_state import decode_file, encode_file


@pytest.mark.parametrize("content", [b"", bytes(range(256)), bytes(1 << 20)], ids=len)
def test_encoded_file_round_trips(content):
    assert decode_file(encode_file(content), limit_mb=1) == content


def test_limit_applies_to_decompressed_size():
    with pytest.raises(InputTooLargeError):
        decode_file(encode_file(bytes(2 << 20)), limit_mb=1)


@pytest.mark.parametrize("value", ["", "é", "AAAA", encode_file(bytes(range(256)))[:40]])
def test_corrupt_value_is_rejected(value):
    with pytest.raises(BadInput, match="upload it again"):
        decode_file(value, limit_mb=1)
