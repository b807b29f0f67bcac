"""Errors that a user can act on. Each has a one-line message and an HTTP status."""

from collections.abc import Callable
from functools import partial
from typing import Self


class Message(str):
    """English text that keeps its gettext `template` and `arguments`, so that a page can translate it.

    An argument may be another `Message`, or an error that has one.
    """

    template: str
    arguments: dict[str, object]

    def __new__(cls, template: str, /, **arguments: object) -> Self:
        message = super().__new__(cls, template.format_map(arguments))
        message.template = template
        message.arguments = {
            name: get_message(value) if isinstance(value, Exception) else value for name, value in arguments.items()
        }
        return message

    def __reduce__(self) -> tuple[Callable[[], Self], tuple[()]]:
        return partial(type(self), self.template, **self.arguments), ()

    def translate_for_page(self, gettext: Callable[[str], str]) -> str:
        arguments = {
            name: value.translate_for_page(gettext) if isinstance(value, Message) else value
            for name, value in self.arguments.items()
        }
        return gettext(self.template).format_map(arguments)


class InterfaceMessage(Message):
    """Text for commands and JSON, such as advice that names an option. A page shows the argument `on_page` instead."""

    def translate_for_page(self, gettext: Callable[[str], str]) -> str:
        on_page = self.arguments["on_page"]
        return on_page.translate_for_page(gettext) if isinstance(on_page, Message) else str(on_page)


class BadInput(Exception):
    """A file, query or argument that cannot be used: exit status 2, or HTTP 400."""

    http_status = 400


class InputTooLargeError(BadInput):
    """Input over a stated limit."""

    http_status = 413


class NotFound(Exception):
    """A valid request for something that is not in the base: exit status 1, or HTTP 404."""

    http_status = 404


class QueryForbiddenError(BadInput):
    """An update or a SERVICE call."""

    http_status = 403


class NotAcceptableError(BadInput):
    """No requested format can represent this kind of result."""

    http_status = 406


class UnsupportedMediaTypeError(BadInput):
    http_status = 415


class LimitExceededError(BadInput):
    """A valid query that exceeds a resource limit. It is not a 5xx, which clients and proxies would retry."""

    http_status = 422

    @classmethod
    def from_setting(cls, limit: Message, setting: str) -> Self:
        return cls(
            Message("the query was stopped at the {limit} (MTGKB_{setting})", limit=limit, setting=setting.upper())
        )


class ServerBusyError(BadInput):
    """A valid request that the server cannot serve now."""

    http_status = 503


class WorkerCrashedError(BadInput):
    """The worker process exited during this request."""

    http_status = 422


class ClientDisconnectedError(BadInput):
    http_status = 499


def get_message(error: Exception) -> str:
    """Return the `Message` of `error`, or else its plain text."""
    return error.args[0] if error.args and isinstance(error.args[0], Message) else str(error)


def make_update_error() -> QueryForbiddenError:
    return QueryForbiddenError(
        Message("updates are refused: the base is read-only, so use SELECT, ASK, CONSTRUCT or DESCRIBE")
    )


def make_queue_full_error(limit: int, setting: str) -> ServerBusyError:
    return ServerBusyError(
        Message(
            "the server is busy: the queue limit of {limit} is reached (MTGKB_{setting})",
            limit=limit,
            setting=setting.upper(),
        )
    )
