"""The cells of a board's `welcome`, encoded once for all who need them between two moves."""

import threading
from collections.abc import Hashable

from cachetools import LRUCache

from sweeproom.protocol.frames import EncodedCells
from sweeproom.rules.board import grid
from sweeproom.workers.cache import keep
from sweeproom.workers.thread import LIGHT

CACHE_BYTES = 32 * 2**20
_CELLS_PER_CHARGE = 10  # so that a class behind one address can still join the biggest board


class Welcomes:
    def __init__(self) -> None:
        self._latest = LRUCache[Hashable, tuple[list[str], EncodedCells]](CACHE_BYTES, _size)
        # One is enough for those that are quick: it is for a room that is welcomed all at once.
        self._last_small: tuple[list[str], EncodedCells] | None = None
        self._lock = threading.Lock()  # turns run on the event loop and on the worker thread

    def cells(self, key: Hashable, board: list[str]) -> EncodedCells:
        if len(board) * len(board[0]) <= LIGHT:
            if (last := self._last_small) is None or last[0] != board:
                self._last_small = last = board.copy(), EncodedCells(grid.shown(board))
            return last[1]
        with self._lock:
            kept = self._latest.get(key)
        # By the rows and not by `seq`, which a turn that was thrown away may have used.
        if kept and kept[0] == board:
            return kept[1]
        encoded = EncodedCells(grid.shown(board))
        with self._lock:
            keep(self._latest, key, (board.copy(), encoded))
        return encoded


def _size(kept: tuple[list[str], EncodedCells]) -> int:
    board, encoded = kept
    return len(board) * len(board[0]) + encoded.size


def sending_charge(cells: int) -> int:
    """What an address spends of its board cells, to be sent so many."""
    return cells // _CELLS_PER_CHARGE if cells > LIGHT else 0
