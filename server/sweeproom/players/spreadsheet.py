"""Games as the rows of a CSV file."""

import csv
from collections.abc import Iterable
from datetime import UTC, datetime
from io import StringIO

from sweeproom.protocol.players import Game
from sweeproom.protocol.visible import without_controls

_COLUMNS = Game.__struct_fields__
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")  # and their full-width forms

# Without the byte order mark, Excel reads names in a legacy encoding.
HEADING = f"\ufeff{','.join(_COLUMNS)}\r\n"


def rows_of(games: Iterable[Game]) -> str:
    text = StringIO()
    csv.writer(text).writerows([_cell(game, column) for column in _COLUMNS] for game in games)
    return text.getvalue()


def as_text(text: str) -> str:
    """So that a spreadsheet does not run it."""
    text = without_controls(text, " ")
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


def _cell(game: Game, column: str) -> object:
    if column == "ended_at":
        return datetime.fromtimestamp(game.ended_at // 1000, UTC).isoformat()
    if column == "others":
        # Some spreadsheets also begin a new cell at a semicolon.
        return ", ".join(";".join(map(as_text, name.split(";"))) for name in game.others)
    value = getattr(game, column)
    return as_text(value) if isinstance(value, str) else value
