"""One reader for every board file. It finds the format, and never guesses between two."""

import re
import reprlib
from contextlib import suppress
from functools import partial
from itertools import dropwhile, islice
from typing import TypeVar
from urllib.parse import unquote

from sweeproom.formats import lines, mbf, ptt, replays, tables, tatham
from sweeproom.formats.board import (
    FORMATS,
    READINGS,
    BoardFile,
    Format,
    Reading,
    bad_board,
    too_long,
)
from sweeproom.formats.coordinates import find_mine_list, read_mine_list
from sweeproom.formats.lines import ROOM_FOR_PROSE, tidied
from sweeproom.formats.marks import read_alphabet
from sweeproom.formats.objects import read_objects
from sweeproom.formats.sizes import Known
from sweeproom.formats.surroundings import is_blank, is_prose, read_drawing
from sweeproom.phrases import phrase
from sweeproom.refusal import Refusal

Name = TypeVar("Name", bound=str)

_BINARY = re.compile("[\0-\x08\x0e-\x19]")
_NUMPY_ZEROS = f"{0:.18e}"[1:]  # how savetxt ends a whole number
_MINE_HEADER = re.compile(r"\s*(\d{1,9})\s*x\s*(\d{1,9})\s*x\s*(\d{1,9})[\s,;]*", re.I | re.A)
_MOST_IDS = 8
_WIDEST_CELL = 12  # characters, on average, with room for quotes and separators

# A kind of file as a page names it, and what to do with one.
_COPY = "document", "Open it, copy the board, and paste that."
_SHEET = "sheet", "Save the sheet as CSV, or copy its cells and paste them."
_PICTURE = (
    "picture",
    "Mines cannot be read from a picture: give the board as text, or its replay file.",
)
_VIDEO = "video", "Give the game's own replay file."
_ZIP = "archive", "Unpack it, and give the board's file."
_ARRAY = "data", "Print the array, and paste that."

# Files that people drop by mistake, known by their first bytes.
_KINDS = (
    (rb"\x89PNG", "a PNG picture", _PICTURE),
    (rb"\xff\xd8\xff", "a JPEG picture", _PICTURE),
    (rb"GIF8[79]a", "a GIF picture", _PICTURE),
    (rb"RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|....ftyp(?:hei|mif|avif)", "a picture", _PICTURE),
    (rb"(?:<\?xml.{0,400})?<svg", "an SVG picture", _PICTURE),
    (rb"....ftyp|\x1aE\xdf\xa3|RIFF....AVI ", "a video", _VIDEO),
    (rb"%PDF-", "a PDF", _COPY),
    (rb"PK\x03\x04.*(?:xl/|opendocument\.spreadsheet)", "a spreadsheet", _SHEET),
    (rb"PK\x03\x04.*(?:word/|opendocument\.text)|\{\\rtf", "a word processor's document", _COPY),
    (rb"\xd0\xcf\x11\xe0", "an Excel or Word file", _SHEET),
    (rb"PK\x03\x04|PK\x05\x06", "a zip archive", _ZIP),
    (
        rb"\x1f\x8b\x08|7z\xbc\xaf|Rar!|\xfd7zXZ|BZh\d1AY",
        "an archive",
        ("archive", "Unpack it first."),
    ),
    (rb"\x93NUMPY|MATLAB \d\.\d MAT", "a saved array", _ARRAY),
    (rb"(?i)\s*<(?:!doctype html|html)", "a web page", _COPY),
    (rb"SQLite format 3\0", "a database", ("data", "Save the board from its round's replay.")),
)
_ENOUGH = 65_536  # bytes, in which a zip names its first parts


def named_format(name: str) -> Format:
    """One that can be written."""
    return _named(name, FORMATS)


def named_reading(name: str) -> Reading:
    return _named(name, READINGS)


def _named(name: str, known: tuple[Name, ...]) -> Name:
    for format in known:
        if format == name.lower():
            return format
    raise Refusal(
        "bad_message", f"`format` must be one of {', '.join(known)}, not {reprlib.repr(name)}."
    )


def read_board(source: object, max_cells: int, format: Reading | None = None) -> BoardFile:
    """A file's bytes, its text, or a parsed list of rows."""
    known = Known(max_cells, format)
    if isinstance(source, bytes):
        return _read_bytes(source, known)
    if isinstance(source, str):
        return _read_text(source, known)
    if not isinstance(source, list):
        raise bad_board(
            "`board` must be a matrix, a list of row strings, or text.", phrase("board_none")
        )
    return tables.read_list(source, known)


def _read_bytes(data: bytes, known: Known) -> BoardFile:
    if known.format in (None, "mbf") and mbf.adds_up(data):
        with suppress(Refusal):  # text may add up by chance
            return mbf.read_mbf(data, known.max_cells)
    _refuse_other_kinds(data)
    if file := replays.read_binary(data, known.max_cells):
        return file
    text = lines.decode(data)
    if known.format in (None, "mbf") and _BINARY.search(text, 0, 1000):
        return mbf.read_mbf(data, known.max_cells)
    return _read_text(text, known)


def _refuse_other_kinds(data: bytes) -> None:
    for signature, name, (kind, remedy) in _KINDS:
        if re.match(signature, data[:_ENOUGH], re.S):
            raise bad_board(
                f"This is {name}, not a board file. {remedy}", phrase("board_other_kind", kind=kind)
            )


def _read_text(raw: str, known: Known) -> BoardFile:
    # These two may go on with any number of moves, which are not read.
    for sign, read in ((replays.RAWVF, replays.read_rawvf), (tatham.SAVE_FILE, tatham.read_save)):
        if sign.search(tidied(raw[:4096])):
            return read(tidied(raw[: 2 * known.max_cells + ROOM_FOR_PROSE]), known.max_cells)
    if "e+" in raw[:ROOM_FOR_PROSE]:
        raw = raw.replace(_NUMPY_ZEROS, ".0")
    if len(raw) > _WIDEST_CELL * known.max_cells + ROOM_FOR_PROSE:
        raise too_long("The file", known.max_cells)
    text = lines.without_markup(tidied(raw))
    if len(text) < ROOM_FOR_PROSE and is_blank(text):
        raise bad_board("The board is empty.", phrase("board_empty"))
    if file := _read_plain(text, known) or _read_id(text, known) or read_objects(text, raw, known):
        return file
    read_grid = partial(read_drawing, text, known)
    found = find_mine_list(text, known)
    return read_mine_list(*found, read_grid) if found else read_grid()


def _read_plain(text: str, known: Known) -> BoardFile | None:
    """A file much as a format is written. It comes first, so nothing else changes its reading."""
    try:
        whole = lines.split_lines(text, longest=2 * lines.SLICE)
    except Refusal:
        return None  # too much for a grid, but perhaps not for a list
    filled = (line for line in whole if not is_blank(line.text))
    body = list(dropwhile(lambda line: is_prose(line.text), filled))
    if known.format in (None, "mine") and body and (size := _MINE_HEADER.fullmatch(body[0].text)):
        try:
            return tables.read_mine(body, size.groups(), known.max_cells)
        except Refusal:
            if known.format or any(re.search("[Hh]", line.text) for line in body[1:3]):
                raise  # or else it is only a size line, above another kind of grid
    data = mbf.from_hex([line.text for line in body], is_named=known.format == "mbf")
    if data and known.format in (None, "mbf"):
        return mbf.read_mbf(data, known.max_cells)
    with suppress(Refusal):
        return read_alphabet(whole, known) if len(whole) > 1 and " " not in text else None
    return None


def _read_id(text: str, known: Known) -> BoardFile | None:
    """A Tatham id or a ptt link, which may be in a sentence or broken over lines."""
    has_signs = any(sign in text for sign in ":#=%")
    if not has_signs or len(text) > known.max_cells // 2 + ROOM_FOR_PROSE:
        return None
    text = "\n".join(line.strip(" \t\\") for line in unquote(text).lower().split("\n"))
    if all(re.search(r"\d", word) for word in text.split()):
        text = text.replace(" ", "\n")  # a field of one line shows line ends as spaces
    ids = list(islice(tatham.ID.finditer(text), _MOST_IDS + 1))
    links = list(islice(ptt.LINK.finditer(text), _MOST_IDS + 1))
    if len(ids) + len(links) > _MOST_IDS:
        raise bad_board("The text has many ids or links. Give just one.", phrase("board_several"))
    ids = [id for id in ids if id[5]] or ids  # a seed may be given beside its game's id
    if not ids and re.fullmatch(r"\d+x\d+\w*[:#]\S+", text):
        raise bad_board(
            "After its size, a Tatham id has `:x,y,`, `u` or `m`, and then hex digits.",
            phrase("board_bad_link", format="tatham"),
        )
    if "\n" in text:  # half a link, beside a grid, is some other link
        links = [link for link in links if "b=" in link[0] and "m=" in link[0]]
    files = [tatham.read_tatham(id, known.max_cells) for id in ids]
    files += [ptt.read_ptt(link, known.max_cells) for link in links]
    if any(file != files[0] for file in files):
        raise bad_board(
            "The text has ids or links for more than one board. Give just one.",
            phrase("board_several"),
        )
    return files[0] if files and known.format in (None, files[0].format) else None
