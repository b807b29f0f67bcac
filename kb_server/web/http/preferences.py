"""User preferences: the UI language and the languages of the parallel columns."""

from typing import NamedTuple

from fastapi import Request, Response

from kb_server.errors import BadInput
from kb_server.language.messages import list_ui_languages
from kb_server.language.profiles import load_profiles
from kb_server.models.languages import SOURCE_LANGUAGE
from kb_server.sparql.formats import parse_quality_values

_YEAR_SECONDS = 365 * 24 * 3600


class Preferences(NamedTuple):
    language: str
    columns: tuple[str, ...]

    @property
    def text_language(self) -> str:
        """Fall back to the source language if the UI language has no profile, and therefore no texts."""
        return self.language if self.language in load_profiles() else SOURCE_LANGUAGE


def get_preferences(request: Request) -> Preferences:
    """Read preferences from the query string, then cookies, then `Accept-Language`."""
    candidates = [request.query_params.get("lang"), request.cookies.get("lang")]
    language = next((tag for tag in candidates if tag and tag in list_ui_languages()), negotiate_language(request))
    columns = _parse_columns(request) or request.cookies.get("show", "").split("+")
    selected = {tag for tag in columns if tag in load_profiles()} or set(get_default_columns())
    if request.query_params.get("lang") == language and not _parse_columns(request):
        selected.add(language)  # Switching the UI language also shows its column.
    return Preferences(language, tuple(tag for tag in load_profiles() if tag in selected))


def get_default_columns() -> tuple[str, ...]:
    return tuple(tag for tag in list_ui_languages() if tag in load_profiles())


def negotiate_language(request: Request) -> str:
    try:
        weights = parse_quality_values(request.headers.get("accept-language", ""))
    except BadInput:
        return SOURCE_LANGUAGE
    tags = (tag.partition("-")[0] for tag in sorted(weights, key=lambda tag: -weights[tag]) if weights[tag] > 0)
    return next((tag for tag in tags if tag in list_ui_languages()), SOURCE_LANGUAGE)


def store_preferences(request: Request, response: Response, preferences: Preferences) -> None:
    path = request.scope.get("root_path") or "/"
    if request.query_params.get("lang") == preferences.language:
        response.set_cookie("lang", preferences.language, _YEAR_SECONDS, path=path, httponly=True)
    if _parse_columns(request) or ("lang" in request.query_params and "show" in request.cookies):
        response.set_cookie("show", "+".join(preferences.columns), _YEAR_SECONDS, path=path, httponly=True)


def _parse_columns(request: Request) -> list[str]:
    return ",".join(request.query_params.getlist("show")).replace(",", " ").split()
