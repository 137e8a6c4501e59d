"""The HTTP routes for ended rounds and board files."""

import re
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sweeproom import clock
from sweeproom.formats.reader import named_format, named_reading, read_board
from sweeproom.modes.daily import rules as daily
from sweeproom.modes.rounds import queries
from sweeproom.modes.rounds.history.export import export
from sweeproom.modes.rounds.state import RoundRecord
from sweeproom.modes.rounds.welcomes import sending_charge
from sweeproom.protocol.frames import encode
from sweeproom.refusal import Refusal
from sweeproom.web.context import Context
from sweeproom.web.http.bodies import raw_body
from sweeproom.web.http.responses import json_response
from sweeproom.web.http.room_requests import Address, ask, respond
from sweeproom.web.switches import is_on
from sweeproom.workers.thread import billed, sized

USUAL_PAGE, LONGEST_PAGE = 200, 1000


async def list_rounds(request: Request) -> Response:
    return await respond(request, queries.list_rounds)


async def show_round(request: Request) -> Response:
    context, room, record = await _ended_round(request)
    history, limits = context.boards.history, context.limits(request)
    if until := daily.withheld_until(record, clock.now()):
        ended = daily.without_layout((await history.summarize(room, record, limits)).ended, until)
    else:
        ended = await history.ended_round(room, record, limits)
    if charge := sending_charge(ended.rows * ended.cols):
        limits.spend("board cells", charge)
    return json_response(await sized(charge, lambda: encode(ended), limits))


async def list_moves(request: Request) -> Response:
    after = whole_number("after", request.query_params.get("after", "0"))
    limit = whole_number("limit", request.query_params.get("limit", str(USUAL_PAGE)), least=1)
    team, limits = request.query_params.get("team"), Context.of(request).limits(request)
    async with limits.queue("moves"):  # or many pages would each take a step between two turns
        context, room, record = await _ended_round(request)
        daily.check_layout_is_public(record, clock.now())
        page = await context.boards.history.moves(
            room, record, after, min(limit, LONGEST_PAGE), team, limits
        )
        return json_response(billed(lambda: encode(page), limits))


async def export_board(request: Request) -> Response:
    format = named_format(request.query_params.get("format") or "rows")
    opened = is_on(request, "opened")
    context, room, record = await _ended_round(request)
    daily.check_layout_is_public(record, clock.now())
    limits = context.limits(request)
    limits.check_work()
    ended = (await context.boards.history.summarize(room, record, limits)).ended
    file = await sized(
        ended.rows * ended.cols, lambda: export(ended, format, opened=opened), limits
    )
    name = f"{room}-{record.number}.{format if format in ('mbf', 'mine') else 'txt'}"
    return Response(
        file,
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
        media_type="application/octet-stream" if format == "mbf" else "text/plain",
    )


async def read_file(request: Request) -> Response:
    context = Context.admitting(request)
    name = request.query_params.get("format")
    format = named_reading(name) if name else None
    async with raw_body(request, context) as body:
        limits, most = context.limits(request), context.options.max_cells
        limits.spend("board cells", len(body))
        # A few bytes can stand for a board of any size.
        file = await sized(max(most, len(body)), lambda: read_board(body, most, format), limits)
        if (unpaid := len(file.board) * len(file.board[0]) - len(body)) > 0:
            limits.spend("board cells", unpaid)
    return json_response(encode(file))


ROUTES = [
    Route("/api/rooms/{room}/rounds", list_rounds),
    Route("/api/rooms/{room}/rounds/{n}", show_round),
    Route("/api/rooms/{room}/rounds/{n}/moves", list_moves),
    Route("/api/rooms/{room}/rounds/{n}/board", export_board),
    Route("/api/boards", read_file, methods=["POST"]),
]


async def _ended_round(request: Request) -> tuple[Context, str, RoundRecord]:
    context = Context.admitting(request)
    number = whole_number("round", request.path_params["n"])
    record = await ask(request, partial(queries.ended_round, number=number))
    return context, Address.of(request).id, record


def whole_number(name: str, text: str, least: int = 0) -> int:
    if not re.fullmatch("[0-9]{1,18}", text) or int(text) < least:
        raise Refusal("bad_message", f"`{name}` must be a whole number, {least} or more.")
    return int(text)
