"""Leases on a room's next append. A node that has to catch up first could otherwise starve."""

from sweeproom.store.redis.client import ScriptClient

_LOSSES_TO_LEASE = 2
FIRST_LEASE = 250  # milliseconds; it doubles until it covers however long the turn takes
_LONGEST_LEASE = 16_000


class Leases:
    def __init__(self, client: ScriptClient) -> None:
        self._client = client
        self._losses: dict[str, int] = {}  # in a row, by room

    def duration(self, room: str) -> int:
        """For how many milliseconds the others must wait, should the next append lose too."""
        over = self._losses.get(room, 0) + 1 - _LOSSES_TO_LEASE
        return 0 if over < 0 else min(FIRST_LEASE << over, _LONGEST_LEASE)

    def lost(self, room: str) -> None:
        self._losses[room] = self._losses.get(room, 0) + 1

    def won(self, room: str) -> None:
        self._losses.pop(room, None)

    def withdraw(self, room: str) -> None:
        if self._losses.pop(room, 0) >= _LOSSES_TO_LEASE:
            self._client.call("withdraw", room)
