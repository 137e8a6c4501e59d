"""A room's events and snapshots as stored bytes."""

from typing import get_args

import msgspec

from sweeproom.engine.codec import pack, unpack
from sweeproom.identity import IdentityId
from sweeproom.modes.rounds.events import Began, Event, Lapsed, Postponed, RoundEvent, Teamed
from sweeproom.modes.rounds.race_state import Race
from sweeproom.modes.rounds.series_state import Series
from sweeproom.modes.rounds.state import RoundRecord, RoundsState, mode_of
from sweeproom.protocol.outgoing import FIRST_HOST
from sweeproom.rooms.codec import RoomCodec
from sweeproom.rooms.seats.events import Said, Seat
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.board.minefield import Minefield
from sweeproom.rules.board.round import Round, Status
from sweeproom.rules.board.setup import Setup
from sweeproom.store.interface import Record


class Snapshot(msgspec.Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Stored by field name, and kept apart from `RoundsState` so that the latter may change."""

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
    bans: frozenset[bytes] = frozenset()
    barred: dict[bytes, int] = {}
    upheld: frozenset[str] = frozenset()
    former: dict[str, tuple[IdentityId, str]] = {}
    addresses: dict[str, bytes] = {}  # only of earlier releases, and skipped
    spoke_at: dict[str, int] = {}
    penalties: dict[str, tuple[bool, bool]] = {}
    race: Race | None = None
    wins: dict[str, int] = {}
    series: Series | None = None
    listed: bool = False
    title: str = ""
    offers: dict[str, tuple[bytes, int]] = {}


# Any other field of the state must be in `Snapshot`, or no snapshot can be written.
_CONVERTED = {"round", "record", "seats", "slow", "race"}
_NOT_STORED = {"mode", "due_at", "new_results", "previous_race", "standings_told"}
_AS_THEY_ARE = set(RoundsState.__struct_fields__) - _CONVERTED - _NOT_STORED

_snapshots = msgspec.msgpack.Decoder(Snapshot)


class _Codec(RoomCodec[RoundsState]):
    def founded(self, first: Event, entry: int) -> RoundsState | None:
        return RoundsState.founded(first, entry) if isinstance(first, Began) else None

    def write_snapshot(self, state: RoundsState, recency: list[str]) -> bytes:
        game = state.round
        snapshot = Snapshot(
            chapter=state.record,
            seats=list(state.seats.values()),
            slow=state.slow or None,
            race=state.race and state.race.on(None),
            recency=recency,
            view=game.view,
            bitmap=game.minefield.bitmap if game.minefield else None,
            status=game.status,
            lives=game.lives,
            flags=game.flags,
            left=game.left,
            **{name: getattr(state, name) for name in _AS_THEY_ARE},
        )
        return pack(snapshot)

    def read_snapshot(self, snapshot: Record) -> tuple[RoundsState, list[str]]:
        saved = unpack(snapshot.data, _snapshots)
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
        state = RoundsState(
            mode=mode_of(setup),
            round=game,
            record=saved.chapter,
            seats={seat.id: seat for seat in saved.seats},
            slow=saved.slow or 0.0,
            race=race,
            due_at=race.due_at if race else None,
            **{name: getattr(saved, name) for name in _AS_THEY_ARE},
        )
        return state, saved.recency


# A round's replay and summary need nothing of seats or chat.
codec = _Codec(Event, history=frozenset(get_args(RoundEvent)) - {Teamed, Lapsed, Postponed})
