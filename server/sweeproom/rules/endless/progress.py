"""What a move changes, and how far a world has come. Both are stored as they are."""

from msgspec import Struct
from msgspec.structs import replace

from sweeproom.rules.board.grid import Cell, Run
from sweeproom.rules.endless.regions import Region

FRONTIER_KEPT = 1024  # sectors, so that a snapshot does not grow with the world


class Outcome(Struct, frozen=True, array_like=True, gc=False):
    cells: list[Run]
    opened: int  # safe cells
    is_mistake: bool
    laid: list[tuple[Cell, bytes]]  # the mines of the sectors that it is the first to touch
    cleared: list[Cell]
    guaranteed: list[Cell]  # the sectors beside those, which are still to be cleared


class Progress(Struct, frozen=True, kw_only=True):
    """All but `opened` count sectors. All of it follows from the cells that are shown."""

    opened: int = 0
    cleared: int = 0
    touched: Region = Region(0, 0, 1, 1)
    frontier: tuple[Cell, ...] = ((0, 0),)  # guaranteed and not cleared, the newest last
    topmost: Cell | None = None  # of those that are cleared

    def after(self, outcome: Outcome, touched: Region) -> "Progress":
        changed = replace(self, opened=self.opened + outcome.opened, touched=touched)
        if not outcome.cleared:
            return changed
        stale = {*outcome.cleared, *outcome.guaranteed}
        frontier = (*(at for at in self.frontier if at not in stale), *outcome.guaranteed)
        return replace(
            changed,
            cleared=self.cleared + len(outcome.cleared),
            frontier=frontier[-FRONTIER_KEPT:],
            topmost=min(*outcome.cleared, self.topmost or outcome.cleared[0]),
        )

    def guaranteed_near(self, at: Cell) -> Cell:
        """A sector that is not cleared, and can be by logic alone."""
        row, col = at
        known = self.frontier
        if self.topmost:  # the one above it always will do, should the others all be forgotten
            known += ((self.topmost[0] - 1, self.topmost[1]),)
        return min(known, key=lambda other: (other[0] - row) ** 2 + (other[1] - col) ** 2)
