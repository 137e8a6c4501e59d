"""The HTTP API."""

import asyncio

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import Response

from sweeproom.protocol.decoding import read_message, read_new_room
from sweeproom.protocol.frames import encode
from sweeproom.protocol.outgoing import Error, RoomCreated
from sweeproom.rooms.model.settings import DEFAULT, resolve, size_asked
from sweeproom.rooms.requests import Answer, Call, Look
from sweeproom.specs.asyncapi import asyncapi
from sweeproom.specs.openapi import openapi
from sweeproom.web.context import Site, bearer_token
from sweeproom.web.http.bodies import json_body
from sweeproom.web.http.responses import error_response, json_response
from sweeproom.workers.thread import sized


async def create_room(request: Request) -> Response:
    site = Site.admitting(request)
    payer = site.payer(request)
    async with json_body(request, site) as body:
        payer.spend("new rooms")
        settings = await sized(len(body), lambda: read_new_room(body))
        setup = await sized(
            size_asked(settings), lambda: resolve(settings, DEFAULT, site.options.max_cells)
        )
        payer.spend("board cells", setup.cells)
        id, token = await site.registry.create(settings.id, setup)
    base = site.base_url(request)
    created = RoomCreated(id, f"{base}/r/{id}", f"ws{base.removeprefix('http')}/ws/{id}", token)
    return json_response(encode(created), 201)


async def show_room(request: Request) -> Response:
    return await _ask(request, Site.admitting(request), Look(_answer()))


async def make_move(request: Request) -> Response:
    site = Site.admitting(request)
    async with json_body(request, site) as body:
        message = await sized(len(body), lambda: read_message(body))
        call = Call(_answer(), site.payer(request), bearer_token(request), message)
        return await _ask(request, site, call)


async def healthz(request: Request) -> Response:
    return json_response(encode({"status": "ok"}))


async def readyz(request: Request) -> Response:
    await Site.of(request).registry.check()
    return await healthz(request)


async def metrics(request: Request) -> Response:
    return Response(
        generate_latest(Site.of(request).metrics.registry), media_type=CONTENT_TYPE_LATEST
    )


async def openapi_spec(request: Request) -> Response:
    return json_response(encode(openapi(Site.of(request).base_url(request))))


async def asyncapi_spec(request: Request) -> Response:
    return json_response(encode(asyncapi(Site.of(request).base_url(request))))


def _answer() -> Answer:
    return asyncio.get_running_loop().create_future()


async def _ask(request: Request, site: Site, question: Call | Look) -> Response:
    await site.registry.submit(request.path_params["room"], question)
    reply = await question.answer
    return error_response(request, reply) if isinstance(reply, Error) else json_response(reply)
