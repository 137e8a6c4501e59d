"""Carrying a room from one store to another."""

from typing import Literal

from sweeproom.store.interface import Head, Record, Store, StoreError, Whole

Result = Literal["copied", "there", "updated", "ahead", "replaced", "conflict", "gone"]

_ENTRIES_AT_ONCE = 1000
_TRIES = 5


async def copy_room(
    room: str, visited_at: int, source: Store, target: Store, overwrite: bool
) -> Result:
    """The room arrives whole or not at all. No move in the target is lost unless `overwrite`."""
    for _ in range(_TRIES):
        ours, theirs = await source.load(room), await target.load(room)
        result: Result
        if ours is None:
            return "gone"
        if theirs is None:
            result = "copied"
        elif theirs.head == ours.head:
            return "there"
        elif await _holds(source, room, theirs.head):
            result = "updated"
        elif await _holds(target, room, ours.head):
            return "ahead"
        elif overwrite:
            result = "replaced"
        else:
            return "conflict"

        whole = Whole(ours.snapshot, await _log(source, room, ours.head), visited_at)
        # A new snapshot may have trimmed the log while it was being read.
        after = await source.load(room)
        intact = after and after.snapshot == ours.snapshot and whole.entries
        if intact and await target.install(room, whole, theirs.head if theirs else None):
            return result
    raise StoreError(f"The room {room} keeps changing. Stop the servers, and copy again.")


async def _holds(store: Store, room: str, head: Head) -> bool:
    found = await store.entries(room, range(head.number, head.number + 1))
    return [entry.head for entry in found] == [head]


async def _log(store: Store, room: str, head: Head) -> list[Record]:
    numbers, log = range(1, head.number + 1), []
    for start in range(0, len(numbers), _ENTRIES_AT_ONCE):
        log += await store.entries(room, numbers[start : start + _ENTRIES_AT_ONCE])
    return log
