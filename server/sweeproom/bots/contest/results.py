"""What each game of a contest came to, and the totals."""

from collections.abc import Sequence
from statistics import median
from typing import Literal

from msgspec import Struct

from sweeproom.solver.selfplay import interval

Outcome = Literal["cleared", "lost", "crashed", "timed_out"]


class Entry(Struct):
    """One bot's game. `time` is in milliseconds, if it cleared the board."""

    outcome: Outcome
    time: int | None = None
    mines_hit: int = 0


class Game(Struct):
    """`winners` cleared the board first, in the same millisecond if there are several."""

    winners: list[str]
    bots: dict[str, Entry]


class Total(Struct):
    """`interval` bounds its share of wins, at 95%. `median_time` is of the boards it cleared."""

    name: str
    wins: int
    interval: tuple[float, float]
    cleared: int
    median_time: float | None
    mines_hit: int
    crashes: int
    timeouts: int


def totals(games: Sequence[Game]) -> list[Total]:
    """The most wins first."""
    names = games[0].bots if games else ()
    return sorted((_total(name, games) for name in names), key=lambda total: -total.wins)


def _total(name: str, games: Sequence[Game]) -> Total:
    entries = [game.bots[name] for game in games]
    times = [entry.time for entry in entries if entry.time is not None]
    wins = sum(name in game.winners for game in games)
    return Total(
        name=name,
        wins=wins,
        interval=interval(wins, len(games)),
        cleared=len(times),
        median_time=median(times) if times else None,
        mines_hit=sum(entry.mines_hit for entry in entries),
        crashes=sum(entry.outcome == "crashed" for entry in entries),
        timeouts=sum(entry.outcome == "timed_out" for entry in entries),
    )
