"""Who is connected to a room. This stays out of the log."""

from sweeproom.rooms.requests import Member


class Presence:
    """Never changed in place, so a turn that fails leaves no trace in it."""

    __slots__ = ("last_seen", "online", "seat_of")

    def __init__(self, seat_of: dict[Member, str], last_seen: dict[str, int]) -> None:
        self.seat_of = seat_of
        self.last_seen = last_seen
        self.online = frozenset(seat_of.values())

    def joined(self, member: Member, seat: str, now: int) -> "Presence":
        return Presence({**self.seat_of, member: seat}, {**self.last_seen, seat: now})

    def parted(self, member: Member, now: int) -> "Presence":
        seat_of = self.seat_of.copy()
        return Presence(seat_of, {**self.last_seen, seat_of.pop(member): now})

    def without(self, seat: str) -> "Presence":
        return Presence(
            {member: id for member, id in self.seat_of.items() if id != seat},
            {id: at for id, at in self.last_seen.items() if id != seat},
        )

    def members_of(self, seat: str) -> list[Member]:
        return [member for member, id in self.seat_of.items() if id == seat]

    def longest_away_first(self, seats: list[str]) -> list[str]:
        away = [seat for seat in seats if seat not in self.online]
        return sorted(away, key=lambda seat: self.last_seen.get(seat, 0))
