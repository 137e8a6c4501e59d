"""Links as QR codes, and the one-use codes that carry a seat or a player to another device."""

import asyncio
import re
from base64 import b64encode
from io import BytesIO

from starlette.requests import Request
from starlette.responses import Response

from sweeproom.protocol.frames import encode
from sweeproom.protocol.lobby import SeatCode
from sweeproom.refusal import Refusal
from sweeproom.web.context import Context
from sweeproom.web.http.responses import json_response

_LONGEST_LINK = 400  # a denser code is slow to make, and hard to scan
_BASE = re.compile(r"(https?://[^/]+)(/[^?#\s]*)?")


def charge(request: Request) -> None:
    Context.admitting(request).limits(request).spend("QR codes and seat codes")


def base_url(request: Request) -> str:
    """Only the page knows of a sub-path that a proxy has stripped, so it may give its own."""
    context = Context.of(request)
    if context.options.public_url or not (given := request.query_params.get("base")):
        return context.base_url(request)
    parts = _BASE.fullmatch(given)
    if not (parts and context.knows_origin(request, parts[1].lower())):
        raise Refusal("bad_message", "`base` must be an address on this server.", field="base")
    return given.rstrip("/")


def short(link: str) -> str:
    if len(link) > _LONGEST_LINK:
        raise Refusal("too_large", "The link is too long for a QR code.")
    return link


async def offer(link: str, code: str, expires_at: int) -> Response:
    """The code follows `link`, in its fragment. A browser sends none, so no log can keep it."""
    picture = b64encode(await qr_code(link + code)).decode()
    offered = SeatCode(code, expires_at, link + code, f"data:image/svg+xml;base64,{picture}")
    return json_response(encode(offered), 201)


async def qr_code(link: str) -> bytes:
    return await asyncio.to_thread(_svg, link)


def _svg(text: str) -> bytes:
    import segno  # late, as many servers never need it

    picture = BytesIO()
    # White behind it, or no camera would read it on a dark page.
    segno.make_qr(text, error="m").save(picture, "svg", light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue()
