"""What a room asks of a mode."""

from collections.abc import Iterator
from typing import Protocol

from msgspec import Struct

from sweeproom.engine.events import Cause
from sweeproom.engine.member import Topic
from sweeproom.limits.rates import Spend
from sweeproom.options import Options
from sweeproom.protocol import incoming, outgoing
from sweeproom.rooms.model.events import RoundEvent
from sweeproom.rooms.model.state import RoomState
from sweeproom.rooms.solving.jobs import SolverResult
from sweeproom.seats.events import Seat

RoundMessage = incoming.Reveal | incoming.Flag | incoming.Chord | incoming.Restart | incoming.Hint
Announcement = tuple[Topic, outgoing.Message]


class Play(Struct, frozen=True):
    """The circumstances of one message."""

    seat: Seat
    cause: Cause
    entry: int  # of the log, which will hold its events
    host_is_here: bool
    spend: Spend  # charges the sender's rate limits, or refuses
    options: Options
    solved: SolverResult | None  # if the message has been to the solver


class Mode(Protocol):
    """A module of these functions will do. None of them changes `state` or does I/O."""

    def decide(self, state: RoomState, message: RoundMessage, play: Play) -> Iterator[RoundEvent]:
        """The events that follow from a message. Each is applied before the next is asked for.

        A Refusal or NeedsSolver must be raised before the first event.
        """

    def announce(self, state: RoomState, event: RoundEvent) -> Announcement | None:
        """Who is told what of an event that has just been applied."""

    def view(self, state: RoomState, seat: Seat | None) -> list[str]:
        """The board as this seat may see it, or as someone with no seat may."""

    def may_show_layout(self, state: RoomState) -> bool:
        """Whether the current round's mines may leave the server."""
