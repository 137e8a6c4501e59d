"""How a request shows a password: in a header, a subprotocol, or `/api/password`'s cookie."""

from contextlib import suppress
from urllib.parse import quote, unquote, urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from sweeproom.protocol.decoding import read_body
from sweeproom.protocol.frames import encode
from sweeproom.protocol.incoming import Password
from sweeproom.protocol.replies import Ok
from sweeproom.refusal import Refusal
from sweeproom.web.context import Context
from sweeproom.web.gate import cookies
from sweeproom.web.gate.passwords import Access
from sweeproom.web.http.bodies import small_body
from sweeproom.web.http.responses import json_response

HEADER = "X-Sweeproom-Password"
PASSWORD_PREFIX = "password."  # of a subprotocol, as a browser can give a socket no header

_ADVICE = f"Send it in the `{HEADER}` header."
_NEEDED = {
    Access.ENTER: "This server needs a password.",
    Access.CREATE: "Creating a room on this server needs its own password.",
}


async def require(connection: HTTPConnection, needed: Access) -> None:
    context = Context.of(connection)
    if not context.passwords.needed_for(needed) or connection.scope.get("sweeproom.operator"):
        return
    if password := connection.headers.get(HEADER):
        with suppress(UnicodeError):  # some clients send UTF-8, and others Latin-1
            password = password.encode("latin-1").decode()
        access = _check_password(connection, password)
    elif password := _offered_password(connection):
        context.check_origin(connection)  # or any site could use up its visitors' tries
        access = _check_password(connection, password)
    else:
        cookie = await _cookie(connection)
        access = cookie.access if cookie else Access.NONE
    if access < needed:
        raise Refusal("password_needed", _NEEDED[needed], advice=_ADVICE)


async def enter_password(request: Request) -> Response:
    context = Context.admitting(request)
    if not any(map(context.passwords.needed_for, Access)):
        raise HTTPException(404)
    access = _check_password(request, read_body(Password, await small_body(request)).password)
    cookie = await _cookie(request)
    if not (cookie and cookie.access > access):  # a browser that may create stays one that may
        cookie = await context.cookies.new(access)
    response = json_response(encode(Ok()))
    set_cookie(request, response, cookie.name, cookie.value, cookies.SECONDS)
    return response


def set_cookie(request: Request, response: Response, name: str, value: str, seconds: int) -> None:
    path, secure = _cookie_scope(request, Context.of(request))
    response.set_cookie(
        name,
        value,
        seconds,
        path=path,
        secure=secure,
        httponly=True,
        samesite="lax",  # not strict, or a link from a chat would ask again
    )


def _offered_password(connection: HTTPConnection) -> str:
    """Only the first, so that a socket is one guess."""
    offered = connection.scope.get("subprotocols") or ()
    first = next((each for each in offered if each.startswith(PASSWORD_PREFIX)), "")
    return unquote(first.removeprefix(PASSWORD_PREFIX))


def _check_password(connection: HTTPConnection, password: str) -> Access:
    context = Context.of(connection)
    access = context.passwords.check_password(context.limits(connection), password)
    if not access:
        raise Refusal("password_needed", "That password is wrong.", field="password")
    return access


async def _cookie(connection: HTTPConnection) -> cookies.Cookie | None:
    header = ";".join(connection.headers.getlist("cookie"))
    return await Context.of(connection).cookies.best_in(header)


def _cookie_scope(request: Request, context: Context) -> tuple[str, bool]:
    """The app's path as the browser sees it, and whether it came by https."""
    public = urlsplit(context.options.public_url)
    origin = urlsplit(request.headers.get("origin", ""))
    secure = "https" in (request.url.scheme, origin.scheme)
    # A page at another host has come straight to the server, past the proxy.
    if public.hostname and origin.hostname in (None, public.hostname):
        path, secure = public.path, secure or public.scheme == "https"
    else:
        path = request.scope.get("root_path", "")
    return quote(path.rstrip("/"), safe="/%~@!$&'()*+,=:") or "/", secure
