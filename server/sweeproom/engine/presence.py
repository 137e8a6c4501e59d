"""Who is connected to a room. This stays out of the log."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Protocol

from sweeproom.protocol.bundle import Bundle
from sweeproom.refusal import Refusal

Topic = Hashable

EVERYONE: Topic = "everyone"


class Member(Hashable, Protocol):
    """A connection, as an actor sees it. No method may block."""

    topics: frozenset[Topic]  # once it has joined, only `Outbox.subscribe` changes them

    def send(self, bundle: Bundle) -> None: ...

    def close(self, code: int) -> None:
        """Close once all that was sent has gone out."""

    def turn_away(self, refusal: Refusal, code: int | None = None) -> None:
        """Say why, and close: with `code`, or else the refusal's own."""


class Presence:
    """Never changed in place, so a turn that fails leaves no trace in it."""

    __slots__ = ("_members", "_recency", "elsewhere", "here", "online", "seat_of")

    def __init__(
        self,
        seat_of: dict[Member, str],
        recency: Iterable[str],
        elsewhere: frozenset[str] = frozenset(),
    ) -> None:
        self.seat_of = seat_of
        self.here = frozenset(seat_of.values())
        self.elsewhere = elsewhere  # on other nodes
        self.online = self.here | elsewhere if elsewhere else self.here
        self._recency = list(recency)  # seats, the most recently seen last
        self._members: dict[str, list[Member]] | None = None  # by seat, once asked for

    def joined(self, member: Member, seat: str) -> "Presence":
        return Presence({**self.seat_of, member: seat}, self._recency, self.elsewhere)

    def parted(self, member: Member) -> "Presence":
        seat_of = self.seat_of.copy()
        seat = seat_of.pop(member)
        return Presence(seat_of, [*self._all_but(seat), seat], self.elsewhere)

    def without(self, seat: str) -> "Presence":
        seat_of = {member: id for member, id in self.seat_of.items() if id != seat}
        return Presence(seat_of, self._all_but(seat), self.elsewhere - {seat})

    def with_elsewhere(self, seats: frozenset[str]) -> "Presence":
        gone = self.elsewhere - seats
        recency = [*(id for id in self._recency if id not in gone), *sorted(gone)]
        return Presence(self.seat_of, recency, seats)

    def members_of(self, seat: str) -> Sequence[Member]:
        if self._members is None:
            members: dict[str, list[Member]] = {}
            for member, id in self.seat_of.items():
                members.setdefault(id, []).append(member)
            self._members = members
        return self._members.get(seat, ())

    def by_absence(self, seats: Iterable[str]) -> list[str]:
        """The one longest away first, and those who are online last."""
        rank = {seat: place for place, seat in enumerate(self._recency)}
        return sorted(seats, key=lambda seat: (seat in self.online, rank.get(seat, -1)))

    def away(self, seats: Iterable[str]) -> list[str]:
        return self.by_absence(seat for seat in seats if seat not in self.online)

    def _all_but(self, seat: str) -> list[str]:
        return [id for id in self._recency if id != seat]
