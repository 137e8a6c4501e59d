"""What a room with rounds can be asked over HTTP. Each function is the `run` of a `Query`."""

from msgspec.structs import replace

from sweeproom.engine.codec import Cause
from sweeproom.modes.rounds import views
from sweeproom.modes.rounds.events import RoundEvent
from sweeproom.modes.rounds.history.round_log import no_round
from sweeproom.modes.rounds.mode import RoundsTurn, pay_for_boards
from sweeproom.modes.rounds.state import RoundRecord
from sweeproom.protocol.frames import encode
from sweeproom.protocol.incoming import NewSeat, Team
from sweeproom.protocol.race import Boards, SeatCreated, TeamBoard
from sweeproom.protocol.replies import RoundList
from sweeproom.refusal import Refusal
from sweeproom.rooms.mode import Play
from sweeproom.rooms.seats import powers, seating
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.seats.events import Seat, Seated


def show_room(turn: RoundsTurn, caller: Caller) -> bytes:
    """Encoded here, since that is heavy for a big board."""
    seating.check_may_look(turn.state, caller)
    pay_for_boards(turn, caller.limits, 1)
    seen, fields = turn.mode.seen_by(turn.state, seating.seat_id(turn.state, caller))
    return encode(views.room_view(seen, turn.presence, fields))


def show_boards(turn: RoundsTurn, caller: Caller) -> bytes:
    state = turn.state
    seating.check_may_look(state, caller)
    turn.mode.check_may_follow(state, seating.seat_id(state, caller), None)
    teams = state.current_race.teams
    pay_for_boards(turn, caller.limits, len(teams))
    boards = [TeamBoard(id, team.game.view) for id, team in teams.items()]
    return encode(Boards(state.record.number, boards))


def list_rounds(turn: RoundsTurn, caller: Caller) -> RoundList:
    seating.check_may_look(turn.state, caller)
    return views.round_list(turn.state, turn.services.options.keep_rounds)


def ended_round(turn: RoundsTurn, caller: Caller, *, number: int) -> RoundRecord:
    state = turn.state
    seating.check_may_look(state, caller)
    if number == state.record.number and not state.record.result:
        raise Refusal("round_unfinished", f"Round {number} is not over yet. Ask when it is.")
    for record in state.ended_records(turn.services.options.keep_rounds):
        if record.number == number:
            return record
    raise no_round(number)


def give_seat(turn: RoundsTurn, caller: Caller, *, wanted: NewSeat) -> SeatCreated:
    asker = seating.seat_to_act(turn.room, turn.state, caller)
    turn.mode.check_may_give_seats()
    powers.require_powers(turn.state, asker, "hand out seats")
    seat, token = seating.new_seat(turn.state.seats_made + 1, wanted.name, wanted.role)
    add_seat(turn, caller, replace(seat, handed_out=True), wanted.team, placed_by=asker)
    return SeatCreated(seat.id, token)


def add_seat(
    turn: RoundsTurn, caller: Caller, seat: Seat, team: str | None, placed_by: Seat
) -> None:
    seated = Seated(Cause(seat.id, turn.now), seat)
    placing: list[RoundEvent] = []
    if team is not None:  # on a copy first, so that a refusal leaves no seat behind
        trial = turn.state.copy()
        trial.apply(seated, turn.entry)
        play = Play(turn, placed_by, seated.cause, caller.limits)
        placing += turn.mode.switch_team(trial, Team(team=team, player=seat.id), play)
    turn.charges.charge(caller.limits, "new seats")
    turn.make_room(seat, caller.limits)
    for event in (seated, *placing):
        turn.record(event)
