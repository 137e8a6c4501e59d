"""`/ws/{room}` and `/ws/worlds/{world}`: from the handshake to a seat."""

import asyncio
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from sweeproom.protocol.decoding import read_name
from sweeproom.protocol.outgoing import Error
from sweeproom.refusal import Refusal
from sweeproom.rooms.requests import Disconnect, Join
from sweeproom.rooms.room import RoomKind
from sweeproom.web.callers import caller_of
from sweeproom.web.context import Context
from sweeproom.web.http.responses import error_response
from sweeproom.web.switches import is_on
from sweeproom.web.ws.asgi_link import AsgiLink
from sweeproom.web.ws.connection import EXTENSION, Connection, Link, Receiver
from sweeproom.web.ws.login import Identify, LoginCheck

SUBPROTOCOL = "sweeproom.v1"
TOKEN_PREFIX = "token."
_NOT_UPGRADED = Error(
    "upgrade_required",
    "This address takes only WebSockets. A proxy in front of the server must pass on the "
    "`Upgrade` and `Connection` headers.",
)


def routes(kind: RoomKind[Any]) -> list[BaseRoute]:
    path = kind.socket_path
    return [WebSocketRoute(path, partial(play, admission=kind)), Route(path, _require_upgrade)]


async def play(websocket: WebSocket, admission: RoomKind[Any] | Refusal) -> None:
    """Whatever refuses a socket earlier calls this too, with why."""
    context = Context.of(websocket)
    async with context.limits(websocket).queue("joins"):
        await asyncio.sleep(0)  # so that moves get a turn between those of a crowd
    batch = cursors = False
    try:
        batch = is_on(websocket, "batch")  # first, so that a refusal is framed as was asked
        cursors = is_on(websocket, "cursors")
        if not isinstance(admission, Refusal):
            context.check_origin(websocket)
            caller = await caller_of(websocket)
    except Refusal as refusal:
        admission = refusal
    offered = websocket.scope.get("subprotocols", [])
    # Even a refusal is accepted first, because a browser cannot see why a handshake failed.
    await websocket.accept(SUBPROTOCOL if SUBPROTOCOL in offered else None)

    direct = (websocket.scope.get("extensions") or {}).get(EXTENSION)
    link: Link = direct["link"] if direct else AsgiLink(websocket, context.options, batch)
    limits = context.limits(websocket)
    connection = Connection(link, limits, context, cursors=cursors)
    if direct:
        direct["link"].attach(connection, batch)

    try:
        if isinstance(admission, Refusal):
            raise admission
        name = websocket.query_params.get("name")
        name = read_name(name) if name else None
        watch = is_on(websocket, "watch")
        join = Join(connection, caller._replace(token=_token(offered, caller.token)), name, watch)
        connection.admin, connection.read = caller.admin, admission.read_message
    except Refusal as refusal:
        connection.turn_away(refusal)
        await link.pump(connection)
        return

    (id,), prefix = websocket.path_params.values(), admission.prefix
    stay = partial(
        _stay, link, connection, id, prefix, join, websocket.scope.get("sweeproom.identify")
    )
    if direct:
        direct["link"].continue_with(stay)
    else:
        await stay()


async def _stay(
    link: Link, connection: Connection, id: str, prefix: str, join: Join, identify: Identify | None
) -> None:
    context = connection.context
    try:
        with context.connections.admitting(connection.limits.address):
            room = await context.registry.submit(id, join, prefix)
            inbox: Receiver = room.inbox
            if identify and (identity := join.caller.identity):
                inbox = LoginCheck(connection, room.inbox, identity, identify)
            connection.inbox = inbox
            try:
                await link.pump(connection)
            finally:
                inbox.put(Disconnect(connection))
    except Refusal as refusal:
        connection.turn_away(refusal)
        await link.pump(connection)


async def _require_upgrade(request: Request) -> Response:
    context = Context.of(request)
    # A proxy that drops `Upgrade` still passes on the rest of the handshake.
    if "sec-websocket-key" in request.headers:
        context.proxies.warn_once(
            "A WebSocket arrived without its `Upgrade` or `Connection` header, so its player "
            "cannot join. Have the proxy pass both on, over HTTP/1.1."
        )
    response = error_response(request, _NOT_UPGRADED)
    response.headers.update({"Upgrade": "websocket", "Connection": "Upgrade"})
    return response


def _token(offered: list[str], bearer: str | None) -> str | None:
    for subprotocol in offered:
        if subprotocol.startswith(TOKEN_PREFIX):
            return subprotocol.removeprefix(TOKEN_PREFIX)
    return bearer
