"""A series in words: which race this is, the table, and what comes next."""

from sweeproom import events
from sweeproom.plurals import counted
from sweeproom.sdk.room import Room
from sweeproom.terminal.names import listed
from sweeproom.terminal.reports import team_name, with_members
from sweeproom.wording.rounds import title
from sweeproom.wording.text import ordinal, race_time, seconds_to


def series_of(room: Room) -> events.SeriesState:
    if room.series is None:
        raise ValueError("This room has no series. `sweeproom new --series 5` makes one that has.")
    return room.series


def points_table(room: Room, series: events.SeriesState, most: int | None = None) -> list[str]:
    """The leaders, and your own team wherever it stands. Names come last, as in the standings."""
    if not series.table:
        return ["No race has been scored yet."]
    own = room.standing.team if room.standing else room.you.id
    rows = series.table[:most]
    rows += [row for row in series.table[len(rows) :] if row.team == own]
    has_final = any(row.final for row in rows)
    lines = [
        f"{ordinal(row.rank):>5}  {counted(row.points, 'point'):>12}  {row.played:>4} played  "
        f"{counted(row.wins, 'win'):>8}  {race_time(row.time, 1):>8}  "
        + f"{f'final {ordinal(row.final)}' if row.final else '':<10}  " * has_final
        + with_members(room, row)
        for row in rows
    ]
    hidden = len(series.table) - len(rows)
    return lines + [f"The command `table` lists {hidden} more."] * bool(hidden)


def outlook(room: Room, series: events.SeriesState, how_to_start: str) -> list[str]:
    """After a race: the winner, or else when the next starts, and who is in a final."""
    if series.phase == "over":
        winners = [team_name(room, row) for row in series.table if row.rank == 1]
        return [f"{listed(winners)} won the series." if winners else "The series is over."]
    if series.next_at is None:
        when = f"is next. {how_to_start}"
    elif seconds := seconds_to(room.now, series.next_at):
        when = f"starts in {seconds} s."
    else:
        when = "is next."
    return [f"{title(series, 1)} {when}", *finalists(room, series)]


def finalists(room: Room, series: events.SeriesState) -> list[str]:
    names = [team_name(room, row) for row in series.table if row.team in series.finalists]
    return [f"In the final: {listed(names)}."] if names else []
