"""One server as its requests see it: its addresses, who is asking, and whether they may."""

from typing import Any
from urllib.parse import quote, urlsplit

from starlette.requests import HTTPConnection

from sweeproom.engine.expiry import Lifetime
from sweeproom.engine.registry import Registry
from sweeproom.limits.backlogs import Backlogs
from sweeproom.limits.connections import ConnectionLimits
from sweeproom.limits.rates import ClientLimits, RateLimits
from sweeproom.modes.boards import BoardRooms
from sweeproom.modes.endless.events import PREFIX
from sweeproom.modes.endless.runtime import WORLDS
from sweeproom.modes.endless.state import WorldState
from sweeproom.options import AppOptions
from sweeproom.phrases import phrase
from sweeproom.refusal import Refusal
from sweeproom.rooms.revocations import Revocations
from sweeproom.rooms.room import Room, RoomKind
from sweeproom.rooms.services import RoomServices
from sweeproom.store import store_at
from sweeproom.store.interface import prefix_of
from sweeproom.web.gate.cookies import Cookies
from sweeproom.web.gate.passwords import Passwords
from sweeproom.web.proxies import Proxies


class Context:
    def __init__(self, options: AppOptions, *more_kinds: RoomKind[Any]) -> None:
        self.options = options
        self.proxies = Proxies(options.trusted_proxy, options.public_url)
        self.services = RoomServices(store_at(options.store), options)
        self.metrics = self.services.metrics
        self.boards = BoardRooms(self.services, options.on_round_end)
        self.services.lifetimes[PREFIX] = Lifetime("world", options.keep_world_days)
        kinds: list[RoomKind[Any]] = [self.boards.kind, WORLDS, *more_kinds]
        self.kinds = {kind.prefix: kind for kind in kinds}
        self.registry = Registry(
            self.services,
            lambda id: Room(id, self.services, self.kinds[prefix_of(id)]),
            on_expired=self._on_expired,
        )
        self.revocations = Revocations(self.registry, self.services)
        self.metrics.sectors.set_function(self._count_sectors)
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

    def _on_expired(self, id: str) -> None:
        prefix = prefix_of(id)
        if prefix in self.kinds:
            self.services.audit.write("room_deleted", room=id, expired=True)
        for logs in (self.services.players.logs, self.boards.daily.logs):
            if prefix == logs.prefix:
                logs.forget(id.removeprefix(prefix))

    def _count_sectors(self) -> int:
        states = (getattr(room, "state", None) for room in self.registry.rooms.values())
        return sum(len(state.cache.sectors) for state in states if isinstance(state, WorldState))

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

    def for_strangers(self, connection: HTTPConnection, text: str, instead: str = "") -> str:
        """A player's text, unless it has a blocked word. The operator sees it as it is."""
        if connection.scope.get("sweeproom.operator"):
            return text
        return self.services.blocked_words.cleaned(text, instead)

    def knows_origin(self, connection: HTTPConnection, origin: str) -> bool:
        return self.is_own_origin(connection, origin) or origin in self.origins

    def is_own_origin(self, connection: HTTPConnection, origin: str) -> bool:
        # The scheme is left out, as a proxy that ends TLS may not say so.
        is_host = origin.partition("://")[2] == connection.headers.get("host", "").lower()
        return is_host or bool(
            self.options.public_url and origin == _origin(self.options.public_url)
        )

    def check_origin(self, connection: HTTPConnection) -> None:
        """Keep other sites' pages from playing through a visitor's browser."""
        origin = connection.headers.get("origin", "").lower()
        if origin and "*" not in self.origins and not self.knows_origin(connection, origin):
            raise Refusal(
                "forbidden",
                "Pages from that origin may not use this server. "
                "Its operator can name it in --public-url or --allow-origin.",
                phrase("refused_origin"),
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
