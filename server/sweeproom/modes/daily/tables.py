"""The days' tables in the store. Each is a log, to which any node may append."""

import asyncio
import logging
import secrets
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from typing import NamedTuple

import msgspec
from cachetools import LRUCache

from sweeproom import clock
from sweeproom.engine.codec import UnreadableRoom, damaged, pack, unpack
from sweeproom.engine.journal import Journal
from sweeproom.modes.daily.table import Drawn, Event, Removed, Table, shown
from sweeproom.modes.rounds.state import RoundRecord
from sweeproom.protocol.lobby import DailyTable
from sweeproom.store.interface import (
    BEFORE_FIRST,
    Diverged,
    Record,
    Store,
    Stored,
    StoreError,
)
from sweeproom.workers.thread import Payer

logger = logging.getLogger("sweeproom")

PREFIX = "daily:"
LEAST_DAYS = 366  # for which a table is kept, however soon rooms expire

_DAYS_IN_MEMORY = 8
_WEIGHT_OF_AN_ENTRY = 20
_CONTENDED_SECONDS = 0.02
_PATIENCE_SECONDS = 5.0
_RETRY_SECONDS = 1.0
_TRIES = 60
_CLOSING_SECONDS = 0.5

_events = msgspec.msgpack.Decoder(list[Event])


class _Codec(NamedTuple):
    day: str
    history: None = None

    def read_entry(self, data: bytes) -> list[Event]:
        return unpack(data, _events)

    def restore(self, stored: Stored) -> tuple[Table, list[str]]:
        events = [event for _, data in stored.tail for event in self.read_entry(data)]
        if not (events and isinstance(events[0], Drawn)):
            raise damaged()
        table = Table(self.day, events[0])
        table.apply(events)
        return table, []


class _Loaded(NamedTuple):
    table: Table
    journal: Journal[Table, Event]


class DailyTables:
    """The methods that wait may raise StoreError."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._loaded = LRUCache[str, _Loaded](_DAYS_IN_MEMORY)
        self._lock = asyncio.Lock()
        self._reports = deque[tuple[str, RoundRecord]]()
        self._reporting: asyncio.Task[None] | None = None

    async def seed(self, day: str) -> str:
        """Only this stores a day, so looking at an empty table changes nothing."""
        async with self._locked():
            while not (loaded := await self._current(day)):
                first = Record(BEFORE_FIRST.next(), pack([Drawn(secrets.token_bytes(32))]))
                await self._store.create(PREFIX + day, first, clock.now())
            return loaded.table.seed

    async def show(self, day: str, payer: Payer | None = None) -> DailyTable:
        async with self._locked():
            loaded = await self._current(day, payer)
            return shown(day, loaded.table if loaded else None)

    async def remove(self, day: str, id: str) -> bool:
        """False if there is no such result."""
        return await self._append(day, lambda table: [Removed(id)] if table.has(id) else [])

    def report(self, room: str, records: Iterable[RoundRecord]) -> None:
        """Enter these rounds, in the background.

        A room reports again whenever it is loaded, which makes up for a crash in between.
        """
        self._reports += ((room, each) for each in records if each.daily and each.started_at)
        if self._reports and not self._reporting:
            self._reporting = asyncio.create_task(self._enter_reports())

    async def close(self) -> None:
        if reporting := self._reporting:
            await asyncio.wait([reporting], timeout=_CLOSING_SECONDS)
            reporting.cancel()
        self._loaded.clear()
        self._lock = asyncio.Lock()  # the next event loop may be another

    async def _enter_reports(self) -> None:
        """One at a time, so that a failure cannot put a second attempt ahead of the first."""
        try:
            while self._reports:
                await self._enter(*self._reports.popleft())
        finally:
            self._reporting = None

    async def _enter(self, room: str, record: RoundRecord) -> None:
        assert record.daily
        for _ in range(_TRIES):
            try:
                await self._append(record.daily, lambda table: table.news(room, record))
            except UnreadableRoom:
                break
            except StoreError:
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                return
        logger.error("The daily table of %s missed a round, as the store failed.", record.daily)

    @asynccontextmanager
    async def _locked(self) -> AsyncIterator[None]:
        """If the store hangs, those who wait fail together, and not one after another."""
        lock = self._lock
        try:
            await asyncio.wait_for(lock.acquire(), _PATIENCE_SECONDS)
        except TimeoutError:
            raise StoreError("The store is slow to answer for the daily table.") from None
        try:
            yield
        finally:
            lock.release()

    async def _append(self, day: str, decide: Callable[[Table], list[Event]]) -> bool:
        """False if there was nothing to add."""
        async with self._locked():
            try:
                while (loaded := await self._current(day)) and (events := decide(loaded.table)):
                    if await loaded.journal.append(pack(events), events):
                        loaded.table.apply(events)
                        return True
                    await asyncio.sleep(_CONTENDED_SECONDS)
                return False
            finally:
                if peers := self._store.peers:
                    peers.withdraw(PREFIX + day)

    async def _current(self, day: str, payer: Payer | None = None) -> _Loaded | None:
        """As the store has it now."""
        if loaded := self._loaded.pop(day, None):
            try:
                for entry in await loaded.journal.catch_up():
                    loaded.table.apply(entry.events)
            except Diverged:
                loaded = None
        if not loaded:
            journal = Journal[Table, Event](PREFIX + day, self._store, _Codec(day))
            if not (restored := await journal.load(payer, _WEIGHT_OF_AN_ENTRY)):
                return None
            loaded = _Loaded(restored[0], journal)
        self._loaded[day] = loaded
        return loaded
