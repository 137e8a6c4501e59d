"""Small logs that no actor owns, such as a player's record. Any node may append to one."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from time import monotonic
from typing import Any, Generic, Protocol, TypeVar
from weakref import WeakValueDictionary

import msgspec
from cachetools import LRUCache

from sweeproom import clock
from sweeproom.engine.codec import pack, unpack
from sweeproom.engine.journal import Journal
from sweeproom.store.interface import (
    BEFORE_FIRST,
    NO_PAGES,
    Diverged,
    Record,
    Store,
    Stored,
    StoreError,
    Whole,
)
from sweeproom.workers.thread import sized

SNAPSHOT_EVERY = 50  # events, and more for a big state
_CACHED_ITEMS, _ITEMS_OF_A_LOG = 100_000, 10
_ITEMS_PER_EVENT = 10  # a snapshot is written for no fewer events than that share of it
_WEIGHT_OF_AN_ITEM = 5
_CONTENDED_SECONDS = 0.02
_PATIENCE_SECONDS = 5.0


class LogState(Protocol):
    """A struct, stored as it is for a snapshot. With no arguments, it is that of an empty log."""

    def apply(self, event: Any) -> None: ...

    def size(self) -> int:
        """The items that it holds, each of a few hundred bytes."""


State = TypeVar("State", bound=LogState)
T = TypeVar("T")


class _Codec(Generic[State]):
    history = None

    def __init__(self, kind: type[State], events: Any) -> None:
        self.kind = kind
        self._snapshots = msgspec.msgpack.Decoder(kind)
        self._entries = msgspec.msgpack.Decoder(list[events])

    def read_entry(self, data: bytes) -> list[Any]:
        return unpack(data, self._entries)

    def restore(self, stored: Stored) -> tuple[State, list[str]]:
        state = unpack(stored.snapshot.data, self._snapshots) if stored.snapshot else self.kind()
        for _, data in stored.tail:
            for event in self.read_entry(data):
                state.apply(event)
        return state, []


class Log(Generic[State]):
    """One log as of a moment. A method raises Diverged if the log has moved on since."""

    def __init__(self, id: str, store: Store, journal: Journal[State, Any], state: State) -> None:
        self.id, self.journal, self.state = id, journal, state
        self.checked_at = monotonic()
        self._store = store

    @property
    def exists(self) -> bool:
        return self.journal.head != BEFORE_FIRST

    async def append(self, *events: Any, mark: bytes = b"") -> None:
        """The first entry makes the log, and cannot have a mark."""
        if not self.exists:
            first = Record(BEFORE_FIRST.next(), pack(events))
            if not await self._store.create(self.id, first, clock.now()):
                raise Diverged
            self.journal.head = first.head
        elif not await self.journal.append(pack(events), events, mark):
            raise Diverged
        for event in events:
            self.state.apply(event)

    async def read_pages(self, keys: Sequence[str]) -> dict[str, bytes]:
        head, found = await self._store.read_pages(self.id, keys)
        if head != self.journal.saved:
            raise Diverged
        return found

    async def save(self, pages: Mapping[str, bytes] = NO_PAGES) -> bool:
        """Store a snapshot, in place of every entry but the last."""
        data = await sized(_WEIGHT_OF_AN_ITEM * self.state.size(), lambda: pack(self.state))
        return await self.journal.save(data, [], pages, self.journal.saved.number)


class SharedLogs(Generic[State]):
    """The logs whose ids have one prefix. The methods that wait may raise StoreError."""

    def __init__(
        self,
        store: Store,
        prefix: str,
        kind: type[State],
        events: Any,
        save: Callable[[Log[State]], Awaitable[bool]] = Log.save,
    ) -> None:
        self._store, self.prefix, self._save = store, prefix, save
        self._codec = _Codec(kind, events)
        self._cache = LRUCache[Any, Log[State]](_CACHED_ITEMS, _size_of)
        self._locks = WeakValueDictionary[str, asyncio.Lock]()
        self.on_announced: Callable[[str], None] = lambda id: None
        if store.peers:
            store.peers.on_broadcast(prefix.encode(), self._hear)

    async def read(self, id: str, max_age: float = 0) -> State:
        """With other nodes, it may be `max_age` seconds behind them. It changes in place."""
        log = self._cache.get(id)
        if log and (not self._store.peers or monotonic() - log.checked_at < max_age):
            return log.state

        async def state_of(log: Log[State]) -> State:
            return log.state

        return await self.use(id, state_of)

    async def update(self, id: str, decide: Callable[[State], Sequence[Any]]) -> State:
        """Append the events, if any, that follow from the latest state."""

        async def append(log: Log[State]) -> State:
            if events := decide(log.state):
                await log.append(*events)
            return log.state

        return await self.use(id, append)

    async def use(self, id: str, work: Callable[[Log[State]], Awaitable[T]]) -> T:
        """Run `work` alone on the latest log, and again if another node gets in first."""
        lock = self._locks.setdefault(id, asyncio.Lock())
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await lock.acquire()
        except TimeoutError:  # so that if the store hangs, those who wait fail together
            raise StoreError("The store is slow to answer.") from None
        try:
            while True:
                try:
                    return await self._try(id, work)
                except Diverged:
                    await asyncio.sleep(_CONTENDED_SECONDS)
        finally:
            lock.release()
            if peers := self._store.peers:
                peers.withdraw(self.prefix + id)

    async def replace(self, id: str, *events: Any) -> None:
        """Begin the log again with these events, all at once."""

        async def install(log: Log[State]) -> None:
            whole = Whole(None, [Record(BEFORE_FIRST.next(), pack(events))], clock.now())
            self.forget(id)
            if log.exists and not await self._store.install(log.id, whole, log.journal.head):
                raise Diverged

        await self.use(id, install)

    async def delete(self, id: str) -> None:
        async def delete(log: Log[State]) -> None:
            self.forget(id)
            await self._store.delete(log.id)

        await self.use(id, delete)

    async def announce(self, id: str) -> None:
        """Have every node act on a change at once."""
        self.on_announced(id)
        if peers := self._store.peers:
            await peers.broadcast(self.prefix.encode(), id.encode())

    def _hear(self, id: bytes) -> None:
        self.forget(id.decode())
        self.on_announced(id.decode())

    def forget(self, id: str) -> None:
        """The log has changed in the store, and not through this."""
        self._cache.pop(id, None)

    async def close(self) -> None:
        self._cache.clear()

    async def _try(self, id: str, work: Callable[[Log[State]], Awaitable[T]]) -> T:
        try:
            log = await self._latest(id)
            result = await work(log)
        except (StoreError, Diverged, asyncio.CancelledError):  # a write may yet land
            self.forget(id)
            raise
        if self._cache.get(id) is not log:
            return result
        if log.journal.unsaved >= SNAPSHOT_EVERY + log.state.size() // _ITEMS_PER_EVENT:
            self.forget(id)
            try:
                if not await self._save(log):
                    return result
            except (StoreError, Diverged):  # the entries hold it all
                return result
        self._cache[id] = log  # at its new size
        return result

    async def _latest(self, id: str) -> Log[State]:
        log = self._cache.get(id)
        if log and not self._store.peers:
            return log
        if log and log.exists:
            try:
                checked_at = monotonic()
                for entry in await log.journal.catch_up():
                    for event in entry.events:
                        log.state.apply(event)
                log.checked_at = checked_at
                return log
            except Diverged:
                pass
        journal = Journal[State, Any](self.prefix + id, self._store, self._codec, spared=0)
        loaded = await journal.load(None, _WEIGHT_OF_AN_ITEM)
        state = loaded[0] if loaded else self._codec.kind()
        self._cache[id] = log = Log(self.prefix + id, self._store, journal, state)
        return log


def _size_of(log: Log[Any]) -> int:
    """Even the biggest leaves space for others."""
    return min(_ITEMS_OF_A_LOG + int(log.state.size()), _CACHED_ITEMS // 4)
