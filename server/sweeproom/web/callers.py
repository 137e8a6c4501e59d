"""Who a request is from, as a room needs to know it."""

from starlette.requests import HTTPConnection

from sweeproom.limits.rates import ClientLimits
from sweeproom.seats.callers import Caller
from sweeproom.web.context import bearer_token


def caller_of(connection: HTTPConnection, limits: ClientLimits | None = None) -> Caller:
    """`limits` has the address, for a request where that matters."""
    return Caller(
        bearer_token(connection),
        connection.scope.get("sweeproom.identity"),
        connection.scope.get("sweeproom.admin", False),
        limits.address if limits else "",
    )
