"""One batch of requests, decided on a draft of the room.

A turn does no I/O and leaves the room as it is. The room loop stores its events and then adopts
it, or throws it away.
"""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from sweeproom.engine.journal import Missed
from sweeproom.engine.outbox import Outbox
from sweeproom.engine.presence import Presence
from sweeproom.engine.services import Services
from sweeproom.game.grid import Cell
from sweeproom.game.plurals import counted
from sweeproom.limits.rates import Charges, ClientLimits
from sweeproom.protocol import incoming, outgoing
from sweeproom.protocol.codes import CLOSE_LEFT
from sweeproom.protocol.outgoing import Error
from sweeproom.refusal import Refusal
from sweeproom.rooms.history.archive import ended_record
from sweeproom.rooms.model import views
from sweeproom.rooms.model.events import Began, Cause, Event, Seat, Seated, Unseated
from sweeproom.rooms.model.settings import size_asked
from sweeproom.rooms.model.state import HOST, RoomState
from sweeproom.rooms.modes.coop import authorize, decide
from sweeproom.rooms.requests import (
    Disconnect,
    GetRoom,
    GetRound,
    Gossip,
    HttpMessage,
    Join,
    ListRounds,
    Member,
    Request,
    SocketMessage,
)
from sweeproom.rooms.solving.jobs import NeedsSolver, SolverJob, SolverResult
from sweeproom.seats import seating

_KICKED = Refusal("kicked", "The host removed you from this room.")


def weight(state: RoomState, batch: Sequence[Request]) -> int:
    """The cells of the biggest board that deciding these requests may touch."""
    cells = state.setup.cells
    for request in batch:
        message = request.message if isinstance(request, (SocketMessage, HttpMessage)) else None
        if isinstance(message, incoming.Restart) and message.settings:
            cells = max(cells, size_asked(message.settings))
    return cells


def replay_weight(state: RoomState, missed: Missed) -> int:
    events = (event for entry in missed for event in entry.events)
    return max([state.setup.cells, *(e.setup.cells for e in events if isinstance(e, Began))])


def refuse(outbox: Outbox, request: Request, refusal: Refusal, code: int | None = None) -> None:
    match request:
        case SocketMessage(message=message):
            outbox.tell(request.member, Error.of(refusal, getattr(message, "id", None)))
        case HttpMessage(message=message):
            outbox.answer(request.answer, Error.of(refusal, getattr(message, "id", None)))
        case GetRoom() | ListRounds() | GetRound():
            outbox.hand_over(request.answer, Error.of(refusal))
        case Join():
            outbox.admit(request.member)
            outbox.turn_away(request.member, refusal, code)


class Turn:
    def __init__(
        self,
        room: str,
        state: RoomState,
        presence: Presence,
        services: Services,
        entry: int,
        now: int,
    ) -> None:
        self.state = state.copy()
        self.presence = presence
        self.taken: list[Request] = []
        self.events: list[Event] = []
        self.outbox = Outbox()
        self.charges = Charges()
        self.jobs: list[tuple[SocketMessage | HttpMessage, SolverJob]] = []
        self.points: list[outgoing.Point] = []
        self.cursors: dict[str, Cell] = {}
        self.cursors_elsewhere: dict[str, Cell] = {}
        self.laying_by: str | None = None  # the seat whose job lays a board
        self.overheard: list[Gossip] = []
        self.arrivals: list[Member] = []
        self.arrivals_elsewhere = False
        self.has_optional_events = False
        self.frugal = False  # the store has just failed, so leave those out
        self._room = room
        self._services = services
        self._entry = entry
        self._now = now

    def take(self, request: Request, refusal: Refusal | None = None) -> None:
        """Decide a request, or turn it down with `refusal`."""
        self.taken.append(request)
        if (
            isinstance(request, (SocketMessage, Disconnect))
            and request.member not in self.presence.seat_of
        ):
            return  # it was turned away or removed, and has been told
        if refusal:
            refuse(self.outbox, request, refusal)
            return
        try:
            match request:
                case SocketMessage():
                    self._send(request)
                case HttpMessage():
                    self._call(request)
                case Join():
                    self._join(request)
                case Disconnect():
                    self._part(request.member)
                case Gossip():
                    for point in request.points:
                        self.outbox.broadcast(point)
                    self.cursors_elsewhere |= request.cursors
                    self.overheard.append(request)
                case GetRoom():
                    self.outbox.answer(request.answer, views.room_view(self.state, self.presence))
                case ListRounds():
                    rounds = views.round_list(self.state, self._services.options.keep_rounds)
                    self.outbox.answer(request.answer, rounds)
                case GetRound():
                    record = ended_record(
                        self.state, request.round, self._services.options.keep_rounds
                    )
                    self.outbox.hand_over(request.answer, record)
        except Refusal as error:
            refuse(self.outbox, request, error)
        except NeedsSolver as need:
            assert isinstance(request, SocketMessage | HttpMessage)
            self.jobs.append((request, need.job))

    @property
    def awaits_board(self) -> bool:
        return self.laying_by is not None

    def replay(self, missed: Missed, elsewhere: frozenset[str]) -> None:
        """Take in entries that are already in the log, and who is online on other nodes."""
        # In this order, a new seat is announced once, and so is one that was removed.
        self._see_elsewhere(self.presence.elsewhere | elsewhere)
        for entry in missed:
            self._entry = entry.number
            for event in entry.events:
                self._record(event, entry.answered)
        self._see_elsewhere(elsewhere)

    def _see_elsewhere(self, seats: frozenset[str]) -> None:
        if seats != (before := self.presence).elsewhere:
            self.arrivals_elsewhere |= not seats <= before.elsewhere
            self.presence = before.with_elsewhere(seats)
            for seat in sorted((before.online ^ self.presence.online) & self.state.seats.keys()):
                self._show_seat(seat)

    def _send(self, request: SocketMessage) -> None:
        member, message = request.member, request.message
        if isinstance(message, Error):
            self.outbox.tell(member, message)
            return
        seat = self.state.seats[self.presence.seat_of[member]]
        if seat.unclaimed:  # it joined while the store was failing
            seat = seating.claimed(seat)
        reply = self._play(seat, message, member.limits, request.solved)
        if isinstance(reply, outgoing.Pong) or (
            isinstance(reply, outgoing.Ack) and reply.id is not None
        ):
            self.outbox.tell(member, reply)

    def _call(self, request: HttpMessage) -> None:
        if request.token is None:
            seat = seating.guest_seat(self.state)
        else:
            seat = seating.claimed(seating.seat_with(self.state, request.token))
        reply = self._play(seat, request.message, request.limits, request.solved)
        if seat.id in self.state.seats:
            self._ensure_seated(seat)  # even an `ack` claims it
        self.outbox.answer(request.answer, reply)

    def _play(
        self,
        seat: Seat,
        message: incoming.Message,
        limits: ClientLimits,
        solved: SolverResult | None,
    ) -> outgoing.Message:
        """The reply, which has been broadcast unless it is an `ack` or a `pong`."""
        authorize(self.state, seat, message, HOST in self.presence.online)
        if isinstance(message, incoming.Cursor):
            self.state.round.check_bounds(message.row, message.col)
            self._ensure_seated(seat)
            self.cursors[seat.id] = (message.row, message.col)
            return outgoing.Ack(self.state.seq)
        if isinstance(message, incoming.Ping):
            return outgoing.Pong(self._now, message.id)
        if isinstance(message, incoming.Point):
            self.state.round.check_bounds(message.row, message.col)
            self._ensure_seated(seat)
            point = outgoing.Point(seat.id, message.row, message.col, message.id)
            self.outbox.broadcast(point)
            self.points.append(point)
            return point

        reply = None
        spend = partial(self.charges.charge, limits)
        cause = Cause(seat.id, self._now, message.id)
        max_cells = self._services.options.max_cells
        try:
            for event in decide(self.state, seat, message, cause, spend, max_cells, solved):
                if isinstance(event, Began):
                    self._services.memory.reserve(self._room, event.setup.cells)
                self._ensure_seated(seat)
                reply = self._record(event)
        except NeedsSolver as need:
            if need.job.lays_board:
                self._ensure_seated(seat)  # `laying` may name it
                self.laying_by = seat.id
            raise
        return reply or outgoing.Ack(self.state.seq, message.id)

    def _join(self, request: Join) -> None:
        if len(self.presence.seat_of) >= (most := self._services.options.max_room_connections):
            limit = counted(most, "connection")
            raise Refusal("room_full", f"The room is full: it takes only {limit}. Try again later.")
        if (token := request.token) is None:
            self.charges.charge(request.member.limits, "new seats")
            role: outgoing.Role = "spectator" if request.watch or self.state.locked else "player"
            seat, token = seating.new_seat(self.state.seats_made + 1, request.name, role)
            self._make_room(seat)
        else:
            seat = seating.seat_with(self.state, token)
            if request.name and request.name != seat.name:
                self.charges.charge(request.member.limits, "chat lines")
                seat = replace(seat, name=request.name)

        seat = seating.claimed(seat)
        was_online = seat.id in self.presence.online
        self.presence = self.presence.joined(request.member, seat.id)
        stored = self.state.seats.get(seat.id)
        if stored is None or stored.name != seat.name or self._may_claim(stored):
            self._record(Seated(Cause(seat.id, self._now), seat))
        elif not was_online:
            self._show_seat(seat.id)
        self.outbox.admit(request.member)
        for message in views.greeting(
            self._room, self.state, self.presence, seat, token, self._now
        ):
            self.outbox.tell(request.member, message)
        self.arrivals.append(request.member)

    def _part(self, member: Member) -> None:
        seat = self.presence.seat_of[member]
        self.presence = self.presence.parted(member)
        if seat not in self.presence.online:
            self._show_seat(seat)

    def _show_seat(self, id: str) -> None:
        self.outbox.broadcast(outgoing.Player(id, views.seat(self.state.seats[id], self.presence)))

    def _ensure_seated(self, seat: Seat) -> None:
        """The guest gets its seat, and an HTTP caller claims its own, only once it has acted."""
        if (stored := self.state.seats.get(seat.id)) is None:
            self._make_room(seat)
        if stored is None or (stored.unclaimed and self._may_claim(stored)):
            self._record(Seated(Cause(seat.id, self._now), seat))

    def _may_claim(self, stored: Seat) -> bool:
        """A claim can wait, so that a failing store does not keep the host out."""
        if self.frugal or not stored.unclaimed:
            return False
        self.has_optional_events = True
        return True

    def _make_room(self, newcomer: Seat) -> None:
        for seat in seating.seats_to_drop(
            self.state, self.presence, self._services.options.max_seats
        ):
            self._record(Unseated(Cause(newcomer.id, self._now), seat, kicked=False))

    def _record(self, event: Event, answered: bool = False) -> outgoing.Message | None:
        self.events.append(event)
        self.state.apply(event, self._entry)
        if answered:  # only now, as the state needs a chat line's `id` for `once`
            event = replace(event, cause=replace(event.cause, id=None))
        before = self.presence
        if isinstance(event, Unseated):
            self.presence = before.without(event.seat.id)
        elif isinstance(event, Began):
            self.cursors, self.cursors_elsewhere = {}, {}  # they were on the old board
        if message := views.announcement(event, self.state, self.presence):
            self.outbox.broadcast(message)
        if isinstance(event, Unseated):
            for member in before.members_of(event.seat.id):
                if event.kicked:
                    self.outbox.turn_away(member, _KICKED)
                else:
                    self.outbox.close(member, CLOSE_LEFT)
        return message
