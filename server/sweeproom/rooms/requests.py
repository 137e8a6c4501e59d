"""What can arrive in a room's inbox. Most of it can arrive in a world's too."""

import asyncio
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar, assert_never

from msgspec import Struct

from sweeproom.engine.deadlines import Due
from sweeproom.engine.member import Member
from sweeproom.engine.outbox import Outbox
from sweeproom.identity import Identity
from sweeproom.limits.rates import ClientLimits
from sweeproom.modes.rounds.jobs import SolverResult
from sweeproom.modes.rounds.state import RoundRecord
from sweeproom.protocol import incoming
from sweeproom.protocol.frames import split
from sweeproom.protocol.outgoing import Error, Laying, Point
from sweeproom.refusal import Refusal
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rules.board.grid import Cell

if TYPE_CHECKING:  # a default needs Python 3.13
    import typing_extensions

    Message = typing_extensions.TypeVar("Message", default=incoming.Message)
else:
    Message = TypeVar("Message")


class Client(Member, Protocol):
    """One connection to a room."""

    limits: ClientLimits
    admin: bool  # as of the last time that the site was asked

    def settle(self) -> None:
        """One of its messages has been dealt with."""


# The JSON of a reply, or the error that takes its place.
Answer = asyncio.Future[bytes | Error]


@dataclass(slots=True)
class Join:
    member: Client
    token: str | None
    name: str | None
    watch: bool
    identity: Identity | None = None
    admin: bool = False
    bot: str | None = None  # the seat, if the server itself is to play it


@dataclass(slots=True)
class Disconnect:
    member: Client


@dataclass(slots=True)
class Identified:
    """The site has been asked again who a connection's holder is."""

    member: Client
    identity: Identity


class SocketMessage(Struct, Generic[Message]):
    """A message on a socket. One already refused still queues, to keep replies in order."""

    member: Client
    message: Message | Error
    solved: SolverResult | None = None
    paid: bool = False  # it was charged to its limits, and then had to wait


@dataclass(slots=True)
class HttpMessage(Generic[Message]):
    """A message over HTTP."""

    answer: Answer
    caller: Caller
    message: Message
    solved: SolverResult | None = None
    paid: bool = False


@dataclass(slots=True)
class GetRoom:
    """A request for the room as it stands."""

    answer: Answer
    caller: Caller


@dataclass(slots=True)
class ListRounds:
    """A request for the list of ended rounds."""

    answer: Answer
    caller: Caller


@dataclass(slots=True)
class GetRound:
    """A request for an ended round's place in the log."""

    answer: asyncio.Future[RoundRecord | Error]
    caller: Caller
    round: int


@dataclass(slots=True)
class GetBanReach:
    """A request for what a ban of a seat would shut out."""

    answer: Answer
    caller: Caller
    seat: str


@dataclass(slots=True)
class GetTitle:
    """A request for the title that anyone may see. It is empty unless the room is listed."""

    answer: asyncio.Future[str | Error]
    caller: Caller


@dataclass(slots=True)
class OfferSeat:
    """A request for a code that will move the caller's seat, and for when it expires."""

    answer: asyncio.Future[tuple[str, int] | Error]
    caller: Caller


@dataclass(slots=True)
class RedeemCode:
    """A request for the seat that a code moves."""

    answer: Answer
    caller: Caller
    code: str = field(repr=False)


@dataclass(slots=True)
class GetBoards:
    """A request for every team's board."""

    answer: Answer
    caller: Caller


@dataclass(slots=True)
class GiveSeat:
    """A request for a new seat, to hand to someone else or to a bot."""

    answer: Answer
    caller: Caller
    wanted: incoming.NewSeat | incoming.NewBot


@dataclass(slots=True)
class Gossip:
    """What nodes tell each other and never store. A node skips the fields of a later version."""

    points: list[Point] = field(default_factory=list)
    cursors: dict[str, Cell] = field(default_factory=dict)
    resting: dict[str, Cell] = field(default_factory=dict)  # cursors, said again for a newcomer
    laying: Laying | None = None


DoorRequest = GetTitle | OfferSeat | RedeemCode  # the front door's
Query = GetBoards | GetRoom | ListRounds | GetRound | GetBanReach
Attendance = Join | Identified | Disconnect
Request = Attendance | SocketMessage | HttpMessage | GiveSeat | Due | Query | DoorRequest | Gossip
AnyRequest = Request | SocketMessage[Any] | HttpMessage[Any]

_PASSING = (incoming.Cursor, incoming.Point, incoming.Ping, Error)


def is_passing(request: object) -> bool:
    """Whether it is a socket's message that leaves no trace and depends on none."""
    return isinstance(request, SocketMessage) and isinstance(request.message, _PASSING)


def needs_store(request: object) -> bool:
    """Whether the answer changes the stored room or makes a claim about it."""
    return not (is_passing(request) or isinstance(request, Disconnect | Gossip))


def asks_to_catch_up(request: object) -> bool:
    """A `pong` to a ping with an `id` comes after all that anyone had been told."""
    message = request.message if isinstance(request, SocketMessage) else None
    return isinstance(message, incoming.Ping) and message.id is not None


def limits_of(request: AnyRequest) -> ClientLimits | None:
    """Those of its sender's address, unless it comes from the server itself."""
    if isinstance(request, SocketMessage | Attendance):
        return request.member.limits
    return None if isinstance(request, Gossip | Due) else request.caller.limits


def refuse(outbox: Outbox, request: AnyRequest, refusal: Refusal, code: int | None = None) -> None:
    """`code` closes a socket that was joining."""
    match request:
        case SocketMessage(message=message):
            outbox.tell(request.member, split(Error.of(refusal, getattr(message, "id", None))))
        case HttpMessage(message=message):
            outbox.answer(request.answer, Error.of(refusal, getattr(message, "id", None)))
        case GetRoom() | GetBoards() | GiveSeat() | ListRounds() | GetBanReach() | RedeemCode():
            outbox.answer(request.answer, Error.of(refusal))
        case GetRound():
            outbox.answer(request.answer, Error.of(refusal))
        case GetTitle():
            outbox.answer(request.answer, Error.of(refusal))
        case OfferSeat():
            outbox.answer(request.answer, Error.of(refusal))
        case Join():
            outbox.admit(request.member)
            outbox.turn_away(request.member, refusal, code)
        case Disconnect() | Identified() | Gossip() | Due():
            pass  # nobody awaits an answer
        case _:
            assert_never(request)
