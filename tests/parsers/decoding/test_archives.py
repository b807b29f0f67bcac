import bz2
import gzip
import io
import json
import lzma
import zipfile
from compression import zstd

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kb_server.errors import BadInput, InputTooLargeError
from kb_server.models.documents import ReadOptions
from kb_server.parsers.dispatch import read_document
from kb_server.settings import Settings
from tests.card_samples import FRENCH, make_card_row, make_scryfall_card, make_set_file

SAMPLE = make_set_file(make_card_row(foreignData=[FRENCH])).encode()


def make_zip(*contents):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, content in enumerate(contents):
            archive.writestr(f"{number}.json", content)
    return buffer.getvalue()


COMPRESSORS = [gzip.compress, lzma.compress, bz2.compress, zstd.compress, make_zip]


@pytest.mark.parametrize("compress", COMPRESSORS)
def test_compressed_file_equals_uncompressed(read, compress):
    assert read(compress(SAMPLE)) == read(SAMPLE)


@pytest.mark.parametrize("compress", COMPRESSORS)
def test_truncated_archive_is_rejected(read, compress):
    with pytest.raises(BadInput, match=r"^file: .*(unpacked|cut off)"):
        read(compress(SAMPLE)[:-12])


def test_rulebook_can_be_compressed(read, corpus):
    plain = (corpus / "rules/ja-2026-01-16-excerpt.txt").read_bytes()
    assert read(gzip.compress(plain)) == read(plain)


def test_zstd_file_can_start_with_skippable_frame(read):
    skippable_frame = b"\x50\x2a\x4d\x18\x04\0\0\0size"
    assert read(skippable_frame + zstd.compress(SAMPLE[:50]) + zstd.compress(SAMPLE[50:])) == read(SAMPLE)


def test_all_zip_members_are_read(read):
    assert len(read(make_zip(SAMPLE, make_set_file(make_card_row("Other")))).cards) == 2


def test_progress_sums_to_file_size(write_file):
    file, increments = write_file("file", gzip.compress(SAMPLE)), []
    read_document(file, "file", ReadOptions(), Settings(), increments.append)
    assert sum(increments) == file.stat().st_size


@pytest.mark.slow
def test_file_far_over_size_limit_is_rejected_early(write_file):
    chunk = gzip.compress(f"{json.dumps(make_scryfall_card(oracle_text='nap ' * 10_000))}\n".encode() * 200)
    file, increments = write_file("file", chunk * 500), []
    with pytest.raises(InputTooLargeError, match="UNPACKED"):
        read_document(file, "file", ReadOptions(), Settings(unpacked_size_limit_mb=1000), increments.append)
    assert sum(increments) < file.stat().st_size / 50


@pytest.mark.slow
def test_file_over_unpacked_size_limit_is_rejected(read):
    with pytest.raises(InputTooLargeError, match="UNPACKED"):
        read(gzip.compress(b"[" + b"{}," * 400_000), Settings(unpacked_size_limit_mb=1))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(st.sampled_from([bytes, *COMPRESSORS]), st.integers(0, 10_000), st.binary(min_size=1, max_size=3))
@pytest.mark.slow
def test_corrupt_file_parses_or_raises_single_line_error(read, compress, offset, noise):
    data = bytearray(compress(SAMPLE))
    offset %= len(data)
    data[offset : offset + len(noise)] = noise
    try:
        assert read(bytes(data)).cards
    except BadInput as error:
        assert "\n" not in str(error)


def test_empty_file_is_rejected(read):
    with pytest.raises(BadInput, match="file: the file is empty"):
        read(b"")
