"""How many cells are shown in each tile of the map, at every scale.

At level `n` a tile is `2**n` sectors to a side. A page holds 32×32 tiles of one level, so a map
of any scale reads few pages. The origin is in the middle of a page, so that a level which is
coarser than the world needs only one. This is stored format.
"""

from collections.abc import Iterable, Iterator, Mapping

from sweeproom.rules.board.grid import Cell
from sweeproom.rules.endless.borders import SIDE
from sweeproom.rules.endless.regions import FURTHEST, Region
from sweeproom.rules.endless.sector import CELLS

LEVELS = range((FURTHEST // SIDE).bit_length())

Summary = dict[int, int]  # shown cells, by each touched tile's place in reading order
Place = tuple[int, int, int]  # of a page: its level, row and column

_TILES = 32
_HALF = _TILES // 2


def gained(gains: Iterable[tuple[Cell, int]], levels: range) -> dict[Place, Summary]:
    """What to add to each page, for cells newly shown in these sectors."""
    pages: dict[Place, Summary] = {}
    below = 0
    for level in levels:
        tiles: dict[Cell, int] = {}
        for (row, col), cells in gains:
            tile = row >> level - below, col >> level - below
            tiles[tile] = tiles.get(tile, 0) + cells
        for (row, col), cells in tiles.items():
            (page_row, down), (page_col, across) = _locate(row), _locate(col)
            pages.setdefault((level, page_row, page_col), {})[down * _TILES + across] = cells
        gains, below = tiles.items(), level
    return pages


def added(summary: Summary, more: Summary) -> Summary:
    return summary | {tile: summary.get(tile, 0) + cells for tile, cells in more.items()}


def pages_for(level: int, tiles: Region, touched: Region) -> Iterator[Place]:
    """Those that a map of these tiles needs. There are none outside the `touched` sectors."""
    existing = _pages_under(touched.in_blocks(1 << level))
    return ((level, *at) for at in _pages_under(tiles).places() if existing.holds(at))


def draw(level: int, tiles: Region, pages: Mapping[Place, Summary]) -> list[str]:
    """A tile is `.` if untouched, `#` if cleared, or else the tenths of it that are shown."""
    lines = [bytearray(b"." * tiles.cols) for _ in range(tiles.rows)]
    whole = CELLS << 2 * level
    for (_, page_row, page_col), summary in pages.items():
        top, left = page_row * _TILES - _HALF - tiles.row, page_col * _TILES - _HALF - tiles.col
        for tile, cells in summary.items():
            row, col = top + tile // _TILES, left + tile % _TILES
            if 0 <= row < tiles.rows and 0 <= col < tiles.cols:
                lines[row][col] = b"0123456789#"[10 * cells // whole]
    return [line.decode() for line in lines]


def _locate(tile: int) -> tuple[int, int]:
    return divmod(tile + _HALF, _TILES)


def _pages_under(tiles: Region) -> Region:
    return tiles._replace(row=tiles.row + _HALF, col=tiles.col + _HALF).in_blocks(_TILES)
