"""A race: co-op's rules on each team's own board, between the race's limits."""

from collections.abc import Iterable, Iterator, Set
from typing import Any, assert_never

from msgspec.structs import replace

from sweeproom.engine.codec import Cause, Fact
from sweeproom.engine.presence import EVERYONE, Presence, Topic
from sweeproom.modes import coop
from sweeproom.modes.race import absence, followers, moves, ranks, series, start_line, teams
from sweeproom.modes.race.followers import Board, Talk, team_of, view
from sweeproom.modes.rounds import events, views
from sweeproom.modes.rounds.events import Began, Moved, Raced, RoundEvent, Teamed, Thawed
from sweeproom.modes.rounds.mode import NO_CHANGE, RoundsTurn, pay_for_boards
from sweeproom.modes.rounds.state import RoundsState
from sweeproom.options import Options
from sweeproom.phrases import phrase
from sweeproom.protocol import outgoing
from sweeproom.protocol.incoming import (
    Chord,
    Finish,
    Flag,
    Hint,
    Message,
    Ready,
    Reveal,
    Role,
    Start,
    Team,
)
from sweeproom.protocol.settings import Settings
from sweeproom.refusal import Refusal
from sweeproom.rooms.mode import Play, Steps
from sweeproom.rooms.requests import Client
from sweeproom.rooms.seats.events import Seated, Unseated
from sweeproom.rooms.seats.powers import require_stand_in
from sweeproom.rules.board.grid import Cell
from sweeproom.rules.board.setup import Setup


class Race(coop.Coop):
    seats_in_welcome = 800  # the standings and a series' table take the place of the rest

    # The rules.

    def begin(
        self, before: RoundsState | None, setup: Setup, cause: Cause, options: Options
    ) -> Began:
        return teams.gather(before, setup, series.going_on(before, setup), cause, options)

    def decide(self, state: RoundsState, message: Message, play: Play) -> Steps:
        if isinstance(message, Team | Role):  # each of that seat's connections may need a board
            sockets = play.turn.presence.members_of(message.player or play.seat.id)
            pay_for_boards(play.turn, play.limits, len(sockets))
        match message:
            case Reveal() | Flag() | Chord():
                return moves.decide_move(state, message, play)
            case Hint():
                return coop.decide_hint(view(state, moves.team_in_play(state, play)), play)
            case Team():
                return self.switch_team(state, message, play)
            case Ready():
                return start_line.ready(state, message, play)
            case Start():
                return self.start(state, message, play)
            case Finish():
                return _finish(state, message, play)
            case _:
                return super().decide(state, message, play)

    def start(self, state: RoundsState, asked: Start, play: Play) -> Iterable[Fact]:
        """In a series, it first goes on from a race that is over."""
        turn, has_next = play.turn, state.series and not state.series.is_over
        if has_next and state.current_race.phase == "over":
            require_stand_in(state, play.seat, turn.presence.online, "start the race")
            state.check_round(asked.round)
            series.check_may_go_on(state, play)
            on_the_way = replace(play, cause=replace(play.cause, id=None))
            yield from self.next_round(state, NO_CHANGE, on_the_way)
            asked = Start()
        elif play.result and play.result.job.round == state.record.number:
            asked = Start()  # it may have named the round before, and then waited for its board
        start_line.check_may_start(state, asked, play)
        series.check_may_go_on(state, play)
        turn.ensure_seated(play.seat, play.limits)  # first, as another seat may have to make way
        seats = (state.seats[id] for id in state.current_race.team_of if id != play.seat.id)
        away = {s.id for s in seats if absence.is_away(s, turn.presence) and not s.bot}
        yield from _start(state, play, away)

    def check_may_restart(self, state: RoundsState, settings: Settings, play: Play) -> None:
        super().check_may_restart(state, settings, play)
        if not state.series:
            return
        is_between = not (state.current_race.is_on or state.series.is_over)
        if settings != NO_CHANGE or not is_between or state.series.settings.pause is not None:
            series.require_organiser(state, play, "change or restart this series")
        require_stand_in(state, play.seat, play.turn.presence.online, "go on to the next race")

    def switch_team(self, state: RoundsState, asked: Team, play: Play) -> Iterable[RoundEvent]:
        return teams.switch(state, asked, play)

    def after_seating(self, turn: RoundsTurn, cause: Cause) -> Iterable[RoundEvent]:
        return teams.after_seating(turn.state, turn.presence, cause)

    def at_deadline(self, turn: RoundsTurn) -> Iterator[RoundEvent]:
        """Each is dated at its deadline, however late it is decided."""
        state, race = turn.state, turn.state.current_race
        assert state.due_at is not None
        cause = Cause(race.starter, state.due_at)
        if race.phase == "countdown":
            turn.weigh(state.setup.cells)
            yield start_line.opened(state, cause)
            yield from ranks.if_decided(state, cause)
        elif race.ends_at == cause.at:
            yield ranks.ended(state, cause, "cutoff" if race.is_cut_off else "time")
        else:
            frozen = (id for id, team in race.teams.items() if team.frozen_until == cause.at)
            yield Thawed(cause, next(frozen))

    def due_at(self, state: RoundsState, presence: Presence) -> int | None:
        if teams.returning(state, presence):  # by another node, which has not seen them left out
            return 0
        out_at = absence.out_at(state, presence).values()
        times = (state.due_at, series.starts_at(state, presence), *out_at)
        return min((at for at in times if at is not None), default=None)

    def when_due(self, turn: RoundsTurn, result: Any) -> Iterator[Fact]:
        state = turn.state
        if teams.returning(state, turn.presence):
            yield from self.after_seating(turn, Cause(state.host, turn.now))
        yield from absence.lapsed(state, turn.presence, turn.now)
        while (at := series.starts_at(state, turn.presence)) is not None and at <= turn.now:
            play = series.for_the_host(turn, result)
            try:
                if state.current_race.phase == "over":
                    yield from self.next_round(state, NO_CHANGE, play)
                else:
                    seats = map(state.seats.__getitem__, state.current_race.team_of)
                    absent = {s.id for s in seats if not absence.is_there(s, turn.presence)}
                    yield from _start(state, play, absent)
            except Refusal as refusal:
                yield series.postponed(play.cause, refusal)

    def cut_short(self, state: RoundsState, setup: Setup, cause: Cause) -> Iterator[Fact]:
        if state.current_race.phase == "running":
            yield ranks.ended(state, cause, "ended", cut_short=True)
        if setup.mode != "race":  # or rivals would play one's own board
            own, bots = team_of(state, cause.by), [s for s in state.seats.values() if s.bot]
            for rival in [bot for bot in bots if not own or team_of(state, bot.id) != own]:
                yield Unseated(cause, rival, kicked=False)
        for seat in [seat for seat in state.seats.values() if seat.ready]:
            yield Seated(cause, replace(seat, ready=False))

    # Who sees what. Until the race is over, only the standings leave a team.

    def announce(self, turn: RoundsTurn, event: RoundEvent) -> outgoing.Message | None:
        state = turn.state
        match event:
            case Raced():
                if event.frozen_until:  # first, so that a bot knows of it when it has its reply
                    _tell_standings(turn, Board(event.team))
                reply = turn.publish(Board(event.team), views.update(event))
                if event.outcome.status != "playing":
                    _tell_standings(turn, EVERYONE)
                return reply
            case events.Opened():
                for id, team in state.current_race.teams.items():
                    if team.seq > team.first_seq:
                        turn.publish(Board(id), views.update(event.as_move(team.seq)))
                return _tell_standings(turn, EVERYONE)
            case Thawed():
                return _tell_standings(turn, Board(event.team))
            case Teamed():
                followers.regroup(turn, self, only_followers=True)
                return _tell_standings(turn, EVERYONE, event.cause if event.is_asked else None)
            case events.Started():
                return _tell_standings(turn, EVERYONE, event.cause)
            case events.Ended():
                return _tell_standings(turn, EVERYONE, event.cause if event.is_asked else None)
            case events.Lapsed() | events.Postponed():
                return _tell_standings(turn, EVERYONE)
            case events.Hinted():
                return turn.publish(
                    Talk(state.current_race.team_of[event.cause.by]), views.hint(event)
                )
            case Began():
                return followers.announce_round(turn, event)
            case Moved() | events.Laid():
                raise AssertionError("a race has neither")
            case _:
                assert_never(event)

    def after_begin(self, turn: RoundsTurn) -> None:
        followers.regroup(turn, self, only_followers=False)
        _tell_standings(turn, EVERYONE)

    def welcome(self, turn: RoundsTurn, member: Client, fields: dict[str, Any]) -> list[bytes]:
        own = team_of(turn.state, turn.presence.seat_of[member])
        followers.subscribe(turn, member, fields.get("team") or own)
        return super().welcome(turn, member, fields)

    def seen_by(
        self, state: RoundsState, seat: str | None, team: str | None = None
    ) -> tuple[RoundsState, dict[str, Any]]:
        team = team or team_of(state, seat)
        return view(state, team), {"race": ranks.standings(state), "team": team}

    def shown_to(self, state: RoundsState, play: Play) -> RoundsState:
        board = play.member and followers.board_of(play.turn, play.member)
        return view(state, board.team if board else team_of(state, play.seat.id))

    def audience(self, state: RoundsState, seat: str, place: Cell) -> Topic | None:
        state.round.check_bounds(*place)
        return Talk(team) if (team := team_of(state, seat)) else None

    def check_may_follow(self, state: RoundsState, seat: str | None, team: str | None) -> None:
        race = state.current_race
        own = team_of(state, seat) or race.left_out.get(seat or "")  # to which it may go back
        if team is not None:
            teams.check_team(race.teams, team)
        if (own and team == own) or race.phase == "over":
            return
        if not state.setup.open_view:
            raise Refusal(
                "forbidden",
                "Each team's board is its own until the race is over.",
                phrase("race_boards_hidden"),
            )
        if own in race.teams and not race.teams[own].game.over:
            raise Refusal(
                "forbidden",
                "You cannot watch another board while yours is in play.",
                phrase("race_still_playing"),
            )


def _tell_standings(
    turn: RoundsTurn, topic: Topic, asked: Cause | None = None
) -> outgoing.Message | None:
    state = turn.state
    if state.current_race.is_decided:
        return None  # the end comes next, and has the same to tell
    message = views.race(state, ranks.standings(state), asked)
    if topic is EVERYONE:
        state.standings_told = message
    return turn.publish(topic, message)


def _start(state: RoundsState, play: Play, absent: Set[str]) -> Iterator[RoundEvent]:
    # With the round's number, a seeded race shows nothing of a later one.
    return start_line.start(state, play, f"race {state.record.number}", absent)


def _finish(state: RoundsState, asked: Finish, play: Play) -> Iterator[RoundEvent]:
    series.require_organiser(state, play, "end the race")
    state.check_round(asked.round)
    if state.current_race.phase == "over":
        raise Refusal("round_over", "This race is over already.")
    if state.current_race.phase != "running":
        raise Refusal("too_early", "The race has not begun. Restart to call it off.")
    play.turn.ensure_seated(play.seat, play.limits)
    if state.current_race.is_on:  # still, though the last racer's seat may have had to make way
        yield replace(ranks.ended(state, play.cause, "ended"), is_asked=True)
