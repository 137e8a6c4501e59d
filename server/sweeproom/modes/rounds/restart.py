"""From one round to the next, which may be in another mode."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from sweeproom.limits.rates import WORK
from sweeproom.modes import coop
from sweeproom.modes.boards import mode_of
from sweeproom.modes.daily import rules as daily
from sweeproom.modes.race import ranks
from sweeproom.modes.rounds.events import RoundEvent
from sweeproom.modes.rounds.mode import Play
from sweeproom.modes.rounds.settings import resolve, size_asked
from sweeproom.modes.rounds.state import RoomState
from sweeproom.protocol.incoming import Restart
from sweeproom.protocol.settings import Settings
from sweeproom.refusal import Refusal
from sweeproom.rooms.seats.powers import require_stand_in
from sweeproom.rules.board.grid import SMALL_BOARD
from sweeproom.rules.board.setup import Setup, bad_setting

_NO_CHANGE = Settings()


def decide(
    state: RoomState, restart: Restart, play: Play, reserve: Callable[[Setup], None]
) -> Iterator[RoundEvent]:
    """`reserve` makes sure of memory for the new board, or refuses."""
    settings, race = restart.settings or _NO_CHANGE, state.race
    # Any settings count as a change: comparing them would confirm a guess at the seed.
    if settings != _NO_CHANGE:
        require_stand_in(state, play.seat, play.online, "change the settings")
    if state.round.status == "playing" or (race and race.phase != "over"):
        require_stand_in(state, play.seat, play.online, "restart a round in play")
    coop.check_round(state, restart.round)
    play.spend("restarts", 1)
    if max(state.setup.cells, size_asked(settings)) > SMALL_BOARD:
        play.spend(WORK, 0)
    kept = _carried_over(state, settings)
    setup = resolve(settings, kept, play.options.max_cells, play.cause.by)
    _check_start(state, setup)
    play.spend("board cells", setup.cells)
    try:
        began = mode_of(setup).begin(state, setup, play.cause, play.options)
    except Refusal as refusal:
        is_substitute = state.setup.given and not (kept.given or setup.given)
        if is_substitute and _size(setup) == _size(kept) and refusal.field in ("rows", "mines"):
            raise bad_setting(
                "board",
                "This board has been seen, and no random one is like it. Choose another.",
                "Give a `preset` or a size, or send `board` again to race on it all the same.",
            ) from None
        raise
    reserve(setup)
    if race and race.phase == "running":
        yield ranks.ended(state, replace(play.cause, id=None), cut_short=True)
    yield began


def _carried_over(state: RoomState, settings: Settings) -> Setup:
    """A given board that anyone may have seen is not raced on. A random one takes its place.

    So it does of the daily board, which is played under its own settings only.
    """
    setup = state.setup
    if setup.daily and settings != _NO_CHANGE:
        return daily.as_ordinary(setup)
    if setup.daily and state.record.started_at:
        return replace(setup, practice=True)
    is_unseen = state.race and state.race.phase in ("lobby", "countdown")
    if setup.given and (settings.mode or setup.mode) == "race" and not is_unseen:
        return replace(setup, given=None, start=None, seed=None, chosen_by=None)
    return setup


def _size(setup: Setup) -> tuple[int, int, int]:
    return setup.rows, setup.cols, setup.mines


def _check_start(state: RoomState, setup: Setup) -> None:
    """Refusing a new `start` only when it is a mine would give away the board in play."""
    same_board = setup.given and setup.given is state.setup.given
    if same_board and setup.start not in (None, state.setup.start) and not state.round.over:
        raise bad_setting(
            "start",
            "This board's start cannot be moved until the round ends.",
            "To move it now, send `board` along with the new `start`.",
        )
