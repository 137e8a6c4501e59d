"""HTTP calls with their credentials, and what to say when one is refused or a proxy answers."""

import re
import urllib.request
from collections.abc import Mapping
from http import HTTPStatus
from http.client import HTTPException
from typing import TypeVar, cast
from urllib.error import HTTPError
from urllib.parse import urlsplit

import msgspec

from sweeproom import errors, events

T = TypeVar("T")

_HEADER_NAME = re.compile(r"[!#$%&'*+.^_`|~0-9A-Za-z-]+")
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")
_ERRORS = {kind.__name__: kind for kind in errors.Refused.__subclasses__()}
_PHRASES = {status.value: status.phrase for status in HTTPStatus}
_NO_UPGRADE = (
    "a proxy in front of the server drops the Upgrade header, so no WebSocket can open. "
    "Have it pass on the Upgrade and Connection headers"
)
_SERVER_DOWN = "a proxy answered, but the server behind it did not. Is the server running?"
_PROXY_CAUSES = {
    401: "a proxy in front of the server wants a login",
    403: "a proxy in front of the server denies access, or the address is wrong",
    407: "the proxy that this machine uses wants a login",
    413: "a proxy in front of the server takes no request so big",
    426: _NO_UPGRADE,
    429: "a proxy in front of the server is limiting requests. Try again later",
    **dict.fromkeys((502, 503, 504), _SERVER_DOWN),
}


class Credentials:
    """What a client shows to be let in: a password, a site's own headers, and a seat's token."""

    def __init__(self, headers: Mapping[str, str] | None, password: str | None) -> None:
        self._headers: dict[str, str] = {}
        for name, value in (headers or {}).items():
            if not _HEADER_NAME.fullmatch(name):
                raise ValueError("A header's name cannot be empty, or have spaces or a colon.")
            self._headers[name.title()] = _header_value(f"The {name} header", value)
        if password:
            self._headers["X-Sweeproom-Password"] = _header_value("A password", password)

    @property
    def has_authorization(self) -> bool:
        """If so, that header has no room for a seat's token."""
        return "Authorization" in self._headers

    def for_http(self, token: str | None = None) -> dict[str, str]:
        bearer = {"Authorization": _header_value("A token", f"Bearer {token}")} if token else {}
        return bearer | self._headers

    def for_socket(self, token: str | None) -> dict[str, str]:
        if token and self.has_authorization:  # then it goes as a browser sends it
            return self._headers | {
                "Sec-WebSocket-Protocol": _header_value("A token", f"token.{token}")
            }
        return self.for_http(token)


def _header_value(what: str, text: str) -> str:
    """UTF-8, in the Latin-1 that HTTP libraries write. The error never quotes the secret."""
    if _CONTROL.search(text):
        raise ValueError(f"{what} cannot contain a line break or another control character.")
    return text.encode(errors="surrogateescape").decode("latin-1")


def refused(error: events.Error) -> errors.Refused:
    kind = _ERRORS.get(error.code.title().replace("_", ""), errors.Refused)
    return kind(
        error.code, error.message, error.retry_after, error.field, error.choices, error.advice
    )


def is_local(url: str) -> bool:
    """No proxy in the environment can reach this machine's own servers."""
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")


def fetch(
    url: str,
    reply: type[T],
    timeout: float,
    headers: dict[str, str],
    body: bytes | None = None,
    method: str | None = None,
) -> T:
    """A GET, or with a `body` a POST. A `reply` of `bytes` is a file to download."""
    request = urllib.request.Request(
        url, body, {"Content-Type": "application/json"} if body else {}, method=method
    )
    for name, value in headers.items():
        request.add_unredirected_header(name, value)  # they may be secrets
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({} if is_local(url) else None))
    try:
        try:
            response = opener.open(request, timeout=timeout)
        except HTTPError as failure:
            response = failure
        with response:
            status, answer = response.status, response.read()
    except TimeoutError:
        raise errors.Timeout(f"{url} did not answer in {timeout:g} s.") from None
    except (OSError, HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise errors.Disconnected(f"Cannot reach {url}: {cause}. Is the server running?") from None

    if status == 204 and reply is type(None):
        return None
    if status < 300 and reply is bytes:
        if "Content-Disposition" in response.headers:  # which a proxy's login page lacks
            return cast(T, answer)
    elif status < 300 and (decoded := _decoded(answer, reply)) is not None:
        return decoded
    if refusal := _error_in(answer):
        if response.url != url:  # which drops the headers, and turns a POST into a GET
            refusal.advice = f"{url} redirects to {response.url}. Use that address."
        raise refused(refusal)
    elsewhere = f", by way of {response.url}" if response.url != url else ""
    raise errors.Disconnected(
        sentence(f"{url} did not answer as Sweeproom does{elsewhere}: {_stranger(status, answer)}")
    )


def failed_handshake(status: int, body: bytes) -> str:
    """Why a request for a WebSocket got an ordinary answer."""
    if not (refusal := _error_in(body)):
        return _stranger(status, body)
    return _NO_UPGRADE if status == 426 else refusal.message


def sentence(text: str) -> str:
    return text if text.endswith((".", "?")) else f"{text}."


def _stranger(status: int, body: bytes) -> str:
    """The body is never quoted: it may be long, and anyone may have written it."""
    answer = f"HTTP {status} {_PHRASES.get(status, '')}".rstrip()
    if cause := _PROXY_CAUSES.get(status):
        return f"{answer}, so {cause}"
    if body.lstrip().startswith(b"<"):
        return f"{answer} with a web page, such as a proxy's login page. Check the address"
    return f"{answer}. Check the address"


def _error_in(body: bytes) -> events.Error | None:
    """A gateway's own JSON may have a `code` and a `message` too, but not our `type`."""
    is_ours = (_decoded(body, dict) or {}).get("type") == "error"
    return _decoded(body, events.Error) if is_ours else None


def _decoded(body: bytes, kind: type[T]) -> T | None:
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None
