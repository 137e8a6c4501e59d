"""Boards that logic alone can clear.

A random board is played by the simple rules. Where they stick, mines are moved until they say
more. Moving mines among undecided cells spoils no earlier step: a number that was used alone
touches none of them, and a pair shares all that it has, so its difference stays the same. Only
the last few cells may need a mine from the settled part. Either way, a board is accepted only
once it has been played from the start with no change.

A seed gives the same board in every release, so the steps here must keep their order.
"""

import secrets
from collections.abc import Iterator
from random import Random

from sweeproom.plurals import counted
from sweeproom.refusal import Refusal
from sweeproom.rules.board import grid
from sweeproom.rules.board.grid import EXPLODED, Cell, byte_table
from sweeproom.rules.board.minefield import Minefield, pack
from sweeproom.rules.board.race_mines import is_cleared_by, lay_for_race
from sweeproom.rules.board.random_mines import lay
from sweeproom.rules.board.setup import MAX_SIDE, Setup, check_size, first_view
from sweeproom.solver import rules
from sweeproom.solver.position import MINE, UNDECIDED, WALL, Position

CELLS_PLAYED = 200_000  # the budget, over all passes
PASSES = 12  # the budget on a big board; on a small one, how long before starting afresh

_SMALL_POCKET = 8  # safe cells
_NARROW = 6  # numbers on the whole frontier
_IS_MINE = byte_table({ord(EXPLODED): "\1"}, otherwise="\0")
_AS_DIGIT = byte_table({1: "1"}, otherwise="0")


class NoGuessFailed(Exception):
    """No such board was found within the budget. Some small ones do not exist."""


def no_guess_board(
    rows: int, cols: int, mines: int, start: Cell, seed: str | int | None = None
) -> list[str]:
    """Rows of `M` and `H` that can be cleared from `start`, a zero, with no guess."""
    try:
        check_size(rows, cols, MAX_SIDE**2)
        first_view(Setup(rows=rows, cols=cols, mines=mines, no_guess=True))
    except Refusal as refusal:
        raise ValueError(refusal.message) from None
    if not (0 <= start[0] < rows and 0 <= start[1] < cols):
        size = f"{counted(rows, 'row')} by {counted(cols, 'column')}"
        raise ValueError(f"`start` {list(start)} is off a board of {size}.")
    key = secrets.token_bytes(32) if seed is None else str(seed).encode()
    return Minefield(rows, cols, lay_no_guess(rows, cols, mines, start, key)).layout()


def lay_no_guess(
    rows: int, cols: int, mines: int, opening: Cell, key: bytes, for_race: bool = False
) -> bytes:
    """As `lay`, or `lay_for_race`: the same key gives the same bitmap."""
    passes = max(CELLS_PLAYED // max(rows * cols, 100), PASSES)
    if bitmap := lay_within(passes, rows, cols, mines, opening, key, for_race):
        return bitmap
    raise NoGuessFailed("No such board was found. Try another start, or other settings.")


def lay_within(
    passes: int, rows: int, cols: int, mines: int, opening: Cell, key: bytes, for_race: bool = False
) -> bytes | None:
    """The bitmap of `lay_no_guess`, if that takes no more passes."""
    random = Random(key)
    bitmap, lay_first = None, lay_for_race if for_race else lay
    for number in range(passes):
        if bitmap is None or number % PASSES == 0:
            bitmap = lay_first(rows, cols, mines, opening, b"%d:%b" % (number, key))
        played = _Pass(minefield := Minefield(rows, cols, bitmap), opening, random)
        if not played.run():
            bitmap = None
        elif played.moved:
            bitmap = played.bitmap()
        elif for_race and is_cleared_by(minefield, opening):
            bitmap = None
        else:
            return bitmap
    return None


class _Pass:
    """One game from the start. It knows the mines, but only repairs may use that."""

    def __init__(self, minefield: Minefield, opening: Cell, random: Random) -> None:
        self.moved = 0
        self._random = random
        self._position = position = Position(
            grid.blank(minefield.rows, minefield.cols), minefield.mines
        )
        self._mined = bytearray(position.flatten(minefield.faces).translate(_IS_MINE))
        self._faces = position.count_around(self._mined)
        self._pools: tuple[list[int], list[int]] | None = None  # safe and mined; some are decided
        self._stuck: list[int] = []
        self._lone = self._lone_mines()
        self._effort = 10 * position.undecided  # repairs, and cells searched for them
        position.show(position.index(opening), 0)

    def run(self) -> bool:
        """Play to the end. False if the board is past repair."""
        position, faces = self._position, self._faces
        while True:
            rules.apply_singles(position)
            if position.safe:
                opening, position.safe = position.safe, []
                for at in opening:
                    position.show(at, faces[at])
            elif not position.undecided:
                return True
            elif not (rules.apply_pair(position) or rules.apply_count(position)):
                self._effort -= 1
                if self._effort < 0 or not (self._clear_up() or self._borrow() or self._breach()):
                    return False

    def bitmap(self) -> bytes:
        return pack(b"".join(self._position.unflatten(self._mined.translate(_AS_DIGIT))))

    def _clear_up(self) -> bool:
        """Make a stuck number's cells all safe or all mines, whichever moves fewer."""
        position, mined = self._position, self._mined
        if not (number := self._stuck_number()):
            return False
        cells = position.undecided_around(number)
        safe, mines = [at for at in cells if not mined[at]], [at for at in cells if mined[at]]
        # Filling a narrow gap would wall in all that lies beyond it.
        narrow = len(position.live) < _NARROW
        for changing in (mines, safe) if narrow else sorted((mines, safe), key=len):
            if partners := self._draw(len(changing), not mined[changing[0]], apart_from=cells):
                for at in (*changing, *partners):
                    self._flip(at)
                return True
        return False

    def _borrow(self) -> bool:
        """Fill a last small pocket with a lone mine. That leaves zeros, so it spoils nothing."""
        position = self._position
        if position.undecided - position.mines_left > _SMALL_POCKET:
            return False
        if not (lone := next(self._lone, None)):
            return False
        self._move_known(lone, *self._draw(1, mined=False, apart_from=[]))
        return True

    def _breach(self) -> bool:
        """Move a known mine into a pocket that it walls in, or that nothing else can settle."""
        position = self._position
        reached = self._draw(1, mined=False, apart_from=[])
        seen = set(reached)
        for at in reached:
            if position.cells[at] == MINE and position.numbers_around(at):
                self._move_known(at, reached[0])
                return True
            self._effort -= 1
            near = [at + step for step in position.steps if at + step not in seen]
            self._random.shuffle(near)
            seen.update(near)
            reached += [at for at in near if position.cells[at] != WALL]
        return False

    def _move_known(self, mine: int, target: int) -> None:
        self._flip(mine)
        self._flip(target)
        self._position.retract(mine)
        self._position.show(mine, self._faces[mine])

    def _lone_mines(self) -> Iterator[int]:
        position, at = self._position, 0
        while at := self._faces.find(b"\1\0\1", at) + 1:
            if position.cells[at] == MINE and all(
                position.cells[at + step] == 1 for step in position.steps
            ):
                yield at

    def _stuck_number(self) -> int | None:
        live = self._position.live
        while live:
            if not self._stuck:
                self._stuck = sorted(live)
                self._random.shuffle(self._stuck)
            if (number := self._stuck.pop()) in live:
                return number
        return None

    def _draw(self, how_many: int, mined: bool, apart_from: list[int]) -> list[int]:
        """Undecided cells at random, mined or safe. Empty if there are too few."""
        if self._pools is None:
            self._pools = ([], [])
            for at in self._position.all_undecided():
                self._pools[self._mined[at]].append(at)
        pool, drawn, passed = self._pools[mined], list[int](), list[int]()
        while pool and len(drawn) < how_many:
            place = self._random.randrange(len(pool))
            pool[place], pool[-1] = pool[-1], pool[place]
            at = pool.pop()
            if self._position.cells[at] == UNDECIDED and self._mined[at] == mined:
                (passed if at in apart_from or at in drawn else drawn).append(at)
        pool += passed + drawn
        return drawn if len(drawn) == how_many else []

    def _flip(self, at: int) -> None:
        position = self._position
        self.moved += 1
        self._mined[at] ^= 1
        change = 1 if self._mined[at] else -1
        if self._pools:
            self._pools[self._mined[at]].append(at)
        for step in position.steps:
            self._faces[at + step] += change
        for number in position.numbers_around(at):
            position.show(number, self._faces[number])
