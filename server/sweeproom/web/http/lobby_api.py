"""The routes by which people get in: the lobby, QR codes, and codes that move a seat."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sweeproom.protocol.decoding import read_body
from sweeproom.protocol.frames import encode
from sweeproom.protocol.lobby import LobbyRoom, LobbyRooms, Redemption
from sweeproom.refusal import Refusal
from sweeproom.rooms import queries
from sweeproom.web.context import Context
from sweeproom.web.http import codes
from sweeproom.web.http.bodies import small_body
from sweeproom.web.http.responses import json_response
from sweeproom.web.http.room_requests import Address, ask, respond

_PICTURE_HEADERS = {
    "Cache-Control": "private, no-cache",
    "Content-Security-Policy": "default-src 'none'",
    "X-Content-Type-Options": "nosniff",
}


async def show_lobby(request: Request) -> Response:
    context = Context.admitting(request)
    if context.options.no_lobby:
        raise Refusal("not_found", "This server has no lobby.")
    await context.registry.ready()
    base, rooms = context.base_url(request), []
    for entry in await context.services.lobby.entries():
        address = Address.stored_as(entry.room)
        link, title = address.link(base), context.for_strangers(request, entry.title)
        rooms.append(LobbyRoom(address.id, link, title, entry.mode, entry.online, entry.status))
    return json_response(encode(LobbyRooms(rooms)))


async def show_qr_code(request: Request) -> Response:
    """It needs no token, even in a closed room: a picture is fetched without one."""
    codes.charge(request)
    link = codes.short(Address.of(request).link(codes.base_url(request)))
    await ask(request, queries.title)  # which refuses if there is no such room
    picture = await codes.qr_code(link)
    return Response(picture, 200, _PICTURE_HEADERS, "image/svg+xml")


async def offer_seat(request: Request) -> Response:
    codes.charge(request)
    link = codes.short(Address.of(request).link(codes.base_url(request)))
    code, expires_at = await ask(request, queries.offer_seat)
    return await codes.offer(f"{link}#seat=", code, expires_at)


async def redeem_code(request: Request) -> Response:
    codes.charge(request)
    code = read_body(Redemption, await small_body(request)).code
    return await respond(request, partial(queries.redeem_code, code=code))


def _routes_under(path: str) -> list[Route]:
    return [
        Route(f"{path}/qr.svg", show_qr_code),
        Route(f"{path}/transfers", offer_seat, methods=["POST"]),
        Route(f"{path}/transfers/redeem", redeem_code, methods=["POST"]),
    ]


ROUTES = [
    Route("/api/lobby", show_lobby),
    *_routes_under("/api/rooms/{room}"),
    *_routes_under("/api/worlds/{world}"),
]
