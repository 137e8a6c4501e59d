"""One sector: what is shown of it, its mines, and the page that stores both.

A page is stored format. It holds the mines as they were laid, with the ring around them:

    1 byte     whether the sector is cleared
    41 bytes   the mines
    32 bytes   a bit for each cell that is shown, unless it is cleared
    the rest   a byte for each mine that was hit: its place in reading order
"""

from typing import Self

from sweeproom.rules.board.grid import EXPLODED, FLAG, HIDDEN, NUMBERS, byte_table, picking
from sweeproom.rules.board.minefield import Minefield, pack
from sweeproom.rules.endless.borders import SIDE

CELLS = SIDE * SIDE

_RINGED = SIDE + 2
_MINES_END = 1 + (_RINGED**2 + 7) // 8
_PICK_SHOWN = picking(NUMBERS + FLAG + EXPLODED)
_DIGIT_TO_MASK = byte_table({ord("1"): "\xff"}, otherwise="\0")
_NOTHING_SHOWN = HIDDEN * CELLS


class Sector:
    """It never changes, so a draft may share it. `view` has its cells in reading order.

    A sector that is not `whole` holds only recent changes, as its page has not been read.
    """

    __slots__ = ("_faces", "mines", "view", "whole")

    def __init__(self, view: str, mines: bytes | None, whole: bool = True) -> None:
        self.view = view
        self.mines = mines  # None until one of its cells is shown
        self.whole = whole
        self._faces = ""

    @classmethod
    def laid(cls, mines: bytes) -> Self:
        return cls(_NOTHING_SHOWN, mines)

    @property
    def faces(self) -> str:
        """What each cell shows once it is opened: its number, or `X`."""
        if not self._faces:
            assert self.mines, "a sector is laid before it is played"
            ringed = Minefield(_RINGED, _RINGED, self.mines).faces
            self._faces = "".join([line[1:-1] for line in ringed[1:-1]])
        return self._faces

    @property
    def is_cleared(self) -> bool:
        return HIDDEN not in self.view

    def showing(self, view: str) -> "Sector":
        changed = Sector(view, self.mines, self.whole)
        changed._faces = self._faces
        return changed

    def with_changes(self, recent: "Sector") -> "Sector":
        cells = zip(self.view, recent.view, strict=True)
        return self.showing("".join([old if new == HIDDEN else new for old, new in cells]))

    def to_page(self) -> bytes:
        assert self.mines, "an untouched sector has no page"
        shown = b"" if self.is_cleared else pack(self.view.encode().translate(_PICK_SHOWN))
        hits = b""
        if EXPLODED in self.view:
            hits = bytes(at for at, cell in enumerate(self.view) if cell == EXPLODED)
        return bytes([self.is_cleared]) + self.mines + shown + hits

    @classmethod
    def from_page(cls, page: bytes) -> "Sector":
        """Raises ValueError if it is not one."""
        is_cleared = page[:1] == b"\1"
        hits_start = _MINES_END + (0 if is_cleared else CELLS // 8)
        if len(page) < hits_start or page[0] > 1:
            raise ValueError("This is not a sector's page.")
        sector = cls.laid(page[1:_MINES_END])
        view = bytearray(sector.faces.replace(EXPLODED, FLAG), "ascii")
        for at in page[hits_start:]:
            view[at] = ord(EXPLODED)
        if not is_cleared:
            # With a byte of ones for each shown cell, two big integers choose all cells at once.
            digits = f"{int.from_bytes(page[_MINES_END:hits_start]):0{CELLS}b}".encode()
            shown = int.from_bytes(digits.translate(_DIGIT_TO_MASK))
            hidden = int.from_bytes(_NOTHING_SHOWN.encode()) & ~shown
            view[:] = (int.from_bytes(view) & shown | hidden).to_bytes(CELLS)
        return sector.showing(view.decode())


UNTOUCHED = Sector(_NOTHING_SHOWN, None)
UNREAD = Sector(_NOTHING_SHOWN, None, whole=False)
