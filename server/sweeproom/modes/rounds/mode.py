"""What every mode with rounds does: show its board, and go on to the next round."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from sweeproom.engine.codec import Cause, Fact
from sweeproom.limits.rates import WORK, ClientLimits
from sweeproom.modes.rounds import views
from sweeproom.modes.rounds.events import Began, RoundEvent
from sweeproom.modes.rounds.history.reports import mark_of
from sweeproom.modes.rounds.settings import resolve, size_asked
from sweeproom.modes.rounds.state import RoundsState, mode_of
from sweeproom.modes.rounds.welcomes import Welcomes, sending_charge
from sweeproom.options import Options
from sweeproom.phrases import phrase
from sweeproom.protocol import outgoing
from sweeproom.protocol.frames import fits_as_rows
from sweeproom.protocol.incoming import Board, Finish, Follow, Restart, Role, Start, Team
from sweeproom.protocol.settings import Settings
from sweeproom.refusal import Refusal
from sweeproom.rooms.mode import Mode, Play
from sweeproom.rooms.requests import Client
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.seats.powers import require_powers, require_stand_in
from sweeproom.rooms.turn import Turn
from sweeproom.rules.board.grid import SMALL_BOARD
from sweeproom.rules.board.setup import Setup, bad_setting

NO_CHANGE = Settings()

RoundsTurn = Turn[RoundsState, "RoundsMode"]


class RoundsMode(Mode[RoundsState]):
    for_spectators = (Follow, Board)
    for_hosts = (Restart, Start, Finish, Team)
    costly = (Restart, Start, Team, Role, Follow, Board)

    def __init__(self, welcomes: Welcomes, has_hook: bool) -> None:
        self._welcomes, self._has_hook = welcomes, has_hook

    # Showing the board.

    def seen_by(
        self, state: RoundsState, seat: str | None, team: str | None = None
    ) -> tuple[RoundsState, dict[str, Any]]:
        """The room as if the seat's board, or that team's, were its only one; and more fields."""
        return state, {}

    def shown_to(self, state: RoundsState, play: Play) -> RoundsState:
        """The room as if the board that the sender follows were its only one."""
        return state

    def check_may_follow(self, state: RoundsState, seat: str | None, team: str | None) -> None:
        """Refuse unless the seat may see this team's board. None stands for every team."""
        raise no_race()

    def prepare_welcome(self, turn: RoundsTurn, caller: Caller) -> dict[str, Any]:
        if turn.state.setup.cells > SMALL_BOARD:  # a small one is never refused to a joiner
            pay_for_boards(turn, caller.limits, 1)
        return {}

    def welcome(self, turn: RoundsTurn, member: Client, fields: dict[str, Any]) -> list[bytes]:
        turn.weigh(turn.state.setup.cells)
        seen, own = self.seen_by(
            turn.state, turn.presence.seat_of[member], fields.pop("team", None)
        )
        fields |= own | views.round_fields(seen)
        cells = self._welcomes.cells((turn.room, own.get("team")), seen.round.view)
        return cells.fill(outgoing.Welcome(room=turn.room, seq=seen.seq, cells=[], **fields))

    def show_board(self, state: RoundsState, play: Play) -> Iterator[outgoing.Message]:
        rows, cols = state.setup.rows, state.setup.cols
        if play.member and not fits_as_rows(rows, cols):
            raise Refusal(
                "too_large",
                f"A board of {rows:,} by {cols:,} does not fit in one frame. "
                f"Use `GET /api/rooms/{play.turn.room}`.",
            )
        pay_for_boards(play.turn, play.limits, 1)
        yield play.reply(views.board(self.shown_to(state, play), play.cause))

    def follow(self, state: RoundsState, asked: Follow, play: Play) -> Iterator[outgoing.Ack]:
        if play.member is None:
            raise Refusal(
                "bad_message",
                "Only a WebSocket can follow a board.",
                advice="Use `GET /api/rooms/{room}/boards`.",
            )
        if asked.team is not None:
            self.check_may_follow(state, play.seat.id, asked.team)
        pay_for_boards(play.turn, play.limits, 1)
        play.turn.welcome(play.member, id=asked.id, team=asked.team)
        yield outgoing.Ack(state.seq)  # not sent, as the `welcome` is the reply

    def listed_as(self, state: RoundsState) -> tuple[str, outgoing.Status]:
        return state.setup.mode, state.round.status

    # Seats that the host hands out.

    def check_may_give_seats(self) -> None:
        return

    def switch_team(self, state: RoundsState, asked: Team, play: Play) -> Iterable[RoundEvent]:
        raise no_race()

    # From one round to the next.

    @abstractmethod
    def begin(
        self, before: RoundsState | None, setup: Setup, cause: Cause, options: Options
    ) -> Began:
        """The event that begins a round. It refuses a set-up that cannot be played."""

    def after_begin(self, turn: RoundsTurn) -> None:
        """A round of this mode has just been announced, by the mode of the one before."""

    def cut_short(self, state: RoundsState, setup: Setup, cause: Cause) -> Iterable[Fact]:
        """The events that come before a restart into this set-up."""
        return ()

    def check_may_restart(self, state: RoundsState, settings: Settings, play: Play) -> None:
        online = play.turn.presence.online
        # Any settings count as a change: comparing them would confirm a guess at the seed.
        if settings != NO_CHANGE:
            require_stand_in(state, play.seat, online, "change the settings")
        if state.round.status == "playing" or (state.race and state.race.phase != "over"):
            require_stand_in(state, play.seat, online, "restart a round in play")
        if state.is_entrant(play.seat):
            require_powers(state, play.seat, "begin the next round")

    def mark(self, turn: RoundsTurn) -> bytes:
        if turn.state.record is turn.before.record and not turn.before.setup.daily:
            return b""
        return mark_of(turn.before, turn.state, turn.entry, self._has_hook)

    def carried_over(self, state: RoundsState, settings: Settings) -> Setup:
        """A given board that anyone may have seen is not raced on, but replaced by a random one."""
        setup = state.setup
        is_unseen = state.race and state.race.phase in ("lobby", "countdown")
        if setup.given and (settings.mode or setup.mode) == "race" and not is_unseen:
            return setup.with_random_board()
        return setup

    def restart(self, state: RoundsState, asked: Restart, play: Play) -> Iterator[Fact]:
        settings = asked.settings or NO_CHANGE
        self.check_may_restart(state, settings, play)
        state.check_round(asked.round)
        return self.next_round(state, settings, play)

    def next_round(self, state: RoundsState, settings: Settings, play: Play) -> Iterator[Fact]:
        turn, options = play.turn, play.turn.services.options
        play.spend("restarts")
        if (cells := max(state.setup.cells, size_asked(settings))) > SMALL_BOARD:
            play.spend(WORK, 0)
            turn.weigh(cells)
        kept = self.carried_over(state, settings)
        setup = resolve(settings, kept, options.max_cells, play.cause.by)
        _check_start(state, setup)
        play.spend("board cells", setup.cells)
        mode = turn.modes[mode_of(setup)]
        try:
            began = mode.begin(state, setup, play.cause, options)
        except Refusal as refusal:
            is_substitute = state.setup.given and not (kept.given or setup.given)
            if is_substitute and _size(setup) == _size(kept) and refusal.field in ("rows", "mines"):
                raise bad_setting(
                    "board",
                    "This board has been seen, and no random one is like it. Choose another.",
                    phrase("settings_seen"),
                    "Give a `preset` or a size, or send `board` again to race on it all the same.",
                ) from None
            raise
        reserve_boards(play, setup, 1)
        turn.ensure_seated(play.seat, play.limits)  # first, as that may end a race by itself
        side_effect = replace(play.cause, id=None)
        yield from self.cut_short(state, setup, side_effect)
        turn.cursors.clear()  # they were on the old board
        turn.cursors_elsewhere.clear()
        yield began
        yield from mode.after_seating(turn, side_effect)  # an HTTP caller may have just sat down


def next_numbers(before: RoundsState | None) -> tuple[int, int]:
    """The `seq` and the number of the next round."""
    return (before.seq + 1, before.record.number + 1) if before else (0, 1)


def no_race() -> Refusal:
    return Refusal(
        "forbidden",
        "This round is not a race, so it has no teams and no start.",
        phrase("race_none"),
    )


def pay_for_boards(turn: RoundsTurn, limits: ClientLimits, boards: int) -> None:
    """Work is the time that encoding them takes, and cells stand for sending them."""
    cells = boards * turn.state.setup.cells
    turn.charges.charge(limits, WORK, 0)
    if charge := sending_charge(cells):
        turn.charges.charge(limits, "board cells", charge)
    turn.weigh(cells)


def reserve_boards(play: Play, setup: Setup, boards: int) -> None:
    size = play.turn.state.size_with(setup, boards)
    play.turn.services.memory.reserve(play.turn.room, size, play.limits.address)


def _size(setup: Setup) -> tuple[int, int, int]:
    return setup.rows, setup.cols, setup.mines


def _check_start(state: RoundsState, setup: Setup) -> None:
    """Refusing a new `start` only when it is a mine would give away the board in play."""
    same_board = setup.given and setup.given is state.setup.given
    if same_board and setup.start not in (None, state.setup.start) and not state.round.over:
        raise bad_setting(
            "start",
            "This board's start cannot be moved until the round ends.",
            None,
            "To move it now, send `board` along with the new `start`.",
        )
