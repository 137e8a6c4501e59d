"""A small board to race on, and ways to read a race."""

from fractions import Fraction

from sweeproom.modes.race.start_line import key_and_opening
from sweeproom.rules.board.minefield import Minefield
from sweeproom.rules.board.race_mines import lay_for_race
from sweeproom.rules.board.setup import Setup

TRACK = ["HHHHHH", "HHHHHH", "HMHMHH", "HHHHMH"]
OPENED = ["000000", "112110", "HHHH21", "HHHHHH"]
SAFE = [(2, 0), (2, 2), (3, 0), (3, 1), (3, 2), (3, 3), (3, 5)]  # each opens only itself
MINES = [(2, 1), (2, 3), (3, 4)]
RACE = {"mode": "race", "board": TRACK, "start": (0, 0)}
SEEDED = {"mode": "race", "rows": 6, "cols": 6, "mines": 9, "seed": "1"}


def seeded_layout(round, settings=SEEDED):
    setup = Setup(**settings)
    key, opening = key_and_opening(setup, f"race {round}")
    size = setup.rows, setup.cols
    return Minefield(*size, lay_for_race(*size, setup.mines, opening, key)).layout()


async def dig(player, cells=36):
    """So many safe cells of a `SEEDED` race that has opened, or all."""
    layout = seeded_layout(player.figures["round"])
    for _ in range(cells):
        if safe := safe_cells(layout, player.board):
            assert (await player.reveal(*safe[0]))["type"] == "update"


async def until_opened(player, round):
    while (player.figures["round"], player.figures["status"]) != (round, "playing"):
        await player.next()


def safe_cells(layout, board):
    """Those that are still hidden."""
    return [
        (row, col)
        for row, line in enumerate(layout)
        for col, cell in enumerate(line)
        if cell != "M" and board[row][col] == "H"
    ]


def table_from(results, heats=None, is_ladder=False):
    """A series' table by team, worked out plainly from each race's standings."""
    table = {}
    for standings in results[:heats]:
        for team in standings:
            row = table.setdefault(team["team"], {"points": 0, "played": 0, "wins": 0, "time": 0})
            cleared = team["status"] == "won"
            row["points"] += sum(other["rank"] > team["rank"] for other in standings) + cleared
            row["played"] += 1
            row["wins"] += cleared and team["rank"] == 1
            row["time"] += team["time"] or 0
    final = {
        team["team"]: team["rank"] for race in results[heats or len(results) :] for team in race
    }

    def merit(id):
        row = table[id]
        points = Fraction(row["points"], row["played"] if is_ladder else 1)
        return id in final, -final.get(id, 0), points, row["wins"], -row["time"]

    return {
        id: {**row, "rank": 1 + sum(merit(other) > merit(id) for other in table)}
        for id, row in table.items()
    }


def table_of(series):
    fields = ("points", "played", "wins", "time", "rank")
    return {row["team"]: {field: row[field] for field in fields} for row in series["table"]}


def column(race, field):
    """One field of every team."""
    return {team["team"]: team[field] for team in race["teams"]}


def of_type(player, type):
    return [message for message in player.heard if message["type"] == type]


async def until_phase(player, phase):
    while (race := await player.expect("race"))["phase"] != phase:
        pass
    return race
