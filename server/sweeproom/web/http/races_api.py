"""The HTTP routes for filling a room and running a race: seats, bots, and every board."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sweeproom.protocol.decoding import read_body, read_name
from sweeproom.protocol.incoming import NewBot, NewSeat
from sweeproom.protocol.outgoing import Error
from sweeproom.rooms.requests import Answer, GetBoards, GiveSeat
from sweeproom.web.callers import caller_of
from sweeproom.web.context import Context
from sweeproom.web.http.bodies import json_body, small_body
from sweeproom.web.http.responses import error_response, json_response
from sweeproom.workers.thread import sized


async def give_seat(request: Request) -> Response:
    context = Context.admitting(request)
    async with json_body(request, context) as body:
        wanted = await sized(len(body), lambda: read_body(NewSeat, body))
    read_name(wanted.name)
    limits = context.limits(request)
    asked = GiveSeat(_answer(), limits, caller_of(request, limits), wanted)
    return await _ask(request, context, asked, 201)


async def add_bot(request: Request) -> Response:
    context = Context.admitting(request)
    wanted = read_body(NewBot, await small_body(request) or b"{}")
    limits = context.limits(request)
    asked = GiveSeat(_answer(), limits, caller_of(request, limits), wanted)
    return await _ask(request, context, asked, 201)


async def show_boards(request: Request) -> Response:
    context = Context.admitting(request)
    return await _ask(request, context, GetBoards(_answer(), caller_of(request)), 200)


ROUTES = [
    Route("/api/rooms/{room}/seats", give_seat, methods=["POST"]),
    Route("/api/rooms/{room}/bots", add_bot, methods=["POST"]),
    Route("/api/rooms/{room}/boards", show_boards),
]


def _answer() -> Answer:
    return asyncio.get_running_loop().create_future()


async def _ask(
    request: Request, context: Context, asked: GiveSeat | GetBoards, status: int
) -> Response:
    await context.registry.submit(request.path_params["room"], asked)
    if isinstance(reply := await asked.answer, Error):
        return error_response(request, reply)
    return json_response(reply, status)
