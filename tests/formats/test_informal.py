"""Boards as people keep and paste them. Each sample holds the same two mines."""

import pytest

from sweeproom.formats.board import to_play
from sweeproom.formats.reader import read_board
from sweeproom.refusal import Refusal
from tests.support.boards import from_stars, public_cases

BOARD = ["HHHMH", "HHHHH", "MHHHH"]
KEY = "001*1\n11111\n*1000"
STARS = "...*.\n.....\n*...."
BITS = "0 0 0 1 0\n0 0 0 0 0\n1 0 0 0 0"

KINDS = {
    "answer key": [
        *(KEY.replace("*", mine) for mine in "*MmXxBb9#@F💣"),
        *(KEY.replace("0", zero) for zero in ". -_"),
        "001X1\n11111\n*1000",
        "Solution:\n..1x1\n11111\nx1...",
        " 0  0  1 -1  1\n 1  1  1  1  1\n-1  1  0  0  0",
        "    1 * 1\n1 1 1 1 1\n* 1      ",
        "0,0,1,mine,1\n1,1,1,1,1\nmine,1,0,0,0",
        '["  1*1", "11111", "*1   "]',
        [[0, 0, 1, -1, 1], [1, 1, 1, 1, 1], [-1, 1, 0, 0, 0]],
        ["001M1", "11111", "M1000"],
        "1\ufe0f\u20e3".join(KEY.split("1")),
    ],
    "two marks": [
        STARS.replace("*", mine).replace(".", safe)
        for mine, safe in ("*0", "X.", "xo", "#.", "*-", "M_", "*#", "B.", "1.", "YN", "💣⬜")
    ],
    "size line": [
        *(
            f"{size}\n{grid}"
            for size in ("3 5", "5 3", "3,5", "5x3", "3 5 2", "5x3x2", "3\n5", "3 5\n2", "3 5\n")
            for grid in (BITS, KEY, STARS)
        ),
        f"Width: 5\nHeight: 3\nMines: 2\n{KEY}",
        f"5 \u00d7 3, 2 mines\n\n{KEY}",
        f"1\n3 5\n{KEY}",
        f"3 5\n{KEY}\n0 0",
        f"3.0 5.0\n{BITS}",
        f"x_size = 5\ny_size = 3\n{BITS}",
        "3 5\n" + KEY.replace("\n", ""),
        "5x3\n" + BITS.replace("\n", " "),
    ],
    "first click": [
        f"{size}\n{click}\n{grid}"
        for size in ("3 5", "5x3", "3 5 2", "3\n5\n2", "Width: 5, height: 3")
        for click in ("1 2", "0,0", "(1, 2)", "1.0 2.0", "Start: 1 2")
        for grid in (BITS, KEY, STARS)
    ],
    "full sheet with gaps": [
        f"{gap}\n{first}\n{gap}\n{gap}\n{second}\n{third}\n{gap}".replace(" ", separator)
        for grid in (BITS, "o o o x o\no o o o o\nx o o o o", "0 0 1 * 1\n1 1 1 1 1\n* 1 0 0 0")
        for first, second, third in [grid.split("\n")]
        for gap in ("    ", '"" "" "" "" ""')
        for separator in ",;\t"
    ],
    "printout": [
        "array([[0., 0., 0., 1., 0.],\n [0., 0., 0., 0., 0.],\n [1., 0., 0., 0., 0.]], dtype=f4)",
        "[[ 0  0  1\n  -1  1]\n [ 1  1  1\n   1  1]\n [-1  1  0\n   0  0]]",
        "tensor([[0, 0, 0, 1, 0],\n        [0, 0, 0, 0, 0],\n        [1, 0, 0, 0, 0]])",
        BITS.replace("0", "@").replace("1", f"{1:.18e}").replace("@", f"{0:.18e}"),
        "   0  1  2  3  4\n0  0  0  0  1  0\n1  0  0  0  0  0\n2  1  0  0  0  0\n\n"
        "[3 rows x 5 columns]",
        ",0,1,2,3,4\n0,0,0,0,1,0\n1,0,0,0,0,0\n2,1,0,0,0,0",
        '"","V1","V2","V3","V4","V5"\n"1",0,0,0,1,0\n"2",0,0,0,0,0\n"3",1,0,0,0,0',
        "> m\n     [,1] [,2] [,3] [,4] [,5]\n[1,] 0 0 0 1 0\n[2,] 0 0 0 0 0\n[3,] 1 0 0 0 0",
        "  [,1] [,2] [,3]\n[1,] 0 0 0\n[2,] 0 0 0\n[3,] 1 0 0\n"
        "  [,4] [,5]\n[1,] 1 0\n[2,] 0 0\n[3,] 0 0",
        f">> A\n\nA =\n\n{BITS}\n",
        "A =\n\n Columns 1 through 4\n\n 0 0 0 1\n 0 0 0 0\n 1 0 0 0\n\n Column 5\n\n 0\n 0\n 0\n",
        "A = [0 0 0 1 0; 0 0 0 0 0; 1 0 0 0 0];",
        f"3\u00d75 Matrix{{Int64}}:\n{BITS}",
        "int[][] b = new int[][] {\n  {0, 0, 0, 1, 0},\n  {0, 0, 0, 0, 0},\n  {1, 0, 0, 0, 0}\n};",
        "[[0, 0, 1, *, 1], [1, 1, 1, 1, 1], [*, 1, 0, 0, 0]]",
        "['0', '0', '1', '*', '1']\n['1', '1', '1', '1', '1']\n['*', '1', '0', '0', '0']",
        "[ ][ ][ ][*][ ]\n[ ][ ][ ][ ][ ]\n[*][ ][ ][ ][ ]",
        "+-----+\n|...*.|\n|.....|\n|*....|\n+-----+",
        "    A B C D E\n  +----------\n1 | . . . * .\n2 | . . . . .\n3 | * . . . .",
        "  01234\n0 ...*.\n1 .....\n2 *....",
        "Row 1: 0 0 0 1 0\nRow 2: 0 0 0 0 0\nRow 3: 1 0 0 0 0",
        "{'width': 5, 'height': 3, 'grid': ['001*1', '11111', '*1000']}",
    ],
    "id or link": [
        "Try this one: 5x3:0,0,m6a40. It needs no guess!",
        '"5x3:0,0,m6a40"',
        "Board 1\n> 5x3:0,\n> 0,m6a\n> 40\nbad luck last time",
        "[play](https://puzzles.example/mines.html#5x3%3A0%2C0%2Cm6a40)",
        "See <https://boards.example/?b=53&amp;m=20g>, it is hard.",
        "Link: https://boards.example/?b=5\n3&m=2\n0g\nthanks",
    ],
    "sparse sheet": [
        *(f",,,{mine},\n,,,,\n{mine},,,," for mine in ("x", "*", "1", "mine", "TRUE", "💣")),
        "\t\t\tM\t\n\t\t\t\t\nM\t\t\t\t",
        '"";"";"";"M";""\n"";"";"";"";""\n"M";"";"";"";""',
        ",A,B,C,D,E\n1,,,,x,\n2,,,,,\n3,x,,,,",
        "Friday,,,,,\n,,,,,\n,A,B,C,D,E\n1.0,,,,x,\n2.0,,,,,\n3.0,x,,,,\n,,,,,\n,,,,,",
        "A,B,C,D,E\n,,,x\n,\nx",
        ",,1,*,1\n1,1,1,1,1\n*,1,,,",
        "Friday's board,,,,\n,,,M,\n,,,,\nM,,,,",
        "0,0,0,1,0\n\n0,0,0,0,0\n1,0,0,0,0",
        ",,,,,\n,0,0,0,1,0\n,0,0,0,0,0\n,1,0,0,0,0",
        "| | | | | |\n|---|---|---|---|---|\n| | | |x| |\n| | | | | |\n|x| | | | |",
        [["", "", "", "M", ""], [None] * 5, ["M", "", "", "", ""]],
    ],
    "list of mines": [
        "3 5\n0 3\n2 0",
        "3 5 2\n1 4\n3 1",
        "2\n3 5\n0,3\n2,0",
        "5x3\n(3, 0)\n(0, 2)",
        "5 3\nx,y\n3,0\n0,2",
        "Width: 5\nHeight: 3\nMines: (4,1), (1,3)\nGood luck!",
        "rows = 3\ncols = 5\nmines = [(0, 3), (2, 0)]",
        "3 rows, 5 columns\nrow 1, col 4\nrow 3, col 1",
        "3x5\nr1c4 r3c1",
        "3.0 5.0\n0.0 3.0\n2.0 0.0",
        "\n".join(f"{a:.18e},{b:.18e}" for a, b in ((3, 5), (0, 3), (2, 0))),
        "numRows = 3\nnumCols = 5\nmine_coords = [(0., 3.), (2., 0.)]",
        '{"rows": 3, "cols": 5, "mines": [[0, 3], [2, 0]]}',
        '{"mines": [{"x": 3, "y": 0}, {"x": 0, "y": 2}], "width": 5, "height": 3}',
    ],
    "paste": [
        f"Hi Bo,\n\nhere is the one from Friday:\n\n{STARS}\n\nGood luck!\nAda",
        f"Can anyone solve this?\n```\n{BITS}\n```\nThanks in advance",
        "On Friday, Ada wrote:\n> ...*.\n> .....\n> *....\n\nLooks hard.",
        ">>> b\n[[0, 0, 0, 1, 0], [0, 0, 0, 0, 0], [1, 0, 0, 0, 0]]\n>>> ",
        ">>> b = [[0, 0, 0, 1, 0],\n...      [0, 0, 0, 0, 0],\n...      [1, 0, 0, 0, 0]]",
        f"ada@home:~$ cat board.txt\n{KEY}\nada@home:~$ ",
        'Input: board = [["E","E","E","M","E"],["E","E","E","E","E"],["M","E","E","E","E"]], '
        "click = [0,0]",
        "".join({"0": "||:zero:||", "1": "||:one:||", "*": "||:bomb:||"}.get(c, c) for c in KEY),
        "".join(c if c == "\n" else f">!{c}!<" for c in KEY),
        f"||{STARS}||",
        f"\u201c{STARS}\u201d",
        STARS.replace("...", "\u2026").replace("*", "\\*"),
        STARS.replace("\n", "\n\n"),
        '"' + STARS.replace("\n", "\\n") + '"',
        STARS.replace("\n", " / "),
        KEY.replace("*", "\x1b[31m*\x1b[0m"),
        f"3 5\n{STARS}\n\nField #1:\n{KEY}",
    ],
}


def read(source, format=None):
    return read_board(source, max_cells=1000, format=format)


def refusal(source):
    with pytest.raises(Refusal) as caught:
        read(source)
    assert caught.value.code == "bad_board"
    return caught.value


@pytest.mark.parametrize(
    "source",
    [
        pytest.param(source, id=f"{kind}-{number}")
        for kind, sources in KINDS.items()
        for number, source in enumerate(sources)
    ],
)
def test_every_form_gives_the_same_board(source):
    assert to_play(read(source).board) == BOARD
    if isinstance(source, str):
        assert to_play(read(f"{source}\n".replace("\n", "\r\n").encode("utf-16")).board) == BOARD


def test_an_id_in_a_sentence_keeps_its_start():
    assert read("Game ID: 5x3:1,0,m6a40").start == (0, 1)


def test_the_empty_rows_around_a_sparse_sheet_are_rows():
    assert read(",,\n,x,\n,,\n,,\n").board == ["HHH", "HMH", "HHH", "HHH"]


@pytest.mark.parametrize("separator", [*",;\t", ", "])
@pytest.mark.parametrize("mine", "x*1MX")
def test_a_sparse_sheet_keeps_every_empty_row_and_column(separator, mine):
    for bits in range(1, 2**9):
        board = [f"{bits:09b}"[at : at + 3].replace("0", "H").replace("1", "M") for at in (0, 3, 6)]
        text = "\n".join(separator.join(mine * (cell == "M") for cell in row) for row in board)
        if "H" in "".join(board):
            assert read(text).board == board, text


@pytest.mark.parametrize("gap", ["", " "])
@pytest.mark.parametrize(
    ("key", "board"),
    [
        ("--- 121 *2*", "HHH HHH MHM"),
        ("*2* 121 --- ---", "MHM HHH HHH HHH"),
        ("1*1 111 --- 111 1*1", "HMH HHH HHH HHH HMH"),
        ("--- *2* 121 ---", "MHM HHH"),
        ("----- 121 *2*", "HHH MHM"),
    ],
)
def test_a_line_of_dashes_is_a_row_of_zeros_where_it_can_be_one(key, board, gap):
    assert read("\n".join(gap.join(row) for row in key.split())).board == board.split()


def test_a_space_that_ends_each_row_is_no_empty_cell():
    assert read("* 1 \n1 1 ").board == ["MH", "HH"]


def test_spaces_in_a_lists_strings_are_cells():
    assert read([" 11", " 1*"]).board == ["HHH", "HHM"]


def test_rows_that_look_like_a_size_stay_rows():
    assert read("Key:\n111.\n1x1.\n111.").board == ["HHHH", "HMHH", "HHHH"]
    assert read("1\t\t1\n\t1\t1").board == ["MHM", "HMM"]


def test_dashes_and_spaces_that_are_cells_stay_cells():
    assert read("191\n111\n   \n111\n191").board == ["HMH", "HHH", "HHH", "HHH", "HMH"]
    assert read("---\n***\n---").board == ["HHH", "MMM", "HHH"]
    assert read("*1  \n11  \n  11\n  1*").board == ["MHHH", "HHHH", "HHHH", "HHHM"]


def test_exercisms_answers_give_their_questions():
    cases = [case for case in public_cases("exercism.json") if len(case["board"]) > 1]
    for case in cases:
        assert read(case["expected"]).board == from_stars(case["board"]), case
    assert len(cases) > 5


@pytest.mark.parametrize(
    ("source", "readings"),
    [
        ("3 5\n1 3\n2 1", {"row-col-0": "HHHHH HHHMH HMHHH", "row-col-1": "HHMHH MHHHH HHHHH"}),
        ("3x3\n0 1\n0 2", {"row-col-0": "HMM HHH HHH", "x-y-0": "HHH MHH MHH"}),
        ("2 3\n2 0\n0 1", {"row-col-0": "HM HH MH", "x-y-0": "HHM MHH"}),
        ("3 2\n0 1\n1 0\n0 0", {"bombs": "HM MH HH", "row-col-0": "MM MH HH"}),
        ("..*.", {"stars": "HHMH"}),
    ],
)
def test_an_unclear_file_offers_the_formats_that_settle_it(source, readings):
    error = refusal(source)
    assert (error.field, error.choices) == ("format", list(readings))
    for format, board in readings.items():
        assert format in error.message
        assert read(source, format).board == board.split()


def test_a_line_above_the_mines_settles_them_too():
    assert read("3 5\nrow, col from 1\n1 3\n2 1").board == ["HHMHH", "MHHHH", "HHHHH"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("5x3x2\n001HH\n111HH\nHHHHH", "does not hold its mines"),
        ("001HH\n111HH\nHHHHH", "does not hold its mines"),
        ("001F#\n111##\n#####", "does not hold its mines"),
        ("..1??\n111??\n?????", "does not hold its mines"),
        (" 11\n 1*\n 11", "could be cells with no number, or only a margin"),
        ("002##\n002##", "could mark a mine, or a cell that is still hidden"),
        ("001*1\n11211\n*1000", "Line 2, column 3 shows 2, but the mines around it make 1"),
        (f"4 5\n{BITS}", "Line 1 promises 4 rows, but there are 3"),
        (f"3 5 1\n{KEY}", "Line 1 promises 1 mine, but there are 2"),
        ("[[0 0 ... 1 0]\n ...\n [1 0 ... 0 0]]", "Print the whole board"),
        ("   0  1  ...  29\n0  0  1  ...  0\n1  0  0  ...  1", "Print the whole board"),
        ("Here: [[0., 1.],\n [1., 0.],\n [1., 0.", "Line 2, column 10 should be a row"),
        (",,,M,\n,,,\nM,,,,", "Line 2 has 4 cells, but line 1 has 5"),
        ("My board,,\n,,\n,x,\n,,", "could be a gap below the title, or a row with no mines"),
        (",x,\n,,\n,,\nBy Ada,,", "could be a gap above the note, or a row with no mines"),
        (",x\n,\n\n,", "Line 3 is blank, inside the grid"),
        ("['H', 'HH', 'M']\n['H', 'M', 'H']", "Line 1, column 2 holds 'HH'"),
        (",A,B\nNaN,0,1\n2,0,0", "Line 2, column 1 holds 'NaN'"),
        ("2 2\n* *\n2 2", "Line 1 could be a size, or a row"),
        ("---\n111\n1*1\n111\n---", "could be a frame, or zeros"),
        ("|||x|\n||||\n||x||", "could be a frame, or part empty cells"),
        (f"3 5\n1 2\n{BITS}\n0 0 0 0 0", "Line 1 promises 3 rows, but there are 4"),
        ("[[0, 0][, [1, 1], [0, 1]]", "should be a row"),
        ("*·\n··".encode("cp1252"), "Save the file as UTF-8"),
        (",A,B,C\n1,0,1,\n2,0,0,", "Line 2, column 3 holds ''"),
        ("3 5\n3\n0 3\n2 0", "promises 3 mines, but lists 2"),
        ("3 5\n0 3\n7 0", "do not fit a board of 3 by 5"),
        ("3 5\n0 3\n0 3", "The mine at 0, 3 is given twice"),
        ("row,col\n0,3\n2,0", "does not give the board's size"),
        ("Id: 5x3:0,0,m6a4\na hard one", "needs 4"),
        ("Easy: 5x3:0,0,m6a40, hard: 3x2:u44", "more than one board"),
        ("Seed: 9x9n10#123456789", "random seed"),
        (f"First:\n{STARS}\nSecond:\n{STARS[::-1]}", "Line 2 begins one grid, and line 6 another"),
        (f"Hello there\n{STARS}\n..oops\nThanks", "Line 5"),
        ("Dear all,\nsee you on Friday.", "There is no board in this text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a PNG picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "a JPEG picture"),
        (b"%PDF-1.7\n1 0 obj\n", "a PDF"),
        (b"PK\3\4\x14\0\0\0xl/workbook.xml", "Save the sheet as CSV"),
        (b"PK\3\4\x14\0\0\0board.txt", "a zip archive"),
        (b"\x7fELF\2\1\1" + bytes(range(256)), "not a board file"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_refusal_names_the_real_cause(source, cause):
    assert cause in refusal(source).message


def test_advice_for_programmers_stays_out_of_the_message():
    error = refusal("..*...*..")
    assert "curl" not in error.message
    assert "--data-binary" in error.advice


@pytest.mark.parametrize("unit", ["[", "[0,", '["', "1 ", "||", "> ", "[,1] ", "9x9:", "a@", "(;"])
def test_a_long_run_of_one_thing_is_refused(unit):
    """A pattern that backtracked would not finish."""
    with pytest.raises(Refusal):
        read_board(f"Hi there\n{unit * 150_000}\nq".encode(), 10**6)


def test_a_quoted_row_with_a_slip_is_refused_and_not_taken_for_a_note():
    with pytest.raises(Refusal, match="Line 4, column 2"):
        read_board('"0,1,0,0,1"\n"1,0,0,0,1"\n"0,0,1,0,0"\n"0,oops,1,bad,0"\n', 100)
