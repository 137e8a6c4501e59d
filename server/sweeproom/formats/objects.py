"""An object that holds a board, such as `{"rows": 3, "cols": 5, "mines": [[0, 3], [2, 0]]}`."""

import re
import reprlib
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from sweeproom.formats.board import BoardFile, bad_board, count_mines, hidden, see
from sweeproom.formats.coordinates import MineList, pairs_in, read_mine_list
from sweeproom.formats.lines import ROOM_FOR_PROSE, Line, tidied
from sweeproom.formats.literals import MOST_OPENINGS, parse
from sweeproom.formats.sizes import EXTRA, Known, Size, size_in
from sweeproom.formats.surroundings import read_drawing
from sweeproom.formats.tables import read_list
from sweeproom.phrases import phrase
from sweeproom.refusal import Refusal

_OPENING = re.compile(r"""(?:\[\s*+)?\{\s*+(?://.*+\s*+)?["']?[^\W\d][\w -]{0,40}+["']?\s*+:""")
# A grid beside the mines is what the player saw, so keys are trusted in this order.
_RANKS = (
    r"(?:mine|bomb)(?!sweeper)|^(?:positions|locations|coords|coordinates)$",
    r"board|grid|field|layout|cells|tiles|matrix|map|data|solution|answer|^rows$",
    r"",
)
_MINES, _ANY = 0, 2
# What a player did or saw is never the board.
_PLAY = re.compile(r"reveal|open|flag|visible|covered|shown|click|move|start|adjacent|neighbo")
_SETTINGS = re.compile(rf"(?:{EXTRA}|shape|game|level|config|setting|option|param|meta|info)\w*")
_MOST_KEYS = 100  # in one object that is searched, and ten times as many in all
_MOST_NESTED = 8  # levels, objects in one list, and boards of one rank


class _Member(NamedTuple):
    rank: int
    key: str
    value: str | list[object]
    known: Known
    start: object


def read_objects(text: str, raw: str, known: Known) -> BoardFile | None:
    """None if the board may be outside the text's objects."""
    # Taking markup out of a string can be what keeps JSON from parsing.
    objects = list(_objects(text, known.max_cells)) or list(_objects(raw, known.max_cells))
    found = list(islice(chain(*(_members(value, known) for value in objects)), 10 * _MOST_KEYS))
    if len(found) == 10 * _MOST_KEYS:
        raise bad_board("The JSON has too many keys. Give the board alone.", phrase("board_json"))
    members = list(filter(None, found))
    if not members:
        if _OPENING.match(text.lstrip()) and (not objects or text.rstrip().endswith("}")):
            raise bad_board(
                "The JSON is damaged, or has no `board` of rows or list of `mines`.",
                phrase("board_json"),
            )
        return None
    best = min(members, key=lambda member: member.rank)
    files, faults = _read_all([member for member in members if member.rank == best.rank])
    if not files and (mines := _mines_in(best)):
        # A grid with as many mines settles a list that has no size, or whose order is unclear.
        grids, _ = _read_all([member for member in members if member.rank > best.rank])
        files = [(key, file) for key, file in grids if count_mines(file.board) == len(mines.pairs)]
    if not files:
        raise faults[0]
    (key, file), *others = [each for each in files if count_mines(each[1].board)] or files
    for other_key, other in others:
        if hidden(other.board) != hidden(file.board):
            raise bad_board(
                f"The board could be {key} or {other_key}, which differ. Keep only one.",
                phrase("board_several"),
                see(key),
                see(other_key),
            )
    return file


def _read_all(members: list[_Member]) -> tuple[list[tuple[str, BoardFile]], list[Refusal]]:
    files, faults = [], []
    for member in members[:_MOST_NESTED]:
        try:
            files.append((reprlib.repr(member.key), _read_member(member)))
        except Refusal as refusal:
            faults.append(refusal)
    return files, faults


def _objects(text: str, max_cells: int) -> Iterator[object]:
    at = 0
    for _ in range(MOST_OPENINGS):
        opening = _OPENING.search(text, at, at + ROOM_FOR_PROSE)
        if not opening or not (parsed := parse(text, opening.start(), max_cells)):
            return
        value, at = parsed
        yield value


def _members(value: object, known: Known, depth: int = 0) -> Iterator[_Member | None]:
    """Whatever could be a board, with the size stated nearest to it, and None to count each key."""
    if isinstance(value, list) and depth < _MOST_NESTED:
        for item in (item for item in value[:_MOST_NESTED] if isinstance(item, dict)):
            yield from _members(item, known, depth + 1)
    elif isinstance(value, dict) and depth < _MOST_NESTED and len(value) < _MOST_KEYS:
        own = known._replace(sizes=tuple(_sizes(value)))
        known = own if own.cells else known.with_sizes(own.sizes)
        for key, item in value.items():
            rank = next(n for n, words in enumerate(_RANKS) if re.search(words, key[:80].lower()))
            inner = None if _PLAY.search(key[:80].lower()) else item
            if isinstance(inner, str | list) and _has_a_boards_shape(inner, rank, known):
                yield _Member(rank, key, inner, known, value.get("start"))
            yield from chain([None], _members(inner, known, depth + 1))


def _sizes(members: dict[str, object], parent: str = "") -> Iterator[Size]:
    for key, value in islice(members.items(), _MOST_KEYS):
        name = (f"{parent}_{key}" if key in ("x", "y") else key[:80]).lower()
        size = size_in(Line(f"The JSON's {key[:80]!r}", f"{name}: {reprlib.repr(value)}"))
        if isinstance(value, dict) and not parent and _SETTINGS.fullmatch(name):
            yield from _sizes(value, name)
        elif size and (not size.bare or re.search("size|dim|shape", name)):
            yield size


def _has_a_boards_shape(value: str | list[object], rank: int, known: Known) -> bool:
    cells = _sized(known).cells
    if 3 < cells == len(value) or (rank != _ANY and 3 < cells < 2 * len(value)):
        return True
    if isinstance(value, str):
        return bool(re.search(r"\n" if rank == _ANY else r"[\n/;)]", value.strip()))
    # Under a key that says nothing, pairs are more likely moves than a board of two columns.
    least = 3 if rank == _ANY and 2 not in known.numbers else 0
    are_rows = all(isinstance(row, str | list) and len(row) >= least for row in value)
    return bool(value) and (rank == _MINES or are_rows)


def _sized(known: Known, may_be_square: bool = True) -> Known:
    """One number for the size is the side of a square, where nothing else gives the sides."""
    stated = known._replace(sizes=tuple(size for size in known.sizes if len(size.bare) != 1))
    squares = (size._replace(bare=size.bare * 2) for size in known.sizes if len(size.bare) == 1)
    return stated.with_sizes(squares if may_be_square and not stated.cells else ())


def _read_member(member: _Member) -> BoardFile:
    value, mines = member.value, _mines_in(member)
    known = _sized(member.known, bool(mines) or len(value) >= _sized(member.known).cells)
    if isinstance(value, str):
        read_grid = partial(read_drawing, tidied(value), known)
    elif _is_numbered(member, known):
        raise bad_board(
            "Give each mine as a pair of numbers, such as its row and its column.",
            phrase("board_pairs"),
        )
    else:
        read_grid = partial(read_list, value, known)
    file = read_mine_list(mines, known, read_grid) if mines else read_grid()
    if isinstance(member.start, list):
        start = pairs_in(_as_pair(member.start))
        row, col = file.start = start.pairs[0] if start else (-1, -1)
        if not (0 <= row < len(file.board) and col < len(file.board[0])):
            raise bad_board("The file's start is off the board.", phrase("board_start_outside"))
    return file


def _is_numbered(member: _Member, known: Known) -> bool:
    """Whether each mine is one number, which could count cells in any order."""
    first = str(member.value[0])
    is_number = first.isdigit() and len(first) not in known.numbers[:2]  # and not a row of bits
    return member.rank == _MINES and is_number and len(member.value) < known.cells


def _mines_in(member: _Member) -> MineList | None:
    if member.rank != _MINES:
        return None
    value = member.value
    return pairs_in(value if isinstance(value, str) else "\n".join(map(_as_pair, value)))


def _as_pair(mine: object) -> str:
    """As a line of a list of mines would give it."""
    if isinstance(mine, dict):
        axes = (key for key in mine if key.lower() in ("x", "y", "r", "c", "row", "col", "column"))
        return " ".join(f"{key.lower()}={mine[key]}" for key in axes) or "?"
    return " ".join(map(str, mine)) if isinstance(mine, list) and len(mine) == 2 else str(mine)
