"""The daily board: a race for one team, which shows nothing to those who have yet to play it."""

from collections.abc import Iterable

from msgspec import UNSET
from msgspec.structs import replace

from sweeproom.modes.race import start_line
from sweeproom.modes.race.mode import Race
from sweeproom.modes.rounds.events import RoundEvent
from sweeproom.modes.rounds.mode import NO_CHANGE
from sweeproom.modes.rounds.state import RoundRecord, RoundsState
from sweeproom.protocol.incoming import Start, Team
from sweeproom.protocol.replies import EndedRound
from sweeproom.protocol.settings import NewRoom, Settings
from sweeproom.refusal import Refusal
from sweeproom.rooms.mode import Play
from sweeproom.rules.board import days
from sweeproom.rules.board.setup import PRESETS, Setup, bad_setting


class Daily(Race):
    def start(self, state: RoundsState, asked: Start, play: Play) -> Iterable[RoundEvent]:
        """It can be tried only once, so it leaves out whoever is not there."""
        absent = state.current_race.team_of.keys() - play.turn.presence.online - {play.seat.id}
        return start_line.start(state, asked, play, key_name="daily", absent=absent)

    def switch_team(self, state: RoundsState, asked: Team, play: Play) -> Iterable[RoundEvent]:
        """A latecomer could join the team, to see its finished board."""
        raise Refusal("forbidden", "The daily board has one team, so there is none to choose.")

    def check_may_give_seats(self) -> None:
        """Whoever held such a seat would be unknown at the opening."""
        raise Refusal("forbidden", "The daily board is only for people who join by its link.")

    def check_may_follow(self, state: RoundsState, seat: str | None, team: str | None) -> None:
        if seat not in state.current_race.team_of:
            raise Refusal("forbidden", "Only those who played it may see the daily board.")
        super().check_may_follow(state, seat, team)

    def carried_over(self, state: RoundsState, settings: Settings) -> Setup:
        """Under other settings it is an ordinary race, with nothing left of the day's secret."""
        if settings != NO_CHANGE:
            return replace(state.setup, daily=None, practice=False, seed=None, teams=None)
        return replace(state.setup, practice=True) if state.record.started_at else state.setup


def check_request(asked: NewRoom) -> None:
    if asked.practice and not asked.daily:
        raise bad_setting("practice", "Only the daily board has a practice.", "Add `daily`.")
    for name in Settings.__struct_fields__ if asked.daily else ():
        if getattr(asked, name) is not UNSET:
            raise bad_setting(
                name,
                "The daily board is the same for everyone, so it has no settings.",
                f"With `daily`, leave `{name}` out.",
            )


def setup_for(day: str, seed: str, practice: bool) -> Setup:
    rows, cols, mines = PRESETS["intermediate"]
    return Setup(
        rows=rows,
        cols=cols,
        mines=mines,
        lives=3,
        seed=seed,
        no_guess=True,
        hints=False,
        mode="race",
        teams=1,
        daily=day,
        practice=practice,
    )


def withheld_until(record: RoundRecord, now: int) -> int | None:
    ends_at = days.end_of(record.daily) if record.daily else now
    return ends_at if now < ends_at else None


def check_layout_is_public(record: RoundRecord, now: int) -> None:
    if until := withheld_until(record, now):
        raise Refusal(
            "round_unfinished",
            "Others may still play this daily board. Its replay opens at midnight UTC.",
            retry_after=(until - now) / 1000,
        )


def without_layout(ended: EndedRound, until: int) -> EndedRound:
    return replace(ended, board=[], cells=[], start=None, post_mortem=[], withheld_until=until)
