"""What a room asks of a way to play. A mode needs to write only the abstract methods."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from sweeproom.engine.codec import Cause, Fact
from sweeproom.engine.presence import EVERYONE, Presence, Topic
from sweeproom.limits.memory import SMALL_ROOM
from sweeproom.limits.rates import ClientLimits, Kind
from sweeproom.phrases import phrase
from sweeproom.protocol import outgoing
from sweeproom.protocol.frames import split
from sweeproom.protocol.incoming import CommonMessage, Cursor, Ping, Point, Rename, SeatMessage
from sweeproom.refusal import Refusal
from sweeproom.rooms.requests import Client, Place
from sweeproom.rooms.seats import moderation, rules, seating
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.seats.events import Seat, Unseated
from sweeproom.rooms.seats.roster import Roster

if TYPE_CHECKING:
    from sweeproom.rooms.turn import Turn

Steps = Iterable[Fact | outgoing.Message]

_FEW_SEATS, _CELLS_PER_SEAT = 30, 200


class RoomState(Roster, kw_only=True):
    """All that a room knows. A mode adds its own fields, and applies its own events."""

    mode: str = ""  # the key of its mode among the runtime's `modes`
    seq: int = 0  # counts the moves
    due_at: int | None = None  # when `Mode.at_deadline` must next be called
    last_moves: dict[str, Place] = field(default_factory=dict)  # where a cursor starts, by seat

    def copy(self) -> Self:
        """A draft, to which events can be applied without changing this."""
        return replace(self)

    def apply(self, event: Any, entry: int) -> None:
        """`entry` is the number of the log entry that holds the event."""
        self.apply_to_seats(event)

    def weigh(self, event: Any) -> int:
        """The work of applying another node's event, as `Turn.weigh` counts it."""
        return 0

    def size(self) -> int:
        """For the memory limit, in cells."""
        return self.size_beside(0)

    def size_beside(self, cells: int) -> int:
        """The least size stands for the actor, its chat and a few seats."""
        return max(cells, SMALL_ROOM) + _CELLS_PER_SEAT * max(len(self.seats) - _FEW_SEATS, 0)


State = TypeVar("State", bound=RoomState)


class Play(Struct, frozen=True):
    """The circumstances of one message."""

    turn: "Turn[Any, Any]"
    seat: Seat  # the sender's, which may not be in the roster yet
    cause: Cause
    limits: ClientLimits
    member: Client | None = None  # None over HTTP
    result: Any = None  # of the job that the message has waited for
    paid: bool = False  # it was charged before that wait

    def spend(self, kind: Kind, amount: int = 1) -> None:
        """Charge the sender's rate limits, or refuse."""
        self.turn.charges.charge(self.limits, kind, amount)

    def reply(
        self, message: outgoing.Message, unless_hearing: Topic | None = None
    ) -> outgoing.Message:
        """Answer the sender alone. An HTTP caller gets what `Mode.decide` yields."""
        if self.member and unless_hearing not in self.turn.outbox.topics_of(self.member):
            self.turn.outbox.tell(self.member, split(message))
        return message


class Mode(ABC, Generic[State]):
    """The rules of one way to play. They do no I/O, and change the state only through events."""

    # Of the mode's own messages: those that a spectator may send, those that a host may send
    # while spectating, and those whose time counts against their sender's share of work.
    for_spectators: ClassVar[tuple[type, ...]] = ()
    for_hosts: ClassVar[tuple[type, ...]] = ()
    costly: ClassVar[tuple[type, ...]] = ()
    seats_in_welcome: ClassVar = 1200  # with the longest names and chat, so many fit in a frame

    @abstractmethod
    def decide(self, state: State, message: Any, play: Play) -> Steps:
        """The events that follow from a message. Each is applied before the next is asked for.

        The reply is what is told of the last event that has `play.cause`, or else an `ack`.
        To give another, yield `play.reply`. Refuse, or raise MustWait, before any event.
        """

    @abstractmethod
    def announce(self, turn: "Turn[State, Any]", event: Any) -> outgoing.Message | None:
        """Publish what is told of an event that has just been applied, and return the reply."""

    @abstractmethod
    def welcome(
        self, turn: "Turn[State, Any]", member: Client, fields: dict[str, Any]
    ) -> list[bytes]:
        """The encoded `welcome`, given the fields that every mode's has."""

    @abstractmethod
    def ack(self, state: State, play: Play) -> outgoing.Message:
        """The reply to a message that changed nothing."""

    @abstractmethod
    def listed_as(self, state: State) -> tuple[str, outgoing.Status]:
        """The mode's name and the game's status, for the lobby."""

    def audience(self, state: State, seat: str, place: Place) -> Topic | None:
        """Who sees a seat's cursor or point there, if anyone. Refuses a place that is none."""
        return EVERYONE

    def at_deadline(self, turn: "Turn[State, Any]") -> Iterable[Fact]:
        """The events that are due at `state.due_at`. They must move that on."""
        return ()

    def due_at(self, state: State, presence: Presence) -> int | None:
        """When it next needs a turn: at a deadline, or for `when_due`. Asked after every turn."""
        return state.due_at

    def when_due(self, turn: "Turn[State, Any]", result: Any) -> Iterable[Fact]:
        """What the time and who is online call for. Unlike a deadline, it may wait for a job."""
        return ()

    def mark(self, turn: "Turn[State, Any]") -> bytes:
        """What must be done once the turn is stored, for `Followups`. Most turns leave nothing."""
        return b""

    def decide_common(self, state: State, message: CommonMessage, play: Play) -> Steps:
        """For `decide` to call with the messages that every mode has."""
        turn, seat, cause = play.turn, play.seat, play.cause
        match message:
            case Cursor():
                self.audience(state, seat.id, place := (message.row, message.col))
                if not seat.muted:
                    turn.ensure_seated(seat, play.limits)
                    turn.cursors[seat.id] = place
                return ()
            case Point():
                if (topic := self.audience(state, seat.id, (message.row, message.col))) is None:
                    raise Refusal(
                        "forbidden",
                        "You are on no team, so nobody would see you point.",
                        phrase("race_no_team"),
                    )
                turn.ensure_seated(seat, play.limits)
                point = outgoing.Point(seat.id, message.row, message.col, cause.id)
                turn.points.append(point)
                return [play.reply(turn.publish(topic, point), unless_hearing=topic)]
            case Ping():
                return [play.reply(outgoing.Pong(turn.now, cause.id))]
            case Rename():
                events = list(rules.decide(state, seat, message, cause, play.spend))
                if play.member:
                    turn.name_player(play.member.identity, replace(seat, name=message.name))
                return events
            case _ if isinstance(message, SeatMessage):
                return rules.decide(state, seat, message, cause, play.spend)
            case _:
                ban_of = partial(turn.ban_of, play.limits.visitor)
                act = moderation.Act(seat, cause, turn.presence.online, play.spend, ban_of)
                return moderation.decide(state, message, act)

    # For a mode that cares who comes and goes.

    def recall(self, turn: "Turn[State, Any]", caller: Caller, watch: bool) -> None:
        """Bring back the caller's seat, if the mode has kept it out of the roster."""
        return

    def prepare_welcome(self, turn: "Turn[State, Any]", caller: Caller) -> dict[str, Any]:
        """The last chance to refuse a joiner or to have it wait. Returns fields for `welcome`."""
        return {}

    def make_room(self, turn: "Turn[State, Any]", cause: Cause, address: str) -> Iterable[Fact]:
        """The events that come before a new seat, which is `cause.by`."""
        gone = seating.seats_to_drop(turn.state, turn.presence, turn.services.options.max_seats)
        return [Unseated(cause, seat, kicked=False) for seat in gone]

    def after_seating(self, turn: "Turn[State, Any]", cause: Cause) -> Iterable[Fact]:
        """The events that follow when a seat has come, gone, changed or come online."""
        return ()
