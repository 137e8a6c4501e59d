"""What `sweeproom contest` prints: progress on standard error, then totals on standard output."""

import shutil
import sys
import time
from collections.abc import Mapping

import click
import msgspec

from sweeproom.bots.contest.program import Program
from sweeproom.bots.contest.results import Game, Outcome, Total, totals
from sweeproom.events import SeriesRow
from sweeproom.plurals import counted
from sweeproom.wording.text import printable, race_time

_HEADINGS = (
    "BOT",
    "RANK",
    "POINTS",
    "WINS",
    "95% INTERVAL",
    "CLEARED",
    "MEDIAN TIME",
    "MINES HIT",
    "CRASHES",
    "TIMEOUTS",
)
_WIPE_LINE = "\r\x1b[K"


class Report:
    """On a terminal the progress is one line, redrawn. Elsewhere it is a line for each game."""

    def __init__(self, planned: int, verbose: bool, as_json: bool) -> None:
        self._planned = planned
        self._verbose = verbose
        self._as_json = as_json
        self._began = time.monotonic()
        self._games: list[Game] = []
        self._table: Mapping[str, SeriesRow] = {}
        self._redraws = sys.stderr.isatty()
        self._progress = ""

    def begin(self) -> None:
        self._began = time.monotonic()
        self._show_progress("Starting the bots.")

    def waiting_for(self, names: list[str]) -> None:
        self._show_progress(f"Waiting for {', '.join(names)}.")

    def bot_said(self, name: str, line: str) -> None:
        if self._verbose:
            self._quote(name, line)

    def bot_failed(self, name: str, outcome: Outcome, program: Program | None) -> None:
        code = program.exit_code if program else None
        if outcome == "timed_out":
            what = "ran out of time"
        elif code is None:
            what = "was not in the room"
        else:
            what = f"exited with {code}" if code >= 0 else f"was ended by signal {-code}"
        self._tell(f"{name} {what} in game {len(self._games) + 1}.")
        for line in program.last_lines if program and not self._verbose else ():
            self._quote(name, line)

    def game_ended(self, game: Game, table: Mapping[str, SeriesRow]) -> None:
        self._games.append(game)
        self._table = table
        wins = ", ".join(f"{name} {table[name].wins if name in table else 0}" for name in game.bots)
        self._show_progress(f"Game {len(self._games)} of {self._planned}. Wins: {wins}.")

    def finish(self) -> None:
        """Of the games that were played, even if the contest was cut short."""
        if self._redraws:
            self._show_progress("")
        games, bots = self._games, totals(self._games, self._table)
        seconds = time.monotonic() - self._began
        if self._as_json:
            whole = {"seconds": round(seconds, 3), "bots": bots, "games": games}
            click.echo(msgspec.json.encode(whole))
        elif games:
            unwon = sum(not game.winners for game in games)
            undecided = f" Nobody cleared {unwon:,} of them." * bool(unwon)
            click.echo(f"{counted(len(games), 'game')} in {seconds:.1f} s.{undecided}")
            click.echo(_table([_HEADINGS, *map(_row, bots)]))

    def _quote(self, name: str, line: str) -> None:
        # Indented, so that it cannot pass for a line of ours.
        self._tell(f"  {name}: {printable(line)}")

    def _tell(self, line: str) -> None:
        if self._redraws:
            click.echo(f"{_WIPE_LINE}{line}\n{self._progress}", err=True, nl=False)
        else:
            click.echo(line, err=True)

    def _show_progress(self, line: str) -> None:
        if self._redraws:
            self._progress = line[: shutil.get_terminal_size().columns - 1]
            click.echo(_WIPE_LINE + self._progress, err=True, nl=False)
        else:
            click.echo(line, err=True)


def _row(bot: Total) -> tuple[str, ...]:
    low, high = bot.interval
    median = "-" if bot.median_time is None else race_time(bot.median_time, digits=3)
    figures = (bot.wins, f"{low:.0%} to {high:.0%}", bot.cleared, median, bot.mines_hit)
    return (bot.name, *map(str, (bot.rank or "-", bot.points, *figures, bot.crashes, bot.timeouts)))


def _table(rows: list[tuple[str, ...]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows
    )
