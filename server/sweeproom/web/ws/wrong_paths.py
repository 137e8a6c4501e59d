"""Telling a socket that was opened on any other path where it should have gone."""

import re

from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from sweeproom.engine.ids import ROOM_ID
from sweeproom.refusal import Refusal
from sweeproom.web.context import Context
from sweeproom.web.ws.endpoint import play

_OF_A_WORLD = re.compile(rf"/(?:w|worlds?)/({ROOM_ID.pattern})(?![\w-])")
_OF_A_ROOM = re.compile(rf"/(?:r|rooms?|ws)/(?!(?:rooms?|worlds?)/)({ROOM_ID.pattern})(?![\w-])")


class WrongPath:
    """For the router to call when no route matches. Its own answer to a socket is a bare 403."""

    def __init__(self, not_found: ASGIApp) -> None:
        self._not_found = not_found

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            websocket = WebSocket(scope, receive, send)
            message = f"There is no WebSocket at this path. Connect to {_meant_by(websocket)}."
            await play(websocket, Refusal("not_found", message))
        else:
            await self._not_found(scope, receive, send)


def _meant_by(websocket: WebSocket) -> str:
    base = re.sub("^http", "ws", Context.of(websocket).base_url(websocket))
    path = websocket.scope["path"].removeprefix(websocket.scope.get("root_path", ""))
    if world := _OF_A_WORLD.search(path):
        return f"`{base}/ws/worlds/{world[1]}`"
    if room := _OF_A_ROOM.search(path):
        return f"`{base}/ws/{room[1]}`"
    return f"`{base}/ws/{{room}}` or `{base}/ws/worlds/{{world}}`"
