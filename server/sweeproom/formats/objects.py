"""A board in parsed data: a list of rows with any kind of cell, or an object that holds one."""

import re
from typing import NamedTuple

import msgspec

from sweeproom.formats.lines import WIDEST_CELL, Line
from sweeproom.game.grid import Cell
from sweeproom.game.setup import MAX_SIDE

_GRID_KEYS = ("board", "grid", "minefield", "field", "layout", "cells", "matrix", "map", "data")
_MINE_KEYS = re.compile(r"(?:mine|bomb)(?:s|positions|locations|coords|coordinates|list)")
_SIZE_KEYS = re.compile(r"(?:num|n)?(?:rows|cols|columns|height|width|mines|bombs)|minecount")
_OBJECT = re.compile(r"""\{\s{0,80}+["']\w{1,40}["']\s{0,80}+:""")
_MOST_CONTAINERS = 50_000


class Saved(NamedTuple):
    text: str  # the object's size and its grid or mines, as lines
    start: Cell | None


def rows_of(rows: list[object], max_cells: int) -> list[Line] | None:
    lists = [row for row in rows[: MAX_SIDE + 1] if isinstance(row, list | str)]
    if len(lists) < len(rows) or sum(map(len, lists)) > 2 * max_cells + MAX_SIDE:
        return None
    lines = []
    for number, row in enumerate(lists):
        if isinstance(row, list):
            if not all(cell is None or isinstance(cell, str | int | float) for cell in row):
                return None
            if any(isinstance(cell, int) and abs(cell) > 9 for cell in row):
                return None
            cells = [str(cell)[: 4 * WIDEST_CELL] for cell in row]
            if len(cells) < 2 or (text := "\t".join(cells)).count("\t") != len(cells) - 1:
                return None
            lines.append(Line(f"Row {number}", text))
        else:
            lines.append(Line(f"Row {number}", row))
    return lines


def find_object(text: str, max_cells: int) -> Saved | None:
    if not (opening := _OBJECT.search(text, 0, 10_000)) or text.count(",") > 2 * max_cells + 100:
        return None
    if text.count("[") + text.count("{") > _MOST_CONTAINERS:
        return None
    json = text[opening.start() : text.rfind("}") + 1].replace("'", '"')
    try:
        saved = msgspec.json.decode(json, type=dict[str, msgspec.Raw])
        start = msgspec.json.decode(saved.get("start", b"null"), type=Cell | None)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None
    values = {key.lower().replace("_", ""): bytes(raw).decode() for key, raw in saved.items()}
    sizes = [
        f"{key}={value}"
        for key, value in values.items()
        if _SIZE_KEYS.fullmatch(key) and value.isdigit()
    ]
    # A grid beside a list of mines is what the player saw, so the mines come first.
    keys = [*filter(_MINE_KEYS.fullmatch, values), *_GRID_KEYS]
    for key in keys:
        if (value := values.get(key, "")).startswith("["):
            return Saved("\n".join([*sizes, value]), start)
        if value.startswith('"'):
            return Saved("\n".join([*sizes, value.strip('"')]), start)
    return None
