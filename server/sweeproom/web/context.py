"""One server as its requests see it: its addresses, who is asking, and whether they may."""

from typing import Any
from urllib.parse import quote, urlsplit

from starlette.requests import HTTPConnection

from sweeproom.engine.expiry import Lifetime
from sweeproom.engine.registry import Registry
from sweeproom.limits.backlogs import Backlogs
from sweeproom.limits.connections import ConnectionLimits
from sweeproom.limits.rates import ClientLimits, RateLimits
from sweeproom.modes.daily import tables
from sweeproom.modes.endless.events import PREFIX
from sweeproom.modes.endless.runtime import World
from sweeproom.modes.rounds.history.archive import Archive
from sweeproom.modes.rounds.history.round_hook import RoundEndHook
from sweeproom.options import AppOptions
from sweeproom.refusal import Refusal
from sweeproom.rooms.room import Room
from sweeproom.rooms.services import RoomServices
from sweeproom.store import store_at
from sweeproom.web.gate.cookies import Cookies
from sweeproom.web.gate.passwords import Passwords
from sweeproom.web.proxies import Proxies


class Context:
    def __init__(self, options: AppOptions) -> None:
        self.options = options
        self.proxies = Proxies(options.trusted_proxy, options.public_url)
        self.services = RoomServices(store_at(options.store), options)
        self.metrics = self.services.metrics
        self.services.lifetimes[PREFIX] = Lifetime("world", options.keep_world_days)
        self.registry: Registry[Any] = Registry(
            self.services,
            lambda id: (World if id.startswith(PREFIX) else Room)(id, self.services),
            on_expired=self._log_expiry,
        )
        self.metrics.sectors.set_function(self._count_sectors)
        self.history = Archive(self.services)
        if options.on_round_end:
            self.services.observers.append(RoundEndHook(options.on_round_end, self.history))
        self.connections = ConnectionLimits(options, self.metrics)
        self.backlogs = Backlogs(options, self.connections)
        self.metrics.backlog.set_function(lambda: self.backlogs.total)
        self.rates = RateLimits(options)
        self.passwords = Passwords(options, self.services.audit)
        self.cookies = Cookies(options, self.registry)
        self.origins = {_origin(url) for url in (*options.allow_origin, options.public_url) if url}

    @staticmethod
    def of(connection: HTTPConnection) -> "Context":
        context: Context = connection.app.state.context
        return context

    @staticmethod
    def admitting(connection: HTTPConnection) -> "Context":
        """The context, for a request whose origin may use it."""
        context = Context.of(connection)
        context.check_origin(connection)
        return context

    def _log_expiry(self, id: str) -> None:
        if not id.startswith(tables.PREFIX):
            self.services.audit.write("room_deleted", room=id, expired=True)

    def _count_sectors(self) -> int:
        actors = self.registry.rooms.values()
        return sum(actor.sectors_in_memory for actor in actors if isinstance(actor, World))

    def base_url(self, request: HTTPConnection) -> str:
        """Where players reach this app, without a slash at the end."""
        if self.options.public_url:
            return self.options.public_url.rstrip("/")
        root = quote(request.scope.get("root_path", ""), safe="/~@!$&'()*+,=:")
        return str(request.base_url.replace(path=root))

    def limits(self, connection: HTTPConnection) -> ClientLimits:
        limits: ClientLimits = connection.scope["sweeproom.limits"]
        return limits

    def asker(self, connection: HTTPConnection) -> dict[str, object]:
        """Who made a request, for the audit log."""
        identity = connection.scope.get("sweeproom.identity")
        return {"address": self.limits(connection).address, "identity": identity and identity.id}

    def knows_origin(self, connection: HTTPConnection, origin: str) -> bool:
        # The scheme is left out, as a proxy that ends TLS may not say so.
        is_own = origin.partition("://")[2] == connection.headers.get("host", "").lower()
        return is_own or origin in self.origins

    def check_origin(self, connection: HTTPConnection) -> None:
        """Keep other sites' pages from playing through a visitor's browser."""
        origin = connection.headers.get("origin", "").lower()
        if origin and "*" not in self.origins and not self.knows_origin(connection, origin):
            raise Refusal(
                "forbidden",
                "Pages from that origin may not use this server. "
                "Its operator can name it in --public-url or --allow-origin.",
            )


def bearer_token(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    # Other schemes belong to whatever guards the site, such as a proxy's password.
    return token.strip() if scheme.lower() == "bearer" else None


def _origin(url: str) -> str:
    if url == "*":
        return url
    parts = urlsplit(url.lower())
    default_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(default_port)}"
