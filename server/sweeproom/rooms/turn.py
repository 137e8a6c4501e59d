"""A room's turn: each request goes to its rules, and each event is applied and announced."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import assert_never

from msgspec.structs import replace

from sweeproom.engine.events import Cause
from sweeproom.engine.journal import MissedEntry
from sweeproom.engine.member import EVERYONE, Member
from sweeproom.engine.presence import Presence
from sweeproom.engine.turn import Turn
from sweeproom.game.grid import Cell
from sweeproom.game.plurals import counted
from sweeproom.limits.rates import Charges, ClientLimits
from sweeproom.protocol import incoming, outgoing
from sweeproom.protocol.codes import CLOSE_LEFT
from sweeproom.protocol.frames import encode, split
from sweeproom.protocol.incoming import Chat, Chord, Flag, Kick, Leave, Lock, Rename, Reveal
from sweeproom.protocol.outgoing import Ack, Error, Pong
from sweeproom.refusal import Refusal
from sweeproom.rooms import requests
from sweeproom.rooms.history.round_log import no_round
from sweeproom.rooms.model import views
from sweeproom.rooms.model.events import Began, Event, RoundEvent
from sweeproom.rooms.model.state import RoomState, RoundRecord
from sweeproom.rooms.model.welcomes import welcome_charge
from sweeproom.rooms.modes import mode_of
from sweeproom.rooms.modes.base import Play
from sweeproom.rooms.requests import Client, Gossip, HttpMessage, Request, SocketMessage
from sweeproom.rooms.services import RoomServices
from sweeproom.rooms.solving.jobs import NeedsSolver, SolverJob, SolverResult
from sweeproom.seats import rules as seat_rules
from sweeproom.seats import seating
from sweeproom.seats import views as seat_views
from sweeproom.seats.events import Seat, Seated, SeatEvent, Unseated
from sweeproom.seats.roster import HOST

_KICKED = Refusal("kicked", "The host removed you from this room.")


class RoomTurn(Turn[RoomState, Event, Request]):
    def __init__(
        self,
        room: str,
        state: RoomState,
        presence: Presence,
        services: RoomServices,
        entry: int,
        now: int,
    ) -> None:
        super().__init__(state.copy(), presence)
        self._room = room
        self._services = services
        self._entry = entry
        self._now = now
        self._mode = mode_of(state.setup)
        self._charges = Charges()

        # For the room to act on, once it has adopted the turn.
        self.answered: list[Client] = []  # once for each message
        self.refused: list[str] = []  # the codes sent to sockets; HTTP counts its own
        self.jobs: list[tuple[SocketMessage | HttpMessage, SolverJob]] = []
        self.laying_by: str | None = None  # the seat whose job lays a board
        self.points: list[outgoing.Point] = []
        self.cursors: dict[str, Cell] = {}
        self.cursors_elsewhere: dict[str, Cell] = {}
        self.overheard: list[Gossip] = []
        self.arrivals: list[Member] = []
        self.arrivals_elsewhere = False

    # A request becomes events, and each event a message.

    def take(self, request: Request) -> None:
        self.taken.append(request)
        try:
            match request:
                case SocketMessage():
                    self._from_socket(request)
                case HttpMessage():
                    self._from_http(request)
                case requests.Join():
                    self._join(request)
                case requests.Disconnect():
                    self._disconnect(request.member)
                case Gossip():
                    self._overhear(request)
                case requests.GetRoom():
                    board = self._mode.view(self.state, None)
                    view = views.room_view(self.state, self.presence, board)
                    self.outbox.answer(request.answer, encode(view))
                case requests.ListRounds():
                    rounds = views.round_list(self.state, self._services.options.keep_rounds)
                    self.outbox.answer(request.answer, encode(rounds))
                case requests.GetRound():
                    self.outbox.answer(request.answer, self._ended_round(request.round))
                case _:
                    assert_never(request)
        except Refusal as refusal:
            self._refuse(request, refusal)
        except NeedsSolver as need:
            assert isinstance(request, SocketMessage | HttpMessage)
            self.jobs.append((request, need.job))

    def _from_socket(self, request: SocketMessage) -> None:
        member, message = request.member, request.message
        if member not in self.presence.seat_of:
            pass  # it was turned away or removed, and has been told
        elif isinstance(message, Error):
            self.refused.append(message.code)
            self.outbox.tell(member, split(message))
        else:
            seat = self.state.seats[self.presence.seat_of[member]]
            reply = self._decide(seat, message, member.limits, request.solved)
            if type(reply) is Pong or (type(reply) is Ack and reply.id is not None):
                self.outbox.tell(member, split(reply))
        self.answered.append(member)

    def _from_http(self, request: HttpMessage) -> None:
        if request.token is None:
            seat = seating.guest_seat(self.state)
        else:
            seat = seating.claimed(seating.seat_with(self.state, request.token))
        reply = self._decide(seat, request.message, request.limits, request.solved)
        if seat.id in self.state.seats:
            self._ensure_seated(seat)  # even an `ack` claims it
        self.outbox.answer(request.answer, encode(reply))

    def _decide(
        self,
        seat: Seat,
        message: incoming.Message,
        limits: ClientLimits,
        solved: SolverResult | None,
    ) -> outgoing.Message:
        """The reply, which has been published unless it is an `ack` or a `pong`."""
        seat_rules.authorize(seat, message)
        if isinstance(message, incoming.Cursor):
            return self._move_cursor(seat, message)
        cause = Cause(seat.id, self._now, message.id)
        spend = partial(self._charges.charge, limits)
        events: Iterator[Event]
        match message:
            case Reveal() | Flag() | Chord() | incoming.Restart() | incoming.Hint():
                host_is_here = HOST in self.presence.online
                play = Play(cause, self._entry, host_is_here, spend, self._services.options, solved)
                events = self._mode.decide(self.state, message, play)
            case Chat() | Rename() | Leave() | Kick() | Lock():
                events = seat_rules.decide(self.state, seat, message, cause, spend)
            case incoming.Point():
                return self._point(seat, message)
            case incoming.Ping():
                return Pong(self._now, message.id)
            case _:
                assert_never(message)

        reply = None
        try:
            for event in events:
                if type(event) is Began:
                    self._services.memory.reserve(self._room, event.setup.cells)
                self._ensure_seated(seat)
                reply = self._record(event)
        except NeedsSolver as need:
            if need.job.lays_board:
                self._ensure_seated(seat)  # `laying` may name it
                self.laying_by, self.is_full = seat.id, True
            raise
        return reply or Ack(self.state.seq, message.id)

    def _record(self, event: Event, answered: bool = False) -> outgoing.Message | None:
        """Apply an event, and publish what is told of it."""
        self.events.append(event)
        self.state.apply(event, self._entry)
        if answered:  # only now, as the state needs a chat line's `id` for `once`
            event = replace(event, cause=replace(event.cause, id=None))
        if not isinstance(event, RoundEvent):
            return self._announce_seat(event)
        if type(event) is Began:
            self._mode = mode_of(event.setup)
            self.cursors, self.cursors_elsewhere = {}, {}  # they were on the old board
        if not (announcement := self._mode.announce(self.state, event)):
            return None
        topic, message = announcement
        self.outbox.publish(topic, split(message))
        return message

    def _refuse(self, request: Request, refusal: Refusal) -> None:
        if isinstance(request, SocketMessage):
            self.answered.append(request.member)
            if request.member not in self.presence.seat_of:
                return
            self.refused.append(refusal.code)
        requests.refuse(self.outbox, request, refusal)

    def _ended_round(self, number: int) -> RoundRecord:
        if number == self.state.record.number and not self._mode.may_show_layout(self.state):
            raise Refusal("round_unfinished", f"Round {number} is not over yet. Ask when it is.")
        for record in self.state.ended_records(self._services.options.keep_rounds):
            if record.number == number:
                return record
        raise no_round(number)

    # Seats.

    def _join(self, request: requests.Join) -> None:
        member = request.member
        if len(self.presence.seat_of) >= (most := self._services.options.max_room_connections):
            limit = counted(most, "connection")
            raise Refusal("room_full", f"The room is full: it takes only {limit}. Try again later.")
        spend = partial(self._charges.charge, member.limits)
        seat, token = seating.seat_for(
            self.state, request.token, request.name, request.watch, spend
        )
        if charge := welcome_charge(self.state.setup.cells):
            spend("board cells", charge)
        if (stored := self.state.seats.get(seat.id)) is None:
            self._make_room(seat)

        was_online = seat.id in self.presence.online
        self.presence = self.presence.joined(member, seat.id)
        if stored is None or stored.name != seat.name or self._may_claim(stored):
            self._record(Seated(Cause(seat.id, self._now), seat))
        elif not was_online:
            self._show_seat(seat.id)
        self.outbox.admit(member)
        cells = self._services.welcomes.cells(self._room, self._mode.view(self.state, seat))
        greeting = views.greeting(
            self._room, self.state, self.presence, seat, token, self._now, cells
        )
        self.outbox.tell(member, greeting)
        self.arrivals.append(member)

    def _disconnect(self, member: Member) -> None:
        if seat := self.presence.seat_of.get(member):
            self.presence = self.presence.parted(member)
            if seat not in self.presence.online:
                self._show_seat(seat)

    def _ensure_seated(self, seat: Seat) -> None:
        """The guest gets its seat, and an HTTP caller claims its own, only once it has acted."""
        if (stored := self.state.seats.get(seat.id)) is None:
            self._make_room(seat)
        if stored is None or (stored.unclaimed and self._may_claim(stored)):
            self._record(Seated(Cause(seat.id, self._now), seating.claimed(seat)))

    def _may_claim(self, stored: Seat) -> bool:
        """A claim can wait, so that a failing store does not keep the host out."""
        if self.frugal or not stored.unclaimed:
            return False
        self.has_optional_events = True
        return True

    def _make_room(self, newcomer: Seat) -> None:
        most = self._services.options.max_seats
        for seat in seating.seats_to_drop(self.state, self.presence, most):
            self._record(Unseated(Cause(newcomer.id, self._now), seat, kicked=False))

    def _announce_seat(self, event: SeatEvent) -> outgoing.Message:
        leaving = []
        if isinstance(event, Unseated):
            leaving = self.presence.members_of(event.seat.id)
            self.presence = self.presence.without(event.seat.id)
        message = seat_views.announcement(event, self.presence)
        self.outbox.publish(EVERYONE, split(message))
        for member in leaving:
            if isinstance(event, Unseated) and event.kicked:
                self.outbox.turn_away(member, _KICKED)
            else:
                self.outbox.close(member, CLOSE_LEFT)
        return message

    def _show_seat(self, id: str) -> None:
        seat = seat_views.seat(self.state.seats[id], self.presence)
        self.outbox.publish(EVERYONE, split(outgoing.Player(id, seat)))

    # What is never stored.

    def _move_cursor(self, seat: Seat, cursor: incoming.Cursor) -> Ack:
        self.state.round.check_bounds(cursor.row, cursor.col)
        self._ensure_seated(seat)
        self.cursors[seat.id] = (cursor.row, cursor.col)
        return Ack(self.state.seq)

    def _point(self, seat: Seat, asked: incoming.Point) -> outgoing.Point:
        self.state.round.check_bounds(asked.row, asked.col)
        self._ensure_seated(seat)
        point = outgoing.Point(seat.id, asked.row, asked.col, asked.id)
        self.outbox.publish(EVERYONE, split(point))
        self.points.append(point)
        return point

    def _overhear(self, gossip: Gossip) -> None:
        for point in gossip.points:
            self.outbox.publish(EVERYONE, split(point))
        self.cursors_elsewhere |= gossip.cursors
        self.overheard.append(gossip)

    # When the log has moved on, or the store fails.

    def replay(self, missed: Sequence[MissedEntry[Event]], elsewhere: frozenset[str]) -> None:
        # In this order, a new seat is announced once, and so is one that was removed.
        self._see_elsewhere(self.presence.elsewhere | elsewhere)
        for entry in missed:
            self._entry = entry.number
            for event in entry.events:
                self._record(event, entry.answered)
        self._see_elsewhere(elsewhere)

    def take_without_store(self, request: Request, refusal: Refusal) -> None:
        if requests.needs_store(request):
            self.taken.append(request)
            self._refuse(request, refusal)
        else:
            self.take(request)

    def claims_to_be_current(self, shared: bool) -> bool:
        # "Nothing changed" is a claim about the head too.
        return any(
            requests.needs_store(each) or (shared and requests.asks_to_catch_up(each))
            for each in self.taken
        )

    def discard(self) -> None:
        self._charges.refund()

    def _see_elsewhere(self, seats: frozenset[str]) -> None:
        if seats != (before := self.presence).elsewhere:
            self.arrivals_elsewhere |= not seats <= before.elsewhere
            self.presence = before.with_elsewhere(seats)
            for seat in sorted((before.online ^ self.presence.online) & self.state.seats.keys()):
                self._show_seat(seat)
