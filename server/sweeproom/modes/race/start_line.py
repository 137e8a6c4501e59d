"""Laying a race's board, and opening it."""

import secrets
from collections.abc import Iterator, Set
from hashlib import shake_128

from msgspec.structs import replace

from sweeproom.engine.codec import Cause
from sweeproom.modes.rounds.events import Opened, RoundEvent, Started, Teamed
from sweeproom.modes.rounds.jobs import no_guess_bitmap
from sweeproom.modes.rounds.mode import reserve_boards
from sweeproom.modes.rounds.state import RoundsState
from sweeproom.phrases import phrase
from sweeproom.protocol.incoming import Ready, Start
from sweeproom.refusal import Refusal
from sweeproom.rooms.mode import Play
from sweeproom.rooms.seats.events import Seat, Seated
from sweeproom.rooms.seats.powers import require_stand_in
from sweeproom.rooms.seats.roster import SHARED
from sweeproom.rooms.seats.seating import claimed
from sweeproom.rules.board import grid
from sweeproom.rules.board.grid import NUMBERS, Cell
from sweeproom.rules.board.minefield import Minefield
from sweeproom.rules.board.race_mines import lay_for_race, most_mines
from sweeproom.rules.board.round import Outcome, Round
from sweeproom.rules.board.setup import Setup, bad_setting, first_view


def may_race(seat: Seat) -> bool:
    return seat.role == "player" and seat.id not in SHARED


def check_playable(setup: Setup) -> None:
    first_view(setup)
    if not setup.given and setup.mines > most_mines(setup.rows, setup.cols):
        raise bad_setting(
            "mines",
            "With so many mines, the opening alone would win the race. "
            "Choose fewer mines or a bigger board.",
            phrase("settings_opening_wins"),
        )
    if setup.given and not setup.start:
        first_view(replace(setup, start=_given_opening(setup)))


def check_may_start(state: RoundsState, asked: Start, play: Play) -> None:
    require_stand_in(state, play.seat, play.turn.presence.online, "start the race")
    state.check_round(asked.round)
    if state.current_race.phase == "over":
        raise Refusal("round_over", "This race is over. Restart to race again.")
    if state.current_race.phase != "lobby":
        raise Refusal("stale", "The race has been started already.")


def start(
    state: RoundsState,
    play: Play,
    key_name: str,
    absent: Set[str],
    unranked: str | None = None,
) -> Iterator[RoundEvent]:
    """`key_name` and any seed decide the board. The `absent` are left out."""
    race, setup = state.current_race, state.setup
    # An HTTP caller gets its seat, and so its team, only with the first event.
    if not (race.team_of.keys() - absent or (may_race(play.seat) and not state.finalists)):
        raise Refusal(
            "forbidden",
            "There is nobody to race. Wait for a player to join.",
            phrase("race_nobody"),
        )
    reserve_boards(play, setup, len(race.teams))
    play.turn.weigh(setup.cells)
    opening, bitmap = (_given_opening(setup), None) if setup.given else _laid(state, key_name, play)
    starts_at = play.cause.at + round(setup.countdown * 1000)
    ends_at = starts_at + round(setup.time_limit * 1000) if setup.time_limit else None
    if left_out := {seat: race.team_of[seat] for seat in sorted(absent)}:
        emptied = () if setup.teams else tuple(left_out)
        side_effect = replace(play.cause, id=None)
        yield Teamed(side_effect, dict.fromkeys(left_out), emptied, left_out=left_out)
    yield Started(play.cause, bitmap, opening, starts_at, ends_at, unranked)


def ready(state: RoundsState, asked: Ready, play: Play) -> Iterator[Seated]:
    if state.current_race.phase != "lobby":
        raise Refusal("stale", "The race has been started already.")
    if not may_race(play.seat):
        raise Refusal(
            "forbidden",
            "Only a player with a seat of their own can be ready.",
            phrase("race_players_only"),
        )
    if asked.on != play.seat.ready:
        play.spend("chat lines", 1)  # everyone is told of it
        yield Seated(play.cause, replace(claimed(play.seat), ready=asked.on))


def opened(state: RoundsState, cause: Cause) -> Opened:
    setup, opening = state.setup, state.current_race.opening
    if not setup.given:
        outcome = state.round.reveal(*opening)
        assert outcome, "nothing is open yet"
        return Opened(cause, *opening, outcome)
    game = Round.begin(first_view(replace(setup, start=opening)), setup.mines, setup.lives)
    outcome = Outcome(grid.shown(game.view), "playing", game.lives, game.flags, game.left)
    return Opened(cause, *opening, outcome)


def key_and_opening(setup: Setup, key_name: str) -> tuple[bytes, Cell]:
    """All that decides a random board. A co-op key begins with a digit, so it is never the same."""
    key = secrets.token_bytes(32) if setup.seed is None else f"{key_name} {setup.seed}".encode()
    row, col = divmod(int.from_bytes(shake_128(b"opening" + key).digest(8)), 2**32)
    return key, (_inner(row, setup.rows), _inner(col, setup.cols))


def _inner(number: int, side: int) -> int:
    """Off the edge where there is space, so that at least nine cells open."""
    return 1 + number % (side - 2) if side > 2 else number % side


def _laid(state: RoundsState, key_name: str, play: Play) -> tuple[Cell, bytes]:
    check_playable(setup := state.setup)  # a stored lobby may never have been checked for this
    key, opening = key_and_opening(setup, key_name)
    if not setup.no_guess:
        return opening, lay_for_race(setup.rows, setup.cols, setup.mines, opening, key)
    if (solved := play.result) and solved.job.round == state.record.number:
        refusal = solved.result if isinstance(solved.result, Refusal) else None
        if refusal and refusal.code == "no_guess_failed" and not refusal.retry_after:
            raise Refusal(
                "no_guess_failed",
                "No board that needs no guess was found. Try other settings.",
                phrase("race_no_board"),
            )
        opening = solved.job.cell or opening
    return opening, no_guess_bitmap(state, opening, key, play)


def _given_opening(setup: Setup) -> Cell:
    """Its start; or else a cell that is open already; or else its lowest number."""
    assert setup.given
    if setup.start:
        return setup.start
    from_middle = sorted(range(setup.rows), key=lambda row: abs(2 * row - setup.rows))
    return next(
        (row, lines[row].index(number))
        for lines in (setup.given, Minefield.from_rows(setup.given).faces)
        for number in NUMBERS
        for row in from_middle
        if number in lines[row]
    )
