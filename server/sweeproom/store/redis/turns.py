"""Taking turns at a room's log. A node that has to catch up first could otherwise lose for ever."""

from sweeproom.store.redis.line import Line

_LOSSES_TO_CLAIM = 2
_FIRST_CLAIM = 250  # milliseconds; it doubles until it covers however long the turn takes
_LONGEST_CLAIM = 16_000


class Turns:
    def __init__(self, line: Line) -> None:
        self._line = line
        self._losses: dict[str, int] = {}  # in a row, by room

    def claim(self, room: str) -> int:
        """For how many milliseconds the others must wait, should the next append lose too."""
        over = self._losses.get(room, 0) + 1 - _LOSSES_TO_CLAIM
        return 0 if over < 0 else min(_FIRST_CLAIM << over, _LONGEST_CLAIM)

    def lost(self, room: str) -> None:
        self._losses[room] = self._losses.get(room, 0) + 1

    def won(self, room: str) -> None:
        self._losses.pop(room, None)

    def withdraw(self, room: str) -> None:
        if self._losses.pop(room, 0) >= _LOSSES_TO_CLAIM:
            self._line.ask("withdraw", room)
