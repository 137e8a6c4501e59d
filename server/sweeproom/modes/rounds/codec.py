"""A room's events and snapshots as stored bytes."""

from collections.abc import Sequence
from typing import get_args

import msgspec

from sweeproom.engine.codec import UnreadableRoom, pack, unpack
from sweeproom.modes.rounds.events import Began, Event, RoundEvent, Teamed
from sweeproom.modes.rounds.race_state import Race
from sweeproom.modes.rounds.state import RoomState, RoundRecord
from sweeproom.protocol.outgoing import FIRST_HOST
from sweeproom.rooms.seats.events import Said, Seat
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.board.minefield import Minefield
from sweeproom.rules.board.round import Round, Status
from sweeproom.rules.board.setup import Setup
from sweeproom.store.interface import Stored

_CELLS_PER_EVENT = 2000  # what takes about as long to replay as one small event


class Snapshot(msgspec.Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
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
    host: str = FIRST_HOST
    closed: bool = False
    strict: bool = False
    slow: float | None = None
    bans: list[bytes] = []
    addresses: dict[str, bytes] = {}  # only of earlier releases, and skipped
    spoke_at: dict[str, int] = {}
    penalties: dict[str, tuple[bool, bool]] = {}
    race: Race | None = None
    wins: dict[str, int] = {}
    listed: bool = False
    title: str = ""
    offers: dict[str, tuple[bytes, int]] = {}


_ROUND_EVENTS = frozenset(get_args(RoundEvent)) - {Teamed}

_entries = msgspec.msgpack.Decoder(list[Event])
_snapshots = msgspec.msgpack.Decoder(Snapshot)


def write_entry(events: Sequence[Event]) -> bytes:
    return pack(events)


def read_entry(data: bytes) -> list[Event]:
    return unpack(data, _entries)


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
        host=state.host,
        closed=state.closed,
        strict=state.strict,
        slow=state.slow or None,
        bans=sorted(state.bans),
        spoke_at=state.spoke_at,
        penalties=state.penalties,
        race=state.race and state.race.on(None),
        wins=state.wins,
        listed=state.listed,
        title=state.title,
        offers=state.offers,
    )
    return pack(snapshot)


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


def replay_cost(events: Sequence[Event]) -> int:
    cost = len(events)
    for event in events:
        if isinstance(event, Began):
            cost += event.setup.cells // _CELLS_PER_EVENT
    return cost


def is_history(events: Sequence[Event]) -> bool:
    """A round's replay and summary need nothing of seats or chat."""
    return not _ROUND_EVENTS.isdisjoint(map(type, events))


def _read_snapshot(data: bytes) -> tuple[RoomState, list[str]]:
    saved = unpack(data, _snapshots)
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
    race = saved.race and saved.race.on(game.minefield)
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
        host=saved.host,
        closed=saved.closed,
        strict=saved.strict,
        slow=saved.slow or 0.0,
        bans=frozenset(saved.bans),
        spoke_at=saved.spoke_at,
        penalties=saved.penalties,
        race=race,
        wins=saved.wins,
        due_at=race.due_at if race else None,
        listed=saved.listed,
        title=saved.title,
        offers=saved.offers,
    )
    return state, saved.recency
