"""From a file as someone saved or pasted it to plain, numbered lines."""

import codecs
import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from sweeproom.formats.board import bad_board, see
from sweeproom.phrases import phrase
from sweeproom.rules.board.setup import MAX_SIDE

LONGEST_ROW = 12 * MAX_SIDE  # characters, with room for quotes and separators
ROOM_FOR_PROSE = 65_536  # characters around a board
# One call over a whole upload would hold the GIL, and with it every room.
SLICE = 262_144

_LOOK_ALIKES = str.maketrans(
    {
        **dict.fromkeys("\ufeff\ufe0f\u20e3\u200b\u200c\u200d\u200e\u200f\u2060\u00ad", ""),
        **dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"'),
        **dict.fromkeys("\u2018\u2019", "'"),
        **dict.fromkeys("\f\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
        **dict.fromkeys("\u2502\u2503\u2551", "|"),
        **{chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width forms
        **{"\r": "\n", "\u2212": "-", "\u2026": "..."},
    }
)
_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_SPELLINGS = {
    **{f":{name}:": str(digit) for digit, name in enumerate(_DIGIT_NAMES)},
    **{":bomb:": "💣", ":boom:": "💥", ":white_large_square:": "⬜", ":blue_square:": "🟦"},
    **{"\\*": "*", "\\_": "_", "\\.": ".", "\\r\\n": "\n", "\\n": "\n", "&nbsp;": " "},
}
# Each is a sign that is quick to look for, and what to take out if it is there.
_MARKUP = (
    ("\x1b", r"\x1b\[[0-9;]{0,20}m"),
    ("/", r"(?i)</?(?:pre|code|spoiler)>|\[/?(?:code|spoiler)\]"),
    (">", r"(?:\A|(?<=\n\n))(?:>{1,3}|julia>) [A-Za-z]\w?$(?!\n+>)"),  # asks for a variable
    (">", r"^ {0,8}(?:>(?!!) ?){1,6}"),
    ("]", r"^(?:In ?\[\d{1,6}\]: (?:\w{1,2}$)?|Out\[\d{1,6}\]: ?)"),
    ("[", r"""^ {0,8}\.\.\.:? {1,80}(?=[\[\]({]|["'][^"'\n]{1,200}["'])"""),
    ("#", r"^#[#>] (?= {0,8}\[\d{0,4},)"),  # R Markdown's output
    ("`", r"^ {0,8}```[a-z+#]{0,12} {0,8}$"),
    ('"', r'''^(?:[^\n"]{0,80}[=(])? {0,8}"""(?!")|"""[); ]{0,8}$'''),
    ("'", r"""^(?:[^\n']{0,80}[=(])? {0,8}'''(?!')|'''[); ]{0,8}$"""),
    ("=", r"\A\w{1,80} ?= ?(?=[.*HME]{2,}+$)"),
    ("~", r"^~~~[a-z]{2,12}$"),
)
_LONG_STRING = re.compile(
    r"""^(?:[^\n"'`]{0,80}[=(])? *+(["'`])([^"'`\n]*+\n[^"'`]*+)\1[); ]*+$""", re.M
)
# Bars that are odd in number, or an empty pair of them, belong to a table and not to spoilers.
_TABLE_BARS = re.compile(r"(?<!\|)\|(?:\|\|)*+(?!\|)|^\|{4}|\|{4}$", re.M)


class Line(NamedTuple):
    place: str  # as an error names it: "Line 3" in text, "Row 2" in a list
    text: str


class Row(NamedTuple):
    place: str
    cells: Sequence[str]


def column(place: str, index: int) -> str:
    """Text counts columns from 1, as editors do. A list counts from 0, as code does."""
    return f"{place}, column {index + place.startswith('Line')}"


def decode(data: bytes) -> str:
    slices = (data[at : at + SLICE] for at in range(0, len(data), SLICE))
    return "".join(codecs.iterdecode(slices, json.detect_encoding(data), errors="replace"))


def tidied(text: str) -> str:
    """With one kind of line end, and plain characters for those that only look like them."""
    parts, at = [], 0
    while at < len(text):
        end = at + SLICE + text.startswith("\r\n", at + SLICE - 1)
        parts.append(text[at:end].replace("\r\n", "\n").translate(_LOOK_ALIKES))
        at = end
    return "".join(parts).rstrip("\n\x1a")


def without_markup(text: str) -> str:
    """Each line keeps its number, unless line ends were written as `\\n`."""
    if len(text) > 4 * SLICE:  # too long for a mail or a chat, so any markup is only around it
        return without_markup(text[:SLICE]) + text[SLICE:-SLICE] + without_markup(text[-SLICE:])
    for spelling, meaning in _SPELLINGS.items():
        text = text.replace(spelling, meaning)
    for sign, markup in _MARKUP:
        if sign in text:
            text = re.sub(markup, "", text, flags=re.M)
    if "|" in text and not _TABLE_BARS.search(text):
        text = _without_spoilers(text, "||", "||")
    if ">!" in text:
        text = _without_spoilers(text, ">!", "!<")
    if any(quote in text for quote in "\"'`"):
        text = _LONG_STRING.sub(r"\2", text)
    return text.replace("`", "")


def _without_spoilers(text: str, opening: str, closing: str) -> str:
    """A spoiler may hide one cell, so inside a line it leaves a space between cells."""
    text = f"\n{text}\n".replace(f"\n{opening}", "\n").replace(f"{closing}\n", "\n")
    return text.replace(opening, " ").replace(closing, " ")[1:-1]


def split_lines(text: str, longest: int = LONGEST_ROW) -> list[Line]:
    texts = text.rstrip("\n").split("\n", 2 * MAX_SIDE)
    if len(texts) > 2 * MAX_SIDE:
        raise bad_board(
            f"The file has too many lines: a board has at most {MAX_SIDE} rows.",
            phrase("board_too_long", side=MAX_SIDE),
        )
    if number := next((n for n, text in enumerate(texts, 1) if len(text) > longest), None):
        raise bad_board(
            f"Line {number} is too long: a side has at most {MAX_SIDE} cells.",
            phrase("board_too_long", side=MAX_SIDE),
            see(f"Line {number}"),
        )
    return [Line(f"Line {number}", text) for number, text in enumerate(texts, 1)]


def unwrapped(found: re.Match[str], needed: int) -> str:
    """The match's last group, which runs on over line ends only until it has enough digits."""
    digits, *others = found.groups()[-1].split("\n")
    if others and others[-1].isalpha() and found.string.startswith(" ", found.end()):
        others.pop()  # the first word of the next sentence must not complete a cut id
    for more in others:
        digits += more if len(digits) < needed else ""
    return str(digits)
