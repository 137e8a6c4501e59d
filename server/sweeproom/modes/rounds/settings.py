"""Turning the settings that a client sent into the set-up of a round."""

import reprlib
from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict, replace

from sweeproom.formats.board import to_play
from sweeproom.formats.reader import read_board
from sweeproom.phrases import phrase
from sweeproom.protocol.outgoing import FIRST_HOST
from sweeproom.protocol.settings import Settings
from sweeproom.refusal import Refusal
from sweeproom.rules.board.grid import EXPLODED, MINE, SMALL_BOARD
from sweeproom.rules.board.setup import (
    MAX_SIDE,
    MOST_SOLO,
    PRESETS,
    SeriesSettings,
    Setup,
    bad_setting,
    check_size,
)

_rows, _cols, _mines = PRESETS["intermediate"]
DEFAULT = Setup(rows=_rows, cols=_cols, mines=_mines)
MODES = ("coop", "race")
MOST_RACES = 1000

# The least, the most, and how to say so.
_RANGES = {
    "teams": (2, 12, "A race takes from 2 to 12 teams, or has each player race alone."),
    "countdown": (0, 60, "The countdown must be from 0 to 60 seconds."),
    "freeze": (0, 3600, "A freeze must be from 0 to 3,600 seconds."),
    "time_limit": (0.001, 86_400, "A time limit must be more than 0 seconds, and at most a day."),
    "cutoff": (0, 86_400, "A cutoff must be from 0 seconds to a day."),
}


def resolve(settings: Settings, kept: Setup, max_cells: int, by: str = FIRST_HOST) -> Setup:
    """`kept`, with what `settings` names. A new source of boards clears `start` and `seed`."""
    changes = _source(settings, max_cells)
    if changes:
        changes = {"start": None, "seed": None, **changes}
    changes |= _mode_changes(settings, kept)
    for name in ("start", "lives", "seed", "no_guess", "hints"):
        if (value := getattr(settings, name)) is not UNSET:
            changes[name] = value
    if isinstance(changes.get("seed"), int):
        changes["seed"] = str(changes["seed"])
    setup = replace(kept, **changes)
    check_size(setup.rows, setup.cols, max_cells)
    if setup.series:
        _check_series(setup.series, setup.teams)
    if setup.given:
        return setup if settings.board is UNSET else replace(setup, chosen_by=by)
    if not setup.seeded:
        return replace(setup, chosen_by=None)
    return setup if settings.seed is UNSET else replace(setup, chosen_by=by)


def size_asked(settings: Settings) -> int:
    """Roughly the cells of the board that these settings name, before they are checked."""
    if isinstance(settings.board, list):
        rows = settings.board[:MAX_SIDE]
        return sum(len(row) for row in rows if isinstance(row, str | list))
    if isinstance(settings.board, str):
        # A link has five cells to a character, and a short list of mines may name any size.
        return max(5 * len(settings.board), SMALL_BOARD + 1)
    return (settings.rows or 0) * (settings.cols or 0)


def _source(settings: Settings, max_cells: int) -> dict[str, Any]:
    size = {"rows": settings.rows, "cols": settings.cols, "mines": settings.mines}
    missing = [name for name, value in size.items() if value is UNSET]
    is_sized = len(missing) < len(size)
    if (settings.preset is not UNSET) + is_sized + (settings.board is not UNSET) > 1:
        raise bad_setting(
            None,
            "Choose only one of a level, a size and a board of your own.",
            None,
            "Give only one of `preset`, `rows`/`cols`/`mines` and `board`.",
        )

    if settings.board is not UNSET:
        file = read_board(settings.board, max_cells)
        given = to_play(file.board)
        mines = sum(line.count(MINE) + line.count(EXPLODED) for line in given)
        return {
            "rows": len(given),
            "cols": len(given[0]),
            "mines": mines,
            "given": given,
            "start": file.start,
            "no_guess": False,  # it was asked of the random boards before
        }
    if settings.preset is not UNSET:
        if settings.preset not in PRESETS:
            raise Refusal(
                "bad_settings",
                f"The level must be one of {', '.join(PRESETS)}, "
                f"not {reprlib.repr(settings.preset)}.",
                field="preset",
                choices=list(PRESETS),
            )
        return dict(zip(size, PRESETS[settings.preset], strict=True), given=None)
    if not is_sized:
        return {}
    if missing:
        raise bad_setting(
            missing[0],
            "A random board needs its number of rows, of columns and of mines.",
            None,
            f"Give `rows`, `cols` and `mines` together; add `{missing[0]}`.",
        )
    return {**size, "given": None}


def _mode_changes(settings: Settings, kept: Setup) -> dict[str, Any]:
    """What `settings` change in `kept`. A new mode brings its own default for hints."""
    mode = kept.mode if settings.mode is UNSET else settings.mode
    if mode not in MODES:
        message = f"The mode must be {' or '.join(MODES)}, not {reprlib.repr(mode)}."
        raise Refusal("bad_settings", message, field="mode", choices=list(MODES))
    changes: dict[str, Any] = {} if mode == kept.mode else {"mode": mode, "hints": mode == "coop"}
    unchanged = asdict(kept) | {"series": None}  # an equal series is still a new one
    for name in (*_RANGES, "open_view", "series"):
        if (value := getattr(settings, name)) in (UNSET, unchanged[name]):
            continue
        if name in _RANGES and value is not None:
            least, most, rule = _RANGES[name]
            if not least <= value <= most:
                raise bad_setting(name, rule, None)
        if mode != "race":
            raise bad_setting(
                name,
                "That setting is only for a race.",
                None,
                f'Give `{name}` with `mode` as "race".',
            )
        changes[name] = value
    if settings.series is not UNSET or mode != "race":
        changes["series"] = settings.series or None
    return changes


def _check_series(series: SeriesSettings, teams: int | None) -> None:
    if series.races is not None and not 2 <= series.races <= MOST_RACES:
        raise bad_setting(
            "series.races",
            f"A series has from 2 to {MOST_RACES:,} races, or is a ladder with no end.",
            None,
            "For a ladder, give `races` as null.",
        )
    if series.pause is not None and not 0 <= series.pause <= 86_400:
        raise bad_setting("series.pause", "A pause must be from 0 seconds to a day.", None)
    if series.final and series.races is None:
        raise bad_setting("series.final", "A ladder has no end, so it cannot have a final.", None)
    most = teams or MOST_SOLO
    if series.final and not 2 <= series.final <= most:
        raise bad_setting(
            "series.final",
            f"A final needs at least 2 teams, and this race has at most {most}.",
            phrase("settings_final", most=most),
            "For no final, give `final` as 0.",
        )
