"""Messages from a client."""

from typing import Annotated

from msgspec import Meta, Struct

from sweeproom.game.grid import Cell
from sweeproom.protocol.settings import SafeInt, Settings

MessageId = Annotated[str, Meta(max_length=32)] | SafeInt
_NOT_BLANK = Meta(pattern=r"\S", description="At least one character must be visible.")
Name = Annotated[str, Meta(max_length=32), _NOT_BLANK]
ChatText = Annotated[str, Meta(max_length=500), _NOT_BLANK]


class Incoming(Struct, tag=str.lower, forbid_unknown_fields=True, gc=False):
    pass


class Numbered(Incoming, kw_only=True):
    id: MessageId | None = None


class Move(Numbered, kw_only=True):
    row: int
    col: int
    round: int | None = None


class Reveal(Move, kw_only=True):
    first: bool = False


class Flag(Move, kw_only=True):
    on: bool = True


class Chord(Move, kw_only=True):
    marks: list[Cell] | None = None


class Restart(Numbered):
    settings: Settings | None = None
    round: int | None = None


class Hint(Numbered):
    pass


class Chat(Numbered):
    """With `once`, a line that the room keeps from this seat with this `id` is not said again."""

    text: ChatText
    once: bool = False


class Point(Numbered):
    row: int
    col: int


class Cursor(Incoming):
    row: int
    col: int


class Rename(Numbered):
    name: Name


class Leave(Numbered):
    pass


class Kick(Numbered):
    player: str


class Lock(Numbered):
    on: bool = True


class Ping(Numbered):
    pass


Message = (
    Reveal
    | Flag
    | Chord
    | Restart
    | Hint
    | Chat
    | Point
    | Cursor
    | Rename
    | Leave
    | Kick
    | Lock
    | Ping
)
