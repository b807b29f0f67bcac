"""The terminology check: /api/check and the /check page, where `to` is the target language."""

from dataclasses import dataclass, replace
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from kb_server.errors import BadInput, Message
from kb_server.language.messages import list_ui_languages
from kb_server.models.findings import Report
from kb_server.models.segments import Segment
from kb_server.rdf.snapshot import Snapshot
from kb_server.translation.check import check_translation
from kb_server.translation.reports import MEDIA_TYPES, write_report
from kb_server.translation.suppressions import SuppressionList
from kb_server.web.http.concurrency import run_in_worker
from kb_server.web.http.preferences import get_preferences, negotiate_language
from kb_server.web.http.requests import SMALL_UPLOAD_BYTES, CurrentSnapshot, MultipartForm, Upload, receive_upload
from kb_server.web.views.findings import FindingsView, build_findings_view
from kb_server.web.views.form_state import Submission, decode_file, encode_file
from kb_server.web.views.rendering import render_page

router = APIRouter()

_PAIR_SCHEMA = {"type": "object", "properties": {key: {"type": "string"} for key in ("id", "source", "target", "lang")}}
_FILE_SCHEMA = {"type": "string", "format": "binary"}
_REQUEST_BODIES = {
    "application/json": {"schema": _PAIR_SCHEMA},
    "application/octet-stream": {"schema": _FILE_SCHEMA},
    "multipart/form-data": {"schema": {"type": "object", "properties": {"file": _FILE_SCHEMA, "accept": _FILE_SCHEMA}}},
}
# Prefix of a hidden field that holds a file from the previous request.
_ENCODED_FILE_PREFIX = "encoded_file."


@dataclass(frozen=True)
class CheckResult:
    """The submitted values, with their findings or error."""

    source: str = ""
    target: str = ""
    to: str = ""
    findings: FindingsView | None = None
    error: BadInput | None = None
    submission: Submission | None = None


@router.post("/api/check", response_model=Report, openapi_extra={"requestBody": {"content": _REQUEST_BODIES}})
async def post_check(
    request: Request,
    snapshot: CurrentSnapshot,
    lang: str | None = None,
    messages: str | None = None,
    encoding: str | None = None,
    format: str = "json",
) -> Response:
    """Check a file, sent as the body or in a form, or JSON with `source` and `target`, or with `segments`.

    `lang` is the target language. A form may also have `lang`, and a file `accept` of accepted findings.
    """
    # `lang` is the target language here, so the UI language comes from `messages` or the headers.
    ui_language = messages or negotiate_language(request)
    if ui_language not in list_ui_languages():
        raise BadInput(f"no messages in {ui_language!r}; there are {', '.join(list_ui_languages())}")
    async with receive_upload(request) as upload:
        work = partial(
            _write_upload_report,
            upload=upload,
            language=lang,
            encoding=encoding,
            ui_language=ui_language,
            format=format,
        )
        report = await run_in_worker(request, snapshot, work, is_large=upload.is_large)
    return Response(report, 200, {"Vary": "Accept-Language"}, MEDIA_TYPES[format])


@router.get("/check", include_in_schema=False)
async def show_check_page(request: Request, snapshot: CurrentSnapshot) -> Response:
    work = partial(
        _check_form, form=MultipartForm(dict(request.query_params), {}), ui_language=get_preferences(request).language
    )
    is_large = len(request.scope["query_string"]) > SMALL_UPLOAD_BYTES
    return await _render_result(request, await run_in_worker(request, snapshot, work, is_large=is_large))


@router.post("/check", include_in_schema=False)
async def submit_check_form(request: Request, snapshot: CurrentSnapshot) -> Response:
    try:
        async with receive_upload(request) as upload:
            work = partial(_check_upload, upload=upload, ui_language=get_preferences(request).language)
            result = await run_in_worker(request, snapshot, work, is_large=_is_possibly_large(upload))
    except BadInput as error:
        result = CheckResult(error=error)
    return await _render_result(request, result)


def _is_possibly_large(upload: Upload) -> bool:
    """Treat any encoded file as large: it is compressed, so the body size does not bound it."""
    return upload.is_large or (isinstance(upload.body, bytes) and _ENCODED_FILE_PREFIX.encode() in upload.body)


def _check_upload(snapshot: Snapshot, upload: Upload, ui_language: str) -> CheckResult:
    if not upload.is_form:
        raise BadInput(Message("expected a multipart form; programs use /api/check"))
    fields, files = upload.parse_multipart()
    for name in ("file", "accept"):
        field_name = _ENCODED_FILE_PREFIX + name
        if name in files:
            fields[field_name] = encode_file(files[name])
        elif field_name in fields:
            files[name] = decode_file(fields[field_name], snapshot.settings.translation_size_limit_mb)
    submission = Submission(list(fields.items()), "multipart/form-data")
    return replace(_check_form(snapshot, MultipartForm(fields, files), ui_language), submission=submission)


def _check_form(snapshot: Snapshot, form: MultipartForm, ui_language: str) -> CheckResult:
    source, target, to = (form.fields.get(name, "").replace("\r\n", "\n") for name in ("source", "target", "to"))
    result = CheckResult(source, target, to)
    if not (source or target or "file" in form.files):
        return result
    content = form.files["file"] if "file" in form.files else [Segment("1", source, target)]
    try:
        suppressions = SuppressionList.read(
            form.files.get("accept", b""), Message("Table of accepted findings"), snapshot.settings
        )
        report = check_translation(
            snapshot, content, language=to or None, reader_language=ui_language, accepted=suppressions
        )
    except BadInput as error:
        return replace(result, error=error)
    return replace(result, findings=build_findings_view(report, ui_language))


async def _render_result(request: Request, result: CheckResult) -> Response:
    status = result.error.http_status if result.error else 200
    return await run_in_threadpool(render_page, request, "check.html", status, **vars(result))


def _write_upload_report(
    snapshot: Snapshot, *, upload: Upload, language: str | None, encoding: str | None, ui_language: str, format: str
) -> bytes:
    """Check `upload` and format the report in the worker, since formatting can take as long as the check."""
    if upload.is_form:
        fields, files = upload.parse_multipart()
        language, accept = fields.get("lang") or language, files.pop("accept", b"")
        if len(files) != 1:
            raise BadInput(f"the form must hold one file to check, and it holds {len(files)}")
        [content] = files.values()
    else:
        with upload.open() as body:
            content, accept = body.read(), b""
    suppressions = SuppressionList.read(accept, "accept", snapshot.settings)
    report = check_translation(
        snapshot, content, language=language, encoding=encoding, reader_language=ui_language, accepted=suppressions
    )
    return write_report(report, format, ui_language)
