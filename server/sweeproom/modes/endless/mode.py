"""The world's rules in a room: moves and freezes, views, and far more visitors than seats."""

import math
from collections.abc import Iterator
from itertools import starmap
from typing import Any, assert_never

from msgspec.structs import replace

from sweeproom.engine.codec import Cause, Fact
from sweeproom.engine.outbox import AnyOf
from sweeproom.engine.presence import Topic
from sweeproom.identity import hash_of, ids_of
from sweeproom.limits.rates import Kind
from sweeproom.modes.endless import advice, views
from sweeproom.modes.endless.cache import absent_key
from sweeproom.modes.endless.events import (
    PREFIX,
    Founded,
    Frozen,
    Hinted,
    Moved,
    Returned,
    WorldEvent,
)
from sweeproom.modes.endless.pager import Pager
from sweeproom.modes.endless.state import WorldState
from sweeproom.modes.endless.viewers import Viewers, view_of
from sweeproom.protocol import outgoing, world
from sweeproom.protocol.frames import encode
from sweeproom.protocol.incoming import Chord, Flag, Reveal, Role
from sweeproom.protocol.outgoing import Action
from sweeproom.refusal import Refusal
from sweeproom.rooms.cursors import CURSORS
from sweeproom.rooms.mode import Mode, Play, Steps
from sweeproom.rooms.requests import Client
from sweeproom.rooms.seats import powers, seating
from sweeproom.rooms.seats.addresses import freeze_key
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.seats.events import Seated, Unseated
from sweeproom.rooms.seats.roster import GUEST, SHARED
from sweeproom.rooms.turn import Turn
from sweeproom.rules.board.grid import HIDDEN, Cell
from sweeproom.rules.endless import moves
from sweeproom.rules.endless.regions import Region, check_bounds, neighbours, sector_of
from sweeproom.rules.endless.scores import scored

LEAST_VIEW = 2500  # cells that even the smallest view is charged for
_AROUND = 23  # cells, for a hint that is near a cell and not in a view

WorldTurn = Turn[WorldState, "Endless"]


class Endless(Mode[WorldState]):
    """Floods and views are bounded, so no turn needs the worker thread. The cache counts on it."""

    for_spectators = (world.SetView, world.FindSpawn)
    costly = (Role,)

    def __init__(self, spare: moves.Spare, viewers: Viewers, pager: Pager) -> None:
        self._spare, self._viewers, self.pager = spare, viewers, pager

    def decide(self, state: WorldState, message: world.ClientMessage, play: Play) -> Steps:
        match message:
            case Reveal() | Flag() | Chord():
                return self._move(state, message, play)
            case world.SetView():
                return [play.reply(self._set_view(state, message, play))]
            case world.FindSpawn():
                _pay(play, "viewed cells", LEAST_VIEW)
                return [play.reply(world.Spawn(*_find_spawn(state, message, play), message.id))]
            case world.FindHint():
                return _hint(state, message, play)
            case Role(role="player"):
                return self._admit(state, message, play)
            case _:
                return self.decide_common(state, message, play)

    def announce(self, turn: WorldTurn, event: WorldEvent) -> outgoing.Message | None:
        match event:
            case Moved():
                update, sectors = views.update(event), turn.state.changes.latest
                encoded = [encode(update)]
                turn.outbox.publish(sectors[0] if len(sectors) == 1 else AnyOf(sectors), encoded)
                # Every connection of the seat, as each shows its score and its freeze.
                for member in turn.presence.members_of(event.cause.by):
                    if turn.outbox.topics_of(member).isdisjoint(sectors):
                        turn.outbox.tell(member, encoded)
                return update
            case Hinted():
                return turn.publish(sector_of((event.row, event.col)), views.hint(event))
            case Returned():
                return turn.announce_seat(Seated(event.cause, event.seat))
            case Founded() | Frozen():
                return None
            case _:
                assert_never(event)

    def ack(self, state: WorldState, play: Play) -> world.Ack:
        return world.Ack(play.cause.id)

    def audience(self, state: WorldState, seat: str, place: Cell) -> Topic:
        check_bounds(*place)
        return sector_of(place)

    def listed_as(self, state: WorldState) -> tuple[str, outgoing.Status]:
        return "world", "playing"

    # Who comes and goes.

    def recall(self, turn: WorldTurn, caller: Caller, watch: bool) -> None:
        state, identity = turn.state, caller.identity
        if caller.has_admin_token or seating.find(state, caller, watch):
            return
        keys = [absent_key(None, id) for id in ids_of(identity)] if identity and not watch else []
        if caller.token:
            keys.append(absent_key(hash_of(caller.token), None))
        if not (absent := next(filter(None, map(state.absent, keys)), None)):
            return
        seat = absent.seat
        if absent.has_left:  # so whatever keeps a newcomer out, or from playing, holds
            new, _ = seating.newcomer(turn.room, state, caller, None, watch=False)
            seat = replace(new, identity=seat.identity)
            turn.charges.charge(caller.limits, "new seats")
        else:
            seat = seating.returning(turn.room, state, seat)
        turn.make_room(seat, caller.limits)
        turn.record(Returned(Cause(seat.id, turn.now), seat, absent.score))

    def _admit(
        self, state: WorldState, asked: Role, play: Play
    ) -> Iterator[Fact | outgoing.Message]:
        """A player who has left, and come back to watch, gets their score with the role."""
        seat, absent = state.seats.get(asked.player or play.seat.id), None
        if seat and seat.watching and seat.identity is not None:
            absent = state.absent(absent_key(None, seat.identity))  # first, as it may have to wait
        yield from self.decide_common(state, asked, play)
        if seat and absent and absent.has_left:
            yield Returned(Cause(seat.id, play.cause.at), state.seats[seat.id], absent.score)

    def prepare_welcome(self, turn: WorldTurn, caller: Caller) -> dict[str, Any]:
        """Before the seat is recorded, as it may have to wait for a page."""
        place = _place_for(turn, seating.seat_id(turn.state, caller))
        return {"spawn": advice.spawn(turn.state.land, place)}

    def welcome(self, turn: WorldTurn, member: Client, fields: dict[str, Any]) -> list[bytes]:
        id, seat = turn.room.removeprefix(PREFIX), turn.presence.seat_of[member]
        return [encode(views.welcome(id, turn.state, seat, fields))]

    def make_room(self, turn: WorldTurn, cause: Cause, address: str) -> Iterator[Fact]:
        """The best scores go last, so that the list of them stays true."""
        state, most = turn.state, turn.services.options.max_seats
        best = state.top() if len(state.seats) >= most else []
        for seat in seating.seats_to_drop(state, turn.presence, most, last=best[::-1]):
            yield Unseated(cause, seat, kicked=False)
        if (until := _frozen_until(turn, address)) > turn.now and cause.by not in SHARED:
            yield Frozen(cause, until)

    # Moves and views.

    def _move(self, state: WorldState, move: Reveal | Flag | Chord, play: Play) -> Iterator[Moved]:
        """Whether it is refused never depends on an unopened cell."""
        if isinstance(move, Flag) and not move.on:
            raise Refusal("bad_message", "In a world every flag is right, and stays.", field="on")
        land, row, col, cause = state.land, move.row, move.col, play.cause
        moves.check_reach(land, row, col)
        aimed_at = neighbours((row, col)) if isinstance(move, Chord) else [(row, col)]
        if HIDDEN not in starmap(land.cell, aimed_at):
            return  # even while frozen, as it may be the very mistake, sent again
        _check_not_frozen(state, play)
        turn, address = play.turn, play.limits.address
        if None in [land.sector(sector_of(cell)).mines for cell in aimed_at]:
            turn.services.memory.check_share(address)  # it stays in memory until it is saved
            _pay(play, "new sectors", 1)

        action: Action
        match move:
            case Reveal():
                action, outcome = "reveal", moves.reveal(land, self._spare, row, col)
            case Flag():
                action, outcome = "flag", moves.flag(land, self._spare, row, col)
            case Chord():
                action, outcome = "chord", moves.chord(land, self._spare, row, col)
            case _:
                assert_never(move)
        if outcome:
            freeze = round(state.settings.freeze * 1000)
            until = cause.at + freeze if outcome.is_mistake and state.settings.freeze else 0
            score = scored(state.standing(cause.by).score, outcome)
            yield Moved(cause, action, row, col, outcome, score, until)
            if until and address:  # or a new seat would be a way out of a freeze
                turn.notes[freeze_key(turn.room, address)] = until

    def _set_view(self, state: WorldState, asked: world.SetView, play: Play) -> world.View:
        region = Region(asked.row, asked.col, asked.rows, asked.cols)
        _pay(play, "viewed cells", max(region.area, LEAST_VIEW))
        if not (member := play.member):
            raise Refusal(
                "bad_message", "Only a socket has a view. Over HTTP, get the world's `/cells`."
            )
        check_bounds(region.row, region.col)
        view = views.view(state.land, region, asked.id)
        self._viewers.show(play.turn.outbox, member, region)
        if CURSORS in member.topics:
            play.turn.arrivals.append(member)
        return view


def _pay(play: Play, kind: Kind, amount: int) -> None:
    """Before any page is read or laid for it, and only once, however often it has to wait."""
    if not play.paid:
        play.spend(kind, amount)


def _frozen_until(turn: WorldTurn, address: str) -> int:
    return int(turn.noted(freeze_key(turn.room, address)) or 0)


def _check_not_frozen(state: WorldState, play: Play) -> None:
    seat = play.cause.by
    until = state.standing(seat).frozen_until
    if seat == GUEST or seat not in state.seats:  # anyone can be the guest, so it is always new
        until = max(until, _frozen_until(play.turn, play.limits.address))
    if (wait := (until - play.cause.at) / 1000) > 0:
        raise Refusal(
            "too_early",
            f"You are frozen after a mistake. Play again in {math.ceil(wait)} s.",
            retry_after=wait,
        )


def _hint(
    state: WorldState, asked: world.FindHint, play: Play
) -> Iterator[Fact | outgoing.Message]:
    _pay(play, "hints", 1)
    yield (hinted := advice.hinted(state.land, _looked_at(play, asked.near), play.cause))
    yield play.reply(views.hint(hinted), unless_hearing=sector_of((hinted.row, hinted.col)))


def _find_spawn(state: WorldState, asked: world.FindSpawn, play: Play) -> Cell:
    if asked.player is None:
        return advice.spawn(state.land, _looked_at(play, asked.near).middle)
    turn, other = play.turn, powers.named_seat(state, asked.player)
    if place := state.standing(other.id).last_move:
        return place
    looking = (view_of(turn.outbox, member) for member in turn.presence.members_of(other.id))
    if view := next(filter(None, looking), None):
        return view.middle
    return advice.spawn(state.land, _place_for(turn, None))


def _looked_at(play: Play, near: Cell | None) -> Region:
    if near:
        check_bounds(*near)
    elif play.member and (view := view_of(play.turn.outbox, play.member)):
        return view
    return Region(*near or _place_for(play.turn, play.seat.id), 1, 1).grown(_AROUND)


def _place_for(turn: WorldTurn, seat: str | None) -> Cell:
    """Where a seat last played, or else another who is online. Newcomers are spread out."""
    state = turn.state
    if seat and (own := state.standing(seat).last_move):
        return own
    others = state.places_of(turn.presence.online) or state.places_of(state.standings)
    return others[sorted(others)[state.seats_made % len(others)]] if others else (0, 0)
