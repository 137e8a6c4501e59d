"""A real server for tests. Installing the package registers this module with pytest."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import pytest

__all__ = ["RunningServer", "run_server", "sweeproom_server"]


@dataclass(frozen=True)
class RunningServer:
    url: str


@contextmanager
def run_server(*, port: int = 0, **options: Any) -> Iterator[RunningServer]:
    """A server on loopback, on a thread of its own. It takes the options of `create_app`."""
    from sweeproom.web.background import in_background  # here, so that pytest starts quickly

    with in_background({"store": "memory://", "no_rate_limits": True, **options}, port) as server:
        yield RunningServer(server.url)


@pytest.fixture
def sweeproom_server() -> Iterator[RunningServer]:
    """A Sweeproom server on a free port, with a memory store and no rate limits."""
    with run_server() as server:
        yield server
