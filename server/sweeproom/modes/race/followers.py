"""Which team's board each connection of a race follows."""

from contextlib import suppress
from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from sweeproom.engine.presence import EVERYONE, Member, Topic
from sweeproom.modes.rounds import views
from sweeproom.modes.rounds.events import Began
from sweeproom.modes.rounds.mode import RoundsMode, RoundsTurn
from sweeproom.modes.rounds.state import RoundsState
from sweeproom.protocol import outgoing
from sweeproom.refusal import Refusal
from sweeproom.rooms.cursors import CURSORS, cursors_of
from sweeproom.rooms.requests import Client


class Board(Struct, frozen=True):
    """The topic of those who follow a team's board. Those with no team follow an empty one."""

    team: str | None


class Talk(Struct, frozen=True):
    """The topic of a team's own players, for their hints and points."""

    team: str


def team_of(state: RoundsState, seat: str | None) -> str | None:
    return state.current_race.team_of.get(seat) if seat else None


def view(state: RoundsState, team: str | None) -> RoundsState:
    """The room as if this team's board were its only one."""
    if team is None:
        return replace(state, seq=state.current_race.seq)
    own = state.current_race.teams[team]
    ended_at = own.ended_at or state.record.ended_at
    record = replace(state.record, first_seq=own.first_seq, ended_at=ended_at)
    return replace(state, round=own.game, seq=own.seq, record=record)


def board_of(turn: RoundsTurn, member: Member) -> Board | None:
    """None for a bot, and for a joiner who has yet to have its `welcome`."""
    return next((topic for topic in turn.outbox.topics_of(member) if type(topic) is Board), None)


def subscribe(turn: RoundsTurn, member: Member, team: str | None) -> None:
    before, own = turn.outbox.topics_of(member), team_of(turn.state, turn.presence.seat_of[member])
    topics: set[Topic] = {EVERYONE, Board(team), *before & {CURSORS}}
    if own:
        topics.add(Talk(own))
        if CURSORS in before and team == own:
            topics.add(cursors_of(Talk(own)))
    if topics != before:
        turn.outbox.subscribe(member, frozenset(topics))


def regroup(turn: RoundsTurn, mode: RoundsMode, *, only_followers: bool) -> None:
    """The teams have changed. Whoever must now follow another board gets a fresh `welcome`."""
    for member, seat in _people(turn):
        board, team = board_of(turn, member), team_of(turn.state, seat)
        if only_followers and not board:
            continue
        talk = next((each for each in turn.outbox.topics_of(member) if type(each) is Talk), None)
        if board and board.team not in (None, team) and team == (talk and talk.team):
            with suppress(Refusal):  # on the same team as before, it stays with the board it chose
                mode.check_may_follow(turn.state, seat, board.team)
                team = board.team
        if board == Board(team):
            subscribe(turn, member, team)
        else:
            turn.welcome(member, team=team)


def announce_round(turn: RoundsTurn, began: Began) -> outgoing.Round:
    """To the followers of each board of the race before it, with that board's next `seq`."""
    race, message = turn.state.previous_race, views.new_round(turn.state, began)
    assert race
    turn.state.previous_race = None
    seqs = {None: race.seq} | {id: team.seq for id, team in race.teams.items()}
    rounds = {team: replace(message, seq=seq + 1) for team, seq in seqs.items()}
    for team, own in rounds.items():
        turn.publish(Board(team), own)
    if not turn.state.race:  # all share one board again
        for member, _ in _people(turn):
            turn.outbox.subscribe(member, turn.outbox.topics_of(member) & {EVERYONE, CURSORS})
            turn.welcome(member)
    turn.mode.after_begin(turn)
    return rounds[race.team_of.get(began.cause.by)]


def _people(turn: RoundsTurn) -> list[tuple[Client, str]]:
    seats, seat_of = turn.state.seats, cast(dict[Client, str], turn.presence.seat_of)
    return [(member, seat) for member, seat in seat_of.items() if not seats[seat].bot]
