"""From the lines of a table to its cells, whatever separates, frames or spells them."""

import re
from typing import NamedTuple

from sweeproom.formats.board import bad_board
from sweeproom.formats.lines import Line
from sweeproom.formats.marks import BOMB, EMPTY, MINUS_ONE
from sweeproom.game.setup import MAX_SIDE

WORDS = {
    **dict.fromkeys(("", "none", "null", "nil"), EMPTY),
    **dict.fromkeys(("mine", "bomb"), BOMB),
    **dict.fromkeys(("safe", "empty", "clear"), "."),
    **dict.fromkeys(("true", "yes", "wahr", "vrai"), "1"),
    **dict.fromkeys(("false", "no", "falsch", "faux"), "0"),
}
_NUMBER = re.compile(r"[+-]?\d{1,3}(?:[.,]0{0,20})?(?:e[+-]0{1,3})?", re.I | re.A)
_NUMBERS = {-1: MINUS_ONE} | {number: str(number) for number in range(10)}

_RULE = re.compile(r"[-+=:|\s\u2500-\u257f]*+")
_DRAWN_RULE = re.compile(r"[\u2500\u2501\u2550]|==|\+-|-\+|--:? ?\| ?:?--")
_DASH_CELL = re.compile(r"-(?![\d])")
_BARS = str.maketrans("\u2502\u2503\u2551", "|||")
_R_LABEL = re.compile(r"\[(?:,(\d{1,4})|(\d{1,4}),)\]")
_BOXED = re.compile(r"(?:\[[^\[\]]{1,2}\] ?){2,}+")
_BRACKETED = re.compile(r"(\w{0,4} ?\d{0,4}:? ?)[\[{(]([^\[\]{}()]*+)[\]})][,;]?")
_LABELS = ("row", "Row", "ROW", "col", "Col", "COL", "column", "Column", "COLUMN")


class Row(NamedTuple):
    place: str
    cells: list[str]


def mark_of(cell: str) -> str | None:
    """The one character that stands for a cell, or None if it is not one cell."""
    if len(cell) == 1:
        return cell
    if _NUMBER.fullmatch(cell):
        # 01 and 001 are rows of a grid, not numbers.
        is_padded = cell[0] == "0" and cell[1].isdigit()
        return None if is_padded else _NUMBERS.get(int(float(cell.replace(",", "."))))
    return WORDS.get(cell.lower())


def without_rules(lines: list[Line]) -> list[Line]:
    """Drop the lines that frame a table. A line of dashes is a row if other rows use them."""
    plain = [bool(_RULE.fullmatch(line.text)) for line in lines]
    others = "".join(line.text for line, rule in zip(lines, plain, strict=True) if not rule)
    dashed = bool(_DASH_CELL.search(others)) or len(set(others) - set("| ")) == 1
    rules = [
        index
        for index, line in enumerate(lines)
        if plain[index] and (_DRAWN_RULE.search(line.text) or ("-" in line.text and not dashed))
    ]
    if rules == [1] and "|" in lines[0].text and not lines[0].text.strip("| "):
        rules.append(0)  # Markdown wants a heading, even an empty one
    dropped = set(rules)
    return [line for index, line in enumerate(lines) if index not in dropped]


def split_cells(lines: list[Line], max_cells: int) -> list[Row]:
    texts = [_unframed(line.text) for line in lines]
    separator = _separator(texts)
    if separator == "|":
        texts, separator = _without_bars(texts)
    rows, budget = [], max_cells + 8 * MAX_SIDE  # with room for labels and margins
    for line, text in zip(lines, texts, strict=True):
        cells = text.split(separator, MAX_SIDE + 4)
        budget -= len(cells)
        if budget < 0 or len(cells) > MAX_SIDE + 4:
            raise bad_board(
                f"The board is too big: it may have {MAX_SIDE} cells on a side, "
                f"and at most {max_cells:,} cells in all."
            )
        bare = {cell: cell.strip().strip("'\"").strip() for cell in set(cells)}
        rows.append(Row(line.place, list(map(bare.__getitem__, cells))))
    return rows


def _unframed(text: str) -> str:
    if not text.isascii():
        text = text.translate(_BARS)
    if "]" in text:
        text = _R_LABEL.sub(lambda label: label[1] or label[2], text, MAX_SIDE)
        if _BOXED.fullmatch(text.strip()):
            return "|" + text.strip().replace("] ", "]").replace("[", "").replace("]", "|")
    if row := _BRACKETED.fullmatch(text.strip()):
        label = row[1].strip()
        text = f"{label}{',' if ',' in row[2] else ' '}{row[2]}" if label else row[2]
    for label in _LABELS:  # `Row 1` is one cell
        text = text.replace(f"{label} ", label)
    return text


def _separator(texts: list[str]) -> str | None:
    """None stands for spaces."""
    if any("|" in text for text in texts):
        return "|"
    if any("\t" in text.strip() for text in texts):
        return "\t"
    for separator in ";,":
        if sum(separator in text for text in texts) * 2 > len(texts):
            return separator
    has_tabs = any("\t" in text for text in texts)
    return "\t" if has_tabs and not any(" " in text.strip() for text in texts) else None


def _without_bars(texts: list[str]) -> tuple[list[str], str | None]:
    """Bars stand between all the cells, or only around the grid and beside its labels."""
    texts = [text.strip() for text in texts]
    if all(text.startswith("|") and text.endswith("|") for text in texts):
        texts = [text[1:-1] for text in texts]
    last = texts[-1].split("|", MAX_SIDE)
    if len(last) <= 3 and any(mark_of(cell.strip()) is None for cell in last[-2:]):
        return [text.replace("|", " ") for text in texts], None
    return texts, "|"
