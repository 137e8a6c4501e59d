"""Rooms in order of id. Redis keeps them by last visit, so the order is made here.

That writes nothing, so it works on a Redis that is full, and beside nodes of any release.
"""

import heapq
from bisect import bisect_right
from collections.abc import AsyncIterator
from itertools import groupby, islice

from cachetools import TTLCache

from sweeproom.store.interface import prefix_of
from sweeproom.store.redis.address import pairs
from sweeproom.store.redis.client import ScriptClient

_FRESH_SECONDS = 60
_MOST_SCANS = 4


async def scan(client: ScriptClient, pattern: str = "*") -> AsyncIterator[dict[str, int]]:
    """Every room with its last visit, a piece at a time. Some may come twice."""
    cursor = None
    while cursor != b"0":
        cursor, flat = await client.call("list", pattern, cursor or b"0")
        yield {room.decode(): int(float(at)) for room, at in pairs(flat)}


class Listing:
    """A first page scans the store, and the pages after it use that scan while it is fresh."""

    def __init__(self, client: ScriptClient) -> None:
        self._client = client
        # By pattern. Each run is sorted, as one big sort would stall games.
        self._scans = TTLCache[str, list[list[tuple[str, int]]]](_MOST_SCANS, _FRESH_SECONDS)

    async def page(self, after: str, limit: int, prefix: str, part: str) -> dict[str, int]:
        pattern = f"{prefix}*{part}*"
        if after <= prefix or (runs := self._scans.get(pattern)) is None:
            runs = [sorted(piece.items()) async for piece in scan(self._client, pattern)]
            self._scans[pattern] = runs
        rests = (
            map(run.__getitem__, range(bisect_right(run, after, key=_id), len(run))) for run in runs
        )
        distinct = (next(same) for _, same in groupby(heapq.merge(*rests), key=_id))
        page = dict(islice((each for each in distinct if prefix_of(_id(each)) == prefix), limit))
        if len(page) < limit:
            self._scans.pop(pattern, None)
        return page


def _id(visit: tuple[str, int]) -> str:
    return visit[0]
