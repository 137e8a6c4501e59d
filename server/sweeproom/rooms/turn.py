"""A room's turn: each request goes to its rules, and each event is applied and announced."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import assert_never

from msgspec.structs import replace

from sweeproom.engine.deadlines import Due
from sweeproom.engine.events import Cause
from sweeproom.engine.journal import MissedEntry
from sweeproom.engine.member import EVERYONE, Member
from sweeproom.engine.presence import Presence
from sweeproom.limits.rates import Charges, ClientLimits
from sweeproom.modes.boards import mode_of
from sweeproom.modes.bots import rules as bot_rules
from sweeproom.modes.rounds import restart
from sweeproom.modes.rounds.events import Began, Event, Gathered, RoundEvent, Teamed
from sweeproom.modes.rounds.jobs import NeedsSolver, SolverJob, SolverResult
from sweeproom.modes.rounds.mode import Play
from sweeproom.modes.rounds.state import RoomState
from sweeproom.protocol import incoming, outgoing
from sweeproom.protocol.frames import encode, split
from sweeproom.protocol.incoming import Chord, Flag, Hint, Restart, Reveal, Start, Team
from sweeproom.protocol.outgoing import Ack, Error, Pong
from sweeproom.protocol.race import BotAdded, SeatCreated
from sweeproom.refusal import Refusal
from sweeproom.rooms import requests
from sweeproom.rooms.requests import Client, Gossip, HttpMessage, Request, SocketMessage
from sweeproom.rooms.seat_turn import AboutSeats
from sweeproom.rooms.seats import powers, seating
from sweeproom.rooms.seats.events import Seat, Seated, Unseated
from sweeproom.rooms.services import RoomServices
from sweeproom.rooms.view_turn import ViewTurn
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.board.setup import Setup

_REGROUPING = frozenset({Began, Gathered, Teamed})  # after these, members may need other boards
_RACE_CHANGES = (Start, Team, incoming.Role)


class RoomTurn(ViewTurn):
    standings_sent: outgoing.Race | None = None  # the last that everyone was told
    _is_replay = False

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
        if self.state.due_at is not None and requests.needs_store(request):
            self._pass_deadlines()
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
                case requests.Identified():
                    self._identify(request)
                case Gossip():
                    self._overhear(request)
                case _ if isinstance(request, requests.DoorRequest):
                    self._answer_door(request)
                case requests.GiveSeat():
                    self._give_seat(request)
                case Due():
                    pass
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
            seat = self._seat_of(member)
            reply = self._decide(seat, message, member.limits, request.solved, member)
            if type(reply) is Pong or (type(reply) is Ack and reply.id is not None):
                self.outbox.tell(member, split(reply))
        self.answered.append(member)

    def _from_http(self, request: HttpMessage) -> None:
        seat = self._seat_to_act(request)
        reply = self._decide(seat, request.message, request.caller.limits, request.solved)
        self._answer_caller(request, seat, reply)

    def _decide(
        self,
        seat: Seat,
        message: incoming.Message,
        limits: ClientLimits,
        solved: SolverResult | None,
        member: Client | None = None,
    ) -> outgoing.Message:
        """The reply, which has been published unless it is an `ack` or a `pong`."""
        powers.authorize(self.state, seat, message)
        if isinstance(message, incoming.Cursor):
            return self._move_cursor(seat, message)
        cause = Cause(seat.id, self._now, message.id)
        spend = partial(self._charges.charge, limits)
        if self.state.race and isinstance(message, _RACE_CHANGES):
            self._pay_in_race(seat, message, limits)
        events: Iterator[Event]
        match message:
            case Reveal() | Flag() | Chord() | Restart() | Hint() | Team() | Start():
                online, options = self.presence.online, self._services.options
                play = Play(seat, cause, self._entry, online, spend, options, solved)
                if isinstance(message, Restart):
                    reserve = partial(self._reserve, limits, boards=1)
                    events = restart.decide(self.state, message, play, reserve)
                else:
                    events = self._mode.decide(self.state, message, play)
            case _ if isinstance(message, AboutSeats):
                events = self._decide_seats(seat, message, cause, limits)
            case incoming.Point():
                return self._point(seat, message)
            case incoming.Follow():
                return self._follow(member, message, spend)
            case incoming.Ping():
                return Pong(self._now, message.id)
            case _:
                assert_never(message)

        reply = None
        try:
            for event in events:
                self._ensure_seated(seat)
                told = self._record(event)
                if event.cause is cause:
                    reply = told
        except NeedsSolver as need:
            if need.job.lays_board:
                self._ensure_seated(seat)  # `laying` may name it
                self.laying_by, self.is_full = seat.id, True
            raise
        return reply or Ack(self._seq_shown(seat.id, member), message.id)

    def _pay_in_race(
        self, seat: Seat, message: Start | Team | incoming.Role, limits: ClientLimits
    ) -> None:
        if isinstance(message, Start):
            self._reserve(limits, self.state.setup, boards=len(self.state.teams))
        else:  # each of that seat's connections may need another board
            sockets = len(self.presence.members_of(message.player or seat.id))
            self._pay_for_boards(partial(self._charges.charge, limits), sockets)

    def _reserve(self, limits: ClientLimits, setup: Setup, boards: int) -> None:
        size = self.state.size_with(setup, boards)
        self._services.memory.reserve(self._room, size, limits.address)

    def _record(self, event: Event, answered: bool = False) -> outgoing.Message | None:
        """Apply an event, and publish what is told of it."""
        self.events.append(event)
        before = self.state.copy() if type(event) in _REGROUPING else None
        self.state.apply(event, self._entry)
        if answered:  # only now, as the state needs a chat line's `id` for `once`
            event = replace(event, cause=replace(event.cause, id=None))
        if not isinstance(event, RoundEvent):
            reply = self._announce_seat(event)
            if isinstance(event, Seated | Unseated):
                self._after_seating(event.cause)
            return reply
        if before is None:
            return self._announce(event)
        if not isinstance(event, Began):
            self._regroup(before)
            return self._announce(event)
        self._mode = mode_of(event.setup)
        self.cursors, self.cursors_elsewhere = {}, {}  # they were on the old board
        reply = self._announce_round(before, event)
        self._regroup(before)
        self._announce(event)
        self._after_seating(event.cause)  # an HTTP caller may have got its seat just now
        return reply

    def _announce(self, event: RoundEvent) -> outgoing.Message | None:
        message = None
        for topic, message in self._mode.announce(self.state, event):
            self.outbox.publish(topic, split(message))
            if type(message) is outgoing.Race and topic is EVERYONE:
                self.standings_sent = message
        return message

    def _after_seating(self, cause: Cause) -> None:
        if not self._is_replay:  # or the log has these events already
            for event in self._mode.after_seating(self.state, replace(cause, id=None)):
                self._record(event)

    def _pass_deadlines(self) -> None:
        while self.state.due_at is not None and self.state.due_at <= self._now:
            for event in self._mode.at_deadline(self.state):
                self._record(event)

    def _give_seat(self, request: requests.GiveSeat) -> None:
        state, wanted = self.state, request.wanted
        asker = seating.seat_to_act(self._room, state, request.caller)
        if state.setup.daily:  # whoever held such a seat would be unknown at the opening
            raise Refusal("forbidden", "The daily board is only for people who join by its link.")
        reply: SeatCreated | BotAdded
        if isinstance(wanted, incoming.NewBot):
            seat = bot_rules.new_seat(state, asker, wanted.speed, self.presence.online)
            reply, asker = BotAdded(seat.id), seat  # it picks its team, which a stand-in may not
        else:
            powers.require_powers(state, asker, "hand out seats")
            seat, token = seating.new_seat(state.seats_made + 1, wanted.name, wanted.role)
            reply = SeatCreated(seat.id, token)
        seated = Seated(Cause(seat.id, self._now), seat)
        limits = request.caller.limits
        placing: list[RoundEvent] = []
        if wanted.team is not None:  # on a copy first, so that a refusal leaves no seat behind
            trial = state.copy()
            trial.apply(seated, self._entry)
            spend, options = partial(self._charges.charge, limits), self._services.options
            play = Play(
                asker, seated.cause, self._entry, self.presence.online, spend, options, None
            )
            placing += self._mode.decide(
                trial, incoming.Team(team=wanted.team, player=seat.id), play
            )
        self._charges.charge(limits, "new seats")
        self._make_room(seat)
        for event in (seated, *placing):
            self._record(event)
        self.outbox.answer(request.answer, encode(reply))

    def replay(self, missed: Sequence[MissedEntry[Event]], elsewhere: frozenset[str]) -> None:
        self._is_replay = True
        super().replay(missed, elsewhere)

    # What is never stored.

    def _move_cursor(self, seat: Seat, cursor: incoming.Cursor) -> Ack:
        self.state.round.check_bounds(cursor.row, cursor.col)
        if not seat.muted:
            self._ensure_seated(seat)
            self.cursors[seat.id] = (cursor.row, cursor.col)
        return Ack(self._seq_shown(seat.id, None))

    def _point(self, seat: Seat, asked: incoming.Point) -> outgoing.Point:
        self.state.round.check_bounds(asked.row, asked.col)
        if (topic := self._mode.talk_topic(self.state, seat.id)) is None:
            raise Refusal("forbidden", "You are on no team, so nobody would see you point.")
        self._ensure_seated(seat)
        point = outgoing.Point(seat.id, asked.row, asked.col, asked.id)
        self.outbox.publish(topic, split(point))
        self.points.append(point)
        return point

    def _overhear(self, gossip: Gossip) -> None:
        for point in gossip.points:
            if topic := self._mode.talk_topic(self.state, point.by):
                self.outbox.publish(topic, split(point))
        self.cursors_elsewhere |= gossip.cursors
        self.overheard.append(gossip)
