"""Putting an HTTP request to the room or world that its path names."""

import asyncio
from collections.abc import Callable
from copy import copy
from typing import Any, NamedTuple, Self, TypeVar
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response

from sweeproom.modes.endless.events import PREFIX
from sweeproom.protocol.frames import encode
from sweeproom.protocol.outgoing import Error
from sweeproom.refusal import Refusal
from sweeproom.rooms.requests import FromHttp, HttpMessage, Query
from sweeproom.rooms.seats.callers import Caller
from sweeproom.store.interface import prefix_of
from sweeproom.web.callers import caller_of
from sweeproom.web.context import Context
from sweeproom.web.http.responses import error_response, json_response

T = TypeVar("T")


class Address(NamedTuple):
    prefix: str
    id: str

    @classmethod
    def of(cls, request: Request) -> Self:
        path = request.path_params
        prefix, id = (PREFIX, path["world"]) if "world" in path else ("", path["room"])
        return cls(prefix, id.lower())

    @classmethod
    def stored_as(cls, room: str) -> Self:
        prefix = prefix_of(room)
        return cls(prefix, room.removeprefix(prefix))

    @property
    def kind(self) -> str:
        return self.prefix.removesuffix(":") or "room"

    def link(self, base_url: str) -> str:
        return f"{base_url}/{'w' if self.prefix else 'r'}/{quote(self.id, safe='')}"


async def ask(request: Request, query: Callable[[Any, Caller], T], to: Address | None = None) -> T:
    """What the query gives in the room's next turn."""
    answer: T | Refusal = await _submit(request, to or Address.of(request), Query, query)
    if isinstance(answer, Refusal):
        raise copy(answer)  # one that many share must not gather their tracebacks
    return answer


async def respond(
    request: Request, query: Callable[[Any, Caller], object], status: int = 200
) -> Response:
    Context.admitting(request)
    answer = await ask(request, query)
    return json_response(answer if isinstance(answer, bytes) else encode(answer), status)


async def play(request: Request, message: object) -> Response:
    if isinstance(
        answer := await _submit(request, Address.of(request), HttpMessage, message), Refusal
    ):
        return error_response(request, Error.of(answer, getattr(message, "id", None)))
    return json_response(answer)


async def _submit(
    request: Request, to: Address, kind: Callable[..., FromHttp], content: object
) -> Any:
    answer, caller = asyncio.get_running_loop().create_future(), await caller_of(request)
    await Context.of(request).registry.submit(to.id, kind(answer, caller, content), to.prefix)
    return await answer
