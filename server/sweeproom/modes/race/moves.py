"""A move in a race: co-op's rules on one team's board, while that team may play."""

import math
import re
from collections.abc import Iterator

from msgspec.structs import replace

from sweeproom.modes import coop
from sweeproom.modes.race import ranks
from sweeproom.modes.race.followers import view
from sweeproom.modes.rounds.events import Moved, Raced, RoundEvent
from sweeproom.modes.rounds.state import RoundsState
from sweeproom.phrases import phrase
from sweeproom.protocol.incoming import Chord, Flag, Reveal
from sweeproom.refusal import Refusal
from sweeproom.rooms.mode import Play
from sweeproom.rooms.seats.roster import GUEST
from sweeproom.rules.board import grid
from sweeproom.rules.board.grid import EXPLODED, MINE, WRONG_FLAG
from sweeproom.rules.board.round import Outcome

_OPENED = re.compile(f"[^{MINE}{WRONG_FLAG}]+")


def decide_move(
    state: RoundsState, asked: Reveal | Flag | Chord, play: Play
) -> Iterator[RoundEvent]:
    state.check_round(asked.round)
    id, cause = team_in_play(state, play), play.cause
    team = state.current_race.teams[id]
    if team.frozen_until:
        raise _too_early("Your team hit a mine, and is frozen", team.frozen_until - cause.at)
    for moved in coop.decide_move(view(state, id), asked, play):
        assert isinstance(moved, Moved), "the board was laid at the start"
        outcome, frozen_until = moved.outcome, None
        if outcome.status == "lost":
            outcome = _without_layout(outcome, team.game.flags)
        elif outcome.status == "playing" and grid.count(outcome.cells, EXPLODED):
            freeze = round(state.setup.freeze * 1000)
            frozen_until = cause.at + freeze if freeze else None
        yield Raced(cause, moved.seq, moved.action, moved.row, moved.col, outcome, id, frozen_until)
        if outcome.status != "playing":
            yield from ranks.if_decided(state, replace(cause, id=None))


def team_in_play(state: RoundsState, play: Play) -> str:
    race = state.current_race
    if play.seat.id == GUEST:
        raise Refusal(
            "forbidden",
            "The guest's seat is shared, so it cannot race.",
            advice="Send a racer's token as `Authorization: Bearer TOKEN`.",
        )
    if race.phase == "over":
        raise Refusal("round_over", "This race is over. Restart to race again.")
    if race.phase == "lobby":
        raise Refusal("too_early", "The race has not been started yet.")
    if (id := race.team_of.get(play.seat.id)) is None:
        advice = "Keep a socket open, or post `ready` in the lobby to play over HTTP."
        message = "You are not in this race. You can join the next one."
        raise Refusal("forbidden", message, phrase("race_not_in"), advice=advice)
    if race.phase == "countdown":
        raise _too_early("The race has not begun", (race.starts_at or 0) - play.cause.at)
    if (game := race.teams[id].game).over:
        raise Refusal("round_over", f"Your team has {game.status}. The others are still racing.")
    return id


def _too_early(why: str, wait: int) -> Refusal:
    return Refusal("too_early", f"{why}. Wait {math.ceil(wait / 1000)} s.", retry_after=wait / 1000)


def _without_layout(lost: Outcome, flags: int) -> Outcome:
    """A lost board shows neither its mines nor its wrong flags, as others are still racing."""
    cells = [
        (row, col + match.start(), match[0])
        for row, col, text in lost.cells
        for match in _OPENED.finditer(text)
    ]
    return replace(lost, cells=cells, flags=flags)
