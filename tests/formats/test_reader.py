import pytest

from sweeproom.formats.reader import read_board
from sweeproom.refusal import Refusal

BOARD = ["HMH", "HHM"]
CLEAN = {
    "rows": "HMH\nHHM\n",
    "bombs": "010\n001\n",
    "leetcode": "EME\nEEM\n",
    "stars": ".*.\n..*\n",
    "mine": "3x2x2\nHFH\nhh?\n",
    "mbf": "0302000201000201\n",
    "ptt": "https://boards.example/?b=32&m=8g\n",
    "tatham": "3x2:u44\n",
}
SAVED = {
    "as it is": lambda text: text.encode(),
    "with a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-le"),
    "big-endian UTF-16": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "lower case": str.lower,
    "upper case": str.upper,
    "among blank lines": lambda text: f"\n  \n{text}\n\n",
    "indented": lambda text: "".join(f"    {line}  \n" for line in text.splitlines()),
    "with a title": lambda text: f"Friday's board, no. 3\n\n{text}",
    "with a title from Windows": lambda text: f"Démineur\n{text}".encode("cp1252"),
    "with no last line end": str.rstrip,
}


def read(source, format=None):
    return read_board(source, max_cells=400, format=format)


@pytest.mark.parametrize("format", CLEAN)
def test_a_file_gives_the_same_board_however_it_was_saved(format):
    for way, save in SAVED.items():
        file = read(save(CLEAN[format]))
        assert (file.format, file.board) == (format, BOARD), way


@pytest.mark.parametrize(
    "source",
    [
        ["HMH", "HHM"],
        [["H", "M", "H"], ["H", "H", "M"]],
        [[0, 1, 0], [0, 0, 1]],
        [["0", "1", "0"], ["0", "0", "1"]],
        [[False, True, False], [False, False, True]],
        [" * ", "  *"],
        [[" ", "*", " "], [" ", " ", "*"]],
        "h m h\nh h m",
        "0, 1, 0\n0, 0, 1",
        "0;1;0;\n0;0;1;\n;;;\n",
        '"H"\t"M"\t"H"\n"H"\t"H"\t"M"',
        "FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE",
        ". * .\n. . *",
        "\x0c\nHMH\t\nHHM",
        'board = """.*.\n..*"""',
        'board = """\n.*.\n..*\n"""',
        "[0, 1, 0]\n[0, 0, 1]",
        "mines = ((0, 1, 0), (0, 0, 1))",
        "[[0, 1, 0,], [0, 0, 1,],]",
        "Board 1\n0.0,1.0,0.0\n0.0,0.0,1.0",
        "```text\nHMH\nHHM\n```\n",
        " * \n  *\n",
        " *.\n. *",
        "\t * \n\t  *",
        "board = .*.\n..*",
        "From https://boards.example/?page=1&m=2\nHMH\nHHM",
        "2 3\n.*.\n..*\n0 0\n",
        "2 3\n * \n  *\n",
        "3x2x2\nHFH\nHHM\nGame created by someone\n",
        "03 02 00 02\n02 01\n01 00",
        bytes.fromhex(CLEAN["mbf"]),
        "https://boards.example/#/game?x=1&m=8G&b=0302",
        "https://puzzles.example/mines.html#3x2%3Au44",
        '["HMH","HHM"]',
        "board = [\n  ['E', 'M', 'E'],  # top\n  ['E', 'E', 'M'],\n]",
        "const bombs = [[0,1,0],\n[0,0,1]];",
        "grid: list[list[int]] = [[False, True, False], [False, False, True]]",
        "array([[0, 1, 0],\n       [0, 0, 1]])",
        "[[0 1 0]\n [0 0 1]]",
        "[[' ', '*', ' '], [' ', ' ', '*']]",
        '{"format": "rows", "board": ["HMH", "HHM"], "start": null}',
    ],
)
def test_every_spelling_gives_the_same_board(source):
    assert read(source).board == BOARD


@pytest.mark.parametrize(
    ("source", "format", "board"),
    [
        ([[0, 1, "X"], [0, "1", "H"]], None, ["01X", "01H"]),
        ("B1X\nB1E", None, ["01X", "01H"]),
        ("Board\nHHHHM\nHHHHH", None, ["HHHHM", "HHHHH"]),
        ("My board:\n\nHM\nHH", None, ["HM", "HH"]),
        ("EEEE\nEEEE", None, ["HHHH", "HHHH"]),
        ("0101\n0000", None, ["HMHM", "HHHH"]),
        ("1 1\n0 0", None, ["MM", "HH"]),
        ("   \n * \n   \n", None, ["HHH", "HMH", "HHH"]),
        ("* *\n* *", None, ["MHM", "MHM"]),
        ("010", "bombs", ["HMH"]),
        ("00\n00", "rows", ["00", "00"]),
        ("[[1], [0]]", None, ["M", "H"]),
        ("3 2\nHM\nHH\nMH", None, ["HM", "HH", "MH"]),
        ("2 3 1\n...\n..*", None, ["HHH", "HHM"]),
        ("0,1,2\n0,1,0\n1,0,0", None, ["HMH", "MHH"]),
        ("\t*\t\n*\t\t\n\t\t*", None, ["HMH", "MHH", "HHM"]),
        ("*,,\n*,,", None, ["MHH", "MHH"]),
        ('[["*",""],["*",""]]', None, ["MH", "MH"]),
        ([[0, 1.0]], None, ["HM"]),
    ],
)
def test_look_alikes(source, format, board):
    assert read(source, format).board == board


def test_a_tatham_id_has_its_start_column_first():
    assert read("3x2:0,1,u44").start == (1, 0)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ([], "empty"),
        (b"\n\n", "empty"),
        (None, "must be a matrix"),
        ([""], "by 0 columns"),
        (["HH", "H"], "Row 1 has 1 cell, but row 0 has 2"),
        ("Title\nHH\nH", "Line 3 has 1 cell, but line 2 has 2"),
        ("HH\n\nHH", "Line 2 is blank"),
        (" * \n*\n", "Line 2 has 1 cell,"),
        ("HOOH\nHHHM", "Line 1, column 2 holds 'O'"),
        ("HHQWH\nHHHM\nHHHH", "Line 1, column 3 holds 'Q'"),
        ("NaN,0,1\n0,0,1\n0,0,0", "Line 1, column 1 holds 'NaN'"),
        ("about 0\t1\n0\t1\n0\t0", "holds 'about 0'"),
        ("NaNH\nHHHM\nHHHH", "Line 1, column 1 holds 'N'"),
        ("..* # top\n...\n*..", "Line 1, column 1 holds '..*'"),
        ("Board: ..*\n...\n*..", "Line 1"),
        ("OlOl\n0100\n0010", "Line 1, column 1 holds 'O'"),
        ("3 3\nHM\nHH\nMH", "Line 1 promises 3 columns, but there are 2"),
        ("0,2,1\n0,1,0\n1,0,0", "If it is a heading"),
        ("1 H H M\n2 H H H", "Line 1, column 1 shows 1"),
        ("*\t.\t.\n\t.\t*", "Line 2, column 1 "),
        ("*,,.\n*,,.", "Line 1, column 2 holds ''"),
        ('[["*",""],["*","."]]', "holds ''"),
        ("..*\n...\nEnd", "Line 3, column 1 holds 'E'"),
        ('{"board": ["HM"], "start": [9, -9]}', "off the board"),
        ("9x9:" + "%41" * 10**5, "too long"),
        (" " * 10**6 + "x", "too long"),
        ("HHM\nEEM", "Line 2, column 1 holds 'E'"),
        (["Hß"], "Row 0, column 1 holds 'ß'"),
        ("H,,M\nH,H,M", "Line 1, column 2 holds ''"),
        ([[0, 10]], "Row 0, column 1 holds 10"),
        ("[[10], [01]]", "holds '10'"),
        ([[0, 0.5]], "Row 0, column 1 holds 0.5"),
        ([5], "Row 0 is 5"),
        ("[[0,1],\n [0,1]", "Line 2, column 7 should be a row or the list's end"),
        ("[[[0]]]", "should be a row"),
        ('{"rows": 3}', "`board`"),
        ("HHMHHH", "line ends may have been lost"),
        ("010010", "line ends may have been lost"),
        ("3 3\n.*.\n..*", "Line 1 promises 3 rows, but there are 2"),
        ("1 2\n.*\n1 2\n*.\n0 0", "Line 3 is past the 1 row "),
        ("3x2x3\nHFH\nHHF", "promises 3 mines, but the grid marks 2"),
        ("2x3x2\nHFH\nHHF\nHHH", "Line 2 has 3 cells, but should have 2"),
        (b"\3\2\0\2\1\0", "promises 2 mines, but lists 1"),
        (b"\3\2\0\1\3\0", "x=3 y=0, is off the board"),
        ("0302000201000100", "given twice"),
        ("?b=32&m=8", "needs 2"),
        ("?b=32&m=8h", "mine past"),
        ("?b=302&m=8g", "equally many digits"),
        ("?b=32&m=8z", "Character 2"),
        ("9x9n10#12345", "random seed"),
        ("9x9#12", "random seed"),
        ("3x2:zz", "and then hex digits"),
        ("9x9:r10,u,abc", "random seed"),
        ("3x2:9,9,u44", "off the board"),
        ("3x2:u444", "needs 2"),
        (["H" * 21] * 20, "at most 400 cells"),
        ("4000x4000x1\nH", "at most 400 cells"),
        ("999999999x9:u0", "4096"),
        ("?b=99999999&m=0", "4096"),
        ("H\n" * 50_000, "4096"),
        ("H" * 10**6 + "\nH", "4096"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_board_names_the_cause(source, cause):
    with pytest.raises(Refusal) as caught:
        read(source)
    assert caught.value.code == "bad_board"
    assert cause in caught.value.message
