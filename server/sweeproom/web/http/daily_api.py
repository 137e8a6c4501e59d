"""The HTTP routes of the daily table."""

import reprlib

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sweeproom import clock
from sweeproom.modes.daily.rules import show_entry
from sweeproom.protocol.frames import encode
from sweeproom.protocol.players import UNNAMED
from sweeproom.refusal import Refusal
from sweeproom.rules.board import days
from sweeproom.web.callers import identity_of
from sweeproom.web.context import Context
from sweeproom.web.http.admin_api import for_operator
from sweeproom.web.http.responses import json_response
from sweeproom.web.http.room_requests import ask


async def show_table(request: Request) -> Response:
    context = Context.admitting(request)
    day = _day(request.query_params.get("date") or days.day_of(clock.now()))
    identity = await identity_of(request)
    async with context.registry.using_store():
        if identity:
            await context.services.players.settled(identity)
        table = await context.boards.daily.show(day, identity)
    if context.options.no_daily_table and not request.scope.get("sweeproom.operator"):
        table = replace(table, results=[], you=None, hidden=True)
    for result in table.results:
        result.names = [context.for_strangers(request, name, UNNAMED) for name in result.names]
    return json_response(encode(table))


async def show_tries(request: Request) -> Response:
    context = Context.admitting(request)
    entry = await ask(request, show_entry)
    async with context.limits(request).queue("tries"), context.registry.using_store():
        return json_response(encode(await context.boards.daily.tries(entry)))


async def remove_result(request: Request) -> Response:
    context = for_operator(request)
    day, id = _day(request.path_params["date"]), request.path_params["result"]
    async with context.registry.using_store():
        if not await context.boards.daily.remove(day, id):
            raise Refusal("not_found", f"The table of {day} has no result {reprlib.repr(id)}.")
    context.services.audit.write("result_removed", date=day, result=id, **context.asker(request))
    return Response(status_code=204)


ROUTES = [
    Route("/api/daily", show_table),
    Route("/api/rooms/{room}/tries", show_tries),
    Route("/api/admin/daily/{date}/{result}", remove_result, methods=["DELETE"]),
]


def _day(text: str) -> str:
    if not days.is_day(text):
        message = f"`date` must be a day such as 2026-12-25, not {reprlib.repr(text)}."
        raise Refusal("bad_message", message, field="date")
    return text
