"""A clock that can be moved on."""

import asyncio
import time
from collections.abc import Callable

from sweeproom.clock import Clock

_POLL_SECONDS = 0.002
_POLLS_TO_CATCH_UP = 10
_MOST_SECONDS_AWAKE = 3  # a woken room that is then joined neither ends nor sets another timer


class SkippingClock(Clock):
    """Runs like the system's, ahead of it by all that was skipped."""

    def __init__(self) -> None:
        self._skipped = 0.0
        self.timers: set[_Timer] = set()
        self.time_ns = lambda: time.time_ns() + round(self._skipped * 1e9)
        self.monotonic = lambda: time.monotonic() + self._skipped

    def call_later(self, seconds: float, callback: Callable[[], object]) -> "_Timer":
        return _Timer(self, self.monotonic() + seconds, callback)

    async def advance(self, seconds: float) -> None:
        """On the server's loop: ring each timer at its own time, and wait for what it starts.

        A timer that is set on the way rings only at the end, or a month would take thousands
        of sweeps of the store.
        """
        for _ in range(_POLLS_TO_CATCH_UP):  # a room that was just left has yet to set its timer
            await asyncio.sleep(_POLL_SECONDS)
        goal = self._skipped + seconds
        for timer in self._due_by(goal):
            self._skipped = max(self._skipped, timer.due - time.monotonic())
            await self._ring(timer)
        self._skipped = goal
        for timer in self._due_by(goal):
            await self._ring(timer)
        for timer in self.timers:
            timer.arm()

    def _due_by(self, skipped: float) -> list["_Timer"]:
        end = time.monotonic() + skipped
        return sorted((timer for timer in self.timers if timer.due <= end), key=lambda t: t.due)

    async def _ring(self, timer: "_Timer") -> None:
        if timer not in self.timers:
            return
        timer.ring()
        task, give_up_at = timer.task, time.monotonic() + _MOST_SECONDS_AWAKE
        while task and not task.done() and time.monotonic() < give_up_at:
            if any(other.task is task for other in self.timers):
                return
            await asyncio.wait([task], timeout=_POLL_SECONDS)


class _Timer:
    def __init__(self, clock: SkippingClock, due: float, callback: Callable[[], object]) -> None:
        self.due = due
        self.task = asyncio.current_task()
        self._clock = clock
        self._callback = callback
        self._alarm: asyncio.TimerHandle | None = None
        clock.timers.add(self)
        self.arm()

    def arm(self) -> None:
        """Ring when real time has covered what is left."""
        if self._alarm:
            self._alarm.cancel()
        left = self.due - self._clock.monotonic()
        self._alarm = asyncio.get_running_loop().call_later(left, self.ring)

    def ring(self) -> None:
        self.cancel()
        self._callback()

    def cancel(self) -> None:
        self._clock.timers.discard(self)
        if self._alarm:
            self._alarm.cancel()
