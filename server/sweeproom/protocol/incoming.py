"""Messages from a client."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from sweeproom.protocol.settings import SafeInt, Settings, Slow, Title
from sweeproom.rules.board.grid import Cell

LONGEST_NAME = 32
LONGEST_CHAT = 500

MessageId = Annotated[str, Meta(max_length=32)] | SafeInt
_NOT_BLANK = Meta(pattern=r"\S", description="At least one character must be visible.")
Name = Annotated[str, Meta(max_length=LONGEST_NAME), _NOT_BLANK]
ChatText = Annotated[str, Meta(max_length=LONGEST_CHAT), _NOT_BLANK]
Speed = Literal["slow", "medium", "fast"]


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


class Kick(Numbered, omit_defaults=True):
    """`ban` also keeps its player and address out, and `purge` removes their chat."""

    player: str
    ban: bool = False
    purge: bool = False


class Unban(Numbered):
    pass


class Lock(Numbered, omit_defaults=True):
    """A locked room seats newcomers as spectators. A `closed` one turns them away."""

    on: bool = True
    closed: bool = False


class Host(Numbered):
    player: str


class Role(Numbered):
    """For your own seat, unless it names a `player`."""

    role: Literal["player", "spectator"]
    player: str | None = None


class Ask(Numbered):
    """A spectator asks to play, or takes that back."""

    on: bool = True


class Mute(Numbered):
    player: str
    on: bool = True


class Rules(Numbered):
    """A rule that is left out stays as it is."""

    strict: bool | None = None
    slow: Slow | None = None
    listed: bool | None = None
    title: Title | None = None


class Team(Numbered):
    """For your own seat, unless it names a `player`."""

    team: str
    player: str | None = None


class Start(Numbered):
    """With `ranked`, a daily try that would not be ranked is refused as `stale`."""

    round: int | None = None
    ranked: bool = False


class Finish(Numbered):
    """End the race now, as its time limit would."""

    round: int | None = None


class Ready(Numbered):
    """In the lobby of a race. On the daily board, it agrees to spend your first try."""

    on: bool = True


class Follow(Numbered):
    """Null goes back to your own board."""

    team: str | None


class Board(Numbered):
    """Asks for the whole board that you are shown. The reply is a `board`."""


class Ping(Numbered):
    pass


SeatMessage = Chat | Rename | Ask | Leave
HostMessage = Kick | Unban | Lock | Host | Role | Mute | Rules
CommonMessage = Point | Cursor | Ping | SeatMessage | HostMessage  # every mode has these
RaceMessage = Team | Start | Finish | Ready
Message = Reveal | Flag | Chord | Restart | Hint | RaceMessage | Follow | Board | CommonMessage


class NewNotice(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/admin/notice`."""

    text: ChatText


class NewSeat(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/rooms/{room}/seats`."""

    name: Name
    team: str | None = None
    role: Literal["player", "spectator"] = "player"


class NewBot(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/rooms/{room}/bots`."""

    speed: Speed = "medium"
    team: str | None = None


class Password(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/password`."""

    password: str
