"""The room loop: decide a batch, store it, and only then tell anyone."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from time import monotonic, perf_counter

from sweeproom.engine import clock
from sweeproom.engine.cluster import Cluster
from sweeproom.engine.inbox import Inbox
from sweeproom.engine.journal import Journal
from sweeproom.engine.outbox import Outbox
from sweeproom.engine.presence import Presence
from sweeproom.engine.services import Services
from sweeproom.protocol.codes import CLOSE_RESTARTING, close_code
from sweeproom.refusal import Refusal
from sweeproom.rooms.cursors import CursorRelay
from sweeproom.rooms.model import codec
from sweeproom.rooms.model.state import RoomState
from sweeproom.rooms.requests import (
    Gossip,
    HttpMessage,
    Request,
    SocketMessage,
    asks_to_catch_up,
    needs_store,
)
from sweeproom.rooms.solving.laying import LayingRelay
from sweeproom.rooms.solving.queue import SolverQueue
from sweeproom.rooms.turn import Turn, refuse, replay_weight, weight
from sweeproom.store.interface import Diverged, StoreError
from sweeproom.workers.thread import sized

logger = logging.getLogger("sweeproom")

MOST_REQUESTS = 512  # in one turn
TURN_SECONDS = 0.005  # after which the rest of a batch waits for the next turn
CROWDED_SECONDS = 0.001  # a broadcast that takes longer is followed by a pause

STOPPING = Refusal("unavailable", "The server is stopping. Connect again in a moment.")
_ROLLED_BACK = Refusal(
    "unavailable",
    "The server must load this room afresh. Connect again.",
    advice="The store has rolled back, or is far ahead of this node.",
)
_BROKEN = Refusal("unavailable", "The room met a fault in the server. Connect again.")


def no_room() -> Refusal:
    return Refusal("no_room", "There is no such room. Check the link; an unvisited room expires.")


class Room:
    """One loaded room. Only its own task, `run`, changes it."""

    state: RoomState

    def __init__(self, id: str, services: Services) -> None:
        self.id = id
        self.inbox = Inbox()
        self.presence = Presence({}, [])
        self._services = services
        self._journal = Journal(id, services.store)
        self._cluster = Cluster(
            id, services.store.peers, self._journal, self.inbox, lambda: self.presence
        )
        self._cursors = CursorRelay(lambda: self.presence, self._cluster)
        self._solver_queue = SolverQueue(
            self.inbox, services.solvers, lambda: self.state.record.number
        )
        self._laying = LayingRelay(
            lambda: self.presence, self._cluster, self._solver_queue.let_talk_pass
        )
        self._opening: tuple[SocketMessage | HttpMessage, str] | None = (
            None  # awaiting a board, and its seat
        )
        self._stopping: Refusal | None = None

    def stop(self, why: Refusal) -> None:
        """End after the turn in hand."""
        self._stopping = why
        self.inbox.wake()

    async def run(self) -> None:
        """Serve until idle or stopped. On return, every request has had its answer."""
        refusal, code = STOPPING, CLOSE_RESTARTING
        try:
            await self._load()
            await self._serve()
            refusal = self._stopping or STOPPING
        except Refusal as error:
            refusal, code = error, close_code(error.code)
        except StoreError as error:
            refusal, code = self._services.store_health.refusal(error), close_code("unavailable")
        except Diverged:
            logger.warning("The store has rolled back, or moved far ahead. A room will reload.")
            refusal = _ROLLED_BACK
        except Exception:
            logger.exception("A room failed, and will be loaded again from the store.")
            refusal, code = _BROKEN, close_code("unavailable")
        finally:
            self._services.memory.release(self.id)
            self._laying.close()
            self._cluster.show(frozenset())
            self._dismiss_all(refusal, code)

    async def _load(self) -> None:
        if not (loaded := await self._journal.load()):
            raise no_room()
        self.state, recency = loaded
        self.presence = Presence({}, recency)
        self._cursors.clear()
        self._services.memory.reserve(self.id, self.state.setup.cells)
        await self._journal.visit()

    async def _serve(self) -> None:
        while not self._stopping:
            self._cluster.show(self.presence.here)
            recheck_at = self._journal.recheck_at
            if self._cluster.has_news or (recheck_at and recheck_at <= monotonic()):
                with suppress(StoreError):
                    await self._catch_up()
                if self.inbox:  # or a stream of news would keep it waiting
                    await self._take_turn()
            elif self.inbox:
                await self._take_turn()
            elif recheck_at:
                await self.inbox.wait(recheck_at - monotonic())
            elif self.presence.seat_of or self._solver_queue:
                await self.inbox.wait()
            elif not await self._rest():
                return

    async def _rest(self) -> bool:
        """Wait, empty, for someone to come. False if it is time to leave memory."""
        self._services.memory.rest(self.id, unload=self.inbox.wake)
        await self.inbox.wait(self._services.options.idle_seconds)
        if not self.inbox and not self._stopping:
            await self._save()
            await self._journal.visit()
        if self.inbox:
            self._services.memory.rouse(self.id)
        return bool(self.inbox)

    async def _take_turn(self) -> None:
        waiting_since = self.inbox.waiting_since
        batch = self._solver_queue.take(MOST_REQUESTS)
        turn = None
        try:
            turn = await self._decide_and_store(batch)
        finally:
            self._cluster.withdraw()
            self.inbox.put_back(batch[len(turn.taken) :] if turn else batch, waiting_since)
        if turn is None:
            return

        started = perf_counter()
        self._adopt(turn, waiting_since)
        spent = perf_counter() - started
        if self._journal.snapshot_due:
            await self._save()
        elif spent > CROWDED_SECONDS:
            await asyncio.sleep(spent / 2)  # its next batch is bigger, and the core is shared
        elif self.inbox:
            await asyncio.sleep(0)

    async def _decide_and_store(self, batch: list[Request]) -> Turn | None:
        """A turn that is safe to announce, or None if the room must stop first."""
        caught_up = False  # since the batch arrived
        frugal = False
        while not (self._services.watchdog.has_just_woken() or self._stopping):
            decide = partial(self._decide, batch, frugal)
            turn, entry = await sized(weight(self.state, batch), decide)
            try:
                if await self._commit(turn, entry, caught_up):
                    return turn
            except StoreError as error:
                turn.charges.refund()
                refusal = self._services.store_health.refusal(error)
                if not turn.has_optional_events:
                    return self._decide_without_store(turn.taken, refusal)
                frugal, caught_up = True, False
                continue
            turn.charges.refund()
            caught_up = True
        return None

    def _decide(self, batch: list[Request], frugal: bool) -> tuple[Turn, bytes | None]:
        """Decide as many requests as there is time for."""
        turn = self._new_turn()
        turn.frugal = frugal
        deadline = perf_counter() + TURN_SECONDS
        for request in batch:
            turn.take(request)
            if perf_counter() > deadline or turn.awaits_board:
                break
        return turn, codec.write_entry(turn.events) if turn.events else None

    def _decide_without_store(self, batch: list[Request], refusal: Refusal) -> Turn:
        turn = self._new_turn()
        turn.frugal = True
        for request in batch:
            turn.take(request, refusal if needs_store(request) else None)
        return turn

    async def _commit(self, turn: Turn, entry: bytes | None, caught_up: bool) -> bool:
        """Whether the turn was decided on the latest state, and is now stored."""
        # First, so that other nodes know a new seat to be online by the time they read of it.
        self._cluster.show(turn.presence.here)
        if not caught_up and self._must_look(turn) and await self._catch_up():
            return False
        if entry is None:
            return True
        started = perf_counter()
        if await self._journal.append(entry, turn.events):
            self._services.metrics.commit_seconds.observe(perf_counter() - started)
            self._services.store_health.end()
            return True
        await self._catch_up()
        return False

    def _must_look(self, turn: Turn) -> bool:
        """Whether the turn rests on something that no append will check."""
        shared = self._services.store.peers is not None
        if shared and not self.presence.here:
            return True  # an empty room has had no news of who is online elsewhere
        if turn.events:
            return False
        # "Nothing changed" is a claim about the head too.
        return any(needs_store(each) or (shared and asks_to_catch_up(each)) for each in turn.taken)

    async def _catch_up(self, may_reload: bool = True) -> bool:
        """Announce what this room has not seen. Whether there was anything."""
        try:
            missed, elsewhere = await self._cluster.news()
        except Diverged:
            if self.presence.here or self._solver_queue or not may_reload:
                raise
            await self._load()  # nobody here knows the old state, so it can just be replaced
            await self._catch_up(may_reload=False)
            return True
        if not missed and elsewhere == self.presence.elsewhere:
            return False
        turn = self._new_turn()
        await sized(replay_weight(self.state, missed), partial(turn.replay, missed, elsewhere))
        self._adopt(turn)
        return True

    def _new_turn(self) -> Turn:
        entry = self._journal.head.number + 1
        return Turn(self.id, self.state, self.presence, self._services, entry, clock.now())

    def _adopt(self, turn: Turn, waiting_since: float | None = None) -> None:
        metrics, moves = self._services.metrics, turn.state.seq - self.state.seq
        if turn.state.record.number != self.state.record.number:
            self._cursors.clear()
        self.state, self.presence = turn.state, turn.presence
        self._services.memory.settle(self.id, self.state.setup.cells)
        turn.outbox.deliver(self.presence.seat_of, metrics)
        away = {id(request) for request, _ in turn.jobs}
        for request in turn.taken:
            if isinstance(request, SocketMessage) and id(request) not in away:
                request.member.settle()
        self._relay(turn)
        if self._opening:
            self._end_laying(turn, *self._opening)
        for request, job in turn.jobs:
            self._solver_queue.start(request, job)
            if job.lays_board and turn.laying_by:
                self._opening = request, turn.laying_by
                self._laying.begin(turn.laying_by)
        if moves and waiting_since:
            metrics.moves.inc(moves)
            metrics.move_seconds.observe(perf_counter() - waiting_since)

    def _relay(self, turn: Turn) -> None:
        """Pass on what is never stored."""
        if turn.points:
            self._cluster.say(Gossip(points=turn.points))
        if turn.cursors or turn.cursors_elsewhere:
            self._cursors.move(turn.cursors, turn.cursors_elsewhere)
        for member in turn.arrivals:
            if member in self.presence.seat_of:
                self._cursors.greet(member, self.state)
                self._laying.greet(member)
        if turn.arrivals_elsewhere:
            self._cursors.greet_nodes(self.state)
        for gossip in turn.overheard:
            self._cursors.overhear(gossip.resting)
            if gossip.laying:
                self._laying.overhear(gossip.laying)

    def _end_laying(self, turn: Turn, opening: SocketMessage | HttpMessage, seat: str) -> None:
        """Only once the reveal has its reply, so that its sender hears the cause first."""
        if opening.solved and any(request is opening for request in turn.taken):
            job, result = opening.solved
            needed = job.round == self.state.record.number and not self.state.round.minefield
            self._opening = None
            self._laying.end(seat, failed=needed and isinstance(result, Refusal))

    async def _save(self) -> None:
        recency = self.presence.by_absence(self.state.seats)
        await self._journal.save(self.state, recency, self._services.options.keep_rounds)

    def _dismiss_all(self, refusal: Refusal, code: int) -> None:
        outbox = Outbox()
        for request in (*self._solver_queue.recall(), *self.inbox.take(len(self.inbox))):
            if not isinstance(request, SocketMessage):
                refuse(outbox, request, refusal, code)
        for member in self.presence.seat_of:
            outbox.turn_away(member, refusal, code)
        outbox.deliver((), self._services.metrics)
