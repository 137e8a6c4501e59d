"""A secret in the query is never read, since addresses end up in logs.

To ignore it would silently make its sender a newcomer or the guest, so it is refused.
"""

from typing import NamedTuple

from starlette.requests import HTTPConnection

from sweeproom.protocol.players import KEY_HEADER
from sweeproom.refusal import Refusal
from sweeproom.web.callers import KEY_PREFIX
from sweeproom.web.gate import access
from sweeproom.web.ws.endpoint import SUBPROTOCOL, TOKEN_PREFIX


class _Secret(NamedTuple):
    name: str
    header: str
    value: str
    prefix: str  # of its subprotocol

    def is_sent_properly(self, connection: HTTPConnection) -> bool:
        offered = connection.scope.get("subprotocols") or ()
        in_subprotocol = any(each.startswith(self.prefix) for each in offered)
        return bool(in_subprotocol or connection.headers.get(self.header))


_TOKEN = _Secret("token", "Authorization", "Bearer TOKEN", TOKEN_PREFIX)
_KEY = _Secret("key", KEY_HEADER, "KEY", KEY_PREFIX)
_BY_PARAMETER = {
    "token": _TOKEN,
    "access_token": _TOKEN,
    "player": _KEY,
    "key": _KEY,
    "password": _Secret("password", access.HEADER, "PASSWORD", access.PASSWORD_PREFIX),
}


def refuse_any(connection: HTTPConnection) -> None:
    for parameter, secret in _BY_PARAMETER.items():
        if connection.query_params.get(parameter) and not secret.is_sent_properly(connection):
            how = f"Send the header `{secret.header}: {secret.value}`"
            if connection.scope["type"] == "websocket":
                subprotocol = secret.prefix + secret.name.upper()
                how += f", or offer the subprotocols `{SUBPROTOCOL}` and `{subprotocol}`"
            message = f"A {secret.name} does not go in the address, where logs would keep it."
            raise Refusal("bad_message", f"{message} {how}.", field=parameter)
