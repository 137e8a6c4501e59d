"""`tatham`: a game id from Simon Tatham's Mines, such as `9x9:4,4,m3c0…`."""

import re
from hashlib import sha1
from urllib.parse import unquote

from sweeproom.formats.board import BoardFile, bad_board, check_fits, from_bits, to_bits
from sweeproom.game.grid import Cell
from sweeproom.game.plurals import counted

SIGNATURE = re.compile(r"(?:^|#)(\d{1,9})x(\d{1,9})(?:n\d{1,9})?a?([:#]|%3A|%23)", re.I | re.A)
_GAME = re.compile(r"(?:(\d{1,9}),\s*(\d{1,9}),\s*)?([um])([0-9a-f]+)", re.A)


def read_tatham(text: str, max_cells: int) -> BoardFile:
    if not (size := SIGNATURE.search(text)):
        raise bad_board("A Tatham id starts with its size, as in `9x9:`.")
    cols, rows, rest = int(size[1]), int(size[2]), unquote(text[size.end() :]).lower()
    if unquote(size[3]) == "#" or rest.startswith("r"):
        raise bad_board(
            "That id is a random seed, which only the original program can turn into a board. "
            "Make the first click there, and copy the id under Game, Specific."
        )
    check_fits(rows, cols, max_cells)
    if not (game := _GAME.fullmatch(rest)):
        raise bad_board("After its size, a Tatham id has `x,y,`, then `u` or `m`, then hex digits.")
    cells = rows * cols
    if len(game[4]) != -(-cells // 4):
        raise bad_board(
            f"The id has {counted(len(game[4]), 'hex digit')}, but needs {-(-cells // 4)}."
        )
    data = bytes.fromhex(game[4] + "0" * (len(game[4]) % 2))
    if game[3] == "m":
        first, second = _halves(data)
        second = _masked(second, first, cells)
        data = _masked(first, second) + second
    start = (int(game[2]), int(game[1])) if game[1] else None
    if start and not (start[0] < rows and start[1] < cols):
        raise bad_board(f"The id's start, x={start[1]} y={start[0]}, is off the board.")
    bits = f"{int.from_bytes(data):0{8 * len(data)}b}"
    return BoardFile("tatham", from_bits(bits, rows, cols), start)


def write_tatham(board: list[str], start: Cell | None) -> str:
    """Masked, so that passing it on does not spoil it."""
    bits = to_bits(board)
    first, second = _halves((int(bits, 2) << -len(bits) % 8).to_bytes(-(-len(bits) // 8)))
    first = _masked(first, second)
    digits = (first + _masked(second, first, len(bits))).hex()[: -(-len(bits) // 4)]
    return f"{len(board[0])}x{len(board)}:{f'{start[1]},{start[0]},' if start else ''}m{digits}\n"


def _halves(data: bytes) -> tuple[bytes, bytes]:
    return data[: len(data) // 2], data[len(data) // 2 :]


def _masked(data: bytes, key: bytes, cells: int = 0) -> bytes:
    """`data` xor a stream made from `key`, with the padding after `cells` bits cleared."""
    seeded, digests = sha1(key, usedforsecurity=False), []
    for counter in range(len(data) // seeded.digest_size + 1):
        block = seeded.copy()
        block.update(b"%d" % counter)
        digests.append(block.digest())
    bits = int.from_bytes(data) ^ int.from_bytes(b"".join(digests)[: len(data)])
    padding = -cells % 8
    return (bits >> padding << padding).to_bytes(len(data))
