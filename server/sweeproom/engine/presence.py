"""Who is connected to a room. This stays out of the log."""

from collections.abc import Container, Hashable, Iterable, Mapping, Sequence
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

    __slots__ = ("_members", "elsewhere", "here", "left_at", "online", "seat_of", "since")

    def __init__(
        self,
        seat_of: dict[Member, str],
        left_at: Mapping[str, int],
        elsewhere: frozenset[str] = frozenset(),
        since: int = 0,
    ) -> None:
        self.seat_of = seat_of
        self.here = frozenset(seat_of.values())
        self.elsewhere = elsewhere  # on other nodes
        self.online = self.here | elsewhere if elsewhere else self.here
        self.left_at = left_at  # by seat, the most recently seen last; 0 if that was not seen here
        self.since = since  # of any time before this, it cannot say who was online
        self._members: dict[str, list[Member]] | None = None  # by seat, once asked for

    def joined(self, member: Member, seat: str) -> "Presence":
        return Presence({**self.seat_of, member: seat}, self.left_at, self.elsewhere, self.since)

    def parted(self, member: Member, now: int) -> "Presence":
        seat_of = self.seat_of.copy()
        seat = seat_of.pop(member)
        return Presence(seat_of, self._all_but({seat}) | {seat: now}, self.elsewhere, self.since)

    def without(self, seat: str) -> "Presence":
        seat_of = {member: id for member, id in self.seat_of.items() if id != seat}
        return Presence(seat_of, self._all_but({seat}), self.elsewhere - {seat}, self.since)

    def with_elsewhere(self, seats: frozenset[str], now: int) -> "Presence":
        gone = self.elsewhere - seats
        left_at = self._all_but(gone) | dict.fromkeys(sorted(gone), now)
        return Presence(self.seat_of, left_at, seats, self.since)

    def afresh(self, now: int) -> "Presence":
        return Presence(self.seat_of, self.left_at, self.elsewhere, now)

    def offline_since(self, seat: str) -> int:
        return max(self.left_at.get(seat, 0), self.since)

    def members_of(self, seat: str) -> Sequence[Member]:
        if self._members is None:
            members: dict[str, list[Member]] = {}
            for member, id in self.seat_of.items():
                members.setdefault(id, []).append(member)
            self._members = members
        return self._members.get(seat, ())

    def by_absence(self, seats: Iterable[str]) -> list[str]:
        """The one longest away first, and those who are online last."""
        rank = {seat: place for place, seat in enumerate(self.left_at)}
        return sorted(seats, key=lambda seat: (seat in self.online, rank.get(seat, -1)))

    def away(self, seats: Iterable[str]) -> list[str]:
        return self.by_absence(seat for seat in seats if seat not in self.online)

    def _all_but(self, seats: Container[str]) -> dict[str, int]:
        return {id: at for id, at in self.left_at.items() if id not in seats}
