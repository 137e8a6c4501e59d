"""A world's HTTP routes."""

import re
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sweeproom.modes.endless import creation, queries
from sweeproom.modes.endless.events import PREFIX
from sweeproom.modes.endless.mode import LEAST_VIEW
from sweeproom.protocol.decoding import read_body, read_world_message
from sweeproom.protocol.frames import encode
from sweeproom.protocol.replies import RoomCreated
from sweeproom.protocol.world import LONGEST_VIEW, NewWorld
from sweeproom.refusal import Refusal
from sweeproom.rules.endless.regions import FURTHEST, Region
from sweeproom.rules.endless.summaries import LEVELS
from sweeproom.web.callers import caller_of
from sweeproom.web.context import Context
from sweeproom.web.gate import access
from sweeproom.web.gate.passwords import Access
from sweeproom.web.http.api import show_ban_reach
from sweeproom.web.http.bodies import optional_body
from sweeproom.web.http.responses import json_response
from sweeproom.web.http.room_requests import ask, play, respond

USUAL_SIDE = 64


async def create_world(request: Request) -> Response:
    context = Context.admitting(request)
    await access.require(request, Access.CREATE)
    limits = context.limits(request)
    body = await optional_body(request)
    limits.spend("new rooms")
    id, token = await creation.create_world(
        context.registry,
        context.services.solvers,
        read_body(NewWorld, body),
        await caller_of(request),
    )
    context.services.audit.write("room_created", room=PREFIX + id, **context.asker(request))
    base = context.base_url(request)
    socket = f"ws{base.removeprefix('http')}/ws/worlds/{id}"
    return json_response(encode(RoomCreated(id, f"{base}/w/{id}", socket, token)), 201)


async def show_world(request: Request) -> Response:
    return await respond(request, queries.show_world)


async def show_cells(request: Request) -> Response:
    return await respond(request, partial(queries.show_cells, region=_paid_region(request)))


async def show_map(request: Request) -> Response:
    scale = _number(request, "scale", 1, range(1, 2 ** LEVELS[-1] + 1))
    if scale.bit_count() != 1:
        raise Refusal("bad_message", "`scale` must be a power of two: 1, 2, 4…", field="scale")
    tiles, level = _paid_region(request), scale.bit_length() - 1
    draw = await ask(request, partial(queries.show_map, tiles=tiles, level=level))
    async with Context.of(request).registry.using_store():
        return json_response(encode(await draw()))


async def make_move(request: Request) -> Response:
    Context.admitting(request)
    message = read_world_message(await optional_body(request))
    return await play(request, message)


ROUTES = [
    Route("/api/worlds", create_world, methods=["POST"]),
    Route("/api/worlds/{world}", show_world),
    Route("/api/worlds/{world}/cells", show_cells),
    Route("/api/worlds/{world}/map", show_map),
    Route("/api/worlds/{world}/moves", make_move, methods=["POST"]),
    Route("/api/worlds/{world}/players/{seat}/ban", show_ban_reach),
]


def _paid_region(request: Request) -> Region:
    """Of cells or of tiles. What is left out is such that the origin is in the middle."""
    sides, places = range(1, LONGEST_VIEW + 1), range(-FURTHEST, FURTHEST + 1)
    rows, cols = (_number(request, name, USUAL_SIDE, sides) for name in ("rows", "cols"))
    row = _number(request, "row", -(rows // 2), places)
    col = _number(request, "col", -(cols // 2), places)
    Context.admitting(request).limits(request).spend("viewed cells", max(rows * cols, LEAST_VIEW))
    return Region(row, col, rows, cols)


def _number(request: Request, name: str, usual: int, allowed: range) -> int:
    text = request.query_params.get(name) or str(usual)
    if not re.fullmatch("-?[0-9]{1,18}", text) or int(text) not in allowed:
        message = f"`{name}` must be a whole number from {allowed[0]:,} to {allowed[-1]:,}."
        raise Refusal("bad_message", message, field=name)
    return int(text)
