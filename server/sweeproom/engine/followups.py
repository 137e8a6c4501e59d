"""Work that must follow an entry, whatever crashes: a transactional outbox.

The entry is stored together with a *mark*, which is cleared once the work is done. Any node sweeps
up the marks that are left. So the work may be done more than once, and must come to the same.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from sweeproom import clock
from sweeproom.engine.tasks import wind_down
from sweeproom.refusal import Refusal
from sweeproom.store.interface import Head, Store, StoreError, prefix_of

logger = logging.getLogger("sweeproom")

SWEEP_SECONDS = 3.0
MOST_AT_ONCE = 1000  # the rest wait in the store
_LONGEST_WAIT = 200  # sweeps between two tries
_SWEEPS_UNREAD = 10  # for a log whose known marks are all waiting, as when a hook is broken
_FLUSHING_SECONDS = 2.0

Work = Callable[[str, bytes], Awaitable[None]]  # takes a log's id and the mark
_Key = tuple[str, Head]


class TryLater(Exception):
    """The log has the cause."""


class _Waiting(NamedTuple):
    until: int  # the number of a sweep
    failures: int = 0


class Followups:
    def __init__(self, store: Store) -> None:
        self.work: dict[str, Work] = {}  # by the prefix of an id
        self._store = store
        self._running: dict[_Key, asyncio.Task[None]] = {}
        self._waiting: dict[str, dict[Head, _Waiting]] = {}
        self._sweeps = 0
        self._sweeper: asyncio.Task[None] | None = None

    def open(self) -> None:
        self._waiting, self._sweeper = {}, asyncio.create_task(self._keep_sweeping())

    def sweep_now(self) -> None:
        if self._sweeper:
            self._sweeper.cancel()
            self.open()

    def start(self, id: str, head: Head, mark: bytes) -> None:
        if (id, head) not in self._running and len(self._running) < MOST_AT_ONCE:
            self._running[id, head] = asyncio.create_task(self._run(id, head, mark))

    async def flush(self, id: str) -> None:
        """Do a log's work now, and wait a while for it."""
        marks = await self._store.marks(id)
        for head, mark in marks.items():
            self.start(id, head, mark)
        if tasks := [self._running[id, head] for head in marks if (id, head) in self._running]:
            await asyncio.wait(tasks, timeout=_FLUSHING_SECONDS)

    async def close(self) -> None:
        if sweeper := self._sweeper:
            self._sweeper = None
            sweeper.cancel()
        await wind_down(self._running.values())
        self._running = {}

    async def _keep_sweeping(self) -> None:
        patience = 0
        while True:
            with suppress(StoreError):  # the rooms report a failing store
                await self._sweep(patience)
            await clock.sleep(SWEEP_SECONDS)
            self._sweeps += 1
            patience = 1 if self._store.peers else 0  # a new mark may be in another node's hands

    async def _sweep(self, patience: int) -> None:
        marked = await self._store.marked()
        self._waiting = {id: self._waiting.get(id, {}) for id in marked}
        for id in marked:
            due = min((each.until for each in self._waiting[id].values()), default=0)
            if due > self._sweeps and self._sweeps % _SWEEPS_UNREAD:
                continue
            marks, known = await self._store.marks(id), self._waiting[id]
            new = _Waiting(self._sweeps + patience)
            self._waiting[id] = waiting = {head: known.get(head, new) for head in marks}
            for head, mark in marks.items():
                if waiting[head].until <= self._sweeps:
                    self.start(id, head, mark)

    async def _run(self, id: str, head: Head, mark: bytes) -> None:
        try:
            await self.work[prefix_of(id)](id, mark)
            await self._store.unmark(id, head)
        except (StoreError, Refusal, TryLater):
            self._back_off(id, head)
        except Exception:
            logger.exception("Reporting a result met a fault. It will be tried again.")
            self._back_off(id, head)
        finally:
            self._running.pop((id, head), None)

    def _back_off(self, id: str, head: Head) -> None:
        waiting = self._waiting.setdefault(id, {})
        failures = waiting[head].failures if head in waiting else 0
        waiting[head] = _Waiting(self._sweeps + min(2**failures, _LONGEST_WAIT), failures + 1)
