"""What can arrive in a room's inbox."""

import asyncio
from collections.abc import Callable
from itertools import chain
from typing import Any, Protocol, cast

from msgspec import Struct

from sweeproom.engine.outbox import Outbox
from sweeproom.engine.presence import Member, Presence
from sweeproom.identity import Identity, IdentityId
from sweeproom.limits.rates import ClientLimits
from sweeproom.protocol import incoming
from sweeproom.protocol.frames import encode
from sweeproom.protocol.outgoing import Error, Laying, Point
from sweeproom.refusal import Refusal
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.seats.roster import Roster

Place = tuple[int, int]  # a row and a column

# The messages that leave no trace in the log, and depend on none.
TRANSIENT = (incoming.Cursor, incoming.Point, incoming.Ping, Error)


class Client(Member, Protocol):
    """One connection to a room."""

    limits: ClientLimits
    admin: bool  # as of the last time that the site was asked
    token: str  # as its first `welcome` gave it, for any later one
    identity: Identity | None  # as it joined, or was last checked

    def settle(self) -> None:
        """One of its messages has been dealt with."""


class Request(Struct, kw_only=True):
    result: Any = None  # of the last job that it waited for: what the work gave, or its Refusal
    paid: bool = False  # it was charged to its limits, and then had to wait

    @property
    def payer(self) -> ClientLimits | None:
        return None

    def needs_log(self, shared: bool = False) -> bool:
        """Whether the answer changes the stored room or makes a claim about it."""
        return True

    def refuse(self, outbox: Outbox, refusal: Refusal) -> None:
        """Tell whoever awaits an answer."""

    def dismiss(self, outbox: Outbox, refusal: Refusal, code: int) -> None:
        """A member is told once that its room is closing, and not for each message."""


class Due(Request):
    """A request for a turn, as `Mode.due_at` has come."""

    sponsor: Client | None = None

    @property
    def payer(self) -> ClientLimits | None:
        return self.sponsor.limits if self.sponsor else None


def sponsor_of(roster: Roster, presence: Presence) -> Client | None:
    """Whose limits pay for what a room does by itself, so that no work comes free."""
    people = (member for member, id in presence.seat_of.items() if not roster.seats[id].bot)
    return cast(Client | None, next(chain(presence.members_of(roster.host), people), None))


class PeerMessage(Struct, omit_defaults=True):
    """What nodes tell each other and never store. A node skips the fields of a later version."""

    points: list[Point] = []
    cursors: dict[str, Place] = {}
    resting: dict[str, Place] = {}  # cursors, said again for a newcomer
    laying: Laying | None = None


class FromPeer(Request):
    message: PeerMessage

    def needs_log(self, shared: bool = False) -> bool:
        return False


class FromSocket(Request):
    member: Client

    @property
    def payer(self) -> ClientLimits:
        return self.member.limits


class Join(FromSocket):
    caller: Caller
    name: str | None = None
    watch: bool = False
    bot: str | None = None  # the seat, if the server itself is to play it

    def refuse(self, outbox: Outbox, refusal: Refusal) -> None:
        self.dismiss(outbox, refusal, None)

    def dismiss(self, outbox: Outbox, refusal: Refusal, code: int | None) -> None:
        outbox.admit(self.member)
        outbox.turn_away(self.member, refusal, code)


class Identified(FromSocket):
    """There is news of who a connection's holder is."""

    identity: Identity
    gone: IdentityId | None = None  # a player who has been deleted, and so gives up the seat


class Disconnect(FromSocket):
    def needs_log(self, shared: bool = False) -> bool:
        return False


class SocketMessage(FromSocket):
    """One that could not be read still queues, as an `Error`, to keep replies in order."""

    message: Any

    def needs_log(self, shared: bool = False) -> bool:
        if type(self.message) is incoming.Ping:
            # A `pong` to a ping with an `id` comes after all that anyone had been told.
            return shared and self.message.id is not None
        return not isinstance(self.message, TRANSIENT)

    def refuse(self, outbox: Outbox, refusal: Refusal) -> None:
        outbox.tell(self.member, [encode(Error.of(refusal, getattr(self.message, "id", None)))])


class FromHttp(Request):
    answer: asyncio.Future[Any]  # it gets the reply, or a Refusal
    caller: Caller

    @property
    def payer(self) -> ClientLimits:
        return self.caller.limits

    def refuse(self, outbox: Outbox, refusal: Refusal) -> None:
        outbox.answer(self.answer, refusal)

    def dismiss(self, outbox: Outbox, refusal: Refusal, code: int) -> None:
        self.refuse(outbox, refusal)


class HttpMessage(FromHttp):
    message: Any


class Query(FromHttp):
    """Any other request over HTTP. Its answer is what `run` makes of the turn and the caller."""

    run: Callable[[Any, Caller], object]
