"""The HTTP API as OpenAPI 3.1."""

from sweeproom.formats.board import FORMATS, READINGS, BoardFile
from sweeproom.protocol import incoming, lobby, outgoing, race, replies, world
from sweeproom.protocol.settings import NewRoom
from sweeproom.specs.schemas import (
    RECEIVED,
    SENT,
    WORLD_RECEIVED,
    WORLD_SENT,
    Json,
    all_schemas,
    ref,
)
from sweeproom.version import __version__

_INTRODUCTION = """\
Cooperative Minesweeper. To play here: create a room, and give its `id` as `room` to send it moves
and look at it. A restart ends a round that has begun, and the `rounds` routes then have it.
Rows and columns count from 0. For live play, see the [WebSocket API](asyncapi.json).
"""
# Any move must work on any of these rooms, any number of times. So none has an `id`, which could be
# taken, and the reveal is on each board and does not end its round.
_ROOMS = {
    "intermediate": {"preset": "intermediate", "lives": 3},
    "custom": {"rows": 30, "cols": 40, "mines": 200},
    "given": {"board": ["HHHHH", "MMMMM", "HHHHH", "HHHHH", "HHHHH"]},
}
_MOVES = {
    "reveal": {"type": "reveal", "row": 4, "col": 4},
    "flag": {"type": "flag", "row": 0, "col": 0},
    "chord": {"type": "chord", "row": 4, "col": 4},
    "restart": {"type": "restart"},
}
_WORLDS = {"usual": {}, "dense": {"density": 0.24, "freeze": 10}}
_WORLD_MOVES = {"spawn": {"type": "spawn"}, "hint": {"type": "hint"}}
_SEAT: list[Json] = [{"token": []}, {"token": [], "password": []}, {"admin": []}]
_SEAT_OR_NONE: list[Json] = [{}, {"password": []}, *_SEAT]
_SCHEMES = {
    "token": {"type": "http", "scheme": "bearer", "description": "A seat's token."},
    "admin": {"type": "http", "scheme": "bearer", "description": "The server's `--admin-token`."},
    "password": {"type": "apiKey", "in": "header", "name": "X-Sweeproom-Password"},
}
_DATE = {"type": "string", "format": "date"}
_ANY_TEXT = {"schema": {"type": "string"}}


def openapi(base_url: str) -> Json:
    room = _parameter("room", "path", {"type": "string"})
    room["description"] = "The `id` in the reply that created the room."
    seat = _parameter("seat", "path", {"type": "string"})
    round = [room, _parameter("n", "path", {"type": "integer", "minimum": 1, "default": 1})]
    format = _parameter("format", "query", {"type": "string", "enum": list(FORMATS)})
    opened = _parameter("opened", "query", {"type": "integer", "enum": [0, 1]})
    opened["description"] = "1 keeps the round's opening, so a no-guess board still needs no guess."
    reading = _parameter("format", "query", {"type": "string", "enum": list(READINGS)})
    after = _parameter("after", "query", {"type": "integer", "minimum": 0})
    limit = _parameter("limit", "query", {"type": "integer", "minimum": 1})
    team = _parameter("team", "query", {"type": "string"})
    team["description"] = "In a race, whose moves. The default is the best team."
    date = _parameter("date", "query", _DATE)
    date["description"] = "The default is today, in UTC."
    health = _json({"type": "object", "properties": {"status": {"const": "ok"}}})
    files = {"text/plain": _ANY_TEXT, "application/octet-stream": {}}
    ended = "/api/rooms/{room}/rounds/{n}"

    paths = {
        "/api/rooms": {
            "post": _operation(
                "createRoom", "Create a room", _json(ref(replies.RoomCreated)), "201"
            )
            | {"requestBody": {"content": _json(ref(NewRoom), _ROOMS)}}
        },
        "/api/rooms/{room}/moves": {
            "post": _operation("makeMove", "Send a move, or any message", _json(_one_of(RECEIVED)))
            | {
                "parameters": [room],
                "requestBody": {"required": True, "content": _json(_one_of(SENT), _MOVES)},
            }
        },
        "/api/rooms/{room}": _get("showRoom", "Look at a room", replies.RoomView, [room]),
        "/api/rooms/{room}/players/{seat}/ban": {
            "get": _operation("showBan", "What a ban would cover", _json(ref(replies.BanReach)))
            | {"parameters": [room, seat], "security": _SEAT}
        },
        "/api/rooms/{room}/seats": {
            "post": _operation("giveSeat", "Hand out a seat", _json(ref(race.SeatCreated)), "201")
            | _body(incoming.NewSeat)
            | {"parameters": [room], "security": _SEAT}
        },
        "/api/rooms/{room}/bots": {
            "post": _operation("addBot", "Add a bot", _json(ref(race.BotAdded)), "201")
            | _body(incoming.NewBot)
            | {"parameters": [room], "security": _SEAT}
        },
        "/api/rooms/{room}/boards": {
            "get": _operation("showBoards", "Every board of a race", _json(ref(race.Boards)))
            | {"parameters": [room], "security": _SEAT_OR_NONE}
        },
        "/api/rooms/{room}/rounds": _get(
            "listRounds", "Its ended rounds", replies.RoundList, [room]
        ),
        ended: _get("showRound", "An ended round", replies.EndedRound, round),
        f"{ended}/moves": _get(
            "listMoves", "Its moves", replies.MovesPage, [*round, after, limit, team]
        ),
        f"{ended}/board": {
            "get": _operation("exportBoard", "Its layout as a file", files)
            | {"parameters": [*round, format, opened]}
        },
        "/api/boards": {
            "post": _operation("readBoard", "Read a board file", _json(ref(BoardFile)))
            | {
                "parameters": [reading],
                "requestBody": {
                    "required": True,
                    "content": files | {"text/plain": _ANY_TEXT | {"example": "*..\n...\n..*"}},
                },
            }
        },
        "/api/password": {
            "post": _operation("logIn", "Trade a password for a cookie", health)
            | _body(incoming.Password)
        },
        **_world_paths(seat),
        "/api/lobby": _get("showLobby", "The listed games", lobby.LobbyRooms, []),
        "/api/daily": _get("showDaily", "A day's best wins", lobby.DailyTable, [date]),
        **_door_paths("room"),
        **_door_paths("world"),
        **_admin_paths(room, limit, health),
        "/healthz": {"get": _operation("healthz", "Whether the server is alive", health)},
        "/readyz": {"get": _operation("readyz", "Whether its store takes writes", health)},
        "/metrics": {"get": _operation("metrics", "For Prometheus", {"text/plain": _ANY_TEXT})},
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Sweeproom", "version": __version__, "description": _INTRODUCTION},
        "servers": [{"url": base_url}],
        "paths": paths,
        "security": _SEAT_OR_NONE,
        "components": {
            "schemas": all_schemas(),
            "securitySchemes": _SCHEMES,
        },
    }


def _world_paths(seat: Json) -> Json:
    id = _parameter("world", "path", {"type": "string"})
    side = {"type": "integer", "minimum": 1, "maximum": world.LONGEST_VIEW, "default": 64}
    region = [
        id,
        *(_parameter(name, "query", {"type": "integer"}) for name in ("row", "col")),
        *(_parameter(name, "query", side) for name in ("rows", "cols")),
    ]
    scale = _parameter("scale", "query", {"type": "integer", "minimum": 1, "default": 1})
    scale["description"] = "Sectors to the side of a tile: a power of two."
    creation = _operation("createWorld", "Create a world", _json(ref(replies.RoomCreated)), "201")
    move = _operation(
        "makeWorldMove", "Send a move, or any message", _json(_one_of(WORLD_RECEIVED))
    )
    message = {"required": True, "content": _json(_one_of(WORLD_SENT), _WORLD_MOVES)}
    ban = _operation("showWorldBan", "What a ban would cover", _json(ref(replies.BanReach)))
    one = "/api/worlds/{world}"
    return {
        "/api/worlds": {
            "post": creation | {"requestBody": {"content": _json(ref(world.NewWorld), _WORLDS)}}
        },
        one: _get("showWorld", "A world's totals and best scores", world.WorldInfo, [id]),
        f"{one}/cells": _get("showCells", "Some of its cells", world.WorldCells, region),
        f"{one}/map": _get("showMap", "How far it is cleared", world.WorldMap, [*region, scale]),
        f"{one}/moves": {"post": move | {"parameters": [id], "requestBody": message}},
        one + "/players/{seat}/ban": {"get": ban | {"parameters": [id, seat], "security": _SEAT}},
    }


def _door_paths(kind: str) -> Json:
    one, name = f"/api/{kind}s/{{{kind}}}", kind.title()
    id: Json = {"parameters": [_parameter(kind, "path", {"type": "string"})]}
    base = _parameter("base", "query", {"type": "string"})
    base["description"] = "The server's address as you reach it, if a proxy strips its sub-path."
    linked: Json = {"parameters": [*id["parameters"], base]}
    qr = _operation(f"show{name}Qr", "Its link as a QR code", {"image/svg+xml": _ANY_TEXT})
    code, seat = _json(ref(lobby.SeatCode)), _json(ref(lobby.MovedSeat))
    offer = _operation(f"offer{name}Seat", "Make a code that moves your seat", code, "201")
    redeem = _operation(f"redeem{name}Code", "Trade that code for the seat", seat)
    return {
        f"{one}/qr.svg": {"get": qr | linked},
        f"{one}/transfers": {"post": offer | linked | {"security": _SEAT}},
        f"{one}/transfers/redeem": {"post": redeem | id | _body(lobby.Redemption)},
    }


def _admin_paths(room: Json, limit: Json, ok: Json) -> Json:
    """They are 404 on a server that has no `--admin-token`."""
    after = _parameter("after", "query", {"type": "string"})
    admin: Json = {"security": [{"admin": []}], "tags": ["admin"]}
    listing = _operation("listRooms", "List the rooms", _json(ref(replies.RoomsPage)))
    deletion = _operation("deleteRoom", "Delete a room", {}, "204")
    worlds = _operation("listWorlds", "List the worlds", _json(ref(world.WorldsPage)))
    ending = _operation("deleteWorld", "Delete a world", {}, "204")
    id = _parameter("world", "path", {"type": "string"})
    notice = _operation("sendNotice", "Tell everyone who is connected", ok)
    removal = _operation("removeResult", "Remove a result from a daily table", {}, "204")
    result = [_parameter("date", "path", _DATE), _parameter("result", "path", {"type": "string"})]
    return {
        "/api/admin/daily/{date}/{result}": {"delete": removal | admin | {"parameters": result}},
        "/api/admin/rooms": {"get": listing | admin | {"parameters": [after, limit]}},
        "/api/admin/rooms/{room}": {"delete": deletion | admin | {"parameters": [room]}},
        "/api/admin/worlds": {"get": worlds | admin | {"parameters": [after, limit]}},
        "/api/admin/worlds/{world}": {"delete": ending | admin | {"parameters": [id]}},
        "/api/admin/notice": {"post": notice | admin | _body(incoming.NewNotice)},
    }


def _body(struct: type) -> Json:
    return {"requestBody": {"required": True, "content": _json(ref(struct))}}


def _operation(id: str, summary: str, content: Json, status: str = "200") -> Json:
    return {
        "operationId": id,
        "summary": summary,
        "responses": {
            status: {"description": "Done.", "content": content},
            "default": {"description": "Refused.", "content": _json(ref(outgoing.Error))},
        },
    }


def _get(id: str, summary: str, reply: type, parameters: list[Json]) -> Json:
    return {"get": _operation(id, summary, _json(ref(reply))) | {"parameters": parameters}}


def _parameter(name: str, where: str, schema: Json) -> Json:
    return {"name": name, "in": where, "required": where == "path", "schema": schema}


def _one_of(structs: tuple[type, ...]) -> Json:
    return {"oneOf": [ref(struct) for struct in structs]}


def _json(schema: Json, examples: Json | None = None) -> Json:
    shown = {"examples": {name: {"value": v} for name, v in examples.items()}} if examples else {}
    return {"application/json": {"schema": schema, **shown}}
