"""A room as an actor: the engine's loop, joined to the rules, the solver and the relays."""

from collections.abc import Sequence
from contextlib import suppress
from time import perf_counter

import msgspec

from sweeproom.engine import clock
from sweeproom.engine.actor import Actor
from sweeproom.engine.deadlines import DeadlineTimer
from sweeproom.engine.journal import MissedEntry
from sweeproom.engine.member import Topic
from sweeproom.engine.outbox import Outbox
from sweeproom.engine.presence import Presence
from sweeproom.modes.boards import mode_of
from sweeproom.modes.bots.bot import people_in
from sweeproom.modes.bots.runner import BotRunner
from sweeproom.modes.race.relay import StandingsRelay
from sweeproom.modes.rounds import codec, views
from sweeproom.modes.rounds.events import Event
from sweeproom.modes.rounds.slow_boards import LayingRelay
from sweeproom.modes.rounds.solver import SolverQueue
from sweeproom.modes.rounds.state import RoomState
from sweeproom.protocol.outgoing import Race
from sweeproom.refusal import Refusal
from sweeproom.rooms import weights
from sweeproom.rooms.cursors import CursorRelay, cursors_of
from sweeproom.rooms.requests import Gossip, HttpMessage, Request, SocketMessage, limits_of, refuse
from sweeproom.rooms.services import RoomServices
from sweeproom.rooms.turn import RoomTurn
from sweeproom.rules.board.grid import Cell
from sweeproom.workers.thread import Payer

_gossip = msgspec.msgpack.Decoder(Gossip)


class Room(Actor[RoomState, Request, RoomTurn]):
    _services: RoomServices
    _size: int  # kept, since a co-op move never changes it

    def __init__(self, id: str, services: RoomServices) -> None:
        super().__init__(id, services, codec)
        self._cursors = CursorRelay(lambda: self.presence, self.cluster, self._is_on_board)
        self._solving = SolverQueue(self.inbox, services.solvers, lambda: self.state.record.number)
        self._laying = LayingRelay(lambda: self.presence, self.cluster, self._solving.let_talk_pass)
        self._deadline = DeadlineTimer(self.inbox)
        self._standings = StandingsRelay(lambda: self.presence, self._latest_standings)
        self._bots: BotRunner | None = None  # once the room has had one
        self._last_presence: Presence | None = None
        # The reveal or start that awaits a no-guess board, and its seat.
        self._opening: tuple[SocketMessage | HttpMessage, str] | None = None

    def new_turn(self) -> RoomTurn:
        entry = self.journal.head.number + 1
        return RoomTurn(self.id, self.state, self.presence, self._services, entry, clock.now())

    def next_batch(self, most: int) -> list[Request]:
        return self._solving.take(most)

    def payer_of(self, request: Request) -> Payer | None:
        return limits_of(request)

    def weigh(self, batch: Sequence[Request]) -> int:
        return weights.of_requests(self.state, batch)

    def weigh_replay(self, missed: Sequence[MissedEntry[Event]]) -> int:
        return weights.of_events(self.state, [event for entry in missed for event in entry.events])

    def size(self) -> int:
        return self._size

    def snapshot(self) -> bytes:
        return codec.write_snapshot(self.state, self.presence.by_absence(self.state.seats))

    def trim_history(self) -> list[range]:
        keep = self._services.options.keep_rounds
        return self.state.forget_rounds(keep, self.journal.head.number)

    def is_busy(self) -> bool:
        return bool(self._solving)

    def overhear(self, data: bytes) -> None:
        with suppress(msgspec.DecodeError):  # a newer node's, during an upgrade
            self.inbox.put(_gossip.decode(data))

    def dismiss(self, outbox: Outbox, request: Request, refusal: Refusal, code: int) -> None:
        if not isinstance(request, SocketMessage):  # its sender is told once, and closed
            refuse(outbox, request, refusal, code)

    def on_loaded(self) -> None:
        self._size = self.state.size()
        self._reset_cursors()
        self._deadline.set(self.state.due_at)
        self._standings.note_sent(self._latest_standings())
        self._services.daily.report(self.id, (*self.state.past, self.state.record))

    def on_adopted(self, turn: RoomTurn, before: RoomState, waiting_since: float | None) -> None:
        state = self.state
        if state.seats is not before.seats or state.setup is not before.setup or state.race:
            self._size = state.size()
        self._services.memory.settle(self.id, self._size)
        if turn.notes:
            self._services.addresses.add(turn.notes)
        for client in turn.answered:
            client.settle()
        if self.state.record.number != before.record.number:
            self._reset_cursors()
        if self.state.race is not before.race:
            self._follow_race(turn, before)
        self._relay(turn)
        if turn.jobs or self._opening:
            self._solve(turn)
        if self.state.seats is not before.seats or self.presence is not self._last_presence:
            self._review_bots()
        if self.state.listed or before.listed:
            self._show_in_lobby()
        if self._services.observers:
            self._notify_observers(turn, is_replay=waiting_since is None)

        metrics = self._services.metrics
        for code in turn.refused:
            metrics.refusals.labels(code).inc()
        if waiting_since and (moves := self.state.seq - before.seq):
            metrics.moves.inc(moves)
            metrics.move_seconds.observe(perf_counter() - waiting_since)

    def on_closing(self) -> list[Request]:
        self._services.lobby.remove(self.id)
        self._laying.close()
        if self._bots:
            self._bots.close()
        self._deadline.set(None)
        self._standings.cancel()
        unanswered = self._solving.cancel()
        del self._cursors, self._laying, self._solving, self._standings
        self._bots = self._last_presence = None
        return unanswered

    def _show_in_lobby(self) -> None:
        fields = views.round_fields(self.state)
        mode, status = fields["settings"].mode, fields["status"]
        online = people_in(self) if self._bots else self.presence.online
        self._services.lobby.update(self.id, self.state, self.presence, len(online), mode, status)

    def _review_bots(self) -> None:
        self._last_presence = self.presence
        if not self._bots and any(seat.bot for seat in self.state.seats.values()):
            self._bots = BotRunner(self, self._services)
        if self._bots:
            self._bots.review()

    def _follow_race(self, turn: RoomTurn, before: RoomState) -> None:
        if before.setup.daily and self.state.record is not before.record:
            records = (*self.state.past, self.state.record)
            since = before.record.number
            self._services.daily.report(self.id, (each for each in records if each.number >= since))
        if self.state.due_at != self._deadline.at:
            self._deadline.set(self.state.due_at)
        if turn.standings_sent:
            self._standings.note_sent(turn.standings_sent)
        self._standings.touch()

    def _latest_standings(self) -> Race | None:
        standings = mode_of(self.state.setup).standings(self.state)
        return views.race(self.state, standings) if standings else None

    def _reset_cursors(self) -> None:
        self._cursors.clear()
        if mode_of(self.state.setup).HAS_TEAMS:
            self._cursors.split_by(self._cursor_topic, self.subscriptions)
        else:
            self._cursors.split_by(None, None)

    def _cursor_topic(self, seat: str, cell: Cell) -> Topic:
        return cursors_of(mode_of(self.state.setup).talk_topic(self.state, seat))

    def _is_on_board(self, cell: Cell) -> bool:
        return cell[0] < self.state.round.rows and cell[1] < self.state.round.cols

    def _notify_observers(self, turn: RoomTurn, is_replay: bool) -> None:
        stored = turn.stored_here(self.journal.head.number, is_replay)
        for observer in self._services.observers:
            for entry, events in stored:
                observer.on_stored(self.id, self.state, entry, events)

    def _relay(self, turn: RoomTurn) -> None:
        """Pass on what is never stored."""
        if turn.points:
            self.cluster.say(Gossip(points=turn.points))
        if turn.cursors or turn.cursors_elsewhere:
            self._cursors.move(turn.cursors, turn.cursors_elsewhere)
        for member in turn.arrivals:
            if member in self.presence.seat_of:
                self._cursors.greet(member, self.state, self.state.last_moves)
                self._laying.greet(member)
        if turn.arrivals_elsewhere:
            self._cursors.greet_nodes(self.state)
        for gossip in turn.overheard:
            self._cursors.overhear(gossip.resting)
            if gossip.laying:
                self._laying.overhear(gossip.laying)

    def _solve(self, turn: RoomTurn) -> None:
        if self._opening:
            self._end_laying(turn, *self._opening)
        for request, job in turn.jobs:
            self._solving.start(request, job)
            if job.lays_board and turn.laying_by:
                self._opening = request, turn.laying_by
                self._laying.begin(turn.laying_by)

    def _end_laying(self, turn: RoomTurn, opening: SocketMessage | HttpMessage, seat: str) -> None:
        """Only once the reveal has its reply, so that its sender hears the cause first."""
        if opening.solved and any(request is opening for request in turn.taken):
            job, result = opening.solved
            needed = job.round == self.state.record.number and not self.state.round.minefield
            self._opening = None
            self._laying.end(seat, failed=needed and isinstance(result, Refusal))
