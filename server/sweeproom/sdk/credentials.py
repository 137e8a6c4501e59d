"""What a client shows to be let in: a password, a site's own headers, and a seat's token."""

import re
from collections.abc import Mapping

from websockets.asyncio.client import connect
from websockets.uri import parse_uri

_NAME = re.compile(r"[!#$%&'*+.^_`|~0-9A-Za-z-]+")
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")


class Credentials:
    def __init__(self, headers: Mapping[str, str] | None, password: str | None) -> None:
        self._headers: dict[str, str] = {}
        for name, value in (headers or {}).items():
            if not _NAME.fullmatch(name):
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


class PrivateConnect(connect):
    """Like `connect`, which on a redirect to another server drops only the standard secrets."""

    def process_redirect(self, exc: Exception) -> Exception | str:
        target = super().process_redirect(exc)
        if isinstance(target, str):
            old, new = self.ws_uri, parse_uri(target)
            if (old.secure, old.host, old.port) != (new.secure, new.host, new.port):
                self.additional_headers = None
        return target


def _header_value(what: str, text: str) -> str:
    """UTF-8, in the Latin-1 that HTTP libraries write. The error never quotes the secret."""
    if _CONTROL.search(text):
        raise ValueError(f"{what} cannot contain a line break or another control character.")
    return text.encode(errors="surrogateescape").decode("latin-1")
