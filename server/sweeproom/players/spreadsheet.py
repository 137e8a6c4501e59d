"""CSV files that open right in a spreadsheet, and games as their rows."""

import csv
import re
from collections.abc import Iterable
from datetime import UTC, datetime
from io import StringIO

from sweeproom.protocol.players import Game
from sweeproom.protocol.visible import without_controls

_COLUMNS = Game.__struct_fields__
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")  # and their full-width forms
# What a spreadsheet would take for a number, a date or a truth value, such as 007 or 1/2.
_VALUE = re.compile(r"[\s.($£€]*\d[\d\s.,:/%$£€()e+-]*|\s*(true|false)\s*", re.IGNORECASE)


def heading(columns: Iterable[str] = _COLUMNS) -> str:
    # Without the byte order mark, Excel reads names in a legacy encoding.
    return f"\ufeff{','.join(columns)}\r\n"


def lines(rows: Iterable[Iterable[object]]) -> str:
    text = StringIO()
    # Every text is quoted, as a spreadsheet may split cells at a semicolon too.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue()


def rows_of(games: Iterable[Game]) -> str:
    return lines([_cell(game, column) for column in _COLUMNS] for game in games)


def names_cell(names: Iterable[str]) -> str:
    # One that splits at semicolons alone does not see the quotes.
    text = ", ".join(";".join(map(as_text, name.split(";"))) for name in names)
    return f"'{text}" if _VALUE.fullmatch(text) else text


def as_text(text: str) -> str:
    """So that a spreadsheet does not run it."""
    text = without_controls(text, " ")
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


def _cell(game: Game, column: str) -> object:
    if column == "ended_at":
        return datetime.fromtimestamp(game.ended_at // 1000, UTC).isoformat()
    if column == "others":
        return names_cell(game.others)
    value = getattr(game, column)
    return as_text(value) if isinstance(value, str) else value
