"""One reader for every board file. It finds the format, and never guesses between two.

The plain formats are tried first, so nothing that is added to `informal` can change their reading.
"""

import reprlib
from typing import TypeVar

from sweeproom.formats.board import FORMATS, READINGS, BoardFile, Format, Reading, bad_board
from sweeproom.formats.informal import read_informal
from sweeproom.formats.plain import read_plain
from sweeproom.refusal import Refusal

Name = TypeVar("Name", bound=str)


def named_format(name: str) -> Format:
    """One that can be written."""
    return _named(name, FORMATS)


def named_reading(name: str) -> Reading:
    return _named(name, READINGS)


def read_board(source: object, max_cells: int, format: Reading | None = None) -> BoardFile:
    """A file's bytes, its text, or a parsed list of rows."""
    if format is None or format in FORMATS:
        try:
            return read_plain(source, max_cells, named_format(format) if format else None)
        except Refusal as refusal:
            fault = refusal.with_traceback(None)  # its frames hold copies of the file
    else:
        fault = bad_board(f"The {format} format is a size, then a pair of numbers for each mine.")
    if file := read_informal(source, max_cells, format):
        return file
    raise fault


def _named(name: str, known: tuple[Name, ...]) -> Name:
    for format in known:
        if format == name.lower():
            return format
    raise Refusal(
        "bad_message", f"`format` must be one of {', '.join(known)}, not {reprlib.repr(name)}."
    )
