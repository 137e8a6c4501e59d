"""Going from one race of a series to the next."""

from typing import Any, cast

from sweeproom.engine.codec import Cause
from sweeproom.engine.presence import Presence
from sweeproom.modes.race.absence import is_away
from sweeproom.modes.race.start_line import check_playable
from sweeproom.modes.rounds.events import Postponed
from sweeproom.modes.rounds.mode import RoundsTurn
from sweeproom.modes.rounds.series_state import Series
from sweeproom.modes.rounds.state import RoundsState
from sweeproom.refusal import Refusal
from sweeproom.rooms.mode import Play
from sweeproom.rooms.requests import Client
from sweeproom.rooms.seats.powers import require_powers, require_stand_in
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
            "Give `series` along with `teams`.",
        )
    return before.series


def require_organiser(state: RoundsState, play: Play, deed: str) -> None:
    """Nobody may void a table or a race of it, just because the host's laptop is asleep."""
    host = state.seats.get(state.host)
    if state.series and state.series.scored and host and not host.unclaimed:
        require_powers(state, play.seat, deed)
    require_stand_in(state, play.seat, play.turn.presence.online, deed)


def starts_at(state: RoundsState, presence: Presence) -> int | None:
    """When this node should take the next step by itself: to the lobby, and then to the start."""
    race = state.current_race
    if not (state.series and (at := state.series.next_at) is not None and presence.here):
        return None
    if race.phase == "over":
        return at
    if len({team for seat, team in race.team_of.items() if seat in presence.online}) < 2:
        return None
    unseen = (state.seats[seat] for seat in race.team_of if not presence.left_at.get(seat))
    if any(is_away(seat, presence) for seat in unseen):
        return max(at, presence.since + RETURN_SECONDS * 1000)
    return at


def for_the_host(turn: RoundsTurn, result: Any) -> Play:
    """Somebody's limits must pay for each race, or a ladder could keep the server busy for free."""
    presence, host = turn.presence, turn.state.host
    member = cast(Client, next(iter(presence.members_of(host) or presence.seat_of)))
    seat = turn.state.seats[presence.seat_of[member]]
    return Play(turn, seat, Cause(host, turn.now), member.limits, result=result)


def postponed(cause: Cause, refusal: Refusal) -> Postponed:
    return Postponed(cause, cause.at + round(1000 * max(refusal.retry_after or _RETRY_SECONDS, 1)))
