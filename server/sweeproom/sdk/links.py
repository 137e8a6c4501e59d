"""A room's address."""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qs

_LINK = re.compile(
    r"(?:http|ws)(s?://[^?#\s]+?)/(?:r|ws)/([A-Za-z0-9-]+)/?(?:\?([^#\s]*))?(?:#\S*)?"
)
# What a link picks up when it is copied out of a sentence.
_BEFORE, _AFTER = "([<\"'“«", ".,;:!?)]>\"'”»…"


@dataclass(unsafe_hash=True)
class RoomLink:
    """A room's invite link, and the host's token if it came from `create_room`."""

    server: str
    id: str
    token: str | None = field(default=None, repr=False)
    watch: bool = field(default=False, repr=False, compare=False)  # it had `?watch=1`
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
    if not (parts := _LINK.fullmatch(link.strip().lstrip(_BEFORE).rstrip(_AFTER))):
        raise ValueError(f"{link!r} is not a room's link, such as http://127.0.0.1:8000/r/demo.")
    watch = parse_qs(parts[3] or "").get("watch", [""])[-1].lower() in ("1", "true")
    return RoomLink(f"http{parts[1]}", parts[2].lower(), watch=watch)
