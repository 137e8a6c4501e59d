"""Events and snapshots as stored bytes: a format version, a packing, then MessagePack."""

import zlib
from collections.abc import Sequence
from typing import TypeVar

import msgspec

from sweeproom.game.grid import SMALL_BOARD, Cell
from sweeproom.game.minefield import Minefield
from sweeproom.game.round import Round, Status
from sweeproom.game.setup import Setup
from sweeproom.rooms.model.events import Began, Event, Said, Seat
from sweeproom.rooms.model.state import RoomState, RoundRecord
from sweeproom.store.interface import FORMAT, Stored, StoreError

T = TypeVar("T")

_PLAIN, _DEFLATED = 0, 1
_WORTH_DEFLATING = 4096


class UnreadableRoom(StoreError):
    """The store answered, but with bytes that this version cannot use."""


class Snapshot(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """Stored by field name, and kept apart from `RoomState` so that the latter may change."""

    setup: Setup
    chapter: RoundRecord  # the current round
    past: tuple[RoundRecord, ...]
    seq: int
    seats: list[Seat]
    seats_made: int
    locked: bool
    chat: tuple[Said, ...]
    recency: list[str]  # seats, the one longest away first
    view: list[str]
    bitmap: bytes | None
    status: Status
    lives: int | None
    flags: int
    left: int
    last_moves: dict[str, Cell] = {}


_encode = msgspec.msgpack.Encoder().encode
_entries = msgspec.msgpack.Decoder(list[Event])
_snapshots = msgspec.msgpack.Decoder(Snapshot)


def write_entry(events: Sequence[Event]) -> bytes:
    return _pack(events)


def read_entry(data: bytes) -> list[Event]:
    return _unpack(data, _entries)


def write_snapshot(state: RoomState, recency: list[str]) -> bytes:
    game = state.round
    snapshot = Snapshot(
        setup=state.setup,
        chapter=state.record,
        past=state.past,
        seq=state.seq,
        seats=list(state.seats.values()),
        seats_made=state.seats_made,
        locked=state.locked,
        chat=state.chat,
        recency=recency,
        view=game.view,
        bitmap=game.minefield.bitmap if game.minefield else None,
        status=game.status,
        lives=game.lives,
        flags=game.flags,
        left=game.left,
        last_moves=state.last_moves,
    )
    return _pack(snapshot)


def restore(stored: Stored) -> tuple[RoomState, list[str]]:
    """The room as of the end of its log, and its seats, the one longest away first."""
    state, recency = _read_snapshot(stored.snapshot.data) if stored.snapshot else (None, [])
    for head, data in stored.tail:
        for event in read_entry(data):
            if state:
                state.apply(event, head.number)
            elif isinstance(event, Began):
                state = RoomState.founded(event, head.number)
            else:
                raise UnreadableRoom("The start of the room's log is missing.")
            recency.append(event.cause.by)
    assert state, "a stored room has a snapshot or an entry"
    latest_first = dict.fromkeys(reversed(recency))
    return state, [seat for seat in reversed(latest_first) if seat in state.seats]


def weight(stored: Stored) -> int:
    """Roughly the cells of the biggest board in a stored room, found without unpacking it all."""
    enough = 4 * SMALL_BOARD
    kept = [stored.snapshot, *stored.tail] if stored.snapshot else stored.tail
    deflated = [data[2:] for _, data in kept if data[1:2] == bytes([_DEFLATED])]
    try:
        return sum(len(zlib.decompressobj().decompress(data, enough)) for data in deflated) // 3
    except zlib.error:
        return 0  # reading it will report the damage


def _read_snapshot(data: bytes) -> tuple[RoomState, list[str]]:
    saved = _unpack(data, _snapshots)
    setup = saved.setup
    game = Round(
        view=saved.view,
        minefield=Minefield(setup.rows, setup.cols, saved.bitmap) if saved.bitmap else None,
        mines=setup.mines,
        status=saved.status,
        lives=saved.lives,
        flags=saved.flags,
        left=saved.left,
    )
    state = RoomState(
        setup=setup,
        round=game,
        record=saved.chapter,
        past=saved.past,
        seq=saved.seq,
        seats={seat.id: seat for seat in saved.seats},
        seats_made=saved.seats_made,
        locked=saved.locked,
        chat=saved.chat,
        last_moves=saved.last_moves,
    )
    return state, saved.recency


def _pack(value: object) -> bytes:
    body = _encode(value)
    if len(body) < _WORTH_DEFLATING:
        return bytes((FORMAT, _PLAIN)) + body
    return bytes((FORMAT, _DEFLATED)) + zlib.compress(body, level=1)


def _unpack(data: bytes, decoder: msgspec.msgpack.Decoder[T]) -> T:
    try:
        if data[0] > FORMAT:
            raise UnreadableRoom(
                f"The room is stored in format {data[0]}, but this server reads format {FORMAT}. "
                "Upgrade the server."
            )
        return decoder.decode(zlib.decompress(data[2:]) if data[1] == _DEFLATED else data[2:])
    except (IndexError, UnicodeError, zlib.error, msgspec.DecodeError):
        raise UnreadableRoom("The room's stored data is damaged. Restore a backup.") from None
