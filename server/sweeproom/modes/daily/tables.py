"""The days' tables in the store. Each is a log, to which any node may append."""

import asyncio
import logging
import secrets
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass

import msgspec

from sweeproom.engine import clock
from sweeproom.engine.codec import UnreadableRoom, damaged, pack, unpack
from sweeproom.modes.daily.table import Drawn, Event, Removed, Table, shown
from sweeproom.modes.rounds.state import RoundRecord
from sweeproom.protocol.lobby import DailyTable
from sweeproom.store.interface import BEFORE_FIRST, Diverged, Head, Record, Store, StoreError
from sweeproom.workers.thread import Payer, sized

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


@dataclass(slots=True)
class _Loaded:
    table: Table
    head: Head


class DailyTables:
    """The methods that wait may raise StoreError."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._loaded: dict[str, _Loaded] = {}  # the one used last comes last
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
                    entry = Record(loaded.head.next(), pack(events))
                    if await self._store.append(PREFIX + day, loaded.head, entry):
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
                _replay(loaded, await self._store.read(PREFIX + day, loaded.head))
            except Diverged:
                loaded = None
        if not loaded:
            if not (stored := await self._store.load(PREFIX + day)):
                return None
            log = stored.tail
            loaded = await sized(_WEIGHT_OF_AN_ENTRY * len(log), lambda: _restored(day, log), payer)
        self._loaded[day] = loaded
        if len(self._loaded) > _DAYS_IN_MEMORY:
            del self._loaded[next(iter(self._loaded))]
        return loaded


def _read(record: Record) -> list[Event]:
    return unpack(record.data, _events)


def _restored(day: str, log: list[Record]) -> _Loaded:
    match _read(log[0]) if log else None:
        case [Drawn() as drawn]:
            loaded = _Loaded(Table(day, drawn), log[0].head)
        case _:
            raise damaged()
    _replay(loaded, log[1:])
    return loaded


def _replay(loaded: _Loaded, entries: list[Record]) -> None:
    for entry in entries:
        for event in _read(entry):
            loaded.table.apply(event)
        loaded.head = entry.head
