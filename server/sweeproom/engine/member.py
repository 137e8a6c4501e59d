"""A connection, as an actor sees it."""

from collections.abc import Hashable
from typing import Protocol

from sweeproom.protocol.bundle import Bundle
from sweeproom.refusal import Refusal

Topic = Hashable

EVERYONE: Topic = "everyone"


class Member(Hashable, Protocol):
    """No method may block."""

    topics: frozenset[Topic]  # once it has joined, only `Outbox.subscribe` changes them
    token: str  # as its first `welcome` gave it, for any later one

    def send(self, bundle: Bundle) -> None: ...

    def close(self, code: int) -> None:
        """Close once all that was sent has gone out."""

    def turn_away(self, refusal: Refusal, code: int | None = None) -> None:
        """Say why, and close: with `code`, or else the refusal's own."""
