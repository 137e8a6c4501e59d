"""What the board gives away when a round ends."""

from collections.abc import Iterator, Sequence

from sweeproom.game.grid import EXPLODED, FLAG, HIDDEN, MINE, WRONG_FLAG, Run, byte_table, shown
from sweeproom.game.minefield import Minefield

# Cells are ASCII, so the top bit of each byte is free to say "a mine lies here".
_MINED = 0x80
_MARK_MINES = byte_table({ord(EXPLODED): chr(_MINED)}, otherwise="\0")
_AFTER_WIN = byte_table({ord(HIDDEN) | _MINED: FLAG}, otherwise=HIDDEN)
_AFTER_LOSS = byte_table({ord(HIDDEN) | _MINED: MINE, ord(FLAG): WRONG_FLAG}, otherwise=HIDDEN)


def after_win(minefield: Minefield, view: Sequence[str]) -> list[Run]:
    """The mines still hidden turn into flags."""
    return shown(_changes(minefield, view, _AFTER_WIN))


def after_loss(minefield: Minefield, view: Sequence[str]) -> list[Run]:
    """The mines still hidden, and the flags that were wrong, are shown."""
    return shown(_changes(minefield, view, _AFTER_LOSS))


def _changes(minefield: Minefield, view: Sequence[str], table: bytes) -> Iterator[str]:
    for faces, line in zip(minefield.faces, view, strict=True):
        mines = int.from_bytes(faces.encode().translate(_MARK_MINES))
        marked = int.from_bytes(line.encode()) | mines
        yield marked.to_bytes(len(line)).translate(table).decode()
