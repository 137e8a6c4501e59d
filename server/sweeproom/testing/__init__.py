"""A real server for tests. Installing the package registers this module with pytest."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar, overload

from sweeproom.sdk.links import RoomLink, read_link

if TYPE_CHECKING:
    from sweeproom.testing.harness import Harness
    from sweeproom.testing.relay import Relay

__all__ = ["Network", "RunningServer", "run_server", "sweeproom_server"]

L = TypeVar("L", bound=RoomLink)

_MOST_SECONDS = 100 * 365 * 86_400
_EARLIEST = 10**11  # in 1973; as a number of seconds, it is thousands of years away


@dataclass(frozen=True)
class Network:
    """A way in to a test's server, with faults of its own.

    Each method returns once it has taken effect, and may be called from an async test.
    """

    url: str
    _harness: "Harness | None" = field(default=None, repr=False, compare=False)
    _relay: "Relay | None" = field(default=None, repr=False, compare=False)

    @overload
    def link(self, room: L) -> L: ...
    @overload
    def link(self, room: str) -> RoomLink: ...
    def link(self, room: RoomLink | str) -> RoomLink:
        """The link to that room or world by way of this network."""
        link = read_link(room) if isinstance(room, str) else getattr(room, "link", room)
        if not isinstance(link, RoomLink):
            raise ValueError(f"{room!r} is not a link, such as `create_room` returns.")
        return link.by_way_of(self.url)

    def set_latency(self, seconds: float) -> None:
        """Delay each message to and from clients, in order, those now on their way included."""
        self._running().on_relays(self._way().set_latency(_checked(seconds)))

    def drop_connections(self) -> None:
        """Cut every socket with no close frame. What was on its way is lost."""
        self._running().on_relays(self._way().drop_connections())

    def partition(self) -> None:
        """Drop the connections, and let no new one through until `heal`."""
        self._way().is_partitioned = True
        self.drop_connections()

    def heal(self) -> None:
        self._way().is_partitioned = False

    def _running(self) -> "Harness":
        if self._harness is None or self._harness.has_ended:
            raise RuntimeError("This server is not running. Use it inside `with run_server()`.")
        return self._harness

    def _way(self) -> "Relay":
        harness = self._running()
        return self._relay or harness.front


class RunningServer(Network):
    """As a network, it is the one that every client passes through."""

    @property
    def now(self) -> int:
        """This server's time, in Unix milliseconds."""
        return self._running().clock.now

    def network(self) -> Network:
        """A further way in, so that some players can lag or be cut off while others are not."""
        relay = self._running().add_relay()
        return Network(relay.url, self._harness, relay)

    def stop(self) -> None:
        """Stop as on a signal, keeping the port, the rooms, the networks and the clock."""
        self._running().stop()

    def start(self) -> None:
        self._running().start()

    def restart(self) -> None:
        self._running().restart()

    def freeze(self) -> None:
        """Stop this server's clock, which then moves only by `advance`."""
        harness = self._running()
        harness.on_clock(harness.clock.freeze())

    def advance(self, seconds: float) -> None:
        """Move this server's clock on: timestamps, rate limits, idle rooms and expiry."""
        harness = self._running()
        harness.on_clock(harness.clock.advance(_checked(seconds)))

    def advance_to(self, time: int | None) -> None:
        """Move it on to a time that it has given, such as `room.race.starts_at`. Never back."""
        if time is None:
            raise ValueError("`time` is None. Has the race been started, or the team frozen?")
        if time < _EARLIEST:
            raise ValueError(f"`time` is in Unix milliseconds, as `now` is, so not {time!r}.")
        self.advance(max(time - self.now, 0) / 1000)


def _checked(seconds: float) -> float:
    if not (isinstance(seconds, int | float) and 0 <= seconds <= _MOST_SECONDS):
        raise ValueError(f"`seconds` must be from 0 to a hundred years, not {seconds!r}.")
    return seconds


@contextmanager
def run_server(*, port: int = 0, **options: Any) -> Iterator[RunningServer]:
    """A server on loopback, on a thread of its own. It takes the options of `create_app`."""
    from sweeproom.testing.harness import Harness  # here, so that pytest starts quickly

    with ExitStack() as stack:
        harness = Harness({"store": "memory://", "no_rate_limits": True, **options}, port, stack)
        yield RunningServer(harness.front.url, harness)


def sweeproom_server() -> Iterator[RunningServer]:
    """A Sweeproom server on a free port, with a memory store and no rate limits."""
    with run_server() as server:
        yield server


with suppress(ModuleNotFoundError):  # `run_server` needs no pytest
    import pytest

    sweeproom_server = pytest.fixture(sweeproom_server)
