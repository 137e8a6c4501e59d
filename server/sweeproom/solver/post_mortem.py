"""Why a mine was hit."""

import struct
import sys
from collections.abc import Iterator, Sequence
from time import monotonic
from typing import Literal, NamedTuple

from sweeproom.phrases import Phrase, phrase
from sweeproom.rules.board import grid
from sweeproom.rules.board.grid import EXPLODED, FLAG, HIDDEN, NUMBERS, Cell, Run
from sweeproom.solver.explanations import percent, rounded
from sweeproom.solver.odds import settle
from sweeproom.solver.parts import BOARD_STEPS, Counter
from sweeproom.solver.position import MINE
from sweeproom.solver.windows import distance_from, windows

Cause = Literal["wrong_flag", "safe_move", "forced_guess", "unknown"]


class Verdict(NamedTuple):
    cause: Cause
    text: str
    phrases: list[Phrase]
    cell: Cell | None = None  # the wrong flag, or the safe move
    risk: float | None = None  # as the players could have known it, if that is exact


UNEXAMINED = Verdict("unknown", "It was not looked into.", [phrase("hit_unexamined")])
_MARKS = FLAG + EXPLODED
_RUN_HEAD = struct.Struct("<IH")  # where a run begins, in reading order, and its length


class Hits:
    """The mines that were hit, and the view before each, held as one packed list of changes.

    A cell opens only once, so this takes at most 7 bytes a cell, whatever the number of hits.
    """

    def __init__(self, rows: int, cols: int) -> None:
        self._rows, self._cols = rows, cols
        self._changes = bytearray()
        self._mines: list[tuple[int, Cell]] = []  # each with the length of the changes before it

    def __len__(self) -> int:
        return len(self._mines)

    @property
    def size(self) -> int:
        """In bytes."""
        return sys.getsizeof(self._changes)

    def open(self, runs: Sequence[Run]) -> None:
        for row, col, text in runs:
            self._changes += _RUN_HEAD.pack(row * self._cols + col, len(text)) + text.encode()

    def add(self, mine: Cell) -> None:
        self._mines.append((len(self._changes), mine))

    def __iter__(self) -> Iterator[tuple[list[str], Cell]]:
        """The views have no flags, which the solver does not trust."""
        cols, changes, read = self._cols, self._changes, 0
        cells = bytearray(HIDDEN, "ascii") * (self._rows * cols)
        for end, mine in self._mines:
            while read < end:
                at, length = _RUN_HEAD.unpack_from(changes, read)
                read += _RUN_HEAD.size + length
                cells[at : at + length] = changes[read - length : read]
            yield [cells[at : at + cols].decode() for at in range(0, len(cells), cols)], mine


def wrong_flag(view: Sequence[str], faces: Sequence[str], mine: Cell) -> Verdict | None:
    """If flags made a number beside the mine look complete. Only this needs the true layout."""
    rows, cols = len(view), len(view[0])
    for row, col in grid.around(*mine, rows, cols):
        if (number := view[row][col]) in NUMBERS:
            marks = [(r, c) for r, c in grid.around(row, col, rows, cols) if view[r][c] in _MARKS]
            if len(marks) == int(number):
                flag = next((r, c) for r, c in marks if faces[r][c] != EXPLODED)
                text = f"A wrong flag made the {number} look complete."
                phrases = [phrase("hit_wrong_flag", number=int(number))]
                return Verdict("wrong_flag", text, phrases, flag)
    return None


def examine_all(hits: Hits, mines: int, seconds: float) -> list[Verdict]:
    deadline, counter = monotonic() + seconds, Counter()
    verdicts: list[Verdict] = []
    for view, mine in hits:
        if monotonic() >= deadline:
            break
        if counter.spent > BOARD_STEPS:  # what it remembers grows with the steps that it has taken
            counter = Counter()
        verdicts.append(examine(view, mines, mine, counter))
    return verdicts + [UNEXAMINED] * (len(hits) - len(verdicts))


def examine(view: list[str], mines: int, mine: Cell, counter: Counter) -> Verdict:
    for position in windows(view, mines, mine):
        odds, at = settle(position, counter), position.index(mine)
        known = position.cells[at] == MINE
        risk = 1.0 if known else odds.risk(at) if odds.exact else None
        if position.safe:
            safe = position.cell(min(position.safe, key=distance_from(position, mine)))
            if known:
                text = "The numbers proved it a mine, while another cell was provably safe."
                return Verdict("safe_move", text, [phrase("hit_proved")], safe, risk)
            text = "It was a needless guess, while another cell was provably safe."
            return Verdict("safe_move", text, [phrase("hit_needless")], safe, risk)
    if not odds.exact or risk is None:
        text = "No safe move was found, but the board was too tangled to be sure."
        return Verdict("unknown", text, [phrase("hit_tangled")])
    least = min([*odds.frontier.values(), *[odds.rest_risk] * bool(odds.rest)])
    return _forced_guess(risk, least, known)


def _forced_guess(risk: float, least: float, known: bool) -> Verdict:
    text = "No cell was safe, so a guess was forced. "
    text += "But the numbers proved this one a mine" if known else f"Its risk was {percent(risk)}"
    if percent(least) != percent(risk):
        text += f"; the least was {percent(least)}"
    if known:
        odds = phrase("hit_known_mine", least=rounded(least))
    elif percent(least) != percent(risk):
        odds = phrase("hit_riskier", risk=rounded(risk), least=rounded(least))
    else:
        odds = phrase("hit_risk", risk=rounded(risk))
    return Verdict("forced_guess", f"{text}.", [phrase("hit_forced"), odds], None, risk)
