"""The operator's settings: field `x_y` is read from the environment variable MTGKB_X_Y."""

import os
import re
from dataclasses import dataclass, fields
from typing import Any, Self

from kb_server.errors import BadInput

_ZERO_ALLOWED = ("query_cache_mb", "share_termbases", "access_log")


@dataclass(frozen=True)
class Settings:
    query_time_limit_ms: int = 10_000
    query_size_limit_kb: int = 256
    query_result_limit_mb: int = 128
    query_memory_limit_mb: int = 1024
    query_nesting_limit: int = 200
    query_workers: int = 4
    query_slow_workers: int = 4
    query_quick_slice_ms: int = 50
    query_medium_slice_ms: int = 1000
    query_queue_limit: int = 512
    query_wait_limit_ms: int = 30_000
    sending_limit_mb: int = 512
    client_silence_limit_s: int = 30
    upload_queue_limit: int = 32
    query_cache_mb: int = 64
    reason_time_limit_ms: int = 20_000
    upload_size_limit_kb: int = 1024
    file_size_limit_mb: int = 4096
    unpacked_size_limit_mb: int = 8192
    rulebook_size_limit_mb: int = 32
    translation_size_limit_mb: int = 128
    segment_limit: int = 1_000_000
    segment_length_limit: int = 200_000
    pdf_page_limit: int = 3000
    download_silence_limit_s: int = 30
    share_termbases: int = 0
    access_log: int = 0
    allowed_hosts: tuple[str, ...] = ()

    @property
    def encoded_query_limit_kb(self) -> int:
        """The limit on a URL or form, where percent-encoding can triple the size of a query."""
        return 4 * self.query_size_limit_kb

    @classmethod
    def from_environment(cls) -> Self:
        values: dict[str, Any] = {}
        for field in fields(cls):
            variable = f"MTGKB_{field.name.upper()}"
            value = os.environ.get(variable, "")
            if field.name == "allowed_hosts":
                values[field.name] = tuple(_parse_host_pattern(entry) for entry in value.replace(",", " ").split())
            elif value:
                is_switched_off = value == "0" and field.name in _ZERO_ALLOWED
                if not is_switched_off and (not value.isdecimal() or int(value) < 1):
                    raise BadInput(f"{variable}: expected a whole number above 0, not {value!r}")
                values[field.name] = int(value)
        return cls(**values)


def _parse_host_pattern(entry: str) -> str:
    """Return `entry` in lower case, without a port or a trailing dot."""
    if match := re.fullmatch(r"(\*|(?:\*\.)?[\w-]+(?:\.[\w-]+)*|\[[\da-f:.]+\])\.?(?::\d+)?", entry.lower(), re.ASCII):
        return match[1]
    raise BadInput(f"MTGKB_ALLOWED_HOSTS: expected a host name such as kb.example.org or *.example.org, not {entry!r}")
