"""The HTTP routes of the daily table."""

import reprlib

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sweeproom import clock
from sweeproom.protocol.frames import encode
from sweeproom.refusal import Refusal
from sweeproom.rules.board import days
from sweeproom.web.context import Context
from sweeproom.web.http.admin_api import for_operator
from sweeproom.web.http.responses import json_response


async def show_table(request: Request) -> Response:
    context = Context.admitting(request)
    day = _day(request.query_params.get("date") or days.day_of(clock.now()))
    async with context.registry.using_store():
        table = await context.boards.daily.show(day, context.limits(request))
    return json_response(encode(table))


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
    Route("/api/admin/daily/{date}/{result}", remove_result, methods=["DELETE"]),
]


def _day(text: str) -> str:
    if not days.is_day(text):
        message = f"`date` must be a day such as 2026-12-25, not {reprlib.repr(text)}."
        raise Refusal("bad_message", message, field="date")
    return text
