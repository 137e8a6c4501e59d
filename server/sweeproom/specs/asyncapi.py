"""The WebSocket API as AsyncAPI 3, from the server's side."""

from typing import Any, get_args
from urllib.parse import urlsplit

from sweeproom.protocol import incoming, outgoing, world
from sweeproom.protocol.players import KEY_HEADER
from sweeproom.specs.names import UNIONS, name_of
from sweeproom.specs.schemas import Json, for_draft_7, ref, schemas_for
from sweeproom.version import __version__

_CREDENTIALS = (
    "Send a seat's token as `Authorization: Bearer` to return to it, or the admin token for a "
    "host's powers. A server with a password needs it as `X-Sweeproom-Password`, or "
    "percent-encoded in the subprotocol `password.PASSWORD`. "
    f"A player's key, as `{KEY_HEADER}`, gives that player's own seat."
)
_PLAYER = {
    "type": "httpApiKey",
    "in": "header",
    "name": KEY_HEADER,
    "description": "A player's key, which is optional. It may be the subprotocol `player.KEY` too.",
}
_QUERY = {
    "name": "Your name in this seat. The default is your player's.",
    "watch": "1 to spectate.",
    "cursors": "1 to receive `cursors`, starting with the others' known places after `welcome`.",
    "batch": "1 to receive each frame as an array of messages.",
}


def asyncapi(base_url: str) -> Json:
    base = urlsplit(base_url)
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "Sweeproom", "version": __version__},
        "defaultContentType": "application/json",
        "servers": {
            "this": {
                "host": base.netloc,
                "pathname": base.path or "/",
                "protocol": base.scheme.replace("http", "ws"),
            }
        },
        # Generators name a type after each channel, and `Room` is a message.
        "channels": {
            "roomSocket": _channel("room", "/ws/{room}", incoming.Message, outgoing.AnyMessage),
            "worldSocket": _channel(
                "world", "/ws/worlds/{world}", world.ClientMessage, world.ServerMessage
            ),
        },
        "operations": {
            "hear": _operation("receive", "roomSocket", incoming.Message),
            "tell": _operation("send", "roomSocket", outgoing.AnyMessage),
            "hearWorld": _operation("receive", "worldSocket", world.ClientMessage),
            "tellWorld": _operation("send", "worldSocket", world.ServerMessage),
        },
        "components": {
            "messages": {name: {"name": name, "payload": ref(s)} for name, s in _named(*UNIONS)},
            "schemas": for_draft_7(schemas_for(*UNIONS)),
            "securitySchemes": {"player": _PLAYER},
        },
    }


def _channel(kind: str, address: str, *unions: Any) -> Json:
    query = {name: {"type": "string", "description": text} for name, text in _QUERY.items()}
    return {
        "address": address,
        "description": _CREDENTIALS,
        "parameters": {kind: {"description": f"The {kind}'s id."}},
        "bindings": {"ws": {"query": {"type": "object", "properties": query}}},
        "messages": {
            name: {"$ref": f"#/components/messages/{name}"} for name, _ in _named(*unions)
        },
    }


def _operation(action: str, channel: str, union: Any) -> Json:
    messages = [{"$ref": f"#/channels/{channel}/messages/{name}"} for name, _ in _named(union)]
    return {"action": action, "channel": {"$ref": f"#/channels/{channel}"}, "messages": messages}


def _named(*unions: Any) -> list[tuple[str, type]]:
    return [(name_of(struct), struct) for union in unions for struct in get_args(union)]
