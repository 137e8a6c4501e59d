"""The HTTP routes for filling a room and running a race: seats, bots, and every board."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sweeproom.modes.bots import rules as bot_rules
from sweeproom.modes.rounds import queries
from sweeproom.protocol.decoding import read_body, read_name
from sweeproom.protocol.incoming import NewBot, NewSeat
from sweeproom.web.context import Context
from sweeproom.web.http.bodies import optional_body, small_body
from sweeproom.web.http.room_requests import respond


async def give_seat(request: Request) -> Response:
    Context.admitting(request)
    wanted = read_body(NewSeat, await optional_body(request))
    read_name(wanted.name)
    return await respond(request, partial(queries.give_seat, wanted=wanted), 201)


async def add_bot(request: Request) -> Response:
    Context.admitting(request)
    wanted = read_body(NewBot, await small_body(request) or b"{}")
    return await respond(request, partial(bot_rules.add_bot, wanted=wanted), 201)


async def show_boards(request: Request) -> Response:
    return await respond(request, queries.show_boards)


ROUTES = [
    Route("/api/rooms/{room}/seats", give_seat, methods=["POST"]),
    Route("/api/rooms/{room}/bots", add_bot, methods=["POST"]),
    Route("/api/rooms/{room}/boards", show_boards),
]
