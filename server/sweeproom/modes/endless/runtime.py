"""A loaded world's pages, in and out."""

from collections.abc import Sequence

from sweeproom import clock
from sweeproom.engine.actor import ROLLED_BACK
from sweeproom.modes.endless.cache import Page
from sweeproom.modes.endless.codec import codec
from sweeproom.modes.endless.events import PREFIX, Moved
from sweeproom.modes.endless.mode import Endless, WorldTurn
from sweeproom.modes.endless.pager import Behind, Pager
from sweeproom.modes.endless.spares import SectorLayer
from sweeproom.modes.endless.state import WorldState
from sweeproom.modes.endless.viewers import Viewers
from sweeproom.protocol.decoding import read_world_message
from sweeproom.refusal import Refusal
from sweeproom.rooms.jobs import Job
from sweeproom.rooms.room import Room, RoomKind, Runtime
from sweeproom.rules.endless.land import Unlaid, Unread
from sweeproom.rules.endless.regions import sector_of
from sweeproom.store.interface import Diverged, StoreError

EVICT_SECONDS = 15
EVICT_AFTER = 2048  # pages wanted, if that comes sooner
MOST_WATCHED = 32_768  # topics; past it, a view no longer keeps its sectors in memory
FEW_PAGES = 64  # more than any move needs. So many are read however short memory is.
_CELLS_PER_PAGE, _CELLS_PER_SPARE = 500, 125  # what takes as much memory on a room's board


class WorldRuntime(Runtime[WorldState]):
    def __init__(self, room: Room[WorldState]) -> None:
        self._memory, self._cache = room.services.memory, room.state.cache
        self._pager = Pager(room.id, room.services.store, self._cache)
        self._layer = SectorLayer(room.state, self._pager, room.services)
        self._viewers = Viewers(self._memory)
        mode = Endless(self._layer.spare, self._viewers, self._pager)
        super().__init__(room, {room.state.mode: mode})
        self._presence = room.presence
        self._incoming = 0  # pages that are being read
        # By the `id` of a request that is still to be decided. These stay, so that it gets on.
        self._needed: dict[int, set[Page]] = {}
        self._eviction = clock.call_later(EVICT_SECONDS, self._evict)

    def size(self) -> int:
        pages, spare = len(self._cache) + self._incoming, len(self._layer.spare)
        return self.room.state.size_beside(_CELLS_PER_PAGE * pages + _CELLS_PER_SPARE * spare)

    def after_turn(self, turn: WorldTurn, before: WorldState) -> None:
        room = self.room
        room.state.settle(room.journal.head.number)
        self._viewers.settle()
        if room.presence is not self._presence:
            self._presence = room.presence
            self._viewers.keep_only(room.presence.seat_of)
        for event in turn.events:
            if type(event) is Moved and not turn.is_replay:  # another node lays for its own moves
                self._layer.lay_around(sector_of((event.row, event.col)))
        for request in turn.answered:
            self._needed.pop(id(request), None)
        if len(self._pager.recent) > EVICT_AFTER:
            self._evict()
        self._memory.settle(room.id, self.size())
        if self._memory.is_over(room.id):
            self._shrink()

    async def run(self, job: Job) -> None:
        if isinstance(need := job.need, Unlaid):
            await self._layer.lay(need.at)
            return
        assert isinstance(need, Unread)
        needed = self._needed.setdefault(id(job.request), set())
        needed.update(need.pages)
        if len(needed) > FEW_PAGES and (limits := job.request.payer):
            async with limits.queue("pages"):  # as unpacking them takes milliseconds
                self._reserve_pages(len(need.pages), limits.address)
                await self._fetch(need.pages)
        else:
            await self._fetch(need.pages)

    async def save(self, keep: Sequence[range] = ()) -> None:
        journal = self.room.journal
        try:
            pages, since = await self._pager.unsaved()
        except Behind:
            journal.skip_snapshot()
            self._catch_up_soon()
        except StoreError as error:
            journal.skip_snapshot(error)
        else:
            if await journal.save(self.room.snapshot(), keep, pages, since):
                self._cache.saved_through(journal.head.number)

    def close(self) -> None:
        self._eviction.cancel()
        self._layer.close()
        self._viewers.keep_only(())

    async def _fetch(self, pages: Sequence[Page]) -> None:
        self._incoming += len(pages)
        try:
            await self._pager.fetch(pages)
        except Behind:
            self._catch_up_soon()  # which comes before the request's next turn
        except Diverged:
            self.room.stop(ROLLED_BACK)
        finally:
            self._incoming -= len(pages)

    def _catch_up_soon(self) -> None:
        if self.room.cluster:
            self.room.cluster.on_change()

    def _reserve_pages(self, pages: int, payer: str) -> None:
        def reserve() -> None:
            size = self.size() + _CELLS_PER_PAGE * pages
            self._memory.reserve(self.room.id, size, payer, is_cache=True)

        try:
            reserve()
        except Refusal:
            self._shrink()
            reserve()

    def _shrink(self) -> None:
        """Drop what can be read or laid again."""
        self._cache.evict(set[Page]().union(*self._needed.values()))
        self._layer.forget(keep=FEW_PAGES)
        self._memory.settle(self.room.id, self.size())

    def _evict(self) -> None:
        """Drop the pages that nobody has in view, nor has wanted since the last time."""
        watched = self.room.subscriptions.among(self.room.presence.seat_of)
        wanted = self._pager.recent.union(*self._needed.values())
        self._cache.evict(wanted, watched if len(watched) < MOST_WATCHED else ())
        self._pager.recent, self._layer.surrounded = set(), set()
        self._eviction.cancel()
        self._eviction = clock.call_later(EVICT_SECONDS, self._evict)


WORLDS = RoomKind(PREFIX, "/ws/worlds/{world}", read_world_message, codec, WorldRuntime)
