"""The SQLite store: one connection on one thread, with waiting appends committed together."""

import asyncio
import logging
import sqlite3
from collections import deque
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TypeVar

from sweeproom.store.batching import Batcher
from sweeproom.store.interface import (
    NO_LIMIT,
    NO_PAGES,
    Damaged,
    Diverged,
    Head,
    MetaKey,
    Pages,
    Record,
    Stored,
    StoreError,
    Whole,
)
from sweeproom.store.sqlite import page_queries, queries
from sweeproom.store.sqlite.file import is_corruption, open_to_read, open_to_write
from sweeproom.store.sqlite.upgrade import upgrade
from sweeproom.store.writer_thread import WriterThread

T = TypeVar("T")
_Query = Callable[[sqlite3.Connection], T]
_Results = Sequence[bool | StoreError] | StoreError

logger = logging.getLogger("sweeproom")

PATIENCE = 10.0  # seconds; a stalled disk must not leave players without an answer
_MOST_APPENDS = 190  # five values each, under the 999 that any SQLite takes in a statement
_ROOMS_AT_ONCE = 200


class SqliteStore:
    peers = None

    def __init__(self, path: Path) -> None:
        self.path = path
        self._thread = WriterThread()
        self._appends = Batcher[queries.Append, bool](self._start_commit, _MOST_APPENDS)
        self._commit_timeout: asyncio.TimerHandle | None = None  # of the commit under way
        self._visits = deque[tuple[int, str]]()  # not yet written
        self._unmarks = deque[tuple[str, int, int]]()  # likewise
        # These belong to the thread.
        self._staged: dict[str, int] = {}  # sets of pages, by name
        self._resources = ExitStack()
        self._db: sqlite3.Connection | None = None

    def __str__(self) -> str:
        return str(self.path)

    async def open(self, *, only_to_read: bool = False) -> None:
        await asyncio.wrap_future(self._thread.submit(lambda: self._open(only_to_read)))

    async def close(self) -> None:
        await self._appends.drain()
        await asyncio.wrap_future(self._thread.submit(self._close))
        self._thread.stop()

    async def check(self) -> None:
        await self._run(queries.check)

    async def create(self, room: str, first: Record, now: int) -> bool:
        return await self._run(lambda db: queries.create(db, room, first, now), room)

    def append(
        self, room: str, expected: Head, entry: Record, mark: bytes = b""
    ) -> asyncio.Future[bool]:
        return self._appends.submit((room, expected, entry, mark))

    async def marked(self) -> list[str]:
        return await self._run(queries.marked)

    async def marks(self, room: str) -> dict[Head, bytes]:
        return await self._run(lambda db: queries.marks(db, room), room)

    async def unmark(self, room: str, head: Head) -> None:
        self._unmarks.append((room, *head))
        await self._write_together(self._unmarks, queries.unmark)

    async def load(self, room: str) -> Stored | None:
        return await self._run(lambda db: queries.load(db, room), room)

    async def read(self, room: str, after: Head) -> list[Record]:
        return await self._run(lambda db: queries.read(db, room, after), room)

    async def entries(self, room: str, numbers: range, limit: int = NO_LIMIT) -> list[Record]:
        start, stop = numbers.start, numbers.stop
        return await self._run(lambda db: queries.entries(db, room, start, stop, limit), room)

    async def save_snapshot(
        self,
        room: str,
        snapshot: Record,
        keep: Sequence[range],
        pages: Mapping[str, bytes] = NO_PAGES,
        since: int = 0,
    ) -> bool:
        pages = dict(pages)  # the thread may outlive this call
        return await self._run(
            lambda db: queries.save_snapshot(db, room, snapshot, keep, pages, since), room
        )

    async def read_pages(self, room: str, keys: Sequence[str]) -> Pages:
        return await self._run(lambda db: queries.read_pages(db, room, keys), room)

    async def scan_pages(self, room: str) -> AsyncIterator[dict[str, bytes]]:
        after = ""
        while batch := await self._run(partial(page_queries.scan, room=room, after=after), room):
            after = next(reversed(batch))
            yield batch

    async def changed_pages(self, room: str, since: Head) -> Pages:
        if (unchanged := await self.read_pages(room, ())).head != since:
            raise Diverged
        return unchanged

    async def stage_pages(self, room: str, name: str, pages: Mapping[str, bytes]) -> None:
        def stage(db: sqlite3.Connection) -> None:
            self._staged[name] = page_queries.stage(db, self._staged.get(name), pages)

        await self._run(stage, room)

    async def visit(self, rooms: Sequence[str], now: int) -> None:
        self._visits += ((now, room) for room in rooms)
        await self._write_together(self._visits, queries.visit)

    async def expire(
        self, visited_before: int, prefix: str = "", *, only_unused: bool = False
    ) -> list[str]:
        expired, after = [], ""
        # A few rooms at a time, so that moves are committed in between.
        while visits := await self.page(after, _ROOMS_AT_ONCE, prefix):
            after, old = max(visits), [room for room, at in visits.items() if at < visited_before]
            if old and only_unused:
                old = await self._run(partial(queries.unused, rooms=old))
            for room in old:
                try:
                    query = partial(queries.delete, room=room, visited_before=visited_before)
                    if await self._run(query, room):
                        expired.append(room)
                except Damaged:
                    logger.warning("An expired room in %s is damaged, and cannot be deleted.", self)
        await self._collect_garbage()
        return expired

    async def delete(self, room: str) -> bool:
        return await self._run(lambda db: queries.delete(db, room), room)

    async def page(
        self, after: str, limit: int, prefix: str = "", part: str = ""
    ) -> dict[str, int]:
        return await self._run(lambda db: queries.page(db, after, limit, prefix, part))

    async def rooms(self) -> dict[str, int]:
        return await self._run(queries.rooms)

    async def install(self, room: str, whole: Whole, replacing: Head | None) -> bool:
        def query(db: sqlite3.Connection) -> bool:
            return queries.install(db, room, whole, replacing, self._staged.pop(whole.pages, None))

        job = partial(self._execute, query, room)
        # No player is waiting, and a long log takes as long as it takes.
        return await asyncio.wrap_future(self._thread.submit(job))

    async def meta(self, key: MetaKey) -> bytes:
        return await self._run(lambda db: queries.meta(db, key))

    async def set_meta(self, key: MetaKey, value: bytes, *, replace: bool = True) -> None:
        await self._run(lambda db: queries.set_meta(db, key, value, replace))

    async def compact(self) -> None:
        job = partial(self._execute, queries.compact, "")
        await asyncio.wrap_future(self._thread.submit(job))  # however long that takes

    async def _write_together(
        self, waiting: deque[T], write: Callable[[sqlite3.Connection, list[T]], None]
    ) -> None:
        """Or a move would wait behind a sync for each."""

        def all_waiting(db: sqlite3.Connection) -> None:
            if rows := [waiting.popleft() for _ in range(len(waiting))]:
                write(db, rows)

        await self._run(all_waiting)

    async def _collect_garbage(self) -> None:
        """The pages of deleted rooms go here, a batch at a time, with moves in between."""
        while await self._run(lambda db: page_queries.collect_garbage(db, self._staged.values())):
            pass

    async def _run(self, query: _Query[T], room: str = "") -> T:
        try:
            async with asyncio.timeout(PATIENCE):
                job = partial(self._execute, query, room)
                return await asyncio.wrap_future(self._thread.submit(job))
        except TimeoutError:
            raise self._timed_out() from None

    def _start_commit(self, appends: list[queries.Append]) -> None:
        loop = asyncio.get_running_loop()

        def commit() -> None:  # on the thread
            if self._commit_timeout is timeout:
                results = self._commit(appends)
                try:  # noqa: SIM105 (`suppress` would add three calls to each commit)
                    loop.call_soon_threadsafe(finish, results)
                except RuntimeError:  # the loop has closed
                    pass

        def finish(results: _Results | None = None) -> None:
            if self._commit_timeout is timeout:  # or it has been answered already
                self._commit_timeout = None
                timeout.cancel()
                self._appends.complete(self._timed_out() if results is None else results)

        self._commit_timeout = timeout = loop.call_later(PATIENCE, finish)
        self._thread.post(commit)

    def _timed_out(self) -> StoreError:
        return StoreError(f"The store {self.path} did not answer in {PATIENCE:g} s.")

    # The rest runs on the thread.

    def _commit(self, appends: list[queries.Append]) -> _Results:
        try:
            return self._execute(lambda db: queries.append(db, appends), appends[0][0])
        except Damaged as damage:
            if len(appends) == 1:
                return [damage]
            alone = (self._commit([append]) for append in appends)  # so that only its room fails
            return [each if isinstance(each, StoreError) else each[0] for each in alone]
        except Exception as error:  # whatever it is, no room may be left waiting
            return StoreError(str(error) or repr(error))

    def _execute(self, query: _Query[T], room: str) -> T:
        """`room` is the one that corruption is laid to."""
        if self._db is None:
            raise StoreError(f"The store {self.path} is not open.")
        try:
            return query(self._db)
        except sqlite3.Error as error:
            if room and is_corruption(error):
                raise Damaged(queries.DAMAGED) from None
            raise StoreError(f"The store {self.path} failed: {error}.") from None

    def _open(self, only_to_read: bool) -> None:
        if self._db is not None:
            return
        path = self.path.resolve()
        with ExitStack() as stack:
            if only_to_read:
                db = stack.enter_context(open_to_read(path))
            else:
                db = stack.enter_context(open_to_write(path))
                upgrade(db, path)
            self._db, self._resources = db, stack.pop_all()

    def _close(self) -> None:
        self._db = None
        self._resources.close()
