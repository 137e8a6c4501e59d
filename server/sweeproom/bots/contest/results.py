"""What each game of a contest came to, and the totals."""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import Literal

from msgspec import Struct

from sweeproom.events import SeriesRow
from sweeproom.solver.selfplay import interval

Outcome = Literal["cleared", "lost", "crashed", "timed_out"]


class Entry(Struct):
    """One bot's game. `time` is in milliseconds, if it cleared the board."""

    outcome: Outcome
    time: int | None = None
    mines_hit: int = 0


class Game(Struct):
    """`winners` has the bot that cleared the board first, if any did."""

    winners: list[str]
    bots: dict[str, Entry]


class Total(Struct):
    """`rank`, `points` and `wins` are the series'. One that never raced has no rank.

    `interval` bounds its share of wins, at 95%. `median_time` is of the boards it cleared.
    """

    name: str
    rank: int | None
    points: int
    wins: int
    interval: tuple[float, float]
    cleared: int
    median_time: float | None
    mines_hit: int
    crashes: int
    timeouts: int


def totals(games: Sequence[Game], table: Mapping[str, SeriesRow]) -> list[Total]:
    """In the order of `table`, which is by name."""
    names = dict.fromkeys([*table, *games[0].bots] if games else ())
    return [_total(name, games, table.get(name)) for name in names]


def _total(name: str, games: Sequence[Game], row: SeriesRow | None) -> Total:
    entries = [game.bots[name] for game in games]
    times = [entry.time for entry in entries if entry.time is not None]
    wins = row.wins if row else 0
    return Total(
        name=name,
        rank=row.rank if row else None,
        points=row.points if row else 0,
        wins=wins,
        interval=interval(wins, len(games)),
        cleared=len(times),
        median_time=median(times) if times else None,
        mines_hit=sum(entry.mines_hit for entry in entries),
        crashes=sum(entry.outcome == "crashed" for entry in entries),
        timeouts=sum(entry.outcome == "timed_out" for entry in entries),
    )
