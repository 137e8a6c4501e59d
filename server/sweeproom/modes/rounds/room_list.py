"""The operator's list of rooms, read from the end of each log.

No room is loaded or replayed for it, and a move stores nothing more, so it cannot fall behind.
"""

import asyncio
from functools import partial

import msgspec

from sweeproom.engine.codec import UnreadableRoom, unpack, weigh
from sweeproom.engine.registry import Registry
from sweeproom.modes.rounds.codec import codec
from sweeproom.modes.rounds.events import Began, Ended, Moved, Opened, Raced
from sweeproom.protocol.replies import ListedRoom, RoomsPage
from sweeproom.rules.board.round import Status
from sweeproom.store.interface import Damaged, Stored
from sweeproom.workers.thread import sized

_AT_ONCE = 8  # reads of the store that a move may have to wait behind
_ENTRY_WEIGHT = 10


class _Size(msgspec.Struct):
    rows: int
    cols: int


class _Outline(msgspec.Struct):
    """The fields of `codec.Snapshot` that the list needs. The decoder skips the rest."""

    setup: _Size
    status: Status


_outlines = msgspec.msgpack.Decoder(_Outline)


async def list_rooms(registry: Registry, after: str, limit: int, part: str) -> RoomsPage:
    rooms: list[ListedRoom] = []
    async with registry.using_store():
        visits = list((await registry.services.store.page(after, limit + 1, "", part)).items())
        shown = visits[:limit]
        for start in range(0, len(shown), _AT_ONCE):
            some = (_listed(registry, *visit) for visit in shown[start : start + _AT_ONCE])
            rooms += filter(None, await asyncio.gather(*some))
    return RoomsPage(rooms, shown[-1][0] if len(visits) > limit else None)


async def _listed(registry: Registry, id: str, visited_at: int) -> ListedRoom | None:
    online = len(await registry.online(id))
    try:
        if not (stored := await registry.services.store.load(id)):
            return None  # deleted meanwhile
        records = [stored.snapshot, *stored.tail] if stored.snapshot else stored.tail
        weight = _ENTRY_WEIGHT * len(records) + weigh(records)
        outline = await sized(_AT_ONCE * weight, partial(_outline, stored))
    except (Damaged, UnreadableRoom):  # still listed, so that it can be deleted
        return ListedRoom(id, online, None, 0, 0, visited_at)
    return ListedRoom(
        id, online, outline.status, outline.setup.rows, outline.setup.cols, visited_at
    )


def _outline(stored: Stored) -> _Outline:
    status: Status | None = None
    for entry in reversed(stored.tail):
        for event in reversed(codec.read_entry(entry.data)):
            if isinstance(event, Ended):
                status = status or ("won" if event.result == "won" else "lost")
            elif isinstance(event, Raced | Opened):
                status = status or "playing"
            elif isinstance(event, Moved):
                status = status or event.outcome.status
            elif isinstance(event, Began):
                return _Outline(_Size(event.setup.rows, event.setup.cols), status or "ready")
    if not stored.snapshot:
        raise UnreadableRoom("The start of the room's log is missing.")
    saved = unpack(stored.snapshot.data, _outlines)
    return _Outline(saved.setup, status or saved.status)
