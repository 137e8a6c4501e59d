"""The HTTP routes for filling a room and running a race: seats, bots, boards and a series."""

from collections.abc import Callable
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sweeproom.modes.bots import rules as bot_rules
from sweeproom.modes.rounds import queries
from sweeproom.modes.rounds.history.series_results import as_csv, series_now
from sweeproom.protocol.decoding import read_body, read_name
from sweeproom.protocol.frames import encode
from sweeproom.protocol.incoming import NewBot, NewSeat
from sweeproom.protocol.race import SeriesResults
from sweeproom.web.context import Context
from sweeproom.web.http.bodies import optional_body, small_body
from sweeproom.web.http.responses import json_response
from sweeproom.web.http.room_requests import Address, ask, respond
from sweeproom.workers.thread import sized

_CELLS_PER_STANDING = 20  # that take about as long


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


async def show_series(request: Request) -> Response:
    return json_response(await _series_as(encode, request))


async def download_series(request: Request) -> Response:
    file = await _series_as(lambda series: as_csv(series).encode(), request)
    saved_as = f'attachment; filename="{Address.of(request).id}-series.csv"'
    return Response(file, headers={"Content-Disposition": saved_as}, media_type="text/csv")


async def _series_as(write: Callable[[SeriesResults], bytes], request: Request) -> bytes:
    context = Context.admitting(request)
    async with (limits := context.limits(request)).queue("series"):
        now = await ask(request, series_now)
        async with context.registry.using_store():
            pages = await context.services.store.read_pages(Address.of(request).id, now.stored_keys)
            weight = _CELLS_PER_STANDING * len(now.races) * len(now.series.rows)
            return await sized(weight, lambda: write(now.with_results(pages.found)), limits)


ROUTES = [
    Route("/api/rooms/{room}/seats", give_seat, methods=["POST"]),
    Route("/api/rooms/{room}/bots", add_bot, methods=["POST"]),
    Route("/api/rooms/{room}/boards", show_boards),
    Route("/api/rooms/{room}/series", show_series),
    Route("/api/rooms/{room}/series.csv", download_series),
]
