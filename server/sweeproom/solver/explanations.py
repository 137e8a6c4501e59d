"""Hints in words. They name no rows or columns, which people and programs count differently."""

from sweeproom.plurals import counted
from sweeproom.solver.guesses import Why
from sweeproom.solver.position import Position
from sweeproom.solver.proofs import Proof

_SIDES = {
    (-1, -1): "above and left of",
    (-1, 0): "above",
    (-1, 1): "above and right of",
    (0, -1): "left of",
    (0, 1): "right of",
    (1, -1): "below and left of",
    (1, 0): "below",
    (1, 1): "below and right of",
}
_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_WHY: dict[Why, str] = {
    "endgame": "Of all the moves left, it wins most often.",
    "coin toss": "No other move can ever settle it, so it is best tried now.",
    "progress": "It is not the very safest, but it is likelier to lead somewhere.",
    "safest": "No cell is safer.",
}


def certainty(position: Position, proof: Proof, is_mine: bool, is_flagged: bool) -> str:
    argument = _argument(position, proof, is_mine)
    if is_flagged:
        return f"This flag is wrong. {argument} Take the flag off."
    return f"{argument} {'Flag' if is_mine else 'Dig'} it."


def _argument(position: Position, proof: Proof, is_mine: bool) -> str:
    verdict = "this cell is a mine" if is_mine else "this cell is safe"
    match proof.rule:
        case "single":
            return f"{_single(position, proof.at, proof.numbers[0])}, so {verdict}."
        case "count" if is_mine:
            left = _mines(position.mines_left)
            return f"With {left} left to find and just as many hidden cells, {verdict}."
        case "count":
            return f"Every mine on the board has been found, so {verdict}."
        case "forced":
            return f"{_forced(position, proof)}, so {verdict}."
        case "pair":
            return _pair(position, proof, is_mine)
    if proof.rule == "all" and position.mines is not None:
        left = _mines(position.mines_left)
        return f"The board has {left} left to find. In every layout with that many, {verdict}."
    numbers = f"all {len(proof.numbers)} numbers" if proof.rule == "several" else "the numbers"
    supposing = "this cell were safe" if is_mine else "this cell were a mine"
    return f"If {supposing}, no way of placing the mines could meet {numbers}. So {verdict}."


def guess(risk: float, exact: bool, why: Why) -> str:
    if not exact:
        return (
            "No safe cell was found, though the board is too tangled to be sure. "
            f"This is the best guess found. Its chance of a mine is estimated at {percent(risk)}."
        )
    return (
        "Nothing is certain to be safe, so you must guess. "
        f"This cell's chance of a mine is {percent(risk)}. {_WHY[why]}"
    )


def percent(risk: float) -> str:
    """Never 0% or 100%, which would say that it is certain."""
    return f"{min(max(risk, 0.001), 0.999):.{0 if 0.01 <= risk <= 0.99 else 1}%}"


def _beside(position: Position, at: int, number: int) -> str:
    (row, col), (number_row, number_col) = position.cell(at), position.cell(number)
    return f"{position.cells[number]} {_SIDES[number_row - row, number_col - col]} this cell"


def _single(position: Position, at: int, number: int) -> str:
    name = f"The {_beside(position, at, number)}"
    if need := position.need(number):
        places = "only one hidden cell" if need == 1 else f"only {need} hidden cells"
        return f"{name} needs {_needs(position, number)} and has {places} left"
    if not (found := position.found[number]):
        return f"{name} touches no mines"
    return f"{name} already touches its {'mine' if found == 1 else _mines(found)}"


def _forced(position: Position, proof: Proof) -> str:
    number, *others = proof.numbers
    faces = {position.cells[other] for other in others}
    if len(others) > 1:
        who = "The other marked numbers need a mine in every hidden cell that they touch"
    else:
        other = "other " * (position.cells[number] in faces)
        who = f"The {other}marked {faces.pop()} needs a mine in every hidden cell that it touches"
    name = _beside(position, proof.at, number)
    fill = "its mine" if position.cells[number] == 1 else "all its mines"
    return f"{who}. That gives the {name} {fill}"


def _pair(position: Position, proof: Proof, is_mine: bool) -> str:
    """Counts are in words here, so that a digit is always a number on the board."""
    needy, sated = proof.numbers
    first, second = _tell_apart(position, needy, sated)
    fill = position.need(sated)
    own = position.need(needy) - fill
    needs = f"The {first} needs {_needs_in_words(position, needy)}"
    if is_mine:
        rest = "its only other hidden cell, this one, is a mine"
        if own > 1:
            rest = f"its {_COUNTS[own]} other hidden cells are mines, including this one"
        return (
            f"The {second} needs only {_needs_in_words(position, sated)}, so the cells that it "
            f"shares with the {first} hold {_COUNTS[fill]} at most. {needs}, so {rest}."
        )
    if own:
        fit, lie = "fits" if own == 1 else "fit", "is" if fill == 1 else "are"
        shared = (
            f"but only {_COUNTS[own]} {fit} where the {second} does not reach. "
            f"So {_COUNTS[fill]} {lie} in the cells that they share"
        )
    else:
        shared = f"and all its hidden cells also touch the {second}"
    return (
        f"{needs}, {shared}. That gives the {second} all it needs, "
        "so its other hidden cells are safe, including this one."
    )


def _tell_apart(position: Position, one: int, other: int) -> tuple[str, str]:
    faces = position.cells[one], position.cells[other]
    if faces[0] != faces[1]:
        return str(faces[0]), str(faces[1])
    level = position.cell(one)[0] == position.cell(other)[0]
    early, late = (
        f"{side} {faces[0]}" for side in (("left", "right") if level else ("upper", "lower"))
    )
    return (early, late) if one < other else (late, early)


def _needs(position: Position, number: int) -> str:
    return _mines(position.need(number), "more " if position.found[number] else "")


def _needs_in_words(position: Position, number: int) -> str:
    return _COUNTS[position.need(number)] + _needs(position, number)[1:]


def _mines(count: int, more: str = "") -> str:
    return counted(count, f"{more}mine")
