"""A small board to race on, and ways to read a race."""

TRACK = ["HHHHHH", "HHHHHH", "HMHMHH", "HHHHMH"]
OPENED = ["000000", "112110", "HHHH21", "HHHHHH"]
SAFE = [(2, 0), (2, 2), (3, 0), (3, 1), (3, 2), (3, 3), (3, 5)]  # each opens only itself
MINES = [(2, 1), (2, 3), (3, 4)]
RACE = {"mode": "race", "board": TRACK, "start": (0, 0)}


def column(race, field):
    """One field of every team."""
    return {team["team"]: team[field] for team in race["teams"]}


def of_type(player, type):
    return [message for message in player.heard if message["type"] == type]


async def until_phase(player, phase):
    while (race := await player.expect("race"))["phase"] != phase:
        pass
    return race
