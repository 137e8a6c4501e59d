"""The part of a turn that rooms and worlds share: seating people, and who comes and goes."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Any, TypeVar, assert_never, cast

from msgspec.structs import replace

from sweeproom.engine.events import Cause
from sweeproom.engine.journal import MissedEntry
from sweeproom.engine.member import EVERYONE, Member
from sweeproom.engine.turn import Turn
from sweeproom.limits.rates import WORK, Charges, ClientLimits, Spend
from sweeproom.plurals import counted
from sweeproom.protocol import incoming, outgoing
from sweeproom.protocol.codes import CLOSE_LEFT
from sweeproom.protocol.frames import encode, split
from sweeproom.protocol.lobby import MovedSeat
from sweeproom.refusal import Refusal
from sweeproom.rooms import requests
from sweeproom.rooms.requests import AnyRequest, Client, HttpMessage, Join, SocketMessage
from sweeproom.rooms.seats import bans, moderation, powers, seating, transfers
from sweeproom.rooms.seats import rules as seat_rules
from sweeproom.rooms.seats import views as seat_views
from sweeproom.rooms.seats.addresses import seat_key
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.seats.events import Seat, Seated, SeatEvent, Transferred, Unseated
from sweeproom.rooms.seats.roster import SHARED, Roster
from sweeproom.rooms.services import RoomServices

State = TypeVar("State", bound=Roster)
Event = TypeVar("Event")
Request = TypeVar("Request", bound=AnyRequest)

AboutSeats = seat_rules.SeatMessage | powers.HostMessage

_REDRAWING = (incoming.Restart, incoming.Start, incoming.Team, incoming.Role, incoming.Follow)
_FLOOD_SECONDS = 0.02
_MANY_SEATS = 100  # past which a `welcome` takes a good part of a millisecond

_KICKED = Refusal("kicked", "The host removed you from this room.")
_MOVED = Refusal("seat_moved", "Your seat has moved to another device.")


class SeatTurn(Turn[State, Event, Request]):
    """A subclass sets these fields, so that a move pays for no second constructor."""

    answered: list[Client]  # once for each message
    refused: list[str]  # the codes sent to sockets; HTTP counts its own
    arrivals: list[Member]
    arrivals_elsewhere: bool
    _room: str
    _services: RoomServices
    _entry: int
    _now: int
    _charges: Charges

    landed_late: tuple[MissedEntry[Event], ...] = ()  # written here, though that seemed to fail
    notes: Mapping[str, str | int] = MappingProxyType({})  # for the address book
    _acting: ClientLimits  # of the HTTP caller in hand, who pays for a new seat

    @abstractmethod
    def _record(self, event: Event | SeatEvent, answered: bool = False) -> outgoing.Message | None:
        """Apply an event, and publish what is told of it."""

    @abstractmethod
    def _prepare_welcome(self, spend: Spend) -> None:
        """The last chance to turn a joiner away, as nothing has been recorded yet."""

    @abstractmethod
    def _greeting(self, member: Client, seat: Seat, token: str) -> list[bytes]:
        """The encoded `welcome`, and whatever follows it."""

    def _join(self, request: Join) -> None:
        member = request.member
        caller = Caller(member.limits, request.token, request.identity, request.admin)
        most = self._services.options.max_room_connections
        if len(self.presence.seat_of) >= most and not caller.admin and self._sockets() >= most:
            limit = counted(most, "connection")
            raise Refusal("room_full", f"The room is full: it takes only {limit}. Try again later.")
        spend = partial(self._charges.charge, member.limits)
        seat, token = seating.seat_to_join(
            self._room, self.state, caller, request.name, request.watch, spend
        )
        if len(self.state.seats) > _MANY_SEATS:
            spend(WORK, 0)
        self._prepare_welcome(spend)
        if seat.id not in self.state.seats:
            self._make_room(seat)

        was_online = seat.id in self.presence.online
        self.presence = self.presence.joined(member, seat.id)
        if not self._update_seat(seat, caller) and not was_online:
            self._show_seat(seat.id)
        self.outbox.admit(member)
        self.outbox.tell(member, self._greeting(member, self.state.seats[seat.id], token))
        self.arrivals.append(member)

    def _sockets(self) -> int:
        return sum(not self.state.seats[id].bot for id in self.presence.seat_of.values())

    def _identify(self, request: requests.Identified) -> None:
        if id := self.presence.seat_of.get(request.member):
            caller = Caller(
                request.member.limits, None, request.identity, bool(request.identity.admin)
            )
            self._update_seat(seating.held_by(self.state.seats[id], caller), caller)

    def _seat_of(self, member: Client) -> Seat:
        """An admin's powers go with the connection, as another on the seat may have lost them."""
        seat = self.state.seats[self.presence.seat_of[member]]
        return replace(seat, admin=False) if seat.admin and not member.admin else seat

    def _disconnect(self, member: Member) -> None:
        if seat := self.presence.seat_of.get(member):
            self.presence = self.presence.parted(member)
            if seat not in self.presence.online:
                self._show_seat(seat)

    def _decide_seats(
        self, seat: Seat, message: AboutSeats, cause: Cause, limits: ClientLimits
    ) -> Iterator[SeatEvent]:
        spend = partial(self._charges.charge, limits)
        if isinstance(message, seat_rules.SeatMessage):
            return seat_rules.decide(self.state, seat, message, cause, spend)
        ban_of = partial(self._ban_of, limits.visitor)
        act = moderation.Act(seat, cause, self.presence.online, spend, ban_of)
        return moderation.decide(self.state, message, act)

    def _show_ban_reach(self, query: requests.GetBanReach) -> None:
        asker = seating.seat_to_act(self._room, self.state, query.caller)
        powers.require_powers(self.state, asker, "see what a ban would cover")
        seat = powers.named_seat(self.state, query.seat)
        reach = bans.reach(self._room, seat, self._ban_of(query.caller.visitor, seat), query.caller)
        self.outbox.answer(query.answer, encode(reach))

    def _ban_of(self, host: str, seat: Seat) -> bytes | None:
        # An unclaimed seat has no visitor, though a deleted room of this name may have left a note.
        visitor = "" if seat.unclaimed else self._visitor_of(seat.id)
        return bans.ban_of(self._room, seat, visitor, host)

    def _visitor_of(self, seat: str) -> str:
        """The last to use it. The address book may have forgotten one who has long been here."""
        members = cast(list[Client], self.presence.members_of(seat))
        here = members[-1].limits.visitor if members else ""
        return str(self._noted(seat_key(self._room, seat)) or here)

    def _noted(self, key: str) -> str | int | None:
        return self.notes.get(key, self._services.addresses.notes.get(key))

    def _answer_door(self, request: requests.DoorRequest) -> None:
        state = self.state
        match request:
            case requests.GetTitle():
                self.outbox.answer(request.answer, state.title if state.is_public else "")
            case requests.OfferSeat():
                offered, code = transfers.offer(self._room, state, request.caller, self._now)
                self._ensure_seated(state.seats[offered.cause.by])
                self._record(offered)
                self.outbox.answer(request.answer, (code, offered.expires_at))
            case requests.RedeemCode(caller=caller):
                moved, token = transfers.redeem(
                    self._room, state, caller, request.code, self._now, self._visitor_of
                )
                self._record(moved)
                self.outbox.answer(request.answer, encode(MovedSeat(moved.cause.by, token)))
            case _:
                assert_never(request)

    def _refuse(self, request: Request, refusal: Refusal) -> None:
        if isinstance(request, SocketMessage):
            self.answered.append(request.member)
            if request.member not in self.presence.seat_of:
                return
            self.refused.append(refusal.code)
        requests.refuse(self.outbox, request, refusal)

    def _seat_to_act(self, request: HttpMessage[Any]) -> Seat:
        self._acting = request.caller.limits
        return seating.seat_to_act(self._room, self.state, request.caller)

    def _answer_caller(self, request: HttpMessage[Any], seat: Seat, reply: object) -> None:
        if stored := self.state.seats.get(seat.id):  # even an `ack` claims it
            self._update_seat(seating.held_by(stored, request.caller), request.caller)
        self.outbox.answer(request.answer, encode(reply))

    def _ensure_seated(self, seat: Seat) -> None:
        """An HTTP caller gets its seat, or claims it, only once it has acted."""
        if (stored := self.state.seats.get(seat.id)) is None:
            if seat.id not in SHARED:
                self._charges.charge(self._acting, "new seats")
            self._make_room(seat)
        if stored is None or (stored.unclaimed and self._may_write()):
            self._record(Seated(Cause(seat.id, self._now), seating.claimed(seat)))

    def _update_seat(self, seat: Seat, caller: Caller) -> bool:
        """Store what is new about a seat and its holder. Whether the room has been told of it."""
        cause, seat = Cause(seat.id, self._now), seating.claimed(seat)
        stored = self.state.seats.get(seat.id)
        is_news = seat != stored and (not _can_wait(stored, seat) or self._may_write())
        if is_news:
            self._record(Seated(cause, seat))
        if seat.identity is None and not seat.admin:
            self.notes = {**self.notes, seat_key(self._room, seat.id): caller.visitor}
        return is_news

    def _may_write(self) -> bool:
        """For an event that can wait, so that a failing store keeps nobody out of their seat."""
        if self.frugal:
            return False
        self.optional_events += 1
        return True

    def _make_room(self, newcomer: Seat) -> None:
        if newcomer.admin:
            return
        most = self._services.options.max_seats
        for seat in seating.seats_to_drop(self.state, self.presence, most):
            self._record(Unseated(Cause(newcomer.id, self._now), seat, kicked=False))

    def _announce_seat(self, event: SeatEvent) -> outgoing.Message | None:
        leaving: Sequence[Member] = ()
        if isinstance(event, Transferred):
            for member in self.presence.members_of(event.cause.by):
                self.outbox.turn_away(member, _MOVED)
                self._disconnect(member)
        if isinstance(event, Unseated):
            leaving = self.presence.members_of(event.seat.id)
            self.presence = self.presence.without(event.seat.id)
        if message := seat_views.announcement(self.state, event, self.presence):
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

    def _see_elsewhere(self, seats: frozenset[str]) -> None:
        if seats != (before := self.presence).elsewhere:
            self.arrivals_elsewhere |= not seats <= before.elsewhere
            self.presence = before.with_elsewhere(seats)
            for seat in sorted((before.online ^ self.presence.online) & self.state.seats.keys()):
                self._show_seat(seat)

    # When the log has moved on, or the store fails.

    def replay(self, missed: Sequence[MissedEntry[Event]], elsewhere: frozenset[str]) -> None:
        # In this order, a new seat is announced once, and so is one that was removed.
        self._see_elsewhere(self.presence.elsewhere | elsewhere)
        for entry in missed:
            self._entry = entry.number
            if entry.answered:
                self.landed_late = (*self.landed_late, entry)
            for event in entry.events:
                self._record(event, entry.answered)
        self._see_elsewhere(elsewhere)

    def stored_here(self, head: int, is_replay: bool) -> list[tuple[int, Sequence[Event]]]:
        """The entries that this node wrote, so that a cluster reports each thing once."""
        stored = [(entry.number, entry.events) for entry in self.landed_late]
        return [*stored, (head, self.events)] if self.events and not is_replay else stored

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

    def bill(self, request: Request, seconds: float) -> None:
        """Ordinary play is not billed, or a crowd behind one address would be in debt for good."""
        message = getattr(request, "message", None)
        is_work = message is None or isinstance(message, _REDRAWING) or seconds > _FLOOD_SECONDS
        if is_work and (limits := requests.limits_of(request)):
            limits.add_work(seconds)

    def discard(self) -> None:
        self._charges.refund()


def _can_wait(stored: Seat | None, seat: Seat) -> bool:
    """A claim can, and so can a new name from the site."""
    if stored is None or (stored.identity, stored.admin) != (seat.identity, seat.admin):
        return False
    return seat.identity is not None or seat.name == stored.name
