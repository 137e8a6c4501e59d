"""Who a request is from, as a room needs to know it."""

from starlette.requests import HTTPConnection

from sweeproom.limits.rates import ClientLimits
from sweeproom.seats.callers import Caller
from sweeproom.seats.seating import is_token
from sweeproom.web.context import bearer_token


def caller_of(connection: HTTPConnection, limits: ClientLimits | None = None) -> Caller:
    """`limits` has the address, for a request where that matters."""
    identity, token = connection.scope.get("sweeproom.identity"), bearer_token(connection)
    if identity and token and not is_token(token):
        token = None  # the site's own, by which `identify` knew them
    return Caller(
        token,
        identity,
        connection.scope.get("sweeproom.admin", False),
        limits.address if limits else "",
    )
