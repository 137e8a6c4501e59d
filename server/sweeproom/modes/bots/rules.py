"""When a bot may be added, and what it does with what its team can see."""

from msgspec.structs import replace

from sweeproom.modes.race.followers import view
from sweeproom.modes.rounds.jobs import LONG_JOB
from sweeproom.modes.rounds.mode import RoundsTurn
from sweeproom.modes.rounds.queries import add_seat
from sweeproom.modes.rounds.state import RoundsState
from sweeproom.phrases import phrase
from sweeproom.protocol import incoming
from sweeproom.protocol.incoming import NewBot, Speed
from sweeproom.protocol.race import BotAdded
from sweeproom.refusal import Refusal
from sweeproom.rooms.seats import powers, seating
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.seats.roster import GUEST
from sweeproom.rules.board.grid import FLAG
from sweeproom.solver.hints import Hint

SECONDS_PER_MOVE: dict[Speed, float] = {"slow": 2.0, "medium": 1.0, "fast": 0.4}
MOST_BOTS = 8  # in a room
MOST_CELLS = LONG_JOB  # each move sends the whole board to the solver


def add_bot(turn: RoundsTurn, caller: Caller, *, wanted: NewBot) -> BotAdded:
    """The `run` of a `Query`. Nobody ever learns the bot's token."""
    state, speed = turn.state, wanted.speed
    asker = seating.seat_to_act(turn.room, state, caller)
    turn.mode.check_may_give_seats()
    powers.require_stand_in(state, asker, turn.presence.online, "add a bot")
    if asker.id == GUEST:
        raise Refusal("forbidden", "Only someone with a seat of their own may add a bot.")
    if state.race and state.race.is_on:
        raise Refusal(
            "forbidden",
            "A bot cannot join a race that is on. Wait until it is over.",
            phrase("bot_race_on"),
        )
    if state.setup.cells > MOST_CELLS:
        raise Refusal(
            "forbidden",
            f"A bot plays boards of at most {MOST_CELLS:,} cells.",
            phrase("bot_most_cells", count=MOST_CELLS),
        )
    if sum(seat.bot is not None for seat in state.seats.values()) >= MOST_BOTS:
        raise Refusal("room_full", f"A room takes at most {MOST_BOTS} bots. Remove one first.")
    seat, _ = seating.new_seat(state.seats_made + 1, f"{speed.capitalize()} bot", "player")
    seat = replace(seating.claimed(seat), bot=speed)
    add_seat(turn, caller, seat, wanted.team, placed_by=seat)  # as a stand-in may not place others
    return BotAdded(seat.id)


def board_to_play(state: RoundsState, seat: str) -> RoundsState | None:
    """The room as its team sees it, if the bot may move now. The first dig is left to people."""
    seen = state
    if state.race:
        if not (team := state.race.team_of.get(seat)) or state.race.teams[team].frozen_until:
            return None
        seen = view(state, team)
    return seen if seen.round.status == "playing" and state.seats[seat].role == "player" else None


def has_people_racing(state: RoundsState) -> bool:
    """They may be offline. One that plays over HTTP does not count, as it is never out."""
    if not ((race := state.race) and race.is_on):
        return False
    racers = [
        s for s in map(state.seats.__getitem__, race.team_of) if not (s.by_http or s.unclaimed)
    ]
    is_in_play = any(not race.teams[race.team_of[seat.id]].game.over for seat in racers)
    return is_in_play and not all(seat.bot for seat in racers)


def may_guess(state: RoundsState, seat: str, people: frozenset[str]) -> bool:
    """Only when it risks no lives of the `people` who are online."""
    if not state.race:
        return False
    team_of = state.race.team_of
    return all(team_of.get(person) != team_of.get(seat) for person in people)


def move_for(hint: Hint, seen: RoundsState) -> incoming.Reveal | incoming.Flag:
    row, col, round = hint.row, hint.col, seen.record.number
    if hint.kind == "mine" or seen.round.view[row][col] == FLAG:
        return incoming.Flag(row=row, col=col, round=round, on=hint.kind == "mine")
    return incoming.Reveal(row=row, col=col, round=round)
