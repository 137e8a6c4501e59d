"""How often one address may do the things that cost the server or bother other players."""

import asyncio
import math
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Literal
from weakref import WeakValueDictionary

from sweeproom.clock import Clock, this_thread
from sweeproom.options import Options
from sweeproom.refusal import Refusal

Kind = Literal[
    "chat lines",
    "hints",
    "restarts",
    "new seats",
    "new players",
    "new rooms",
    "QR codes and seat codes",
    "board cells",
    "viewed cells",
    "new sectors",
    "milliseconds of work",
    "wrong passwords",
    "wrong admin tokens",
]
Spend = Callable[[Kind, int], None]

# Its cost is known only afterwards. So it is paid then, and spending 0 refuses whoever is in debt.
WORK: Kind = "milliseconds of work"

_MINUTE = 60


class Bucket:
    """An allowance that refills steadily, up to a capacity. It may go into debt."""

    __slots__ = ("_filled_at", "_now", "_rate", "capacity", "level")

    def __init__(self, capacity: float, rate: float, clock: Clock) -> None:
        self.capacity = self.level = capacity
        self._rate = rate
        self._now = clock.monotonic
        self._filled_at = self._now()

    def wait_for(self, amount: float) -> float:
        """Seconds until the bucket holds this much."""
        now = self._now()
        self.level = min(self.capacity, self.level + (now - self._filled_at) * self._rate)
        self._filled_at = now
        return max(amount - self.level, 0) / self._rate


class RateLimits:
    def __init__(self, options: Options) -> None:
        self._lifted = options.no_rate_limits
        self._per_minute: dict[Kind, int] = {
            "chat lines": options.chats_per_minute,
            "hints": options.hints_per_minute,
            "restarts": options.restarts_per_minute,
            "new seats": options.seats_per_minute,
            "new players": options.players_per_minute,
            "new rooms": options.rooms_per_minute,
            "QR codes and seat codes": options.codes_per_minute,
            "board cells": options.cells_per_minute,
            "viewed cells": options.viewed_cells_per_minute,
            "new sectors": options.sectors_per_minute,
            WORK: options.work_per_minute,
            "wrong passwords": options.wrong_passwords_per_minute,
            "wrong admin tokens": options.wrong_passwords_per_minute,
        }
        # A bucket that is left alone is forgotten, with any debt, after one or two minutes.
        self._recent: dict[tuple[str, Kind], Bucket] = {}
        self._older: dict[tuple[str, Kind], Bucket] = {}
        self._turned_at = -math.inf
        self._queues = WeakValueDictionary[tuple[str, str], asyncio.Lock]()

    def spend(self, address: str, kind: Kind, amount: int = 1) -> None:
        if self._lifted:
            return
        bucket = self._bucket(address, kind)
        # A board bigger than a minute's allowance is still allowed, once a minute.
        cost = min(amount, bucket.capacity)
        if wait := bucket.wait_for(cost):
            raise Refusal(
                "rate_limited",
                f"Your address is past its limit on {kind}, {self._per_minute[kind]:,} a minute. "
                f"Try again in {math.ceil(wait)} s.",
                retry_after=math.ceil(wait * 1000) / 1000,
            )
        bucket.level -= cost

    def refund(self, address: str, kind: Kind, amount: int) -> None:
        if not self._lifted:
            bucket = self._bucket(address, kind)
            bucket.level += min(amount, bucket.capacity)

    def owe(self, address: str, kind: Kind, amount: float) -> None:
        if not self._lifted:
            bucket = self._bucket(address, kind)
            bucket.wait_for(0)  # which refills it
            bucket.level -= amount

    def queue(self, address: str, name: str) -> AbstractAsyncContextManager[None]:
        if self._lifted:
            return nullcontext()
        return self._queues.setdefault((address, name), asyncio.Lock())

    def _bucket(self, address: str, kind: Kind) -> Bucket:
        now = (clock := this_thread.clock).monotonic()
        if now - self._turned_at > _MINUTE:
            self._older, self._recent, self._turned_at = self._recent, {}, now
        key, limit = (address, kind), self._per_minute[kind]
        bucket = self._recent.get(key) or self._older.get(key)
        bucket = self._recent[key] = bucket or Bucket(limit, limit / _MINUTE, clock)
        return bucket


class ClientLimits:
    """One address's view of the rate limits. It is a `Payer` too.

    `visitor` is the address for a ban. It differs where a proxy is not believed: `visitors.py`.
    """

    __slots__ = ("_rates", "address", "visitor")

    def __init__(self, rates: RateLimits, address: str, visitor: str | None = None) -> None:
        self._rates = rates
        self.address = address
        self.visitor = address if visitor is None else visitor

    def spend(self, kind: Kind, amount: int = 1) -> None:
        self._rates.spend(self.address, kind, amount)

    def refund(self, kind: Kind, amount: int) -> None:
        self._rates.refund(self.address, kind, amount)

    def check_work(self) -> None:
        self.spend(WORK, 0)

    def add_work(self, seconds: float) -> None:
        self._rates.owe(self.address, WORK, 1000 * seconds)

    def queue(self, name: str) -> AbstractAsyncContextManager[None]:
        return self._rates.queue(self.address, name)


class Charges(list[tuple[ClientLimits, Kind, int]]):
    """What a turn has spent, to be given back if the turn is thrown away."""

    def charge(self, limits: ClientLimits, kind: Kind, amount: int = 1) -> None:
        limits.spend(kind, amount)
        self.append((limits, kind, amount))

    def refund(self, after: int = 0) -> None:
        """All but so many of the first."""
        while len(self) > after:
            limits, kind, amount = self.pop()
            limits.refund(kind, amount)
