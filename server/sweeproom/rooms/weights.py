"""How much work a turn may be, in cells, so that only a heavy one waits for the worker thread."""

from collections.abc import Sequence
from typing import assert_never

from sweeproom.engine.actor import MOST_REQUESTS
from sweeproom.engine.deadlines import Due
from sweeproom.modes.rounds.events import Began, Event, Laid, Moved, Opened, Started, Teamed
from sweeproom.modes.rounds.settings import size_asked
from sweeproom.modes.rounds.state import RoomState
from sweeproom.protocol import incoming
from sweeproom.protocol.incoming import Cursor, Flag, Ping, Point
from sweeproom.protocol.outgoing import Error
from sweeproom.rooms import requests
from sweeproom.rooms.requests import HttpMessage, Request, SocketMessage
from sweeproom.rooms.seats.powers import HostMessage
from sweeproom.rooms.seats.rules import SeatMessage
from sweeproom.rules.board.grid import EXPLODED
from sweeproom.workers.thread import LIGHT

_FEW_RUNS = 100
_NOT_A_NUMBER = ("0", EXPLODED)


def of_requests(state: RoomState, batch: Sequence[Request]) -> int:
    """The cells of the biggest board that deciding these may go over."""
    weight, cells = 0, state.setup.rows * state.setup.cols
    for request in batch:
        match request:
            case SocketMessage() | HttpMessage():
                if (own := _of_message(request.message, state, cells)) > weight:
                    weight = own
            case requests.Join() | requests.GetRoom() | Due():
                weight = max(weight, cells)
            case requests.GetBoards():
                weight = max(weight, cells * len(state.teams))
            case (
                requests.Disconnect()
                | requests.Identified()
                | requests.Gossip()
                | requests.ListRounds()
                | requests.GetRound()
                | requests.GiveSeat()
                | requests.GetBanReach()
                | requests.GetTitle()
                | requests.OfferSeat()
                | requests.RedeemCode()
            ):
                pass
            case _:
                assert_never(request)
    return weight


def of_events(state: RoomState, events: Sequence[Event]) -> int:
    weight = 0
    for event in events:
        if isinstance(event, Began):
            weight = max(weight, event.setup.cells)
        elif isinstance(event, Laid | Started | Opened | Teamed) or (
            isinstance(event, Moved) and len(event.outcome.cells) > _FEW_RUNS
        ):
            weight = max(weight, state.setup.cells)
    return weight


def _of_message(message: incoming.Message | Error, state: RoomState, cells: int) -> int:
    match message:
        case incoming.Reveal():
            if cells <= LIGHT:
                return 0
            return 0 if _opens_one_cell(state, message.row, message.col) else cells
        case Flag() | Cursor() | Point() | Ping() | Error():
            return 0
        case (
            incoming.Chord()
            | incoming.Hint()
            | incoming.Team()
            | incoming.Start()
            | incoming.Follow()
        ):
            return cells
        case incoming.Restart():
            return max(cells, size_asked(message.settings) if message.settings else 0)
        case _ if isinstance(message, SeatMessage | HostMessage):
            return 0
        case _:
            assert_never(message)


def _opens_one_cell(state: RoomState, row: int, col: int) -> bool:
    """With no flood, and no ending, even in a whole batch of such reveals."""
    field = state.round.minefield
    if not (field and 0 <= row < field.rows and 0 <= col < field.cols):
        return False
    left = (
        min((team.game.left for team in state.race.teams.values()), default=0)
        if state.race
        else state.round.left
    )
    return field.faces[row][col] not in _NOT_A_NUMBER and left > MOST_REQUESTS
