"""A world as an actor: the engine's loop, joined to the rules, the pages and the laying."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from time import perf_counter

import msgspec

from sweeproom.engine import clock
from sweeproom.engine.actor import ROLLED_BACK, Actor
from sweeproom.engine.cluster import SharedCluster
from sweeproom.engine.journal import MissedEntry
from sweeproom.engine.outbox import Outbox
from sweeproom.modes.endless import codec, topics
from sweeproom.modes.endless.cache import Page
from sweeproom.modes.endless.events import Event
from sweeproom.modes.endless.mode import WorldTurn
from sweeproom.modes.endless.pager import Behind, Pager
from sweeproom.modes.endless.requests import GetMap, Request
from sweeproom.modes.endless.spares import SectorLayer
from sweeproom.modes.endless.state import WorldState
from sweeproom.modes.endless.viewers import Viewers
from sweeproom.modes.endless.waiting import WaitingRequests
from sweeproom.protocol.frames import encode
from sweeproom.protocol.world import WorldMap
from sweeproom.refusal import Refusal
from sweeproom.rooms.cursors import CURSORS, CursorRelay
from sweeproom.rooms.requests import Gossip, SocketMessage, limits_of, refuse
from sweeproom.rooms.services import RoomServices
from sweeproom.rules.endless.borders import SIDE
from sweeproom.rules.endless.land import Unlaid, Unread
from sweeproom.rules.endless.regions import Region
from sweeproom.store.interface import Diverged, StoreError
from sweeproom.timekeeping import Timer
from sweeproom.workers.thread import Payer

EVICT_SECONDS = 15
EVICT_AFTER = 2048  # pages wanted, if that comes sooner
MOST_WATCHED = 32_768  # topics; past it, a view no longer keeps its sectors in memory
MOST_ON_MAP = 500  # players
FEW_PAGES = 64  # more than any move needs. So many are read however short memory is.
_CELLS_PER_PAGE, _CELLS_PER_SPARE = 500, 125  # what takes as much memory on a room's board

_gossip = msgspec.msgpack.Decoder(Gossip)


class World(Actor[WorldState, Request, WorldTurn]):
    _services: RoomServices
    _pager: Pager
    _layer: SectorLayer

    def __init__(self, id: str, services: RoomServices) -> None:
        super().__init__(id, services, codec)
        self._cursors = CursorRelay(lambda: self.presence, self.cluster, lambda cell: True)
        self._cursors.split_by(topics.of_cursor, self.subscriptions)
        self._waiting = WaitingRequests(self.inbox, services.store_health)
        self._views = Viewers(services.memory)
        self._last_presence = self.presence
        self._incoming = 0  # pages that are being read
        # By the `id` of a request that is still to be decided. These stay, so that it gets on.
        self._needed: dict[int, set[Page]] = {}
        self._eviction: Timer | None = None  # None until it has loaded

    @property
    def sectors_in_memory(self) -> int:
        return len(self.state.cache.sectors) if self._eviction else 0

    def new_turn(self) -> WorldTurn:
        entry, now, spare = self.journal.head.number + 1, clock.now(), self._layer.spare
        return WorldTurn(
            self.id, self.state, self.presence, self._services, entry, now, spare, self._views
        )

    def next_batch(self, most: int) -> list[Request]:
        return self._waiting.take(most)

    def payer_of(self, request: Request) -> Payer | None:
        return limits_of(request)

    # Floods and views are bounded, so no turn needs the worker thread. The cache counts on that.

    def weigh(self, batch: Sequence[Request]) -> int:
        return 0

    def weigh_replay(self, missed: Sequence[MissedEntry[Event]]) -> int:
        return 0

    def size(self) -> int:
        pages, spare = len(self.state.cache) + self._incoming, len(self._layer.spare)
        return self.state.size_beside(_CELLS_PER_PAGE * pages + _CELLS_PER_SPARE * spare)

    def snapshot(self) -> bytes:
        return codec.write_snapshot(self.state, self.presence.by_absence(self.state.seats))

    def trim_history(self) -> list[range]:
        return []

    def is_busy(self) -> bool:
        return bool(self._waiting)

    def overhear(self, data: bytes) -> None:
        with suppress(msgspec.DecodeError):  # a newer node's, during an upgrade
            self.inbox.put(_gossip.decode(data))

    def dismiss(self, outbox: Outbox, request: Request, refusal: Refusal, code: int) -> None:
        if not isinstance(request, SocketMessage):  # its sender is told once, and closed
            refuse(outbox, request, refusal, code)

    def on_loaded(self) -> None:
        self._stop_timers()
        self._pager = Pager(self.id, self._services.store, self.state.cache)
        self._layer = SectorLayer(self.state, self._pager, self._services)
        self._eviction = clock.call_later(EVICT_SECONDS, self._evict)

    def on_adopted(self, turn: WorldTurn, before: WorldState, waiting_since: float | None) -> None:
        self.state.settle(self.journal.head.number)
        self._views.adopt(turn.views)
        if self.presence is not self._last_presence:
            self._last_presence = self.presence
            self._views.keep_only(self.presence.seat_of)
        if turn.notes:
            self._services.addresses.add(turn.notes)
        for client in turn.answered:
            client.settle()
        for request in turn.paid:
            request.paid = True
        for at in turn.played:
            self._layer.lay_around(at)
        if self._needed:
            for decided in turn.taken[:-1] if turn.waiting else turn.taken:
                self._needed.pop(id(decided), None)
        if turn.waiting:
            self._waiting.start(turn.waiting[0], partial(self._supply, *turn.waiting))
        for asked in turn.maps:
            self._waiting.start(asked, partial(self._draw, asked))
        if len(self._pager.recent) > EVICT_AFTER:
            self._evict()
        self._services.memory.settle(self.id, self.size())
        if self._services.memory.is_over(self.id):
            self._shrink()
        self._relay(turn)
        if self.state.listed or before.listed:
            people = len(self.presence.online)
            self._services.lobby.update(
                self.id, self.state, self.presence, people, "world", "playing"
            )

        audit, metrics = self._services.audit, self._services.metrics
        if audit.is_on:
            for entry, events in turn.stored_here(self.journal.head.number, waiting_since is None):
                audit.on_stored(self.id, self.state, entry, events)
        for code in turn.refused:
            metrics.refusals.labels(code).inc()
        if waiting_since and turn.played:
            metrics.moves.inc(len(turn.played))
            metrics.move_seconds.observe(perf_counter() - waiting_since)

    def on_closing(self) -> list[Request]:
        self._services.lobby.remove(self.id)
        self._stop_timers()
        self._views.keep_only(())
        unanswered = self._waiting.cancel()
        del self._cursors, self._waiting, self._last_presence
        return unanswered

    def _stop_timers(self) -> None:
        if self._eviction:
            self._eviction.cancel()
            self._layer.close()

    def _relay(self, turn: WorldTurn) -> None:
        """Pass on what is never stored."""
        if turn.points:
            self.cluster.say(Gossip(points=turn.points))
        if turn.cursors:
            self._cursors.move(turn.cursors, {})
        for member in turn.views:
            if CURSORS in member.topics and member in self.presence.seat_of:
                self._cursors.greet(member, self.state, {})
        if turn.arrivals_elsewhere:
            self._cursors.greet_nodes(self.state)
        for gossip in turn.overheard:
            self._cursors.overhear(gossip.cursors | gossip.resting)

    # Pages, in and out.

    async def _supply(self, request: Request, need: Unread | Unlaid) -> None:
        needed = self._needed.setdefault(id(request), set())
        needed.update(need.pages if isinstance(need, Unread) else ())
        try:
            if isinstance(need, Unlaid):
                await self._layer.lay(need.at)
            elif len(needed) > FEW_PAGES and (limits := limits_of(request)):
                async with limits.queue("pages"):  # as unpacking them takes milliseconds
                    self._reserve_pages(len(need.pages), limits.address)
                    await self._fetch(need.pages)
            else:
                await self._fetch(need.pages)
        except BaseException:
            del self._needed[id(request)]  # it will have no other turn
            raise

    async def _fetch(self, pages: Sequence[Page]) -> None:
        self._incoming += len(pages)
        try:
            await self._pager.fetch(pages)
        except Behind:
            self._catch_up_soon()  # which comes before the request's next turn
        except Diverged:
            self.stop(ROLLED_BACK)
        finally:
            self._incoming -= len(pages)

    def _reserve_pages(self, pages: int, payer: str) -> None:
        def reserve() -> None:
            size = self.size() + _CELLS_PER_PAGE * pages
            self._services.memory.reserve(self.id, size, payer, is_cache=True)

        try:
            reserve()
        except Refusal:
            self._shrink()
            reserve()

    def _shrink(self) -> None:
        """Drop what can be read or laid again."""
        self.state.cache.evict(set[Page]().union(*self._needed.values()))
        self._layer.forget(keep=FEW_PAGES)
        self._services.memory.settle(self.id, self.size())

    async def _draw(self, asked: GetMap) -> None:
        tiles, scale = asked.tiles, 1 << asked.level
        lines = await self._pager.draw(
            asked.level, tiles, self.state.land.progress.touched, asked.caller.limits
        )
        cells = Region(*(SIDE * scale * each for each in tiles))
        places = self.state.places_of(sorted(self.presence.online)).items()
        players = [(seat, *cell) for seat, cell in places if cells.holds(cell)][:MOST_ON_MAP]
        if not asked.answer.done():  # its caller may have hung up
            asked.answer.set_result(encode(WorldMap(*tiles, scale, lines, players)))

    async def _save(self) -> None:
        if not self.journal.has_unsaved:
            return
        try:
            pages, since = await self._pager.unsaved()
        except Behind:
            self.journal.skip_snapshot()
            self._catch_up_soon()
        except StoreError as error:
            self.journal.skip_snapshot(error)
        else:
            if await self.journal.save(self.snapshot(), self.trim_history(), pages, since):
                self.state.cache.saved_through(self.journal.head.number)

    def _catch_up_soon(self) -> None:
        if isinstance(self.cluster, SharedCluster):
            self.cluster.nudge()

    def _evict(self) -> None:
        """Drop the pages that nobody has in view, nor has wanted since the last time."""
        members = self.presence.seat_of
        watched = self.subscriptions.among(members)
        wanted = self._pager.recent.union(*self._needed.values())
        self.state.cache.evict(wanted, watched if len(watched) < MOST_WATCHED else ())
        self._pager.recent, self._layer.surrounded = set(), set()
        if self._eviction:
            self._eviction.cancel()
        self._eviction = clock.call_later(EVICT_SECONDS, self._evict)
