"""Reading a request's body, within limits."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from starlette.requests import ClientDisconnect, Request

from sweeproom.limits.connections import SMALL_BODY
from sweeproom.phrases import phrase
from sweeproom.refusal import Refusal
from sweeproom.rules.board.setup import MAX_SIDE
from sweeproom.web.context import Context
from sweeproom.web.sizes import readable_size
from sweeproom.workers.thread import sized

_BYTE_ORDER_MARK = b"\xef\xbb\xbf"  # Windows editors put one before JSON


@asynccontextmanager
async def raw_body(request: Request, context: Context, most: int = 0) -> AsyncIterator[bytes]:
    """The body, counted against the server's memory until the block ends."""
    most = most or context.options.max_body_bytes
    announced = request.headers.get("content-length", "").lstrip("0")[:20]
    if announced.isdecimal():
        _check_length(int(announced), most)
    with context.connections.uploading(context.limits(request).address) as grown_to:
        received = bytearray()
        try:
            async for chunk in request.stream():
                received += chunk
                _check_length(len(received), most)
                grown_to(len(received))
        except ClientDisconnect:
            raise Refusal("bad_message", "The body was cut short. Send it again.") from None
        if not received and _lost_to_an_upgrade(request, announced):
            raise Refusal(
                "bad_message",
                "This server drops the body of a request that has an `Upgrade` header. "
                "Send it again as plain HTTP/1.1.",
            )
        body = bytes(received)
        del received
        yield body


@asynccontextmanager
async def json_body(request: Request, context: Context) -> AsyncIterator[bytes]:
    async with raw_body(request, context) as body:
        body = body.removeprefix(_BYTE_ORDER_MARK).strip() or b"{}"
        if len(body) > SMALL_BODY:
            check = partial(_check_shape, body, context.options.max_cells)
            await sized(len(body), check, context.limits(request))
        yield body


async def small_body(request: Request) -> bytes:
    """For a route that takes no board."""
    context = Context.of(request)
    async with raw_body(request, context, min(SMALL_BODY, context.options.max_body_bytes)) as body:
        return body.removeprefix(_BYTE_ORDER_MARK)


async def optional_body(request: Request) -> bytes:
    """A small one, which is `{}` if it is left out."""
    return (await small_body(request)).strip() or b"{}"


def _lost_to_an_upgrade(request: Request, announced: str) -> bool:
    """Stock uvicorn does that to `Upgrade: h2c`, and an empty body would mean the defaults."""
    has_body = bool(announced) or "transfer-encoding" in request.headers
    return has_body and "upgrade" in request.headers


def _check_length(length: int, most: int) -> None:
    if length > most:
        raise Refusal(
            "too_large", f"That is too big. This server takes at most {readable_size(most)}."
        )


def _check_shape(body: bytes, max_cells: int) -> None:
    """Only a board is this long. Parsing cannot be interrupted, so count its values first."""
    rows = body.count(b"[") + body.count(b"{")
    if rows > 2 * MAX_SIDE or body.count(b",") > max_cells + 2 * MAX_SIDE:
        raise Refusal(
            "bad_board",
            f"That holds too many values: a board has at most {max_cells:,} cells "
            f"and {MAX_SIDE:,} rows.",
            phrase("board_too_big", cells=max_cells, side=MAX_SIDE),
        )
