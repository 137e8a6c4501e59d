"""The HTTP API."""

from collections.abc import Callable
from functools import partial

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import Response

from sweeproom.modes.rounds import queries
from sweeproom.protocol.decoding import read_message, read_new_room
from sweeproom.protocol.frames import encode
from sweeproom.protocol.replies import Ok, RoomCreated
from sweeproom.rooms.queries import ban_reach
from sweeproom.specs.asyncapi import asyncapi
from sweeproom.specs.openapi import openapi
from sweeproom.web.callers import caller_of
from sweeproom.web.context import Context
from sweeproom.web.gate import access
from sweeproom.web.gate.passwords import Access
from sweeproom.web.http.bodies import json_body
from sweeproom.web.http.responses import json_response
from sweeproom.web.http.room_requests import play, respond
from sweeproom.workers.thread import paid, sized


async def create_room(request: Request) -> Response:
    context = Context.admitting(request)
    await access.require(request, Access.CREATE)
    limits = context.limits(request)
    async with json_body(request, context) as body:
        limits.spend("new rooms")
        settings = await sized(len(body), lambda: read_new_room(body), limits)
        id, token = await context.boards.create(
            context.registry, settings, await caller_of(request)
        )
    context.services.audit.write("room_created", room=id, **context.asker(request))
    base = context.base_url(request)
    created = RoomCreated(id, f"{base}/r/{id}", f"ws{base.removeprefix('http')}/ws/{id}", token)
    return json_response(encode(created), 201)


async def show_room(request: Request) -> Response:
    return await respond(request, queries.show_room)


async def show_ban_reach(request: Request) -> Response:
    return await respond(request, partial(ban_reach, player=request.path_params["seat"]))


async def make_move(request: Request) -> Response:
    context = Context.admitting(request)
    async with json_body(request, context) as body:
        message = await sized(len(body), lambda: read_message(body), context.limits(request))
        return await play(request, message)


async def healthz(request: Request) -> Response:
    return json_response(encode(Ok()))


async def readyz(request: Request) -> Response:
    await Context.of(request).registry.check()
    return await healthz(request)


async def metrics(request: Request) -> Response:
    context = Context.of(request)
    figures = paid(partial(generate_latest, context.metrics.registry), context.limits(request))
    return Response(figures, media_type=CONTENT_TYPE_LATEST)


async def openapi_spec(request: Request) -> Response:
    return _spec(request, openapi)


async def asyncapi_spec(request: Request) -> Response:
    return _spec(request, asyncapi)


def _spec(request: Request, make: Callable[[str], object]) -> Response:
    context = Context.of(request)
    base = context.base_url(request)
    return json_response(paid(lambda: encode(make(base)), context.limits(request)))
