"""How much work a turn may be, in cells, so that a heavy one stays off the event loop."""

from collections.abc import Sequence

from sweeproom.protocol import incoming
from sweeproom.rooms.model.events import Began, Event
from sweeproom.rooms.model.settings import size_asked
from sweeproom.rooms.model.state import RoomState
from sweeproom.rooms.requests import HttpMessage, Request, SocketMessage


def of_requests(state: RoomState, batch: Sequence[Request]) -> int:
    cells = state.setup.cells
    for request in batch:
        message = request.message if isinstance(request, (SocketMessage, HttpMessage)) else None
        if isinstance(message, incoming.Restart) and message.settings:
            cells = max(cells, size_asked(message.settings))
    return cells


def of_events(state: RoomState, events: Sequence[Event]) -> int:
    return max([state.setup.cells, *(e.setup.cells for e in events if isinstance(e, Began))])
