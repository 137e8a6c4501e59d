"""The daily board: a race for one team, which shows nothing to those who have yet to play it."""

import reprlib
import secrets
from collections.abc import Iterable, Iterator, Set
from typing import Any, NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from sweeproom.engine.codec import Cause, Fact
from sweeproom.engine.presence import Presence
from sweeproom.modes.daily.tables import Admission, Entry
from sweeproom.modes.race import start_line
from sweeproom.modes.race.mode import Race
from sweeproom.modes.rounds.events import RoundEvent, Teamed
from sweeproom.modes.rounds.jobs import SolverResult
from sweeproom.modes.rounds.mode import NO_CHANGE, RoundsTurn
from sweeproom.modes.rounds.state import RoundRecord, RoundsState
from sweeproom.phrases import phrase
from sweeproom.protocol.incoming import Restart, Start, Team
from sweeproom.protocol.replies import EndedRound
from sweeproom.protocol.settings import NewRoom, Settings
from sweeproom.refusal import MustWait, Refusal
from sweeproom.rooms.mode import Play
from sweeproom.rooms.requests import TRANSIENT
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.seats.seating import check_may_look
from sweeproom.rules.board import days
from sweeproom.rules.board.setup import PRESETS, Setup, bad_setting

_FIRST_DAY = "1990-01-01"


class NeedsAdmission(MustWait):
    """The day's log must have each first try before anyone sees the opening."""

    blocks = (Restart, Start)
    lets_pass = TRANSIENT

    def __init__(self, entry: Entry, board: SolverResult) -> None:
        self.entry, self.board = entry, board


class Admitted(NamedTuple):
    board: SolverResult
    admission: Admission


class Daily(Race):
    def start(self, state: RoundsState, asked: Start, play: Play) -> Iterable[RoundEvent]:
        """It can be tried only once, so it leaves out whoever is away or has not agreed."""
        entry = entry_of(state, play.turn, play.seat.id)
        if isinstance(admitted := play.result, Admitted):
            play = replace(play, result=admitted.board)
            if admitted.admission.round == entry.round:
                return _start(
                    state, asked, play, admitted.admission.team, admitted.admission.unranked
                )
        is_late = play.cause.at >= days.end_of(entry.day)
        # First, so that no try is spent on a start that is refused or has yet to get its board.
        events = _start(state, asked, play, entry.seats.keys(), "late")
        if is_late:  # there is no try to spend
            return events
        raise NeedsAdmission(entry._replace(must_rank=asked.ranked), play.result)

    def after_seating(self, turn: RoundsTurn, cause: Cause) -> Iterator[RoundEvent]:
        """A try is the player's, so they can go back to it in another seat."""
        yield from super().after_seating(turn, cause)
        state, race = turn.state, turn.state.current_race
        if race.phase == "running":
            seats = state.seats_of(set(map(str, state.record.identities.values())))
            if back := [s.id for s in seats if start_line.may_race(s) and s.id not in race.team_of]:
                yield Teamed(cause, dict.fromkeys(back, next(iter(race.teams))))

    def due_at(self, state: RoundsState, presence: Presence) -> int | None:
        """A try holds nobody up, so it waits for its players however long they are away."""
        return state.due_at

    def when_due(self, turn: RoundsTurn, result: Any) -> Iterator[Fact]:
        return iter(())

    def switch_team(self, state: RoundsState, asked: Team, play: Play) -> Iterable[RoundEvent]:
        """A latecomer could join the team, to see its finished board."""
        raise Refusal(
            "forbidden",
            "The daily board has one team, so there is none to choose.",
            phrase("race_no_teams"),
        )

    def check_may_give_seats(self) -> None:
        """Whoever held such a seat would be unknown at the opening."""
        raise Refusal(
            "forbidden",
            "The daily board is only for people who join by its link.",
            phrase("bot_daily"),
        )

    def check_may_follow(self, state: RoundsState, seat: str | None, team: str | None) -> None:
        if seat not in state.current_race.team_of:
            raise Refusal(
                "forbidden",
                "Only those who played it may see the daily board.",
                phrase("race_daily_hidden"),
            )
        super().check_may_follow(state, seat, team)

    def carried_over(self, state: RoundsState, settings: Settings) -> Setup:
        """Under other settings it is an ordinary race, with nothing left of the day's secret."""
        if settings != NO_CHANGE:
            return replace(
                state.setup, daily=None, practice=False, attempt="", seed=None, teams=None
            )
        if not state.record.started_at:
            return state.setup
        return replace(state.setup, practice=True, attempt=_new_attempt())


def _start(
    state: RoundsState, asked: Start, play: Play, team: Set[str], unranked: str | None
) -> list[RoundEvent]:
    start_line.check_may_start(state, asked, play)
    absent = state.current_race.team_of.keys() - team
    events = start_line.start(state, play, "daily", absent, unranked)
    # Whoever was left out has not spent a try, and so cannot come back to this one.
    return [replace(each, left_out={}) if isinstance(each, Teamed) else each for each in events]


def entry_of(state: RoundsState, turn: RoundsTurn, starter: str = "") -> Entry:
    setup, racers = state.setup, state.current_race.team_of
    assert setup.daily
    here = [state.seats[id] for id in racers if id in turn.presence.online or id == starter]
    agreed = [seat for seat in here if seat.ready or seat.id == starter]
    # A merge can leave a player two seats.
    ids = {str(seat.identity) for seat in agreed if seat.identity is not None}
    agreed += [seat for seat in state.seats_of(ids) if seat.id in racers]
    seats, willing = {s.id: s.identity for s in (*here, *agreed)}, frozenset(s.id for s in agreed)
    number = state.record.number
    return Entry(setup.daily, turn.room, setup.attempt, number, setup.practice, seats, willing)


def show_entry(turn: RoundsTurn, caller: Caller) -> Entry:
    """The `run` of a `Query`."""
    check_may_look(turn.state, caller)
    if not turn.state.setup.daily:
        raise Refusal("forbidden", "This room is not on a daily board, so it has no tries.")
    caller.limits.check_work()
    return entry_of(turn.state, turn)


def day_asked(asked: NewRoom, now: int) -> str | None:
    """The date of the daily board that a new room is to have, if any."""
    if asked.date is not None and not asked.daily:
        raise bad_setting("date", "Only the daily board has a date.", None, "Add `daily`.")
    if asked.practice and not asked.daily:
        raise bad_setting("practice", "Only the daily board has a practice.", None, "Add `daily`.")
    for name in Settings.__struct_fields__ if asked.daily else ():
        if getattr(asked, name) is not UNSET:
            raise bad_setting(
                name,
                "The daily board is the same for everyone, so it has no settings.",
                None,
                f"With `daily`, leave `{name}` out.",
            )
    day = days.day_of(now) if asked.date is None else asked.date
    if not days.is_day(day) or day < _FIRST_DAY:
        message = f"A date looks like 2026-12-25, and is from {_FIRST_DAY} on."
        raise bad_setting(
            "date",
            message,
            phrase("settings_date", first=_FIRST_DAY),
            f"`date` is {reprlib.repr(day)}.",
        )
    if now < days.start_of(day):
        raise bad_setting(
            "date",
            f"It is not {day} anywhere yet. Check the date on your device.",
            phrase("settings_future"),
        )
    return day if asked.daily else None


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
        attempt=_new_attempt(),
    )


def _new_attempt() -> str:
    return secrets.token_hex(8)


def withheld_until(record: RoundRecord, now: int) -> int | None:
    ends_at = days.end_of(record.daily) if record.daily else now
    return ends_at if now < ends_at else None


def check_layout_is_public(record: RoundRecord, now: int) -> None:
    if until := withheld_until(record, now):
        raise Refusal(
            "round_unfinished",
            "Others may still play this daily board. Its replay opens when that day is over.",
            retry_after=(until - now) / 1000,
        )


def without_layout(ended: EndedRound, until: int) -> EndedRound:
    return replace(ended, board=[], cells=[], start=None, post_mortem=[], withheld_until=until)
