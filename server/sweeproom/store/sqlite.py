"""The SQLite store: one connection on one thread, with waiting appends committed together."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sweeproom.store import sqlite_queries as queries
from sweeproom.store.batching import Batcher
from sweeproom.store.interface import Head, Record, Stored, StoreError, Whole
from sweeproom.store.sqlite_file import claim

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE = 10.0  # seconds; a stalled disk must not leave players without an answer
_MOST_APPENDS = 190  # five values each, under the 999 that any SQLite takes in a statement


class SqliteStore:
    peers = None

    def __init__(self, path: Path) -> None:
        self.path = path
        self._thread = _new_thread()
        self._claim = ExitStack()
        self._db: sqlite3.Connection | None = None
        self._appends = Batcher(self._commit, _MOST_APPENDS)

    def __str__(self) -> str:
        return str(self.path)

    async def open(self, *, only_to_read: bool = False) -> None:
        await asyncio.wrap_future(self._thread.submit(self._open))

    async def close(self) -> None:
        await self._appends.finish()
        await asyncio.wrap_future(self._thread.submit(self._close))
        # An executor starts its thread on first use, so a closed store holds none.
        done, self._thread = self._thread, _new_thread()
        done.shutdown()

    async def check(self) -> None:
        await self._run(queries.check)

    async def create(self, room: str, first: Record, now: int) -> bool:
        return await self._run(queries.create, room, first, now)

    async def append(self, room: str, expected: Head, entry: Record) -> bool:
        return await self._appends.ask((room, expected, entry))

    async def load(self, room: str) -> Stored | None:
        return await self._run(queries.load, room)

    async def read(self, room: str, after: Head) -> list[Record]:
        return await self._run(queries.read, room, after)

    async def entries(self, room: str, numbers: range) -> list[Record]:
        return await self._run(queries.entries, room, numbers.start, numbers.stop)

    async def save_snapshot(self, room: str, snapshot: Record, keep: Sequence[range]) -> None:
        await self._run(queries.save_snapshot, room, snapshot, keep)

    async def visit(self, rooms: Sequence[str], now: int) -> None:
        await self._run(queries.visit, rooms, now)

    async def expire(self, visited_before: int) -> None:
        # A room at a time, so that moves are committed in between.
        while await self._run(queries.expire_one, visited_before):
            pass

    async def rooms(self) -> dict[str, int]:
        return await self._run(queries.rooms)

    async def install(self, room: str, whole: Whole, replacing: Head | None) -> bool:
        # No player is waiting, and a long log takes as long as it takes.
        return await self._run_to_its_end(lambda db: queries.install(db, room, whole, replacing))

    async def _commit(self, appends: list[tuple[str, Head, Record]]) -> list[bool]:
        return await self._run(queries.append, appends)

    async def _run(
        self,
        query: Callable[Concatenate[sqlite3.Connection, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        try:
            async with asyncio.timeout(PATIENCE):
                return await self._run_to_its_end(lambda db: query(db, *args, **kwargs))
        except TimeoutError:
            raise StoreError(f"The store {self.path} did not answer in {PATIENCE:g} s.") from None

    async def _run_to_its_end(self, query: Callable[[sqlite3.Connection], T]) -> T:
        def work() -> T:
            if self._db is None:
                raise StoreError(f"The store {self.path} is not open.")
            return query(self._db)

        try:
            return await asyncio.wrap_future(self._thread.submit(work))
        except sqlite3.Error as error:
            raise StoreError(f"The store {self.path} failed: {error}.") from None

    def _open(self) -> None:
        if self._db is None:
            self._db = self._claim.enter_context(claim(self.path))

    def _close(self) -> None:
        self._db = None
        self._claim.close()


def _new_thread() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, thread_name_prefix="sweeproom-store")
