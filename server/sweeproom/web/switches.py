"""A query parameter that is on or off."""

from starlette.requests import HTTPConnection

from sweeproom.refusal import Refusal


def is_on(connection: HTTPConnection, name: str) -> bool:
    value = connection.query_params.get(name, "").lower()
    if value not in ("", "0", "false", "1", "true"):
        raise Refusal("bad_message", f"`{name}` must be 1 or 0.", field=name, choices=["1", "0"])
    return value in ("1", "true")
