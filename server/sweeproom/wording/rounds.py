"""Rounds, races and series, in words that name no player."""

from sweeproom import events
from sweeproom.plurals import counted
from sweeproom.rules.board.grid import EXPLODED
from sweeproom.sdk.room import Room
from sweeproom.wording.text import race_time

# Why a team is out: before how far it got, and after its name.
_OUT = {
    "mines": ("out", "ran out of lives"),
    "time": ("timed out", "ran out of time"),
    "cutoff": ("cut off", "missed the cutoff"),
    "left": ("left", "left the race"),
    "away": ("away", "stayed disconnected for too long"),
    "ended": ("stopped", "had not finished when the race was ended"),
}
_REASONS = {
    "practice": "it is practice",
    "second_try": "someone on the team had played this board already",
    "no_player": "someone on the team came as a guest, with no player",
    "late": "it ended after the board's day was over everywhere",
    "too_fast": "it took under five seconds, which is faster than people play",
}


def score(room: Room) -> str:
    exploded = sum(line.count(EXPLODED) for line in room.board)
    lives = "unlimited" if room.lives is None else room.lives
    return f"mines {room.mines - room.flags - exploded}, lives {lives}, {room.left} to open"


def by_rank(teams: list[events.TeamState]) -> list[events.TeamState]:
    """Without those that nobody races for."""
    return sorted((team for team in teams if team.rank), key=lambda team: team.rank or 0)


def progress(team: events.TeamState, game: Room | events.EndedRound) -> str:
    if team.time is not None:
        return race_time(team.time)
    safe = game.rows * game.cols - game.mines
    share = f"{100 * (safe - team.left) // max(safe, 1)}%"
    out = _out(team)
    return f"{out[0]} at {share}" if out else share


def fate(team: events.TeamState) -> str:
    """What became of a team that is no longer in play."""
    if team.time is not None:
        return f"cleared the board in {race_time(team.time)}"
    return out[1] if (out := _out(team)) else "dropped out"


def _out(team: events.TeamState) -> tuple[str, str] | None:
    return _OUT.get("mines" if team.lives == 0 else team.reason or "")


def race_rules(room: Room) -> str:
    settings = room.settings
    lives = settings.lives
    facts = {
        f"{room.rows}×{room.cols}, {counted(room.mines, 'mine')}": True,
        "no guessing": settings.no_guess,
        "1 life" if lives == 1 else f"{lives or 'unlimited'} lives": True,
        f"a mine freezes for {settings.freeze:g} s": settings.freeze and lives != 1,
        f"limit {settings.time_limit or 0:g} s": settings.time_limit,
        f"cutoff {settings.cutoff or 0:g} s after the first clear": settings.cutoff is not None,
        "open view": settings.open_view,
    }
    return f"{', '.join(words for words, holds in facts.items() if holds)}."


def title(series: events.SeriesState, ahead: int = 0) -> str:
    """Of the current race, or of one so far `ahead` of it."""
    number = series.race + ahead
    if series.races is None:
        return f"Race {number}"
    return f"Race {number} of {series.races}" if number <= series.races else "The final"


def not_ranked(reason: str) -> str:
    return f"Not ranked: {_REASONS[reason]}." if reason in _REASONS else "Not ranked."
