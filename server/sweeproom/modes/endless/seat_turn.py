"""Seating in a world, which has far more visitors than seats."""

from sweeproom.engine.events import Cause
from sweeproom.limits.rates import Spend
from sweeproom.modes.endless import advice, views
from sweeproom.modes.endless.cache import absent_key
from sweeproom.modes.endless.events import PREFIX, Event, Frozen, Returned
from sweeproom.modes.endless.requests import Request
from sweeproom.modes.endless.state import WorldState
from sweeproom.rooms.requests import Client, Join
from sweeproom.rooms.seat_turn import SeatTurn
from sweeproom.rooms.seats import seating
from sweeproom.rooms.seats.addresses import freeze_key
from sweeproom.rooms.seats.callers import Caller, stored_id
from sweeproom.rooms.seats.events import Seat, Unseated
from sweeproom.rooms.seats.roster import SHARED
from sweeproom.rules.board.grid import Cell


class WorldSeatTurn(SeatTurn[WorldState, Event, Request]):
    _address: str  # of the request in hand
    _spawn: Cell  # for the joiner in hand

    def _join(self, request: Join) -> None:
        """The pages come first, so that a joiner who waits for one has spent nothing."""
        caller = Caller(request.member.limits, request.token, request.identity, request.admin)
        self._address = request.member.limits.address
        self._recall(caller)
        own = seating.find(self.state, caller)
        self._spawn = advice.spawn(self.state.land, self._place_for(own.id if own else None))
        super()._join(request)

    def _prepare_welcome(self, spend: Spend) -> None:
        """A welcome has no cells, so it costs nothing."""

    def _greeting(self, member: Client, seat: Seat, token: str) -> list[bytes]:
        id = self._room.removeprefix(PREFIX)
        return views.greeting(id, self.state, self.presence, seat, token, self._now, self._spawn)

    def _place_for(self, seat: str | None) -> Cell:
        """Where a seat last played, or else another who is online. Newcomers are spread out."""
        if seat and (own := self.state.standing(seat).last_move):
            return own
        state = self.state
        others = state.places_of(self.presence.online) or state.places_of(state.standings)
        return others[sorted(others)[state.seats_made % len(others)]] if others else (0, 0)

    def _recall(self, caller: Caller) -> None:
        """Bring back the caller's seat, if it had to make way while they were away."""
        if caller.has_admin_token or seating.find(self.state, caller):
            return
        keys = [absent_key(None, stored_id(caller.identity))] if caller.identity else []
        if caller.token:
            keys.append(absent_key(seating.hash_of(caller.token), None))
        if absent := next(filter(None, map(self.state.absent, keys)), None):
            self._make_room(absent.seat)
            self._record(Returned(Cause(absent.seat.id, self._now), absent.seat, absent.score))

    def _make_room(self, newcomer: Seat) -> None:
        """The best scores go last, so that the list of them stays true."""
        if newcomer.admin:
            return
        state, cause = self.state, Cause(newcomer.id, self._now)
        most = self._services.options.max_seats
        best = state.top() if len(state.seats) >= most else []
        for seat in seating.seats_to_drop(state, self.presence, most, last=best[::-1]):
            self._record(Unseated(cause, seat, kicked=False))
        until = self._address_frozen_until()
        if until > self._now and newcomer.id not in SHARED:
            self._record(Frozen(cause, until))

    def _address_frozen_until(self) -> int:
        return int(self._noted(freeze_key(self._room, self._address)) or 0)

    def _freeze_address(self, until: int) -> None:
        """Or a new seat would be a way out of a freeze."""
        if self._address:
            self.notes = {**self.notes, freeze_key(self._room, self._address): until}
