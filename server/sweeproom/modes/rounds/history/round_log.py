"""One ended round's stretch of the log, read a piece at a time."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from functools import partial

from sweeproom.engine.codec import weigh
from sweeproom.engine.services import Services
from sweeproom.modes.rounds.codec import codec
from sweeproom.modes.rounds.events import Began, Event, Moved
from sweeproom.modes.rounds.state import RoundRecord
from sweeproom.refusal import Refusal
from sweeproom.store.interface import Record
from sweeproom.workers.thread import Payer, sized

_FIRST_BATCH, _LARGEST_BATCH = 8, 128  # entries


def no_round(number: int) -> Refusal:
    return Refusal("no_round", f"Round {number} is not kept: it was never played, or is too old.")


def events_of(record: RoundRecord, entry: Record) -> list[Event]:
    """The round's own events. Its first and last entries may hold other rounds' too."""
    inside, own = entry.head.number > record.first_entry, []
    for event in codec.read_entry(entry.data):
        if isinstance(event, Began):
            inside = event.round == record.number
        if inside:
            own.append(event)
    return own


class RoundLog:
    def __init__(
        self, services: Services, room: str, record: RoundRecord, payer: Payer | None
    ) -> None:
        assert record.last_entry, "the round has ended"
        self._services = services
        self._room = room
        self._record = record
        self._payer = payer
        self._numbers = range(record.first_entry, record.last_entry + 1)

    async def batches(self, numbers: range | None = None) -> AsyncIterator[list[Record]]:
        """Small at first, since a search needs few."""
        unread, size = self._numbers if numbers is None else numbers, _FIRST_BATCH
        while unread:
            entries = await self._read(unread[:size])
            # Entries of chat and seats are trimmed. A round that is let go loses its first.
            if len(entries) != len(unread[:size]) and not await self._read(self._numbers[:1]):
                raise no_round(self._record.number)
            yield entries
            unread, size = unread[size:], min(2 * size, _LARGEST_BATCH)
            await asyncio.sleep(0)  # the memory store never waits

    async def moves(self, after: int) -> AsyncGenerator[Moved, None]:
        """Of a round with one board, from the move after this `seq` or shortly before it."""
        unread = range(await self._seek(after), self._numbers.stop)
        async with aclosing(self._moves(unread)) as moves:
            async for _, move in moves:
                yield move

    async def _read(self, numbers: range) -> list[Record]:
        with self._services.store_health.refusing():
            return await self._services.store.entries(self._room, numbers)

    async def _seek(self, after: int) -> int:
        """An entry at or shortly before the first move past `after`, by bisecting the log."""
        low, high = self._numbers.start, self._numbers.stop
        while after > self._record.first_seq and high - low > _FIRST_BATCH:
            middle = (low + high) // 2
            async with aclosing(self._moves(range(middle, high))) as moves:
                found = await anext(moves, None)
            if found and found[1].seq <= after + 1:
                low = found[0]
            else:
                high = middle
        return low

    async def _moves(self, numbers: range) -> AsyncGenerator[tuple[int, Moved], None]:
        """Each with the number of its entry."""
        async for entries in self.batches(numbers):
            for entry in entries:
                read = partial(events_of, self._record, entry)
                for event in await sized(weigh([entry]), read, self._payer):
                    if isinstance(event, Moved):
                        yield entry.head.number, event
