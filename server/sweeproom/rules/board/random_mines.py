"""Laying a random board around a safe opening."""

import struct
from collections.abc import Iterator
from hashlib import shake_128
from itertools import count

from sweeproom.rules.board.grid import Cell, around
from sweeproom.rules.board.minefield import pack

OPENING = 9  # the first cell revealed and its neighbours

_SAFE, _MINED = b"01"


def seeded_key(seed: str, round: int, opening: Cell) -> bytes:
    """A seed gives the same board in every release, so neither this nor `lay` may change."""
    return f"{round} {opening[0]} {opening[1]} {seed}".encode()


def lay(rows: int, cols: int, mines: int, opening: Cell, key: bytes) -> bytes:
    """A uniformly random bitmap with no mine on or next to `opening`.

    The same key gives the same board, and without the key it cannot be predicted.
    """
    spared = around(*opening, rows, cols)
    digits = _scatter(rows * cols - len(spared), mines, key)
    for row, col in spared:
        digits.insert(row * cols + col, _SAFE)
    return pack(digits)


def _scatter(cells: int, mines: int, key: bytes) -> bytearray:
    # Toss a weighted coin for all cells at once, then fix the count at random places. Neither
    # step favours any cell, so the result is uniform. The weight is rounded away from a half,
    # so that the fix mostly looks for the commoner kind of cell and soon finds one.
    weight = 256 * mines // cells if 2 * mines < cells else -(-256 * mines // cells)
    coin = (b"1" * weight).ljust(256, b"0")
    digits = bytearray(shake_128(b"toss" + key).digest(cells).translate(coin))

    surplus = digits.count(_MINED) - mines
    unwanted, wanted = (_MINED, _SAFE) if surplus > 0 else (_SAFE, _MINED)
    places = (place for place in _places(cells, key) if digits[place] == unwanted)
    for _ in range(abs(surplus)):
        digits[next(places)] = wanted
    return digits


def _places(cells: int, key: bytes) -> Iterator[int]:
    for block in count():
        stream = shake_128(b"fix%d:" % block + key).digest(512)
        for number in struct.unpack(">64Q", stream):
            yield number % cells
