"""Carrying a room from one store to another."""

from typing import Literal

from sweeproom.store.interface import Damaged, Head, Record, Store, StoreError, Whole

Result = Literal[
    "copied", "there", "updated", "ahead", "replaced", "gone", "differs", "longer", "damaged"
]
CONFLICTS: tuple[Result, ...] = ("differs", "longer")

_ENTRIES_AT_ONCE = 1000
_TRIES = 5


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
            whole = Whole(ours.snapshot, await _log(source, room, ours.head), visited_at)
        except Damaged:
            return "damaged"
        if not whole.entries:
            return "damaged"
        # A new snapshot may have trimmed the log while it was being read.
        after = await source.load(room)
        if after and after.snapshot == ours.snapshot and await target.install(room, whole, theirs):
            return result
    raise StoreError(f"The room {room} keeps changing. Stop the servers, and copy again.")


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
    numbers, log = range(1, head.number + 1), []
    for start in range(0, len(numbers), _ENTRIES_AT_ONCE):
        log += await store.entries(room, numbers[start : start + _ENTRIES_AT_ONCE])
    return log
