"""What there is to tell of a race, on the screen and by lines alike."""

from sweeproom import events
from sweeproom.sdk.room import Room
from sweeproom.terminal.names import name_of
from sweeproom.terminal.race_words import by_rank, progress, team_name
from sweeproom.terminal.text import ordinal, race_time

_PODIUM = 3


class RaceNews:
    """A `race` says how things now are, so this keeps how they were."""

    def __init__(self, room: Room, prefix: str) -> None:
        self._room = room
        self._prefix = prefix
        self._stage = (room.round, room.race.phase) if room.race else None
        self._teams = room.race.teams if room.race else []

    def on_arrival(self) -> list[str]:
        room = self._room
        if not room.race:
            return []
        if room.race.phase in ("countdown", "running") and room.standing is None:
            watch = f" `{self._prefix}follow` shows a board." * room.settings.open_view
            later = " You join the next one." * (room.you.role == "player")
            return [f"A race is on.{later}{watch}"]
        return self._of_phase(room.race)

    def of(self, event: events.Event) -> list[str]:
        match event:
            case events.Race():
                return self._of_race(event.round, event)
            case events.Welcome(race=events.RaceState() as race):
                return self._of_race(event.round, race)
        return []

    def _of_race(self, round: int, race: events.Race | events.RaceState) -> list[str]:
        before, self._teams = self._teams, race.teams
        if self._stage != (round, race.phase):
            self._stage = (round, race.phase)
            return self._of_phase(race)
        if race.phase == "running":
            return self._freeze(before) + self._finishers(before)
        return self._movers(before)

    def _of_phase(self, race: events.Race | events.RaceState) -> list[str]:
        room = self._room
        match race.phase:
            case "lobby":
                how = f"`{self._prefix}start` begins it." if room.is_host else "The host starts it."
                return [f"The race's lobby is open. {how}"]
            case "countdown":
                seconds = room.settings.countdown
                return [f"The race starts in {seconds:g} s."] if seconds else []
            case "running":
                return ["Go!"]
        places = ", ".join(
            f"{ordinal(team.rank or 0)} {team_name(room, team)} ({progress(team, room)})"
            for team in by_rank(race.teams)[:_PODIUM]
        )
        return [f"The race is over: {places}." if places else "The race is over."]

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
        lines = []
        for team in self._teams:
            if team.team in in_play and team.time is not None:
                name = team_name(self._room, team)
                lines.append(f"{name} cleared the board in {race_time(team.time)}.")
            elif team.team in in_play and team.lives == 0:
                lines.append(f"{team_name(self._room, team)} ran out of lives.")
        return lines

    def _movers(self, before: list[events.TeamState]) -> list[str]:
        was_in = {seat: team.team for team in before for seat in team.players}
        return [
            f"{name_of(self._room, seat)} moved to {team_name(self._room, team)}."
            for team in self._teams
            for seat in team.players
            if was_in.get(seat, team.team) != team.team
        ]
