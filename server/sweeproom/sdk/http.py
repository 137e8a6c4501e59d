"""HTTP calls with their credentials, and what to say when one is refused or a proxy answers."""

import re
from collections.abc import Mapping
from functools import cache
from http import HTTPStatus
from ssl import SSLContext
from typing import TYPE_CHECKING, Any, TypeVar, cast
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import msgspec
from websockets.datastructures import Headers

from sweeproom import errors, events
from sweeproom.protocol.players import KEY_HEADER

if TYPE_CHECKING:
    import httpx2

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
    """What a client shows: a site's own headers, a password, a player's key and a seat's token."""

    def __init__(
        self, headers: Mapping[str, str] | None, password: str | None, player: str | None = None
    ) -> None:
        self._headers: dict[str, str] = {}
        for name, value in (headers or {}).items():
            if not _HEADER_NAME.fullmatch(name):
                raise ValueError("A header's name cannot be empty, or have spaces or a colon.")
            self._headers[name.title()] = _header_value(f"The {name} header", value)
        if password:
            self._headers["X-Sweeproom-Password"] = _header_value("A password", password)
        if player:
            self._headers[KEY_HEADER] = _header_value("A player's key", player)

    def drop_key(self) -> bool:
        """Whether there was one."""
        return self._headers.pop(KEY_HEADER, None) is not None

    @property
    def has_authorization(self) -> bool:
        """If so, that header has no room for a seat's token."""
        return "Authorization" in self._headers

    def for_http(self, token: str | None = None) -> dict[str, str]:
        bearer = {"Authorization": _header_value("A token", f"Bearer {token}")} if token else {}
        return bearer | self._headers

    def for_socket(self, token: str | None) -> dict[str, str]:
        if token and self.has_authorization:  # then it goes as a browser sends it
            offer = _header_value("A token", f"token.{token}")
            headers = self._headers | {"Sec-WebSocket-Protocol": offer}
        else:
            headers = self.for_http(token)
        if Headers(a="é").serialize().startswith("a: é".encode()):  # older versions write UTF-8
            return {name: value.encode("latin-1").decode() for name, value in headers.items()}
        return headers


def _header_value(what: str, text: str) -> str:
    """UTF-8, in the Latin-1 that HTTP libraries write. The error never quotes the secret."""
    if _CONTROL.search(text):
        raise ValueError(f"{what} cannot contain a line break or another control character.")
    return text.encode(errors="surrogateescape").decode("latin-1")


def _from_numpy(value: Any) -> object:
    if not hasattr(value, "tolist"):
        raise TypeError(f"A {type(value).__name__} cannot be sent. Use what JSON has.")
    return value.tolist()


to_json = msgspec.json.Encoder(enc_hook=_from_numpy).encode


def refused(error: events.Error) -> errors.Refused:
    kind = _ERRORS.get(error.code.title().replace("_", ""), errors.Refused)
    return kind(
        error.code,
        error.message,
        error.retry_after,
        error.field,
        error.choices,
        error.advice,
        error.phrases,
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
    response = _request(method or ("GET" if body is None else "POST"), url, headers, body, timeout)
    status, answer = response.status_code, response.content
    if status == 204 and reply is type(None):
        return None
    if status < 300 and reply is bytes:
        if "Content-Disposition" in response.headers:  # which a proxy's login page lacks
            return cast(T, answer)
    elif status < 300 and (decoded := _decoded(answer, reply)) is not None:
        return decoded
    if refusal := _error_in(answer):
        if response.history:
            refusal.advice = f"{url} redirects to {response.url}. Use that address."
        raise refused(refusal)
    elsewhere = f", by way of {response.url}" if response.history else ""
    raise errors.Disconnected(
        sentence(f"{url} did not answer as Sweeproom does{elsewhere}: {_stranger(status, answer)}")
    )


def _request(
    method: str, url: str, headers: dict[str, str], body: bytes | None, timeout: float
) -> "httpx2.Response":
    import httpx2  # here, since a client that only plays needs no HTTP

    headers = {"Content-Type": "application/json", **headers} if body else headers
    # httpx refuses a value with spaces around it, in words that quote the secret.
    encoded = [(name.encode(), value.encode("latin-1").strip()) for name, value in headers.items()]
    try:
        with httpx2.Client(
            verify=_tls(), proxy=_proxy_for(url), trust_env=False, timeout=timeout
        ) as client:
            first = client.request(method, url, headers=encoded, content=body)
            if not first.next_request:
                return first
            # The headers and the body may be secrets, so only a bare GET follows a redirect.
            last = client.get(first.next_request.url, follow_redirects=True)
            last.history.insert(0, first)
            return last
    except httpx2.TimeoutException:
        raise errors.Timeout(f"{url} did not answer in {timeout:g} s.") from None
    except (httpx2.RequestError, httpx2.InvalidURL) as error:
        cause = sentence(str(error))
        raise errors.Disconnected(f"Cannot reach {url}: {cause} Is the server running?") from None


@cache
def _tls() -> SSLContext:
    """Made once, since loading the certificates takes longer than most requests."""
    import httpx2

    return httpx2.create_ssl_context()


def _proxy_for(url: str) -> str | None:
    """Not httpx's own choice, which fails for every address if ALL_PROXY names a SOCKS proxy."""
    parts = urlsplit(url)
    return None if is_local(url) or proxy_bypass(parts.netloc) else getproxies().get(parts.scheme)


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
