"""The room loop: decide a batch, store it, and only then tell anyone."""

import logging
import time
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from sweeproom.options import Options
from sweeproom.protocol.codes import CLOSE_RESTARTING
from sweeproom.protocol.incoming import Restart
from sweeproom.refusal import Refusal
from sweeproom.rooms import clock, records
from sweeproom.rooms.cursors import CursorRelay
from sweeproom.rooms.inbox import Inbox
from sweeproom.rooms.outage import Outage
from sweeproom.rooms.post import Post
from sweeproom.rooms.presence import Presence
from sweeproom.rooms.requests import Call, Request, Send
from sweeproom.rooms.state import RoomState
from sweeproom.rooms.turn import Turn, needs_store, refuse
from sweeproom.rooms.workbench import BIG_BOARD, sized
from sweeproom.store.interface import Diverged, Head, Record, Store, StoreError

logger = logging.getLogger("sweeproom")

MOST_REQUESTS = 512  # in one turn
TURN_SECONDS = 0.005  # after which the rest of a batch waits for the next turn
RECHECK_SECONDS = 1.0
SNAPSHOT_EVERY = 1000  # events
CELLS_PER_EVENT = 1000  # a flood of this many cells takes about as long to replay as an event

STOPPING = Refusal("unavailable", "The server is stopping. Connect again in a moment.")
_ROLLED_BACK = Refusal("unavailable", "The store no longer matches this room. Connect again.")
_BROKEN = Refusal("unavailable", "The room met a fault in the server. Connect again.")


def no_room() -> Refusal:
    return Refusal("no_room", "There is no such room. Check the link; an unvisited room expires.")


class Room:
    """One loaded room. Only its own task, `run`, changes it."""

    state: RoomState
    head: Head

    def __init__(self, id: str, store: Store, options: Options, outage: Outage) -> None:
        self.id = id
        self.inbox = Inbox()
        self.presence = Presence({}, [])
        self.cells = 0  # on the current board
        self._store = store
        self._options = options
        self._outage = outage
        self._cursors = CursorRelay(lambda: self.presence)
        self._unsaved = 0  # events since the snapshot
        self._in_doubt: set[Head] = set()  # failed appends, one of which may yet have landed
        self._stopping = False

    def stop(self) -> None:
        """End after the turn in hand."""
        self._stopping = True
        self.inbox.wake()

    async def run(self) -> None:
        """Serve until idle or stopped. On return, every request has had its answer."""
        refusal, code = STOPPING, None
        try:
            await self._load()
            await self._serve()
            code = CLOSE_RESTARTING
        except Refusal as error:
            refusal = error
        except StoreError as error:
            refusal = self._outage.refusal(error)
        except Diverged:
            refusal, code = _ROLLED_BACK, CLOSE_RESTARTING
        except Exception:
            logger.exception("A room failed, and will be loaded again from the store.")
            refusal = _BROKEN
        finally:
            self._dismiss_all(refusal, code)

    async def _load(self) -> None:
        stored = await self._store.load(self.id)
        if stored is None:
            raise no_room()
        # The board's size is unknown until it has been read.
        self.state, recency = await sized(BIG_BOARD, lambda: records.restore(stored))
        self.head = stored.head
        self.cells = self.state.setup.rows * self.state.setup.cols
        self.presence = Presence({}, recency)
        self._unsaved = len(stored.tail)
        with suppress(StoreError):  # a full disk should not keep players from looking
            await self._store.visit([self.id], clock.now())

    async def _serve(self) -> None:
        while not self._stopping:
            if self._in_doubt:
                await self.inbox.wait(RECHECK_SECONDS)
            else:
                await self.inbox.wait(None if self.presence.seat_of else self._options.idle_seconds)

            if self.inbox:
                await self._take_turn()
                if self._unsaved >= SNAPSHOT_EVERY:
                    await self._save()
            elif self._in_doubt:
                with suppress(StoreError):
                    await self._catch_up()
            elif not self.presence.seat_of and not self._stopping:
                await self._save()
                with suppress(StoreError):
                    await self._store.visit([self.id], clock.now())
                if not self.inbox:
                    return

    async def _take_turn(self) -> None:
        batch = self.inbox.take(MOST_REQUESTS)
        try:
            turn, taken, entry = await sized(self._weight(batch), lambda: self._decide(batch))
            try:
                if not await self._commit(entry, batch[:taken]):
                    return  # the log had moved on; decide again
            except StoreError as error:
                if entry:
                    self._in_doubt.add(entry.head)
                turn = self._decide_without_store(batch[:taken], self._outage.refusal(error))
            self._adopt(turn)
            for request in batch[:taken]:
                if isinstance(request, Send):
                    request.member.settle()
            del batch[:taken]
        finally:
            self.inbox.put_back(batch)

    def _decide(self, batch: list[Request]) -> tuple[Turn, int, Record | None]:
        """Decide as many requests as there is time for, and say how many that was."""
        turn = self._new_turn()
        deadline = time.perf_counter() + TURN_SECONDS
        taken = 0
        for request in batch:
            turn.take(request)
            taken += 1
            if time.perf_counter() > deadline:
                break
        entry = Record(self.head.next(), records.write_entry(turn.events)) if turn.events else None
        return turn, taken, entry

    def _decide_without_store(self, batch: list[Request], refusal: Refusal) -> Turn:
        turn = self._new_turn()
        for request in batch:
            turn.take(request, refusal if needs_store(request) else None)
        return turn

    async def _commit(self, entry: Record | None, batch: list[Request]) -> bool:
        """Whether the turn was decided on the latest state, and is now stored."""
        if entry is None:
            # "Nothing changed" is a claim about the head too.
            return not (any(map(needs_store, batch)) and await self._catch_up())
        if await self._store.append(self.id, self.head, entry):
            self.head = entry.head
            self._in_doubt.clear()
            self._outage.end()
            return True
        await self._catch_up()
        return False

    async def _catch_up(self) -> bool:
        """Announce the entries that this room has not seen. Whether there were any."""
        entries = await self._store.read(self.id, self.head)
        for entry in entries:
            self._adopt(await sized(BIG_BOARD, partial(self._replay, entry)))
            self.head = entry.head
        self._in_doubt.clear()
        return bool(entries)

    def _replay(self, entry: Record) -> Turn:
        events = records.read_entry(entry.data)
        if entry.head in self._in_doubt:
            # Its senders have had their one reply already: `unavailable`.
            events = [replace(event, cause=replace(event.cause, id=None)) for event in events]
        turn = self._new_turn()
        turn.replay(events)
        return turn

    def _new_turn(self) -> Turn:
        entry = self.head.number + 1
        return Turn(self.id, self.state, self.presence, self._options, entry, clock.now())

    def _adopt(self, turn: Turn) -> None:
        opened = abs(self.state.round.left - turn.state.round.left)
        self.state, self.presence = turn.state, turn.presence
        self.cells = self.state.setup.rows * self.state.setup.cols
        self._unsaved += len(turn.events) + opened // CELLS_PER_EVENT
        turn.post.deliver(self.presence.seat_of)
        if turn.cursors:
            self._cursors.move(turn.cursors)

    def _weight(self, batch: list[Request]) -> int:
        for request in batch:
            message = request.message if isinstance(request, (Send, Call)) else None
            if isinstance(message, Restart) and message.settings:
                return BIG_BOARD  # it may be about to become one
        return self.cells

    async def _save(self) -> None:
        """Write a snapshot. If that fails, the log still holds everything."""
        if not self._unsaved:
            return
        self._unsaved = 0
        keep_from = self.state.forget_rounds(self._options.keep_rounds)
        recency = self.presence.by_absence(self.state.seats)
        data = await sized(self.cells, lambda: records.write_snapshot(self.state, recency))
        with suppress(StoreError):
            await self._store.save_snapshot(self.id, Record(self.head, data), keep_from)

    def _dismiss_all(self, refusal: Refusal, code: int | None) -> None:
        post = Post()
        for request in self.inbox.take(len(self.inbox)):
            if not isinstance(request, Send):
                refuse(post, request, refusal)
        for member in self.presence.seat_of:
            post.turn_away(member, refusal, code)
        post.deliver(())
