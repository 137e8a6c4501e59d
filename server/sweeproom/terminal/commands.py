"""What is typed: a line of chat, or a command, after `/` on the screen or on a line of its own."""

import asyncio
import math

from sweeproom import events
from sweeproom.errors import RateLimited
from sweeproom.sdk.room import Room
from sweeproom.terminal.names import seat_named
from sweeproom.terminal.reports import race_of, results, roll, table, team_named
from sweeproom.terminal.series import points_table, series_of
from sweeproom.wording.rounds import title
from sweeproom.wording.text import printable

# For each, what follows it and what it does.
_COMMANDS = {
    "who": ("", "list the seats, with their numbers, and the rules"),
    "results": ("[ROUND]", "why each mine went off, and who did what"),
    "watch": ("", "become a spectator"),
    "join": ("", "become a player, or ask to if you may not"),
    "ask": ("[on|off]", "ask to play, or take that back"),
    "leave": ("", "give up your seat for good"),
    "move": ("", "get a link that moves your seat to another device"),
    "admit": ("WHO", "let a spectator play"),
    "demote": ("WHO", "make a player watch, or say no to a spectator who asks"),
    "mute": ("WHO", "stop their chat, points and renames"),
    "unmute": ("WHO", "undo that"),
    "kick": ("[--purge] WHO", "remove them; --purge removes their chat too"),
    "ban": ("[--purge] WHO", "kick them, and keep them out"),
    "unban": ("", "lift every ban"),
    "lock": ("", "newcomers only watch"),
    "close": ("", "newcomers are turned away"),
    "unlock": ("", "newcomers play"),
    "strict": ("[on|off]", "nobody stands in for the host"),
    "slow": ("SECONDS", "the wait between a seat's chat lines; 0 for none"),
    "list": ("[TITLE]", "show the room in the lobby"),
    "unlist": ("", "undo that"),
    "host": ("[WHO]", "pass the role on, or take it once the host's seat is gone"),
    "mode": ("race|coop", "begin a new round of that kind"),
    "ready": ("[on|off]", "say so in the lobby; on the daily board, agree to spend your try"),
    "start": ("", "begin the race's countdown, or a series' next race"),
    "finish": ("", "end the race now, as its time limit would"),
    "team": ("[NUMBER [WHO]]", "join that team, or the next; the host may move others"),
    "follow": ("[NUMBER|WHO]", "watch that team's board, or the next"),
    "standings": ("", "list the teams, and how each is doing"),
    "table": ("", "list the series' points"),
    "help": ("", "show this list"),
}
_BAN_COVERS = {
    "identity": "The ban covers that player, on every device.",
    "address": "The ban refuses newcomers from their address, which may be a whole household's.",
    "nothing": "The server knows no address for them, so nothing keeps them out.",
}


def is_command(line: str) -> bool:
    return _split(line)[0] in _COMMANDS


async def run_command(room: Room, line: str) -> list[str]:
    """Gives any answer that is for the typist alone. A mistake is a `ValueError`."""
    name, rest = _split(line)
    match name, rest:
        case "help", "":
            usages = {f"{key} {words}": does for key, (words, does) in _COMMANDS.items()}
            lines = [f"{usage:<20} {does}" for usage, does in usages.items()]
            return [*lines, "WHO is a name, or a seat's number."]
        case "who", "":
            return roll(room)
        case "results", "" if room.race and room.race.phase in ("countdown", "running"):
            return table(room)
        case "results", _ if not rest or rest.isdecimal():
            return results(room, await room.summary(int(rest) if rest else None))
        case "watch", "":
            await room.set_role("spectator")
        case "join", "":
            await (room.set_role("player") if may_join(room) else room.ask())
        case "ask", "" | "on" | "off":
            await room.ask(rest != "off")
        case "leave", "":
            await room.leave()
        case "move", "":
            url = printable((await room.transfer()).url)
            return ["Open this on the other device. It works once, for a few minutes:", url]
        case "admit" | "demote", _ if rest:
            seat = seat_named(room, rest)
            await room.set_role("player" if name == "admit" else "spectator", seat)
        case "mute" | "unmute", _ if rest:
            await room.mute(seat_named(room, rest), name == "mute")
        case "kick" | "ban", _ if rest not in ("", "--purge"):
            return await _remove(room, rest, ban=name == "ban")
        case "unban", "":
            await room.unban()
        case "lock" | "close" | "unlock", "":
            await room.lock(name != "unlock", closed=name == "close")
        case "strict", "" | "on" | "off":
            await room.rules(strict=rest != "off")
        case "slow", _ if (seconds := _seconds(rest)) is not None:
            await room.rules(slow=seconds)
        case "list", _:
            await room.rules(listed=True, title=rest or None)
        case "unlist", "":
            await room.rules(listed=False)
        case "host", _:
            await room.make_host(seat_named(room, rest) if rest else None)
        case "mode", "race" | "coop":
            await room.restart(mode=rest)
        case "ready", "" | "on" | "off":
            await room.ready(rest != "off")
        case "start", "":
            await room.start()
        case "finish", "":
            await room.finish()
        case "team", "":
            own = room.standing
            await room.choose_team(_after(race_of(room).teams, own.team if own else None))
        case "team", _:
            team, *who = rest.split(None, 1)
            moved = seat_named(room, who[0]) if who else None
            await room.choose_team(team_named(room, team), moved)
        case "follow", "":
            teams = [team for team in race_of(room).teams if team.players]
            await room.follow(_after(teams, room.team))
        case "follow", _:
            await room.follow(team_named(room, rest))
        case "standings", "":
            return table(room)
        case "table", "":
            series = series_of(room)
            return [f"{title(series)}.", *points_table(room, series)]
        case _ if name in _COMMANDS:
            raise ValueError(f"Write `{f'{name} {_COMMANDS[name][0]}'.strip()}`.")
        case _:
            raise ValueError(f"There is no command {name!r}. `help` lists them.")
    return []


def may_join(room: Room) -> bool:
    """Whether this seat needs nobody's leave to play."""
    is_kept_out = room.you.role == "spectator" and (room.locked or room.you.demoted)
    return room.is_host or room.you.admin or not is_kept_out


async def _remove(room: Room, words: str, ban: bool) -> list[str]:
    who = words.removeprefix("--purge ").removesuffix(" --purge")
    seat = seat_named(room, who.strip(), or_gone=ban or who != words)
    reach = await room.ban_reach(seat) if ban else None
    await room.kick(seat, ban=ban, purge=who != words)
    if reach is None:
        return []
    also = " It refuses newcomers from their address too." * (
        reach.covers == "identity" and reach.address
    )
    return [_BAN_COVERS[reach.covers] + also + " It is yours too. `unban` lifts it." * reach.own]


def _split(line: str) -> tuple[str, str]:
    name, rest, *_ = *line.strip().removeprefix("/").split(None, 1), "", ""
    return name.lower(), rest


def _seconds(text: str) -> float | None:
    try:
        seconds = 0 if text == "off" else float(text)
    except ValueError:
        return None
    return seconds if math.isfinite(seconds) else None


def _after(teams: list[events.TeamState], current: str | None) -> str:
    if not (ids := [team.team for team in teams]):
        raise ValueError("Nobody is racing.")
    return ids[(ids.index(current) + 1) % len(ids)] if current in ids else ids[0]


async def say(room: Room, text: str) -> None:
    """Under slow chat it waits its turn, so that the line need not be typed again."""
    while True:
        try:
            await room.chat(text)
            return
        except RateLimited as error:
            if not (room.slow and error.retry_after):
                raise
            await asyncio.sleep(error.retry_after)
