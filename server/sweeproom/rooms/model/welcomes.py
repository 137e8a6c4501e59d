"""The cells of a big board's `welcome`, encoded once for all who join between two moves."""

from sweeproom.game import grid
from sweeproom.protocol.frames import EncodedCells
from sweeproom.workers.caching import SizedCache
from sweeproom.workers.thread import LIGHT

CACHE_BYTES = 32 * 2**20
_CELLS_PER_CHARGE = 10  # so that a class behind one address can still join the biggest board


class Welcomes:
    """It needs no lock: a heavy board is welcomed to only on the worker thread."""

    def __init__(self) -> None:
        self._latest = SizedCache[tuple[list[str], EncodedCells]](CACHE_BYTES)

    def cells(self, room: str, board: list[str]) -> EncodedCells:
        if (size := len(board) * len(board[0])) <= LIGHT:
            return EncodedCells(grid.shown(board))
        # By the rows and not by `seq`, which a turn that was thrown away may have used.
        if (kept := self._latest.get(room)) and kept[0] == board:
            return kept[1]
        encoded = EncodedCells(grid.shown(board))
        self._latest.put(room, (board.copy(), encoded), size + encoded.size)
        return encoded


def welcome_charge(cells: int) -> int:
    """What a joiner's address spends of its board cells."""
    return cells // _CELLS_PER_CHARGE if cells > LIGHT else 0
