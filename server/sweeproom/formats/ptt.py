"""`ptt`: a link whose `b` is the size and whose `m` is the mines. It is parsed, never fetched."""

import re

from sweeproom.formats.board import BoardFile, bad_board, check_fits, from_bits, miscount, to_bits
from sweeproom.formats.lines import unwrapped
from sweeproom.phrases import phrase
from sweeproom.plurals import counted

LINK = re.compile(r"(?<![a-z0-9])(?:(?<=[?&])|(?=[bm]=[\w\n]{1,9}&|\Am=))[bm]=[^ #]++ ?")
_SIZE = re.compile(r"(?:^|[&;]\n?)b=\n?(\d*+(?:\n\d++(?=&))?)")
_MINES = re.compile(r"(?:^|[&;]\n?)m=([0-9a-z\n]*+)")

_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_NAMED_SIZES = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}


def read_ptt(link: re.Match[str], max_cells: int) -> BoardFile:
    size, mines = _SIZE.search(link[0]), _MINES.search(link[0])
    if not size or not mines:
        raise bad_board(
            "A ptt link needs both `b=` and `m=`.", phrase("board_bad_link", format="ptt")
        )
    cols, rows = _sides(size[1].replace("\n", ""))
    check_fits(rows, cols, max_cells)
    digits = unwrapped(mines, needed := -(-rows * cols // 5))
    if stranger := re.search("[^0-9a-v]", digits):
        raise bad_board(
            f"Character {stranger.start() + 1} of `m=` is not in 0-9 or a-v.",
            phrase("board_stray", mark=stranger[0], format="ptt", marks="0-9 a-v"),
        )
    if len(digits) != needed:
        raise bad_board(
            f"`m=` has {counted(len(digits), 'character')}, but this size needs {needed}.",
            phrase("board_bad_link", format="ptt"),
            miscount("character", needed, len(digits)),
        )
    return BoardFile("ptt", from_bits(f"{int(digits, 32):0{5 * needed}b}", rows, cols))


def _sides(size: str) -> tuple[int, int]:
    """The width and height that a link's `b` stands for."""
    if size in _NAMED_SIZES:
        return _NAMED_SIZES[size]
    if not re.fullmatch("(?:[0-9]{2}){1,4}", size):
        raise bad_board(
            "`b=` must be 1, 2, 3, or the width and height with equally many digits.",
            phrase("board_bad_link", format="ptt"),
        )
    return int(size[: len(size) // 2]), int(size[len(size) // 2 :])


def write_ptt(board: list[str]) -> str:
    """The link's query, which goes after the address of any site that takes it."""
    rows, cols = len(board), len(board[0])
    width = len(str(max(rows, cols)))
    named = [name for name, size in _NAMED_SIZES.items() if size == (cols, rows)]
    bits = to_bits(board)
    digits = (_DIGITS[int(bits[at : at + 5].ljust(5, "0"), 2)] for at in range(0, len(bits), 5))
    return f"?b={named[0] if named else f'{cols:0{width}}{rows:0{width}}'}&m={''.join(digits)}\n"
