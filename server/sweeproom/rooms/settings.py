"""Turning the settings that a client sent into the set-up of a round."""

import reprlib
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from sweeproom.formats.grids import read_board
from sweeproom.game.grid import EXPLODED, MINE
from sweeproom.game.setup import PRESETS, Setup, size_problem
from sweeproom.protocol.settings import Settings
from sweeproom.refusal import Refusal

_rows, _cols, _mines = PRESETS["intermediate"]
DEFAULT = Setup(rows=_rows, cols=_cols, mines=_mines)


def resolve(settings: Settings, kept: Setup, max_cells: int) -> Setup:
    """`kept`, with what `settings` names. A new source of boards clears `start` and `seed`."""
    changes = _source(settings, max_cells)
    if changes:
        changes |= {"start": None, "seed": None}
    for name in ("start", "lives", "seed", "no_guess", "hints"):
        if (value := getattr(settings, name)) is not UNSET:
            changes[name] = value
    if isinstance(changes.get("seed"), int):
        changes["seed"] = str(changes["seed"])
    if changes.get("no_guess"):
        raise _bad("This version cannot make no-guess boards. Leave `no_guess` out.")
    return replace(kept, **changes)


def _source(settings: Settings, max_cells: int) -> dict[str, Any]:
    size = {"rows": settings.rows, "cols": settings.cols, "mines": settings.mines}
    missing = [f"`{name}`" for name, value in size.items() if value is UNSET]
    is_sized = len(missing) < len(size)
    if (settings.preset is not UNSET) + is_sized + (settings.board is not UNSET) > 1:
        raise _bad("Give only one of `preset`, `rows`/`cols`/`mines` and `board`.")

    if settings.board is not UNSET:
        given = read_board(settings.board, max_cells)
        mines = sum(line.count(MINE) + line.count(EXPLODED) for line in given)
        return {"rows": len(given), "cols": len(given[0]), "mines": mines, "given": given}
    if settings.preset is not UNSET:
        if settings.preset not in PRESETS:
            choices = ", ".join(PRESETS)
            raise _bad(f"`preset` must be one of {choices}, not {reprlib.repr(settings.preset)}.")
        source: dict[str, Any] = dict(zip(size, PRESETS[settings.preset], strict=True))
    elif not is_sized:
        return {}
    elif missing:
        raise _bad(f"Give `rows`, `cols` and `mines` together; add {' and '.join(missing)}.")
    else:
        source = size
    if problem := size_problem(source["rows"], source["cols"], max_cells):
        raise _bad(problem)
    return source | {"given": None}


def _bad(message: str) -> Refusal:
    return Refusal("bad_settings", message)
