"""One batch of requests, decided on a draft of the room.

Each message goes to its rules, and each event that they give is applied and announced.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from time import perf_counter
from typing import Any, Generic, TypeVar, cast

from msgspec.structs import replace

from sweeproom.engine.actor import TooHeavy
from sweeproom.engine.codec import Cause, Fact
from sweeproom.engine.journal import MissedEntry
from sweeproom.engine.outbox import Outbox
from sweeproom.engine.presence import EVERYONE, Member, Presence, Topic
from sweeproom.identity import Identity, KeyHolder, is_login
from sweeproom.limits.rates import WORK, Charges, ClientLimits
from sweeproom.plurals import counted
from sweeproom.protocol import incoming, outgoing
from sweeproom.protocol.codes import CLOSE_LEFT
from sweeproom.protocol.frames import encode, split
from sweeproom.protocol.outgoing import Error
from sweeproom.refusal import MustWait, Refusal
from sweeproom.rooms import requests
from sweeproom.rooms.jobs import Job
from sweeproom.rooms.mode import Mode, Play, State
from sweeproom.rooms.requests import Client, PeerMessage, Place, Request, SocketMessage
from sweeproom.rooms.seats import bans, powers, seating, views
from sweeproom.rooms.seats.addresses import seat_key
from sweeproom.rooms.seats.callers import Caller, fitted_name
from sweeproom.rooms.seats.events import SEAT_EVENTS, Merged, Seat, Seated, Transferred, Unseated
from sweeproom.rooms.seats.roster import SHARED
from sweeproom.rooms.services import RoomServices
from sweeproom.workers.thread import LIGHT

OwnMode = TypeVar("OwnMode", bound=Mode[Any])

TURN_SECONDS = 0.005  # after which the rest of a batch waits for the next turn
_BILLED_SECONDS = 0.0005  # a request that takes longer may count as its sender's work
_FLOOD_SECONDS = 0.02  # and one that takes this long does, even if it is ordinary play
_MANY_SEATS = 100  # past which a `welcome` takes a good part of a millisecond

_KICKED = Refusal("kicked", "The host removed you from this room.")
_MOVED = Refusal("seat_moved", "Your seat has moved to another device.")


class Turn(Generic[State, OwnMode]):
    """`engine.actor.Turn` describes what the actor needs of it."""

    optional_events = 0
    skips_optional = on_thread = is_replay = False
    job: Job | None = None  # of the last request taken, if that has to wait
    mark = b""
    afterwards: tuple[Callable[[], None], ...] = ()  # for the room to call, once it is adopted

    def __init__(
        self,
        room: str,
        services: RoomServices,
        modes: Mapping[str, OwnMode],
        state: State,
        presence: Presence,
        entry: int,
        now: int,
    ) -> None:
        self.room, self.services, self.entry, self.now = room, services, entry, now
        self.before, self.state, self.presence = state, state.copy(), presence
        self.mode, self.modes = modes[state.mode], modes
        self.outbox = Outbox()
        self.charges = Charges()
        self.events: list[Any] = []
        self.taken = 0

        # For the room to act on, once it has adopted the turn.
        self.answered: list[Request] = []
        self.landed_late: tuple[MissedEntry[Any], ...] = ()  # written here, but seemed to fail
        self.refused: list[str] = []  # the codes sent to sockets; HTTP counts its own
        self.notes: dict[str, str | int] = {}  # for the address book
        self.points: list[outgoing.Point] = []
        self.cursors: dict[str, Place] = {}
        self.cursors_elsewhere: dict[str, Place] = {}
        self.arrivals: list[Member] = []  # who must be shown the cursors

    # A request becomes events, and each event a message.

    def decide(self, batch: Sequence[Request], store_failure: Refusal | None = None) -> None:
        now = perf_counter()
        deadline = now + TURN_SECONDS
        for request in batch:
            self.taken += 1
            if store_failure and request.needs_log():
                self._refuse(request, store_failure)
            else:
                self._take(request)
            started, now = now, perf_counter()
            if now - started > _BILLED_SECONDS:
                self._bill(request, now - started)
            if self.job:  # it ends the turn, so that later requests can wait behind it
                break
            self.answered.append(request)
            if now > deadline and not store_failure:  # or its event, which may land, is made again
                break
        if self.events:
            self.mark = self.mode.mark(self)

    def _take(self, request: Request) -> None:
        charges = len(self.charges)
        try:
            if self.state.due_at is not None and request.needs_log():
                self._pass_deadlines()
            match request:
                case _ if type(request.result) is Refusal:
                    self._refuse(request, request.result)
                case SocketMessage():
                    self._from_socket(request)
                case requests.HttpMessage():
                    self.outbox.answer(request.answer, encode(self._from_http(request)))
                case requests.Query():
                    self.outbox.answer(request.answer, request.run(self, request.caller))
                case requests.Join():
                    self._join(request)
                case requests.Identified():
                    self._identify(request)
                case requests.Disconnect():
                    self._disconnect(request.member)
                case requests.FromPeer():
                    self._from_peer(request.message)
                case requests.Due():
                    for event in self.mode.when_due(self, request.result):
                        self.record(event)
                    self._pass_deadlines()  # or one of this same instant would wait for a retry
        except Refusal as refusal:
            self._refuse(request, refusal.with_traceback(None))
        except MustWait as need:
            self.job = Job(request, need.with_traceback(None), len(self.charges) > charges)
        except TooHeavy:
            raise TooHeavy(request.payer) from None

    def _from_socket(self, request: SocketMessage) -> None:
        member, message = request.member, request.message
        if (id := self.presence.seat_of.get(member)) is None:
            return  # it was turned away or removed, and has been told
        if type(message) is Error:
            self.refused.append(message.code)
            self.outbox.tell(member, [encode(message)])
            return
        seat = self.state.seats[id]
        if seat.admin and not member.admin:  # another connection on the seat may still be one
            seat = replace(seat, admin=False)
        self._play(request, seat, member.limits, member)

    def _from_http(self, request: requests.HttpMessage) -> outgoing.Message | None:
        caller = request.caller
        self.mode.recall(self, caller, watch=False)
        online = self.presence.online
        seat = seating.over_http(seating.seat_to_act(self.room, self.state, caller), online)
        if seat.id not in self.state.seats and isinstance(request.message, incoming.Move):
            self._check_can_sit(seat, caller.limits)
        reply = self._play(request, seat, caller.limits, None)
        if stored := self.state.seats.get(seat.id):  # even an `ack` claims it
            held = seating.held_by(self.state, stored, caller)
            self._update_seat(seating.over_http(held, online), caller)
            if isinstance(request.message, incoming.Rename):
                self.name_player(caller.identity, stored)
        return reply

    def _from_peer(self, message: PeerMessage) -> None:
        for point in message.points:
            if topic := self.mode.audience(self.state, point.by, (point.row, point.col)):
                self.publish(topic, point)
        self.cursors_elsewhere |= message.resting | message.cursors

    def _play(
        self,
        request: SocketMessage | requests.HttpMessage,
        seat: Seat,
        limits: ClientLimits,
        member: Client | None,
    ) -> outgoing.Message | None:
        """Returns the reply, for an HTTP caller. A socket has been sent it."""
        message, mode = request.message, self.mode
        if seat.muted or seat.role != "player":
            powers.authorize(self.state, seat, message, mode.for_spectators, mode.for_hosts)
        cause = Cause(seat.id, self.now, getattr(message, "id", None))
        play = Play(self, seat, cause, limits, member, request.result, request.paid)
        reply = None
        for step in mode.decide(self.state, message, play):
            if not isinstance(step, Fact):
                return step
            self.ensure_seated(seat, limits)
            told = self.record(step)
            if step.cause is cause:
                reply = told
        if reply or (member and cause.id is None):  # an `ack` with no `id` would tell it nothing
            return reply
        return play.reply(self.mode.ack(self.state, play))

    def record(self, event: Any) -> outgoing.Message | None:
        """Apply an event and publish what is told of it, and likewise any that it leads to."""
        reply = self._apply(event)
        if type(event) is Seated or type(event) is Unseated:
            self._after_seating(replace(event.cause, id=None))
        return reply

    def _after_seating(self, cause: Cause) -> None:
        for event in self.mode.after_seating(self, cause):
            self.record(event)

    def _apply(self, event: Any, answered: bool = False) -> outgoing.Message | None:
        self.events.append(event)
        self.state.apply(event, self.entry)
        if answered:  # only now, as the state needs a chat line's `id` for `once`
            event = replace(event, cause=replace(event.cause, id=None))
        if type(event) in SEAT_EVENTS:
            return self.announce_seat(event)
        # An event that changes the mode is announced by the one that it ends.
        mode, self.mode = self.mode, self.modes[self.state.mode]
        return mode.announce(self, event)

    def publish(self, topic: Topic, message: outgoing.Message) -> outgoing.Message:
        self.outbox.publish(topic, split(message))
        return message

    def _refuse(self, request: Request, refusal: Refusal) -> None:
        if isinstance(request, SocketMessage):
            if request.member not in self.presence.seat_of:
                return
            self.refused.append(refusal.code)
        request.refuse(self.outbox, refusal)

    def _pass_deadlines(self) -> None:
        while self.state.due_at is not None and self.state.due_at <= self.now:
            for event in self.mode.at_deadline(self):
                self.record(event)

    def replay(self, missed: Sequence[MissedEntry[Any]], elsewhere: frozenset[str]) -> None:
        self.is_replay = True
        if not self.presence.here:  # an empty room is not told who comes and goes elsewhere
            self.presence = self.presence.afresh(self.now)
        # In this order, a new seat is announced once, and so is one that was removed.
        self._see_elsewhere(self.presence.elsewhere | elsewhere)
        for entry in missed:
            self.entry = entry.number
            if entry.answered:
                self.landed_late = (*self.landed_late, entry)
            for event in entry.events:
                self.weigh(self.state.weigh(event))
                self._apply(event, entry.answered)
        self._see_elsewhere(elsewhere)

    # What a turn costs.

    def weigh(self, cells: int) -> None:
        """Call this before going over so many cells, and only once nothing will be refused.

        A heavy turn takes longer, so a refused move could otherwise show what its cell hides.
        """
        if cells > LIGHT and not self.on_thread:
            raise TooHeavy(None)

    def _bill(self, request: Request, seconds: float) -> None:
        """Ordinary play is not billed, or a crowd behind one address would be in debt for good."""
        message = getattr(request, "message", None)
        is_work = message is None or isinstance(message, self.mode.costly)
        if request.payer and (is_work or seconds > _FLOOD_SECONDS):
            request.payer.add_work(seconds)

    def discard(self) -> None:
        self.charges.refund()

    # Who comes and goes.

    def _join(self, request: requests.Join) -> None:
        member, caller = request.member, request.caller
        if request.bot:
            seat = powers.named_seat(self.state, request.bot)
            self.presence = self.presence.joined(member, seat.id)
            self._show_seat(seat.id)
            self.outbox.admit(member)
            return
        self._check_space(caller)
        self.mode.recall(self, caller, request.watch)
        spend, charges = partial(self.charges.charge, caller.limits), len(self.charges)
        seat, member.token = seating.seat_to_join(
            self.room, self.state, caller, request.name, request.watch, spend
        )
        if len(self.state.seats) > _MANY_SEATS:
            spend(WORK, 0)
        try:
            fields = self.mode.prepare_welcome(self, caller)
        except MustWait:
            self.charges.refund(after=charges)  # it will be charged again
            raise
        if seat.id not in self.state.seats:
            self.make_room(seat, caller.limits)

        was_online = seat.id in self.presence.online
        self.presence = self.presence.joined(member, seat.id)
        if not self._update_seat(seat, caller) and not was_online:
            self._show_seat(seat.id)
            self._after_seating(Cause(seat.id, self.now))
        self.outbox.admit(member)
        member.identity = identity = caller.identity
        self.welcome(member, **fields)
        self.arrivals.append(member)
        if identity:
            self.afterwards += (partial(self.services.players.note_visit, identity, self.room),)
            if isinstance(identity, KeyHolder) and seat.identity != identity.id:
                # It came by a token, and the seat's own player may be no more.
                self.afterwards += (
                    partial(self.services.players.logs.on_announced, str(identity.id)),
                )
            if request.name and not (request.watch or fitted_name(identity)):
                self.name_player(identity, seat)

    def name_player(self, identity: Identity | None, seat: Seat) -> None:
        """After their seat. Whoever has only its token cannot rename its player."""
        if isinstance(identity, KeyHolder) and seat.identity == identity.id:
            self.afterwards += (partial(self.services.players.note_name, identity, seat.name),)

    def _check_space(self, caller: Caller) -> None:
        most, seats = self.services.options.max_room_connections, self.presence.seat_of.values()
        if len(seats) < most or caller.admin:
            return
        if sum(not self.state.seats[id].bot for id in seats) >= most:
            limit = counted(most, "connection")
            raise Refusal("room_full", f"The room is full: it takes only {limit}. Try again later.")

    def welcome(self, member: Client, **fields: Any) -> None:
        """Show a connection the whole room, as it joins or when what it sees has changed."""
        own = self.state.seats[self.presence.seat_of[member]]
        most = self.mode.seats_in_welcome
        common, more = views.welcome(self.state, self.presence, own, member, self.now, most)
        welcome = self.mode.welcome(self, member, common | fields)
        self.outbox.tell(member, [*welcome, *map(encode, more)])

    def _identify(self, request: requests.Identified) -> None:
        if id := self.presence.seat_of.get(request.member):
            caller = Caller(request.payer, None, request.identity, bool(request.identity.admin))
            if (seat := self.state.seats[id]).identity == request.gone:
                seat = replace(seat, identity=None)
            seat = seating.held_by(self.state, seat, caller)
            self._update_seat(seating.named_after(self.state, seat, request.identity), caller)

    def _disconnect(self, member: Member) -> None:
        if seat := self.presence.seat_of.get(member):
            self.presence = self.presence.parted(member, self.now)
            if seat not in self.presence.online:
                self._show_seat(seat)

    def _see_elsewhere(self, seats: frozenset[str]) -> None:
        if seats != (before := self.presence).elsewhere:
            self.presence = before.with_elsewhere(seats, self.now)
            for seat in sorted((before.online ^ self.presence.online) & self.state.seats.keys()):
                self._show_seat(seat)

    def ensure_seated(self, seat: Seat, limits: ClientLimits) -> None:
        """An HTTP caller gets its seat, or claims it, only once it has acted."""
        if (stored := self.state.seats.get(seat.id)) is None:
            if seat.id not in SHARED:
                self.charges.charge(limits, "new seats")
            self.make_room(seat, limits)
        is_new = stored is None or stored.identity != seat.identity
        if is_new or (stored and stored.unclaimed and self._may_write()):
            self.record(Seated(Cause(seat.id, self.now), seating.claimed(seat)))

    def _check_can_sit(self, seat: Seat, limits: ClientLimits) -> None:
        """Refused after it is decided, a move would show by its time what its cell hides."""
        if seat.id not in SHARED:
            limits.spend("new seats")
            limits.refund("new seats", 1)
        if not seat.admin:
            seating.seats_to_drop(self.state, self.presence, self.services.options.max_seats)

    def make_room(self, newcomer: Seat, limits: ClientLimits) -> None:
        if not newcomer.admin:
            for event in self.mode.make_room(self, Cause(newcomer.id, self.now), limits.address):
                self.record(event)

    def _update_seat(self, seat: Seat, caller: Caller) -> bool:
        """Store what is new about a seat and its holder. Whether the room has been told of it."""
        holder = caller.identity
        if isinstance(holder, KeyHolder) and holder.aliases and self.state.knows(holder.aliases):
            self.record(Merged(Cause(seat.id, self.now), holder.aliases, str(holder.id)))
        seat, stored = seating.claimed(seat), self.state.seats.get(seat.id)
        is_news = seat != stored and (not seating.can_wait(stored, seat) or self._may_write())
        if is_news:
            self.record(Seated(Cause(seat.id, self.now), seat))
        if not (seat.admin or is_login(seat.identity)):
            self.notes[seat_key(self.room, seat.id)] = caller.visitor
        return is_news

    def _may_write(self) -> bool:
        """For an event that can wait, so that a failing store keeps nobody out of their seat."""
        self.optional_events += not self.skips_optional
        return not self.skips_optional

    def announce_seat(self, event: Any) -> outgoing.Message | None:
        leaving: Sequence[Member] = ()
        if isinstance(event, Transferred):
            for member in self.presence.members_of(event.cause.by):
                self.outbox.turn_away(member, _MOVED)
                self._disconnect(member)
        if isinstance(event, Unseated):
            leaving = self.presence.members_of(event.seat.id)
            self.presence = self.presence.without(event.seat.id)
        if message := views.announcement(self.state, event, self.presence):
            self.publish(EVERYONE, message)
        for member in leaving:
            if event.kicked:
                self.outbox.turn_away(member, _KICKED)
            else:
                self.outbox.close(member, CLOSE_LEFT)
        return message

    def _show_seat(self, id: str) -> None:
        self.publish(EVERYONE, outgoing.Player(id, views.seat(self.state.seats[id], self.presence)))

    # Where seats come from, which is never stored.

    def noted(self, key: str) -> str | int | None:
        return self.notes.get(key, self.services.addresses.notes.get(key))

    def visitor_of(self, seat: str) -> str:
        """The last to use it. The address book may have forgotten one who has long been here."""
        members = cast(list[Client], self.presence.members_of(seat))
        here = members[-1].limits.visitor if members else ""
        return str(self.noted(seat_key(self.room, seat)) or here)

    def ban_of(self, host: str, seat: Seat) -> bans.Target:
        # An unclaimed seat has no visitor, though a deleted room of this name may have left a note.
        visitor = "" if seat.unclaimed else self.visitor_of(seat.id)
        return bans.target_of(self.room, seat, visitor, host)
