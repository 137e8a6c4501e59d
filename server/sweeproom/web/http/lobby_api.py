"""The routes by which people get in: the lobby, QR codes, and codes that move a seat."""

import asyncio
import re
from base64 import b64encode
from functools import partial
from io import BytesIO

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sweeproom.protocol.decoding import read_body
from sweeproom.protocol.frames import encode
from sweeproom.protocol.lobby import LobbyRoom, LobbyRooms, Redemption, SeatCode
from sweeproom.refusal import Refusal
from sweeproom.rooms import queries
from sweeproom.web.context import Context
from sweeproom.web.http.bodies import small_body
from sweeproom.web.http.responses import json_response
from sweeproom.web.http.room_requests import Address, ask, respond

_LONGEST_LINK = 400  # a denser code is slow to make, and hard to scan
_BASE = re.compile(r"(https?://[^/]+)(/[^?#\s]*)?")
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
        link = address.link(base)
        rooms.append(
            LobbyRoom(address.id, link, entry.title, entry.mode, entry.online, entry.status)
        )
    return json_response(encode(LobbyRooms(rooms)))


async def show_qr_code(request: Request) -> Response:
    """It needs no token, even in a closed room: a picture is fetched without one."""
    _charge(request)
    link = _short_link(request)
    await ask(request, queries.title)  # which refuses if there is no such room
    picture = await asyncio.to_thread(_svg, link)
    return Response(picture, 200, _PICTURE_HEADERS, "image/svg+xml")


async def offer_seat(request: Request) -> Response:
    _charge(request)
    link = _short_link(request)
    code, expires_at = await ask(request, queries.offer_seat)
    url = f"{link}#seat={code}"  # a browser sends no fragment, so no log can keep it
    picture = b64encode(await asyncio.to_thread(_svg, url)).decode()
    offer = SeatCode(code, expires_at, url, f"data:image/svg+xml;base64,{picture}")
    return json_response(encode(offer), 201)


async def redeem_code(request: Request) -> Response:
    _charge(request)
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


def _charge(request: Request) -> None:
    Context.admitting(request).limits(request).spend("QR codes and seat codes")


def _short_link(request: Request) -> str:
    link = Address.of(request).link(_base_url(request))
    if len(link) > _LONGEST_LINK:
        raise Refusal("too_large", "The link is too long for a QR code.")
    return link


def _base_url(request: Request) -> str:
    """Only the page knows of a sub-path that a proxy has stripped, so it may give its own."""
    context = Context.of(request)
    if context.options.public_url or not (given := request.query_params.get("base")):
        return context.base_url(request)
    parts = _BASE.fullmatch(given)
    if not (parts and context.knows_origin(request, parts[1].lower())):
        raise Refusal("bad_message", "`base` must be an address on this server.", field="base")
    return given.rstrip("/")


def _svg(text: str) -> bytes:
    import segno  # late, as many servers never need it

    picture = BytesIO()
    # White behind it, or no camera would read it on a dark page.
    segno.make_qr(text, error="m").save(picture, "svg", light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue()
