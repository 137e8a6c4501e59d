from collections import Counter
from math import comb
from random import Random

import pytest

from sweeproom.rules.board.minefield import Minefield
from sweeproom.rules.board.random_mines import lay


def test_every_board_has_its_mines_and_a_clear_opening():
    random = Random(1)
    for _ in range(400):
        rows, cols = random.randint(1, 20), random.randint(10, 20)
        mines = random.choice([1, rows * cols - 9, random.randint(1, rows * cols - 9)])
        row, col = random.randrange(rows), random.randrange(cols)
        field = Minefield(rows, cols, lay(rows, cols, mines, (row, col), random.randbytes(8)))
        assert "".join(field.faces).count("X") == mines
        assert field.faces[row][col] == "0"


@pytest.mark.parametrize("mines", [1, 3, 6])
def test_every_layout_is_equally_likely(mines):
    layouts = comb(8, mines)  # a corner opening leaves 8 of 12 cells
    seen = Counter(lay(3, 4, mines, (0, 0), b"%d" % key) for key in range(100 * layouts))
    chi_squared = sum((count - 100) ** 2 / 100 for count in seen.values())
    assert len(seen) == layouts
    assert chi_squared < layouts + 4 * (2 * layouts) ** 0.5


def test_the_key_decides_the_board():
    assert lay(16, 30, 99, (3, 3), b"a") == lay(16, 30, 99, (3, 3), b"a")
    assert lay(16, 30, 99, (3, 3), b"a") != lay(16, 30, 99, (3, 3), b"b")
