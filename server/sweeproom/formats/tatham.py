"""`tatham`: a game id from Simon Tatham's Mines, such as `9x9:4,4,m3c0…`, or its save file."""

import re
import reprlib
from hashlib import sha1

from msgspec.structs import replace

from sweeproom.formats.board import (
    BoardFile,
    bad_board,
    check_fits,
    from_bits,
    miscount,
    shown,
    to_bits,
)
from sweeproom.formats.lines import unwrapped
from sweeproom.phrases import phrase
from sweeproom.plurals import counted
from sweeproom.rules.board.grid import Cell

ID = re.compile(
    r"(?<!\d)(\d{1,9})x(\d{1,9})(?:n\d{1,9})?a?(?:#\d{5}|#\d+\Z|:r\d"
    r"|:(?:\s?(\d{1,9})\s?,\s?(\d{1,9})\s?,\s?)?([um])(?=\n?[0-9a-f])([0-9a-z\n]++))",
    re.A,
)
SAVE_FILE = re.compile(r"SAVEFILE:\d+:Simon Tatham", re.I)


def read_tatham(id: re.Match[str], max_cells: int) -> BoardFile:
    if not id[5]:
        raise bad_board(
            "That id is a random seed, which only the original program can turn into a board. "
            "Make the first click there, and copy the id under Game, Specific.",
            phrase("board_not_begun"),
        )
    cols, rows = int(id[1]), int(id[2])
    check_fits(rows, cols, max_cells)
    cells = rows * cols
    digits = unwrapped(id, needed := -(-cells // 4))
    if stranger := re.search("[^0-9a-f]", digits):
        raise bad_board(
            f"The id holds {stranger[0]!r}, which is not a hex digit.",
            phrase("board_stray", mark=stranger[0], format="tatham", marks="0-9 a-f"),
        )
    if len(digits) != needed:
        raise bad_board(
            f"The id has {counted(len(digits), 'hex digit')}, but needs {needed}.",
            phrase("board_bad_link", format="tatham"),
            miscount("character", needed, len(digits)),
        )
    data = bytes.fromhex(digits + "0" * (needed % 2))
    if id[5] == "m":
        first, second = _halves(data)
        second = _masked(second, first, cells)
        data = _masked(first, second) + second
    start = (int(id[4]), int(id[3])) if id[3] else None
    if start and not (start[0] < rows and start[1] < cols):
        raise bad_board(
            f"The id's start, x={start[1]} y={start[0]}, is off the board.",
            phrase("board_start_outside"),
        )
    bits = f"{int.from_bytes(data):0{8 * len(data)}b}"
    return BoardFile("tatham", from_bits(bits, rows, cols), start)


def read_save(text: str, max_cells: int) -> BoardFile:
    """Its records are `KEY :LENGTH:VALUE`, and two of them are the halves of the game's id."""
    text = re.sub(r"\n[> \t]*+", "", text)  # the lengths find a value however it was wrapped

    def record(key: str) -> str:
        if not (head := re.search(rf"(?<!PRIV){key} *+:(\d{{1,9}}):", text, re.I)):
            raise bad_board(
                f"This save file has no {key} line. Save the game again.",
                phrase("board_damaged", format="tatham"),
            )
        return text[head.end() : head.end() + int(head[1])]

    if (game := record("GAME")).lower() != "mines":
        raise bad_board(
            f"This is a saved game of Simon Tatham's {reprlib.repr(game)}, not Mines.",
            phrase("board_other_game", name=shown(game)),
        )
    # PARAMS is for the next game, and PRIVDESC lacks the first click.
    size, layout = re.split("[^0-9x]", record("CPARAMS").lower())[0], record("DESC").lower()
    if layout.startswith("r"):
        raise bad_board(
            "This game was saved before its first click, so it has no mines yet. "
            "Make the first click, and save it again.",
            phrase("board_not_begun"),
        )
    # An id that was typed by hand need not say that it is unmasked.
    layout = re.sub(r"^(\d+,\d+,)?+(?![um])", r"\1u", layout)
    if not (id := ID.fullmatch(f"{size}:{layout}")):
        raise bad_board(
            "This save file's CPARAMS or DESC line is damaged. Save the game again.",
            phrase("board_damaged", format="tatham"),
        )
    return replace(
        read_tatham(id, max_cells),
        form="a saved game of Simon Tatham's Mines",
        phrases=[phrase("board_as_saved", format="tatham")],
    )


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
