"""A real server for tests. Installing the package registers this module with pytest."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from sweeproom.testing.harness import Harness

__all__ = ["RunningServer", "run_server", "sweeproom_server"]

_MOST_SECONDS = 100 * 365 * 86_400


@dataclass(frozen=True)
class RunningServer:
    """Each method returns once it has taken effect, and may be called from an async test."""

    url: str
    _harness: "Harness | None" = field(default=None, repr=False, compare=False)

    def restart(self) -> None:
        """Stop and start on the same port, keeping the rooms, the latency and the clock."""
        self._running().restart()

    def drop_connections(self) -> None:
        """Cut every socket with no close frame. What was on its way is lost."""
        self._running().drop_connections()

    def set_latency(self, seconds: float) -> None:
        """Delay each message to and from clients, in order, those now on their way included."""
        self._running().set_latency(_checked(seconds))

    def advance(self, seconds: float) -> None:
        """Move this server's clock on: timestamps, rate limits, idle rooms and expiry."""
        self._running().advance(_checked(seconds))

    def advance_to(self, time: int | None) -> None:
        """Move it on to a time that it has given, such as `room.race.starts_at`. Never back."""
        if time is None:
            raise ValueError("`time` is None. Has the race been started, or the team frozen?")
        self.advance(max(time + 1 - self._running().now, 0) / 1000)

    def _running(self) -> "Harness":
        if self._harness is None or self._harness.has_stopped:
            raise RuntimeError("This server is not running. Use it inside `with run_server()`.")
        return self._harness


def _checked(seconds: float) -> float:
    if not 0 <= seconds <= _MOST_SECONDS:
        raise ValueError(f"`seconds` must be from 0 to a hundred years, not {seconds!r}.")
    return seconds


@contextmanager
def run_server(*, port: int = 0, **options: Any) -> Iterator[RunningServer]:
    """A server on loopback, on a thread of its own. It takes the options of `create_app`."""
    from sweeproom.testing.harness import Harness  # here, so that pytest starts quickly

    with ExitStack() as stack:
        harness = Harness({"store": "memory://", "no_rate_limits": True, **options}, port, stack)
        yield RunningServer(harness.url, harness)


@pytest.fixture
def sweeproom_server() -> Iterator[RunningServer]:
    """A Sweeproom server on a free port, with a memory store and no rate limits."""
    with run_server() as server:
        yield server
