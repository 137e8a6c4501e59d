"""Reading a world's pages from the store, and preparing those of its next snapshot."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from sweeproom.modes.endless import codec
from sweeproom.modes.endless.cache import Gain, Page, PageCache
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.endless import summaries
from sweeproom.rules.endless.regions import Region
from sweeproom.rules.endless.summaries import Place, Summary
from sweeproom.store.interface import Diverged, Store
from sweeproom.workers.thread import Payer, sized

_TILES_PER_PAGE = 1024


class Behind(Exception):
    """Another node has written a snapshot of an entry that this one has yet to read."""


class Unsaved(NamedTuple):
    pages: dict[str, bytes]
    since: int  # the entry of the snapshot that they build on


class Pager:
    """Any method may raise StoreError."""

    def __init__(self, id: str, store: Store, cache: PageCache) -> None:
        self._id = id
        self._store = store
        self._cache = cache
        self.recent: set[Page] = set()  # wanted since the last eviction

    async def fetch(self, pages: Iterable[Page], also: Sequence[str] = ()) -> dict[str, bytes]:
        """Bring these into the cache. Returns what was read, which is as of the cache's `base`.

        Turns go on meanwhile. Raises Behind, or Diverged if the store has rolled back.
        """
        cache, wanted = self._cache, list(pages)
        self.recent.update(wanted)
        keys = {page: codec.key_of(page) for page in wanted if not cache.has(page)}
        if not (keys or also):
            return {}
        while True:
            base = cache.base
            head, found = await self._store.read_pages(self._id, [*keys.values(), *also])
            if head.number < base:
                raise Diverged
            if head.number > cache.head:
                raise Behind
            if head.number >= cache.base:  # or else a snapshot has overtaken the read
                break
        for page, key in keys.items():
            if isinstance(page, str):
                cache.absent.setdefault(page, codec.read_absent(found.get(key)))
            else:
                cache.add_sector(page, codec.read_sector(found.get(key)))
        cache.saved_through(head.number)
        return found

    async def unsaved(self) -> Unsaved:
        """The pages for a snapshot of the cache's `head`. No turn may run meanwhile."""
        cache = self._cache
        base, more = cache.base, _gained(cache.gains, 0, summaries.LEVELS)
        found = await self.fetch(cache.unsaved, [codec.key_of(place) for place in more])
        if cache.base != base:  # another node's snapshot holds some of the gains
            more = _gained(cache.gains, 0, summaries.LEVELS)
        pages = {codec.key_of(at): codec.write_page(s) for at, s in _added(found, more).items()}
        for page in cache.unsaved:
            value = cache.absent[page] if isinstance(page, str) else cache.sectors[page]
            pages[codec.key_of(page)] = codec.write_page(value)
        return Unsaved(pages, cache.base)

    async def draw(
        self, level: int, tiles: Region, touched: Region, payer: Payer | None
    ) -> list[str]:
        """A map, from the store's summaries and the gains since. It caches nothing."""
        gains = self._cache.gains.copy()
        places = list(summaries.pages_for(level, tiles, touched))
        if not places:
            return summaries.draw(level, tiles, {})
        head, found = await self._store.read_pages(self._id, list(map(codec.key_of, places)))
        more = _gained(gains, head.number, range(level, level + 1))
        wanted = {place: more.get(place, {}) for place in places}
        work = partial(_drawn, level, tiles, found, wanted)
        return await sized(_TILES_PER_PAGE * len(found), work, payer)


def _gained(gains: list[Gain], after: int, levels: range) -> dict[Place, Summary]:
    newer: list[tuple[Cell, int]] = [(at, cells) for entry, at, cells in gains if entry > after]
    return summaries.gained(newer, levels)


def _added(found: dict[str, bytes], more: dict[Place, Summary]) -> dict[Place, Summary]:
    return {
        place: summaries.added(codec.read_summary(found.get(codec.key_of(place))), gained)
        for place, gained in more.items()
    }


def _drawn(
    level: int, tiles: Region, found: dict[str, bytes], more: dict[Place, Summary]
) -> list[str]:
    return summaries.draw(level, tiles, _added(found, more))
