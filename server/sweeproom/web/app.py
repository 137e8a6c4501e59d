"""The Starlette app."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from sweeproom.limits.rates import ClientLimits
from sweeproom.options import read_options
from sweeproom.protocol.players import KEY_HEADER
from sweeproom.refusal import Refusal
from sweeproom.web.context import Context
from sweeproom.web.gate import access
from sweeproom.web.gate.middleware import Gate
from sweeproom.web.http import (
    admin_api,
    api,
    bans_api,
    daily_api,
    lobby_api,
    pages,
    players_api,
    races_api,
    responses,
    rounds_api,
    worlds_api,
)
from sweeproom.web.http.in_flight import InFlight
from sweeproom.web.ws import endpoint
from sweeproom.web.ws.wrong_paths import WrongPath


def create_app(**options: Any) -> Starlette:
    """An ASGI app, to run as it is or to mount in another.

    It takes the options of `sweeproom serve` other than host and port, with underscores:
    `create_app(store="memory://", no_rate_limits=True)`. A bad option raises ValueError.
    It also takes `identify`, `login_url` and `on_round_end`, which docs/embedding.md describes.
    """
    return app_for(Context(read_options(options)))


def app_for(context: Context) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        await context.registry.start()
        try:
            yield
        finally:
            await context.registry.stop()

    in_flight = InFlight()
    app = Starlette(
        routes=[
            *(route for kind in context.kinds.values() for route in endpoint.routes(kind)),
            Route("/api/rooms", api.create_room, methods=["POST"]),
            Route("/api/rooms/{room}", api.show_room),
            Route("/api/rooms/{room}/moves", api.make_move, methods=["POST"]),
            Route("/api/rooms/{room}/players/{seat}/ban", api.show_ban_reach),
            *races_api.ROUTES,
            *rounds_api.ROUTES,
            *worlds_api.ROUTES,
            *lobby_api.ROUTES,
            *players_api.ROUTES,
            *daily_api.ROUTES,
            *admin_api.ROUTES,
            *bans_api.ROUTES,
            Route("/api/password", access.enter_password, methods=["POST"]),
            Route("/openapi.json", api.openapi_spec),
            Route("/asyncapi.json", api.asyncapi_spec),
            Route("/healthz", api.healthz),
            Route("/readyz", api.readyz),
            Route("/metrics", api.metrics),
            Route("/", pages.front_page),
            Route("/r/{room}", pages.room_page),
            Route("/r/{room}/rounds/{n:int}", pages.page("replay.html")),
            Route("/r/{room}/screen", pages.screen_page),
            Route("/w/{world}", pages.world_page),
            Route("/w/{world}/screen", pages.screen_page),
            Route("/me", pages.page("me.html")),
            Route("/admin", pages.admin_page),
            Route("/docs", pages.page("docs.html")),
            Route(pages.MODULE_PATH, pages.public_module),
            Route("/static/{path:path}", pages.static_file),
        ],
        middleware=[
            *_middleware(context),
            Middleware(in_flight.middleware),
            Middleware(Gate, context),
        ],
        exception_handlers={Refusal: responses.on_refusal, HTTPException: responses.on_no_route},
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False  # its links lack a sub-path that a proxy has stripped
    app.router.default = WrongPath(app.router.not_found)
    app.state.context = context
    app.state.in_flight = in_flight
    return app


def _middleware(context: Context) -> list[Middleware]:
    options, middleware = context.options, [Middleware(_Forwarded, context)]
    if options.allow_origin:
        middleware.append(
            Middleware(
                CORSMiddleware,
                allow_origins=list(context.origins),
                allow_methods=["GET", "POST", "PATCH", "DELETE"],
                allow_headers=["Authorization", access.HEADER, KEY_HEADER],
            )
        )
    if prefix := urlsplit(options.public_url).path.rstrip("/"):
        middleware.append(Middleware(_UnderPrefix, prefix))
    return middleware


class _Forwarded:
    """Put the visitor's address and scheme in the scope, in place of a trusted proxy's."""

    def __init__(self, app: ASGIApp, context: Context) -> None:
        self.app = app
        self.context = context

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            scope, headers, proxies = dict(scope), Headers(scope=scope), self.context.proxies
            peer, port = scope.get("client") or ("", 0)
            address, visitor, host = proxies.source_of(peer, port, scope["path"], headers)
            scope["sweeproom.limits"] = ClientLimits(self.context.rates, address, visitor)
            if host:
                scope["client"] = host, 0
            scheme = headers.get("x-forwarded-proto", "").rpartition(",")[2].strip()
            if scheme in ("http", "https", "ws", "wss") and proxies.believes(peer):
                plain = "http" if scope["type"] == "http" else "ws"
                scope["scheme"] = f"{plain}s" if scheme in ("https", "wss") else plain
        await self.app(scope, receive, send)


class _UnderPrefix:
    """Serve the public URL's sub-path, whether or not the proxy strips it."""

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self.app = app
        self.prefix = prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if not scope.get("root_path") and f"{path}/".startswith(f"{self.prefix}/"):
            scope = {**scope, "root_path": self.prefix}
        await self.app(scope, receive, send)
