"""Carrying a room from one store to another."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from sweeproom.store.interface import (
    BEFORE_FIRST,
    Damaged,
    Diverged,
    Head,
    Record,
    Store,
    Stored,
    StoreError,
    Whole,
    prefix_of,
)

Result = Literal[
    "copied", "there", "updated", "ahead", "replaced", "gone", "differs", "longer", "damaged"
]
CONFLICTS: tuple[Result, ...] = ("differs", "longer")

_ENTRIES_AT_ONCE = 1000
_TRIES = 5
_TRIES_AT_THE_LOG = 50  # each is short, as the pages stay


def in_order(visits: dict[str, int]) -> list[tuple[str, int]]:
    """Rooms come first. A result that leaves one meanwhile is then found in the logs it went to."""
    return sorted(visits.items(), key=lambda visit: (prefix_of(visit[0]), visit[0]))


async def copy_room(
    room: str, visited_at: int, source: Store, target: Store, overwrite: bool
) -> Result:
    """The room arrives whole or not at all. No move in the target is lost unless `overwrite`."""
    for _ in range(_TRIES):
        try:
            ours = await source.load(room)
        except Damaged:
            return "damaged"
        if ours is None:
            return "gone"
        result, theirs = await _compare(room, ours.head, source, target)
        if overwrite and result in CONFLICTS:
            result = "replaced"
        if result not in ("copied", "updated", "replaced"):
            return result

        try:
            whole = await _Transfer(room, source, target, ours).run(visited_at)
        except Diverged:
            continue
        except Damaged:
            return "damaged"
        if not whole.entries:
            return "damaged"
        if await target.install(room, whole, theirs):
            return result
    raise StoreError(f"The room {room} keeps changing. Stop the servers, and copy again.")


async def rewrite_room(
    room: str, visited_at: int, store: Store, rewrite: Callable[[bytes], bytes]
) -> None:
    """Replace each record's data, all at once."""

    def rewritten(record: Record) -> Record:
        return Record(record.head, rewrite(record.data))

    for _ in range(_TRIES):
        if (stored := await store.load(room)) is None:
            return
        records = filter(None, [stored.snapshot, *await _log(store, room, stored.head)])
        if all(rewritten(record) == record for record in records):
            return
        with suppress(Diverged):
            whole = await _Transfer(room, store, store, stored).run(visited_at)
            snapshot, log = whole.snapshot and rewritten(whole.snapshot), whole.entries
            whole = whole._replace(snapshot=snapshot, entries=[*map(rewritten, log)])
            if log and await store.install(room, whole, log[-1].head):
                return
    raise StoreError("A room keeps changing.")


class _Transfer:
    """Pages go to the target a batch at a time, and go again if a snapshot rewrites them."""

    def __init__(self, room: str, source: Store, target: Store, stored: Stored) -> None:
        self._room, self._source, self._target = room, source, target
        self._saved = _saved(stored)  # the snapshot that the staged pages belong to
        self._name = ""

    async def run(self, visited_at: int) -> Whole:
        """Raises Diverged if it loses track of the source."""
        async for pages in self._source.scan_pages(self._room):
            await self._stage(pages)
            await self._catch_up()
        for _ in range(_TRIES_AT_THE_LOG):
            if (stored := await self._source.load(self._room)) is None:
                break
            log = await _log(self._source, self._room, stored.head)
            # A new snapshot may have trimmed the log while it was being read.
            await self._catch_up()
            if self._saved == _saved(stored):
                marks = (await self._source.marks(self._room)).items()
                copied = {head: mark for head, mark in marks if head <= stored.head}
                return Whole(stored.snapshot, log, visited_at, self._name, copied)
        raise Diverged

    async def _catch_up(self) -> None:
        self._saved, pages = await self._source.changed_pages(self._room, self._saved)
        await self._stage(pages)

    async def _stage(self, pages: dict[str, bytes]) -> None:
        if pages:
            self._name = self._name or secrets.token_hex(8)
            await self._target.stage_pages(self._room, self._name, pages)


def _saved(stored: Stored) -> Head:
    return stored.snapshot.head if stored.snapshot else BEFORE_FIRST


async def _compare(
    room: str, ours: Head, source: Store, target: Store
) -> tuple[Result, Head | None]:
    """What is to become of the room, and its head in the target."""
    try:
        stored = await target.load(room)
    except Damaged as damage:
        if damage.head is None:  # then it cannot be replaced either
            raise StoreError(f"The store {target} is corrupt. Copy to another.") from None
        return "differs", damage.head
    if stored is None:
        return "copied", None
    theirs = stored.head
    if theirs == ours:
        return "there", theirs
    if theirs.number <= ours.number:
        same_past = await _head_at(source, room, theirs.number) == theirs
        return "updated" if same_past else "differs", theirs
    if (then := await _head_at(target, room, ours.number)) is None:
        return "longer", theirs  # the entry that would tell has been trimmed
    return "ahead" if then == ours else "differs", theirs


async def _head_at(store: Store, room: str, number: int) -> Head | None:
    found = await store.entries(room, range(number, number + 1))
    return found[0].head if found else None


async def _log(store: Store, room: str, head: Head) -> list[Record]:
    log: list[Record] = []
    rest = range(1, head.number + 1)
    while rest and (found := await store.entries(room, rest, _ENTRIES_AT_ONCE)):
        log += found
        rest = range(found[-1].head.number + 1, rest.stop)
    return log
