"""One batch of requests, decided on a draft of the state."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from sweeproom.engine.journal import MissedEntry
from sweeproom.engine.outbox import Outbox
from sweeproom.engine.presence import Presence
from sweeproom.refusal import Refusal

State = TypeVar("State")
Event = TypeVar("Event")
Request = TypeVar("Request")


class Turn(ABC, Generic[State, Event, Request]):
    """It does no I/O and leaves its actor as it is, so it may run on any thread, or in a test.

    The actor stores `events` and then adopts `state` and `presence` and delivers `outbox`.
    If the events cannot be stored, it throws the turn away.
    """

    is_full = False  # set to leave the rest of the batch for the next turn
    optional_events = 0  # how many of `events` the requests could be answered without
    frugal = False  # the store has just failed, so leave those out

    def __init__(self, draft: State, presence: Presence) -> None:
        self.state = draft
        self.presence = presence
        self.taken: list[Request] = []
        self.events: list[Event] = []
        self.outbox = Outbox()

    @abstractmethod
    def take(self, request: Request) -> None:
        """Decide a request, and add it to `taken`."""

    @abstractmethod
    def take_without_store(self, request: Request, refusal: Refusal) -> None:
        """The same, but turn it down with `refusal` if its answer needs the store."""

    @abstractmethod
    def replay(self, missed: Sequence[MissedEntry[Event]], elsewhere: frozenset[str]) -> None:
        """Announce entries that are already in the log, and who is online on other nodes."""

    @abstractmethod
    def claims_to_be_current(self, shared: bool) -> bool:
        """Whether an answer would be wrong if the log had moved on. `shared` with other nodes."""

    @abstractmethod
    def bill(self, request: Request, seconds: float) -> None:
        """Deciding it took unusually long."""

    @abstractmethod
    def discard(self) -> None:
        """Give back whatever deciding has spent."""
