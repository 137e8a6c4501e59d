"""Files that people drop by mistake, known by their first bytes."""

import re

from sweeproom.formats.board import bad_board

_COPY = "Open it, copy the board, and paste that."
_SHEET = "Save the sheet as CSV, or copy its cells and paste them."
_PICTURE = "Mines cannot be read from a picture: give the board as text, or its replay file."

_KINDS = (
    (rb"\x89PNG", "a PNG picture", _PICTURE),
    (rb"\xff\xd8\xff", "a JPEG picture", _PICTURE),
    (rb"GIF8[79]a", "a GIF picture", _PICTURE),
    (rb"RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|....ftyp(?:hei|mif|avif)", "a picture", _PICTURE),
    (rb"(?:<\?xml.{0,400})?<svg", "an SVG picture", _PICTURE),
    (rb"....ftyp|\x1aE\xdf\xa3|RIFF....AVI ", "a video", "Give the game's own replay file."),
    (rb"%PDF-", "a PDF", _COPY),
    (rb"PK\x03\x04.*(?:xl/|opendocument\.spreadsheet)", "a spreadsheet", _SHEET),
    (rb"PK\x03\x04.*(?:word/|opendocument\.text)|\{\\rtf", "a word processor's document", _COPY),
    (rb"\xd0\xcf\x11\xe0", "an Excel or Word file", _SHEET),
    (rb"PK\x03\x04|PK\x05\x06", "a zip archive", "Unpack it, and give the board's file."),
    (rb"\x1f\x8b\x08|7z\xbc\xaf|Rar!|\xfd7zXZ|BZh\d1AY", "an archive", "Unpack it first."),
    (rb"\x93NUMPY|MATLAB \d\.\d MAT", "a saved array", "Print the array, and paste that."),
    (rb"(?i)\s*<(?:!doctype html|html)", "a web page", _COPY),
    (rb"SQLite format 3\0", "a database", "Save the board from its round's replay."),
)
_ENOUGH = 65_536  # bytes, in which a zip names its first parts


def refuse_other_kinds(data: bytes) -> None:
    for signature, kind, remedy in _KINDS:
        if re.match(signature, data[:_ENOUGH], re.S):
            raise bad_board(f"This is {kind}, not a board file. {remedy}")
