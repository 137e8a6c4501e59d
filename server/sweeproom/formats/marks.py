"""What each mark in a grid stands for: in a format's own alphabet, or as people draw boards."""

import re
import reprlib
from itertools import permutations

from sweeproom.formats.board import (
    BoardFile,
    Format,
    bad_board,
    check_fits,
    count_mines,
    hidden,
    see,
    shown,
)
from sweeproom.formats.lines import Line, Row, column
from sweeproom.formats.sizes import Known
from sweeproom.phrases import Phrase, phrase
from sweeproom.plurals import counted
from sweeproom.refusal import Refusal
from sweeproom.rules.board.grid import HIDDEN, MINE
from sweeproom.rules.board.minefield import Minefield, wrong_number

# The marks of each format that draws a grid, what they are in `rows`, and how an error lists them.
_ALPHABETS: dict[Format, tuple[str, str, str]] = {
    "rows": ("MXH012345678", "MXH012345678", "M, X, H and 0 to 8"),
    "bombs": ("10", "MH", "0 and 1"),
    "leetcode": ("MXEB12345678", "MXH012345678", "M, X, E, B and 1 to 8"),
    "stars": ("*. ", "MHH", "* for a mine, and . or a space"),
    "mine": ("MF?H012345678", "MMMH012345678", "H, F, ?, M and 0 to 8"),
}
_SIGNS: dict[Format, str] = {"rows": "Hh", "leetcode": "EeBb", "stars": "*. "}

_EMPTY = " "
_MINUS_ONE = "⁻"  # stands for the cell -1
WORDS = {
    **dict.fromkeys(("", "none", "null", "nil"), _EMPTY),
    **dict.fromkeys(("mine", "bomb"), "💣"),
    **dict.fromkeys(("safe", "empty", "clear"), "."),
    **dict.fromkeys(("true", "yes", "wahr", "vrai"), "1"),
    **dict.fromkeys(("false", "no", "falsch", "faux"), "0"),
}
# 01 and 001 are rows of a grid, not numbers.
_NUMBER = re.compile(r"([+-]?\d)(?:[.,]0{0,20})?(?:e[+-]0{1,3})?", re.I | re.A)
_NUMBERS = {-1: _MINUS_ONE} | {number: str(number) for number in range(10)}

SAFE = set("0.HEhe")
COUNTS = set("12345678")
_MINES = set(f"*MXBF@9Y{_MINUS_ONE}💣💥🚩🧨✹✱✸☼¤●×")
_BLANKS = set(f".-_·~{_EMPTY}")
_ZEROS = _BLANKS | set("0OS⬜🟦□○")
_COVERS = set("HE#?■⬛")  # as games draw a cell that is not open
_WEAK_MINES = set("1#O■⬛")  # mines only beside a mark that could not be one
MARKS = COUNTS | _MINES | _ZEROS | _COVERS | {"N"}


def mark_of(cell: str) -> str | None:
    """The one character that stands for a cell, or None if it is not one cell."""
    if len(cell) == 1:
        return cell
    number = _NUMBER.fullmatch(cell)
    return _NUMBERS.get(int(number[1])) if number else WORDS.get(cell.lower())


def without_mines(evidence: str, *more: Phrase) -> Refusal:
    return bad_board(
        f"This saved game does not hold its mines, only what its player could see. {evidence} "
        "Save it with every mine marked, or give its replay.",
        phrase("board_no_mines"),
        *more,
    )


def not_one_cell(place: str, index: int, value: object) -> Refusal:
    return bad_board(
        f"{column(place, index)} holds {reprlib.repr(value)}, which is not one cell.",
        phrase("board_not_a_cell", value=shown(value)),
        see(place, index),
    )


def used_cells(rows: list[Row]) -> set[str]:
    return set().union(*(row.cells for row in rows))


def is_sparse(cells: set[str]) -> bool:
    """Whether the empty cells are the safe ones, because no safe cell is written out."""
    return "" in cells and SAFE.isdisjoint(map(mark_of, cells))


def as_marks(rows: list[Row]) -> list[Line]:
    """With one character for each cell."""
    cells = used_cells([row for row in rows if not isinstance(row.cells, str)])
    marks = {cell: mark_of(cell) or "" for cell in cells}
    wrong = {cell for cell in cells if not marks[cell]} or (set() if is_sparse(cells) else {""})
    for place, row in rows if wrong & cells else ():
        if found := [(index, cell) for index, cell in enumerate(row) if cell in wrong]:
            raise not_one_cell(place, *found[0])
    return [
        Line(place, row if isinstance(row, str) else "".join(map(marks.__getitem__, row)))
        for place, row in rows
    ]


def read_marks(lines: list[Line], known: Known) -> BoardFile:
    """Rows with one character for each cell."""
    check_fits(len(lines), len(lines[0].text), known.max_cells)
    try:
        return read_alphabet(lines, known)
    except Refusal:
        marks = {mark.upper() for line in lines for mark in set(line.text)}
        if marks <= MARKS or all(len(line.text) == len(lines[0].text) for line in lines):
            for line in lines:
                _check_width(line, lines[0])
            if not known.format and (file := _read_two(lines, marks) or _read_key(lines, marks)):
                return file
        raise


def read_alphabet(lines: list[Line], known: Known) -> BoardFile:
    """In a format's own marks. The first row that has a sign of one format settles which."""
    check_fits(len(lines), len(lines[0].text), known.max_cells)
    signed = (f for line in lines for f, signs in _SIGNS.items() for s in signs if s in line.text)
    is_bits = all(re.fullmatch("[01]*", line.text) for line in lines)
    name = known.format or ("bombs" if is_bits else next(signed, "rows"))
    if not (format := next((format for format in _ALPHABETS if format == name), None)):
        raise bad_board(
            f"This is not in the {name} format. Name another, or leave it out.",
            phrase("board_not_format", format=name),
        )
    marks, meanings, advice = _ALPHABETS[format]
    either_case = marks + marks.lower()
    for line in lines:
        if stranger := re.search(f"[^{re.escape(either_case)}]", line.text):
            mark, at, allowed = stranger[0], stranger.start(), " ".join(marks.strip())
            fault = f"{mark!r}, but the {format} format has only {advice}."
            cause = phrase("board_stray", mark=shown(mark), format=format, marks=allowed)
            if mark == "\ufffd":
                fault = "a character in an unknown encoding. Save the file as UTF-8."
                cause = phrase("board_encoding")
            raise bad_board(f"{column(line.place, at)} holds {fault}", cause, see(line.place, at))
        _check_width(line, lines[0])
    table = str.maketrans(either_case, meanings * 2)
    board = [line.text.translate(table) for line in lines]
    _check_numbers(board, lines)
    return BoardFile(format, board)


def _check_width(line: Line, first: Line) -> None:
    if not line.text and first.text:
        raise bad_board(
            f"{line.place} is blank, inside the grid. Give one board, with no gaps.",
            phrase("board_blank_line"),
            see(line.place),
        )
    if len(line.text) != len(first.text):
        raise bad_board(
            f"{line.place} has {counted(len(line.text), 'cell')}, "
            f"but {first.place.lower()} has {len(first.text)}.",
            phrase("board_ragged", found=len(line.text), first=len(first.text)),
            see(line.place),
        )


def _check_numbers(board: list[str], lines: list[Line]) -> None:
    if any(re.search("[0-8]", line) for line in board) and (wrong := wrong_number(board)):
        row, col, right = wrong
        shows = f"{column(lines[row].place, col)} shows {board[row][col]}"
        if not count_mines(board) and any(HIDDEN in line for line in board):
            raise without_mines(f"{shows}, but no mine is marked.")
        raise bad_board(
            f"{shows}, but the mines around it make {right}. "
            "If it is a heading or a row number, remove it.",
            phrase("board_wrong_number", shown=int(board[row][col]), right=int(right)),
            see(lines[row].place, col),
        )


def _read_two(lines: list[Line], marks: set[str]) -> BoardFile | None:
    """One usual mark for a mine, and one for a safe cell."""
    for mine, safe in permutations(sorted(marks)) if len(marks) == 2 else ():
        is_weak = mine in _WEAK_MINES and (safe in _BLANKS | set("⬜□") or mine + safe == "#0")
        if is_weak or (mine in _MINES and safe in _ZEROS | _COVERS | {"N"}):
            board = _translated(lines, {mine: MINE, safe: HIDDEN})
            name = mine.replace(_MINUS_ONE, "-1")
            said = phrase("board_as_grid", mark=name)
            return BoardFile(
                "rows", board, form=f"a grid in which {name} is a mine", phrases=[said]
            )
    return None


def _read_key(lines: list[Line], marks: set[str]) -> BoardFile | None:
    """An answer key proves its own reading: every number must agree with the mines."""
    if not marks & COUNTS:
        return None
    zeros = marks & _ZEROS
    mines = marks - zeros - COUNTS
    covers = mines & _COVERS
    if not mines - covers and (covers - set("#■⬛") or (zeros & _BLANKS and not mines)):
        raise without_mines("It shows numbers, but no mine is marked.")
    if covers == {HIDDEN} and len(mines) == 2 and "F" not in mines and zeros <= {"0"}:
        board = _translated(lines, dict.fromkeys(mines - covers, MINE) | {HIDDEN: HIDDEN})
        _check_numbers(board, lines)
        return BoardFile(
            "rows", board, form="a game in progress", phrases=[phrase("board_as_game")]
        )
    if covers and mines - covers:
        raise without_mines(f"The cells marked {min(covers)} could be mines or safe.")
    if not mines or len(zeros) > 1 or (len(mines) > 1 and not mines <= _MINES):
        return None

    board = _translated(lines, dict.fromkeys(zeros, "0") | dict.fromkeys(mines, MINE))
    if mines <= _MINES:
        _check_numbers(board, lines)
    elif wrong_number(board):
        if covers:
            raise without_mines("It shows numbers, but no mine is marked.")
        return None
    elif _has_unproven_mine(board):
        raise bad_board(
            f"{min(mines)!r} could mark a mine, or a cell that is still hidden. "
            "If it is a mine, write it as *.",
            phrase("board_unclear_mark", mark=shown(min(mines))),
        )
    return BoardFile("rows", hidden(board), form="an answer key", phrases=[phrase("board_as_key")])


def _has_unproven_mine(board: list[str]) -> bool:
    """Whether a mine touches no number. With mines and safe cells swapped, it shows 0."""
    swapped = [line.translate(str.maketrans("MH", "HM")) for line in hidden(board)]
    return any("0" in line for line in Minefield.from_rows(swapped).faces)


def _translated(lines: list[Line], meanings: dict[str, str]) -> list[str]:
    found = {mark for line in lines for mark in set(line.text)}
    table = {ord(mark): meanings.get(mark.upper(), mark) for mark in found}
    return [line.text.translate(table) for line in lines]
