"""A room's turn: each request goes to its rules, and each event is applied and announced."""

from collections.abc import Iterator
from functools import partial
from typing import assert_never

from msgspec.structs import replace

from sweeproom.engine.events import Cause
from sweeproom.engine.member import EVERYONE, Member
from sweeproom.engine.presence import Presence
from sweeproom.game.grid import Cell
from sweeproom.limits.rates import Charges, ClientLimits, Spend
from sweeproom.protocol import incoming, outgoing
from sweeproom.protocol.frames import encode, split
from sweeproom.protocol.incoming import Chord, Flag, Reveal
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
from sweeproom.rooms.seat_turn import AboutSeats, SeatTurn
from sweeproom.rooms.services import RoomServices
from sweeproom.rooms.solving.jobs import NeedsSolver, SolverJob, SolverResult
from sweeproom.seats import powers, seating
from sweeproom.seats.events import Seat


class RoomTurn(SeatTurn[RoomState, Event, Request]):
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
        self.answered: list[Client] = []
        self.refused: list[str] = []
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
                case _ if isinstance(request, requests.DoorRequest):
                    self._answer_door(request)
                case _:
                    self._answer(request)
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
        seat = self._seat_to_act(request)
        reply = self._decide(seat, request.message, request.limits, request.solved)
        self._answer_caller(request, seat, reply)

    def _decide(
        self,
        seat: Seat,
        message: incoming.Message,
        limits: ClientLimits,
        solved: SolverResult | None,
    ) -> outgoing.Message:
        """The reply, which has been published unless it is an `ack` or a `pong`."""
        powers.authorize(self.state, seat, message)
        if isinstance(message, incoming.Cursor):
            return self._move_cursor(seat, message)
        cause = Cause(seat.id, self._now, message.id)
        spend = partial(self._charges.charge, limits)
        events: Iterator[Event]
        match message:
            case Reveal() | Flag() | Chord() | incoming.Restart() | incoming.Hint():
                host_is_here = self.state.host in self.presence.online
                options = self._services.options
                play = Play(seat, cause, self._entry, host_is_here, spend, options, solved)
                events = self._mode.decide(self.state, message, play)
            case _ if isinstance(message, AboutSeats):
                events = self._decide_seats(seat, message, cause, spend)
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

    # What is only looked at.

    def _prepare_welcome(self, spend: Spend) -> None:
        if charge := welcome_charge(self.state.setup.cells):
            spend("board cells", charge)

    def _greeting(self, member: Client, seat: Seat, token: str) -> list[bytes]:
        cells = self._services.welcomes.cells(self._room, self._mode.view(self.state, seat))
        return views.greeting(self._room, self.state, self.presence, seat, token, self._now, cells)

    def _answer(self, query: requests.Query) -> None:
        state = self.state
        seating.check_may_look(state, query.caller)
        match query:
            case requests.GetRoom():
                view = views.room_view(state, self.presence, self._mode.view(state, None))
                self.outbox.answer(query.answer, encode(view))
            case requests.ListRounds():
                rounds = views.round_list(state, self._services.options.keep_rounds)
                self.outbox.answer(query.answer, encode(rounds))
            case requests.GetRound():
                self.outbox.answer(query.answer, self._ended_round(query.round))
            case requests.GetBanReach():
                self._show_ban_reach(query)
            case _:
                assert_never(query)

    def _ended_round(self, number: int) -> RoundRecord:
        if number == self.state.record.number and not self._mode.may_show_layout(self.state):
            raise Refusal("round_unfinished", f"Round {number} is not over yet. Ask when it is.")
        for record in self.state.ended_records(self._services.options.keep_rounds):
            if record.number == number:
                return record
        raise no_round(number)

    # What is never stored.

    def _move_cursor(self, seat: Seat, cursor: incoming.Cursor) -> Ack:
        self.state.round.check_bounds(cursor.row, cursor.col)
        if not seat.muted:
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
