"""A line that gives a board's size or its count of mines, such as `16 30 99` or `Width: 30`."""

import re
from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

from sweeproom.formats.board import Reading, bad_board, count_mines, miscount, see
from sweeproom.formats.lines import Line
from sweeproom.plurals import counted

NUMBER = r"\d{1,7}+(?:\.\d{0,20}+(?:e\+0\d)?)?+"  # a whole one may be written as a float

# A name is a noun among words that add nothing, as in `numRows`, `x_size` or `total mines`.
EXTRA = r"(?:num(?:ber)?|n[br]?|of|total|count|size|dim(?:ension)?s?|len|board|grid|field|map)"
_NOUN = r"rows?|height|columns?|cols?|width|mines?|bombs?"
_NAME_FIRST = re.compile(
    r"\b(?!(?:row|col|column|[wh]) ?\d|[xy]\b|[xy]\d)"  # these name a cell, or cross two sides
    rf"(?:{EXTRA}[_ -]?){{0,3}}(?P<noun>{_NOUN}|[wh](?= ?[:=])|[xy](?! ?\d))"
    rf"(?:[_ -]?{EXTRA}){{0,2}}[\s:=,;]*(?P<number>\d+)\b"
)
_NAME_LAST = re.compile(rf"\b(?P<number>\d+) ?(?P<noun>{_NOUN})\b")
_FILLER = re.compile(rf"\b(?:(?:{EXTRA}_?)+|shape|with|and|beginner|intermediate|expert|custom)\b")
_CROSS = re.compile(r"(?<=\d) ?(?:[x×\ufffd]|by) ?(?=\d)")
_BARE = re.compile(r"[\s:=,;/#()\[\]]*+(?:[1-9]\d{0,6}+[\s,;/()\[\]]*+){0,3}", re.A)
_MEANINGS = {"row": "rhy", "column": "cwx", "mine": "mb"}  # by a noun's first letter
_ORDERS = (
    [""],
    ["row", "column", "mine"],
    ["row column", "column row"],
    ["row column mine", "column row mine", "mine row column", "mine column row"],
)


class Size(NamedTuple):
    place: str
    named: dict[str, int]  # by "row", "column" and "mine"
    bare: list[int]
    crossed: bool = False  # as in 30x16
    axis: str = ""  # "r" if it speaks of rows, and "x" if of x

    @property
    def labelled(self) -> bool:
        """Whether it cannot be a row of cells."""
        return bool(self.named) or self.crossed


class Known(NamedTuple):
    """What is known of a board before its cells are read."""

    max_cells: int
    format: Reading | None = None
    sizes: tuple[Size, ...] = ()

    def with_sizes(self, sizes: Iterable[Size]) -> "Known":
        return self._replace(sizes=(*self.sizes, *sizes))

    @property
    def numbers(self) -> list[int]:
        """The two sides, and then any count. Sides that have names are rows, then columns."""
        bare = [number for size in self.sizes for number in size.bare]
        if self.has_named_sides:
            return [self.named["row"], self.named["column"], *bare]
        is_count_first = [len(size.bare) for size in self.sizes] == [1, 2]
        return [*bare[1:], bare[0]] if is_count_first else bare

    @property
    def cells(self) -> int:
        """Or 0, while a side is not known."""
        return prod([*self.numbers, 0, 0][:2])

    @property
    def named(self) -> dict[str, int]:
        return {noun: number for size in self.sizes for noun, number in size.named.items()}

    @property
    def has_named_sides(self) -> bool:
        return self.named.keys() >= {"row", "column"}


def size_in(line: Line) -> Size | None:
    """The size, if the line holds nothing else."""
    if len(line.text) > 200 or not re.search(r"\d", line.text):
        return None
    text = re.sub("[\"']", "", line.text.lower()).strip().removesuffix(".")
    text = re.sub(rf"(?=\d{{1,7}}\.){NUMBER}", lambda number: f"{float(number[0]):.9g}", text)
    for pattern in (_NAME_FIRST, _NAME_LAST):
        nouns = {found["noun"][0]: int(found["number"]) for found in pattern.finditer(text)}
        rest = re.sub(r" (?:x|by) (?= )", " ", _FILLER.sub(" ", pattern.sub(" ", text)))
        rest, crosses = _CROSS.subn(" ", rest)
        if _BARE.fullmatch(rest):
            named = {key: nouns[n] for key, its in _MEANINGS.items() for n in its if n in nouns}
            axis = next((noun for noun in "rx" if noun in nouns), "")
            bare = list(map(int, re.findall(r"\d+", rest)))
            return Size(line.place, named, bare, crosses > 0, axis)
    return None


def check_promises(sizes: Sequence[Size], board: list[str]) -> None:
    """Every number must be one of the grid's own. The grid's shape settles their order."""
    facts = {"row": len(board), "column": len(board[0]), "mine": count_mines(board) if sizes else 0}
    for size in sizes:
        # Bare numbers stand for whatever agrees best with the grid.
        readings = (dict(zip(o.split(), size.bare, strict=True)) for o in _ORDERS[len(size.bare)])
        best = max(readings, key=lambda reading: len(reading.items() & facts.items()))
        for noun, number in (size.named | best).items():
            if number != facts[noun]:
                found = f"there {'is' if facts[noun] == 1 else 'are'} {facts[noun]:,}"
                raise bad_board(
                    f"{size.place} promises {counted(number, noun)}, but {found}.",
                    miscount(noun, number, facts[noun]),
                    see(size.place),
                )
