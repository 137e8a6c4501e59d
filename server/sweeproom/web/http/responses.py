"""JSON responses, and the `error` message that every failure becomes."""

import math
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from sweeproom.protocol.codes import HTTP_STATUS
from sweeproom.protocol.frames import encode
from sweeproom.protocol.outgoing import Error
from sweeproom.refusal import Refusal
from sweeproom.web.context import Context
from sweeproom.web.http.redirects import relative_root, to_clean_path

_SCHEMES = {"password_needed": "Sweeproom-Password", "unidentified": "Sweeproom-Login"}


def json_response(body: bytes, status: int = 200) -> Response:
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    return Response(body + b"\n", status, headers, media_type="application/json")


def error_response(request: Request, error: Error) -> Response:
    Context.of(request).metrics.refusals.labels(error.code).inc()
    response = json_response(encode(error), HTTP_STATUS[error.code])
    if error.retry_after is not None:
        response.headers["Retry-After"] = str(math.ceil(error.retry_after))
    response.headers.update(challenge_for(error.code))
    return response


def challenge_for(code: str) -> dict[str, str]:
    """HTTP wants one with every 401. A browser ignores a scheme that it does not know."""
    return {"WWW-Authenticate": _SCHEMES.get(code, "Bearer")} if HTTP_STATUS[code] == 401 else {}


async def on_refusal(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    return error_response(request, Error.of(refusal))


async def on_no_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    allowed = (error.headers or {}).get("Allow")
    if allowed is None and (redirect := to_clean_path(request)):
        return redirect
    if allowed is None and _is_mistyped_link(request):
        room = quote(request.url.path.rstrip("/").rpartition("/")[2], safe="") or "-"
        return RedirectResponse(f"{relative_root(request)}r/{room}", 303)
    if allowed is None:
        return error_response(
            request, Error("not_found", "This server has no such route. Check the path.")
        )
    response = error_response(request, Error("bad_method", f"This route takes only {allowed}."))
    response.headers["Allow"] = allowed
    return response


def _is_mistyped_link(request: Request) -> bool:
    """A person gets the room's page, which finds the room or says that there is none."""
    is_page = request.method == "GET" and "text/html" in request.headers.get("accept", "")
    return is_page and "/api/" not in request.url.path
