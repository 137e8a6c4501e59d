"""The two places where the environment plays: a `Game` of its own, and a seat in a room."""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any, NamedTuple, TypeVar, cast

from sweeproom import errors
from sweeproom.events import Ack, Update
from sweeproom.game import Game
from sweeproom.rules.board import grid
from sweeproom.rules.board.round import OVER, Status
from sweeproom.sdk.links import RoomLink
from sweeproom.sync import Room, connect

T = TypeVar("T")

_CHECK_SECONDS = 2


class Sight(NamedTuple):
    """What the agent was last shown. `cut_short` if a restart ended its round."""

    board: list[str]
    status: Status
    lives: int | None
    left: int
    mines: int
    cut_short: bool = False

    @classmethod
    def of(cls, game: Game | Room) -> "Sight":
        return cls(list(game.board), game.status, game.lives, game.left, game.mines)


class Offline:
    def __init__(self, **settings: Any) -> None:
        self._settings = settings
        self._game = Game(**settings)
        self.size = self._game.rows, self._game.cols

    def begin(self, seed: int) -> Sight:
        """A `seed` among the settings holds for every episode."""
        fixed = self._settings.get("seed")
        self._game = Game(**{**self._settings, "seed": seed if fixed is None else fixed})
        return Sight.of(self._game)

    def reveal(self, row: int, col: int, seen: Sight) -> Sight:
        self._game.reveal(row, col)
        return Sight.of(self._game)

    def close(self) -> None:
        pass


class Live:
    """An agent takes its time, so a move is guarded by what it saw, and not by the mirror."""

    def __init__(self, link: RoomLink | str, wait: float | None = 600, **options: Any) -> None:
        if not isinstance(wait, int | float | None):
            raise ValueError(f"`wait` is a number of seconds or None, not {wait!r}.")
        try:
            self.room = connect(link, **options)
        except TypeError as error:
            # To a TypeError, Gymnasium would add all the arguments, and with them any password.
            raise ValueError(f"{error}. With a `link`, the room has its own settings.") from None
        self.size = self.room.rows, self.room.cols
        self._wait = wait
        self._round = 0

    def begin(self, seed: int) -> Sight:
        """The round in play, or else the next. The room chooses its own boards."""
        room = self.room
        room.ping()
        if room.you.role != "player":
            message = "This seat only watches, so it cannot play. Is the room locked, or full?"
            raise errors.Forbidden("forbidden", message)
        self._round, sight = self._until(
            lambda: (room.round, Sight.of(room)) if room.may_move else None,
            "a round to play in",
            meanwhile=self._restart_if_ours,
        )
        if (size := (len(sight.board), len(sight.board[0]))) != self.size:
            raise ValueError(
                f"The room's board has changed from {self.size} to {size}, "
                "and an environment's spaces cannot. Make a new one."
            )
        return sight

    def reveal(self, row: int, col: int, seen: Sight) -> Sight:
        """Nothing is played if the room has moved on. It waits out a freeze."""
        room, reply = self.room, None
        with suppress(errors.Stale, errors.RoundOver, errors.TooEarly):
            if seen.board[row][col] == grid.FLAG:
                room.flag(row, col, False, round=self._round)
            first = seen.status == "ready" and not room.settings.given
            reply = room.reveal(row, col, round=self._round, first=first)

        def next_sight() -> Sight | None:
            if room.round != self._round:
                return _last_sight(seen, reply)
            if room.over and room.status not in OVER:  # a race that we are no longer in
                return Sight.of(room)._replace(cut_short=True)
            return Sight.of(room) if room.may_move or room.over else None

        return self._until(next_sight, "a turn to move")

    def close(self) -> None:
        self.room.close()

    def _restart_if_ours(self) -> None:
        """Friends get to look at the result, unless the room is the agent's own."""
        room = self.room
        others = (seat for seat in room.players.values() if seat.id != room.you.id)
        is_alone = not any(s.online and s.role == "player" and not s.bot for s in others)
        if room.over and not room.race and (room.is_host or room.link.token or is_alone):
            with suppress(errors.Stale, errors.Forbidden, errors.RateLimited):
                room.restart()

    def _until(
        self,
        condition: Callable[[], T | None],
        what: str,
        meanwhile: Callable[[], None] = lambda: None,
    ) -> T:
        """People may take minutes, but a server that does not answer is given up on sooner."""
        began = monotonic()
        while True:
            meanwhile()
            left = _CHECK_SECONDS if self._wait is None else began + self._wait - monotonic()
            with suppress(errors.Timeout):
                return cast(T, self.room.wait_until(condition, min(left, _CHECK_SECONDS)))
            if left < _CHECK_SECONDS:
                raise errors.Timeout(f"Waited {self._wait:g} s for {what}. `wait` sets how long.")
            self.room.ping()


def _last_sight(seen: Sight, reply: Update | Ack | None) -> Sight:
    """Of a round that the mirror has already left."""
    if isinstance(reply, Update):
        grid.paint(board := seen.board.copy(), reply.cells)
        seen = Sight(board, reply.status, reply.lives, reply.left, seen.mines)
    return seen._replace(cut_short=seen.status not in OVER)
