"""The parts from which an OpenAPI operation is put together, and who may call one."""

from types import UnionType

from sweeproom.protocol import outgoing, replies
from sweeproom.protocol.players import KEY_HEADER
from sweeproom.specs.schemas import Json, ref

SCHEMES = {
    "token": {"type": "http", "scheme": "bearer", "description": "A seat's token."},
    "admin": {"type": "http", "scheme": "bearer", "description": "The server's `--admin-token`."},
    "password": {"type": "apiKey", "in": "header", "name": "X-Sweeproom-Password"},
    "player": {
        "type": "apiKey",
        "in": "header",
        "name": KEY_HEADER,
        "description": "A player's key. The server's own pages have a cookie in its place.",
    },
}
PLAYER: list[Json] = [{"player": []}, {"player": [], "password": []}]
SEAT: list[Json] = [{"token": []}, {"token": [], "password": []}, {"admin": []}]
ANYONE: list[Json] = [{}, {"password": []}, *PLAYER, *SEAT]

TEXT = {"type": "string"}
DATE = {"type": "string", "format": "date"}
ANY_TEXT = {"schema": TEXT}


def operation(id: str, summary: str, reply: type | UnionType | Json, status: str = "200") -> Json:
    """`reply` is a struct or a union of them, or else the content by its media type."""
    content = reply if isinstance(reply, dict) else as_json(ref(reply))
    return {
        "operationId": id,
        "summary": summary,
        "responses": {
            status: {"description": "Done.", "content": content},
            "default": {"description": "Refused.", "content": as_json(ref(outgoing.Error))},
        },
    }


def get(id: str, summary: str, reply: type | Json, parameters: list[Json]) -> Json:
    return {"get": operation(id, summary, reply) | {"parameters": parameters}}


def body(kind: type | UnionType, examples: Json | None = None) -> Json:
    return {"requestBody": {"required": True, "content": as_json(ref(kind), examples)}}


def parameter(name: str, where: str, schema: Json = TEXT, description: str = "") -> Json:
    described = {"description": description} if description else {}
    return {"name": name, "in": where, "required": where == "path", "schema": schema, **described}


def as_json(schema: Json, examples: Json | None = None) -> Json:
    shown = {"examples": {name: {"value": v} for name, v in examples.items()}} if examples else {}
    return {"application/json": {"schema": schema, **shown}}


OK = as_json(ref(replies.Ok))
LIMIT = parameter("limit", "query", {"type": "integer", "minimum": 1})
BASE = parameter(
    "base", "query", TEXT, "The server's address as you reach it, if a proxy strips its sub-path."
)
