"""A room's rules with no room."""

import secrets
from operator import index
from typing import Self, Unpack

from sweeproom import clock
from sweeproom.errors import NoGuessFailed, Refused
from sweeproom.events import Ack, Error, Update
from sweeproom.modes.rounds.settings import DEFAULT, resolve
from sweeproom.protocol.decoding import read_body
from sweeproom.protocol.outgoing import FIRST_HOST, Action
from sweeproom.protocol.settings import Settings
from sweeproom.refusal import Refusal
from sweeproom.rules.board.minefield import Minefield
from sweeproom.rules.board.random_mines import seeded_key
from sweeproom.rules.board.round import Outcome, Round, Status
from sweeproom.rules.board.setup import MAX_SIDE, bad_setting, first_view
from sweeproom.sdk import api
from sweeproom.sdk.http import refused, to_json
from sweeproom.sdk.room_mirror import Board
from sweeproom.solver import no_guess


class Game:
    """One round for one player. Its moves, replies and errors are those of a `Room`."""

    def __init__(self, **settings: Unpack[api.Settings]) -> None:
        try:
            setup = resolve(read_body(Settings, to_json(settings)), DEFAULT, MAX_SIDE**2)
            if setup.mode != "coop":
                raise bad_setting("mode", "A race needs a room. A `Game` has one player.", None)
            view = first_view(setup)
        except Refusal as refusal:
            raise _as_error(refusal) from None
        minefield = Minefield.from_rows(setup.given) if setup.given else None
        self.rows, self.cols, self.mines, self.seq = setup.rows, setup.cols, setup.mines, 0
        self._no_guess = setup.no_guess
        # Chosen now, so that a copy made before the opening lays the same board.
        self._seed = secrets.token_hex(16) if setup.seed is None else setup.seed
        self._show(Round.begin(view, setup.mines, setup.lives, minefield))

    @property
    def status(self) -> Status:
        return self._round.status

    @property
    def over(self) -> bool:
        return self._round.over

    @property
    def lives(self) -> int | None:
        return self._round.lives

    @property
    def left(self) -> int:
        return self._round.left

    @property
    def flags(self) -> int:
        return self._round.flags

    def reveal(self, row: int, col: int) -> Update | Ack:
        row, col = index(row), index(col)  # NumPy's integers would overflow in a flood
        try:
            if not self._round.minefield and self._round.opens_with(row, col):
                self._lay(row, col)
            return self._play("reveal", row, col, self._round.reveal(row, col))
        except Refusal as refusal:
            raise _as_error(refusal) from None

    def flag(self, row: int, col: int, on: bool = True) -> Update | Ack:
        row, col = index(row), index(col)
        try:
            return self._play("flag", row, col, self._round.flag(row, col, on=on))
        except Refusal as refusal:
            raise _as_error(refusal) from None

    def chord(self, row: int, col: int) -> Update | Ack:
        row, col = index(row), index(col)
        try:
            return self._play("chord", row, col, self._round.chord(row, col))
        except Refusal as refusal:
            raise _as_error(refusal) from None

    def copy(self) -> Self:
        """A game with the same mines, whose moves do not touch this one."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._show(self._round.copy())
        return twin

    __copy__ = copy

    def __repr__(self) -> str:
        return f"<Game {self.rows}×{self.cols}: {self.status}, {self.left} to open>"

    def _show(self, round: Round) -> None:
        self._round = round
        self.board = Board()
        self.board._rows = round.view

    def _lay(self, row: int, col: int) -> None:
        key = seeded_key(self._seed, 1, (row, col))
        if not self._no_guess:
            self._round.lay(self._round.mines_for(row, col, key))
            return
        try:
            bitmap = no_guess.lay_no_guess(self.rows, self.cols, self.mines, (row, col), key)
        except no_guess.NoGuessFailed as failure:
            raise NoGuessFailed("no_guess_failed", str(failure)) from None
        self._round.lay(bitmap)

    def _play(self, action: Action, row: int, col: int, outcome: Outcome | None) -> Update | Ack:
        if outcome is None:
            return Ack(self.seq)
        self._round.apply(outcome)
        self.seq += 1
        return Update(
            seq=self.seq,
            by=FIRST_HOST,
            action=action,
            row=row,
            col=col,
            at=clock.now(),
            cells=outcome.cells,
            status=outcome.status,
            lives=outcome.lives,
            flags=outcome.flags,
            left=outcome.left,
        )


def _as_error(refusal: Refusal) -> Refused:
    return refused(Error.of(refusal))
