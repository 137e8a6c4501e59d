"""As much of a world as is in memory. Whatever needs more says so, and is tried again."""

from collections.abc import Iterator, Mapping, Sequence

from sweeproom.refusal import MustWait
from sweeproom.rules.board.grid import Cell, Run
from sweeproom.rules.endless.borders import SIDE
from sweeproom.rules.endless.progress import Outcome, Progress
from sweeproom.rules.endless.regions import Region
from sweeproom.rules.endless.sector import UNREAD, UNTOUCHED, Sector


class Unread(MustWait):
    """These pages must be read first: sectors by their place, and others by their key."""

    def __init__(self, pages: Sequence[Cell | str]) -> None:
        self.pages = pages


class Unlaid(MustWait):
    """This sector must be laid first."""

    def __init__(self, at: Cell) -> None:
        self.at = at


class Land:
    """A draft: it never writes to `known`, and keeps its own sectors in `changed`."""

    __slots__ = ("_known", "changed", "progress")

    def __init__(self, known: Mapping[Cell, Sector], progress: Progress) -> None:
        self._known = known
        self.progress = progress
        self.changed: dict[Cell, Sector] = {}

    def sector(self, at: Cell) -> Sector:
        if not (sector := self._peek(at)).whole:
            raise Unread([at])
        return sector

    def cell(self, row: int, col: int) -> str:
        at = row // SIDE, col // SIDE
        if not ((sector := self.changed.get(at) or self._known.get(at)) and sector.whole):
            sector = self.sector(at)  # only then, as a move asks for many cells
        return sector.view[row % SIDE * SIDE + col % SIDE]

    def rows(self, region: Region) -> list[str]:
        """What is shown of these cells."""
        under = region.in_blocks(SIDE)
        sectors = {at: self._peek(at) for at in under.places()}
        if unread := [at for at, sector in sectors.items() if not sector.whole]:
            raise Unread(unread)
        lines = []
        for row in range(under.row, under.row + under.rows):
            views = [sectors[row, under.col + col].view for col in range(under.cols)]
            for start in range(0, SIDE * SIDE, SIDE):
                lines.append("".join([view[start : start + SIDE] for view in views]))
        top, left = region.row % SIDE, region.col % SIDE
        return [line[left : left + region.cols] for line in lines[top : top + region.rows]]

    def apply(self, outcome: Outcome) -> dict[Cell, int]:
        """It needs no page. Returns how many cells each sector has gained."""
        for at, mines in outcome.laid:
            self.changed[at] = Sector.laid(mines)
        touched, gains = self.progress.touched, dict[Cell, int]()
        for at, start, text in _by_sector(outcome.cells):
            sector = self._peek(at)
            view = f"{sector.view[:start]}{text}{sector.view[start + len(text) :]}"
            self.changed[at] = sector.showing(view)
            gains[at] = gains.get(at, 0) + len(text)
        for at, _ in outcome.laid:
            touched = touched.including(at)
        self.progress = self.progress.after(outcome, touched)
        return gains

    def _peek(self, at: Cell) -> Sector:
        if sector := self.changed.get(at) or self._known.get(at):
            return sector
        return UNREAD if self.progress.touched.holds(at) else UNTOUCHED


def _by_sector(runs: list[Run]) -> Iterator[tuple[Cell, int, str]]:
    """Runs cut at the borders: each piece's sector, its place there, and its cells."""
    for row, col, text in runs:
        while text:
            fits = SIDE - col % SIDE
            yield (row // SIDE, col // SIDE), row % SIDE * SIDE + col % SIDE, text[:fits]
            col, text = col + fits, text[fits:]
