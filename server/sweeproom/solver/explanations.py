"""Hints in words. They name no rows or columns, which people and programs count differently."""

from sweeproom.phrases import Phrase, phrase
from sweeproom.plurals import counted
from sweeproom.solver.guesses import Why
from sweeproom.solver.position import Position
from sweeproom.solver.proofs import Proof

Said = tuple[str, Phrase]  # in English, and for a page to translate

OPENING = "Dig anywhere: the first cell is always safe.", phrase("hint_opening")

_SIDES = {
    (-1, -1): ("above-left", "above and left of"),
    (-1, 0): ("above", "above"),
    (-1, 1): ("above-right", "above and right of"),
    (0, -1): ("left", "left of"),
    (0, 1): ("right", "right of"),
    (1, -1): ("below-left", "below and left of"),
    (1, 0): ("below", "below"),
    (1, 1): ("below-right", "below and right of"),
}
_OF_TWO = {"none": "", "left": "left ", "right": "right ", "above": "upper ", "below": "lower "}
_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_WHY: dict[Why, Said] = {
    "endgame": ("Of all the moves left, it wins most often.", phrase("hint_endgame")),
    "coin toss": (
        "No other move can ever settle it, so it is best tried now.",
        phrase("hint_coin_toss"),
    ),
    "progress": (
        "It is not the very safest, but it is likelier to lead somewhere.",
        phrase("hint_progress"),
    ),
    "safest": ("No cell is safer.", phrase("hint_safest")),
}


def joined(said: list[Said]) -> tuple[str, list[Phrase]]:
    return " ".join(text for text, _ in said), [each for _, each in said]


def certainty(position: Position, proof: Proof, is_mine: bool, is_flagged: bool) -> list[Said]:
    argument = _argument(position, proof, is_mine)
    if is_flagged:
        wrong = "This flag is wrong.", phrase("hint_wrong_flag")
        return [wrong, *argument, ("Take the flag off.", phrase("hint_unflag"))]
    action = "flag" if is_mine else "dig"
    return [*argument, (f"{action.capitalize()} it.", phrase("hint_move", action=action))]


def _argument(position: Position, proof: Proof, is_mine: bool) -> list[Said]:
    kind, verdict = ("mine", "this cell is a mine") if is_mine else ("safe", "this cell is safe")
    match proof.rule:
        case "single":
            return [_single(position, proof.at, proof.numbers[0])]
        case "count" if is_mine:
            left = position.mines_left
            text = f"With {_mines(left)} left to find and just as many hidden cells, {verdict}."
            return [(text, phrase("hint_only_mines", count=left))]
        case "count":
            text = f"Every mine on the board has been found, so {verdict}."
            return [(text, phrase("hint_all_found"))]
        case "forced":
            return _forced(position, proof)
        case "pair":
            return _pair(position, proof, is_mine)
    if proof.rule == "all" and position.mines is not None:
        left = position.mines_left
        text = f"The board has {_mines(left)} left to find. In every layout with that many, "
        return [(f"{text}{verdict}.", phrase("hint_every_layout", count=left, kind=kind))]
    count = len(proof.numbers) if proof.rule == "several" else 0
    numbers = f"all {count} numbers" if count else "the numbers"
    supposing = "this cell were safe" if is_mine else "this cell were a mine"
    text = f"If {supposing}, no way of placing the mines could meet {numbers}. So {verdict}."
    return [(text, phrase("hint_no_other_way", count=count, kind=kind))]


def guess(risk: float, exact: bool, why: Why, is_flagged: bool) -> list[Said]:
    if exact:
        text = (
            "Nothing is certain to be safe, so you must guess. "
            f"This cell's chance of a mine is {percent(risk)}."
        )
        said = [(text, phrase("hint_guess", risk=rounded(risk))), _WHY[why]]
    else:
        text = (
            "No safe cell was found, though the board is too tangled to be sure. "
            f"This is the best guess found. Its chance of a mine is estimated at {percent(risk)}."
        )
        said = [(text, phrase("hint_estimate", risk=rounded(risk)))]
    if is_flagged:
        text = "Its flag is only a guess too; take it off first."
        said.append((text, phrase("hint_guessed_flag")))
    return said


def percent(risk: float) -> str:
    """Never 0% or 100%, which would say that it is certain."""
    return f"{min(max(risk, 0.001), 0.999):.{0 if 0.01 <= risk <= 0.99 else 1}%}"


def rounded(risk: float) -> float:
    """The fraction that `percent` shows."""
    return round(float(percent(risk)[:-1]) / 100, 3)


def _side(position: Position, at: int, number: int) -> tuple[str, str]:
    (row, col), (number_row, number_col) = position.cell(at), position.cell(number)
    return _SIDES[number_row - row, number_col - col]


def _single(position: Position, at: int, number: int) -> Said:
    face, found = position.cells[number], position.found[number]
    side, beside = _side(position, at, number)
    name = f"The {face} {beside} this cell"
    if need := position.need(number):
        places = "only one hidden cell" if need == 1 else f"only {need} hidden cells"
        needs = _needs(position, number)
        text = f"{name} needs {needs} and has {places} left, so this cell is a mine."
        return text, phrase("hint_needs_all", number=face, side=side, need=need, found=found)
    touches = "touches no mines"
    if found:
        touches = f"already touches its {'mine' if found == 1 else _mines(found)}"
    return f"{name} {touches}, so this cell is safe.", phrase("hint_met", number=face, side=side)


def _forced(position: Position, proof: Proof) -> list[Said]:
    number, *others = proof.numbers
    face, other = position.cells[number], position.cells[others[0]]
    if len(others) > 1:
        text = "The other marked numbers need a mine in every hidden cell that they touch."
        cause = text, phrase("hint_many_force")
    else:
        is_twin = face == other
        name = f"The {'other ' * is_twin}marked {other}"
        text = f"{name} needs a mine in every hidden cell that it touches."
        cause = text, phrase("hint_one_forces", number=other, marked=1 + is_twin)
    side, beside = _side(position, proof.at, number)
    fill = "its mine" if face == 1 else "all its mines"
    text = f"That gives the {face} {beside} this cell {fill}, so this cell is safe."
    return [cause, (text, phrase("hint_filled", number=face, side=side))]


def _pair(position: Position, proof: Proof, is_mine: bool) -> list[Said]:
    """Counts are in words here, so that a digit is always a number on the board."""
    needy, sated = proof.numbers
    a, b = position.cells[needy], position.cells[sated]
    a_side, b_side = _tell_apart(position, needy, sated)
    first, second = f"{_OF_TWO[a_side]}{a}", f"{_OF_TWO[b_side]}{b}"
    need, fill, found = position.need(needy), position.need(sated), position.found[needy]
    own = need - fill
    needs = f"The {first} needs {_needs_in_words(position, needy)}"
    if is_mine:
        limit = (
            f"The {second} needs only {_needs_in_words(position, sated)}, so the cells that it "
            f"shares with the {first} hold {_COUNTS[fill]} at most.",
            phrase(
                "hint_pair_limit",
                a=a,
                a_side=a_side,
                b=b,
                b_side=b_side,
                need=fill,
                found=position.found[sated],
            ),
        )
        rest = "its only other hidden cell, this one, is a mine"
        if own > 1:
            rest = f"its {_COUNTS[own]} other hidden cells are mines, including this one"
        mines = phrase("hint_pair_mines", a=a, a_side=a_side, need=need, found=found, own=own)
        return [limit, (f"{needs}, so {rest}.", mines)]
    if own:
        fit, lie = "fits" if own == 1 else "fit", "is" if fill == 1 else "are"
        shared = (
            f"{needs}, but only {_COUNTS[own]} {fit} where the {second} does not reach. "
            f"So {_COUNTS[fill]} {lie} in the cells that they share.",
            phrase(
                "hint_pair_overflow",
                a=a,
                a_side=a_side,
                b=b,
                b_side=b_side,
                need=need,
                found=found,
                own=own,
                shared=fill,
            ),
        )
    else:
        shared = (
            f"{needs}, and all its hidden cells also touch the {second}.",
            phrase(
                "hint_pair_within", a=a, a_side=a_side, b=b, b_side=b_side, need=need, found=found
            ),
        )
    text = (
        f"That gives the {second} all it needs, "
        "so its other hidden cells are safe, including this one."
    )
    return [shared, (text, phrase("hint_pair_safe", b=b, b_side=b_side))]


def _tell_apart(position: Position, one: int, other: int) -> tuple[str, str]:
    """The side of each, if their faces are the same."""
    if position.cells[one] != position.cells[other]:
        return "none", "none"
    level = position.cell(one)[0] == position.cell(other)[0]
    early, late = ("left", "right") if level else ("above", "below")
    return (early, late) if one < other else (late, early)


def _needs(position: Position, number: int) -> str:
    return _mines(position.need(number), "more " if position.found[number] else "")


def _needs_in_words(position: Position, number: int) -> str:
    return _COUNTS[position.need(number)] + _needs(position, number)[1:]


def _mines(count: int, more: str = "") -> str:
    return counted(count, f"{more}mine")
