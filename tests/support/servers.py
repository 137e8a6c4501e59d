"""Real servers on loopback, and the calls that tests make to them."""

import asyncio
import ssl
import threading
from contextlib import contextmanager
from unittest.mock import patch
from urllib.parse import urlencode

import httpx2
import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount
from websockets.asyncio.client import connect

from sweeproom import create_app, testing
from sweeproom.serve.background import in_background
from sweeproom.serve.server import listen
from tests.support.players import FIGURES, PATIENCE, Player

_NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # saves loading certificates for each request


class Address:
    """A running server, as its clients know it."""

    def __init__(self, url=None, context=None, loop=None):
        self.url = url
        self.context = context
        self.loop = loop
        self._sockets = []

    async def http(self, method, path, token=None, headers=None, **arguments):
        headers = {**(headers or {}), **({"Authorization": f"Bearer {token}"} if token else {})}
        async with httpx2.AsyncClient(verify=_NO_TLS, trust_env=False, timeout=PATIENCE) as client:
            return await client.request(method, self.url + path, headers=headers, **arguments)

    async def metric(self, name):
        """A figure from `/metrics`, with its labels if it has any. None if it is not there."""
        lines = (await self.http("GET", "/metrics")).text.splitlines()
        figures = dict(line.rsplit(" ", 1) for line in lines if not line.startswith("#"))
        figure = figures.get(f"sweeproom_{name}")
        return figure and float(figure)

    async def until_metric(self, name, value):
        async with asyncio.timeout(PATIENCE):
            while await self.metric(name) != value:
                await asyncio.sleep(0.005)

    async def room(self, board=None, **settings):
        body = {**settings, **({"board": board} if board else {})}
        response = await self.http("POST", "/api/rooms", json=body)
        assert response.status_code == 201, response.text
        return Room(self, **response.json())

    async def connect(self, room, token=None, query=None, **arguments):
        if token:
            arguments["additional_headers"] = {"Authorization": f"Bearer {token}"}
        url = f"ws{self.url.removeprefix('http')}/ws/{room}?{urlencode(query or {})}"
        self._sockets.append(await connect(url, proxy=None, **arguments))
        return Player(self._sockets[-1])

    async def hang_up(self):
        sockets, self._sockets = self._sockets, []
        for socket in sockets:
            socket.transport.abort()
        await asyncio.gather(*(socket.wait_closed() for socket in sockets))


class Forwarded(Address):
    """The server as someone reaches it through a proxy, which sets these headers."""

    def __init__(self, server, address=None, **headers):
        super().__init__(server.url, server.context, server.loop)
        self._server = server
        self._headers = {"X-Forwarded-For": address} if address else headers

    async def http(self, method, path, token=None, headers=None, **arguments):
        return await super().http(method, path, token, self._headers | (headers or {}), **arguments)

    async def connect(self, room, token=None, query=None):
        headers = self._headers | ({"Authorization": f"Bearer {token}"} if token else {})
        return await self._server.connect(room, None, query, additional_headers=headers)


class Room:
    def __init__(self, server, id, token, url=None, ws_url=None):
        self.server, self.id, self.token, self.url, self.ws_url = server, id, token, url, ws_url

    def on(self, server):
        return Room(server, self.id, self.token)

    async def knock(self, token=None, **query):
        """Connect, expecting nothing."""
        return await self.server.connect(self.id, token, query)

    async def join(self, token=None, **query):
        player = await self.knock(token, **query)
        assert (await player.next())["type"] == "welcome", player.heard
        return player

    async def host(self, **query):
        return await self.join(self.token, **query)

    async def post(self, type, token=None, **fields):
        path = f"/api/rooms/{self.id}/moves"
        return await self.server.http("POST", path, token, json={"type": type, **fields})

    async def look(self):
        return (await self.server.http("GET", f"/api/rooms/{self.id}")).json()

    async def mirror(self):
        view = await self.look()
        return {name: view[name] for name in (*FIGURES, "board")}


@contextmanager
def run_server(**options):
    """What `sweeproom serve` runs."""
    with in_background(options) as server:
        yield Address(server.url, server.context, server.loop)


@contextmanager
def run_stock(**options):
    """What `sweeproom serve` runs on a version of uvicorn that it does not know."""
    with patch("sweeproom.serve.server.TESTED_UVICORN", ()), run_server(**options) as server:
        yield server


@contextmanager
def run_controlled(**options):
    """What the pytest plugin runs. `controls` restarts it, cuts it off, slows it or skips time."""
    with testing.run_server(**options) as server:
        address = Address(server.url)
        address.controls = server
        yield address


@contextmanager
def run_mounted(create_app=create_app, **options):
    """The app inside another, on stock uvicorn: no lifespan, no uvloop and no fast link."""
    app = create_app(**options)
    outer = Starlette(routes=[Mount("/games/mines", app)])
    ready = threading.Event()

    class Stock(uvicorn.Server):
        async def startup(self, sockets):
            await super().startup(sockets)
            ready.set()

    config = uvicorn.Config(
        outer, loop="asyncio", log_config=None, log_level="warning", timeout_graceful_shutdown=2
    )
    server = Stock(config)
    with listen("127.0.0.1", 0) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/games/mines"
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            assert ready.wait(PATIENCE)
            yield Address(url, app.state.context)
        finally:
            server.should_exit = True
            thread.join()
