"""A world's events, snapshots and pages as stored bytes."""

import msgspec
from msgspec.structs import asdict

from sweeproom.engine.codec import UnreadableRoom, damaged, pack, unpack
from sweeproom.modes.endless.cache import Absent, Page, PageCache
from sweeproom.modes.endless.events import Event, Founded, WorldSettings
from sweeproom.modes.endless.state import Standing, WorldState
from sweeproom.rooms.codec import RoomCodec
from sweeproom.rooms.seats.roster import Roster
from sweeproom.rules.endless import borders
from sweeproom.rules.endless.land import Land
from sweeproom.rules.endless.progress import Progress
from sweeproom.rules.endless.sector import UNTOUCHED, Sector
from sweeproom.rules.endless.summaries import Place, Summary
from sweeproom.store.interface import Record, Stored


class Snapshot(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """Stored by field name. Its size does not depend on the world's."""

    settings: WorldSettings = msgspec.field(name="charter")  # as it is stored
    roster: Roster
    recency: list[str]  # seats, the one longest away first
    progress: Progress
    standings: dict[str, Standing]
    frozen_addresses: dict[bytes, int] = {}  # only of earlier releases, and skipped
    has_absent: bool


_snapshots = msgspec.msgpack.Decoder(Snapshot)
_summaries = msgspec.msgpack.Decoder(Summary)
_absent: msgspec.msgpack.Decoder[Absent | None] = msgspec.msgpack.Decoder(Absent | None)


class _Codec(RoomCodec[WorldState]):
    def founded(self, first: Event, entry: int) -> WorldState | None:
        if not isinstance(first, Founded):
            return None
        state = WorldState.founded(first.settings)
        state.apply(first, entry)
        return state

    def write_snapshot(self, state: WorldState, recency: list[str]) -> bytes:
        snapshot = Snapshot(
            settings=state.settings,
            roster=Roster(**{name: getattr(state, name) for name in Roster.__struct_fields__}),
            recency=recency,
            progress=state.land.progress,
            standings=state.standings,
            has_absent=state.has_absent,
        )
        return pack(snapshot)

    def read_snapshot(self, snapshot: Record) -> tuple[WorldState, list[str]]:
        saved, cache = unpack(snapshot.data, _snapshots), PageCache(base=snapshot.head.number)
        state = WorldState(
            settings=saved.settings,
            cache=cache,
            land=Land(cache.sectors, saved.progress),
            standings=saved.standings,
            has_absent=saved.has_absent,
            **asdict(saved.roster),
        )
        return state, saved.recency

    def restore(self, stored: Stored) -> tuple[WorldState, list[str]]:
        state, recency = super().restore(stored)
        if state.settings.borders != borders.VERSION:
            raise UnreadableRoom("The world was made by a later release. Upgrade the server.")
        state.settle(stored.head.number)
        return state, recency


codec = _Codec(Event)


def key_of(page: Page | Place) -> str:
    """`s` is a sector, and `m` a page of the map. `t` and `i` are absent seats: `absent_key`."""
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
