"""What a room asks of a mode.

A mode may have a board for each team. Where there is one board for all, its team is None.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from msgspec import Struct

from sweeproom.engine.events import Cause
from sweeproom.engine.member import Topic
from sweeproom.limits.rates import Spend
from sweeproom.modes.rounds.events import Began, RoundEvent
from sweeproom.modes.rounds.jobs import SolverResult
from sweeproom.modes.rounds.state import RoomState
from sweeproom.options import Options
from sweeproom.protocol import incoming, outgoing
from sweeproom.protocol.race import RaceState
from sweeproom.rooms.seats.events import Seat
from sweeproom.rules.board.setup import Setup

RoundMessage = (
    incoming.Reveal
    | incoming.Flag
    | incoming.Chord
    | incoming.Hint
    | incoming.Team
    | incoming.Start
)
Announcement = tuple[Topic, outgoing.Message]


class Play(Struct, frozen=True):
    """The circumstances of one message."""

    seat: Seat
    cause: Cause
    entry: int  # of the log, which will hold its events
    online: frozenset[str]  # the seats that are connected
    spend: Spend  # charges the sender's rate limits, or refuses
    options: Options
    solved: SolverResult | None  # if the message has been to the solver


class Mode(Protocol):
    """A module of these will do. None of them changes `state` or does I/O.

    Of the events that one gives, each is applied before the next is asked for.
    """

    HAS_TEAMS: bool

    # The rules.

    def begin(
        self, before: RoomState | None, setup: Setup, cause: Cause, options: Options
    ) -> Began:
        """The event that begins a round. It refuses a set-up that cannot be played."""

    def decide(self, state: RoomState, message: RoundMessage, play: Play) -> Iterator[RoundEvent]:
        """The events that follow from a message. The last with `play.cause` is the reply.

        A Refusal or NeedsSolver must be raised before the first event.
        """

    def after_seating(self, state: RoomState, cause: Cause) -> Iterable[RoundEvent]:
        """The events that follow when a seat has come, gone or changed."""

    def at_deadline(self, state: RoomState) -> Iterable[RoundEvent]:
        """The events that are due at `state.due_at`. They must move that on."""

    # Who sees what.

    def announce(self, state: RoomState, event: RoundEvent) -> Sequence[Announcement]:
        """Who is told what of an event that has just been applied. The reply comes last."""

    def view(self, state: RoomState, team: str | None) -> RoomState:
        """The room as if this team's board were its only one."""

    def standings(self, state: RoomState) -> RaceState | None:
        """What everyone may know of all the teams."""

    def team_of(self, state: RoomState, seat: str | None) -> str | None:
        """Whose board a seat sees unless it follows another."""

    def check_may_follow(self, state: RoomState, seat: str | None, team: str | None) -> None:
        """Refuse unless the seat may see this team's board. None stands for every team."""

    def board_topic(self, team: str | None) -> Topic:
        """What a board's followers hear."""

    def talk_topic(self, state: RoomState, seat: str) -> Topic | None:
        """Who sees where a seat points, if anyone."""

    def may_show_layout(self, state: RoomState) -> bool:
        """Whether the current round's mines may leave the server."""
