"""The rooms that have a board, whose rounds may be co-op, races or the daily board."""

from collections.abc import Callable
from functools import cached_property, partial

from sweeproom import clock
from sweeproom.engine.codec import pack
from sweeproom.engine.expiry import Lifetime
from sweeproom.engine.ids import new_id
from sweeproom.engine.registry import Registry
from sweeproom.modes.bots.bot import BotPool, BotRunner
from sweeproom.modes.coop import Coop
from sweeproom.modes.daily import rules as daily
from sweeproom.modes.daily import tables
from sweeproom.modes.race.mode import Race
from sweeproom.modes.race.relay import StandingsRelay
from sweeproom.modes.results import Results
from sweeproom.modes.rounds.codec import codec
from sweeproom.modes.rounds.history.archive import Archive
from sweeproom.modes.rounds.history.reports import read_report
from sweeproom.modes.rounds.mode import RoundsMode, RoundsTurn
from sweeproom.modes.rounds.settings import DEFAULT, resolve, size_asked
from sweeproom.modes.rounds.slow_boards import LayingRelay
from sweeproom.modes.rounds.solver import RoomSolver
from sweeproom.modes.rounds.state import RoundsState, mode_of
from sweeproom.modes.rounds.welcomes import Welcomes
from sweeproom.protocol.decoding import read_message
from sweeproom.protocol.settings import NewRoom
from sweeproom.rooms.creation import create_room
from sweeproom.rooms.jobs import Job
from sweeproom.rooms.requests import FromPeer
from sweeproom.rooms.room import Room, RoomKind, Runtime
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.services import RoomServices
from sweeproom.rules.board import days
from sweeproom.store.interface import StoreError
from sweeproom.workers.thread import sized

_CELLS_PER_EVENT = 2000  # of a new board, that take about as long to replay as one small event


class BoardRooms:
    """What all such rooms of one server share."""

    def __init__(
        self, services: RoomServices, on_round_end: Callable[..., object] | None = None
    ) -> None:
        self._options = options = services.options
        self.history = Archive(services)
        self.daily = tables.DailyTables(services.store, services.players)
        self.bots = BotPool(options)
        results = Results(self.history, services.players, self.daily, on_round_end)
        services.followups.work[""] = results.report
        services.on_close += [self.bots.close, self.daily.logs.close]
        kept = options.keep_days
        services.lifetimes[""] = Lifetime("room", kept)
        services.lifetimes[tables.PREFIX] = Lifetime(
            "daily table", kept and max(kept, tables.LEAST_DAYS)
        )
        shared = Welcomes(), on_round_end is not None
        self.modes: dict[str, RoundsMode] = {
            "coop": Coop(*shared),
            "race": Race(*shared),
            "daily": daily.Daily(*shared),
        }
        runtime = partial(_Runtime, self)
        self.kind = RoomKind("", "/ws/{room}", read_message, codec, runtime)

    async def create(self, registry: Registry, asked: NewRoom, creator: Caller) -> tuple[str, str]:
        """Store a new room. Returns its id and the host's token."""
        if day := daily.day_asked(asked, now := clock.now()):
            practice = asked.practice or now >= days.end_of(day)
            async with registry.using_store():
                setup = daily.setup_for(day, await self.daily.seed(day), practice)
        else:
            settle = partial(resolve, asked, DEFAULT, self._options.max_cells)
            setup = await sized(size_asked(asked), settle, creator.limits)
        creator.limits.spend("board cells", setup.cells)
        id, begin = new_id(asked.id), partial(self.modes[mode_of(setup)].begin, None, setup)
        first = partial(begin, options=self._options)
        return id, await create_room(registry, id, asked, creator, first, setup.cells)


class _Runtime(Runtime[RoundsState]):
    """Its parts are made on first use, so that a plain co-op room has none."""

    _bots: BotRunner | None = None
    _laying: LayingRelay | None = None
    _standings: StandingsRelay | None = None

    def __init__(self, rooms: BoardRooms, room: Room[RoundsState]) -> None:
        super().__init__(room, rooms.modes)
        self._rooms = rooms
        self._presence, self._size = room.presence, room.state.size()
        self._standings = StandingsRelay(room) if room.state.race else None

    def after_turn(self, turn: RoundsTurn, before: RoundsState) -> None:
        room, state = self.room, turn.state
        if state.seats is not before.seats or state.setup is not before.setup or state.race:
            self._size = state.size()
        if state.record.number != before.record.number:
            room.cursors.clear()
            room.journal.unsaved += state.setup.cells // _CELLS_PER_EVENT
        if state.race is not before.race:
            self._standings = self._standings or StandingsRelay(room)
            self._standings.after_turn(before)
        if turn.job or self._laying:
            self._laying_relay().after_turn(turn)
        if room.cluster:
            for request in turn.answered:
                if type(request) is FromPeer and request.message.laying:
                    self._laying_relay().hear(request.message.laying)
        if state.seats is not before.seats or room.presence is not self._presence:
            self._presence = room.presence
            if self._bots or any(seat.bot for seat in state.seats.values()):
                self._bots = self._bots or BotRunner(room, self._rooms.bots)
                self._bots.review()

    def size(self) -> int:
        return self._size  # kept, since a co-op move never changes it

    async def run(self, job: Job) -> object:
        if isinstance(need := job.need, daily.NeedsAdmission):
            return daily.Admitted(need.board, await self._rooms.daily.enter(need.entry))
        return await self._solver.run(job)

    async def save(self) -> None:
        """A round that has yet to be reported keeps its entries, however old it is."""
        room, services = self.room, self.room.services
        try:
            reports = list(map(read_report, (await services.store.marks(room.id)).values()))
        except StoreError as error:
            room.journal.skip_snapshot(error)
            return
        head, unreported = room.journal.head.number, (r for each in reports for r in each.ended)
        room.state.forget_rounds(services.options.keep_rounds)
        records = (*unreported, *room.state.past, room.state.record)
        keep = [range(r.first_entry, (r.last_entry or head) + 1) for r in records]
        pages = {key: pack(result) for key, result in room.state.new_results.items()}
        if await room.journal.save(await sized(self.size(), room.snapshot), keep, pages):
            room.state.new_results = {}

    def close(self) -> None:
        for part in (self._laying, self._bots, self._standings):
            if part:
                part.close()

    @cached_property
    def _solver(self) -> RoomSolver:
        return RoomSolver(self.room)

    def _laying_relay(self) -> LayingRelay:
        self._laying = self._laying or LayingRelay(self.room)
        return self._laying
