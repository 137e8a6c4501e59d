"""Frames in, whole messages out; and the events that wait for the program to take them."""

from collections import deque
from collections.abc import AsyncIterator
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection

from sweeproom.events import Missed, Race, RaceState
from sweeproom.protocol.outgoing import Cells

_MOST_EVENTS = 10_000
_MOST_BYTES = 32 * 2**20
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
    """Bounded: when nobody takes events, the oldest make way and a `Missed` counts them."""

    def __init__(self) -> None:
        self._events: deque[tuple[Any, int]] = deque()
        self._bytes = 0
        self._missed = 0

    def put(self, event: object) -> None:
        size = _size_of(event)
        self._events.append((event, size))
        self._bytes += size
        while len(self._events) > _MOST_EVENTS or (
            self._bytes > _MOST_BYTES and self._bytes > size
        ):
            self._bytes -= self._events.popleft()[1]
            self._missed += 1

    def take(self) -> Any:
        if self._missed:
            missed, self._missed = self._missed, 0
            return Missed(missed)
        if not self._events:
            return None
        event, size = self._events.popleft()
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
