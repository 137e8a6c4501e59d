"""Reveal, flag and chord. Deciding changes nothing, and gives None for a move with no effect.

`spare` holds the mines of sectors that have been laid but not yet touched.
"""

from collections import deque
from collections.abc import Mapping

from sweeproom.refusal import Refusal
from sweeproom.rules.board.grid import EXPLODED, FLAG, HIDDEN, NUMBERS, Cell, Run
from sweeproom.rules.endless.borders import SIDE
from sweeproom.rules.endless.land import Land, Unlaid
from sweeproom.rules.endless.progress import Outcome
from sweeproom.rules.endless.regions import check_bounds, neighbours, sector_of, sides
from sweeproom.rules.endless.sector import Sector

LONGEST_FLOOD = 4096  # cells

_REACH = [*sides((0, 0)), (-1, -1), (-1, 1), (1, -1), (1, 1), (0, 0)]  # the likeliest first

Spare = Mapping[Cell, bytes]


def check_reach(land: Land, row: int, col: int) -> None:
    check_bounds(row, col)
    for down, right in _REACH:
        if land.cell(row + down, col + right) != HIDDEN:
            return
    raise Refusal(
        "out_of_reach", "That cell is out of reach. Play beside a cell that is open or flagged."
    )


def reveal(land: Land, spare: Spare, row: int, col: int) -> Outcome | None:
    if land.cell(row, col) != HIDDEN:
        return None
    move = _Move(land, spare)
    move.flood([(row, col)])
    return move.outcome(is_mistake=move.face((row, col)) == EXPLODED)


def flag(land: Land, spare: Spare, row: int, col: int) -> Outcome | None:
    """A right flag stays for good, and a wrong one opens its cell."""
    if land.cell(row, col) != HIDDEN:
        return None
    move = _Move(land, spare)
    if is_right := move.face((row, col)) == EXPLODED:
        move.cells[row, col] = FLAG
    else:
        move.flood([(row, col)])
    return move.outcome(is_mistake=not is_right)


def chord(land: Land, spare: Spare, row: int, col: int) -> Outcome | None:
    """Every flag is right, so a chord is always safe."""
    if (number := land.cell(row, col)) not in NUMBERS:
        return None
    around = {at: land.cell(*at) for at in neighbours((row, col))}
    hidden = [at for at, cell in around.items() if cell == HIDDEN]
    if not hidden or int(number) != sum(cell in (FLAG, EXPLODED) for cell in around.values()):
        return None
    move = _Move(land, spare)
    move.flood(hidden)
    return move.outcome(is_mistake=False)


class _Move:
    def __init__(self, land: Land, spare: Spare) -> None:
        self.cells: dict[Cell, str] = {}
        self._land = land
        self._spare = spare
        self._sectors: dict[Cell, Sector] = {}  # those that it changes, as they were
        self._laid: list[tuple[Cell, bytes]] = []
        self._opened = 0

    def face(self, cell: Cell) -> str:
        """Only for a cell that the move will show."""
        if not (sector := self._sectors.get(at := sector_of(cell))):
            if (sector := self._land.sector(at)).mines is None:
                if at not in self._spare:
                    raise Unlaid(at)
                sector = Sector.laid(self._spare[at])
                self._laid.append((at, self._spare[at]))
            self._sectors[at] = sector
        return sector.faces[cell[0] % SIDE * SIDE + cell[1] % SIDE]

    def flood(self, starts: list[Cell]) -> None:
        waiting, seen = deque(starts), set(starts)
        while waiting and len(self.cells) < LONGEST_FLOOD:
            cell = waiting.popleft()
            face = self.cells[cell] = self.face(cell)
            self._opened += face != EXPLODED
            if face == "0":
                fresh = [at for at in neighbours(cell) if at not in seen]
                seen.update(fresh)
                waiting += [at for at in fresh if self._land.cell(*at) == HIDDEN]

    def outcome(self, is_mistake: bool) -> Outcome:
        guaranteed = []
        if cleared := [*filter(self._clear, self._sectors)]:
            beside = sorted({side for at in cleared for side in sides(at)}.difference(cleared))
            guaranteed = [at for at in beside if not self._land.sector(at).is_cleared]
        runs = _runs(self.cells)
        return Outcome(runs, self._opened, is_mistake, self._laid, cleared, guaranteed)

    def _clear(self, at: Cell) -> bool:
        """If the sector's safe cells are now all open, flag its last mines."""
        sector = self._sectors[at]
        view, faces = sector.view, sector.faces
        unknown_mines = faces.count(EXPLODED) - view.count(FLAG) - view.count(EXPLODED)
        if view.count(HIDDEN) - unknown_mines > self._opened:
            return False
        top, left = at[0] * SIDE, at[1] * SIDE
        hidden = {
            (top + place // SIDE, left + place % SIDE): faces[place]
            for place, cell in enumerate(view)
            if cell == HIDDEN
        }
        rest = {cell: face for cell, face in hidden.items() if cell not in self.cells}
        if any(face != EXPLODED for face in rest.values()):
            return False
        self.cells |= dict.fromkeys(rest, FLAG)
        return True


def _runs(cells: dict[Cell, str]) -> list[Run]:
    runs: list[Run] = []
    after = None  # the cell that would lengthen the last run
    for (row, col), cell in sorted(cells.items()):
        if (row, col) == after:
            runs[-1] = (row, runs[-1][1], runs[-1][2] + cell)
        else:
            runs.append((row, col, cell))
        after = row, col + 1
    return runs
