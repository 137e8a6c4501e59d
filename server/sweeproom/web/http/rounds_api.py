"""The HTTP routes for ended rounds and board files."""

import asyncio
import re
from typing import cast

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sweeproom.formats.reading import named_format, read_board
from sweeproom.protocol.frames import encode
from sweeproom.protocol.outgoing import Error
from sweeproom.refusal import Code, Refusal
from sweeproom.rooms.history.exporting import export
from sweeproom.rooms.model.state import Chapter
from sweeproom.rooms.requests import ListRounds, Recall
from sweeproom.web.context import Site
from sweeproom.web.http.bodies import raw_body
from sweeproom.web.http.responses import error_response, json_response
from sweeproom.workers.thread import sized

USUAL_PAGE, LONGEST_PAGE = 200, 1000


async def list_rounds(request: Request) -> Response:
    site = Site.admitting(request)
    question = ListRounds(asyncio.get_running_loop().create_future())
    await site.registry.submit(request.path_params["room"], question)
    reply = await question.answer
    return error_response(request, reply) if isinstance(reply, Error) else json_response(reply)


async def show_round(request: Request) -> Response:
    site, room, chapter = await _ended_round(request)
    return json_response(encode(await site.history.summary(room, chapter)))


async def list_moves(request: Request) -> Response:
    after = _whole_number("after", request.query_params.get("after", "0"))
    limit = _whole_number("limit", request.query_params.get("limit", str(USUAL_PAGE)), least=1)
    site, room, chapter = await _ended_round(request)
    page = await site.history.moves(room, chapter, after, min(limit, LONGEST_PAGE))
    return json_response(encode(page))


async def export_board(request: Request) -> Response:
    format = named_format(request.query_params.get("format") or "rows")
    opened = _switch("opened", request.query_params.get("opened", "0"))
    site, room, chapter = await _ended_round(request)
    ended = (await site.history.recap(room, chapter)).summary
    file = await sized(ended.rows * ended.cols, lambda: export(ended, format, opened=opened))
    name = f"{room}-{chapter.number}.{format if format in ('mbf', 'mine') else 'txt'}"
    return Response(
        file,
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
        media_type="application/octet-stream" if format == "mbf" else "text/plain",
    )


async def read_file(request: Request) -> Response:
    site = Site.admitting(request)
    name = request.query_params.get("format")
    format = named_format(name) if name else None
    async with raw_body(request, site) as body:
        site.payer(request).spend("board cells", len(body))
        # A few bytes of a link can stand for several cells.
        file = await sized(5 * len(body), lambda: read_board(body, site.options.max_cells, format))
    return json_response(encode(file))


ROUTES = [
    Route("/api/rooms/{room}/rounds", list_rounds),
    Route("/api/rooms/{room}/rounds/{n}", show_round),
    Route("/api/rooms/{room}/rounds/{n}/moves", list_moves),
    Route("/api/rooms/{room}/rounds/{n}/board", export_board),
    Route("/api/boards", read_file, methods=["POST"]),
]


async def _ended_round(request: Request) -> tuple[Site, str, Chapter]:
    site = Site.admitting(request)
    number = _whole_number("round", request.path_params["n"])
    recall = Recall(asyncio.get_running_loop().create_future(), number)
    room = await site.registry.submit(request.path_params["room"], recall)
    chapter = await recall.answer
    if isinstance(chapter, Error):
        raise Refusal(
            cast(Code, chapter.code),
            chapter.message,
            retry_after=chapter.retry_after,
            advice=chapter.advice,
        )
    return site, room.id, chapter


def _switch(name: str, text: str) -> bool:
    if text.lower() not in ("0", "1", "false", "true"):
        raise Refusal("bad_message", f"`{name}` must be 1 or 0.")
    return text.lower() in ("1", "true")


def _whole_number(name: str, text: str, least: int = 0) -> int:
    if not re.fullmatch("[0-9]{1,18}", text) or int(text) < least:
        raise Refusal("bad_message", f"`{name}` must be a whole number, {least} or more.")
    return int(text)
