"""The WebSocket API as AsyncAPI 3, from the server's side."""

from typing import Any
from urllib.parse import urlsplit

from sweeproom.protocol.players import KEY_HEADER
from sweeproom.specs.schemas import (
    RECEIVED,
    SENT,
    WORLD_RECEIVED,
    WORLD_SENT,
    Json,
    all_schemas,
    for_draft_7,
    name_of,
    ref,
)
from sweeproom.version import __version__

_CREDENTIALS = (
    "Send a seat's token as `Authorization: Bearer` to return to it, or the admin token for a "
    "host's powers. A server with a password needs it as `X-Sweeproom-Password`. "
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
        "channels": {
            "room": _channel("room", "/ws/{room}", (*SENT, *RECEIVED)),
            "world": _channel("world", "/ws/worlds/{world}", (*WORLD_SENT, *WORLD_RECEIVED)),
        },
        "operations": {
            "hear": _operation("receive", "room", SENT),
            "tell": _operation("send", "room", RECEIVED),
            "hearWorld": _operation("receive", "world", WORLD_SENT),
            "tellWorld": _operation("send", "world", WORLD_RECEIVED),
        },
        "components": {
            "schemas": for_draft_7(all_schemas()),
            "securitySchemes": {"player": _PLAYER},
        },
    }


def _channel(kind: str, address: str, structs: tuple[Any, ...]) -> Json:
    query = {name: {"type": "string", "description": text} for name, text in _QUERY.items()}
    return {
        "address": address,
        "description": _CREDENTIALS,
        "parameters": {kind: {"description": f"The {kind}'s id."}},
        "bindings": {"ws": {"query": {"type": "object", "properties": query}}},
        # One message for each struct: a union's discriminator is not valid here.
        "messages": {
            name_of(struct): {"name": struct.__struct_config__.tag, "payload": ref(struct)}
            for struct in structs
        },
    }


def _operation(action: str, kind: str, structs: tuple[type, ...]) -> Json:
    messages = [{"$ref": f"#/channels/{kind}/messages/{name_of(struct)}"} for struct in structs]
    return {"action": action, "channel": {"$ref": f"#/channels/{kind}"}, "messages": messages}
