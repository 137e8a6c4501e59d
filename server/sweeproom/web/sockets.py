"""`/ws/{room}`: from the handshake to a seat in a room."""

from starlette.websockets import WebSocket

from sweeproom.protocol.decoding import read_name
from sweeproom.refusal import Refusal
from sweeproom.rooms.requests import Join, Part
from sweeproom.web.asgi_link import AsgiLink
from sweeproom.web.connection import Connection, Link
from sweeproom.web.site import Site, bearer_token
from sweeproom.web.wire import EXTENSION

SUBPROTOCOL = "sweeproom.v1"
_TOKEN_PREFIX = "token."


async def play(websocket: WebSocket) -> None:
    site = Site.of(websocket)
    offered = websocket.scope.get("subprotocols", [])
    # Even a refusal is accepted first, because a browser cannot see why a handshake failed.
    await websocket.accept(SUBPROTOCOL if SUBPROTOCOL in offered else None)

    batch = _is_on(websocket, "batch")
    wire = (websocket.scope.get("extensions") or {}).get(EXTENSION)
    link: Link = wire["link"] if wire else AsgiLink(websocket, site.options, batch)
    connection = Connection(link, site.payer(websocket), site)
    connection.wants_cursors = _is_on(websocket, "cursors")
    if wire:
        wire["link"].attach(connection, batch)

    try:
        site.check_origin(websocket)
        name = websocket.query_params.get("name")
        name = read_name(name) if name else None
        join = Join(connection, _token(websocket, offered), name, _is_on(websocket, "watch"))
        with site.door.admitting(connection.payer.address):
            room = await site.registry.submit(websocket.path_params["room"], join)
            connection.inbox = room.inbox
            try:
                await link.pump(connection)
            finally:
                room.inbox.put(Part(connection))
    except Refusal as refusal:
        connection.turn_away(refusal)
        await link.pump(connection)


def _is_on(websocket: WebSocket, switch: str) -> bool:
    return websocket.query_params.get(switch, "").lower() in ("1", "true")


def _token(websocket: WebSocket, offered: list[str]) -> str | None:
    for subprotocol in offered:
        if subprotocol.startswith(_TOKEN_PREFIX):
            return subprotocol.removeprefix(_TOKEN_PREFIX)
    return bearer_token(websocket)
