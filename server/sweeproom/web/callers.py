"""Who a request is from, as a room needs to know it."""

from starlette.requests import HTTPConnection

from sweeproom.rooms.seats.callers import Caller
from sweeproom.rooms.seats.seating import is_token
from sweeproom.web.context import Context, bearer_token


def caller_of(connection: HTTPConnection) -> Caller:
    identity, token = connection.scope.get("sweeproom.identity"), bearer_token(connection)
    if identity and token and not is_token(token):
        token = None  # the site's own, by which `identify` knew them
    admin = connection.scope.get("sweeproom.admin", False)
    return Caller(Context.of(connection).limits(connection), token, identity, admin)
