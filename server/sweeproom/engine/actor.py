"""The loop of one loaded room: decide a batch, store it, and only then tell anyone."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from time import monotonic, perf_counter
from typing import Any, Generic, Protocol, TypeVar

from sweeproom import clock
from sweeproom.engine.cluster import Cluster
from sweeproom.engine.codec import Codec, pack
from sweeproom.engine.ids import no_room
from sweeproom.engine.inbox import Inbox, Request
from sweeproom.engine.journal import Journal, MissedEntry
from sweeproom.engine.outbox import Outbox, Subscriptions
from sweeproom.engine.presence import Presence
from sweeproom.engine.services import Services
from sweeproom.protocol.codes import CLOSE_RESTARTING, close_code
from sweeproom.refusal import Refusal
from sweeproom.store.interface import Deleted, Diverged, StoreError
from sweeproom.workers.thread import Payer, in_thread

logger = logging.getLogger("sweeproom")

MOST_REQUESTS = 512  # in one turn
SNAPSHOT_EVERY = 1000  # events
CROWDED_SECONDS = 0.001  # after a longer broadcast, a room pauses to leave others the core

STOPPING = Refusal("unavailable", "The server is stopping. Connect again in a moment.")
ROLLED_BACK = Refusal(
    "unavailable",
    "The server must load this room afresh. Connect again.",
    advice="The store has rolled back, or is far ahead of this node.",
)
_BROKEN = Refusal("unavailable", "The room met a fault in the server. Connect again.")


class TooHeavy(Exception):
    """A turn would hold up the event loop, so it must be decided again on the worker thread."""

    def __init__(self, payer: Payer | None) -> None:
        self.payer = payer


class Turn(Protocol):
    """One batch of requests, decided on a draft of the state.

    It does no I/O and leaves its actor as it is, so it may run on any thread. The actor stores
    `events`, and then adopts `state` and `presence` and delivers `outbox`.
    """

    state: Any
    presence: Presence
    outbox: Outbox
    events: list[Any]
    mark: bytes  # of work that must follow them, if any: `followups.py`
    taken: int  # how many of the batch it has decided; the rest wait for the next turn
    optional_events: int  # how many of `events` the requests could be answered without
    skips_optional: bool  # the store has just failed, so leave those out
    on_thread: bool  # or else it may raise TooHeavy

    def decide(self, batch: Sequence[Any], store_failure: Refusal | None = None) -> None:
        """With a `store_failure`, that is the answer to each request that needs the store."""

    def replay(self, missed: Sequence[MissedEntry[Any]], elsewhere: frozenset[str]) -> None:
        """Announce entries that are already in the log, and who is online on other nodes."""

    def discard(self) -> None:
        """Give back whatever deciding has spent."""


State = TypeVar("State")
OwnRequest = TypeVar("OwnRequest", bound=Request)
OwnTurn = TypeVar("OwnTurn", bound=Turn)


class Actor(ABC, Generic[State, OwnRequest, OwnTurn]):
    """Only its own task, `run`, changes it. A subclass supplies the methods at the end."""

    state: State

    def __init__(self, id: str, services: Services, codec: Codec[State, Any]) -> None:
        self.id = id
        self.services = services
        self.inbox = Inbox[OwnRequest]()
        self.presence = Presence({}, {})
        self.subscriptions = Subscriptions()
        self.journal = Journal(id, services.store, codec)
        self.cluster = Cluster(self, peers) if (peers := services.store.peers) else None
        self._stopping: Refusal | None = None

    def tell_peers(self, message: object) -> None:
        if self.cluster:
            self.cluster.publish(message)

    def stop(self, why: Refusal) -> None:
        """End after the turn in hand."""
        self._stopping = why
        self.inbox.wake()

    async def run(self, on_end: Callable[[], None] = lambda: None) -> None:
        """Serve until idle or stopped. On return, every request has had its answer."""
        refusal, code = STOPPING, CLOSE_RESTARTING
        try:
            await self._paid_for(self._load)
            await self._serve()
            refusal = self._stopping or STOPPING
            if refusal.code != "unavailable":
                code = close_code(refusal.code)
        except Deleted:
            refusal, code = no_room(), close_code("no_room")
        except Refusal as error:
            # Its traceback would make a cycle with this frame.
            refusal, code = error.with_traceback(None), close_code(error.code)
        except StoreError as error:
            refusal, code = self.services.store_health.refusal(error), close_code("unavailable")
        except Diverged:
            logger.warning("The store has rolled back, or moved far ahead. A room will reload.")
            refusal = ROLLED_BACK
        except Exception:
            logger.exception("A room failed, and will be loaded again from the store.")
            refusal, code = _BROKEN, close_code("unavailable")
        finally:
            on_end()  # in this same step, so nothing lands in a dead inbox
            self._close(refusal, code)

    async def _serve(self) -> None:
        while not self._stopping:
            recheck_at = self.journal.recheck_at
            is_recheck_due = recheck_at and recheck_at <= monotonic()
            if is_recheck_due or (self.cluster and self.cluster.has_news):
                with suppress(StoreError):
                    await self._catch_up()
                if self.inbox:  # or a stream of news would keep it waiting
                    await self._take_turn()
            elif self.inbox:
                await self._take_turn()
            elif recheck_at:
                await self.inbox.wait_at_most(recheck_at - monotonic())
            elif self.presence.seat_of or self.is_busy():
                await self.inbox.wait()
            elif not await self._rest():
                return

    # A turn.

    async def _take_turn(self) -> None:
        waiting_since, batch, turn = self.inbox.waiting_since, self.next_batch(), None
        try:
            turn = await self._commit(batch)
        finally:
            if self.cluster:
                self.cluster.withdraw()
            if rest := batch[turn.taken :] if turn else batch:
                self.inbox.put_back(rest, waiting_since)
        started = perf_counter()
        if turn:
            self._adopt(turn, waiting_since)
        spent = perf_counter() - started
        is_contended = self.services.note_turn(self.id, started)
        if self.journal.unsaved >= SNAPSHOT_EVERY:
            await self.save()
        elif spent > CROWDED_SECONDS and is_contended:
            await asyncio.sleep(spent / 2)
        elif self.inbox:
            await asyncio.sleep(0)  # the turn may not have waited for anything

    async def _commit(self, batch: Sequence[OwnRequest]) -> OwnTurn | None:
        """Decide and store, until a turn's events follow the end of the log. None at a stop."""
        caught_up = skips_optional = False
        while not ((self.cluster and self.services.watchdog.has_just_woken()) or self._stopping):
            try:
                turn, entry = self._decide(batch, skips_optional, on_thread=False)
            except TooHeavy as heavy:
                decide = partial(self._decide, batch, skips_optional, on_thread=True)
                turn, entry = await in_thread(decide, heavy.payer)
            if self.cluster:  # first, so a new seat is online by the time others read of it
                self.cluster.show(turn.presence.here)
            try:
                must_look = not caught_up and self._must_look(turn, batch)
                is_outdated = must_look and await self._catch_up()
                if not is_outdated:
                    if entry is None:
                        return turn
                    started = perf_counter()
                    if await self.journal.append(entry, turn.events, turn.mark):
                        self.services.note_stored(perf_counter() - started)
                        return turn
                    await self._catch_up()
                caught_up = True
            except StoreError as error:
                failure = self.services.store_health.refusal(error)
                # Any other event may have landed after all, and must not be decided twice.
                if not turn.events or turn.optional_events < len(turn.events):
                    turn.discard()
                    return self._without_store(batch[: turn.taken], failure)
                caught_up, skips_optional = False, True
            turn.discard()
        return None

    def _decide(
        self, batch: Sequence[OwnRequest], skips_optional: bool, on_thread: bool
    ) -> tuple[OwnTurn, bytes | None]:
        """Returns the turn, and its log entry if it has one."""
        turn = self.new_turn()  # only now, as it reads the clock
        turn.skips_optional, turn.on_thread = skips_optional, on_thread
        try:
            turn.decide(batch)
        except TooHeavy:
            turn.discard()
            raise
        return turn, pack(turn.events) if turn.events else None

    def _adopt(self, turn: OwnTurn, waiting_since: float) -> None:
        before, self.state, self.presence = self.state, turn.state, turn.presence
        if turn.mark:
            self.services.followups.start(self.id, self.journal.head, turn.mark)
        if self.cluster:
            self.cluster.show(self.presence.here)
        turn.outbox.deliver(self.presence.seat_of, self.subscriptions)
        self.on_adopted(turn, before, waiting_since)

    # When the log may have moved on, or the store fails.

    def _must_look(self, turn: OwnTurn, batch: Sequence[OwnRequest]) -> bool:
        """Whether the turn rests on something that no append will check."""
        shared = self.cluster is not None
        if shared and not self.presence.here:
            return True  # an empty room has had no news of who is online elsewhere
        if turn.events or not (shared or self.journal.recheck_at):
            return False  # only this process writes, and none of its writes is in doubt
        # "Nothing changed" is a claim about the end of the log too.
        return any(request.needs_log(shared) for request in batch[: turn.taken])

    def _without_store(self, batch: Sequence[OwnRequest], failure: Refusal) -> OwnTurn:
        turn = self.new_turn()
        turn.skips_optional = True
        turn.decide(batch, failure)
        return turn

    async def _catch_up(self, may_reload: bool = True) -> bool:
        """Announce what this room has not seen. Whether there was anything."""
        try:
            if self.cluster:
                missed, elsewhere = await self.cluster.news()
            else:
                missed, elsewhere = await self.journal.catch_up(), frozenset[str]()
        except Diverged:
            if self.presence.here or self.is_busy() or not may_reload:
                raise
            await self._load(None)  # nobody here knows the old state, so it can just be replaced
            await self._catch_up(may_reload=False)
            return True
        if not missed and elsewhere == self.presence.elsewhere:
            return False
        if any(entry.answered for entry in missed):  # its mark may have landed with it
            self.services.followups.sweep_now()
        try:
            turn = self._replay(missed, elsewhere, on_thread=False)
        except TooHeavy:
            turn = await in_thread(partial(self._replay, missed, elsewhere, on_thread=True))
        self._adopt(turn, perf_counter())
        return True

    def _replay(
        self, missed: Sequence[MissedEntry[Any]], elsewhere: frozenset[str], on_thread: bool
    ) -> OwnTurn:
        turn = self.new_turn()
        turn.on_thread = on_thread
        turn.replay(missed, elsewhere)
        return turn

    # Into memory, and out of it.

    async def _paid_for(self, step: Callable[[Payer | None], Awaitable[None]]) -> None:
        """By the first who is waiting and can, so that one past a limit keeps nobody else out."""
        while True:
            payer = next((request.payer for request in self.inbox if request.payer), None)
            try:
                return await step(payer)
            except Refusal as refusal:
                if refusal.code != "rate_limited" or not payer:
                    raise
                outbox = Outbox()
                for request in self.inbox.take(len(self.inbox)):
                    if request.payer and request.payer.address == payer.address:
                        request.dismiss(outbox, refusal, close_code(refusal.code))
                    else:
                        self.inbox.put(request)
                outbox.deliver(())
                if not self.inbox:
                    raise

    async def _load(self, payer: Payer | None) -> None:
        if not (loaded := await self.journal.load(payer)):
            raise no_room()
        self.state, recency = loaded
        self.presence = Presence({}, dict.fromkeys(recency, 0), since=clock.now())
        self.on_loaded()
        await self._reserve(self.services.memory.payer_of(self.id), payer)
        await self.journal.visit()

    async def _reserve(self, paid_before: str, payer: Payer | None) -> None:
        """If only the server has asked, as at a deadline, whoever paid before pays again."""
        self.services.memory.reserve(self.id, self.size(), payer.address if payer else paid_before)

    async def _rest(self) -> bool:
        """Wait, empty, for someone to come. False if it is time to leave memory."""
        memory = self.services.memory
        memory.rest(self.id, unload=self.inbox.wake)
        await self.inbox.wait_at_most(self.idle_seconds())
        if not self.inbox and not self._stopping:
            if self.journal.unsaved:
                await self.save()
            await self.journal.visit()
        if self.inbox:
            reserve = partial(self._reserve, memory.payer_of(self.id))
            memory.release(self.id)
            await self._paid_for(reserve)
        return bool(self.inbox)

    def _close(self, refusal: Refusal, code: int) -> None:
        self.services.memory.release(self.id)
        unanswered = [*self.on_closing(), *self.inbox.take(len(self.inbox))]
        if self.cluster:
            self.cluster.show(frozenset())
        outbox = Outbox()
        for request in unanswered:
            request.dismiss(outbox, refusal, code)
        for member in self.presence.seat_of:
            outbox.turn_away(member, refusal, code)
        outbox.deliver(())
        self.cluster = None  # a cycle, which would hold the state until a full collection
        self.presence, self.subscriptions = Presence({}, {}), Subscriptions()

    # What a subclass supplies.

    @abstractmethod
    def new_turn(self) -> OwnTurn:
        """On a draft of `state`. Its events will be the entry after `journal.head`."""

    @abstractmethod
    def size(self) -> int:
        """What the state counts against the memory limit."""

    @abstractmethod
    async def save(self) -> None:
        """Give the journal a snapshot."""

    def next_batch(self) -> list[OwnRequest]:
        """Take the requests that can be decided now out of `inbox`."""
        return self.inbox.take(MOST_REQUESTS)

    def is_busy(self) -> bool:
        """Whether any request is out of the inbox, and still to be answered."""
        return False

    def idle_seconds(self) -> float:
        """How long it stays in memory once it is empty."""
        return self.services.idle_seconds

    def on_loaded(self) -> None:
        """`state` has come from the store, perhaps in place of an earlier one."""

    def on_adopted(self, turn: OwnTurn, before: State, waiting_since: float) -> None:
        """The turn has been announced. `waiting_since` is when its first request came."""

    def on_peer_message(self, data: bytes) -> None:
        """Take what another node gave to `tell_peers`."""

    def on_closing(self) -> list[OwnRequest]:
        """Stop all timers and tasks, and return the requests that `is_busy` was waiting for."""
        return []
