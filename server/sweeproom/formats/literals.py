"""Values in brackets: JSON, a literal from a program, or an array as a console prints it."""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress

from sweeproom.formats.board import bad_board, see, too_long
from sweeproom.formats.lines import ROOM_FOR_PROSE, column
from sweeproom.formats.marks import mark_of
from sweeproom.phrases import phrase
from sweeproom.refusal import Refusal
from sweeproom.rules.board.setup import MAX_SIDE

# Numbers stay text, so that a huge one costs nothing, and 3, 3.0 and "3" are read alike.
_JSON = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
# Neither parser can be interrupted, and `ast` takes a microsecond for each character.
_LONGEST_CODE = 65_536
_MOST_CONTAINERS = 260_000  # enough for the longest list of mines
MOST_OPENINGS = 12
_CLOSERS = {"[": "]", "{": "}", "(": ")"}

_GAP = r"(?:[\s,]|(?:#|//)[^\n]*+){0,400}+"
_OPENING = re.compile(rf"""[\[{{(](?={_GAP}(?:vec!|[\[{{(]|(["'])[^"'\n]*+\1\s*+[,\]]))""")
_ROW = re.compile(
    rf"""{_GAP}(?:(?:vec!)?[\[{{(]([^\[\]{{}}()]*+)[\]}})]|"([^"\n]*+)"|'([^'\n]*+)'|(\.\.\.))"""
)
_CLOSING = re.compile(rf"{_GAP}[\]}})]")
_MATLAB = re.compile(r"[^\[]*+\[([^\[\];\n]*+[;\n][^\[\]]*+)\]")

# What the parser thinks of a stranger's file does not belong in the server's log.
warnings.filterwarnings("ignore", module="<board>")


def cut_short() -> Refusal:
    return bad_board(
        "The printout has ... in place of some cells. Print the whole board, or save it as CSV.",
        phrase("board_cut_short"),
    )


class _AsPython(ast.NodeTransformer):
    """Other languages have bare keys, `true` and `null`, and write a list in braces."""

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(node.id)

    def visit_Set(self, node: ast.Set) -> ast.AST:
        return ast.List([self.visit(item) for item in node.elts])


def parse(text: str, at: int, max_cells: int) -> tuple[object, int] | None:
    """The value that opens at `at`, as JSON would give it, and where it ends. No code is run."""
    containers = text.count("[") + text.count("{")
    if containers > _MOST_CONTAINERS or text.count(",") > 2 * max_cells + ROOM_FOR_PROSE:
        raise too_long("The list", max_cells)
    for quote in "\"'":
        with suppress(ValueError, RecursionError):
            return _JSON.raw_decode(text.replace(quote, '"'), at)
    end = text.rfind(_CLOSERS[text[at]]) + 1
    if end - at <= _LONGEST_CODE:
        # The parser gives MemoryError for code that is nested too deeply.
        with suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
            tree = ast.parse(text[at:end].replace("//", "#"), "<board>", "eval")
            return _JSON.decode(json.dumps(ast.literal_eval(_AsPython().visit(tree)))), end
    return None


def find_lists(text: str, max_cells: int) -> Iterator[tuple[int, int, list[object]]]:
    """Each list of rows: where it starts, where it ends, and its rows."""
    at, found = 0, False
    for _ in range(MOST_OPENINGS):
        if not (opening := _OPENING.search(text, at, at + ROOM_FOR_PROSE)):
            break
        rows, at = parse(text, opening.start(), max_cells) or _printed_rows(text, opening.end())
        if not isinstance(rows, list) or not {type(row) for row in rows} <= {str, list}:
            continue
        if len(rows) == 1 and rows[0][1:] and isinstance(rows[0][0], list):
            rows = rows[0]  # a batch of one board
        # One row of cells has the others printed below it.
        if text.count("[") == 1 or not any(type(row) is str and mark_of(row) for row in rows):
            found = True
            yield opening.start(), at, rows
    if not found and (matrix := _MATLAB.match(text)):
        rows = re.split(r";[ \t]*+\n?|\n", matrix[1].strip("; \n"), maxsplit=MAX_SIDE)
        yield matrix.start(1), matrix.end(), rows


def _printed_rows(text: str, start: int) -> tuple[object, int]:
    """The rows of what no parser takes, such as `[[0 1] [1 0]]`, as text. And where they end."""
    rows: list[object] = []
    at = start
    while len(rows) <= MAX_SIDE and (row := _ROW.match(text, at)):
        if row[4]:
            raise cut_short()
        cells = row[row.lastindex or 0]
        if row[1] is not None:
            cells = cells.replace("\n", " ").strip().removesuffix(",")
        # A lone `10` must not be taken for two cells.
        rows.append(cells if row[1] is None or " " in cells or "," in cells else [cells])
        at = row.end()
    if closing := _CLOSING.match(text, at):
        return rows, closing.end()
    if MAX_SIDE >= len(rows) > 0 and text[start - 1] != "(":
        # The rows so far must not pass for the whole board.
        place, index = f"Line {text.count(chr(10), 0, at) + 1}", at - text.rfind("\n", 0, at) - 1
        raise bad_board(
            f"{column(place, index)} should be a row or the list's end.",
            phrase("board_not_a_row"),
            see(place, index),
        )
    return (rows, at) if len(rows) > MAX_SIDE else (None, start)
