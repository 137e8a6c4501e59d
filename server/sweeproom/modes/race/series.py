"""Going from one race of a series to the next."""

from typing import Any

from sweeproom.engine.codec import Cause
from sweeproom.engine.presence import Presence
from sweeproom.modes.race.absence import AWAY_SECONDS, is_away
from sweeproom.modes.race.start_line import check_playable
from sweeproom.modes.rounds.events import Postponed
from sweeproom.modes.rounds.mode import RoundsTurn
from sweeproom.modes.rounds.series_state import Series
from sweeproom.modes.rounds.state import RoundsState
from sweeproom.phrases import phrase
from sweeproom.refusal import Refusal
from sweeproom.rooms.mode import Play
from sweeproom.rooms.requests import sponsor_of
from sweeproom.rooms.seats.powers import has_powers, require_powers, require_stand_in
from sweeproom.rules.board.setup import Setup, bad_setting

RETURN_SECONDS = 10  # for racers to reconnect to a server that has just started
_RETRY_SECONDS = 10


def going_on(before: RoundsState | None, setup: Setup) -> Series | None:
    """The series that a round so set up continues. Refuses one that cannot work."""
    if setup.given and setup.series and setup.series.pause is not None:
        try:
            check_playable(setup.with_random_board())
        except Refusal:
            raise bad_setting(
                "board",
                "This board can be raced only once, and no random one is like it. "
                "For a series, choose another.",
                phrase("settings_one_race"),
            ) from None
    # By identity: settings that are given again begin a new series, even if they are equal.
    if not (before and before.series and setup.series is before.setup.series):
        return None
    if before.series.is_over or not before.series.scored:
        return None
    if setup.teams != before.setup.teams:
        raise bad_setting(
            "teams",
            "The teams cannot change during a series. Begin a new one to change them.",
            phrase("settings_series_teams"),
            "Give `series` along with `teams`.",
        )
    return before.series


def require_organiser(state: RoundsState, play: Play, deed: str) -> None:
    """Nobody may void a table or a race of it, just because the host's laptop is asleep."""
    if _has_organiser(state):
        require_powers(state, play.seat, deed)
    require_stand_in(state, play.seat, play.turn.presence.online, deed)


def check_may_go_on(state: RoundsState, play: Play) -> None:
    """Or the first one back after an outage could run off the remaining races alone."""
    if not (state.series and _has_organiser(state)) or has_powers(state, play.seat):
        return
    if state.series.settings.pause is not None:
        raise Refusal(
            "forbidden",
            "Only the host may start the next race ahead of its time.",
            phrase("race_ahead_of_time"),
        )
    if _teams_online(state, play.turn.presence) < 2:
        raise Refusal(
            "forbidden",
            "Only the host may start a race with no rival online.",
            phrase("race_no_rival"),
        )


def starts_at(state: RoundsState, presence: Presence) -> int | None:
    """When this node should take the next step by itself: to the lobby, and then to the start."""
    race, at = state.current_race, state.series.next_at if state.series else None
    if at is None or not sponsor_of(state, presence):
        return None
    if race.phase == "over":
        return at
    if (teams := _teams_online(state, presence)) < 2:
        is_walkover = teams and state.finalists  # no latecomer can ever make up the number
        return max(at, presence.since) + AWAY_SECONDS * 1000 if is_walkover else None
    unseen = (state.seats[seat] for seat in race.team_of if not presence.left_at.get(seat))
    if any(is_away(seat, presence) for seat in unseen):
        return max(at, presence.since + RETURN_SECONDS * 1000)
    return at


def for_the_host(turn: RoundsTurn, result: Any) -> Play:
    member = sponsor_of(turn.state, turn.presence)
    assert member, "nothing is due without one"
    seat = turn.state.seats[turn.presence.seat_of[member]]
    return Play(turn, seat, Cause(turn.state.host, turn.now), member.limits, result=result)


def postponed(cause: Cause, refusal: Refusal) -> Postponed:
    return Postponed(cause, cause.at + round(1000 * max(refusal.retry_after or _RETRY_SECONDS, 1)))


def _has_organiser(state: RoundsState) -> bool:
    """Whether a series has begun, under a host who has been here and may come back."""
    host = state.seats.get(state.host)
    has_begun = state.series and (state.series.scored or state.current_race.is_on)
    return bool(has_begun and host and not host.unclaimed)


def _teams_online(state: RoundsState, presence: Presence) -> int:
    race = state.current_race
    team_of = race.team_of if race.phase == "lobby" else race.team_of | race.left_out
    return len({team for seat, team in team_of.items() if seat in presence.online})
