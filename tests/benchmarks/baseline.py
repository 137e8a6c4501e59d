"""The obvious Starlette relay, with no rules or storage, on uvicorn's defaults with asyncio."""

import sys
from collections import defaultdict
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocketDisconnect

rooms = defaultdict(list)


async def relay(websocket):
    await websocket.accept()
    members = rooms[websocket.path_params["room"]]
    members.append(websocket)
    with suppress(WebSocketDisconnect):
        async for move in websocket.iter_json():
            for member in members:
                await member.send_json(move)
    members.remove(websocket)


if __name__ == "__main__":
    app = Starlette(routes=[WebSocketRoute("/ws/{room}", relay)])
    uvicorn.run(app, port=int(sys.argv[1]), loop="asyncio", log_level="warning")
