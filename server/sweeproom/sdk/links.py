"""A room's address, and the HTTP calls that go with it."""

import json
import re
import urllib.request
from dataclasses import dataclass, field
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit

from sweeproom import errors

_LINK = re.compile(r"(?:http|ws)(s?://[^?#\s]+?)/(?:r|ws)/([A-Za-z0-9-]+)/?(?:[?#]\S*)?")
_ERRORS = {kind.__name__: kind for kind in errors.Refused.__subclasses__()}


@dataclass(unsafe_hash=True)
class RoomLink:
    """A room's invite link, and the host's token if it came from `create_room`."""

    server: str
    id: str
    token: str | None = field(default=None, repr=False)
    _hosting: bool = field(default=False, init=False, repr=False, compare=False)

    @property
    def url(self) -> str:
        return f"{self.server}/r/{self.id}"

    @property
    def ws_url(self) -> str:
        return f"ws{self.server.removeprefix('http')}/ws/{self.id}"

    def __str__(self) -> str:
        return self.url


def parse_link(link: "RoomLink | str") -> RoomLink:
    if isinstance(link, RoomLink):
        return link
    if not (parts := _LINK.fullmatch(link.strip())):
        raise ValueError(f"{link!r} is not a room's link, such as http://127.0.0.1:8000/r/demo.")
    return RoomLink(f"http{parts[1]}", parts[2].lower())


def refused(code: str, message: str, retry_after: float | None = None) -> errors.Refused:
    kind = _ERRORS.get(code.title().replace("_", ""), errors.Refused)
    return kind(code, message, retry_after)


def is_local(url: str) -> bool:
    """No proxy in the environment can reach this machine's own servers."""
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")


def post(url: str, body: bytes, timeout: float, token: str | None = None) -> Any:
    request = urllib.request.Request(url, body, {"Content-Type": "application/json"})
    if token:
        request.add_unredirected_header("Authorization", f"Bearer {token}")
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({} if is_local(url) else None))
    try:
        try:
            with opener.open(request, timeout=timeout) as response:
                return json.load(response)
        except HTTPError as failure:
            with failure:
                error = json.load(failure)
        raise refused(error["code"], error["message"], error.get("retry_after"))
    except TimeoutError:
        raise errors.Timeout(f"{url} did not answer in {timeout:g} s.") from None
    except (OSError, HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise errors.Disconnected(f"Cannot reach {url}: {cause}. Is the server running?") from None
    except (ValueError, KeyError, TypeError):
        raise errors.Disconnected(f"{url} did not answer as Sweeproom does. Check it.") from None
