"""Frames in, whole messages out; and the events that wait for the program to take them."""

from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Iterator
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection

from sweeproom.events import Missed, Race, RaceState
from sweeproom.protocol.outgoing import Cells

_MOST_EVENTS = 10_000
_BYTES_FOR_A_TEAM = 600


class _Tagged(msgspec.Struct):
    type: str


_frames = msgspec.json.Decoder(list[msgspec.Raw])
_tags = msgspec.json.Decoder(_Tagged)

Decoders = dict[str, msgspec.json.Decoder[Any]]


def decoders_of(*kinds: type[msgspec.Struct]) -> Decoders:
    """By `type` on the wire. Of two kinds with the same, the later holds."""
    return {str(kind.__struct_config__.tag): msgspec.json.Decoder(kind) for kind in kinds}


async def messages(socket: ClientConnection, decoders: Decoders) -> AsyncIterator[Any]:
    """Joins continued messages, and skips the types of a later server."""
    whole: Any = None
    while True:
        for raw in _frames.decode(await socket.recv(decode=False)):
            if (decoder := decoders.get(_tags.decode(raw).type)) is None:
                whole = None
                continue
            part = decoder.decode(raw)
            if not isinstance(part, Cells):
                whole = part
            elif whole is None:
                continue
            else:
                whole.cells += part.cells
                whole.more = part.more
            if not getattr(whole, "more", False):
                yield whole


class Backlog:
    """Bounded: when nobody takes events, the oldest make way and `missed` counts them."""

    def __init__(self, most_bytes: int) -> None:
        self.missed = 0
        self._events: OrderedDict[int, tuple[Any, int]] = OrderedDict()  # by serial number
        self._count = 0
        self._bytes = 0
        self._most_bytes = most_bytes

    def __iter__(self) -> Iterator[Any]:
        return (event for event, _ in self._events.values())

    def put(self, event: object) -> None:
        size = _size_of(event)
        self._events[self._count] = event, size
        self._count += 1
        self._bytes += size
        while len(self._events) > _MOST_EVENTS or self._bytes > max(self._most_bytes, size):
            self._remove(next(iter(self._events)))
            self.missed += 1

    def take(self) -> Any:
        if self.missed:
            missed, self.missed = self.missed, 0
            return Missed(missed)
        return self._remove(next(iter(self._events))) if self._events else None

    def taker(self, is_wanted: Callable[[Any], bool]) -> Callable[[], Any]:
        """Gives a function that takes the first wanted event, and looks at none of them twice."""
        unseen = next(iter(self._events), self._count)

        def take() -> Any:
            nonlocal unseen
            for number in range(unseen, self._count):
                if number in self._events and is_wanted(self._events[number][0]):
                    return self._remove(number)
            unseen = self._count
            return None

        return take

    def _remove(self, number: int) -> Any:
        event, size = self._events.pop(number)
        self._bytes -= size
        return event


def _size_of(event: object) -> int:
    """Roughly, and only of the parts that can be large."""
    size = sum(150 + len(text) for _, _, text in getattr(event, "cells", ()))
    if isinstance(race := getattr(event, "race", event), Race | RaceState):
        size += _BYTES_FOR_A_TEAM * (
            len(race.teams) + len(race.series.table if race.series else ())
        )
    return size
