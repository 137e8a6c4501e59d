"""Putting an HTTP request to a room, and turning its answer into a response."""

import asyncio
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from sweeproom.protocol.outgoing import Error
from sweeproom.rooms.requests import (
    Answer,
    GetBanReach,
    GetBoards,
    GetRoom,
    GiveSeat,
    HttpMessage,
    ListRounds,
)
from sweeproom.web.context import Context
from sweeproom.web.http.responses import error_response, json_response


def new_answer() -> asyncio.Future[Any]:
    return asyncio.get_running_loop().create_future()


async def ask_room(
    request: Request,
    asked: HttpMessage | GetRoom | GetBanReach | ListRounds | GiveSeat | GetBoards,
    status: int = 200,
) -> Response:
    await Context.of(request).registry.submit(request.path_params["room"], asked)
    return await response_to(request, asked.answer, status)


async def response_to(request: Request, answer: Answer, status: int = 200) -> Response:
    if isinstance(reply := await answer, Error):
        return error_response(request, reply)
    return json_response(reply, status)
