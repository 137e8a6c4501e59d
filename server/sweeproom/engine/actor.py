"""The loop of one loaded room: decide a batch, store it, and only then tell anyone."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from time import monotonic, perf_counter
from typing import Any, Generic, TypeVar

from sweeproom.engine.callback_chain import CallbackChain
from sweeproom.engine.cluster import Cluster, SharedCluster
from sweeproom.engine.codec import Codec
from sweeproom.engine.ids import no_room
from sweeproom.engine.inbox import Inbox
from sweeproom.engine.journal import Journal, MissedEntry
from sweeproom.engine.outbox import Outbox
from sweeproom.engine.presence import Presence
from sweeproom.engine.services import Services
from sweeproom.engine.subscriptions import Subscriptions
from sweeproom.engine.turn import Turn
from sweeproom.protocol.codes import CLOSE_RESTARTING, close_code
from sweeproom.refusal import Refusal
from sweeproom.store.interface import Deleted, Diverged, StoreError
from sweeproom.workers.thread import LIGHT, Payer, aside, sized

logger = logging.getLogger("sweeproom")

State = TypeVar("State")
Request = TypeVar("Request")
OwnTurn = TypeVar("OwnTurn", bound=Turn[Any, Any, Any])

MOST_REQUESTS = 512  # in one turn
TURN_SECONDS = 0.005  # after which the rest of a batch waits for the next turn
BILLED_SECONDS = 0.0005  # a request that takes longer may count as its sender's work
CROWDED_SECONDS = 0.001  # after a longer broadcast, a room pauses to leave others the core

STOPPING = Refusal("unavailable", "The server is stopping. Connect again in a moment.")
ROLLED_BACK = Refusal(
    "unavailable",
    "The server must load this room afresh. Connect again.",
    advice="The store has rolled back, or is far ahead of this node.",
)
_BROKEN = Refusal("unavailable", "The room met a fault in the server. Connect again.")


class Actor(ABC, Generic[State, Request, OwnTurn]):
    """Only its task, `run`, and the callbacks that the task waits for change it, one at a time.

    A subclass supplies the methods at the end.
    """

    state: State

    def __init__(self, id: str, services: Services, codec: Codec[State, Any]) -> None:
        self.id = id
        self.inbox = Inbox[Request]()
        self.presence = Presence({}, [])
        self.subscriptions = Subscriptions()
        self.journal = Journal(id, services.store, codec)
        self.cluster = Cluster(self.journal)
        if peers := services.store.peers:
            self.cluster = SharedCluster(id, peers, self.journal, self)
        self._services = services
        self._write_entry = codec.write_entry
        self._stopping: Refusal | None = None
        self._chain = CallbackChain()
        self._schedule_turn = partial(
            services.scheduler.schedule, partial(self._chain.resume, self._next_turn)
        )
        self._batch: list[Request] = []  # of the turn in hand
        self._waiting_since = 0.0
        self._paid_by = ""

    def stop(self, why: Refusal) -> None:
        """End after the turn in hand."""
        self._stopping = why
        self.inbox.wake()

    async def run(self) -> None:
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
            refusal, code = self._services.store_health.refusal(error), close_code("unavailable")
        except Diverged:
            logger.warning("The store has rolled back, or moved far ahead. A room will reload.")
            refusal = ROLLED_BACK
        except Exception:
            logger.exception("A room failed, and will be loaded again from the store.")
            refusal, code = _BROKEN, close_code("unavailable")
        finally:
            self._close(refusal, code)

    async def _serve(self) -> None:
        while not self._stopping:
            self.cluster.show(self.presence.here)
            recheck_at = self.journal.recheck_at
            if self.cluster.has_news or (recheck_at and recheck_at <= monotonic()):
                with suppress(StoreError):
                    await self._catch_up()
                if self.inbox:  # or a stream of news would keep it waiting
                    await self._take_turns()
            elif self.inbox:
                await self._take_turns()
            elif recheck_at:
                await self.inbox.wait(recheck_at - monotonic())
            elif self.presence.seat_of or self.is_busy():
                await self.inbox.wait()
            elif not await self._rest():
                return

    async def _take_turns(self) -> None:
        """One, and then more for as long as the room is occupied and has nothing else to do."""
        try:
            await self._chain.run(self._take_turn)
        finally:
            self._release_batch(taken=0)

    # A turn, as the steps of a chain of callbacks. An ordinary one never wakes the task.

    def _next_turn(self) -> None:
        if self._stopping or self.cluster.has_news or self.journal.recheck_at:
            self._chain.end()
        elif self.inbox:
            self._take_turn()
        elif self.presence.seat_of:
            self.inbox.call_on_wake(self._schedule_turn)
        else:
            self._chain.end()

    def _take_turn(self) -> None:
        self._waiting_since = self.inbox.waiting_since
        self._batch = self.next_batch(MOST_REQUESTS)
        self._attempt(frugal=False, caught_up=False)

    def _attempt(self, frugal: bool, caught_up: bool) -> None:
        if self._services.watchdog.has_just_woken() or self._stopping:
            self._chain.end()
        elif self.weigh(self._batch) <= LIGHT:
            turn, entry = self._decide(frugal)
            self._commit(turn, entry, caught_up)
        else:
            self._chain.defer(self._attempt_aside, frugal, caught_up)

    async def _attempt_aside(self, frugal: bool, caught_up: bool) -> None:
        turn, entry = await aside(partial(self._decide, frugal), self.payer_of(self._batch[0]))
        self._commit(turn, entry, caught_up)

    def _decide(self, frugal: bool) -> tuple[OwnTurn, bytes | None]:
        """Decide as many requests as there is time for. Returns the turn and its log entry."""
        turn = self.new_turn()
        turn.frugal = frugal
        now = perf_counter()
        deadline = now + TURN_SECONDS
        for request in self._batch:
            turn.take(request)
            started, now = now, perf_counter()
            if now - started > BILLED_SECONDS:
                turn.bill(request, now - started)
            if turn.is_full or now > deadline:
                break
        return turn, self._write_entry(turn.events) if turn.events else None

    def _commit(self, turn: OwnTurn, entry: bytes | None, caught_up: bool) -> None:
        # First, so that other nodes know a new seat to be online by the time they read of it.
        self.cluster.show(turn.presence.here)
        if not caught_up and self._must_look(turn):
            self._chain.defer(self._look_and_commit, turn, entry)
        elif entry is None:
            self._announce(turn)
        else:
            started = perf_counter()
            self.journal.begin_append(
                entry, lambda landed: self._chain.resume(self._on_appended, turn, started, landed)
            )

    def _on_appended(self, turn: OwnTurn, started: float, landed: bool | StoreError) -> None:
        self.journal.end_append(turn.events, landed)
        if isinstance(landed, StoreError):
            self._on_store_error(turn, landed)
        elif landed:
            self._services.metrics.commit_seconds.observe(perf_counter() - started)
            self._services.store_health.end()
            self._announce(turn)
        else:
            self._chain.defer(self._catch_up_and_retry, turn)

    def _announce(self, turn: OwnTurn) -> None:
        self._release_batch(len(turn.taken))
        started = perf_counter()
        self._adopt(turn, self._waiting_since)
        spent = perf_counter() - started
        if self.journal.snapshot_due:
            self._chain.defer(self._save_and_go_on)
        elif spent > CROWDED_SECONDS and self._services.scheduler.is_contended:
            asyncio.get_running_loop().call_later(spent / 2, self._schedule_turn)
        elif self.inbox:
            self._schedule_turn()
        else:
            self._next_turn()

    def _release_batch(self, taken: int) -> None:
        self.cluster.withdraw()
        if taken < len(self._batch):
            self.inbox.put_back(self._batch[taken:], self._waiting_since)
        self._batch = []

    def _adopt(self, turn: OwnTurn, waiting_since: float | None = None) -> None:
        before, self.state, self.presence = self.state, turn.state, turn.presence
        turn.outbox.deliver(self.presence.seat_of, self.subscriptions)
        self.on_adopted(turn, before, waiting_since)

    # When the log may have moved on, or the store fails.

    def _must_look(self, turn: OwnTurn) -> bool:
        """Whether the turn rests on something that no append will check."""
        shared = self.cluster.is_shared
        if shared and not self.presence.here:
            return True  # an empty room has had no news of who is online elsewhere
        if not (shared or self.journal.recheck_at):
            return False  # only this process writes, and none of its writes is in doubt
        return not turn.events and turn.claims_to_be_current(shared)

    async def _look_and_commit(self, turn: OwnTurn, entry: bytes | None) -> None:
        try:
            outdated = await self._catch_up()
        except StoreError as error:
            self._on_store_error(turn, error)
            return
        if outdated:
            self._retry(turn)
        else:
            self._commit(turn, entry, caught_up=True)

    async def _catch_up_and_retry(self, turn: OwnTurn) -> None:
        try:
            await self._catch_up()
        except StoreError as error:
            self._on_store_error(turn, error)
        else:
            self._retry(turn)

    def _retry(self, outdated: OwnTurn) -> None:
        outdated.discard()
        self._attempt(outdated.frugal, caught_up=True)

    def _on_store_error(self, failed: OwnTurn, error: StoreError) -> None:
        failed.discard()
        refusal = self._services.store_health.refusal(error)
        # Any other event may have landed after all, and must not be decided a second time.
        if failed.events and failed.optional_events == len(failed.events):
            self._attempt(frugal=True, caught_up=False)
            return
        turn = self.new_turn()
        turn.frugal = True
        for request in failed.taken:
            turn.take_without_store(request, refusal)
        self.cluster.show(turn.presence.here)
        self._announce(turn)

    async def _catch_up(self, may_reload: bool = True) -> bool:
        """Announce what this room has not seen. Whether there was anything."""
        try:
            missed, elsewhere = await self.cluster.news()
        except Diverged:
            if self.presence.here or self.is_busy() or not may_reload:
                raise
            await self._load(None)  # nobody here knows the old state, so it can just be replaced
            await self._catch_up(may_reload=False)
            return True
        if not missed and elsewhere == self.presence.elsewhere:
            return False
        turn = self.new_turn()
        await sized(self.weigh_replay(missed), partial(turn.replay, missed, elsewhere))
        self._adopt(turn)
        return True

    # Into memory, and out of it.

    async def _paid_for(self, step: Callable[[Payer | None], Awaitable[None]]) -> None:
        """By the first who is waiting and can, so that one past a limit keeps nobody else out."""
        while True:
            payer = next(filter(None, map(self.payer_of, self.inbox)), None)
            try:
                return await step(payer)
            except Refusal as refusal:
                if refusal.code != "rate_limited" or not payer:
                    raise
                outbox = Outbox()
                for request in self.inbox.take(len(self.inbox)):
                    if (sender := self.payer_of(request)) and sender.address == payer.address:
                        self.dismiss(outbox, request, refusal, close_code(refusal.code))
                    else:
                        self.inbox.put(request)
                outbox.deliver(())
                if not self.inbox:
                    raise

    async def _load(self, payer: Payer | None) -> None:
        if not (loaded := await self.journal.load(payer)):
            raise no_room()
        self.state, recency = loaded
        self.presence = Presence({}, recency)
        self.on_loaded()
        await self._reserve(payer)
        await self.journal.visit()

    async def _reserve(self, payer: Payer | None) -> None:
        """If only the server has asked, as at a deadline, whoever paid before pays again."""
        self._paid_by = payer.address if payer else self._paid_by
        self._services.memory.reserve(self.id, self.size(), self._paid_by)

    async def _rest(self) -> bool:
        """Wait, empty, for someone to come. False if it is time to leave memory."""
        self._services.memory.rest(self.id, unload=self.inbox.wake)
        await self.inbox.wait(self._services.idle_seconds)
        if not self.inbox and not self._stopping:
            await self._save()
            await self.journal.visit()
        if self.inbox:
            self._paid_by = self._services.memory.payer_of(self.id)
            self._services.memory.release(self.id)
            await self._paid_for(self._reserve)
        return bool(self.inbox)

    async def _save(self) -> None:
        if self.journal.has_unsaved:
            keep = self.trim_history()
            await self.journal.save(await sized(self.size(), self.snapshot), keep)

    async def _save_and_go_on(self) -> None:
        await self._save()
        self._next_turn()

    def _close(self, refusal: Refusal, code: int) -> None:
        self._services.memory.release(self.id)
        unanswered = [*self.on_closing(), *self.inbox.take(len(self.inbox))]
        self.cluster.show(frozenset())
        outbox = Outbox()
        for request in unanswered:
            self.dismiss(outbox, request, refusal, code)
        for member in self.presence.seat_of:
            outbox.turn_away(member, refusal, code)
        outbox.deliver(())
        # These refer back to the actor, and a cycle would hold its state until a full collection.
        del self.cluster, self._chain, self._schedule_turn
        self.presence, self.subscriptions = Presence({}, []), Subscriptions()

    # What a subclass supplies.

    @abstractmethod
    def new_turn(self) -> OwnTurn:
        """On a draft of `state`. Its events will be the entry after `journal.head`."""

    @abstractmethod
    def next_batch(self, most: int) -> list[Request]:
        """Take the requests that can be decided now out of `inbox`."""

    @abstractmethod
    def payer_of(self, request: Request) -> Payer | None:
        """None if it comes from the server itself."""

    @abstractmethod
    def weigh(self, batch: Sequence[Request]) -> int:
        """The work of deciding these. More than `LIGHT` is done on the worker thread."""

    @abstractmethod
    def weigh_replay(self, missed: Sequence[MissedEntry[Any]]) -> int:
        """The same, for announcing these."""

    @abstractmethod
    def size(self) -> int:
        """What the state counts against the memory limit, and the weight of a snapshot."""

    @abstractmethod
    def snapshot(self) -> bytes:
        """The state, as the codec will restore it."""

    @abstractmethod
    def trim_history(self) -> list[range]:
        """Let go of what is too old. Returns the entries that a snapshot must spare, in order."""

    @abstractmethod
    def is_busy(self) -> bool:
        """Whether any request is out of the inbox, and still to be answered."""

    @abstractmethod
    def overhear(self, data: bytes) -> None:
        """Take what another node gave to `cluster.say`."""

    @abstractmethod
    def dismiss(self, outbox: Outbox, request: Request, refusal: Refusal, code: int) -> None:
        """Answer a request that will never have its turn."""

    @abstractmethod
    def on_loaded(self) -> None:
        """`state` has come from the store, perhaps in place of an earlier one."""

    @abstractmethod
    def on_adopted(self, turn: OwnTurn, before: State, waiting_since: float | None) -> None:
        """The turn has been announced. A replay has no `waiting_since`."""

    @abstractmethod
    def on_closing(self) -> list[Request]:
        """Stop all timers and tasks, and drop whatever refers back to the actor.

        Returns the requests that `is_busy` was waiting for.
        """
