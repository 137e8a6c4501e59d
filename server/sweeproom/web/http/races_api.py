"""The HTTP routes for filling a room and running a race: seats, bots, and every board."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sweeproom.protocol.decoding import read_body, read_name
from sweeproom.protocol.incoming import NewBot, NewSeat
from sweeproom.rooms.requests import GetBoards, GiveSeat
from sweeproom.web.callers import caller_of
from sweeproom.web.context import Context
from sweeproom.web.http.bodies import small_body
from sweeproom.web.http.room_requests import ask_room, new_answer


async def give_seat(request: Request) -> Response:
    Context.admitting(request)
    wanted = read_body(NewSeat, (await small_body(request)).strip() or b"{}")
    read_name(wanted.name)
    return await ask_room(request, GiveSeat(new_answer(), caller_of(request), wanted), 201)


async def add_bot(request: Request) -> Response:
    Context.admitting(request)
    wanted = read_body(NewBot, await small_body(request) or b"{}")
    return await ask_room(request, GiveSeat(new_answer(), caller_of(request), wanted), 201)


async def show_boards(request: Request) -> Response:
    Context.admitting(request)
    return await ask_room(request, GetBoards(new_answer(), caller_of(request)))


ROUTES = [
    Route("/api/rooms/{room}/seats", give_seat, methods=["POST"]),
    Route("/api/rooms/{room}/bots", add_bot, methods=["POST"]),
    Route("/api/rooms/{room}/boards", show_boards),
]
