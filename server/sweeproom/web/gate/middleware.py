"""The gate. It stands before the router, so a new route is guarded without asking to be.

It leaves these in the ASGI scope:

    sweeproom.identity   what `identify` gave; absent without `identify`, and for the admin token
    sweeproom.identify   with it, an async function that asks again, and raises a Refusal
    sweeproom.admin      True for the admin token or an admin identity
    sweeproom.operator   True for the admin token alone
"""

import logging
from functools import partial
from urllib.parse import unquote

from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from sweeproom.identity import Identity
from sweeproom.protocol.outgoing import Error
from sweeproom.refusal import Refusal
from sweeproom.web.context import Context, bearer_token
from sweeproom.web.gate import access, pages, query_secrets
from sweeproom.web.gate.passwords import Access
from sweeproom.web.http.pages import MODULE_PATH
from sweeproom.web.http.responses import error_response
from sweeproom.web.proxies import PROBES
from sweeproom.web.ws import endpoint
from sweeproom.workers.hooks import Hook, HookFailed

logger = logging.getLogger("sweeproom")

IDENTIFY_SECONDS = 10.0
# Outside the admin routes a token is usually a seat's, which is this long. So it counts as a try
# only if it and the admin token are both short enough to be guessed.
_UNGUESSABLE = 32


class Gate:
    def __init__(self, app: ASGIApp, context: Context) -> None:
        self._app = app
        self._context = context
        identify = context.options.identify
        self._identify = Hook("identify", identify, IDENTIFY_SECONDS) if identify else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        scope = dict(scope)
        if offered := scope.get("subprotocols"):  # some versions of uvicorn leave them joined
            scope["subprotocols"] = [each.strip() for each in ",".join(offered).split(",")]
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        try:
            await self._admit(scope, path if scope["type"] == "http" else "")
        except Refusal as refusal:
            if scope["type"] == "websocket":
                await endpoint.play(WebSocket(scope, receive, send), refusal)
            else:
                request = Request(scope)
                page = await pages.instead_of(request, path, refusal)
                await (page or error_response(request, Error.of(refusal)))(scope, receive, send)
        else:
            scope["path_params"] = {}  # those of an outer `Mount` would pass for our own
            await self._app(scope, receive, send)

    async def _admit(self, scope: Scope, path: str) -> None:
        if path in PROBES or path == MODULE_PATH:  # an import can send no password
            return
        is_api = scope["type"] == "websocket" or path.startswith("/api/")
        if is_api and not self._identify:  # which may read a site's own secrets there
            query_secrets.refuse_any(HTTPConnection(scope))
        if self._context.options.admin_token:
            on_admin_route = path.startswith("/api/admin/")
            if self._take_admin_token(scope, on_admin_route):
                scope["sweeproom.admin"] = scope["sweeproom.operator"] = True
                return
            if on_admin_route:
                raise Refusal(
                    "bad_token", "This needs the admin token, as `Authorization: Bearer`."
                )
        if path == "/api/password" and self._context.options.password:
            return  # the password comes before the login, and this route gives nothing else
        await access.require(HTTPConnection(scope), Access.ENTER)
        if self._identify:
            identify = partial(_identity, self._identify, HTTPConnection(dict(scope)))
            scope["sweeproom.identify"], identity = identify, await identify()
            scope["sweeproom.identity"], scope["sweeproom.admin"] = identity, bool(identity.admin)

    def _take_admin_token(self, scope: Scope, on_admin_route: bool) -> bool:
        """Whether it was sent. It is removed, so that nothing takes it for a seat's."""
        connection, passwords = HTTPConnection(scope), self._context.passwords
        asker = self._context.limits(connection)
        length = len(self._context.options.admin_token)

        def is_admin(token: str | None) -> bool:
            if token and (on_admin_route or max(len(token), length) < _UNGUESSABLE):
                return passwords.check_admin_token(asker, token)
            return bool(token and passwords.is_admin_token(token))

        offered = scope.get("subprotocols", [])
        # A socket may offer a seat's token beside it, but not a list of guesses.
        tokens = [each for each in offered if each.startswith(endpoint.TOKEN_PREFIX)][:2]
        taken = [each for each in tokens if any(map(is_admin, _readings(each)))]
        dropped = {b"authorization"} if is_admin(bearer_token(connection)) else set()
        if taken:
            scope["subprotocols"] = [each for each in offered if each not in taken]
            dropped.add(b"sec-websocket-protocol")
        scope["headers"] = [header for header in scope["headers"] if header[0] not in dropped]
        return bool(dropped)


def _readings(subprotocol: str) -> set[str]:
    """A browser takes few characters in a subprotocol, so a page percent-encodes the rest."""
    token = subprotocol.removeprefix(endpoint.TOKEN_PREFIX)
    return {token, unquote(token)}


async def _identity(identify: Hook, connection: HTTPConnection) -> Identity:
    try:
        found = await identify.call(connection)
    except HookFailed:
        raise _cannot_identify() from None
    if not found:
        raise Refusal("unidentified", "Log in to this site first.")
    if not isinstance(found, Identity):
        logger.error("`identify` must give an Identity or None, not a %s.", type(found).__name__)
        raise _cannot_identify()
    return found


def _cannot_identify() -> Refusal:
    return Refusal(
        "unavailable",
        "The site could not check your login. Try again shortly.",
        retry_after=1,
        advice="`identify` failed, and the server's log has the cause.",
    )
