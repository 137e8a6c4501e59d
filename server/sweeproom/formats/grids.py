"""The formats that draw a board as a grid: `rows`, `bombs`, `leetcode`, `stars` and `mine`."""

import re
from typing import NamedTuple

from sweeproom.formats.board import (
    BoardFile,
    Format,
    bad_board,
    broken_promise,
    check_fits,
    count_mines,
    needs_format,
)
from sweeproom.formats.lines import Line, cells_of, check_lengths, check_margin, trimmed
from sweeproom.game.grid import HIDDEN
from sweeproom.game.minefield import wrong_number
from sweeproom.game.plurals import counted
from sweeproom.game.setup import MAX_SIDE
from sweeproom.refusal import Refusal

MINE_HEADER = re.compile(r"\s*(\d{1,9})\s*x\s*(\d{1,9})\s*x\s*(\d{1,9})[\s,;]*", re.I | re.A)
_NUMBER = re.compile("[0-8]")
UVA_HEADER = re.compile(r"\s*(\d{1,9})[ \t]+(\d{1,9})\s*", re.A)


class _Alphabet(NamedTuple):
    cells: str
    meanings: str  # of each cell, in the `rows` format
    advice: str


_ALPHABETS: dict[Format, _Alphabet] = {
    "rows": _Alphabet("MXH012345678", "MXH012345678", "M, X, H and 0 to 8"),
    "bombs": _Alphabet("10", "MH", "0 and 1"),
    "leetcode": _Alphabet("MXEB12345678", "MXH012345678", "M, X, E, B and 1 to 8"),
    "stars": _Alphabet("*. ", "MHH", "* for a mine, and . or a space"),
    "mine": _Alphabet("MF?H012345678", "MMMH012345678", "H, F, ?, M and 0 to 8"),
}
GRID_FORMATS = tuple(_ALPHABETS)
_SIGNS: tuple[tuple[Format, re.Pattern[str]], ...] = (
    ("rows", re.compile("[Hh]")),
    ("leetcode", re.compile("[EeBb]")),
    ("stars", re.compile(r"[*.]")),
)


def read_grid(lines: list[Line], format: Format | None, max_cells: int) -> BoardFile:
    """Lines that hold nothing but the grid, with no blank ones around it."""
    if len(lines) > MAX_SIDE:
        raise bad_board(f"{lines[MAX_SIDE].place} is past the {MAX_SIDE} rows a board may have.")
    check_lengths(lines)
    check_margin(lines)
    if format in (None, "stars") and (drawn := _drawn_with_spaces(lines)):
        return read_cells(drawn, "stars", max_cells)
    check_fits(len(lines), len(cells_of(lines[0]).text), max_cells)
    return read_cells([cells_of(line) for line in lines], format, max_cells)


def read_text_grid(lines: list[Line], format: Format | None, max_cells: int) -> BoardFile:
    check_lengths(lines)
    filled = trimmed(lines)
    if format in (None, "stars"):
        # Where spaces are cells, a line of them is a row and not a blank line.
        drawn = [index for index, line in enumerate(lines) if line.text]
        if drawn and _drawn_with_spaces(whole := lines[drawn[0] : drawn[-1] + 1]):
            filled = filled if any("." in line.text for line in whole) else whole
        elif len(filled) > 1 and (size := UVA_HEADER.fullmatch(filled[0].text)):
            body = lines[lines.index(filled[0]) + 1 : lines.index(filled[-1]) + 1]
            if re.search(r"[*.]", "".join(line.text for line in body)):
                return _read_uva(filled[0], int(size[1]), int(size[2]), body, max_cells)
    if not filled:
        raise bad_board("The board is empty.")
    if len(filled) == 1 and format is None:
        raise _single_line(filled, max_cells)
    return read_grid(filled, format, max_cells)


def read_mine(lines: list[Line], max_cells: int) -> BoardFile:
    header, *rest = trimmed(lines)
    if not (size := MINE_HEADER.fullmatch(header.text)):
        raise bad_board(f"{header.place} should give the size as WIDTHxHEIGHTxMINES.")
    cols, rows, mines = map(int, size.groups())
    check_fits(rows, cols, max_cells)
    check_lengths(body := trimmed(rest)[:rows])
    body = [cells_of(line) for line in body]
    _check_promise(header, rows, cols, body)
    cells = "".join(line.text for line in body).upper()
    found = sum(map(cells.count, "MF?"))
    # The count comes before the numbers, which all look wrong where the mines are left out.
    if found != mines and not cells.strip(_ALPHABETS["mine"].cells):
        fault = f"{header.place} promises {counted(mines, 'mine')}, but the grid marks {found:,}."
        raise without_mines(fault) if found < mines else bad_board(fault)
    return read_cells(body, "mine", max_cells)


def without_mines(evidence: str) -> Refusal:
    return bad_board(
        f"This saved game does not hold its mines, only what its player could see. {evidence} "
        "Save it with every mine marked, or give its replay."
    )


def write_grid(board: list[str], format: Format) -> str:
    if format == "rows":
        return "".join(f"{line}\n" for line in board)
    cells = {
        "bombs": "110000000000",
        "leetcode": "MXEB12345678",
        "stars": "**..........",
        "mine": "FFH012345678",
    }[format]
    grid = write_grid(board, "rows").translate(str.maketrans("MXH012345678", cells))
    return f"{len(board[0])}x{len(board)}x{grid.count('F')}\n{grid}" if format == "mine" else grid


def _single_line(lines: list[Line], max_cells: int) -> Refusal:
    message = "The board is a single line, so its line ends may have been lost."
    advice = "With curl, use --data-binary. A board of one row can be sent as a list."
    try:
        format = read_grid(lines, None, max_cells).format
    except Refusal:
        return bad_board(f"{message} Put each row on a line of its own.", advice)
    return needs_format(
        f"{message} If it really has one row, read it as {format}.", [format], advice
    )


def _drawn_with_spaces(lines: list[Line]) -> list[Line] | None:
    """The lines, if they are stars among spaces that are cells and do not separate cells."""
    if any(line.text.strip("*. ") for line in lines):
        return None
    if not any("." in line.text for line in lines):
        return lines if any(" " in line.text for line in lines) else None
    # With dots as well, spaces are cells only where they cannot be padding or separators.
    words = [line.text.split() for line in lines]
    separated = all(len(word) == 1 for line in words for word in line)
    padded = all(len(line) == 1 for line in words) and len({len(line[0]) for line in words}) == 1
    return None if separated or padded or not all(line.text for line in lines) else lines


def _read_uva(header: Line, rows: int, cols: int, body: list[Line], max_cells: int) -> BoardFile:
    check_fits(rows, cols, max_cells)
    if body[-1].text.split() == ["0", "0"]:
        body = body[:-1]
    if len(body) > rows and (extra := trimmed(body[rows:])):
        raise bad_board(
            f"{extra[0].place} is past the {counted(rows, 'row')} promised. Give one board."
        )
    body = body[:rows]
    body = _drawn_with_spaces(body) or [cells_of(line) for line in body]
    _check_promise(header, rows, cols, body)
    return read_cells(body, "stars", max_cells)


def _check_promise(header: Line, rows: int, cols: int, body: list[Line]) -> None:
    if len(body) != rows:
        raise bad_board(broken_promise(header.place, rows, "row", len(body)))
    if len(body[0].text) != cols:
        raise bad_board(
            f"{body[0].place} has {counted(len(body[0].text), 'cell')}, but should have {cols}."
        )


def read_cells(lines: list[Line], format: Format | None, max_cells: int) -> BoardFile:
    first = lines[0]
    check_fits(len(lines), len(first.text), max_cells)
    signs = (name for line in lines for name, sign in _SIGNS if sign.search(line.text))
    is_bits = not any(line.text.strip("01") for line in lines)
    format = format or next(signs, "bombs" if is_bits else "rows")
    alphabet = _ALPHABETS[format]
    known = alphabet.cells + alphabet.cells.lower()
    unknown = re.compile(f"[^{re.escape(known)}]")
    for line in lines:
        if stranger := unknown.search(line.text):
            raise bad_board(
                f"{line.at(stranger.start())} holds {stranger[0]!r}, "
                f"but the {format} format has only {alphabet.advice}."
            )
        check_width(line, first)
    meanings = str.maketrans(known, alphabet.meanings * 2)
    board = [line.text.translate(meanings) for line in lines]
    check_numbers(board, lines)
    return BoardFile(format, board)


def check_width(line: Line, first: Line) -> None:
    if not line.text:
        raise bad_board(f"{line.place} is blank, inside the grid. Give one board, with no gaps.")
    if len(line.text) != len(first.text):
        raise bad_board(
            f"{line.place} has {counted(len(line.text), 'cell')}, "
            f"but {first.place.lower()} has {len(first.text)}."
        )


def check_numbers(board: list[str], lines: list[Line]) -> None:
    if any(map(_NUMBER.search, board)) and (wrong := wrong_number(board)):
        row, col, right = wrong
        shown = f"{lines[row].at(col)} shows {board[row][col]}"
        if not count_mines(board) and any(HIDDEN in line for line in board):
            raise without_mines(f"{shown}, but no mine is marked.")
        raise bad_board(
            f"{shown}, but the mines around it make {right}. "
            "If it is a heading or a row number, remove it."
        )
