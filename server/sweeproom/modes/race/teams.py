"""Who races for which team."""

import reprlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from sweeproom.engine.codec import Cause
from sweeproom.engine.presence import Presence
from sweeproom.modes.race import ranks, start_line
from sweeproom.modes.race.absence import is_there
from sweeproom.modes.rounds.events import Gathered, RoundEvent, Teamed
from sweeproom.modes.rounds.mode import next_numbers
from sweeproom.modes.rounds.series_state import Series
from sweeproom.modes.rounds.state import RoundsState
from sweeproom.options import Options
from sweeproom.phrases import phrase
from sweeproom.plurals import counted
from sweeproom.protocol import incoming
from sweeproom.refusal import Refusal
from sweeproom.rooms.mode import Play
from sweeproom.rooms.seats import powers
from sweeproom.rules.board.setup import MOST_SOLO, Setup, bad_setting


def gather(
    before: RoundsState | None, setup: Setup, series: Series | None, cause: Cause, options: Options
) -> Gathered:
    """A lobby, with the teams of the last one as far as they go. `series` is one that goes on."""
    start_line.check_playable(setup)
    racers = _racers(before) if before else []
    last = before.race if before and before.setup.teams == setup.teams else None
    kept, left_out = (last.team_of, last.left_out) if last else ({}, {})
    racers = [seat for seat in racers if seat not in left_out]
    _check_size(setup, len(kept or racers), options.max_cells)  # those left out may stay out
    most = setup.teams or min(MOST_SOLO, options.max_cells // setup.cells)
    finalists = series.finalists if series else ()
    team_of = kept | _placed(setup, kept, _among(racers, finalists), most)
    if finalists:
        left_out = left_out | {seat: id for seat, id in team_of.items() if id not in finalists}
        team_of = {seat: id for seat, id in team_of.items() if id in finalists}
    teams = _among(_fixed_teams(setup) or list(team_of), finalists)
    numbers = next_numbers(before)
    return Gathered(cause, *numbers, setup, [], teams, team_of, most, left_out, not series)


def after_seating(state: RoundsState, presence: Presence, cause: Cause) -> Iterator[RoundEvent]:
    """Whoever is no longer a player is off their team. Only the lobby takes newcomers."""
    race, racers = state.current_race, _racers(state)
    gone = {*race.team_of, *race.left_out} - set(racers)
    kept = {seat: team for seat, team in race.team_of.items() if seat not in gone}
    back = returning(state, presence)
    moves: dict[str, str | None] = {**dict.fromkeys(sorted(gone)), **back}
    if race.phase == "lobby":
        new = [seat for seat in _among(racers, state.finalists) if seat not in race.left_out]
        moves |= _placed(state.setup, kept | back, new, race.most_teams)
    if not moves:
        return
    # An empty team waits for players in the lobby, and keeps its result once the race is over.
    is_out = race.phase != "over" and (race.phase != "lobby" or not state.setup.teams)
    emptied = set(race.team_of.values()) - set((kept | back).values()) if is_out else ()
    yield Teamed(cause, moves, tuple(sorted(emptied)))
    yield from ranks.if_decided(state, cause)


def returning(state: RoundsState, presence: Presence) -> dict[str, str]:
    """Those who were left out, perhaps only for a reload, and can now go back to their teams."""
    race, is_solo = state.current_race, not state.setup.teams
    if not race.left_out or race.phase == "over" or (is_solo and race.phase == "running"):
        return {}
    back = {
        id: team
        for id, team in race.left_out.items()
        if (seat := state.seats.get(id)) and start_line.may_race(seat)
        if is_there(seat, presence) and _is_open(state, team)
    }
    return _placed(state.setup, race.team_of, list(back), race.most_teams) if is_solo else back


def switch(state: RoundsState, asked: incoming.Team, play: Play) -> Iterator[RoundEvent]:
    race, seat = state.current_race, play.seat
    if asked.player not in (None, seat.id):
        powers.require_powers(state, seat, "move others between teams")
        seat = powers.named_seat(state, asked.player or "")
    if not state.setup.teams:
        raise Refusal(
            "forbidden",
            "Each player races alone here, so there is no team to choose.",
            phrase("race_no_teams"),
        )
    check_team(race.teams, asked.team)
    if state.finalists or (state.series and state.is_entrant(play.seat)):
        powers.require_powers(state, play.seat, "choose the teams for this race")
    if race.phase not in ("lobby", "over"):
        raise Refusal(
            "forbidden",
            "Teams cannot change during a race. Wait until it is over.",
            phrase("race_teams_fixed"),
        )
    if not start_line.may_race(seat):
        raise Refusal(
            "forbidden",
            "Only a player with a seat of their own can be on a team.",
            phrase("race_players_only"),
        )
    play.spend("chat lines", 1)  # everyone is told of it
    yield Teamed(play.cause, {seat.id: asked.team}, is_asked=True)


def check_team(teams: Iterable[str], team: str) -> None:
    if team not in teams:
        message = f"This race has no team {reprlib.repr(team)}."
        raise Refusal("bad_message", message, field="team", choices=list(teams))


def _racers(state: RoundsState) -> list[str]:
    """The host of a room that was made by API may never come, and must not hold up a race."""
    on_a_team = state.race.team_of if state.race else {}
    return [
        id
        for id, seat in state.seats.items()
        if start_line.may_race(seat) and (id != state.host or not seat.unclaimed or id in on_a_team)
    ]


def _among(ids: list[str], finalists: Sequence[str]) -> list[str]:
    """Of teams, or of solo racers."""
    return [id for id in ids if id in finalists] if finalists else ids


def _is_open(state: RoundsState, id: str) -> bool:
    race, team = state.current_race, state.current_race.teams.get(id)
    if not _among([id], state.finalists) or (team and team.game.over):
        return False
    return race.phase != "running" or bool(team and team.names)


def _fixed_teams(setup: Setup) -> list[str]:
    return [f"t{number + 1}" for number in range(setup.teams or 0)]


def _placed(
    setup: Setup, team_of: dict[str, str], racers: list[str], most_teams: int
) -> dict[str, str]:
    """A team for each racer who has none, while there is space."""
    waiting = [seat for seat in racers if seat not in team_of]
    if not setup.teams:
        return {seat: seat for seat in waiting[: max(most_teams - len(team_of), 0)]}
    sizes, placed = Counter(team_of.values()), {}
    for seat in waiting:
        placed[seat] = min(_fixed_teams(setup), key=sizes.__getitem__)
        sizes[placed[seat]] += 1
    return placed


def _check_size(setup: Setup, racers: int, max_cells: int) -> None:
    boards = setup.teams or min(max(racers, 2), MOST_SOLO)
    if boards * setup.cells > max_cells:
        raise bad_setting(
            "teams" if setup.teams and 2 * setup.cells <= max_cells else "rows",
            f"This race needs {boards} boards of {counted(setup.cells, 'cell')}, but this server "
            f"allows {counted(max_cells, 'cell')} in all. Choose a smaller board or fewer teams.",
            phrase("settings_race_cells", boards=boards, cells=setup.cells, most=max_cells),
        )
