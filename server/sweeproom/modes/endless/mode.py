"""A world's turn: each request goes to its rules, and each event is applied and announced."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import assert_never

from msgspec.structs import replace

from sweeproom.engine.events import Cause
from sweeproom.engine.member import Member
from sweeproom.engine.outbox import AnyOf
from sweeproom.engine.presence import Presence
from sweeproom.limits.rates import Charges, ClientLimits, Kind
from sweeproom.modes.endless import advice, moves, topics, views
from sweeproom.modes.endless.events import Event, Founded, Frozen, Hinted, Moved, Returned
from sweeproom.modes.endless.requests import GetCells, GetMap, Query, Request, Sent
from sweeproom.modes.endless.seat_turn import WorldSeatTurn
from sweeproom.modes.endless.state import WorldState
from sweeproom.modes.endless.viewers import Viewers
from sweeproom.protocol import incoming, outgoing, world
from sweeproom.protocol.frames import encode, split
from sweeproom.protocol.incoming import Chord, Flag, Reveal
from sweeproom.refusal import Refusal
from sweeproom.rooms import requests
from sweeproom.rooms.requests import Client, Gossip, HttpMessage, SocketMessage
from sweeproom.rooms.seat_turn import AboutSeats
from sweeproom.rooms.seats import powers, seating
from sweeproom.rooms.seats.events import Seat, Seated
from sweeproom.rooms.services import RoomServices
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.endless.land import Unlaid, Unread
from sweeproom.rules.endless.moves import Spare
from sweeproom.rules.endless.regions import Region, check_bounds, sector_of

LEAST_VIEW = 2500  # cells that even the smallest view is charged for
_AROUND = 23  # cells, for a hint that is near a cell and not in a view
_NEEDS_A_SOCKET = "Only a socket has a view. Over HTTP, get the world's `/cells`."


class WorldTurn(WorldSeatTurn):
    def __init__(
        self,
        id: str,
        state: WorldState,
        presence: Presence,
        services: RoomServices,
        entry: int,
        now: int,
        spare: Spare,
        views: Viewers,
    ) -> None:
        super().__init__(state.copy(), presence)
        self._room, self._services, self._entry, self._now = id, services, entry, now
        self._spare, self._views = spare, views
        self._charges = Charges()
        self._sender: Client | None = None  # of the message in hand, if it came on a socket

        # For the world to act on, once it has adopted the turn.
        self.answered, self.refused, self.arrivals, self.arrivals_elsewhere = [], [], [], False
        self.waiting: tuple[Request, Unread | Unlaid] | None = None
        self.paid: list[Sent] = []
        self.maps: list[GetMap] = []
        self.views: dict[Member, Region] = {}
        self.played: list[Cell] = []  # a sector for each move
        self.points: list[outgoing.Point] = []
        self.cursors: dict[str, Cell] = {}
        self.overheard: list[Gossip] = []

    def take(self, request: Request) -> None:
        self.taken.append(request)
        self._sender = None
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
                case _:
                    self._answer(request)
        except Refusal as refusal:
            self._refuse(request, refusal)
        except (Unread, Unlaid) as need:
            # The turn ends here, so that its sender's later requests can wait behind it.
            self.waiting, self.is_full = (request, need.with_traceback(None)), True

    def _from_socket(self, request: SocketMessage[world.ClientMessage]) -> None:
        member, message = request.member, request.message
        if member not in self.presence.seat_of:
            pass  # it was turned away or removed, and has been told
        elif isinstance(message, outgoing.Error):
            self.refused.append(message.code)
            self.outbox.tell(member, split(message))
        else:
            self._sender, self._address = member, member.limits.address
            seat = self._seat_of(member)
            reply = self._decide(seat, message, request, member.limits)
            is_private = isinstance(reply, world.View | world.Spawn | outgoing.Pong)
            if is_private or (type(reply) is world.Ack and reply.id is not None):
                self.outbox.tell(member, split(reply))
        self.answered.append(member)

    def _from_http(self, request: HttpMessage[world.ClientMessage]) -> None:
        self._address = request.caller.limits.address
        self._recall(request.caller)
        seat = self._seat_to_act(request)
        reply = self._decide(seat, request.message, request, request.caller.limits)
        self._answer_caller(request, seat, reply)

    def _decide(
        self, seat: Seat, message: world.ClientMessage, request: Sent, limits: ClientLimits
    ) -> outgoing.Message:
        """The reply, which has been published unless only its sender is to hear it."""
        pay = partial(self._pay, request, limits)
        if isinstance(message, world.SetView):
            region = Region(message.row, message.col, message.rows, message.cols)
            pay("viewed cells", max(region.area, LEAST_VIEW))
            return self._set_view(region, message.id)
        if isinstance(message, world.FindSpawn):
            pay("viewed cells", LEAST_VIEW)
            return world.Spawn(*self._find_spawn(seat, message), message.id)
        powers.authorize(self.state, seat, message)
        if isinstance(message, incoming.Cursor):
            return self._move_cursor(seat, message)
        cause = Cause(seat.id, self._now, message.id)
        events: Iterable[Event]
        match message:
            case Reveal() | Flag() | Chord():
                events = self._move(message, cause, partial(self._pay_for_sector, request, limits))
            case world.FindHint():
                pay("hints", 1)
                events = [
                    advice.hinted(self.state.land, self._looked_at(seat, message.near), cause)
                ]
            case incoming.Point():
                return self._point(seat, message)
            case incoming.Ping():
                return outgoing.Pong(self._now, message.id)
            case _ if isinstance(message, AboutSeats):
                events = self._decide_seats(seat, message, cause, limits)
            case _:
                assert_never(message)
        reply = None
        for event in events:
            self._ensure_seated(seat)
            reply = self._record(event)
            if isinstance(event, Moved) and event.frozen_until:
                self._freeze_address(event.frozen_until)
        return reply or world.Ack(message.id)

    def _move(
        self, move: Reveal | Flag | Chord, cause: Cause, pay_for_sector: Callable[[], None]
    ) -> list[Moved]:
        play = moves.Play(cause, self._address_frozen_until(), self._spare, pay_for_sector)
        if not (moved := moves.decide(self.state, move, play)):
            return []
        self.played.append(sector_of((move.row, move.col)))
        return [moved]

    def _pay_for_sector(self, request: Sent, limits: ClientLimits) -> None:
        self._services.memory.check_share(limits.address)  # it stays in memory until it is saved
        self._pay(request, limits, "new sectors", 1)

    def _pay(self, request: Sent, limits: ClientLimits, kind: Kind, amount: int) -> None:
        """Before any page is read or laid for it, and only once, however often it has to wait."""
        if not request.paid:
            self._charges.charge(limits, kind, amount)
            self.paid.append(request)

    def _record(self, event: Event, answered: bool = False) -> outgoing.Message | None:
        self.events.append(event)
        gains = self.state.changes.gains
        before = len(gains)
        self.state.apply(event, self._entry)
        if answered:  # only now, as the state needs a chat line's `id` for `once`
            event = replace(event, cause=replace(event.cause, id=None))
        match event:
            case Moved():
                # Every connection of the seat, as each shows its score and its freeze.
                sectors = [at for _, at, _ in gains[before:]]
                movers = self.presence.members_of(event.cause.by)
                return self._publish(views.update(event), sectors, movers)
            case Hinted():
                return self._publish(views.hint(event), [sector_of((event.row, event.col))])
            case Returned():
                return self._announce_seat(Seated(event.cause, event.seat))
            case Founded() | Frozen():
                return None
            case _:
                return self._announce_seat(event)

    def _publish(
        self, message: outgoing.Message, sectors: list[Cell], senders: Sequence[Member] = ()
    ) -> outgoing.Message:
        """To the views that touch these sectors, and to its sender wherever they look."""
        encoded = [encode(message)]
        self.outbox.publish(sectors[0] if len(sectors) == 1 else AnyOf(sectors), encoded)
        for member in senders or filter(None, [self._sender]):
            if self.outbox.topics_of(member).isdisjoint(sectors):
                self.outbox.tell(member, encoded)
        return message

    # What is only looked at.

    def _set_view(self, region: Region, id: incoming.MessageId | None) -> world.View:
        if not (member := self._sender):
            raise Refusal("bad_message", _NEEDS_A_SOCKET)
        check_bounds(region.row, region.col)
        view, heard = views.view(self.state.land, region, id), topics.of_view(region, member.topics)
        self._views.reserve(member, len(heard))
        self.outbox.subscribe(member, heard)
        self.views[member] = region
        return view

    def _looked_at(self, seat: Seat, near: Cell | None) -> Region:
        if near:
            check_bounds(*near)
            return Region(*near, 1, 1).grown(_AROUND)
        if self._sender and (view := self.views.get(self._sender) or self._views.get(self._sender)):
            return view
        return Region(*self._place_for(seat.id), 1, 1).grown(_AROUND)

    def _find_spawn(self, seat: Seat, asked: world.FindSpawn) -> Cell:
        if asked.player is None:
            return advice.spawn(self.state.land, self._looked_at(seat, asked.near).middle)
        other = powers.named_seat(self.state, asked.player)
        if place := self.state.standing(other.id).last_move:
            return place
        looking = (self._views.get(member) for member in self.presence.members_of(other.id))
        if view := next(filter(None, looking), None):
            return view.middle
        return advice.spawn(self.state.land, self._place_for(None))

    def _answer(self, query: Query) -> None:
        seating.check_may_look(self.state, query.caller)
        query.caller.limits.check_work()
        match query:
            case GetCells(region=region):
                cells = world.WorldCells(*region, self.state.land.rows(region))
                self.outbox.answer(query.answer, encode(cells))
            case GetMap():
                self.maps.append(query)
            case requests.GetRoom():
                self.outbox.answer(query.answer, encode(views.info(self.state, self.presence)))
            case requests.GetBanReach():
                self._show_ban_reach(query)
            case _:
                assert_never(query)

    # What is never stored.

    def _move_cursor(self, seat: Seat, cursor: incoming.Cursor) -> world.Ack:
        check_bounds(cursor.row, cursor.col)
        if not seat.muted:
            self._ensure_seated(seat)
            self.cursors[seat.id] = (cursor.row, cursor.col)
        return world.Ack()

    def _point(self, seat: Seat, asked: incoming.Point) -> outgoing.Message:
        check_bounds(asked.row, asked.col)
        self._ensure_seated(seat)
        self.points.append(point := outgoing.Point(seat.id, asked.row, asked.col, asked.id))
        return self._publish(point, [sector_of((point.row, point.col))])

    def _overhear(self, gossip: Gossip) -> None:
        for point in gossip.points:
            self._publish(point, [sector_of((point.row, point.col))])
        self.overheard.append(gossip)
