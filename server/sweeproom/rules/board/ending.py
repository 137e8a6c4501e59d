"""What the board gives away when a round ends."""

from collections.abc import Sequence

from sweeproom.rules.board.grid import (
    EXPLODED,
    FLAG,
    HIDDEN,
    MINE,
    WRONG_FLAG,
    Run,
    byte_table,
    paint,
    shown,
)
from sweeproom.rules.board.minefield import Minefield

# Cells are ASCII, so the top bit of each byte is free to say "a mine lies here".
_MINED = 0x80
_MARK_MINES = byte_table({ord(EXPLODED): chr(_MINED)}, otherwise="\0")
_AFTER_WIN = byte_table({ord(HIDDEN) | _MINED: FLAG}, otherwise=HIDDEN)
_AFTER_LOSS = byte_table({ord(HIDDEN) | _MINED: MINE, ord(FLAG): WRONG_FLAG}, otherwise=HIDDEN)


def after_win(minefield: Minefield, view: Sequence[str], opened: list[Run]) -> list[Run]:
    """What the last move opened, and the mines still hidden as flags."""
    return _changes(minefield, view, opened, _AFTER_WIN)


def after_loss(minefield: Minefield, view: Sequence[str], opened: list[Run]) -> list[Run]:
    """What the last move opened, the mines still hidden, and the flags that were wrong."""
    return _changes(minefield, view, opened, _AFTER_LOSS)


def _changes(
    minefield: Minefield, view: Sequence[str], opened: list[Run], table: bytes
) -> list[Run]:
    changes = []  # a grid that is hidden wherever nothing changes
    for faces, line in zip(minefield.faces, view, strict=True):
        mines = int.from_bytes(faces.encode().translate(_MARK_MINES))
        marked = int.from_bytes(line.encode()) | mines
        changes.append(marked.to_bytes(len(line)).translate(table).decode())
    paint(changes, opened)
    return shown(changes)
