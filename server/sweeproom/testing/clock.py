"""A clock that can be moved on, and stopped."""

import asyncio
import time
from collections.abc import Callable

from sweeproom.clock import Clock

_POLL_SECONDS = 0.002
_POLLS_TO_CATCH_UP = 10
_MOST_SECONDS_AWAKE = 3  # a woken room that is then joined neither ends nor sets another timer
_MOST_DEADLINES = 1000  # in one advance, as a ladder has no last one
_MS = 1_000_000  # nanoseconds


class SkippingClock(Clock):
    """Runs like the system's unless it is frozen, ahead of it by all that was skipped.

    It counts in whole numbers, so that skipping 0.1 s ten times is exactly a second.
    """

    def __init__(self) -> None:
        self.frozen_at: int | None = None  # by the system's monotonic clock
        self.is_advancing = False
        self.timers: set[_Timer] = set()
        began = time.time_ns()
        self._ahead = began - time.monotonic_ns()
        self.time_ns = lambda: (self.frozen_at or time.monotonic_ns()) + self._ahead
        self.monotonic = lambda: (self.time_ns() - began) / 1e9

    @property
    def now(self) -> int:
        return self.time_ns() // _MS

    def call_later(self, seconds: float, callback: Callable[[], object]) -> "_Timer":
        return _Timer(self, self.now + round(seconds * 1000), callback, is_deadline=False)

    def call_at(self, at: int, callback: Callable[[], object]) -> "_Timer":
        return _Timer(self, at, callback, is_deadline=True)

    async def freeze(self) -> None:
        """On the server's loop."""
        self.frozen_at = self.frozen_at or time.monotonic_ns()
        self._arm_all()

    async def advance(self, seconds: float) -> None:
        """On the server's loop: ring each timer at its own time, and wait for what it starts.

        Of those that are set on the way, only a game's deadlines keep their time. The rest ring
        at the end, or a month would take thousands of sweeps of the store.
        """
        for _ in range(_POLLS_TO_CATCH_UP):  # a room that was just left has yet to set its timer
            await asyncio.sleep(_POLL_SECONDS)
        goal, earlier = self._ahead + round(seconds * 1_000_000) * 1000, set(self.timers)
        self.is_advancing = True
        for _ in range(len(earlier) + _MOST_DEADLINES):
            due = (each for each in self._due_by(goal) if each.is_deadline or each in earlier)
            if not (timer := next(due, None)):
                break
            self._ahead = min(self._ahead + max(timer.due - self.now, 0) * _MS, goal)
            await self._ring(timer)
        self._ahead = goal
        for timer in self._due_by(goal):
            await self._ring(timer)
        self.is_advancing = False
        self._arm_all()

    def _arm_all(self) -> None:
        for timer in self.timers:
            timer.arm()

    def _due_by(self, ahead: int) -> list["_Timer"]:
        end = (self.time_ns() + ahead - self._ahead) // _MS
        return sorted((timer for timer in self.timers if timer.due <= end), key=lambda t: t.due)

    async def _ring(self, timer: "_Timer") -> None:
        if timer not in self.timers:
            return
        before = set(self.timers)
        timer.ring()
        retries, task = self.timers - before, timer.task

        def is_at_work() -> bool:
            if timer.is_deadline:  # its room cancels the retry once the deadline has had its turn
                return bool(retries & self.timers)
            has_rested = any(each.task is task for each in self.timers)
            return bool(task and not task.done() and not has_rested)

        give_up_at = time.monotonic() + _MOST_SECONDS_AWAKE
        while is_at_work() and time.monotonic() < give_up_at:
            await asyncio.sleep(_POLL_SECONDS)


class _Timer:
    def __init__(
        self, clock: SkippingClock, due: int, callback: Callable[[], object], is_deadline: bool
    ) -> None:
        self.due = due  # Unix milliseconds
        self.is_deadline = is_deadline
        self.task = None if is_deadline else asyncio.current_task()  # that waits for it
        self._clock = clock
        self._callback = callback
        self._alarm: asyncio.TimerHandle | None = None
        clock.timers.add(self)
        if not clock.is_advancing:
            self.arm()

    def arm(self) -> None:
        """Ring when real time has covered what is left, which on a frozen clock it never does."""
        if self._alarm:
            self._alarm.cancel()
        left = self.due - self._clock.now
        if left <= 0 or self._clock.frozen_at is None:
            self._alarm = asyncio.get_running_loop().call_later(left / 1000, self.ring)

    def ring(self) -> None:
        self.cancel()
        self._callback()

    def cancel(self) -> None:
        self._clock.timers.discard(self)
        if self._alarm:
            self._alarm.cancel()
