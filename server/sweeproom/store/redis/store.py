"""Rooms in Redis or Valkey. `operations.lua` has the keys, and does the work."""

import asyncio
import secrets
import struct
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress

from redis.exceptions import ResponseError

from sweeproom.store.interface import (
    BEFORE_FIRST,
    NO_LIMIT,
    NO_PAGES,
    PAGES_AT_ONCE,
    Damaged,
    Deleted,
    Diverged,
    Head,
    MetaKey,
    Pages,
    Record,
    Stored,
    Whole,
    following,
    gaps,
)
from sweeproom.store.redis.address import Address, command, pairs
from sweeproom.store.redis.client import ScriptClient, Word, read_head, write_head
from sweeproom.store.redis.leases import Leases
from sweeproom.store.redis.listing import Listing, scan
from sweeproom.store.redis.peers import RedisPeers

_LOST, _LANDED, _WAIT = range(3)
_WAIT_SECONDS = 0.005
_ENTRIES_AT_ONCE = 200


class RedisStore:
    def __init__(self, url: str) -> None:
        self.exists = False  # once it is open: whether a server had used it before
        self._client = ScriptClient(Address(url))
        self._leases = Leases(self._client)
        self._listing = Listing(self._client)
        self.peers = RedisPeers(self._client, self._leases)
        self._staged: set[str] = set()  # names
        self._is_open = False
        self._opening = asyncio.Lock()

    def __str__(self) -> str:
        return str(self._client.address)

    async def open(self, *, only_to_read: bool = False) -> None:
        async with self._opening:
            if not self._is_open:
                try:
                    self.exists = await self._client.open(only_to_read)
                    if not only_to_read:
                        await self.check()
                        await self.peers.open()
                except BaseException:
                    await self._disconnect()
                    raise
                self._is_open = True

    async def close(self) -> None:
        self._is_open = False
        self._opening = asyncio.Lock()  # the next event loop may be another
        await self._disconnect()

    async def check(self) -> None:
        await self._client.call("check")

    async def create(self, room: str, first: Record, now: int) -> bool:
        return bool(await self._client.call("create", room, *_words(first), now))

    async def append(self, room: str, expected: Head, entry: Record, mark: bytes = b"") -> bool:
        lease = self._leases.duration(room)
        result = await self._client.call(
            "append", room, write_head(expected), *_words(entry), lease, mark
        )
        if result == _LANDED:
            self._leases.won(room)
        elif result == _LOST:
            self._leases.lost(room)
        else:
            await asyncio.sleep(_WAIT_SECONDS)
        return bool(result == _LANDED)

    async def marked(self) -> list[str]:
        return [room.decode() for room in await self._client.call("marked")]

    async def marks(self, room: str) -> dict[Head, bytes]:
        return dict(sorted(_records(await self._client.call("marks", room))))

    async def unmark(self, room: str, head: Head) -> None:
        await self._client.call("unmark", room, write_head(head))

    async def load(self, room: str) -> Stored | None:
        head, snapshot_head, snapshot, flat = await self._client.call("load", room)
        if head is None:
            return None
        saved = Record(read_head(snapshot_head), snapshot) if snapshot_head else None
        stored = Stored(saved, _records(flat))
        length = stored.head.number - (saved.head if saved else BEFORE_FIRST).number
        if stored.head != read_head(head) or length != len(stored.tail):
            raise Damaged(
                "The store has lost part of the room. Does Redis evict keys?", read_head(head)
            )
        return stored

    async def read(self, room: str, after: Head) -> list[Record]:
        if (flat := await self._client.call("read", room, write_head(after))) is None:
            raise Deleted
        return following(after, _records(flat))

    async def entries(self, room: str, numbers: range, limit: int = NO_LIMIT) -> list[Record]:
        ends = numbers.start, numbers.stop - 1
        return _records(await self._client.call("entries", room, *ends, limit))

    async def save_snapshot(
        self,
        room: str,
        snapshot: Record,
        keep: Sequence[range],
        pages: Mapping[str, bytes] = NO_PAGES,
        since: int = 0,
    ) -> bool:
        ends = [end for gap in gaps(keep, snapshot.head.number) for end in (gap[0], gap[-1])]
        words = *_words(snapshot), since, _pack_pages(pages), *ends
        return bool(await self._client.call("save_snapshot", room, *words))

    async def read_pages(self, room: str, keys: Sequence[str]) -> Pages:
        return _pages(*await self._client.call("read_pages", room, _pack(keys)))

    async def scan_pages(self, room: str) -> AsyncIterator[dict[str, bytes]]:
        cursor = None
        while cursor != b"0":
            words = cursor or b"0", PAGES_AT_ONCE
            cursor, flat = await self._client.call("scan_pages", room, *words)
            if flat:
                yield _pages(None, flat).found

    async def changed_pages(self, room: str, since: Head) -> Pages:
        if (reply := await self._client.call("changed_pages", room, write_head(since))) is None:
            raise Diverged
        return _pages(*reply)

    async def stage_pages(self, room: str, name: str, pages: Mapping[str, bytes]) -> None:
        await self._client.call(
            "stage_pages", room, name, int(name in self._staged), _pack_pages(pages)
        )
        self._staged.add(name)

    async def visit(self, rooms: Sequence[str], now: int) -> None:
        for visit in [self._client.call("visit", room, now) for room in rooms]:
            await visit

    async def expire(
        self, visited_before: int, prefix: str = "", *, only_unused: bool = False
    ) -> list[str]:
        expired: list[str] = []
        cursor = None
        while cursor != b"0":
            words = visited_before, int(only_unused), cursor or b"0"
            cursor, some = await self._client.call("expire_some", prefix, *words)
            expired += map(bytes.decode, some)
        return expired

    async def delete(self, room: str) -> bool:
        return bool(await self._client.call("delete", room, secrets.token_hex(8)))

    async def page(
        self, after: str, limit: int, prefix: str = "", part: str = ""
    ) -> dict[str, int]:
        return await self._listing.page(after, limit, prefix, part)

    async def rooms(self) -> dict[str, int]:
        return {room: at async for piece in scan(self._client) for room, at in piece.items()}

    async def install(self, room: str, whole: Whole, replacing: Head | None) -> bool:
        copy, log = secrets.token_hex(8), whole.entries
        for start in range(0, len(log), _ENTRIES_AT_ONCE):
            piece = log[start : start + _ENTRIES_AT_ONCE]
            await self._client.call(
                "stage", room, copy, *(w for each in piece for w in _words(each))
            )
        heads = write_head(replacing) if replacing else b"", write_head(log[-1].head)
        snapshot = _words(whole.snapshot) if whole.snapshot else ()
        marks = _pack([w for head, mark in whole.marks.items() for w in (write_head(head), mark)])
        words: tuple[Word, ...] = (copy, len(log), whole.pages, *heads, whole.visited_at, marks)
        self._staged.discard(whole.pages)
        return bool(await self._client.call("install", room, *words, *snapshot))

    async def meta(self, key: MetaKey) -> bytes:
        return await self._client.call("meta", key) or b""

    async def set_meta(self, key: MetaKey, value: bytes, *, replace: bool = True) -> None:
        await self._client.call("set_meta", key, value, int(replace))

    async def compact(self) -> None:
        connection = self._client.address.connection()
        try:
            async with self._client.address.guarded():
                with suppress(ResponseError):  # it is under way, or not ours to ask for
                    await command(connection, "BGREWRITEAOF")  # which no script may call
        finally:
            await connection.disconnect(nowait=True)

    async def _disconnect(self) -> None:
        await self.peers.close()
        await self._client.close()


def _words(record: Record) -> tuple[Word, Word]:
    return write_head(record.head), record.data


def _pack(words: Sequence[str | bytes]) -> bytes:
    """As one argument, since Lua can unpack only a few thousand."""
    parts = [struct.pack(">I", len(data)) + data for data in map(_encoded, words)]
    return b"".join(parts)


def _encoded(word: str | bytes) -> bytes:
    return word.encode() if isinstance(word, str) else word


def _pack_pages(pages: Mapping[str, bytes]) -> bytes:
    return _pack([word for page in pages.items() for word in page])


def _pages(head: bytes | None, flat: list[bytes]) -> Pages:
    found = {key.decode(): data for key, data in pairs(flat)}
    return Pages(read_head(head) if head else BEFORE_FIRST, found)


def _records(flat: list[bytes]) -> list[Record]:
    return [Record(read_head(head), data) for head, data in pairs(flat)]
