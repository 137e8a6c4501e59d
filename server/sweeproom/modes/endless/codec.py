"""A world's events, snapshots and pages as stored bytes."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import asdict

from sweeproom.engine.codec import UnreadableRoom, damaged, pack, unpack
from sweeproom.modes.endless.cache import Absent, Page, PageCache
from sweeproom.modes.endless.events import Charter, Event, Founded
from sweeproom.modes.endless.state import Standing, WorldState
from sweeproom.rooms.seats.roster import Roster
from sweeproom.rules.endless import borders
from sweeproom.rules.endless.land import Land
from sweeproom.rules.endless.progress import Progress
from sweeproom.rules.endless.sector import UNTOUCHED, Sector
from sweeproom.rules.endless.summaries import Place, Summary
from sweeproom.store.interface import Record, Stored


class Snapshot(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """Stored by field name. Its size does not depend on the world's."""

    charter: Charter
    roster: Roster
    recency: list[str]  # seats, the one longest away first
    progress: Progress
    standings: dict[str, Standing]
    frozen_addresses: dict[bytes, int] = {}  # only of earlier releases, and skipped
    has_absent: bool


_entries = msgspec.msgpack.Decoder(list[Event])
_snapshots = msgspec.msgpack.Decoder(Snapshot)
_summaries = msgspec.msgpack.Decoder(Summary)
_absent: msgspec.msgpack.Decoder[Absent | None] = msgspec.msgpack.Decoder(Absent | None)


def write_entry(events: Sequence[Event]) -> bytes:
    return pack(events)


def read_entry(data: bytes) -> list[Event]:
    return unpack(data, _entries)


def write_snapshot(state: WorldState, recency: list[str]) -> bytes:
    snapshot = Snapshot(
        charter=state.charter,
        roster=Roster(**{name: getattr(state, name) for name in Roster.__struct_fields__}),
        recency=recency,
        progress=state.land.progress,
        standings=state.standings,
        has_absent=state.has_absent,
    )
    return pack(snapshot)


def restore(stored: Stored) -> tuple[WorldState, list[str]]:
    """The world as of the end of its log, and its seats, the one longest away first."""
    state, recency = _read_snapshot(stored.snapshot) if stored.snapshot else (None, [])
    for head, data in stored.tail:
        for event in read_entry(data):
            if not state:
                if not isinstance(event, Founded):
                    raise UnreadableRoom("The start of the world's log is missing.")
                state = WorldState.founded(event.charter)
            state.apply(event, head.number)
            recency.append(event.cause.by)
    assert state, "a stored world has a snapshot or an entry"
    if state.charter.borders != borders.VERSION:
        raise UnreadableRoom("The world was made by a later release. Upgrade the server.")
    state.settle(stored.head.number)
    latest_first = dict.fromkeys(reversed(recency))
    return state, [seat for seat in reversed(latest_first) if seat in state.seats]


def replay_cost(events: Sequence[Event]) -> int:
    return len(events)


def is_history(events: Sequence[Event]) -> bool:
    """A world keeps no entry from before its snapshot, so there are none to sort out."""
    return True


def key_of(page: Page | Place) -> str:
    if isinstance(page, str):
        return page
    return ("s" if len(page) == 2 else "m") + ",".join(map(str, page))


def write_page(page: Sector | Summary | Absent | None) -> bytes:
    return page.to_page() if isinstance(page, Sector) else pack(page)


def read_sector(data: bytes | None) -> Sector:
    try:
        return UNTOUCHED if data is None else Sector.from_page(data)
    except ValueError:
        raise damaged() from None


def read_summary(data: bytes | None) -> Summary:
    return {} if data is None else unpack(data, _summaries)


def read_absent(data: bytes | None) -> Absent | None:
    return None if data is None else unpack(data, _absent)


def _read_snapshot(record: Record) -> tuple[WorldState, list[str]]:
    saved, cache = unpack(record.data, _snapshots), PageCache(base=record.head.number)
    state = WorldState(
        charter=saved.charter,
        cache=cache,
        land=Land(cache.sectors, saved.progress),
        standings=saved.standings,
        has_absent=saved.has_absent,
        **asdict(saved.roster),
    )
    return state, saved.recency
