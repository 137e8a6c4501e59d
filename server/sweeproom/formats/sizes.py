"""A line that gives a board's size or its count of mines, such as `16 30 99` or `Width: 30`."""

import re
from typing import NamedTuple

from sweeproom.formats.board import bad_board, broken_promise, count_mines
from sweeproom.formats.lines import Line

_NAME = r"rows?|height|columns?|cols?|width|mines?|bombs?"
_PREFIX = r"(?:num(?:ber)?[_ ]?(?:of )?|n_?)?"
_NAME_FIRST = re.compile(rf"\b{_PREFIX}({_NAME}|[wh](?= ?[:=]))(?:_?count)?[\s:=,;]*(\d{{1,7}})\b")
_NAME_LAST = re.compile(rf"\b(\d{{1,7}}) ?({_NAME})\b")
_FILLER = re.compile(r"\b(?:size|board|grid|field|with|and|beginner|intermediate|expert|custom)\b")
_CROSS = re.compile(r"(?<=\d) ?(?:[x\u00d7]|by) ?(?=\d)")
_BARE = re.compile(r"[\s:=,;/#()\[\]]*+(?:[1-9]\d{0,6}+[\s,;/()\[\]]*+){0,3}", re.A)
_MEANINGS = {"r": "row", "h": "row", "c": "column", "w": "column", "m": "mine", "b": "mine"}


class Size(NamedTuple):
    place: str
    named: dict[str, int]  # by "row", "column" and "mine"
    bare: list[int]
    crossed: bool  # as in 30x16
    says_rows: bool  # and not height

    @property
    def labelled(self) -> bool:
        """Whether it cannot be a row of cells."""
        return bool(self.named) or self.crossed


def size_in(line: Line) -> Size | None:
    """The size, if the line holds nothing else."""
    if len(line.text) > 200 or not re.search(r"\d", line.text):
        return None
    text = _FILLER.sub(" ", line.text.lower().replace('"', "")).strip().removesuffix(".")
    for pattern, name, number in ((_NAME_FIRST, 1, 2), (_NAME_LAST, 2, 1)):
        named = {_MEANINGS[found[name][0]]: int(found[number]) for found in pattern.finditer(text)}
        rest, crosses = _CROSS.subn(" ", re.sub(r" (?:x|by) (?= )", " ", pattern.sub(" ", text)))
        if _BARE.fullmatch(rest):
            bare = [int(digits) for digits in re.findall(r"\d+", rest)]
            return Size(line.place, named, bare, bool(crosses), "row" in text)
    return None


def check_promises(sizes: list[Size], board: list[str]) -> None:
    """Every number must be one of the grid's own. The grid's shape settles their order."""
    if not sizes:
        return
    facts = {"row": len(board), "column": len(board[0]), "mine": count_mines(board)}
    for size in sizes:
        for noun, number in (size.named | _meanings(size.bare, facts)).items():
            if number != facts[noun]:
                raise bad_board(broken_promise(size.place, number, noun, facts[noun]))


def _meanings(numbers: list[int], facts: dict[str, int]) -> dict[str, int]:
    """What bare numbers stand for: the reading that agrees best with the grid."""
    orders = {
        0: [""],
        1: ["row", "column", "mine"],
        2: ["row column", "column row"],
        3: ["row column mine", "column row mine", "mine row column", "mine column row"],
    }[len(numbers)]
    readings = [dict(zip(order.split(), numbers, strict=True)) for order in orders]
    return max(readings, key=lambda reading: len(reading.items() & facts.items()))
