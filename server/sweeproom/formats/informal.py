"""A board in none of the plain formats: a replay, a printout, a sheet, a list of mines, a paste.

Each reader gives None for what is not its kind, and raises for what is but has a fault.
"""

from sweeproom.formats import grids, mbf, objects, printouts, replays, signatures, surroundings
from sweeproom.formats.board import (
    ORDERS,
    BoardFile,
    Reading,
    bad_board,
    check_start,
    hidden,
    needs_format,
)
from sweeproom.formats.coordinates import MineList, find_mine_list, read_mine_list
from sweeproom.formats.ids import read_id
from sweeproom.formats.lines import (
    LONGEST_ROW,
    ROOM_FOR_PROSE,
    WIDEST_CELL,
    Line,
    decode,
    is_binary,
    split_lines,
    tidied,
)
from sweeproom.formats.sizes import check_promises
from sweeproom.formats.tables import read_table
from sweeproom.refusal import Refusal

_NUMPY_ZEROS = f"{0:.18e}"[1:]  # how savetxt ends a whole number


def read_informal(source: object, max_cells: int, format: Reading | None) -> BoardFile | None:
    if isinstance(source, list):
        rows = objects.rows_of(source, max_cells)
        return read_table(rows, max_cells, format) if rows else None
    if isinstance(source, bytes):
        signatures.refuse_other_kinds(source)
        if file := replays.read_binary(source, max_cells):
            return file
        text = decode(source)
        return None if is_binary(source, text) else read_informal(text, max_cells, format)
    if not isinstance(source, str) or format == "mbf":
        return None

    if file := replays.read_rawvf(source, max_cells):
        return file
    if "e+" in source[:ROOM_FOR_PROSE]:
        source = source.replace(_NUMPY_ZEROS, ".0")
    if len(source) > WIDEST_CELL * max_cells + ROOM_FOR_PROSE:
        return None
    text = surroundings.without_markup(tidied(source))
    if len(text) <= max_cells // 2 + ROOM_FOR_PROSE and (file := read_id(text, max_cells)):
        return file if format in (None, file.format) else None
    if saved := objects.find_object(text, max_cells):
        if file := _read_text(saved.text, max_cells, format):
            check_start(file.board, saved.start)
            file.start = saved.start
        return file
    return _read_text(text, max_cells, format)


def _read_text(text: str, max_cells: int, format: Reading | None) -> BoardFile | None:
    mines = find_mine_list(text) if format is None or format in ORDERS else None
    if not mines:
        return None if format in ORDERS else _read_drawing(text, max_cells, format)
    return (
        read_mine_list(mines, max_cells, format)
        if format
        else _list_or_grid(text, mines, max_cells)
    )


def _list_or_grid(text: str, mines: MineList, max_cells: int) -> BoardFile:
    """Pairs under a size are also a grid of two columns, if the size fits that."""
    try:
        grid = _read_drawing(text, max_cells, None)
    except Refusal:
        grid = None
    try:
        listed = read_mine_list(mines, max_cells, "row-col-0" if grid else None)
    except Refusal:
        if grid:
            return grid
        raise
    if grid and grid.board != listed.board:
        raise needs_format(
            "This could be a grid of two columns in which 1 is a mine (bombs), "
            "or a row and a column for each mine (row-col-0). Choose one.",
            ["bombs", "row-col-0"],
        )
    return listed


def _read_drawing(text: str, max_cells: int, format: Reading | None) -> BoardFile | None:
    try:
        lines = split_lines(text)
    except Refusal:
        return None
    if any(len(line.text) > LONGEST_ROW and "[" not in line.text for line in lines):
        return None
    filled = [line for line in lines if line.text.strip()]
    if not filled:
        return None
    literals, lines = printouts.take_literals(printouts.rejoined(lines))
    found = surroundings.find_grids(lines, beside_a_literal=bool(literals))
    blocks = literals + found.grids
    if not blocks:
        if len(found.prose) == len(filled) and not text.lstrip().startswith(("{", "[")):
            raise bad_board("There is no board in this text. Give a grid, with a row on each line.")
        return None

    try:
        file = _only_board(blocks, max_cells, format, explain=bool(found.prose))
        if file:
            check_promises(found.sizes, file.board)
    except Refusal:
        if _is_plain(filled[0], text):
            return None  # the reader of that format has said it better
        raise
    return file


def _is_plain(first: Line, text: str) -> bool:
    is_stars = "." in text and "*" in text and grids.UVA_HEADER.fullmatch(first.text)
    is_mine = grids.MINE_HEADER.fullmatch(first.text) and "H" in text.upper()
    return bool(is_stars or is_mine) or mbf.adds_up(mbf.from_hex(text) or b"")


def _only_board(
    blocks: list[list[Line]], max_cells: int, format: Reading | None, explain: bool
) -> BoardFile | None:
    """A puzzle may come with its answer key. Any other second grid leaves the choice open."""
    if len(blocks) == 1:
        return read_table(blocks[0], max_cells, format, explain)
    first, second, *others = blocks
    if not others and [line.text for line in first] != [line.text for line in second]:
        try:
            puzzle, key = (read_table(block, max_cells, format) for block in blocks)
        except Refusal:
            puzzle = key = None
        if puzzle and key and hidden(puzzle.board) == hidden(key.board):
            return puzzle
    raise bad_board(
        f"{first[0].place} begins one grid, and {second[0].place.lower()} another. "
        "Give one board, with no gaps."
    )
