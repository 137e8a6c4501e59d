import pytest

from sweeproom.formats.grids import read_board
from sweeproom.refusal import Refusal


@pytest.mark.parametrize(
    "board",
    [
        ["HMH", "HHM"],
        [["H", "M", "H"], ["H", "H", "M"]],
        "HMH\nHHM",
        "\ufeff\r\n  h m h\r\n  h h m\r\n\r\n",
        "H, M, H\rH, H, M",
        "H;M;H\nH\tH\tM\n",
        ["010", "001"],
        [[0, 1, 0], [0, 0, 1]],
        [["0", "1", "0"], ["0", "0", "1"]],
        [[False, True, False], [False, False, True]],
        "0 1 0\n0 0 1",
    ],
)
def test_every_spelling_gives_the_same_board(board):
    assert read_board(board, max_cells=100) == ["HMH", "HHM"]


def test_digits_beside_letters_are_open_cells():
    assert read_board([[0, 1, "X"], [0, "1", "H"]], max_cells=100) == ["01X", "01H"]


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ([], "not empty"),
        (None, "must be a matrix"),
        ([""], "by 0 columns"),
        (["HH", "H"], "Row 1 has 1 cells, but row 0 has 2"),
        ("HH\n\nHH", "Row 1 has 0 cells"),
        (["HH", "HF"], "Row 1, column 1 holds 'F'"),
        (["Hß"], "Row 0, column 1 holds 'ß'"),
        ("H,,M\nH,H,M", "Row 0, column 1 holds ''"),
        ([[0, 10]], "Row 0, column 1 holds 10"),
        ([[0, 1.0]], "Row 0, column 1 holds 1.0"),
        ([[0, None]], "Row 0, column 1 holds None"),
        ([["M", True]], "true or false"),
        ([5], "Row 0 is 5"),
        ("HHMHHH", "line ends may have been lost"),
        (["H" * 11] * 10, "at most 100 cells"),
        (["H" * 5000], "4096"),
        ("H\n" * 5000, "4096"),
    ],
)
def test_a_bad_board_names_the_cause(board, cause):
    with pytest.raises(Refusal, match=cause) as caught:
        read_board(board, max_cells=100)
    assert caught.value.code == "bad_board"
