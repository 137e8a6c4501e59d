"""Who a request is from: by a site's login, a key in a header, or a page's cookie."""

import re

from starlette.requests import HTTPConnection

from sweeproom.identity import Identity
from sweeproom.players import keys
from sweeproom.players.directory import NoPlayer
from sweeproom.protocol.players import KEY_HEADER
from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.seats.seating import is_token
from sweeproom.web.context import Context, bearer_token
from sweeproom.web.gate.cookies import PLAYER_PREFIX

KEY_PREFIX = "player."  # of a subprotocol, as a browser can give a socket no header

_MOST_COOKIES = 3  # a browser sends one for each path under which it has reached the store


async def caller_of(connection: HTTPConnection) -> Caller:
    """As a room needs to know them. It refuses a player who is banned from the server."""
    context, token = Context.of(connection), bearer_token(connection)
    if context.options.identify and token and not is_token(token):
        token = None  # the site's own, by which `identify` knew them
    admin = connection.scope.get("sweeproom.admin", False)
    async with context.registry.using_store():
        caller = Caller(context.limits(connection), token, await identity_of(connection), admin)
        return await context.services.bans.screened(caller)


async def identity_of(connection: HTTPConnection, *, is_strict: bool = False) -> Identity | None:
    """A bad key is refused. A page cannot mend its cookie, so a bad one only counts as none."""
    scope, context = connection.scope, Context.of(connection)
    if context.options.identify or scope.get("sweeproom.operator"):
        return scope.get("sweeproom.identity")
    key = sent_key(connection)
    for each in [key] if key is not None else await _cookies(connection):
        try:
            async with context.registry.using_store():
                holder = await keys.holder_of(context.services.players, each, is_strict=is_strict)
        except NoPlayer:
            if key is not None:
                raise
        else:
            scope["sweeproom.identity"], scope["sweeproom.key"] = holder, each
            return holder
    return None


def sent_key(connection: HTTPConnection) -> str | None:
    for offered in connection.scope.get("subprotocols") or ():
        if offered.startswith(KEY_PREFIX):
            return str(offered.removeprefix(KEY_PREFIX))
    return connection.headers.get(KEY_HEADER)


def is_from_another_site(connection: HTTPConnection) -> bool:
    """Whatever `--allow-origin` says. A browser gives no `Origin` when it only fetches."""
    if origin := connection.headers.get("origin"):
        return not Context.of(connection).is_own_origin(connection, origin.lower())
    return connection.headers.get("sec-fetch-site", "none") not in ("same-origin", "none")


async def _cookies(connection: HTTPConnection) -> list[str]:
    header = ";".join(connection.headers.getlist("cookie"))
    if PLAYER_PREFIX not in header or is_from_another_site(connection):
        return []
    name = await Context.of(connection).cookies.player_cookie_name()
    return re.findall(rf"(?:^|;)\s*{name}=([^;\s]+)", header)[:_MOST_COOKIES]
