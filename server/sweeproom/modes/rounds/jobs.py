"""Decisions that need the solver. Each is decided twice: to ask, and then with the result."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from sweeproom.engine.codec import Cause
from sweeproom.limits.rates import WORK
from sweeproom.modes.rounds import events
from sweeproom.modes.rounds.state import RoundsState
from sweeproom.modes.rounds.welcomes import sending_charge
from sweeproom.phrases import phrase
from sweeproom.protocol import incoming
from sweeproom.protocol.hint_expiry import footprint
from sweeproom.refusal import MustWait, Refusal
from sweeproom.rooms.mode import Play
from sweeproom.rooms.requests import TRANSIENT, Due
from sweeproom.rules.board.grid import EXPLODED, HIDDEN, NUMBERS, SMALL_BOARD, Cell
from sweeproom.rules.board.round import Round
from sweeproom.solver.hints import Hint, find_hint, nearby_hint, opening_hint
from sweeproom.solver.no_guess import lay_no_guess, lay_within

LONG_JOB = 100_000  # cells; the solver may spend seconds on a bigger board

_HINT_TRIES = 4
_QUICK_CELLS = 6000  # over all passes; enough for nearly any board of a usual size
_NO_GUESS_COST = 10  # times that of a plain board
_MARKS_ONLY = str.maketrans(NUMBERS, HIDDEN * len(NUMBERS))


class SolverJob(NamedTuple):
    """For the solver, with the room as it was when asked."""

    work: Callable[[], bytes | Hint]
    lays_board: bool
    round: int
    seq: int
    game: Round
    tries: int
    cell: Cell | None  # the opening, or the one that a hint should be near
    quick_work: Callable[[], bytes | Hint | None] | None = None  # which often spares a slow one

    def key(self) -> Hashable:
        """The same for jobs with one result. Two teams may be at one `seq`, so it has the board."""
        return self.lays_board, self.round, self.seq, self.cell, *self.game.view


class SolverResult(NamedTuple):
    job: SolverJob
    result: bytes | Hint | Refusal


class NeedsSolver(MustWait):
    keeps_order = False

    def __init__(self, job: SolverJob) -> None:
        self.job = job


class NeedsBoard(NeedsSolver):
    keeps_order = True
    blocks = (incoming.Move, incoming.Restart, incoming.Hint, incoming.Start, Due)
    lets_pass = TRANSIENT

    def __init__(self, job: SolverJob, seat: str) -> None:
        self.job, self.seat = job, seat


def no_guess_bitmap(state: RoundsState, opening: Cell, key: bytes, play: Play) -> bytes:
    if isinstance(bitmap := _result(state, play.result), bytes):
        return bitmap
    game = state.round
    play.spend("board cells", _NO_GUESS_COST * max(state.setup.cells, SMALL_BOARD // 2))
    board = game.rows, game.cols, game.mines, opening, key, state.race is not None
    work, passes = partial(lay_no_guess, *board), _QUICK_CELLS // max(state.setup.cells, 100)
    quick = partial(lay_within, passes, *board) if passes > 1 else None
    play.turn.ensure_seated(play.seat, play.limits)  # `laying` may name it
    job = SolverJob(work, True, state.record.number, state.seq, game.copy(), 1, opening, quick)
    raise NeedsBoard(job, play.seat.id)


def hinted(state: RoundsState, play: Play) -> events.Hinted:
    cause, spend = play.cause, play.spend
    solved: SolverResult | None = play.result
    if not state.setup.hints:
        raise Refusal(
            "forbidden",
            "Hints are off in this room. A new round can turn them on.",
            phrase("hint_off"),
        )
    state.round.check_in_play()
    if solved is None:
        spend(WORK, 0)
        spend("hints", 1)
        if charge := sending_charge(state.setup.cells):  # to the solver
            spend("board cells", charge)
    play.turn.weigh(state.setup.cells)
    if state.round.minefield is None:
        return _event(cause, state.seq, opening_hint(state.round.view))
    hint = _result(state, solved)
    if solved and isinstance(hint, Hint) and _still_holds(hint, solved.job.game, state.round):
        return _event(cause, solved.job.seq, hint)

    tries = solved.job.tries + 1 if solved else 1
    if tries > _HINT_TRIES:
        raise Refusal("stale", "The board kept changing while the hint was worked out. Ask again.")
    game = state.round.copy()
    # The view and the count, and nothing else: a hint must not depend on an unopened cell.
    known = game.view, game.mines, (near := state.last_moves.get(cause.by))
    work = partial(find_hint, *known)
    quick = partial(nearby_hint, *known) if state.setup.cells > LONG_JOB else None
    job = SolverJob(work, False, state.record.number, state.seq, game, tries, near, quick)
    raise NeedsSolver(job)


def _result(state: RoundsState, solved: SolverResult | None) -> bytes | Hint | None:
    if solved is None or solved.job.round != state.record.number:
        return None
    if isinstance(solved.result, Refusal):
        raise solved.result
    return solved.result


def _still_holds(hint: Hint, then: Round, now: Round) -> bool:
    """Clients drop a hint on any doubt. Here doubt costs a retry, so harmless moves are let by."""
    if then.view[hint.row][hint.col] != now.view[hint.row][hint.col]:
        return False
    changed = [(old, new) for old, new in zip(then.view, now.view, strict=True) if old != new]
    if hint.kind == "guess":  # with unlimited lives, a blast changes none of the round's figures
        blast = any(old.count(EXPLODED) != new.count(EXPLODED) for old, new in changed)
        return then.left == now.left and not blast
    for row, col in footprint((hint.row, hint.col), hint.because):
        on_board = 0 <= row < now.rows and 0 <= col < now.cols
        if on_board and then.view[row][col] != now.view[row][col]:
            return False
    # The others may say how many mines are left to find, which only flags and blasts change.
    return hint.local or all(
        old.translate(_MARKS_ONLY) == new.translate(_MARKS_ONLY) for old, new in changed
    )


def _event(cause: Cause, as_of: int, hint: Hint) -> events.Hinted:
    return events.Hinted(
        cause,
        as_of,
        kind=hint.kind,
        row=hint.row,
        col=hint.col,
        risk=hint.risk,
        exact=hint.exact,
        because=hint.because,
        text=hint.text,
        local=hint.local,
        phrases=hint.phrases,
    )
