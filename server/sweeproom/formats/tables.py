"""A grid as programs print it and sheets save it: under a size, framed, sparse or flat.

Each step gives the ways to take its input, the most literal first. The first sound board wins.
"""

import re
import reprlib
from collections.abc import Iterable, Iterator, Sequence

from sweeproom.formats import marks
from sweeproom.formats.board import BoardFile, bad_board, check_fits, miscount, see, too_long
from sweeproom.formats.cells import spelled_out, split_cells, without_labels, without_margins
from sweeproom.formats.lines import ROOM_FOR_PROSE, Line, Row
from sweeproom.formats.literals import cut_short
from sweeproom.formats.marks import COUNTS, SAFE, as_marks, is_sparse, mark_of, used_cells
from sweeproom.formats.sizes import NUMBER, Known, check_promises, size_in
from sweeproom.phrases import phrase
from sweeproom.plurals import counted
from sweeproom.refusal import Refusal
from sweeproom.rules.board.setup import MAX_SIDE

_PAIR = re.compile(rf"[\s(\[]*+{NUMBER}[\s,;]++{NUMBER}[\s,;)\]]*+")
_MOST_HEAD_LINES = 4
_RULE = re.compile(r"(?=.*?(?:[─━═]|==|\+-|-\+|--:? ?\| ?:?--))[-+=:|\s\u2500-\u257f]*+")
_DASHES = re.compile(r"[:|\s]*+-[-+=:|\s]*+")
# Between bars, with no padding inside them or with some outside.
_SPARSE_BARS = re.compile(r"(?:(?:\|[^\s-]*(?<=\|)| ++\|[^\n-]*(?<=\| ))\n)++")
_SCALARS: dict[object, str] = {None: ""} | {number: str(number) for number in range(-1, 10)}


def read_table(lines: list[Line], known: Known) -> BoardFile:
    file = _first_sound(_readings(lines, known))
    size = size_in(lines[0]) if 1 < len(lines) == len(file.board) else None
    if size and max(size.bare, default=0) > 1:  # a row of ones is a sheet's mines
        try:
            _first_sound(_readings(lines[1:], known.with_sizes([size])))
        except Refusal:
            return file
        raise bad_board(
            f"{lines[0].place} could be a size, or a row. Name the sides in words.",
            phrase("board_needs_size"),
            see(lines[0].place),
        )
    return file


def _readings(lines: list[Line], known: Known) -> Iterator[tuple[list[Row], Known]]:
    for body, sized in _below_sizes(lines, known):
        for inside in _inside_frames(body):
            yield from ((grid, sized) for grid in _splittings(inside, sized))


def read_list(rows: list[object], known: Known) -> BoardFile:
    """Parsed rows, each of which is a string or a list of cells. Or the cells of them all."""
    if len(rows) > max(known.numbers[:2], default=len(rows)) and mark_of(str(rows[0])):
        rows = [rows]
    cells = sum(len(row) for row in rows[:MAX_SIDE] if isinstance(row, str | list))
    if len(rows) > MAX_SIDE or cells > 12 * known.max_cells + ROOM_FOR_PROSE:
        raise too_long("The list", known.max_cells)
    if all(isinstance(row, str) for row in rows):
        texts = (" ".join(str(row).splitlines()) for row in rows)
        return read_table([Line(f"Row {n}", text) for n, text in enumerate(texts)], known)
    table = [_row(f"Row {number}", row) for number, row in enumerate(rows)]
    return _first_sound((grid, known) for grid in _grids(table, known))


def _row(place: str, row: object) -> Row:
    if not isinstance(row, str | list):
        raise bad_board(
            f"{place} is {reprlib.repr(row)}, not a string or a list.",
            phrase("board_not_a_row"),
            see(place),
        )
    if {list, dict} & set(map(type, row)):
        raise bad_board(
            f"{place} should be a row of cells, but it has lists or objects in it.",
            phrase("board_not_a_row"),
            see(place),
        )
    cells = [_SCALARS.get(cell, cell) for cell in row]
    for index, cell in enumerate(cells):
        if not isinstance(cell, str) or (len(cells) == 1 and not mark_of(cell)):
            raise marks.not_one_cell(place, index, cell)
    return Row(place, cells)


def read_mine(lines: list[Line], numbers: Iterable[str], max_cells: int) -> BoardFile:
    """The `mine` format: a line with the width, height and count, then the rows, then anything."""
    place, (cols, rows, mines) = lines[0].place, map(int, numbers)
    check_fits(rows, cols, max_cells)
    grid = as_marks(without_margins(split_cells(lines[1 : rows + 1], max_cells)))
    if grid and len(grid[0].text) != cols:
        found = counted(len(grid[0].text), "cell")
        raise bad_board(
            f"{grid[0].place} has {found}, but should have {cols}.",
            miscount("column", cols, len(grid[0].text)),
            see(grid[0].place),
        )
    if len(grid) < rows:
        raise bad_board(
            f"{place} promises {counted(rows, 'row')}, but the file has {len(grid)}.",
            miscount("row", rows, len(grid)),
            see(place),
        )
    cells = "".join(line.text for line in grid).upper()
    # The count comes before the numbers, which all look wrong where the mines are left out.
    if (marked := sum(map(cells.count, "MF?"))) != mines and re.fullmatch("[MF?H0-8]*", cells):
        fault = f"{place} promises {counted(mines, 'mine')}, but the grid marks {marked:,}."
        refuse = marks.without_mines if marked < mines else bad_board
        raise refuse(fault, miscount("mine", mines, marked), see(place))
    return marks.read_alphabet(grid, Known(max_cells, "mine"))


def _first_sound(readings: Iterable[tuple[list[Row], Known]]) -> BoardFile:
    """The last reading has the least around its cells, so its fault is the one to tell."""
    fault = bad_board("The board is empty.", phrase("board_empty"))
    for rows, known in readings:
        try:
            file = marks.read_marks(as_marks(rows), known)
            check_promises(known.sizes, file.board)
        except Refusal as refusal:
            fault = refusal
        else:
            return file
    raise fault


def _below_sizes(lines: list[Line], known: Known) -> Iterator[tuple[list[Line], Known]]:
    """The first lines may be rows, or else a size, a count and a first click, which is left out."""
    yield lines, known
    has_click = False
    for count, line in enumerate(lines[: min(_MOST_HEAD_LINES, len(lines) - 1)], 1):
        body = lines[count:]
        if body[-1].text.split() == ["0", "0"] and len(body[0].text.split()) != 2:
            body = body[:-1]  # the end of a contest's input
        if count == 2 and known.numbers == [1]:
            known = known._replace(sizes=())  # and its count of boards
        if known.cells and not has_click and _PAIR.fullmatch(line.text):
            has_click = True
        elif (size := size_in(line)) and not re.fullmatch(r"(?=.*[,;\t])[\W1]*", line.text):
            known = known.with_sizes([size])  # and not a sheet's row, with 1 for each mine
        else:
            return
        rows = known.numbers[0] if known.cells and not body[0].text.strip("*. ") else len(body)
        if rows < len(body) - 1 and _PAIR.fullmatch(body[rows].text):
            promise = counted(rows, "row")
            raise bad_board(
                f"{body[rows].place} is past the {promise} promised. Give one board.",
                phrase("board_several"),
                see(body[rows].place),
            )
        # A line that is shaped like the next is a row, unless the rows bear it out.
        shapes = {re.sub(r"[^\s,;]", "x", each.text[:200]) for each in (line, body[0])}
        if len(shapes) > 1 or len(body) in known.numbers:
            yield body, known


def _inside_frames(lines: list[Line]) -> Iterator[list[Line]]:
    """A line of dashes is a row of zeros where it can be one, and otherwise a rule."""
    whole = "".join(f"{line.text}\n" for line in lines)
    if _SPARSE_BARS.fullmatch(whole) and re.search(r"\| *+\|", whole):
        raise bad_board(
            "The outer bars could be a frame, or part empty cells. Use commas instead.",
            phrase("board_frame"),
        )
    kept = [line for line in lines if not _RULE.fullmatch(line.text)]
    if re.match(r"\s*+\|[| ]++\n *+\| ?:?--", whole):
        kept = [line for line in kept if line.text.strip()][1:]  # Markdown's heading is empty
    if all(re.fullmatch(r" *+\|[^|]*+\| *+", line.text) for line in kept):
        kept = [Line(place, text.strip()[1:-1]) for place, text in kept]
    others = [line for line in kept if not _DASHES.fullmatch(line.text)]
    drawing = "".join(line.text for line in others) if others != kept else ""
    has_rules = len(set(drawing) - set("| ")) > 1 and not re.search(r"-(?!\d)", drawing)
    if has_rules and others == kept[1:-1]:
        edges = others[0].text + others[-1].text
        if len(edges) == 2 * len(kept[0].text) and set(edges) <= COUNTS | {" "}:
            raise bad_board(
                "The dashes could be a frame, or zeros. Remove them, or write 0.",
                phrase("board_frame"),
            )
    yield from filter(None, [kept, others] if has_rules else [kept])


def _splittings(lines: list[Line], known: Known) -> Iterator[list[Row]]:
    """Spaces stand between cells and around them, or else are cells themselves."""
    if all(re.fullmatch(r"\t++(?=.* )[^\t]*+", line.text) for line in lines):
        lines = [Line(place, text.lstrip("\t")) for place, text in lines]  # only indented
    texts, drawn = [line.text for line in lines], [Row(*line) for line in lines]
    used, is_even = used_cells(drawn), len(set(map(len, texts))) == 1
    may_be_zeros = " " in used and used.isdisjoint(SAFE | set("-_,;|\t'\""))
    if used <= set("* ") or (may_be_zeros and len(used) == 2 and len(set(texts)) > 1):
        yield drawn  # only the mines are marked
        return
    is_key = may_be_zeros and is_even
    # Beside rows of one word, spaces are a margin only if every line of text has the same.
    is_bare = is_key and not any(" " in text.strip() for text in texts)
    margins = {(len(text.lstrip()), len(text.rstrip())) for text in texts}
    has_margin = len(margins) == 1 and lines[0].place.startswith("Line")
    if is_bare and has_margin and "1" in used and used.isdisjoint("MXmx"):
        raise bad_board(
            "The spaces beside every row could be cells with no number, or only a margin. "
            "Write them as 0, or remove them.",
            phrase("board_frame"),
        )
    filled = [at for at, text in enumerate(texts) if text.strip(" ")]
    if not is_key or (len(filled) == len(texts) and (has_margin or not is_bare)):
        yield from _grids(split_cells(lines[filled[0] : filled[-1] + 1], known.max_cells), known)
    if is_key or (used == set("*. ") and is_even and re.search(r"\S\S", " ".join(texts))):
        yield drawn
    for first in (0, 1) if is_key and used & COUNTS else ():  # every other space is a cell
        if not any(text[1 - first :: 2].strip() for text in texts):
            yield [Row(place, text[first::2]) for place, text in lines]


def _grids(rows: list[Row], known: Known) -> Iterator[list[Row]]:
    """Empty rows and columns count in a sparse sheet. In any other they are margins."""
    used = used_cells(rows)
    if any(map(str.isdigit, used)) and any("..." in row.cells[1:-1] for row in rows):
        raise cut_short()
    inner = without_margins(rows) or rows
    grid = rows if is_sparse(used) and not isinstance(inner[0].cells, str) else inner
    yield grid
    is_even = len({len(row.cells) for row in rows}) == 1
    if grid is rows and is_even and len(used) > 2 and "" not in used_cells(inner):
        yield inner  # its safe cells are written out after all, as in a key with no zeros
    if table := without_labels(rows):
        keeps_gaps = is_sparse(used_cells(table))
        yield spelled_out([row for row in table if keeps_gaps or any(row.cells)] or table)
    if len(grid) == 1 and known.cells and 1 not in known.numbers[:2]:
        yield from _folded(grid[0].cells, known)


def _folded(cells: Sequence[str], known: Known) -> Iterator[list[Row]]:
    """All the cells in one run, cut to the size. The numbers of a key fit only one width."""
    one, other = known.numbers[:2]
    if len(cells) != known.cells:
        found = counted(len(cells), "cell")
        raise bad_board(
            f"The board has {found}, but {one} by {other} needs {known.cells:,}.",
            miscount("cell", known.cells, len(cells)),
        )
    widths = [one, other] if any(size.crossed for size in known.sizes) else [other, one]
    if known.has_named_sides:
        widths = [other]
    elif widths[0] < widths[1] and len(set(cells)) < 3:  # boards are seldom higher than wide
        raise bad_board(
            f"The cells could make {one} rows of {other}, or {other} rows of {one}. "
            "Give the size in words, as rows and columns.",
            phrase("board_needs_size"),
        )
    for cols in widths:
        starts = enumerate(range(0, len(cells), cols))
        yield [Row(f"Row {number}", cells[at : at + cols]) for number, at in starts]
