"""What every mode's codec has: entries of events, and a state built from a snapshot and a log."""

from abc import ABC, abstractmethod
from typing import Any, Generic

import msgspec

from sweeproom.engine.codec import UnreadableRoom, unpack
from sweeproom.rooms.mode import State
from sweeproom.store.interface import Record, Stored


class RoomCodec(ABC, Generic[State]):
    """`engine.codec.Codec` describes what is not abstract."""

    def __init__(self, events: Any, history: frozenset[type] | None = None) -> None:
        """`events` is the union of the mode's own and `SeatEvent`."""
        self.history = history
        self._entries = msgspec.msgpack.Decoder(list[events])

    @abstractmethod
    def founded(self, first: Any, entry: int) -> State | None:
        """The state after a room's first event, or None if no room begins with that."""

    @abstractmethod
    def write_snapshot(self, state: State, recency: list[str]) -> bytes:
        """`recency` is the seats, the one longest away first."""

    @abstractmethod
    def read_snapshot(self, snapshot: Record) -> tuple[State, list[str]]: ...

    def read_entry(self, data: bytes) -> list[Any]:
        return unpack(data, self._entries)

    def restore(self, stored: Stored) -> tuple[State, list[str]]:
        state, recency = self.read_snapshot(stored.snapshot) if stored.snapshot else (None, [])
        for head, data in stored.tail:
            for event in self.read_entry(data):
                if state:
                    state.apply(event, head.number)
                elif not (state := self.founded(event, head.number)):
                    raise UnreadableRoom("The start of the room's log is missing.")
                recency.append(event.cause.by)
        assert state, "a stored room has a snapshot or an entry"
        latest_first = dict.fromkeys(reversed(recency))
        return state, [seat for seat in reversed(latest_first) if seat in state.seats]
