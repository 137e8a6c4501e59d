"""The address of a room or a world."""

import copy
import re
from dataclasses import dataclass, field
from typing import ClassVar, Self
from urllib.parse import parse_qs

from sweeproom.rules.board.grid import Cell

_LINK = re.compile(
    r"(?:http|ws)(?P<server>s?://[^?#\s]+?)/(?:r|ws|(?P<world>w|ws/worlds))/(?P<id>[A-Za-z0-9-]+)/?"
    r"(?:\?(?P<query>[^#\s]*))?(?:#(?P<row>-?\d{1,10}),(?P<col>-?\d{1,10})"
    r"|#seat=(?P<code>[\w-]+)|#\S*)?"
)
# What a link picks up when it is copied out of a sentence.
_BEFORE, _AFTER = "([<\"'“«", ".,;:!?)]>\"'”»…"


@dataclass(unsafe_hash=True)
class RoomLink:
    """A room's invite link, and the host's token if it came from `create_room`."""

    kind: ClassVar[str] = "room"
    _page: ClassVar[str] = "r"
    _socket: ClassVar[str] = "ws"
    _connect: ClassVar[str] = "connect"

    server: str
    id: str
    token: str | None = field(default=None, repr=False)
    watch: bool = field(default=False, repr=False, compare=False)  # it had `?watch=1`
    code: str | None = field(default=None, repr=False, compare=False)  # it had `#seat=CODE`
    # The connection that holds the host's seat by this link, or by a copy of it.
    _hosts: set[object] = field(default_factory=set, init=False, repr=False, compare=False)

    @classmethod
    def parse(cls, link: "RoomLink | str") -> Self:
        if isinstance(link, str) and re.search("[?&]token=", link):
            raise ValueError("A token does not go in the link. Give it as `token`.")
        found = link if isinstance(link, RoomLink) else read_link(link)
        if isinstance(found, cls) and found.kind == cls.kind:
            return found
        if found:
            raise ValueError(f"{found} is a {found.kind}'s link. Join it with `{found._connect}`.")
        example = cls("http://127.0.0.1:8000", "demo")
        raise ValueError(f"{link!r} is not a {cls.kind}'s link, such as {example}.")

    def by_way_of(self, server: str) -> Self:
        """The same link, at another address of its server."""
        link = copy.copy(self)
        link.server = server
        return link

    @property
    def url(self) -> str:
        return f"{self.server}/{self._page}/{self.id}"

    @property
    def ws_url(self) -> str:
        return f"ws{self.server.removeprefix('http')}/{self._socket}/{self.id}"

    @property
    def api_url(self) -> str:
        return f"{self.server}/api/{self.kind}s/{self.id}"

    def __str__(self) -> str:
        return self.url


@dataclass(unsafe_hash=True)
class WorldLink(RoomLink):
    """A world's invite link, and the host's token if it came from `create_world`."""

    kind = "world"
    _page = "w"
    _socket = "ws/worlds"
    _connect = "connect_world"

    place: Cell | None = field(default=None, repr=False, compare=False)  # it had `#row,col`


def read_link(text: str) -> RoomLink | None:
    """A link of either kind, or None if it is neither."""
    if not (parts := _LINK.fullmatch(text.strip().lstrip(_BEFORE).rstrip(_AFTER))):
        return None
    server, id = f"http{parts['server']}", parts["id"].lower()
    watch = parse_qs(parts["query"] or "").get("watch", [""])[-1].lower() not in ("", "0", "false")
    if not parts["world"]:
        return RoomLink(server, id, watch=watch, code=parts["code"])
    place = (int(parts["row"]), int(parts["col"])) if parts["row"] else None
    return WorldLink(server, id, watch=watch, code=parts["code"], place=place)


parse_link = RoomLink.parse
