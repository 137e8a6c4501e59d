"""Waking an actor when its state says that something is due.

A deadline is never stored by itself: it follows from the state, and what happens at it is decided
in an ordinary turn. So every node may ring, and compare-and-append lets only one of them act.
A turn must look for deadlines that have passed, as the actor may not have been loaded at the time.
"""

import asyncio
from typing import Any

from sweeproom.engine import clock
from sweeproom.engine.inbox import Inbox
from sweeproom.timekeeping import Timer

RETRY_SECONDS = 0.5  # the turn may have met a failing store


class Due:
    """A request for a turn, and nothing more."""


class DeadlineTimer:
    """Puts `Due` in the inbox at the deadline, and again until the deadline changes."""

    def __init__(self, inbox: Inbox[Any]) -> None:
        self.at: int | None = None  # in Unix milliseconds
        self._inbox = inbox
        self._timer: Timer | None = None

    def set(self, at: int | None) -> None:
        if self._timer:
            self._timer.cancel()
        self.at = at
        # From a callback, as a skipping clock would wait for the task that set a timer.
        self._timer = None if at is None else asyncio.get_running_loop().call_soon(self._check, at)

    def _check(self, at: int) -> None:
        if (seconds := (at - clock.now()) / 1000) <= 0:
            self._inbox.put(Due())
            seconds = RETRY_SECONDS
        self._timer = clock.call_later(seconds, lambda: self._check(at))
