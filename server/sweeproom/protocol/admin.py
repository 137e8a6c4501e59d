"""The HTTP bodies by which the operator bans people and sees how the server is."""

from typing import Annotated

from msgspec import Meta, Struct

_Id = Annotated[str, Meta(max_length=200)]


class NewBan(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/admin/bans`: a `seat` with its `room` or `world`, or a `player`."""

    room: _Id | None = None
    world: _Id | None = None
    seat: _Id | None = None
    player: _Id | None = None


class Ban(Struct, frozen=True):
    """`player` is null if the seat had none. With `address`, newcomers from there are refused."""

    id: str
    at: int
    name: str
    player: str | None
    address: bool


class Bans(Struct):
    """The reply to `GET /api/admin/bans`, the latest first."""

    bans: list[Ban]


class LogLine(Struct, frozen=True):
    at: int
    text: str


class ServerStatus(Struct, kw_only=True):
    """The reply to `GET /api/admin/status`, for the node that answers.

    `failure` says why the store takes no writes. `rooms` counts those in memory, and `unreported`
    those with a result that has yet to be delivered. `warnings` are its log's last, newest first.
    """

    version: str
    started_at: int
    store: str
    failure: str | None
    connections: int
    rooms: int
    unreported: int | None
    warnings: list[LogLine]
