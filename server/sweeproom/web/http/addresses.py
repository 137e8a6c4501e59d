"""A room or a world, for the routes that serve both."""

from typing import NamedTuple, Self
from urllib.parse import quote

from starlette.requests import Request

from sweeproom.modes.endless.events import PREFIX
from sweeproom.rooms.requests import DoorRequest
from sweeproom.store.interface import prefix_of
from sweeproom.web.context import Context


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

    def link(self, base_url: str) -> str:
        return f"{base_url}/{'w' if self.prefix else 'r'}/{quote(self.id, safe='')}"

    async def submit(self, context: Context, request: DoorRequest) -> None:
        await context.registry.submit(self.id, request, self.prefix)
