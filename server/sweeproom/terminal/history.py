"""A player's streak, bests and games, in words."""

from datetime import datetime

from sweeproom import events
from sweeproom.plurals import counted
from sweeproom.sdk.links import RoomLink
from sweeproom.wording.rounds import not_ranked
from sweeproom.wording.text import ordinal, race_time


def totals(me: events.Me) -> list[str]:
    return [
        f"{me.name} has played {counted(me.played, 'game')} and won {me.won:,}.",
        f"Streak: {counted(me.streak, 'day')}, at best {counted(me.longest_streak, 'day')}.",
    ]


def todays_try(server: str, table: events.DailyTable) -> str:
    attempt = table.attempt
    if attempt is None:
        return "Today's board: not tried yet. `sweeproom new --daily` makes a room for it."
    if attempt.status == "playing":
        return (
            f"Today's board: under way. `sweeproom play {RoomLink(server, attempt.room)}` resumes."
        )
    time = "" if attempt.time is None else f" in {race_time(attempt.time)}"
    place = f", {ordinal(table.you.rank)} in the table" if table.you else ""
    reason = f" {not_ranked(attempt.unranked)}" if attempt.unranked else ""
    return f"Today's board: {attempt.status}{time}{place}.{reason}"


def bests(me: events.Me) -> list[str]:
    return [
        f"{preset:<12}  {race_time(best.time):>10}  "
        + (f"with {', '.join(best.help)}" if best.help else kind)
        for preset, kinds in me.bests.items()
        for kind, best in kinds.items()
    ]


def game_line(game: events.Game) -> str:
    """Names come last, so that they cannot pass for a fact."""
    ended = datetime.fromtimestamp(game.ended_at / 1000).astimezone()
    board = f"{game.rows}×{game.cols}" if game.preset == "custom" else game.preset
    time = "" if game.time is None else race_time(game.time)
    facts = f"{ended:%Y-%m-%d %H:%M}  {game.mode:<5}  {board:<12}  {game.status:<9}  {time:>10}"
    return f"{facts}  with {', '.join(game.others)}" if game.others else facts.rstrip()
