"""The operator's HTTP routes."""

import re

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sweeproom import clock
from sweeproom.modes.endless import world_list as world_listing
from sweeproom.modes.endless.events import PREFIX
from sweeproom.modes.rounds import room_list
from sweeproom.protocol.admin import ServerStatus
from sweeproom.protocol.decoding import read_body
from sweeproom.protocol.frames import encode
from sweeproom.protocol.incoming import NewNotice
from sweeproom.protocol.outgoing import Notice
from sweeproom.protocol.replies import Ok
from sweeproom.protocol.visible import is_visible
from sweeproom.refusal import Refusal
from sweeproom.version import __version__
from sweeproom.web.context import Context
from sweeproom.web.http.bodies import small_body
from sweeproom.web.http.responses import json_response
from sweeproom.web.http.rounds_api import whole_number

USUAL_PAGE, LONGEST_PAGE = 100, 1000


async def list_rooms(request: Request) -> Response:
    registry = for_operator(request).registry
    return json_response(encode(await room_list.list_rooms(registry, *_page_asked(request))))


async def list_worlds(request: Request) -> Response:
    registry = for_operator(request).registry
    return json_response(encode(await world_listing.list_worlds(registry, *_page_asked(request))))


async def delete_room(request: Request) -> Response:
    return await _delete(request, request.path_params["room"], "")


async def delete_world(request: Request) -> Response:
    return await _delete(request, request.path_params["world"], PREFIX)


async def send_notice(request: Request) -> Response:
    context = for_operator(request)
    text = read_body(NewNotice, await small_body(request)).text
    if not is_visible(text):
        raise Refusal("bad_message", "That text would show as nothing.", field="text")
    await context.registry.broadcast(encode(Notice(text, clock.now())))
    return json_response(encode(Ok()))


async def show_status(request: Request) -> Response:
    context = for_operator(request)
    services, failure, unreported = context.services, None, None
    try:
        await context.registry.check()
        async with context.registry.using_store():
            unreported = len(await services.store.marked())
    except Refusal as refusal:
        failure = services.store_health.failure or refusal.message
    status = ServerStatus(
        version=__version__,
        started_at=services.started_at,
        store=str(services.store),
        failure=failure,
        connections=sum(len(room.presence.seat_of) for room in context.registry.rooms.values()),
        rooms=len(context.registry.rooms),
        unreported=unreported,
        warnings=list(reversed(services.warnings.lines)),
    )
    return json_response(encode(status))


ROUTES = [
    Route("/api/admin/status", show_status),
    Route("/api/admin/rooms", list_rooms),
    Route("/api/admin/rooms/{room}", delete_room, methods=["DELETE"]),
    Route("/api/admin/worlds", list_worlds),
    Route("/api/admin/worlds/{world}", delete_world, methods=["DELETE"]),
    Route("/api/admin/notice", send_notice, methods=["POST"]),
]


def _page_asked(request: Request) -> tuple[str, int, str]:
    if not re.fullmatch(
        "[a-z0-9-]{0,40}", part := request.query_params.get("q", "").strip().lower()
    ):
        part = "_"  # which is in no id either
    limit = whole_number("limit", request.query_params.get("limit") or str(USUAL_PAGE), least=1)
    return request.query_params.get("after", "").lower(), min(limit, LONGEST_PAGE), part


async def _delete(request: Request, id: str, prefix: str) -> Response:
    context = for_operator(request)
    await context.registry.delete(id, prefix)
    context.services.audit.write("room_deleted", room=prefix + id.lower(), **context.asker(request))
    return Response(status_code=204)


def for_operator(request: Request) -> Context:
    """On a server that has an admin token, the gate has turned everyone else away."""
    if not request.scope.get("sweeproom.operator"):
        raise HTTPException(404)
    return Context.admitting(request)
