"""Download files over HTTP and import them. No other module opens an outgoing connection."""

import hashlib
import mimetypes
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from email.message import EmailMessage
from email.utils import mktime_tz, parsedate_tz
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep, time
from urllib.parse import unquote, urlsplit

import httpx2
import msgspec
from lxml import etree
from msgspec import Struct

from kb_server.errors import BadInput, InputTooLargeError
from kb_server.ingest.importer import ImportResult, import_files
from kb_server.ingest.writer import create_progress_bar
from kb_server.models.documents import ReadOptions
from kb_server.resources import BUNDLED_DATA
from kb_server.settings import Settings
from kb_server.storage.data_directory import DataDirectory

_PAGE_LIMIT_MB = 8
_MAX_NAME_LENGTH = 80
_MIN_BYTES_PER_SECOND = 1000
_RETRY_STATUSES = (httpx2.codes.TOO_MANY_REQUESTS, httpx2.codes.SERVICE_UNAVAILABLE)
_RETRY_LIMIT = 3
_RETRY_DELAY_LIMIT_SECONDS = 60
_BULK_DATA_LIMIT_BYTES = 1 << 16
_INVALID_NAME_CHARACTER = re.compile(r'[\x00-\x1f<>:"/\\|?*]')


class Download(Struct, frozen=True, forbid_unknown_fields=True):
    """A file to download. If `link` is set, `url` is a page, and the file is its first link that matches `link`."""

    url: str
    title: str = "the file"
    link: str | None = None
    checksum_url: str | None = None
    file_name: str | None = None


class _DownloadList(Struct, forbid_unknown_fields=True):
    downloads: tuple[Download, ...]


class _CacheValidators(Struct, frozen=True):
    url: str
    sha256: str
    etag: str | None = None
    last_modified: str | None = None


class _ScryfallObject(Struct):
    """A bulk-data object, which describes a file, or a list of such objects."""

    object: str
    uri: str = ""
    jsonl_download_uri: str | None = None
    download_uri: str | None = None
    data: tuple[_ScryfallObject, ...] = ()


def read_downloads(file: Path | None = None) -> tuple[Download, ...]:
    file = file or BUNDLED_DATA / "downloads.toml"
    try:
        downloads = msgspec.toml.decode(file.read_text(encoding="utf-8-sig"), type=_DownloadList).downloads
        for download in downloads:
            re.compile(download.link or "")
    except (msgspec.MsgspecError, re.error, UnicodeError) as error:
        raise BadInput(f"{file}: {error}") from None
    return downloads


def fetch_and_import(base: DataDirectory, download: Download, options: ReadOptions) -> ImportResult | None:
    """Import `download`, or return None if it is unchanged. Every failure is a `BadInput` with manual instructions."""
    with TemporaryDirectory(prefix="mtgkb-") as directory:
        try:
            return _import_if_changed(base, download, options, Path(directory))
        except (BadInput, OSError) as error:
            cause = str(error).replace(directory + os.sep, "").removesuffix(".")
            advice = f"save {download.title} from {download.url} with a browser, then run: mtgkb import FILE"
            raise BadInput(f"{cause}. To do it by hand, {advice}") from None


def _import_if_changed(
    base: DataDirectory, download: Download, options: ReadOptions, directory: Path
) -> ImportResult | None:
    cached = _read_validators(base).get(download.url)
    # A file that is loaded with other options must be parsed again.
    entries = [entry for entry in base.load_manifest().files if options in (entry.options, ReadOptions())]
    if cached and not any(entry.sha256 == cached.sha256 and base.is_copy_intact(entry) for entry in entries):
        cached = None
    result = _download_file(download, cached, directory, base.settings)
    if result and (url := _read_bulk_data_url(result[0])):
        # Without its timestamp, each day's file has the name of the one that it replaces.
        file_name = download.file_name or re.sub(r"-\d{8,}(?=\.)", "", url.partition("?")[0].rpartition("/")[2])
        result = _download_file(Download(url, file_name=file_name), cached, directory, base.settings)
    if result is None:
        return None
    file, validators = result
    parts = urlsplit(download.url)
    url_without_credentials = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
    (imported,) = import_files(base, [file], options, url_without_credentials)
    base.downloads_file.write_bytes(msgspec.json.encode(_read_validators(base) | {download.url: validators}))
    return imported


def _read_validators(base: DataDirectory) -> dict[str, _CacheValidators]:
    try:
        return msgspec.json.decode(base.downloads_file.read_bytes(), type=dict[str, _CacheValidators])
    except OSError, msgspec.MsgspecError, UnicodeError:
        return {}  # the only cost is one more download


def _read_bulk_data_url(file: Path) -> str | None:
    if file.stat().st_size > _BULK_DATA_LIMIT_BYTES:
        return None
    try:
        content = msgspec.json.decode(file.read_bytes(), type=_ScryfallObject)
    except msgspec.MsgspecError, UnicodeError, RecursionError:
        return None
    if urls := [item.uri for item in content.data if item.object == "bulk_data"]:
        raise BadInput(f"{file}: a list of Scryfall's bulk files; fetch one of {', '.join(urls)}")
    return (content.jsonl_download_uri or content.download_uri) if content.object == "bulk_data" else None


def _download_file(
    download: Download, cached: _CacheValidators | None, directory: Path, settings: Settings
) -> tuple[Path, _CacheValidators] | None:
    """Save `download` in `directory`. Return None if it still matches `cached`."""
    timeout = settings.download_silence_limit_s
    url = _find_link(download.url, download.link, timeout) if download.link else download.url
    cached = cached if cached and cached.url == url else None
    checksum = _fetch_checksum(download.checksum_url, timeout) if download.checksum_url else None
    if cached and cached.sha256 == checksum:
        return None
    conditions = {"If-None-Match": cached.etag, "If-Modified-Since": cached.last_modified} if cached else {}
    headers = {name: value for name, value in conditions.items() if value and value.isascii() and not checksum}
    with _open_url(url, headers, timeout) as response:
        if response.status_code == httpx2.codes.NOT_MODIFIED:
            return None
        name = _INVALID_NAME_CHARACTER.sub("_", download.file_name or _get_file_name(response))
        file = directory / (name[-_MAX_NAME_LENGTH:].strip(". ") or "download")
        digest = hashlib.sha256()
        with file.open("wb") as stream, create_progress_bar(file.name, _get_content_length(response)) as bar:
            for chunk in _iter_chunks(response, settings.file_size_limit_mb, timeout):
                stream.write(chunk)
                digest.update(chunk)
                bar.update(response.num_bytes_downloaded - bar.n)
    if checksum and digest.hexdigest() != checksum:
        raise BadInput(f"{url}: does not match its published checksum")
    return file, _CacheValidators(url, digest.hexdigest(), *map(response.headers.get, ("ETag", "Last-Modified")))


def _find_link(page_url: str, pattern: str, timeout: int) -> str:
    with _open_url(page_url, {}, timeout) as response:
        root = etree.HTML(b"".join(_iter_chunks(response, _PAGE_LIMIT_MB, timeout)), etree.HTMLParser(encoding="utf-8"))
        for anchor in () if root is None else root.iter("a"):
            link = anchor.get("href", "").strip()
            if re.search(pattern, unquote(link.partition("?")[0])):
                return str(response.url.join(link))
    raise BadInput(f"{page_url}: no link to the file on this page")


def _fetch_checksum(url: str, timeout: int) -> str:
    with _open_url(url, {}, timeout) as response:
        body = b"".join(_iter_chunks(response, _PAGE_LIMIT_MB, timeout))
    if match := re.match(rb"\s*([0-9a-f]{64})\b", body.lower()):
        return match[1].decode()
    raise BadInput(f"{url}: not a SHA-256 checksum")


@contextmanager
def _open_url(url: str, conditional_headers: dict[str, str], timeout: int) -> Iterator[httpx2.Response]:
    """Stream a GET response, with retries. `timeout` is the idle timeout in seconds."""
    if not url.lower().startswith(("http://", "https://")):
        raise BadInput(f"{url}: not an http or https URL")
    headers = {"User-Agent": f"mtgkb/{version('mtgkb')}", **conditional_headers}
    try:
        for retry_count in range(_RETRY_LIMIT + 1):
            with (
                httpx2.Client(headers=headers, timeout=timeout, follow_redirects=True) as client,
                client.stream("GET", url) as response,
            ):
                if response.status_code == 200 or (conditional_headers and response.status_code == 304):
                    yield response
                    return
            failure = f"{url}: the server responded {response.status_code} {response.reason_phrase}"
            if response.status_code not in _RETRY_STATUSES or retry_count == _RETRY_LIMIT:
                raise BadInput(failure)
            delay = _parse_retry_after(response.headers.get("Retry-After", ""), default_seconds=2**retry_count)
            if delay > _RETRY_DELAY_LIMIT_SECONDS:
                raise BadInput(f"{failure}; try again in {delay:.0f} s")
            sleep(delay)
    except httpx2.ProxyError as error:
        raise BadInput(f"{url}: the proxy failed ({error})") from None
    except httpx2.TimeoutException:
        raise BadInput(f"{url}: no data received for {timeout} s (MTGKB_DOWNLOAD_SILENCE_LIMIT_S)") from None
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
        raise BadInput(f"{url}: {error}") from None


def _parse_retry_after(value: str, default_seconds: float) -> float:
    """Return the delay in seconds. `value` is a number of seconds or an HTTP date."""
    if value.isdecimal():
        return float(value)
    date = parsedate_tz(value)
    return max(0, mktime_tz(date) - time()) if date else default_seconds


def _iter_chunks(response: httpx2.Response, limit_mb: int, timeout: int) -> Iterator[bytes]:
    """Yield the body. Fail above `limit_mb`, or when it falls `timeout` seconds behind the minimum transfer rate."""
    received_bytes = 0
    deadline = monotonic() + timeout
    for chunk in response.iter_bytes():
        received_bytes += len(chunk)
        if max(received_bytes, _get_content_length(response) or 0) > limit_mb << 20:
            raise InputTooLargeError(f"{response.url}: larger than the limit of {limit_mb} MB")
        deadline = min(deadline + len(chunk) / _MIN_BYTES_PER_SECOND, monotonic() + timeout)
        if monotonic() > deadline:
            raise BadInput(f"{response.url}: slower than 1 kB a second (MTGKB_DOWNLOAD_SILENCE_LIMIT_S)")
        yield chunk


def _get_content_length(response: httpx2.Response) -> int | None:
    length = response.headers.get("Content-Length", "")
    return int(length) if length.isdecimal() else None


def _get_file_name(response: httpx2.Response) -> str:
    headers = EmailMessage()
    headers["Content-Disposition"] = response.headers.get("Content-Disposition", "")
    last_segment = response.url.path.rstrip("/").rpartition("/")[2]
    if name := headers.get_filename() or ("." in last_segment and last_segment):
        return name
    suffix = mimetypes.guess_extension(response.headers.get("Content-Type", "").partition(";")[0]) or ""
    return "-".join(filter(None, (response.url.host, last_segment))) + suffix
