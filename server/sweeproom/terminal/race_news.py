"""What there is to tell of a race as it goes."""

from sweeproom import events
from sweeproom.sdk.room import Room
from sweeproom.terminal.daily import should_say_ready
from sweeproom.terminal.names import name_of
from sweeproom.terminal.reports import team_name
from sweeproom.terminal.series import finalists, outlook, points_table
from sweeproom.wording.rounds import by_rank, fate, not_ranked, progress, title
from sweeproom.wording.text import ordinal

_PLACES_TOLD = 3

_Race = events.Race | events.RaceState


class RaceNews:
    """A `race` says how things now are, so this keeps how they were."""

    def __init__(self, room: Room, prefix: str, table_rows: int) -> None:
        self._room = room
        self._prefix = prefix
        self._table_rows = table_rows
        self._ends_at = room.race.ends_at if room.race else None
        self._stage = (room.round, room.race.phase) if room.race else None
        self._teams = room.race.teams if room.race else []
        self._unranked: tuple[int, str] | None = None  # the round and the reason last told

    def on_arrival(self) -> list[str]:
        room = self._room
        if not room.race:
            return []
        if room.race.phase in ("countdown", "running") and room.standing is None:
            return [self._without_you(room.race)]
        return self._of_phase(room.race) + self._of_ranking(room.round, room.race)

    def of(self, event: events.Event) -> list[str]:
        match event:
            case events.Race():
                return self._of_race(event.round, event) + self._of_ranking(event.round, event)
            case events.Welcome(race=events.RaceState() as race):
                return self._of_race(event.round, race) + self._of_ranking(event.round, race)
        return []

    def _of_race(self, round: int, race: _Race) -> list[str]:
        before, self._teams = self._teams, race.teams
        ended_at, self._ends_at = self._ends_at, race.ends_at
        if self._stage != (round, race.phase):
            self._stage = (round, race.phase)
            return self._of_phase(race)
        if race.phase == "running":
            lines = self._freeze(before) + self._finishers(before)
            if race.ends_at != ended_at:
                lines.append(f"The others have {self._room.settings.cutoff or 0:g} s to finish.")
            return lines
        return self._movers(before)

    def _of_ranking(self, round: int, race: _Race) -> list[str]:
        if not race.unranked or self._unranked == (round, race.unranked):
            return []
        self._unranked = (round, race.unranked)
        return [not_ranked(race.unranked)]

    def _of_phase(self, race: _Race) -> list[str]:
        room, series = self._room, race.series
        match race.phase:
            case "lobby":
                return self._of_lobby(series)
            case "countdown" if room.settings.daily and self._is_left_out(race):
                return ["It starts without you, since you were not ready. Your try is not spent."]
            case "countdown":
                name, seconds = title(series) if series else "The race", room.settings.countdown
                return [f"{name} starts in {seconds:g} s."] if seconds else []
            case "running" if self._is_left_out(race):
                return [self._without_you(race)]
            case "running":
                return [f"{title(series)}. Go!" if series else "Go!"]
        places = ", ".join(
            f"{ordinal(team.rank or 0)} {team_name(room, team)} ({progress(team, room)})"
            for team in by_rank(race.teams)[:_PLACES_TOLD]
        )
        name = title(series) if series else "The race"
        lines = [f"{name} is over: {places}." if places else f"{name} is over."]
        if series:
            lines += points_table(room, series, self._table_rows) if self._table_rows else []
            lines += outlook(room, series, self._how_to_start())
        return lines

    def _of_lobby(self, series: events.SeriesState | None) -> list[str]:
        room, how = self._room, self._how_to_start()
        if not series:
            how += f" `{self._prefix}ready` enters you." * should_say_ready(room)
            return [f"The race's lobby is open. {how}"]
        if room.race and room.race.phase != "lobby":  # it was started in the same go
            return []
        if series.next_at is not None:
            how = "It starts by itself, once two teams are online."
        return [f"{title(series)}: the lobby is open. {how}", *finalists(room, series)]

    def _how_to_start(self) -> str:
        return f"`{self._prefix}start` begins it." if self._room.is_host else "The host starts it."

    def _is_left_out(self, race: _Race) -> bool:
        you = self._room.you
        return you.role == "player" and not any(you.id in team.players for team in race.teams)

    def _without_you(self, race: _Race) -> str:
        room = self._room
        watch = f" `{self._prefix}follow` shows a board." * room.settings.open_view
        if race.series and race.series.phase == "final":
            return f"The final is on, and you are not in it.{watch}"
        later = " You join the next one." * (room.you.role == "player")
        return f"A race is on.{later}{watch}"

    def _freeze(self, before: list[events.TeamState]) -> list[str]:
        you = self._room.you.id
        was, now = (
            any(team.frozen_until for team in teams if you in team.players)
            for teams in (before, self._teams)
        )
        if was == now:
            return []
        return [f"Frozen for {self._room.settings.freeze:g} s." if now else "You may move again."]

    def _finishers(self, before: list[events.TeamState]) -> list[str]:
        in_play = {team.team for team in before if team.status == "playing"}
        return [
            f"{team_name(self._room, team)} {fate(team)}."
            for team in self._teams
            if team.team in in_play and team.status != "playing"
        ]

    def _movers(self, before: list[events.TeamState]) -> list[str]:
        was_in = {seat: team.team for team in before for seat in team.players}
        return [
            f"{name_of(self._room, seat)} moved to {team_name(self._room, team)}."
            for team in self._teams
            for seat in team.players
            if was_in.get(seat, team.team) != team.team
        ]
