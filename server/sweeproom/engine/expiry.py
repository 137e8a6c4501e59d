"""Deleting rooms that nobody visits. Only time in which a server ran on the store counts."""

import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import NamedTuple

import msgspec

from sweeproom import clock
from sweeproom.clock import this_thread
from sweeproom.store.interface import Store

logger = logging.getLogger("sweeproom")

UNUSED_DAYS = 30

_DAY = 86_400
_LONGEST_INTERVAL = 600  # seconds
_MOST_RUNS = 1000  # forgetting one only makes rooms last longer

Run = tuple[int, int]  # from when until when, in Unix milliseconds


class Lifetime(NamedTuple):
    noun: str
    days: float | None  # without a visit; None keeps any that has been used
    # Visits those that must stay, of the ones that nobody has visited since a time.
    spare: Callable[[int], Awaitable[None]] | None = None


class Expiry:
    """`lifetimes` are by the prefix of an id."""

    def __init__(
        self, store: Store, lifetimes: Mapping[str, Lifetime], on_expired: Callable[[str], None]
    ) -> None:
        self._store = store
        self._lifetimes = lifetimes
        self._on_expired = on_expired
        self._swept_at: float | None = None
        shortest = min(lifetime.days or UNUSED_DAYS for lifetime in lifetimes.values())
        self.interval = min(shortest * _DAY / 4, _LONGEST_INTERVAL)

    async def sweep(self, loaded: Sequence[str]) -> None:
        """Raises StoreError. The time until a sweep that fails does not count either."""
        since, self._swept_at = self._swept_at, None
        await self._store.visit(loaded, clock.now())
        runs = await self._record_uptime(since)
        for prefix, (noun, days, spare) in self._lifetimes.items():
            if spare and days and (before := _time_ago(days * _DAY * 1000, runs)):
                await spare(before)
            await self._expire(prefix, f"unused {noun}", UNUSED_DAYS, runs, only_unused=True)
            if days:
                await self._expire(prefix, noun, days, runs, only_unused=False)

    async def _expire(
        self, prefix: str, noun: str, days: float, runs: list[Run], *, only_unused: bool
    ) -> None:
        if not (before := _time_ago(days * _DAY * 1000, runs)):
            return
        if expired := await self._store.expire(before, prefix, only_unused=only_unused):
            count = f"{len(expired):,} {noun}{'s' * (len(expired) != 1)}"
            logger.warning("Deleted %s that nobody had visited for %g days.", count, days)
        for id in expired:
            self._on_expired(id)

    async def _record_uptime(self, since: float | None) -> list[Run]:
        """By the monotonic clock, so that neither a laptop's sleep nor a wrong date counts."""
        runs = msgspec.json.decode(await self._store.meta("uptime") or b"[]", type=list[Run])
        ended = this_thread.clock.monotonic()
        if since is not None:
            now = clock.now()
            runs = _with_run(runs, (now - round((ended - since) * 1000), now))
            await self._store.set_meta("uptime", msgspec.json.encode(runs))
        self._swept_at = ended
        return runs


def _with_run(runs: list[Run], latest: Run) -> list[Run]:
    """Nodes' runs overlap, and are joined. So are those that only rounding keeps apart."""
    start, end = latest
    earlier = [run for run in runs if run[1] < start - 10]
    start = min(run[0] for run in (*runs[len(earlier) :], latest))
    return [*earlier[-_MOST_RUNS:], (start, end)]


def _time_ago(uptime: float, runs: list[Run]) -> int:
    """The time since which servers have run for this long. It is 0 if they have not yet."""
    for start, end in reversed(runs):
        if end - start >= uptime:
            return end - round(uptime)
        uptime -= end - start
    return 0
