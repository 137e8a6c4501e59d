"""Which mark is the mine, in a grid that is drawn in none of the plain alphabets."""

from contextlib import suppress

from sweeproom.formats import grids
from sweeproom.formats.board import BoardFile, Format, bad_board, check_fits, hidden
from sweeproom.formats.lines import Line
from sweeproom.game.grid import HIDDEN, MINE
from sweeproom.game.minefield import Minefield
from sweeproom.refusal import Refusal

BOMB = "💣"
MINUS_ONE = "⁻"  # stands for the cell -1
EMPTY = " "

_COUNTS = set("12345678")
_MINES = set(f"*MXBF@9Y{BOMB}{MINUS_ONE}💥🚩🧨✹✱✸☼¤●\u00d7")
_BLANKS = set(f".-_·~{EMPTY}")
_ZEROS = _BLANKS | set("0OS⬜🟦□○")
_COVERS = set("HE#?■⬛")  # as games draw a cell that is not open
_WEAK_MINES = set("1#O■⬛")  # mines only beside a mark that could not be one
MARKS = _COUNTS | _MINES | _ZEROS | _COVERS | {"N"}


def read_marks(lines: list[Line], max_cells: int, format: Format | None) -> BoardFile | None:
    """Rows with one character for each cell. None if no rule says which are the mines."""
    check_fits(len(lines), len(lines[0].text), max_cells)
    if any(len(line.text) != len(lines[0].text) for line in lines):
        return None
    marks = {mark.upper() for mark in set("".join(line.text for line in lines))}
    mine = _mine_of_two(marks)
    # In the plain alphabets, 0 and B are both open zeros, and a lone mark has no blank beside it.
    if marks != {"0", "B"}:
        with suppress(Refusal):
            return grids.read_cells(lines, format, max_cells)
    if format:
        return None
    if mine:
        board = _translated(lines, dict.fromkeys(marks, HIDDEN) | {mine: MINE})
        return BoardFile("rows", board, form=f"a grid in which {_spelled(mine)} is a mine")
    return _read_key(lines, marks) if marks & _COUNTS else None


def _mine_of_two(marks: set[str]) -> str | None:
    if len(marks) == 2:
        for mine, safe in (sorted(marks), sorted(marks, reverse=True)):
            if mine in _MINES and safe in _ZEROS | _COVERS | {"N"}:
                return mine
            if mine in _WEAK_MINES and (safe in _BLANKS | set("⬜□") or mine + safe == "#0"):
                return mine
    return None


def _read_key(lines: list[Line], marks: set[str]) -> BoardFile | None:
    """An answer key proves its own reading: every number must agree with the mines."""
    zeros = marks & _ZEROS
    mines = marks - zeros - _COUNTS
    covers = mines & _COVERS
    if not mines - covers and (covers - set("#■⬛") or (zeros & _BLANKS and not mines)):
        raise grids.without_mines("It shows numbers, but no mine is marked.")
    if covers == {HIDDEN} and len(mines) == 2 and "F" not in mines and zeros <= {"0"}:
        board = _translated(lines, dict.fromkeys(mines - covers, MINE) | {HIDDEN: HIDDEN})
        grids.check_numbers(board, lines)
        return BoardFile("rows", board, form="a game in progress")
    if covers and mines - covers:
        raise grids.without_mines(f"The cells marked {min(covers)} could be mines or safe.")
    if not mines or len(zeros) > 1 or (len(mines) > 1 and not mines <= _MINES):
        return None

    board = _translated(lines, dict.fromkeys(zeros, "0") | dict.fromkeys(mines, MINE))
    try:
        grids.check_numbers(board, lines)
    except Refusal:
        if covers:
            raise grids.without_mines("It shows numbers, but no mine is marked.") from None
        if mines <= _MINES:
            raise
        return None
    if not mines <= _MINES and _has_unproven_mine(board):
        raise bad_board(
            f"{min(mines)!r} could mark a mine, or a cell that is still hidden. "
            "If it is a mine, write it as *."
        )
    return BoardFile("rows", hidden(board), form="an answer key")


def _has_unproven_mine(board: list[str]) -> bool:
    """Whether a mine touches no number. With mines and safe cells swapped, it shows 0."""
    swapped = [line.translate(str.maketrans("MH", "HM")) for line in hidden(board)]
    return any("0" in line for line in Minefield.from_rows(swapped).faces)


def _translated(lines: list[Line], meanings: dict[str, str]) -> list[str]:
    found = set("".join(line.text for line in lines))
    table = {ord(mark): meanings.get(mark.upper(), mark) for mark in found}
    return [line.text.translate(table) for line in lines]


def _spelled(mark: str) -> str:
    return "-1" if mark == MINUS_ONE else mark
