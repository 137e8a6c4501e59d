"""Who sees what of a race. Until it is over, only the standings leave a team."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from sweeproom.engine.events import Cause
from sweeproom.engine.member import EVERYONE, Topic
from sweeproom.modes.race.ranks import standings
from sweeproom.modes.race.teams import check_team
from sweeproom.modes.rounds import events, views
from sweeproom.modes.rounds.events import Ended, Opened, Raced, RoundEvent, Started, Teamed, Thawed
from sweeproom.modes.rounds.mode import Announcement
from sweeproom.modes.rounds.state import RoomState
from sweeproom.refusal import Refusal


def board_topic(team: str | None) -> Topic:
    return "board", team


def talk_topic(state: RoomState, seat: str) -> Topic | None:
    team = team_of(state, seat)
    return ("team", team) if team else None


def team_of(state: RoomState, seat: str | None) -> str | None:
    return state.current_race.team_of.get(seat) if seat else None


def view(state: RoomState, team: str | None) -> RoomState:
    if team is None:
        return replace(state, seq=state.current_race.seq)
    own = state.current_race.teams[team]
    ended_at = own.ended_at or state.record.ended_at
    record = replace(state.record, first_seq=own.first_seq, ended_at=ended_at)
    return replace(state, round=own.game, seq=own.seq, record=record)


def check_may_follow(state: RoomState, seat: str | None, team: str | None) -> None:
    race, own = state.current_race, team_of(state, seat)
    if team is not None:
        check_team(race.teams, team)
    if own and team == own:
        return
    if state.setup.daily and not own:
        raise Refusal("forbidden", "Only those who played it may see the daily board.")
    if race.phase == "over":
        return
    if not state.setup.open_view:
        raise Refusal("forbidden", "Each team's board is its own until the race is over.")
    if own and not race.teams[own].game.over:
        raise Refusal("forbidden", "You cannot watch another board while yours is in play.")


def may_show_layout(state: RoomState) -> bool:
    return state.current_race.phase == "over"


def announce(state: RoomState, event: RoundEvent) -> Sequence[Announcement]:
    match event:
        case Raced():
            update = board_topic(event.team), views.update(event)
            if event.frozen_until:  # first, so that a bot knows of it when it has its reply
                return _standings(state, board_topic(event.team)), update
            if event.outcome.status == "playing":
                return (update,)
            return update, *_unless_ending(state)
        case Opened():
            return *_openings(state, event), *_unless_ending(state)
        case Thawed():
            return (_standings(state, board_topic(event.team)),)
        case Started() | Teamed(is_asked=True):
            return (_standings(state, EVERYONE, event.cause),)
        case Teamed() | Ended() | events.Began():
            return _unless_ending(state)
        case events.Hinted():
            return ((talk_topic(state, event.cause.by), views.hint(event)),)
        case events.Moved() | events.Laid():
            raise AssertionError("a race has neither")
        case _:
            assert_never(event)


def _openings(state: RoomState, opened: Opened) -> list[Announcement]:
    return [
        (board_topic(id), views.update(opened.as_move(team.seq)))
        for id, team in state.current_race.teams.items()
        if team.seq > team.first_seq
    ]


def _unless_ending(state: RoomState) -> list[Announcement]:
    """The end comes next, and has the same to tell."""
    return [] if state.current_race.is_decided else [_standings(state, EVERYONE)]


def _standings(state: RoomState, topic: Topic, asked: Cause | None = None) -> Announcement:
    return topic, views.race(state, standings(state), asked)
