"""Render Jinja templates in the UI language, and build the site's URLs."""

from datetime import date
from functools import cache, partial
from urllib.parse import urlencode

from babel import Locale, UnknownLocaleError
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from kb_server.catalog.terms import list_model_labels
from kb_server.errors import Message, get_message
from kb_server.language.messages import list_ui_languages, load_translations
from kb_server.language.normalization import fold_text
from kb_server.language.profiles import list_target_languages
from kb_server.rdf.namespaces import BASE_IRI, expand_name, make_card_iri
from kb_server.search.index import SearchResult
from kb_server.web.http.preferences import get_preferences, store_preferences

_HEADERS = {
    "Vary": "Accept, Accept-Language, Cookie",
    "Cache-Control": "no-cache",
    # Pages load no third-party resource and have no inline script.
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'",
    "X-Content-Type-Options": "nosniff",
}


def render_page(
    request: Request, template: str, status: int = 200, json_url: str | None = None, **context: object
) -> HTMLResponse:
    """Render `template`. `json_url` is the same result as JSON. After a POST, `context` includes its `submission`."""
    preferences, root = get_preferences(request), get_root_path(request)
    load_model_labels = cache(lambda: list_model_labels(request.app.state.base.get_snapshot()))
    defaults = {
        "request": request,
        "root": root,
        "json_url": json_url,
        "submission": None,
        "columns": preferences.columns,
        "to_local_url": partial(to_local_url, root),
        "is_model_labelled": lambda iri, tag: (iri, tag) in load_model_labels(),
        "update_query": partial(_update_query, request),
    }
    html = _create_environment(preferences.language).get_template(template).render(defaults | context)
    response = HTMLResponse(html, status, _HEADERS)
    store_preferences(request, response, preferences)
    return response


def get_json_url(request: Request, name: str) -> str:
    """Return the URL of `/api/{name}` with the parameters of `request`."""
    return f"/api/{name}?{urlencode({**request.query_params, 'lang': get_preferences(request).text_language})}"


def get_root_path(request: Request) -> str:
    """Return the prefix under which a proxy publishes the site."""
    return str(request.scope.get("root_path", ""))


def to_local_url(root: str, iri: str) -> str:
    """Map `iri` to a path under `root`. Keep other HTTP IRIs, and replace any other scheme with `#`."""
    if iri.startswith(BASE_IRI):
        return f"{root}/{iri.removeprefix(BASE_IRI)}"
    return iri if iri.startswith(("http://", "https://")) else "#"


def _update_query(request: Request, **changes: object) -> str:
    """Return the query string of `request` with `changes`. A value of None removes the parameter."""
    retained = [(name, value) for name, value in request.query_params.multi_items() if name not in changes]
    return "?" + urlencode([*retained, *((name, value) for name, value in changes.items() if value is not None)])


@cache
def _create_environment(language: str) -> Environment:
    locale = Locale.parse(language, sep="-")
    get_language_name = partial(_get_language_name, ui_language=language)
    environment = Environment(
        loader=PackageLoader("kb_server.web.views"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        extensions=["jinja2.ext.i18n"],
    )
    environment.install_gettext_translations(load_translations(language), newstyle=True)  # type: ignore[attr-defined]
    environment.filters |= {
        "date": lambda iso_date: format_date(date.fromisoformat(iso_date), "long", locale),
        "number": partial(format_decimal, locale=locale),
        "percent": partial(format_percent, locale=locale),
        "format_list": lambda items: Markup(format_list([escape(item) for item in items], locale=locale)),
        "fold": fold_text,
        "translate_error": partial(_translate_error, language=language),
        "language_name": get_language_name,
    }
    environment.tests["date"] = _is_date
    environment.globals |= {
        "make_card_iri": make_card_iri,
        "expand_name": expand_name,
        "split_rule_number": _split_rule_number,
        "language": language,
        "languages": list_ui_languages(),
        "target_languages": list_target_languages(),
        "get_language_name": get_language_name,
    }
    return environment


@cache
def _get_language_name(tag: str, ui_language: str) -> str:
    """Return the name of `tag` in `ui_language`, or `tag` itself if Babel does not know it, as for Phyrexian."""
    try:
        return Locale.parse(tag, sep="-").get_display_name(Locale.parse(ui_language, sep="-")) or tag
    except UnknownLocaleError, ValueError:
        return tag


def _translate_error(error: Exception | str, language: str) -> str | None:
    """Return the message of `error` in `language`, or None if it is plain English text, as from a library."""
    message = get_message(error) if isinstance(error, Exception) else error
    return message.translate_for_page(load_translations(language).gettext) if isinstance(message, Message) else None


def _split_rule_number(result: SearchResult) -> tuple[str, dict[str, str]]:
    """Split a rule's labels into their leading number and their titles. Other results have no number."""
    if result.kind != "rule":
        return "", result.labels
    parts = {tag: label.partition(" ") for tag, label in result.labels.items()}
    number = next(iter(parts.values()))[0]
    return number, {tag: title for tag, (_, _, title) in parts.items() if title}


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False
