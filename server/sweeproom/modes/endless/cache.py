"""A world's pages in memory, with the changes that no snapshot holds yet."""

from collections.abc import Container
from dataclasses import dataclass, field

from msgspec import Struct

from sweeproom.identity import IdentityId
from sweeproom.rooms.seats.events import Seat
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.endless.sector import Sector

Page = Cell | str  # a sector, or the key of an absent seat
Gain = tuple[int, Cell, int]  # in this entry, this sector gained so many shown cells


class Absent(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A seat that made way for others, kept in a page until its holder returns.

    Of one that `has_left`, only the score comes back.
    """

    seat: Seat
    score: int
    has_left: bool = False


def absent_key(token_hash: bytes | None, identity: IdentityId | None) -> str:
    return f"t{(token_hash or b'').hex()}" if identity is None else f"i{identity}"


@dataclass(slots=True)
class Changes:
    """What a draft has done to pages, besides the sectors in its `Land`."""

    absent: dict[str, Absent | None] = field(default_factory=dict)
    gains: list[Gain] = field(default_factory=list)
    entries: dict[Page, int] = field(default_factory=dict)  # the last that changed each
    latest: list[Cell] = field(default_factory=list)  # the sectors of the last move


class PageCache:
    """The pages of any snapshot from `base` to `head`, with what is unsaved, are as of `head`."""

    def __init__(self, base: int) -> None:
        self.base = self.head = base  # numbers of entries
        self.sectors: dict[Cell, Sector] = {}
        self.absent: dict[str, Absent | None] = {}
        self.unsaved: dict[Page, int] = {}  # with the last entry that changed each
        self.gains: list[Gain] = []

    def __len__(self) -> int:
        return len(self.sectors) + len(self.absent)

    def has(self, page: Page) -> bool:
        if isinstance(page, str):
            return page in self.absent
        return page in self.sectors and self.sectors[page].whole

    def adopt(self, sectors: dict[Cell, Sector], changes: Changes, head: int) -> None:
        self.sectors |= sectors
        self.absent |= changes.absent
        self.unsaved |= changes.entries
        self.gains += changes.gains
        self.head = head

    def add_sector(self, at: Cell, stored: Sector) -> None:
        if (recent := self.sectors.get(at)) is None:
            self.sectors[at] = stored
        elif not recent.whole:
            self.sectors[at] = stored.with_changes(recent)

    def saved_through(self, entry: int) -> None:
        """The store has a snapshot of that entry, whichever node wrote it."""
        if entry > self.base:
            self.base = entry
            self.unsaved = {page: last for page, last in self.unsaved.items() if last > entry}
            self.gains = [gain for gain in self.gains if gain[0] > entry]

    def evict(self, *wanted: Container[object]) -> None:
        """Keep only what is unsaved, or in one of these."""
        keep = (self.unsaved, *wanted)
        for pages in (self.sectors, self.absent):
            for page in [page for page in pages if not any(page in each for each in keep)]:
                del pages[page]  # type: ignore[arg-type]
